"""Which known errors a report shows, and the advice that fits its environment."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Protocol

from bot.models import ErrorLine, Finding, Report, Strength
from bot.settings.config import Config
from bot.settings.rules import PLACEHOLDER, Rule
from bot.text.patterns import Match, compile_pattern
from bot.triage.matching.attempts import AccountReader
from bot.triage.matching.hit import Hit
from bot.triage.matching.objections import misfit, needless
from bot.triage.matching.packs import packs_of
from bot.triage.quoting import quote
from bot.triage.quoting.opaque import MASK

MOST_FINDINGS = 3

_CAPTURE_LENGTH = 100
_ENOUGH = "the reply has its share of findings"
_SPECULATIVE = "its advice is speculative, and the profile does not speculate"


class Lines(Protocol):
    """What matching needs to know about the lines of a report."""

    def roles(self, text: str, position: int) -> Collection[str]: ...

    def dismissed(self, signs: Collection[str]) -> Collection[str]: ...

    def line_at(self, text: str, position: int, strength: Strength) -> ErrorLine: ...


@dataclass(frozen=True)
class Diagnosis:
    findings: tuple[Finding, ...] = ()
    hits: tuple[Hit, ...] = ()
    #: A line that a rule knows to be an error, when it says more than the report's error line.
    error: ErrorLine | None = None
    #: Whether any rule's signature is in the decisive line.
    knows_error: bool = False
    #: Why each other rule whose signature is in the report gave no finding.
    ruled_out: tuple[tuple[str, str], ...] = ()


class RuleMatcher:
    def __init__(self, config: Config, enabled: Collection[Rule], lines: Lines) -> None:
        self._packs = packs_of(config)
        self._enabled = {rule.id: rule for rule in enabled}
        self._own = {name for name, placed in config.rules.items() if not placed.built_in}
        self._accounts = AccountReader(config.vocabulary.attempts)
        self._lines = lines

    def diagnose(
        self, report: Report, speculate: bool, posted: Collection[str], remembered: Sequence[Rule]
    ) -> Diagnosis:
        found = self._hits(report, posted, remembered)
        if _wants_no_fix(report):
            found = [hit for hit in found if hit.own or hit.posted]
        if not found:
            return Diagnosis()
        account = self._accounts.read(report.said)
        ruled_out = {
            hit.rule.id: why for hit in found if not hit.posted and (why := misfit(hit, report))
        }
        fitting = [hit for hit in found if hit.rule.id not in ruled_out]

        def withheld(hit: Hit) -> str | None:
            is_guess = hit.case.speculative and not speculate
            return needless(hit, report, account) or (_SPECULATIVE if is_guess else None)

        # Advice that is withheld keeps its place, so that worse advice is not given in its stead.
        best: list[Hit] = []
        for hit in sorted(fitting, key=_precedence):
            rival = None if hit.posted else _rival(hit, fitting, best)
            if not rival:
                best.append(hit)
            if not hit.posted and (why := rival or withheld(hit)):
                ruled_out[hit.rule.id] = why
        kept = [hit for hit in best if hit.rule.id not in ruled_out]
        # What does not fit is dropped from the end.
        kept.sort(key=lambda hit: not hit.posted)
        ruled_out |= {hit.rule.id: _ENOUGH for hit in kept[MOST_FINDINGS:]}
        del kept[MOST_FINDINGS:]
        return Diagnosis(
            findings=tuple(_finding(hit, report) for hit in kept),
            hits=tuple(kept),
            knows_error=any(hit.decisive for hit in found),
            error=_better_error([*kept, *best], report),
            ruled_out=tuple(ruled_out.items()),
        )

    def _hits(
        self, report: Report, posted: Collection[str], remembered: Sequence[Rule]
    ) -> list[Hit]:
        """Each rule's best match: on the decisive line, else on an error, else on a warning."""
        best: dict[str, Hit] = {}
        candidates = [(rule, compile_pattern(rule.signatures[0])) for rule in remembered]
        for pack in self._packs:
            candidates += (
                c for c in pack.candidates(report.text) if self._enabled.get(c[0].id) is c[0]
            )
        for rule, pattern in candidates:
            for match in pattern.finditer(report.text):
                known = best.get(rule.id)
                # Only the decisive line can do better than an error in the body.
                if known and not (known.in_noise or known.in_title):
                    if known.decisive or not report.error or match.start() >= report.error.end:
                        break
                    if match.end() <= report.error.start:
                        continue
                if hit := self._hit(rule, match, report, rule.id in posted):
                    best[rule.id] = min(known or hit, hit, key=_weakness)
        return list(best.values())

    def _hit(self, rule: Rule, match: Match, report: Report, posted: bool) -> Hit | None:
        text, error = report.text, report.error
        position = match.end() - len(match[0].lstrip())
        roles = self._lines.roles(text, position)
        decisive = error is not None and position < error.end and match.end() > error.start
        own = rule.id in self._own or rule.id not in self._enabled
        dismissed = self._lines.dismissed(() if posted or own else report.signs)
        if not decisive and any(role in roles for role in dismissed):
            return None
        captures = {name: value for name, value in match.groupdict().items() if value}
        title_end = text.find("\n")
        line = error
        if not (line and decisive and match[0] in line.text):
            line = self._lines.line_at(text, position, Strength.LOGGED)
        return Hit(
            rule=rule,
            line=line,
            signature=match[0],
            facts={**report.facts, **captures},
            decisive=decisive,
            in_noise="noise" in roles and not decisive,
            in_title=position < title_end,
            own=own,
            is_answer=own and not (decisive or "noise" in roles) and _is_said(match[0], report),
            posted=posted,
        )


def _is_said(text: str, report: Report) -> bool:
    """Whether the reporter wrote it. A line with nothing else is more likely a pasted message."""
    is_pasted = report.kind is None and text in report.said.split("\n")[1:]
    return text in report.said and not is_pasted


def _wants_no_fix(report: Report) -> bool:
    """A request may quote an error as its motive, and notes may tell of one that is solved."""
    return report.kind == "feature" or (report.kind is None and "works" in report.signs)


def _weakness(hit: Hit) -> tuple[bool, ...]:
    return not hit.decisive, hit.in_noise, hit.in_title


def _precedence(hit: Hit) -> tuple[bool, ...]:
    return (
        hit.certainty == "harmless" and not hit.own,
        hit.rule.fallback,
        not hit.own,
        hit.case.speculative,
        not hit.decisive,
        hit.certainty != "fix",
    )


def _rival(hit: Hit, fitting: Sequence[Hit], better: Sequence[Hit]) -> str | None:
    for other in fitting:
        is_named = hit.rule.id in other.rule.outranks and other.rule.id not in hit.rule.outranks
        if is_named and (other.own or not hit.own):
            return f"outranked by {other.rule.id}"
    for other in better:
        same_line = hit.line.start < other.line.end and other.line.start < hit.line.end
        if same_line or hit.rule.fallback or hit.certainty == "harmless" != other.certainty:
            return f"outranked by {other.rule.id}"
    return None


def _better_error(hits: Sequence[Hit], report: Report) -> ErrorLine | None:
    if report.error and (
        report.error.strength > Strength.TOLD or any(hit.decisive for hit in hits)
    ):
        return None
    # A title that names an error is seldom its text.
    lines = (
        hit.line
        for hit in hits
        if hit.certainty != "harmless"
        and not (hit.in_title or hit.rule.needs)
        and (report.kind == "bug" or not (hit.in_noise or hit.is_answer))
    )
    return next(lines, None)


def _finding(hit: Hit, report: Report) -> Finding:
    def filled(placeholder: Match) -> str:
        # Placeholders stand inside code, which only a backtick or a line break could end.
        given = hit.facts.get(placeholder[1], "")
        # What stands around a value may be all that gives it away.
        is_hidden = given in hit.line.text and quote(given) not in quote(hit.line.text)
        value = MASK if is_hidden else re.sub(r"[`\s]+", " ", quote(given)).strip()
        return value[:_CAPTURE_LENGTH].replace("~~~", "~") or "?"

    # Only an error has a known fix, with the label and the wording that go with it.
    is_question = hit.is_answer and report.kind != "bug"
    file = report.file_at(hit.line.start)
    line = quote(hit.line.text, hit.signature)
    advice = hit.case.advice.in_language(report.language)
    return Finding(
        rule=hit.rule.id,
        certainty="hint" if is_question else hit.certainty,
        evidence=f"{file.name}: {line}" if file and file.name else line,
        advice=advice if hit.rule.verbatim else PLACEHOLDER.sub(filled, advice),
        source=hit.rule.source[0] if hit.rule.source else None,
        labels=hit.rule.labels,
        file=file,
        is_answer=hit.is_answer,
    )
