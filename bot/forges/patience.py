"""For commands that a person waits for: sits out a forge's rate limit and its passing faults."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from typing import TypeVar

from tenacity import RetryCallState, Retrying, retry_if_exception_type, wait_exponential

from bot.forges.forge import Forge, Query, RateLimited, Unavailable
from bot.models import Comment, Issue

T = TypeVar("T")
Place = TypeVar("Place")
Tell = Callable[[str], None]

_TRIES = 6
_BACK_OFF = wait_exponential(exp_base=3, max=60)


def patiently(call: Callable[[], T], tell: Tell) -> T:
    def error_of(state: RetryCallState) -> BaseException | None:
        return state.outcome.exception() if state.outcome else None

    def seconds(state: RetryCallState) -> float:
        error = error_of(state)
        return error.wait if isinstance(error, RateLimited) else _BACK_OFF(state)

    def is_over(state: RetryCallState) -> bool:
        return state.attempt_number >= _TRIES and not isinstance(error_of(state), RateLimited)

    def say(state: RetryCallState) -> None:
        tell(f"{error_of(state)}; trying again in {state.upcoming_sleep:.0f} s")

    passing = retry_if_exception_type(Unavailable)
    return Retrying(retry=passing, wait=seconds, stop=is_over, before_sleep=say, reraise=True)(call)


def patient_history(
    forge: Forge, repo: str, start: Query | None, tell: Tell
) -> Iterator[tuple[list[Issue], Query | None]]:
    """The forge's `history`, carried on from where a fault stopped it."""
    return _resuming(partial(forge.history, repo), start, lambda _, page: page[1], tell)


def patient_comments(
    forge: Forge, repo: str, since: datetime | None, tell: Tell
) -> Iterator[list[tuple[str, Comment]]]:
    """The forge's `all_comments`. After a fault, some may come again."""
    begin = partial(forge.all_comments, repo)
    return _resuming(begin, since, lambda at, page: page[-1][1].updated_at if page else at, tell)


def _resuming(
    begin: Callable[[Place], Iterator[T]],
    place: Place,
    after: Callable[[Place, T], Place],
    tell: Tell,
) -> Iterator[T]:
    pages = begin(place)

    def following() -> T | None:
        nonlocal pages
        try:
            return next(pages, None)
        except Unavailable:
            pages = begin(place)
            raise

    while (page := patiently(following, tell)) is not None:
        yield page
        place = after(place, page)
