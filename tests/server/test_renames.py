"""A repository is its id, not its name."""

import pytest

from bot.storage.identities import Identities
from bot.storage.memories import StoredMemories
from bot.storage.tables import identities, names
from tests.reports import BUG, BUG_LABELS, REPO, UNKNOWN_BUG

NEW = "acme/gears"


@pytest.fixture
def start(new_bot, any_engine):
    return lambda repos, main="": new_bot(main, engine=any_engine, repos=repos)


def forget_ids(engine):
    """What is left is what a release without ids stored."""
    with engine.begin() as connection:
        connection.execute(identities.delete())
        connection.execute(names.delete())


@pytest.mark.parametrize("setting", [REPO, NEW, "acme/*"])
def test_memory_index_and_live_start_outlast_a_rename(start, remote, clock, any_engine, setting):
    look = start(REPO)
    answered, known = remote.open(REPO, *BUG), remote.open(REPO, *UNKNOWN_BUG)
    look.catch_up()
    remote.edit(answered, f"Version: 1.2.3\n{BUG[1]}")
    look(answered, "change")
    remote.rename(REPO, NEW)
    clock.advance(600)
    in_the_gap = remote.open(NEW, *UNKNOWN_BUG)
    remote.edit(answered, BUG[1])
    clock.advance(600)

    (look if setting == REPO else start(setting)).catch_up()
    assert f"/{NEW}/issues/{known.number})" in in_the_gap.comments[0]["body"]
    assert "please add" in answered.comments[0]["body"]
    assert not any(memory.overruled for _, memory in StoredMemories(any_engine).memories())
    outdated = [(f"{remote.kind}:{REPO}", f"{remote.kind}:{NEW}")]
    assert Identities(any_engine).renamed() == (outdated if setting == REPO else [])


@pytest.mark.parametrize("remote", ["github", "gitea"], indirect=True)
def test_what_was_stored_by_name_is_found_after_a_rename(start, remote, issue, any_engine):
    start(REPO)(issue)
    issue.comments.clear()
    forget_ids(any_engine)
    remote.rename(REPO, NEW)
    assert "a person deleted the comment" in start(NEW)(issue)


@pytest.mark.parametrize("remote", ["github"], indirect=True)
def test_what_was_stored_under_two_names_is_joined(start, remote, issue, any_engine, clock):
    start(REPO)(issue)
    clock.advance(5)
    start(NEW)(later := remote.open(NEW, *BUG))
    forget_ids(any_engine)
    remote.rename(REPO, NEW)
    look = start(NEW)
    for one in (issue, later):
        one.comments.clear()
        assert "a person deleted the comment" in look(one)


def test_a_dry_run_stays_one_under_the_new_name(start, remote, issue):
    look = start("acme/*", f"repositories: [{{name: '{remote.kind}:{REPO}', mode: dry-run}}]")
    look(issue)
    remote.rename(REPO, NEW)
    assert look(issue).startswith("dry run")


def test_a_new_repository_under_an_old_name_inherits_nothing(start, remote, issue):
    start(REPO)(issue)
    remote.rename(REPO, NEW)
    namesake = remote.open(REPO, *BUG)
    remote.issues[REPO, issue.number] = remote.issues.pop((REPO, namesake.number))
    namesake.number = issue.number
    start(REPO)(namesake)
    assert (len(namesake.comments), namesake.labels) == (1, BUG_LABELS)
