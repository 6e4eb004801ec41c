"""A maintainer's config folder: what it can change, and how its faults are reported."""

import pytest

from bot.models import Issue
from bot.settings.config import built_in
from bot.settings.problems import ConfigError
from bot.triage.check import check
from tests.conftest import ROOT
from tests.reports import BUG, FEATURE, plan_of

RULE = """\
- id: cache-locked
  match: ["could not lock the model cache"]
  advice:
    en: Stop the other process.
  examples: ["RuntimeError: could not lock the model cache (pid 41)"]
"""
LOCKED = Issue("Start-up", "could not lock the model cache")


def rules_of(plan):
    return [finding.rule for finding in plan.findings]


def test_the_built_in_files_and_the_example_folder_pass(cli):
    result = cli("check", "--config", ROOT / "examples" / "config")
    assert (result.exit_code, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("own.yaml", RULE),
        ("own.yml", RULE.replace("\n", "\r\n").encode("utf-8-sig")),
        ("OWN.YAML", RULE.encode("utf-16")),
    ],
    ids=["plain", "bom-crlf", "utf-16"],
)
def test_an_added_rule_applies_to_every_profile(configured, name, content):
    triages = configured({f"rules/{name}": content})
    for profile in ("default", "paddle"):
        plan = plan_of(triages[profile], LOCKED)
        assert (rules_of(plan), plan.kind) == (["cache-locked"], "bug")


def test_a_rule_can_keep_to_a_profile_and_its_heirs(configured):
    triages = configured(
        {"rules/own.yaml": RULE + "  profiles: paddle\n", "profiles/ocr.yaml": "extends: paddle"}
    )
    assert rules_of(plan_of(triages["ocr"], LOCKED)) == ["cache-locked"]
    assert rules_of(plan_of(triages["default"], LOCKED)) == []


def test_a_rule_replaces_the_built_in_one_of_its_id(configured):
    triages = configured(
        {"rules/own.yaml": "- {id: libgl, match: libGL.so.1, advice: Use our image.}"}
    )
    assert [f.advice for f in plan_of(triages["default"], Issue(*BUG)).findings] == [
        "Use our image."
    ]


def test_a_profile_turns_a_rule_off(configured):
    triages = configured({"profiles/paddle.yaml": "disable: [libgl]"})
    assert "libgl" not in rules_of(plan_of(triages["paddle"], Issue(*BUG)))
    assert "libgl" in rules_of(plan_of(triages["default"], Issue(*BUG)))
    assert triages["paddle"].profile.product == "PaddlePaddle"


def test_a_rule_that_is_no_more_is_only_a_warning(cli, config_folder):
    profile = "\ndisable: [libg]\nroutes: [{rules: gone, labels: old}]"
    own = RULE + "  outranks: gone\n"
    folder = config_folder({"profiles/a.yaml": profile, "rules/cache/own.yaml": own})
    result = cli("replay", "-", "--config", folder, stdin=f"{LOCKED.title}\n{LOCKED.body}")
    assert (result.exit_code, result.stderr.count("Warning: ")) == (0, 3)
    assert "a.yaml:2: disable: unknown rule 'libg'; did you mean 'libgl'?" in result.stderr
    assert "Stop the other process" in result.stdout


def test_an_overlay_leaves_the_built_in_settings_as_they_were(configured):
    own = {"rules/own.yaml": RULE, "profiles/default.yaml": "disable: libgl"}
    config = configured(own).config
    assert config.rules["libgl"] is built_in().rules["libgl"]
    assert ("cache-locked" in built_in().rules, built_in().profiles["default"].disable) == (
        False,
        (),
    )


def test_a_template_replaces_its_namesake_and_the_signature_stays(configured):
    triages = configured(
        {"templates/en/reply.md": "\ufeffSeen: {{ error }}\r\n", "templates/en/footer.md": ""}
    )
    comment = plan_of(triages["default"], Issue("Crash", "ValueError: @all #1")).comment
    assert comment == "Seen: `ValueError: @all #1`\n\n— issuebot"


def test_a_profile_adds_fields_renames_labels_and_keeps_versions_as_typed(configured):
    profile = """
product: Widgets
oldest_supported: 1.10
required: [version, plugin]
fields:
  version: {names: widgets}
  plugin: {names: [plugin], title: The plugin's version}
labels: {bug: false, needs_info: waiting}
"""
    triage = configured({"profiles/own.yaml": profile})["own"]
    plan = plan_of(triage, Issue("Crash", "widgets 1.9.3\nValueError: no"))
    assert (plan.missing, plan.labels) == (("plugin",), ("waiting",))
    assert "`1.9.3` is no longer supported" in plan.comment
    assert "on 1.10 or later" in plan.comment
    assert "- The plugin's version" in plan.comment
    assert (
        plan_of(triage, Issue("Crash", "widgets 1.10.0, plugin 2.0\nValueError: no")).comment
        is None
    )


def test_acknowledge_speaks_when_there_is_nothing_to_add(configured):
    triage = configured({"profiles/default.yaml": "acknowledge: true"})["pytorch"]
    assert plan_of(triage, Issue(*FEATURE)).comment.startswith("Thanks")


def test_a_repository_refines_its_owner_and_the_defaults(configured):
    main = """
mode: labels-only
repositories:
  - {name: "github:acme/*", profile: paddle}
  - {name: github:Acme/Lite, mode: live}
"""
    policy = configured(
        {"issuebot.yml": main}, ISSUEBOT_REPOS="gitee:a/b", ISSUEBOT_PROFILE="ascend"
    ).config.repositories.policy
    assert (policy("github", "ACME/x").profile, policy("github", "acme/x").mode) == (
        "paddle",
        "labels-only",
    )
    assert (policy("github", "acme/lite").profile, policy("github", "acme/lite").mode) == (
        "paddle",
        "live",
    )
    assert policy("gitee", "a/b").profile == "ascend"
    assert policy("github", "a/b") is None


BOMB = "a: &a [x,x,x,x,x,x,x,x,x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 9)}]\n"
    for old, new in zip("abcdefghi", "bcdefghij", strict=True)
)
FAULTS = [
    (
        "rules/a.yaml",
        RULE.replace("match", "mach"),
        "2: mach: unknown key 'mach'; did you mean 'match'?",
    ),
    ("rules/a.yaml", RULE + "  match: again\n", "6: match: already set on line 2"),
    ("rules/a.yaml", RULE + RULE, "6: id: 'cache-locked' is also at"),
    ("rules/a.yaml", RULE + "  regex: ['(open']\n", "6: regex: bad pattern: missing )"),
    ("rules/a.yaml", RULE + "  regex: 'a(?!b)'\n", "6: regex: bad pattern"),
    ("rules/a.yaml", RULE + "  regex: 'a*'\n", "6: regex: this pattern matches empty text"),
    ("rules/a.yaml", RULE + "  certainty: sure\n", "6: certainty: Input should be 'fix'"),
    ("rules/a.yaml", RULE + "  when: {pyton: '>=3'}\n", "6: when: unknown field 'pyton'"),
    ("rules/a.yaml", RULE + "  when: {python: '=>3'}\n", "6: when.python: bad version range"),
    (
        "rules/a.yaml",
        RULE + "  near_misses: [could not lock the model cache]\n",
        "6: near_misses: rule",
    ),
    (
        "rules/a.yaml",
        RULE.replace("RuntimeError: could", "can"),
        "5: examples: rule 'cache-locked' does not",
    ),
    (
        "rules/a.yaml",
        RULE.replace("other", "`{{ pid }}`"),
        "4: advice.en: {{ pid }} may have no value",
    ),
    (
        "rules/a.yaml",
        "- {id: a, regex: 'pid (?P<p>.+)', advice: 'Stop {{ p }}'}",
        "1: advice.en: put {{ p }} inside",
    ),
    ("rules/a.yaml", "- id: a\n  match: x\n", "1: advice: this key is required"),
    ("rules/a.yaml", "id: a\n", "1: expected a list"),
    ("rules/a.yaml", "- id: a\n\tmatch: x\n", "indent with spaces"),
    ("rules/a.yaml", "# 规则\n".encode("gbk"), "save the file as UTF-8"),
    ("rules/a.yaml", "```yaml\n- id: a\n```\n", "remove the ``` lines"),
    ("rules/a.yaml", "- " * 200_000, "1: nested over"),
    ("rules/a.yaml", BOMB, "aliases expand"),
    ("rules/a.yaml.txt", RULE, "remove '.txt'"),
    (
        "profiles/a.yaml",
        "extends: padle",
        "1: extends: unknown profile 'padle'; did you mean 'paddle'?",
    ),
    ("profiles/a.yaml", "required: [verison]", "1: required: unknown field 'verison'"),
    (
        "issuebot.yaml",
        "repositories:\n  - acme/widgets\n",
        "2: repositories.name: 'acme/widgets' is not like",
    ),
    (
        "issuebot.yaml",
        "profile: torch",
        "1: profile: unknown profile 'torch'; did you mean 'pytorch'?",
    ),
    (
        "templates/zh/missing.md",
        "\n{% if false %}{{ mising }}{% endif %}",
        "2: unknown variable 'mising'; did you mean 'missing'?",
    ),
    (
        "templates/en/findings.md",
        "\n\n{{ findings[0].advise }}",
        "3: 'dict object' has no attribute 'advise'",
    ),
    ("templates/en/reply.md", "{{ fields.cuda }}", "1: 'dict object' has no attribute 'cuda'"),
    ("templates/en/reply.md", "\n{% if %}", "2: Expected an expression"),
    ("templates/en/reply.md", "{{ error.__class__.__mro__ }}", "1: access to attribute"),
    ("templates/en/replies.md", "", "did you mean 'en/reply.md'?"),
]


@pytest.mark.parametrize(("name", "content", "message"), FAULTS, ids=[f[2] for f in FAULTS])
def test_a_fault_names_its_file_line_and_key(cli, config_folder, name, content, message):
    folder = config_folder({name: content})
    result = cli("check", "--config", folder)
    assert result.exit_code == 1
    assert result.stderr.startswith(f"{folder / name}:")
    assert message in result.stderr


def test_a_label_that_gitee_refuses_is_a_fault_only_there(cli, config_folder):
    files = {"profiles/default.yaml": "labels:\n  needs_info: needs info"}
    folder = config_folder(files | {"issuebot.yaml": "repositories: [gitee:a/b]"})
    assert (
        "default.yaml:2: labels.needs_info: Gitee refuses"
        in cli("check", "--config", folder).stderr
    )
    config_folder({"issuebot.yaml": "repositories: [github:a/b]"})
    assert cli("check", "--config", folder).exit_code == 0


@pytest.mark.parametrize("keys", ["fields.formats", "packages.formats", "packages.hints"])
def test_check_runs_the_example_of_a_profiles_pattern(configured, keys):
    group, key = keys.split(".")

    def checked(example):
        pattern = f"{{regex: 'gearbox (<version>)', example: {example}}}"
        profile = f"{group}:\n  gears:\n    {key}:\n      box: {pattern}\n"
        return check(configured({"profiles/own.yaml": profile}), built_in=False)

    assert checked("gearbox 4.1") == 1
    problem = f"own.yaml:4: {group}.gears.{key}.box.example: its 'regex' is not found"
    with pytest.raises(ConfigError, match=problem):
        checked("sprocket 4.1")
