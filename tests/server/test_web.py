import json
from dataclasses import replace
from types import SimpleNamespace
from urllib.parse import urlencode

import pytest

from bot.forges.connect import connect_forges, webhooks_of
from bot.server.job import CannotStore, Job
from bot.server.web import MAX_BODY_BYTES, create_app
from bot.settings.environment import ServerEnvironment, load_environment
from bot.settings.repositories import FORGES
from bot.triage.reply import SIGNATURE
from examples.deliveries import SECRET, payload_for, sign
from examples.local_server import settings_for
from examples.memory_forge import BOT, MemoryForge
from tests.reports import BUG, REPO

SKIPS = "skip: {labels: [Tracking], titles: ['[WIP]'], title_regex: ['^RFC'], authors: [Owner]}"


@pytest.fixture(params=FORGES)
def forge(request):
    return MemoryForge(request.param)


@pytest.fixture
def queued():
    return []


@pytest.fixture
def receiver(forge, configured, queued):
    def create(enqueue=queued.append, **more):
        variables = settings_for([forge]) | more
        environment = load_environment(ServerEnvironment, variables)
        webhooks = webhooks_of(connect_forges(environment), environment)
        triages = configured({"profiles/default.yaml": SKIPS}, **variables)
        served = triages.config.repositories
        backend = SimpleNamespace(
            enqueue=enqueue, policy_for=lambda got: served.policy(got.ref.forge, got.ref.repo)
        )
        client = create_app(lambda: triages, webhooks, backend).test_client()
        return lambda signed: client.post(signed.path, data=signed.body, headers=signed.headers)

    return create


@pytest.fixture
def send(receiver):
    return receiver()


@pytest.fixture
def issue(forge):
    return forge.open(REPO, *BUG)


@pytest.fixture
def payload(forge, issue):
    return payload_for(forge, issue)


def test_queues_a_new_issue(send, forge, issue, payload, queued):
    assert send(sign(forge.kind, payload)).status_code == 202
    assert queued == [Job(forge.kind, REPO, issue.number, "opened")]


def test_takes_a_form_delivery(send, forge, payload):
    field = "hook" if forge.kind == "gitee" else "payload"
    signed = sign(forge.kind, urlencode({field: json.dumps(payload)}).encode())
    if forge.kind == "gitea":
        signed = replace(signed, headers=sign("gitea", payload).headers)
    signed.headers["Content-Type"] = "application/x-www-form-urlencoded"
    assert send(signed).status_code == 202


def test_takes_a_bom_and_a_null_body(send, forge, payload):
    payload["issue"]["body"] = None
    assert send(sign(forge.kind, json.dumps(payload).encode("utf-8-sig"))).status_code == 202


@pytest.mark.parametrize("forge", ["gitee"], indirect=True)
def test_gitee_takes_a_password_only_in_that_mode(receiver, payload):
    signed = sign("gitee", payload)
    by_password = replace(signed, headers={**signed.headers, "X-Gitee-Token": SECRET})
    send = receiver(GITEE_WEBHOOK_MODE="password")
    assert (send(by_password).status_code, send(signed).status_code) == (202, 401)
    assert receiver()(by_password).status_code == 401


def test_refuses_a_wrong_or_missing_signature(send, forge, payload, queued):
    wrong = sign(forge.kind, payload, "another secret")
    assert send(wrong).status_code == 401
    assert send(replace(wrong, headers={})).status_code == 401
    assert queued == []


def test_a_forge_without_a_token_is_not_found(send, forge, payload):
    other = "gitee" if forge.kind == "github" else "github"
    assert send(sign(other, payload)).status_code == 404


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"{}",
        b"\xff\xfe\xfd",
        b"[" * 10**6,
        b'{"a":' * 200 + b"1" + b"}" * 200,
        b"9" * 10**5,
        b'{"action": "opened", "issue": {"title": []}}',
    ],
    ids=range(9),
)
def test_refuses_malformed_json(send, forge, body):
    assert send(sign(forge.kind, body)).status_code == 400


@pytest.mark.parametrize(
    ("repo", "number"), [("acme/..", "1"), ("acme/a/b", "1"), (REPO, "1/../2")]
)
def test_refuses_names_that_would_bend_an_api_path(send, forge, payload, repo, number):
    payload["repository"] = {"full_name": repo}
    payload["issue"]["number"] = number
    assert send(sign(forge.kind, payload)).status_code == 400


def test_refuses_a_huge_body_and_a_huge_issue(send, forge, payload):
    assert send(sign(forge.kind, b" " * (MAX_BODY_BYTES + 1))).status_code == 413
    payload["issue"]["body"] = "x" * 1_000_001
    answer = send(sign(forge.kind, payload))
    assert answer.status_code == 413
    assert "1,000,000" in answer.json["reason"]


def test_says_when_the_job_cannot_be_stored(receiver, forge, payload):
    def refuse(*job):
        raise CannotStore("disk full")

    assert receiver(refuse)(sign(forge.kind, payload)).status_code == 503


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"pull_request": {"url": "x"}}, "pull request"),
        ({"user": {"login": "renovate[bot]"}}, "bot account"),
        ({"state": "closed"}, "closed"),
        ({"labels": [{"name": "tracking"}]}, "skips its label"),
        ({"title": "[wip] half a thought"}, "skips its title"),
        ({"title": "RFC: a plan"}, "skips its title"),
        ({"user": {"login": "owner"}}, "skips its author"),
    ],
)
def test_ignores_with_a_reason(send, forge, payload, queued, change, reason):
    payload["issue"].update(change)
    answer = send(sign(forge.kind, payload))
    assert (answer.status_code, queued) == (200, [])
    assert reason in answer.json["reason"]


def test_ignores_a_ping(send, forge, payload):
    signed = sign(forge.kind, payload)
    signed.headers.update(
        {"X-Gitee-Ping": "true"} if forge.kind == "gitee" else {"X-GitHub-Event": "ping"}
    )
    assert send(signed).json == {"status": "ignored", "reason": "a ping"}


def test_ignores_its_own_comment(send, forge, issue):
    comment = forge.comment(issue, BOT, f"Hello\r\n\r\n{SIGNATURE} · automatic reply\r\n")
    answer = send(sign(forge.kind, payload_for(forge, issue, "created", comment)))
    assert "own comment" in answer.json["reason"]


def test_ignores_a_repository_that_is_not_served(send, forge):
    answer = send(sign(forge.kind, payload_for(forge, forge.open("other/widgets", *BUG))))
    assert (answer.status_code, answer.json["reason"]) == (200, "the repository is not served")


@pytest.mark.parametrize(("text", "cause"), [("It is 2.3", "change"), (" /BOT recheck", "command")])
def test_queues_a_comment(send, forge, issue, queued, text, cause):
    comment = forge.comment(issue, "reporter", text)
    assert send(sign(forge.kind, payload_for(forge, issue, "created", comment))).status_code == 202
    assert queued[0].cause == cause


def test_queues_a_persons_edit_of_the_bots_comment(send, forge, issue):
    payload = payload_for(forge, issue, "edited", forge.comment(issue, BOT, SIGNATURE))
    assert send(sign(forge.kind, payload)).status_code == 200
    payload["sender"] = {"login": "maintainer"}
    assert send(sign(forge.kind, payload)).status_code == 202


def test_a_transfer_is_no_new_issue(send, forge, payload, queued):
    send(sign(forge.kind, payload | {"changes": {"old_issue": {}}}))
    assert queued[0].cause == "change"
