"""Fills the index and the remembered answers again, from a forge or from an export."""

import time
from collections.abc import Iterable, Sequence
from functools import partial

from bot.forges.patience import Tell, patient_comments, patient_history, patiently
from bot.history.answers import answers_in_history
from bot.history.repeating import may_hold_order
from bot.models import Comment, Issue
from bot.storage.identities import Known
from bot.storage.looks import Looks
from bot.text.plural import counted
from bot.triage import Triage


def refill(looks: Looks, known: Known, triage: Triage, tell: Tell) -> None:
    """Drops what the forge no longer has. Raises ForgeError."""
    forge, started, count = looks.forges[known.forge], time.time(), 0
    for issues, _ in patient_history(forge, known.repo, None, tell):
        looks.indexer.note(known.home, issues, triage)
        count += len(issues)
        tell(f"{known.name}: read {counted(count, 'issue')}")
    looks.indexer.drop_unseen(known.home, started)

    numbers = {answer.number for answer in looks.answers.book(known.home).answers}
    count = 0
    for page in patient_comments(forge, known.repo, None, tell):
        numbers |= with_orders(page)
        count += len(page)
        tell(f"{known.name}: read {counted(count, 'comment')}")
    for number in sorted(numbers):
        patiently(partial(looks.reread, known, number), tell)


def refill_from_export(looks: Looks, known: Known, issues: Sequence[Issue], triage: Triage) -> None:
    """An export may be out of date, so a reply uses none of this before the forge bears it out."""
    looks.indexer.note(known.home, issues, triage, from_forge=False)
    stored = {one.number for one in issues if looks.answers.under(known.home, one.number or "")}
    for issue in issues:
        if issue.number and issue.number not in stored:
            looks.answers.put(known.home, issue.number, answers_in_history(issue, triage), False)


def with_orders(comments: Iterable[tuple[str, Comment]]) -> set[str]:
    return {number for number, comment in comments if may_hold_order(comment.body)}
