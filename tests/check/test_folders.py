"""Problem folders and loose files."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

READS = "input()\na = list(map(int, input().split()))\n"
GENERATOR = "import random\nn = random.randint(1, 50)\nprint(n)\nprint(*[random.randint(-9, 99) for _ in range(n)])\n"
SEEDED = """#include "helper.h"
int main(int count, char** words) { srand(atoi(words[1])); printf("%d\\n", COUNT);
    for (int i = 1; i <= COUNT; i++) printf("%d%c", 50 + rand() % 50, i < COUNT ? ' ' : '\\n'); }"""
HELPER = "#include <stdio.h>\n#include <stdlib.h>\n#define COUNT %d\n"
VALIDATOR = (
    "import re, sys\ntext = sys.stdin.read()\nn, *a = map(int, text.split())\n"
    "assert re.fullmatch(r'\\d+\\n-?\\d+( -?\\d+)*\\n', text) and n == len(a) and -9 <= min(a)\n"
)
SUM = READS + "print(sum(a))"
DROPS_THE_LAST = READS + "print(sum(a[:-1]))"


@pytest.fixture
def folder(write):
    write({"right.py": SUM, "wrong.py": DROPS_THE_LAST})
    return lambda files: write({f"p/{name}": text for name, text in ({"correct.py": SUM} | files).items()})


def test_the_examples_fail_where_the_manual_says(check, root):
    assert (
        check(root / "examples/trade", root / "examples/trade/mine.py", verdict="wrong_answer")["input"] == "3\n2 3 1\n"
    )
    report = check(root / "examples/rooms", root / "examples/rooms/mine.js", verdict="wrong_answer")
    assert len(report["input"]) <= len("[[0,2],[9,10]]\n0\n")


@pytest.mark.slow
@pytest.mark.parametrize("example", ["trade", "rooms"])
def test_an_examples_reference_passes_up_to_the_largest_size(check, root, example):
    report = check(root / "examples" / example, root / "examples" / example / "correct.py", verdict="pass")
    assert report["cases"] > 10_000
    assert report["largest_input_bytes"] > 700_000
    assert report["warnings"] == ["This file is the reference itself."]


@pytest.mark.parametrize("options", [[], ["--function"]])
@pytest.mark.parametrize(("language", "word"), [("en", "bounds"), ("ko", "범위")])
def test_a_new_folder_runs_as_it_is(puri, options, language, word):
    command = puri("new", "tree", *options, "--lang", language).stdout.splitlines()[-1]
    generator = Path("tree/generator.py").read_text()
    assert word in generator
    assert bool(re.search("[가-힣]", generator)) == (language == "ko")
    assert b"Wrong answer" in subprocess.run(command, shell=True, capture_output=True).stdout
    assert "not an empty folder" in puri("new", "tree", status=2).stderr
    assert Path("tree/generator.py").read_text() == generator


def test_a_seeded_generator_alone_gives_the_shortest_failure_and_advice(folder, check, puri):
    folder({"generator.c": SEEDED, "helper.h": HELPER % 3})
    assert check("p", "wrong.py", verdict="wrong_answer")["shrinking"] == "no_means"
    assert "add a validator" in " ".join(puri("check", "p", "wrong.py", status=1).stdout.split())


@pytest.mark.usefixtures("empty_cache")
def test_helpers_are_built_once_and_again_when_a_header_changes(folder, write, check, monkeypatch, tmp_path_factory):
    tools = tmp_path_factory.mktemp("tools")
    (tools / "gcc").write_text(f'#!/bin/sh\necho >> {tools}/calls\nexec {shutil.which("gcc")} "$@"\n')
    (tools / "gcc").chmod(0o755)
    monkeypatch.setenv("PATH", str(tools), prepend=":")
    folder({"generator.c": SEEDED, "sample.in": "9\n1 1 1 1 1 1 1 1 1"})
    counts = []
    for count in (3, 3, 2):
        write({"third_party/testlib/helper.h": HELPER % count})
        assert check("p", "wrong.py", verdict="wrong_answer")["input"].startswith(f"{count}\n")
        counts.append(len((tools / "calls").read_text()))
    assert counts[0] == counts[1] < counts[2]


def test_a_cache_that_cannot_be_written_is_only_noted(folder, puri, monkeypatch):
    folder({"generator.c": SEEDED, "helper.h": HELPER % 3, "validator.py": VALIDATOR})
    monkeypatch.setenv("XDG_CACHE_HOME", str(Path("right.py").resolve()))
    assert "nothing was kept" in puri("check", "p", "wrong.py", status=1).stderr


@pytest.mark.parametrize("given", ["\ufeff3\r\n5 6 7\r\n", "3\n5 6 7", "\n3 \n5  6\t7 \n\n"])
def test_an_input_as_people_save_it_is_run_or_shrunk(folder, check, given):
    folder({"validator.py": VALIDATOR})
    Path("a.txt").write_bytes(given.encode())
    assert check("p", "wrong.py", None, "--input", "a.txt", verdict="wrong_answer")["input"] == "3\n5 6 7\n"
    assert check("p", "wrong.py", None, "--input", "a.txt", "--shrink", verdict="wrong_answer")["input"] == "1\n1\n"


def test_every_kind_of_fixed_input_is_run(folder, check):
    files = {"a.in": "1\n0", "b.in.txt": "1\n0", "b.out.txt": "0", "testcase_1.txt": "1\n0", "singlegen.py.out": "7"}
    folder(files | {"singlegen.py": "print(1, 7, sep='\\n')", "lost.out": "", "generator.rb": ""})
    report = check("p", "right.py", verdict="pass")
    assert report["cases"] == 4
    assert [warning.split()[0] for warning in report["warnings"]] == ["p/generator.rb", "p/lost.out"]
    assert check("p", "wrong.py", verdict="wrong_answer")["input"] == "1\n7\n"


def test_a_problem_with_no_input(folder, check):
    folder({"correct.py": "print('hello')", "metadata.yaml": "outputOnly: true"})
    assert check("p", "a.py", "print('hullo')", verdict="wrong_answer")["input"] == ""


def test_the_first_reference_that_builds_is_used(folder, check):
    folder({"correct.c": "not C", "correct.cs": "", "a.in": "1\n5"})
    assert "so the reference is p/correct.py" in check("p", "right.py", verdict="pass")["warnings"][0]


def test_slower_languages_get_the_judges_allowance(folder, check):
    folder(
        {
            "a.in": "1\n5",
            "metadata.yaml": "\ufefftimeLimitMs:\u00a0500\rmemoryLimitMb: 128\r\nauthors:\r\n  a.in: x\r\n",
        }
    )
    assert check("p", "right.py", verdict="pass")["limits"] == {"seconds": 3.5, "megabytes": 288}
    assert check("p", "a.c", 'main() { puts("5"); return 0; }', verdict="pass")["limits"] == {
        "seconds": 0.5,
        "megabytes": 128,
    }
    assert check("p", "right.py", None, "--time-limit", 1, verdict="pass")["limits"]["seconds"] == 1


def test_a_misspelt_key_is_not_passed_over_in_silence(folder, check):
    folder({"a.in": "1\n5", "metadata.yaml": "title: x\ntime_limit: 500"})
    assert "line 2" in check("p", "right.py", verdict="pass")["warnings"][0]


def test_a_checker_gets_input_output_and_answer(folder, check):
    checker = "import sys\n_, out, answer = (open(name).read() for name in sys.argv[1:])\n"
    folder({"generator.py": GENERATOR, "checker.py": checker + "sys.exit('too low' if int(out) < int(answer) else 0)"})
    Path("a.in").write_text("1\n5")
    check("p", "a.py", READS + "print(99)", "--input", "a.in", verdict="pass")
    report = check("p", "wrong.py", verdict="wrong_answer")
    assert (report["input"], report["message"].splitlines()[-1]) == ("1\n1\n", "too low")


def test_a_strict_checker_never_sees_spaces_at_the_end(folder, check):
    checker = "import sys\nsys.exit(any(open(name).read() != '5' for name in sys.argv[2:]))"
    folder({"correct.py": "print(5, end=' ')", "checker.py": checker, "a.in": "1", "a.out": "5 \r\n\r\n"})
    check("p", "a.py", "print(5, '\\n')", verdict="pass")


def test_a_problem_is_found_by_name(write, puri, monkeypatch):
    for place in ("all/boj/7", "all/koi/2020/7", "all/koi/2020/8"):
        write({f"{place}/correct.py": SUM, f"{place}/a.in": "1\n5"})
    write({"8/a.py": SUM})
    puri("check", "boj/7", "8/a.py", "--problems", "all")
    assert "fits 2 folders" in puri("check", "7", "8/a.py", "--problems", "all", status=2).stderr
    assert "no reference solution" in puri("check", "8", "8/a.py", status=2).stderr
    monkeypatch.setenv("PURI_PROBLEMS", "all/boj:all/koi")
    puri("check", "8", "8/a.py")
    assert "no problem" in puri("check", "9", "8/a.py", status=2).stderr


def test_loose_files_with_a_tolerance(write, puri):
    write(
        {
            "g.py": GENERATOR,
            "r.py": READS + "print(sum(a) / 3)",
            "a.py": READS + "print(round(sum(a) / 3, 3))",
            "a.in": "1\n1",
        }
    )
    files = ["--reference", "r.py", "--generator", "g.py", "a.py"]
    puri("check", *files, "--tolerance", "1e-3", "--input", "a.in")
    report = puri("check", *files, "--tolerance", "1e-6", "--json", status=1).stdout
    assert json.loads(report)["input"] == "1\n1\n"
    assert "also the input" in puri("check", *files, "--save", "g.py", status=2).stderr


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"correct.py": READS + "print(1 // a[0])"}, ["p/correct.py", "ZeroDivisionError", "The input was"]),
        ({"correct.py": "print("}, ["p/correct.py", "SyntaxError"]),
        ({"a.in": "1\n5", "a.out": "6"}, ["p/correct.py contradicts p/a.out"]),
        ({"a.in": "1\n5".encode("utf-16")}, ["p/a.in", "UTF-16"]),
        ({"a.in": "2\n5", "validator.py": VALIDATOR}, ["p/a.in", "p/validator.py rejects"]),
        ({"validator.py": "exit(1)"}, ["p/generator.py", "not legal"]),
        ({"validator.rb": ""}, ["p/validator.rb"]),
        ({"validator.cpp": '#include "testlib.h"'}, ["p/validator.cpp needs testlib.h"]),
        ({"validator.py": "while True: print('x' * 999)"}, ["p/validator.py", "far more"]),
        ({"checker.py": "exit(3)"}, ["p/checker.py", "status 3"]),
        ({"checker.py": "import no_such_module"}, ["p/checker.py", "no_such_module"]),
        ({"generator.py": "import random"}, ["p/generator.py prints nothing"]),
        ({"generator.py": "import random\nrandom.randint(1, 0)"}, ['"p/generator.py", line 2']),
        ({"generator.py": "while True: print('x' * 99999)"}, ["p/generator.py", "limit of 128 MB"]),
        ({"generator.c": 'main() { for (;;) puts("flood flood flood"); }'}, ["p/generator.c", "limit of 128 MB"]),
        ({"generator.py": "print(['a'])", "metadata.yaml": "function: f"}, ["p/generator.py", "json.dumps"]),
        ({"metadata.yaml": "timeLimitMs: 2s"}, ["metadata.yaml, line 1", "whole number"]),
        ({"metadata.yaml": "title: a\nfunction: a b"}, ["line 2", "name of a function"]),
        ({"metadata.yaml": "tolerance: 1e-6\ntolerance: 0"}, ["twice"]),
        ({"metadata.yaml": "timeLimitMs:2000"}, ["a colon, a space"]),
        ({"metadata.yaml": "title: [a"}, ["not YAML"]),
        ({"metadata.yaml": "#" * 300_000}, ["limit of 256 KB"]),
        pytest.param({"generator.py": "while True: pass"}, ["p/generator.py", "within 10 s"], marks=pytest.mark.slow),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else "",
)
def test_a_fault_in_the_folder_is_named_and_is_no_verdict(folder, puri, files, words):
    folder({"generator.py": GENERATOR} | files)
    done = puri("check", "p", "right.py", status=2)
    assert done.stdout == ""
    for word in words:
        assert word in done.stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--generator", "right.py", "right.py"], "--reference"),
        (["--reference", "right.py", "right.py"], "--generator"),
        (["p", "right.py", "--shrink"], "--input"),
        (["p", "right.py", "--tolerance", "much"], "from 0 to 1"),
        (["square", "right.py", "--function"], "built-in"),
        (["p", "right.py"], "no input to run"),
    ],
)
def test_a_mistake_in_the_call(folder, puri, arguments, words):
    folder({})
    assert words in puri("check", *arguments, status=2).stderr
