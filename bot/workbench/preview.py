"""The preview page's server. It is for one person on loopback, and never part of `serve`.

It can write templates, so other sites must not reach it: a wrong Host (DNS rebinding) or Origin is
refused, and a change needs a JSON body, which no other site can send without asking first.
"""

import copy
import threading
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, jsonify, request
from werkzeug.exceptions import HTTPException

from bot.forges.payloads import Malformed, Shape, Text, parse_json, shaped
from bot.history import History, NoHistory
from bot.models import Issue
from bot.pipeline import Sources, answer
from bot.settings.config import Config
from bot.settings.problems import ConfigError
from bot.settings.templates import MAX_BYTES
from bot.settings.watching import Watched
from bot.triage import TooLarge, Triages
from bot.triage.check import check_templates
from bot.triage.reply import Replies
from bot.workbench.batch import Recalled, case_of, results_of
from bot.workbench.explain import explain
from bot.workbench.rendering import comment_html, page_file

_FILES = {
    "preview.html": "text/html",
    "preview.js": "text/javascript",
    "shared.js": "text/javascript",
    "style.css": "text/css",
}
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"


class _Draft(Shape):
    title: Text = ""
    body: Text = ""
    repo: Text = ""
    profile: Text = "default"
    #: The place in the history of the issue that was picked, for as long as its text is unchanged.
    picked: int | None = None
    #: The text of each template that was edited, by name.
    templates: dict[str, Text] = {}


class _Recollections:
    """What the history showed each issue. It is searched once, when an issue is first picked."""

    def __init__(self, issues: Sequence[Issue], profile: str | None) -> None:
        self._issues, self._profile = issues, profile
        self._found: list[Recalled] = []
        self._searching = threading.Lock()

    def __call__(self, triages: Triages) -> list[Recalled]:
        with self._searching:
            cases = (case_of(issue, triages, self._profile) for issue in self._issues)
            self._found = self._found or [one.recalled for one in results_of([*cases])]
        return self._found


def create_preview(live: Watched[Triages], issues: Sequence[Issue], profile: str | None) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.update(TRUSTED_HOSTS=["127.0.0.1", "localhost"], MAX_CONTENT_LENGTH=8_000_000)
    mask_each = live.current()["default"].reader.secrets.mask_each
    masked = [mask_each([issue.title, issue.body]) for issue in issues]

    recalled = _Recollections(issues, profile)

    @app.before_request
    def refuse_other_sites() -> None:
        own = f"http://{request.host}"
        if request.headers.get("Origin", own) != own:
            abort(403)
        if request.method == "POST" and not request.is_json:
            abort(415)

    @app.after_request
    def load_nothing_else(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = _POLICY
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Cache-Control"] = "no-store"
        return response

    @app.get("/")
    @app.get("/<name>")
    def page(name: str = "preview.html") -> Response:
        mimetype = _FILES.get(name) or abort(404)
        return Response(page_file(name), mimetype=mimetype)

    @app.get("/api/start")
    def start() -> Response:
        config = live.current().config
        return jsonify(
            profiles=list(config.profiles),
            profile=profile or config.repositories.profile_of(issues[0].repo if issues else ""),
            templates={name: file.source for name, file in config.templates.items()},
            issues=[f"#{i.number or n + 1} {masked[n][0][:100]}" for n, i in enumerate(issues)],
            folder=str(live.folder or ""),
        )

    @app.get("/api/issues/<int:index>")
    def recorded(index: int) -> Response:
        title, body = masked[index] if index < len(masked) else abort(404)
        repo = issues[index].repo
        its_profile = profile or live.current().config.repositories.profile_of(repo)
        return jsonify(title=title, body=body, repo=repo, profile=its_profile)

    @app.post("/api/reply")
    def reply() -> Response:
        draft = shaped(_Draft, parse_json(request.get_data()))
        live.refresh(settled=True)
        if draft.picked is None:
            return jsonify(_reply(live, draft, Issue(draft.title, draft.body, repo=draft.repo)))
        issue = issues[draft.picked] if 0 <= draft.picked < len(issues) else abort(404)
        return jsonify(_reply(live, draft, issue, recalled(live.current())[draft.picked]))

    @app.post("/api/save")
    def save() -> Response:
        return jsonify(saved=_save(live, shaped(_Draft, parse_json(request.get_data()))))

    for kind in (ConfigError, Malformed, TooLarge):
        app.register_error_handler(kind, lambda error: (jsonify(problem=str(error)), 422))
    app.register_error_handler(
        HTTPException, lambda error: (jsonify(problem=error.name), error.code)
    )
    return app


def _edited(config: Config, draft: _Draft) -> Config:
    templates = dict(config.templates)
    for name, source in draft.templates.items():
        if name not in templates or len(source.encode()) > MAX_BYTES:
            raise ConfigError(f"{name}: no such template, or longer than {MAX_BYTES:,} bytes")
        templates[name] = replace(templates[name], source=source, path=Path("templates", name))
    config = replace(config, templates=templates)
    if draft.templates:
        check_templates(config)
    return config


def _reply(
    live: Watched[Triages], draft: _Draft, issue: Issue, history: History | None = None
) -> dict[str, Any]:
    triages = live.current()
    if draft.profile not in triages.config.profiles:
        raise ConfigError(f"there is no profile {draft.profile!r}")
    triage = copy.copy(triages[draft.profile])
    if draft.templates:
        triage.replies = Replies(_edited(triages.config, draft).templates)
    outcome = answer(issue, triage, Sources(history=history or NoHistory()))
    plan = outcome.plan
    return {
        "html": plan.comment and comment_html(plan.comment),
        "labels": plan.labels,
        "reason": plan.reason,
        "language": plan.language,
        **asdict(explain(outcome, triage)),
    }


def _save(live: Watched[Triages], draft: _Draft) -> list[str]:
    if live.folder is None:
        raise ConfigError("there is no folder to save to: start the preview with --config DIR")
    _edited(live.current().config, draft)
    paths = {live.folder / "templates" / name: source for name, source in draft.templates.items()}
    for path, source in paths.items():
        # In one step, since a running server may be watching the folder.
        unfinished = path.with_name(f".{path.name}")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            unfinished.write_text(source, encoding="utf-8")
            unfinished.replace(path)
        except OSError as error:
            raise ConfigError(f"{path}: {error.strerror}") from None
    return [*map(str, paths)]
