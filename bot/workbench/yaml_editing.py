"""Writes YAML for people to read, and changes their files without losing a comment."""

import re
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from io import StringIO
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import LiteralScalarString

#: YAML refuses these, even in a comment.
_REFUSED = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_COMMENT = re.compile(r"""(?:'[^']*'|"(?:\\.|[^"\\])*"|[^'"#]|(?<=\S)#)*+(#.*)""")


def as_comment(text: str) -> str:
    return "\n".join(f"# {_REFUSED.sub('�', line)}".rstrip() for line in text.splitlines())


def as_block(text: str) -> Any:
    """Text that is written line by line, as it was typed."""
    text = _REFUSED.sub("�", "\n".join(text.strip().splitlines()))
    return LiteralScalarString(f"{text}\n")


def as_yaml(data: Any, indented: bool = False) -> str:
    """`indented`: a list's dashes stand further in than its key."""
    written = StringIO()
    _yaml(indented).dump(data, written)
    return written.getvalue()


def edited(
    source: str, empty: type[CommentedMap | CommentedSeq], change: Callable[[Any], None]
) -> str:
    """`change` alters the file's data in place. Raises YAMLError."""
    data = _yaml().load(source)
    if data is None:
        # The library has nowhere to keep the comments of a file that holds nothing else.
        change(data := empty())
        return f"{source.rstrip()}\n{as_yaml(data) if data else ''}".lstrip("\n")
    lines = source.splitlines()
    indented = max((False, True), key=lambda one: len({*lines} & {*as_yaml(data, one).split("\n")}))
    change(data)
    after = as_yaml(data, indented) if data else ""
    return "".join(f"{line}\n" for line in _with_comments(lines, after.splitlines()))


def _yaml(indented: bool = False) -> YAML:
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 100_000
    yaml.indent(mapping=2, sequence=4 if indented else 2, offset=2 if indented else 0)
    return yaml


def _with_comments(before: list[str], after: list[str]) -> Iterator[str]:
    """The library drops, with an entry, the comments that follow it. This puts them back."""
    old, new = ([line.strip() for line in lines] for lines in (before, after))
    for _, start, end, new_start, new_end in SequenceMatcher(None, old, new, False).get_opcodes():
        kept = after[new_start:new_end]
        yield from kept
        for line in before[start:end]:
            comment = _COMMENT.match(line)
            if comment and not any(comment[1].rstrip() in other for other in kept):
                yield comment[1]
