"""What posix/puri makes of a Mac's settings, and of the way in which Terminal starts it."""

import os
import pty
import subprocess
from pathlib import Path

import pytest


@pytest.fixture
def preferred_languages(monkeypatch):
    """Puts on the PATH a `defaults` that lists them as a Mac's does."""

    def prefer(*languages):
        tool = Path("defaults").absolute()
        listed = ",\n".join(f"    {language}" for language in languages)
        tool.write_text(f"#!/bin/sh\n[ \"$*\" = 'read -g AppleLanguages' ] && echo '(\n{listed}\n)'\n")
        tool.chmod(0o755)
        monkeypatch.setenv("PATH", os.environ["PATH"] + os.pathsep + str(tool.parent))

    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    return prefer


@pytest.mark.parametrize(
    ("languages", "word"),
    [(('"ko-KR"', '"en-KR"'), "파일"), (("ko",), "파일"), (('"en-KR"', '"ko-KR"'), "file"), (('"kok-IN"',), "file")],
)
def test_the_first_preferred_language_counts(puri, preferred_languages, languages, word):
    preferred_languages(*languages)
    assert word in puri("square", "absent.txt", status=2).stderr


def test_a_variable_comes_before_the_preferences(puri, preferred_languages, monkeypatch):
    preferred_languages("ko")
    monkeypatch.setenv("LANG", "en_US.UTF-8")
    assert "file" in puri("square", "absent.txt", status=2).stderr


@pytest.mark.parametrize("is_double_click", [True, False])
def test_only_the_whole_path_in_terminal_is_a_double_click(build, monkeypatch, is_double_click):
    monkeypatch.setenv("TERM_PROGRAM", "Apple_Terminal")
    monkeypatch.setenv("XDG_STATE_HOME", str(Path.cwd()))
    monkeypatch.setenv("PATH", str(build))  # so that there is no browser to open
    terminal, its_end = pty.openpty()
    call = [build / "puri" if is_double_click else "puri"]
    with subprocess.Popen(call, stdin=its_end, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        first_line = process.stdout.readline()
        process.terminate()
    os.close(terminal)
    os.close(its_end)
    assert ("127.0.0.1" in first_line or "this build has no page" in first_line) == is_double_click, first_line
