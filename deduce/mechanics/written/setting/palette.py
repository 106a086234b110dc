"""The kinds of clue that a rule file reads, and what each kind is like."""

from collections.abc import Collection, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from deduce.board.grid import DIRECTIONS, Grid
from deduce.board.lexing import Token
from deduce.board.printed import INWARDS, Number, Numbers, Printed
from deduce.language.expression import Expr, Kind
from deduce.language.interpreter import Interpreter
from deduce.language.statement import Rule, Statement
from deduce.language.vocabulary import FUNCTIONS

NUMBER_VALUES = frozenset({"number", "numbers"})
# With any of these, a line reads differently from its two ends.
_ORDERED_OPS = frozenset({"nth", "first", "rises", "run", "until", "distance", "head", "tail", "rest", "arm"})


class Stamp(NamedTuple):
    """What a cell's clue is made of, before its numbers are known."""

    symbol: str = ""
    has_number: bool = False
    arrow: int | None = None

    @property
    def kind(self) -> str:
        """A noun for all that are like it."""
        return self.symbol or "number"


class CellClue(NamedTuple):
    stamp: Stamp
    numbers: Numbers = ()


def _of_other_cells(expr: Expr, is_looking: bool = False) -> Iterator[Expr]:
    """The words in it that are about another cell than the subject's."""
    if not expr.args and is_looking:
        yield expr
    parameters = FUNCTIONS[expr.op].parameters if expr.op in FUNCTIONS else ()
    for index, argument in enumerate(expr.args):
        looks = expr.op in ("head", "tail") or parameters[index : index + 1] in (("TEST",), ("VALUE",))
        yield from _of_other_cells(argument, expr.op != "this" and (is_looking or looks))


def _guards(rule: Rule) -> list[Expr]:
    """The tests that must all pass for the rule to apply."""
    tests = (rule.each.test if rule.each.form == "cell" else None, rule.condition)
    return [part for test in tests if test for part in test.conjuncts()]


def _words(rule: Rule) -> list[Expr]:
    return [part for expression in rule.expressions() for part in expression.walk()]


def _only_switches_on(guard: Expr) -> list[Expr]:
    """The words of a guard that make it pass by being there."""
    if guard.op == "or":
        return [word for part in guard.args for word in _only_switches_on(part)]
    return [guard]


class Palette:
    def __init__(self, statement: Statement) -> None:
        self.statement = statement
        self.cell_rules = [rule for rule in statement.rules if rule.each.form in ("cell", "arrow", "region")]
        self._looked_at = {
            word.op for rule in statement.rules for part in rule.expressions() for word in _of_other_cells(part)
        }

    def rules_for(self, form: str) -> list[Rule]:
        return [rule for rule in self.statement.rules if rule.each.form == form]

    @cached_property
    def number_rules(self) -> list[Rule]:
        """Those that read the value or the arrow of a number in their own cell or region."""
        reading = NUMBER_VALUES | {"ahead"}
        return [rule for rule in self.cell_rules if rule.each.form == "arrow" or rule.ops & reading]

    @cached_property
    def has_free_numbers(self) -> bool:
        """Whether numbers are read from afar, as in Hitori. They are then chosen with the solution."""
        is_of_other_subjects = any(
            "number" in rule.ops and rule.each.form not in ("cell", "arrow", "region", "outside", "corner")
            for rule in self.statement.rules
        )
        return "number" in self._looked_at or is_of_other_subjects

    @cached_property
    def numbers_fill_grid(self) -> bool:
        return self.has_free_numbers and not self.statement.uses("has_number")

    @cached_property
    def heads_runs(self) -> bool:
        """Whether every run of digits has a clue in the hole before it, as in Kakuro."""
        holes, arrows = self.statement.holes, self.rules_for("arrow")
        is_up_to_hole = any({"until", "hole", "digit"} <= rule.ops for rule in arrows)
        return bool(holes and "has_number" in holes.ops and is_up_to_hole)

    @cached_property
    def symbols(self) -> list[str]:
        """Those that are clues, and not givens."""
        used = {part.name for each in self.statement.expressions() for part in each.walk() if part.op == "symbol"}
        return [name for name in self.statement.symbols if name in used]

    def mentioning(self, symbol: str) -> list[Rule]:
        rules = self.statement.rules
        return [rule for rule in rules if any(word.op == "symbol" and word.name == symbol for word in _words(rule))]

    def _numbered(self, symbol: str, rules: list[Rule]) -> list[Stamp]:
        points = [rule for rule in rules if rule.each.form == "arrow" or "ahead" in rule.ops]
        is_plain_too = any(rule not in points and rule.ops & NUMBER_VALUES for rule in rules) and bool(
            self.rules_for("arrow")
        )
        arrows: list[int | None] = [*DIRECTIONS] if points else []
        if not points or is_plain_too:
            arrows.append(None)
        return [Stamp(symbol, True, arrow) for arrow in arrows]

    @cached_property
    def stamps(self) -> list[Stamp]:
        found = []
        for symbol in self.symbols:
            rules = [rule for rule in self.mentioning(symbol) if rule in self.cell_rules]
            numbered = [rule for rule in rules if rule in self.number_rules or "has_number" in rule.ops]
            if numbered:
                found += self._numbered(symbol, numbered)
            if not any(self._needs_number(rule) for rule in numbered):
                found.append(Stamp(symbol))
        bare = [rule for rule in self.number_rules if all(guard.op != "symbol" for guard in self._switches(rule))]
        has_any_use = self._reads_cell_numbers and not any(stamp.has_number for stamp in found)
        if bare or has_any_use or self.has_free_numbers:
            found += self._numbered("", bare)
        return found

    @property
    def _reads_cell_numbers(self) -> bool:
        """What an outside or corner clue's rule says of its own numbers does not count."""
        statement, words = self.statement, NUMBER_VALUES | {"has_number"}
        rules = [rule for rule in statement.rules if rule.each.form not in ("outside", "corner")]
        ops = self._looked_at.union(statement.holes.ops if statement.holes else (), *(rule.ops for rule in rules))
        return statement.has_subject("arrow") or not ops.isdisjoint(words)

    def _switches(self, rule: Rule) -> list[Expr]:
        return [word for guard in _guards(rule) for word in _only_switches_on(guard)]

    def _needs_number(self, rule: Rule) -> bool:
        """Whether its symbol would be held to a number that is not there."""
        is_guarded = rule.each.form == "arrow" or any(guard.op == "has_number" for guard in _guards(rule))
        return rule in self.number_rules and not is_guarded

    def is_filler(self, stamp: Stamp) -> bool:
        """A symbol that only makes a hole."""
        return bool(stamp.symbol) and not stamp.has_number and not self.mentioning(stamp.symbol)

    @cached_property
    def filler(self) -> CellClue | None:
        """What stands in a hole that has no other clue."""
        return next((CellClue(stamp) for stamp in self.stamps if self.is_filler(stamp)), None)

    def is_optional(self, stamp: Stamp) -> bool:
        """Whether it only switches rules on, so that a solution stays one without it."""
        if stamp.has_number and self.has_free_numbers:
            return False
        for rule in self.statement.rules:
            if rule.each.form in ("outside", "corner") and "has_number" not in self._looked_at and not stamp.symbol:
                continue
            switches = self._switches(rule)
            others = [word for word in _words(rule) if word not in switches]
            if any(word.op == "symbol" and word.name == stamp.symbol for word in others):
                return False
            if stamp.has_number and rule.each.form not in ("outside", "corner"):
                is_switched = rule.each.form == "arrow" or any(word.op in ("has_number", "symbol") for word in switches)
                if any(word.op == "has_number" for word in others) or (rule in self.number_rules and not is_switched):
                    return False
        return True

    @cached_property
    def hides_numbers(self) -> bool:
        """Whether a cell with no number has a rule of its own, so that a `?` tells a player something."""
        guards = (guard for rule in self.cell_rules for guard in _guards(rule))
        return any(guard.op == "not" and guard.args[0].op == "has_number" for guard in guards)

    @cached_property
    def numbers_are_for_regions(self) -> bool:
        """Then each region has one."""
        rules, holes = self.number_rules, self.statement.holes
        is_placed_by_rules = self.has_free_numbers or "has_number" in self._looked_at
        if not rules or is_placed_by_rules or (holes and "has_number" in holes.ops):
            return False
        local = {"beside", "around", "diagonal", "knight", "rays", "ahead", "row", "column", "horizontal", "vertical"}
        return all((rule.each.form == "region" or "region" in rule.ops) and not rule.ops & local for rule in rules)

    @cached_property
    def sides(self) -> list[str]:
        """Those that have outside clues."""
        rules = self.rules_for("outside")
        if any(rule.ops & _ORDERED_OPS for rule in rules):
            return [*INWARDS]
        return ["top", "left"] if rules else []

    @cached_property
    def untold_values(self) -> list[str]:
        """The `values` that a puzzle may tell, and need not."""
        used = {part.name for each in self.statement.expressions() for part in each.walk() if part.op == "setting"}
        return [name for name, value in self.statement.settings.items() if value is None and name in used]

    @cached_property
    def kinds(self) -> list[str]:
        """A noun for each kind of clue that a puzzle should have."""
        in_cells = [stamp.kind for stamp in self.stamps if not self.is_filler(stamp)]
        # A wall that only makes a hole need not appear, unless the cells have nothing else.
        in_cells = in_cells or [stamp.kind for stamp in self.stamps]
        beside = [f"{form} number" for form in ("outside", "corner") if self.rules_for(form)]
        paths = [f"{name} path" for name in self.statement.path_names]
        return [*dict.fromkeys([*in_cells, *beside, *paths, *(f"value for {name}" for name in self.untold_values)])]

    def shares_numbers(self, holds: Collection[str]) -> bool:
        """Whether mechanics that hold these in the grid read the same numbers as the rules."""
        is_theirs = not {"numbers", "islands", "planets", "balls"}.isdisjoint(holds)
        return is_theirs and any(stamp.has_number for stamp in self.stamps)

    def takes_digit(self, grid: Grid, cell: int) -> bool:
        """Whether a digit of the rule file's own can be given there. Where numbers make holes, none can."""
        return bool(self.statement.digits) and not self.makes_hole(Stamp("", True), grid, cell)

    def makes_hole(self, stamp: Stamp, grid: Grid, cell: int) -> bool:
        if not self.statement.holes:
            return False
        numbers = {cell: (Number(None, stamp.arrow),)} if stamp.has_number else {}
        printed = Printed(grid, numbers, {cell: (stamp.symbol,)} if stamp.symbol else {})
        return Interpreter(printed).passes(self.statement.holes, cell)

    def token(self, clue: CellClue) -> str:
        return str(Token(clue.numbers, self.statement.symbols.get(clue.stamp.symbol, "")))


@lru_cache(maxsize=16)
def palette_of(statement: Statement) -> Palette:
    return Palette(statement)


def values_in(test: Expr) -> Iterator[Expr]:
    """The values that a test compares or reckons with, at its top level."""
    if test.kind is Kind.VALUE:
        yield test
    if test.op not in FUNCTIONS or test.op == "abs":
        for argument in test.args if test.op not in ("this", "head", "tail") else ():
            yield from values_in(argument)
