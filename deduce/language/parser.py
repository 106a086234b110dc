"""Checks an expression word by word, against the kind of thing that is wanted in each place."""

import ast
from enum import Enum, auto
from itertools import pairwise
from typing import NoReturn

from deduce.engine.english import listing
from deduce.language.expression import Expr, Kind
from deduce.language.source import Source, nearest
from deduce.language.vocabulary import FUNCTIONS, MEASURES, OWNERS, WORDS, Vocabulary

TEST, VALUE, SCOPE, LIST, RUNS, SHAPE = Kind
LARGEST_LITERAL = 1_000_000
# `A < B < C` and `B in (A, C)` repeat B, so nesting them multiplies an expression's parts.
MOST_PARTS = 5_000

_COMPARISONS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Mod: "%"}
# What other programs, and plain English, call some words.
_OTHER_NAMES = {
    **dict.fromkeys(("neighbours", "neighbors", "adjacent", "orthogonal"), "beside"),
    **dict.fromkeys(("king", "touching", "surrounding"), "around"),
    **dict.fromkeys(("len", "length", "area"), "size"),
    **dict.fromkeys(("unique", "different", "alldifferent", "all_different"), "distinct"),
    **dict.fromkeys(("box", "cage", "room"), "region"),
    **dict.fromkeys(("clue", "value"), "number"),
    "above": "up",
    "below": "down",
    "total": "sum",
    "some": "any",
    "every": "all",
    "self": "this",
}
# For a subject of several cells, these are its first cell's.
_OF_THE_FIRST = ("row", "column", "region", "row_number", "column_number")
_OF_NO_CELL = ("cells", "rest", "grid", *MEASURES)
_OF_A_CLUE = ("number", "has_number", "numbers", "ahead")
_ADVICE = {
    (TEST, VALUE): "compare it with something, as in {} == 2",
    (TEST, SCOPE): "say what must hold there, as in any(TEST, {})",
    (VALUE, SCOPE): "to count its cells, write size({})",
    (SCOPE, TEST): "for the cells that pass it, write where({}, grid)",
    (TEST, RUNS): "compare it with the clue, as in {} == numbers",
    (TEST, SHAPE): "compare it with another shape",
}


class About(Enum):
    """What the words at the top level are about."""

    PUZZLE = auto()  # nothing at all, as in `digits`
    GRID = auto()
    CELL = auto()
    CELLS = auto()
    LINE = auto()  # a row or a column
    CLUE = auto()  # several cells, and a number of their own


class Checker:
    def __init__(self, source: Source, vocabulary: Vocabulary, about: About) -> None:
        self._source = source
        self._vocabulary = vocabulary
        self._about = about

    def whole(self, wanted: Kind) -> Expr:
        return self.check(self._source.tree, wanted, is_looking=False)

    def check(self, node: ast.expr, wanted: Kind, is_looking: bool) -> Expr:
        """`is_looking` says that it is in the test or value of a function, and so is about the cell looked at."""
        found = self._infer(node, wanted, is_looking)
        if found.size > MOST_PARTS:
            self._source.fail(node, f"written out as single comparisons, this has over {MOST_PARTS:,} parts")
        if found.kind is TEST and wanted is VALUE:
            return Expr("amount", VALUE, (found,))
        if found.kind is not wanted:
            spelling = self._source.spelling(node)
            advice = _ADVICE.get((wanted, found.kind), "").format(spelling)
            cause = f"a {wanted} is wanted here, but this is a {found.kind}"
            self._source.fail(node, f"{cause}; {advice}" if advice else cause)
        return found

    def _infer(self, node: ast.expr, wanted: Kind, is_looking: bool) -> Expr:
        match node:
            case ast.Name():
                return self._of_subject(node, self._word(node, node.id, wanted), is_looking)
            case ast.Attribute():
                return self._owned(node, wanted)
            case ast.Call():
                return self._call(node, is_looking)
            case ast.Compare():
                sides = pairwise([node.left, *node.comparators])
                parts = [self._compare(op, *pair, is_looking) for op, pair in zip(node.ops, sides, strict=True)]
                return _joined("and", parts)
            case ast.BoolOp():
                parts = [self.check(part, TEST, is_looking) for part in node.values]
                return _joined("and" if isinstance(node.op, ast.And) else "or", parts)
            case ast.UnaryOp(op=ast.Not()):
                return Expr("not", TEST, (self.check(node.operand, TEST, is_looking),))
            case ast.UnaryOp(op=ast.USub()):
                return Expr("-", VALUE, (Expr("literal", VALUE), self.check(node.operand, VALUE, is_looking)))
            case ast.BinOp():
                return self._arithmetic(node, wanted, is_looking)
            case ast.Tuple() | ast.List() if wanted is LIST:
                return Expr("list", LIST, tuple(map(self._literal, node.elts)))
            case ast.Constant():
                return self._literal(node)
        return self._source.fail(node, "the rule language has nothing like this")

    def _literal(self, node: ast.expr) -> Expr:
        value = node.value if isinstance(node, ast.Constant) else None
        if isinstance(value, str):
            self._source.fail(node, "a state or a symbol goes by its name, with no quotes")
        if type(value) is not int or value > LARGEST_LITERAL:
            self._source.fail(node, f"a whole number up to {LARGEST_LITERAL:,} is wanted here")
        return Expr("literal", VALUE, value=value)

    def _word(self, node: ast.expr, word: str, wanted: Kind) -> Expr:
        vocabulary = self._vocabulary
        if wanted is not SCOPE or word not in WORDS:
            if word in vocabulary.states:
                return Expr("state", TEST, name=word)
            if word in vocabulary.symbols:
                return Expr("symbol", TEST, name=word)
            if word in vocabulary.settings:
                return Expr("setting", VALUE, name=word)
        if word in FUNCTIONS:
            self._source.fail(node, f"{word} is a function; write {FUNCTIONS[word].usage(word)}", len(word))
        if word in OWNERS:
            self._source.fail(node, f"say which word of it is meant, as in {word}.digit", len(word))
        if word not in WORDS:
            self._unknown(node, "word", word, vocabulary.words(wanted), [*WORDS, *vocabulary.words(TEST)])
        if word in ("odd", "even") and not vocabulary.has_digits:
            return _parity_of_number(word)
        self._check_layer(node, word)
        if word in ("number", "digit") and wanted is TEST:
            return Expr(f"has_{word}", TEST)
        return Expr(word, WORDS[word])

    def _check_layer(self, node: ast.expr, word: str) -> None:
        if lack := self._vocabulary.lack(word):
            self._source.fail(node, f"{word!r} needs {lack}", len(word))

    def _unknown(self, node: ast.expr, what: str, word: str, fitting: list[str], others: list[str]) -> NoReturn:
        usual = _OTHER_NAMES.get(word.lower())
        right = usual if usual in (*fitting, *others) else nearest(word, fitting) or nearest(word, others)
        advice = f"did you mean {right!r}?" if right else f"here you can use {listing(dict.fromkeys(fitting), 'or')}"
        self._source.fail(node, f"unknown {what} {word!r}; {advice}", len(word))

    def _of_subject(self, node: ast.expr, word: Expr, is_looking: bool) -> Expr:
        """At the top level, a word about one cell needs a subject that is one."""
        about, spelling = self._about, self._source.spelling(node)
        if word.op == "distance" and not is_looking:
            self._source.fail(node, "only a cell that a function looks at has a distance, as in sum(distance, up)")
        if about is About.PUZZLE and word.op not in ("setting", *MEASURES):
            self._source.fail(node, f"here you can use only numbers, {listing(MEASURES)}, and the names in 'values'")
        if is_looking or about is About.CELL or word.op in ("setting", *_OF_NO_CELL):
            return word
        if about is About.GRID:
            self._source.fail(node, f"{spelling!r} is about a cell, so the rule needs a subject; add 'each: cell'")
        if word.op in _OF_THE_FIRST:
            return Expr("head", word.kind, (word,))
        if about is About.CLUE and word.ops.intersection(_OF_A_CLUE) and word.op != "state":
            return word
        bare = spelling.rpartition(".")[2]
        ways = {TEST: f"any({bare}, cells) or ", VALUE: f"sum({bare}, cells) or "}.get(word.kind, "")
        cause = f"{bare!r} is about one cell, but this subject has several; write {ways}head.{bare}"
        return self._source.fail(node, cause)

    def _owned(self, node: ast.Attribute, wanted: Kind) -> Expr:
        owner = node.value.id if isinstance(node.value, ast.Name) else ""
        if owner not in OWNERS:
            right = _OTHER_NAMES.get(owner) or nearest(owner, OWNERS)
            advice = f"; did you mean {right!r}?" if right in OWNERS else ""
            self._source.fail(node.value, f"only {listing(OWNERS)} can stand before a dot{advice}")
        word = self._word(node, node.attr, wanted)
        if owner == "this" or word.op == "distance" or self._about is About.PUZZLE:
            word = self._of_subject(node, word, is_looking=False)
        return Expr(owner, word.kind, (word,))

    def _call(self, node: ast.Call, is_looking: bool) -> Expr:
        name = node.func.id if isinstance(node.func, ast.Name) else self._source.spelling(node.func)
        if name in WORDS or name in (*self._vocabulary.states, *self._vocabulary.symbols):
            self._source.fail(node.func, f"{name} is not a function, so it takes no brackets")
        if name not in FUNCTIONS:
            self._unknown(node.func, "function", name, [*FUNCTIONS], [])
        self._check_layer(node.func, name)
        function = FUNCTIONS[name]
        missing = len(function.parameters) - len(node.args)
        if node.keywords or missing not in (0, int(function.has_optional)):
            self._source.fail(node, f"write this as {function.usage(name)}")
        self._check_place(node, name, is_looking, missing)
        arguments = []
        for parameter, given in zip(function.parameters, node.args, strict=False):
            kind = VALUE if parameter == "N" else Kind[parameter]
            arguments.append(self.check(given, kind, is_looking or parameter in ("TEST", "VALUE")))
        if missing:
            seeds = "itself" if is_looking else "cells"
            arguments.append(Expr("grid" if name == "connected" else seeds, SCOPE))
        return Expr(name, function.gives, tuple(arguments))

    def _check_place(self, node: ast.Call, name: str, is_looking: bool, missing: int) -> None:
        about, fail = self._about, self._source.fail
        if about is About.PUZZLE and name != "abs":
            fail(node.func, "there are no cells to look at here")
        if name == "matched" and (node is not self._source.tree or about is not About.GRID):
            fail(node.func, "matched must be the whole 'must' of a rule that has no 'each'")
        if name == "no_twin" and about is not About.LINE:
            fail(node.func, "no_twin compares rows or columns, so its rule needs 'each: row', 'column' or 'line'")
        if is_looking or about is About.CELL:
            return
        if name == "ring" or (name == "arm" and about is About.GRID):
            fail(node.func, f"{name} starts from one cell, so its rule needs a subject such as 'each: number'")
        if name == "group" and missing and about is About.GRID:
            fail(node.func, "say whose group is meant: add a subject, or make the rule 'each: group(TEST)'")

    def _arithmetic(self, node: ast.BinOp, wanted: Kind, is_looking: bool) -> Expr:
        op = _ARITHMETIC.get(type(node.op))
        if op is None:
            is_division = isinstance(node.op, ast.Div)
            self._source.fail(node, "to divide, write //" if is_division else "the only arithmetic is + - * // and %")
        kind = SCOPE if op == "+" and wanted is SCOPE else VALUE
        sides = self.check(node.left, kind, is_looking), self.check(node.right, kind, is_looking)
        return Expr("both" if kind is SCOPE else op, kind, sides)

    def _compare(self, operator: ast.cmpop, left: ast.expr, right: ast.expr, is_looking: bool) -> Expr:
        if isinstance(operator, ast.In | ast.NotIn):
            return self._membership(isinstance(operator, ast.In), left, right, is_looking)
        op = _COMPARISONS.get(type(operator))
        if op is None:
            self._source.fail(right, "to compare, write == or !=. To test a state, write just its name")
        if _gives(right) is RUNS:
            left, right = right, left
        kind = _gives(left)
        if kind in (RUNS, SHAPE):
            if op not in ("==", "!="):
                self._source.fail(left, f"a {kind} can be compared only with == or !=")
            sides = self.check(left, kind, is_looking), self._partner(right, kind, is_looking)
            same = Expr("same_runs" if kind is RUNS else "same_shape", TEST, sides)
            return same if op == "==" else Expr("not", TEST, (same,))
        return Expr(op, TEST, (self.check(left, VALUE, is_looking), self.check(right, VALUE, is_looking)))

    def _partner(self, node: ast.expr, kind: Kind, is_looking: bool) -> Expr:
        if kind is RUNS and isinstance(node, ast.Constant):
            return Expr("list", LIST, (self._literal(node),))
        return self.check(node, LIST if kind is RUNS else SHAPE, is_looking)

    def _membership(self, is_in: bool, left: ast.expr, right: ast.expr, is_looking: bool) -> Expr:
        value = self.check(left, VALUE, is_looking)
        if not isinstance(right, ast.Tuple | ast.List | ast.Set) or not right.elts:
            among = Expr("among", TEST, (value, self.check(right, LIST, is_looking)))
            return among if is_in else Expr("not", TEST, (among,))
        others = [self.check(each, VALUE, is_looking) for each in right.elts]
        return _joined("or" if is_in else "and", [Expr("==" if is_in else "!=", TEST, (value, o)) for o in others])


def _gives(node: ast.expr) -> Kind | None:
    """What a call of a known function gives."""
    match node:
        case ast.Call(func=ast.Name(id=name)) if name in FUNCTIONS:
            return FUNCTIONS[name].gives
    return None


def _joined(op: str, parts: list[Expr]) -> Expr:
    return parts[0] if len(parts) == 1 else Expr(op, TEST, tuple(parts))


def _parity_of_number(word: str) -> Expr:
    """Where there are no digits, it is the printed number that is odd or even."""
    remainder = Expr("%", VALUE, (Expr("number", VALUE), Expr("literal", VALUE, value=2)))
    parity = Expr("==", TEST, (remainder, Expr("literal", VALUE, value=int(word == "odd"))))
    return Expr("and", TEST, (Expr("has_number", TEST), parity))


def parse(text: str, wanted: Kind, vocabulary: Vocabulary, about: About) -> Expr:
    return Checker(Source(text), vocabulary, about).whole(wanted)
