"""Measures whole commands: /usr/bin/python3 benchmarks/commands.py [GROUP...], after building the test preset."""

import ctypes
import functools
import importlib
import math
import os
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import numpy as np

ROOT = Path(__file__).resolve().parent.parent
SOLUTIONS = ROOT / "tests/solutions"
BUILD = ROOT / "build/test"
PURI, BARE = str(BUILD / "puri"), str(BUILD / "puri_bare")


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def measure(arguments: list[str], chunks: Iterable[bytes]) -> tuple[float, float]:
    """Pipes the chunks into puri, and gives seconds and peak MB. A child of ours would start at our own size."""
    with tempfile.NamedTemporaryFile("r") as report:
        command = ["/usr/bin/time", "--format=%M", f"--output={report.name}", PURI, *arguments]
        start = time.perf_counter()
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as process:
            assert process.stdin
            process.stdin.writelines(chunks)
        if process.returncode != 0:
            raise subprocess.CalledProcessError(process.returncode, command)
        return time.perf_counter() - start, int(report.read()) / 1024


def peak_memory(title: str, arguments: list[str], chunks: Iterable[bytes], target_mb: int) -> None:
    seconds, megabytes = measure(arguments, chunks)
    outcome = f"(target {target_mb} MB: {verdict(megabytes <= target_mb)})"
    print(f"{title:<52}{megabytes:7.1f} MB in {seconds:.2f} s {outcome}")


def memory() -> None:
    row = b" ".join([b"1"] * 20_000) + b"\n"
    peak_memory("square, a 20,000 x 20,000 text board", ["square"], [row] * 20_000, 64)
    chain = b"".join(b"%d %d\n" % (y if y % 2 else -y, y) for y in range(3_000_000))
    peak_memory("tree, a chain of 3 million points", ["tree"], [chain], 400)
    peak_memory("tree --json, the same chain", ["tree", "--json"], [chain], 400)
    rows = [b"P4 70000 70000\n", *(bytes(y % 2000) + b"\xff" * (8750 - y % 2000) for y in range(70_000))]
    for name in ("square", "rect"):
        peak_memory(f"{name}, a 70,000 x 70,000 PBM", [name], rows, 64)


def scaling() -> None:
    """Each command at a usual size and at ten times that."""
    random = np.random.default_rng(1)

    def points(count: int) -> bytes:
        return b"".join(b"%d %d\n" % point for point in zip(random.permutation(count), random.permutation(count)))

    def chain(count: int) -> bytes:
        return b"".join(b"%d %d\n" % (i, i) for i in range(count))

    def board(cells: int) -> bytes:
        side = math.isqrt(cells)
        return b"".join(((random.random(side) < 0.99).view("u1") + ord("0")).tobytes() + b"\n" for _ in range(side))

    def positions(count: int) -> bytes:
        return b"".join(b"%d\n" % index for index in random.integers(1, 2**63, count))

    def digits(count: int) -> bytes:
        return b"7" * count

    jobs: list[tuple[str, Callable[[int], bytes], int]] = [
        ("tree", points, 10**6),
        ("tree --json", points, 10**6),
        ("square", board, 64 * 10**6),
        ("rect", board, 64 * 10**6),
        ("rect --top 3 --preview a.png", board, 64 * 10**6),
        ("fraction", positions, 10**6),
        ("fraction", digits, 10**6),
        ("explain tree --html a.html", points, 10**4),
        ("explain tree --html a.html", chain, 10**4),
        ("explain square --html a.html", board, 10**6),
        ("explain fraction --html a.html -", digits, 40),
    ]
    for words, make, size in jobs:
        small, large = (min(measure(words.split(), [data]) for _ in range(3)) for data in map(make, (size, 10 * size)))
        print(
            f"{f'{words}, {make.__name__} {size:,}':<52}{small[0]:.2f} s and {small[1]:.0f} MB; "
            f"at ten times that, {large[0] / small[0]:.1f}x the time and {large[1] / small[1]:.1f}x the memory"
        )


def compare(
    title: str, ours: Callable[[], object], theirs: Callable[[], object], target: float, rounds: int = 7
) -> None:
    """Runs the two in turn, and prints the ratio of their best times."""
    times = [[timeit.timeit(work, number=1) for work in (ours, theirs)] for _ in range(rounds)]
    our, their = min(pair[0] for pair in times), min(pair[1] for pair in times)
    outcome = f"(target {target:.3g}: {verdict(our / their <= target)})"
    print(f"{title:<52}{our * 1000:7.1f} ms against {their * 1000:.1f} ms: {our / their:.2f}x {outcome}")


def command(*words: object) -> Callable[[], object]:
    return functools.partial(subprocess.run, list(map(str, words)), stdout=subprocess.DEVNULL, check=True)


def masks() -> dict[str, Any]:
    y, x = np.ogrid[-4000:4000, -4000:4000]
    return {"disc": x * x + y * y < 3900**2, "99% noise": np.random.default_rng(1).random((8000, 8000), "f4") < 0.99}


def png() -> None:
    images = importlib.import_module("PIL.Image")
    for name, mask in masks().items():
        for mode in ("1", "L", "RGBA"):
            images.fromarray(mask).convert(mode).save("a.png")
            compare(
                f"rect, a PNG ({name}, {mode}), to decoding",
                command(PURI, "rect", "a.png"),
                command(BARE, "png", "a.png"),
                1.3,
            )


def text() -> None:
    random = np.random.default_rng(1)
    for name, gap in [("digits", b""), ("CSV", b",")]:
        rows = [gap.join(random.choice([b"0", b"1"], 10_000 // (1 + len(gap)))) + b"\n" for _ in range(100)]
        Path("a").write_bytes(b"".join(rows * 100))
        compare(f"square, 100 MB of {name}, to wc -l", command(PURI, "square", "a"), command("wc", "-l", "a"), 4)
    points = zip(random.permutation(5_400_000) * 180, random.integers(0, 10**8, 5_400_000))
    Path("a").write_text("".join(f"{x} {y}\n" for x, y in points))
    compare("tree, 100 MB, to a bare loop", command(PURI, "tree", "a"), command(BARE, "numbers", "a"), 1.5)
    Path("a").write_text("".join(f"{index}\n" for index in random.integers(1, 2**63, 5_000_000)))
    piped = ["sh", "-c", '"$0" fraction < a', PURI]
    compare("fraction, 100 MB, to a bare loop", command(*piped), command(BARE, "numbers", "a"), 1.5)


def python() -> None:
    sys.path.insert(0, str(BUILD / "python"))
    puri, direct = importlib.import_module("puri"), ctypes.CDLL(str(BUILD / "libpuri_direct.so"))
    for name, mask in masks().items():
        for call in ("square", "rect"):
            theirs = functools.partial(direct[f"direct_{call}"], ctypes.c_void_p(mask.ctypes.data), len(mask))
            for view, array in [("", mask), (" transposed", mask.T)]:
                ours = functools.partial(getattr(puri, f"largest_{call}"), array)
                compare(f"Python {call}, {name}{view}, to C++", ours, theirs, 1.2, rounds=50)


def threads() -> None:
    np.save("a.npy", masks()["99% noise"])
    square = SOLUTIONS / "square/right.py"
    two, one = (command(PURI, "check", "square", square, "--threads", count) for count in (2, 1))
    compare("check square in Python, 2 threads to 1", two, one, 4 / 6, rounds=3)
    solutions = [SOLUTIONS / "tree/right.js", SOLUTIONS / "tree/right.cpp"] * 2
    jobs: dict[str, list[object]] = {
        "rect, 8 files": ["rect", *["a.npy"] * 8],
        "check, 4 files": ["check", "tree", *solutions],
    }
    for title, words in jobs.items():
        two, one = (command(PURI, "--threads", count, *words) for count in (2, 1))
        compare(f"{title}, 2 threads to 1", two, one, 1 / 1.4, rounds=4)


def tiles() -> None:
    """A scene of 16-bit samples, as satellites give them."""
    noise = np.random.default_rng(1).integers(1000, 1064, (8000, 8000), "u2")
    importlib.import_module("tifffile").imwrite("a.tif", noise * masks()["disc"], tile=(512, 512), compression="zlib")
    two, one = (command(PURI, "rect", "a.tif", "--threads", count) for count in (2, 1))
    compare("rect, a tiled TIFF, 2 threads to 1", two, one, 1 / 1.5)
    peak_memory("the same on 2 threads", ["rect", "a.tif", "--threads", "2"], [], 64)


def start() -> None:
    programs = (command(PURI, "fraction", 14), command("/bin/true"))
    ours, empty = (min(timeit.repeat(program, number=1, repeat=500)) * 1000 for program in programs)
    print(f"start-up: {ours - empty:.1f} ms over an empty program (target 2.5 ms: {verdict(ours - empty <= 2.5)})")


GROUPS = {group.__name__: group for group in (memory, scaling, png, text, python, threads, tiles, start)}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for wanted in sys.argv[1:] or GROUPS:
            GROUPS[wanted]()
