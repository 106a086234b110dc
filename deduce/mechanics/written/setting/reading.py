"""Reads clues off a solution. Each candidate is put to the interpreter, so any rule will do."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from deduce.board.grid import DOWN, RIGHT
from deduce.board.printed import Corner, Number, Numbers, Outside, Path, Printed
from deduce.language.interpreter import Filling, Interpreter, focus_on
from deduce.language.statement import Rule
from deduce.language.subjects import Subject, subjects_of
from deduce.mechanics.written.setting.palette import NUMBER_VALUES, CellClue, Palette, Stamp, values_in

_LARGEST_TRIED = 60
_LONGEST_LIST = 8
_WALKS = 60


class Reader:
    def __init__(self, palette: Palette, printed: Printed, filling: Filling, rng: Random) -> None:
        self._palette = palette
        self._printed = printed
        self._grid = printed.grid
        self._filling = filling
        self._rng = rng
        self._interpreter = Interpreter(printed, filling)

    def all_hold(self) -> bool:
        interpreter = self._interpreter
        return all(
            interpreter.holds(each) for rule in self._palette.statement.rules for each in interpreter.subjects(rule)
        )

    def in_cell(self, cell: int, stamp: Stamp, only: Numbers | None = None) -> CellClue | None:
        """None if it would be false there, or say nothing. With `only`, it has those numbers or none."""
        untold = (Number(None, stamp.arrow),) if stamp.has_number else ()
        printed = replace(
            self._printed,
            numbers={**self._printed.numbers, cell: untold},
            symbols={**self._printed.symbols, cell: (stamp.symbol,) if stamp.symbol else ()},
        )
        interpreter = Interpreter(printed, self._filling)
        subjects = []
        for rule in self._palette.cell_rules:
            if rule.each.form == "region":
                if stamp.has_number and rule in self._palette.number_rules:
                    subjects.append(Subject(rule, "", self._printed.region_of[cell].cells, untold))
            elif stamp.arrow is not None if rule.each.form == "arrow" else rule.reads_clues:
                subjects.append(Subject(rule, "", (cell,), untold, stamp.arrow))
        if not stamp.has_number:
            return CellClue(stamp) if all(map(interpreter.holds, subjects)) else None
        if only is not None:
            return CellClue(stamp, only) if _hold(interpreter, subjects, only) else None
        numbers = self._numbers(interpreter, subjects, stamp.arrow)
        return CellClue(stamp, numbers) if numbers else None

    def before_runs(self, cell: int) -> CellClue | None:
        """A number for each run that starts after this hole."""
        numbers: Numbers = ()
        for way in (DOWN, RIGHT):
            ahead = self._grid.neighbour(cell, way)
            if ahead is not None and ahead not in self._printed.holes:
                clue = self.in_cell(cell, Stamp("", True, way))
                numbers += clue.numbers if clue else ()
        return CellClue(Stamp("", True, numbers[0].arrow), numbers) if numbers else None

    def outside(self, side: str, line: int) -> Outside | None:
        clue = Outside(side, line, (Number(None),))
        numbers = self._numbers(self._interpreter, self._subjects("outside", replace(self._printed, outside=[clue])))
        return clue._replace(numbers=numbers) if numbers else None

    def corner(self, row: int, column: int) -> Corner | None:
        """At the top left of that cell."""
        clue = Corner((2 * row - 1, 2 * column - 1), (Number(None),))
        numbers = self._numbers(self._interpreter, self._subjects("corner", replace(self._printed, corners=[clue])))
        return clue._replace(numbers=numbers) if numbers else None

    def _subjects(self, form: str, printed: Printed) -> list[Subject]:
        return [subject for rule in self._palette.rules_for(form) for subject in subjects_of(rule, printed, ())]

    def value(self, name: str) -> int | None:
        """What a puzzle could tell for one of its `values` that is a `?`."""
        rules = [rule for rule in self._palette.statement.rules if "setting" in rule.ops]

        def holds(value: int) -> bool:
            interpreter = Interpreter(
                replace(self._printed, values={**self._printed.values, name: value}), self._filling
            )
            return all(interpreter.holds(subject) for rule in rules for subject in interpreter.subjects(rule))

        tried = range(max(_LARGEST_TRIED, len(self._grid.cells)) + 1)
        return self._tightest({value: holds(value) for value in tried})

    def _tightest(self, holds: dict[int, bool]) -> int | None:
        """One that holds, and next to one that doesn't, since `count <= 9` may be true and tell nothing."""
        tight = [each for each in holds if holds[each] and False in (holds.get(each - 1), holds.get(each + 1))]
        return self._rng.choice(tight) if tight else None

    def _numbers(self, interpreter: Interpreter, subjects: list[Subject], arrow: int | None = None) -> Numbers | None:
        def spelled(values: Sequence[int]) -> Numbers:
            return tuple(Number(value, arrow) for value in values)

        def hold(*values: int) -> bool:
            return _hold(interpreter, subjects, spelled(values))

        bound = [part for subject in subjects for part in interpreter.bound(subject)]
        reading = [subject for subject in bound if subject.rule.ops & NUMBER_VALUES]
        if not reading:
            untold = (Number(None, arrow),)
            has_value = any(subject.rule.ops & NUMBER_VALUES for subject in subjects)
            return untold if bound and not has_value and _hold(interpreter, subjects, untold) else None
        exact = next((values for subject in reading for values in _exact(interpreter, subject)), None)
        if exact and min(exact) >= 0 and hold(*exact):
            return spelled(exact)
        seen = {value for subject in reading for value in _seen(interpreter, subject)}
        largest = min(max([2 * self._grid.longer_side, *seen]), _LARGEST_TRIED)
        tried = sorted({*range(largest + 2), *(value + step for value in seen for step in (-1, 0, 1))} - {-1})
        if (single := self._tightest({value: hold(value) for value in tried})) is not None:
            return spelled([single])
        if not any("among" in subject.rule.ops for subject in reading) or not hold(*tried):
            return None
        for value in [*tried]:
            if hold(*(rest := [other for other in tried if other != value])) and rest:
                tried = rest
        return spelled(tried) if len(tried) <= _LONGEST_LIST else None

    def path(self, name: str, free: set[int]) -> tuple[int, ...] | None:
        """The longest of some random walks along which the rules hold."""
        rules = [rule for rule in self._palette.statement.rules if rule.each.path == name]
        least, most = self._lengths(name, rules)
        wanted, best = self._rng.randint(least, most), tuple[int, ...]()
        stepwise = [rule for rule in rules if rule.each.form == "window"]
        for _ in range(_WALKS if free else 0):
            walk: tuple[int, ...] = (self._rng.choice(sorted(free)),)
            while len(walk) < wanted:
                onward = [
                    (*walk, cell) for cell in self._grid.neighbours(walk[-1]) if cell in free and cell not in walk
                ]
                onward = [longer for longer in onward if self.holds_along(name, longer, stepwise)]
                if not onward:
                    break
                walk = self._rng.choice(onward)
                if len(walk) >= max(least, len(best) + 1) and self.holds_along(name, walk, rules):
                    best = walk
            if len(best) == wanted:
                break
        return best or None

    def _lengths(self, name: str, rules: Sequence[Rule]) -> tuple[int, int]:
        windows = [self._interpreter.measure(size) or 2 for rule in rules for size in rule.each.sizes]
        is_dot = any("dot" in text.lower() for text in (name, *(rule.say for rule in rules)))
        is_of_ends = all(rule.ops.isdisjoint(("cells", "rest")) and not rule.each.sizes for rule in rules)
        if max(windows, default=2) == 2 and is_dot:
            return 2, 2
        # A rule that few walks obey may have to make do with a short one.
        least = max([*windows, 2 if is_of_ends or self._rng.random() < 0.1 else 3])
        return least, least + 3

    def holds_along(self, name: str, cells: tuple[int, ...], rules: Sequence[Rule]) -> bool:
        printed = replace(self._printed, paths=[Path(name, 1, cells)])
        for rule in rules:
            sizes = [self._interpreter.measure(size) or 0 for size in rule.each.sizes]
            if not all(map(self._interpreter.holds, subjects_of(rule, printed, sizes))):
                return False
        return True


def _hold(interpreter: Interpreter, subjects: Sequence[Subject], numbers: Numbers) -> bool:
    return all(interpreter.holds(replace(subject, numbers=numbers)) for subject in subjects)


def _exact(interpreter: Interpreter, subject: Subject) -> Iterator[list[int]]:
    """What the rule says outright that the numbers are."""
    focus = focus_on(subject)
    for test in subject.rule.must.conjuncts():
        if test.op == "same_runs" and test.args[1].op == "numbers":
            runs = interpreter.runs(test.args[0], focus)
            yield (sorted(runs) if test.args[0].op == "ring" else runs) or [0]
        elif test.op == "==":
            for one, other in (test.args, test.args[::-1]):
                if one.op == "number" and (value := interpreter.value(other, focus)) is not None:
                    yield [value]


def _seen(interpreter: Interpreter, subject: Subject) -> list[int]:
    found = (interpreter.value(part, focus_on(subject)) for part in values_in(subject.rule.must))
    return [value for value in found if value is not None and value >= 0]
