"""The decisive error line. Every text here is made up."""

import re

import pytest

from bot.models import Issue, Strength
from bot.settings.config import load_config
from bot.settings.environment import Environment
from bot.text.patterns import compile_pattern
from bot.triage.reading.candidates import WORD
from bot.triage.reading.prose import Prose
from tests.conftest import ROOT
from tests.reports import plan_of

ERRORS = {
    "chained": (
        "OSError: disk gone\n\nDuring handling of the above exception, another exception occurred:\n\nRuntimeError: save failed",
        "OSError: disk gone",
    ),
    "a crash in Chinese": ("step 3\n浮点数例外 (核心已转储)", "浮点数例外 (核心已转储)"),
    "an assertion without a message": (
        '  File "a.py", line 3\n    assert rows > 0\n           ^^^^^^^^\nAssertionError',
        "assert rows > 0 AssertionError",
    ),
    "a bare name, then the cause": ("ImportError\n\nOSError: no driver", "OSError: no driver"),
    "in a comment after code": ("print(f(0))  # ValueError: zero", "ValueError: zero"),
    "inside CMake's test of a compiler": (
        "CMake Error at /m/CMakeTestCUDACompiler.cmake:5 (message):\n ptxas fatal : Bad value",
        "ptxas fatal : Bad value",
    ),
    "inside another's message": (
        "RuntimeError: Start failed. state: Traceback (most recent call last):\nOSError: no card",
        "OSError: no card",
    ),
    "in a quotation": ("> cv2.error: bad size", "cv2.error: bad size"),
    "apt": ("Reading lists\nE: Package 'tk' has no candidate", "E: Package 'tk' has no candidate"),
    "a makefile's own": ("Makefile:9: *** no target. Stop.", "Makefile:9: *** no target. Stop."),
    "control flow": (
        "KeyError: 'a'\n\nDuring handling of the above exception, another exception occurred:\n\nValueError: no backend a",
        "ValueError: no backend a",
    ),
    "source line": (
        '    raise ValueError("bad: " + name)\nValueError: bad: x',
        "ValueError: bad: x",
    ),
    "message below": (
        "Error Message Summary:\n------\nInvalidArgumentError:\n\nRank must be 2.",
        "InvalidArgumentError: Rank must be 2.",
    ),
    "glog": (
        "W0102 10:00:00.1 1 a.cc:1] slow\nF0102 10:00:01.2 1 b.cc:9] no kernel\nAborted (core dumped)",
        "F0102 10:00:01.2 1 b.cc:9] no kernel",
    ),
    "c++": (
        "terminate called after throwing an instance of 'std::out_of_range'\n  what():  map::at\nAborted (core dumped)",
        "what(): map::at",
    ),
    "a warning": ("a.py:1: UserWarning: ValueError: ignored", None),
    "Gradle": (
        "* What went wrong:\nA problem occurred.\n> Could not find gear:1.2.",
        "Could not find gear:1.2.",
    ),
    "a doctor's note": ("```\n[✓] Xcode\n    ! Error: No simulator is running.\n```", None),
    "a report of a panic": (
        "reason = 'called `Option::unwrap()` on a `None` value'",
        "reason = 'called `Option::unwrap()` on a `None` value'",
    ),
    "logcat": ("E Gearbox: the axle is gone", "E Gearbox: the axle is gone"),
    "a bundler's message": (
        '```\n[packer]: failed to resolve "./gear"\n```',
        '[packer]: failed to resolve "./gear"',
    ),
    "make": (
        "a.c:1:2: warning: unused\na.c:7:3: error: 'x' undeclared\nmake: *** [a.o] Error 1",
        "a.c:7:3: error: 'x' undeclared",
    ),
    "make alone": (
        "make[2]: *** [fetch] Error 8\nmake: *** [all] Error 2",
        "make[2]: *** [fetch] Error 8",
    ),
    "cmake": (
        "CMake Error at a.cmake:3 (message):\n  no zlib\n-- Configuring incomplete, errors occurred!",
        "CMake Error at a.cmake:3 (message): no zlib",
    ),
    "pip": (
        "  error: subprocess-exited-with-error\n  error: can't find Rust compiler\nERROR: Failed building wheel for a",
        "error: can't find Rust compiler",
    ),
    "java": (
        'Exception in thread "main" java.lang.IllegalStateException: boot\n\tat a.B.c(B.java:1)\nCaused by: java.io.IOException: outer\nCaused by: java.net.BindException: taken',
        "Caused by: java.net.BindException: taken",
    ),
    "node": (
        "    throw err;\nTypeError [ERR_INVALID_ARG_TYPE]: path must be a string\n    at f (a.js:1:1)\nnpm ERR! code 1",
        "TypeError [ERR_INVALID_ARG_TYPE]: path must be a string",
    ),
    "go": (
        "panic: assignment to entry in nil map\n\ngoroutine 1 [running]:\nexit status 2",
        "panic: assignment to entry in nil map",
    ),
    "rust": (
        "error[E0425]: cannot find value `x`\nerror: could not compile `a`",
        "error[E0425]: cannot find value `x`",
    ),
    "rust panic": (
        "thread 'main' panicked at src/main.rs:2:5:\nindex out of bounds",
        "thread 'main' panicked at src/main.rs:2:5: index out of bounds",
    ),
    "actions": (
        "fatal: bad object\nError: Process completed with exit code 128.",
        "fatal: bad object",
    ),
    "cargo": ("error: failed to parse\n\nCaused by:\n  unknown key", "Caused by: unknown key"),
    "after prose": ("运行后报错：ValueError: bad shape", "ValueError: bad shape"),
    "quoted": (
        'I get "ValueError: the shapes do not line up at all" every time.',
        "ValueError: the shapes do not line up at all",
    ),
    "no known shape": (
        "It fails with this error:\n```\nCannot open the index\n```",
        "Cannot open the index",
    ),
    "one long line": (
        "debug1: key_load_public: No such file or directory " * 9
        + "Segmentation fault debug1: done",
        "Segmentation fault",
    ),
    "a measurement": ("Test Error: 0.12", None),
    "Visual Studio in Chinese": (
        "错误 LNK2019 无法解析的外部符号",
        "错误 LNK2019 无法解析的外部符号",
    ),
    "a suggestion that quotes code": (
        "SyntaxError: Missing parentheses. Did you mean print(a)?",
        "SyntaxError: Missing parentheses. Did you mean print(a)?",
    ),
    "a path for a message": ("OSError: /srv/a.so: bad ELF", "OSError: /srv/a.so: bad ELF"),
    "a script's job": (
        "run.sh: line 2: 98 Killed  python a.py",
        "run.sh: line 2: 98 Killed",
    ),
    "two spaces": ("InvalidArgumentError:  bad shape", "InvalidArgumentError: bad shape"),
    "a private class": ("rpc._channel._RpcError: gone", "rpc._channel._RpcError: gone"),
    "a status": ("It says\nUNAVAILABLE: no backend", "UNAVAILABLE: no backend"),
    "JSON": ('{"err_msg": "the model is gone"}', '{"err_msg": "the model is gone"}'),
    "a Unix tool": ("cp: cannot stat 'a'", "cp: cannot stat 'a'"),
    "English after Chinese": ("启动时提示 the lock must be held", "the lock must be held"),
    "a script that prints": ('make || echo "Failed to build it"', None),
    "under Bazel": (
        "ERROR: /a/BUILD:1:2: Bundling a failed: (Exit 127): tool failed\nenv: python: No such file or directory",
        "env: python: No such file or directory",
    ),
    "after a progress bar": (
        "41%|##| 2/5 [00:01]OSError: full",
        "41%|##| 2/5 [00:01]OSError: full",
    ),
    "an account": ("The batch call fails\nIt skips the objects that failed to go.", None),
    "hearsay": ('I have read that others hit "Cannot open the index" there.', None),
    "a regression": ("之前能正常工作，升级后报错 KeyError: 3", "KeyError: 3"),
    "a term in a Chinese sentence": ("如何在表格里显示 missing values 的数量", None),
    "a status as a topic": ("Does the client retry on 503 Service Unavailable?", None),
    "a success": ('{"errcode": 0, "errmsg": "request:ok"}', None),
    "a second sentence": ("Hello team.\nUnable to find the setting in the docs", None),
    "a complaint": ("Could not install it on my laptop", None),
    "talk": ("Could this cause a segmentation fault on old phones?", None),
    "a stream of C++ code": ('```\nLOGERROR << "Failed to read the gear file." << end\n```', None),
    "a type's member": ("type Props = {\n  error: GearError;\n}", None),
    "an object's member": ("const props = {\n  error: gears.last(state),\n}", None),
    "a worker's wrapper": (
        "KeyError: DataLoader worker(2) caught KeyError with message:\nTraceback (most recent call last):\nValueError: no gear",
        "ValueError: no gear",
    ),
    "Visual Studio's list": (
        "C2065\t'gear': undeclared identifier",
        "C2065 'gear': undeclared identifier",
    ),
    "Android's native build": (
        "Execution failed for task ':app:cmake'.\n> [CXX1300] CMake was not found",
        "[CXX1300] CMake was not found",
    ),
    "R": ("Error in load(file) : bad gear", "Error in load(file) : bad gear"),
    "a killed job": ("job ended: signal: killed", "job ended: signal: killed"),
    "announced by the program": (
        "```\nThe following check failed in layout:\nThe gear overflowed by 4 teeth.\n```",
        "The gear overflowed by 4 teeth.",
    ),
    "quoted, with no word of failure": (
        'On start I get the error "axle is still in use by another process", so I gave up.',
        "axle is still in use by another process",
    ),
    "picture": ("![error](https://example.com/a.png)", None),
}


@pytest.mark.parametrize(("body", "error"), ERRORS.values(), ids=ERRORS)
def test_the_decisive_line(triages, body, error):
    assert plan_of(triages["default"], Issue("Report", body)).error == error


@pytest.mark.parametrize(
    ("title", "error"),
    [
        ("[Feature] Add a self-check", None),
        ("It stopped working", "Unable to open the index file"),
    ],
)
def test_an_error_quoted_in_a_request_is_its_topic(triages, title, error):
    body = 'People get "Unable to open the index file" here.'
    assert plan_of(triages["default"], Issue(title, body)).error == error


@pytest.mark.parametrize(
    ("title", "body", "error"),
    [
        ("Export", "I get this warning:\n```\nslot 4 must hold a gear\n```", "slot 4 must hold a gear"),
        ("Gear count must be even", "```\nW gear count must be even\n```", "W gear count must be even"),
        ("Illegal instruction (core dumped)", "On start.", "Illegal instruction (core dumped)"),
        ("Expecting value: line 1 column 1 (char 0)", "Since Monday.", "Expecting value: line 1 column 1 (char 0)"),
        ("编译", '编译时报错Error copying directory from "a" to "b"', 'Error copying directory from "a" to "b"'),
        ("Chat", "I get this error:\n```\nCan't post message to channel 4\n```", "Can't post message to channel 4"),
        ("GitHub is not found in the provider list", "Since Monday.", None),
        ("Workers", "Should the docs mention the signal: killed case?", None),
        ("Old invoices are not found by search", "Since Monday.", None),
        ("Cannot open the second window", "I click, and it must be a second later.", None),
        ("Formats", 'We never see "ValueError: bad format". Which is best?', None),
        ("请教", "之前的 Segmentation fault 已经解决。该选哪种精度？", None),
        ("Login", 'I get the error "Login was rejected" at once', "Login was rejected"),
        ("Login", "Steps to reproduce the error:\nOpen it and enter an invalid address", None),
        ("Paying", "Status: customers cannot pay with saved cards", None),
        ("文档疑问", "请问 The path must be absolute 是什么意思?", None),
        ("Odd counts", "```\ncount = 3  # this must be even\n```", None),
        ("Notes", "It gave this error:\n```\nslot 4 must hold a gear\n```\nbut it works now.", None),
    ],
)  # fmt: skip
def test_a_message_in_no_known_shape(triages, title, body, error):
    assert plan_of(triages["default"], Issue(title, body)).error == error


def test_a_rule_names_the_error_even_when_its_advice_is_withheld(configured):
    rules = "- {id: guess, match: the motor died, speculative: true, advice: Guess.}"
    plan = plan_of(
        configured({"rules/own.yaml": rules})["default"], Issue("Crash", "the motor died")
    )
    assert (plan.error, plan.findings, plan.missing) == ("the motor died", (), ("version",))


IN_A_PROFILE = {
    "under Paddle's stack": (
        "paddle",
        "RuntimeError:\n\n------\nC++ Traceback (most recent call last):\n0 run()\n\nError Message Summary:\n------\nResourceExhaustedError:\n\nOut of room",
        "ResourceExhaustedError: Out of room",
    ),
    "Paddle's name for it": (
        "paddle",
        "(NotFound) Cannot open file a.pdmodel (at /src/io.cc:12)\nRuntimeError: Unknown exception",
        "(NotFound) Cannot open file a.pdmodel (at /src/io.cc:12)",
    ),
    "a stack before Paddle's message": (
        "paddle",
        "EnforceNotMet:\n0 std::string paddle::Trace()\nPaddleCheckError: no gear",
        "PaddleCheckError: no gear",
    ),
    "warnings": (
        "tensorflow",
        "a.py:1: UserWarning: ValueError: ignored\nE0000 00:00:1 cuda_dnn.cc:8] Unable to register cuDNN factory",
        None,
    ),
    "under a graph's node": (
        "tensorflow",
        "UnknownError: Graph execution error:\n\nDetected at node 'a/Sum'\nNode: 'a/Sum'\nIncompatible shapes: [2] vs. [3]",
        "Incompatible shapes: [2] vs. [3]",
    ),
}


@pytest.mark.parametrize(("profile", "body", "error"), IN_A_PROFILE.values(), ids=IN_A_PROFILE)
def test_a_projects_own_noise_and_wrappers(triages, profile, body, error):
    assert plan_of(triages[profile], Issue("Report", body)).error == error


@pytest.mark.parametrize(
    ("body", "error", "strength"),
    [
        ("GearError: idle", None, None),
        ("GearError: idle\nerror: no axle", "error: no axle", Strength.LOGGED),
        ("gearbox gave up", "gearbox gave up", Strength.WRAPPER),
        ("gearbox gave up\nerror: no axle", "error: no axle", Strength.LOGGED),
        ("GearError: see below\nerror: no axle", "error: no axle", Strength.LOGGED),
    ],
)
def test_noise_is_never_the_error_and_a_wrapper_only_alone(configured, body, error, strength):
    profile = "noise: [idle]\nwrappers: [gave up, see below]"
    reader = configured({"profiles/default.yaml": profile})["default"].reader
    found = reader.read(Issue("Report", body)).error
    assert ((found.text, found.strength) if found else (None, None)) == (error, strength)


def test_every_pattern_matches_its_example():
    vocabulary = load_config(Environment()).vocabulary
    unproven = [
        f"{group}.{name}"
        for group, patterns in [*vocabulary.errors, *vocabulary.messages]
        for name, shown in patterns.items()
        if not compile_pattern(shown.regex).search(shown.example)
    ]
    assert unproven == []


def test_the_weights_were_fitted_to_the_cues_that_there_are():
    vocabulary = load_config(Environment()).vocabulary
    groups = {"failure", "line"}
    cues = {f"{group}.{name}" for group in groups for name in getattr(vocabulary.messages, group)}
    assert cues == {name for name in vocabulary.error_weights if name.split(".")[0] in groups}


def test_the_weights_hold_single_words_and_not_many():
    weights = load_config(Environment()).vocabulary.error_weights
    words = [name.removeprefix(WORD) for name in weights if name.startswith(WORD)]
    assert 0 < len(words) <= 1500
    assert all(re.fullmatch("[a-z]{1,20}", word) for word in words)


def test_the_ranked_lines_can_be_read_again(triages):
    text = "Report\nerror: no axle\nOSError: no gear\nValueError: no teeth"
    ranked = triages["default"].reader.errors.ranked(text, Prose("Report", ""), set())
    assert text.startswith("OSError", next(iter(ranked)).start)
    lines = [text[start:end] for start, end, _ in ranked]
    assert lines == ["OSError: no gear", "ValueError: no teeth", "error: no axle"]


@pytest.mark.parametrize("name", ["errors", "messages"])
def test_a_pattern_reads_at_a_glance(name):
    lines = (ROOT / f"config/reading/{name}.yaml").read_text("utf-8").splitlines()
    assert max(map(len, lines)) <= 160
