"""A forge's HTTP answer, and the kind of failure that it stands for."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime

import requests

from bot.forges.forge import BadCredentials, ForgeError, RateLimited, Unavailable
from bot.forges.payloads import (
    Malformed,
    parse_json,
)

#: GitHub's advice for a limit that names no time; Gitee names none.
_DEFAULT_WAIT = 60.0
_LONGEST_WAIT = 3700.0


@dataclass(frozen=True)
class Reply:
    status: int
    #: With names in lower case.
    headers: Mapping[str, str]
    text: str


@contextmanager
def tolerating(*statuses: int) -> Iterator[None]:
    try:
        yield
    except ForgeError as error:
        if error.status not in statuses or isinstance(error, RateLimited):
            raise


@contextmanager
def network_errors(call: str) -> Iterator[None]:
    try:
        yield
    except requests.RequestException as error:
        raise Unavailable(f"{call}: {type(error).__name__}") from None


def failure(call: str, reply: Reply) -> ForgeError:
    message = f"{call}: HTTP {reply.status}"
    if reason := _stated_reason(reply.text):
        message += f" ({reason})"
    if reply.status == 401:
        return BadCredentials(message, reply.status)
    wait = _stated_wait(reply.headers)
    limited = reply.status == 403 and (wait is not None or "rate limit" in reply.text.lower())
    throttled = reply.status == 422 and "was submitted too quickly" in reply.text
    if limited or throttled or reply.status == 429 or (reply.status >= 500 and wait is not None):
        return RateLimited(message, reply.status, min(max(wait or _DEFAULT_WAIT, 1), _LONGEST_WAIT))
    if reply.status >= 500 or reply.status == 408:
        return Unavailable(message, reply.status)
    return ForgeError(message, reply.status)


def _stated_reason(text: str) -> str:
    with suppress(Malformed):
        if isinstance(data := parse_json(text), dict):
            errors = data.get("errors")
            parts = [data.get("message"), *(errors if isinstance(errors, list) else [errors])]
            return "; ".join(_in_words(part) for part in parts if part)[:400]
    return ""


def _in_words(error: object) -> str:
    if isinstance(error, dict):
        return str(error.get("message") or f"{error.get('field', '')} {error.get('code', '')}")
    return str(error)


def _stated_wait(headers: Mapping[str, str]) -> float | None:
    with suppress(KeyError, ValueError):
        after = headers["retry-after"].strip()
        if after.isdecimal():
            return max(1, int(after))
        return parsedate_to_datetime(after).timestamp() - time.time()
    with suppress(KeyError, ValueError):
        if headers["x-ratelimit-remaining"] == "0":
            return int(headers["x-ratelimit-reset"]) - time.time() + 1
    return None
