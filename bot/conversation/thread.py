"""Who said what under an issue."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.conversation.screening import split_command
from bot.models import Comment, Issue
from bot.settings.profiles import Skip
from bot.triage.reply import has_signature

# On Gitee and Gitea, a project's greeter is an ordinary member with a name like this.
_ROBOT_NAME = re.compile(r"[-_](?:ro)?bot$", re.IGNORECASE)


@dataclass(frozen=True)
class Command:
    name: str
    by_maintainer: bool
    comment: Comment


def position(comment: Comment) -> int:
    """Every forge numbers its comments in order."""
    return int(comment.id) if comment.id.isdecimal() else 0


class Thread:
    """The forge is asked who we are, and who is a maintainer, only when it matters."""

    def __init__(
        self,
        issue: Issue,
        comments: Sequence[Comment],
        own_id: str | None,
        own_login: Callable[[], str],
        is_maintainer: Callable[[str], bool],
    ) -> None:
        self._reporter = issue.author
        self._own_login = own_login
        self._is_maintainer = is_maintainer
        self.end = max(map(position, comments), default=0)
        # The token may be a maintainer's own, so its login alone does not make a comment ours.
        self.own = [
            comment
            for comment in comments
            if comment.id == own_id
            or (has_signature(comment.body) and comment.author.lower() == own_login().lower())
        ]
        self._people = [c for c in comments if c not in self.own and not c.by_bot and c.author]
        #: What the reporter added, commands aside.
        self.replies = [c for c in self._people if c.author == self._reporter and _has_words(c)]

    def commands(self, after: int) -> list[Command]:
        """Those that their authors may give, oldest first."""
        found = []
        for comment in self._people:
            name = split_command(comment.body)[0]
            if name and position(comment) > after:
                by_maintainer = self._by_maintainer(comment)
                if by_maintainer or (name == "recheck" and comment.author == self._reporter):
                    found.append(Command(name, by_maintainer, comment))
        return found

    def maintainer_replied(self, skip: Skip) -> bool:
        return any(
            comment.author != self._reporter
            and _has_words(comment)
            and not self._is_robot(comment.author, skip)
            and self._by_maintainer(comment)
            for comment in self._people
        )

    def _is_robot(self, login: str, skip: Skip) -> bool:
        if skip.has_author(login):
            return True
        return bool(_ROBOT_NAME.search(login)) and login.lower() != self._own_login().lower()

    def _by_maintainer(self, comment: Comment) -> bool:
        return comment.by_member or self._is_maintainer(comment.author)


def _has_words(comment: Comment) -> bool:
    return bool(split_command(comment.body)[1].strip() or comment.uploads)
