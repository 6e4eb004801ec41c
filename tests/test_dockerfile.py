"""No image is built: the Dockerfile's own commands run in a virtual environment instead."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from http.client import HTTPConnection

from examples.deliveries import payload_for, sign
from examples.local_server import isolated, settings_for, wait_for
from examples.memory_forge import MemoryForge
from examples.programs import free_port
from tests.conftest import ROOT
from tests.reports import BUG, BUG_LABELS, REPO

DOCKERFILE = (ROOT / "Dockerfile").read_text("utf-8")


def arguments_of(instruction):
    return re.findall(f"(?m)^{instruction} (.*)", DOCKERFILE)


def install(tmp_path):
    """Returns the PATH and PYTHONPATH of the installed program."""
    (source := tmp_path / "src").mkdir()
    for name in re.findall("(?m)^!(.*)", (ROOT / ".dockerignore").read_text("utf-8")):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    # With no index, pip finds each pinned requirement in our own environment, or fails.
    paths = {
        "PATH": f"{tmp_path}/venv/bin:/usr/bin:/bin",
        "PYTHONPATH": sysconfig.get_path("purelib"),
    }
    offline = paths | {"PIP_NO_INDEX": "1", "PIP_NO_BUILD_ISOLATION": "0"}
    for command in arguments_of("RUN"):
        if "pip" in command:
            subprocess.run(command, shell=True, cwd=source, env=offline, check=True)
    shutil.rmtree(source)
    return paths


def test_it_installs_starts_and_reports_its_health(tmp_path):
    paths, port = install(tmp_path), free_port()
    [start], [health] = arguments_of("CMD"), arguments_of("HEALTHCHECK .*?CMD")
    # The container's every interface is, here, loopback alone.
    assert "HOST=0.0.0.0" in start
    start = start.replace("0.0.0.0", "127.0.0.1")
    (data := tmp_path / "data").mkdir()
    with MemoryForge("github").serving() as forge:
        env = isolated(settings_for([forge]) | paths | {"PORT": str(port)})

        def is_healthy():
            return subprocess.run(json.loads(health), env=env, capture_output=True).returncode == 0

        assert not is_healthy()
        with subprocess.Popen(json.loads(start), cwd=data, env=env) as server:
            try:
                wait_for(is_healthy, "the health check")
                issue = forge.open(REPO, *BUG)
                delivery = sign("github", payload_for(forge, issue))
                connection = HTTPConnection("127.0.0.1", port)
                connection.request("POST", delivery.path, delivery.body, delivery.headers)
                wait_for(lambda: issue.labels == BUG_LABELS, "the reply")
                connection.close()
            finally:
                server.terminate()
    assert server.returncode == 0
    assert (data / "issuebot.sqlite").exists()


def test_the_server_is_not_root_and_works_in_the_volume():
    [user] = arguments_of("USER")
    assert int(user) > 0
    assert arguments_of("WORKDIR")[-1:] == arguments_of("VOLUME")
