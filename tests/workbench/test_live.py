"""`export`, `explain` and `doctor`, on each forge."""

import json
import socket
import time
from pathlib import Path

import pytest

from examples.deliveries import SECRET
from examples.local_server import settings_for
from examples.memory_forge import BOT, MAINTAINER, Fault
from tests.reports import BUG, REPO


@pytest.fixture(autouse=True)
def _settings(remote, monkeypatch, without_ocr):
    for name, value in (
        settings_for([remote]) | {"ISSUEBOT_REPOS": f"{remote.kind}:{REPO}"}
    ).items():
        monkeypatch.setenv(name, value)


@pytest.fixture(autouse=True)
def _name_server(monkeypatch):
    known = {"bot.example.com": "93.184.215.14", "bot.corp.example.com": "10.1.2.3"}
    resolve = socket.getaddrinfo

    def look_up(host, port):
        return resolve(known.get(host, host), port, flags=socket.AI_NUMERICHOST)

    monkeypatch.setattr(socket, "getaddrinfo", look_up)


def exported():
    return [json.loads(line) for line in Path("acme-widgets.jsonl").read_text("utf-8").splitlines()]


def test_export_pages_waits_and_masks(cli, remote, monkeypatch):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    issues = [remote.open(REPO, "标题", "password: Zq8-planted-41\r\n") for _ in range(130)]
    issues.pop().pull_request = True
    remote.faults.append(Fault("issues", 429, headers={"Retry-After": "42"}))
    result = cli("export", f"{remote.kind}:{REPO}")
    assert [record["number"] for record in exported()] == [issue.number for issue in issues]
    assert {record["body"] for record in exported()} == {"password: [hidden]\n"}
    assert 42 in waits
    assert "129 issues" in result.stderr


def test_export_carries_on_where_it_stopped(cli, remote):
    issues = [remote.open(REPO, *BUG) for _ in range(130)]
    answer = remote.answer

    def fail_on_the_second_page(request):
        if request.args.get("page") == "2":
            remote.faults.append(Fault("", 401))
        return answer(request)

    remote.answer = fail_on_the_second_page
    assert cli("export", f"{remote.kind}:{REPO}").exit_code == 1
    with Path("acme-widgets.jsonl").open("a") as file:
        file.write('{"repo": "acme/wid')
    pages = []
    remote.answer = lambda request: pages.append(request.args.get("page")) or answer(request)
    assert cli("export", f"{remote.kind}:{REPO}").exit_code == 0
    assert pages[0] == "2"
    issues.append(remote.open(REPO, *BUG))
    cli("export", f"{remote.kind}:{REPO}")
    assert [record["number"] for record in exported()] == [issue.number for issue in issues]


def test_export_marks_what_has_become_confidential_and_keeps_the_rest(cli, remote):
    _, labelled, gone = (remote.open(REPO, *BUG) for _ in range(3))
    cli("export", f"{remote.kind}:{REPO}")
    before = exported()
    labelled.labels.append("security")
    del remote.issues[REPO, gone.number]
    assert cli("export", f"{remote.kind}:{REPO}").exit_code == 0
    marked = [before[1] | {"labels": ["security"]}, before[2] | {"private": True}]
    assert exported() == [before[0], *marked]


def test_export_leaves_another_file_alone(cli, remote):
    Path("notes.txt").write_text("my notes")
    assert "not an export" in cli("export", f"{remote.kind}:{REPO}", "-o", "notes.txt").stderr
    assert Path("notes.txt").read_text() == "my notes"


def test_explain_gives_sources_and_writes_nothing(cli, remote):
    issue = remote.open(REPO, BUG[0], f"<!-- a\nb -->\npassword: Zq8-planted-41\n{BUG[1]}")
    remote.comment(issue, "reporter", "It is version 1.2.3")
    remote.comment(issue, MAINTAINER, "Thanks")
    shown = cli("explain", f"http://127.0.0.1/{REPO}/issues/{issue.number}#top").stdout
    assert "  version: 1.2.3\n      line 7: It is version 1.2.3" in shown
    assert "  libgl: fix\n      line 5: ImportError" in shown
    assert "  shared-library-missing: outranked by libgl" in shown
    assert "because a maintainer has replied" in shown
    assert "Zq8" not in shown
    assert remote.writes == []


def test_explain_sends_nothing_to_an_unknown_host(cli, http):
    result = cli("explain", f"https://elsewhere.example.com/{REPO}/issues/1")
    assert (result.exit_code, len(http.calls)) == (2, 0)


@pytest.mark.parametrize("remote", ["github"], indirect=True)
def test_explain_knows_the_site_of_an_api_on_ghe_com(cli, http, monkeypatch):
    monkeypatch.setenv("GITHUB_API_URL", "https://api.acme.ghe.com")
    http.get(f"https://api.acme.ghe.com/repos/{REPO}/contents/", status=403)
    asked = http.get(f"https://api.acme.ghe.com/repos/{REPO}/issues/1", status=404)
    cli("explain", f"https://acme.ghe.com/{REPO}/issues/1")
    assert asked.call_count == 1


def test_doctor_finds_and_fixes(cli, remote):
    found = cli("doctor")
    assert (found.exit_code, remote.writes) == (1, [])
    assert "webhook: none. Run with --fix --url" in found.stdout
    for _ in range(2):
        fixed = cli("doctor", "--fix", "--url", "https://bot.example.com/")
        assert (fixed.exit_code, len(remote.hooks), len(remote.labels[REPO])) == (0, 1, 5)
        assert SECRET not in fixed.output
    assert f"https://bot.example.com/webhook/{remote.kind}" in str(remote.hooks)

    remote.hooks[0].update(events=["issues"], note_events=False)
    remote.maintainers.remove(BOT)
    found = cli("doctor").stdout
    assert "also select" in found
    assert "Give the bot's account write access" in found


@pytest.mark.parametrize("remote", ["gitea"], indirect=True)
@pytest.mark.parametrize(
    "host", ["bot.example.com", "bot.corp.example.com", "192.168.1.5:8000", "[::1]", "issuebot"]
)
def test_doctor_knows_where_gitea_does_not_deliver(cli, remote, host):
    remote.hooks.append({"events": ["*"], "config": {"url": f"http://{host}/webhook/gitea"}})
    assert ("ALLOWED_HOST_LIST" in cli("doctor").stdout) == (host != "bot.example.com")


@pytest.mark.parametrize("remote", ["github", "gitea"], indirect=True)
def test_doctor_examines_a_renamed_repository(cli, remote):
    remote.rename(REPO, "acme/gadgets")
    found = cli("doctor", "--fix", "--url", "https://bot.example.com")
    assert found.exit_code == 0
    assert f"out of date. Write {remote.kind}:acme/gadgets" in found.stdout
    assert "needs-info" in remote.labels["acme/gadgets"]


def test_doctor_on_a_bad_token_and_on_a_dry_run(cli, remote, monkeypatch):
    monkeypatch.setenv(f"{remote.kind.upper()}_TOKEN", "expired")
    assert "Make a new token" in cli("doctor").stdout
    monkeypatch.setenv("ISSUEBOT_DRY_RUN", "1")
    assert cli("doctor", "--fix").exit_code == 2
