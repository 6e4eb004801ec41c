"""Which repositories are served, and how: the shape of `issuebot.yaml`."""

import re
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, get_args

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
    own_templates: bool | None = None
    similar_from: Many[Annotated[Text, AfterValidator(single_repository)]] | None = None


def _made(choices: Choices) -> dict[str, Any]:
    chosen = ((name, getattr(choices, name)) for name in Choices.model_fields)
    return {name: value for name, value in chosen if value is not None}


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
    #: Whether reply templates in the repository's own folder are used. One can loop for ever.
    own_templates: bool = False

    def overlaid(self, choices: Choices) -> "Policy":
        return replace(self, **_made(choices))

    def tightened(self, choices: Choices) -> "Policy":
        """What a repository chooses for itself cannot allow more than its operator did."""
        wanted = self.overlaid(choices)
        switches = ("create_labels", "attachments", "similar", "own_templates")
        return replace(
            wanted,
            mode=max(self.mode, wanted.mode, key=get_args(Mode).index),
            similar_from=tuple(name for name in wanted.similar_from if name in self.similar_from),
            **{name: getattr(self, name) and getattr(wanted, name) for name in switches},
        )


class Repositories:
    def __init__(self, default: Policy, entries: Iterable[RepositoryEntry], dry_run: bool) -> None:
        self._default = default
        self._own = Choices()
        self._dry_run = dry_run
        self._entries: dict[str, list[RepositoryEntry]] = {}
        for entry in entries:
            self._entries.setdefault(entry.name, []).append(entry)

    def narrowed(self, choices: Iterable[Choices]) -> "Repositories":
        """As one repository sees them, with its own choices. Later ones win."""
        chosen = {key: v for one in choices for key, v in _made(one).items()}
        narrow = copy(self)
        narrow._own = Choices(**chosen)
        return narrow

    def trusting(self) -> "Repositories":
        """With every repository's own reply templates in use, unless its entry says otherwise."""
        trusting = copy(self)
        trusting._default = replace(self._default, own_templates=True)
        return trusting

    @property
    def default(self) -> Policy:
        return self._default.tightened(self._own)

    @property
    def names(self) -> list[str]:
        return list(self._entries)

    def policy(self, forge: str, repo: str) -> Policy | None:
        """None for a repository that is not served. Its own entry refines its owner's `*`."""
        name = f"{forge}:{repo}".lower()
        entries = self._entries.get(owners_name(name), []) + self._entries.get(name, [])
        if not entries:
            return None
        policy = self._default
        for entry in entries:
            policy = policy.overlaid(entry)
        policy = policy.tightened(self._own)
        return replace(policy, mode="dry-run") if self._dry_run else policy

    def policy_or_default(self, name: str) -> Policy:
        return self.policy(*name.split(":", 1)) or self.default

    def policy_of(self, repo: str) -> Policy:
        """The policy for a repository on whichever forge, as an export names none."""
        policies = (self.policy(forge, repo) for forge in FORGES)
        return next(filter(None, policies), self.default)

    def profile_of(self, repo: str) -> str:
        return self.policy_of(repo).profile
