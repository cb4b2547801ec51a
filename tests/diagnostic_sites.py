"""Find every place in the source that makes a diagnostic, and what it can say."""

import ast
import importlib
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

import cluepress
from cluepress.core.diagnostics import Diagnostic, Remedy
from cluepress.spec import model

SOURCE = Path(cluepress.__file__).parent
VALUE = "…"  # This stands for whatever is known only when the code runs.
# Each function that makes a diagnostic has its message at this position, and its hint at the next.
_MESSAGE_AT = {"fault": 0, "invalid": 0, "error": 1, "warn": 1, "note": 1}
_MESSAGE_AT |= {"Diagnostic": 1, "Violation": 1}
_NOT_DIAGNOSTICS = {"kind", "self", "parser", "logger"}  # These have methods of the same names.


class Site(NamedTuple):
    file: str
    function: str
    lines: range
    messages: tuple[str, ...]
    hints: tuple[str, ...]
    has_remedy: bool
    has_button: bool  # A remedy that is only a command has none.

    def __str__(self) -> str:
        return f"{self.file}:{self.lines.start} {self.messages[0]}"


class _Reader:
    """This reads the texts that an expression in one function can stand for."""

    def __init__(self, module: str, function: ast.AST, line: int) -> None:
        self._module, self._function, self._line = module, function, line
        self.has_remedy = False

    def texts(self, node: ast.AST) -> list[str]:
        match node:
            case ast.Constant(str(text)):
                return [text]
            case ast.JoinedStr(parts):
                return self._joined(parts)
            case ast.BinOp(left, ast.Add(), right):
                return self._joined([left, right])
            case ast.FormattedValue(value):  # A remedy that is made into text is no button.
                return _Reader(self._module, self._function, self._line).texts(value)
            case ast.IfExp(_, one, other):
                return self.texts(one) + self.texts(other)
            case ast.Call(ast.Attribute(value, "strip" | "_replace")):
                return self.texts(value)
            case ast.Call(ast.Name("Remedy" | "reading")):
                self.has_remedy = True
                return [""]
            case ast.Name(name):
                return self._named(name)
        return [VALUE]

    def _joined(self, parts: list[ast.expr]) -> list[str]:
        return ["".join(way) for way in islice(product(*map(self.texts, parts)), 16)]

    def _named(self, name: str) -> list[str]:
        """Read the assignments to a name above the call, or else the module's constant."""
        found: list[str] = []
        above = (n for n in ast.walk(self._function) if getattr(n, "lineno", 1e9) < self._line)
        for node in sorted(above, key=lambda node: node.lineno):
            earlier = _Reader(self._module, self._function, node.lineno)
            match node:
                case ast.Assign([ast.Name(target)], value) if target == name:
                    found = earlier.texts(value)
                case ast.AugAssign(ast.Name(target), _, value) if target == name:
                    found += [a + b for a in found[-4:] for b in earlier.texts(value)]
                case ast.Assign([ast.Tuple(names)], ast.Tuple(values)):
                    for target, value in zip(names, values, strict=False):
                        found = earlier.texts(value) if ast.unparse(target) == name else found
                case _:
                    continue
            self.has_remedy |= earlier.has_remedy
        if found or not name.strip("_").isupper():
            return found or [VALUE]
        constant = getattr(importlib.import_module(self._module), name, None)
        self.has_remedy |= isinstance(constant, Remedy)
        return [{str: constant, Remedy: ""}.get(type(constant), VALUE)]


def _sites_in(path: Path) -> Iterator[Site]:
    file = path.relative_to(SOURCE).as_posix()
    module = f"cluepress.{file.removesuffix('.py').replace('/', '.')}"
    functions = (
        n for n in ast.walk(ast.parse(path.read_bytes())) if isinstance(n, ast.FunctionDef)
    )
    calls = {c: f for f in functions for c in ast.walk(f) if isinstance(c, ast.Call)}
    for call, function in calls.items():
        owner, _, name = ast.unparse(call.func).rpartition(".") if _is_named(call) else ("", "", "")
        at = _MESSAGE_AT.get(name)
        if at is None or owner.rpartition(".")[2] in _NOT_DIAGNOSTICS or not call.args:
            continue
        reader = _Reader(module, function, call.lineno)
        message, *hint = call.args[at : at + 2] or call.args[-1:]
        if name in ("error", "warn", "note") and not (owner and call.args[at:]):
            continue
        messages, hints = reader.texts(message), reader.texts(hint[0]) if hint else [""]
        takes_list = call.args[at + (3 if name == "fault" else 4 if name == "warn" else 2) :]
        is_offering = bool(takes_list) and name in ("fault", "invalid", "error", "warn")
        is_offering |= any(keyword.arg == "remedies" for keyword in call.keywords)
        lines = range(call.lineno, (call.end_lineno or 0) + 1)
        has_remedy = is_offering or reader.has_remedy
        has_button = has_remedy and "command=" not in ast.unparse(function)
        yield Site(file, function.name, lines, (*messages,), (*hints,), has_remedy, has_button)


def _is_named(call: ast.Call) -> bool:
    return getattr(call.func, "id", getattr(call.func, "attr", "")) in _MESSAGE_AT


@cache
def sites() -> list[Site]:
    found = (site for path in sorted(SOURCE.rglob("*.py")) for site in _sites_in(path))
    # The functions that the others call are no sites themselves.
    return [s for s in found if s.file != "core/diagnostics.py" or s.messages != (VALUE,)]


def imported_by_editor() -> set[str]:
    """Return the files that the editor and the kinds import, however indirectly."""
    found, waiting = set(), [*SOURCE.glob("editor/**/*.py"), *SOURCE.glob("kinds/*/kind.py")]
    while waiting:
        if (path := waiting.pop()) in found or not path.exists():
            continue
        found.add(path)
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and str(node.module).startswith("cluepress."):
                module = SOURCE.joinpath(*node.module.split(".")[1:])
                waiting += [
                    module.with_suffix(".py"),
                    *(module / f"{n.name}.py" for n in node.names),
                ]
    return {path.relative_to(SOURCE).as_posix() for path in found}


def watch(monkeypatch) -> dict[str, set[Site]]:
    """Return a mapping that from now on gains each message that is made, with its sites."""
    by_line = {(str(SOURCE / s.file), line): s for s in sites() for line in s.lines}
    made: dict[str, set[Site]] = defaultdict(set)

    def record(message: str) -> None:
        frame = sys._getframe()
        while frame := frame.f_back:
            if site := by_line.get((frame.f_code.co_filename, frame.f_lineno)):
                made[message].add(site)

    def init(self, *args, initialise=Diagnostic.__init__, **keys) -> None:
        initialise(self, *args, **keys)
        record(self.message)

    def error(kind, template, context, make=model.PydanticCustomError):
        record(context["message"])
        return make(kind, template, context)

    monkeypatch.setattr(Diagnostic, "__init__", init)
    monkeypatch.setattr(model, "PydanticCustomError", error)
    return made
