"""Runs cases in Pyodide with the command's own drivers. There is no fork here, so it undoes what a case changes."""

from __future__ import annotations

import contextlib
import functools
import linecache
import os
import sys
import warnings
from pathlib import Path

import puri_lacks
import puri_protocol
import puri_stand_ins
from puri_channel import CHANNEL, send
from puri_generator import Generator
from puri_shared import STANDARD_STREAMS, SharedInterpreter, open_standard_streams
from puri_solution import Solution
from puri_study import Study

INPUT = "/tmp/puri-input"
MAX_INPUT_BYTES = 32 << 20


def held(path: str, flags: int, spare: int) -> int:
    """Opens a file under the descriptor `spare`, which is above those that a case may close or replace."""
    descriptor = os.open(path, flags)
    os.dup2(descriptor, spare)
    os.close(descriptor)
    return spare


STREAMS: dict[int, int] = {}
STREAMS[0] = held(INPUT, os.O_RDONLY | os.O_CREAT, 100)
CHANNEL.replies = held("/dev/puri-messages", os.O_WRONLY, 110)
for number, device in ((1, "output"), (2, "errors")):
    STREAMS[number] = held(f"/dev/puri-{device}", os.O_WRONLY, 100 + number)
for name, target in (("stdin", INPUT), ("stdout", "/dev/puri-output"), ("stderr", "/dev/puri-errors")):
    os.unlink(f"/dev/{name}")
    os.symlink(target, f"/dev/{name}")
os.chdir("/")  # as on Baekjoon, where many read "dev/stdin"

warnings.simplefilter("ignore")
puri_stand_ins.install()
puri_lacks.install()
INTERPRETER = SharedInterpreter()


@functools.lru_cache(8)
def built(role: str, form: str, file: str, source: str) -> Generator | Solution | Study:
    if role == "generator":
        return Generator(file, MAX_INPUT_BYTES, "/tmp/puri-generated")
    solution = Solution(form, "solution", file)
    solution.import_early()
    INTERPRETER.protect(solution.imported_modules())
    return Study(solution) if role == "study" else solution


def run_solution(solution: Solution, text: bytes, file_count: int = 0) -> int:
    if solution.form == "function":
        return INTERPRETER.run(solution.run_function, text)
    return INTERPRETER.run(solution.run_program, [f"{INPUT}-{index}" for index in range(file_count)])


def run_studied(solution: Solution, text: bytes) -> int:
    """A program must not read the request."""
    Path(INPUT).write_bytes(text)
    return run_solution(solution, text)


sources: dict[str, str] = {}


def run_case(role: str, form: str, file: str, source: str, file_count: int) -> int:
    """Gives the exit status."""
    for number, stream in STREAMS.items():
        os.dup2(stream, number)
    os.lseek(0, 0, os.SEEK_SET)
    open_standard_streams(STANDARD_STREAMS)
    if sources.get(file) != source:
        sources[file] = source
        Path(file).write_text(source, encoding="utf-8")
        linecache.clearcache()

    try:
        program = built(role, form, file, source)
    except SyntaxError as error:
        send(f"place {error.lineno or 0} 0 SyntaxError")
        puri_protocol.send_syntax_error(error)
        return 1
    text = Path(INPUT).read_bytes()
    if isinstance(program, Generator):
        program.respond(text)
        return 0
    if isinstance(program, Study):
        return program.answer(text, run_studied)
    return run_solution(program, text, file_count)


def put_back() -> None:
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(Exception):  # what an interrupted case left in them must not reach the next
            stream.flush()
    INTERPRETER.put_back()


def exercise() -> None:
    """Work like a solution's, to time this machine by."""
    table = [0] * 1000
    for _ in range(100):
        for index in range(1, 1000):
            table[index] = min(table[index], table[index - 1]) + 1
