import json
import logging
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bot.conversation.waiting import LATENESS_SECONDS
from bot.server.logs import OneSafeLine
from bot.settings.problems import ConfigError
from bot.storage.database import open_database
from bot.storage.slots import reserve_slot
from bot.storage.tables import metadata
from examples.deliveries import payload_for, sign
from examples.local_server import wait_for
from examples.memory_forge import StoredIssue
from tests.reports import BUG, BUG_LABELS, REPO, UNKNOWN_BUG


def test_the_migrations_build_the_tables_that_the_code_expects(any_engine):
    with any_engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": "issuebot_schema"})
        assert compare_metadata(context, metadata) == []


def test_a_log_record_is_one_line_without_credentials():
    record = logging.makeLogRecord({"msg": "a\nb \x1b[2J the-token 中文"})
    assert OneSafeLine(["the-token", ""]).format(record).endswith(r"a\nb \x1b[2J [hidden] 中文")


def test_slots_keep_under_githubs_limits(any_engine):
    slots = [reserve_slot(any_engine, now=turn / 10) for turn in range(1100)]
    assert slots[:75] == [turn / 10 for turn in range(75)]
    for most, window in ((80, 60), (500, 3600)):
        gaps = (later - earlier for earlier, later in zip(slots, slots[most:], strict=False))
        assert min(gaps) >= window + LATENESS_SECONDS


def test_a_slot_that_a_fast_clock_reserved_holds_up_nobody(any_engine):
    reserve_slot(any_engine, now=8 * 3600)
    assert reserve_slot(any_engine, now=10) == 10


@pytest.mark.parametrize("url", ["postgres://bot@127.0.0.1", "postgres://bot@127.0.0.1/"])
def test_a_postgres_address_needs_a_database(url):
    with pytest.raises(ConfigError, match="names no database"):
        open_database(url)


@pytest.mark.parametrize(
    "dump", sorted(Path(__file__).with_name("databases").glob("*.sql")), ids=lambda path: path.stem
)
def test_a_database_of_each_release_opens_whole(dump, start_server, github, tmp_path, cli):
    """Each holds: issue 1 answered and its comment deleted, issue 3 failed, issue 4 queued."""
    with closing(sqlite3.connect(tmp_path / "issuebot.sqlite")) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    outdated = json.loads(cli("status", "--json").stdout)["to_reindex"]
    answered, _, failed, queued = (github.open(REPO, *BUG) for _ in range(4))
    server = start_server(github)
    server.wait_for_log(r"#4: .* -> ")
    assert (len(queued.comments), queued.labels) == (1, BUG_LABELS)

    assert "libgl: 1 of" in cli("status").stdout
    assert cli("retry").stdout == "Queued again: 1\n"
    server.wait_for_log(r"#3: .* -> ")
    assert len(failed.comments) == 1
    server.send(sign("github", payload_for(github, answered)))
    server.wait_for_log(r"#1: .* -> ")
    assert (answered.comments, answered.labels) == ([], [])

    if dump.stem != "0.1.0":  # From 0.2.0 on, issue 99 is in the index.
        github.issues[REPO, "99"] = StoredIssue(REPO, "99", *UNKNOWN_BUG, "reporter", [])
        server.send(sign("github", payload_for(github, new := github.open(REPO, *UNKNOWN_BUG))))
        assert "/issues/99)" in wait_for(lambda: new.comments, "the link")[0]["body"]
        assert json.loads(cli("status", "--json").stdout)["to_reindex"] <= max(outdated - 1, 0)
