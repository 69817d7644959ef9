"""Holds each reference against a second solution, which was written from the statement without sight of it.

A file in second_solutions/ has `solution`. It may have `is_small`, which says which inputs a naive method can bear, and
`rejected_steps`, which counts the steps of a method that the judge rejects as too slow.
"""

import copy
import json
import os
import runpy
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
NUMBERS = sorted(path.stem for path in (HERE / "../../src/catalogue/problems").glob("*.cpp"))
TOO_MANY_STEPS = 10**9


def cases_of(number, effort):
    command = [Path(os.environ["PURI_BUILD"]) / "tests/print_cases", number, str(effort)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout.splitlines()


def is_alike(first, second):
    if isinstance(first, list):
        return len(first) == len(second) and all(map(is_alike, first, second))
    return first == (pytest.approx(second) if isinstance(second, float) else second)


@pytest.mark.parametrize("number", NUMBERS)
def test_the_second_solution_agrees_and_the_rejected_method_is_too_slow(number):
    second = runpy.run_path(str(HERE / "second_solutions" / f"{number}.py"))
    is_small = second.get("is_small", lambda *_: True)
    lines = cases_of(number, 0.03)
    compared = 0
    for _, arguments, answer in (json.loads(line) for line in lines if line.startswith(b'["small"')):
        if is_small(*arguments):
            assert is_alike(answer, second["solution"](*copy.deepcopy(arguments))), (arguments, answer)
            compared += 1
    assert compared >= min(20, len(lines) // 2)

    if "rejected_steps" in second:
        assert any(second["rejected_steps"](*json.loads(line)[1]) >= TOO_MANY_STEPS for line in lines[:-40:-1])
