"""`backtest` and `mine`."""

import json
from pathlib import Path

import pytest

from tests.reports import BUG, FEATURE

RECORDS = [
    {"title": BUG[0], "body": BUG[1], "labels": ["type/bug"]},
    {"title": FEATURE[0], "body": FEATURE[1], "labels": ["question"]},
    {
        "title": "Crash",
        "body": "Version: 1.2\nshards.ShardError: shard 7 of /data/a.bin isn't sealed (0x1f)",
    },
    {
        "title": "Crash",
        "body": "Version: 1.2\nERROR | log | ShardError: shard 12 of C:\\b.bin isn't sealed (0xa0)",
    },
    {"title": "Crash", "body": "Version: 1.2\nLoginError: refused password=Zq8-planted-41"},
]


@pytest.fixture
def history():
    lines = (json.dumps({"number": n, **record}) for n, record in enumerate(RECORDS, 1))
    Path("history.jsonl").write_text("\n".join(lines))
    return "history.jsonl"


def test_counts_what_the_bot_would_do_without_seeing_the_real_labels(cli, history):
    found = json.loads(cli("backtest", history, "--json").stdout)
    assert found["outcomes"] == {
        "comment": 3,
        "advice": 1,
        "request": 1,
        "link": 1,
        "secret": 1,
        "error": 4,
        "skipped": 0,
    }
    assert (found["asked"], found["rules"]) == ({"version": 1}, {"libgl": 1})
    assert "torch-oom" in found["silent_rules"]
    assert "libgl" not in found["silent_rules"]
    assert found["labels"]["bug"] == {"bot": 4, "real": 1, "both": 1}
    assert found["kind_agreement"]["real_to_bot"] == {"bug": {"bug": 1}, "question": {"feature": 1}}
    assert "Kind labels that agree: 1 of 2 (50%)" in cli("backtest", history).stdout


def test_against_lists_exactly_the_altered_replies(cli, history, config_folder):
    same = config_folder({})
    assert cli("backtest", history, "--against", same).stdout == "0 of 5 replies would change.\n"
    other = config_folder({"profiles/default.yaml": "disable: [libgl]"})
    lines = cli("backtest", history, "--against", other).stdout.splitlines()
    assert lines[:2] == ["== #1", "-labels: bug, known-issue, needs-info"]
    assert "+labels: bug, needs-info" in lines
    assert lines[-1] == "1 of 5 replies would change."


def test_a_drafted_rule_needs_only_its_advice(cli, history, config_folder):
    drafts = cli("mine", history).stdout
    assert drafts.startswith(
        "# 3 issues with an unknown error, in 2 groups.\n\n# 2 issues, such as #4 #3"
    )
    assert "Zq8" not in drafts
    folder = config_folder({"rules/new.yaml": drafts})
    assert "advice: give the text" in cli("check", "--config", folder).stderr
    config_folder({"rules/new.yaml": drafts.replace("en: ", "en: Seal it.")})
    assert cli("check", "--config", folder).exit_code == 0
    assert cli("mine", history, "--config", folder).stdout.startswith("# 0 issues")


@pytest.mark.parametrize("command", ["backtest", "mine"])
@pytest.mark.parametrize("content", ["", "[]", "\n\n"])
def test_an_empty_history_is_said_to_be(cli, command, content):
    Path("empty.jsonl").write_text(content)
    result = cli(command, "empty.jsonl")
    assert result.exit_code == 1
    assert "holds no issues" in result.stderr


def test_the_page_never_replaces_the_history(cli, history):
    before = Path(history).read_text()
    assert cli("backtest", history, "--html", f"./{history}").exit_code == 2
    assert Path(history).read_text() == before


def test_the_terminal_gets_the_figures_and_no_list_of_silent_rules(cli, history):
    printed = cli("backtest", history).stdout
    assert printed.startswith("Of 5 issues:\n")
    assert "torch-oom" not in printed
