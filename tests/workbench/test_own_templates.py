"""A maintainer's templates: under the names that people give them, and when one fails."""

import json
from pathlib import Path

import pytest

from tests.reports import BUG, UNKNOWN_BUG

FAILS_FOR_A_QUESTION = '{% if kind == "question" %}{{ fields.os }}{% endif %}'


def write_history(*issues):
    records = (
        json.dumps({"number": number, "title": title, "body": body, "type": kind})
        for number, ((title, body), kind) in enumerate(issues, 1)
    )
    Path("a.jsonl").write_text("\n".join(records))


@pytest.mark.parametrize("kind", ["bug", "feature", "question"])
def test_check_renders_every_kind(cli, config_folder, kind):
    folder = config_folder(
        {"templates/en/footer.md": FAILS_FOR_A_QUESTION.replace("question", kind)}
    )
    result = cli("check", "--config", folder)
    assert result.exit_code == 1
    assert "footer.md:1: " in result.stderr


@pytest.mark.parametrize(
    ("name", "source", "second"),
    [
        ("footer.md", FAILS_FOR_A_QUESTION, (BUG, "question")),
        ("similar.md", "{{ fields.os }}", (UNKNOWN_BUG, "bug")),
    ],
    ids=["reply", "links"],
)
def test_a_failure_costs_one_issue(cli, config_folder, name, source, second):
    folder = config_folder({f"templates/en/{name}": source})
    write_history((UNKNOWN_BUG, "bug"), second, (("It hangs", "It never ends."), "bug"))
    replayed = cli("replay", "a.jsonl", "--config", folder, "--json")
    assert [json.loads(line)["number"] for line in replayed.stdout.splitlines()] == ["1", "3"]
    tested = cli("backtest", "a.jsonl", "--config", folder, "--json")
    compared = cli("backtest", "a.jsonl", "--against", folder, "--json")
    assert [json.loads(result.stdout)["issues"] for result in (tested, compared)] == [2, 2]
    for result in (replayed, tested, compared):
        [problem] = result.stderr.splitlines()
        assert problem.startswith(f"a.jsonl:2: {folder / 'templates/en' / name}:1: ")
        assert result.exit_code == 1


@pytest.mark.parametrize("name", ["en/footer.MD", "EN/Footer.md"])
def test_the_case_of_a_name_does_not_matter(cli, config_folder, name):
    folder = config_folder({f"templates/{name}": "at your service"})
    assert "at your service" in cli("replay", "--config", folder, stdin="\n".join(BUG)).stdout


@pytest.mark.parametrize("name", ["footer.txt", "footer.markdown", "footer.md.jinja"])
def test_a_misnamed_template_is_refused(cli, config_folder, name):
    result = cli("replay", "--config", config_folder({f"templates/en/{name}": "?"}), stdin="A")
    assert f"{name}: not read; a template's name ends in .md" in result.stderr
