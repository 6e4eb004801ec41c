"""The comments of an export, each with its author's role."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from bot.conversation.thread import position
from bot.forges.forge import BadCredentials, Forge, ForgeError, Unavailable
from bot.forges.patience import Tell, patient_comments, patiently
from bot.history.repeating import may_hold_order
from bot.models import Comment, Issue
from bot.text.plural import counted
from bot.triage.reading.secrets import SecretMasker
from bot.triage.reply import has_signature


class CommentExporter:
    def __init__(self, forge: Forge, repo: str, masker: SecretMasker, tell: Tell) -> None:
        self._forge, self._repo, self._masker, self._tell = forge, repo, masker, tell
        self._has_token = True
        self._is_maintainer = cache(lambda who: self._ask(partial(forge.is_maintainer, repo, who)))
        self._may_write = cache(lambda who: self._ask(partial(forge.may_write, repo, who)))

    def role_of(self, issue: Issue) -> str:
        return "maintainer" if issue.by_maintainer or self._is_maintainer(issue.author) else "other"

    def threads(self) -> dict[str | None, list[dict[str, Any]]]:
        """By their issues' numbers, each oldest first."""
        found: defaultdict[str | None, dict[int, dict[str, Any]]] = defaultdict(dict)
        count = 0
        for page in patient_comments(self._forge, self._repo, None, self._tell):
            for number, comment in page:
                found[number][position(comment)] = self._record(comment)
            count += len(page)
            self._tell(counted(count, "comment"))
        return {number: [one[key] for key in sorted(one)] for number, one in found.items()}

    def _record(self, comment: Comment) -> dict[str, Any]:
        return {
            "id": comment.id,
            "author": comment.author,
            "role": self._role(comment),
            "created_at": comment.created_at and comment.created_at.isoformat(),
            "body": self._masker.mask_each([comment.body])[0],
            "url": comment.url,
        }

    def _role(self, comment: Comment) -> str:
        # The token may be another account's than the bot's, but the bot has a maintainer's rights.
        if comment.by_bot or (has_signature(comment.body) and self._is_maintainer(comment.author)):
            return "bot"
        if comment.migrated:
            return "other"
        # A history obeys a maintainer's `/bot remember`, for which membership is not enough.
        if may_hold_order(comment.body):
            return "maintainer" if self._may_write(comment.author) else "other"
        return "maintainer" if comment.by_member or self._is_maintainer(comment.author) else "other"

    def _ask(self, question: Callable[[], bool]) -> bool:
        """Without a token, a forge tells nobody's rights."""
        try:
            return self._has_token and patiently(question, self._tell)
        except BadCredentials:
            self._has_token = False
        except Unavailable:
            raise
        except ForgeError:
            pass
        return False
