"""Hides the words that look like a key or a password, wherever they stand."""

import re
from itertools import groupby, pairwise

MASK = "[hidden]"

_SHORTEST = 6
_LONGEST_NAME = 200
#: The letters that often follow each letter: 97% of the pairs in the words of public issues.
_FOLLOWERS = """
    a:bcdfgiklmnprstuvwxy b:aceilorsu c:acehiklmoprstuy d:adeilorstu e:abcdefghilmnopqrstvwxy
    f:aefilortu g:aeghilnoprsu h:aeiortu i:abcdefglmnoprstvxz j:e k:aeis l:adeilopstuvy
    m:abeimopsu n:acdefgiklnopstuvy o:abcdfgiklmnoprstuvw p:acdehiloprstuy q:u
    r:acdefgiklmnoprstuvy s:acefhiklmoprstuy t:acdefhilmoprstuwy u:abcdegilmnprst v:aeio
    w:aehinors x:aceipt y:enopst z:ae
"""
_USUAL_PAIRS = {(row[0], letter) for row in _FOLLOWERS.split() for letter in row[2:]}

#: Words and their joints, up to a space, a quote or a bracket.
_STRETCH = re.compile(r"[!#-&*-;=?-Z\\^_a-z|~]+")
_JOINT = re.compile(r"([/\\,;:=|]+|[?&](?=[a-z_]{1,20}=))")
_READABLE = re.compile(
    r"""_{1,2}Z[NKSTL\d]\w+ | \w+@@?[A-Z]+_[\d.]+               # a symbol of C++; one's version
      | (?:[\w.]+\+)?0x[0-9a-fA-F]{1,16}                        # an address in memory
      | (?:[\w.-]+@)?[~^]?[vr]?\d{1,4}\.[\dx*]{1,5}(?:(?:[.+_-]|(?:a|b|rc|dev)\d)[\w.+-]{0,40})?
      | [\d-]+T\d\d | [\d.]+Z | \#\d+ | [A-Z]{1,3}-?\d{3,5}     # a time; a number; an error's code
      | (?:[a-z]\w*\.)*(?:[A-Z][a-z]+)+(?:[$\#][A-Za-z.]+)+     # a member of a Java class
      | (?:[a-z]\w*\.)+[A-Z]\w*(?:Error|Exception)
      | [A-Za-z_.-]+\#[a-z]+(?:-[a-z]+|-\d+)*                    # a link's anchor
      | \$[A-Z_]+ | %[A-Za-z_]+%                                # a variable
    """,
    re.VERBOSE,
)
#: Digits as names have them: a width, a dimension, a version, "to" or "for", or a model.
_USUAL_DIGITS = re.compile(
    r"""(?<=[A-Za-z])(?:8|16|32|64|128|256|512)(?!\d) | (?<=[A-Za-z]{2})[123][dD](?![a-z\d])
      | (?<=[a-z]{2})[vV]\d{1,2}(?!\d) | (?<=[a-z]{2})[24](?=[A-Za-z][a-z]{2}) | \d+(?:\.\d+)+
      | (?i:(?<![a-z\d])(?:python|py|cp|cuda|cudnn|cu|sm|compute|gfx|windows|win|ubuntu|centos|gcc
          |android|manylinux|msvc[pr]?|vcruntime|vs|jdk|java|[rg]tx|ascend|resnet|errno|error))
        _?\d{1,4}(?:\.\d+)*(?:Ti|[A-Za-z]\d?)?(?![A-Za-z\d])
    """,
    re.VERBOSE,
)
_KEY_LIKE = re.compile(
    r"""[0-9a-fA-F]{20} | [0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3} | [a-z]{20} | [A-Z]{20}
      | (?<![A-Za-z\d])(?=\d*[a-fA-F])(?=[a-fA-F]*\d)[0-9a-fA-F]{8,}(?![A-Za-z\d])
      | ^(?=.*\d)(?=.*[A-Z])[A-Z\d]{4,6}(?:-[A-Z\d]{4,6}){2,}$  # a licence key
    """,
    re.VERBOSE,
)
_PASSWORD_LIKE = re.compile(
    r"""[A-Za-z\d][!@#$%^&*?~]+[A-Za-z\d] | \d[!@#$%^&*] | ^[!#$%^&*].*\d | [A-Za-z][@#$%^]+$
      | ^(?=.{8}|[A-Z]|.*\d.*\d).*(?:[A-Za-z][a-z][01357][a-z]|[A-Za-z][0137][a-z]{3})   # 0 for o
      | ^[A-Za-z]{3,}\d{3,}[A-Za-z]*$ | ^[A-Z][A-Za-z]{4,}\d\d$ | ^\d{3,}[A-Za-z]{4,}$
      | ^[A-Z][a-z][A-Za-z]+(?:[._+-][A-Za-z]+)?[._+-]\d{3,}$
      | ^[A-Za-z]{1,2}\d{6,}[A-Za-z]*$ | ^\d{6,}[A-Za-z]+$
    """,
    re.VERBOSE,
)
_RUN = re.compile(r"\d+|[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_ENDING = re.compile(r"(?:\.(?:log|txt|py|so|dll|json|zip|png|jpg))?[.?*]*\Z")
_NAME = re.compile(r"[A-Z]?[a-z_.-]{3,}|[A-Z_]{8,}|.+[._].+|.{13,}|\W*")


def hide_opaque(text: str) -> str:
    """Any text, of any length, with its layout kept."""
    return _STRETCH.sub(_without_opaque_words, text)


def without_usual_digits(word: str) -> str:
    return _USUAL_DIGITS.sub("", word)


def _without_opaque_words(stretch: re.Match[str]) -> str:
    """A key may hold a slash or a comma, so an opaque word takes its odd neighbours with it."""
    parts = _JOINT.split(stretch[0])
    words = zip(parts[::2], [*parts[1::2], ""], strict=True)
    shown = []
    for is_name, group in groupby(words, lambda pair: _is_name(pair[0])):
        pairs = list(group)
        joined = "".join(word + joint for word, joint in pairs)
        if not is_name and (any(_is_opaque(word) for word, _ in pairs) or _is_base64(joined)):
            last, joint = pairs[-1]
            opening = "*" * min(3, len(joined) - len(joined.lstrip("*")))
            ending = _ENDING.search(last[-10:])
            joined = opening + MASK + (ending[0] if ending else "") + joint
        shown.append(joined)
    return "".join(shown)


def _is_name(word: str) -> bool:
    if _is_opaque(word):
        return False
    stem = word[:-10] + _ENDING.sub("", word[-10:])
    return bool(_NAME.fullmatch(stem) or _READABLE.fullmatch(word))


def _is_base64(text: str) -> bool:
    return len(text) >= 12 and "/" in text and not text.islower() and _is_jumbled(text)


def _is_opaque(word: str) -> bool:
    word = word.strip("*.?").lstrip("-@")
    if len(word) > _LONGEST_NAME:
        return any(map(str.isalnum, word))
    if len(word) < _SHORTEST or _READABLE.fullmatch(word):
        return False
    bare = without_usual_digits(_ENDING.sub("", word))
    return bool(
        _KEY_LIKE.search(word)
        or (len(bare) >= _SHORTEST and _PASSWORD_LIKE.search(bare))
        or any(map(_is_jumbled, re.split(r"[._-]", bare)))
        or _is_jumbled(bare, share=0.35)
    )


def _is_jumbled(text: str, share: float = 0.15) -> bool:
    """Whether it takes more odd steps than a name of its length does. A step is odd between digits,
    capitals and small letters, unless a word starts there, and to a letter that seldom follows.
    """
    steps = length = 0
    for piece in re.findall(r"[A-Za-z\d]+", text):
        runs = _RUN.findall(piece)
        length += len(piece)
        steps += sum(not (run.istitle() and len(run) > 3) for run in runs[1:])
        for run in filter(str.isalpha, runs):
            steps += sum(pair not in _USUAL_PAIRS for pair in pairwise(run.lower()))
    return length > _SHORTEST and steps >= 2.5 + share * length
