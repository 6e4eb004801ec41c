"""Puts the facts into Markdown, through the templates.

Reporters' text reaches a template only as `Quoted`, which always prints as code, so no template
can let it mention anyone, link anything or load an image.
"""

import re
import traceback
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from jinja2 import FunctionLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from bot.models import Language, Plan
from bot.settings.problems import ConfigError
from bot.settings.profiles import Profile
from bot.settings.templates import TemplateFile
from bot.triage.quoting import quote

#: Opens the last line of every comment. Posted comments are found by it, so it never changes.
SIGNATURE = "— issuebot"
_REMINDER_SIGNATURE = f"{SIGNATURE} · ⏰"

#: Beyond this, the last findings are dropped: nobody reads a longer first reply.
SHORT_ENOUGH = 2000
_QUOTE_LENGTH = 300
_MOST_SECRET_LINES = 5


def has_signature(comment: str) -> bool:
    # On any line, since a person may have added to it. A quotation's lines start with ">".
    return f"\n{SIGNATURE}" in f"\n{comment}"


def is_reminder(comment: str) -> bool:
    return f"\n{_REMINDER_SIGNATURE}" in comment


class Quoted:
    """A line of the reporter's. It prints as inline code; `block` gives a code block."""

    def __init__(self, text: str) -> None:
        text = " ".join(text.split())
        self._text = text if len(text) <= _QUOTE_LENGTH else f"{text[:_QUOTE_LENGTH]} …"

    def __str__(self) -> str:
        text = self._text.replace("`", "'")
        return f"`{text}`" if text else ""

    def __bool__(self) -> bool:
        return bool(self._text)

    @property
    def block(self) -> str:
        text = re.sub("`{3,}", "'''", self._text)
        return f"\n```text\n{text}\n```\n"


class Replies:
    def __init__(self, templates: Mapping[str, TemplateFile]) -> None:
        self._files = templates
        self.jinja = _environment(frozenset((name, one.source) for name, one in templates.items()))

    def with_comment(self, plan: Plan, profile: Profile) -> Plan:
        """The plan with its comment. Links, and then findings, are dropped until that fits."""
        comment = self._comment(plan, profile)
        is_long = len(comment or "") > SHORT_ENOUGH
        if plan.links:
            fewer = _without_last_link(plan)
            # A `reply.md` of the maintainer's own may leave the links out.
            if is_long or comment == self._comment(fewer, profile, even_without_news=True):
                return self.with_comment(fewer, profile)
        elif is_long and len(plan.findings) > 1:
            return self.with_comment(replace(plan, findings=plan.findings[:-1]), profile)
        return replace(plan, comment=comment)

    def _comment(self, plan: Plan, profile: Profile, even_without_news: bool = False) -> str | None:
        if not (plan.has_news or profile.acknowledge or even_without_news):
            return None
        variables = template_variables(plan, profile)
        body = self.render(f"{plan.language}/reply.md", variables)
        return f"{body}\n\n{self._last_line('footer.md', variables)}" if body else None

    def follow_up(self, plan: Plan, profile: Profile) -> str:
        """A pointer to the edited comment, because an edit notifies nobody."""
        variables = template_variables(plan, profile)
        body = self.render(f"{plan.language}/follow-up.md", variables)
        return f"{body}\n\n{self._last_line('footer.md', variables)}" if body else ""

    def reminder(self, plan: Plan, profile: Profile) -> str:
        variables = template_variables(plan, profile)
        body = self.render(f"{plan.language}/reminder.md", variables)
        return f"{body}\n\n{_REMINDER_SIGNATURE}" if body else ""

    def note(self, name: str, language: Language, answer: Mapping[str, object]) -> str:
        """Render one of the templates about a remembered answer."""
        return self.render(f"{language}/{name}", {"answer": answer, "language": language})

    def resolved(self, plan: Plan, profile: Profile) -> str:
        """The one line that is left of a comment with nothing more to say."""
        return self._last_line("resolved.md", template_variables(plan, profile))

    def _last_line(self, name: str, variables: Mapping[str, Any]) -> str:
        words = self.render(f"{variables['language']}/{name}", variables).split()
        return " ".join([SIGNATURE, *words])

    def render(self, name: str, variables: Mapping[str, Any]) -> str:
        try:
            text = self.jinja.get_template(name).render(variables)
        except Exception as error:  # A template can raise whatever an expression can.
            raise ConfigError(self._blame(name, error)) from None
        return re.sub(r"\n{3,}", "\n\n", text).strip()

    def _blame(self, name: str, error: Exception) -> str:
        line, problem = 1, str(error)
        if isinstance(error, TemplateSyntaxError):
            name, line, problem = error.name or name, error.lineno, error.message or ""
        else:
            for frame in traceback.extract_tb(error.__traceback__):
                if frame.filename in self._files:
                    name, line = frame.filename, frame.lineno or 1
        if isinstance(error, TemplateNotFound):
            problem = f"there is no template {error.name!r}"
        return f"{self._files[name].path}:{line}: {problem}"


def _without_last_link(plan: Plan) -> Plan:
    last = plan.links[-1]
    return replace(
        plan, similar=tuple(replace(s, shown=False) if s is last else s for s in plan.similar)
    )


@lru_cache(maxsize=32)
def _environment(sources: frozenset[tuple[str, str]]) -> "_Environment":
    """Profiles and repositories with the same templates share what is compiled."""
    # The name doubles as the file name in tracebacks, which is how a fault finds its line.
    found = {name: (source, name, None) for name, source in sources}
    return _Environment(
        loader=FunctionLoader(found.get),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )


class _Environment(ImmutableSandboxedEnvironment):
    def join_path(self, template: str, parent: str) -> str:
        """An include stays in its language."""
        return template if "/" in template else f"{parent.partition('/')[0]}/{template}"


def template_variables(plan: Plan, profile: Profile) -> dict[str, Any]:
    """All that a template can use. These names are public."""
    help_text = profile.environment_help
    asked_as = {name: Quoted(label) for name, label in plan.asked_as.items()}
    return {
        "product": profile.product or "",
        "field_titles": {name: str(label) for name, label in asked_as.items()}
        | {name: spec.title or name for name, spec in profile.fields.items()},
        "asked_as": asked_as,
        "environment_help": help_text.in_language(plan.language) if help_text else "",
        "oldest_supported": profile.oldest_supported or "",
        "picture": plan.picture,
        "picture_read": plan.picture_read,
        "kind": plan.kind,
        "language": plan.language,
        "fields": {name: Quoted(value) for name, value in plan.fields.items()},
        "missing": plan.missing,
        "error": Quoted(plan.error or ""),
        "findings": [
            {
                "rule": finding.rule,
                "certainty": finding.certainty,
                "is_answer": finding.is_answer,
                "evidence": Quoted(finding.evidence),
                "advice": finding.advice,
                "source": without_backlink(finding.source or ""),
            }
            for finding in plan.findings
        ],
        "similar": [
            {
                "repository": other.repository.partition(":")[2],
                "number": other.number,
                "url": without_backlink(other.url),
                # An index of an earlier release holds titles with less masked.
                "title": Quoted(quote(other.title)),
                "closed": other.closed,
                "why": other.why,
            }
            for other in plan.links
        ],
        "secrets": [
            {
                "kind": secret.kind,
                "line": secret.line,
                "reply": secret.reply,
                "file": Quoted(secret.file.name if secret.file else ""),
                "in_picture": bool(secret.file and secret.file.picture),
            }
            for secret in plan.secrets[:_MOST_SECRET_LINES]
        ],
        "more_secrets": max(0, len(plan.secrets) - _MOST_SECRET_LINES),
        "outdated": plan.outdated,
        "labels": plan.labels,
    }


def without_backlink(url: str) -> str:
    """A plain link would add "mentioned this" to the cited thread with every reply."""
    thread = r"^https://github\.com(?=/[^/]+/[^/]+/(?:issues|pull|discussions)/)"
    return re.sub(thread, "https://redirect.github.com", url)
