import pytest

from examples.memory_forge import BOT, MAINTAINER
from tests.reports import BUG, REPO, UNKNOWN_BUG

DAY = 24 * 3600
PROFILE = "remind_after_days: 5"


def reminders(issue):
    texts = (comment["body"] for comment in issue.comments if comment["user"]["login"] == BOT)
    return [text for text in texts if "⏰" in text]


def test_one_reminder_in_the_reporters_language(new_bot, remote, clock):
    look = new_bot(profile=PROFILE)
    english, chinese = remote.open(REPO, *BUG), remote.open(REPO, "导入失败了，怎么办", BUG[1])
    for days, count in ((0, 0), (4, 0), (1.1, 1), (1, 1), (6, 1)):
        clock.advance(days * DAY)
        look.catch_up()
        assert [len(reminders(issue)) for issue in (english, chinese)] == [count, count]
    assert ("reminder" in reminders(english)[0], "提醒" in reminders(chinese)[0]) == (True, True)
    assert (english.state, "needs-info" in english.labels) == ("open", True)


def test_a_maintainers_question_gets_one_and_a_deleted_one_stays_so(new_bot, remote, clock):
    issue = remote.open(REPO, *UNKNOWN_BUG)
    clock.advance(100 * DAY)
    look = new_bot(profile=PROFILE)
    remote.comment(issue, MAINTAINER, "Which plug-ins do you have?")
    remote.label(issue, "needs-info")
    clock.advance(5.1 * DAY)
    look.catch_up()
    assert len(reminders(issue)) == 1
    remote.delete(issue, issue.comments[-1])
    clock.advance(DAY)
    look.catch_up()
    assert reminders(issue) == []


@pytest.mark.parametrize("days_old", [0, 30])
@pytest.mark.parametrize("how", ["comment", "comment before the poll", "edit"])
def test_none_after_an_answer_to_a_maintainer(new_bot, remote, clock, how, days_old):
    issue = remote.open(REPO, *UNKNOWN_BUG)
    clock.advance(days_old * DAY)
    look = new_bot(profile=PROFILE)
    remote.comment(issue, MAINTAINER, "Please add your plug-ins to the description")
    remote.label(issue, "needs-info")
    if how != "comment before the poll":
        look(issue, "change")
    clock.advance(600)
    if how == "edit":
        remote.edit(issue, f"{issue.body}\nOnly the csv plug-in")
    else:
        remote.comment(issue, "reporter", "Only the csv plug-in")
    remote.comment(issue, "passer-by", "Same here")
    look(issue, "change")
    clock.advance(5.1 * DAY)
    look.catch_up()
    is_in_doubt = remote.kind == "gitee" and how == "comment before the poll"
    assert (reminders(issue), "needs-info" in issue.labels) == ([], is_in_doubt)


@pytest.mark.parametrize(
    "why", ["answered", "assigned", "turned off", "backlog", "not set", "labels-only"]
)
def test_no_reminder(new_bot, new_database, remote, issue, clock, why):
    engine = new_database()
    new_bot(engine=engine)(issue)
    if why == "answered":
        remote.comment(issue, "reporter", "I will have to look that up")
    if why == "assigned":
        issue.assignee = MAINTAINER
    if why == "turned off":
        remote.comment(issue, MAINTAINER, "/bot off")
    clock.advance((30 if why == "backlog" else 6) * DAY)
    look = new_bot(f"mode: {why}" * (why == "labels-only"), PROFILE * (why != "not set"), engine)
    look.catch_up()
    look(issue, "change")
    assert reminders(issue) == []
