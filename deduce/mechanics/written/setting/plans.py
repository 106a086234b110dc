"""What must be chosen before a board is laid: the style of its regions, and its `values`. Failures steer the choice."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from deduce.board.grid import Grid
from deduce.engine.puzzle import PuzzleError
from deduce.mechanics.written.setting.palette import Palette
from deduce.mechanics.written.setting.regions import Style
from deduce.rulebook.ruleset import Generating

# So many boards in a row with no solution, and the `values` are given up: without regions to draw, and with them.
_PATIENCE, _PATIENCE_WITH_REGIONS = 2, 60
_FURTHEST_VALUE = 3


class Plan(NamedTuple):
    style: Style | None
    # Those that are not the rule file's.
    values: tuple[tuple[str, int], ...]


class Planner:
    def __init__(self, palette: Palette, grid: Grid, draws_regions: bool, asked: Generating, level: int) -> None:
        self._palette = palette
        self._grid = grid
        self._styles = dict(self._likely_styles(asked, level)) if draws_regions else {}
        self._values = [(), *self._other_values()]
        self._failures = Counter[Style | None]()
        self._successes = Counter[Style | None]()

    def _likely_styles(self, asked: Generating, level: int) -> Iterator[tuple[Style, float]]:
        """Each with its weight."""
        palette, grid = self._palette, self._grid
        statement, area = palette.statement, len(grid.cells)
        rules = [rule for rule in statement.rules if rule.each.form == "region" or "region" in rule.ops]
        is_like_a_line = any(
            rule.each.form == "region" and {"line", "row", "column"} & {other.each.form} and rule.ops == other.ops
            for rule in rules
            for other in statement.rules
        )
        quota = max((each.value for rule in rules for each in rule.must.walk() if each.op == "literal"), default=0)
        if asked.region_size:
            usual = asked.region_size
        elif statement.uses("largest_region"):
            usual = 4.5
        elif is_like_a_line:
            usual = grid.longer_side
        elif statement.vocabulary.has_digits and palette.numbers_are_for_regions:
            # Larger cages tell less.
            usual = 2.4 + 0.3 * min(level, 2)
        else:
            usual = max(3.5, 1.8 * quota if statement.states else 0) + 0.5 * bool(statement.states)
        has_only_regions = not palette.kinds and not statement.vocabulary.has_digits
        for size in dict.fromkeys([usual, 2.4, 3, 4, 5, 6, 8, grid.rows, grid.columns, 1.5 * grid.longer_side]):
            weight = 1 if size == usual else 0.02
            if asked.has_rectangles:
                yield Style(size, "rectangles"), weight
                continue
            yield Style(size, "even"), weight
            yield Style(size, "uneven"), weight * (2 if has_only_regions else 0.25)
            if size == round(size) and area % size == 0 and area > size:
                yield Style(size, "equal"), weight / 4

    def _other_values(self) -> Iterator[tuple[tuple[str, int], ...]]:
        for distance in range(1, _FURTHEST_VALUE + 1):
            for name, usual in self._palette.statement.settings.items():
                for value in () if usual is None else (usual - distance, usual + distance):
                    if value > 0:
                        yield ((name, value),)

    def plan(self, rng: Random) -> Plan:
        if not self._styles:
            return Plan(None, self._values[0])
        # A style that has had solutions and is asked for again has made no puzzle of them.
        weights = [
            weight / (1 + self._failures[style] / (1 + 5 * self._successes[style])) ** 2 / (1 + self._successes[style])
            for style, weight in self._styles.items()
        ]
        return Plan(rng.choices([*self._styles], weights)[0], self._values[0])

    def note(self, plan: Plan, has_solution: bool, name: str) -> None:
        """It raises once all that it could try has failed."""
        (self._successes if has_solution else self._failures)[plan.style] += 1
        patience = _PATIENCE_WITH_REGIONS if self._styles else _PATIENCE
        if self._successes or self._failures.total() < patience:
            return
        if len(self._values) > 1:
            self._values.pop(0)
            self._failures.clear()
        elif self._failures.total() >= 4 * patience:
            size = f"{self._grid.rows}x{self._grid.columns}"
            also = ", even with other 'values'" if plan.values else ""
            raise PuzzleError(f"no {size} grid was found that obeys the rules of {name}{also}; try another size")
