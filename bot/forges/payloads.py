"""Forges' JSON as our own records. GitHub, Gitee and exports differ in little but their names."""

import json
import re
from datetime import UTC, datetime
from typing import Annotated, Any, TypeVar

from pydantic import (
    AliasChoices,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationError,
)

from bot.forges.forge import Repository
from bot.models import Comment, Issue, Upload

MAX_DEPTH = 100
_MEMBERS = ("OWNER", "MEMBER", "COLLABORATOR")

# `url` is the page in what `gh` prints, and the API's address in what a forge sends.
_API = re.compile(r"/repos/[^/]+/[^/]+/issues/")


class Malformed(Exception):
    """The input is not what it should be. The message never quotes it."""


def parse_json(data: bytes | str) -> object:
    try:
        value = json.loads(data)
    except json.JSONDecodeError as error:
        raise MalformedJson(error) from None
    except RecursionError:
        raise Malformed(f"JSON nested over {MAX_DEPTH} levels deep") from None
    except UnicodeDecodeError:
        raise Malformed("not UTF-8 text; save it as UTF-8") from None
    except ValueError:
        raise Malformed("JSON with an absurdly long number") from None
    level = [value]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
        ]
        if not level:
            return value
    raise Malformed(f"JSON nested over {MAX_DEPTH} levels deep")


class MalformedJson(Malformed):
    def __init__(self, error: json.JSONDecodeError) -> None:
        super().__init__(f"not valid JSON: {error.msg} (column {error.colno})")
        self.line = error.lineno


class Shape(BaseModel):
    """The part of a forge's object that we use."""

    model_config = ConfigDict(coerce_numbers_to_str=True, defer_build=True)


S = TypeVar("S", bound=Shape)


def shaped(shape: type[S], value: object) -> S:
    if not isinstance(value, dict):
        raise Malformed("expected a JSON object")
    try:
        return shape.model_validate(value)
    except ValidationError as error:
        fault = error.errors()[0]
        raise Malformed(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}") from None


def _text(value: object) -> object:
    if isinstance(value, str):
        # JSON can spell half a character, which no later step could encode.
        return value.encode(errors="replace").decode()
    if isinstance(value, float):  # Data frames save 12 as 12.0, and a gap as NaN.
        return int(value) if value.is_integer() else ""
    return "" if value is None else value


def _user(value: object) -> object:
    return {"login": value} if isinstance(value, str) else value or {}


def _name(value: object) -> object:
    return value.get("name") if isinstance(value, dict) else value


def _label_names(value: object) -> object:
    return [_text(_name(item)) for item in value] if isinstance(value, list) else value or []


def _listed(value: object) -> object:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else ()


def _moment(value: object) -> datetime | None:
    try:
        moment = datetime.fromisoformat(str(value))
    except ValueError:
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


Text = Annotated[str, BeforeValidator(_text)]
Moment = Annotated[datetime | None, BeforeValidator(_moment)]


class UserShape(Shape):
    login: Text = ""
    type: Text = ""
    is_bot: bool = False

    @property
    def bot(self) -> bool:
        return self.is_bot or self.type == "Bot" or self.login.endswith("[bot]")


User = Annotated[UserShape, BeforeValidator(_user)]


def _uploads(value: object) -> tuple[Upload, ...]:
    """Gitea's list of attachments. An id goes into an address."""
    return tuple(
        Upload("", str(_text(item.get("name"))), id=str(item["uuid"]))
        for item in (value if isinstance(value, list) else ())
        if isinstance(item, dict) and re.fullmatch("[0-9a-f-]{1,40}", str(item.get("uuid")))
    )


Uploads = Annotated[tuple[Upload, ...], PlainValidator(_uploads)]


def _page(url: object) -> str:
    return url if isinstance(url, str) and not _API.search(url) else ""


class CommentShape(Shape):
    id: Text = ""
    body: Text = ""
    user: User = Field(UserShape(), validation_alias=AliasChoices("user", "author"))
    author_association: Text = ""
    original_author: Text = ""
    role: Text = ""
    created_at: Moment = Field(None, validation_alias=AliasChoices("created_at", "createdAt"))
    updated_at: Moment = None
    html_url: Any = Field(None, validation_alias=AliasChoices("html_url", "url"))
    assets: Uploads = ()

    def record(self) -> Comment:
        return Comment(
            id=self.id,
            author=self.user.login,
            body=self.body,
            by_bot=self.user.bot or self.role == "bot",
            by_member=self.author_association in _MEMBERS or self.role == "maintainer",
            edited=self.updated_at not in (None, self.created_at),
            created_at=self.created_at,
            updated_at=self.updated_at,
            uploads=self.assets,
            url=_page(self.html_url),
            migrated=bool(self.original_author),
            role=self.role,
        )


class IssueShape(Shape):
    title: Text
    body: Text = ""
    number: Text = ""
    id: Text = ""
    repo: Text = ""
    user: User = Field(UserShape(), validation_alias=AliasChoices("user", "author"))
    labels: Annotated[tuple[str, ...], BeforeValidator(_label_names)] = ()
    state: Text = ""
    locked: bool | None = Field(None, validation_alias=AliasChoices("locked", "is_locked"))
    pull_request: Any = None
    created_at: Moment = Field(None, validation_alias=AliasChoices("created_at", "createdAt"))
    updated_at: Moment = None
    assignee: Any = None
    assignees: Any = None
    html_url: Any = Field(None, validation_alias=AliasChoices("html_url", "url"))
    security_hole: Any = None
    private: Any = None
    assets: Uploads = ()
    role: Text = ""
    author_association: Text = ""
    #: A forge gives only their number.
    comments: Annotated[tuple[CommentShape, ...], BeforeValidator(_listed)] = ()
    type: Annotated[Text, BeforeValidator(_name)] = Field(
        "", validation_alias=AliasChoices("issue_type", "issueType", "type")
    )

    def record(self, repo: str = "") -> Issue:
        return Issue(
            title=self.title,
            body=self.body,
            number=self.number or self.id or None,
            repo=repo or self.repo,
            author=self.user.login,
            labels=self.labels,
            by_bot=self.user.bot,
            closed=self.state.lower() in ("closed", "rejected"),
            locked=bool(self.locked),
            pull_request=self.pull_request is not None,
            assigned=bool(self.assignee or self.assignees),
            created_at=self.created_at,
            updated_at=self.updated_at,
            url=_page(self.html_url),
            private=bool(self.security_hole or self.private),
            uploads=self.assets,
            type=self.type,
            role=self.role,
            comments=tuple(comment.record() for comment in self.comments),
            by_maintainer=self.role == "maintainer" or self.author_association in _MEMBERS,
        )


class LabelShape(Shape):
    id: Text = ""
    name: Text
    url: Text = ""
    exclusive: bool | None = None


class EventShape(Shape):
    """An entry of GitHub's events, or of Gitea's timeline."""

    id: Text = ""
    event: Text = ""
    body: Text = ""
    label: Annotated[Text, BeforeValidator(_name)] = ""
    actor: User = Field(UserShape(), validation_alias=AliasChoices("actor", "user"))
    created_at: Moment = None


class ContentShape(Shape):
    path: Text
    type: Text = ""
    sha: Text = ""
    size: int | None = None
    content: Text = ""


class RepositoryShape(Shape):
    id: Text = ""
    full_name: Text = ""
    path_with_namespace: Text = ""
    default_branch: Text = ""
    archived: bool | None = None
    has_issues: bool | None = None
    permissions: dict[str, Any] | None = Field(
        None, validation_alias=AliasChoices("permissions", "permission")
    )

    @property
    def name(self) -> str:
        return self.path_with_namespace or self.full_name

    def record(self) -> Repository:
        return Repository(self.id, self.name)
