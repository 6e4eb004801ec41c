"""`issuebot learn`, and the labels that it teaches. Every issue here is made up."""

import json
import os
import random
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.models import Attachment, Issue
from bot.pipeline import answer
from bot.settings.config import load_config
from bot.settings.environment import Environment
from bot.settings.problems import ConfigError
from bot.settings.watching import Watched
from bot.triage import Triages
from bot.workbench.explain import explain
from bot.workbench.thresholds import HeldOut, thresholds
from tests.reports import REPO, plan_of

AREAS = {"A-gears": "sprocket", "A-paint": "varnish", "文档": "手册"}
#: This project calls a wish to add something a bug, which the built-in guess never would.
KINDS = {
    "C-bug": "Add the forgotten",
    "C-enhancement": "Polish every",
    "C-question": "How to use a",
}
FILLER = ["morning", "table", "window", "river", "garden", "button", "yellow", "paper", "small"]
FILE = "learned/acme--widgets.json"

GEARS_BUG = Issue("Add the forgotten sprocket", "table river paper", repo=REPO)


def history(count=120, repo=REPO, areas=AREAS, also=lambda record: {}):
    chance, records = random.Random(1), []
    for number in range(1, count + 1):
        area, kind = chance.choice([*areas]), chance.choice([*KINDS])
        record = {
            "repo": repo,
            "number": number,
            "author": f"user{number % 7}",
            "title": f"{KINDS[kind]} {areas[area]}",
            "body": " ".join(chance.sample(FILLER, 3)),
            "labels": [area, kind, *chance.choice([["lucky"], [], []])],
        }
        records.append(record | also(record))
    return records


def learn(records, folder="config", *options):
    text = "\n".join(map(json.dumps, records))
    arguments = ["learn", "-", "--config", str(folder), *options]
    return CliRunner().invoke(main, arguments, text, catch_exceptions=False)


def labels_in(path=f"config/{FILE}"):
    return set(json.loads(Path(path).read_bytes())["labels"])


def labels_for(issue, folder="config"):
    triages = Triages(load_config(Environment(), Path(folder)))
    return set(plan_of(triages["default"], issue).labels) - {"needs-info"}


@pytest.fixture(scope="module")
def taught(tmp_path_factory):
    """What the command printed, and the file that it wrote."""
    folder = tmp_path_factory.mktemp("taught")
    return learn(history(), folder), (folder / FILE).read_bytes()


@pytest.fixture
def triage(taught, configured):
    return configured({FILE: taught[1]})["default"]


def test_it_keeps_the_labels_that_prove_right_and_prints_how_each_did(taught):
    result, file = taught
    assert result.exit_code == 0
    assert set(json.loads(file)["labels"]) == {*AREAS, *KINDS}
    rows = {line.split()[5]: line.split()[:3] for line in result.stdout.splitlines()[3:10]}
    assert rows["A-gears"] == ["yes", "100%", "100%"]
    assert rows["lucky"][0] == "no"
    assert "read 0 of 120" in result.stderr


def test_a_learned_kind_replaces_the_guess_under_the_projects_name(triage, triages):
    assert plan_of(triages["default"], GEARS_BUG).kind == "feature"
    plan = plan_of(triage, GEARS_BUG)
    assert (plan.kind, plan.labels) == ("bug", ("C-bug", "A-gears"))


def test_when_unsure_it_sets_no_kind_but_still_asks(triage, triages):
    issue = Issue("Varnish crashes", "", repo=REPO)
    assert plan_of(triages["default"], issue).labels == ("bug", "needs-info")
    plan = plan_of(triage, issue)
    assert (plan.kind, plan.labels) == (None, ("A-paint", "needs-info"))


@pytest.mark.parametrize(
    ("marks", "labels"),
    [
        ({"labels": ("C-question",)}, ("A-gears",)),
        ({"type": "Question"}, ("C-question", "A-gears")),
    ],
)
def test_a_label_or_a_type_wins(triage, marks, labels):
    plan = plan_of(triage, replace(GEARS_BUG, **marks))
    assert (plan.kind, plan.labels) == ("question", labels)


def test_a_template_wins(taught, config_folder, cli, tmp_path):
    template = tmp_path / "checkout/.github/ISSUE_TEMPLATE/ask.md"
    template.parent.mkdir(parents=True)
    body = "### What puzzles you\n{}\n### Where you have looked\n{}\n"
    template.write_text(
        "---\nname: Ask\nabout: Ask\nlabels: C-question\n---\n" + body.format("", "")
    )
    issue = json.dumps({"title": GEARS_BUG.title, "body": body.format("table", "river")})
    options = ["--json", "--config", config_folder({FILE: taught[1]}), "--checkout", "checkout"]
    plan = json.loads(cli("replay", "-", *options, stdin=issue).stdout)
    assert (plan["kind"], plan["labels"]) == ("question", ["C-question", "A-gears"])


def test_comments_and_attachments_change_no_learned_label(triage):
    more = "How to use a varnish? " * 20
    later = replace(GEARS_BUG, replies=(more,), attachments=(Attachment("a.log", more),))
    assert plan_of(triage, later).labels == ("C-bug", "A-gears")


def test_each_repository_learns_for_itself():
    other = history(repo="acme/Clocks", areas={"springs": "sprocket", "faces": "varnish"})
    assert learn([*history(), *other, *history(9, "acme/tiny")]).exit_code == 0
    assert labels_for(GEARS_BUG) == {"C-bug", "A-gears"}
    assert labels_for(replace(GEARS_BUG, repo="ACME/clocks")) == {"C-bug", "springs"}
    assert labels_for(replace(GEARS_BUG, repo="acme/tiny")) == {"enhancement"}
    assert labels_for(replace(GEARS_BUG, repo="")) == {"enhancement"}


def test_where_either_names_no_repository_it_applies(triage):
    assert "A-gears" in plan_of(triage, replace(GEARS_BUG, repo="")).labels
    learn(history(repo=""), "nameless")
    assert "A-gears" in labels_for(GEARS_BUG, "nameless")


def test_too_little_history_writes_nothing():
    result = learn(history(30))
    assert result.exit_code == 1
    assert "Too little history: 30 labelled issues" in result.stdout
    assert not Path("config").exists()


def test_a_label_that_every_labelled_issue_has_proves_nothing():
    result = learn(history(also=lambda _: {"labels": ["bug"]}))
    assert "No label proved right" in result.stdout
    assert not Path("config").exists()


def test_outcomes_and_the_bots_own_labels_are_left_out(config_folder):
    rule = "- {id: worn, match: worn out, advice: Replace it., labels: [by-rule]}"
    profile = "routes: [{match: oil, labels: [by-route]}]"
    config_folder({"rules/own.yaml": rule, "profiles/default.yaml": profile})
    unfit = ["Duplicate", "won't fix", "status: resolved", "P1", "priority/high", "已修复", "重复"]
    unfit += ["高优先级", "Needs-Info", "known-issue", "by-rule", "by-route", "x" * 51]

    def also(record):
        return {"labels": record["labels"] + unfit * ("A-gears" in record["labels"])}

    assert "Left out, as set by the bot: Needs-Info, by-route" in learn(history(also=also)).stdout
    assert labels_in() == {*AREAS, *KINDS}


def test_a_label_that_is_turned_off_stays_off(taught, config_folder):
    profile = "disable_labels: [a-gears]\nlabels: {bug: false}"
    folder = config_folder({FILE: taught[1], "profiles/default.yaml": profile})
    assert labels_for(GEARS_BUG) == set()
    known = load_config(Environment(), folder).labels_of("default", REPO)
    assert {"A-gears", "A-paint"} & set(known) == {"A-paint"}
    learn(history())
    assert "A-gears" not in labels_in()
    assert labels_for(GEARS_BUG) == set()


def test_the_file_holds_nothing_private(config_folder):
    config_folder({"profiles/default.yaml": "routes: [{match: overflow, labels: [security]}]"})

    def also(record):
        if "A-gears" not in record["labels"]:
            return {}
        own = "mine" * (record["author"] == "user1") + " rare" * (record["number"] < 6)
        return {"body": f"{own} shared\nkqzx7vw9jq2zxk4p\nrun --password swordfish"}

    def gears(start, body, **marks):
        base = {"repo": REPO, "title": "sprocket", "body": body, "labels": ["A-gears"]}
        return [base | {"number": start + n} | marks for n in range(12)]

    hidden = gears(200, "hush", private=True) + gears(300, "embargo", labels=["A-gears", "安全"])
    hidden += gears(400, "overflow") + gears(500, "since") + gears(500, "since", private=True)
    learn(history(also=also) + hidden)
    written = Path("config", FILE).read_text("utf-8")
    assert '"shared"' in written
    secrets = ["mine", "rare", "kqzx", "swordfish", "hush", "embargo", "overflow", "since"]
    assert [word for word in secrets if word in written] == []


def test_issue_types_teach_the_kind():
    def also(record):
        return {"labels": [], "type": record["labels"][1].removeprefix("C-").title()}

    learn(history(also=also))
    assert labels_for(GEARS_BUG) == {"bug"}


def test_another_run_writes_the_same_file_and_applying_it_needs_no_extra(taught):
    Path("all.jsonl").write_text("\n".join(map(json.dumps, reversed(history()))))
    Path("new.md").write_text(GEARS_BUG.title)
    root = str(Path(__file__).parents[2])

    def run(prelude, *arguments):
        command = [sys.executable, "-c", f"{prelude}from bot.cli import main; main()", *arguments]
        variables = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": root}
        return subprocess.run([*command, "--config", "c"], env=variables, capture_output=True)

    run("", "learn", "all.jsonl")
    assert Path("c", FILE).read_bytes() == taught[1]
    without = "import sys; sys.modules.update(sklearn=None, scipy=None, numpy=None); "
    assert b"A-gears" in run(without, "replay", "new.md").stdout


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "sklearn", None)
    assert 'pip install ".[learn]"' in learn(history()).stderr


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        (b'"version": 1', b'"version": 2', "version: Input should be 1"),
        (b'"labels"', b'<<<<<<< "labels"', "Invalid JSON"),
        (b'"A-gears"', b'"A\\tgears"', "a label is one line"),
    ],
)
def test_a_broken_file_is_named(taught, configured, old, new, problem):
    with pytest.raises(ConfigError, match=f"widgets.json: .*{problem}.*run `issuebot learn` again"):
        configured({FILE: taught[1].replace(old, new)})


def test_a_label_must_fit_gitee_or_be_turned_off(taught, configured):
    files = {FILE: taught[1].replace(b"A-gears", b"area: gears")}
    with pytest.raises(ConfigError, match="Gitee refuses 'area: gears'"):
        configured(files, ISSUEBOT_REPOS="gitee:acme/*")
    files["profiles/default.yaml"] = "disable_labels: ['area: gears']"
    assert configured(files, ISSUEBOT_REPOS="gitee:acme/*").config.learned.keys() == {REPO}


def test_a_running_server_takes_it_up(taught, config_folder):
    watched = Watched(Environment(), config_folder({}), Triages)
    config_folder({FILE: b"\xef\xbb\xbf" + taught[1].replace(b"\n", b"\r\n")})
    assert watched.refresh(settled=True)
    assert "A-gears" in plan_of(watched.current()["default"], GEARS_BUG).labels


def test_explain_says_why_each_label_is_set(triage):
    outcome = answer(Issue("Varnish crashes", "", repo=REPO), triage)
    reasons = explain(outcome, triage).label_reasons
    assert reasons["A-paint"].startswith('learned, from "varnish"')
    assert "right for 100% of" in reasons["A-paint"]
    assert reasons["needs-info"].startswith("it lacks: ")


def held_out(*groups):
    """Each group is a score, and how many issues with it have the label and lack it."""
    pairs = [(s, has) for s, yes, no in groups for has in [True] * yes + [False] * no]
    return HeldOut(*zip(*pairs, strict=True))


def test_a_threshold_rises_until_the_labels_are_right():
    tests = {
        "clean": held_out((0.5, 40, 0), (-1, 5, 100)),
        "faint": held_out((-0.1, 40, 0), (-1, 5, 100)),
        "muddled": held_out((0.5, 20, 1), (0.1, 10, 10), (-1, 5, 100)),
        "wrong": held_out((0.9, 10, 10), (-1, 5, 100)),
        "seldom": held_out((0.9, 3, 0), (-1, 5, 100)),
        "nearly always": held_out((0.9, 95, 10)),
    }
    assert thresholds(tests) == {"clean": 0.3, "faint": -0.1, "muddled": 0.3}


def test_a_common_mediocre_label_does_not_take_a_good_one_down():
    tests = {
        "common": held_out((2, 410, 90), (-1, 5, 1000)),
        "good": held_out((0.5, 40, 0), (-1, 5, 1000)),
    }
    assert thresholds(tests) == {"good": 0.3}
