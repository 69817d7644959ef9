"""Installs the build, and uses it from outside the checkout."""

import re
import shutil
import subprocess
from pathlib import Path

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


def test_the_installed_program_solves_explains_and_checks(prefix):
    Path("a.py").write_text("print('2/4')")
    assert output_of(prefix / "bin/puri", "fraction", 14) == "2/4\n"
    output_of(prefix / "bin/puri", "explain", "fraction", 14, "--html", "a.html")
    assert "</html>" in Path("a.html").read_text()
    assert "Pass" in output_of(prefix / "bin/puri", "check", "fraction", "a.py", "--input", 14)


def test_the_manual_page_has_every_command_and_option(prefix):
    page = (prefix / "share/man/man1/puri.1").read_text().replace("\\-", "-")
    for command in re.findall(r"^  (\w+)  ", output_of("puri", "--help"), re.MULTILINE):
        for word in [command, *re.findall(r"^  (--[\w-]+)", output_of("puri", command, "--help"), re.MULTILINE)]:
            assert word in page


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("ex", "explain"),
        ("--lang ko check sq", "square"),
        ("solve 구명", "구명보트"),
        ("explain 4288", "42883 42884 42885 42888 42889"),
        ("rect a.png --th", "--threshold --threads"),
        ("--lang k", "ko"),
    ],
)
def test_completion(prefix, line, offered):
    script = '. "$0"; COMP_WORDS=(puri "$@"); COMP_CWORD=$#; _puri puri; echo "${COMPREPLY[*]}"'
    assert (
        output_of("bash", "-c", script, prefix / "share/bash-completion/completions/puri", *line.split())
        == offered + "\n"
    )


def test_the_debian_package_has_its_files_and_dependencies(build):
    output_of("cpack", "-G", "DEB", "--config", build / "CPackConfig.cmake", "-B", Path.cwd())
    (package,) = Path().glob("puri_*.deb")
    depends = output_of("dpkg-deb", "--field", package, "Depends")
    assert all(name in depends for name in ["libtiff", "libfmt", "libgmp-dev"])
    files = output_of("dpkg-deb", "--contents", package)
    assert all(name in files for name in ["usr/bin/puri", "libpuri.a", "puri.hpp", "puri-config.cmake", "man1/puri.1"])


def test_a_subdirectory_needs_none_of_the_commands_dependencies(root):
    shutil.copytree(root / "examples", "project")
    lists = Path("project/CMakeLists.txt")
    lists.write_text(lists.read_text().replace("find_package(puri REQUIRED)", f'add_subdirectory("{root}" puri)'))
    hidden = [
        f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ["fmt", "CLI11", "nlohmann_json", "PNG", "TIFF", "JPEG"]
    ]
    output_of("cmake", "-G", "Ninja", "-S", "project", "-B", "build", *hidden)
    output_of("cmake", "--build", "build")
    assert output_of("build/solve") == EXAMPLE_OUTPUT


def test_a_separate_project_finds_the_package(prefix, root):
    shutil.copytree(root / "examples", "project")
    output_of("cmake", "-G", "Ninja", "-S", "project", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}")
    output_of("cmake", "--build", "build")
    assert output_of("build/solve") == EXAMPLE_OUTPUT
