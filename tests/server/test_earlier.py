import json
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa

from bot.history.index import Indexed, MemoryIndex
from bot.history.search import Search
from bot.models import Issue
from bot.storage.history import TRUSTED_SECONDS
from bot.storage.indexer import Indexer
from bot.storage.tables import indexed, metadata, postings, terms
from examples.deliveries import payload_for, sign
from examples.local_server import settings_for, wait_for
from examples.memory_forge import Fault, MemoryForge
from tests.reports import REPO, UNKNOWN_BUG

NAME = f"github:{REPO}"


def reply_to(issue):
    return issue.comments[0]["body"] if issue.comments else ""


def links(issue, earlier):
    return f"/{earlier.repo}/issues/{earlier.number})" in reply_to(issue)


@pytest.fixture
def report(remote):
    """Opens the same report again, and has the bot look at it."""

    def opened(look, repo=REPO, **changes):
        issue = remote.open(repo, *UNKNOWN_BUG)
        vars(issue).update(changes)
        look(issue)
        return issue

    return opened


def test_links_an_earlier_issue_and_says_whether_it_is_closed(new_bot, report, any_engine):
    look = new_bot(engine=any_engine)
    first, second = report(look), report(look)
    assert (reply_to(first), links(second, first)) == ("", True)
    assert "(open) has the same error line" in reply_to(second)

    first.state = "closed"
    look(first, "change")
    look(second, "change")
    assert "(closed) has the same error line" in reply_to(second)
    assert (first.comments, len(second.comments)) == ([], 1)


@pytest.mark.parametrize("how", [{"private": True}, {"labels": ["Security"]}])
def test_a_confidential_issue_is_never_indexed(new_bot, report, new_database, how):
    look = new_bot(engine=(engine := new_database()))
    hidden, public = report(look, **how), report(look)
    assert (reply_to(hidden), reply_to(public)) == ("", "")
    vars(public).update(how)
    look(public, "change")
    with engine.connect() as connection:
        assert [connection.execute(table.select()).all() for table in (indexed, postings)] == [
            [],
            [],
        ]


def test_an_issue_that_vanished_unannounced_is_not_linked(new_bot, report, remote, clock):
    look = new_bot()
    deleted, hidden, kept = report(look), report(look), report(look)
    del remote.issues[REPO, deleted.number]
    hidden.private = True
    clock.advance(TRUSTED_SECONDS + 1)
    new = report(look)
    assert [links(new, old) for old in (deleted, hidden, kept)] == [False, False, True]


def test_links_across_repositories_only_when_told_to(new_bot, report, remote, new_database):
    engine = new_database()
    elsewhere = report(new_bot(engine=engine), "acme/gears")
    assert reply_to(report(new_bot(engine=engine))) == ""
    look = new_bot(f"similar_from: {remote.kind}:acme/gears", engine=engine)
    assert links(report(look, "acme/bolts"), elsewhere)


def test_links_can_be_turned_off(new_bot, report):
    look = new_bot("similar: false")
    assert [reply_to(report(look)) for _ in range(2)] == ["", ""]


def test_the_database_holds_no_secret_and_no_body(triages, any_engine):
    issue = Issue("Login fails with --password=Zx81kQ0pLm", "The quokka\0 password=Zx81kQ0pLm", "1")
    Indexer(any_engine).note(NAME, [issue], triages["default"])
    with any_engine.connect() as connection:
        stored = str([connection.execute(t.select()).all() for t in metadata.tables.values()])
    assert "Login fails" in stored
    assert not any(text in stored for text in ("Zx81kQ0pLm", "quokka"))


def _random_issue(chance, number, **more):
    words = [
        chance.choice(["gear", "belt", "rotor", "valve", "pump", "轴承", "叶片"]) for _ in "abc"
    ]
    opened = datetime(2024, 1, 1, tzinfo=UTC) + timedelta(days=number)
    return Issue(" ".join(words), "", str(number), created_at=opened, **more)


def test_after_any_changes_it_ranks_as_a_fresh_index_does(triages, any_engine):
    chance, triage, indexer, present = random.Random(1), triages["default"], Indexer(any_engine), {}
    for _ in range(150):
        issue = _random_issue(chance, chance.randrange(40))
        if chance.random() < 0.3:
            indexer.drop(NAME, [issue.number])
            present.pop(issue.number, None)
        else:
            indexer.note(NAME, [issue], triage)
            present[issue.number] = issue
    fresh = MemoryIndex()
    for issue in sorted(present.values(), key=lambda issue: issue.created_at):
        fresh.add(Indexed.of(issue, triage.reader.read(issue)))
    like = next(issue for issue in present.values() if len(set(issue.title.split())) == 3)
    new = replace(_random_issue(chance, 50), title=like.title)
    new = Indexed.of(new, triage.reader.read(new))
    assert len(found := indexer.nearest(new, NAME)) == 10
    assert found == Search(new, fresh, {}).nearest()

    indexer.drop(NAME, list(present))
    with any_engine.connect() as connection:
        assert connection.execute(postings.select()).all() == []
        assert not connection.scalar(sa.select(sa.func.max(terms.c.issues)))


def test_writers_take_turns(triages, any_engine):
    def write(seed):
        chance = random.Random(seed)
        issues = [_random_issue(chance, number) for number in chance.sample(range(10), 10)]
        Indexer(any_engine).note(NAME, issues, triages["default"])

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(write, range(12)))
    assert Indexer(any_engine).size(NAME) == 10


@pytest.mark.parametrize("kind", ["github", "gitee"])
def test_the_server_follows_closing_and_deletion(kind, start_server, new_database, tmp_path):
    with MemoryForge(kind).serving() as forge:
        server = start_server(forge)
        engine = new_database(f"sqlite:///{tmp_path}/issuebot.sqlite")
        issue = forge.open(REPO, *UNKNOWN_BUG)

        def after(action, status, closed):
            def stored():
                with engine.connect() as connection:
                    return connection.scalars(sa.select(indexed.c.closed)).all()

            assert server.send(sign(kind, payload_for(forge, issue, action))).status_code == status
            wait_for(lambda: stored() == closed, f"the index to follow {action}")

        after("opened", 202, [False])
        issue.state = "closed"
        after("closed", 200, [True])
        forge.issues.clear()
        after("deleted" if kind == "github" else "delete", 200, [])


@pytest.fixture
def operator(remote, database_url, monkeypatch):
    for name, value in (settings_for([remote]) | {"DATABASE_URL": database_url}).items():
        monkeypatch.setenv(name, value)


@pytest.mark.usefixtures("operator")
def test_index_reads_a_forge_and_drops_what_is_gone(cli, remote, new_bot, any_engine, report):
    old = [remote.open(REPO, f"Topic {number}", "") for number in range(120)]
    same, old[0].private, old[1].pull_request = remote.open(REPO, *UNKNOWN_BUG), True, True
    assert cli("index").stdout == f"{remote.kind}:{REPO}: the index holds 119 issues.\n"
    del remote.issues[REPO, old[2].number]
    assert "holds 118 issues" in cli("index", f"{remote.kind}:{REPO}").stdout

    remote.faults.append(Fault("GET .*/issues$", 403))
    assert cli("index").exit_code == 1
    assert links(report(new_bot(engine=any_engine)), same)


@pytest.mark.usefixtures("operator")
def test_index_reads_an_export(cli, remote, new_bot, any_engine, report):
    same, hidden = (remote.open(REPO, *UNKNOWN_BUG) for _ in range(2))
    same.state, hidden.private = "closed", True
    cli("export", f"{remote.kind}:{REPO}", "-o", "all.jsonl")
    assert cli("index", "all.jsonl").stdout == f"{remote.kind}:{REPO}: the index holds 1 issue.\n"
    new = report(new_bot(engine=any_engine))
    assert (links(new, same), "(closed)" in reply_to(new)) == (True, True)


def test_index_asks_whose_export_it_is(cli, tmp_path):
    record = {"repo": REPO, "number": 1, "title": "A title", "body": ""}
    (tmp_path / "all.jsonl").write_text(json.dumps(record))
    assert f"--repo {NAME}" in cli("index", "all.jsonl").stderr
    assert "not of gitee:a/b" in cli("index", "all.jsonl", "--repo", "gitee:a/b").stderr
    assert "holds 1 issue" in cli("index", "all.jsonl", "--repo", NAME).stdout
