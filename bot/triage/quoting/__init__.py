"""Makes a person's text safe to repeat, whether or not a credential in it was recognised.

`quote` is for a line of a report. `opaque.hide_opaque` is the part of it that suits any text, such
as Markdown whose links and commands must still work. Hiding needs no confidence, so both err
towards it, short of the names and versions by which an error is known.
"""

import re
from collections.abc import Iterable

from bot.triage.quoting.opaque import MASK, hide_opaque, without_usual_digits
from bot.triage.quoting.spoken import SPOKEN

#: No more of a line is repeated, which also bounds the work on it.
_LINE_LENGTH = 500
#: A shorter quote takes in the clause before it.
_TELLING_LENGTH = 40

# How much of a line to quote.
_CLAUSE_START = re.compile(r"(?<=[:;.\]] )|(?<=[。;])(?! )")
_SENTENCE_END = re.compile(r"(?<=[.!])(?= )|; |。| \((?![\w .:]{1,20}\))| [|&]+ ")
_EXCEPTION = re.compile(r"(?<![\w.])[\w.]*[a-zA-Z](?:Error|Exception): ")
#: A shell repeats the whole command after the signal that ended it.
_SIGNALLED = re.compile(
    r"\(core dumped\)|\(核心已转储\)|\d (?:Killed|Aborted|Terminated|Segmentation fault"
    r"|Illegal instruction|Bus error|Floating point exception|已杀死|段错误)(?! ?[(:])"
)

# Places where even an ordinary word or number may be a credential.
_WORD = r"[^\s'\"`]"
_VALUE = rf"(?P<value>(?<=')[^']+(?=')|(?<=\")[^\"]+(?=\")|{_WORD}*[^\s'\"`,;.)\]}}])"
_SECRET_NAME = (
    r"(?:pass(?:word|wd|phrase|code)|(?<![a-z])(?:pass|pw|pin|otp|[as]k)|pwd|secret|credentials?"
    r"|creds|auth|cookie|(?<=[a-z_-])(?:token|key)|(?:token|key)(?==)|密码|口令|[密秘]钥|令牌)"
)
_CARRIERS = [
    re.compile(source, re.ASCII)
    for source in (
        # An address: its user and password, with or without a scheme, and what follows its path.
        r"://(?P<value>[^\s/]+|[^\s/:]+:\D\S*)@",
        r"://[\w.-]+:(?P<value>[^\s\d/'\"`)][^\s/'\"`)]*)",
        r"(?<![\w/@.-])[\w.-]+[:/](?P<value>[^\s/:@]+)@(?=[a-z(\[/]|\d+\.\d+\.\d+\.)",
        rf"/[\w.~%-]*[?#](?P<value>(?=\w){_WORD}*[^\s'\"`,;.:)\]])",
        # What a name calls a secret.
        rf"(?i){_SECRET_NAME}\\?['\"]?\]? ?(?:=>|=(?!=)|:(?!:)|是|为) ?\\?['\"]?{_VALUE}",
        rf"(?i)(?<![\w-])--?[\w-]*{_SECRET_NAME}['\"]?,? ['\"]?(?!-){_VALUE}",
        rf"(?i)\b(?:bearer|identified by|pass(?:word|phrase) (?=['\"])) ?['\"]?{_VALUE}",
        # The letters that tools choose for a password, a key or an account.
        rf"(?<![\w-])-[pPawkuU]['\"]?,? ['\"]?(?![-/.])(?=\S{{4}}){_VALUE}",
        rf"(?<![\w-])-p(?!thread|edantic)(?=\w{{6}}){_VALUE}",
    )
]
_ASSIGNED = re.compile(
    r"(?:(?P<variable>\b[A-Z][A-Z0-9_]+=)|(?<=\w)(?<!\bpid)=|(?<=\w) = |(?<=\w['\"]): ?"
    r"|(?<![\w-])--?[a-zA-Z][\w-]*['\"]?,? )['\"]?(?P<value>[!#-&*+\--:?-Z\\^_a-z|~]{6,})",
    re.ASCII,
)
_NO_VALUE = re.compile(r"(?i)none|null|nil|true|false|yes|no|\W*")
_PLAIN_VALUE = re.compile(
    r"[A-Za-z_:.-]{1,24}(?::\d)?|[\d.:-]*[.:][\d.:e-]*|[\w~:.-]*[/\\.].*|0x\w{1,16}"
)


def quote(line: str, signature: str = "") -> str:
    """The line without whatever could be a credential. With the text that makes it an error, only
    the clauses that hold that text."""
    # Masking comes first, since the name that gives a value away may be in another clause.
    line = _masked(line, (*_CARRIERS, *SPOKEN))
    return _around(line, quote(signature)) if signature else line


def quote_phrase(phrase: str) -> str:
    """A maintainer chose these words to be matched, so "password strength meter" must stay."""
    return _masked(phrase, _CARRIERS)


def hides_a_word(line: str) -> bool:
    """Whether its quote lacks a plain word, which may as well have been part of the message."""
    shown = quote_phrase(line)
    return any(found["value"].isalpha() for one in SPOKEN for found in one.finditer(shown))


def _masked(line: str, carriers: Iterable[re.Pattern[str]]) -> str:
    line = " ".join(line.split())[:_LINE_LENGTH]
    if signal := _SIGNALLED.search(line):
        line = line[: signal.end()]
    for carrier in carriers:
        line = carrier.sub(_without_value, line)
    return hide_opaque(_ASSIGNED.sub(_without_odd_value, line))


def from_cause(line: str, signature: str) -> str:
    """The line from the last exception that is named before the signature."""
    position = line.find(" ".join(signature.split()))
    starts = [named.start() for named in _EXCEPTION.finditer(line) if named.start() <= position]
    return line[starts[-1] :] if len(starts) > 1 else line


def _around(line: str, signature: str) -> str:
    if (start := line.find(signature)) < 0:
        return line
    if end := _SENTENCE_END.search(line, start + len(signature)):
        line = line[: end.start()]
    clauses = [0, *(clause.start() for clause in _CLAUSE_START.finditer(line, 0, start + 1))]
    clauses = [clause for clause in clauses if clause <= start]
    start = clauses.pop()
    for before in reversed(clauses):
        is_label = " " not in line[before:start].strip()
        is_telling = len(line) - start >= _TELLING_LENGTH or _EXCEPTION.match(line, start)
        in_brackets = line.count("]", start) > line.count("[", start)
        if is_telling and not (is_label or in_brackets):
            break
        start = before
    return line[start:]


def _without_value(match: re.Match[str]) -> str:
    if _NO_VALUE.fullmatch(match["value"]) or match["value"] == MASK[:-1]:
        return match[0]
    start, end = (edge - match.start() for edge in match.span("value"))
    return match[0][:start] + MASK + match[0][end:]


def _without_odd_value(match: re.Match[str]) -> str:
    """Of an environment variable, even a plain word."""
    value = without_usual_digits(match["value"].rstrip(".:?"))
    is_word = match["variable"] and value.isalpha() and not value.isupper()
    is_plain = len(value) < 6 or _PLAIN_VALUE.fullmatch(value)
    return _without_value(match) if is_word or not is_plain else match[0]
