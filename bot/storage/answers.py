"""Remembered answers in the database, which is only a cache of the comments on the forge."""

import time
from collections.abc import Sequence
from dataclasses import asdict, replace

import sqlalchemy as sa

from bot.history.answers import Answer
from bot.history.book import AnswerBook
from bot.storage.tables import answers, count_up, counters

#: No poll shows an edit or a deletion of a comment, so an older answer is read again before use.
_TRUSTED_SECONDS = 600
_EDITION = sa.select(counters.c.value).where(counters.c.name == sa.bindparam("name"))


class StoredAnswers:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._books: dict[str, tuple[int | None, AnswerBook]] = {}
        self._refused: dict[str, list[Answer]] = {}
        self._trusted_until: dict[tuple[str, str], float] = {}

    def book(self, home: str) -> AnswerBook:
        """It is loaded again only after a change, by this process or another."""
        with self._engine.connect() as connection:
            edition = connection.scalar(_EDITION, {"name": f"answers {home}"})
            if (known := self._books.get(home)) and known[0] == edition:
                return known[1]
            rows = connection.execute(answers.select().where(answers.c.repository == home)).all()
        book = AnswerBook(Answer(*row[1:]) for row in rows if row.text)
        self._refused[home] = [Answer(*row[1:]) for row in rows if not row.text]
        self._books[home] = edition, book
        return book

    def under(self, home: str, number: str) -> list[Answer]:
        """With those that were refused, which have no text."""
        accepted = self.book(home).under(number)
        return [*accepted, *(one for one in self._refused[home] if one.number == number)]

    def all(self) -> list[tuple[str, Answer]]:
        """Each with the home of its repository, newest first."""
        with self._engine.connect() as connection:
            rows = connection.execute(answers.select().order_by(answers.c.given_at.desc()))
            return [(row.repository, Answer(*row[1:])) for row in rows if row.text]

    def put(self, home: str, number: str, given: Sequence[Answer], from_forge: bool = True) -> None:
        """These are now all that were given under the issue."""
        given = [replace(answer, text=answer.text.replace("\0", "")) for answer in given]
        if set(given) != set(self.under(home, number)):
            its = (answers.c.repository == home) & (answers.c.number == number)
            with self._engine.begin() as connection:
                count_up(connection, f"answers {home}")
                connection.execute(answers.delete().where(its))
                for answer in given:
                    connection.execute(answers.insert().values(repository=home, **asdict(answer)))
        if from_forge and any(answer.text for answer in given):
            self._trusted_until[home, number] = time.monotonic() + _TRUSTED_SECONDS

    def is_trusted(self, home: str, answer: Answer) -> bool:
        return time.monotonic() < self._trusted_until.get((home, answer.number), 0)
