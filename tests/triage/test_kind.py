"""Bug report, feature request or question. Every text here is made up."""

import pytest

from bot.models import Issue
from bot.text.patterns import compile_pattern
from bot.triage.reading.kind import name_words
from bot.triage.reading.prose import Prose
from bot.triage.reading.terms import terms_of
from tests.reports import plan_of


@pytest.mark.parametrize(
    ("title", "body", "labels", "kind"),
    [
        ("How do I fix this?", "ValueError: no", (), "bug"),
        ("导出后结果不一致", "", (), "bug"),
        ("[Feature] Retry on failure", "Today I see TimeoutError: slow", (), "feature"),
        ("希望增加批量导出", "", (), "feature"),
        ("Is there a way to resume?", "", (), "question"),
        ("请问支持多卡吗", "", (), "question"),
        ("Export crashes", "", ("Question",), "question"),
        ("多卡", "可以用两张卡训练吗", (), "question"),
        ("导出格式", "可以考虑增加 CSV。", (), "feature"),
        ("镜像", "您好,请问如何更换基础镜像?", (), "question"),
        ("数据集", "請問哪裡可以下載?", (), "question"),
        ("服务的内存一直增长", "", (), "bug"),
        ("[cli][export] add a CSV writer", "", (), "feature"),
        ("TypeError: no. Please file a feature request.", "", (), "bug"),
        ("Add to cart throws on Safari", "TypeError: no cart", (), "bug"),
        ("Allow list ignored", "PermissionError: host not allowed", (), None),
        (
            "Add support for YAML",
            "It would be nice. Now I get\nValueError: not JSON",
            (),
            "feature",
        ),
        ("Request fails in the slim image", "", (), "bug"),
        ("新模型", "有支持计划吗", (), "feature"),
        ("Port forwarding stops after sleep", "", (), "bug"),
        ("Bad request: server returns 400", "", (), None),
        ("Drag and drop for attachments", "", (), None),
        ("Notes", "", (), None),
        ("[Bug] Add to cart charges twice", "请问怎么处理?", (), "bug"),
        ("[Question] error handling", "", (), "question"),
        ("Switch component flickers", "", (), "bug"),
        ("create-release fails", "fatal: bad object", (), "bug"),
        ("Notes", "I had to set a path, but it works now.", (), None),
        ("[RFC] Stop crashing when the disk is full", "OSError: disk full", (), "feature"),
    ],
)
def test_kind(triages, title, body, labels, kind):
    assert plan_of(triages["default"], Issue(title, body, labels=labels)).kind == kind


def test_every_cue_finds_its_example_and_has_been_fitted(triages):
    vocabulary = triages.config.vocabulary
    cues = {
        f"{where}.{name}": cue for where, named in vocabulary.kinds for name, cue in named.items()
    }
    assert [
        n for n, cue in cues.items() if not compile_pattern(cue.regex).search(cue.example)
    ] == []
    fitted = {
        name for weights in vocabulary.kind_weights.values() for name in weights.parts["cues"]
    }
    assert {name for name in fitted if not name.startswith(("sign.", "error"))} == set(cues)


def test_every_pattern_of_label_names_finds_its_example(triages):
    for _, named in triages.config.vocabulary.labels:
        for name, pattern in named.items():
            assert compile_pattern(pattern.regex).search(name_words(pattern.example)), name


@pytest.mark.parametrize(
    ("label", "kinds"),
    [
        ("C-bug", ["bug"]),
        ("Type: Feature Request ✨", ["feature"]),
        ("potential-bug", ["bug"]),
        ("类型：咨询", ["question"]),
        ("not a bug", []),
        ("gpu support", []),
        ("🐛", []),
    ],
)
def test_a_label_names_a_kind_however_it_is_dressed(triages, label, kinds):
    assert triages["default"].reader.kind.labelled([label]) == kinds


def test_a_kind_label_gets_no_second_one(triages):
    plan = plan_of(triages["paddle"], Issue("报错", "ValueError: no", labels=("type/bug-report",)))
    assert plan.labels == ("needs-info",)


def test_terms_are_words_characters_and_their_pairs():
    assert terms_of("Add导出") == {"add", "导", "出", "add 导", "导 出"}
    assert terms_of("@some-one 12 arm64?") == {"arm64", "?", "arm64 ?"}


def test_a_long_text_is_read_at_both_ends(triages):
    filler = "so " * 500
    prose = Prose("", f"first {filler} middle {filler} last")
    words = triages["default"].reader.kind.evidence("", prose, (), None)["words"]
    assert words & {"first", "middle", "last"} == {"first", "last"}


def test_terms_move_the_chance_when_the_cues_are_the_same(triages):
    judge = triages["default"].reader.kind

    def chance(title):
        return judge.judge((), {"cues": ["title.bug_tag"], "words": terms_of(title)}).chance

    assert chance("wrong result") > chance("") > chance("how to use")
