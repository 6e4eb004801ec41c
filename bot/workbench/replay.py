"""What the bot would do with each recorded issue or delivery."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from bot.attachments.local import with_files
from bot.conversation.screening import reason_to_ignore
from bot.forges.deliveries import Delivery, Ignored
from bot.models import File, Issue, Plan
from bot.settings.repositories import Policy, Repositories
from bot.triage import TooLarge, Triages, refuse_too_large
from bot.workbench.batch import Case, plans_of
from bot.workbench.inputs import BadInput, Entry


@dataclass(frozen=True)
class Replayed:
    origin: str
    number: str | None
    plan: Plan

    def as_json(self) -> dict[str, Any]:
        """The public form of `replay --json`."""
        plan = self.plan
        return {
            "number": self.number,
            "kind": plan.kind,
            "language": plan.language,
            "fields": dict(plan.fields),
            "missing": plan.missing,
            "error": plan.error,
            "findings": [
                {
                    "rule": finding.rule,
                    "certainty": finding.certainty,
                    "evidence": finding.evidence,
                    "advice": finding.advice,
                    **_where(finding.file),
                }
                for finding in plan.findings
            ],
            "secrets": [
                {"kind": secret.kind, "line": secret.line, **_where(secret.file)}
                for secret in plan.secrets
            ],
            "similar": [
                {"number": other.number, "score": other.score, "shown": other.shown}
                for other in plan.similar
            ],
            "labels": plan.labels,
            "comment": plan.comment,
            "reason": plan.reason,
        }


def _where(file: File | None) -> dict[str, str]:
    return {"file": file.name} if file else {}


def replay(
    entries: Iterable[Entry],
    triages: Triages,
    profile: str | None,
    files: Sequence[Path] = (),
) -> Iterator[Replayed | BadInput]:
    """Without `profile`, each issue gets that of its repository. Raises Unreadable."""
    cases: list[Case] = []
    # An issue may link one that stands after it, so its plan waits for the whole input.
    results: list[Replayed | BadInput | str] = []
    for entry in entries:
        content = entry.content
        if isinstance(content, BadInput):
            results.append(BadInput(f"{entry.origin}: {content.problem}"))
        elif isinstance(content, Ignored):
            results.append(Replayed(entry.origin, None, Plan(reason=f"ignored: {content.reason}")))
        else:
            try:
                cases.append(_case(content, triages, profile, files))
                results.append(entry.origin)
            except TooLarge as error:
                results.append(BadInput(f"{entry.origin}: {error}"))
    planned = zip(cases, plans_of(cases), strict=True)
    for result in results:
        if not isinstance(result, str):
            yield result
            continue
        case, plan = next(planned)
        if isinstance(plan, Plan):
            yield Replayed(result, case.issue.number, plan)
        else:
            yield BadInput(f"{result}: {plan}")


def _case(
    content: Issue | Delivery, triages: Triages, profile: str | None, files: Sequence[Path]
) -> Case:
    issue, policy = _issue_and_policy(content, triages.config.repositories)
    refuse_too_large(issue)
    triage = triages[profile or policy.profile]
    ignored = reason_to_ignore(content, triage) if isinstance(content, Delivery) else None
    return Case(issue, triage, policy, ignored, lambda issue: with_files(issue, files, triage))


def _issue_and_policy(content: Issue | Delivery, served: Repositories) -> tuple[Issue, Policy]:
    if isinstance(content, Issue):
        return content, served.policy_of(content.repo)
    issue, comment = content.issue, content.comment
    if comment and comment.author == issue.author and content.action != "comment_deleted":
        issue = replace(issue, replies=(comment.body,))
    return issue, served.policy(content.ref.forge, content.ref.repo) or served.default
