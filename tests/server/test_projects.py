"""A repository's own issue templates and settings."""

import json
from contextlib import suppress

import pytest

from bot.forges.forge import Unavailable
from bot.settings.in_repository import MAX_FILES
from examples.deliveries import payload_for, sign
from examples.local_server import settings_for, wait_for
from examples.memory_forge import Fault
from tests.reports import BUG, BUG_LABELS, REPO, UNKNOWN_BUG

FORM = """
name: Bug report
labels: [bug]
body:
  - {type: textarea, attributes: {label: What went wrong}, validations: {required: true}}
  - {type: input, attributes: {label: Gearbox serial}, validations: {required: true}}
"""
FILLED_IN = ("It stops", "### What went wrong\n\nThe belt stops.\n\n### Gearbox serial\n\n.")
RULE = "- {id: serialiser, match: has no serialiser, advice: Register the field first.}"
OWN = ".github/issuebot"
LIVE = f"{{name: 'github:{REPO}', mode: live}}"


def reply(look, remote, what=UNKNOWN_BUG, repo=REPO):
    look(issue := remote.open(repo, *what))
    return issue.comments[0]["body"] if issue.comments else ""


def test_its_form_says_what_is_asked_at_no_further_call(new_bot, remote):
    folder = {"github": ".github", "gitee": ".gitee", "gitea": ".gitea"}[remote.kind]
    remote.files[REPO] = {
        f"{folder}/ISSUE_TEMPLATE/bug.yml": FORM,
        f"{folder}/ISSUE_TEMPLATE/odd.yml": "[",
    }
    look = new_bot()
    assert "Gearbox serial" in reply(look, remote, FILLED_IN)
    remote.calls.clear()
    assert "Gearbox serial" in reply(look, remote, FILLED_IN)
    assert not any("contents" in call for call in remote.calls)


@pytest.mark.parametrize("remote", ["github"], indirect=True)
def test_the_owners_templates_stand_in(new_bot, remote):
    remote.files["acme/.github"] = {".github/ISSUE_TEMPLATE/bug.yml": FORM}
    assert "Gearbox serial" in reply(new_bot(), remote, FILLED_IN)


@pytest.mark.usefixtures("without_ocr")
def test_without_access_it_carries_on_and_doctor_says_why(new_bot, remote, issue, cli, monkeypatch):
    remote.faults.append(Fault("contents", 403, times=100))
    new_bot()(issue)
    assert issue.labels == BUG_LABELS
    for name, value in settings_for([remote]).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("bot.attachments.ocr.is_installed", lambda: False)
    needed = {"github": "Contents: Read", "gitee": "projects", "gitea": "read:repository"}
    assert needed[remote.kind] in cli("doctor").stdout.partition("files: cannot read")[2]


def test_nothing_is_written_before_its_settings_are_known(new_bot, remote, issue):
    remote.faults.append(Fault("contents"))
    with pytest.raises(Unavailable):
        new_bot()(issue)
    assert remote.writes == []


def test_its_settings_bear_on_it_alone_and_a_poll_renews_them(new_bot, remote):
    look = new_bot("similar: false")
    assert reply(look, remote) == ""
    remote.files[REPO] = {f"{OWN}/rules/fields/own.yaml": RULE}
    look.catch_up()
    assert "Register the field" in reply(look, remote)
    assert reply(look, remote, repo="acme/gears") == ""
    remote.calls.clear()
    look.catch_up()
    assert sum(f"{REPO}/contents" in call for call in remote.calls) == 1


@pytest.mark.parametrize(
    ("operator", "own", "comments", "labels"),
    [
        ("mode: live", "mode: labels-only", 0, BUG_LABELS),
        ("mode: dry-run", "mode: live", 0, []),
        ("create_labels: false", "create_labels: true", 1, []),
        ("mode: live", f"repositories: [{{name: 'github:{REPO}', mode: dry-run}}]", 0, []),
        ("mode: live", "repositories: [{name: 'github:acme/*', mode: dry-run}]", 0, []),
        ("mode: live", "repositories: [{name: 'github:acme/former', mode: dry-run}]", 0, []),
        ("mode: live", "repositories: [{name: 'gitee:acme/*', mode: dry-run}]", 1, BUG_LABELS),
        (
            "mode: live",
            f"repositories: [{LIVE}, {{name: 'github:acme/*', mode: dry-run}}]",
            1,
            BUG_LABELS,
        ),
        (
            "mode: live",
            f"repositories: [{LIVE}, {{name: 'github:a/b', mode: dry-run}}]",
            1,
            BUG_LABELS,
        ),
        ("mode: live", "mode: dry-run\nbroken: [", 0, []),
        ("mode: live", "# mode: dry-run\nbroken: [", 1, BUG_LABELS),
    ],
)
@pytest.mark.parametrize("remote", ["github"], indirect=True)
def test_it_can_only_tighten(new_bot, remote, issue, operator, own, comments, labels):
    remote.files[REPO] = {f"{OWN}/issuebot.yaml": own}
    new_bot(operator)(issue)
    assert (len(issue.comments), issue.labels) == (comments, labels)


@pytest.mark.parametrize("remote", ["github"], indirect=True)
def test_it_can_neither_serve_nor_read_another(new_bot, remote):
    look = new_bot(repos=REPO)
    remote.files[REPO] = {f"{OWN}/issuebot.yaml": "repositories: [github:acme/gears]"}
    reply(look, remote, BUG)
    assert reply(look, remote, BUG, "acme/gears") == ""
    remote.files[REPO] = {f"{OWN}/issuebot.yaml": "similar_from: github:acme/gears"}
    look = new_bot()
    reply(look, remote, repo="acme/gears")
    assert reply(look, remote) == ""


@pytest.mark.parametrize("allowed", [False, True])
@pytest.mark.parametrize("remote", ["github"], indirect=True)
def test_its_reply_templates_need_the_operators_leave(new_bot, remote, allowed):
    remote.files[REPO] = {
        f"{OWN}/templates/en/reply.md": "Our own words",
        f"{OWN}/issuebot.yaml": "own_templates: true",
    }
    assert ("own words" in reply(new_bot(f"own_templates: {allowed}"), remote, BUG)) is allowed


@pytest.mark.parametrize(
    ("broken", "problem"),
    [
        ({f"{OWN}/rules/own.yaml": "- {id: a, mach: b}"}, f"{OWN}/rules/own.yaml:1: mach: unknown"),
        ({f"{OWN}/rules/{n}.yaml": "" for n in range(MAX_FILES + 1)}, f"over {MAX_FILES} files"),
        ({f"{OWN}/rules/own.yaml": "#" * 1_000_001}, "larger than 1,000,000 bytes"),
    ],
    ids=["a fault", "too many", "too large"],
)
@pytest.mark.parametrize("remote", ["github"], indirect=True)
def test_a_broken_change_leaves_the_last_good_settings(
    new_bot, remote, new_database, cli, tmp_path, broken, problem
):
    engine = new_database(f"sqlite:///{tmp_path}/issuebot.sqlite")
    remote.files[REPO] = {f"{OWN}/rules/own.yaml": RULE}
    reply(new_bot(engine=engine), remote)
    remote.files[REPO] = broken
    assert "Register the field" in reply(new_bot(engine=engine), remote)
    [failure] = json.loads(cli("status", "--json").stdout)["failures"]
    assert (failure["subject"], problem in failure["error"]) == (f"settings of github:{REPO}", True)

    for path, text in broken.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text)
    checked = cli("check", "--checkout", ".")
    assert (checked.exit_code, problem in checked.stderr) == (1, True)

    remote.files[REPO] = {"README.md": "Widgets"}
    assert "Register" not in reply(new_bot(engine=engine), remote)
    assert "Failures: none" in cli("status").stdout


def test_a_push_renews_them(start_server, github):
    server = start_server(github)

    def answered():
        issue = github.open(REPO, *UNKNOWN_BUG)
        server.send(sign("github", payload_for(github, issue)))
        return wait_for(
            lambda: issue.labels and server.log.count(f"#{issue.number}: ") and issue, "it"
        )

    assert answered().comments == []
    github.files[REPO] = {f"{OWN}/rules/own.yaml": RULE}
    push = sign(
        "github",
        {"ref": "refs/heads/main", "repository": {"full_name": REPO, "default_branch": "main"}},
    )
    push.headers["X-GitHub-Event"] = "push"
    assert server.send(push).status_code == 200
    assert "Register the field" in answered().comments[0]["body"]


@pytest.mark.parametrize("folder", ["", ".github", OWN])
@pytest.mark.parametrize("remote", ["github"], indirect=True)
def test_a_listing_that_fails_loses_no_settings(new_bot, remote, new_database, folder):
    remote.files[REPO] = {f"{OWN}/issuebot.yaml": "mode: dry-run"}
    look = new_bot(engine=(engine := new_database()))
    reply(look, remote, BUG)
    remote.files[REPO][f"{OWN}/rules/own.yaml"] = RULE
    remote.faults.append(Fault(f"{REPO}/contents/{folder}$", 404, times=100))
    look.catch_up()
    reply(look, remote, BUG)
    with suppress(Unavailable):
        reply(new_bot(engine=engine), remote, BUG)
    assert remote.writes == []


def test_one_404_is_not_taken_for_an_empty_repository(new_bot, remote):
    remote.files[REPO] = {f"{OWN}/issuebot.yaml": "mode: dry-run"}
    remote.faults.append(Fault("contents/$", 404))
    assert reply(new_bot(), remote, BUG) == ""


@pytest.mark.parametrize("remote", ["github"], indirect=True)
def test_the_operator_can_withdraw_what_its_settings_name(new_bot, remote, new_database, caplog):
    engine, similar = new_database(), "similar_from: [github:acme/gears]"
    remote.files[REPO] = {f"{OWN}/issuebot.yaml": similar, f"{OWN}/rules/own.yaml": RULE}
    reply(new_bot(similar, engine=engine), remote)
    assert "Register the field" in reply(new_bot(engine=engine), remote)
    assert "github:acme/gears is not read" in caplog.text

    remote.files[REPO] = {f"{OWN}/issuebot.yaml": "profile: house\nmode: labels-only"}
    reply(new_bot("profiles: {house: {}}", engine=engine), remote)
    new_bot(engine=engine)(issue := remote.open(REPO, *BUG))
    assert (issue.comments, issue.labels) == ([], BUG_LABELS)


@pytest.mark.parametrize("remote", ["github"], indirect=True)
def test_a_name_that_is_too_long_is_a_fault_in_the_settings(new_bot, remote, caplog):
    remote.files[REPO] = {f"{OWN}/rules/{'规' * 90}.yaml": RULE}
    assert "libgl1" in reply(new_bot(), remote, BUG)
    assert "规.yaml: File name too long" in caplog.text
