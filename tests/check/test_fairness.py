"""Verdicts that would be false, or would blame the wrong file."""

import resource
import shutil
from pathlib import Path

import pytest

NUMBERS = "import random\nprint(random.randint(1, 30))"
ECHO = "print(input())"


@pytest.fixture
def folder(write):
    return lambda files: write({f"p/{name}": text for name, text in ({"generator.py": NUMBERS} | files).items()})


@pytest.fixture
def function(folder):
    return lambda result: folder(
        {"metadata.yaml": "function: solution", "correct.py": f"solution = lambda n: {result}"}
    )


def test_spacing_counts_where_it_is_the_answer(folder, check):
    stars = "n = int(input())\nfor i in range(1, n + 1): print(%s)"
    folder({"correct.py": stars % "('*' * i).rjust(n)"})
    report = check("p", "a.py", stars % "'*' * i", verdict="wrong_answer")
    assert (report["input"], "spacing" in report["hint"]) == ("2\n", True)
    check("p", "a.py", stars % "' ' * (n - i) + '*' * i, ''", verdict="pass")


@pytest.mark.parametrize("solution", ["def solution(n): return 0", ECHO, "1 / 0"])
def test_a_reference_that_never_prints_is_the_fault(folder, write, puri, solution):
    folder({"correct.py": "def solution(n): return n", "metadata.yaml.txt": "function: solution"})
    write({"a.py": solution})
    errors = puri("check", "p", "a.py", status=2).stderr
    for words in ["p/correct.py prints nothing", "--function", "metadata.yaml.txt was not used"]:
        assert words in errors


@pytest.mark.parametrize("solution", ["print(3)", ECHO, "print(3 if int(input()) < 9 else 0)"])
def test_a_loose_reference_that_never_varies_is_the_fault(write, puri, solution):
    write({"right.py": "print(3)", "numbers.py": NUMBERS, "a.py": solution})
    errors = puri("check", "--reference", "right.py", "--generator", "numbers.py", "a.py", status=2).stderr
    assert "right.py gives the same answer to every input" in errors


def test_a_loose_reference_may_vary_only_after_the_failure(write, puri):
    write({"right.py": "print(int(input()) // 29)", "numbers.py": NUMBERS, "a.py": "print(7)"})
    puri("check", "--reference", "right.py", "--generator", "numbers.py", "a.py", status=1)


def test_a_folder_may_mean_its_constant_answer_but_a_pass_says_so(folder, check):
    folder({"correct.py": "print(3)"})
    assert "same answer to every input" in check("p", "a.py", "print(3)", verdict="pass")["warnings"][0]


@pytest.mark.parametrize(
    ("files", "culprit"),
    [
        ({"correct.py": "solution = lambda a, b: a + b"}, "p/generator.py"),
        ({"correct.js": "const solution = (a, b) => a + b"}, "p/generator.py"),
        ({"correct.js": "const solution = (a, b) => a"}, "p/generator.py"),
        (
            {
                "correct.py": "solution = lambda a, b: a",
                "generator.py": "print(1); print(2)",
                "1.in": "1, 2, 3",
                "1.out": "1",
            },
            "p/1.in",
        ),
    ],
)
def test_the_wrong_number_of_arguments_is_the_fault_of_whatever_gave_them(folder, write, puri, files, culprit):
    folder({"metadata.yaml": "function: solution"} | files)
    write({"a.py": "solution = lambda a, b: a"})
    errors = puri("check", "p", "a.py", status=2).stderr
    assert f"the fault is in {culprit}" in errors
    assert "solution(a, b)" in errors


def test_nothing_may_be_the_answer_to_some_inputs(folder, check):
    folder({"correct.py": "print(*range(2, int(input()), 2))"})
    assert "warnings" not in check("p", "a.py", "print(*range(2, int(input()), 2))", verdict="pass")
    report = check("p", "a.py", "print(*range(2, int(input()), 2) or [-1])", verdict="wrong_answer")
    assert "printed nothing for this input" in report["warnings"][0]


def test_a_reference_that_returns_nothing_shares_the_blame_with_the_generator(function, write, puri):
    function("n if n != 7 else None")
    write({"a.py": "solution = lambda n: n"})
    errors = puri("check", "p", "a.py", status=2).stderr
    assert "p/correct.py returns" in errors
    assert "came from p/generator.py" in errors


@pytest.mark.parametrize(("name", "source"), [("correct_a.py", "print 1"), ("correct_a.js", "console.log(1 1)")])
def test_a_reference_that_does_not_parse_gives_way_to_the_next(folder, check, name, source):
    folder({name: source, "correct_b.py": ECHO})
    assert "the reference is p/correct_b.py" in check("p", "a.py", ECHO, verdict="pass")["warnings"][0]


def test_references_that_disagree_blame_nobody(folder, write, puri):
    folder({"correct_a.py": "print(min(7, int(input())))", "correct_b.py": ECHO})
    write({"a.py": ECHO})
    assert "p/correct_a.py and p/correct_b.py disagree" in puri("check", "p", "a.py", status=2).stderr


def test_a_given_reference_completes_a_folder_and_loose_files_carry_a_doubt(folder, write, puri):
    folder({})
    write({"right.py": ECHO, "a.py": "print(1)"})
    assert "--reference" in puri("check", "p", "a.py", status=2).stderr
    of_folder = puri("check", "p", "a.py", "--reference", "right.py", status=1).stdout
    assert "puri check p --reference right.py a.py" in of_folder
    assert "statement allows" not in " ".join(of_folder.split())
    loose = puri("check", "--reference", "right.py", "--generator", "p/generator.py", "a.py", status=1).stdout
    assert "statement allows" in " ".join(loose.partition("Input")[0].split())


@pytest.mark.parametrize(
    "source",
    [
        "solution = lambda n: len(str(int('7' * 5000))) // 5000 * n",
        "def solution(n): return solution.memo.setdefault(n, n)\nsolution.memo = {}",
        "import functools\n@functools.cache\ndef solution(n): return n\nsolution.cache_clear()",
        "import functools\ndef solution(n): return n\nsolution = functools.lru_cache(9)(solution)",
    ],
)
def test_right_python_is_not_blamed(function, check, source):
    function("n")
    assert "warnings" not in check("p", "a.py", source, verdict="pass")


@pytest.mark.parametrize("start", ["/*\nimport sys\n*/ const fs = require('fs');", "  import fs from 'fs';"])
def test_only_the_parser_decides_what_is_a_module(folder, check, start):
    folder({"correct.py": ECHO})
    check("p", "a.js", start + "console.log(+fs.readFileSync(0))", verdict="pass")


def test_a_crash_in_a_module_has_its_line(folder, check):
    folder({"correct.py": ECHO})
    report = check("p", "a.js", "import fs from 'fs';\nfs.no.such", verdict="runtime_error")
    assert (report["line"], "a.js:2" in report["message"]) == (2, True)


def test_a_generator_may_divide_by_a_random_fraction(folder, check):
    folder({"generator.py": "import random\nprint(min(9, int(1 / random.random())))", "correct.py": ECHO})
    check("p", "a.py", ECHO, verdict="pass")


def test_what_windows_leaves_is_no_part_of_a_problem(folder, check):
    junk = ["1.in:Zone.Identifier", "1.in\uf03aZone.Identifier", "checker.py:Zone.Identifier", "desktop.ini"]
    folder({"correct.py": "print(int(input()))"} | dict.fromkeys(junk, "[ZoneTransfer]"))
    assert "warnings" not in check("p", "a.py", ECHO, verdict="pass")


def test_spaces_are_not_called_letter_case(function, check):
    function("' a'")
    assert "spaces" in check("p", "a.py", "solution = lambda n: 'a '", verdict="wrong_answer")["hint"]


@pytest.mark.parametrize("given", ["5, [2, 4]", "5\n[2,4]"])
def test_arguments_may_stand_on_the_command_line(folder, check, puri, given):
    folder({"metadata.yaml": "function: solution", "correct.py": "solution = lambda n, a: n"})
    assert (
        check("p", "a.py", "solution = lambda n, a: 0", "--input", given, verdict="wrong_answer")["input"]
        == "5\n[2,4]\n"
    )
    assert "no such file" in puri("check", "p", "a.py", "--input", "1.in", status=2).stderr


@pytest.mark.parametrize("option", ["--html", "--save"])
def test_a_forgotten_file_name_eats_no_solution(write, puri, option):
    write({"a.py": "solution = lambda b: 7", "b.py": "solution = lambda b: 7"})
    assert "overwrite the source file a.py" in puri("check", "square", option, "a.py", "b.py", status=2).stderr
    assert Path("a.py").read_text() == "solution = lambda b: 7"


@pytest.mark.linux_only
def test_a_full_disk_is_not_blamed_on_the_sanitizers(check, fake_tool):
    fake_tool("gcc", 'case "$*" in *sanitize*) echo ld: No space left on device; exit 1;; esac; exec $real "$@"')
    source = '#include <stdio.h>\nint main() { puts("1/1"); }'
    (warning,) = check("fraction", "a.c", source, "--input", 1, verdict="pass")["warnings"]
    assert "no space left" in warning


def test_a_stack_that_the_shell_caps_gives_no_verdict(write, puri):
    write(
        {
            "a.c": "#include <stdio.h>\nint f(int n) { volatile char pad[999]; pad[0] = 0; "
            "return n ? f(n - 1) + pad[0] : 1; }\n"
            'int main() { printf("%d/1", f(50000)); }'
        }
    )
    call = ["check", "fraction", "a.c", "--input", 1, "--time-limit", 9]
    puri(*call)
    capped = lambda: resource.setrlimit(resource.RLIMIT_STACK, (8 << 20, 8 << 20))  # noqa: E731
    assert "ulimit -H -s" in puri(*call, status=2, preexec_fn=capped).stderr


def test_a_slow_python_program_is_told_of_pypy(check):
    assert "pypy3" in check("fraction", "a.py", "while True: pass", verdict="time_limit")["hint"]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("pypy3"), reason="pypy3 is not installed")
def test_pypy_can_be_chosen(folder, check, monkeypatch):
    folder({"correct.py": ECHO})
    source = "import sys\nn = int(input())\nprint(n + (n > 8 and sys.implementation.name == 'pypy'))"
    assert check("p", "a.py", source, "--python", "pypy3", verdict="wrong_answer")["input"] == "9\n"
    monkeypatch.setenv("PURI_PYTHON", shutil.which("pypy3"))
    assert "hint" not in check("fraction", "a.py", "while True: pass", verdict="time_limit")
