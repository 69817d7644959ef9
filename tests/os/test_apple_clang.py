"""C++ as on a Mac, where g++ is Clang with libc++. These run posix/puri."""

import functools
import json
import shutil
from pathlib import Path

import pytest

QUICK = ("--effort", 0.05, "--time-limit", 30)
FUNCTION = """#include <bits/stdc++.h>
using namespace std;
vector<int> found; int table[3000000];
int solution(int n) {
    for (int i = 1; i <= n; ++i) if (__gcd(i, n) == i) found.push_back(table[i * 999] += (__int128)i);
    return accumulate(found.begin(), found.end(), __lg(1));
}"""
PROGRAM = """#include <iostream>
int n, more;
int main() {
    std::ios::sync_with_stdio(false);
    while (std::cin >> more) n += more;
    long long d = 1; while (n > d) n -= d++;
    int top{d % 2 ? d + 1 - n : n};
    std::cout << top << '/' << d + 1 - top << std::hex;
    if (top % 2) exit(0);
}"""
C_PROGRAM = 'main() { puts("1/1"); }'


@pytest.fixture(scope="module")
def compiler_folder(tmp_path_factory):
    """Makes g++, clang++ and gcc scripts, in which $language is c++ or cc."""

    @functools.cache  # so that tests with the same compiler share what puri has precompiled with it
    def make(script):
        folder = tmp_path_factory.mktemp("tools")
        for name, language in {"g++": "c++", "clang++": "c++", "gcc": "cc"}.items():
            (folder / name).write_text(f"#!/bin/sh\nlanguage={language}\n{script}\n")
            (folder / name).chmod(0o755)
        return folder

    return make


@pytest.fixture
def compiler(compiler_folder, monkeypatch):
    def install(script):
        folder = compiler_folder(script)
        monkeypatch.setenv("PATH", str(folder), prepend=":")
        monkeypatch.setenv("XDG_CACHE_HOME", str(folder / "cache"))

    return install


@pytest.fixture
def check(puri, compiler):
    """Checks with Debian's Clang and libc++."""
    if not Path("/usr/lib/llvm-19/include/c++/v1").exists() or not shutil.which("clang++-19"):
        pytest.skip("needs `scripts/install-packages lint`")
    compiler(
        f'[ $language = cc ] && exec {shutil.which("clang-19")} "$@"\n'
        f'exec {shutil.which("clang++-19")} -stdlib=libc++ -Wno-unused-command-line-argument "$@"'
    )

    def run(problem, source, *options, status=0):
        Path("a.cpp").write_text(source)
        done = puri("check", problem, "a.cpp", "--json", *QUICK, *options, status=status)
        return done.stderr if status == 2 else json.loads(done.stdout)

    return run


@pytest.mark.parametrize(
    ("problem", "source"), [("12928", FUNCTION), ("fraction", PROGRAM)], ids=["function", "program"]
)
def test_what_the_judge_accepts_passes(check, problem, source):
    assert "warnings" not in check(problem, source)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return 9 / (n - 12);", "SIGFPE"),
        ("static std::vector<int> none; return none[n];", "an index past the end"),
        ("throw n;", "type int"),
    ],
)
def test_a_crash_has_its_line_and_cause(check, body, words):
    report = check("12928", f"#include <vector>\nint solution(int n) {{\n{body}\n}}", "--input", 12, status=1)
    assert report["line"] == 3
    assert words in report["message"]


@pytest.mark.parametrize(
    "source", ["#include <ext/pb_ds/assoc_container.hpp>\nint main() {}", "int main(int n, char**) { int a[n] = {1}; }"]
)
def test_what_only_gcc_has_gets_no_verdict(check, source):
    assert "this machine's Clang lacks" in check("fraction", source, status=2)


@pytest.mark.parametrize(
    ("problem", "name", "source"),
    [("12928", "a.cpp", FUNCTION), ("fraction", "a.cpp", PROGRAM), ("fraction", "a.c", C_PROGRAM)],
    ids=["function", "program", "c"],
)
def test_the_options_of_macos_link_a_program_for_it(puri, compiler, root, tmp_path_factory, problem, name, source):
    """It cannot run here, so the script keeps it, and puri has no verdict."""
    if not (root / "build/zig").exists():
        pytest.skip("needs `scripts/install-tools zig`")
    kept = tmp_path_factory.mktemp("kept")
    compiler(
        f"export ZIG_GLOBAL_CACHE_DIR={root}/build/zig/cache\n"  # or each test would build libc++ again
        f'{root}/build/zig/bin/zig $language -target aarch64-macos.13.0 "$@" || exit\n'
        f"[ ! -f built/program ] || cp built/program {kept}"
    )
    Path(name).write_text(source)
    puri("check", problem, name, "--input", 1, status=2)
    arm64_mach_o = bytes.fromhex("cffaedfe0c000001")
    assert (kept / "program").read_bytes().startswith(arm64_mach_o)
