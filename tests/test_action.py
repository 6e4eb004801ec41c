"""The README's workflow and `action.yml`, linted, and run by `act` against a loopback forge."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from datetime import timedelta
from pathlib import Path

import pytest
import yaml

from examples.deliveries import payload_for
from examples.memory_forge import MAINTAINER, TOKEN, MemoryForge
from tests.conftest import ROOT, unavailable
from tests.reports import BUG, BUG_LABELS, REPO, UNKNOWN_BUG
from tests.test_readme import workflow_in

WORKFLOW = workflow_in("README.md")
USES = re.search("uses: (.*)", WORKFLOW)[1]
ACTION = yaml.safe_load((ROOT / "action.yml").read_text("utf-8"))
STEPS = ACTION["runs"]["steps"]

#: For other people's actions. As on GitHub, an entry is never replaced and the newest is restored.
STAND_INS = {
    "actions/setup-python": "exit 1",
    "actions/cache/save": 'mkdir "$SAVED/$KEY" && cp -r "$FOLDER/." "$SAVED/$KEY"',
    "actions/cache/restore": """
        for entry in $(ls -dt "$SAVED/$PREFIX"* 2>/dev/null | head -1); do
          cp -r "$entry" "$FOLDER"
        done""",
}


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, "utf-8")


def lint(workflow):
    write(".github/workflows/linted.yml", workflow)
    Path(".git").mkdir(exist_ok=True)
    program = shutil.which("actionlint") or unavailable("actionlint")
    done = subprocess.run([program], capture_output=True, text=True)
    return done.stdout + done.stderr


def test_the_readmes_workflow_is_clean_with_every_input():
    write("bot/action.yml", yaml.safe_dump(ACTION))
    assert lint(WORKFLOW) == ""
    local = WORKFLOW.replace(USES, "./bot") + "        with: "
    assert lint(local + json.dumps(dict.fromkeys(ACTION["inputs"], "x"))) == ""
    assert 'input "dryrun" is not defined' in lint(local + "{dryrun: true}")


def test_the_actions_steps_are_clean():
    """actionlint reads only a workflow's steps, so they are put in one."""
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    job = {"runs-on": "ubuntu-latest", "steps": STEPS}
    assert lint(yaml.dump({"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"a": job}})) == ""
    assert [step["name"] for step in STEPS if "${{" in step.get("run", "")] == []


def test_our_own_workflow_is_clean():
    assert lint((ROOT / ".github/workflows/test.yml").read_text("utf-8")) == ""


@pytest.mark.parametrize(
    ("user", "apt_get", "output"),
    [(0, ">installed", ""), (0, "true", "missing=true\n"), (1001, "exit 1", "missing=true\n")],
)
def test_a_missing_python_comes_from_debian_or_is_fetched(tmp_path, user, apt_get, output):
    programs = {"python3": "test -e installed", "id": f"echo {user}", "apt-get": apt_get}
    for name, script in programs.items():
        write(name, f"#!/bin/sh\n{script}\n")
        Path(name).chmod(0o755)
    write("output", "")
    env = {"PATH": str(tmp_path), "GITHUB_OUTPUT": "output"}
    subprocess.run([shutil.which("bash"), "-ec", STEPS[0]["run"]], env=env, check=True)
    assert Path("output").read_text() == output


@pytest.fixture
def forge():
    with MemoryForge("github").serving() as forge:
        forge.login = "github-actions[bot]"
        yield forge


@pytest.fixture
def actions(tmp_path):
    """The folder of each action that the workflow uses."""
    folders = {USES: tmp_path / "issuebot"}
    for name in ("bot", "config", "templates"):
        shutil.copytree(ROOT / name, folders[USES] / name)
    for name in ("action.yml", "requirements.txt"):
        shutil.copy(ROOT / name, folders[USES])
    given = {"FOLDER": "path", "KEY": "key", "PREFIX": "restore-keys"}
    env = {variable: "${{ inputs." + name + " }}" for variable, name in given.items()}
    for step in (step for step in STEPS if "uses" in step):
        name, version = step["uses"].split("@")
        repository = "/".join(name.split("/")[:2])
        folders[f"{repository}@{version}"] = tmp_path / repository
        steps = [{"shell": "bash", "env": env, "run": STAND_INS[name]}]
        inputs = {key: {} for key in step["with"]}
        stand_in = {"inputs": inputs, "runs": {"using": "composite", "steps": steps}}
        write(tmp_path / name / "action.yml", yaml.safe_dump(stand_in))
    return folders


@pytest.fixture
def act(forge, actions, tmp_path):
    program = shutil.which("act") or unavailable("act")
    (saved := tmp_path / "saved").mkdir()
    runs = []

    def run(event, payload, workflow=WORKFLOW):
        runs.append(event)
        write("repository/.github/workflows/issuebot.yml", workflow)
        write("event.json", json.dumps(payload))
        variables = {
            "GITHUB_API_URL": forge.url,
            "GITHUB_REPOSITORY": REPO,
            "GITHUB_RUN_ID": len(runs),
            "SAVED": saved,
            # pip finds each pinned requirement already there, or fails.
            "PIP_NO_INDEX": 1,
            "PYTHONPATH": sysconfig.get_path("purelib"),
        }
        command = [
            *(program, event, "--eventpath", tmp_path / "event.json", "--directory", "repository"),
            *("--platform", "ubuntu-latest=-self-hosted", "--container-daemon-socket", "-"),
            *("--no-cache-server", "--artifact-server-addr", "127.0.0.1"),
            *("--cache-server-addr", "127.0.0.1", "--secret", f"GITHUB_TOKEN={TOKEN}"),
            *(f"--env={name}={value}" for name, value in variables.items()),
            *(f"--local-repository={name}={folder}" for name, folder in actions.items()),
        ]
        environment = {
            "ACT_DISABLE_VERSION_CHECK": "1",
            "HOME": str(tmp_path / "home"),
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        }
        done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    run.saves = lambda: len([*saved.iterdir()])
    return run


def test_an_issue_is_opened_answered_and_run_again(act, forge, tmp_path):
    title = f"{BUG[0]} $(touch {tmp_path}/ran)"
    issue = forge.open(REPO, title, BUG[1])
    output = act("issues", opened := payload_for(forge, issue))
    assert "known error: libgl" in output.partition("### issuebot")[2]
    assert (len(issue.comments), issue.labels) == (1, BUG_LABELS)

    answer = forge.comment(issue, "reporter", "Version: 1.2.3")
    act("issue_comment", payload_for(forge, issue, "created", answer))
    assert (len(issue.comments), issue.labels) == (2, ["bug", "known-issue"])

    writes = forge.writes
    act("issues", opened)
    assert (forge.writes, act.saves(), (tmp_path / "ran").exists()) == (writes, 0, False)


def test_a_scheduled_dry_run_writes_only_the_cache_that_the_next_issue_uses(act, forge):
    old = forge.open(REPO, *UNKNOWN_BUG)
    forge.comment(old, MAINTAINER, "Register the field first.\n/bot remember")
    old.created_at -= timedelta(days=9)
    forge.open(REPO, *BUG)
    output = act("schedule", {}, WORKFLOW + "        with: {dry-run: true}\n")
    assert "dry run: bug; known error: libgl" in output
    assert (forge.writes, act.saves()) == ([], 1)

    act("issues", payload_for(forge, new := forge.open(REPO, *UNKNOWN_BUG)))
    assert "Register the field" in new.comments[0]["body"]
    assert f"/issues/{old.number})" in new.comments[0]["body"]
