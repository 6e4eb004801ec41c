"""What every adapter must do."""

import re
import time
from datetime import UTC, datetime, timedelta

import pytest
import requests

from bot.forges.forge import BadCredentials, ForgeError, Gone, RateLimited, Repository, Unavailable
from bot.models import IssueRef
from examples.memory_forge import BOT, MAINTAINER, TOKEN, Fault
from tests.reports import REPO, ref_of


@pytest.fixture
def issue(remote):
    return remote.open(REPO, "标题", "line one\r\nline two", labels=("triage",))


@pytest.fixture
def ref(remote, issue):
    return ref_of(remote, issue)


def test_knows_its_login_and_asks_once(adapter, remote):
    assert [adapter.login(), adapter.login()] == [BOT, BOT]
    assert remote.calls == ["GET /user"]


def test_reads_an_issue_in_one_call(adapter, remote, ref):
    read = adapter.issue(ref)
    assert (read.title, read.body) == ("标题", "line one\r\nline two")
    assert (read.number, read.author, read.labels) == (ref.number, "reporter", ("triage",))
    assert (read.closed, read.by_bot, read.pull_request) == (False, False, False)
    assert len(remote.calls) == 1


def test_a_null_body_is_empty(adapter, issue, ref):
    issue.body = None
    assert adapter.issue(ref).body == ""


@pytest.mark.parametrize("count", [0, 1, 100, 101, 250])
def test_reads_every_page_of_comments(adapter, remote, issue, ref, count):
    for index in range(count):
        remote.comment(issue, "someone", str(index))
    assert [comment.body for comment in adapter.comments(ref)] == [str(n) for n in range(count)]


def test_posts_a_comment(adapter, ref):
    comment_id = adapter.post_comment(ref, "你好").id
    assert [(c.id, c.author, c.body) for c in adapter.comments(ref)] == [(comment_id, BOT, "你好")]


def test_adds_labels_and_keeps_the_others(adapter, issue, ref):
    adapter.create_label(REPO, "needs-info", "ededed")
    adapter.add_labels(ref, ["needs-info"])
    assert adapter.labels(REPO) == ["needs-info"]
    assert issue.labels == ["triage", "needs-info"]


def test_edits_a_comment(adapter, ref):
    posted = adapter.post_comment(ref, "first")
    assert adapter.edit_comment(ref, posted.id, "second").body == "second"
    assert [(c.body, c.edited) for c in adapter.comments(ref)] == [("second", True)]


def test_removes_a_label_even_twice(adapter, issue, ref):
    issue.labels.append("状态/待补充")
    adapter.remove_label(ref, "状态/待补充")
    adapter.remove_label(ref, "状态/待补充")
    assert issue.labels == ["triage"]


def test_knows_the_maintainers(adapter):
    assert adapter.is_maintainer(REPO, MAINTAINER)
    assert not adapter.is_maintainer(REPO, "passer-by")


def test_a_crowd_costs_a_few_calls(adapter, remote):
    people = [*(f"person{number}" for number in range(500)), MAINTAINER.upper()]
    assert [login for login in people * 2 if adapter.is_maintainer(REPO, login)] == people[-1:] * 2
    assert len(remote.calls) <= 4


@pytest.mark.parametrize("remote", ["github", "gitee"], indirect=True)
def test_knows_the_maintainers_though_it_may_not_list_them(adapter, remote):
    remote.faults.append(Fault("collaborators$", 403, times=99))
    people = [*"abcdef", MAINTAINER]
    assert [login for login in people if adapter.is_maintainer(REPO, login)] == [MAINTAINER]


def test_stops_asking_about_maintainers_when_refused(adapter, remote):
    remote.faults.append(Fault("", 403, times=999))
    assert not any(adapter.is_maintainer(REPO, f"person{number}") for number in range(50))
    assert len(remote.calls) <= 5


def test_learns_of_a_new_maintainer(adapter, remote, monkeypatch):
    assert not adapter.is_maintainer(REPO, "newcomer")
    remote.maintainers.add("newcomer")
    later = time.monotonic() + 121
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert adapter.is_maintainer(REPO, "newcomer")


def test_assigns(adapter, ref):
    adapter.assign(ref, MAINTAINER)
    assert adapter.issue(ref).assigned


def test_lists_what_changed(adapter, remote, issue):
    issue.updated_at -= timedelta(days=1)
    recent = {remote.open(REPO, "title", "").number for _ in range(120)}
    since = datetime.now(UTC) - timedelta(hours=1)
    assert {found.number for found in adapter.issues(REPO, since)} == recent


def test_lists_an_owners_repositories(adapter, remote, issue):
    assert adapter.repositories("acme") == [Repository(str(remote.id_of(REPO)), REPO)]


def test_follows_a_rename_to_read_but_never_to_write(adapter, remote, issue, ref):
    before = adapter.repository(REPO)
    remote.rename(REPO, "acme/gadgets")
    assert adapter.repository("acme/gadgets") == Repository(before.id, "acme/gadgets")
    if remote.kind != "gitee":
        assert adapter.repository(REPO) == Repository(before.id, "acme/gadgets")
    with pytest.raises(Gone):
        adapter.issue(ref)
    remote.faults.append(Fault("POST", 301, headers={"Location": remote.as_json(issue)["url"]}))
    with pytest.raises(Gone):
        adapter.post_comment(ref, "astray")
    assert len(remote.writes) == 1

    remote.open(REPO, "in a new repository of the old name", "")
    assert adapter.repository(REPO).id != before.id


@pytest.mark.parametrize("location", ["http://127.0.0.1:9{}/user", "/login", "{}/%2e%2e/x"])
def test_follows_no_redirect_out_of_the_api(adapter, remote, http, location):
    remote.faults.append(Fault("", 307, headers={"Location": location.format(remote.prefix)}))
    with pytest.raises(ForgeError):
        adapter.repository(REPO)
    assert len(http.calls) == 1


def test_fetches_one_comment(adapter, remote, issue, ref):
    posted = adapter.post_comment(ref, "here")
    assert adapter.comment(ref, posted.id) == posted
    remote.faults.append(Fault("", 404, times=2))
    with pytest.raises(Gone):
        adapter.comment(ref, posted.id)
    issue.comments.clear()
    assert adapter.comment(ref, posted.id) is None


def test_notices_a_revoked_token(adapter, remote):
    adapter.login()
    adapter.verify()
    remote.token = "another"
    with pytest.raises(BadCredentials):
        adapter.verify()


def test_a_throttled_post_is_a_rate_limit(adapter, remote, ref):
    text = '{"message": "Validation Failed", "errors": [{"message": "was submitted too quickly"}]}'
    remote.faults.append(Fault("POST", 422, text=text))
    with pytest.raises(RateLimited, match="Validation Failed; was submitted too quickly"):
        adapter.post_comment(ref, "hello")


def test_never_repeats_a_post(adapter, remote, issue, ref):
    remote.faults.append(Fault("POST", 502, accepted=True, times=20))
    with pytest.raises(Unavailable):
        adapter.post_comment(ref, "once")
    assert len(issue.comments) == 1


def test_a_missing_issue_is_gone(adapter, remote):
    with pytest.raises(Gone):
        adapter.issue(IssueRef(remote.kind, REPO, "999"))


@pytest.mark.parametrize(
    ("fault", "kind"),
    [
        (Fault("", 410), Gone),
        (Fault("", 500), Unavailable),
        (Fault("", 200, text="<html>maintenance</html>"), Unavailable),
        (Fault("", 200, text='{"unexpected": true}'), Unavailable),
        (Fault("", 401, text='{"message": "Bad credentials"}'), BadCredentials),
        (Fault("", 403, text='{"message": "Resource not accessible"}'), ForgeError),
    ],
)
def test_sorts_failures(adapter, remote, ref, fault, kind):
    remote.faults.append(Fault("", fault.status, text=fault.text))
    with pytest.raises(ForgeError) as raised:
        adapter.issue(ref)
    assert type(raised.value) is kind


@pytest.mark.parametrize(
    ("status", "headers", "text", "wait"),
    [
        (429, {"Retry-After": "7"}, "", 7),
        (403, {"Retry-After": "90"}, '{"message": "secondary rate limit"}', 90),
        (403, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": "1000300"}, "", 301),
        (403, {}, "403 Forbidden (Rate Limit Exceeded)", 60),
        (503, {"Retry-After": "Mon, 12 Jan 1970 13:47:00 GMT"}, "", 20),
    ],
)
def test_reads_rate_limits(adapter, remote, ref, monkeypatch, status, headers, text, wait):
    monkeypatch.setattr(time, "time", lambda: 1_000_000)
    remote.faults.append(Fault("", status, headers=headers, text=text))
    with pytest.raises(RateLimited) as raised:
        adapter.issue(ref)
    assert raised.value.wait == wait


def test_a_time_out_is_worth_another_try(adapter, http, ref):
    http.reset()
    http.get(re.compile(".*"), body=requests.ReadTimeout())
    with pytest.raises(Unavailable, match="ReadTimeout"):
        adapter.issue(ref)


def test_a_moved_issue_is_not_followed(adapter, remote, ref):
    moved = remote.open("acme/elsewhere", "moved", "")
    location = remote.as_json(moved)["url"]
    remote.faults.append(Fault(REPO, 301, headers={"Location": location}))
    with pytest.raises(Gone, match="moved"):
        adapter.issue(ref)


def test_the_token_stays_out_of_addresses(adapter, http, ref):
    adapter.comments(ref)
    assert TOKEN not in http.calls[0].request.url
