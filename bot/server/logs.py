"""One line per record, with no control character and none of the bot's own credentials."""

import logging
from collections.abc import Iterable

from bot.triage.quoting.opaque import MASK


def without_credentials(text: str, secrets: Iterable[str]) -> str:
    for secret in secrets:
        # Hiding a very short one would garble the text, and show the secret by its gaps.
        if len(secret) >= 6:
            text = text.replace(secret, MASK)
    return text


class OneSafeLine(logging.Formatter):
    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._secrets = list(secrets)

    def format(self, record: logging.LogRecord) -> str:
        line = without_credentials(super().format(record), self._secrets)
        if line.isprintable():
            return line
        return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)


def configure_logging(secrets: Iterable[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(OneSafeLine(secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(logging.INFO)
    # Without a handler of ours, DBOS would install its own.
    logging.getLogger("dbos").handlers = [handler]
    logging.getLogger("dbos").propagate = False
    # It warns whenever a request waits for a thread, which is normal in a burst.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
