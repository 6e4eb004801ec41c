"""Decides whether a delivery deserves a look at its issue. The server and replay share it."""

import re
from typing import Literal

from bot.forges.deliveries import Delivery
from bot.history.links import is_confidential
from bot.history.repeating import may_hold_order
from bot.triage import Triage
from bot.triage.reply import has_signature

#: Why an issue is looked at. Only a `change` cannot wake the bot on an old issue.
Cause = Literal["opened", "command", "change"]
#: What an issue that deserves no look may still need.
Upkeep = Literal["index", "unindex"]

_COMMAND = re.compile(r"\s*/bot[ \t\u3000]+(recheck|off)\b", re.IGNORECASE)
# Not `labeled`: most of those are the bot's own doing.
_CHANGES = {
    *("opened", "edited", "reopened", "state_change", "unlocked", "transferred_here"),
    *("commented", "comment_edited", "comment_deleted"),
    *("unlabeled", "label_updated", "label_cleared"),
}


def split_command(comment: str) -> tuple[str | None, str]:
    """The command that opens a comment, if any, and the rest of its text."""
    match = _COMMAND.match(comment)
    return (match[1].lower(), comment[match.end() :].strip()) if match else (None, comment)


def reason_to_ignore(delivery: Delivery, triage: Triage) -> str | None:
    comment = delivery.comment
    # Somebody else's edit of it, or its deletion, is news.
    is_own_doing = (
        comment and comment.author == delivery.sender and delivery.action != "comment_deleted"
    )
    if comment and is_own_doing and has_signature(comment.body):
        return "the bot's own comment"
    if _may_change_an_answer(delivery):
        return None
    if reason := triage.skip_reason(delivery.issue):
        return reason
    if delivery.sender_is_bot:
        return "sent by a bot account"
    if delivery.action not in _CHANGES:
        return f"the action {delivery.action!r} changes nothing that the bot reads"
    return None


def _may_change_an_answer(delivery: Delivery) -> bool:
    """That holds on a closed issue too. An edit may be what took `/bot remember` out."""
    if delivery.comment is None or delivery.issue.pull_request or delivery.sender_is_bot:
        return False
    return delivery.action != "commented" or may_hold_order(delivery.comment.body)


def upkeep_for(delivery: Delivery) -> Upkeep | None:
    """What an ignored delivery means for the index of earlier issues."""
    if delivery.action in ("deleted", "delete", "transferred") or is_confidential(delivery.issue):
        return "unindex"
    is_change = delivery.action in ("closed", "edited", "reopened", "state_change")
    return "index" if is_change and not delivery.issue.pull_request else None


def cause_of(delivery: Delivery) -> Cause:
    if delivery.comment and split_command(delivery.comment.body)[0]:
        return "command"
    return "opened" if delivery.action == "opened" else "change"
