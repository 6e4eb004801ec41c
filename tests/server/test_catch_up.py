import pytest

from bot.forges.forge import Unavailable
from examples.memory_forge import Fault
from tests.reports import BUG, REPO

DAY = 24 * 3600


@pytest.fixture
def start(new_bot, any_engine):
    """Starts a bot on the same database. It is a function that catches up, and lists the jobs."""
    return lambda main="": new_bot(main, engine=any_engine).catch_up


def test_answers_what_it_missed_and_never_the_backlog(start, remote, clock):
    backlog = remote.open(REPO, *BUG)
    clock.advance(5)
    start()
    too_old = remote.open(REPO, *BUG)
    clock.advance(2 * DAY)
    missed = remote.open("acme/other", *BUG)
    remote.comment(backlog, "reporter", "Any news?")
    clock.advance(2 * DAY)
    start()()
    assert [bool(issue.labels) for issue in (backlog, too_old, missed)] == [False, False, True]


@pytest.mark.parametrize(
    "main", ["mode: dry-run", "repositories: [{name: 'FORGE:acme/widgets', mode: dry-run}]"]
)
def test_a_dry_run_is_no_live_start(start, remote, clock, main):
    catch_up = start(main.replace("FORGE", remote.kind))
    during = remote.open(REPO, *BUG)
    catch_up()
    clock.advance(5)
    catch_up = start()
    after = remote.open(REPO, *BUG)
    catch_up()
    assert (during.comments, len(after.comments)) == ([], 1)


def test_finds_an_edit_and_looks_at_nothing_twice(start, remote, clock):
    catch_up = start()
    issue = remote.open(REPO, *BUG)
    catch_up()
    clock.advance(10 * DAY)
    remote.edit(issue, f"Version: 1.2.3\n{BUG[1]}")
    clock.advance(5)
    catch_up()
    assert "needs-info" not in issue.labels
    clock.advance(5)
    catch_up()  # Taking the label off was a change too.
    assert {job.cause for job in catch_up()} == {"poll"}


def test_a_failed_poll_loses_nothing(start, remote, clock):
    catch_up = start()
    issue = remote.open(REPO, *BUG)
    clock.advance(3600)
    remote.faults.append(Fault("widgets/issues$"))
    with pytest.raises(Unavailable):
        catch_up()
    assert catch_up(at_start=False) == []
    clock.advance(301)
    catch_up(at_start=False)
    assert len(issue.comments) == 1


def test_a_fast_clock_leaves_nothing_waiting(start, remote, clock):
    clock.advance(8 * 3600)
    catch_up = start()
    first = remote.open(REPO, *BUG)
    clock.advance(5)
    catch_up()
    clock.advance(-8 * 3600)
    catch_up = start()
    second = remote.open(REPO, *BUG)
    catch_up(at_start=False)
    assert (len(first.comments), len(second.comments)) == (1, 1)
