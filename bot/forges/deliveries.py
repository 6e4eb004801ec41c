"""What a webhook delivery is about. It is only a hint: the job reads the issue from the forge."""

import re
from dataclasses import dataclass
from typing import Any

from bot.forges.payloads import (
    CommentShape,
    IssueShape,
    Malformed,
    RepositoryShape,
    Shape,
    Text,
    User,
    UserShape,
    shaped,
)
from bot.models import Comment, Issue, IssueRef

_EVENTS = {"issues", "issue_comment", "Issue Hook", "Note Hook"}
# Gitee's test button sends this made-up issue, and a recording has no header to tell by.
_GITEE_TEST_ISSUE = IssueRef("gitee", "oschina/git-osc", "I1EL99")
# Both end up in API paths.
_REPO = re.compile(r"\w[\w.-]{0,99}/(?!\.\.?$)[\w.-]{1,200}", re.ASCII)
_NUMBER = re.compile(r"[0-9]{1,12}|I[0-9A-Za-z]{1,20}")


@dataclass(frozen=True)
class Ignored:
    reason: str


@dataclass(frozen=True)
class Delivery:
    ref: IssueRef
    #: `opened`, `commented`, `comment_edited`, `comment_deleted`, or the forge's own word.
    action: str
    issue: Issue
    sender: str
    sender_is_bot: bool
    comment: Comment | None = None
    #: Empty if the payload names none.
    repository_id: str = ""
    #: The text that an edit replaced.
    former_body: str | None = None


class _Payload(Shape):
    action: Text
    issue: IssueShape
    repository: RepositoryShape | None = None
    comment: CommentShape | None = None
    sender: User = UserShape()
    changes: dict[str, Any] | None = None


def forge_of(payload: dict[str, Any]) -> str | None:
    """The forge that sent a recorded payload, or None if it is no delivery."""
    if "hook_name" in payload or "noteable_type" in payload:
        return "gitee"
    if "action" in payload and ("is_pull" in payload or "commit_id" in payload):
        return "gitea"
    if "zen" in payload or "sender" in payload or {"action", "issue"} <= payload.keys():
        return "github"
    return None


def read_delivery(forge: str, payload: object, event: str | None = None) -> Delivery | Ignored:
    """`event` is the event header, which a recording lacks. Raises Malformed."""
    if not isinstance(payload, dict):
        raise Malformed("expected a JSON object")
    if event == "ping" or "zen" in payload:
        return Ignored("a ping")
    if payload.get("pull_request") or payload.get("noteable_type") == "PullRequest":
        return Ignored("a pull request")
    if event not in _EVENTS and (event or not payload.get("issue")):
        return Ignored("not an event about an issue")
    if payload.get("noteable_type", "Issue") != "Issue":
        return Ignored("not an event about an issue")

    parsed = shaped(_Payload, payload)
    if parsed.repository is None:
        if forge == "gitee":
            return Ignored("the issue belongs to no repository")
        raise Malformed("repository: Field required")
    repo = parsed.repository.name
    if not (_REPO.fullmatch(repo) and _NUMBER.fullmatch(parsed.issue.number)):
        raise Malformed("the repository's name or the issue's number is not valid")
    ref = IssueRef(forge, repo, parsed.issue.number)
    if ref == _GITEE_TEST_ISSUE:
        return Ignored("a ping")
    return Delivery(
        ref=ref,
        action=_action(parsed),
        issue=parsed.issue.record(repo),
        sender=parsed.sender.login,
        sender_is_bot=parsed.sender.bot,
        comment=parsed.comment.record() if parsed.comment else None,
        repository_id=parsed.repository.id,
        former_body=_former_body(parsed),
    )


def pushed_repository(payload: object, event: str | None) -> str | None:
    """The repository whose default branch, and so perhaps whose settings, a push has changed."""
    if event not in ("push", "Push Hook") or not isinstance(payload, dict):
        return None
    repository = shaped(RepositoryShape, payload.get("repository") or {})
    return (
        repository.name if payload.get("ref") == f"refs/heads/{repository.default_branch}" else None
    )


def _action(payload: _Payload) -> str:
    action = payload.action if re.fullmatch(r"[a-z_]{1,30}", payload.action) else "unknown"
    if payload.comment:
        return "commented" if action in ("created", "comment") else f"comment_{action}"
    if "old_issue" in (payload.changes or {}):
        return "transferred_here"  # GitHub calls this `opened`, however old the issue is.
    return "opened" if action == "open" else action


def _former_body(payload: _Payload) -> str | None:
    change = (payload.changes or {}).get("body")
    return str(change.get("from") or "") if isinstance(change, dict) else None
