"""A refused `/bot remember` stays refused, also where no confirmation shows that.

Otherwise a reporter could edit an error in afterwards, and so aim the answer.
"""

from collections.abc import Mapping
from dataclasses import replace

from bot.history.answers import Answer, Request


def as_stored(request: Request) -> Answer:
    return replace(request.answer, text="") if request.refusal else request.answer


def held_to(pins: Mapping[str, str], request: Request) -> Request:
    """`pins`: by comment, the match that it had. Empty if it had none."""
    answer = request.answer
    if request.confirmation or answer.phrase or not answer.match:
        return request
    if pins.get(answer.comment_id) != "":
        return request
    return replace(request, answer=replace(answer, match=""), refusal="refused_before")
