"""A run is paid for by the minute, so it retries a passing fault only briefly."""

import logging
from collections.abc import Callable
from typing import TypeVar

from tenacity import RetryCallState, Retrying, retry_if_exception, stop_before_delay

from bot.conversation.memory import Overtaken
from bot.conversation.waiting import Later
from bot.forges.forge import BadCredentials, ForgeError, RateLimited, Unavailable
from bot.text.plural import counted

T = TypeVar("T")

log = logging.getLogger(__name__)

_TRIES = 4
_SECONDS = 90


def briefly(work: Callable[[], T]) -> T:
    return Retrying(
        retry=retry_if_exception(_may_pass),
        wait=_wait,
        stop=lambda state: state.attempt_number >= _TRIES or stop_before_delay(_SECONDS)(state),
        before_sleep=lambda state: log.warning("%s; trying again", _error(state)),
        reraise=True,
    )(work)


def advice_on(error: Exception, forge: str) -> str:
    """What to do about an error that ended a run."""
    if isinstance(error, RateLimited | Later):
        return f"Run it again in {counted(round(_seconds(error) / 60 + 1), 'minute')}"
    if isinstance(error, Unavailable | Overtaken):
        return "The forge did not recover. Run it again later; nothing is posted twice"
    if isinstance(error, BadCredentials):
        return f"Put a token that works in {forge.upper()}_TOKEN"
    return "Check that the token may write issues; a workflow needs `permissions: issues: write`"


def _may_pass(error: BaseException) -> bool:
    lags = isinstance(error, ForgeError) and error.status == 404
    return lags or isinstance(error, Unavailable | Later | Overtaken)


def _error(state: RetryCallState) -> BaseException | None:
    return state.outcome.exception() if state.outcome else None


def _seconds(error: BaseException | None) -> float:
    return error.seconds if isinstance(error, Later) else getattr(error, "wait", 0)


def _wait(state: RetryCallState) -> float:
    return _seconds(_error(state)) or 2.0 ** (state.attempt_number - 1)
