"""Cuts an issue's body at its headings, and takes out what its template put there."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from bot.triage.reading.headings import Meanings
from bot.triage.reading.lines import PLAIN, Line, end_of
from bot.triage.reading.outline import TELLING_LENGTH, Outline, Prompt

#: What a form shows for a field that was left empty.
_NO_RESPONSE = "_No response_"
_MARKUP = re.compile(r"<summary>[^<]*</summary>|</?(?:details|br|p|pre|code) ?/?>")
_CONTENT = re.compile(r"[^\s!-/:-@\[-`{-~\u2010-\u2027\u3001-\u3011]")
_CLOSING = re.compile(r"[\])*_.。:` ]*")
#: Under these, a ticked box is an answer like any other.
_CHOSEN_BY_BOX = {"version", "os", "environment", "device", "python"}
_MOST_HINTS = 20


@dataclass(eq=False)
class Section:
    prompt: Prompt
    #: The numbers of its heading's line, and of the lines that hold its answer.
    heading: int
    lines: list[int] = field(default_factory=list)
    #: It, or a section inside it, holds something of the reporter's.
    answered: bool = False


@dataclass(frozen=True)
class Cut:
    sections: list[Section]
    #: Line for line. Of the template, `kept` has the answered headings, by which fields are found.
    kept: list[str]
    own: list[str]


def cut(
    lines: Sequence[Line], outline: Outline | None, hints: Collection[str], meanings: Meanings
) -> Cut:
    """`hints` are the keys of lines that are a template's wherever they stand."""
    sections: list[Section] = []
    inside: list[Section] = []
    kept, own = [], []
    for number, line in enumerate(lines):
        known = outline and outline.prompt_of(line)
        heading = known or _unknown(line, outline, meanings)
        start = line.start
        if heading:
            prompt, start = heading
            inside = [section for section in inside if section.prompt.level < prompt.level]
            for section in inside if outline and not known else ():
                section.answered = True
            sections.append(Section(prompt, number))
            inside.append(sections[-1])
        current = inside[-1].prompt if inside else None
        if is_templates := not heading and _is_templates(line, current, hints):
            rest = len(line.text)
        else:
            rest = _hint_end(line, start, current, 1 if heading else TELLING_LENGTH)
        has_words = line.ticked is None and _CONTENT.search(_MARKUP.sub("", line.text[rest:]))
        if inside and (line.ticked or has_words):
            inside[-1].lines.append(number)
            for section in inside:
                section.answered = True

        is_empty = is_templates or (outline and not (has_words or line.ticked or line.fenced))
        answer = "" if is_empty else line.text[rest if heading or rest > start else 0 :]
        kept.append(line.text[:start] + answer if heading else answer)
        is_label = known or (current and current.topic and line.is_heading)
        own.append(answer if is_label else kept[-1])

        # Nothing more belongs to a field that the form left empty, or to a label in running text.
        is_loose = not outline and current and current.level >= PLAIN and not line.text.strip()
        if line.text.strip() == _NO_RESPONSE or is_loose:
            inside = inside[:-1]
    of_template = set(outline.prompts if outline else ())
    for section in sections:
        if section.prompt in of_template and not section.answered:
            kept[section.heading] = ""
    return Cut(sections, kept, own)


def _is_templates(line: Line, prompt: Prompt | None, hints: Collection[str]) -> bool:
    if line.ticked is not None:
        is_offered = line.key in hints or bool(prompt and prompt.type == "checkboxes")
        return is_offered and not (prompt and prompt.topic in _CHOSEN_BY_BOX)
    if line.text.strip() == _NO_RESPONSE or (len(line.key) >= TELLING_LENGTH and line.key in hints):
        return True
    if prompt is None:
        return False
    return line.key in prompt.hints[:_MOST_HINTS] or (prompt.type, line.key) == ("dropdown", "none")


def _hint_end(line: Line, start: int, prompt: Prompt | None, least_length: int) -> int:
    """Where the answer starts, if it was typed after a hint."""
    for hint in prompt.hints[:_MOST_HINTS] if prompt else ():
        if len(hint) >= least_length and (end := end_of(hint, line.text, start)):
            closing = _CLOSING.match(line.text, end)
            return closing.end() if closing else end
    return start


def _unknown(line: Line, outline: Outline | None, meanings: Meanings) -> tuple[Prompt, int] | None:
    """A heading that no known template has: an older template's, or the reporter's own."""
    if line.fenced or not (line.is_heading or (line.colon and not outline)):
        return None
    topic = meanings.topic(line.label)
    # Under a template's heading, the reporter's other headings are part of the answer.
    if topic or not outline:
        return Prompt(line.label, line.level, topic), line.rest
    return None
