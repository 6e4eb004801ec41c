"""Keeps each issue's memory in the database."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace

import sqlalchemy as sa
from pydantic import TypeAdapter

from bot.conversation.memory import Memory, Overtaken
from bot.conversation.thread import Thread
from bot.models import Issue, IssueRef
from bot.settings.labels import Labels
from bot.storage.tables import count_up, issues, upsert

_MEMORY = TypeAdapter(Memory)
_RECALL = sa.select(issues.c.memory).where(issues.c.issue == sa.bindparam("key"))
_REVISE = issues.update().where(
    issues.c.issue == sa.bindparam("key"), issues.c.revision == sa.bindparam("read")
)


class StoredMemories:
    is_lasting = True

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def recall(self, ref: IssueRef) -> Memory:
        with self._engine.connect() as connection:
            stored = connection.scalar(_RECALL, {"key": ref.key})
        return _MEMORY.validate_python(stored or {})

    def completed(self, memory: Memory, issue: Issue, thread: Thread, labels: Labels) -> Memory:
        return memory

    def sealed(self, comment: str, memory: Memory) -> str:
        return comment

    def remember(self, ref: IssueRef, memory: Memory) -> Memory:
        """A process that was taken for dead and wakes up is stopped here, before it writes."""
        revised = replace(memory, revision=memory.revision + 1)
        row = {"revision": revised.revision, "memory": asdict(revised)}
        with self._engine.begin() as connection:
            if memory.revision:
                result = connection.execute(
                    _REVISE, {"key": ref.key, "read": memory.revision, **row}
                )
            else:
                insert = upsert(connection, issues).on_conflict_do_nothing()
                options = {"preserve_rowcount": True}
                result = connection.execute(
                    insert, {"issue": ref.key, **row}, execution_options=options
                )
            if not result.rowcount:
                raise Overtaken
        return revised

    def next_in_turn(self, ref: IssueRef, people: Sequence[str]) -> str:
        with self._engine.begin() as connection:
            turn = count_up(connection, f"turn {ref.repository} {','.join(people)}")
        return people[(turn - 1) % len(people)]

    def memories(self) -> Iterator[tuple[str, Memory]]:
        """Each with the home of its repository."""
        with self._engine.connect() as connection:
            for row in connection.execution_options(yield_per=1000).execute(issues.select()):
                yield row.issue.partition("#")[0], _MEMORY.validate_python(row.memory)
