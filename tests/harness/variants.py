"""Random variant sudokus. The rules are stated here a second time, so that a clue is true by another reading."""

from collections import Counter
from itertools import combinations, groupby, pairwise

import deduce
from deduce.board.grid import Grid
from deduce.engine.facts import has
from deduce.engine.limits import Meter
from deduce.mechanics.cages.setting import cages_of, random_trees
from deduce.rulebook.game import Game
from deduce.solving.oracle import Oracle
from harness.samples import Sample, random_solution, solutions_of

WHOLE_GRID = {
    "diagonals": ["falling", "rising"],
    "anti-knight": True,
    "anti-king": True,
    "disjoint-groups": True,
    "non-consecutive": True,
}
_TRIES = 2000


def _threes(digits):
    return [digits[at : at + 3] for at in range(len(digits) - 2)]


def _rising_seen(digits):
    return sum(digit == max(digits[: at + 1]) for at, digit in enumerate(digits))


def _filling(digits):
    first, last = sorted((digits.index(1), digits.index(len(digits))))
    return sum(digits[first + 1 : last])


LINES = {
    "thermometers": lambda d, n: all(a < b for a, b in pairwise(d)),
    "slow-thermometers": lambda d, n: all(a <= b for a, b in pairwise(d)),
    "palindromes": lambda d, n: d == d[::-1],
    "renbans": lambda d, n: len({*d}) == len(d) == max(d) - min(d) + 1,
    "nabners": lambda d, n: all(abs(a - b) > 1 for a, b in combinations(d, 2)),
    "whispers": lambda d, n: all(2 * abs(a - b) >= n for a, b in pairwise(d)),
    "between-lines": lambda d, n: all(d[0] < x < d[-1] or d[-1] < x < d[0] for x in d[1:-1]),
    "lockouts": lambda d, n: abs(d[0] - d[-1]) >= n // 2 and all((x - d[0]) * (x - d[-1]) > 0 for x in d[1:-1]),
    "double-arrows": lambda d, n: d[0] + d[-1] == sum(d[1:-1]),
    "zippers": lambda d, n: len({d[i] + d[~i] for i in range(len(d) // 2)} | {*d[len(d) // 2 :][: len(d) % 2]}) == 1,
    "entropic-lines": lambda d, n: all(len({(x - 1) * 3 // n for x in three}) == 3 for three in _threes(d)),
    "modular-lines": lambda d, n: all(len({x % 3 for x in three}) == 3 for three in _threes(d)),
    "arrow-sums": lambda d, n: d[0] == sum(d[1:]),
    "extra-regions": lambda d, n: len({*d}) == len(d),
}
OUTSIDE = {"sandwiches": _filling, "x-sums": lambda d: sum(d[: d[0]]), "skyscrapers": _rising_seen}
_DOTS = {
    "white-dots": lambda a, b: {"value": abs(a - b)} if abs(a - b) < 3 else None,
    "black-dots": lambda a, b: {} if a == 2 * b or b == 2 * a else None,
    "xv": lambda a, b: {"value": a + b} if a + b in (5, 10) else None,
}


class Reader:
    """Reads random true clues off a filled grid."""

    def __init__(self, side, digits, rng):
        self.grid, self.side, self.digits, self.rng = Grid(side, side), side, digits, rng
        height = 2 if side < 9 else 3
        self.box = [(cell // side // height, cell % side // (side // height)) for cell in self.grid.cells]

    def clues(self, key):
        if key == "negative":
            return {key: ["ratio", "xv"], "black-dots": [*self._dots("black-dots")], "xv": [*self._dots("xv")]}
        found = [*self._entries(key)]
        chosen = self.rng.sample(found, min(len(found), 4))
        return {key: dict(chosen) if key == "allowed" else chosen} if chosen else {}

    def _names(self, cells):
        return [*map(self.grid.name, cells)]

    def _read(self, cells):
        return [self.digits[cell] for cell in cells]

    def _walks(self, is_true):
        grid, found = self.grid, {}
        for _ in range(_TRIES):
            cells = [self.rng.choice(grid.cells)]
            for _ in range(self.rng.randint(2, 5)):
                row, column = (at + self.rng.randint(-1, 1) for at in grid.locate(cells[-1]))
                if grid.cell_at(row, column) not in (None, *cells):
                    cells.append(grid.cell_at(row, column))
            if len(cells) > 2 and is_true(cells):
                found[frozenset(cells)] = self._names(cells)
        return sorted(found.values(), key=len)[-8:]

    def _dots(self, key):
        for pair in self.grid.borders():
            if (entry := _DOTS[key](*self._read(pair))) is not None:
                yield entry | {"cells": self._names(pair)}

    def _has_equal_stretches(self, cells):
        sums = Counter(sum(self._read(stretch)) for _, stretch in groupby(cells, self.box.__getitem__))
        return len(sums) == 1 < sums.total()

    def _entries(self, key):
        grid, side, digits, rng = self.grid, self.side, self.digits, self.rng
        rows = [[*grid.cells[at * side : (at + 1) * side]] for at in range(side)]
        columns = [[*grid.cells[at::side]] for at in range(side)]
        if key in LINES:
            return self._walks(lambda cells: LINES[key](self._read(cells), side))
        if key in _DOTS:
            return self._dots(key)
        if key in OUTSIDE:
            ends = (("left r", rows, 1), ("right r", rows, -1), ("top c", columns, 1), ("bottom c", columns, -1))
            return (
                {"at": f"{end}{number}", "value": OUTSIDE[key](self._read(line[::way]))}
                for end, lines, way in ends
                for number, line in enumerate(lines, 1)
            )
        if key.endswith("indexers"):
            boxes = [[cell for cell in grid.cells if self.box[cell] == box] for box in sorted({*self.box})]
            houses = {"column": rows, "row": columns, "box": boxes}[key.split("-")[0]]
            return self._names(c for h in houses for at, c in enumerate(h, 1) if digits[h[digits[c] - 1]] == at)
        if key in ("minimums", "maximums"):
            best = min if key == "minimums" else max
            return self._names(c for c in grid.cells if best(self._read([c, *grid.neighbours(c)])) == digits[c])
        blocks = [[c, c + 1, c + side, c + side + 1] for row in rows[:-1] for c in row[:-1]]
        slants = [[*grid.cells[start : side * (side - start) : side + 1]] for start in range(side - 1)]
        slants += [[*grid.cells[start : side * start + 1 : side - 1]] for start in range(1, side)]
        twins = [pair for pair in combinations(grid.borders(), 2) if self._read(pair[0]) == self._read(pair[1])]
        return {
            "region-sums": lambda: self._walks(self._has_equal_stretches),
            "cages": lambda: cages_of(grid, digits, random_trees(grid, digits, rng)),
            "odd": lambda: self._names(cell for cell in grid.cells if digits[cell] % 2),
            "even": lambda: self._names(cell for cell in grid.cells if not digits[cell] % 2),
            "allowed": lambda: [(grid.name(c), [digits[c], rng.randint(1, side)]) for c in grid.cells],
            "quadruples": lambda: [
                {"cells": self._names(block), "digits": rng.sample(self._read(block), rng.randint(1, 4))}
                for block in blocks
            ],
            "clones": lambda: [{"cells": self._names(one), "copy": self._names(other)} for one, other in twins],
            "little-killers": lambda: [{"cells": self._names(s), "value": sum(self._read(s))} for s in slants],
        }[key]()


def sudoku(side, fields, givens=None):
    rows = [[(givens or {}).get(row * side + column, ".") for column in range(side)] for row in range(side)]
    return deduce.load({"genre": "sudoku", "grid": rows, **fields})


def variant_sample(keys, side, rng):
    """A puzzle with clues of these kinds, and as few givens as keep it unique."""
    fields = {key: WHOLE_GRID[key] for key in keys if key in WHOLE_GRID}
    blank = Game(sudoku(side, fields))
    digits = random_solution(blank, blank.model.clues, rng)
    for key in (key for key in keys if key not in fields):
        fields |= Reader(side, digits, rng).clues(key)
    game, givens = Game(sudoku(side, fields)), dict(enumerate(digits))
    with Oracle(game) as oracle:
        for cell in rng.sample(range(side * side), side * side):
            rest = [has(other, digit) for other, digit in givens.items() if other != cell]
            if not oracle.example([*rest, game.model.opposite(has(cell, digits[cell]))], game.model.clues, Meter()):
                del givens[cell]
    puzzle = sudoku(side, fields, givens)
    return Sample(puzzle, solutions_of(puzzle), digits)
