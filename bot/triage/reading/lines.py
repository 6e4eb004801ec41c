"""The shape of each line of Markdown, in templates and issues alike."""

import re
from collections.abc import Iterator
from typing import NamedTuple

#: Levels below those of `#` to `######`. An item is deeper by its indent.
BOLD, PLAIN, ITEM = 7, 8, 9

FENCE = re.compile(r"[ >]{0,8}(?:```|~~~)")
_MARKER = r"(?:[-*+](?=\s|$)|\d{1,2}(?:[)、]|\.(?!\d+\b)))"
_OPENING = re.compile(
    rf"(?P<indent>[ \t]{{0,16}})(?P<hashes>#{{1,6}}(?![!-~])[ \t]*)?"
    rf"(?P<item>(?:{_MARKER}[ \t]*){{1,4}})?"
    r"(?:(?P<box>\[[ xX]?\])[ \t]*)?(?P<bold>\*\*|__|【|<b>)?"
)
_LABEL_END = re.compile(r":(?!//|:)|\*\*|__|】|</b>|\(| \[|\?|$")
_AFTER_LABEL = re.compile(r"[*_】? ]*(?:</b>)?(?:\(.*?\)[*_】? ]*(?=:|$))?(?P<colon>:[*_】 ]*)?")
_UNDERLINE = re.compile(r"(?:={3,}|-{3,}) *")
_NOT_LETTERS = re.compile(r"[\W_]+")
_LETTER = re.compile(r"[^\W_]")
_GOES_ON = re.compile(r"[a-z0-9]|\.\d", re.IGNORECASE)
#: What a line is shows in its opening.
_OPENING_LENGTH = 600
_LONGEST_LABEL = 120


class Line(NamedTuple):
    text: str
    #: Where its words start, after any marker.
    start: int = 0
    #: Its words alone, by which it is known again however it is marked up.
    key: str = ""
    #: As a heading; 0 if it cannot be one.
    level: int = 0
    label: str = ""
    #: Where what follows the label starts.
    rest: int = 0
    #: A colon follows the label.
    colon: bool = False
    #: None without a box.
    ticked: bool | None = None
    fenced: bool = False

    @property
    def is_heading(self) -> bool:
        return 0 < self.level <= BOLD


def key_of(text: str) -> str:
    return _NOT_LETTERS.sub("", text[:_OPENING_LENGTH]).casefold()


def end_of(key: str, text: str, start: int) -> int | None:
    """Where the words with this key end, if the text goes on with them at `start`."""
    found = ""
    for letter in _LETTER.finditer(text, start):
        found += letter[0].casefold()
        if not key.startswith(found):
            break
        if found == key:
            return None if _GOES_ON.match(text, letter.end()) else letter.end()
    return None


def lines_of(text: str) -> Iterator[Line]:
    lines, fenced = text.split("\n"), False
    for line, below in zip(lines, [*lines[1:], ""], strict=True):
        if FENCE.match(line) and line.count("```") != 2:
            fenced = not fenced
            yield Line(line, len(line), fenced=True)
        else:
            yield _shaped(line, below, fenced) if line.strip() else Line(line)


def _shaped(text: str, below: str, fenced: bool) -> Line:
    opening = _OPENING.match(text)
    assert opening
    start = opening.start("bold") if opening["bold"] else opening.end()
    key = key_of(text[start:])
    if opening["box"]:
        return Line(text, start, key, ticked="x" in opening["box"].lower(), fenced=fenced)
    end = _LABEL_END.search(text, opening.end(), opening.end() + _LONGEST_LABEL)
    after = end and _AFTER_LABEL.match(text, end.start(), _OPENING_LENGTH)
    if not (end and after):
        return Line(text, start, key, fenced=fenced)
    if opening["hashes"]:
        level = opening["hashes"].count("#")
    elif opening["item"]:
        level = ITEM + len(opening["indent"])
    elif opening["bold"] or _UNDERLINE.fullmatch(below):
        level = BOLD
    else:
        level = PLAIN if after["colon"] or end[0] == "?" else 0
    label = text[opening.end() : end.start()].strip()
    colon = bool(after["colon"] or opening["bold"])
    return Line(text, start, key, level if label else 0, label, after.end(), colon, None, fenced)
