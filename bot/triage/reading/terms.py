"""The words and pairs of words in a reporter's prose, as evidence of the issue's kind."""

import math
import re
from itertools import pairwise

from bot.models import ErrorLine
from bot.triage.reading.prose import Prose

# Chinese has no spaces, so a character stands for a word, and a pair is often a real one.
_WORD = re.compile(r"[a-z']+|[\u4e00-\u9fff?]")
_MENTION = re.compile(r"@[\w-]+")
#: How many characters are read at the start and the end, where people say what they want.
_OPENING, _CLOSING = 500, 300
#: What all the terms of a part count for together, where a cue counts 1.
_PART_STRENGTH = 2

#: By the part of the prose that they are in.
Terms = dict[str, set[str]]


def terms_of(prose: Prose, error: ErrorLine | None) -> Terms:
    body = prose.body
    if len(body) > _OPENING + _CLOSING:
        body = f"{body[:_OPENING]}\n{body[-_CLOSING:]}"
    # An error in the title is a program's wording, and may itself say "file a feature request".
    title = _terms(prose.title.replace(error.text, " ") if error else prose.title)
    return {"title": title, "words": title | _terms(body)}


def strength(count: int) -> float:
    """How much each of a part's known terms counts, so that a long text does not outvote cues."""
    return _PART_STRENGTH / math.sqrt(count)


def _terms(text: str) -> set[str]:
    words = _WORD.findall(_MENTION.sub(" ", text).lower())
    return {*words, *map(" ".join, pairwise(words))}
