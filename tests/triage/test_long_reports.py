"""What stands after hundreds of harmless look-alikes is read as if they were not there."""

import pytest

from bot.models import Issue
from bot.text.patterns import normalise
from bot.triage.matching.misreading import Mender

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


def test_a_version_after_look_alikes_is_found(configured):
    profile = "fields: {version: {regex: ['gear ([0-9.]+)'], not_after: [spare]}}"
    reader = configured({"profiles/gears.yaml": profile})["gears"].reader
    issue = Issue("It stops", many("备用 spare gear 1.{n}\n") + "gear 7.1")
    assert reader.read(issue).fields == {"version": "7.1"}


def test_template_text_is_no_answer_however_often_it_stands(configured):
    reader = configured({"profiles/gears.yaml": "template_text: 'Version: 9.9'"})["gears"].reader
    assert reader.read(Issue("It stops", many("Version: 9.9\n"))).fields == {}


@pytest.mark.parametrize("padding", ["The gear {n} turns as it should.\n", "The gear {n} turns. "])
def test_words_in_the_middle_of_a_long_report_count(triages, padding):
    words = "I have already oiled the axle. "
    report = triages["default"].reader.read(Issue("It stops", words.join([many(padding)] * 2)))
    assert words in report.said


def test_a_misreading_after_look_alikes_is_mended():
    look_alikes = many("the cache s1ot {n} is fu11er\n")
    mended = Mender([r"cache slot \d+ is full\b"]).mended(f"{look_alikes}cache s1ot 7 is fu11")
    assert mended == f"{look_alikes}cache slot 7 is full"
    look_alikes = many("cacheslot {n}\n")
    assert Mender([r"cache slot \d"]).mended(look_alikes) == many("cache slot {n}\n")


def test_accents_are_composed_even_after_an_absurd_run_of_marks():
    assert normalise("a" + "\u0316\u0301" * MANY + " cafe\u0301").endswith(" caf\u00e9")
