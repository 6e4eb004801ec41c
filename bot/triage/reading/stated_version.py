"""The version that stands under a heading, which says whose it is."""

import re
from itertools import accumulate

from bot.text.patterns import Pattern
from bot.triage.reading.forms import Filled

_VERSION = re.compile(
    r"""(?<![\w.])v?(?:\d{1,4}(?:\.\d{1,5}){1,2}|\d{1,2}(?:\.\d{1,5}){3})
        (?:[.-]?(?:[a-z]{1,8}\.?\d{1,10}|x|rc|dev|alpha|beta|nightly|snapshot|insider))?
        (?:\+[\w.]{1,24})?(?!\.?\d)""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
#: A longer line is a sentence, whose number may be anything.
_LONGEST_ANSWER = 80
_AROUND_BARE = " \t\n`*\"'.!。"


def bare_version(reply: str) -> str | None:
    """Asked for a version, people often answer with just that."""
    found = _VERSION.fullmatch(reply.strip(_AROUND_BARE))
    return found[0] if found else None


def stated_version(filled: Filled, other_software: Pattern) -> tuple[str, int] | None:
    """The one number that opens the answer to the product's version, and its place in the text."""
    if not filled.version_lines:
        return None
    number = filled.version_lines[0]
    answer, lines = filled.own.split("\n")[number].strip(), filled.text.split("\n")
    if len(answer) > _LONGEST_ANSWER or len(found := list(_VERSION.finditer(answer))) != 1:
        return None
    if other_software.search(answer[: found[0].start()]):
        return None
    start = sum(len(line) + 1 for line in lines[:number])
    return found[0][0], start + max(0, lines[number].rfind(found[0][0]))


def without_other_versions(text: str, filled: Filled) -> str:
    """The text, as long as it was, with no number that opens the answer to another's version."""
    starts = [0, *accumulate(len(line) + 1 for line in filled.text.split("\n"))]
    pieces, done = [], 0
    for number in filled.other_version_lines:
        if found := _VERSION.search(text, starts[number], starts[number + 1]):
            pieces += [text[done : found.start()], "?" * len(found[0])]
            done = found.end()
    return "".join([*pieces, text[done:]])
