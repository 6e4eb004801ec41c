"""What `issuebot status` and `issuebot retry` do to a server's database."""

from collections import Counter, defaultdict
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from bot.server.failures import Failures
from bot.server.jobs import JobQueue
from bot.storage.answers import StoredAnswers
from bot.storage.identities import Identities
from bot.storage.indexer import Indexer
from bot.storage.last_good import StoredSettings
from bot.storage.memories import StoredMemories


def status_of(engine: sa.Engine) -> dict[str, Any]:
    """The public form of `status --json`."""
    remembered = StoredAnswers(engine).all()
    homes = {answer.rule_id: home for home, answer in remembered}
    own = {(home, answer.rule_id) for home, answer in remembered}
    replies: Counter[tuple[str, str]] = Counter()
    overruled: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for home, memory in StoredMemories(engine).memories():
        for rule in memory.rules:
            # Two repositories' answers may share an id, and one may be given in another.
            key = (home if (home, rule) in own else homes.get(rule, ""), rule)
            replies[key] += 1
            if memory.overruled:
                overruled[key][memory.overruled] += 1
    faults = [
        (one.subject.removesuffix("#"), one.error, one.failed_at) for one in Failures(engine).all()
    ]
    faults += [
        (f"settings of {home}", why, at) for home, why, at in StoredSettings(engine).problems()
    ]
    return {
        "queue": JobQueue(engine).counts(),
        "failures": [
            {
                "subject": subject,
                "error": error,
                "at": datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds"),
            }
            for subject, error, at in faults
        ],
        "answers": [
            {
                "rule": rule,
                "repository": home,
                "replies": replies[home, rule],
                "overruled": overruled.get((home, rule), Counter()).total(),
            }
            for home, rule in sorted(own, key=lambda key: (-replies[key], key))
        ],
        "renamed": [{"setting": old, "name": new} for old, new in Identities(engine).renamed()],
        "to_reindex": Indexer(engine).outdated(),
        "overruled": [
            {"rule": key[1], "replies": replies[key], "overruled": ways.total(), "how": dict(ways)}
            for key, ways in sorted(overruled.items(), key=lambda item: -item[1].total())
        ],
    }


def retry_failed(engine: sa.Engine) -> int:
    """Queue every job that gave up, and return how many there were."""
    failed = Failures(engine)
    jobs = [job for failure in failed.all() if (job := failure.job)]
    # Each stays on the list until it succeeds.
    JobQueue(engine).store((job, 0) for job in jobs)
    return len(jobs)
