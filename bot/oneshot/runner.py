"""What a workflow's runner tells a step, and what a step tells it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from bot.forges.deliveries import Delivery, Ignored, read_delivery
from bot.forges.payloads import Malformed, parse_json
from bot.settings.problems import ConfigError

#: The flag that each runner sets, its forge, and the account of its token. The first two set
#: GitHub's flag and GitHub's names as well.
_RUNNERS = (
    ("FORGEJO_ACTIONS", "gitea", "forgejo-actions"),
    ("GITEA_ACTIONS", "gitea", "gitea-actions"),
    ("GITHUB_ACTIONS", "github", "github-actions[bot]"),
)
_ABOUT_AN_ISSUE = ("issues", "issue_comment")
_MAX_EVENT_BYTES = 25_000_000
_MOST_SUMMARY_LINES = 500


@dataclass(frozen=True)
class Runner:
    """Outside a workflow, it knows nothing."""

    variables: Mapping[str, str]

    @property
    def forge(self) -> str:
        return self._identity[0]

    @property
    def login(self) -> str:
        return self._identity[1]

    @property
    def repository(self) -> str | None:
        repo = self.variables.get("GITHUB_REPOSITORY")
        return f"{self.forge}:{repo}" if repo else None

    def settings(self) -> dict[str, str]:
        """The variables that ours should be, where the runner uses GitHub's names for Gitea."""
        if self.forge != "gitea":
            return {}
        names = ("API_URL", "TOKEN")
        own = {f"GITEA_{n}": self.variables.get(f"GITHUB_{n}", "") for n in names}
        unset = {name: value for name, value in own.items() if not self.variables.get(name)}
        return unset | {f"GITHUB_{name}": "" for name in names}

    def event(self) -> Delivery | Ignored | None:
        """None for an event about no issue, such as a schedule."""
        path, name = (
            self.variables.get("GITHUB_EVENT_PATH"),
            self.variables.get("GITHUB_EVENT_NAME"),
        )
        if not path or (name and name not in _ABOUT_AN_ISSUE):
            return None
        try:
            if Path(path).stat().st_size > _MAX_EVENT_BYTES:
                raise Malformed(f"larger than {_MAX_EVENT_BYTES:,} bytes")
            payload = parse_json(Path(path).read_bytes())
            if not name and isinstance(payload, dict) and "issue" not in payload:
                return None
            return read_delivery(self.forge, payload, name)
        except (Malformed, OSError) as error:
            raise ConfigError(f"GITHUB_EVENT_PATH: {getattr(error, 'strerror', error)}") from None

    def summarise(self, lines: Sequence[str]) -> None:
        if path := self.variables.get("GITHUB_STEP_SUMMARY"):
            more = len(lines) - _MOST_SUMMARY_LINES
            shown = [*lines[:_MOST_SUMMARY_LINES], *([f"and {more} more"] * (more > 0))]
            # Indented, it is code, so nothing in it is a link or a mention.
            block = "".join(f"    {line[:2000]}\n" for text in shown for line in text.splitlines())
            with Path(path).open("a", encoding="utf-8") as file:
                file.write(f"### issuebot\n\n{block}\n")

    @property
    def _identity(self) -> tuple[str, str]:
        for flag, forge, login in _RUNNERS:
            if self.variables.get(flag, "").lower() == "true":
                return forge, login
        # An older Gitea runner sets no flag of its own.
        is_gitea = self.variables.get("GITHUB_API_URL", "").rstrip("/").endswith("/api/v1")
        has_event = bool(self.variables.get("GITHUB_EVENT_PATH"))
        return ("gitea", "gitea-actions") if is_gitea else ("github", _RUNNERS[-1][2] * has_event)
