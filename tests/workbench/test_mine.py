"""What `mine` makes of dates and of maintainers' replies."""

import json
import re
from datetime import datetime
from pathlib import Path

import pytest
import yaml

from bot.workbench.mine import day_of

SEAL = "Run `shards seal {{ name }}` on the folder first.\n\n    shards seal --all\n\nThen load it."


def said(body, role="maintainer"):
    return {"author": role, "role": role, "body": body, "created_at": "2026-03-02T00:00:00Z"}


def report(error, day="2026-03-01", comments=(), **more):
    body = f"Version: 1.2\n```\n{error}\n```"
    dated = {"created_at": f"{day}T00:00:00Z", "comments": comments}
    return {"title": "It stops", "body": body, "author": "reporter", **dated, **more}


def unsealed(shard, **more):
    return report(f"ShardError: shard {shard} of /data/{shard}.bin isn't sealed", **more)


@pytest.fixture
def mine(cli):
    def run(records, *options):
        lines = (json.dumps({"number": n, **record}) for n, record in enumerate(records, 1))
        Path("history.jsonl").write_text("\n".join(lines))
        return cli("mine", "history.jsonl", *options).stdout

    return run


def test_recent_errors_come_before_commoner_old_ones(mine):
    old = [report("GearError: the spindle is not greased", f"2019-01-0{n}") for n in (1, 2, 3)]
    once = report("BeltError: the pulley has slipped", "2026-03-09")
    drafts = mine([*old, unsealed(1), unsealed(2, day="2026-03-05"), once])
    assert re.findall(r"# (\d) issues?, .* last seen (.*)", drafts) == [
        ("2", "2026-03-05"),
        ("3", "2019-01-03"),
        ("1", "2026-03-09"),
    ]


def test_the_likeliest_reply_is_offered_and_is_not_live_until_approved(mine, cli, config_folder):
    drafts = mine(
        [
            unsealed(1, comments=[said(f"@reporter {SEAL}"), said("Thanks!", "reporter")]),
            unsealed(2, comments=[said("Which version?"), said("Buy a new disk.", "other")]),
        ]
    )
    assert "Also replied in #2 on 2026-03-02: Which version?" in drafts
    assert "new disk" not in drafts
    folder = config_folder({"rules/new.yaml": drafts})
    assert "advice: give the text" in cli("check", "--config", folder).stderr

    def advice(rules):
        config_folder({"rules/new.yaml": rules})
        issue = json.dumps(unsealed(77))
        result = cli("replay", "-", "--json", "--config", folder, stdin=issue)
        return json.loads(result.stdout)["findings"][0]["advice"]

    assert advice(re.sub(r"(?m)^( {6})# ?", r"\1", drafts)) == SEAL
    assert advice(drafts.replace("en: ", "en: Seal it.")) == "Seal it."


@pytest.mark.parametrize("line_break", ["\r", "\x85", "\u2028", "\u2029", "\x0b", "\uffff\n"])
def test_a_reply_cannot_leave_its_comment(mine, line_break):
    drafts = mine([unsealed(1, comments=[said(f"好的{line_break}    zh: live")])])
    assert yaml.safe_load(drafts)[0]["advice"] == {"en": None, "zh": None}


def test_what_is_general_confidential_remembered_or_dismissed_is_left_out(mine, config_folder):
    records = [
        report("Segmentation fault (core dumped)"),
        report("VaultError: the master latch is open", labels=["security"]),
        unsealed(1),
        unsealed(2, comments=[said("Seal it.\n\n/bot remember")]),
        report("BeltError: the pulley has slipped"),
    ]
    assert [rule["id"] for rule in yaml.safe_load(mine(records))] == [
        "belterror-the-pulley-has-slipped"
    ]
    folder = config_folder({"dismissed.yaml": "- 'BeltError: the pulley has slipped'"})
    assert mine(records, "--config", folder).startswith("# 0 issues")


def test_a_command_to_a_bot_does_not_count_as_code(mine):
    closing = "Nobody has written here for a long while, so this thread ends today.\n/close"
    answer = "Seal every shard from the settings page, then load the whole folder again."
    drafts = mine(
        [
            unsealed(1, comments=[said(answer), said("Thanks!", "reporter")]),
            unsealed(2, day="2026-03-02", comments=[said(closing)]),
        ]
    )
    assert f"      # {answer}" in drafts


def test_a_day_is_the_same_in_every_offset():
    assert day_of(datetime.fromisoformat("2026-03-02T01:00:00+05:30")) == "2026-03-01"


def test_a_draft_reads_as_its_error_and_says_if_remember_would_refuse_it(mine):
    drafts = mine([unsealed(1), unsealed(2), report("RuntimeError: initialization failed")])
    assert [rule["message"] for rule in yaml.safe_load(drafts)] == [
        "ShardError: shard … of … isn't sealed",
        "RuntimeError: initialization failed",
    ]
    assert ["too general" in draft for draft in drafts.split("\n\n")[1:]] == [False, True]


@pytest.mark.parametrize(
    ("error", "fires"),
    [
        ("shard 7 of C:\\data\\7.bin isn't sealed.", True),
        ("shard 7 of\n  /data/7.bin isn't sealed", True),
        ("shard 7 of /7.bin isn't sealed,  at [/src/seal.cc:39]", True),
        ("shard seven of the index isn't sealed", False),
        ("shard 7 of /7.bin isn't sealed by its owner", False),
    ],
)
def test_a_message_matches_whole_apart_from_its_values(cli, config_folder, error, fires):
    rule = '- {id: seal, message: "shard … of … isn\'t sealed", advice: Seal it.}'
    folder = config_folder({"rules/own.yaml": rule})
    result = cli("replay", "--config", folder, stdin=f"It stops\nShardError: {error}")
    assert ("Seal it." in result.stdout) is fires


def test_a_message_without_words_is_refused(cli, config_folder):
    folder = config_folder({"rules/own.yaml": "- {id: all, message: …, advice: Hm.}"})
    assert "a message needs words" in cli("check", "--config", folder).stderr


def test_one_of_anything_is_in_the_singular(mine, cli):
    assert mine([unsealed(1)]).startswith("# 1 issue with an unknown error, in 1 group.")
    mine([report("ImportError: libGL.so.1: cannot open shared object file")])
    figures = cli("backtest", "history.jsonl").stdout
    for words in ("Of 1 issue:", "100%  gets a comment", "0%  are skipped", "In all, 1 fires and"):
        assert words in figures


@pytest.mark.parametrize(
    ("message", "log", "evidence"),
    [
        ("…: undefined gear", "built with gcc 1.2.3\n/usr/x.o: undefined gear", "undefined gear"),
        ("The gear is jammed.", "The gear is jammed. Try again later", "The gear is jammed"),
    ],
)
def test_a_message_may_open_with_a_gap_or_end_with_a_stop(
    cli, config_folder, message, log, evidence
):
    folder = config_folder({"rules/own.yaml": f'- {{id: a, message: "{message}", advice: Oil.}}'})
    result = cli("replay", "--json", "--config", folder, stdin=f"It stops\n```\n{log}\n```")
    assert [evidence in one["evidence"] for one in json.loads(result.stdout)["findings"]] == [True]


def test_no_rule_is_drafted_that_a_masked_word_would_keep_from_firing(mine):
    drafts = mine([report("QuotaError: API key quota exhausted for this project"), unsealed(1)])
    assert ["sealed" in rule["message"] for rule in yaml.safe_load(drafts)] == [True]
