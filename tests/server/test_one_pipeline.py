"""The server and every command give the same reply."""

import json
from datetime import timedelta

import pytest

from bot.settings.environment import Environment
from bot.triage.check import proven
from bot.workbench.inputs import read_entries
from bot.workbench.preview.app import create_preview
from bot.workbench.preview.folder import ConfigFolder
from bot.workbench.rendering import comment_html
from examples.local_server import settings_for, wait_for
from tests.reports import BUG, FEATURE, REPO, UNKNOWN_BUG

PROFILE = "routes: [{match: overflow, labels: security}]"
OVERFLOW = (
    "An overflow in the parser",
    "Version: 1.2\n```\nValueError: the frame 'top' is gone\n```",
)
REPORTS = [
    (*BUG, ()),
    (*UNKNOWN_BUG, ()),
    (*UNKNOWN_BUG, ()),
    (*FEATURE, ()),
    (*BUG, ("enhancement",)),
    ("登录失败", "password: Zq8-planted-41\n```\nKeyError: 'user'\n```", ()),
    (*OVERFLOW, ()),
    (*OVERFLOW, ()),
]


@pytest.mark.parametrize("remote", ["github"], indirect=True)
def test_every_caller_gives_the_same_replies(new_bot, remote, cli, tmp_path, monkeypatch):
    look, history, folder = new_bot(profile=PROFILE), tmp_path / "all.jsonl", tmp_path / "config"
    issues = [remote.open(REPO, title, body, labels=labels) for title, body, labels in REPORTS]
    records = []
    for place, issue in enumerate(issues):
        issue.created_at += timedelta(seconds=place)
        url = f"http://127.0.0.1/{REPO}/issues/{issue.number}"
        records.append(json.dumps(remote.as_json(issue) | {"repo": REPO, "url": url}))
    history.write_text("\n".join(records))
    for name, value in (settings_for([remote]) | {"ISSUEBOT_CONFIG": str(folder)}).items():
        monkeypatch.setenv(name, value)
    explained = cli("explain", f"http://127.0.0.1/{REPO}/issues/{issues[0].number}").stdout

    for issue in issues:
        look(issue)
    served = [issue.comments[0]["body"] if issue.comments else None for issue in issues]
    assert [place for place, reply in enumerate(served) if reply] == [0, 2, 4, 5]
    assert served[0] in explained

    replayed = [json.loads(line) for line in cli("replay", history, "--json").stdout.splitlines()]
    assert [one["comment"] for one in replayed] == served

    read = [(entry.origin, entry.content) for entry in read_entries([history])]
    page = create_preview(ConfigFolder(Environment(), folder, proven), read, None).test_client()
    wait_for(lambda: not page.get("/api/state").json["busy"], "the history to be read")
    previewed = [page.post("/api/reply", json={"picked": n}).json for n in range(len(issues))]
    assert [one["html"] for one in previewed] == [one and comment_html(one) for one in served]
    assert [one["labels"] for one in previewed] == [one["labels"] for one in replayed]

    cli("backtest", history, "--html", "page.html")
    page_text = (tmp_path / "page.html").read_text("utf-8")
    for reply in (served[0], served[2], served[5]):  # A backtest hides the labels of the other.
        shown = json.dumps(comment_html(reply), ensure_ascii=False).replace("<", "\\u003c")
        assert shown in page_text
