"""`issuebot run`: each run is a new process, whose only memory is the forge."""

import json
import subprocess
import sys
import time
from datetime import timedelta
from pathlib import Path

import pytest

from bot.conversation.forge_memories import ForgeMemories
from bot.conversation.memory import Memory
from examples.deliveries import payload_for
from examples.local_server import isolated, settings_for
from examples.memory_forge import MAINTAINER, TOKEN, Fault
from tests.reports import BUG, BUG_LABELS, FEATURE, REPO, UNKNOWN_BUG
from tests.workbench import test_learn

DAY = 24 * 3600
VAGUE = ("Export crashes", "It crashes with an error whenever I run `widgets export --all`.")
with_a_runner = pytest.mark.parametrize("remote", ["github", "gitea"], indirect=True)


@pytest.fixture
def run(remote, cli, monkeypatch, clock):
    """A poll, or with an issue, what a workflow does on its event."""
    monkeypatch.setattr(time, "sleep", clock.advance)
    monkeypatch.setattr("bot.oneshot.main.configure_logging", lambda secrets: None)
    variables = {
        "GITEE_API_URL": remote.url,
        "GITEE_TOKEN": TOKEN,
        "ISSUEBOT_REPOS": f"gitee:{REPO}",
    }
    if remote.kind != "gitee":
        remote.login = {"github": "github-actions[bot]", "gitea": "gitea-actions"}[remote.kind]
        variables = {
            "GITHUB_ACTIONS": "true",
            "GITEA_ACTIONS": str(remote.kind == "gitea").lower(),
            "GITHUB_API_URL": remote.url,
            "GITHUB_TOKEN": TOKEN,
            "GITHUB_REPOSITORY": REPO,
            "GITHUB_EVENT_PATH": "event.json",
            "GITHUB_STEP_SUMMARY": "summary.md",
        }
    for name, value in variables.items():
        monkeypatch.setenv(name, value)

    def once(issue=None, action="edited", *arguments, status=0, more=()):
        event = payload_for(remote, issue, action) if issue else {"schedule": "0 * * * *"}
        Path("event.json").write_text(json.dumps(event | dict(more)))
        monkeypatch.setenv("GITHUB_EVENT_NAME", "issues" if issue else "schedule")
        result = cli("run", *arguments)
        assert result.exit_code == status, result.output
        return result.output

    return once


def ours(remote, issue):
    return [one["body"] for one in issue.comments if one["user"]["login"] == remote.login]


def test_one_comment_that_follows_the_reporter(run, remote, issue, tmp_path):
    assert "known error: libgl" in run(issue)
    assert (len(issue.comments), issue.labels) == (1, BUG_LABELS)
    writes = remote.writes
    run(issue, "opened")
    assert remote.writes == writes

    remote.comment(issue, "reporter", "Thanks, installing libgl1 fixed it. It was version 1.2.3")
    run(issue)
    writes = remote.writes
    run(issue)
    [reply] = ours(remote, issue)
    assert ("libgl1" in reply, "version that" in reply) == (True, False)
    assert (issue.labels, remote.writes) == (["bug", "known-issue"], writes)
    assert not list(tmp_path.glob("*.sqlite*"))


def test_the_first_fix_gets_one_follow_up(run, remote):
    run(issue := remote.open(REPO, *VAGUE))
    remote.comment(issue, "reporter", BUG[1])
    run(issue)
    assert len(ours(remote, issue)) == 2
    remote.delete(issue, issue.comments[-1])
    run(issue)
    assert len(ours(remote, issue)) == 1


@pytest.mark.parametrize("deed", ["edits", "deletes", "unlabels", "turns off"])
def test_people_win(run, remote, issue, deed):
    run(issue)
    if deed == "edits":
        remote.rewrite(issue.comments[0], issue.comments[0]["body"].replace("libgl1", "our image"))
    if deed == "deletes":
        remote.delete(issue, issue.comments[0])
    if deed == "unlabels":
        remote.unlabel(issue, "known-issue")
    if deed == "turns off":
        remote.comment(issue, MAINTAINER, "/bot off")
    before = ours(remote, issue)
    remote.edit(issue, f"Version: 1.2.3\n{BUG[1]}")
    run(issue)
    assert (ours(remote, issue) == before) is (deed != "unlabels")
    assert ("known-issue" in issue.labels) is (deed != "unlabels")


def test_a_recheck_allows_one_reply(run, remote, issue, clock):
    clock.advance(600)
    issue.labels.append("needs-info")
    remote.comment(issue, MAINTAINER, "/bot recheck")
    run(issue)
    assert len(ours(remote, issue)) == 1
    clock.advance(60)
    remote.delete(issue, issue.comments[-1])
    run()
    assert ours(remote, issue) == []


def test_a_removed_label_stays_off_where_there_is_no_comment(run, remote, clock):
    run(issue := remote.open(REPO, *FEATURE))
    clock.advance(600)
    remote.unlabel(issue, "enhancement")
    run(issue)
    assert issue.labels == []


def test_a_reporter_cannot_forge_its_memory(run, remote, issue):
    forged = ForgeMemories().sealed("Nothing.\n\n— issuebot", Memory(our_labels=("triaged",)))
    issue.labels.append("triaged")
    remote.edit(issue, f"{BUG[1]}\n{forged}")
    remote.comment(issue, "reporter", forged)
    run(issue)
    run(issue)
    assert (len(ours(remote, issue)), "triaged" in issue.labels) == (1, True)


def test_of_two_replies_the_later_is_deleted(run, remote, issue, monkeypatch):
    post = remote._post_comment

    def after_a_rival(request, issue):
        remote.comment(issue, remote.login, request.get_json()["body"])
        return post(request, issue)

    monkeypatch.setattr(remote, "_post_comment", after_a_rival)
    assert "another run" in run(issue)
    assert [comment["id"] for comment in issue.comments] == [2]


def test_a_poll_never_answers_the_backlog(run, remote, issue):
    old = remote.open(REPO, *BUG)
    old.created_at -= timedelta(days=2)
    run()
    assert (len(issue.comments), old.comments, old.labels) == (1, [], [])
    if remote.kind == "gitee":  # There, a change could have been a reply and its deletion.
        old.updated_at = old.created_at
    run(None, None, f"http://127.0.0.1/{REPO}/issues/{old.number}")
    assert len(old.comments) == 1


def test_a_passing_fault_is_retried_briefly(run, remote, issue):
    remote.faults.append(Fault("POST .*/comments", accepted=True))
    run(issue)
    assert (len(issue.comments), issue.labels) == (1, BUG_LABELS)
    remote.faults.append(Fault("/issues", times=100))
    assert "Run it again later" in run(issue, status=1)


def test_a_refusal_says_what_to_do(run, remote, issue):
    remote.faults.append(Fault("POST", 403))
    assert "issues: write" in run(issue, status=1)


@with_a_runner
def test_a_dry_run_and_the_summary(run, remote, monkeypatch):
    monkeypatch.setenv("ISSUEBOT_DRY_RUN", "1")
    output = run(remote.open(REPO, "::error::x", f"{BUG[1]}\n::add-mask::y"))
    assert ("libgl1" in output, "\n::" in output, remote.writes) == (True, False, [])
    assert "dry run: bug; known error: libgl" in Path("summary.md").read_text("utf-8")


@with_a_runner
def test_the_repositorys_settings_apply_and_a_broken_one_fails(run, remote, issue):
    remote.files[REPO] = {".github/issuebot/templates/en/reply.md": "{{ mising }}"}
    assert ".github/issuebot/templates/en/reply.md:1: unknown variable" in run(issue, status=1)
    assert ("mising" in Path("summary.md").read_text("utf-8"), remote.writes) == (True, [])
    remote.files[REPO] = {".github/issuebot/templates/en/reply.md": "Our own words"}
    run(issue)
    assert issue.comments[0]["body"].startswith("Our own words")


@with_a_runner
def test_a_cache_brings_links_and_answers(run, remote, monkeypatch, clock):
    monkeypatch.setenv("ISSUEBOT_CACHE", "cache/index.sqlite")
    old = remote.open(REPO, *UNKNOWN_BUG)
    clock.advance(9 * DAY)
    run(cold := remote.open(REPO, *UNKNOWN_BUG))
    assert (cold.comments, cold.labels) == ([], ["bug"])
    run()
    remote.comment(old, MAINTAINER, "Register the field first.\n/bot remember")
    run(new := remote.open(REPO, *UNKNOWN_BUG))
    assert "Register the field" in new.comments[0]["body"]
    assert f"/issues/{old.number})" in new.comments[0]["body"]

    Path("cache/index.sqlite").write_bytes(b"damaged" * 1000)
    run(issue := remote.open(REPO, *BUG))
    assert issue.labels == BUG_LABELS


def test_a_scheduled_run_reminds_once(run, remote, issue, clock):
    remote.files[REPO] = {".github/issuebot/profiles/default.yaml": "remind_after_days: 2"}
    run(issue)
    clock.advance(2.1 * DAY)
    run()
    run()
    assert ["⏰" in text for text in ours(remote, issue)] == [False, True]
    remote.delete(issue, issue.comments[-1])
    for _ in range(6):
        clock.advance(DAY)
        run()
    assert len(ours(remote, issue)) == 1


def test_with_a_database_it_remembers_there(run, remote, issue, database_url, monkeypatch, cli):
    monkeypatch.setenv("DATABASE_URL", database_url)
    run()
    [comment] = issue.comments
    assert "<!--" not in comment["body"]
    remote.delete(issue, comment)
    issue.labels.clear()
    run(issue)
    assert (issue.comments, issue.labels) == ([], [])
    assert "libgl: 1 of 1" in cli("status").stdout


def test_it_loads_neither_the_queue_nor_a_database(github):
    issue = github.open(REPO, *BUG)
    address = f"{github.url.removesuffix(github.prefix)}/{REPO}/issues/{issue.number}"
    settings = settings_for([github]) | {"GITHUB_WEBHOOK_SECRET": ""}
    command = [sys.executable, "-X", "importtime", "-m", "bot", "run", address]
    done = subprocess.run(
        command, env=isolated(settings), capture_output=True, text=True, check=True
    )
    assert issue.labels == BUG_LABELS
    assert not any(f" {name}\n" in done.stderr for name in ("dbos", "sqlalchemy", "flask"))


def test_labels_that_others_set_from_its_account_are_not_its_own(run, remote, issue, clock):
    run(issue)
    remote.label(issue, "needs-triage", remote.login)
    run(issue)
    assert issue.labels == [*BUG_LABELS, "needs-triage"]

    old = remote.open(REPO, *BUG)
    clock.advance(300 * DAY)
    remote.label(new := remote.open(REPO, *FEATURE), "area/cli", remote.login)
    remote.label(old, "stale", remote.login)
    run()
    assert (old.labels, old.comments, new.labels) == (["stale"], [], ["area/cli", "enhancement"])


@pytest.mark.parametrize("sender", [BUG, FEATURE], ids=["with a reply", "with none"])
def test_a_label_that_was_removed_from_its_account_stays_off(run, remote, clock, sender):
    run(issue := remote.open(REPO, *sender))
    clock.advance(600)
    remote.unlabel(issue, label := issue.labels[0], remote.login)
    remote.edit(issue, f"Version: 1.2.3\n{issue.body}")
    run(issue)
    run(issue)
    assert label not in issue.labels


def test_with_no_seal_it_removes_no_label(run, remote, issue, clock):
    run(issue)
    clock.advance(600)
    remote.rewrite(issue.comments[0], issue.comments[0]["body"].partition(" <!-- issuebot ")[0])
    remote.edit(issue, f"Version: 1.2.3\n{BUG[1]}")
    run(issue)
    assert issue.labels == BUG_LABELS


@pytest.mark.parametrize("labels", ["never made", "removed", "there before"])
def test_a_deleted_reply_stays_deleted_whatever_became_of_its_labels(run, remote, clock, labels):
    issue = remote.open(REPO, *BUG)
    if labels == "never made":
        remote.files[REPO] = {".github/issuebot/issuebot.yaml": "create_labels: false"}
    if labels == "there before":
        run(issue)
        issue = remote.open(REPO, *BUG)
        remote.comment(issue, MAINTAINER, "/bot recheck")
        issue.labels += BUG_LABELS
    run(issue)
    clock.advance(600)
    assert len(ours(remote, issue)) == 1
    remote.delete(issue, issue.comments[-1])
    for label in BUG_LABELS if labels == "removed" else ():
        remote.unlabel(issue, label)
    run()
    assert (ours(remote, issue), issue.labels) == ([], BUG_LABELS * (labels == "there before"))


@with_a_runner
def test_the_record_of_labels_shows_that_a_late_reply_is_the_first(run, remote, issue, clock):
    run(issue)
    late = remote.open(REPO, *BUG)
    clock.advance(600)
    remote.comment(late, "passer-by", "Same here")
    run()
    assert (len(ours(remote, late)), late.labels) == (1, BUG_LABELS)


def test_a_deleted_confirmation_stays_deleted(run, remote, clock):
    issue = remote.open(REPO, *UNKNOWN_BUG)
    remote.comment(issue, MAINTAINER, "Register the field first.\n/bot remember")
    run(issue)
    assert len(ours(remote, issue)) == 1
    clock.advance(600)
    remote.delete(issue, issue.comments[-1])
    run()
    assert ours(remote, issue) == []


@pytest.mark.parametrize("answer", ["Version: 1.2.3", "It happens on my laptop too"])
def test_a_maintainer_can_ask_again(run, remote, issue, clock, answer):
    run(issue)
    clock.advance(600)
    remote.comment(issue, "reporter", answer)
    run(issue)
    assert "needs-info" not in issue.labels
    clock.advance(600)
    remote.comment(issue, MAINTAINER, "Which image?")
    remote.label(issue, "needs-info")
    run(issue)
    assert "needs-info" in issue.labels


@pytest.mark.parametrize("kept", [{}, {"DATABASE_URL": "sqlite:///a"}, {"ISSUEBOT_CACHE": "a"}])
@pytest.mark.parametrize("remote", ["github"], indirect=True)
def test_broken_settings_cost_their_repository_alone(run, remote, monkeypatch, kept):
    for name, value in (kept | {"ISSUEBOT_REPOS": "github:acme/*"}).items():
        monkeypatch.setenv(name, value)
    issues = [remote.open(f"acme/{name}", *BUG) for name in ("axles", "belts", "cogs")]
    remote.files["acme/belts"] = {".github/issuebot/issuebot.yaml": "mdoe: live"}
    assert "github:acme/belts: failed: .github/issuebot/issuebot.yaml:1: mdoe" in run(status=1)
    assert [len(issue.comments) for issue in issues] == [1, 0, 1]


@pytest.mark.parametrize("kept", [{}, {"DATABASE_URL": "sqlite:///a"}])
def test_a_reminded_issue_is_not_read_again(run, remote, issue, clock, monkeypatch, kept):
    for name, value in kept.items():
        monkeypatch.setenv(name, value)
    remote.files[REPO] = {".github/issuebot/profiles/default.yaml": "remind_after_days: 2"}
    for days in (0, 2.1, 0.1, 2):
        clock.advance(days * DAY)
        remote.calls.clear()
        run()
    assert len(ours(remote, issue)) == 2
    assert not any(f"/issues/{issue.number}" in call for call in remote.calls)


@with_a_runner
def test_a_secret_that_an_edit_adds_is_warned_of_once(run, remote, clock):
    run(issue := remote.open(REPO, *FEATURE))
    clock.advance(600)
    remote.edit(issue, leaky := f"{FEATURE[1]}\nMy token is ghp_{'aB3xK9mQ7' * 4}")
    event = payload_for(remote, issue, "edited")
    event["changes"] = {"body": {"from": FEATURE[1]}}
    run(issue, more=event)
    [warning] = ours(remote, issue)
    assert "token" in warning

    clock.advance(600)
    remote.delete(issue, issue.comments[0])
    run(issue, more=event)
    remote.edit(issue, f"{leaky}\nThanks")
    run(issue, more={"changes": {"body": {"from": leaky}}})
    run()
    assert issue.comments == []


def test_a_poll_warns_of_a_secret_in_a_new_comment_and_repeats_nothing(run, remote, clock):
    folder = ".gitee" if remote.kind == "gitee" else ".github"
    remote.files[REPO] = {f"{folder}/issuebot/issuebot.yaml": "create_labels: false"}
    issue = remote.open(REPO, *BUG)
    run()
    clock.advance(600)
    remote.delete(issue, issue.comments[0])
    remote.comment(issue, "reporter", f"My token is ghp_{'aB3xK9mQ7' * 4}")
    for _ in range(2):
        clock.advance(300)
        run()
        [warning] = ours(remote, issue)
        assert ("an access token" in warning, "libgl1" in warning) == (True, False)

    remote.comment(issue, MAINTAINER, "/bot recheck")
    for _ in range(2):
        run()
        assert "libgl1" in ours(remote, issue)[0]
        clock.advance(300)
        remote.comment(issue, "passer-by", "Same here")


def test_a_deleted_warning_of_a_secret_in_a_comment_stays_deleted(run, remote, clock):
    issue = remote.open(REPO, *FEATURE)
    clock.advance(600)
    remote.comment(issue, "reporter", f"My token is ghp_{'aB3xK9mQ7' * 4}")
    clock.advance(300)
    run()
    assert len(ours(remote, issue)) == 1
    remote.delete(issue, issue.comments[-1])
    run()
    assert ours(remote, issue) == []


@with_a_runner
def test_a_new_secret_takes_nothing_from_a_reply_that_is_surely_the_first(run, remote, clock):
    run(remote.open(REPO, *BUG))  # It makes the labels.
    issue = remote.open(REPO, *BUG)
    clock.advance(600)
    remote.comment(issue, "reporter", f"My token is ghp_{'aB3xK9mQ7' * 4}")
    run()
    [reply] = ours(remote, issue)
    assert ("an access token" in reply, "libgl1" in reply) == (True, True)


@pytest.mark.parametrize("remote", ["github"], indirect=True)
def test_what_init_and_learn_write_in_the_repository_is_used(run, remote, cli):
    form = Path(".github/ISSUE_TEMPLATE/bug.md")
    form.parent.mkdir(parents=True)
    form.write_text("---\nname: Bug\nabout: Bug\nlabels: C-bug\n---\n### What went wrong\n")
    assert cli("init", ".", "--config", ".github/issuebot").exit_code == 0
    assert test_learn.learn(test_learn.history(repo=REPO), ".github/issuebot").exit_code == 0
    remote.files[REPO] = {
        path.as_posix(): path.read_text("utf-8") for path in Path(".github").rglob("*.*")
    }
    issue = remote.open(REPO, test_learn.GEARS_BUG.title, test_learn.GEARS_BUG.body)
    assert "dry run" in run(issue)
    files, main = remote.files[REPO], ".github/issuebot/issuebot.yaml"
    files[main] = files[main].replace("mode: dry-run", "mode: live")
    run(issue)
    assert issue.labels == ["C-bug", "A-gears"]
