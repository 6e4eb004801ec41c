"""Which findings a report gets."""

from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from bot.models import Issue
from bot.settings.conditions import holds
from bot.text.patterns import compile_pattern
from bot.text.prefilter import needles
from tests.reports import LIBGL, plan_of

HOMES = yaml.safe_load(Path(__file__).with_name("rule_homes.yaml").read_text(encoding="utf-8"))

ACCOUNT = (
    "Our team began to use this last spring, and it ran every night until Tuesday. I tried a"
    " second laptop, because a colleague thinks that mine is odd, and it still stops there. I"
    " checked the other reports and changed nothing else. It seems that it should work, since it"
    " works fine for the people next door. We would be glad of any help, and can send more"
    " details whenever you need them."
)
RULES = r"""
- {id: general, match: widget broke, advice: General., fallback: true, certainty: hint}
- {id: specific, regex: 'widget broke: (?P<part>\S+) missing', advice: 'Install `{{ part }}`.'}
- {id: on-windows, match: path too long, when: {platform: windows}, advice: Shorten it.}
- {id: old-bug, match: gear stuck, when: {version: '<2.1'}, advice: Upgrade.}
- {id: root, match: cable loose, outranks: [echo], warning_is_cause: true, advice: Plug it in.}
- {id: echo, match: signal lost, unless_said: retry, advice: Retry.}
- {id: sure, match: fuse blew, advice: Set `FUSE_AMPS`., conclusive: true, little_known: false}
- {id: oil, match: axle squeaks, advice: Run `box clean; box install grease`.}
- {id: guess, match: motor died, speculative: true, advice: Guess.}
- {id: rusty, match: died of rust, fallback: true, outranks: guess, advice: Oil it.}
- {id: calm, match: fan is loud, certainty: harmless, advice: Ignore it.}
"""
GBK = "UnicodeDecodeError: 'gbk' codec can't decode byte 0x80 in position 7"
PAGING = "The paging file is too small for this operation to complete"
FAQ = """
- id: no-plugins
  match: [plug-ins, 插件]
  advice: {en: There are none yet., zh: 暂时还没有。}
  source: https://example.com/faq
  provenance: https://example.com/thread
"""


def rules_of(triage, issue):
    return [finding.rule for finding in plan_of(triage, issue).findings]


@pytest.mark.parametrize(
    ("title", "body", "rules"),
    [
        ("Crash", "OSError: widget broke", ["general"]),
        ("Crash", f"{ACCOUNT}\nOSError: widget broke", ["general"]),
        ("Crash", f"See https://example.com/pull/3. {ACCOUNT}\nOSError: fuse blew", ["sure"]),
        ("Crash", "I tried FUSE_AMPS, to no avail.\nOSError: fuse blew", []),
        ("Crash", "What is FUSE_AMPS for?\nOSError: fuse blew", ["sure"]),
        ("Crash", "I tried again.\nOSError: fuse blew (FUSE_AMPS is 3)", ["sure"]),
        ("Crash", "I fixed it by oiling.\nOSError: fuse blew", []),
        ("Crash", "test_a.py::test_hint[fuse blew] PASSED\nValueError: other", []),
        ("Crash", "I tried grease, to no avail.\nOSError: axle squeaks", []),
        ("Crash", "I tried a clean start.\nOSError: axle squeaks", ["oil"]),
        ("Crash", "I tried paint, to no avail.\nOSError: axle squeaks", ["oil"]),
        ("Crash", "OSError: motor died", []),
        ("Crash", "OSError: motor died of rust", ["rusty"]),
        ("Crash", "A retry does not help.\nOSError: signal lost", []),
        ("Crash", "OSError: widget broke: axle missing", ["specific"]),
        ("Crash", "ValueError: other\nOSError: widget broke", []),
        ("Crash", '    raise OSError("gear stuck")\nValueError: other', []),
        ("Crash", "Windows 11\nOSError: path too long", ["on-windows"]),
        ("Crash", "OSError: path too long", ["on-windows"]),
        ("Crash", "Ubuntu 22.04\nOSError: path too long", []),
        ("Crash", "Version: 2.0.9\nOSError: gear\n  stuck", ["old-bug"]),
        ("Crash", "Version: 2.1.0\nOSError: gear stuck", []),
        ("Crash", "WARNING: cable loose\nOSError: signal lost", ["root"]),
        ("Crash", "WARNING: gear stuck\nValueError: other", []),
        ("Crash", "WARNING: fan is loud\nValueError: other", []),
        ("What does this mean?", "WARNING: fan is loud", ["calm"]),
        ("[Feature] Reconnect", "OSError: signal lost", ["echo"]),
    ],
)
def test_which_rules_fire(configured, title, body, rules):
    plan = plan_of(configured({"rules/own.yaml": RULES})["default"], Issue(title, body))
    assert [finding.rule for finding in plan.findings] == rules


@pytest.mark.parametrize(
    ("words", "given"),
    [
        (ACCOUNT, True),
        ("Nothing that I found solved the problem.", True),
        ("I fixed it by rebooting, but it came back.", True),
        ("I fixed the problem with the path. Now I get this.", True),
        ("Is this solved in the next release?", True),
        ("请问这个问题解决了吗？", True),
        ("重装过系统，还是报错。", True),
        ("I traced it to the loader.", True),
        ("I already set PYTHONUTF8 and nothing changed.", False),
        ("已经设置了PYTHONUTF8，还是报错。", False),
        ("Never mind, I solved it by saving the file again.", False),
        ("问题已解决，留给后来的人参考。", False),
    ],
)
def test_a_fix_is_given_unless_it_is_named_or_the_problem_is_solved(triages, words, given):
    issue = Issue("Crash on start", f"{words}\n\n```\n{GBK}\n```")
    assert rules_of(triages["default"], issue) == ["py-gbk"] * given
    assert rules_of(triages["default"], replace(issue, advised=("py-gbk",))) == ["py-gbk"]


def test_a_neutral_paragraph_loses_no_fix(triages):
    config, lost, fixes = triages.config, [], 0
    for rule in (placed.rule for placed in config.rules.values()):
        if rule.certainty == "fix" and not rule.speculative:
            fixes += 1
            triage = triages[next(iter(rule.profiles), "default")]
            _, diagnosis = triage.examine(Issue("It stops", f"{ACCOUNT}\n\n{rule.examples[0]}"))
            if rule.id not in [finding.rule for finding in diagnosis.findings]:
                lost.append((rule.id, diagnosis.ruled_out))
    assert fixes > 400
    assert lost == []


def test_a_provoked_crash_gets_no_hint(triages):
    log = "```\n$ python run.py\nKilled\n```"
    assert rules_of(triages["default"], Issue("Crash on start", log)) == ["oom-killed"]
    assert rules_of(triages["default"], Issue("Crash with a huge argument", log)) == []


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("[Feature] Start with less memory", f"OSError: {PAGING}"),
        (
            "Dead link in the docs",
            f'The page about "{PAGING}" is gone.',
        ),
    ],
)
def test_only_a_maintainers_rule_speaks_on_any_kind_of_issue(triages, configured, title, body):
    own = configured({"rules/own.yaml": "- {id: ours, match: paging file, advice: Use our image.}"})
    assert rules_of(triages["default"], Issue("Crash", body)) == ["windows-page-file"]
    assert rules_of(triages["default"], Issue(title, body)) == []
    assert rules_of(own["default"], Issue(title, body)) == ["ours"]


def test_a_maintainers_hint_outranks_a_built_in_fix(configured):
    rule = "- {id: ours, match: libGL.so.1, certainty: hint, advice: Try `our-image`.}"
    triage = configured({"rules/own.yaml": rule})["default"]
    assert rules_of(triage, Issue("Crash", LIBGL)) == ["ours"]
    assert rules_of(triage, Issue("Crash", f"I tried our-image.\n{LIBGL}")) == []


@pytest.mark.parametrize(
    ("title", "reply"),
    [
        (
            "How do I write plug-ins?",
            "**The maintainers have an answer to this:**\n\nThere are none yet.\n\n"
            "[Reference](https://example.com/faq)\n\n",
        ),
        (
            "请问如何编写插件？",
            "**维护者对此已有解答**：\n\n暂时还没有。\n\n[参考资料](https://example.com/faq)\n\n",
        ),
    ],
)
def test_an_answer_is_not_called_an_error(configured, title, reply):
    plan = plan_of(configured({"rules/own.yaml": FAQ})["default"], Issue(title, ""))
    assert plan.comment.partition("— issuebot")[0] == reply
    assert (plan.error, plan.labels) == (None, ("question",))


def test_a_template_that_knows_no_answers_shows_one_as_a_hint(configured):
    template = (
        "{% for f in findings %}{{ f.certainty }} {{ f.evidence }} {{ f.advice }}{% endfor %}"
    )
    own = configured({"rules/own.yaml": FAQ, "templates/en/findings.md": template})
    comment = plan_of(own["default"], Issue("How do I write plug-ins?", "")).comment
    assert comment.startswith("hint `How do I write plug-ins?` There are none yet.")


def test_a_built_in_rule_links_only_the_software_at_fault(triages):
    for name, placed in triages.config.rules.items():
        software = max((key for key in HOMES if name.startswith(f"{key}-")), key=len, default="")
        homes = tuple(f"{home}/" for home in HOMES.get(software, ()))
        for link in placed.rule.source:
            place = link.partition("://")[2].removeprefix("github.com/")
            assert f"{place}/".startswith(homes), name


def test_each_pattern_of_attempts_matches_its_example(triages):
    for _, patterns in triages.config.vocabulary.attempts:
        for name, pattern in patterns.items():
            assert compile_pattern(pattern.regex).search(pattern.example), name


def test_speculative_advice_waits_for_a_profile_that_wants_it(configured):
    rules = """
- {id: general, match: broke, advice: General., fallback: true}
- id: guess
  regex: '(?P<part>\\w+) broke'
  advice: Perhaps.
  speculative: true
  variants: [{when: {part: axle}, advice: Surely.}]
"""
    own = configured({"rules/own.yaml": rules, "profiles/bold.yaml": "speculate: true"})

    def advice(profile, part):
        return [
            f.advice for f in plan_of(own[profile], Issue("x", f"OSError: {part} broke")).findings
        ]

    assert advice("default", "axle") == advice("bold", "axle") == ["Surely."]
    assert advice("default", "wheel") == []
    assert advice("bold", "wheel") == ["Perhaps."]


def test_advice_fits_the_card(triages):
    def advice(environment):
        body = (
            f"{environment}\nRuntimeError: no kernel image is available for execution on the device"
        )
        return plan_of(triages["paddle"], Issue("Crash", body)).findings[0].advice

    assert "11.1 or later" in advice("RTX 3060, CUDA 10.2")
    assert "11.1" not in advice("RTX 3060, CUDA 11.8")
    assert "upgrading will not help" in advice("GTX 1060, CUDA 12.8")


def test_a_reply_stays_short_and_leaves_no_backlink(configured):
    source = "https://github.com/acme/widgets/issues/1"
    rules = "".join(
        f"- {{id: r{n}, match: fault {n}, advice: {'word ' * 130}, source: '{source}'}}\n"
        for n in range(5)
    )
    body = "\n".join(f"OSError: fault {n}" for n in range(5))
    plan = plan_of(configured({"rules/own.yaml": rules})["default"], Issue("Crash", body))
    assert [finding.rule for finding in plan.findings] == ["r0", "r1"]
    assert len(plan.comment) <= 2000
    assert "(https://redirect.github.com/acme/widgets/issues/1)" in plan.comment


def test_every_built_in_rule_carries_its_proof(triages):
    for placed in triages.config.rules.values():
        rule = placed.rule
        wordings = [rule.advice, *(variant.advice for variant in rule.variants)]
        assert all(wording.en and wording.zh for wording in wordings), rule.id
        assert rule.source or rule.provenance, rule.id
        assert not rule.model_fields_set & {"conclusive", "little_known"}, rule.id
        assert rule.examples, rule.id


@pytest.mark.parametrize(
    ("condition", "value", "verdict"),
    [
        (">=2.6", "2.10.0", True),
        (">=2.6", "v2.5.1.post117", False),
        (">=2.5.2", "2.5", None),
        ("<2.6", "0.0.0", None),
        ("<2.6", "0.0.1-nightly", None),
        (">=2.6", "10.0.1-nightly", True),
        ("<2.6", "v0.0.0.post117", None),
        ("<2.6", "develop", None),
        ("<2.6", "1234abc", None),
        ("1.10", "1.10.3", True),
        ("1.10", "1.1.0", False),
        ("rtx ?30", "RTX 3060", True),
        (">=1", None, None),
    ],
)
def test_conditions(condition, value, verdict):
    assert holds(condition, value) is verdict


@pytest.mark.parametrize(
    ("pattern", "found"),
    [
        (r"No module\s+named '\w+'", ["nomodulenamed'"]),
        (r"colou?r", ["colo"]),
        (r"(?:first|second) \d", ["first", "second"]),
        (r"(?:optional)?end[|(]", ["end"]),
        (r"word|\d+", []),
        (r"(?-i:EI)\d{4}", ["ei"]),
    ],
)
def test_needles(pattern, found):
    assert needles(pattern) == found


def test_naming_another_systems_compiler_keeps_the_advice(triages):
    body = "It builds with MSVC.\nfatal error: Python.h: No such file or directory"
    findings = plan_of(triages["default"], Issue("Build fails", body)).findings
    assert [finding.rule for finding in findings] == ["python-h"]
