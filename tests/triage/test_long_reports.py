"""What stands after hundreds of harmless look-alikes is read as if they were not there."""

import pytest

from bot.models import Issue

MANY = 1200


def many(line):
    return "".join(line.format(n=n) for n in range(MANY))


@pytest.mark.parametrize(
    ("look_alike", "error"),
    [
        ("    raise ValueError('gear {n}: bad')\n", "ValueError: the gear has no teeth"),
        ("WARNING: error: 齿轮 {n} is slow\n", "error: the gear has no teeth"),
        ("I cannot turn gear {n}.\n", "gearbox: unable to mount the third axle"),
    ],
    ids=["code", "noise", "sentences"],
)
def test_an_error_after_look_alikes_is_found(triages, look_alike, error):
    issue = Issue("The gearbox stops", f"{many(look_alike)}\nIt prints:\n```\n{error}\n```")
    assert triages["default"].reader.read(issue).error.text == error


def test_a_log_without_line_breaks_is_split_to_its_end(triages):
    record = 'File "gear.py", line {n}, in turn '
    text = triages["default"].reader.errors.restore_line_breaks(f"A title\n{many(record)}")
    assert text.count("\n") == MANY
