"""Follows a program with Python's own tracing, and tells recorder.js what it does, an event a line."""

import ast
import collections
import itertools
import json
import os
import sys
import types
from collections.abc import Callable, Iterator
from typing import Any

ITEMS_SHOWN = 8
LETTERS_SHOWN = 40
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
# A target that is made of these alone can be read again without running anything.
PLAIN = (ast.Name, ast.Attribute, ast.Subscript, ast.Constant, ast.BinOp, ast.UnaryOp, ast.Tuple)
BRACKETS = {list: "[]", collections.deque: "[]", range: "[]", tuple: "()", set: "{}", frozenset: "{}", dict: "{}"}

Span = tuple[tuple[int, int], tuple[int, int]]


def text_of(value: object, depth: int = 0) -> str | None:
    """The start of a value. Functions, files and the program's own objects have none."""
    kind = type(value)
    if kind is int and value.bit_length() > 200:
        return f"a number of {value.bit_length()} bits"
    if value is None or kind in (int, bool, float, complex):
        return repr(value)
    if kind in (str, bytes):
        return repr(value[:LETTERS_SHOWN]) + "…" * (len(value) > LETTERS_SHOWN)
    base = next((each for each in BRACKETS if issubclass(kind, each)), None)
    if base is None:
        return None
    if depth > 2:
        return "…"
    start = list(itertools.islice(base.__iter__(value), ITEMS_SHOWN + 1))
    items = [text_of(item, depth + 1) or "?" for item in start[:ITEMS_SHOWN]]
    if base is dict:
        items = [f"{text}: {text_of(dict.get(value, key), depth + 1) or '?'}" for text, key in zip(items, start)]
    return BRACKETS[base][0] + ", ".join(items + ["…"] * (len(start) > ITEMS_SHOWN)) + BRACKETS[base][1]


def span_of(first: ast.AST, last: ast.AST) -> Span:
    return (first.lineno, first.col_offset), (last.end_lineno, last.end_col_offset)


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Without the statements within it, and without what has a scope of its own."""
    yield node
    if not isinstance(node, (*COMPREHENSIONS, ast.Lambda)):
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, (ast.stmt, ast.ExceptHandler, ast.match_case)):
                yield from own_nodes(child)


class Line:
    """The statements that start on one line."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.head: ast.If | ast.While | ast.For | None = None
        self.watched: dict[str, types.CodeType] = {}  # what it may change
        self.assigned: set[str] = set()
        self.assigned_in_body: set[str] = set()  # only if the head's body is entered
        self.comprehensions: list[Span] = []
        self.returns = False

    def add(self, statement: ast.AST) -> None:
        is_in_body = self.head is not None or isinstance(statement, ast.For)
        if self.head is None and isinstance(statement, (ast.If, ast.While, ast.For)):
            self.head = statement
        self.returns |= isinstance(statement, ast.Return) and statement.value is not None
        nodes = list(own_nodes(statement))
        # A walrus may be passed by, and an annotation alone assigns nothing.
        unsure = [n.target for n in nodes if isinstance(n, ast.NamedExpr) or isinstance(n, ast.AnnAssign) and not n.value]
        for node in nodes:
            if isinstance(node, COMPREHENSIONS):
                self.comprehensions.append(span_of(node, node))
            is_target = isinstance(node, (ast.Name, ast.Attribute, ast.Subscript)) and isinstance(node.ctx, ast.Store)
            parts = [part for part in ast.walk(node) if isinstance(part, ast.expr)] if is_target else []
            if isinstance(node, ast.Name) or is_target and all(isinstance(part, PLAIN) for part in parts):
                name = ast.unparse(node)
                self.watched[name] = compile(name, "<watched>", "eval")
                if is_target and node not in unsure:
                    (self.assigned_in_body if is_in_body else self.assigned).add(name)

    def texts(self, frame: types.FrameType, assigned: set[str]) -> dict[str, str | None]:
        texts = {}
        for name, code in self.watched.items():
            # Reading a[i] before it is assigned would add it to a defaultdict.
            if name.isidentifier() or name in assigned:
                try:
                    texts[name] = text_of(eval(code, frame.f_globals, frame.f_locals))
                except Exception:
                    pass  # it has no value yet
        return texts


def lines_of(source: str) -> dict[int, Line]:
    """By number. The later lines of a long statement lead to its first."""
    statements = [n for n in ast.walk(ast.parse(source)) if isinstance(n, (ast.stmt, ast.ExceptHandler))]
    lines: dict[int, Line] = {}
    for statement in sorted(statements, key=lambda each: (each.lineno, each.col_offset)):
        is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        if is_text or isinstance(statement, (ast.Global, ast.Nonlocal)):
            continue  # Python makes no code of these
        line = lines.setdefault(statement.lineno, Line(statement.lineno))
        line.add(statement)
        parts = [n for n in own_nodes(statement) if hasattr(n, "end_lineno") and not hasattr(n, "body")]
        last = max((part.end_lineno for part in parts), default=statement.lineno)
        for number in range(statement.lineno, last + 1):
            lines.setdefault(number, line)
    return lines


class Call:
    """Follows one frame. Python calls it with each event there."""

    def __init__(self, lines: dict[int, Line], tell: Callable[..., None], positions: list[Any]) -> None:
        self.lines, self.tell, self.positions = lines, tell, positions
        self.line: Line | None = None
        self.last_number = 0
        self.before: dict[str, str | None] = {}
        self.has_entered_body = False
        self.has_raised = False

    def is_within(self, frame: types.FrameType, span: Span) -> bool:
        number, _, column, _ = self.positions[frame.f_lasti // 2]
        return number is not None and column is not None and span[0] <= (number, column) < span[1]

    def __call__(self, frame: types.FrameType, event: str, argument: object) -> "Call":
        line = self.line
        if line and line.head and event in ("line", "opcode"):
            self.has_entered_body |= self.is_within(frame, span_of(line.head.body[0], line.head.body[-1]))
        if event == "exception":
            # A for loop over a generator ends with one, too.
            self.has_raised = argument[0] is not StopIteration
        elif event == "return":
            self.finish(frame)
            is_returned = line and line.returns and not self.has_raised and (self.has_entered_body or not line.head)
            if (is_returned or frame.f_code.co_name == "<lambda>") and (text := text_of(argument)):
                self.tell("returned", text)
            self.tell("leave")
        elif event == "line" and frame.f_code.co_name != "<lambda>":
            following = self.lines.get(frame.f_lineno)
            is_repeated = frame.f_lineno == self.last_number
            self.last_number = frame.f_lineno
            if following is not line:
                self.begin(frame, following)
            elif line and is_repeated and not any(self.is_within(frame, span) for span in line.comprehensions):
                self.begin(frame, line)
        return self

    def begin(self, frame: types.FrameType, line: Line | None) -> None:
        self.finish(frame)
        self.line, self.has_entered_body, self.has_raised = line, False, False
        if line:
            self.tell("line", line.number)
            self.before = line.texts(frame, set())
            # Where a body shares its head's line, only the instructions tell whether it is entered.
            frame.f_trace_opcodes = line.head is not None and line.head.body[0].lineno == line.number

    def finish(self, frame: types.FrameType) -> None:
        if not (line := self.line):
            return
        assigned = set() if self.has_raised else line.assigned | (line.assigned_in_body if self.has_entered_body else set())
        for name, text in line.texts(frame, assigned).items():
            if text is not None and (name in assigned or text != self.before.get(name)):
                self.tell("value", name, text)
        if isinstance(line.head, (ast.If, ast.While)) and (self.has_entered_body or not self.has_raised):
            self.tell("held", self.has_entered_body)


def start(source: str, file: str, stop: Callable[[int], None]) -> list[int]:
    """Traces what runs from now on, and gives the lines that can run. `stop` ends the program."""
    lines = lines_of(source)
    device = os.open("/dev/trace", os.O_WRONLY)
    streams = sys.stdout, sys.stderr
    positions: dict[types.CodeType, list[Any]] = {}
    write, to_json = os.write, json.dumps

    def tell(*event: object) -> None:
        for stream in streams:
            if not stream.closed:
                stream.flush()
        # The recorder takes nothing more once it is full.
        if write(device, to_json(event).encode()) == 0:
            stop(0)

    def on_call(frame: types.FrameType, event: str, argument: object) -> Call | None:
        code = frame.f_code
        if code.co_filename != file or code.co_name == "<genexpr>":
            return None
        tell("enter", 0 if code.co_name == "<module>" else frame.f_lineno)
        for name in code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]:
            if name in frame.f_locals and (text := text_of(frame.f_locals[name])):
                tell("value", name, text)
        if code not in positions:
            positions[code] = list(code.co_positions())
        return Call(lines, tell, positions[code])

    sys.settrace(on_call)
    return sorted({line.number for line in lines.values()})
