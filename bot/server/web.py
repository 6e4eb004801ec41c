"""The routes. A webhook verifies, screens, stores, and only then answers."""

import logging
from collections.abc import Callable, Mapping
from typing import Protocol
from urllib.parse import parse_qs

from flask import Flask, Response, jsonify, request
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from werkzeug.exceptions import HTTPException

from bot.conversation.screening import cause_of, reason_to_ignore, upkeep_for
from bot.forges.connect import Webhook
from bot.forges.deliveries import Delivery, Ignored, pushed_repository, read_delivery
from bot.forges.payloads import Malformed, parse_json
from bot.server.job import CannotStore, Job
from bot.server.metrics import DELIVERIES
from bot.settings.repositories import Policy
from bot.triage import TooLarge, Triages, refuse_too_large

log = logging.getLogger(__name__)

MAX_BODY_BYTES = 5 * 1024 * 1024

Answer = tuple[Response, int]


class Backend(Protocol):
    def enqueue(self, job: Job) -> None: ...

    def note_push(self, forge: str, repo: str) -> None: ...

    def policy_for(self, delivery: Delivery) -> Policy | None: ...

    def trouble(self) -> str | None: ...

    def measure(self) -> None: ...


def create_app(
    triages: Callable[[], Triages],
    webhooks: Mapping[str, Webhook],
    backend: Backend,
    record: Callable[[str, object], None] | None = None,
) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY_BYTES

    @app.post("/webhook/<forge>")
    def receive(forge: str) -> Answer:
        webhook = webhooks.get(forge)
        if webhook is None:
            return _answer(404, "this forge is not configured")
        body = request.get_data()
        signed = _form_field(body, webhook) or body if webhook.signs_form_field else body
        if not webhook.verify(request.headers, signed):  # type: ignore[arg-type]
            log.warning("%s: refused a delivery with a wrong or missing signature", forge)
            return _answer(401, "wrong or missing signature")
        try:
            payload = parse_json(_form_field(body, webhook) or body)
            if record:
                record(forge, payload)
            if repo := pushed_repository(payload, request.headers.get(webhook.event_header)):
                backend.note_push(forge, repo)
                return _answer(200, "a push; the repository's files will be read again")
            return _take(_delivery(forge, webhook, payload), forge, triages(), backend)
        except (Malformed, TooLarge) as error:
            log.warning("%s: refused a delivery: %s", forge, error)
            return _answer(400 if isinstance(error, Malformed) else 413, str(error))
        except CannotStore as error:
            log.error("%s: cannot store a job: %s", forge, error)
            return _answer(503, "the job cannot be stored")

    @app.get("/healthz")
    def health() -> Answer:
        if trouble := backend.trouble():
            return jsonify(status="failing", reason=trouble), 503
        return jsonify(status="ok"), 200

    @app.get("/metrics")
    def metrics() -> Response:
        backend.measure()
        return Response(generate_latest(), content_type=CONTENT_TYPE_LATEST)

    @app.after_request
    def count(response: Response) -> Response:
        if (forge := (request.view_args or {}).get("forge")) in webhooks:
            DELIVERIES.labels(forge, response.status_code).inc()
        return response

    @app.errorhandler(HTTPException)
    def refuse(error: HTTPException) -> Answer:
        too_large = f"the body is over {MAX_BODY_BYTES:,} bytes"
        return _answer(error.code or 500, too_large if error.code == 413 else error.name)

    return app


def _form_field(body: bytes, webhook: Webhook) -> bytes | None:
    """The JSON in a form delivery. `curl -d` calls plain JSON a form too."""
    if request.mimetype != "application/x-www-form-urlencoded":
        return None
    try:
        return parse_qs(body.decode(), max_num_fields=20)[webhook.form_field][0].encode()
    except (KeyError, ValueError):
        return None


def _delivery(forge: str, webhook: Webhook, payload: object) -> Delivery | Ignored:
    if request.headers.get("X-Gitee-Ping") == "true":
        return Ignored("a ping")
    return read_delivery(forge, payload, request.headers.get(webhook.event_header))


def _take(delivery: Delivery | Ignored, forge: str, triages: Triages, backend: Backend) -> Answer:
    if isinstance(delivery, Ignored):
        return _ignored(forge, delivery.reason)
    ref = delivery.ref
    policy = backend.policy_for(delivery)
    if policy is None:
        return _ignored(ref, "the repository is not served")
    refuse_too_large(delivery.issue)
    if reason := reason_to_ignore(delivery, triages[policy.profile]):
        if upkeep := upkeep_for(delivery):
            backend.enqueue(Job(forge, ref.repo, ref.number, upkeep))
        return _ignored(ref, reason)
    backend.enqueue(Job(forge, ref.repo, ref.number, cause_of(delivery)))
    return _answer(202, "the issue will be looked at")


def _ignored(subject: object, reason: str) -> Answer:
    log.info("%s: ignored: %s", subject, reason)
    return _answer(200, reason)


def _answer(code: int, reason: str) -> Answer:
    status = {200: "ignored", 202: "queued"}.get(code, "refused")
    return jsonify(status=status, reason=reason), code
