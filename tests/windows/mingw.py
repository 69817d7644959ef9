"""No recent g++.exe is to be had, so forwarder.c stands in for it, and Debian's cross tools do its work."""

import os
import shutil
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

TOOLS = {
    "g++": "x86_64-w64-mingw32-g++-posix",
    "gcc": "x86_64-w64-mingw32-gcc-posix",
    "addr2line": "x86_64-w64-mingw32-addr2line",
}


def answer(request, command, drive):
    folder, *arguments = command.decode("utf-16-le").split("\0")[:-1]
    call = [TOOLS[request.name.partition(".")[0]], *arguments]
    place = drive.joinpath(*folder.split("\\")[1:])
    # On Windows, GCC's quotation marks are plain ones.
    variables = {"PATH": os.environ["PATH"], "LC_ALL": "C"}
    try:
        done = subprocess.run(call, cwd=place, env=variables, capture_output=True, check=False)
    except OSError as error:  # the forwarder must not be left waiting
        done = subprocess.CompletedProcess(call, 1, b"", str(error).encode())
    request.with_suffix(".output").write_bytes(done.stdout)
    request.with_suffix(".errors").write_bytes(done.stderr)
    request.with_suffix(".end").write_bytes(bytes([done.returncode != 0]))
    request.with_suffix(".end").rename(request.with_suffix(".status"))


def serve(tools, drive, stop):
    with ThreadPoolExecutor() as workers:
        while not stop.wait(0.01):
            for request in tools.glob("*.request"):
                command = request.read_bytes()
                request.unlink()
                workers.submit(answer, request, command, drive)


@contextmanager
def installed_on(drive):
    """Puts the tools where MSYS2 does, and not on the PATH."""
    tools = drive / "msys64/ucrt64/bin"
    shutil.rmtree(drive / "msys64", ignore_errors=True)
    tools.mkdir(parents=True)
    source = Path(__file__).with_name("forwarder.c")
    subprocess.run([TOOLS["gcc"], "-municode", "-s", source, "-o", tools / "g++.exe"], check=True)
    for name in ("gcc", "addr2line"):
        shutil.copy(tools / "g++.exe", tools / f"{name}.exe")
    stop = threading.Event()
    server = threading.Thread(target=serve, args=(tools, drive, stop))
    server.start()
    try:
        yield
    finally:
        stop.set()
        server.join()
        shutil.rmtree(drive / "msys64")
