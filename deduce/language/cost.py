"""How much work it is to write a rule out for one board. Too much is refused before any is done."""

from math import log10, prod

from deduce.board.printed import Printed
from deduce.board.scopes import NEIGHBOURS, RAYS
from deduce.engine.puzzle import FieldError
from deduce.language.expression import Expr, Kind
from deduce.language.interpreter import Interpreter
from deduce.language.statement import Rule, Statement
from deduce.language.vocabulary import FUNCTIONS

MOST_LOOKS = 5_000_000
MOST_FIGURES = 1_000


def check_cost(statement: Statement, printed: Printed) -> None:
    total, size = 0, f"{printed.grid.rows}x{printed.grid.columns}"
    for rule in statement.rules:
        estimate = _Estimate(rule, printed)
        total += estimate.looks()
        if total > MOST_LOOKS:
            cause = f"on a {size} grid, the rules up to rule {rule.number} would look at cells {total:,} times"
            raise FieldError(f"{cause}, but the limit is {MOST_LOOKS:,}; use smaller scopes, or a smaller grid")
        if estimate.figures() > MOST_FIGURES:
            raise FieldError(
                f"on a {size} grid, a product in rule {rule.number} could have over {MOST_FIGURES:,} figures"
            )


class _Estimate:
    def __init__(self, rule: Rule, printed: Printed) -> None:
        self._rule = rule
        self._printed = printed
        self._area = len(printed.grid.cells)
        self._side = printed.grid.longer_side
        self._region = max((len(region.cells) for region in printed.regions), default=0)
        self._subjects, self._cells = self._count_subjects()

    def looks(self) -> int:
        each = sum(map(self._cost, self._rule.expressions()))
        return self._subjects * each

    def figures(self) -> float:
        """About the most that any of its products could have."""
        parts = (part for expression in self._rule.expressions() for part in expression.walk())
        return max((self._figures(part) for part in parts if part.op in ("product", "*")), default=0)

    def _figures(self, value: Expr) -> float:
        if not value.args:
            return log10(max(self._largest(value), 1))
        of_parts = [self._figures(part) for part in value.args if part.kind is Kind.VALUE]
        match value.op:
            case "*":
                return sum(of_parts)
            case "product":
                return of_parts[0] * self._size(value.args[-1])
            case "sum":
                return of_parts[0] + log10(self._area)
            case "+" | "-":
                return max(of_parts) + log10(2)
            case "amount":
                return 0
        return log10(self._area) if value.op == "rises" or not of_parts else max(of_parts)

    def _largest(self, word: Expr) -> int:
        printed = self._printed
        match word.op:
            case "literal":
                return word.value
            case "setting":
                return printed.values[word.name] or 0
            case "digit":
                return printed.largest_digit or self._side
            case "number":
                clues = [*printed.numbers.values(), *(clue.numbers for clue in printed.outside)]
                clues += (corner.numbers for corner in printed.corners)
                return max((number.value or 0 for numbers in clues for number in numbers), default=0)
        return self._area

    def _count_subjects(self) -> tuple[int, int]:
        """How many there are, and the most cells that one has."""
        each, printed, side = self._rule.each, self._printed, self._side
        sizes = prod(min(max(Interpreter(printed).measure(size) or 0, 0), side) for size in each.sizes)
        if each.path:
            lengths = [len(path.cells) for path in printed.paths if path.name == each.path]
            return (sum(lengths), sizes) if each.sizes else (len(lengths), max(lengths, default=0))
        if each.form == "cell" and each.test and {"has_number", "symbol"} & {part.op for part in each.test.conjuncts()}:
            return len({*printed.numbers, *printed.symbols}), 1
        if each.form == "stretch" and each.test and not each.test.is_printed:
            return self._area * side, side // 3
        return {
            "cell": (self._area, 1),
            "arrow": (sum(map(len, printed.numbers.values())), 1),
            "region": (len(printed.regions), self._region),
            "outside": (len(printed.outside), side),
            "corner": (len(printed.corners), 4),
            "window": (2 * self._area, sizes),
            "block": (self._area, sizes),
            "grid": (1, self._area),
            "group": (1, self._area),
        }.get(each.form, (2 * side, side))

    def _cost(self, expr: Expr) -> int:
        costs = [self._cost(part) for part in expr.args]
        if expr.op not in FUNCTIONS or expr.op == "abs":
            return 1 + sum(costs)
        if expr.op in ("group", "no_twin", "matched"):
            looked_at = self._area
        else:
            looked_at = self._size(expr.args[-1]) if expr.args[-1].kind is Kind.SCOPE else len(NEIGHBOURS["around"])
        parameters = zip(FUNCTIONS[expr.op].parameters, costs, strict=True)
        return looked_at + sum(cost * (looked_at if name in ("TEST", "VALUE") else 1) for name, cost in parameters)

    def _size(self, scope: Expr) -> int:
        if scope.op == "both":
            return sum(map(self._size, scope.args))
        if scope.op in ("group", "grid"):
            return self._area
        if scope.args:
            return self._size(scope.args[-1])
        if scope.op in (*RAYS, "row", "column", "ahead"):
            return self._side * (2 if scope.op == "rays" else 1)
        return {"cells": self._cells, "rest": self._cells, "region": self._region}.get(scope.op, 8)
