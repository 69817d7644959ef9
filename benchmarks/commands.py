"""Measures whole commands: python3 benchmarks/commands.py [GROUP...], after building the test preset."""

import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

BUILD = Path(__file__).resolve().parent.parent / "build/test"
PURI = str(BUILD / "puri")


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def peak_memory(title: str, arguments: list[str], chunks: Iterable[bytes], target_mb: int) -> None:
    """Pipes the chunks into puri. GNU time measures it, since a child of ours would start at our own size."""
    with tempfile.NamedTemporaryFile("r") as report:
        command = ["/usr/bin/time", "--format=%M %e", f"--output={report.name}", PURI, *arguments]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
            assert process.stdin
            process.stdin.writelines(chunks)
        if process.returncode != 0:
            raise subprocess.CalledProcessError(process.returncode, command)
        kilobytes, seconds = report.read().split()
    megabytes = int(kilobytes) / 1024
    print(f"{title:<52}{megabytes:7.1f} MB in {seconds} s   (target {target_mb} MB: {verdict(megabytes <= target_mb)})")


def memory() -> None:
    row = b" ".join([b"1"] * 20_000) + b"\n"
    peak_memory("square, a 20,000 x 20,000 text board", ["square"], [row] * 20_000, 64)
    chain = b"".join(b"%d %d\n" % (y if y % 2 else -y, y) for y in range(3_000_000))
    peak_memory("tree, a chain of 3 million points", ["tree"], [chain], 400)
    peak_memory("tree --json, the same chain", ["tree", "--json"], [chain], 400)


GROUPS = {"memory": memory}

if __name__ == "__main__":
    for name in sys.argv[1:] or GROUPS:
        GROUPS[name]()
