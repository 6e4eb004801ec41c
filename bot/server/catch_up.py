"""Queues the polls, and the issues that changed while no delivery arrived."""

import time
from collections.abc import Callable, Sequence

import sqlalchemy as sa

from bot.conversation.waiting import SKEW_SECONDS
from bot.server.job import Job
from bot.storage.identities import Known
from bot.storage.looks import Looks
from bot.storage.polling import Polls
from bot.storage.tables import repositories


class CatchUp:
    def __init__(
        self, looks: Looks, engine: sa.Engine, enqueue: Callable[[Sequence[Job]], None]
    ) -> None:
        self._looks = looks
        self._polls = Polls(looks, engine)
        self._engine = engine
        self._enqueue = enqueue

    def schedule(self, interval: float, at_start: bool) -> None:
        """Queue the polls that are due. Of several processes, one gets each."""
        now = time.time()
        served = self._looks.projects.operators().config.repositories
        names = [name for name in served.names if name.partition(":")[0] in self._looks.forges]
        claim = repositories.update().where(repositories.c.name.in_(names))
        if not at_start:
            coming = (repositories.c.next_poll > now) & (
                repositories.c.next_poll <= now + interval + SKEW_SECONDS
            )
            claim = claim.where(~coming)
        with self._engine.begin() as connection:
            due = connection.scalars(
                claim.values(next_poll=now + interval).returning(repositories.c.name)
            ).all()
        self._enqueue([Job.poll(*name.split(":", 1)) for name in due])

    def poll_owner(self, forge: str, owner: str) -> None:
        self._enqueue(
            [Job.poll(forge, one.repo.lower()) for one in self._polls.owned(forge, owner)]
        )

    def poll(self, known: Known) -> None:
        if self._looks.serves(known):
            poll = self._polls.read(known)
            self._enqueue(
                [Job(known.forge, known.repo, number, "change") for number in poll.numbers]
            )
            self._polls.finish(known, poll)
