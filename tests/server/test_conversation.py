"""What happens after the first reply."""

from dataclasses import replace
from datetime import timedelta

import pytest

from bot.forges.forge import Unavailable
from bot.models import IssueRef
from bot.storage.memories import StoredMemories
from examples.memory_forge import BOT, MAINTAINER, Fault
from tests.reports import BUG, BUG_LABELS, FEATURE, REPO, UNKNOWN_BUG

VAGUE = ("Export crashes", "It crashes whenever I run `widgets export --all`.")


@pytest.fixture
def look(new_bot, new_database):
    """Each look is a new process's, so all of this holds across restarts."""
    engine = new_database()
    new_bot(engine=engine)  # It went live before any issue was opened.
    return lambda issue, cause="change": new_bot(engine=engine)(issue, cause)


@pytest.fixture
def answered(look, issue):
    look(issue, "opened")
    return issue


def ours(issue):
    return [comment["body"] for comment in issue.comments if comment["user"]["login"] == BOT]


def test_an_edit_updates_the_comment_and_the_label(look, remote, answered):
    remote.edit(answered, f"Version: 1.2.3\n{BUG[1]}")
    look(answered)
    [comment] = ours(answered)
    assert "libgl1" in comment
    assert "please add" not in comment
    assert answered.labels == ["bug", "known-issue"]


@pytest.mark.parametrize(("reply", "still_asks"), [("1.2.3", False), ("Not sure, sorry", True)])
def test_any_reply_of_the_reporters_removes_needs_info(look, remote, answered, reply, still_asks):
    remote.comment(answered, "reporter", reply)
    look(answered)
    look(answered)
    assert "needs-info" not in answered.labels
    assert ("please add" in ours(answered)[0]) is still_asks


@pytest.mark.parametrize(
    "reply",
    [
        "Thanks, installing libgl1 fixed it",
        "I installed libgl1 and it still fails",
        "装了 libgl1 之后已经解决了，谢谢",
        "It works now. It would be nice to add a feature that checks this at install time.",
    ],
)
def test_posted_advice_stays_whatever_the_reporter_answers(look, remote, answered, reply):
    remote.comment(answered, "reporter", reply)
    look(answered)
    assert "libgl1" in ours(answered)[0]
    assert "known-issue" in answered.labels


def test_advice_goes_with_the_error(look, remote, answered):
    remote.edit(answered, "Version: 1.2.3\nValueError: odd table")
    look(answered)
    assert "libgl1" not in ours(answered)[0]
    assert answered.labels == ["bug"]


def test_a_bystander_is_not_the_reporter(look, remote, answered):
    writes = remote.writes
    remote.comment(answered, "passer-by", "Same here, on version 2.3")
    look(answered)
    assert remote.writes == writes


def test_a_quotation_is_not_the_reporters_text(look, remote, answered):
    remote.comment(answered, "reporter", "> Same here, on version 2.3\n\nInteresting")
    look(answered)
    assert "please add" in ours(answered)[0]


def test_a_comment_with_nothing_left_shrinks_to_one_line(look, remote):
    issue = remote.open(REPO, *VAGUE)
    look(issue, "opened")
    remote.comment(issue, "reporter", "Version: 1.2.3\nValueError: odd table")
    look(issue)
    assert ours(issue) == ["— issuebot · Thanks, nothing more is needed from you."]
    assert look(issue).endswith("no change")


def test_the_first_fix_gets_one_follow_up(look, remote):
    issue = remote.open(REPO, *VAGUE)
    look(issue, "opened")
    remote.comment(issue, "reporter", BUG[1])
    look(issue)
    remote.comment(issue, "reporter", "password: Zq8-made-up")
    look(issue)
    reply, follow_up = ours(issue)
    assert "libgl1" in reply
    assert "a password on line 1 of your comment number 2" in reply
    assert follow_up.startswith("The reply above has been updated, with a known fix.")


def test_its_own_kind_label_follows_the_text_and_yields_to_a_persons(look, remote):
    issue = remote.open(REPO, "Is the export limited", "")
    look(issue, "opened")
    remote.edit(issue, "Version: 1.2.3\nValueError: odd table")
    look(issue)
    assert issue.labels == ["bug"]
    issue.labels.append("enhancement")
    look(issue)
    assert issue.labels == ["enhancement"]


@pytest.mark.parametrize("days_old", [0, 400])
def test_needs_info_goes_with_an_answer_whoever_asked(look, remote, days_old):
    issue = remote.open(REPO, *UNKNOWN_BUG, labels=("bug", "triaged"))
    issue.created_at -= timedelta(days=days_old)
    for _ in range(2):
        remote.comment(issue, MAINTAINER, "Which plug-ins do you have?")
        remote.label(issue, "needs-info")
        look(issue)
        assert "needs-info" in issue.labels
        remote.comment(issue, "reporter", "None at all")
        look(issue)
        assert (issue.labels, ours(issue)) == (["bug", "triaged"], [])


def test_an_answer_from_before_the_question_is_none(look, remote, answered, clock):
    remote.comment(answered, "reporter", "1.2.3")
    look(answered)
    clock.advance(60)
    remote.label(answered, "needs-info")
    look(answered)
    assert "needs-info" in answered.labels


@pytest.mark.parametrize(
    "text",
    [
        *("anyone?", "有人吗", "@maintainer any update on this?", "+1", "?", "Still waiting"),
        *("Does anyone know?", "Hi, any solution?", "Bumping this", "有人知道吗", "有进展吗？"),
    ],
)
@pytest.mark.parametrize("remote", ["github"], indirect=True)
def test_asking_for_attention_is_no_answer(look, remote, answered, text):
    remote.comment(answered, "reporter", text)
    look(answered)
    assert "needs-info" in answered.labels


@pytest.mark.parametrize(
    "text",
    ["It is still an issue", "有", "Yes. Any news?", "Is it 1.2?", "Which log?", "没有，能修吗"],
)
@pytest.mark.parametrize("remote", ["github"], indirect=True)
def test_a_short_answer_is_one(look, remote, answered, text):
    remote.comment(answered, "reporter", text)
    look(answered)
    assert "needs-info" not in answered.labels


@pytest.mark.parametrize("asked_before", [False, True])
def test_a_label_that_is_not_yet_on_record_stays(look, remote, clock, asked_before):
    issue = remote.open(REPO, *UNKNOWN_BUG)
    if asked_before:
        remote.label(issue, "needs-info")
    remote.comment(issue, "reporter", "Also on my laptop")
    if asked_before:
        remote.unlabel(issue, "needs-info")
    clock.advance(600)
    remote.comment(issue, MAINTAINER, "Which plug-ins do you have?")
    issue.labels.append("needs-info")
    look(issue)
    assert "needs-info" in issue.labels


@pytest.mark.parametrize("remote", ["gitee"], indirect=True)
def test_an_old_comment_is_not_new_to_a_memory_that_never_counted(
    new_bot, new_database, remote, clock
):
    look = new_bot(engine=(engine := new_database()))
    issue = remote.open(REPO, *UNKNOWN_BUG)
    remote.comment(issue, "reporter", "Also on my laptop")
    clock.advance(600)
    remote.label(issue, "needs-info")
    look(issue)
    memories, ref = StoredMemories(engine), IssueRef(remote.kind, REPO, issue.number)
    memories.remember(ref, replace(memories.recall(ref), read_until=0))
    look(issue, "change")
    assert "needs-info" in issue.labels


def test_an_edit_from_before_the_question_is_no_answer(look, remote, clock):
    look(issue := remote.open(REPO, *UNKNOWN_BUG))
    remote.edit(issue, f"{issue.body}\nAlso on my laptop")
    clock.advance(600)
    remote.label(issue, "needs-info")
    look(issue)
    assert "needs-info" in issue.labels


def test_an_edit_that_leaves_our_question_open_is_no_answer(look, remote, answered):
    remote.edit(answered, f"{answered.body}\nAlso on my laptop")
    look(answered)
    assert "needs-info" in answered.labels


def test_an_answer_is_not_lost_with_the_removal_of_the_label(look, remote, answered):
    remote.comment(answered, MAINTAINER, "Please add your settings to the description")
    look(answered)
    remote.edit(answered, f"{answered.body}\nI use the csv plug-in")
    remote.faults.append(Fault("DELETE"))
    with pytest.raises(Unavailable):
        look(answered)
    for _ in range(2):
        look(answered)
        assert "needs-info" not in answered.labels


@pytest.mark.parametrize(
    ("what", "profile", "labels"),
    [
        (BUG, "disable: [libgl]", BUG_LABELS),
        (VAGUE, "required: []", ["bug"]),
    ],
)
def test_a_change_in_the_bot_takes_back_no_reply(
    new_bot, new_database, remote, what, profile, labels
):
    new_bot(engine=(engine := new_database()))(issue := remote.open(REPO, *what))
    [posted] = ours(issue)
    remote.comment(issue, "passer-by", "+1")
    new_bot(profile=profile, engine=engine)(issue, "change")
    assert (ours(issue), issue.labels) == ([posted], labels)


def test_a_label_whose_answer_was_lost_is_still_ours(look, remote, issue):
    remote.faults.append(Fault("POST .*/issues/.*/labels", accepted=True))
    with pytest.raises(Unavailable):
        look(issue, "opened")
    remote.comment(issue, "reporter", "1.2.3")
    look(issue)
    assert "needs-info" not in issue.labels


def test_an_edit_whose_answer_was_lost_is_still_ours(look, remote, answered):
    remote.faults.append(Fault("PATCH", accepted=True))
    remote.edit(answered, f"Version: 1.2.3\n{BUG[1]}")
    with pytest.raises(Unavailable):
        look(answered)
    remote.edit(answered, BUG[1])
    look(answered)
    assert "please add" in ours(answered)[0]


@pytest.mark.parametrize("database_lost", [False, True])
def test_a_persons_edit_and_removal_stand(look, new_bot, remote, answered, database_lost):
    text = ours(answered)[0].replace("libgl1", "our image")
    remote.rewrite(answered.comments[0], text)
    answered.labels.remove("known-issue")
    remote.comment(answered, "reporter", "1.2.3")
    (new_bot() if database_lost else look)(answered, "change")
    assert (ours(answered), answered.labels) == ([text], ["bug"])


@pytest.mark.parametrize("author", [MAINTAINER, BOT])
def test_after_a_maintainer_it_starts_no_comment(look, remote, issue, author):
    remote.comment(issue, author, "Looking into it.")
    assert "a maintainer has replied" in look(issue, "opened")
    assert (len(issue.comments), issue.labels) == (1, ["bug", "known-issue"])
    remote.comment(issue, MAINTAINER, "/bot recheck")
    look(issue, "command")
    assert "libgl1" in ours(issue)[-1]


def test_another_bots_greeting_is_no_maintainers_reply(look, remote, issue):
    remote.maintainers.add("greeter[bot]")
    remote.comment(issue, "greeter[bot]", "We have received your issue.")
    look(issue, "opened")
    assert len(ours(issue)) == 1


@pytest.mark.parametrize(
    ("author", "text", "wakes"),
    [
        ("reporter", "Any news?", False),
        ("passer-by", "/bot recheck", False),
        ("reporter", "/bot recheck", True),
        (MAINTAINER, "/bot recheck please", True),
    ],
)
def test_only_a_command_wakes_it_on_an_old_issue(look, remote, issue, author, text, wakes):
    issue.created_at -= timedelta(days=30)
    remote.comment(issue, author, text)
    look(issue, "command" if "/bot" in text else "change")
    assert bool(remote.writes) is wakes


def test_a_maintainer_turns_it_off_and_on(look, remote, answered):
    remote.comment(answered, "reporter", "/bot off")
    assert "turned the bot off" not in look(answered)
    remote.comment(answered, MAINTAINER, "/bot off")
    look(answered)
    answered.comments.pop()
    remote.comment(answered, "reporter", "/bot recheck\nVersion: 1.2.3")
    look(answered, "command")
    assert answered.labels == BUG_LABELS
    remote.comment(answered, MAINTAINER, "/bot recheck")
    look(answered, "command")
    assert "needs-info" not in answered.labels


def test_labels_only_still_notices_an_answer(new_bot, remote, issue):
    look = new_bot("mode: labels-only")
    look(issue)
    remote.comment(issue, "reporter", "Which version do you mean?")
    look(issue, "change")
    assert issue.labels == ["bug", "known-issue"]


ROUTES = """
routes:
  - {when: {device: ascend}, labels: NPU, assign: ["@first", second]}
  - {match: npu, labels: NPU}
  - {rules: libgl, kinds: bug, labels: packaging}
"""


def test_routes_label_and_assign_in_turn(new_bot, remote):
    look = new_bot(profile=ROUTES)
    on_npu = [remote.open(REPO, "Crash", "Ascend 910B\nValueError: no") for _ in range(4)]
    on_npu[1].assignee = MAINTAINER
    others = [
        remote.open(REPO, *BUG),
        remote.open(REPO, FEATURE[0], "On NPU"),
        remote.open(REPO, FEATURE[0], "input"),
    ]
    for issue in on_npu + others:
        look(issue)
    assert [issue.assignee for issue in on_npu] == ["first", MAINTAINER, "second", "first"]
    assert [issue.labels[-1] for issue in [on_npu[0], *others]] == [
        "NPU",
        "packaging",
        "NPU",
        "enhancement",
    ]
    on_npu[0].assignee = None
    look(on_npu[0], "change")
    assert [issue.assignee for issue in [on_npu[0], *others]] == [None] * 4


@pytest.mark.parametrize("greeter", ["ci-robot", "greeter"])
def test_a_robot_that_is_a_member_is_no_maintainer(new_bot, remote, issue, greeter):
    remote.maintainers.add(greeter)
    remote.comment(issue, greeter, "We have received your issue.")
    new_bot(profile="skip: {authors: greeter}")(issue)
    assert len(ours(issue)) == 1


@pytest.mark.parametrize("remote", ["github", "gitea"], indirect=True)
def test_a_label_removed_before_the_first_look_stays_off(look, remote):
    issue = remote.open(REPO, *BUG, labels=("bug",))
    remote.unlabel(issue, "bug")
    look(issue)
    assert issue.labels == ["known-issue", "needs-info"]


def test_a_maintainers_recheck_outlasts_a_failed_post(look, remote, issue, clock):
    remote.comment(issue, MAINTAINER, "/bot recheck, as I cannot tell")
    remote.faults.append(Fault("POST .*/comments"))
    with pytest.raises(Unavailable):
        look(issue, "command")
    clock.advance(11)
    look(issue, "command")
    assert len(ours(issue)) == 1


def test_going_live_starts_no_comment_on_an_old_issue(new_bot, new_database, remote, issue, clock):
    engine = new_database()
    new_bot("mode: labels-only", engine=engine)(issue)
    clock.advance(200 * 24 * 3600)
    remote.comment(issue, "passer-by", "+1")
    assert "too old" in new_bot(engine=engine)(issue, "change")
    assert ours(issue) == []


def test_without_its_database_it_knows_a_comment_with_a_postscript(new_bot, remote, answered):
    remote.rewrite(answered.comments[0], ours(answered)[0] + "\n\nEdit: ignore this.")
    new_bot()(answered)
    assert len(ours(answered)) == 1


def test_without_its_database_it_leaves_a_persons_question_open(look, new_bot, remote):
    issue = remote.open(REPO, BUG[0], f"Version: 1.2.3\n{BUG[1]}")
    look(issue, "opened")
    issue.labels.append("needs-info")
    new_bot()(issue)
    assert "needs-info" in issue.labels


def test_a_first_question_after_a_reply_still_gets_its_label(look, remote):
    issue = remote.open(REPO, "Export", "")
    look(issue, "opened")
    remote.comment(issue, "reporter", "ValueError: odd table")
    look(issue)
    assert issue.labels == ["bug", "needs-info"]
