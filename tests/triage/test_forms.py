"""Issues that were written from a project's templates. Every text here is made up."""

from dataclasses import replace

import pytest

from bot.models import Issue
from bot.settings.issue_templates import read_issue_templates
from bot.settings.pattern import Shown
from bot.text.patterns import compile_pattern
from bot.triage import Triages
from tests.reports import plan_of

FORM = """\
name: Something broke
labels: [T-bug, triage]
body:
  - {type: textarea, attributes: {label: What happened?}, validations: {required: true}}
  - {type: input, attributes: {label: Helm version}}
  - {type: input, attributes: {label: Loom version}, validations: {required: true}}
  - {type: input, attributes: {label: "Yarn `@all` [x](//e.com)"}, validations: {required: true}}
  - type: textarea
    attributes: {label: Steps, value: "1. Thread the ...\\n2."}
    validations: {required: true}
  - {type: textarea, attributes: {label: Docker logs, render: shell}}
  - type: checkboxes
    attributes: {label: Checks, options: [{label: The manual did not help}]}
"""
ANSWERS = {
    "What happened?": "The shuttle stops halfway.",
    "Helm version": "3.14.0",
    "Loom version": "LM v2.1.0",
    "Yarn `@all` [x](//e.com)": "шерсть",
    "Steps": "Weave a row.",
    "Docker logs": "_No response_",
    "Checks": "- [X] The manual did not help",
}
MARKDOWN = """\
---
name: 缺陷
---
<!-- 请先搜索 -->
**问题描述**
用一两句话讲清楚出了什么事，越具体越好。

**复现步骤**
1.
2.

**环境**
 - Loom 版本：比如 1.0.0
 - OS: [e.g. Windows]
 - Browser [e.g. chrome]
 - Version [e.g. 22]

**日志（如果有）**
"""
UNTOUCHED = MARKDOWN.split("---\n")[2]


def triage_with(triages, **files):
    paths = {f"ISSUE_TEMPLATE/{n.replace('_', '.')}": text.encode() for n, text in files.items()}
    return Triages(triages.config, read_issue_templates(paths))["default"]


@pytest.fixture(scope="module")
def loom(triages):
    return triage_with(triages, a_yml=FORM, b_md=MARKDOWN)


def rendered(answers):
    return "\r\n\r\n".join(f"### {k}\r\n\r\n{v}" for k, v in answers.items() if v is not None)


def filed(changes=None, **more):
    return Issue("Shuttle", rendered(ANSWERS | (changes or {})), repo="acme/loom", **more)


def test_a_complete_form_gets_its_kind_and_no_comment(loom):
    plan = plan_of(loom, filed())
    assert (plan.kind, plan.fields, plan.comment) == ("bug", {"version": "v2.1.0"}, None)


@pytest.mark.parametrize(
    ("changes", "missing"),
    [
        ({"Loom version": "."}, ("version",)),
        ({"Loom version": "_No response_"}, ("version",)),
        ({"Loom version": None}, ("version",)),
        ({"Loom version": "最新的"}, ()),
        ({"Loom version": ".", "What happened?": "loom 2.0.1 stops"}, ()),
        ({"What happened?": "```\n-\n```"}, ("description",)),
        ({"What happened?": "### In short\nIt stops."}, ()),
        ({"What happened?": "```\nIt stops", "Loom version": "."}, ("version",)),
        ({"Steps": "1. Thread the ...\n2."}, ("reproduction",)),
        ({"Steps": ".", "Docker logs": "```shell\nKeyError: warp\n```"}, ("reproduction",)),
        ({"Steps": "1. Thread the needle\n2."}, ()),
        ({"Yarn `@all` [x](//e.com)": "."}, ("section:yarn-all-x",)),
        ({"Yarn `@all` [x](//e.com)": None}, ()),
        ({"Helm version": "."}, ()),
    ],
)
def test_a_forms_required_fields(loom, changes, missing):
    assert plan_of(loom, filed(changes)).missing == missing


def test_the_order_of_sections_does_not_matter(loom):
    body = rendered(dict(reversed((ANSWERS | {"Steps": "."}).items())))
    plan = plan_of(loom, Issue("Shuttle", body, repo="acme/loom"))
    assert (plan.fields, plan.missing) == ({"version": "v2.1.0"}, ("reproduction",))


def test_anothers_version_is_not_the_products(loom):
    assert plan_of(loom, filed({"Loom version": "."})).fields == {}


def test_a_request_uses_the_label_as_text(loom):
    comment = plan_of(loom, filed({"Loom version": ".", "Yarn `@all` [x](//e.com)": "."})).comment
    assert "\n- `Loom version`\n- `Yarn '@all' x`\n" in comment


def test_a_stored_copy_of_the_request_still_renders(configured):
    stored = '{% for n in missing %}{{ {"version": "V"}.get(n) or field_titles[n] }};{% endfor %}'
    triage = triage_with(configured({"templates/en/missing.md": stored}), a_yml=FORM)
    plan = plan_of(triage, filed({"Loom version": ".", "Yarn `@all` [x](//e.com)": "."}))
    assert plan.comment.startswith("V;`Yarn '@all' x`;")


def test_a_comment_answers_a_section(loom):
    blank = {"Loom version": ".", "Yarn `@all` [x](//e.com)": "."}
    assert plan_of(loom, filed(blank, replies=("It is wool.",))).missing == ("version",)
    assert plan_of(loom, filed(blank, replies=("2.1.0",))).missing == ()


def test_a_maintainer_is_not_asked(loom):
    assert plan_of(loom, filed({"Loom version": "."}, by_maintainer=True)).missing == ()


@pytest.mark.parametrize("marks", [{"labels": ("question",)}, {"type": "Question"}])
def test_people_decide_the_kind_over_the_template(loom, marks):
    assert plan_of(loom, filed(**marks)).kind == "question"


def test_the_templates_label_gets_no_second_one(loom):
    assert plan_of(loom, filed(labels=("T-bug",))).labels == ()


def test_the_maintainers_list_wins_over_the_template(configured):
    triage = triage_with(configured({"profiles/default.yaml": "required: [os]"}), a_yml=FORM)
    assert plan_of(triage, filed({"Loom version": "."})).missing == ("os",)


def test_routes_see_only_the_reporters_text(configured):
    profile = "routes: [{match: [docker, manual, helm], labels: [routed]}]"
    triage = triage_with(configured({"profiles/default.yaml": profile}), a_yml=FORM)
    assert "routed" not in plan_of(triage, filed({"Docker logs": "gone"})).labels
    assert "routed" in plan_of(triage, filed({"Docker logs": "docker: gone"})).labels


def test_an_untouched_template_is_nobodys_words(loom):
    plan = plan_of(loom, Issue("Shuttle", UNTOUCHED, repo="acme/loom"))
    assert (plan.kind, plan.language, plan.fields) == ("bug", "en", {})
    assert plan.missing == ("reproduction", "version", "os")


@pytest.mark.parametrize(
    ("old", "new", "missing", "version"),
    [
        ("比如 1.0.0", "1.4.2", "reproduction os", "1.4.2"),
        ("比如 1.0.0", "比如 1.0.0 1.4.2", "reproduction os", "1.4.2"),
        ("[e.g. Windows]", "[e.g. Haiku]", "reproduction version", None),
        ("[e.g. 22]", "120.0.1", "reproduction version os", None),
        ("1.\n", "1. 开机\n", "version os", None),
    ],
)
def test_answers_in_markdown(loom, old, new, missing, version):
    plan = plan_of(loom, Issue("Shuttle", UNTOUCHED.replace(old, new), repo="acme/loom"))
    assert (" ".join(plan.missing), plan.fields.get("version")) == (missing, version)


def test_templates_that_look_alike(triages):
    wish = FORM.replace("Something broke", "Idea").replace("T-bug", "T-feature")
    same = triage_with(triages, a_yml=FORM, b_yml=wish)
    crash, idea = (
        replace(filed(), title=title) for title in ("[Bug] Shuttle", "[Feature] Shuttle")
    )
    assert (plan_of(same, crash).kind, plan_of(same, idea).kind) == ("bug", "feature")
    assert plan_of(same, filed(labels=("T-feature", "triage"))).kind == "feature"
    other = triage_with(triages, a_yml=FORM.replace("The manual did", "A restart did"), b_yml=wish)
    assert plan_of(other, filed()).kind == "feature"


def test_an_issue_from_no_template_keeps_its_own_kind(loom):
    plan = plan_of(loom, Issue("How do I weave twill?", "### Steps\nWhich ones should I take?"))
    assert (plan.kind, plan.missing) == ("question", ())


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        ("- [ ] Bug report\n- [x] Feature request", "feature"),
        ("[x] Question\n[ ] Bug", "question"),
        ("### Issue type\n\nFeature Request", "feature"),
        ("- [x] I searched for a feature request like it", "bug"),
    ],
)
def test_the_reporter_may_choose_the_kind(triages, body, kind):
    assert plan_of(triages["default"], Issue("The export crashes", body)).kind == kind


@pytest.mark.parametrize(
    ("body", "is_asked"),
    [
        ("## Wersja\nnajnowsza", False),
        ("**Version**: the one from the store", False),
        ("## Version\n\n## Notes\nNone at all.", True),
        ("## Browser version\n120.0.1", True),
    ],
)
def test_headings_count_without_templates(triages, body, is_asked):
    plan = plan_of(triages["default"], Issue("Crash", f"KeyError: warp\n{body}", repo="acme/loom"))
    assert ("version" in plan.missing, "version" in plan.fields) == (is_asked, False)


def shown_in(value, name):
    if isinstance(value, Shown):
        yield name, value
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield from shown_in(inner, f"{name}.{key}")


@pytest.mark.parametrize("file", ["prose", "headings", "signs"])
def test_every_pattern_matches_its_example(triages, file):
    patterns = dict(shown_in(dict(getattr(triages.config.vocabulary, file)), file))
    assert patterns
    assert [n for n, p in patterns.items() if not compile_pattern(p.regex).search(p.example)] == []
