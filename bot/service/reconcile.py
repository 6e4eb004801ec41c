"""One look at one issue: read the forge, triage, decide, write.

It starts from what the forge shows now, so it is safe to run again at any point and in any order.
"""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from datetime import datetime
from functools import cache, lru_cache, partial
from math import inf

import sqlalchemy as sa

from bot.conversation import consider
from bot.conversation.decide import folded, looks_tampered_with
from bot.conversation.memory import Memory
from bot.conversation.thread import Command, Thread, position
from bot.forges.forge import Forge, Gone
from bot.models import Comment, Issue, IssueRef
from bot.screening import Cause, Upkeep
from bot.service.directory import Directory
from bot.service.earlier import EarlierIssues, Indexer
from bot.service.identities import Known
from bot.service.labels import Labeller
from bot.service.live_since import OLDEST_SECONDS, LiveSince
from bot.service.pacing import reserve_slot
from bot.service.planning import LivePlanner
from bot.service.store import Store
from bot.service.writer import Writer
from bot.settings.repositories import Policy
from bot.triage import TooLarge, Triage, Triages

_MAINTAINER_CACHE_SECONDS = 600


class Reconciler:
    def __init__(
        self,
        triages: Callable[[], Triages],
        forges: Mapping[str, Forge],
        engine: sa.Engine,
        directory: Directory,
        live_since: LiveSince,
        pacing: bool,
    ) -> None:
        self._triages = triages
        self._forges = forges
        self._store = Store(engine)
        self._indexer = Indexer(engine)
        self._earlier = EarlierIssues(self._indexer, triages, forges, directory)
        self._planner = LivePlanner(forges, self._indexer, self._earlier)
        self._live_since = live_since
        self._reserve_slot = partial(reserve_slot, engine) if pacing else None
        self._labeller = Labeller()
        self._is_maintainer = lru_cache(maxsize=4096)(self._ask_if_maintainer)

    def reconcile(self, known: Known, number: str, cause: Cause) -> str:
        """Return what was done and why, for the log. Raises ForgeError and Later."""
        triages = self._triages()
        policy = known.policy(triages.config.repositories)
        if policy is None:
            return "ignored: the repository is not served"
        try:
            return self._look(known, number, cause, policy, triages[policy.profile])
        except Gone:
            self.keep_index(known, number, "unindex")
            raise
        except TooLarge as error:
            self.keep_index(known, number, "unindex")
            return f"ignored: {error}"

    def keep_index(self, known: Known, number: str, upkeep: Upkeep) -> None:
        if upkeep == "unindex":
            self._indexer.drop(known.home, [number])
        else:
            self._earlier.refresh(known, number)

    def _look(self, known: Known, number: str, cause: Cause, policy: Policy, triage: Triage) -> str:
        ref, forge = known.ref(number), self._forges[known.forge]
        stored = self._store.recall(ref)
        issue = forge.issue(ref)
        if reason := triage.skip_reason(issue):
            self._indexer.note(ref.repository, [issue], triage)
            return f"ignored: {reason}"
        period = int(time.monotonic() // _MAINTAINER_CACHE_SECONDS)
        is_maintainer = partial(self._is_maintainer, period, ref.forge, ref.repo)
        comments = _comments(forge, ref, stored)
        thread = Thread(issue, comments, stored.comment_id, forge.login, is_maintainer)
        commands = thread.commands(after=stored.last_command)
        wakes = self._wakes(known, cause, issue, commands)
        if not (stored.revision or thread.own or wakes):
            self._indexer.note(ref.repository, [issue], triage)
            return "ignored: an older issue that the bot never took up"

        stored = replace(stored, taken_up_at=min(stored.taken_up_at or inf, time.time()))
        weigh = partial(
            consider,
            issue,
            thread,
            commands,
            triage=triage,
            plan_for=cache(partial(self._planner.plan, ref, policy, triage, stored.read_files)),
            may_comment=policy.mode != "labels-only",
            may_start=wakes or time.time() - stored.taken_up_at < OLDEST_SECONDS,
        )
        decision = weigh(stored)
        # Labels may have come and gone unseen, except on an issue that has only just been opened.
        if (
            decision.changes.add
            and (stored.revision or cause != "opened")
            and (removed := forge.removed_labels(ref))
        ):
            decision = weigh(
                replace(stored, removed_labels=folded([*stored.removed_labels, *removed]))
            )
        changes, reason = decision.changes, decision.plan.reason
        if policy.mode == "dry-run":
            wishes = ", ".join(f"{what}={v!r}" for what, v in asdict(changes).items() if v)
            return f"dry run: {reason} -> {wishes or 'no change'}"

        pace = self._reserve_slot if ref.forge == "github" else None
        writer = Writer(
            forge, ref, self._store, self._labeller, policy.create_labels, pace, decision.memory
        )
        if changes:
            writer.apply(changes, decision.plan, thread.end)
        elif decision.memory != stored or not stored.revision:
            self._store.remember(ref, decision.memory)
        aside = f" ({changes.withheld})" if changes.withheld else ""
        return f"{reason} -> {', '.join(writer.done) or 'no change'}{aside}"

    def _wakes(self, known: Known, cause: Cause, issue: Issue, commands: Sequence[Command]) -> bool:
        """Whether the issue is new enough, or was asked about, for the bot to start on it."""
        asked = [command.comment.created_at for command in commands]
        # A delivery may be late or replayed, so even what it calls new is dated by the forge.
        delivered = {"opened": [issue.created_at], "command": asked}.get(cause, [])
        if _any_since(time.time() - OLDEST_SECONDS, delivered):
            return True
        return _any_since(self._live_since.horizon(known), [issue.created_at, *asked])

    def _ask_if_maintainer(self, period: int, forge: str, repo: str, login: str) -> bool:
        return self._forges[forge].is_maintainer(repo, login)


def _any_since(start: float, moments: Sequence[datetime | None]) -> bool:
    return any(moment and moment.timestamp() >= start for moment in moments)


def _comments(forge: Forge, ref: IssueRef, memory: Memory) -> list[Comment]:
    """A list can lag, so what it says against our comment is checked on the comment itself."""
    comments = forge.comments(ref)
    if memory.comment_id and looks_tampered_with(memory, comments):
        comments = [comment for comment in comments if comment.id != memory.comment_id]
        if ours := forge.comment(ref, memory.comment_id):
            return sorted([*comments, ours], key=position)
    return comments
