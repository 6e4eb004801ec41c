"""How far each repository has been read."""

from typing import Any

import sqlalchemy as sa

from bot.storage.tables import repositories, upsert


class Cursors:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def of(self, home: str) -> dict[str, Any] | None:
        with self._engine.connect() as connection:
            cursor: dict[str, Any] | None = connection.scalar(
                sa.select(repositories.c.cursor).where(repositories.c.name == home)
            )
        return cursor

    def move(self, home: str, cursor: dict[str, Any], live_since: float | None = None) -> None:
        """`live_since` is for a repository that has no row of its own yet."""
        with self._engine.begin() as connection:
            insert = upsert(connection, repositories).values(
                name=home, live_since=live_since, next_poll=0, cursor=cursor
            )
            moved = {"cursor": cursor}
            connection.execute(insert.on_conflict_do_update(index_elements=["name"], set_=moved))
