"""What a reply repeats of a reporter's text."""

import pytest

from bot.models import Issue
from bot.triage.quoting import quote, quote_phrase
from bot.triage.quoting.opaque import hide_opaque
from tests.reports import plan_of

LIBGL = "ImportError: libGL.so.1: cannot open shared object file"


@pytest.mark.parametrize(
    "line",
    [
        "Could not load dynamic library 'libcudnn.so.8' or cudart64_110.dll",
        "Could not create cudnn handle: CUDNN_STATUS_NOT_INITIALIZED",
        "/usr/bin/ld: cannot find -lcuda with -pthread -std=c++17",
        "No matching distribution found for paddlepaddle-gpu==2.4.2.post117",
        "torch-2.1.0+cu118-cp310-cp310-manylinux2014_x86_64.whl is not a supported wheel",
        "undefined symbol: _ZN3c104impl8GPUTrace13gpuTraceStateE at 0x7f3a9c0012d0",
        "version `GLIBCXX_3.4.29' not found in /usr/lib/x86_64-linux-gnu/libstdc++.so.6",
        "Conv2DBackpropInput got dtype=float32, shape=(1, 224), device='cuda:0'",
        "No module named 'pybind11', 'win32com', 'h5py' or 'paddle2onnx'",
        "error LNK2019 at https://example.com:8443/simple/numpy/ on Ubuntu18.04, RTX3090",
        "SyntaxError: Unexpected token '<' in @babel/core@7.2.0",
        "KeyError: 'max_tokens'",
        'FATAL: password authentication failed for user "bob"',
        "sudo: a password is required",
        "Access denied for user 'root'@'localhost' (using password: YES)",
        "Your password has expired, the API key isn't valid and the access token was revoked",
        "could not read Password for 'https://example.com': terminal prompts disabled",
        "fe_sendauth: no password supplied",
        'secret "registry" not found',
        "SyntaxError: Unexpected token export",
        "用户名或密码错误, please retry",
    ],
)
def test_names_and_versions_stay(line):
    assert quote(line) == line


@pytest.mark.parametrize(
    ("form", "secret"),
    [
        ("frob://{}@example.com/a", "bob:swordfish"),
        ("GET /feed?{} failed", "who=bob&code=swordfish"),
        ("frob bob/{}@db failed", "swordfish"),
        ("FROB={} frob", "swordfish"),
        ("frob --frob {} failed", "hunter2"),
        ("frob --pin {}", "4711"),
        ("['frob', '-a', '{}']", "open sesame"),
        ("frob(code={})", "90210417"),
        ("cannot log in with {}.", "P@ssword"),
        ("cannot log in with {}", "Passw0rd"),
        ("login failed with password {} for root", "hunter"),
        ("Wrong passphrase {}.", "beijing"),
        ("login failed with password {} for root", "a+b9Kx"),
        ("login failed with password {} for root", "no.way12"),
        ("login failed with password {}", "~hunter"),
        ("the password is: {}", "hunter"),
        ("the password for root is {}, it says", "123456"),
        ("DB_PASSWORD was set to {}", "sword-fish"),
        ("invalid password ({})", "hunter"),
        ("bad password [{}]", "hunter"),
        ("password -> {}", "pässwört"),
        ("wrong password for root: {}", "hunter"),
        ("Incorrect API key provided: {}. See the docs", "swordfish"),
        ("login failed: user bob pass {}", "hunter"),
        ("passwd `{}` is too short", "is it"),
        ("rejected API key {}", "swordfish"),
        ("cannot connect using token {}: 401", "swordfish"),
        ("使用密码{}登录失败", "hunter"),
        ("bad licence {}", "AB12-CD34-EF56-GH78"),
    ],
)
def test_what_could_be_a_credential_is_masked(form, secret):
    assert quote(form.format(secret)) == form.format("[hidden]")
    assert quote(form.format("[hidden]")) == form.format("[hidden]")


def test_only_the_clauses_that_show_the_error_are_quoted(triages):
    body = f"RuntimeError: frob bob swordfish failed: {LIBGL}. Then I ran frob bob marlin"
    plan = plan_of(triages["default"], Issue("Crash", body))
    assert plan.findings[0].evidence == f"{LIBGL}."
    assert "swordfish" not in repr(plan)
    assert "marlin" not in plan.comment


def test_the_command_that_a_signal_ended_is_left_out(triages):
    line = "go.sh: line 9: 77 Segmentation fault (core dumped)"
    assert plan_of(triages["default"], Issue("Crash", f"{line} frob bob swordfish")).error == line


def test_markdown_keeps_its_layout_links_and_commands():
    text = "See [this](https://example.com/a?tab=faq#gpu):\n\n```\n  MODE=static run **{}**\n```\n"
    assert hide_opaque(text.format("Qz7Lm2Xw9Rt4")) == text.format("[hidden]")


def test_a_signature_after_many_dismissed_ones_is_found(triages):
    source = f'    raise ImportError("{LIBGL}")\n' * 50
    plan = plan_of(triages["default"], Issue("Crash", f"{source}{LIBGL}"))
    assert [(finding.rule, finding.evidence) for finding in plan.findings] == [("libgl", LIBGL)]


def test_a_password_in_the_quoted_clause_is_repeated_nowhere(triages):
    body = f"{LIBGL} with password hunter for root"
    plan = plan_of(triages["default"], Issue("Crash", body))
    assert plan.findings[0].evidence == plan.error == body.replace("hunter", "[hidden]")
    assert "hunter" not in repr(plan)


def test_a_maintainers_phrase_keeps_its_words():
    assert (
        quote_phrase("password strength meter, pwd=x1") == "password strength meter, pwd=[hidden]"
    )


@pytest.mark.parametrize(
    ("length", "is_commit"), [(7, True), (12, True), (40, True), (16, False), (32, False)]
)
def test_a_version_is_repeated_only_if_it_is_as_long_as_a_commit(triages, length, is_commit):
    value = ("9f8e7d6c5b4a3928" * 3)[:length]
    plan = plan_of(triages["default"], Issue("Crash", f"Version: {value}\n{LIBGL}"))
    assert plan.fields["version"] == (value if is_commit else "[hidden]")
    assert "version" not in plan.missing
