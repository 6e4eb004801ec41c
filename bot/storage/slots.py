"""Keeps under GitHub's limits on new comments."""

import sqlalchemy as sa

from bot.conversation.waiting import LATENESS_SECONDS, SKEW_SECONDS
from bot.storage.tables import count_up, slots, upsert

#: GitHub allows 80 a minute and 500 an hour; the token's owner may want a few. A slot may be used
#: late, so each window is that much longer.
_LIMITS = ((75, 60 + LATENESS_SECONDS), (490, 3600 + LATENESS_SECONDS))


def reserve_slot(engine: sa.Engine, now: float) -> float:
    """When the next comment may be posted. Every process draws from the same slots."""
    with engine.begin() as connection:
        turn = count_up(connection, "github comments")
        connection.execute(slots.delete().where(slots.c.reserved > now + SKEW_SECONDS))
        earlier = slots.c.turn.in_([turn - 1, *(turn - most for most, _ in _LIMITS)])
        taken = {row.turn: row.at for row in connection.execute(slots.select().where(earlier))}
        at = max(
            now,
            taken.get(turn - 1, 0),
            *(taken[turn - most] + window for most, window in _LIMITS if turn - most in taken),
        )
        connection.execute(upsert(connection, slots).values(turn=turn, at=at, reserved=now))
        connection.execute(slots.delete().where(slots.c.turn <= turn - _LIMITS[-1][0]))
    return float(at)
