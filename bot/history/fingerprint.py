"""What is kept of an issue to find it again: hashed terms of its title, own words and error.

Forms, environment dumps and code are left out, so that a shared template makes no two issues alike.
"""

import hashlib
import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import Stemmer

from bot.models import ErrorLine, Report, Strength
from bot.triage.quoting.opaque import MASK

#: Raise it whenever a text's terms change. Issues stored with older terms are still found by those
#: that stayed the same, and are read again before they are linked.
TERMS_VERSION = 2
MOST_TERMS = 64
_TITLE_WEIGHT = 3
_READ_CHARACTERS = 6000
#: The start of a message tells it apart; its end is often cut, or lists values.
_ERROR_WORDS = 24
_LONG_ERROR_WORDS = 10

_WORD = re.compile(
    r"[\u4e00-\u9fff]+|[0-9]+(?:\.[0-9]+)+|(?:[A-Z]{1,40}(?![a-z])|[A-Z]?[a-z]{1,40})[0-9]{0,8}"
    r"|[\u00c0-\u024f\u0370-\u052f]{3,40}|[\u3041-\u30ff\uac00-\ud7af]+"
)
_TITLE_TAGS = re.compile(r"^(?:\s*[\[【][^\]】]{0,20}[\]】]:?)+")
_FILLER = re.compile(
    "a|an|and|are|as|at|be|but|by|can|do|does|for|from|has|have|how|if|in|into|is|it|its|my|not|of"
    "|on|or|so|that|the|then|there|these|this|to|was|we|were|what|when|which|while|why|will|with"
    "|would|you"
)
_EXCEPTION = re.compile(r"[A-Z]\w{0,60}(?:Error|Exception): ")
# Folders, addresses, line numbers and times.
_PLACES = re.compile(
    r"\S*[/\\]|0x[0-9a-f]+|(?:(?<=\.c[cu])|(?<=\.py)|(?<=\.h)|(?<=\.cpp))[:(][0-9]+"
    r"|[0-9-]{4,10} [0-9:.,]{8,}(?: +[0-9]+)?"
)
_NUMBER = re.compile(r"(?<![A-Za-z0-9])[0-9]+")
_NAME = re.compile(r"""['"`][A-Za-z][\w.]{2,}['"`]|\.so\b|\.dll\b|\bnamed \w""")
_IDENTIFIER = re.compile(r"[A-Za-z]_[A-Za-z]")
_SYMPTOM = re.compile(r"NoneType|check failed|segmentation fault", re.IGNORECASE)


#: How much an error tells one problem from another. A `specific` one names a thing or gives values;
#: a `common` one is like "list index out of range" or a segmentation fault.
Detail = Literal["specific", "long", "common"]


@dataclass(frozen=True, slots=True)
class ErrorPrint:
    #: The line without numbers and folders, which is also one of the issue's terms.
    term: int
    #: The terms that its words give.
    words: tuple[int, ...]
    numbers: int
    detail: Detail
    #: No tool's format marks the line as an error.
    is_unmarked: bool = False


@dataclass(frozen=True, slots=True)
class Fingerprint:
    #: Each term's weight in this issue, before its rarity counts.
    terms: Mapping[int, float]
    title_terms: frozenset[int]
    #: The title's words and numbers in Latin script, with its tags.
    title_names: frozenset[int]
    error: ErrorPrint | None


def hashed(text: str) -> int:
    """Fits a signed 64-bit column."""
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest()) >> 1


def fingerprint(report: Report) -> Fingerprint:
    title, _, words = report.said.partition("\n")
    line = report.error.text if report.error else ""
    in_title = dict.fromkeys(terms_in(_TITLE_TAGS.sub("", title)), _TITLE_WEIGHT)
    counts = Counter(terms_in(f"{line}\n{words[:_READ_CHARACTERS]}"))
    weights: dict[int, float] = dict(in_title)
    for term, count in counts.items():
        weights[term] = round(weights.get(term, 0) + 1 + math.log(count), 2)
    terms = dict(sorted(weights.items(), key=lambda item: -item[1])[: MOST_TERMS - 1])
    if error := _error_print(report.error):
        terms[error.term] = _TITLE_WEIGHT
    latin = title.encode("ascii", "replace").decode()
    names = frozenset([*terms_in(latin), *map(hashed, _NUMBER.findall(latin))])
    return Fingerprint(terms, frozenset(in_title.keys() & terms.keys()), names, error)


def terms_in(text: str) -> Iterator[int]:
    for word in _WORD.findall(text.replace(MASK, " ")):
        if word[0] >= "\u3041":
            # These scripts mark no word ends, so every pair of characters counts as a word.
            yield from (_term(word[at : at + 2]) for at in range(len(word) - 1))
        elif len(word) > 1 and not _FILLER.fullmatch(word := word.lower()):
            yield _term(word[:40])


@lru_cache(maxsize=20_000)
def _term(word: str) -> int:
    # A stemmer is cheap to make, and not safe to share between threads.
    return hashed(Stemmer.Stemmer("english", 0).stemWord(word))


def _error_print(error: ErrorLine | None) -> ErrorPrint | None:
    if error is None or error.strength == Strength.WRAPPER:
        return None
    exception = _EXCEPTION.search(error.text)
    message = _PLACES.sub(" ", error.text[exception.start() if exception else 0 :])
    words = re.findall(r"[a-z][a-z0-9]+|[\u4e00-\u9fff]{1,2}", message.casefold())
    numbers = _NUMBER.findall(message)
    detail: Detail = "common"
    if error.strength != Strength.CRASH and not _SYMPTOM.search(message):
        is_long = len(words) >= _LONG_ERROR_WORDS or bool(_IDENTIFIER.search(message))
        if _NAME.search(message) or (is_long and numbers):
            detail = "specific"
        elif is_long:
            detail = "long"
    term, terms = hashed(" ".join(words[:_ERROR_WORDS])), tuple(dict.fromkeys(terms_in(error.text)))
    is_unmarked = error.strength == Strength.TOLD
    return ErrorPrint(term, terms, hashed(" ".join(numbers)), detail, is_unmarked)
