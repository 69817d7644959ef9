"""Runs one case of a Python function or program. See src/check/run/reply.hpp.

A small case's time goes into copying the pages that it touches after the fork, so its path keeps to few library calls.
"""

from __future__ import annotations

import ast
import atexit
import builtins
import contextlib
import io
import json
import sys
import types
from collections.abc import Callable, Iterable
from typing import Any

from puri_protocol import send, send_error
from puri_top_level import Statement, TopLevel

MAX_NESTING = 32
DECODER = json.JSONDecoder()
Prompt = Callable[[], "list[str]"]  # waits for a case, and gives its arguments


def written(value: Any, depth: int = 0) -> str:
    """A tuple counts as a list, and 9.0 as 9."""
    if type(value) is int:
        return str(value)
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, (bool, str)):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
        return str(int(value))
    if isinstance(value, Iterable) and not isinstance(value, (bytes, dict, set)) and depth < MAX_NESTING:
        return "[" + ",".join([written(item, depth + 1) for item in value]) + "]"
    return repr(value)


def discount_our_frames() -> None:
    """Makes the recursion limit count from whatever our caller calls next."""
    ours, frame = int(sys.version_info < (3, 11)), sys._getframe().f_back
    while frame:
        ours, frame = ours + 1, frame.f_back
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    set_limit(get_limit() + ours)
    vars(sys).update(
        getrecursionlimit=lambda: get_limit() - ours,
        setrecursionlimit=lambda limit: set_limit(min(limit + ours, 2**31 - 1)),
    )


def unfit_signature(name: str, function: Any, arguments: list[Any]) -> str | None:
    import inspect  # slow to import, and seldom needed

    try:
        signature = inspect.signature(function)
    except ValueError:
        return None
    try:
        signature.bind(*arguments)
    except TypeError:
        return f"{name}{signature}"
    return None


def exit_status(request: SystemExit) -> int:
    if request.code is None or isinstance(request.code, int):
        return (request.code or 0) % 256
    print(request.code, file=sys.stderr)
    return 1


def flush_streams() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        try:
            stream.flush()
        except (OSError, ValueError, AttributeError):
            continue


def flush_each_line(wanted: bool) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.line_buffering != wanted:
        sys.stdout.reconfigure(line_buffering=wanted)


class Solution:
    def __init__(self, form: str, function: str, source: str) -> None:
        """Raises SyntaxError."""
        self.form, self.function, self.source = form, function, source
        with open(source, encoding="utf-8") as file:
            tree = ast.parse(file.read(), source)
        self.program = compile(tree, source, "exec", dont_inherit=True)
        # A `from __future__` import must reach each statement that is compiled alone.
        futures = self.program.co_flags & annotations.compiler_flag
        self.statements = [Statement(node, source, futures) for node in tree.body]

    def import_early(self) -> None:
        for statement in self.statements:
            if statement.is_import:
                with contextlib.suppress(Exception):  # each case will meet the error
                    exec(statement.code, {})
        flush_streams()

    def run(self, await_prompt: Prompt) -> int:
        """Gives the exit status. It leaves the interpreter changed, so that has to be a copy, or be put back."""
        status = (self.run_function if self.form == "function" else self.run_program)(await_prompt)
        flush_streams()
        return status

    def run_function(self, await_prompt: Prompt) -> int:
        module = sys.modules["solution"] = types.ModuleType("solution")
        vars(module).update(__file__=self.source, __builtins__=builtins)
        sys.argv = [self.source]
        solution = None
        discount_our_frames()
        input_path, *makes_test_calls = await_prompt()
        with io.FileIO(input_path) as file:
            arguments = [DECODER.raw_decode(line.decode())[0] for line in file.readall().splitlines()]
            # Prints must get out even if the function never returns. On a large input that would cost too much time.
            flush_each_line(file.tell() < 4096)
        send("start")
        try:
            top_level = TopLevel(self.function, vars(module), not makes_test_calls)
            try:
                solution = top_level.run(self.statements)
            finally:
                for kind, lines in (("skipped", top_level.skipped), ("forgiven", top_level.forgiven)):
                    if lines:
                        send(" ".join(map(str, [kind, *dict.fromkeys(lines)])))
            send("value " + written(solution(*arguments)) if solution else "missing")
        except BaseException as error:
            if (
                solution
                and isinstance(error, TypeError)
                and (signature := unfit_signature(self.function, solution, arguments))
            ):
                send(f"misfit 0 {signature}")
            else:
                send_error(error, self.source)
        return 0

    def run_program(self, await_prompt: Prompt) -> int:
        module = sys.modules["__main__"] = types.ModuleType("__main__")
        vars(module).update(__file__=self.source, __builtins__=builtins)
        discount_our_frames()
        sys.argv = [self.source, *await_prompt()]
        send("start")
        status = 0
        try:
            exec(self.program, vars(module))
        except SystemExit as request:
            status = exit_status(request)
        except BaseException as error:
            send_error(error, self.source)
            status = 1
        # The interpreter's own exit takes longer than a small case. These are its parts that a program can notice.
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        flush_streams()
        vars(module).clear()  # closes its files
        return status
