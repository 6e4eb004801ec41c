"""The frozen records that pass between the stages."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import IntEnum
from typing import Literal

Kind = Literal["bug", "feature", "question"]
Language = Literal["en", "zh"]
Certainty = Literal["fix", "hint", "harmless"]
#: Why an answer is not remembered.
Refusal = Literal[
    "private", "no_text", "no_error", "too_general", "masked", "unquoted", "refused_before"
]

LANGUAGES: tuple[Language, ...] = ("en", "zh")


@dataclass(frozen=True)
class IssueRef:
    """Where an issue lives. Gitee's numbers are strings such as `I4CYEO`."""

    forge: str
    repo: str
    number: str
    #: The name that the repository is stored under, where that is known.
    home: str = field(default="", compare=False)

    @property
    def repository(self) -> str:
        """The same however the repository's name is capitalised, and after a rename."""
        return self.home or f"{self.forge}:{self.repo.lower()}"

    @property
    def key(self) -> str:
        return f"{self.repository}#{self.number}"

    def __str__(self) -> str:
        return f"{self.forge}:{self.repo}#{self.number}"


@dataclass(frozen=True)
class Upload:
    """A file that a reporter put on the forge."""

    url: str
    #: Empty where the forge does not keep it.
    name: str
    #: The text shows it as a picture.
    embedded: bool = False
    #: Set if the forge lists it with the issue or the comment. Otherwise the text merely links it.
    id: str = ""


class Unreadable(Exception):
    """A file was refused, or could not be fetched or read. The message never quotes it."""


class Unreachable(Unreadable):
    """A download failed in a way that may pass."""


@dataclass(frozen=True)
class Attachment:
    """The text of an attached log, or what was read in a picture."""

    name: str
    text: str
    picture: bool = False


@dataclass(frozen=True)
class Issue:
    title: str
    body: str
    number: str | None = None
    repo: str = ""
    author: str = ""
    labels: tuple[str, ...] = ()
    by_bot: bool = False
    closed: bool = False
    locked: bool = False
    pull_request: bool = False
    assigned: bool = False
    created_at: datetime | None = None
    updated_at: datetime | None = None
    #: The reporter's own later comments.
    replies: tuple[str, ...] = ()
    #: The address of its page.
    url: str = ""
    #: Only the project's members can see it.
    private: bool = False
    #: An issue of a history is read as if it had just been opened. This one has been closed since.
    closed_since: bool = False
    uploads: tuple[Upload, ...] = ()
    attachments: tuple[Attachment, ...] = ()
    #: The forge's issue type, such as "Bug".
    type: str = ""
    #: Everything said under it. Only an issue of a history comes with these.
    comments: tuple["Comment", ...] = ()
    #: What a history says of its author: `maintainer`, `other` or nothing.
    role: str = ""
    #: Its author is one of the project's maintainers.
    by_maintainer: bool = False
    #: The rules whose advice the bot has posted on it.
    advised: tuple[str, ...] = ()


@dataclass(frozen=True)
class Comment:
    id: str
    author: str
    body: str
    by_bot: bool = False
    #: The forge says that the author belongs to the project. False proves nothing.
    by_member: bool = False
    edited: bool = False
    created_at: datetime | None = None
    updated_at: datetime | None = None
    uploads: tuple[Upload, ...] = ()
    url: str = ""
    #: It was imported from another site, so its author here is whoever imported it.
    migrated: bool = False
    #: Only in a history: `maintainer`, `reporter`, `bot` or `other`.
    role: str = ""


@dataclass(frozen=True)
class LabelEvent:
    label: str
    added: bool
    by: str
    at: datetime | None
    #: Its place among the comments' ids, where the forge numbers both alike.
    position: int | None = None


@dataclass(frozen=True)
class Hook:
    """A webhook, as the forge has it."""

    url: str
    active: bool = True
    #: In the forge's own words.
    missing_events: tuple[str, ...] = ()
    last_status: int | None = None


@dataclass(frozen=True)
class File:
    """The attachment that something was read from."""

    #: With secrets masked.
    name: str
    picture: bool


@dataclass(frozen=True)
class Secret:
    """Where a secret stands, never its value. Line 0 is the title; the body starts at 1."""

    kind: str
    line: int
    #: Which of the reporter's comments holds it, from 1; 0 is the issue itself.
    reply: int = 0
    file: File | None = None


class Strength(IntEnum):
    """How much an error line says about the cause."""

    WRAPPER = 1
    TOLD = 2
    CRASH = 3
    LOGGED = 4
    CAUSE = 5


@dataclass(frozen=True)
class ErrorLine:
    text: str
    start: int
    end: int
    strength: Strength


@dataclass(frozen=True)
class Answers:
    """What an issue's headings ask for, by the names that `missing` has."""

    #: Its template's label for each thing that it requires. None if no template is known for it.
    required: Mapping[str, str] | None
    answered: frozenset[str]
    #: The heading stands there, with nothing of the reporter's under it.
    blank: frozenset[str]


@dataclass(frozen=True)
class Report:
    """What an issue says. `text` is its title and body, without secrets or template text."""

    text: str
    language: Language
    kind: Kind | None
    #: How likely it is that the kind is right.
    kind_chance: float
    fields: Mapping[str, str]
    #: The fields, plus what only conditions use: `platform` and the versions of common packages.
    facts: Mapping[str, str]
    #: Whether it gives the version, or a number that is likely to be it.
    may_give_version: bool
    error: ErrorLine | None
    secrets: tuple[Secret, ...]
    #: The names of the signs in `config/reading/signs.yaml` that the issue shows.
    signs: frozenset[str]
    #: The length of the reporter's own words in the body, a Chinese character being half a word.
    words: int
    #: Those words and the title: no template, log or code.
    said: str
    #: The same with the logs, the code and the attachments: `text` without its headings.
    own_text: str
    answers: Answers
    #: Where in `text` each fact stands.
    places: Mapping[str, int]
    #: `text` before its lost line breaks were restored, and so with the issue's own lines.
    unbroken: str
    #: The attachments, which end `text`, by where each starts.
    files: Mapping[int, File]
    #: False if the issue's label, type or template gives the kind.
    kind_is_guess: bool = True
    #: Set where kinds were learned, and `learned_labels` so holds any label for the kind. If
    #: "unsure", `kind` is the built-in guess, which then only decides what is said and asked.
    learned_kind: Literal["sure", "unsure"] | None = None
    learned_labels: tuple[str, ...] = ()

    def file_at(self, position: int) -> File | None:
        return self.files.get(max((at for at in self.files if at <= position), default=-1))

    @property
    def error_is_pictured(self) -> bool:
        file = self.error and self.file_at(self.error.start)
        return bool(file and file.picture)

    def line_of(self, position: int) -> int:
        return self.unbroken.count("\n", 0, position)


@dataclass(frozen=True)
class Finding:
    rule: str
    certainty: Certainty
    evidence: str
    advice: str
    source: str | None = None
    labels: tuple[str, ...] = ()
    file: File | None = None
    #: A maintainer's answer to what the reporter wrote, and so about no error.
    is_answer: bool = False


@dataclass(frozen=True, slots=True)
class Similar:
    """An earlier issue that is like this one."""

    #: As `github:owner/name`; empty for the issue's own.
    repository: str
    number: str
    title: str
    closed: bool
    score: float
    #: What makes it very likely the same problem, if anything does.
    why: Literal["error", "wording"] | None
    url: str = ""
    shown: bool = False


@dataclass(frozen=True)
class Plan:
    """What the bot wants on an issue, and the facts behind it."""

    reason: str
    comment: str | None = None
    labels: tuple[str, ...] = ()
    kind: Kind | None = None
    language: Language = "en"
    fields: Mapping[str, str] = field(default_factory=dict)
    missing: tuple[str, ...] = ()
    #: The issue template's own label for each of those that has one.
    asked_as: Mapping[str, str] = field(default_factory=dict)
    error: str | None = None
    findings: tuple[Finding, ...] = ()
    secrets: tuple[Secret, ...] = ()
    outdated: bool = False
    picture: bool = False
    read_files: bool = False
    #: The error or a finding was read in a picture.
    picture_read: bool = False
    #: A rule knows the error, though it may have had no advice for this report.
    recognised: bool = False
    #: People of whom the next in turn should be assigned.
    assignees: tuple[str, ...] = ()
    similar: tuple[Similar, ...] = ()

    @property
    def links(self) -> tuple[Similar, ...]:
        return tuple(other for other in self.similar if other.shown)

    @property
    def has_fix(self) -> bool:
        return any(finding.certainty == "fix" for finding in self.findings)

    @property
    def has_news(self) -> bool:
        """Whether there is anything to tell the reporter."""
        return bool(self.findings or self.missing or self.secrets or self.outdated or self.links)
