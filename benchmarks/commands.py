"""Measures whole commands: python3 benchmarks/commands.py [GROUP...], after building the test preset."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOLUTIONS = ROOT / "tests/solutions"
BUILD = ROOT / "build/test"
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


def run_check(problem: str, file: Path, *options: str) -> tuple[float, int]:
    """Gives the seconds taken and the cases run."""
    start = time.perf_counter()
    report = subprocess.run([PURI, "check", problem, file, "--json", *options], stdout=subprocess.PIPE, check=False)
    return time.perf_counter() - start, json.loads(report.stdout)["cases"]


def check() -> None:
    """Building is timed as a run on one tiny input, and taken off the other times."""
    with tempfile.TemporaryDirectory() as folder:
        for right in sorted(SOLUTIONS.glob("square/[Rr]ight.*")):
            building = min(run_check("square", right, "--input", "[[1]]")[0] for _ in range(3))
            wrong = Path(folder, right.name)
            wrong.write_text(right.read_text().replace("best * best", "best"))
            fault = min(run_check("square", wrong)[0] for _ in range(3)) - building
            wrong.write_text(right.read_text().replace("best * best", "best * best % 25"))
            seconds, cases = run_check("square", wrong)
            rate = cases / (seconds - building)
            print(
                f"check square, {right.suffix:<6} building {building:.2f} s; "
                f"a small fault {fault:.2f} s later (target 1 s: {verdict(fault <= 1)}); "
                f"{rate:.0f} small cases a second (target 500: {verdict(rate >= 500)})"
            )
    for right in sorted(SOLUTIONS.glob("*/[Rr]ight.*")):
        seconds, cases = run_check(right.parent.name, right)
        title = f"check {right.parent.name}, {right.suffix}"
        print(f"{title:<24}a full pass of {cases} cases in {seconds:.1f} s (target 10 s: {verdict(seconds <= 10)})")


GROUPS = {"memory": memory, "check": check}

if __name__ == "__main__":
    for name in sys.argv[1:] or GROUPS:
        GROUPS[name]()
