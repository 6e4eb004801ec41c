"""What `issuebot status` and `issuebot retry` do to a server's database."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from bot.server.failures import Failures
from bot.server.jobs import JobQueue
from bot.settings.problems import ConfigError
from bot.storage.database import explaining_failure, is_sqlite, migrate, open_database
from bot.storage.identities import Identities
from bot.storage.indexer import Indexer
from bot.storage.memories import StoredMemories
from bot.storage.tables import failures


@contextmanager
def existing_database(address: str) -> Iterator[sa.Engine]:
    engine = open_database(address)
    with explaining_failure(engine):
        absent = is_sqlite(engine) and not Path(engine.url.database or "").exists()
        if absent or not sa.inspect(engine).has_table(failures.name):
            raise ConfigError(
                f"DATABASE_URL: no server has used {engine.url.set(query={})}; "
                "run this in the server's folder, or set DATABASE_URL"
            )
        migrate(engine)
        yield engine
    engine.dispose()


def status_of(engine: sa.Engine) -> dict[str, Any]:
    """The public form of `status --json`."""
    replies: Counter[str] = Counter()
    overruled: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for memory in StoredMemories(engine).memories():
        replies.update(memory.rules)
        for rule in memory.rules:
            if memory.overruled:
                overruled[rule][memory.overruled] += 1
    return {
        "queue": JobQueue(engine).counts(),
        "failures": [
            {
                "subject": failure.subject.removesuffix("#"),
                "error": failure.error,
                "at": datetime.fromtimestamp(failure.failed_at, UTC).isoformat(timespec="seconds"),
            }
            for failure in Failures(engine).all()
        ],
        "renamed": [{"setting": old, "name": new} for old, new in Identities(engine).renamed()],
        "to_reindex": Indexer(engine).outdated(),
        "overruled": [
            {"rule": rule, "replies": replies[rule], "overruled": ways.total(), "how": dict(ways)}
            for rule, ways in sorted(overruled.items(), key=lambda item: -item[1].total())
        ],
    }


def retry_failed(engine: sa.Engine) -> int:
    """Queue every job that gave up, and return how many there were."""
    failed = Failures(engine)
    jobs = [job for failure in failed.all() if (job := failure.job)]
    # Each stays on the list until it succeeds.
    JobQueue(engine).store((job, 0) for job in jobs)
    return len(jobs)
