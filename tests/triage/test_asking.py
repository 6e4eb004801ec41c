"""What a report is asked for. Every text here is made up."""

import json
from dataclasses import replace

import pytest

from bot.models import Issue
from tests.reports import LIBGL, plan_of

PICTURE = "![](https://example.com/a.png)"


@pytest.mark.parametrize(
    ("title", "body", "missing"),
    [
        ("Segfault when training on GPU", "", "description reproduction log version os cuda"),
        ("训练报错", f"paddle 2.6.1, win10\n{PICTURE}", "log"),
        ("训练报错", "paddle 2.6.1, win10\n[run.log](https://example.com/files/1/run.log)", ""),
        ("训练报错", "昇腾 NPU，不是 GPU\nValueError: no", "version os"),
        ("Crash", 'File "/home/u/a.py", line 1\nValueError: no', "version"),
        ("Crash on GPU", "ImportError: libGL.so.1: cannot open shared object file", "version"),
        ("训练报错", "paddle 2.6.1, win10, 训练到一半报错:\nqueue gone for good", ""),
        ("训练报错", "paddle 2.6.1, 在 AI Studio 上\nValueError: no", ""),
        ("Slow start", "", ""),
        ("[Bug] Wrong colours", "", "description reproduction version os"),
        ("Results differ between batch sizes", "The second one is always off by a little.", ""),
        (
            "It hangs",
            "After ten rows nothing moves, however long I leave it.",
            "reproduction log version os",
        ),
        ("Crash", "I traced it to the cache, and can send a patch.\nValueError: no", ""),
        ("Crash", "paddle 2.6.1, win10\n```\nthe gear is gone\n```", ""),
        ("Crash", "paddle 2.6.1, win10, https://paste.example.com/a1", ""),
        ("训练报错", f"paddle 2.6.1, win10\nNameError:\n{PICTURE}", "log"),
        ("训练报错", 'paddle 2.6.1, win10, 跑到 "the last gear stage" 就停', "reproduction"),
        (
            "GPU 训练报错",
            "paddle 2.6.1, win10\nDriver Version: 535.98  CUDA Version: 12.2\nValueError: no",
            "",
        ),
        ("Fix the crash in the reader", "", ""),
        ("文档里有个死链", "", ""),
        ("Wrong shape", "paddle 2.6.1\nValueError: no", ""),
        ("Install fails", "paddle 2.6.1\nValueError: no", "os"),
        ("Install fails", "paddle 2.6.1\nOperating system: any\nValueError: no", ""),
        (
            "训练问题",
            f"paddle 2.6.1, win10\n```\npython train.py\ncd out\n```\n报错如下:\n{PICTURE}",
            "log",
        ),
        ("请问怎么导出模型", "", ""),
        ("模型", f"部署时遇到问题\n{PICTURE}", "log version os"),
        ("[Feature] 增加导出", PICTURE, ""),
        ("Typo in the README", "It says teh.", ""),
        ("[Bug] 请问是否支持多卡？", "想问一下怎么配置，有没有文档？", ""),
        ("Install fails", "paddle 2.6.1\nli@box:~/demo$ sh go.sh\nValueError: no", ""),
    ],
)
def test_asks_only_for_what_is_missing(triages, title, body, missing):
    assert " ".join(plan_of(triages["paddle"], Issue(title, body)).missing) == missing


@pytest.mark.parametrize(
    ("profile", "repo", "title", "asked"),
    [
        ("tensorflow", "", "Crashes since 2.6.0", False),
        ("tensorflow", "", "Crashes with keras 2.6.0", True),
        ("paddle", "", "paddle 升级到2.1之后崩溃", False),
        ("paddle", "", "paddlehub 2.1 崩溃", True),
        ("default", "", "The current master crashes", False),
        ("default", "", "Gadget 4.7 crashes", False),
        ("default", "", "Crashes on Python 3.12", True),
        ("default", "", "Compiling serde v1.0.200 crashes", True),
        ("default", "acme/widgets", "Crashes with Gadget 4.7", False),
    ],
)
def test_a_likely_version_is_not_asked_for(triages, profile, repo, title, asked):
    plan = plan_of(triages[profile], Issue(title, "ValueError: no", repo=repo))
    assert ("version" in plan.missing) == asked


@pytest.mark.parametrize(
    ("profile", "line", "asked"),
    [
        ("paddle", "- 【FastDeploy版本】： release/1.0.3", False),
        ("paddle", "FastDeploy version: e.g 0.8.0", True),
        ("paddle", "fastdeploy-gpu 2.1.0", True),
        ("paddle", "两次训练的学习率都是0.001", True),
        ("paddle", "AssertionError: PaddlePaddle version >= 2.3 is required", True),
        ("pytorch", "vllm==0.6.3", False),
        ("pytorch", "It needs vllm>=0.6.3", True),
        ("default", "Gadget: '4.7.1'", False),
        ("default", "Kernel: 6.1.12", True),
        ("default", "MySQL 8.0.35", True),
    ],
)
def test_a_listed_version_is_not_asked_for(triages, profile, line, asked):
    plan = plan_of(triages[profile], Issue("Crash", f"{line}\nValueError: no"))
    assert ("version" in plan.missing) == asked


def test_the_maintainers_own_list_is_asked_of_any_bug_report(configured, triages):
    issue = Issue("Wrong colour", "The cause is a swapped pair of channels.", labels=("bug",))
    own = configured({"profiles/default.yaml": "required: [version]"})
    assert plan_of(triages["default"], issue).missing == ()
    assert plan_of(own["default"], issue).missing == ("version",)
    assert plan_of(own["paddle"], issue).missing == ()
    assert plan_of(own["default"], replace(issue, by_maintainer=True)).missing == ()


@pytest.mark.parametrize(
    ("title", "wording"),
    [("Import fails", "If that does not solve it"), ("导入失败", "如果这样仍未解决")],
)
def test_a_request_beside_a_fix(triages, title, wording):
    assert wording in plan_of(triages["default"], Issue(title, LIBGL)).comment
    assert wording not in plan_of(triages["default"], Issue(title, "ValueError: no")).comment


def test_a_profile_may_name_any_released_sign(configured):
    released = """failure no_failure shows_output works tried persists changed knows_fix proposes
        explains compares warning documentation own_task setup gpu picture pictured_error
        cites_source attachment log quotation nvidia_smi any_system code_block steps
        other_accelerator"""
    profile = json.dumps({"required_if": {sign: ["os"] for sign in released.split()}})
    triage = configured({"profiles/default.yaml": profile})["default"]
    assert "os" in plan_of(triage, Issue("Crash", "I tried twice.\nValueError: no")).missing


@pytest.mark.parametrize(
    ("line", "asked"),
    [
        ("git clone https://example.com/acme/widgets.git", False),
        ("git clone https://example.com/acme/widgets-extras", True),
        ("[run.log](https://example.com/run.log)", False),
    ],
)
def test_a_fresh_clone_or_an_unread_log_may_give_the_version(triages, line, asked):
    issue = Issue("Crash", f"{line}\nValueError: no", repo="acme/widgets")
    assert ("version" in plan_of(triages["default"], issue).missing) == asked


def test_a_linked_log_is_not_asked_for(triages):
    body = "paddle 2.6.1, win10. It crashes with an error."
    link = "https://gist.githubusercontent.com/example/1/raw/log"
    assert "log" in plan_of(triages["paddle"], Issue("Crash", body)).missing
    assert "log" not in plan_of(triages["paddle"], Issue("Crash", f"{body}\n{link}")).missing


@pytest.mark.parametrize(
    ("reply", "version"),
    [
        ("2.6", "2.6"),
        ("0.110.0\r\n", "0.110.0"),
        ("V2.6。", "V2.6"),
        ("`2.6.1`", "2.6.1"),
        ("> Which version?\n\n**2024.10.1-rc.2**", "2024.10.1-rc.2"),
        ("2.4.2.post117", "2.4.2.post117"),
        ("192.168.0.1", None),
        ("+1", None),
    ],
)
def test_a_bare_answer_is_the_version(triages, reply, version):
    plan = plan_of(triages["default"], Issue("Crash", "ValueError: no rotor", replies=(reply,)))
    assert plan.fields.get("version") == version
