import shutil
import time
from itertools import count
from pathlib import Path

import pytest

from bot.conversation.projects import Projects
from bot.server.catch_up import CatchUp
from bot.server.credentials import Credentials
from bot.server.failures import Failures
from bot.server.job import Job
from bot.server.work import Work
from bot.storage.database import is_sqlite, migrate, open_database
from bot.storage.last_good import StoredSettings
from bot.storage.looks import Looks
from examples.deliveries import SECRET
from examples.local_server import LocalServer, settings_for
from examples.memory_forge import MemoryForge
from examples.programs import find_postgres, running_postgres
from tests.conftest import unavailable
from tests.reports import BUG, REPO
from tests.server.real_gitea import BOT, running_gitea


@pytest.fixture(scope="session")
def postgres():
    with running_postgres(find_postgres() or unavailable("PostgreSQL")) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/issuebot.sqlite"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="session")
def _migrated(tmp_path_factory):
    path = tmp_path_factory.mktemp("migrated") / "empty.sqlite"
    migrate(engine := open_database(f"sqlite:///{path}"))
    engine.dispose()
    return path


@pytest.fixture
def new_database(tmp_path, _migrated):
    engines = []

    def create(url=None):
        url = url or f"sqlite:///{tmp_path}/{len(engines)}.sqlite"
        engines.append(engine := open_database(url))
        if is_sqlite(engine) and not Path(engine.url.database).exists():
            shutil.copy(_migrated, engine.url.database)
        else:
            migrate(engine)
        return engine

    yield create
    for engine in engines:
        engine.dispose()


@pytest.fixture
def any_engine(new_database, database_url):
    return new_database(database_url)


@pytest.fixture
def clock(monkeypatch):
    """Moves the time of day."""

    class Clock:
        def advance(self, seconds):
            before = time.time
            monkeypatch.setattr(time, "time", lambda: before() + seconds)

    return Clock()


@pytest.fixture
def issue(remote):
    return remote.open(REPO, *BUG)


@pytest.fixture
def new_bot(remote, adapter, configured, new_database):
    """Starts a bot, on an empty database unless given one. It is a function that takes a look.

    Its `catch_up` runs the polls that are due, and lists the jobs.
    """

    def create(main="", profile="", engine=None, repos="acme/*", **variables):
        files = {"issuebot.yaml": main, "profiles/default.yaml": profile}
        triages = configured(files, ISSUEBOT_REPOS=f"{remote.kind}:{repos}", **variables)
        engine = engine or new_database()
        forges, failures, queue = {remote.kind: adapter}, Failures(engine), []
        looks = Looks(
            Projects(lambda: triages, forges, StoredSettings(engine)), forges, engine, True
        )
        looks.live_since.record(triages.config.repositories)
        catch_up = CatchUp(looks, engine, queue.extend)
        work = Work(looks, catch_up, Credentials(forges, failures), failures)

        def look(issue, cause="opened"):
            return work.do(Job(remote.kind, issue.repo, issue.number, cause))

        def run_polls(at_start=True):
            queue.clear()
            catch_up.schedule(300, at_start)
            for job in queue:
                work.do(job)
            return list(queue)

        look.catch_up = run_polls
        return look

    return create


@pytest.fixture
def github():
    with MemoryForge("github").serving() as forge:
        yield forge


@pytest.fixture
def start_server(tmp_path):
    """Starts real server processes in one folder, so that they share a database."""
    servers, names = [], count()

    def start(*forges, arguments=("serve",), constants=None, **settings):
        settings = settings_for(forges) | settings
        server = LocalServer(tmp_path, settings, f"{next(names)}", arguments, constants=constants)
        servers.append(server)
        return server

    yield start
    for server in servers:
        server.kill()


@pytest.fixture(scope="session")
def gitea():
    with running_gitea(shutil.which("gitea") or unavailable("Gitea")) as server:
        yield server


@pytest.fixture
def gitea_settings(gitea):
    return {
        "ISSUEBOT_REPOS": "gitea:acme/*",
        "GITEA_API_URL": gitea.url,
        "GITEA_TOKEN": gitea.tokens[BOT],
        "GITEA_WEBHOOK_SECRET": SECRET,
    }
