"""Saves deliveries as files that `replay` reads, without anyone's secrets."""

import json
import logging
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from bot.server.logs import without_credentials
from bot.settings.problems import ConfigError
from bot.triage import Triages

log = logging.getLogger(__name__)

#: Gitee repeats its password or signature in the body, and a ping describes its webhook.
_SECRET_KEYS = {"password", "sign", "secret", "token"}


class Recorder:
    def __init__(
        self, folder: Path, triages: Callable[[], Triages], own_secrets: Sequence[str]
    ) -> None:
        self._folder = folder
        self._triages = triages
        self._own_secrets = own_secrets
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise ConfigError(f"--record: {folder}: {error.strerror}") from None

    def record(self, forge: str, payload: object) -> None:
        texts = list(dict.fromkeys(_strings(payload)))
        masked = self._triages()["default"].reader.secrets.mask_each(texts)
        masked = [without_credentials(text, self._own_secrets) for text in masked]
        cleaned = _replaced(payload, dict(zip(texts, masked, strict=True)))
        path = self._folder / f"{time.time_ns()}-{forge}.json"
        try:
            path.write_text(json.dumps(cleaned, ensure_ascii=False, indent=1), "utf-8", "replace")
        except OSError as error:
            log.warning("cannot record a delivery in %s: %s", self._folder, error.strerror)


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)


def _replaced(value: object, masked: Mapping[str, str]) -> object:
    if isinstance(value, dict):
        return {k: "" if k in _SECRET_KEYS else _replaced(v, masked) for k, v in value.items()}
    if isinstance(value, list):
        return [_replaced(item, masked) for item in value]
    return masked[value] if isinstance(value, str) else value
