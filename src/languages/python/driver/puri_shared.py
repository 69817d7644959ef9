"""Lets cases follow one another in one interpreter, by undoing what each changes outside its own variables."""

from __future__ import annotations

import builtins
import contextvars
import sys
from collections.abc import Callable, Iterable
from types import ModuleType
from typing import Any

from puri_protocol import allow_long_numbers

STANDARD_STREAMS = {"stdin": (0, "r", -1), "stdout": (1, "w", -1), "stderr": (2, "w", 1)}


def open_standard_streams(names: Iterable[str]) -> None:
    """New ones, since an earlier case may have closed the old, or left text in their buffers."""
    for name in names:
        descriptor, mode, buffering = STANDARD_STREAMS[name]
        stream = open(descriptor, mode, buffering, encoding="utf-8", newline="\n", closefd=False)  # noqa: SIM115 - it stays
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


class SharedInterpreter:
    def __init__(self) -> None:
        self.pristine: dict[ModuleType, dict[str, Any]] = {}
        self.main = sys.modules["__main__"]
        self.recursion_limit = sys.getrecursionlimit()
        self.protect((sys, builtins))

    def protect(self, modules: Iterable[ModuleType]) -> None:
        for module in modules:
            self.pristine.setdefault(module, dict(vars(module)))

    @staticmethod
    def run(case: Callable[..., int], *arguments: Any) -> int:
        """A new context gives `decimal` its default precision again."""
        return contextvars.Context().run(case, *arguments)

    def put_back(self) -> None:
        for module, pristine in self.pristine.items():
            variables = vars(module)
            if len(variables) != len(pristine):
                for name in variables.keys() - pristine.keys():
                    if isinstance(variables[name], ModuleType):  # a part of a package is imported only once
                        pristine[name] = variables[name]
                    else:
                        del variables[name]
            variables.update(pristine)
        sys.setrecursionlimit(self.recursion_limit)
        allow_long_numbers()
        sys.modules["__main__"] = self.main
        if solution := sys.modules.pop("solution", None):
            vars(solution).clear()
