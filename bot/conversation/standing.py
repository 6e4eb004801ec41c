"""A posted reply is not taken back because the bot has changed, rather than the issue. Pure."""

from collections.abc import Callable
from dataclasses import replace

from bot.conversation.decide import Changes
from bot.conversation.memory import Memory, folded
from bot.conversation.thread import Thread
from bot.models import Plan
from bot.settings.labels import Labels


def reason_to_stand(
    plan: Plan, thread: Thread, memory: Memory, has_rule: Callable[[str], bool]
) -> str | None:
    """Why our comment keeps its text, though the plan has another."""
    if (plan.has_fix and not memory.told_fix) or len(plan.secrets) != memory.told_secrets:
        return None
    cited = {finding.rule for finding in plan.findings}
    if not all(rule in cited or has_rule(rule) for rule in memory.rules):
        return "the comment cites a rule that is gone"
    added = memory.answered or memory.report_edited or any(c.edited for c in thread.replies)
    return None if plan.comment or added else "the reporter has added nothing"


def standing(changes: Changes, reason: str, labels: Labels) -> Changes:
    kept = folded(labels.named("known_issue"))
    remove = tuple(label for label in changes.remove if label.casefold() not in kept)
    return replace(changes, edit=None, remove=remove, withheld=reason)
