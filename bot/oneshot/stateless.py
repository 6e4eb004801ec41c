"""Looks and polls whose only memory is the forge."""

import time
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime

from bot.conversation.asking import DAY_SECONDS, to_remind
from bot.conversation.forge_memories import ForgeMemories
from bot.conversation.look import Desk, Look
from bot.conversation.projects import Projects
from bot.conversation.racing import delete_doubles
from bot.forges.forge import Forge
from bot.history import LiveHistory, NoHistory
from bot.models import IssueRef
from bot.oneshot.brief import briefly


class Stateless:
    def __init__(self, projects: Projects, forges: Mapping[str, Forge]) -> None:
        self._projects = projects
        self._forges = forges
        self._memories = ForgeMemories()
        self._writes: list[str] = []
        self._desk = Desk(on_write=lambda forge, action: self._writes.append(action))

    def take(self, ref: IssueRef, is_asked_for: bool = False) -> str:
        """Of the issues that nobody `is_asked_for` by name, only the last day's are started on."""
        self._writes.clear()
        look = briefly(lambda: self._look(ref, 0 if is_asked_for else time.time() - DAY_SECONDS))
        outcome = briefly(lambda: look.take("change"))
        doubles = briefly(lambda: delete_doubles(look) if self._writes else 0)
        if doubles:
            outcome += "; deleted a comment that another run had posted too"
        return outcome

    def changed(self, name: str) -> Iterator[IssueRef]:
        """The issues that one poll of `forge:owner/name`, or of `forge:owner/*`, looks at."""
        forge_name, _, repo = name.partition(":")
        forge = self._forges[forge_name]
        if repo.endswith("/*"):
            for one in briefly(lambda: forge.repositories(repo.removesuffix("/*"))):
                yield from self.changed(f"{forge_name}:{one.name}")
            return
        self._before_poll(forge_name, repo)
        since = datetime.fromtimestamp(time.time() - DAY_SECONDS, UTC)
        profile = briefly(lambda: self._projects.of(name)).triage.profile
        issues = briefly(lambda: [*reversed([*forge.issues(repo, since)])])
        issues += briefly(lambda: to_remind(forge, repo, profile))
        for number in dict.fromkeys(issue.number for issue in issues):
            yield IssueRef(forge_name, repo, number or "")

    def _before_poll(self, forge: str, repo: str) -> None:
        pass

    def _history_of(self, ref: IssueRef) -> LiveHistory:
        return NoHistory()

    def _look(self, ref: IssueRef, horizon: float) -> Look:
        project = self._projects.of(f"{ref.forge}:{ref.repo}")
        return Look(
            self._forges[ref.forge],
            ref,
            project.policy,
            project.triage,
            self._memories,
            self._history_of(ref),
            lambda: horizon,
            self._desk,
        )
