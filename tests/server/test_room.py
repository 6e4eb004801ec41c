import threading

import pytest

from bot.conversation.room import LONG_CHARACTERS, MOST_WAITING, Room
from bot.conversation.waiting import Later
from bot.models import Attachment, Issue
from examples.local_server import wait_for

SHORT = Issue("Crash", "It fails.")
LONG = Issue("Crash", "", attachments=(Attachment("run.log", "x" * (LONG_CHARACTERS + 1)),))


def test_long_issues_take_turns_and_too_many_come_back_later():
    room, entered, postponed = Room(), [], []

    def visit():
        try:
            with room.visit() as admit:
                entered.append(admit(LONG))
        except Later as later:
            postponed.append(later)

    others = [threading.Thread(target=visit) for _ in range(MOST_WAITING)]
    with room.visit() as admit:
        admit(LONG)
        for thread in others:
            thread.start()
        wait_for(lambda: postponed, "one too many")
        with room.visit() as admit_another:
            assert admit_another(SHORT) is SHORT
        assert not entered
    for thread in others:
        thread.join()
    assert (len(entered), len(postponed)) == (MOST_WAITING - 1, 1)


def test_a_failed_look_gives_up_its_turn():
    room = Room()

    def fail():
        with room.visit() as admit:
            raise ValueError(admit(LONG).title)

    for _ in range(MOST_WAITING + 1):
        with pytest.raises(ValueError, match="Crash"):
            fail()
