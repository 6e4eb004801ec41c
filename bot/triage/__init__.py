"""One project's view of an issue: read it, diagnose it, plan, render. Pure: no I/O."""

import re
import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from bot.models import Finding, Issue, Plan, Report
from bot.settings.conditions import holds
from bot.settings.config import Config
from bot.settings.issue_templates import NO_TEMPLATES, IssueTemplates
from bot.settings.profiles import Route
from bot.settings.rules import Rule
from bot.text.patterns import any_of, compile_pattern, literal, normalise
from bot.triage.learned import LearnedLabels
from bot.triage.matching.misreading import Mender
from bot.triage.matching.missing import missing_from
from bot.triage.matching.routes import routes_for
from bot.triage.matching.rules import Diagnosis, RuleMatcher
from bot.triage.quoting import from_cause, quote
from bot.triage.reading import Reader
from bot.triage.reply import Replies

MAX_CHARACTERS = 1_000_000

#: As git prints one, short or whole. Any other length is more likely a key's.
_COMMIT = re.compile("[0-9a-f]{7,12}|[0-9a-f]{40}")


class TooLarge(Exception):
    """The issue is past the size limit."""


def _size(issue: Issue) -> int:
    return sum(map(len, (issue.title, issue.body, *issue.replies)))


def is_too_large(issue: Issue) -> bool:
    return _size(issue) > MAX_CHARACTERS


def refuse_too_large(issue: Issue) -> None:
    if is_too_large(issue):
        size = _size(issue)
        raise TooLarge(f"the issue has {size:,} characters; the limit is {MAX_CHARACTERS:,}")


class Triage:
    """One profile's view of issues. Build it once; it is safe to share between threads."""

    def __init__(
        self, config: Config, profile_name: str, templates: IssueTemplates = NO_TEMPLATES
    ) -> None:
        self.profile = config.profiles[profile_name]
        self.reader = Reader(config.vocabulary, self.profile, templates.templates)
        self._own_keys = config.set_by_maintainers(profile_name)
        self.learned = LearnedLabels(config.learned, self.profile, self.reader)
        self._rules = config.rules_for(profile_name)
        self._matcher = RuleMatcher(config, self._rules, self.reader.errors)
        self.replies = Replies(config.templates)
        skip = self.profile.skip
        self._skipped_title = compile_pattern(
            any_of([*map(literal, skip.titles), *skip.title_regex])
        )

    @cached_property
    def mender(self) -> Mender:
        return Mender(
            [source for rule in self._rules for source in (*rule.signatures, *rule.contexts)]
        )

    def plan(self, issue: Issue, report: Report, diagnosis: Diagnosis) -> Plan:
        """All that the bot wants, not yet in words."""
        missing = missing_from(issue, report, diagnosis.findings, self.profile, self._own_keys)
        plan = Plan(
            reason="",
            kind=None if report.learned_kind == "unsure" else report.kind,
            language=report.language,
            fields={name: _shown(name, value) for name, value in report.fields.items()},
            missing=tuple(missing),
            asked_as={name: label for name, label in missing.items() if label},
            error=_error_shown(report, diagnosis),
            findings=diagnosis.findings,
            secrets=report.secrets,
            recognised=diagnosis.knows_error,
            outdated=self._outdated(report),
            picture="picture" in report.signs,
            read_files=bool(report.files),
            picture_read=report.error_is_pictured
            or any(finding.file and finding.file.picture for finding in diagnosis.findings),
        )
        routes = routes_for(report, diagnosis.findings, self.profile)
        return replace(
            plan,
            labels=self._labels(issue, report, plan, routes),
            assignees=next((route.assign for route in routes if route.assign), ()),
        )

    def render(self, plan: Plan) -> Plan:
        """The plan with its comment and its reason, and without what there is no room for."""
        fitted = self.replies.with_comment(plan, self.profile)
        lost = set(self._earned_by(plan.findings)) - set(self._earned_by(fitted.findings))
        labels = tuple(label for label in plan.labels if label not in lost)
        return replace(fitted, labels=labels, reason=_reason(fitted))

    def examine(self, issue: Issue, speculate: bool = False) -> tuple[Report, Diagnosis]:
        return self.diagnose(issue, self.reader.read(issue), speculate)

    def diagnose(
        self, issue: Issue, report: Report, speculate: bool = False, remembered: Sequence[Rule] = ()
    ) -> tuple[Report, Diagnosis]:
        """The report comes back with what was learned, and a better error line if a rule has it."""
        report = self.learned.applied(issue, report)
        speculate = speculate or self.profile.speculate
        remembered = [rule for rule in remembered if rule.id not in self.profile.disable]
        diagnosis = self._matcher.diagnose(report, speculate, issue.advised, remembered)
        if diagnosis.error:
            report = replace(report, error=diagnosis.error, kind=report.kind or "bug")
        return report, diagnosis

    def has_rule(self, rule_id: str) -> bool:
        return any(rule.id == rule_id for rule in self._rules)

    def skip_reason(self, issue: Issue) -> str | None:
        skip = self.profile.skip
        skipped_labels = {label.casefold() for label in skip.labels}
        reasons = {
            "a pull request": issue.pull_request,
            "opened by a bot account": issue.by_bot,
            "the issue is closed": issue.closed,
            "the issue is locked": issue.locked,
            "the profile skips its label": any(
                label.casefold() in skipped_labels for label in issue.labels
            ),
            "the profile skips its title": (skip.titles or skip.title_regex)
            and self._skipped_title.search(normalise(issue.title)),
            "the profile skips its author": skip.has_author(issue.author),
        }
        return next((reason for reason, applies in reasons.items() if applies), None)

    def _outdated(self, report: Report) -> bool:
        oldest = self.profile.oldest_supported
        if report.kind != "bug" or oldest is None:
            return False
        return bool(holds(f"<{oldest}", report.fields.get("version")))

    def _labels(
        self, issue: Issue, report: Report, plan: Plan, routes: Sequence[Route]
    ) -> tuple[str, ...]:
        roles: list[str] = []
        if plan.kind and not (report.learned_kind or self.reader.kind.labelled(issue.labels)):
            roles.append(plan.kind)
        if plan.has_fix:
            roles.append("known_issue")
        if plan.missing:
            roles.append("needs_info")
        extra = [label for finding in plan.findings for label in finding.labels]
        extra += [label for route in routes for label in route.labels]
        labels = [*report.learned_labels, *self.profile.labels.named(*roles), *extra]
        return tuple(filter(self.profile.allows_label, dict.fromkeys(labels)))

    def _earned_by(self, findings: Sequence[Finding]) -> list[str]:
        fixes = ("known_issue" for finding in findings if finding.certainty == "fix")
        own = (label for finding in findings for label in finding.labels)
        return [*self.profile.labels.named(*fixes), *own]


class Triages(dict[str, Triage]):
    """Each profile's Triage, built when it is first needed, for one repository's templates."""

    def __init__(self, config: Config, templates: IssueTemplates = NO_TEMPLATES) -> None:
        super().__init__()
        self.config = config
        self.templates = templates
        self._building = threading.Lock()

    def __missing__(self, profile_name: str) -> Triage:
        with self._building:
            if profile_name not in self:
                self[profile_name] = Triage(self.config, profile_name, self.templates)
        return self[profile_name]


def _shown(field: str, value: str) -> str:
    """A commit is as opaque as a key, but here the reporter has said what it is."""
    return value if field == "version" and _COMMIT.fullmatch(value) else quote(value)


def _error_shown(report: Report, diagnosis: Diagnosis) -> str | None:
    if not report.error:
        return None
    signature = next((hit.signature for hit in diagnosis.hits if hit.decisive), "")
    return from_cause(quote(report.error.text), quote(signature))


def _reason(plan: Plan) -> str:
    parts = {
        f"known error: {', '.join(finding.rule for finding in plan.findings)}": plan.findings,
        f"missing: {', '.join(plan.missing)}": plan.missing,
        "a secret is exposed": plan.secrets,
        "the version is no longer supported": plan.outdated,
        f"like earlier issues: {', '.join(other.number for other in plan.links)}": plan.links,
    }
    said = [part for part, applies in parts.items() if applies]
    return "; ".join([plan.kind or "kind unknown", *(said or ["nothing to add"])])
