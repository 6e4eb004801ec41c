"""Looks and polls whose only memory is the forge."""

import time
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime, timedelta
from itertools import chain, islice

from bot.conversation.asking import DAY_SECONDS, SAME_MOMENT_SECONDS, to_remind
from bot.conversation.forge_memories import ForgeMemories
from bot.conversation.look import Desk, Look
from bot.conversation.projects import Projects
from bot.conversation.racing import delete_doubles
from bot.forges.deliveries import Delivery
from bot.forges.forge import Forge
from bot.history import LiveHistory, NoHistory
from bot.models import Issue, IssueRef
from bot.oneshot.brief import briefly
from bot.settings.profiles import Profile
from bot.triage import Triage, is_too_large
from bot.triage.reply import is_reminder


class Stateless:
    def __init__(self, projects: Projects, forges: Mapping[str, Forge]) -> None:
        self._projects = projects
        self._forges = forges
        self._memories = ForgeMemories()
        self._writes: list[str] = []
        self._desk = Desk(on_write=lambda forge, action: self._writes.append(action))

    def take(self, ref: IssueRef, is_asked_for: bool = False, event: Delivery | None = None) -> str:
        """Of the issues that nobody `is_asked_for` by name, only the last day's are started on."""
        self._writes.clear()
        look = briefly(lambda: self._look(ref, 0 if is_asked_for else time.time() - DAY_SECONDS))
        self._memories.secret_added_at = _secret_added_at(event, look.triage) if event else None
        self._memories.has_secret = lambda text: _secrets_in(text, look.triage) > 0
        outcome = briefly(lambda: look.take("change"))
        doubles = briefly(lambda: delete_doubles(look) if self._writes else 0)
        if doubles:
            outcome += "; deleted a comment that another run had posted too"
        return outcome

    def polls(self, forge: str, repo: str) -> Mapping[str, Iterator[IssueRef]]:
        names = [repo]
        if repo.endswith("/*"):
            owned = briefly(lambda: self._forges[forge].repositories(repo.removesuffix("/*")))
            names = [one.name for one in owned]
        return {name: self._changed(forge, name) for name in names}

    def _changed(self, forge_name: str, repo: str) -> Iterator[IssueRef]:
        forge, name = self._forges[forge_name], f"{forge_name}:{repo}"
        self._before_poll(forge_name, repo)
        since = datetime.fromtimestamp(time.time() - DAY_SECONDS, UTC)
        profile = briefly(lambda: self._projects.of(name)).triage.profile
        issues = briefly(lambda: [*reversed([*forge.issues(repo, since)])])
        issues += briefly(lambda: _not_yet_reminded(forge, repo, profile))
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


def _secret_added_at(event: Delivery, triage: Triage) -> datetime | None:
    """When the event's edit was made, if it brought a secret into the report."""
    comment, before = event.comment, event.former_body
    if before is None or (comment and comment.author != event.issue.author):
        return None
    post = comment or event.issue
    has_more = _secrets_in(post.body, triage) > _secrets_in(before, triage)
    return (post.updated_at or post.created_at) if has_more else None


def _secrets_in(text: str, triage: Triage) -> int:
    issue = Issue("", text)
    return 0 if is_too_large(issue) else len(triage.reader.masked(issue).secrets)


def _not_yet_reminded(forge: Forge, repo: str, profile: Profile) -> list[Issue]:
    """One list of the repository's comments saves reading each issue that has its reminder."""
    waiting = to_remind(forge, repo, profile)
    changes = [issue.updated_at for issue in waiting if issue.updated_at]
    if not changes:
        return waiting
    since = min(changes) - timedelta(seconds=SAME_MOMENT_SECONDS)
    # Further pages would cost more calls than they can save.
    pages = islice(forge.all_comments(repo, since), len(waiting))
    reminded = {
        number
        for number, comment in chain.from_iterable(pages)
        if is_reminder(comment.body) and comment.author.lower() == forge.login().lower()
    }
    return [issue for issue in waiting if issue.number not in reminded]
