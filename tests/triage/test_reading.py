"""Reports as people write them. Every text here is made up."""

import pytest

from bot.models import Issue
from tests.reports import plan_of

ERRORS = {
    "chained": (
        "OSError: disk gone\n\nDuring handling of the above exception, another exception occurred:\n\nRuntimeError: save failed",
        "OSError: disk gone",
    ),
    "under Paddle's stack": (
        "RuntimeError:\n\n------\nC++ Traceback (most recent call last):\n0 run()\n\nError Message Summary:\n------\nResourceExhaustedError:\n\nOut of room",
        "ResourceExhaustedError: Out of room",
    ),
    "why, below what": (
        "[ERROR] - Failed to start server.\n[ERROR] - the port is taken",
        "[ERROR] - the port is taken",
    ),
    "a crash in Chinese": ("step 3\n浮点数例外 (核心已转储)", "浮点数例外 (核心已转储)"),
    "an assertion without a message": (
        '  File "a.py", line 3\n    assert rows > 0\n           ^^^^^^^^\nAssertionError',
        "assert rows > 0 AssertionError",
    ),
    "a bare name, then the cause": ("ImportError\n\nOSError: no driver", "OSError: no driver"),
    "in a comment after code": ("print(f(0))  # ValueError: zero", "ValueError: zero"),
    "under a graph's node": (
        "UnknownError: Graph execution error:\n\nDetected at node 'a/Sum'\nNode: 'a/Sum'\nSizes differ",
        "Sizes differ",
    ),
    "inside CMake's test of a compiler": (
        "CMake Error at /m/CMakeTestCUDACompiler.cmake:5 (message):\n ptxas fatal : Bad value",
        "ptxas fatal : Bad value",
    ),
    "below the function that logs it": (
        "[ERROR] net.cc(22)::Net::Run\nThe input is empty",
        "[ERROR] net.cc(22)::Net::Run The input is empty",
    ),
    "inside another's message": (
        "RuntimeError: Start failed. state: Traceback (most recent call last):\nOSError: no card",
        "OSError: no card",
    ),
    "in a quotation": ("> cv2.error: bad size", "cv2.error: bad size"),
    "Paddle's name for it": (
        "(NotFound) No such model\nRuntimeError: Unknown exception",
        "(NotFound) No such model",
    ),
    "in a debugger": ("Exception has occurred: TypeError\nnot a list", "not a list"),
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
    "cargo": ("error: failed to parse\n\nCaused by:\n  unknown key", "unknown key"),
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
    "warnings": (
        "a.py:1: UserWarning: ValueError: ignored\nE0000 00:00:1 cuda_dnn.cc:8] Unable to register cuDNN factory",
        None,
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
    "last words": ("$ pull\nStep 1 of 2\nCould not reach the hub", "Could not reach the hub"),
    "two spaces": ("InvalidArgumentError:  bad shape", "InvalidArgumentError: bad shape"),
    "a private class": ("rpc._channel._RpcError: gone", "rpc._channel._RpcError: gone"),
    "a status": ("It says\nUNAVAILABLE: no backend", "UNAVAILABLE: no backend"),
    "JSON": ('{"err_msg": "the model is gone"}', '{"err_msg": "the model is gone"}'),
    "a Unix tool": ("cp: cannot stat 'a'", "cp: cannot stat 'a'"),
    "Gradle": ("* What went wrong:\nA problem occurred.\n> No keystore.", "No keystore."),
    "under a heading": ("### Error message\n\nCannot add node 4", "Cannot add node 4"),
    "English after Chinese": ("启动时提示 the lock must be held", "the lock must be held"),
    "a layer's cause": (
        'ValueError: Exception encountered when calling layer "a".\n\nWe expected a dict.',
        "We expected a dict.",
    ),
    "a script that prints": ('make || echo "Failed to build it"', None),
    "English in a Chinese sentence": ("一运行就cannot open the port", "cannot open the port"),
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
    "an apology": ("### Relevant log output\n```\nCan't share the logs here.\n```", None),
    "a worker's wrapper": (
        "KeyError: DataLoader worker(2) caught KeyError with message:\nTraceback (most recent call last):\nValueError: no gear",
        "ValueError: no gear",
    ),
    "a stack before Paddle's message": (
        "EnforceNotMet:\n0 std::string paddle::Trace()\nPaddleCheckError: no gear",
        "PaddleCheckError: no gear",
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
    body = 'There are many reports of "Unable to open the index file" here.'
    assert plan_of(triages["default"], Issue(title, body)).error == error


@pytest.mark.parametrize(
    ("title", "body", "error"),
    [
        ("导出时 tensor rank must be 4", "换了输入就这样", "tensor rank must be 4"),
        ("Export", "I get this warning:\n```\nslot 4 must hold a gear\n```", "slot 4 must hold a gear"),
        ("Gear count must be even", "```\nW gear count must be even\n```", "W gear count must be even"),
        ("Illegal instruction (core dumped)", "On start.", "Illegal instruction (core dumped)"),
        ("Cannot find symbol gear_count", "On start.", "Cannot find symbol gear_count"),
        ("Handler gear_4 is not registered", "On start.", "Handler gear_4 is not registered"),
        ("Pull", "I got:\nunexpected EOF", "unexpected EOF"),
        ("Expecting value: line 1 column 1 (char 0)", "Since Monday.", "Expecting value: line 1 column 1 (char 0)"),
        ("导出", "报错： 此文件不包含任何页面", "此文件不包含任何页面"),
        ("编译", '编译时报错Error copying directory from "a" to "b"', 'Error copying directory from "a" to "b"'),
        ("Run", "InvalidArgumentError: 2 root error(s) found.\n(0) Invalid argument: 2 root error(s) found.\n(0) Invalid argument: no gear", "(0) Invalid argument: no gear"),
        ("Chat", "I get this error:\n```\nCan't post message to channel 4\n```", "Can't post message to channel 4"),
        ("Gear type is invalid: expected a string", "Since Monday.", "Gear type is invalid: expected a string"),
        ("Upload fails: expected a progress bar", "Since Monday.", None),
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


@pytest.mark.parametrize(
    ("title", "body", "language"),
    [
        (
            "ValueError in train.py",
            "### Describe the bug\n换了数据集就这样\nValueError: the file is empty",
            "zh",
        ),
        ("安装报错", "The build of the wheel is not supported on this platform", "zh"),
        (
            "[问题] Export hangs",
            "### 问题描述 Issue Description\nI ran it and nothing happens.",
            "en",
        ),
        ("Wrong tone", 'I call tts("今天天气很好") and the tone is wrong.', "en"),
        ("インストールできません", "環境は次の通りです。", "en"),
    ],
)
def test_language(triages, title, body, language):
    assert plan_of(triages["paddle"], Issue(title, body)).language == language
