"""A rule's `message`: an error's whole text, with `…` for its paths, numbers and ids."""

import re
from typing import Annotated

from pydantic import AfterValidator

from bot.settings.yaml_file import Text
from bot.text.patterns import compile_pattern, literal

GAP = "…"
_GAP_PATTERN = (
    r"(?:[^a-z\x{4e00}-\x{9fff}]|\S*[/\\]\S*|\w*\d\w*|[\w-]+\.[\w.-]+|[kmgt]i?b|bytes|ms|none"
    r"|hidden)*"
)
#: A message may go on with another sentence or an aside, but not with more of the same one.
_END_PATTERN = r"""(?:[.!]?['"`)\]]|[.!?;,: \t*]*(?:$|[(\[]|[^ -~])|[.!?;] |,? +at )"""


def message_pattern(message: str) -> str:
    # An opening gap would reach back into the line above.
    message = re.sub(rf"^\W*{GAP}", "", message).strip().rstrip(".!")
    *parts, last = message.split(GAP)
    is_open = bool(parts) and not re.search(r"\w", last)
    pieces = [literal(part) for part in (parts if is_open else [*parts, last])]
    start = r"\b" if re.match(r"\w", message, re.ASCII) else ""
    is_closed = is_open or message.endswith(("'", ")", "]"))
    return start + _GAP_PATTERN.join(pieces) + ("" if is_closed else _END_PATTERN)


def _usable(message: str) -> str:
    if not re.search(r"\w", message):
        raise ValueError("a message needs words")
    compile_pattern(message_pattern(message))
    return message


Message = Annotated[Text, AfterValidator(_usable)]
