"""Input past each limit is refused by name, under a cap on memory and processor time."""

import resource
import subprocess

import pytest

pytestmark = pytest.mark.slow


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (600 << 20, 600 << 20))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


@pytest.mark.parametrize(
    ("arguments", "start", "endless", "cause"),
    [
        *(([command], b"", b"[", "limit of 2 levels") for command in ("tree", "square", "rect", "fraction")),
        (["fraction"], b"", b"7", "limit of 10,000,000 digits"),
        (["explain", "fraction"], b"", b"7", "limit of 10,000,000 digits"),
        (["tree"], b"[[1,", b"7", "limit of 10,000,000 digits"),
        (["tree"], b"2147483648\n", b"1 2\n", "limit of 2,147,483,647 nodes"),
        (["square"], b"", b"1", "limit of 67,108,864 columns"),
        (["square"], b"", b"1,", "limit of 67,108,864 columns"),
        (["rect"], b"P4 67108865 1\n", b"\0", "limit of 67,108,864 columns"),
        (["rect"], b"P5 ", b"9", "at most 64 bits"),
        (["rect"], b"", b"\0", "not UTF-8 text"),
        (["check", "tree", "/dev/stdin"], b"", b"#", "limit of 1 MB"),
    ],
)
def test_endless_input_ends_at_a_limit(arguments, start, endless, cause):
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen(["puri", *arguments], preexec_fn=capped, **pipes) as process:
        with pytest.raises(BrokenPipeError):
            process.stdin.writelines([start, *[endless * 2**16] * 10_000])
        assert cause in process.stderr.read().decode()
    assert process.returncode == 2
