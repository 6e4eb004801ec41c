"""Works out which issue template a report was written from, and what that says about it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from bot.models import Answers, Issue, Kind
from bot.settings.issue_templates import IssueTemplate
from bot.settings.profiles import Profile
from bot.settings.vocabulary import Vocabulary
from bot.triage.reading.asks import Asks, required_by
from bot.triage.reading.headings import Meanings, only
from bot.triage.reading.lines import Line, lines_of
from bot.triage.reading.outline import Outline, Prompt, readings
from bot.triage.reading.prose import ProseFinder
from bot.triage.reading.sections import Cut, cut

#: Past this many lines, a body is a pasted log, and its headings are not looked for.
_MOST_LINES = 10_000
_MOST_COMPARED = 300
_MOST_CHOICES = 50


@dataclass(frozen=True)
class Filled:
    """An issue's title, body and replies without its template, a line for a line."""

    #: With the headings that were answered, since fields are found by them.
    text: str
    #: Without those.
    own: str
    kind: Kind | None
    answers: Answers
    #: The numbers of the lines that open the answers to the product's version, and to others'.
    version_lines: Sequence[int]
    other_version_lines: Sequence[int]


class FormReader:
    def __init__(
        self,
        vocabulary: Vocabulary,
        profile: Profile,
        templates: Sequence[IssueTemplate],
        prose: ProseFinder,
        labelled: Callable[[Sequence[str]], list[Kind]],
    ) -> None:
        self.meanings = Meanings(vocabulary, profile)
        self._prose = prose
        self.outlines = [
            Outline(template, self.meanings, labelled, prose.without_known_text)
            for template in templates
        ]
        self._hints = {hint for outline in self.outlines for hint in outline.hints}
        self._keys = {key for outline in self.outlines for key in outline.keys if key}

    def read(self, written: str, body_lines: int, issue: Issue) -> Filled:
        title, _, rest = written.partition("\n")
        texts = self._prose.without_known_text(rest).split("\n")
        count = min(body_lines, _MOST_LINES)
        body, after = "\n".join(texts[:count]), texts[count:]
        lines = list(lines_of(body)) if self.outlines else []
        best = self._best_fitting(lines, issue)
        outline = best[0] if best else None
        if not outline:
            lines = list(lines_of(self._prose.without_stock_text(body)))
        found = cut(lines, outline, self._hints, self.meanings)

        prompts = [*(outline.prompts if outline else ()), *(s.prompt for s in found.sections)]
        asks = Asks(prompts, self.meanings, issue.repo, is_known=bool(outline))
        present = {name for s in found.sections for name in asks.names[s.prompt]}
        answered = {name for s in found.sections if s.answered for name in asks.names[s.prompt]}
        # The lines inside the environment are often replaced with the reporter's own.
        if any(s.prompt.topic == "environment" and s.lines for s in found.sections):
            answered |= {"os"} - present

        def whole(body: list[str]) -> str:
            return f"{title}\n" + self._prose.without_stock_text("\n".join([*body, *after]))

        def opening_lines(prompts: set[Prompt]) -> list[int]:
            return [1 + s.lines[0] for s in found.sections if s.prompt in prompts and s.lines]

        text = whole(found.kept)
        return Filled(
            text=text,
            own=text if found.own == found.kept else whole(found.own),
            kind=self._kind_chosen(lines, found) or only(one.kind for one in best),
            answers=Answers(
                self._required(best, issue.repo), frozenset(answered), frozenset(present - answered)
            ),
            version_lines=opening_lines(asks.sure),
            other_version_lines=[
                number
                for number in opening_lines(asks.unsure)
                if not self.meanings.names_product(found.own[number - 1], issue.repo)
            ],
        )

    def _best_fitting(self, lines: Sequence[Line], issue: Issue) -> list[Outline]:
        familiar = (
            line
            for line in dict.fromkeys(lines)
            if line.key in self._keys or any(key in self._keys for key, _ in readings(line))
        )
        compared = list(islice(familiar, _MOST_COMPARED))
        fits = {outline: outline.fit(compared, issue) for outline in self.outlines}
        return [outline for outline, fit in fits.items() if 0 < fit == max(fits.values())]

    def _required(self, outlines: Sequence[Outline], repo: str) -> dict[str, str] | None:
        """Of templates that cannot be told apart, only what all of them require."""
        if not outlines:
            return None
        first, *others = (required_by(outline, self.meanings, repo) for outline in outlines)
        return {name: label for name, label in first.items() if all(name in o for o in others)}

    def _kind_chosen(self, lines: Sequence[Line], found: Cut) -> Kind | None:
        def choices() -> Iterator[str]:
            yield from (line.text[line.start :] for line in lines if line.ticked)
            for section in found.sections:
                if section.prompt.topic == "kind":
                    yield from (found.own[n] for n in section.lines[:1] if lines[n].ticked is None)

        return self.meanings.kind_chosen(list(islice(choices(), _MOST_CHOICES)))
