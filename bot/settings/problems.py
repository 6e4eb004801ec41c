"""Faults in configuration, worded so that a maintainer can find and mend them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from bot.text.patterns import normalise


class ConfigError(Exception):
    """One or more faults, a line each: `file:line: key: what is wrong`."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


class Problems:
    """Collects faults, so that one run reports them all."""

    def __init__(self) -> None:
        self._found: list[str] = []

    def add(self, *problems: str) -> None:
        self._found.extend(problems)

    @contextmanager
    def collect(self) -> Iterator[None]:
        try:
            yield
        except ConfigError as error:
            self._found.extend(error.problems)

    def raise_any(self) -> None:
        if self._found:
            raise ConfigError(*dict.fromkeys(self._found))


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Say that a name is unknown, with the likely fix."""
    choices = sorted(known)
    if close := get_close_matches(normalise(name).lower(), choices, n=1):
        return f"unknown {what} {name!r}; did you mean {close[0]!r}?"
    listing = f"; choose from {', '.join(choices)}" if 0 < len(choices) <= 25 else ""
    return f"unknown {what} {name!r}{listing}"
