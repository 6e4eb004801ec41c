"""Starts and stops `issuebot serve`."""

import logging
import signal
from collections.abc import Collection
from pathlib import Path

from flask import Flask
from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from bot.forges.connect import connect_forges, webhooks_of
from bot.server.backend import Backend
from bot.server.heap import collect_more_often, share_one_heap
from bot.server.logs import configure_logging
from bot.server.recorder import Recorder
from bot.server.web import create_app
from bot.settings.environment import ServerEnvironment, load_environment
from bot.settings.problems import ConfigError
from bot.settings.watching import Watched
from bot.storage.database import explaining_failure, migrate, open_database, serving_from
from bot.triage.check import proven

log = logging.getLogger(__name__)

# Up to here a body is read to its end, so that the sender gets its 413 and not a broken pipe.
_LARGEST_BODY_READ = 32 * 1024 * 1024


def run(folder: Path | None, record_folder: Path | None) -> None:
    share_one_heap()
    environment = load_environment(ServerEnvironment)
    configure_logging(environment.secrets)
    forges = connect_forges(environment)
    webhooks = webhooks_of(forges, environment)
    config = Watched(environment, folder, proven)
    _warn_of_idleness(config.current().config.repositories.names, forges)
    record = (
        Recorder(record_folder, config.current, environment.secrets).record
        if record_folder
        else None
    )

    engine = open_database(environment.database_url)
    with serving_from(engine):
        migrate(engine)
        backend = Backend(environment, config, forges, engine)
        server = _listen(create_app(config.current, webhooks, backend, record), environment)
        signal.signal(signal.SIGTERM, _wind_down)
        try:
            with explaining_failure(engine):
                backend.start()
            port = getattr(server, "effective_port", environment.port)
            log.info("listening on http://%s:%s", environment.host, port)
            collect_more_often()
            server.run()
        finally:
            server.close()
            log.info("stopping; finishing the jobs in hand")
            backend.stop()


def _wind_down(number: int, frame: object) -> None:
    # Under `make` or a shell the signal often comes twice.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise KeyboardInterrupt  # waitress ends its loop on this.


def _listen(app: Flask, environment: ServerEnvironment) -> BaseWSGIServer | MultiSocketServer:
    host, port = environment.host, environment.port
    try:
        return create_server(
            app,
            host=host,
            port=port,
            ident="issuebot",
            max_request_body_size=_LARGEST_BODY_READ,
            asyncore_use_poll=True,
            connection_limit=500,
            threads=16,
        )
    except (OSError, ValueError) as error:
        raise ConfigError(f"HOST and PORT: cannot listen on {host}:{port}: {error}") from None


def _warn_of_idleness(repositories: Collection[str], forges: Collection[str]) -> None:
    if not repositories:
        log.warning("no repository is served: set ISSUEBOT_REPOS, or list some in issuebot.yaml")
    for name in repositories:
        if (forge := name.partition(":")[0]) not in forges:
            log.warning("%s cannot be served: %s_TOKEN is not set", name, forge.upper())
