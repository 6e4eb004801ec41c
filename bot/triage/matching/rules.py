"""Which known errors a report shows, and the advice that fits its environment."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Protocol

from bot.models import ErrorLine, Finding, Report, Strength
from bot.settings.rules import PLACEHOLDER, Rule
from bot.text.patterns import Match
from bot.triage.matching.hit import Hit
from bot.triage.matching.objections import PAST_ADVICE, objection_to
from bot.triage.matching.packs import RulePack
from bot.triage.quoting import quote
from bot.triage.quoting.opaque import MASK

MOST_FINDINGS = 3

_CAPTURE_LENGTH = 100
_ENOUGH = "the reply has its share of findings"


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
    def __init__(self, packs: Sequence[RulePack], enabled: Collection[Rule], lines: Lines) -> None:
        self._packs = packs
        self._enabled = {rule.id: rule for rule in enabled}
        self._lines = lines

    def diagnose(self, report: Report, speculate: bool, posted: Collection[str]) -> Diagnosis:
        hits: list[Hit] = []
        ruled_out: list[tuple[str, str]] = []
        found = self._hits(report, posted)
        for hit in found:
            if not hit.posted and (objection := objection_to(hit, report, speculate)):
                ruled_out.append((hit.rule.id, objection))
            else:
                hits.append(hit)

        # If the reporter is past a rule's advice, a general rule has nothing to add either.
        passed = {rule for rule, why in ruled_out if why in PAST_ADVICE}
        general = [hit for hit in hits if hit.rule.fallback and not hit.posted]
        for hit in [hit for hit in general if passed - {*hit.rule.outranks}]:
            ruled_out.append((hit.rule.id, "the reporter is past general advice"))
            hits.remove(hit)
        hits.sort(key=_precedence)
        kept: list[Hit] = []
        for hit in hits:
            if not hit.posted and (rival := _rival(hit, hits, kept)):
                ruled_out.append((hit.rule.id, rival))
            else:
                kept.append(hit)
        # What does not fit is dropped from the end.
        kept.sort(key=lambda hit: not hit.posted)
        ruled_out += [(hit.rule.id, _ENOUGH) for hit in kept[MOST_FINDINGS:]]
        del kept[MOST_FINDINGS:]
        withheld = [hit for hit in found if hit.rule.id in passed]
        return Diagnosis(
            findings=tuple(_finding(hit, report) for hit in kept),
            hits=tuple(kept),
            knows_error=any(hit.decisive for hit in found),
            error=_better_error([*kept, *withheld], report),
            ruled_out=tuple(ruled_out),
        )

    def _hits(self, report: Report, posted: Collection[str]) -> list[Hit]:
        """Each rule's best match: on the decisive line, else on an error, else on a warning."""
        best: dict[str, Hit] = {}
        for rule, pattern in (one for pack in self._packs for one in pack.candidates(report.text)):
            if self._enabled.get(rule.id) is not rule:
                continue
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
        dismissed = self._lines.dismissed(() if posted else report.signs)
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
            posted=posted,
        )


def _weakness(hit: Hit) -> tuple[bool, ...]:
    return not hit.decisive, hit.in_noise, hit.in_title


def _precedence(hit: Hit) -> tuple[bool, ...]:
    certainty = hit.advice[1]
    return certainty == "harmless", hit.rule.fallback, not hit.decisive, certainty != "fix"


def _rival(hit: Hit, hits: Sequence[Hit], kept: Sequence[Hit]) -> str | None:
    for other in hits:
        if hit.rule.id in other.rule.outranks and other.rule.id not in hit.rule.outranks:
            return f"outranked by {other.rule.id}"
    for other in kept:
        same_line = hit.line.start < other.line.end and other.line.start < hit.line.end
        if same_line or hit.rule.fallback or hit.advice[1] == "harmless" != other.advice[1]:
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
        if hit.advice[1] != "harmless"
        and not (hit.in_title or hit.rule.needs)
        and (report.kind == "bug" or not hit.in_noise)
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

    wording, certainty = hit.advice
    file = report.file_at(hit.line.start)
    line = quote(hit.line.text, hit.signature)
    return Finding(
        rule=hit.rule.id,
        certainty=certainty,
        evidence=f"{file.name}: {line}" if file and file.name else line,
        advice=PLACEHOLDER.sub(filled, wording.in_language(report.language)),
        source=hit.rule.source[0] if hit.rule.source else None,
        labels=hit.rule.labels,
        file=file,
    )
