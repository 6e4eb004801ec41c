"""Checks that a repository is set up for the bot, and says what to do where it is not."""

import ipaddress
import socket
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

from bot.conversation.projects import Projects
from bot.forges.forge import Forge, ForgeError, Unavailable
from bot.models import Hook
from bot.settings.config import Config
from bot.settings.labels import colour_of
from bot.settings.problems import ConfigError
from bot.settings.repositories import Policy
from bot.text.plural import counted
from bot.triage import Triages

_TO_READ_FILES = {
    "github": "the permission 'Contents: Read'",
    "gitee": "the scope projects",
    "gitea": "the scope read:repository",
}


@dataclass(frozen=True)
class Verdict:
    state: Literal["ok", "fixed", "warning", "failed"]
    text: str


@dataclass(frozen=True)
class Doctor:
    forge_name: str
    forge: Forge
    secret: str
    #: The server's public address, if the user gave it.
    server_url: str | None
    fix: bool

    def account(self) -> Iterator[Verdict]:
        name = self.forge_name.upper()
        if not self.secret:
            yield Verdict(
                "failed", f"webhook secret: make one up and put it in {name}_WEBHOOK_SECRET"
            )
        try:
            yield Verdict("ok", f"token: signed in as {self.forge.login()}")
        except Unavailable as error:
            yield Verdict(
                "failed", f"token: {error}. Check {name}_API_URL and the network, then try again"
            )
        except ForgeError as error:
            yield Verdict(
                "failed",
                f"token: {error}. Make a new token as the README says, for {name}_TOKEN",
            )

    def repository(self, repo: str, served_as: str, operators: Triages) -> Iterator[Verdict]:
        try:
            if (name := self.forge.repository(repo).name).lower() != repo.lower():
                yield self.renamed(repo, name)
                repo = name
            may_label = self.forge.may_label(repo)
            if may_label is False:
                yield Verdict(
                    "failed",
                    "permissions: cannot set labels. Give the bot's account write access, "
                    "or its App 'Issues: Read and write'",
                )
            elif scope := self.forge.lacking_scope(repo):
                yield Verdict(
                    "failed",
                    f"permissions: the token can only read. Make one with the scope {scope}, "
                    f"for {self.forge_name.upper()}_TOKEN",
                )
            elif may_label:
                yield Verdict("ok", "permissions: the account may comment and label")
            else:
                yield Verdict(
                    "warning",
                    "permissions: the forge does not tell. Make sure that the account is a member",
                )
            config = yield from self._files(repo, served_as, operators)
            policy = config.repositories.policy_or_default(served_as)
            yield from self._labels(repo, policy, config.labels_of(policy.profile, repo))
            yield from self._webhook(repo)
        except ForgeError as error:
            yield Verdict(
                "failed",
                f"access: {error}. Check the repository's name, and that the token covers it",
            )

    def renamed(self, old: str, new: str) -> Verdict:
        return Verdict(
            "warning",
            f"name: {old} is now {new}, so the setting is out of date. "
            f"Write {self.forge_name}:{new} in ISSUEBOT_REPOS or issuebot.yaml",
        )

    def _files(
        self, repo: str, served_as: str, operators: Triages
    ) -> Generator[Verdict, None, Config]:
        """Return the repository's configuration, with its own settings if they work."""
        projects = Projects(lambda: operators, {self.forge_name: self.forge})
        name = f"{self.forge_name}:{repo}"
        if not (files := projects.files(name)).is_known:
            yield Verdict(
                "warning",
                "files: cannot read its issue templates and settings. "
                f"The token needs {_TO_READ_FILES[self.forge_name]}",
            )
        try:
            triages = projects.triages(name, served_as)
        except ConfigError as error:
            yield from (Verdict("failed", f"settings: {problem}") for problem in error.problems)
            return operators.config
        if files.is_known:
            forms = counted(len(triages.templates.templates), "issue template")
            own = counted(len(files.settings), "file")
            yield Verdict("ok", f"files: {forms}, {own} of settings")
        for problem in (*triages.templates.problems, *triages.config.warnings):
            yield Verdict("warning", f"files: {problem}")
        return triages.config

    def _labels(self, repo: str, policy: Policy, labels: Sequence[str]) -> Iterator[Verdict]:
        existing = {label.casefold() for label in self.forge.labels(repo)}
        lacking = [label for label in labels if label.casefold() not in existing]
        if not lacking:
            yield Verdict("ok", "labels: all there")
        elif self.forge.hides_labels(repo):
            # Creating them could copy the organisation's.
            yield Verdict(
                "warning",
                f"labels: lacks {', '.join(lacking)}, unless the organisation has them. "
                "To list its labels, the token needs the scope read:organization",
            )
            return
        elif not self.fix:
            later = ", or let the bot create each when it is needed" if policy.create_labels else ""
            yield Verdict(
                "warning" if later else "failed",
                f"labels: lacks {', '.join(lacking)}. Run with --fix{later}",
            )
        for label in lacking if self.fix else ():
            try:
                self.forge.create_label(repo, label, colour_of(label))
                yield Verdict("fixed", f"labels: created {label}")
            except ForgeError as error:
                yield Verdict(
                    "failed",
                    f"labels: {error}. Create {label!r} by hand, or let the token write issues",
                )

    def _webhook(self, repo: str) -> Iterator[Verdict]:
        verdict, url = self._find_webhook(repo)
        yield verdict
        # Gitea's API tells neither its settings nor how a delivery fared.
        if self.forge_name == "gitea" and url and _is_private(url):
            yield Verdict(
                "warning",
                f"webhook: {urlsplit(url).hostname} is a private address, to which Gitea by "
                "default delivers nothing. Make sure that ALLOWED_HOST_LIST, under [webhook] "
                "in its app.ini, names it",
            )

    def _find_webhook(self, repo: str) -> tuple[Verdict, str | None]:
        """With its address, where that is known."""
        path = f"/webhook/{self.forge_name}"
        url = f"{self.server_url.rstrip('/').removesuffix(path)}{path}" if self.server_url else None
        by_hand = f"a webhook to {url or f'https://YOUR-HOST{path}'} for issue and comment events"
        try:
            ours = [
                hook
                for hook in self.forge.hooks(repo)
                if hook.url.partition("?")[0].rstrip("/").endswith(url or path)
            ]
            if ours:
                best = min(ours, key=lambda hook: self._judge(hook).state != "ok")
                return self._judge(best), best.url
            if not (self.fix and url and self.secret):
                return Verdict(
                    "failed",
                    f"webhook: none. Run with --fix --url https://YOUR-HOST, or add {by_hand}",
                ), url
            self.forge.create_hook(repo, url, self.secret)
        except Unavailable:
            raise
        except ForgeError as error:
            # The bot's own token need not, and should not, be an admin's.
            advice = (
                f"Run this once with an admin's token, or make sure by hand that there is {by_hand}"
            )
            return Verdict(
                "failed" if self.fix and url else "warning", f"webhook: {error}. {advice}"
            ), url
        return Verdict("fixed", f"webhook: created, to {url}"), url

    def _judge(self, hook: Hook) -> Verdict:
        if not hook.active:
            return Verdict("failed", "webhook: switched off. Mark it active in its settings")
        if hook.missing_events:
            return Verdict(
                "failed", f"webhook: in its settings, also select {', '.join(hook.missing_events)}"
            )
        if hook.last_status == 401:
            return Verdict(
                "failed",
                "webhook: its last delivery got 401. "
                f"Give it the secret in {self.forge_name.upper()}_WEBHOOK_SECRET",
            )
        if (hook.last_status or 0) >= 300:
            return Verdict(
                "warning",
                f"webhook: its last delivery got {hook.last_status}. "
                "Check that the server is reachable",
            )
        return Verdict("ok", "webhook: active, with the right events")


def _is_private(url: str) -> bool:
    """Only the name is looked up; nothing is sent to the address."""
    try:
        host = urlsplit(url).hostname or ""
    except ValueError:
        return False
    try:
        found = socket.getaddrinfo(host, None)
    except (OSError, UnicodeError):
        # Such as a container's name, which only Gitea's network knows.
        return bool(host) and ("." not in host or host.endswith((".internal", ".local")))
    return any(not ipaddress.ip_address(address[0]).is_global for *_, address in found)
