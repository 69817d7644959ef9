"""Runs a Python function or program, in a forked copy of this process for each case. See src/check/run/reply.hpp."""

from __future__ import annotations

import gc
import mmap
import os
import resource
import sys

from puri_protocol import await_prompt, send, send_syntax_error
from puri_solution import Solution, flush_each_line


def run_case(solution: Solution, reported: mmap.mmap, slot: int) -> None:
    """Ends the case itself, since waiting for this copy to be torn down would take as long again."""
    ours = os.getpid()
    status = solution.run(await_prompt)
    if os.getpid() == ours:
        reported[slot] = 1
        send(f"exit {status} {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss}")
    os._exit(status)


def serve(form: str, function: str, source: str, *module_folders: str) -> None:
    sys.path += module_folders
    try:
        solution = Solution(form, function, source)
    except SyntaxError as error:
        send_syntax_error(error)
        return
    solution.import_early()
    flush_each_line(form == "function")
    gc.freeze()  # or a collection in a copy would touch, and so copy, every page

    # Forking takes longer than a small case, so a second copy is always ready for the next prompt.
    reported = mmap.mmap(-1, 2)
    slots: dict[int, int] = {}
    while True:
        slot = len(slots) if len(slots) < 2 else await_copy(slots, reported)
        reported[slot] = 0
        if (copy := os.fork()) == 0:
            run_case(solution, reported, slot)
        slots[copy] = slot


def await_copy(slots: dict[int, int], reported: mmap.mmap) -> int:
    """Ends the case of a copy that could not, and gives its slot."""
    copy, status, usage = os.wait3(0)
    slot = slots.pop(copy)
    if not reported[slot]:
        ending = f"signal {os.WTERMSIG(status)}" if os.WIFSIGNALED(status) else f"exit {os.WEXITSTATUS(status)}"
        send(f"{ending} {usage.ru_maxrss}")
    return slot


serve(*sys.argv[1:])
