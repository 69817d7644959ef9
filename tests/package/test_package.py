"""Installs the build, and uses it from outside the checkout."""

import shutil
import subprocess

import pytest

EXAMPLE_OUTPUT = "square: 4\nroot: 1\nfraction: 2/4\nindex: 5000000000050000000000\n"


def output_of(*command):
    return subprocess.run([str(word) for word in command], check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture(scope="module")
def prefix(build, tmp_path_factory):
    """An installation that was moved afterwards, so that no path can have been built into it."""
    folder = tmp_path_factory.mktemp("install")
    output_of("cmake", "--install", build, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved here")


def test_the_installed_program_solves(prefix):
    assert output_of(prefix / "bin/puri", "fraction", 14) == "2/4\n"


def test_a_separate_project_finds_the_package(prefix, root):
    shutil.copytree(root / "examples", "project")
    output_of("cmake", "-G", "Ninja", "-S", "project", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}")
    output_of("cmake", "--build", "build")
    assert output_of("build/solve") == EXAMPLE_OUTPUT
