"""The preview page's server. It is for one person on loopback, and never part of `serve`.

It can write settings, so other sites must not reach it: a wrong Host (DNS rebinding) or Origin is
refused, and a change needs a JSON body, which no other site can send without asking first.
"""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import PurePath

from flask import Flask, Response, abort, g, jsonify, request
from werkzeug.exceptions import HTTPException

from bot.forges.payloads import Malformed
from bot.models import Issue
from bot.settings.problems import ConfigError
from bot.triage import TooLarge
from bot.workbench.preview.api import create_api
from bot.workbench.preview.folder import ConfigFolder
from bot.workbench.preview.study import Study
from bot.workbench.rendering import page_file, page_names

_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"


def create_preview(
    folder: ConfigFolder, history: Sequence[tuple[str, Issue]], profile: str | None
) -> Flask:
    """The history's issues come with their origins. They are read in the background."""
    app = Flask(__name__, static_folder=None)
    app.config.update(TRUSTED_HOSTS=["127.0.0.1", "localhost"], MAX_CONTENT_LENGTH=8_000_000)
    study = Study(history, folder.triages, profile)
    api = create_api(folder, study)
    files = page_names("shared", "preview")

    @app.before_request
    def refuse_other_sites() -> None:
        own = f"http://{request.host}"
        if request.headers.get("Origin", own) != own:
            abort(403)
        if request.method == "POST" and not request.is_json:
            abort(415)

    @api.before_request
    def take_turn() -> None:
        g.turn = ExitStack()
        g.turn.enter_context(study.paused())
        folder.refresh()
        study.follow(folder.triages)

    @app.teardown_request
    def end_turn(_: BaseException | None) -> None:
        g.pop("turn", ExitStack()).close()

    @app.after_request
    def load_nothing_else(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = _POLICY
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Cache-Control"] = "no-store"
        return response

    @app.get("/")
    @app.get("/<path:name>")
    def page(name: str = "preview/index.html") -> Response:
        text = page_file(name) if name in files else abort(404)
        return Response(text, mimetype=_TYPES[PurePath(name).suffix])

    app.register_blueprint(api)
    for kind in (ConfigError, Malformed, TooLarge):
        app.register_error_handler(kind, lambda error: (jsonify(problem=str(error)), 422))
    app.register_error_handler(
        HTTPException, lambda error: (jsonify(problem=error.name), error.code)
    )
    return app
