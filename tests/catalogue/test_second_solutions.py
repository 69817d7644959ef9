"""Holds each reference against a second solution, which was written from the statement without sight of it.

A file in second_solutions/ has `solution`. If that is a naive method, the file also has `is_small`, which says which
inputs it can bear, and `full_size_solution`, which can bear any. It may have `rejected_steps`, which counts the steps
of a method that the judge rejects as too slow.
"""

import json
import os
import re
import reprlib
import runpy
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
NUMBERS = sorted(path.stem for path in (HERE / "../../src/catalogue/problems").glob("*/*.cpp"))
TOO_MANY_STEPS = 10**9
# A few problems would take most of the time, so each stops after this much, unless it is given --all-largest-cases.
ENOUGH_BYTES = 1_000_000


def cases_of(number, size):
    """Each is left as text, since a solution may change its arguments, and parsing is the quickest way to copy."""
    command = [Path(os.environ["PURI_BUILD"]) / "tests/print_cases", number, size]
    seen = set()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as printer:
        try:
            for line in printer.stdout:
                if line not in seen:
                    seen.add(line)
                    yield line
            assert printer.wait() == 0
        finally:
            printer.kill()


def arguments_of(case):
    return json.loads(case)[0]


def second_solution_of(number):
    (path,) = HERE.glob(f"second_solutions/*/{number}.py")
    return runpy.run_path(str(path))


def is_alike(first, second):
    if first == second:
        return True
    if isinstance(first, list):
        return len(first) == len(second) and all(map(is_alike, first, second))
    return isinstance(second, float) and first == pytest.approx(second)


def require_agreement(solution, case):
    arguments, expected = json.loads(case)
    actual = solution(*arguments)
    if not is_alike(expected, actual):
        pytest.fail(
            f"{solution.__name__} gives {reprlib.repr(actual)} and the reference {reprlib.repr(expected)}: {case[:500]}"
        )


def test_both_files_are_in_the_folder_of_their_level():
    for path in (HERE / "../../src/catalogue/problems").glob("level*/*.cpp"):
        level = re.search(r"\.level = (\d)", path.read_text())
        assert path.parent.name == f"level{level[1] if level else 0}"
        assert (HERE / "second_solutions" / path.parent.name / f"{path.stem}.py").exists()


@pytest.mark.parametrize("number", NUMBERS)
def test_small_cases_get_the_same_answers(number):
    second = second_solution_of(number)
    is_small = second.get("is_small", lambda *_: True)
    cases = list(cases_of(number, "small"))
    bearable = [case for case in cases if is_small(*arguments_of(case))]
    assert len(bearable) >= min(20, len(cases) // 2)
    for case in bearable:
        require_agreement(second["solution"], case)
    if "full_size_solution" in second:
        for case in cases:
            require_agreement(second["full_size_solution"], case)


@pytest.mark.parametrize("number", NUMBERS)
def test_largest_cases_get_the_same_answers_and_are_too_much_for_the_rejected_method(number, pytestconfig):
    second = second_solution_of(number)
    solution = second["full_size_solution" if "is_small" in second else "solution"]
    rejected_passes = "rejected_steps" in second
    size = 0
    cases = cases_of(number, "largest")
    for case in cases:
        rejected_passes = rejected_passes and second["rejected_steps"](*arguments_of(case)) < TOO_MANY_STEPS
        size += len(case)
        if size >= ENOUGH_BYTES and not rejected_passes and not pytestconfig.getoption("all_largest_cases"):
            cases.close()  # at once, or the next case would be made in vain while this one is solved
        require_agreement(solution, case)
    assert size > 0
    assert not rejected_passes
