"""Keeps other people's text from driving the terminal."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    return _CONTROL.sub("\ufffd", text)


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """A function that says how far the work is: in place on a terminal, else a line each time."""
    from rich.console import Console
    from rich.text import Text

    console = Console(stderr=True)
    with console.status("Starting") as status:
        show = status.update if console.is_terminal else console.print
        yield lambda text: show(Text(printable(text)))


def tell(problem: str) -> None:
    click.echo(printable(problem), err=True)
