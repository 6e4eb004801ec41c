"""Which findings a report gets."""

import pytest

from bot.models import Issue
from bot.settings.conditions import holds
from bot.triage.matching.prefilter import needles
from tests.reports import plan_of

ACCOUNT = "It stops in the middle of the night. " * 4
RULES = r"""
- {id: general, match: widget broke, advice: General., fallback: true, certainty: hint,
   little_known: false}
- {id: specific, regex: 'widget broke: (?P<part>\S+) missing', advice: 'Install `{{ part }}`.'}
- {id: on-windows, match: path too long, when: {platform: windows}, advice: Shorten it.}
- {id: old-bug, match: gear stuck, when: {version: '<2.1'}, advice: Upgrade.}
- {id: root, match: cable loose, outranks: [echo], warning_is_cause: true, advice: Plug it in.}
- {id: echo, match: signal lost, unless_said: retry, advice: Retry.}
- {id: usual, match: belt slipped, advice: Set `BELT_TENSION`., certainty: hint,
   little_known: false}
- {id: sure, match: fuse blew, advice: Set `FUSE_AMPS`., conclusive: true, little_known: false}
- {id: oil, match: axle squeaks, advice: Install `grease`., little_known: false}
- {id: guess, match: motor died, speculative: true, advice: Guess.}
- {id: rusty, match: died of rust, fallback: true, outranks: guess, advice: Oil it.}
- {id: calm, match: fan is loud, certainty: harmless, advice: Ignore it.}
"""


@pytest.mark.parametrize(
    ("title", "body", "rules"),
    [
        ("Crash", "OSError: widget broke", ["general"]),
        ("Crash", f"I tried a new one. {ACCOUNT}\nOSError: widget broke", []),
        ("Crash", f"{ACCOUNT}\nOSError: widget broke", ["general"]),
        (
            "Crash",
            f"I tried a new one, because it is old. {ACCOUNT}\nOSError: gear stuck",
            ["old-bug"],
        ),
        ("Crash", "OSError: belt slipped", ["usual"]),
        ("Crash", "I set BELT_TENSION to 3.\nOSError: belt slipped", []),
        ("Crash", "OSError: belt slipped (BELT_TENSION is 3)", ["usual"]),
        ("Crash", "重装之后还是报错\nOSError: belt slipped", ["usual"]),
        ("Crash", "I fixed it by oiling.\nOSError: belt slipped", []),
        ("Crash", f"I tried a new one, to no avail. {ACCOUNT}\nOSError: fuse blew", ["sure"]),
        ("Crash", f"I tried FUSE_AMPS, to no avail. {ACCOUNT}\nOSError: fuse blew", []),
        ("Crash", f"See https://example.com/pull/3. {ACCOUNT}\nOSError: fuse blew", []),
        ("Crash", "I fixed it by oiling.\nOSError: fuse blew", []),
        ("Dead link in the docs", 'The page about "fuse blew" leads nowhere.', []),
        ("Dead link in the docs", "So I guessed.\nOSError: fuse blew", ["sure"]),
        ("Crash", "test_a.py::test_hint[fuse blew] PASSED\nValueError: other", []),
        ("Crash", "I tried grease, to no avail.\nOSError: axle squeaks", []),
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
        ("[Feature] Reconnect", "OSError: signal lost", []),
    ],
)
def test_which_rules_fire(configured, title, body, rules):
    plan = plan_of(configured({"rules/own.yaml": RULES})["default"], Issue(title, body))
    assert [finding.rule for finding in plan.findings] == rules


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
        assert rule.source, rule.id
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
