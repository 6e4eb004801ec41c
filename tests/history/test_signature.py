import pytest

from bot.history.signature import is_too_general, pattern_of, signature_of
from bot.text.patterns import compile_pattern


def matches(taught, later):
    return compile_pattern(pattern_of(signature_of(taught))).search(later) is not None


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
        ("RuntimeError: belt slipped,请问怎么办", "RuntimeError: belt slipped. Did you oil it?"),
    ],
)
def test_the_same_error(taught, later):
    assert matches(taught, taught)
    assert matches(taught, later)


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
        ("RuntimeError: belt error", "RuntimeError: belt error: out of oil"),
    ],
)
def test_another_error(taught, later):
    assert matches(taught, taught)
    assert not matches(taught, later)


@pytest.mark.parametrize(
    ("error", "general"),
    [
        ("Segmentation fault (core dumped)", True),
        ("make[2]: *** [src/belt.o] Error 2", True),
        ("IndexError: list index out of range", True),
        ("FileNotFoundError: [Errno 2] No such file or directory: '/tmp/a.txt'", True),
        ("段错误 (核心已转储)", True),
        ("KeyError: 'name'", False),
        ("RuntimeError: CUDA out of memory", False),
        ("错误:显卡驱动版本过低", False),
    ],
)
def test_what_has_no_one_answer(error, general):
    assert is_too_general(signature_of(error)) is general
