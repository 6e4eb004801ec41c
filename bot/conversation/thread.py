"""Who said what under an issue."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial

from bot.conversation.labels import settable_labels
from bot.conversation.screening import split_command
from bot.forges.forge import Forge
from bot.history.answers import is_confirmation
from bot.models import Comment, Issue, IssueRef, LabelEvent
from bot.settings.profiles import Skip
from bot.text.patterns import normalise
from bot.triage.reading import without_quotations
from bot.triage.reply import has_signature, is_reminder

# On Gitee and Gitea, a project's greeter is an ordinary member with a name like this.
_ROBOT_NAME = re.compile(r"[-_](?:ro)?bot$", re.IGNORECASE)
#: All that a comment holds which only asks for attention.
_NUDGE = re.compile(
    r"""@[\w-]+ | \+1 | :\w+: | \b(?:a|about|again|an|answer|any|anybody|anyone|are|at|can
      |could|friendly|gentle|guys|has|hello|help|here|hey|hi|ideas?|is|issue|it|kindly|look|me|news
      |nobody|on|ping|please|pls|plz|progress|reply|response|so|somebody|someone|status|take
      |thanks|the|there|this|up|updates?|urgent|with|yet|you|bump(?:ing)?|(?:still\s+)?waiting)\b
      | 有没有|没?有人|没人|在吗|在么|在线等|请问|[你您]好|大佬|麻烦|帮忙|帮帮我|看看|看一?下
      | 回复|解答|进展|消息|更新了?[吗么]|解决了[吗么]|这个|问题|谢谢|一下
      | [请求助急顶催啊呀吗么嘛呢吧了们下]""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_CLAUSE = re.compile(r"(?<=[?!,？！，。\n])|(?<=\.)\s")
_QUESTION = re.compile(r"(?:[?？]|[吗么呢][!！,，。]?)\s*\Z")
#: A question that offers a value, or asks what was meant, takes the conversation on.
_TO_THE_POINT = re.compile(r"[\d`/=哪]|\b(?:which|where|mean)\b", re.IGNORECASE)
_WORD = re.compile(r"[\u4e00-\u9fff]{1,2}|[^\W\u4e00-\u9fff]+")
#: Besides those of `_NUDGE`.
_MOST_WORDS_OF_SHORT_QUESTION = 3


@dataclass(frozen=True)
class Command:
    name: str
    by_maintainer: bool
    comment: Comment


def position(comment: Comment) -> int:
    """Every forge numbers its comments in order."""
    return int(comment.id) if comment.id.isdecimal() else 0


class Thread:
    """The forge is asked who we are, about maintainers and about labels only when it matters."""

    def __init__(
        self,
        forge: Forge,
        ref: IssueRef,
        issue: Issue,
        comments: Sequence[Comment],
        own_id: str | None,
    ) -> None:
        self._reporter = issue.author
        self._own_login = forge.login
        self.is_maintainer: Callable[[str], bool] = cache(partial(forge.is_maintainer, ref.repo))
        self.label_events: Callable[[], list[LabelEvent] | None] = cache(
            partial(forge.label_events, ref)
        )
        self.settable_labels = partial(settable_labels, forge, ref.repo)
        self.comments = comments
        self.end = max(map(position, comments), default=0)
        # The token may be a maintainer's own, so its login alone does not make a comment ours.
        ours = [
            comment
            for comment in comments
            if comment.id == own_id or (has_signature(comment.body) and self.is_us(comment.author))
        ]
        self.confirmations = [comment for comment in ours if is_confirmation(comment)]
        self.reminders = [comment for comment in ours if is_reminder(comment.body)]
        #: Our reply, and its follow-up.
        self.own = [c for c in ours if c not in self.confirmations and c not in self.reminders]
        self.people = [c for c in comments if c not in ours and not c.by_bot and c.author]
        #: What the reporter added, commands aside.
        self.replies = [c for c in self.people if c.author == self._reporter and _has_words(c)]
        #: Of those, the ones that do more than ask for attention.
        self.answers = [c for c in self.replies if c.uploads or not _is_nudge(c.body)]

    def is_us(self, login: str) -> bool:
        return login.lower() == self._own_login().lower()

    def commands(self, after: int) -> list[Command]:
        """Those that their authors may give, oldest first."""
        found = []
        for comment in self.people:
            name = split_command(comment.body)[0]
            if name and position(comment) > after:
                by_maintainer = self._by_maintainer(comment)
                if by_maintainer or (name == "recheck" and comment.author == self._reporter):
                    found.append(Command(name, by_maintainer, comment))
        return found

    def maintainer_replied(self, skip: Skip) -> bool:
        return any(self.maintainers_replies(skip))

    def maintainers_replies(self, skip: Skip, after: int = -1) -> Iterator[Comment]:
        return (
            comment
            for comment in self.people
            if comment.author != self._reporter
            and position(comment) > after
            and _has_words(comment)
            and not self._is_robot(comment.author, skip)
            and self._by_maintainer(comment)
        )

    def _is_robot(self, login: str, skip: Skip) -> bool:
        if skip.has_author(login):
            return True
        return bool(_ROBOT_NAME.search(login)) and not self.is_us(login)

    def _by_maintainer(self, comment: Comment) -> bool:
        return comment.by_member or self.is_maintainer(comment.author)


def _has_words(comment: Comment) -> bool:
    return bool(split_command(comment.body)[1].strip() or comment.uploads)


def _is_nudge(comment: str) -> bool:
    text = without_quotations(normalise(split_command(comment)[1]))
    return all(map(_asks_for_attention, _CLAUSE.split(text)))


def _asks_for_attention(clause: str) -> bool:
    rest = _NUDGE.sub(" ", clause)
    if _QUESTION.search(clause) and not _TO_THE_POINT.search(rest):
        return len(_WORD.findall(rest)) <= _MOST_WORDS_OF_SHORT_QUESTION
    return not any(map(str.isalnum, rest))
