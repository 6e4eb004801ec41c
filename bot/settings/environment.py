"""The environment and `.env`, read once."""

import os
import re
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from dotenv.parser import parse_stream
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from bot.settings.problems import ConfigError
from bot.settings.repositories import repository_name

#: A letter lost or added is above this; GITHUB_APP_URL, beside GITHUB_API_URL, is below.
_NEAR = 0.92


def _split(text: str) -> list[str]:
    return text.replace(",", " ").replace("，", " ").split()


def _api_url(text: str) -> str:
    if not text.startswith(("http://", "https://")):
        raise ValueError("expected an address that starts with https:// or http://")
    return text.rstrip("/")


def _token(text: str) -> str:
    # Otherwise `requests` refuses the header, in a message that quotes it.
    if not (text.isascii() and text.isprintable()) or " " in text:
        raise ValueError("holds a space or a character that no token has; copy it again")
    return text


ApiUrl = Annotated[str, AfterValidator(_api_url)]
Token = Annotated[str, AfterValidator(_token), Field(repr=False)]
Hidden = Annotated[str, Field(repr=False)]


class Environment(BaseModel):
    """The variables that every command reads."""

    model_config = ConfigDict(frozen=True, defer_build=True, alias_generator=str.upper)

    issuebot_repos: Annotated[
        tuple[Annotated[str, AfterValidator(repository_name)], ...], BeforeValidator(_split)
    ] = ()
    issuebot_profile: str | None = None
    issuebot_config: Path | None = None
    issuebot_dry_run: bool = False


class ServerEnvironment(Environment):
    """Those that only the server needs, so that a fault in one stops no offline command."""

    github_token: Token = ""
    github_app_id: str = ""
    github_private_key: Hidden = ""
    github_webhook_secret: Hidden = ""
    github_api_url: ApiUrl = "https://api.github.com"

    gitee_token: Token = ""
    gitee_webhook_secret: Hidden = ""
    gitee_webhook_mode: Annotated[Literal["signature", "password"], BeforeValidator(str.lower)] = (
        "signature"
    )
    gitee_api_url: ApiUrl = "https://gitee.com/api/v5"

    gitea_token: Token = ""
    gitea_webhook_secret: Hidden = ""
    gitea_api_url: ApiUrl | None = None

    issuebot_poll_seconds: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 300
    issuebot_pacing: bool = True
    issuebot_cache: Path | None = None
    issuebot_login: str = ""
    database_url: Hidden = "sqlite:///issuebot.sqlite"
    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = 8000

    @property
    def secrets(self) -> list[str]:
        hidden = (name for name, field in type(self).model_fields.items() if not field.repr)
        return [getattr(self, name) for name in hidden if name != "database_url"]


E = TypeVar("E", bound=Environment)


def load_environment(
    shape: type[E],
    variables: Mapping[str, str] | None = None,
    overrides: Mapping[str, str] | None = None,
) -> E:
    """Real variables win over `.env` in the working folder. An empty one counts as unset."""
    written = _dotenv(Path(".env")) if variables is None else {}
    sources = [written, {**os.environ, **(overrides or {})} if variables is None else variables]
    values = {
        name: value.strip() for source in sources for name, value in source.items() if value.strip()
    }
    if misspelt := list(_misspelt(shape, values, written)):
        raise ConfigError(*misspelt)
    try:
        return shape.model_validate(values)
    except ValidationError as error:
        raise ConfigError(
            *(
                f"{fault['loc'][0]}: {fault['msg'].removeprefix('Value error, ')}"
                for fault in error.errors()
            )
        ) from None


def _misspelt(
    shape: type[Environment], values: Mapping[str, str], written: Mapping[str, str]
) -> Iterator[str]:
    """Only near misses count, since runners and Kubernetes set names with the same prefixes."""
    known = {name.upper() for name in (*ServerEnvironment.model_fields, *shape.model_fields)}
    # Other programs share the names that are not ours, and may have a TOKEN_2 beside a TOKEN.
    wanted = [name.upper() for name in shape.model_fields]
    wanted = [name for name in wanted if name.startswith("ISSUEBOT_") or name not in values]
    for name in sorted(values.keys() - known):
        near = [right for right in wanted if _is_near(name, right, name in written)]
        if near:
            right = max(near, key=lambda right: SequenceMatcher(None, name.upper(), right).ratio())
            where = ".env: " if name in written else ""
            yield f"{where}unknown variable {name!r}; did you mean {right!r}?"


def _is_near(name: str, right: str, in_file: bool) -> bool:
    words = right.split("_")
    typed, meant = re.sub("[^A-Z0-9]", "", name.upper()), "".join(words)
    if len(words) == 1:  # A shell may well have its own `host`.
        return in_file and typed == meant
    if words[0] == "ISSUEBOT" and len(words) > 2:
        cut_short, unprefixed = "".join(words[:2]), "".join(words[1:])
        if typed == cut_short or (in_file and typed == unprefixed):
            return True
    likeness = SequenceMatcher(None, typed, meant)
    # The quick ratio ignores order, so it is 1 for swapped letters or words.
    return (quick := likeness.quick_ratio()) == 1 or (quick >= _NEAR and likeness.ratio() >= _NEAR)


def _dotenv(path: Path) -> dict[str, str]:
    # `load_dotenv` would skip a line that it cannot read, such as a mistyped ISSUEBOT_DRY_RUN.
    if not path.is_file():
        return {}
    try:
        with path.open(encoding="utf-8-sig") as stream:
            lines = list(parse_stream(stream))
    except UnicodeDecodeError:
        raise ConfigError(f"{path}: not UTF-8 text; save it as UTF-8") from None
    except OSError as error:
        raise ConfigError(f"{path}: {error.strerror}") from None
    for line in lines:
        if line.error or (line.key and (line.value is None or not line.key.isascii())):
            text = line.original.string
            number = line.original.line + text[: len(text) - len(text.lstrip())].count("\n")
            raise ConfigError(f"{path}:{number}: expected NAME=value")
    return {line.key: line.value for line in lines if line.key and line.value}
