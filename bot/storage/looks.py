"""Looks at issues with the memory and the history that the database holds."""

from collections.abc import Mapping
from functools import partial

import sqlalchemy as sa

from bot import pipeline
from bot.conversation.look import Desk, Look
from bot.conversation.projects import Project, Projects
from bot.conversation.screening import Cause
from bot.forges.forge import Forge, Gone
from bot.storage.answers import StoredAnswers
from bot.storage.directory import Directory
from bot.storage.history import StoredHistory
from bot.storage.identities import Identities, Known
from bot.storage.indexer import Indexer
from bot.storage.live_since import LiveSince
from bot.storage.memories import StoredMemories
from bot.storage.slots import reserve_slot


class Looks:
    def __init__(
        self,
        projects: Projects,
        forges: Mapping[str, Forge],
        engine: sa.Engine,
        pacing: bool = False,
        desk: Desk | None = None,
    ) -> None:
        self.projects = projects
        self.forges = forges
        self.directory = Directory(Identities(engine), forges)
        self.live_since = LiveSince(engine)
        self.indexer = Indexer(engine)
        self.answers = StoredAnswers(engine)
        self._memories = StoredMemories(engine)
        self._reserve_slot = partial(reserve_slot, engine) if pacing else None
        self._desk = desk or Desk()

    def serves(self, known: Known) -> bool:
        return known.policy(self.projects.operators().config.repositories) is not None

    def project(self, known: Known) -> Project:
        served_as = known.served_as(self.projects.operators().config.repositories.names)
        return self.projects.of(f"{known.forge}:{known.repo}", served_as, known.home)

    def look(self, known: Known, number: str) -> Look:
        project = self.project(known)
        others = map(self.directory.stored.named, project.policy.similar_from)
        history = StoredHistory(
            self.indexer,
            self.answers,
            self.forges,
            known,
            [one for one in others if one.forge in self.forges and one.home != known.home],
            project.policy.similar,
            self.refresh,
            self.reread,
        )
        return Look(
            self.forges[known.forge],
            known.ref(number),
            project.policy,
            project.triage,
            self._memories,
            history,
            partial(self.live_since.horizon, known),
            self._desk,
            self._reserve_slot if known.forge == "github" else None,
        )

    def take(self, known: Known, number: str, cause: Cause) -> str:
        """Return what was done and why, for the log. Raises ForgeError and Later."""
        if not self.serves(known):
            return "ignored: the repository is not served"
        try:
            return self.look(known, number).take(cause)
        except Gone:
            self.indexer.drop(known.home, [number])
            raise

    def refresh(self, known: Known, number: str) -> Known:
        """Bring an issue up to date, if it is in the index. Raises ForgeError."""
        if self.indexer.version(known.ref(number)) is None:
            return known
        look = self.look(known := self.directory.find(known.forge, known.repo), number)
        try:
            pipeline.file(look.forge.issue(look.ref), look.triage, look.history)
        except Gone:
            self.indexer.drop(known.home, [number])
        return known

    def reread(self, known: Known, number: str) -> None:
        """Bring the answers given under an issue up to date. Raises ForgeError."""

        def read(now: Known) -> None:
            look = self.look(now, number)
            look.remember_answers(*look.read())

        try:
            self.directory.following(known.forge, known.repo, read)
        except Gone:
            self.answers.put(known.home, number, ())

    def withdraw(self, known: Known, number: str) -> None:
        """An issue is said to be gone or confidential."""
        self.indexer.drop(known.home, [number])
        if self.answers.book(known.home).under(number):
            self.reread(known, number)
