"""Looks at issues with the memory and the history that the database holds."""

from collections.abc import Callable, Mapping
from functools import partial

import sqlalchemy as sa

from bot import pipeline
from bot.conversation.look import Desk, Look
from bot.conversation.screening import Cause
from bot.forges.forge import Forge, Gone
from bot.settings.repositories import Policy
from bot.storage.directory import Directory
from bot.storage.history import StoredHistory
from bot.storage.identities import Identities, Known
from bot.storage.indexer import Indexer
from bot.storage.live_since import LiveSince
from bot.storage.memories import StoredMemories
from bot.storage.slots import reserve_slot
from bot.triage import Triage, Triages


class Looks:
    def __init__(
        self,
        triages: Callable[[], Triages],
        forges: Mapping[str, Forge],
        engine: sa.Engine,
        pacing: bool,
        desk: Desk,
    ) -> None:
        self.triages = triages
        self.forges = forges
        self.directory = Directory(Identities(engine), forges)
        self.live_since = LiveSince(engine)
        self.indexer = Indexer(engine)
        self._memories = StoredMemories(engine)
        self._reserve_slot = partial(reserve_slot, engine) if pacing else None
        self._desk = desk

    def project(self, known: Known) -> tuple[Policy, Triage] | None:
        """None for a repository that is not served."""
        triages = self.triages()
        policy = known.policy(triages.config.repositories)
        return (policy, triages[policy.profile]) if policy else None

    def take(self, known: Known, number: str, cause: Cause) -> str:
        """Return what was done and why, for the log. Raises ForgeError and Later."""
        if (project := self.project(known)) is None:
            return "ignored: the repository is not served"
        policy, triage = project
        look = Look(
            self.forges[known.forge],
            known.ref(number),
            policy,
            triage,
            self._memories,
            self._history(known, policy),
            partial(self.live_since.horizon, known),
            self._desk,
            self._reserve_slot if known.forge == "github" else None,
        )
        try:
            return look.take(cause)
        except Gone:
            self.indexer.drop(known.home, [number])
            raise

    def refresh(self, known: Known, number: str) -> Known:
        """Bring an issue up to date, if it is in the index. Raises ForgeError."""
        if self.indexer.version(known.ref(number)) is None:
            return known
        known, triages = self.directory.find(known.forge, known.repo), self.triages()
        _, triage = self.project(known) or (
            None,
            triages[triages.config.repositories.default.profile],
        )
        try:
            issue = self.forges[known.forge].issue(known.ref(number))
        except Gone:
            self.indexer.drop(known.home, [number])
        else:
            pipeline.file(issue, triage, self._history(known, Policy(similar=False)))
        return known

    def _history(self, known: Known, policy: Policy) -> StoredHistory:
        others = map(self.directory.stored.named, policy.similar_from)
        linkable = [
            (one, self.forges[one.forge].site.url)
            for one in ((*others, known) if policy.similar else ())
            if one.forge in self.forges
        ]
        return StoredHistory(self.indexer, known, linkable, self.refresh)
