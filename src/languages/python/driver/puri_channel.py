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


class SpareFile:
    """Stands in for a standard stream. Programs reach those in many ways, so it is a real file."""

    def __init__(self, path: str, standard: int) -> None:
        self.descriptor, self.standard = os.open(path, os.O_RDWR | os.O_CREAT | BINARY), standard

    def fill(self, data: bytes) -> None:
        """Gives it this text, and puts it under the stream's descriptor."""
        os.lseek(self.descriptor, 0, os.SEEK_SET)
        write_all(self.descriptor, data)
        os.ftruncate(self.descriptor, len(data))
        os.lseek(self.descriptor, 0, os.SEEK_SET)
        os.dup2(self.descriptor, self.standard)

    def size(self) -> int:
        return os.lseek(self.descriptor, 0, os.SEEK_END)

    def contents(self) -> bytes:
        size = self.size()
        os.lseek(self.descriptor, 0, os.SEEK_SET)
        return read_exactly(self.descriptor, size)


CHANNEL = Channel()
send = CHANNEL.send
