"""Where each part of a plan came from. `explain` prints it, and `preview` draws it."""

from dataclasses import dataclass
from typing import Literal

from bot.pipeline import Outcome
from bot.triage import Triage


@dataclass(frozen=True)
class Mark:
    what: Literal["field", "error", "finding", "secret"]
    name: str
    value: str
    #: An index into the explanation's lines.
    line: int


@dataclass(frozen=True)
class Explanation:
    #: The title, the body, the reporter's replies and the attachments, with secrets masked.
    lines: list[str]
    marks: list[Mark]
    #: Each rule whose signature is there and that gave no finding, with the reason.
    ruled_out: list[tuple[str, str]]
    #: The name of each attachment, by its first line.
    files: dict[int, str]

    def where(self, line: int) -> str:
        if first := max((first for first in self.files if first <= line), default=0):
            return f"{self.files[first]}, line {line - first + 1}"
        return f"line {line}" if line else "title"


def explain(outcome: Outcome, triage: Triage) -> Explanation:
    report, diagnosis = outcome.report, outcome.diagnosis
    if report is None:
        return Explanation([], [], [], {})
    masked = triage.reader.masked(outcome.issue)
    lines = "\n".join([masked.written, *(text for _, text in masked.files)]).split("\n")
    marks = [
        Mark("field", name, value, report.line_of(report.places[name]))
        for name, value in report.fields.items()
    ]
    if error := report.error:
        marks.append(Mark("error", "error", error.text, report.line_of(error.start)))
    marks += [
        Mark("finding", hit.rule.id, hit.certainty, report.line_of(hit.line.start))
        for hit in diagnosis.hits
    ]
    files = {report.line_of(start): file for start, file in report.files.items()}
    before = {id(file): line - 1 for line, file in files.items()}
    marks += [
        Mark("secret", "secret", secret.kind, before.get(id(secret.file), 0) + secret.line)
        for secret in report.secrets
        if not secret.reply
    ]
    names = {line: file.name or "a picture" for line, file in files.items()}
    return Explanation(lines, marks, list(diagnosis.ruled_out), names)
