import json
from datetime import timedelta

import pytest

from bot.conversation.memory import Overtaken
from bot.conversation.waiting import Later
from bot.forges.forge import Gone, Unavailable
from bot.storage.memories import StoredMemories
from bot.triage.reply import SIGNATURE
from examples.memory_forge import BOT, Fault
from tests.reports import BUG, BUG_LABELS, FEATURE, REPO


def test_comments_and_labels(new_bot, remote, issue):
    new_bot()(issue)
    [comment] = issue.comments
    assert "libgl1" in comment["body"]
    assert issue.labels == remote.labels[REPO] == BUG_LABELS


def test_with_nothing_to_add_it_only_labels(new_bot, remote):
    issue = remote.open(REPO, *FEATURE)
    new_bot()(issue)
    assert (issue.comments, issue.labels) == ([], ["enhancement"])


@pytest.mark.parametrize("database_lost", [False, True])
def test_a_second_look_writes_nothing(new_bot, remote, issue, database_lost):
    look = new_bot()
    look(issue)
    writes = remote.writes
    (new_bot() if database_lost else look)(issue)
    assert remote.writes == writes


@pytest.mark.parametrize("call", ["POST .*/comments", "POST .*/issues/.*/labels", "widgets/labels"])
@pytest.mark.parametrize("accepted", [True, False])
def test_a_502_halfway_is_mended_by_the_next_look(new_bot, remote, issue, clock, call, accepted):
    remote.faults.append(Fault(call, 502, accepted))
    look = new_bot()
    with pytest.raises(Unavailable):
        look(issue)
    clock.advance(11)
    look(issue)
    assert (len(issue.comments), issue.labels) == (1, BUG_LABELS)


def test_a_forged_footer_is_not_ours(new_bot, remote, issue):
    remote.comment(issue, "stranger", f"Nothing to see.\n\n{SIGNATURE}")
    new_bot()(issue)
    assert [comment["user"]["login"] for comment in issue.comments] == ["stranger", BOT]


def test_a_removed_label_and_a_deleted_comment_stay_so(new_bot, issue):
    look = new_bot()
    look(issue)
    issue.labels.remove("needs-info")
    issue.comments.clear()
    look(issue)
    assert (issue.comments, issue.labels) == ([], ["bug", "known-issue"])


def test_labels_only(new_bot, issue):
    new_bot(main="mode: labels-only")(issue)
    assert (issue.comments, issue.labels) == ([], BUG_LABELS)


@pytest.mark.parametrize(
    ("main_file", "variables"), [("mode: dry-run", {}), ("mode: live", {"ISSUEBOT_DRY_RUN": "1"})]
)
def test_a_dry_run_tells_and_writes_nothing(new_bot, remote, issue, main_file, variables):
    told = new_bot(main_file, **variables)(issue)
    assert "libgl1" in told
    assert "needs-info" in told
    assert remote.writes == []


def test_uses_only_existing_labels_when_told_not_to_create(new_bot, remote, issue):
    remote.labels[REPO] = ["Bug"]
    new_bot("create_labels: false")(issue)
    assert issue.labels == remote.labels[REPO] == ["Bug"]


def test_a_label_that_cannot_be_created_holds_up_no_other(new_bot, remote, issue):
    remote.labels[REPO] = ["bug"]
    remote.faults.append(Fault("POST /repos/acme/widgets/labels", 403, times=2))
    new_bot()(issue)
    assert issue.labels == ["bug"]


@pytest.mark.parametrize("remote", ["github", "gitee"], indirect=True)
def test_a_label_deleted_from_the_repository_is_made_again(new_bot, remote, issue):
    look = new_bot()
    look(remote.open(REPO, *BUG))
    remote.labels[REPO].clear()
    look(issue)
    assert issue.labels == BUG_LABELS


def test_a_known_repository_costs_four_calls(new_bot, remote, issue):
    look = new_bot()
    look(remote.open(REPO, *BUG))
    remote.calls.clear()
    look(issue)
    assert len(remote.calls) == 4


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"state": "closed"}, "closed"),
        ({"locked": True}, "locked"),
        ({"body": "x" * 10**6}, "limit"),
    ],
    ids=["closed", "locked", "huge"],
)
def test_the_forge_has_the_last_word(new_bot, remote, issue, change, reason):
    vars(issue).update(change)
    assert reason in new_bot()(issue)
    assert remote.writes == []


def test_a_deleted_issue_ends_the_job(new_bot, remote, issue):
    remote.issues.clear()
    with pytest.raises(Gone, match="deleted"):
        new_bot()(issue)


def test_a_delivery_cannot_make_an_old_issue_new(new_bot, remote, issue):
    issue.created_at -= timedelta(days=400)
    assert "older issue" in new_bot()(issue, "opened")
    assert remote.writes == []


@pytest.mark.parametrize("lagging", ["comments", "comments and the comment", "text", "labels"])
def test_an_answer_that_lags_is_no_persons_doing(new_bot, new_database, remote, issue, lagging):
    look = new_bot(engine=(engine := new_database()))
    look(issue)
    stale = {"text": [issue.comments[0] | {"body": "Older"}]}.get(lagging, [])
    if lagging == "labels":
        unlabelled = remote.as_json(issue) | {"labels": []}
        remote.faults.append(Fault(r"GET .*/issues/\w+$", 200, text=json.dumps(unlabelled)))
    else:
        remote.faults.append(Fault("GET .*/comments$", 200, text=json.dumps(stale)))
    if "the comment" in lagging:
        remote.faults.append(Fault(r"GET .*/comments/\d+$", 404))
    assert ("a person" in look(issue, "change")) is ("the comment" in lagging)
    remote.edit(issue, f"Version: 1.2.3\n{BUG[1]}")
    look(issue, "change")
    [comment] = issue.comments
    assert "please add" not in comment["body"]
    assert [memory.overruled for _, memory in StoredMemories(engine).memories()] == [None]


def test_waits_for_a_comment_whose_request_got_no_answer(
    new_bot, adapter, issue, clock, monkeypatch
):
    def time_out(ref, body):
        raise Unavailable("ReadTimeout")

    look = new_bot()
    with monkeypatch.context() as patch:
        patch.setattr(adapter, "post_comment", time_out)
        with pytest.raises(Unavailable):
            look(issue)
    with pytest.raises(Later, match="may yet appear"):
        look(issue)
    clock.advance(21)
    look(issue)
    assert len(issue.comments) == 1


def test_a_process_that_was_overtaken_does_not_post(new_bot, adapter, issue, monkeypatch):
    look, read_comments = new_bot(), adapter.comments

    def stall(ref):
        stale = read_comments(ref)
        monkeypatch.setattr(adapter, "comments", read_comments)
        look(issue)
        return stale

    monkeypatch.setattr(adapter, "comments", stall)
    with pytest.raises(Overtaken):
        look(issue)
    assert len(issue.comments) == 1


def test_a_transferred_issue_gets_no_second_comment(new_bot, remote, issue):
    look = new_bot()
    look(issue)
    moved = remote.open("acme/elsewhere", *BUG, labels=tuple(issue.labels))
    remote.comment(moved, BOT, issue.comments[0]["body"])
    look(moved)
    assert len(moved.comments) == 1


@pytest.mark.parametrize("remote", ["github"], indirect=True)
def test_a_burst_is_paced(new_bot, remote, clock):
    look = new_bot()
    *early, late = (remote.open(REPO, *BUG) for _ in range(76))
    for issue in early:
        look(issue)
    with pytest.raises(Later, match="pacing") as later:
        look(late)
    clock.advance(later.value.seconds)
    look(late)
    assert len(late.comments) == 1
