"""Runs a Python function or program, alone or in batches. See src/check/run/reply.hpp."""

from __future__ import annotations

import gc
import os
import signal
import sys

from puri_protocol import SPARE_INPUT, SPARE_OUTPUT, await_batches, await_prompt, send, send_syntax_error
from puri_shared import SharedInterpreter, open_standard_streams
from puri_solution import Solution


def run_alone(solution: Solution, arguments: list[str]) -> int:
    if solution.form == "program":
        return solution.run_program(arguments)
    with open(arguments[0], "rb") as file:
        text = file.read()
    return solution.run_function(text)


def serve_alone(solution: Solution) -> None:
    """Each case runs in a forked copy of this process, unless it may start none."""
    if "puri_one_case" in sys._xoptions:
        os._exit(run_alone(solution, await_prompt()))
    while True:
        arguments = await_prompt()
        if (copy := os.fork()) == 0:
            os._exit(run_alone(solution, arguments))
        _, status, usage = os.wait4(copy, 0)
        ending = f"signal {os.WTERMSIG(status)}" if os.WIFSIGNALED(status) else f"exit {os.WEXITSTATUS(status)}"
        send(f"{ending} {usage.ru_maxrss}")


def refill(descriptor: int, data: bytes, standard: int) -> None:
    """Programs reach their streams in many ways, so each is a real file under its usual descriptor."""
    os.ftruncate(descriptor, 0)
    if data:
        os.pwrite(descriptor, data, 0)
    os.lseek(descriptor, 0, os.SEEK_SET)
    os.dup2(descriptor, standard)


def run_shared_program(solution: Solution, text: bytes, arguments: list[str]) -> int:
    refill(SPARE_INPUT, text, 0)
    refill(SPARE_OUTPUT, b"", 1)
    open_standard_streams(("stdin", "stdout"))
    status = solution.run_program(arguments)
    if status == 0:
        send(b"value " + os.pread(SPARE_OUTPUT, os.fstat(SPARE_OUTPUT).st_size, 0))
    return status


def serve_shared(solution: Solution) -> None:
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)  # a flood ends this process, and is then judged alone
    study = None
    if "puri_study" in sys._xoptions:
        from puri_study import Study  # only a study has this file

        study = Study(solution)
    interpreter = SharedInterpreter()
    solution.calls_in_c = 1  # Context.run
    interpreter.protect(solution.imported_modules())

    def run(variant: Solution, text: bytes) -> int:
        if variant.form == "program":
            return interpreter.run(run_shared_program, variant, text, arguments)
        return interpreter.run(variant.run_function, text)

    for text, arguments in await_batches():  # noqa: B007 - run() reads the arguments
        status = study.answer(text, run) if study else run(solution, text)
        interpreter.put_back()
        send(f"exit {status}")


def serve(form: str, function: str, source: str, *module_folders: str) -> None:
    sys.path += module_folders
    try:
        solution = Solution(form, function, source)
    except SyntaxError as error:
        send_syntax_error(error)
        return
    solution.import_early()
    if hasattr(gc, "freeze"):  # PyPy has none
        gc.freeze()  # or each collection would visit, and in a forked copy duplicate, all that is loaded
    (serve_shared if os.environ.pop("PURI_SHARED", None) else serve_alone)(solution)


serve(*sys.argv[1:])
