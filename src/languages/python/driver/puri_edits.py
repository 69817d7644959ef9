"""Lists the small edits of a Python source, as src/check/advice/study.hpp describes them."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

MOST_EDITS, MOST_OTHER_NAMES, MOST_LINE_BYTES = 4000, 12, 400

SIGNS: dict[type, str] = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="}
SIGNS.update({ast.In: "in", ast.NotIn: "not in", ast.Is: "is", ast.IsNot: "is not", ast.And: "and", ast.Or: "or"})
SIGNS.update({ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%", ast.Pow: "**"})
SIGNS.update({ast.LShift: "<<", ast.RShift: ">>", ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^"})
# Operators that are easily taken for each other, and wider families.
NEAR = [("<", "<="), (">", ">="), ("==", "!="), ("+", "-"), ("/", "//"), ("and", "or"), ("in", "not in")]
NEAR += [("is", "is not"), ("<<", ">>")]
FAMILIES = [("<", "<=", ">", ">=", "==", "!="), ("+", "-", "*", "//", "/", "%"), ("*", "**"), ("&", "|", "^")]
OPPOSITES = [("min", "max"), ("any", "all"), ("pop", "popleft"), ("append", "appendleft"), ("upper", "lower")]
OPPOSITES += [("ceil", "floor"), ("bisect_left", "bisect_right"), ("startswith", "endswith"), ("keys", "values")]
OPPOSITES += [("isupper", "islower"), ("lstrip", "rstrip"), ("True", "False"), ("break", "continue")]
OPPOSITES += [("if", "while"), ("if", "elif"), ("append", "extend")]


class Edit(NamedTuple):
    kind: str
    anchor: int
    lines: dict[int, bytes]  # by their numbers


class Change(NamedTuple):
    """Columns count bytes."""

    line: int
    start: int
    end: int
    text: str


def others_in(groups: Iterable[tuple[str, ...]], word: str) -> list[str]:
    return [other for group in groups if word in group for other in group if other != word]


def is_number(node: ast.AST | None) -> bool:
    return isinstance(node, ast.Constant) and type(node.value) is int


def is_sum(node: ast.AST) -> bool:
    return isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Add, ast.Sub))


def is_call_of(node: ast.AST, name: str) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") == name and len(node.args) == 1


def is_definition(node: ast.stmt) -> bool:
    return isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom))


def calls_any(node: ast.AST, names: set[str | None]) -> bool:
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in names:
        return True
    return not isinstance(node, ast.Lambda) and any(calls_any(child, names) for child in ast.iter_child_nodes(node))


def test_calls_in(tree: ast.Module, function: str | None) -> list[ast.stmt]:
    """The statements at the top level that call the function, themselves or through one such as main()."""
    callers = {top.name for top in tree.body if isinstance(top, ast.FunctionDef) and calls_any(top, {function})}
    return [top for top in tree.body if not is_definition(top) and calls_any(top, {function, *callers})]


def variables_in(nodes: list[ast.AST]) -> dict[str, int]:
    """Each with a line that has it. One that is only read counts too, since it may be a slip for another."""
    others = {getattr(node, "func", None) for node in nodes} | {
        node.value for node in nodes if isinstance(node, ast.Attribute)
    }
    names = [node for node in nodes if isinstance(node, ast.Name)]
    read = {node.id: node.lineno for node in names if node not in others and node.id not in vars(builtins)}
    stored = {node.id: node.lineno for node in names if isinstance(node.ctx, ast.Store)}
    return {**read, **stored, **{node.arg: node.lineno for node in nodes if isinstance(node, ast.arg)}}


class Finder:
    """Each method `for_NODE` gives pairs of a kind and the changes of one edit. A change of None does not apply."""

    def __init__(self, lines: list[bytes], test_calls: list[ast.stmt]) -> None:
        self.lines = lines
        self.test_calls = test_calls
        self.variables: dict[str, int] = {}

    def text_of(self, node: Any) -> str:
        line: bytes = self.lines[node.lineno - 1]
        return line[node.col_offset : node.end_col_offset].decode(errors="replace")

    @staticmethod
    def replacing(node: Any, text: str) -> Change | None:
        is_one_line = node.lineno == node.end_lineno
        return Change(node.lineno, node.col_offset, node.end_col_offset, text) if is_one_line else None

    def word_after(self, line: int, column: int, word: str, text: str) -> Change | None:
        """An operator may stand at the start of the next line."""
        for number, start in ((line, column), (line + 1, 0)):
            rest = self.lines[number - 1][start:] if number <= len(self.lines) else b""
            skipped = len(rest) - len(rest.lstrip(b" \t)"))
            if rest.startswith(word.encode(), skipped):
                return Change(number, start + skipped, start + skipped + len(word), text)
        return None

    def operators(self, left: Any, operator: ast.AST, suffix: str = "") -> Iterator[Any]:
        sign = SIGNS.get(type(operator), "")
        near = others_in(NEAR, sign)
        for other in dict.fromkeys(near + others_in(FAMILIES, sign) + [""] * bool(suffix)):
            change = self.word_after(left.end_lineno, left.end_col_offset, sign + suffix, other + suffix)
            yield "operator" if other in near else "other_operator", [change]

    def offsets(self, node: Any, is_factor: bool = False) -> Iterator[Any]:
        """One more and one less. A sum that ends in a number has its own edits."""
        is_term = isinstance(node, (ast.Name, ast.Call, ast.Subscript, ast.Attribute, ast.BinOp))
        if is_term and not (is_sum(node) and is_number(node.right)):
            for step in (" + 1", " - 1"):
                text = self.text_of(node) + step
                yield "offset", [self.replacing(node, f"({text})" if is_factor and not is_sum(node) else text)]

    def swaps(self, nodes: list[Any]) -> Iterator[Any]:
        for first, second in zip(nodes[:4], nodes[1:4]):
            yield "swap", [self.replacing(first, self.text_of(second)), self.replacing(second, self.text_of(first))]

    def opposites(self, line: int, column: int, word: str) -> Iterator[Any]:
        for other in others_in(OPPOSITES, word):
            yield "opposite", [self.word_after(line, column, word, other)]

    def for_Compare(self, node: ast.Compare) -> Iterator[Any]:
        for left, operator in zip([node.left, *node.comparators], node.ops):
            yield from self.operators(left, operator)
        if not isinstance(node.ops[0], (ast.In, ast.NotIn, ast.Is, ast.IsNot)):
            for side in (*node.comparators, node.left):
                yield from self.offsets(side)

    def for_BoolOp(self, node: ast.BoolOp) -> Iterator[Any]:
        for left in node.values[:-1]:
            yield from (("logical", changes) for _, changes in self.operators(left, node.op))

    def for_BinOp(self, node: ast.BinOp) -> Iterator[Any]:
        if is_sum(node) and is_number(node.right) and node.lineno == node.end_lineno:
            rest = self.text_of(node).rpartition(SIGNS[type(node.op)])[0].rstrip()
            yield "needless_one" if self.text_of(node.right) == "1" else "drop", [self.replacing(node, rest)]
        yield from self.operators(node.left, node.op)
        if not isinstance(node.op, (ast.Add, ast.Mult)):
            yield from self.swaps([node.left, node.right])
        if not is_sum(node):
            for side in (node.left, node.right):
                yield from self.offsets(side, is_factor=True)

    def for_UnaryOp(self, node: ast.UnaryOp) -> Iterator[Any]:
        yield (
            "opposite",
            [self.replacing(node, self.text_of(node)[3 if isinstance(node.op, ast.Not) else 1 :].lstrip())],
        )

    def for_AugAssign(self, node: ast.AugAssign) -> Iterator[Any]:
        yield from self.operators(node.target, node.op, "=")
        yield from self.offsets(node.value)

    def for_Assign(self, node: ast.Assign) -> Iterator[Any]:
        target: Any = node.targets[-1]
        yield "other_operator", [self.word_after(target.end_lineno, target.end_col_offset, "=", "+=")]
        yield from self.offsets(node.value)

    def for_Constant(self, node: ast.Constant) -> Iterator[Any]:
        if isinstance(node.value, bool):
            yield from self.opposites(node.lineno, node.col_offset, str(node.value))
        elif is_number(node) and self.text_of(node)[:1].isdigit():
            for other in (node.value + 1, node.value - 1):
                yield "number", [self.replacing(node, str(other))]
            if node.value == 1:
                yield "other_operator", [self.replacing(node, "-1")]

    def for_Name(self, node: ast.Name) -> Iterator[Any]:
        yield from self.opposites(node.lineno, node.col_offset, node.id)
        if node.id in self.variables:
            others = sorted(
                self.variables.keys() - {node.id}, key=lambda name: (abs(self.variables[name] - node.lineno), name)
            )
            for other in others[:MOST_OTHER_NAMES]:
                yield "name" if isinstance(node.ctx, ast.Load) else "target", [self.replacing(node, other)]

    def for_Attribute(self, node: Any) -> Iterator[Any]:
        yield from self.opposites(node.end_lineno, node.end_col_offset - len(node.attr.encode()), node.attr)

    def for_Subscript(self, node: ast.Subscript) -> Iterator[Any]:
        yield from self.offsets(node.slice)
        if isinstance(node.value, ast.Subscript):
            yield from self.swaps([node.value.slice, node.slice])

    def for_Slice(self, node: ast.Slice) -> Iterator[Any]:
        for bound in (node.lower, node.upper):
            yield from self.offsets(bound)

    def for_Call(self, node: ast.Call) -> Iterator[Any]:
        yield from self.swaps(node.args)
        if not any(is_call_of(node, name) for name in ("len", "sorted", "list", "set", "print", "enumerate", "deque")):
            for argument in node.args:
                yield from self.offsets(argument)

    def for_Tuple(self, node: ast.Tuple | ast.List) -> Iterator[Any]:
        yield from self.swaps(node.elts)
        for item in node.elts[:4]:
            yield from self.offsets(item)

    for_List = for_Tuple

    def for_Return(self, node: ast.Return) -> Iterator[Any]:
        if isinstance(node.value, (ast.Name, ast.Call, ast.GeneratorExp)):
            yield "to_list", [self.replacing(node.value, f"list({self.text_of(node.value)})")]
        yield from self.offsets(node.value)

    def for_If(self, node: ast.If | ast.While) -> Iterator[Any]:
        yield from self.opposites(node.lineno, node.col_offset, self.keyword_of(node))
        if isinstance(node.test, (ast.Name, ast.Call, ast.Subscript)):
            yield "opposite", [self.replacing(node.test, "not " + self.text_of(node.test))]

    for_While = for_If

    def for_Break(self, node: ast.Break | ast.Continue) -> Iterator[Any]:
        yield from self.opposites(node.lineno, node.col_offset, self.text_of(node))

    for_Continue = for_Break

    def keyword_of(self, node: ast.stmt) -> str:
        return self.lines[node.lineno - 1][node.col_offset :].replace(b"(", b" ").split()[0].decode()

    def drops(self, block: list[Any]) -> Iterator[Any]:
        for node in block:
            if isinstance(node, (ast.Assign, ast.AugAssign, ast.Expr, ast.Break, ast.Continue, ast.Return, ast.Delete)):
                line = self.lines[node.lineno - 1]
                can_go = len(block) > 1 and line.strip().decode() == self.text_of(node)
                yield node, [Change(node.lineno, 0, len(line), "") if can_go else self.replacing(node, "pass")]

    def shared_rows(self, node: Any) -> Iterator[Change]:
        """Turns [row] * count into [row for _ in range(count)]."""
        if not (isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult) and node.lineno == node.end_lineno):
            return
        sides: Any = (node.left, node.right)
        for rows, count in (sides, sides[::-1]):
            row = rows.elts[0] if isinstance(rows, ast.List) and len(rows.elts) == 1 else None
            parts = (row.left, row.right) if isinstance(row, ast.BinOp) else (row,)
            if any(isinstance(part, (ast.List, ast.ListComp)) for part in parts):
                end: Any = node.end_col_offset
                yield Change(node.lineno, node.col_offset, rows.col_offset, "")
                yield Change(node.lineno, rows.end_col_offset - 1, end, f" for _ in range({self.text_of(count)})]")
                return

    def max_of_max(self, node: Any) -> Iterator[Change | None]:
        if is_call_of(node, "max") and is_call_of(node.args[0], "max"):
            yield self.replacing(node.args[0], f"map(max, {self.text_of(node.args[0].args[0])})")

    def deleting(self, statements: list[Any]) -> list[Change]:
        numbers = {number for node in statements for number in range(node.lineno, node.end_lineno + 1)}
        return [Change(number, 0, len(self.lines[number - 1]), "") for number in numbers]

    def without_tests(self, tree: ast.Module) -> Iterator[list[Change]]:
        """Each test call alone, all of them, and all of them with the statements that go on to use their results."""
        for call in self.test_calls:
            yield self.deleting([call])
        if self.test_calls:
            yield self.deleting(self.test_calls)
            rest = tree.body[tree.body.index(self.test_calls[0]) :]
            yield self.deleting([node for node in rest if not is_definition(node)])

    def usual_edits(self, tree: ast.Module) -> Iterator[tuple[str, int, Any]]:
        for changes in self.without_tests(tree):
            yield "test_call", 0, changes
        for find in (self.shared_rows, self.max_of_max):
            yield find.__name__, 0, [change for node in ast.walk(tree) for change in find(node)]

    def other_edits(self, tree: ast.Module) -> Iterator[tuple[str, int, Any]]:
        outside = [node for top in tree.body if not isinstance(top, ast.FunctionDef) for node in ast.walk(top)]
        for top in tree.body:
            if top in self.test_calls:  # a test with other arguments may do less harm, but that is no fix
                continue
            self.variables = {**variables_in(outside), **variables_in(list(ast.walk(top)))}
            pending: list[tuple[ast.AST, int]] = [(top, 0)]
            while pending:
                node, anchor = pending.pop()
                anchor = node.lineno if isinstance(node, ast.stmt) else anchor
                for kind, changes in getattr(self, "for_" + type(node).__name__, lambda _: ())(node):
                    yield kind, anchor, changes
                # Before Python 3.12, what stands inside an f-string has no true position.
                if not isinstance(node, ast.JoinedStr) or hasattr(ast, "TypeAlias"):
                    pending += [(child, anchor) for child in ast.iter_child_nodes(node)][::-1]
        for node in ast.walk(tree):
            for block in (getattr(node, "body", None), getattr(node, "orelse", None)):
                for statement, changes in self.drops(block if isinstance(block, list) else []):
                    yield "drop", statement.lineno, changes


def edits_of(lines: list[bytes], function: str | None, only_usual: bool) -> list[Edit]:
    """A program has no function."""
    tree = ast.parse(b"\n".join(lines).decode())
    finder = Finder(lines, test_calls_in(tree, function))
    edits: dict[Any, Edit] = {}
    for group in (finder.usual_edits(tree), () if only_usual else finder.other_edits(tree)):
        for kind, anchor, changes in group:
            if not changes or None in changes:
                continue
            changed: dict[int, bytes] = {}
            for line, start, end, text in sorted(changes, reverse=True):
                old = changed.get(line, lines[line - 1])
                changed[line] = old[:start] + text.encode() + old[end:]
            is_short = all(len(text) <= MOST_LINE_BYTES for text in changed.values())
            if is_short and any(text != lines[line - 1] for line, text in changed.items()):
                edits.setdefault(tuple(changed.items()), Edit(kind, anchor, changed))
            if len(edits) == MOST_EDITS:
                break
    return list(edits.values())
