"""Which repositories are served, and how: the shape of `issuebot.yaml`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, model_validator

from bot.settings.profiles import Profile
from bot.settings.yaml_file import Many, Model, Text

FORGES = ("github", "gitee", "gitea")

Mode = Literal["live", "labels-only", "dry-run"]


def repository_name(text: str) -> str:
    if not re.fullmatch(rf"(?i)({'|'.join(FORGES)}):[\w.-]+/([\w.-]+|\*)", text):
        raise ValueError(
            f"{text!r} is not like 'github:owner/name' or 'gitee:owner/*' "
            f"(the forges are {', '.join(FORGES)})"
        )
    return text.lower()


def single_repository(text: str) -> str:
    if (name := repository_name(text)).endswith("*"):
        raise ValueError(f"{text!r}: name one repository")
    return name


def owners_name(name: str) -> str:
    return f"{name.partition('/')[0]}/*"


class Choices(Model):
    """What can be set for all repositories, and again for each."""

    profile: Text | None = None
    mode: Mode | None = None
    create_labels: bool | None = None
    attachments: bool | None = None
    similar: bool | None = None
    similar_from: Many[Annotated[Text, AfterValidator(single_repository)]] | None = None


class RepositoryEntry(Choices):
    name: Annotated[Text, AfterValidator(repository_name)]

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, data: Any) -> Any:
        return {"name": data} if isinstance(data, str) else data


class MainFile(Choices):
    repositories: Many[RepositoryEntry] = ()
    profiles: dict[str, Profile] = {}


@dataclass(frozen=True)
class Policy:
    """How one repository is served."""

    profile: str = "default"
    mode: Mode = "live"
    create_labels: bool = True
    attachments: bool = True
    similar: bool = True
    #: Other repositories whose issues a reply may link.
    similar_from: tuple[str, ...] = ()

    def overlaid(self, choices: Choices) -> "Policy":
        return replace(
            self, **choices.model_dump(exclude_none=True, include=set(Choices.model_fields))
        )


class Repositories:
    def __init__(self, default: Policy, entries: Iterable[RepositoryEntry], dry_run: bool) -> None:
        self.default = default
        self._dry_run = dry_run
        self._entries: dict[str, list[RepositoryEntry]] = {}
        for entry in entries:
            self._entries.setdefault(entry.name, []).append(entry)

    @property
    def names(self) -> list[str]:
        return list(self._entries)

    def policy(self, forge: str, repo: str) -> Policy | None:
        """None for a repository that is not served. Its own entry refines its owner's `*`."""
        name = f"{forge}:{repo}".lower()
        entries = self._entries.get(owners_name(name), []) + self._entries.get(name, [])
        if not entries:
            return None
        policy = self.default
        for entry in entries:
            policy = policy.overlaid(entry)
        return replace(policy, mode="dry-run") if self._dry_run else policy

    def policy_of(self, repo: str) -> Policy:
        """The policy for a repository on whichever forge, as an export names none."""
        policies = (self.policy(forge, repo) for forge in FORGES)
        return next(filter(None, policies), self.default)

    def profile_of(self, repo: str) -> str:
        return self.policy_of(repo).profile
