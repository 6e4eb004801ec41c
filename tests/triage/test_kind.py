"""Bug report, feature request or question. Every text here is made up."""

import pytest

from bot.models import Issue
from bot.triage.reading.kind import _WISHES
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
        ("Bad request: server returns 400", "", (), "bug"),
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


def test_every_cue_to_the_kind_has_been_fitted(triages):
    vocabulary = triages.config.vocabulary
    cues = {f"{where}.{name}" for where, named in vocabulary.kinds for name in named}
    cues |= {f"sign.{name}" for _, named in vocabulary.signs for name in named}
    assert cues > _WISHES
    assert set(vocabulary.kind_weights) == cues | {"always", "error", "error.clear"}


def test_a_kind_label_gets_no_second_one(triages):
    plan = plan_of(triages["paddle"], Issue("报错", "ValueError: no", labels=("type/bug-report",)))
    assert plan.labels == ("needs-info",)


def test_terms_are_words_characters_and_their_pairs():
    terms = terms_of(Prose("Add 导出", "@some-one OK?"), None)
    assert terms["title"] == {"add", "导", "出", "add 导", "导 出"}
    assert terms["words"] - terms["title"] == {"ok", "?", "ok ?"}


def test_a_long_text_is_read_at_both_ends():
    filler = "so " * 500
    words = terms_of(Prose("", f"first {filler} middle {filler} last"), None)["words"]
    assert words & {"first", "middle", "last"} == {"first", "last"}


def test_terms_move_the_chance_when_the_cues_are_the_same(triages):
    judge = triages["default"].reader.kind

    def chance(title):
        return judge.judge((), ["always", "title.bug_tag"], terms_of(Prose(title, ""), None)).chance

    assert chance("wrong result") > chance("") > chance("how to use")
