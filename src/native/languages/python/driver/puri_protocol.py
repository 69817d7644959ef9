"""The Python side of src/check/run/reply.hpp."""

from __future__ import annotations

import os
import traceback

PROMPTS, MESSAGES = 3, 4
JUDGES_LIBRARIES = {"numpy", "pandas", "scipy"}


def await_prompt() -> list[str]:
    """Gives the arguments of the next case."""
    prompt = os.read(PROMPTS, 4096)
    if not prompt:
        os._exit(0)
    return prompt.decode(errors="surrogateescape").split("\0")[:-1]


def send(message: str | bytes) -> None:
    data = message.encode(errors="backslashreplace") if isinstance(message, str) else message
    rest = data.replace(b"\0", b" ") + b"\0"
    while rest:
        rest = rest[os.write(MESSAGES, rest) :]


def users_frames(error: BaseException) -> list[traceback.FrameSummary]:
    frames = traceback.extract_tb(error.__traceback__)
    return [frame for frame in frames if not os.path.basename(frame.filename).startswith("puri_")]


def described(error: BaseException) -> str:
    frames = users_frames(error)
    lines = traceback.format_list(frames if len(frames) <= 8 else frames[:2] + frames[-4:])
    if len(frames) > 8:
        lines.insert(2, f"  [{len(frames) - 6} more calls]\n")
    return "".join(lines + traceback.format_exception_only(type(error), error))


def send_error(error: BaseException, source: str) -> None:
    if isinstance(error, MemoryError):
        send("memory")
        return
    if isinstance(error, ModuleNotFoundError) and error.name in JUDGES_LIBRARIES:
        send(f"lacks {error.name}")
        return
    lines = [frame.lineno for frame in users_frames(error) if frame.filename == source]
    send(f"place {lines[-1] if lines else 0} {int(isinstance(error, RecursionError))} {type(error).__name__}")
    send("error " + described(error))


def send_syntax_error(error: SyntaxError) -> None:
    send("syntax " + "".join(traceback.format_exception_only(type(error), error)))
