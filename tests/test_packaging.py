import os
import subprocess
import sys
import tomllib
import zipfile

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.conftest import ROOT
from tests.reports import BUG


def test_the_wheel_finds_its_data_in_another_folder(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
        assert "bot/storage/migrations/env.py" in archive.namelist()

    def run(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
        command = [sys.executable, *arguments]
        text = "\n".join(BUG).encode()
        return subprocess.check_output(command, input=text, env=environment).decode()

    where = run("-c", "from bot.settings.config import BUILT_IN; print(BUILT_IN)")
    assert where.strip() == str((tmp_path / "site" / "bot").resolve())
    assert "libgl1" in run("-m", "bot", "replay", "-")


@pytest.mark.parametrize("name", ["requirements.txt", "requirements-dev.txt"])
def test_requirements_are_pinned_without_addresses(name):
    lines = (ROOT / name).read_text().splitlines()
    assert lines
    assert [line for line in lines if "==" not in line or "://" in line] == []


@pytest.mark.parametrize(
    ("name", "extras"),
    [("requirements.txt", []), ("requirements-dev.txt", ["learn", "ocr", "dev"])],
)
def test_every_dependency_is_pinned_within_its_range(name, extras):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    pins = dict(line.split()[0].split("==") for line in (ROOT / name).read_text().splitlines())
    optional = [line for extra in extras for line in project["optional-dependencies"][extra]]
    for wanted in map(Requirement, [*project["dependencies"], *optional]):
        if wanted.name != project["name"]:
            assert pins[canonicalize_name(wanted.name)] in wanted.specifier, "run `make pin`"
