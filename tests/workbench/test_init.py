from pathlib import Path

import pytest
import yaml

from bot.models import Issue
from bot.settings.config import load_config
from bot.settings.environment import Environment
from bot.settings.issue_templates import NO_TEMPLATES
from bot.triage import Triages
from bot.workbench.checkout import templates_in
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


def drafted(checkout=None):
    config = load_config(Environment(), Path("out"))
    templates = templates_in(checkout) if checkout else NO_TEMPLATES
    return Triages(config, templates)[config.repositories.default.profile]


def test_writes_only_what_the_templates_cannot_say(cli, config_folder):
    remote = '[remote "origin"]\n\turl = git@github.com:acme/gadget-core.git\n'
    files = {
        ".github/ISSUE_TEMPLATE/bug.yml": FORM.replace("Gadget", "Acme"),
        ".github/ISSUE_TEMPLATE/a.md": "---\nname: Theme idea\nlabels: theme-feature\n---\n",
        ".github/ISSUE_TEMPLATE/b.md": "---\nname: Idea\nlabels: kind/feature\n---\n",
        ".github/ISSUE_TEMPLATE/config.yml": "a: b",
        ".git/config": remote,
    }
    assert cli("init", config_folder(files), "--config", "out").exit_code == 0
    assert yaml.safe_load(Path("out/issuebot.yaml").read_text()) == {
        "profile": "config",
        "mode": "dry-run",
        "repositories": ["github:acme/gadget-core"],
        "profiles": {
            "config": {
                "extends": "default",
                "product": "Acme",
                "fields": {"version": {"names": ["Acme"]}},
                "labels": {"bug": "kind/bug", "feature": "kind/feature"},
            }
        },
    }


def test_leaves_what_is_required_to_the_form(cli, config_folder):
    checkout = config_folder({".github/ISSUE_TEMPLATE/bug.yml": FORM})
    cli("init", checkout, "--config", "out")
    body = "### Gadget version\n\n2.0\n\n### Operating system\n\n.\n\n### Python version\n\n"
    plan = plan_of(drafted(checkout), Issue("Crash", body))
    assert (plan.fields, plan.missing) == ({"version": "2.0"}, ("os",))
    assert plan.labels == ("kind/bug", "needs-info")


def test_a_markdown_templates_example_is_no_answer(cli, config_folder):
    checkout = config_folder({".gitee/ISSUE_TEMPLATE.zh-CN.md": MARKDOWN})
    cli("init", checkout, "--config", "out")
    plan = plan_of(drafted(checkout), Issue("报错", "ValueError: no\n" + MARKDOWN.split("---")[2]))
    assert (plan.fields, plan.missing) == ({}, ("version",))


@pytest.mark.parametrize(
    ("folder", "label", "base"),
    [
        ("pytorch", "Versions", "pytorch"),
        ("gadget", "TensorFlow version", "tensorflow"),
        ("pytorch-gadget", "Gadget version", "default"),
    ],
)
def test_guesses_the_profile_to_extend(cli, config_folder, folder, label, base):
    files = {f"{folder}/.github/ISSUE_TEMPLATE/a.yml": FORM.replace("Gadget version", label)}
    cli("init", config_folder(files) / folder, "--config", "out")
    assert drafted().profile.extends == base


def test_overwrites_nothing(cli, config_folder):
    folder = config_folder({"issuebot.yml": "# mine"})
    result = cli("init", folder, "--config", folder)
    assert (result.exit_code, [path.name for path in folder.iterdir()]) == (1, ["issuebot.yml"])


def test_works_without_templates(cli, config_folder):
    result = cli("init", config_folder({"README.md": "Version: 1"}), "--config", "out")
    assert "no issue templates" in result.stderr
    assert "version" in drafted().profile.required


@needs_shared
@pytest.mark.parametrize(
    "project", sorted((SHARED / "issue-templates").glob("*/")), ids=lambda path: path.name
)
def test_real_projects(cli, project):
    assert cli("init", project, "--config", "out").exit_code == 0
    triage, found = drafted(project), templates_in(project)
    assert found.templates
    assert not found.problems
    for template in found.templates:
        fields = (f"### {one.label}\n\n{one.prefilled}\n\n" for one in template.fields)
        untouched = Issue("Crash", template.text + "".join(fields))
        report = triage.reader.read(untouched)
        assert (report.fields, report.answers.answered, report.words) == ({}, set(), 0)


def test_too_large_an_issue_template_costs_only_itself(cli, config_folder):
    folder = ".github/ISSUE_TEMPLATE"
    checkout = config_folder({f"{folder}/a.md": "x" * 100_001, f"{folder}/b.yml": FORM})
    result = cli("init", checkout, "--config", "out")
    assert (result.exit_code, "larger than 100,000 bytes" in result.stderr) == (0, True)
    assert drafted().profile.product == "Gadget"
