"""Looks and polls with the database that a server would use, but with no queue."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

import sqlalchemy as sa

from bot.conversation.asking import DAY_SECONDS
from bot.conversation.projects import Projects
from bot.forges.deliveries import Delivery
from bot.forges.forge import Forge
from bot.models import IssueRef
from bot.oneshot.brief import briefly
from bot.storage.identities import Known
from bot.storage.looks import Looks
from bot.storage.polling import Polls


class Stored:
    def __init__(self, projects: Projects, forges: Mapping[str, Forge], engine: sa.Engine) -> None:
        self._looks = Looks(projects, forges, engine)
        self._polls = Polls(self._looks, engine)
        served = projects.operators().config.repositories
        self._looks.live_since.record(served, backdated_by=DAY_SECONDS)

    def take(self, ref: IssueRef, is_asked_for: bool = False, event: Delivery | None = None) -> str:
        def take_in(known: Known) -> str:
            look = self._looks.look(known, ref.number)
            return (replace(look, horizon=float) if is_asked_for else look).take("change")

        return briefly(partial(self._looks.directory.following, ref.forge, ref.repo, take_in))

    def polls(self, forge: str, repo: str) -> Mapping[str, Iterator[IssueRef]]:
        if repo.endswith("/*"):
            found: Sequence[Known] = briefly(
                lambda: self._polls.owned(forge, repo.removesuffix("/*"))
            )
        else:
            found = [briefly(lambda: self._looks.directory.find(forge, repo))]
        return {known.repo: self._changed(known) for known in found}

    def _changed(self, known: Known) -> Iterator[IssueRef]:
        """A cursor moves on only once all of its repository's issues have been taken."""
        poll = briefly(partial(self._polls.read, known))
        yield from map(known.ref, poll.numbers)
        self._polls.finish(known, poll)
