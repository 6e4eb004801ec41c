import pytest

from bot.history.answers import Answer
from bot.history.book import AnswerBook
from bot.history.signature import (
    has_one_answer,
    is_same_error,
    is_too_general,
    signature_of,
)
from bot.settings.message import message_pattern
from bot.text.patterns import compile_pattern

ADVICE = "Make sure that every belt is oiled before the gearbox is started. " * 4


def is_answered(taught, later):
    return AnswerBook([Answer("1", "1", signature_of(taught), "Oil it.", "", 0)]).knows(later)


def matches(taught, later):
    return compile_pattern(message_pattern(signature_of(taught))).search(later) is not None


@pytest.mark.parametrize(
    ("taught", "later"),
    [
        ("OSError: cannot map /home/ann/a.bin", r"OSError: cannot map C:\Users\Bo Li\model.bin"),
        (
            "[2026-01-02 10:11:12] pool 10.0.0.1:3333 login refused",
            "pool eu.example.com:443 login refused",
        ),
        ("E0102 10:11:12.13 77 arena.cc:41] arena is full at 2.00 GiB", "arena is full at 512 MiB"),
        ("gears.core.BeltError: shape [1, 3] is odd", "BeltError: shape [8, 224, 224, 1] is odd"),
        ("KeyError: job 5f3a9c01d2 has no owner", "KeyError: job 00ab12cd34ef has no owner."),
        ("ImportError: /opt/x/libbelt.so.2: bad header", "ImportError: libbelt.so.2: bad header"),
        ("ValueError: layer 'dense_3' is frozen", 'ValueError: layer "dense_12" is frozen'),
        ("RuntimeError: belt slipped,请问怎么办", "RuntimeError: belt slipped."),
        ("GearError: slack of 1e-07 is under -3", "GearError: slack of 0.5 is under 2"),
        ("cc: error: unknown option '-mbelt'", "gcc-12: error: unknown option '-mbelt'"),
        ("<stdin>:2:5: error: belts differ", "gear.rs:14:1: error: belts differ"),
        ("GearError: cannot encode 12 teeth", "GearError: cannot encode 40 teeth"),
        ("belt died at /home/[hidden]/src/belt.rs:12", "belt died at /opt/src/belt.rs:40"),
    ],
)
def test_the_same_error(taught, later):
    assert matches(taught, taught)
    assert matches(taught, later)
    assert is_answered(taught, later)


@pytest.mark.parametrize(
    ("taught", "later"),
    [
        ("ImportError: No module named 'gears'", "ImportError: No module named 'gears.core'"),
        ("ImportError: No module named cv2", "ImportError: No module named cv3"),
        (
            "ImportError: /opt/x/libbelt.so: bad header",
            "ImportError: /opt/x/libgear.so: bad header",
        ),
        ("fatal error: gears/belt.h: No such file", "fatal error: gears/cog.h: No such file"),
        ("NotFoundError: no kernel for op conv2d", "NotFoundError: no kernel for op conv3d"),
        ("NoClassDefFoundError: org/acme/Belt", "NoClassDefFoundError: org/acme/Gear"),
        ("upload refused with status 403", "upload refused with status 500"),
        ("the belt daemon died, exitcode=0x0200", "the belt daemon died, exitcode=0x7f00"),
        ("the belt daemon died, return_code: 2", "the belt daemon died, return_code: 127"),
        ("RuntimeError: belt error", "RuntimeError: belt error: out of oil"),
        ("no release of gears==1.8 was found", "no release of gears==2.5.3 was found"),
        ("error[E0308]: belts differ", "error[E0277]: belts differ"),
        ("TypeError: no operator + for belts", "TypeError: no operator - for belts"),
        ("belt died at src/belt.rs:12", "belt died at src/gear.rs:12"),
        (f"GearError: {ADVICE} Node (Spin) failed", f"GearError: {ADVICE} Node (Lift) failed"),
    ],
)
def test_another_error(taught, later):
    assert matches(taught, taught)
    assert not matches(taught, later)
    assert not is_answered(taught, later)


@pytest.mark.parametrize(
    ("part", "whole"),
    [
        ("belt is not oiled", "the left belt is not oiled"),
        ("GearError: belt slipped", "GearError: belt slipped. The spindle is bent"),
        ("GearError: belt check at belt.py:1", "GearError: belt check at belt.py:7: out of oil"),
    ],
)
def test_a_part_of_an_error_is_another_error(part, whole):
    assert not is_answered(part, whole)
    assert not is_answered(whole, part)


def test_punctuation_makes_no_other_error():
    one, other = "ERROR: belt error: 'spindle is dry'", "Belt error, spindle is dry."
    assert is_answered(one, other)
    assert is_answered(other, one)


def test_a_long_line_is_the_same_wherever_it_was_cut():
    one, other = (f"GearError: {path} is stuck. {ADVICE * 2}"[:500] for path in ("/a", "/b" * 30))
    assert is_same_error(signature_of(one), signature_of(other))


@pytest.mark.parametrize(
    ("error", "general"),
    [
        ("Segmentation fault (core dumped)", True),
        ("make[2]: *** [src/belt.o] Error 2", True),
        ("IndexError: list index out of range", True),
        ("FileNotFoundError: [Errno 2] No such file or directory: '/tmp/a.txt'", True),
        ("段错误 (核心已转储)", True),
        ("GearError: the belt could not be mounted:", True),
        ("GearError: in user code: /srv/app/train.py:80 run_step *", True),
        ("GearboxError: 2 errors found", True),
        ("gears.exceptions.TimeoutError", True),
        ("not supported", True),
        ("cat: /proc/belt: No such file or directory", True),
        ("TypeError: 'NoneType' object is not callable", True),
        ("SIGSEGV received by PID 7, stack trace follows", True),
        ("panic: runtime error: invalid memory address or nil pointer dereference", True),
        ("Unable to handle kernel paging request at virtual address ffff7fe0003fffc8", True),
        ("the worker ended abnormally with signal 4", True),
        ("ValidationError: 2 validation errors for GearConfig", True),
        ("Error: Register spindle operation failed", True),
        ("Error: Register spindle operation failed: the name is taken", False),
        ("Error: belt_mount failed", False),
        ("NULL pointer dereference in belt_mount", False),
        ("ImportError: No module named gears", False),
        ("bash: gears: command not found", False),
        ("Segmentation fault in belt_mount", False),
        ("KeyError: 'name'", False),
        ("RuntimeError: CUDA out of memory", False),
        ("错误:显卡驱动版本过低", False),
    ],
)
def test_what_has_no_one_answer(error, general):
    assert has_one_answer(signature_of(error)) is not general


def test_a_chosen_phrase_needs_one_word_of_its_own():
    assert not is_too_general("the spindle")
    assert is_too_general("the build failed")
