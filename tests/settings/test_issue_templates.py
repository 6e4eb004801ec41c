import pytest

from bot.settings.issue_templates import (
    MAX_TEMPLATE_BYTES,
    MAX_TEMPLATES,
    FormField,
    is_issue_template,
    read_issue_templates,
)
from bot.workbench.checkout import templates_in

FOLDER = ".github/ISSUE_TEMPLATE"
FORM = b"""\
name: Fault
labels: kind/bug, triage
body:
  - {type: markdown, attributes: {value: Thanks!}}
  - {type: dropdown, attributes: {label: Build, options: [1.10, 2]}, validations: {required: true}}
  - {type: checkboxes, attributes: {label: Checks, options: [{label: I searched}]}}
"""


@pytest.mark.parametrize(
    ("path", "is_one"),
    [
        (f"{FOLDER}/bug.yml", True),
        (".forgejo/issue_template/Bug.YAML", True),
        (".gitee/ISSUE_TEMPLATE.zh-CN.md", True),
        ("docs/issue_template.md", True),
        ("ISSUE_TEMPLATE.md", True),
        (f"{FOLDER}/config.yml", False),
        (f"{FOLDER}/old/bug.md", False),
        (".github/PULL_REQUEST_TEMPLATE.md", False),
        ("vendor/ISSUE_TEMPLATE.md", False),
    ],
)
def test_where_templates_live(path, is_one):
    assert is_issue_template(path) == is_one


def test_reads_a_form():
    [form] = read_issue_templates({f"{FOLDER}/a.yml": FORM}).templates
    assert (form.name, form.labels) == ("Fault", ("kind/bug", "triage"))
    assert form.fields == (
        FormField("Build", "dropdown", True, "", ("1.10", "2")),
        FormField("Checks", "checkboxes", False, "", ("I searched",)),
    )


def test_reads_markdown_as_windows_saves_it():
    text = "\ufeff---\r\nname: 缺陷: 报告\r\ntitle: '[Bug]'\r\n"
    text += "labels:\r\n - a\r\n - b\r\n---\r\n版本：\r\n"
    [found] = read_issue_templates({f"{FOLDER}/a.md": text.encode()}).templates
    assert (found.name, found.title, found.labels) == ("缺陷: 报告", "[Bug]", ("a", "b"))
    assert found.text == "版本:\n"


@pytest.mark.parametrize(
    ("name", "content", "problem"),
    [
        ("b.yml", b"body: [", "b.yml:"),
        ("b.yml", b"- a", "needs a list under 'body'"),
        ("b.yml", b"[" * 50, "nested over"),
        ("b.yml", b"body: &a [*a]", "aliases expand"),
        (
            "b.yml",
            b"a: &a {attributes: {label: %s}}\nbody: [*a, *a, *a]" % (b"x" * 40_000),
            "aliases expand",
        ),
        ("b.md", b"\xff\xfe", "not UTF-8"),
        ("b.md", b"x" * (MAX_TEMPLATE_BYTES + 1), "larger than"),
        ("b.md", b"x\n" * 1001, "more than 1,000 lines"),
    ],
    ids=range(8),
)
def test_a_broken_template_costs_only_itself(name, content, problem):
    found = read_issue_templates({f"{FOLDER}/a.yml": FORM, f"{FOLDER}/{name}": content})
    assert [template.name for template in found.templates] == ["Fault"]
    assert [problem in line for line in found.problems] == [True]


def test_too_many_templates():
    found = read_issue_templates({f"{FOLDER}/{n}.md": b"a" for n in range(MAX_TEMPLATES + 5)})
    assert (len(found.templates), len(found.problems)) == (MAX_TEMPLATES, 1)


@pytest.mark.parametrize("folder", [f"{FOLDER}/", ""])
def test_a_checkout_or_a_bare_folder(config_folder, folder):
    found = templates_in(config_folder({f"{folder}a.yml": FORM, "CHANGES.md": "Version: 1"}))
    assert ([template.name for template in found.templates], found.problems) == (["Fault"], ())


def test_a_problem_is_a_warning(cli, config_folder):
    checkout = config_folder({f"{FOLDER}/a.yml": "body: 3"})
    result = cli("replay", "--checkout", checkout, "-", stdin='{"title": "Hi", "body": ""}')
    assert (result.exit_code, f"Warning: {FOLDER}/a.yml" in result.stderr) == (0, True)


def test_a_broken_template_fails_a_check_and_nothing_else(cli, tmp_path):
    form = tmp_path / ".github" / "ISSUE_TEMPLATE" / "bug.yml"
    form.parent.mkdir(parents=True)
    form.write_text("name: Bug\nbody: [")
    checked, replayed = cli("check", "--checkout", "."), cli("replay", "--checkout", ".", stdin="A")
    assert (checked.exit_code, checked.stdout, replayed.exit_code) == (1, "", 0)
    assert all(".github/ISSUE_TEMPLATE/bug.yml:" in one.stderr for one in (checked, replayed))
