"""The frames and the files of src/check/run/reply.hpp."""

from __future__ import annotations

import os
from collections.abc import Iterator

BINARY = getattr(os, "O_BINARY", 0)  # only Windows has another kind
INPUT_FILE, OUTPUT_FILE = os.path.abspath("dev/stdin"), os.path.abspath("puri-output")


class Channel:
    prompts = replies = -1

    def open(self) -> None:
        name = os.environ.pop("PURI_CHANNEL")
        self.prompts = os.open(name + ".prompts", os.O_RDONLY | BINARY)
        self.replies = os.open(name + ".replies", os.O_WRONLY | BINARY)

    def send(self, message: str | bytes) -> None:
        data = message.encode(errors="backslashreplace") if isinstance(message, str) else message
        write_all(self.replies, len(data).to_bytes(4, "big") + data)

    def await_prompt(self) -> list[str]:
        """Gives the arguments of the next case."""
        prompt = read_exactly(self.prompts, int.from_bytes(read_exactly(self.prompts, 4), "big"))
        return prompt.decode(errors="surrogateescape").split("\0")[:-1]

    def await_batches(self) -> Iterator[tuple[bytes, list[str]]]:
        """Gives the input and the arguments of one case after another."""
        while True:
            path, *arguments = self.await_prompt()
            with open(path, "rb") as file:
                inputs = file.read().split(b"\0")
            for text in inputs:
                yield text, arguments


def write_all(descriptor: int, data: bytes) -> None:
    while data:
        data = data[os.write(descriptor, data) :]


def read_exactly(descriptor: int, size: int) -> bytes:
    """Ends the process if the bytes never come, which means that puri has let go."""
    data = b""
    while len(data) < size:
        data += os.read(descriptor, size - len(data)) or os._exit(0)
    return data


class SpareInput:
    """Stands in for standard input. Programs reach their streams in many ways, so it is a real file."""

    def __init__(self) -> None:
        self.descriptor = os.open(INPUT_FILE, os.O_RDWR | BINARY)

    def fill(self, data: bytes) -> None:
        os.lseek(self.descriptor, 0, os.SEEK_SET)
        write_all(self.descriptor, data)
        if os.lseek(self.descriptor, 0, os.SEEK_END) > len(data):
            os.ftruncate(self.descriptor, len(data))
        os.lseek(self.descriptor, 0, os.SEEK_SET)
        os.dup2(self.descriptor, 0)


class SpareOutput:
    """The same for standard output. Emptying a file takes as long as a small case, so most go on after the last."""

    def __init__(self, path: str, source: str) -> None:
        self.descriptor, self.start = os.open(path, os.O_RDWR | os.O_CREAT | os.O_TRUNC | BINARY), 0
        with open(source, "rb") as file:
            self.kept_bytes = 0 if b"/dev/" in file.read() else 1 << 16  # a stream opened anew starts at 0

    def begin(self) -> None:
        self.start = os.lseek(self.descriptor, 0, os.SEEK_END)
        if self.start > self.kept_bytes:
            self.start = os.lseek(self.descriptor, 0, os.SEEK_SET)
            os.ftruncate(self.descriptor, 0)
        os.dup2(self.descriptor, 1)

    def size(self) -> int:
        return os.lseek(self.descriptor, 0, os.SEEK_END) - self.start

    def printed(self) -> bytes:
        size = self.size()
        os.lseek(self.descriptor, self.start, os.SEEK_SET)
        return read_exactly(self.descriptor, size)


CHANNEL = Channel()
send = CHANNEL.send
