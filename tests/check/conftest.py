import json
import shutil
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def nothing_left_behind(tmp_path_factory, monkeypatch):
    """Every test here also proves that check leaves no temporary file, and no process in its folder."""
    temporary = tmp_path_factory.mktemp("temporary")
    monkeypatch.setenv("TMPDIR", str(temporary))
    yield temporary
    assert list(temporary.iterdir()) == []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            assert not str((process / "cwd").readlink()).startswith(str(temporary))
        except OSError:
            continue


@pytest.fixture
def check(puri):
    """Checks one file, which is first written if its source is given, and returns the JSON report."""

    def run(problem, file, source=None, *options, verdict):
        if source is not None:
            Path(file).write_bytes(source.encode() if isinstance(source, str) else source)
        before = set(Path().iterdir())
        report = json.loads(puri("check", problem, file, "--json", *options, status=int(verdict != "pass")).stdout)
        assert report["verdict"] == verdict, report
        assert set(Path().iterdir()) == before
        return report

    return run


@pytest.fixture
def write():
    """Writes files, given as their paths and their text or bytes."""

    def run(files):
        for name, content in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content.encode() if isinstance(content, str) else content)

    return run


@pytest.fixture
def empty_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))


@pytest.fixture
def fake_tool(tmp_path_factory, monkeypatch):
    """Puts a shell script first on the PATH, in which $real is the tool that it hides."""

    def make(name, script):
        tool = tmp_path_factory.mktemp("tools") / name
        tool.write_text(f"#!/bin/sh\nreal={shutil.which(name)}\n{script}\n")
        tool.chmod(0o755)
        monkeypatch.setenv("PATH", str(tool.parent), prepend=":")

    return make
