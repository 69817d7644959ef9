"""What puri.exe does besides running solutions: streams, names, files and the console."""

import json
import os
import pty
import re
import select
import subprocess
import termios
import time
import tty
from pathlib import Path

import numpy
import pytest

BOARD = "0111\r\n1111\r\n1111\r\n0010\r\n"


def run_batch(windows, *lines, **options):
    """Runs them in cmd.exe, where %1 is puri."""
    Path("lines.bat").write_text("\r\n".join(["@echo off", *lines, "exit %errorlevel%", ""]))
    shell = windows.drive / "windows/system32/cmd.exe"
    return windows.puri("/c", "call", "lines.bat", windows.name_of(windows.program), program=shell, **options)


def test_it_needs_only_the_systems_libraries(windows):
    call = ["x86_64-w64-mingw32-objdump", "--private-headers", windows.program]
    needed = set(re.findall(r"dll name: (\w+)", subprocess.check_output(call, text=True).lower()))
    assert "kernel32" in needed
    assert needed <= {"advapi32", "bcrypt", "kernel32", "msvcrt", "ole32", "shell32", "user32", "ws2_32"}
    assert windows.program.stat().st_size < 15_000_000


def test_the_standard_streams_are_binary(windows):
    """In text mode, byte 26 would end the input, and each line of the output would get a CR."""
    assert windows.puri("rect", stdin=b"P5 2 2 255\n\x1a\r\n\x1a").stdout == "2x2+0+0\n"


@pytest.mark.parametrize(("setting", "word"), [("", "파일"), ("en_US.UTF-8", "file")])
def test_messages_follow_the_system_unless_a_variable_says_otherwise(windows, setting, word):
    """Wine itself takes the system's language from LANG, so that is changed only once it has started."""
    assert word in run_batch(windows, f"set LANG={setting}", "%1 square absent.txt", status=2).stderr


def test_korean_names_and_wildcards(windows):
    Path("판 하나.txt").write_text(BOARD)
    numpy.save("판 둘.npy", numpy.ones((2, 5), bool))
    assert sorted(windows.puri("square", "판*").stdout.splitlines()) == ["판 둘.npy\t4", "판 하나.txt\t9"]
    assert "42885" in windows.puri("problems", "구명보트").stdout
    assert "no such file" in windows.puri("--lang", "en", "square", "*.csv", status=2).stderr.lower()
    assert "folder" in windows.puri("--lang", "en", "square", ".", status=2).stderr


def test_an_output_file_is_made_and_then_replaced(windows):
    picture = Path("그림.svg")
    windows.puri("explain", "fraction", 14, "--svg", picture)
    first = picture.read_bytes()
    assert first.rstrip().endswith(b"</svg>")
    picture.write_bytes(b"x" * 2 * len(first))
    windows.puri("explain", "fraction", 14, "--svg", picture)
    assert picture.read_bytes() == first
    assert list(Path().iterdir()) == [picture]


def test_an_input_is_not_overwritten(windows):
    Path("판.txt").write_bytes(BOARD.encode())
    windows.puri("explain", "square", "판.txt", "--svg", ".\\판.TXT", status=2)
    assert Path("판.txt").read_bytes() == BOARD.encode()


def test_a_closed_pipe_is_no_error(windows):
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with windows.start("fraction", "1..100000000000", **pipes) as process:
        assert process.stdout.readline() == b"1/1\n"
        process.stdout.close()
        assert process.wait(60) == 0
        assert process.stderr.read() == b""


def test_paths_have_backslashes_and_lists_have_semicolons(windows):
    windows.puri("new", "문제\\모음\\7001")
    Path("비어 있음").mkdir()
    solution = Path("스터디/7001/풀이.py")
    solution.parent.mkdir(parents=True)
    solution.write_bytes(Path("문제/모음/7001/correct.py").read_bytes())
    roots = {"PURI_PROBLEMS": f"{windows.name_of('비어 있음')};{windows.name_of('문제')}"}
    windows.check("모음\\7001", "스터디\\7001\\풀이.py", None, "--effort", 0.01, verdict="pass", variables=roots)
    rows = windows.puri("review", ".", "--json", "--effort", 0.01, variables=roots).stdout.splitlines()
    assert [(row["problem"], row["verdict"]) for row in map(json.loads, rows)] == [("7001", "pass")]


def test_fractions_go_as_far_as_64_bits(windows):
    last = 2**64 - 1
    fraction = windows.puri("fraction", last).stdout.strip()
    assert windows.puri("fraction", fraction, "2/4").stdout == f"{last}\n14\n"


@pytest.mark.parametrize(
    "call",
    [
        ("fraction", 2**64),
        ("fraction", f"{2**40}/1"),
        ("explain", "fraction", 2**64),
        ("rect", "image.png"),
        ("rect", "[[1]]", "--preview", "preview.png"),
    ],
)
def test_what_is_left_out_is_named(windows, call):
    Path("image.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    assert "리눅스용 puri" in windows.puri(*call, status=2).stderr


def read_until(terminal, wanted):
    """Gives the text on the screen, without the cursor's moves and the spaces that Wine replaces with them."""
    shown = b""
    while wanted not in (text := re.sub(rb"\x1b\[[\d;?]*\w|\s", b"", shown).decode(errors="replace")):
        assert select.select([terminal], [], [], 60)[0], text
        shown += os.read(terminal, 4096)
    return text


def test_a_console_shows_and_takes_korean(windows):
    terminal, its_end = pty.openpty()
    with windows.start("square", stdin=its_end, stdout=its_end, stderr=its_end, start_new_session=True) as process:
        try:
            read_until(terminal, "표준입력을읽습니다")
            # Until Wine has turned line editing off, Linux would keep the Ctrl-D for itself.
            while termios.tcgetattr(terminal)[tty.LFLAG] & termios.ICANON:
                assert process.poll() is None
                time.sleep(0.05)
            os.write(terminal, "제목\r11\r11\r\x04".encode())
            read_until(terminal, '"제목"4')
            assert process.wait(60) == 0
        finally:
            process.kill()
            os.close(terminal)
            os.close(its_end)
