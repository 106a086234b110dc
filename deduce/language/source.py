"""The text of one expression: its syntax, and errors that point into it."""

import ast
import re
import warnings
from collections.abc import Iterable
from difflib import get_close_matches
from typing import NoReturn

from deduce.engine.english import printable
from deduce.engine.puzzle import PuzzleError

LONGEST = 600
DEEPEST = 30
# Habits from other notations, each with its cure.
_SLIPS = (
    (r"(?<![=!<>])=(?![=<>])", "to compare two values, write =="),
    (r"=<|≤", "write <="),
    (r"=>|≥", "write >= to compare. For 'if this, then that', give the rule an 'if'"),
    (r"<>|≠", "write !="),
    (r"&&?|\bAND\b", "write 'and'"),
    (r"\|\|?|\bOR\b", "write 'or'"),
    (r"!(?!=)|\bNOT\b", "write 'not'"),
    (r"#", "an expression can't hold a comment, and a symbol goes by its name"),
    (r"[^\x20-\x7e\w]", "an expression can't hold this character"),
)


class Source:
    def __init__(self, text: str) -> None:
        self.text = " ".join(printable(text).split())
        if len(self.text) > LONGEST:
            raise PuzzleError(f"an expression may have {LONGEST} characters, but this has {len(self.text):,}")
        if not self.text:
            raise PuzzleError("the expression is empty")
        for pattern, cure in _SLIPS:
            if slip := re.search(pattern, self.text):
                self._fail_at(slip.start(), slip.end(), cure)
        self._check_brackets()
        self.tree = self._parsed()
        self._check_depth()

    def _check_brackets(self) -> None:
        opened = []
        for column, char in enumerate(self.text):
            if char == "(":
                opened.append(column)
            elif char == ")" and not opened:
                self._fail_at(column, column + 1, "this bracket closes nothing")
            elif char == ")":
                opened.pop()
            if len(opened) > DEEPEST:
                self._fail_at(column, column + 1, f"brackets may be nested {DEEPEST} deep")
        if opened:
            self._fail_at(opened[-1], opened[-1] + 1, "this bracket is never closed")

    def _parsed(self) -> ast.expr:
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse(self.text, mode="eval").body
        except SyntaxError as error:
            column = min((error.offset or len(self.text) + 1) - 1, len(self.text))
            word = re.match(r"\w+", self.text[column:])
            cause = "this can't be read; look for a missing comma, operator or word"
            self._fail_at(column, column + (word.end() if word else 1), cause)

    def _check_depth(self) -> None:
        level: list[ast.AST] = [self.tree]
        for _ in range(DEEPEST + 1):
            level = [child for node in level for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]
        if level:
            self.fail(self.tree, f"an expression may be nested {DEEPEST} deep; split it into several rules")

    def spelling(self, node: ast.expr) -> str:
        return ast.get_source_segment(self.text, node) or ""

    def fail(self, node: ast.expr, cause: str, last: int = 0) -> NoReturn:
        """With `last`, only so many of the node's last characters are marked."""
        start = len(self.text.encode()[: node.col_offset].decode())
        end = start + len(self.spelling(node))
        self._fail_at(end - last if last else start, end, cause)

    def _fail_at(self, start: int, end: int, cause: str) -> NoReturn:
        raise PuzzleError(f"{cause}\n    {self.text}\n    {' ' * start}{'^' * max(end - start, 1)}")


def nearest(word: str, known: Iterable[str]) -> str | None:
    by_spelling = {each.lower(): each for each in known}
    found = get_close_matches(word.lower(), by_spelling, n=1, cutoff=0.6)
    return by_spelling[found[0]] if found else None
