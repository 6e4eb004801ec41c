"""Keeps the C library and Python's collector from holding on to memory."""

import ctypes
import gc
import platform

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


def share_one_heap() -> None:
    """By default glibc gives threads heaps of their own, each as large as it ever had to be."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_ARENA_MAX, 1)
        # A fixed threshold, so that a long text goes back to the system when it is freed.
        libc.mallopt(_M_MMAP_THRESHOLD, 512 * 1024)


def collect_more_often() -> None:
    """Once it has started, what a server makes is soon garbage."""
    gc.set_threshold(50_000)
