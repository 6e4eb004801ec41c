"""Tells a maintainer, in one line, what became of their `/bot remember`."""

import time
from collections.abc import Sequence

from bot import pipeline
from bot.conversation.forge_memories import is_last_change
from bot.conversation.waiting import OLDEST_SECONDS
from bot.conversation.writer import Writer
from bot.history import LiveHistory
from bot.history.answers import Request
from bot.history.repeating import orders_in
from bot.models import Issue
from bot.triage import Triage, is_too_large

#: Follows the heading where a comment has more commands than the one that counts.
_SEVERAL = " ⚠"


def confirm(
    requests: Sequence[Request], issue: Issue, writer: Writer, triage: Triage, history: LiveHistory
) -> None:
    for request in requests:
        if request.confirmation:
            writer.note_confirmed(request.answer.comment_id)
        several = len(set(orders_in(request.comment.body))) > 1
        if _is_up_to_date(request, several) or not (
            request.confirmation or _is_due(request, issue, writer)
        ):
            continue
        pipeline.file(issue, triage, history)
        facts = {
            "refusal": request.refusal,
            "is_phrase": bool(request.answer.phrase),
            "earlier": history.others_like(issue, request.answer.phrase),
            "several": several,
        }
        # It speaks to the maintainer.
        said = Issue("", request.comment.body)
        language = "en" if is_too_large(said) else triage.reader.read(said).language
        words = triage.replies.note("remembered.md", language, facts).split()
        text = " ".join([request.heading + _SEVERAL * several, *words])
        writer.confirm(request.answer.comment_id, text, request.confirmation)


def _is_up_to_date(request: Request, several: bool) -> bool:
    said = request.confirmation.body if request.confirmation else ""
    return request.is_confirmed and said.startswith(request.heading + _SEVERAL) == several


def _is_due(request: Request, issue: Issue, writer: Writer) -> bool:
    """Not if a person deleted the confirmation, nor long after the command."""
    if not (writer.memories.is_lasting or is_last_change(request.comment, issue)):
        return False
    changed = request.comment.updated_at or request.comment.created_at
    is_recent = changed is not None and time.time() - changed.timestamp() < OLDEST_SECONDS
    return is_recent and request.answer.comment_id not in writer.memory.confirmed
