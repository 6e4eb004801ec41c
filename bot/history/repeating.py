"""Finds `/bot remember` in a comment, and makes the rest of the comment safe to post again."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from bot.triage.quoting.opaque import MASK, hide_opaque
from bot.triage.reply import SIGNATURE, without_backlink

#: What is left of a reply after its quote, its request and its footer.
MOST_CHARACTERS = 1200

_COMMAND = re.compile(
    r"^ {0,3}/bot[ \t\u3000]+remember\b(?P<rest>.*)", re.IGNORECASE | re.MULTILINE
)
_PHRASE = re.compile(r"""["“「'‘](.+)["”」'’]""")
_HIDDEN = re.compile(r"(?s)<!--.*?(?:-->|\Z)|<(pre|code|blockquote)\b.*?(?:</\1>|\Z)")
_CODE_SPAN = r"(?P<ticks>`+)(?!`)(?:[^\n]|\n(?!\n))+?(?<!`)(?P=ticks)(?!`)"
#: What this or another bot would obey, as against a path.
_ANY_COMMAND = re.compile(r"^([^\S\n]*)(/[a-z][\w-]*)(?!\S)", re.IGNORECASE | re.MULTILINE)
_OWN_LINE = re.compile(rf"\s*/bot(?!\S)|{SIGNATURE}", re.IGNORECASE)
#: An alert is written like a quotation, but holds its author's own words.
_QUOTATION = re.compile(r"(?:^[^\S\n]*>.*\n?)+", re.MULTILINE)
_ALERT = re.compile(r"\s*> ?\[!(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]", re.IGNORECASE)
_INLINE = re.compile(
    rf"""{_CODE_SPAN} | (?P<url>https?://[^\s<>()\]]+)
       | (?P<mention>(?<![A-Za-z0-9_])(?:@|&\#0*64;|&commat;)[A-Za-z0-9][\w/-]*)
       | (?<![\w&\[])(?P<other>[\w.-]+/[\w.-]+)?\#(?P<number>[0-9]{{1,9}}|I[0-9A-Z]{{4,8}})\b""",
    re.VERBOSE | re.ASCII,
)
#: Plain logins only: `@types/node` is the subject of its sentence.
_GREETED = re.compile(r"\A(?:@[\w-]+(?![\w/'’-]|\.\w)[\s,:，：]*)+", re.ASCII)
#: A link, a commit or a mail address is opaque, and yet what a maintainer means to pass on.
_MEANT = re.compile(
    r"(https?://[\w.:-]+[/?][^\s<>()]*|(?<![\w=:])(?:[0-9a-f]{7,12}|[0-9a-f]{40})\b"
    r"|(?<!\S)[a-z][a-z.+-]{0,40}@[a-z\d-]{1,40}\.[a-z.]{2,40})"
)
_PARAMETER = re.compile(r"(?<=[?&#;])(?P<name>[\w.%-]+=)?(?P<value>[^?&#;`\"']+)")
_CREDENTIAL_NAME = re.compile(
    r"token|secret|pass|pwd|credential|session|signature|ticket|jwt|auth(?!or=)"
    r"|(?:key|code|sig|sign|\bsid|\bpw)=",
    re.IGNORECASE,
)
#: The id of a page or a video is shorter than this, and a key is not.
_SHORTEST_KEY = 16


@dataclass(frozen=True)
class Order:
    #: Empty for the issue's error, and None for words after the command that are not in quotes.
    phrase: str | None


def may_hold_order(comment: str) -> bool:
    return _COMMAND.search(comment) is not None


def order_in(comment: str) -> Order | None:
    """The one that counts."""
    return next(orders_in(comment), None)


def orders_in(comment: str) -> Iterator[Order]:
    """Each `/bot remember` that stands outside quotes and code."""
    if not may_hold_order(comment):
        return
    for is_code, block in _blocks(comment):
        shown = _HIDDEN.sub("", block)
        spans = [span.span() for span in re.finditer(_CODE_SPAN, shown)]
        for command in () if is_code else _COMMAND.finditer(shown):
            if not any(start < command.start() < end for start, end in spans):
                rest = command["rest"].strip()
                phrase = _PHRASE.fullmatch(rest)
                yield Order(" ".join(phrase[1].split()) if phrase else None if rest else "")


def repeatable(comment: str, issue_url: str, mask_secrets: Callable[[str], str]) -> str:
    """Without quotations, live commands, mentions or secrets; cut at a paragraph if too long."""
    blocks = [
        _inert_code(block) if is_code else _inert_prose(block, issue_url)
        for is_code, block in _blocks(mask_secrets(comment))
    ]
    kept: list[str] = []
    for block in filter(str.strip, map(_without_opaque, blocks)):
        if len("\n\n".join([*kept, block])) > MOST_CHARACTERS:
            return "\n\n".join([*(kept or [_opening(block)]), "…"])
        kept.append(block)
    return "\n\n".join(kept)


def _blocks(comment: str) -> Iterator[tuple[bool, str]]:
    """Each block of code and each paragraph, as typed, and whether it is code."""
    from markdown_it import MarkdownIt  # Few comments get this far.

    lines = comment.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    done = 0
    for token in MarkdownIt().parse(comment):
        if token.map and token.type in ("fence", "code_block", "html_block"):
            start, end = token.map
            if not lines[start].lstrip().startswith(">"):
                yield from _paragraphs(lines[done:start])
                block = "\n".join(lines[start:end]).rstrip()
                if token.type == "fence" and block.count(token.markup) < 2:
                    block += f"\n{token.markup}"  # Or it would swallow the rest of the reply.
                yield token.type != "html_block", block
                done = end
    yield from _paragraphs(lines[done:])


def _paragraphs(lines: list[str]) -> Iterator[tuple[bool, str]]:
    own = _QUOTATION.sub(
        lambda quoted: f"\n{quoted[0]}\n" if _ALERT.match(quoted[0]) else "\n", "\n".join(lines)
    )
    return ((False, part.strip("\n")) for part in re.split(r"\n\s*\n", own) if part.strip())


def _inert_code(block: str) -> str:
    """Some bots obey a command even there, if it starts a line."""
    lines = block.split("\n")
    return "\n".join(f" {line}" if _ANY_COMMAND.match(line) else line for line in lines)


def _inert_prose(block: str, issue_url: str) -> str:
    site, *own = issue_url.rsplit("/", 4)[:3]

    def inert(found: re.Match[str]) -> str:
        if found["url"]:
            return without_backlink(found["url"])
        if found["number"] and own:
            page = f"{site}/{found['other'] or '/'.join(own)}/issues/{found['number']}"
            return f"[{found[0]}]({without_backlink(page)})"
        return found[0] if found["ticks"] else f"`{found[0]}`"

    text = _without_own_lines(re.sub(r"(?s)<!--.*?(?:-->|\Z)", "", block))
    text = _without_own_lines(_GREETED.sub("", text))  # A greeting may have stood before one.
    return _INLINE.sub(inert, _ANY_COMMAND.sub(r"\1`\2`", text))


def _without_own_lines(text: str) -> str:
    return "\n".join(line for line in text.split("\n") if not _OWN_LINE.match(line))


def _without_opaque(block: str) -> str:
    parts = _MEANT.split(block)
    parts[::2] = map(hide_opaque, parts[::2])
    parts[1::2] = (_PARAMETER.sub(_without_credential, part) for part in parts[1::2])
    return "".join(parts)


def _without_credential(parameter: re.Match[str]) -> str:
    name, value = parameter["name"] or "", parameter["value"]
    if _CREDENTIAL_NAME.search(name):
        return name + MASK
    is_anchor = not name and parameter.string[parameter.start() - 1] == "#"
    return parameter[0] if is_anchor or len(value) < _SHORTEST_KEY else name + hide_opaque(value)


def _opening(block: str) -> str:
    """As much of one long block as fits, in whole lines or else sentences where it has them."""
    start = block[:MOST_CHARACTERS]
    cut = start.rfind("\n") if "\n" in start[4:] else max(map(start.rfind, (". ", "。"))) + 1
    start = start[:cut] if cut > MOST_CHARACTERS // 4 else start
    fence = re.match(r"\s*(`{3,}|~{3,})", block)
    if fence:
        return f"{start}\n{fence[1]}"
    # Half a code span would set free what it holds.
    return start.rpartition("`")[0] if start.count("`") % 2 else start
