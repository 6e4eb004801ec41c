"""The whole story, against a real Gitea."""

import pytest

from bot.conversation.labels import Labeller
from bot.forges.forge import Gone
from bot.forges.gitea import Gitea
from bot.models import IssueRef
from examples.deliveries import SECRET
from examples.local_server import wait_for
from examples.programs import free_port
from tests.reports import BUG, BUG_LABELS, LIBGL, UNKNOWN_BUG
from tests.server.real_gitea import BOT, OWNER, REPORTER


class Story:
    """One issue, as people act on it."""

    def __init__(self, gitea, repo, title, body):
        self.gitea, self.repo = gitea, repo
        number = gitea.call(REPORTER, "POST", f"{repo}/issues", {"title": title, "body": body})[
            "number"
        ]
        self.path = f"{repo}/issues/{number}"
        self.ref = IssueRef("gitea", repo.removeprefix("/repos/"), str(number))

    def read(self, part=""):
        return self.gitea.call(OWNER, "GET", self.path + part)

    def labels(self):
        return {label["name"]: label["id"] for label in self.read("/labels")}

    def ours(self):
        return [comment for comment in self.read("/comments") if comment["user"]["login"] == BOT]

    def say(self, user, text):
        self.gitea.call(user, "POST", f"{self.path}/comments", {"body": text})

    def edit(self, body):
        self.gitea.call(REPORTER, "PATCH", self.path, {"body": body})

    def attach(self, name, data):
        self.gitea.call(REPORTER, "POST", f"{self.path}/assets", files={"attachment": (name, data)})

    def until_labels(self, *names, seconds=60):
        wait_for(lambda: sorted(self.labels()) == list(names), f"the labels {names}", seconds)


def hook_up(gitea, repo, server, content_type="json"):
    config = {"url": f"{server.url}/webhook/gitea", "content_type": content_type, "secret": SECRET}
    hook = {"type": "gitea", "active": True, "events": ["issues", "issue_comment"]}
    gitea.call(OWNER, "POST", f"{repo}/hooks", hook | {"config": config})


@pytest.mark.parametrize("content_type", ["json", "form"])
def test_open_reply_edit_and_overrule(
    gitea, gitea_settings, start_server, config_folder, cli, content_type
):
    folder = config_folder(
        {"profiles/default.yaml": f"routes: [{{rules: libgl, assign: {OWNER}}}]"}
    )
    server = start_server(**gitea_settings, ISSUEBOT_CONFIG=str(folder))
    repo = gitea.new_repository(content_type)
    hook_up(gitea, repo, server, content_type)

    story = Story(gitea, repo, *BUG)
    story.until_labels(*BUG_LABELS)
    wait_for(lambda: story.read()["assignee"], "the assignment")
    assert "please add" in story.ours()[0]["body"]

    story.say(REPORTER, "Let me check.")
    story.until_labels("bug", "known-issue")

    gitea.call(OWNER, "DELETE", f"{story.path}/labels/{story.labels()['known-issue']}")
    story.edit(f"Version: 1.2.3\n{BUG[1]}")
    wait_for(lambda: "please add" not in story.ours()[0]["body"], "the comment to change")

    [comment] = story.ours()
    gitea.call(
        OWNER, "PATCH", f"{repo}/issues/comments/{comment['id']}", {"body": "Use our image."}
    )
    server.wait_for_log("a person edited the comment")
    story.edit(BUG[1])
    story.say(OWNER, "/bot off")
    server.wait_for_log("turned the bot off")
    assert [comment["body"] for comment in story.ours()] == ["Use our image."]
    assert list(story.labels()) == ["bug"]
    assert "libgl: 1 of 1 reply (comment edited: 1)" in cli("status").stdout
    assert "ERROR" not in server.log


def test_catches_up_without_a_webhook(gitea, gitea_settings, start_server):
    repo = gitea.new_repository("polled")
    settings = gitea_settings | {"ISSUEBOT_POLL_SECONDS": "1"}
    start_server(**settings).kill()
    missed, taken = Story(gitea, repo, *BUG), Story(gitea, repo, *BUG)
    taken.say(OWNER, "I am on it.")
    bug = gitea.call(OWNER, "POST", f"{repo}/labels", {"name": "bug", "color": "ffffff"})["id"]
    gitea.call(OWNER, "POST", f"{taken.path}/labels", {"labels": [bug]})
    gitea.call(OWNER, "DELETE", f"{taken.path}/labels/{bug}")
    start_server(**settings)
    missed.until_labels(*BUG_LABELS)
    taken.until_labels("known-issue")
    assert (len(missed.ours()), taken.ours()) == (1, [])


@pytest.mark.usefixtures("without_ocr")
def test_doctor_explain_and_export(gitea, gitea_settings, cli, monkeypatch):
    repo = gitea.new_repository("examined")
    for name, value in (gitea_settings | {"ISSUEBOT_REPOS": "gitea:acme/examined"}).items():
        monkeypatch.setenv(name, value)
    stories = [Story(gitea, repo, *BUG) for _ in range(52)]
    assert "It would: post the comment" in cli("explain", stories[0].read()["html_url"]).stdout
    assert "holds 52 issues" in cli("export", "gitea:acme/examined").stdout

    assert "Run this once with an admin's token" in cli("doctor").stdout
    monkeypatch.setenv("GITEA_TOKEN", gitea.tokens[OWNER])
    assert cli("doctor").exit_code == 1
    assert cli("doctor", "--fix", "--url", f"http://127.0.0.1:{free_port()}").exit_code == 0
    again = cli("doctor")
    assert (again.exit_code, again.stdout.partition("screenshots")[0].count("  ok ")) == (0, 5)
    assert "127.0.0.1 is a private address" in again.stdout

    monkeypatch.setenv("GITEA_TOKEN", gitea.tokens["read-only"])
    gitea.call(OWNER, "PATCH", repo, {"name": "re-examined"})
    found = cli("doctor")
    assert found.exit_code == 1
    assert "acme/examined is now acme/re-examined" in found.stdout
    assert "Make one with the scope write:issue" in found.stdout


def test_real_attachments_and_earlier_issues(gitea, gitea_settings, start_server, screenshot):
    repo = gitea.new_repository("attached", private=True)
    gitea.call(OWNER, "PUT", f"{repo}/collaborators/{REPORTER}", {"permission": "read"})
    # OCR gives way to every other process, and a busy machine is no fault.
    patient = {"bot.attachments.ocr.MAX_SECONDS": 600}
    hook_up(gitea, repo, start_server(**gitea_settings, constants=patient))

    logged = Story(gitea, repo, "It crashes on start", "Version: 1.2")
    logged.until_labels("bug", "needs-info")
    logged.attach("运行.log", LIBGL.encode())
    logged.until_labels("bug", "known-issue")
    assert f"运行.log: {LIBGL}" in logged.ours()[0]["body"]

    pictured = Story(gitea, repo, "The demo fails", "Version: 1.2")
    pictured.attach("screen.png", screenshot(LIBGL))
    pictured.until_labels("bug", "known-issue", seconds=600)
    assert "read from your picture" in pictured.ours()[0]["body"]

    first = Story(gitea, repo, *UNKNOWN_BUG)
    first.until_labels("bug")
    second = Story(gitea, repo, *UNKNOWN_BUG)
    assert first.read()["html_url"] in wait_for(second.ours, "the link")[0]["body"]


@pytest.mark.parametrize("token", [BOT, "lists-organisations"])
@pytest.mark.usefixtures("without_ocr")
def test_an_organisations_labels(gitea, gitea_settings, cli, monkeypatch, token):
    repo = gitea.new_organisation(
        f"org-{token}", "bug", "Question", "copied", "kind/bug", "kind/docs", "size/s", "size/l"
    )
    settings = {"ISSUEBOT_REPOS": f"gitea:org-{token}/*", "GITEA_TOKEN": gitea.tokens[token]}
    for name, value in (gitea_settings | settings).items():
        monkeypatch.setenv(name, value)
    gitea.call(OWNER, "POST", f"{repo}/labels", {"name": "copied", "color": "ffffff"})
    forge, story = Gitea(gitea.url, gitea.tokens[token]), Story(gitea, repo, *BUG)
    gitea.call(OWNER, "POST", f"{story.path}/labels", {"labels": ["kind/docs"]})

    def own_labels():
        return sorted(label["name"] for label in gitea.call(OWNER, "GET", f"{repo}/labels"))

    wanted = ["bug", "question", "copied", "kind/bug", "new", "size/s"]
    added = Labeller().add(forge, story.ref, wanted, create=True)
    assert sorted(added) == ["Question", "bug", "copied", "new", "size/s"]
    assert sorted(label["name"] for label in story.read("/labels")) == sorted([*added, "kind/docs"])
    assert own_labels() == ["copied", "new"]

    shown = cli("doctor", "--fix").stdout
    assert ("read:organization" in shown) == (token == BOT)
    assert ("needs-info" in own_labels()) == (token != BOT)
    assert "bug" not in own_labels()

    gitea.call(OWNER, "POST", f"/orgs/org-{token}/rename", {"new_name": f"new-{token}"})
    assert f"org-{token}/* is now new-{token}/*" in cli("doctor").stdout


def test_lists_longer_than_a_page(gitea):
    repo = gitea.new_repository("long")
    forge, story = Gitea(gitea.url, gitea.tokens[BOT]), Story(gitea, repo, *BUG)
    forge.page_size = 2
    assert not forge.hides_labels("acme/long")
    for index in range(5):
        story.say(REPORTER, str(index))
    Labeller().add(forge, story.ref, ["bug"], create=True)
    gitea.call(OWNER, "DELETE", f"{story.path}/labels/{story.labels()['bug']}")
    assert [one.label for one in forge.label_events(story.ref) if not one.added] == ["bug"]
    assert [comment.body for comment in forge.comments(story.ref)] == list("01234")

    def resumed_after(change):
        first, bookmark = next(forge.history("acme/long", None))
        change(first)
        rest = [issue for issues, _ in forge.history("acme/long", bookmark) for issue in issues]
        return {int(issue.number) for issue in first + rest}

    for _ in range(4):
        Story(gitea, repo, *BUG)
    assert resumed_after(lambda _: Story(gitea, repo, *BUG)) == {1, 2, 3, 4, 5, 6}
    assert resumed_after(
        lambda read: gitea.call(OWNER, "DELETE", f"{repo}/issues/{read[0].number}")
    ) == {1, 2, 3, 4, 5, 6}


def test_a_renamed_repository(gitea):
    repo = gitea.new_repository("before")
    forge, story = Gitea(gitea.url, gitea.tokens[BOT]), Story(gitea, repo, *BUG)
    posted, number = forge.post_comment(story.ref, "one"), forge.repository("acme/before").id
    assert forge.comment(story.ref, posted.id).body == "one"
    assert forge.comment(story.ref, "999999") is None
    gitea.call(OWNER, "PATCH", repo, {"name": "after"})
    found = forge.repository("acme/before")
    assert (found.id, found.name) == (number, "acme/after")
    with pytest.raises(Gone):
        forge.issue(story.ref)
    with pytest.raises(Gone):
        forge.post_comment(story.ref, "two")
    assert len(story.ours()) == 1
