"""What the bot learns from a project, and `run`, against a real Gitea."""

import base64
import json
from pathlib import Path

import pytest

from bot.forges.gitea import Gitea
from examples.local_server import wait_for
from tests.reports import BUG, BUG_LABELS, UNKNOWN_BUG
from tests.server.real_gitea import BOT, OWNER, REPORTER
from tests.server.test_gitea import Story, hook_up
from tests.server.test_projects import FILLED_IN, FORM, RULE


def commit(gitea, repo, path, text):
    content = base64.b64encode(text.encode()).decode()
    gitea.call(OWNER, "POST", f"{repo}/contents/{path}", {"content": content})


@pytest.fixture
def operator(gitea_settings, monkeypatch):
    def serving(repo):
        settings = gitea_settings | {"ISSUEBOT_REPOS": f"gitea:{repo.removeprefix('/repos/')}"}
        for name, value in settings.items():
            monkeypatch.setenv(name, value)
        return settings

    return serving


def test_an_answer_is_remembered_changed_found_again_and_forgotten(
    gitea, operator, start_server, cli, monkeypatch
):
    repo = gitea.new_repository("remembering")
    hook_up(gitea, repo, server := start_server(**operator(repo)))

    def reply():
        story = Story(gitea, repo, *UNKNOWN_BUG)
        server.wait_for_log(f"#{story.ref.number}: .* -> ")
        return story.ours()[0]["body"]

    def until_remembered(text):
        wait_for(lambda: text in cli("answers").stdout, text)

    first = Story(gitea, repo, *UNKNOWN_BUG)
    gitea.call(OWNER, "PATCH", first.path, {"state": "closed"})
    first.say(REPORTER, "Turn it off and on.\n/bot remember")
    first.say(OWNER, "Register the field first.\n/bot remember")
    assert "Remembered" in wait_for(first.ours, "the confirmation")[0]["body"]
    said = first.read("/comments")[1]
    assert ("Register the field first." in (text := reply()), said["html_url"] in text) == (
        True,
        True,
    )

    gitea.call(
        OWNER, "PATCH", f"{repo}/issues/comments/{said['id']}", {"body": "Use 2.0.\n/bot remember"}
    )
    until_remembered("Use 2.0.")
    assert "Use 2.0." in reply()
    with monkeypatch.context() as patch:
        patch.setenv("DATABASE_URL", "sqlite:///rebuilt.sqlite")
        assert "1 remembered answer" in cli("index").stdout
    cli("export", f"gitea:{first.ref.repo}", "-o", "all.jsonl")
    exported = {
        one["number"]: one
        for one in map(json.loads, Path("all.jsonl").read_text("utf-8").splitlines())
    }
    assert [one["role"] for one in exported["1"]["comments"]] == ["reporter", "maintainer", "bot"]

    gitea.call(OWNER, "DELETE", f"{repo}/issues/comments/{said['id']}")
    until_remembered("Nothing is remembered")
    assert ("Use 2.0." in reply(), len(first.ours())) == (False, 1)


def test_a_team_that_may_only_read_has_no_write_access(gitea):
    repo = gitea.new_organisation("readers").removeprefix("/repos/")
    forge = Gitea(gitea.url, gitea.tokens[BOT])
    assert forge.may_write(repo, OWNER)
    units = ["repo.code", "repo.issues", "repo.pulls"]
    team = {"name": "all", "permission": "read", "includes_all_repositories": True, "units": units}
    team = gitea.call(OWNER, "POST", "/orgs/readers/teams", team)
    gitea.call(OWNER, "PUT", f"/teams/{team['id']}/members/{REPORTER}")
    forge = Gitea(gitea.url, gitea.tokens[BOT])
    assert forge.is_maintainer(repo, REPORTER)
    assert (forge.may_write(repo, REPORTER), forge.may_write(repo, BOT)) == (False, True)


def test_run_reads_the_repositorys_files_and_keeps_its_memory_there(gitea, operator, cli):
    operator(repo := gitea.new_repository("stateless", auto_init=True))
    commit(gitea, repo, ".gitea/ISSUE_TEMPLATE/bug.yml", FORM)
    commit(gitea, repo, ".gitea/issuebot/rules/own.yaml", RULE)
    bug, form, known = (Story(gitea, repo, *what) for what in (BUG, FILLED_IN, UNKNOWN_BUG))
    assert cli("run").exit_code == 0
    assert "Gearbox serial" in form.ours()[0]["body"]
    assert "Register the field" in known.ours()[0]["body"]
    assert sorted(bug.labels()) == BUG_LABELS

    bug.say(REPORTER, "1.2.3")
    gitea.call(OWNER, "DELETE", f"{repo}/issues/comments/{known.ours()[0]['id']}")
    form.say(REPORTER, "Which serial?")
    cli("run")
    gitea.call(OWNER, "POST", f"{form.path}/labels", {"labels": ["needs-info"]})
    assert cli("run").stdout.count("no change") == 3
    assert (sorted(bug.labels()), len(bug.ours()), known.ours()) == (["bug", "known-issue"], 1, [])
    assert "needs-info" in form.labels()
