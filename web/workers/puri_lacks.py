"""What a judge's Python has and Pyodide does not. Importing it is harmless, since editors add imports by themselves.

Using it gives no verdict, even if the solution catches the error. What the judge lacks too stays the user's own error.
"""

from __future__ import annotations

import builtins
import errno
import json
import linecache
import sys
import types
from pathlib import Path
from typing import Any

from puri_channel import send

MEMBERS: dict[str, list[str]] = json.loads(Path(__file__).with_name("real_names.json").read_text())
WINDOWS_ONLY = {"msvcrt", "nt", "winreg", "winsound", "_overlapped", "_winapi", "_wmi"}
# Judges run older Pythons, which still have these.
REMOVED = (
    "aifc asynchat asyncore audioop binhex cgi cgitb chunk crypt distutils formatter imghdr imp lib2to3 mailcap nis "
    "nntplib ossaudiodev parser pipes smtpd sndhdr spwd sunau symbol telnetlib uu xdrlib"
)
MODULES = (sys.stdlib_module_names - WINDOWS_ONLY) | set(REMOVED.split())
OPERATORS = "add sub mul truediv floordiv mod pow and or xor lshift rshift"
OTHER_USES = "getattr call bool eq lt le gt ge hash repr index iter len getitem neg mro_entries"
USES = [*OTHER_USES.split(), *(side + each for each in OPERATORS.split() for side in ("", "r"))]
real_import = builtins.__import__


def is_users(variables: dict[str, Any] | None) -> bool:
    return variables is not None and variables.get("__name__") in ("__main__", "solution")


def lack(name: str) -> Any:
    send(f"lacks {name}")
    raise SystemExit(1)


def placeholder(name: str, imported: Any = ()) -> Any:
    """Only the names that the import statement itself takes can be read from it."""

    def use(*_arguments: Any, **_keywords: Any) -> Any:
        return lack(name)

    members = {f"__{each}__": use for each in USES}
    return type(name, (), members | {each: placeholder(f"{name}.{each}") for each in imported if each != "*"})()


def lenient_import(name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
    """The library's own imports must still fail, since it then does without."""
    try:
        module = real_import(name, globals, locals, fromlist, level)
    except ModuleNotFoundError as error:
        # A part that is missing from a package which is here, such as os.nothing, is missing everywhere.
        if is_users(globals) and error.name in MODULES:
            return placeholder(name, fromlist or ())
        raise
    missing = [each for each in fromlist or () if each in MEMBERS.get(name, ()) and not hasattr(module, each)]
    if missing and is_users(globals):
        return types.SimpleNamespace(**vars(module), **{each: placeholder(f"{name}.{each}") for each in missing})
    return module


def lack_behind(error: BaseException, frame: types.FrameType) -> str | None:
    if isinstance(error, OverflowError) and ("ssize_t" in str(error) or "index-sized" in str(error)):
        return "64-bit Python"
    if isinstance(error, AttributeError) and isinstance(error.obj, types.ModuleType):
        return f"{error.obj.__name__}.{error.name}" if error.name in MEMBERS.get(error.obj.__name__, ()) else None
    if isinstance(error, ModuleNotFoundError) and error.name in MODULES:
        return error.name
    is_unsupported = isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP)
    if is_unsupported or (isinstance(error, RuntimeError) and "start new thread" in str(error)):
        return linecache.getline(frame.f_code.co_filename, frame.f_lineno).strip()
    return None


def on_raise(_code: types.CodeType, _offset: int, error: BaseException) -> None:
    """Python calls this in each frame that an error reaches."""
    suspects = (OverflowError, AttributeError, ModuleNotFoundError, OSError)
    if not (isinstance(error, suspects) or type(error) is RuntimeError):
        return
    frame = sys._getframe(1)
    if is_users(frame.f_globals) and (name := lack_behind(error, frame)):
        send(f"lacks {name}")


def install() -> None:
    vars(builtins).update(__import__=lenient_import)
    monitoring: Any = vars(sys)["monitoring"]
    monitoring.use_tool_id(monitoring.DEBUGGER_ID, "puri")
    monitoring.register_callback(monitoring.DEBUGGER_ID, monitoring.events.RAISE, on_raise)
    monitoring.set_events(monitoring.DEBUGGER_ID, monitoring.events.RAISE)
