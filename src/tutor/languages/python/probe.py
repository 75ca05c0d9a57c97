"""Runs a script and tells of each step. `watch/records.rs` describes what it prints."""

from __future__ import annotations

import builtins
import marshal
import os
import sys
import types
from collections import deque

# Importing `typing` takes longer than a small case does.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

SIDE = 8
LONGEST_LIST = 64
DEEPEST = 4
LONGEST_TEXT = 8192
MAX_STEPS = 50_000
MAX_BYTES = 4_000_000
MORE = '"\\u2026"'
SCRIPT = "<watched>"
NO_DATA = {types.FunctionType, types.BuiltinFunctionType, types.ModuleType, types.MethodType}
ESCAPES = {ord('"'): '\\"', ord("\\"): "\\\\", **{code: f"\\u{code:04x}" for code in range(32)}}


def ladderhop_probe(site: int, outcome: bool | None) -> bool | None:
    """The tracer sees this call, and does the work."""
    return outcome


def quoted(text: str) -> str:
    more = "\\u2026" if len(text) > LONGEST_LIST else ""
    return f'"{text[:LONGEST_LIST].translate(ESCAPES)}{more}"'


def is_a_table(items: object) -> bool:
    first = items[0] if isinstance(items, list) and items else None
    return isinstance(first, list) and len(first) >= SIDE


def listed(items: Iterable[object], depth: int) -> str:
    most = SIDE if depth > 1 or is_a_table(items) else LONGEST_LIST
    parts: list[str] = []
    for item in items:
        if len(parts) == most:
            parts.append(MORE)
            break
        parts.append(str(item) if type(item) is int else json(item, depth + 1))
    return f"[{','.join(parts)}]"


def json(value: object, depth: int) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int):
        return str(value) if value.bit_length() < 64 else MORE
    if isinstance(value, (str, float)):
        return quoted(str(value))
    if depth > DEEPEST:
        return MORE
    if isinstance(value, (list, tuple, deque, set, frozenset, range, bytes, bytearray)):
        return listed(value, depth)
    if isinstance(value, dict):
        return listed(value.items(), depth)
    # Of objects and classes, only the script's own are shown.
    if type(value) in NO_DATA or getattr(value, "__module__", None) != "__main__":
        return "null"
    fields = getattr(value, "__dict__", {}).items()
    texts = [(name, json(field, depth + 1)) for name, field in fields if name[:2] != "__"]
    shown = [f"{quoted(name)}:{text}" for name, text in texts if text != "null"]
    return f"{{{','.join(shown)}}}" if shown else "null"


def fingerprint(value: Any) -> object:  # noqa: ANN401
    """It changes whenever the value does, and is much quicker to make than its text."""
    if type(value) is list and len(value) > SIDE + 1 and is_a_table(value):
        value = value[: SIDE + 1]
    try:
        # Later versions differ with how often an object is referred to.
        return marshal.dumps(value, 2)
    except ValueError:
        return json(value, 1)


class Tracer:
    def __init__(self, sites: list[int]) -> None:
        self.sites = sites
        self.out = sys.stdout
        # The kind and fingerprint of each variable that was in sight at the last step.
        self.seen: dict[str, tuple[str, object]] = {}
        self.last_site = -1
        self.steps = 0
        self.bytes = 0
        self.library_calls = 0

    def on_call(self, frame: types.FrameType, _: str, __: object) -> Any:  # noqa: ANN401
        code = frame.f_code
        if code is ladderhop_probe.__code__ and frame.f_back:
            site, outcome = frame.f_locals["site"], frame.f_locals["outcome"]
            if outcome is None:
                self.tell(frame.f_back, "S", site)
            else:
                # Nothing has changed since the line started, unless the test has made a call.
                self.tell(None if site == self.last_site else frame.f_back, "T", site, int(outcome))
        elif code.co_filename != SCRIPT or code.co_name[0] == "<" and code.co_name != "<module>":
            # A comprehension or a lambda counts as a part of its line.
            self.library_calls += 1
        else:
            if code.co_name != "<module>":
                self.tell(frame, "C", self.sites[code.co_firstlineno], code.co_name)
            return self.on_event
        return None

    def on_event(self, frame: types.FrameType, event: str, value: object) -> Any:  # noqa: ANN401
        if event == "line":
            site = self.sites[frame.f_lineno]
            if site not in (-1, self.last_site):
                self.tell(frame, "S", site)
        elif event == "return" and frame.f_code.co_name != "<module>":
            self.tell(frame, "R", 0, json(value, 2))
        return self.on_event

    def changes(self, frame: types.FrameType) -> str:
        own = frame.f_locals if frame.f_code.co_name != "<module>" else {}
        before, self.seen, records = self.seen, {}, ""
        for kind, variables in (("V", own), ("G", frame.f_globals)):
            for name, value in variables.items():
                if type(value) in NO_DATA or name[:2] == "__" or name in self.seen:
                    continue
                state = self.seen[name] = (kind, fingerprint(value))
                if before.pop(name, None) != state:
                    text = json(value, 1)
                    records += f"\x1e{kind} {name} {MORE if len(text) > LONGEST_TEXT else text}\n"
        return records + "".join([f"\x1eX {name}\n" for name in before])

    def tell(
        self, frame: types.FrameType | None, kind: str, site: int, detail: object = ""
    ) -> None:
        records = f"\x1eW {self.library_calls}\n" if self.library_calls else ""
        records += f"{self.changes(frame) if frame else ''}\x1e{kind} {site} {detail}\n"
        self.last_site = site if kind == "S" else -1
        self.steps += 1 + self.library_calls // 8
        self.library_calls = 0
        self.bytes += len(records)
        self.out.write(records)
        if self.steps > MAX_STEPS or self.bytes > MAX_BYTES:
            self.out.write("\x1e!\n")
            self.out.flush()
            os._exit(0)


def watch(source: str, sites: list[int]) -> None:
    script = types.ModuleType("__main__")
    script.__file__ = sys.argv[0]
    vars(builtins)["ladderhop_probe"] = ladderhop_probe
    code = compile(source, SCRIPT, "exec", dont_inherit=True)
    tracer = Tracer(sites)
    # This module has to outlive its place in `sys.modules`.
    own, sys.modules["__main__"] = sys.modules["__main__"], script
    if "threading" in source:
        __import__("threading").settrace(tracer.on_call)
    sys.settrace(tracer.on_call)
    try:
        exec(code, vars(script))
    finally:
        sys.settrace(None)
        sys.modules["__main__"] = own
