"""What stays the same when one error happens to different people.

A signature is the error line with `…` for its paths, times, addresses, ids and sizes. Modules,
symbols, operators, versions and error codes stay. It is shown to maintainers and read back from the
forge, so everything here works from that text alone.
"""

import re

from bot.settings.message import GAP

#: A line of this length was cut when it was read, perhaps within a word.
_CUT_LENGTH = 480
#: With this much in common, two lines differ only in where they were cut.
_TELLING_WORDS = 24
_EXCEPTION = re.compile(r"\b[A-Z]\w*(?:Error|Exception)(?=: | ?\()")
_WORD = r"[^\s'\"`,;()<>\[\]{}]"
#: A library or a header is known by its file's name, wherever that lies.
_MODULE_FILE = r"[\w+.-]+\.(?:so(?:\.\d+)*|dll|dylib|pyd|a|lib|h|hpp|cuh)(?![\w./\\])"
#: Where a program says that it failed may be all that tells two failed checks apart.
_SOURCE_FILE = r"[\w-]+\.(?:c|cc|cpp|cu|h|go|rs)"
_VARIABLE = re.compile(
    rf"""(?P<kept> \b(?:err(?:or|no)?|(?:exit|ret|return|err|error|status)?_?code|status|signal|http
                       |winerror)\b[ :=(\#]{{1,3}}
                   (?:0x[0-9a-f]+|-?\d+)(?![\w.:/-]\w)
                 | (?:[a-z][=<>~]=|\bversion[ ]'?)\d+(?:\.\d+)+ )
      | (?:(?<=\w[ ]at[ ])|(?<=',[ ])) (?:{_WORD}*[/\\])? (?P<source>{_SOURCE_FILE}) (?::\d+)+
      | {_WORD}*[/\\] (?={_MODULE_FILE})
      | (?<![\w@]) (?:[a-z]+://|[a-z]:[/\\]|~?/|\.\.?[/\\]|\\\\) {_WORD}*[^\s'"`,;:.()<>\[\]{{}}]
        (?:[ ][\w.-]+[/\\]{_WORD}*)*
      | (?<![\w@/.-]) [\w.-]+[/\\]{_WORD}*(?:\.[a-z]\w{{0,8}}\b|/(?!\w))
      | (?<![\w.-]) [\w.-]+\.[a-z]+ [:(]\d+                         # a place in a file; a host
      | <[\w -]+>:\d+                                               # a place in no file
      | (?<![\w.-]) [\w.-]+\.(?:com|org|net|io|cn)(?![\w.])
      | \[hidden\] | \b0x[0-9a-f]+ | \b(?=[a-f]*\d)[0-9a-f]{{8,}}\b
      | (?<=[a-z]_)\d+\b(?!\.\d) | \b(?-i:[IWEF])\d{{4}}\b(?![\]:])
      | (?<![\w.]) (?<![a-z]-) -?\d+(?:(?:[.xT-]|::?|e[+-]?)\d+)*
        (?:[ ]?(?:[kmgt]i?b|bytes|ms)\b|[a-z]\b)? (?!\w|-[a-z])
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_GAPS = re.compile(rf"{GAP}(?:(?:[^\w]|None)*{GAP})*(?:,(?=\)))?")
_LOG_PREFIX = re.compile(
    rf"(?:\[[^\]]{{0,40}}\]|\W|\b(?:[IWEF]|ERROR|FATAL|WARN(?:ING)?|INFO)\b|(?<=\W)E/\S+)*{GAP}"
    r"(?:\[[^\]]{0,40}\]|[^\w'])*|(?:\[[^\]]{0,40}\] ?)+(?=\w)"
)
#: A message that goes on with a stack frame has yet to say what failed.
_FRAME = re.compile(r"(?<=:) \S+\.py:\d+ \w+[ *]*$")
_HIDDEN_FOLDER = re.compile(r"(?<=[/\\])\[hidden\]|\[hidden\](?=[/\\])")
#: Which program says "error" differs from one machine to the next.
_PROGRAM = re.compile(r"^[\w+.-]+: (?=(?:fatal )?error: )")
_LEVEL = re.compile(r"^(?:(?:error|fatal|warning)\W+)+(?=\w)", re.IGNORECASE)
#: A word, or an operator that stands by itself.
_TOKEN = re.compile(r"\w+|(?<=[ '])(?!\*\*\*)[-+*/%&|^<>=!@]{1,2}(?=[ ':])")
#: A reporter's Chinese, straight after a message that has none.
_ASIDE = re.compile(r"(?<=[A-Za-z)])[ ,。]?[\u4e00-\u9fff].*|(?<=\w')[ ,。]?[\u4e00-\u9fff].*")

#: What any failure says. A line of only these has no one answer.
_GENERAL_WORDS = """
    a abort aborted above access actual again allocate an and are argument assertion at attribute
    bad bash be been below build bus by call called can cannot cat caught check code collect
    command compilation compile connection core could cp crash crashed critical denied details
    directory does due dump dumped during end eof equal err errno error errors exception execution
    exist exit exited expected fail failed failure false fatal fault file find floating following
    for found from gmake graph has have illegal implemented import in index input instruction
    internal invalid io is it java key killed lang ld line list load ls make memory mkdir module
    more most mv named network nil ninja no non none not npm null object occurred of on open
    operation or os out output panic parameter permission pid please point pointer process program
    range received recent recipe refused resolve returned rm root run runtime see segfault
    segmentation sh should sigabrt signal sigsegv something stat status stop stopped subcommand
    such supported symbol syntax target terminate terminated test the this tid timed timeout to
    traceback true try tuple type unable undefined unexpected unhandled unknown unspecified
    unsupported user value violation was went while with wrong zero
"""
_GENERAL = frozenset(_GENERAL_WORDS.split())
_GENERAL_CHINESE = re.compile("段错误|核心已转储|已放弃|已杀死|错误|失败|异常|报错|崩溃|闪退")
_QUOTED_NAME = re.compile(r"""(?<!\w)['"](?!NoneType|all['"])[A-Za-z_][\w.]*['"]""")
#: `make` names its target in brackets.
_TARGET = re.compile(r"\*\*\* \[.*\]")
#: A crash, as a shell, a kernel or a language's runtime words it.
_SIGNAL = re.compile(
    r"\bSIG[A-Z]{3,4}\b|(?i:\bsignal:? \d+|segmentation fault|access violation|core dumped"
    r"|pointer dereference|paging request)"
)
#: These head the lines that say what is wrong: a count of errors, and a bare "… failed".
_COUNT = re.compile(rf"^\W*{GAP} (?:\w+ )?errors?(?: [\w ]*)?$")
_BARE_FAILURE = re.compile(rf"\W*[\w @{GAP}]+ failed")
#: An identifier or an acronym, or a word where a message puts the name of what it is about.
_NAME = re.compile(r"\b\w+(?:\.\w|[A-Z\d_])\w*|(?:(?<=: )|(?<=named )|(?<=name ))[\w+-]+(?=:|$)")


def signature_of(error: str) -> str:
    if len(error) >= _CUT_LENGTH:
        error = f"{error.rsplit(' ', 1)[0]} {GAP}"
    error = _HIDDEN_FOLDER.sub("_", _FRAME.sub("", error))
    if exception := _EXCEPTION.search(error):
        error = error[exception.start() :]
    text = _VARIABLE.sub(_blanked, re.sub('[`"]', "'", error))
    text = " ".join(_GAPS.sub(GAP, text).split())
    if not exception and (prefix := _LOG_PREFIX.match(text)) and prefix.end() < len(text):
        text = text[prefix.end() :]
    text = _PROGRAM.sub("", re.sub(r"^[^\w']+", "", text))
    if (aside := _ASIDE.search(text)) and re.fullmatch(
        rf"[ -~{GAP}]{{20,}}", text[: aside.start()]
    ):
        text = text[: aside.start()]
    # Its place, in brackets at the end, is there or not by the software's version.
    return re.sub(rf" (?:at )?[(\[](?:at )?{GAP}\W*$", "", text).rstrip(" .!,;")


def is_same_error(one: str, other: str) -> bool:
    """Whether two signatures have the same words and operators, from the first to the last."""
    short, long = sorted((one, other), key=lambda signature: len(_words(signature)))
    start, whole = _words(short), _words(long)
    is_cut = short.endswith(GAP) and len(start) >= _TELLING_WORDS
    return start == (whole[: len(start)] if is_cut else whole)


def _blanked(found: re.Match[str]) -> str:
    return found["kept"] or (f"{GAP}{found['source']}:{GAP}" if found["source"] else GAP)


def _words(signature: str) -> list[str]:
    return _TOKEN.findall(_LEVEL.sub("", signature).casefold())


def is_too_general(text: str) -> bool:
    """Whether it says no more than any failure does. A text that a person chose need do no more."""
    return not (_is_telling(text) or _specific_words(text))


def has_one_answer(signature: str) -> bool:
    """Whether it is a whole message that names something, or has two words of its own."""
    if signature.endswith(":"):
        return False
    # Neither an exception's class nor the words around a signal tell what went wrong.
    text, signals = _SIGNAL.subn("", re.sub(r"^[\w.]+(?:Error|Exception)\b", "", signature))
    if _COUNT.match(text):
        return False
    if _is_telling(text) or any(map(_specific_words, _NAME.findall(_TARGET.sub("", text)))):
        return True
    is_bare = _BARE_FAILURE.fullmatch(re.sub(r"^\w*: ", "", text))
    return not (signals or is_bare) and len(_specific_words(text)) >= 2


def _is_telling(text: str) -> bool:
    chinese = re.search("[\u4e00-\u9fff]{2}", _GENERAL_CHINESE.sub(" ", text))
    return bool(chinese or _QUOTED_NAME.search(text))


def _specific_words(text: str) -> set[str]:
    text = _TARGET.sub("", text)
    words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W\d\x00-\x7f\u4e00-\u9fff]+", text)
    return {word.lower() for word in words if len(word) > 1} - _GENERAL


def loose_pattern_of(signature: str) -> str:
    """For RE2. It finds the words however they are punctuated; `is_same_error` then decides."""
    parts = (r"\W*".join(re.findall(r"\w+", part)) for part in _LEVEL.sub("", signature).split(GAP))
    return r"\W*.*?\W*".join(filter(None, parts))


def longest_part_of(signature: str) -> str:
    return max(_LEVEL.sub("", signature).split(GAP), key=lambda part: len(re.findall(r"\w", part)))
