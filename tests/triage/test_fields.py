"""Versions and systems as people give them. Every text here is made up."""

import pytest

from bot.models import Issue
from bot.settings.config import BUILT_IN, built_in
from bot.text.patterns import compile_pattern
from bot.triage.reading.values import Grammar
from tests.reports import plan_of

COLLECT_ENV = """\
PyTorch version: 2.4.0+cu121
CUDA used to build PyTorch: 12.1
OS: Rocky Linux 9.3 (Blue Onyx) (x86_64)
GCC version: (GCC) 11.4.1 20230605
CMake version: Could not collect
Python version: 3.10.14 (main, May  6 2024) [GCC 11.2.0] (64-bit runtime)
GPU models and configuration: GPU 0: NVIDIA H100 PCIe
Nvidia driver version: 550.54.15
cuDNN version: Could not collect"""
HUB_TEMPLATE = "1）PaddleHub和PaddlePaddle版本：请提供您的PaddleHub和PaddlePaddle版本号，例如"

FIELDS = [
    (
        "pytorch",
        COLLECT_ENV,
        {
            "version": "2.4.0+cu121",
            "os": "Rocky Linux 9.3",
            "python": "3.10.14",
            "cuda": "12.1",
            "driver": "550.54.15",
            "device": "H100",
            "gcc": "11.4.1",
        },
    ),
    (
        "tensorflow",
        "### TensorFlow version\n\ntf 2.13\n\n### Python version\n\n_No response_\n\n### CUDA/cuDNN version\n\n11.8/8.6",
        {"version": "2.13", "cuda": "11.8", "cudnn": "8.6"},
    ),
    (
        "tensorflow",
        "- Python version (e.g., 3.9):\n- TensorFlow version: N/A\n<!-- TF 2.1 -->\n- [ ] Windows 10",
        {},
    ),
    (
        "paddle",
        "我用的是飞桨２．６．１，系统是银河麒麟V10，显卡3090",
        {"version": "2.6.1", "os": "麒麟V10", "device": "3090"},
    ),
    ("paddle", "paddleocr 2.7.0\npaddlenlp==2.5.1\nx2paddle-1.4.0", {}),
    ("paddle", "PaddlePaddle版本：请填写版本号，例如2.0.0", {}),
    ("paddle", "paddle 安装的是2.3.1，用安卓库", {"version": "2.3.1", "os": "安卓"}),
    ("default", "**Environment**\n- Postgres: 15.4.1\n- OS: Ubuntu 22.04", {"os": "Ubuntu 22.04"}),
    ("paddle", "paddle.__version__ = 2.0.2", {"version": "2.0.2"}),
    (
        "paddle",
        "paddlepaddle_gpu-2.4.2.post117-cp310-cp310-win_amd64.whl",
        {"version": "2.4.2.post117", "os": "Windows", "python": "3.10", "cuda": "11.7"},
    ),
    (
        "paddle",
        "| NVIDIA-SMI 535.98   Driver Version: 535.98   CUDA Version: 12.2 |",
        {"driver": "535.98"},
    ),
    (
        "ascend",
        "npu-smi 23.0.rc2\nCANN 8.0.RC1, mindspore 2.3.0, Ascend 910B",
        {"version": "2.3.0", "driver": "23.0.rc2", "device": "Ascend 910B", "cann": "8.0.RC1"},
    ),
    ("paddle", "paddlepaddle is pinned at 2.6.1", {"version": "2.6.1"}),
    ("paddle", "框架版本：2.6.1，显卡是3090", {"version": "2.6.1", "device": "3090"}),
    ("default", "CUDA/cuDNN version: cuDNN-8.9.2", {"cudnn": "8.9.2"}),
    ("tensorflow", "TF version: v2.4.0-49-g85c8b2a817f 2.4.1", {"version": "2.4.1"}),
    (
        "paddle",
        "Only paddle 2.4 works?\npaddlepaddle-gpu   2.3.0",
        {"version": "2.3.0"},
    ),
    ("default", "Installed Python version: 3.9.1", {"python": "3.9.1"}),
    ("default", 'Requires six; python_version>"3.7"', {}),
    ("default", "The operating system is version 14.2", {}),
    ("default", "System version: 14.2", {}),
    ("default", "It is deprecated since Python 3.3", {}),
    (
        "default",
        "工具: vs2019/cmake3.24.3/gcc8.1",
        {"os": "Windows", "gcc": "8.1", "cmake": "3.24.3"},
    ),
    (
        "paddle",
        "系统环境：请您描述系统类型，例如Linux/Windows/MacOS/，python版本3.8",
        {"python": "3.8"},
    ),
    ("default", "### Version\n\ngit HEAD", {"version": "git HEAD"}),
    ("default", "The loss is then:\n\n\n22.0\n", {}),
    ("paddle", "  - Linux: set LD_LIBRARY_PATH by `export LD_LIBRARY_PATH=...`", {}),
    ("paddle", "### 系统信息\npaddle 1.8.5", {"version": "1.8.5"}),
    ("paddle", "系统：统信", {"os": "统信"}),
    ("tensorflow", "```python\n2.8.2\n```", {}),
    ("tensorflow", ">>> tf.__version__\n'2.9.0'", {"version": "2.9.0"}),
    ("tensorflow", "org.tensorflow:tensorflow-lite:0.0.0-nightly", {"version": "0.0.0-nightly"}),
    ("default", "The platform is Android\nOS / Platform => macOS", {"os": "macOS"}),
    ("default", "ops.cpython-38-x86_64-linux-gnu.so", {"os": "Linux", "python": "3.8"}),
    ("tensorflow", "TensorFlow version: git HEAD", {"version": "git HEAD"}),
    ("tensorflow", "It hangs (v2.9.1-0-gd8ce9f9c301)", {"version": "2.9.1"}),
    ("paddle", HUB_TEMPLATE + "PaddleHub1.4.1，PaddlePaddle1.6.2", {}),
    ("paddle", HUB_TEMPLATE + "PaddleHub2.0.4，PaddlePaddle2.0.2", {"version": "2.0.2"}),
    ("default", "Version: 1.83.0-insider", {"version": "1.83.0-insider"}),
    ("default", "   Compiling serde v1.0.200", {}),
    ("default", "Node version: 20.1.0\nBrowser version: 120.0", {}),
    ("default", "Node version: 20.1.0\nWidgets version: v3.2.1", {"version": "v3.2.1"}),
]


@pytest.mark.parametrize(("profile", "body", "fields"), FIELDS, ids=range(len(FIELDS)))
def test_fields(triages, profile, body, fields):
    assert plan_of(triages[profile], Issue("Report", body)).fields == fields


@pytest.mark.parametrize("name", ["widgets==", "widgets@", "Widgets Core ", "widgets-python "])
def test_the_repository_names_the_product(triages, name):
    issue = Issue("Crash", f"{name}0.6.3 on numpy 1.26", repo="acme/widgets")
    assert plan_of(triages["default"], issue).fields["version"] == "0.6.3"


@pytest.mark.parametrize(
    ("text", "version"),
    [
        ("Widget Kit 18.2 hangs", "18.2"),
        ("widget_kit: 3.x", "3.x"),
        ("I ran widgetkit 3 times", None),
        ("The widgetkit is 30 px wide", None),
        ("widgetkit 16 slots\nVersion: 7.2.4", "7.2.4"),
        ("widgetkit-cli 1.0.0\nwidgetkit 3.2.1", "3.2.1"),
    ],
)
def test_a_number_after_the_products_name(triages, text, version):
    issue = Issue("Crash", text, repo="acme/widgetkit")
    assert plan_of(triages["default"], issue).fields.get("version") == version


@pytest.mark.parametrize(
    ("body", "system"),
    [
        ("It is a new Debian 12 machine.", "Debian 12"),
        ("I run the Windows build.", "Windows"),
        ("it hangs on windows", "windows"),
        ("Switch between project windows.", None),
    ],
)
def test_a_system_in_a_sentence(triages, body, system):
    assert plan_of(triages["default"], Issue("Report", body)).fields.get("os") == system


@pytest.mark.parametrize(
    ("suffix", "cuda"), [("97", "9"), ("107", "10"), ("101", "10.1"), ("117", "11.7"), ("120", "12.0")]
)  # fmt: skip
def test_cuda_in_the_suffix_of_a_paddle_wheel(triages, suffix, cuda):
    plan = plan_of(triages["paddle"], Issue("Crash", f"paddlepaddle-gpu: 1.8.5.post{suffix}"))
    assert plan.fields["cuda"] == cuda


def read(triages, body, title="Crash", profile="default"):
    return triages[profile].reader.read(Issue(title, body, repo="acme/gears"))


@pytest.mark.parametrize(
    "body",
    [
        "### Which version of Gears are you using?\n\n`4.2.0`",
        "### Gears version\n\nGRS 4.2.0\n\n### Shell version\n\n5.9",
        "### Last working Gears version\n\n3.0.0\n\n### App version\n\n4.2.0",
        "Helm version: 3.1.0\nVersion: 4.2.0",
        "gears 3.0.0 worked, gears 4.2.0 does not",
        "tools: zip 3.0.0\ngears version stable@4.2.0",
        "  gears: ~4.0.0 => 4.2.0",
        "gears:\n  installed: 4.2.0\n  wanted: 4.0.0",
        "Gears (Channel stable, 4.2.0, on Windows [Version 10.0.1])",
        'crate_version = "4.2.0"',
        "Gears/4.2.0 clang/15.0.0",
        "$ gears --version\n4.2.0",
        "Gears(4.2.0) io.cpp:9: error: bad size",
    ],
)
def test_a_version_that_is_surely_the_products(triages, body):
    assert read(triages, body).fields["version"] == "4.2.0"


@pytest.mark.parametrize(
    "body",
    [
        "### Kubernetes version\n\nv1.30.2",
        "**Terminal version**: 0.35",
        "Version of Node: 20.1.0",
        "Version:\n\nOS: Ubuntu 22.04",
        "Version:\n\n1. Open it\n2. Click",
        "It needs gears>=2.1",
        "I run the latest gears on Ubuntu 22.04 with Python 3.10.4",
        "It took 2.5 seconds to reach 192.168.1.10",
        "```\n   Compiling serde v1.0.200\n```",
        "The window looks odd:\n![](https://example.com/a.png)",
    ],
)
def test_no_version_of_the_products(triages, body):
    report = read(triages, body)
    assert ("version" in report.fields, report.may_give_version) == (False, False)


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("4.2.0: it stops", "At once."),
        ("0.9 stops", "At once."),
        ("Gears 18 hangs", "At once."),
        ("Crash", "### Sprocket version\n\n0.13.1"),
        ("Crash", "Name: requests\nVersion: 2.31.0"),
        ("Crash", '{\n "name": "mine",\n "version": "1.0.0"\n}'),
        ("Crash", '"gears": "^5.0.0"'),
        ("Crash", "Could not load 'Acme.Json, Version=4.2.2.0, Culture=neutral'"),
        ("Crash", "I use version 2.3 of sprockets"),
        ("Crash", "gears-cli 1.0.0"),
        ("Crash", "Gears python version: 4.8"),
        ("Crash", "BIOS\n      Vendor: Acme\n      Version: 4.11"),
        ("Crash", "This did not happen in gears 2.1.0"),
        ("Crash", "With gears 2.1.0 it was fine"),
        ("Crash", "We ran gears 2.1.0 for a year. Then we updated to 3.0.0."),
        ("Crash", "## Phiên bản\n\n3.2"),
        ("Crash", "It hangs.\n\n<!-- Which version? -->\n\n22.0\n"),
        ("Crash", "```\nStarting Cogwheel v4.7.1\n```"),
        ("Crash", "https://example.com/cog-4.7-win64.zip"),
        ("Crash", "It fails on master (3fa85f6457)"),
        ("Crash", "The console shows:\n![](https://example.com/a.png)"),
    ],
)
def test_a_doubtful_version_is_neither_reported_nor_asked_for(triages, title, body):
    report = read(triages, body, title)
    assert ("version" in report.fields, report.may_give_version) == (False, True)


@pytest.mark.parametrize("profile", ["default", "ascend", "pytorch"])
def test_any_profile_knows_the_packages_of_conditions(triages, profile):
    body = (
        "paddlepaddle 2.6.1, Paddle-Lite 2.12, tensorflow 2.9.0, torch 2.4.0, numpy 1.26.4, node 20"
    )
    names = ("paddle", "paddle_lite", "tensorflow", "torch", "numpy", "node")
    facts = read(triages, body, profile=profile).facts
    assert [facts[name] for name in names] == ["2.6.1", "2.12", "2.9.0", "2.4.0", "1.26.4", "20"]


def test_a_profile_may_take_the_package_of_another(configured):
    triages = configured({"profiles/gears.yaml": "package: torch"})
    assert read(triages, "gears 4.2.0, torch 2.4.0", profile="gears").fields == {"version": "2.4.0"}


def shown_patterns():
    config = built_in()
    fields = config.vocabulary.fields
    specs = [*fields.fields.items(), *fields.packages.items(), ("platform", fields.platform)]
    specs += [entry for profile in config.profiles.values() for entry in profile.fields.items()]
    groups = [("part", fields.parts), *fields.hints]
    groups += [(name, spec.formats) for name, spec in specs]
    groups += [(name, package.hints) for name, package in fields.packages.items()]
    return [
        pytest.param(shown, id=f"{group}-{name}")
        for group, patterns in groups
        for name, shown in patterns.items()
    ]


@pytest.fixture(scope="module")
def grammar():
    return Grammar(built_in().vocabulary.fields)


@pytest.mark.parametrize("shown", shown_patterns())
def test_a_pattern_matches_its_example(grammar, shown):
    matches = compile_pattern(grammar.expand(shown.regex)).finditer(shown.example)
    assert any(match[0] for match in matches)


def test_a_pattern_reads_at_a_glance():
    files = [BUILT_IN / "config/reading/fields.yaml", *BUILT_IN.glob("config/profiles/*.yaml")]
    lines = [line for file in files for line in file.read_text("utf-8").splitlines()]
    assert [line for line in lines if len(line) > 160] == []


@pytest.mark.parametrize(
    ("text", "is_asked"),
    [
        ("Sprock 3 crashes", False),
        ("在Sprock 3上崩溃", False),
        ("It crashes with sprock@3.", False),
        ("I ran Sprock 3 times", True),
        ("The container sprock-1 crashes", True),
    ],
)
def test_a_bare_major_after_the_products_name(triages, text, is_asked):
    plan = plan_of(triages["default"], Issue(text, "ValueError: no gear", repo="acme/sprock"))
    assert ("version" in plan.missing, plan.fields) == (is_asked, {})


@pytest.mark.parametrize(
    ("profile", "version"),
    [
        ("product: Sprock", "3.1"),
        ("product: 飞桨", "2.4.2"),
        ("product: PaddlePaddle nightly", "2.4.2"),
        ("product: Sprock\npackage: paddle", "2.4.2"),
        ("language: en", "2.4.2"),
    ],
)
def test_a_product_built_on_a_framework_has_its_own_version(configured, profile, version):
    triage = configured({"profiles/own.yaml": f"extends: paddle\n{profile}"})["own"]
    report = triage.reader.read(Issue("Crash", "paddlepaddle 2.4.2\nSprock 3.1"))
    assert (report.fields["version"], report.facts["paddle"]) == (version, "2.4.2")


def test_the_frameworks_version_does_not_stand_in_for_the_products(configured):
    triage = configured({"profiles/own.yaml": "extends: paddle\nproduct: Sprock"})["own"]
    plan = plan_of(triage, Issue("Crash", "ValueError: no gear"))
    assert ("The Sprock version" in plan.comment, "import paddle" in plan.comment) == (True, False)
    for line in ("paddlepaddle-gpu==2.4.2", "PaddlePaddle version: 2.4.2", "版本: paddle 2.4.2"):
        assert "version" not in plan_of(triage, Issue("Crash", line)).fields
