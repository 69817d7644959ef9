"""What `open` refuses. tests/open has all that needs the page."""

import pytest


@pytest.mark.parametrize("port", ["80", "65536", "-1", "http"])
def test_a_port_that_cannot_be_used_is_refused(puri, port):
    assert "from 1024 to 65535" in puri("open", f"--port={port}", status=2).stderr


def test_a_file_is_refused(puri):
    assert "paste your code into the page" in puri("open", "Solution.java", status=2).stderr


def test_a_build_with_no_page_names_the_command_that_adds_it(puri, root, build):
    if "PURI_EMBED_PAGE:BOOL=OFF" not in (build / "CMakeCache.txt").read_text():
        pytest.skip("this build has the page")
    done = puri("open", status=2)
    assert done.stdout == ""
    assert (root / done.stderr.split()[-1]).is_file()
