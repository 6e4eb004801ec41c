"""What stays the same when one error happens to different people.

A signature is the error line with `…` for its paths, times, addresses, ids and sizes. Modules,
symbols, operators and error codes stay. It is shown to maintainers and read back from the forge, so
the pattern is made from that text alone.
"""

import re

from bot.text.patterns import literal

GAP = "…"

_LENGTH = 200
_EXCEPTION = re.compile(r"\b[A-Z]\w*(?:Error|Exception)(?=: | ?\()")
_WORD = r"[^\s'\"`,;()<>\[\]{}]"
#: A library or a header is known by its file's name, wherever that lies.
_MODULE_FILE = r"[\w+.-]+\.(?:so(?:\.\d+)*|dll|dylib|pyd|a|lib|h|hpp|cuh)(?![\w./\\])"
_VARIABLE = re.compile(
    rf"""(?P<kept> \b(?:err(?:or|no)?|code|status|signal|http|winerror)\b[ :=(\#]{{1,3}}
                   (?:0x[0-9a-f]+|-?\d+)(?![\w.:/-]\w) )
      | {_WORD}*[/\\] (?={_MODULE_FILE})
      | (?<![\w@]) (?:[a-z]+://|[a-z]:[/\\]|~?/|\.\.?[/\\]|\\\\) {_WORD}*[^\s'"`,;:.()<>\[\]{{}}]
        (?:[ ][\w.-]+[/\\]{_WORD}*)*
      | (?<![\w@/.-]) [\w.-]+[/\\]{_WORD}*(?:\.[a-z]\w{{0,8}}\b|/(?!\w))
      | (?<![\w.-]) [\w.-]+\.[a-z]+ [:(]\d+                         # a place in a file; a host
      | (?<![\w.-]) [\w.-]+\.(?:com|org|net|io|cn)(?![\w.])
      | \[hidden\] | \b0x[0-9a-f]+ | \b(?=[a-f]*\d)[0-9a-f]{{8,}}\b
      | (?<=[a-z]_)\d+\b(?!\.\d) | \b(?-i:[IWEF])\d{{4}}\b
      | (?<![\w.]) (?<![a-z]-) \d+(?:(?:[.xT-]|::?)\d+)*
        (?:[ ]?(?:[kmgt]i?b|bytes|ms)\b|[a-z]\b)? (?!\w|-[a-z])
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_GAPS = re.compile(rf"{GAP}(?:(?:[^\w]|None)*{GAP})+")
_LOG_PREFIX = re.compile(
    rf"(?:\[[^\]]{{0,40}}\]|\W|\b(?:[IWEF]|ERROR|FATAL|WARN(?:ING)?|INFO)\b|(?<=\W)E/\S+)*{GAP}"
    r"(?:\[[^\]]{0,40}\]|[^\w'])*|(?:\[[^\]]{0,40}\] ?)+(?=\w)"
)
#: A reporter's Chinese, straight after a message that has none.
_ASIDE = re.compile(r"(?<=[A-Za-z)])[ ,。]?[\u4e00-\u9fff].*|(?<=\w')[ ,。]?[\u4e00-\u9fff].*")
_GAP_PATTERN = (
    r"(?:[^a-z\n\x{4e00}-\x{9fff}]|\S*[/\\]\S*|\w*\d\w*|[\w-]+\.[\w.-]+|[kmgt]i?b|bytes|ms|none"
    r"|hidden)*"
)
#: A message may go on with another sentence or an aside, but not with more of the same one.
_END_PATTERN = r"""(?:['"`)\]]|[.!?;,: \t*]*(?:$|[(\[]|[^ -~])|[.!?;] | at )"""

#: What any failure says. A line of only these has no one answer.
_GENERAL_WORDS = """
    a abort aborted access allocate an and argument assertion at attribute bad be been build bus
    by call called can cannot caught code collect command compilation compile connection core
    could crash crashed critical denied directory does due dump dumped during end eof err errno
    error errors exception exist exit exited fail failed failure fatal fault file find floating
    following for found from gmake has have illegal import in index instruction internal invalid
    io is java key killed lang ld line list load make memory module most named network ninja no
    non none not npm null object occurred of on open operation or os out panic permission point
    pointer process program range received recent recipe refused resolve returned run runtime
    segfault segmentation sigabrt signal sigsegv status stop stopped subcommand such syntax target
    terminate terminated the this timed timeout to traceback tuple type unable unexpected
    unhandled unknown value violation was went while with wrong zero
"""
_GENERAL = frozenset(_GENERAL_WORDS.split())
_GENERAL_CHINESE = re.compile("段错误|核心已转储|已放弃|已杀死|错误|失败|异常|报错|崩溃|闪退")
_QUOTED_NAME = re.compile(r"""(?<!\w)['"](?!NoneType|all['"])[A-Za-z_][\w.]*['"]""")


def signature_of(error: str) -> str:
    if exception := _EXCEPTION.search(error):
        error = error[exception.start() :]
    text = _VARIABLE.sub(lambda found: found["kept"] or GAP, re.sub('[`"]', "'", error))
    text = " ".join(_GAPS.sub(GAP, text).split())
    if not exception and (prefix := _LOG_PREFIX.match(text)) and prefix.end() < len(text):
        text = text[prefix.end() :]
    text = re.sub(r"^[^\w']+", "", text)
    if (aside := _ASIDE.search(text)) and re.fullmatch(
        rf"[ -~{GAP}]{{20,}}", text[: aside.start()]
    ):
        text = text[: aside.start()]
    if len(text) > _LENGTH:
        return f"{text[:_LENGTH].rpartition(' ')[0] or text[:_LENGTH]} {GAP}"
    # Its place, in brackets at the end, is there or not by the software's version.
    return re.sub(rf" (?:at )?[(\[](?:at )?{GAP}\W*$", "", text).rstrip(" .!,;:")


def is_too_general(text: str) -> bool:
    if _QUOTED_NAME.search(text) or re.search(
        "[\u4e00-\u9fff]{2}", _GENERAL_CHINESE.sub(" ", text)
    ):
        return False
    # `make` names its target in brackets.
    text = re.sub(r"\*\*\* \[.*\]", "", text)
    words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W\d\x00-\x7f\u4e00-\u9fff]+", text)
    return all(len(word) < 2 or word.lower() in _GENERAL for word in words)


def pattern_of(signature: str) -> str:
    """For RE2."""
    *parts, last = signature.split(GAP)
    is_open = bool(parts) and not re.search(r"\w", last)
    pieces = [literal(part) for part in (parts if is_open else [*parts, last])]
    start = r"\b" if re.match(r"\w", signature, re.ASCII) else ""
    is_closed = is_open or signature.endswith(("'", ")", "]"))
    return start + _GAP_PATTERN.join(pieces) + ("" if is_closed else _END_PATTERN)
