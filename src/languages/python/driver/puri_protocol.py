"""The replies of src/check/run/reply.hpp that tell of errors."""

from __future__ import annotations

import os
import re
import sys
import traceback

from puri_channel import send

JUDGES_LIBRARIES = {"numpy", "pandas", "scipy"}

# What a line that does not parse, or the words of an error, look like when they need a newer Python.
NEWER_FEATURES = (
    ((3, 10), r"^\s*match\b.*:\s*$|'bit_count'|'pairwise'"),
    ((3, 10), r"(bisect|insort).*'key'|'key'.*(bisect|insort)|zip\(\) takes no keyword|for \|: 'type'"),
    ((3, 11), r"^\s*except\s*\*|'(cbrt|exp2|Self)'"),
    ((3, 12), r"^\s*type \w+.*=|^\s*(def|class) \w+\[|'(batched|sumprod)'|expression part cannot include a backslash"),
    ((3, 12), r"""\b[fF][rR]?(["'])(?:(?!\1).)*\{(?:(?!\1)[^}])*\1(?:(?!\1).)*\1.*\}.*\1"""),  # f"{a["b"]}"
    ((3, 13), r"'fma'"),
    ((3, 14), r"^\s*except \w+, \w+.*:|'(heapify|heappush|heappop|heapreplace|heappushpop)_max'"),
)


def allow_long_numbers() -> None:
    """Newer Pythons refuse to convert a number of over 4,300 digits, which solutions were accepted with."""
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)


def users_frames(error: BaseException) -> list[traceback.FrameSummary]:
    frames = traceback.extract_tb(error.__traceback__)
    return [frame for frame in frames if not os.path.basename(frame.filename).startswith("puri_")]


def described(error: BaseException) -> str:
    frames = users_frames(error)
    lines = traceback.format_list(frames if len(frames) <= 8 else frames[:2] + frames[-4:])
    if len(frames) > 8:
        lines.insert(2, f"  [{len(frames) - 6} more calls]\n")
    return "".join(lines + traceback.format_exception_only(type(error), error))


def send_version_needed(*clues: str) -> None:
    for version, pattern in NEWER_FEATURES:
        if sys.version_info < version and any(re.search(pattern, clue[:300]) for clue in clues):
            send("newer python {}.{}.{} {}.{}".format(*sys.version_info[:3], *version))
            return


def send_error(error: BaseException, source: str) -> None:
    if isinstance(error, MemoryError):
        send("memory")
        return
    if isinstance(error, ModuleNotFoundError) and error.name in JUDGES_LIBRARIES:
        send(f"lacks {error.name}")
        return
    if isinstance(error, (ImportError, AttributeError, TypeError)):
        send_version_needed(str(error))
    lines = [frame.lineno for frame in users_frames(error) if frame.filename == source]
    send(f"place {lines[-1] if lines else 0} {int(isinstance(error, RecursionError))} {type(error).__name__}")
    send("error " + described(error))


def send_syntax_error(error: SyntaxError) -> None:
    send_version_needed(error.text or "", error.msg)
    send("syntax " + "".join(traceback.format_exception_only(type(error), error)))
