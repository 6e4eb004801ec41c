import os
import re
import shutil
from pathlib import Path

import pytest
import responses
from click.testing import CliRunner
from hypothesis import HealthCheck, settings
from werkzeug import Request

from bot.attachments import ocr
from bot.cli import main
from bot.forges.connect import connect_forges
from bot.settings.config import load_config
from bot.settings.environment import Environment, ServerEnvironment, load_environment
from bot.settings.repositories import FORGES
from bot.triage import Triages
from examples.local_server import isolated, settings_for
from examples.memory_forge import MemoryForge

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the reference data is not here")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _away_from_real_settings(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in os.environ.keys() - isolated({}).keys():
        monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def triages():
    return Triages(load_config(Environment()))


@pytest.fixture
def config_folder(tmp_path):
    """Writes files into a config folder, and returns the folder."""

    def write(files):
        folder = tmp_path / "config"
        folder.mkdir(exist_ok=True)
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return folder

    return write


@pytest.fixture
def configured(config_folder):
    """Builds Triages from the files of a config folder and from environment variables."""

    def build(files, **variables):
        return Triages(load_config(load_environment(Environment, variables), config_folder(files)))

    return build


@pytest.fixture
def cli():
    def run(*arguments, stdin=None):
        return CliRunner().invoke(main, list(map(str, arguments)), stdin, catch_exceptions=False)

    return run


@pytest.fixture
def http():
    with responses.RequestsMock(assert_all_requests_are_fired=False) as mock:
        yield mock


@pytest.fixture(params=FORGES)
def remote(request, http):
    """An in-memory forge of each kind, reached through `responses`."""
    forge = MemoryForge(request.param)

    def answer(sent):
        path, _, query = sent.path_url.partition("?")
        reply = forge.answer(
            Request.from_values(
                path,
                method=sent.method,
                query_string=query,
                headers=dict(sent.headers),
                data=sent.body,
            )
        )
        return reply.status_code, dict(reply.headers), reply.get_data()

    for method in ("GET", "POST", "PATCH", "DELETE"):
        http.add_callback(method, re.compile(r"http://127\.0\.0\.1[:/].*"), answer)
    return forge


@pytest.fixture
def adapter(remote):
    return adapter_for(remote.kind, **settings_for([remote]))


def adapter_for(kind, **variables):
    return connect_forges(load_environment(ServerEnvironment, variables))[kind]


@pytest.fixture
def screenshot(monkeypatch):
    """Draws text as a terminal shows it, for a test that runs the real OCR."""
    if not (ocr.is_installed() and shutil.which("fc-match")):
        unavailable("the `ocr` extra or fontconfig")
    from examples.screenshots import Terminal

    monkeypatch.setattr(ocr, "MAX_SECONDS", 600)  # A busy machine is no fault.
    return lambda text, **style: Terminal(**style).screenshot(text)


@pytest.fixture
def without_ocr(monkeypatch):
    """Spares `doctor` the seconds that it takes to load the model."""
    monkeypatch.setattr(ocr, "is_installed", lambda: False)


def unavailable(program):
    """Skip, except under `.ci/run`, which installs everything."""
    (pytest.fail if os.environ.get("REQUIRE_ALL_TESTS") else pytest.skip)(
        f"{program} is not installed"
    )
