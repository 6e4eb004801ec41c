"""Reads issues and recorded deliveries from files, folders and standard input.

A file's name and first lines decide its format. A bad record becomes a BadInput in the stream, so
the records after it are still read.
"""

import gzip
import io
import json
import re
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any, Literal

from bot.forges.deliveries import Delivery, Ignored, forge_of, read_delivery
from bot.forges.payloads import IssueShape, Malformed, MalformedJson, parse_json, shaped
from bot.models import Issue

#: In characters, for a line of JSON Lines or a text file; ample for the longest issue.
MAX_RECORD = 16_000_000
#: For a JSON array, which is read whole.
MAX_DOCUMENT = 200_000_000

_TEXT = (".md", ".markdown", ".txt")
_LINES = (".jsonl", ".ndjson")
_JSON = (".json", *_LINES)
_FOREIGN = (".csv", ".tsv", ".xls", ".xlsx", ".yaml", ".yml", ".xml", ".html", ".rtf", ".zip")
_INSTEAD = "give JSON Lines or a JSON array, as `issuebot export` or `gh issue list --json` writes"
_NOT_TEXT = "not UTF-8 text; save it as UTF-8"

_HEAD_LINES = 5
_STARTS_AS_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*[\]{])')
_LEFT_OPEN = re.compile(r"\{|\[\s*(?:\{(?:.*[^\]])?)?")
_WHOLE_VALUE = re.compile(r"\{.*\}\s*|\[.*\]\s*")
_COLUMNS = [
    re.compile(rf'(?:^|[,;\t]) ?"?(?:{names})"?(?:[,;\t]|$)', re.IGNORECASE)
    for names in ("title|summary|标题", "body|description|描述|内容")
]
#: By how the line starts at which JSON stops making sense.
_CURES: list[tuple[str | tuple[str, ...], str]] = [
    ("```", "remove the ``` lines"),
    (("//", "/*", "#"), "JSON has no comments"),
    (("]", "}"), "look for a comma before this bracket"),
]
#: What the decoder puts for a byte that it cannot read.
_UNDECODED = re.compile("[\udc80-\udcff]")


@dataclass(frozen=True)
class BadInput:
    problem: str


@dataclass(frozen=True)
class Entry:
    #: The file, and the line or item in it.
    origin: str
    content: Issue | Delivery | Ignored | BadInput


def read_entries(
    paths: Iterable[Path], note: Callable[[str], None] = lambda _: None
) -> Iterator[Entry]:
    """`note` is told of each file in a folder that is passed over."""
    for path in paths:
        name = "<stdin>" if str(path) == "-" else str(path)
        try:
            yield from _read_folder(path, note) if path.is_dir() else _read_file(path, name)
        except (OSError, EOFError, zlib.error) as error:
            yield Entry(name, BadInput(getattr(error, "strerror", None) or str(error)))
        except UnicodeError:
            yield Entry(name, BadInput(_NOT_TEXT))
        except Malformed as error:
            yield Entry(name, BadInput(str(error)))


def _read_folder(folder: Path, note: Callable[[str], None]) -> Iterator[Entry]:
    found = False
    for path in _files_in(folder):
        if _suffix(path) in (*_TEXT, *_JSON):
            found = True
            yield from read_entries([path], note)
        else:
            note(f"{path}: passed over; not a .json, .jsonl, .md or .txt file")
    if not found:
        raise Malformed("holds no .json, .jsonl, .md or .txt file")


def _files_in(folder: Path) -> Iterator[Path]:
    # Unlike `rglob`, this does not hide a folder that may not be opened.
    for path in sorted(folder.iterdir()):
        if not path.name.startswith("."):
            yield from _files_in(path) if path.is_dir() and not path.is_symlink() else [path]


def _suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


@contextmanager
def _opened(path: Path) -> Iterator[IO[str]]:
    with ExitStack() as stack:
        raw: Any = sys.stdin.buffer if str(path) == "-" else stack.enter_context(path.open("rb"))
        stream = io.BufferedReader(raw)
        if stream.peek(2).startswith(b"\x1f\x8b"):
            stream = io.BufferedReader(gzip.GzipFile(fileobj=stream))
        yield io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)), "surrogateescape")


def _read_file(path: Path, name: str) -> Iterator[Entry]:
    with _opened(path) as stream:
        lines = iter(lambda: stream.readline(MAX_RECORD + 1), "")
        number, first = next(
            ((n, line) for n, line in enumerate(lines, 1) if line.strip()), (0, "")
        )
        head = [first, *islice(lines, _HEAD_LINES - 1)]
        match _format(_suffix(path), head):
            case "lines":
                yield from _read_lines(chain(head, lines), name, number)
            case "document":
                yield from _read_document(_whole(head, stream, MAX_DOCUMENT), name, number)
            case "text":
                yield Entry(name, _text_issue(_whole(head, stream, MAX_RECORD)))


def _format(suffix: str, head: Sequence[str]) -> Literal["lines", "document", "text"]:
    """Raises Malformed for a file that holds issues in no form that is read."""
    first = head[0].strip()
    if not first:
        raise Malformed("empty; it holds no issue")
    # A title may begin with a piece of JSON, but goes on in words.
    is_json = _STARTS_AS_JSON.match("".join(head)) and (first[-1] in "[]{}," or '"title"' in first)
    if is_json or suffix in _JSON:
        if _LEFT_OPEN.fullmatch(first):
            return "document"
        filled = [line for line in head if line.strip()]
        has_records = len(filled) > 1 and any(map(_WHOLE_VALUE.fullmatch, filled))
        return "lines" if suffix in _LINES or has_records else "document"
    if suffix in _FOREIGN:
        raise Malformed(f"a {suffix} file is not read; {_INSTEAD}")
    if all(column.search(first) for column in _COLUMNS):
        raise Malformed(f"a table, such as CSV, is not read; {_INSTEAD}")
    if first == "---":
        raise Malformed("starts with '---'; the first line must be the issue's title")
    return "text"


def _whole(head: Sequence[str], rest: IO[str], most: int) -> str:
    text = "".join([*head, rest.read(most + 1)])
    if len(text) > most:
        raise Malformed(f"longer than {most:,} characters; put each issue on a line of JSON Lines")
    return _sound(text)


def _sound(text: str) -> str:
    if _UNDECODED.search(text):
        raise Malformed(_NOT_TEXT)
    return text


def _text_issue(text: str) -> Issue:
    if "\0" in text[:100]:
        raise Malformed(_NOT_TEXT)
    title, _, body = text.lstrip().partition("\n")
    return Issue(title=re.sub(r"^#+\s", "", title).strip(), body=body)


def _read_lines(lines: Iterator[str], name: str, start: int) -> Iterator[Entry]:
    for number, line in enumerate(lines, start):
        origin = f"{name}:{number}"
        try:
            if len(line) > MAX_RECORD:
                while line and not line.endswith("\n"):
                    line = next(lines, "")
                raise Malformed(f"longer than {MAX_RECORD:,} characters")
            # Files that were joined each bring their own byte order mark.
            if (line := line.removeprefix("\ufeff")).strip():
                yield from _entries(parse_json(_sound(line)), origin)
        except Malformed as error:
            yield Entry(origin, BadInput(str(error)))


def _read_document(text: str, name: str, start: int) -> Iterator[Entry]:
    try:
        yield from _entries(parse_json(text), name)
    except MalformedJson as error:
        line = text.split("\n", error.line)[error.line - 1].lstrip()
        cure = next((f"; {cure}" for opening, cure in _CURES if line.startswith(opening)), "")
        if "Extra data" in str(error) and "{" in line:
            cure = "; put several issues in one array, or each on one line"
        yield Entry(f"{name}:{start + error.line - 1}", BadInput(f"{error}{cure}"))


def _entries(value: object, origin: str) -> Iterator[Entry]:
    if isinstance(value, list):
        for number, item in enumerate(value, 1):
            yield Entry(f"{origin}: item {number}", _content(item))
    else:
        yield Entry(origin, _content(value))


def _content(value: object) -> Issue | Delivery | Ignored | BadInput:
    try:
        if isinstance(value, dict) and (forge := forge_of(value)):
            return read_delivery(forge, value)
        issue = shaped(IssueShape, value)
        if "body" not in issue.model_fields_set:
            raise Malformed("body: Field required (null will do)")
    except Malformed as error:
        return BadInput(str(error))
    # A history is read as if each issue had just been opened.
    record = issue.record()
    return replace(record, closed=False, locked=False, closed_since=record.closed)
