"""Earlier issues and remembered answers in a file, which a workflow keeps between its runs.

It holds no memory of any issue, so an old or a missing file costs only links and answers.
"""

import logging
import time
from collections.abc import Mapping
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path

import sqlalchemy as sa

from bot.conversation.projects import Projects
from bot.forges.forge import Forge
from bot.history import LiveHistory
from bot.models import IssueRef
from bot.oneshot.brief import briefly
from bot.oneshot.stateless import Stateless
from bot.settings.problems import ConfigError
from bot.storage.cursors import Cursors
from bot.storage.database import migrate, open_database
from bot.storage.identities import Known
from bot.storage.looks import Looks
from bot.storage.refill import with_orders

log = logging.getLogger(__name__)

#: A workflow's token makes 1,000 calls an hour. The next run carries on with the comments.
_MOST_ISSUES = 10_000
_MOST_PAGES_OF_COMMENTS = 200
_PAGES_FOR_ONE_ISSUE = 2
_OVERLAP_SECONDS = 120


class Cached(Stateless):
    def __init__(
        self, path: Path, projects: Projects, forges: Mapping[str, Forge], is_poll: bool
    ) -> None:
        super().__init__(projects, forges)
        self._is_poll = is_poll
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._engine = _opened(path)
        except (ConfigError, sa.exc.DatabaseError):
            log.warning("the cache cannot be read, and is begun anew")
            for suffix in ("", "-wal", "-shm"):
                Path(f"{path}{suffix}").unlink(missing_ok=True)
            self._engine = _opened(path)
        self._looks = Looks(projects, forges, self._engine)
        self._cursors = Cursors(self._engine)

    def close(self) -> None:
        self._engine.dispose()

    def _history_of(self, ref: IssueRef) -> LiveHistory:
        if not self._is_poll:
            self._learn_answers(ref.forge, ref.repo, _PAGES_FOR_ONE_ISSUE)
        return self._looks.look(self._find(ref.forge, ref.repo), ref.number).history

    def _before_poll(self, forge: str, repo: str) -> None:
        """Add what has changed since the last time."""
        known, started = briefly(lambda: self._find(forge, repo)), time.time()
        cursor = self._cursors.of(known.home) or {}
        listing = self._looks.forges[forge].issues
        issues = briefly(
            lambda: [*islice(listing(known.repo, _moment(cursor.get("issues"))), _MOST_ISSUES)]
        )
        self._looks.indexer.note(known.home, issues, self._looks.project(known).triage)
        self._cursors.move(known.home, cursor | {"issues": started})
        briefly(lambda: self._learn_answers(forge, repo, _MOST_PAGES_OF_COMMENTS))

    def _learn_answers(self, forge: str, repo: str, most_pages: int) -> None:
        """Find the answers that were given since the last time."""
        known, reached = self._find(forge, repo), time.time()
        cursor = self._cursors.of(known.home) or {}
        pages = self._looks.forges[forge].all_comments(known.repo, _moment(cursor.get("comments")))
        for count, page in enumerate(pages, 1):
            for number in with_orders(page):
                self._looks.reread(known, number)
            if count >= most_pages and page and (last := page[-1][1].updated_at):
                reached = last.timestamp()
                break
        self._cursors.move(known.home, cursor | {"comments": reached})

    def _find(self, forge: str, repo: str) -> Known:
        return self._looks.directory.find(forge, repo)


def _opened(path: Path) -> sa.Engine:
    engine = open_database(f"sqlite:///{path}")
    try:
        migrate(engine)
    except BaseException:
        engine.dispose()
        raise
    return engine


def _moment(seconds: float | None) -> datetime | None:
    return datetime.fromtimestamp(seconds - _OVERLAP_SECONDS, UTC) if seconds else None
