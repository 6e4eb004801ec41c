from pathlib import Path

import pytest

from bot.models import Issue
from bot.settings.config import load_config
from bot.settings.environment import Environment
from bot.triage import Triages
from tests.conftest import SHARED, needs_shared
from tests.reports import plan_of

FORM = """\
name: Bug report
labels: [kind/bug, triage]
body:
  - type: input
    attributes: {label: Gadget version}
    validations: {required: true}
  - type: input
    attributes: {label: Operating system}
    validations: {required: true}
  - type: input
    attributes: {label: Python version}
"""
MARKDOWN = (
    "\ufeff---\r\nname: 缺陷: 报告\r\nabout: 出错了\r\n---\r\n"
    "- 版本：写上你的版本，比如 1.2.3 这样\r\n- 系统（可选）：\r\n"
)


def drafted():
    config = load_config(Environment(), Path("out"))
    return Triages(config)[config.repositories.default.profile]


def test_fits_a_form(cli, config_folder):
    remote = '[remote "origin"]\n\turl = git@github.com:acme/gadget.git\n'
    files = {
        ".github/ISSUE_TEMPLATE/bug.yml": FORM,
        ".github/ISSUE_TEMPLATE/config.yml": "a: b",
        ".git/config": remote,
    }
    assert cli("init", config_folder(files), "--config", "out").exit_code == 0
    triage = drafted()
    plan = plan_of(triage, Issue("Crash", "### Gadget version\n\n2.0\n\nValueError: no"))
    assert (plan.fields, plan.missing) == ({"version": "2.0"}, ("os",))
    assert plan.labels == ("kind/bug", "needs-info")
    assert (
        load_config(Environment(), Path("out")).repositories.policy("github", "acme/gadget").mode
        == "dry-run"
    )


def test_fits_a_markdown_template_and_ignores_its_examples(cli, config_folder):
    cli("init", config_folder({".gitee/ISSUE_TEMPLATE.zh-CN.md": MARKDOWN}), "--config", "out")
    triage = drafted()
    assert triage.profile.template_text == ("写上你的版本,比如 1.2.3 这样",)
    assert plan_of(triage, Issue("报错", f"{MARKDOWN}ValueError: no")).missing == ("version",)


def test_overwrites_nothing(cli, config_folder):
    folder = config_folder({"issuebot.yml": "# mine"})
    result = cli("init", folder, "--config", folder)
    assert (result.exit_code, [path.name for path in folder.iterdir()]) == (1, ["issuebot.yml"])


def test_works_without_templates(cli, config_folder):
    result = cli("init", config_folder({"README.md": "Version: 1"}), "--config", "out")
    assert "No issue templates" in result.stdout
    assert "version" in drafted().profile.required


@needs_shared
@pytest.mark.parametrize(
    "project", sorted((SHARED / "issue-templates").glob("*/")), ids=lambda path: path.name
)
def test_real_projects(cli, project):
    assert cli("init", project, "--config", "out").exit_code == 0
    triage = drafted()
    for untouched in project.glob("*.md"):
        assert plan_of(triage, Issue("Crash", untouched.read_text("utf-8"))).fields == {}


def test_too_large_an_issue_template_is_refused(cli, config_folder):
    checkout = config_folder({".github/ISSUE_TEMPLATE/bug.md": "x" * 200_001})
    result = cli("init", checkout, "--config", "out")
    assert (result.exit_code, "larger than 200,000 bytes" in result.stderr) == (1, True)
