"""Two questions on the product's version: what it surely is, and whether it may have been given."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, Self

from bot.settings.fields import Fields, Package
from bot.settings.profiles import Profile
from bot.text.patterns import any_of, compile_pattern, literal
from bot.triage.reading.values import Found, Grammar, Way, Ways, any_name

_NAME_LENGTH = 100
_LABEL_LENGTH = 200
_CLAUSE_END = re.compile(r"[.,;!。] |[,;。]")
_LABEL_END = re.compile(r"([:?\n])")
_ASIDE = re.compile(r"\([^()]*\)|:[a-z_]+:")
_LETTER = re.compile(r"[^\W\d_]")


def _for_labels(names: str) -> re.Pattern[str]:
    """On a list of plain words and a short text, `re` is as safe as RE2 and far quicker to call."""
    return re.compile(names, re.IGNORECASE | re.ASCII)


class _Entry(NamedTuple):
    """What stands before a value: the lines above, and then its own."""

    above: str
    line: str
    #: The line in three, as in "App version", ":" and " Gears ".
    label: str
    mark: str
    answer: str

    @classmethod
    def around(cls, found: Found, text: str) -> Self:
        before = text[max(0, found.start - _LABEL_LENGTH) : found.start]
        above, _, opening = before.rpartition("\n")
        rest = text[found.start : found.place]
        ending, mark, answer, *_ = *_LABEL_END.split(_ASIDE.sub(" ", rest), maxsplit=1), "", ""
        label = _CLAUSE_END.split(_ASIDE.sub(" ", opening))[-1] + ending
        return cls(above, opening + rest, label, mark, answer)


class _Product(NamedTuple):
    """What follows from its names."""

    name: re.Pattern[str] | None
    sure: Ways
    likely: Ways


class VersionFinder:
    def __init__(self, vocabulary: Fields, grammar: Grammar, profile: Profile) -> None:
        self._grammar = grammar
        package = vocabulary.packages[profile.package] if profile.package else Package()
        own = profile.fields.get("version", Package())
        self._has_package = bool(profile.package)
        self._stated = Ways(grammar.ways(own, package))
        self._names = (*own.names, *package.names)
        self._title = profile.product or ""
        self._not_after = (grammar.expand(any_of(own.not_after)),) if own.not_after else ()
        self._labelled = grammar.current("<labelled>(<version>|<commit>|<branch>)", self._not_after)
        self._formats = Ways(grammar.formats(vocabulary.fields["version"].formats, self._not_after))
        self._plain_words = _for_labels(grammar.expand(r"\b<plain_word>\b|<plain_chinese>"))
        self._other = _for_labels(grammar.expand("<other>"))
        self._others_block = compile_pattern(grammar.expand("<others_block>"))
        self._setting = compile_pattern(grammar.expand("<setting>"))

        self._anothers = grammar.expand("<other><up_to_its_value>|<wanted>|<cargo_dependency>")
        neighbours = grammar.expand(f"(?:{any_name(package.neighbours)})<up_to_its_value>")
        others = (self._anothers, neighbours)
        hints = vocabulary.hints
        in_text = hints.text | (package.hints if profile.package else hints.without_package)
        self._in_words = Ways([self._hint(way) for way in grammar.formats(hints.words, others)])
        self._in_text = Ways([self._hint(way) for way in grammar.formats(in_text, others)])
        self._product = lru_cache(maxsize=256)(self._product_of)

    def sure(self, text: str, repo: str) -> Found | None:
        stated = self._stated.find(text)
        if stated or self._has_package:
            return stated
        product = self._product(repo)
        return (
            self._under_label(text, product.name)
            or product.sure.find(text)
            or self._formats.find(text)
        )

    def may_be_given(self, text: str, words: str, repo: str) -> bool:
        likely = self._product("" if self._has_package else repo).likely
        return bool(likely.find(text) or self._in_words.find(words) or self._in_text.find(text))

    def _hint(self, way: Way) -> Way:
        return replace(way, not_before=self._grammar.expand("<measure>"), looks_above=True)

    def _product_of(self, repo: str) -> _Product:
        """Without a package, the product goes by its title and its repository's name."""
        grammar = self._grammar
        short = repo.rpartition("/")[2][:_NAME_LENGTH]
        names = [re.sub(r"[ _.-]", "", name) for name in (self._title, short)]
        # A repository's name has lost its spaces: "VS Code" lives in "vscode".
        spelt = ["[ _.-]?".join(map(literal, name)) for name in names if name.isprintable()]
        known = [*filter(None, dict.fromkeys(spelt)), *(any_name([name]) for name in self._names)]
        if not known:
            return _Product(None, Ways([]), Ways([]))
        name = any_of(known)
        sure = grammar.named(name, "<version>", self._not_after)
        near = grammar.expand(f"(?:^|[^a-z])(?:{name})<near>")
        variant = grammar.expand(f"(?:{name})<of_a_variant>")
        likely = [self._hint(Way(near, (self._anothers,), cue=name)), Way(variant, cue=name)]
        # With a package, what begins with its name is often another project's.
        return _Product(_for_labels(name), Ways([sure]), Ways([] if self._has_package else likely))

    def _under_label(self, text: str, name: re.Pattern[str] | None) -> Found | None:
        """The value of a label that says "version", and names nothing but the product."""
        nameless = None
        for found in self._labelled.values(text):
            entry = _Entry.around(found, text)
            in_label = self._strange_words(entry.label, name)
            in_answer = self._strange_words(entry.answer, name)
            names_it = bool(name and not in_label and name.search(entry.label))
            # With no name to go by, an entry that is not known as another's is the product's.
            is_bare = not (in_label or in_answer) or (entry.mark and not name)
            if not (names_it or (is_bare and not nameless)):
                continue
            # Under a "Version:" left blank, the next line is the next entry.
            is_blank = in_answer and entry.mark == ":" and "\n" in entry.answer
            if is_blank or self._other.search(f"{in_label} {in_answer}"):
                continue
            if names_it:
                return found
            if not (self._others_block.search(entry.above) or self._setting.search(entry.line)):
                nameless = found
        return nameless

    def _strange_words(self, text: str, name: re.Pattern[str] | None) -> str:
        """What is left without the product's name and the words that any label may have."""
        if name:
            text = name.sub(" ", text)
        text = self._plain_words.sub(" ", text.replace("_", " "))
        return text if _LETTER.search(text) else ""
