"""Seeded property tests: what holds for any text."""

import random
import re
import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.models import Attachment, Issue
from bot.settings.config import load_config
from bot.settings.environment import Environment
from bot.text.patterns import compile_pattern
from bot.text.prefilter import Prefilter
from bot.triage import Triages
from tests.reports import plan_of

FRAGMENTS = [
    *("```", "`", "~~~", "\n", "\r", " ", "    ", "<!--", "-->", "> ", "- [ ] ", "### ", "|", "\\"),
    *("ValueError: ", "Error:", "password=", "Python version: ", "3.9", "报错", "：", "\x1b[31m"),
    *("@everyone", "#12", "![x](http://evil.test/a.png)", "<img src=//evil.test>", "{{ 7 * 7 }}"),
    *("No module named '", "(e.g. ", ")", '"', "\u2028", "\ud800", "\x00"),
]
texts = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=6), max_size=25).map("".join)

LINES = [
    "Paddle version: 2.5.1, Python version: 3.8 (conda)",
    "我在 Ubuntu 20.04 上运行, 结果报错了!",
    "Traceback (most recent call last):",
    '  File "a.py", line 1, in <module>',
    "ModuleNotFoundError: No module named 'cv2'",
    "ImportError: libGL.so.1: cannot open shared object file",
    "How can I export the model?",
    "password: Zq8-made-up",
    "```",
    "",
]
reports = st.lists(st.sampled_from(LINES), max_size=8).map("\n".join)
FULL_WIDTH = str.maketrans(":,()!? ", "：，（）！？\u3000")


@settings(max_examples=300)
@given(title=texts, body=texts, profile=st.sampled_from(["default", "paddle"]))
def test_any_text_triages(triages, title, body, profile):
    plan = plan_of(triages[profile], Issue(title, body))
    assert len((plan.error or "").encode().decode()) <= 500
    assert len(plan.comment or "") <= 2000


@given(body=reports)
def test_line_ends_full_width_forms_and_colours_change_nothing(triages, body):
    def plan(text):
        return plan_of(triages["paddle"], Issue("Report", text))

    assert plan("\ufeff" + body.replace("\n", "\r\n")) == plan(body)
    assert plan(body.translate(FULL_WIDTH)) == plan(body)
    assert plan(re.sub(r"\w+", "\x1b[1;31m\\g<0>\x1b[0m", body)) == plan(body)


@pytest.fixture(scope="module")
def echoing(tmp_path_factory):
    """Echoes the reporter in each way there is: in a block, inline and in advice."""
    folder = tmp_path_factory.mktemp("config")
    (folder / "rules").mkdir()
    (folder / "rules" / "echo.yaml").write_text(
        r"- {id: echo, regex: '(?s)Boom(?P<rest>.*)', advice: 'See `{{ rest }}`.'}"
    )
    (folder / "templates" / "en").mkdir(parents=True)
    (folder / "templates" / "en" / "footer.md").write_text("{{ error }}")
    return Triages(load_config(Environment(), folder))["default"]


@settings(max_examples=300)
@given(text=texts)
def test_echoed_text_stays_in_code(echoing, text):
    plan = plan_of(echoing, Issue("Crash", f"OSError: Boom {text} @everyone", labels=("bug",)))
    html = MarkdownIt().render(plan.comment)
    outside = re.sub(r"(?s)<code[^>]*>.*?</code>", "", html)
    assert "— issuebot" in outside
    assert not re.search(r"@|#12|evil|<img|49", outside)


@given(
    before=reports,
    after=reports,
    secret=st.from_regex(
        r"[A-Z][0-9][a-w]{2}[0-9][A-W]{2}[0-9][a-w][0-9][A-Za-w0-9]{6,20}", fullmatch=True
    ),
    leak=st.sampled_from(["password={}", "https://me:{}@example.com", "密码：{}", "--password {}"]),
)
def test_a_planted_secret_is_in_no_output(triages, before, after, secret, leak):
    body = (
        f"{before}\nModuleNotFoundError: No module named '{secret}' {leak.format(secret)}\n{after}"
    )
    plan = plan_of(triages["paddle"], Issue("Crash", body))
    assert plan.secrets
    assert secret not in repr(plan)


UNKNOWN_FORMS = [
    *("{}", "'{}'", "frob({})", "FROB={}", "frob={}", "--frob {}", "--frob={}", "-z{}", "frob: {}"),
    *("['frob', '{}']", '{{"frob": "{}"}}', "frob://h/{}/a", "frob://h/a?b={}", "h/a#{}", "用{}连"),
]
ALPHABETS = [
    string.ascii_letters + string.digits + symbols for symbols in ("", "+/", "-_", "!@#$%^&*")
] + ["0123456789abcdef", string.ascii_uppercase + "234567"]


def test_a_credential_of_an_unknown_form_is_in_no_output(echoing):
    chance = random.Random(0)
    for _ in range(400):
        if chance.random() < 0.7:
            secret = "".join(chance.choices(chance.choice(ALPHABETS), k=chance.randint(20, 48)))
        else:
            word = chance.choice(["Winter", "dragon", "Tr0ub", "sunShine"])
            secret = word + chance.choice(["{}", "@{}", "{}!"]).format(chance.randint(1000, 9999))
        leak = chance.choice(UNKNOWN_FORMS).format(secret)
        line = chance.choice(["OSError: Boom {} failed", "OSError: {} went Boom"]).format(leak)
        log = Attachment(f"{secret}.log", line)
        for issue in (Issue("Crash", line), Issue("Crash", "", attachments=(log,))):
            plan = plan_of(echoing, issue)
            assert plan.findings
            assert not any(secret[at : at + 8] in repr(plan) for at in range(len(secret) - 7)), line


_ATOMS = st.sampled_from(["ab", "c", " ", r"\s+", r"\.", "[ab|]", r"\w", ".", "É", r"\b"])
patterns = st.recursive(
    _ATOMS,
    lambda inner: st.tuples(
        st.sampled_from(
            ["{}{}", "{}|{}", "({}){}", "(?:{})?{}", "({})+{}", "{}c*{}", "{} ?{}", "({}){{0,2}}{}"]
        ),
        inner,
        inner,
    ).map(lambda parts: parts[0].format(*parts[1:])),
    max_leaves=6,
)


@settings(max_examples=500)
@given(
    pattern=patterns,
    text=st.lists(st.sampled_from(["ab", "AB", "c", " ", "\n", ".", "é"])).map("".join),
)
def test_the_prefilter_never_hides_a_match(pattern, text):
    if compile_pattern(pattern).search(text):
        assert Prefilter([pattern]).candidates(text) == [0]


@pytest.mark.parametrize("before", range(65_520, 65_540, 3))
def test_the_prefilter_finds_a_phrase_wherever_a_long_text_is_cut(before):
    gap = " " * 70_000
    for text in ("x" * before + "out of memory", "x" * before + f"out of{gap}memory"):
        assert Prefilter([r"out\s+of\s+memory", "absent"]).candidates(text) == [0]
