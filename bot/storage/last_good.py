"""Each repository's last own settings that worked, so that a restart does not lose them."""

import time
from collections.abc import Mapping

import sqlalchemy as sa

from bot.storage.tables import settings, upsert

#: It takes any bytes to text and back.
_AS_TEXT = "latin-1"


class StoredSettings:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def settings(self, home: str) -> Mapping[str, bytes]:
        with self._engine.connect() as connection:
            files = connection.scalar(
                sa.select(settings.c.files).where(settings.c.repository == home)
            )
        return {path: text.encode(_AS_TEXT) for path, text in (files or {}).items()}

    def accept(self, home: str, settings: Mapping[str, bytes]) -> None:
        files = {path: content.decode(_AS_TEXT) for path, content in settings.items()}
        self._set(home, {"files": files, "problem": None})

    def reject(self, home: str, problem: str) -> None:
        self._set(home, {"problem": problem.replace("\0", "")[:2000], "failed_at": time.time()})

    def problems(self) -> list[tuple[str, str, float]]:
        """The repository, what is wrong, and since when."""
        broken = settings.select().where(settings.c.problem.is_not(None))
        with self._engine.connect() as connection:
            return [(r.repository, r.problem, r.failed_at) for r in connection.execute(broken)]

    def _set(self, home: str, values: dict[str, object]) -> None:
        with self._engine.begin() as connection:
            insert = upsert(connection, settings).values(
                {"repository": home, "files": {}, **values}
            )
            connection.execute(
                insert.on_conflict_do_update(index_elements=["repository"], set_=values)
            )
