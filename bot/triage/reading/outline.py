"""An issue template as it shows in an issue, and how well an issue fits it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath

from bot.models import Issue, Kind
from bot.settings.issue_templates import IssueTemplate
from bot.triage.reading.headings import Meanings, only
from bot.triage.reading.language import word_count
from bot.triage.reading.lines import BOLD, ITEM, PLAIN, Line, key_of, lines_of

#: A form's labels are rendered as `###`.
_FORM_LEVEL = 3
#: An item with more words and no colon is a hint.
_MOST_ITEM_WORDS = 8
#: A shorter hint could be somebody's own words, anywhere but under its heading.
TELLING_LENGTH = 16
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")


@dataclass(eq=False)
class Prompt:
    """A heading, or a labelled line, that asks for something."""

    label: str
    level: int
    topic: str | None
    #: The form says so; None in Markdown, which cannot.
    required: bool | None = None
    #: The form's `dropdown`, `checkboxes` and so on.
    type: str = ""
    optional: bool = False
    #: The keys of what the template puts after it.
    hints: list[str] = field(default_factory=list)


class Outline:
    def __init__(
        self,
        template: IssueTemplate,
        meanings: Meanings,
        labelled: Callable[[Sequence[str]], list[Kind]],
        cleaned: Callable[[str], str],
    ) -> None:
        """`cleaned` does to a template's text what is done to an issue's."""
        self.template = template
        self._meanings = meanings
        self.kind = _kind_of(template, meanings, labelled)
        #: Its labels that say so, unlike those such as "triage".
        self.kind_labels = {
            label: self.kind
            for label in template.labels
            if self.kind and self.kind in (labelled([label]) or meanings.kinds_named([label]))
        }
        self.prompts: list[Prompt] = []
        #: The keys of the lines that are no prompts.
        self.hints: set[str] = set()
        self._by_line: dict[str, Prompt] = {}
        self._by_label: dict[str, Prompt] = {}
        for one in template.fields:
            label = _LINK.sub(r"\1", " ".join(one.label.split())).rstrip(": ")
            topic = meanings.topic(label)
            line = next(lines_of(f"### {one.label}"))
            self._add(Prompt(label, _FORM_LEVEL, topic, one.required, one.type), line)
            if one.type == "checkboxes":
                self.hints.update(map(key_of, one.options))
            self._read(cleaned(one.prefilled), least_level=BOLD)
        self._read(cleaned(template.text), least_level=1)

    def _read(self, text: str, least_level: int) -> None:
        for line in lines_of(text):
            if prompt := self._prompt_in(line, least_level):
                self._add(prompt, line)
            elif line.key:
                self.hints.add(line.key)
                if self.prompts and line.ticked is None:
                    self.prompts[-1].hints.append(line.key)

    def _prompt_in(self, line: Line, least_level: int) -> Prompt | None:
        if not line.level or line.fenced or self._meanings.aside.search(line.label):
            return None
        topic = self._meanings.topic(line.label)
        if line.level >= ITEM and not line.colon:
            is_short = word_count(line.label) <= _MOST_ITEM_WORDS and "`" not in line.label
            if not (is_short and (topic or line.text[line.rest :].startswith("[e"))):
                return None
        optional = bool(self._meanings.optional.search(line.text[: line.rest]))
        return Prompt(line.label, max(line.level, least_level), topic, optional=optional)

    def _add(self, prompt: Prompt, line: Line) -> None:
        # As in GitHub's stock template, where "Version" follows "Browser".
        last_two = [key_of(one.label) for one in (*self.prompts[-1:], prompt)]
        if prompt.level >= PLAIN and last_two == ["browser", "version"]:
            prompt.label = "Browser version"
        self.prompts.append(prompt)
        self._by_line.setdefault(line.key, prompt)
        first = self._by_label.setdefault(key_of(line.label), prompt)
        if hint := key_of(line.text[line.rest :]):
            first.hints.append(hint)

    @property
    def keys(self) -> set[str]:
        """A line that has none of these, whole or as a label, is nothing to this template."""
        return {*self.hints, *self._by_line, *self._by_label}

    def prompt_of(self, line: Line) -> tuple[Prompt, int] | None:
        """The prompt that an issue's line repeats, and where the answer on that line starts."""
        # A fence that was never closed does not hide a form's headings.
        if line.ticked is not None or not line.key or (line.fenced and line.level != _FORM_LEVEL):
            return None
        # In a form, an answer can be the same word as a label.
        if (prompt := self._by_line.get(line.key)) and (line.is_heading or not prompt.type):
            return prompt, len(line.text)
        if line.level:
            for label, rest in readings(line):
                if (prompt := self._by_label.get(label)) and (line.is_heading or not prompt.type):
                    return prompt, rest
        return None

    @cached_property
    def _least_fit(self) -> float:
        whole = sum(map(_weight, set(self._by_line.values())))
        if self.template.fields:
            return max(len(self.template.fields) / 2, min(whole, 2))
        return min(max(whole / 3, 1.5), max(whole, 1), 3)

    def fit(self, lines: Sequence[Line], issue: Issue) -> float:
        """How much speaks for the issue's being written from this template; 0 if too little."""
        found = {hit[0]: line for line in lines if (hit := self.prompt_of(line))}
        fit = sum(_weight(prompt) if line.is_heading else 0.5 for prompt, line in found.items())
        hints = self.hints & {line.key for line in lines}
        fit += sum(1 if len(key) >= TELLING_LENGTH else 0.25 for key in hints)
        template = self.template
        marks = (
            bool(template.labels) and set(template.labels) <= set(issue.labels),
            bool(template.title) and issue.title.casefold().startswith(template.title.casefold()),
            bool(template.type) and template.type == issue.type,
        )
        if not fit or (fit := fit + sum(marks)) < self._least_fit:
            return 0
        # A form renders every field, so of two that fit, it is the one with none left over.
        left_over = sum(prompt not in found for prompt in self.prompts if prompt.type)
        return fit - left_over / (len(template.fields) + 1) / 2


def _weight(prompt: Prompt) -> float:
    """People write "Version:" of their own accord more often than a template's heading."""
    return 1 if prompt.level <= BOLD else 0.5


def readings(line: Line) -> Iterator[tuple[str, int]]:
    """Each label that a line may have, with where its answer would start."""
    yield key_of(line.label), line.rest
    if line.level >= ITEM:
        words = re.finditer(r"\S+", line.text[: line.rest])
        ends = [word.end() for word in words if word.end() > line.start][:_MOST_ITEM_WORDS]
        yield from ((key_of(line.text[line.start : end]), end) for end in reversed(ends))


def _kind_of(
    template: IssueTemplate, meanings: Meanings, labelled: Callable[[Sequence[str]], list[Kind]]
) -> Kind | None:
    sources = (
        labelled([template.type]),
        labelled(template.labels),
        meanings.kinds_named(template.labels),
        meanings.kinds_named([template.name]),
        meanings.kinds_named([template.title, PurePosixPath(template.path).stem]),
    )
    return only(next(filter(None, sources), ()))
