"""Runs a Python function or program, alone or in batches. See src/check/run/reply.hpp."""

from __future__ import annotations

import builtins
import gc
import io
import os
import sys
from typing import Any

from puri_channel import CHANNEL, INPUT_FILE, OUTPUT_FILE, SpareInput, SpareOutput, send
from puri_protocol import send_syntax_error
from puri_shared import SharedInterpreter, open_standard_streams
from puri_solution import Solution


def run_alone(solution: Solution, arguments: list[str]) -> int:
    if solution.form == "program":
        return solution.run_program(arguments)
    with open(arguments[0], "rb") as file:
        text = file.read()
    return solution.run_function(text)


def serve_one_case(solution: Solution) -> None:
    send(f"exit {run_alone(solution, CHANNEL.await_prompt())}")
    CHANNEL.await_prompt()  # while this process lives, puri can find whatever it has started


def serve_by_forking(solution: Solution) -> None:
    while True:
        arguments = CHANNEL.await_prompt()
        if (copy := os.fork()) == 0:
            os._exit(run_alone(solution, arguments))
        _, status, usage = os.wait4(copy, 0)
        ending = f"signal {os.WTERMSIG(status)}" if os.WIFSIGNALED(status) else f"exit {os.WEXITSTATUS(status)}"
        send(f"{ending} {usage.ru_maxrss}")


def serve_shared(solution: Solution) -> None:
    study = None
    if "puri_study" in sys._xoptions:
        from puri_study import Study  # only a study has this file

        study = Study(solution)
    spare_input, spare_output = SpareInput(), SpareOutput(OUTPUT_FILE, solution.source)
    interpreter = SharedInterpreter()
    solution.calls_in_c += 1  # Context.run
    interpreter.protect(solution.imported_modules())

    def run_program(variant: Solution, text: bytes) -> int:
        spare_input.fill(text)
        spare_output.begin()
        open_standard_streams(("stdin", "stdout"))
        status = variant.run_program(arguments)
        if status == 0:
            send(b"value " + spare_output.printed())
        return status

    def run(variant: Solution, text: bytes) -> int:
        if variant.form == "program":
            return interpreter.run(run_program, variant, text)
        return interpreter.run(variant.run_function, text)

    for text, arguments in CHANNEL.await_batches():  # noqa: B007 - run_program() reads the arguments
        status = study.answer(text, run) if study else run(solution, text)
        interpreter.put_back()
        send(f"exit {status}")


def serve(form: str, function: str, source: str, *module_folders: str) -> None:
    CHANNEL.open()
    sys.path += module_folders
    try:
        solution = Solution(form, function, source)
    except SyntaxError as error:
        send_syntax_error(error)
        return
    solution.import_early()
    if hasattr(gc, "freeze"):  # PyPy has none
        gc.freeze()  # or each collection would visit, and in a forked copy duplicate, all that is loaded
    if os.environ.pop("PURI_SHARED", None):
        serve_shared(solution)
    else:
        (serve_by_forking if "puri_forks" in sys._xoptions else serve_one_case)(solution)


def serve_as_on_linux(*words: str) -> None:
    """Windows has other line ends, no /dev/stdin, and on a first thread too little stack for a deep recursion."""
    import threading

    def open_with_stdin(file: Any, *arguments: Any, **options: Any) -> Any:
        return io.open(INPUT_FILE if file == "/dev/stdin" else file, *arguments, **options)  # noqa: UP020 - that is us

    vars(builtins).update(open=open_with_stdin)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(newline="\n")
    threading.stack_size((255 if words[0] == "program" else 16) << 20)
    serving = threading.Thread(target=serve, args=words)
    serving.start()
    serving.join()


if os.name == "nt":
    serve_as_on_linux(*sys.argv[1:])
else:
    serve(*sys.argv[1:])
