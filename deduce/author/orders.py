"""What a setter asks the generator for, checked."""

import hashlib
import json
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from random import Random

from deduce.author.census import room_for_clues
from deduce.board.grid import Grid
from deduce.engine.english import listing
from deduce.engine.ladder import WHAT_IF
from deduce.engine.puzzle import PuzzleError, quoted, unknown
from deduce.mechanics.aliases import technique_id
from deduce.mechanics.setting import MARKS, STATES, Slot, setters_for
from deduce.results import Rating
from deduce.rulebook.catalogue import id_in, offered
from deduce.rulebook.fields import check_size
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.rating import GRADES, Band, grade_of
from deduce.solving.solve import Options

# These hold a player's marks, so a new puzzle has none.
_MARK_KEYS = ("entries", "candidates")
_MOST_KEYS_NAMED = 4
# A step of written rules often costs up to this much more than its technique, for what must be held in mind.
_LOAD = 0.85

Size = int | str | Sequence[int]
# A list, or one string with commas.
Names = str | Iterable[str] | None
# From a cell's row and column, and the last row and column, to its partner's.
SYMMETRIES: dict[str, Callable[[int, int, int, int], tuple[int, int]]] = {
    "half-turn": lambda row, column, rows, columns: (rows - row, columns - column),
    "quarter-turn": lambda row, column, rows, columns: (column, columns - row),
    "mirror": lambda row, column, rows, columns: (row, columns - column),
    "diagonal": lambda row, column, rows, columns: (column, row),
}


def read_size(size: Size | None, rules: Ruleset) -> Grid:
    given = rules.usual_size if size is None else size
    text = str(given) if isinstance(given, int | str) else "x".join(map(str, given))
    if not (match := re.fullmatch(r"\s*([0-9]{1,4})\s*(?:[xX\xd7]\s*([0-9]{1,4})\s*)?", text)):
        raise PuzzleError(f"the size must be rows by columns, such as 7x9, not {quoted(text)}")
    grid = Grid(int(match[1]), int(match[2] or match[1]))
    check_size(grid.rows, grid.columns, rules.grid)
    return grid


def _names(given: Names, noun: str) -> list[str]:
    if given is None or given == "":
        return []
    parts = [*given] if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if not all(isinstance(part, str) for part in parts):
        raise PuzzleError(f"a {noun} must be given by its name, not as {quoted(str(given))}")
    names = [name.strip() for part in parts for name in part.split(",")]
    if not all(names):
        raise PuzzleError(f"the name of a {noun} is missing in {quoted(','.join(parts))}")
    return names


def read_grades(given: Names) -> list[str | None]:
    """With none named, there is one order, for any grade."""
    grades = _names(given, "grade")
    if twice := [grade for grade in grades if grades.count(grade) > 1]:
        raise PuzzleError(f"the grade {quoted(twice[0])} is named twice")
    return [*grades] or [None]


def seed_for(asked: int | None) -> int:
    return Random().randrange(1_000_000) if asked is None else asked


def check_count(count: int) -> None:
    if count < 1:
        raise PuzzleError(f"the count must be at least 1, not {count}")


def _ladder_choices(options: Options) -> dict[str, object]:
    return {
        "only": None if options.only is None else sorted({*options.only}),
        "without": sorted({*options.without}),
        "max_depth": options.max_depth,
        "uniqueness": options.uniqueness,
    }


def _just_above(price: float) -> float:
    """A ceiling that lets in steps of this price, and all easy ones. Prices go in tenths."""
    return max(price + 0.05, GRADES["easy"].ceiling)


@dataclass(frozen=True)
class Order:
    rules: Ruleset
    grid: Grid
    options: Options
    grade: str | None = None
    # Techniques that the solve must all use.
    require: Names = None
    symmetry: str | None = None
    # The fewest that the puzzle may show.
    clues: int = 0
    # Whether a puzzle of any grade will do.
    takes_what_ifs: bool = False

    def __post_init__(self) -> None:
        self._check_clues()
        if self.grade not in (None, *GRADES):
            raise PuzzleError(unknown("grade", self.grade, GRADES))
        if self.symmetry:
            self._check_symmetry(self.symmetry)
        self._check_room()
        object.__setattr__(self, "require", tuple(_names(self.require, "technique")))
        if self.options.only is not None:
            object.__setattr__(self, "options", replace(self.options, only=(*self.options.only, *self.required)))
        for wanted in self.required:
            self._check_technique(wanted)

    @cached_property
    def required(self) -> tuple[str, ...]:
        """Their ids, easiest first."""
        ids = {id_in(self.rules, technique_id(name)) for name in self.require or ()}
        if strangers := sorted(ids - self.prices.keys()):
            raise PuzzleError(f"a plain {self.rules.name} has no technique {strangers[0]!r}")
        return tuple(sorted(ids, key=lambda id: (self.prices[id], id)))

    def _check_room(self) -> None:
        if not isinstance(self.clues, int) or self.clues < 0:
            raise PuzzleError(f"the number of clues must be a whole number, 0 or more, not {self.clues!r}")
        if self.clues > (room := room_for_clues(self.rules, self.grid)):
            board = f"{self.grid.rows}x{self.grid.columns} {self.rules.name}"
            raise PuzzleError(f"{self.clues} clues are too many: {board} puzzles have room for {room} at most")

    def _check_clues(self) -> None:
        """A puzzle without a rule's clues would bear the genre's name, and be a puzzle of another."""
        drawn = [key for setter in setters_for(self.rules.instances) for key in setter.keys_drawn]
        missing = [key for key in self.rules.keys if key not in (*drawn, *_MARK_KEYS)]
        if len(missing) > _MOST_KEYS_NAMED:
            missing[_MOST_KEYS_NAMED:] = [f"{len(missing) - _MOST_KEYS_NAMED} more"]
        if missing:
            raise PuzzleError(f"the generator can't draw the clues that {self.rules.name} has under {listing(missing)}")

    def _check_symmetry(self, symmetry: str) -> None:
        if symmetry not in SYMMETRIES:
            raise PuzzleError(unknown("symmetry", symmetry, SYMMETRIES))
        if not all(setter.allows_symmetry for setter in setters_for(self.rules.instances)):
            raise PuzzleError(f"the clues of {self.rules.name} can't be put just anywhere, so they have no symmetry")
        if symmetry in ("quarter-turn", "diagonal") and self.grid.rows != self.grid.columns:
            raise PuzzleError(f"{symmetry} symmetry needs a square grid")

    def _check_technique(self, wanted: str) -> None:
        rules = self.rules
        if self.options.only is None and wanted not in (WHAT_IF, *(entry.rung.id for entry in rules.ladder)):
            raise PuzzleError(f"{wanted} is not on the ladder; it must be asked for with --only")
        if wanted in self.options.without or (wanted == WHAT_IF and not self.options.max_depth):
            raise PuzzleError(f"{wanted} is both required and switched off")
        if self.prices[wanted] >= self.band.ceiling:
            raise PuzzleError(f"{wanted} costs {self.prices[wanted]}, which is too much for the grade {self.grade}")

    @cached_property
    def prices(self) -> dict[str, float]:
        return {rung.id: rung.difficulty for rung, _ in offered(self.rules, with_variant=False)}

    @cached_property
    def band(self) -> Band:
        """With no grade, it has no what-if that is not required."""
        if self.grade:
            return GRADES[self.grade]
        if WHAT_IF in self.required or self.takes_what_ifs:
            return Band(0.0, inf)
        if self.required:
            price = self.prices[self.required[-1]]
            loaded = min(price + _LOAD, GRADES[grade_of(price)].ceiling, self.prices[WHAT_IF])
            return Band(0.0, max(_just_above(price), loaded if self.rules.statement else 0))
        return Band(0.0, min(self.prices[WHAT_IF], GRADES["hard"].ceiling))

    @property
    def level(self) -> int:
        """How many grades lie wholly below it."""
        return sum(band.ceiling <= self.band.least for band in GRADES.values())

    @property
    def needs_what_ifs(self) -> bool:
        """Whether one may be the way to meet it."""
        return WHAT_IF in self.required or (self.band.least > 0 and self.prices[WHAT_IF] < self.band.ceiling)

    @cached_property
    def too_hard(self) -> frozenset[str]:
        """With no grade, the techniques that are harder than those required, though they are in the band."""
        if self.grade or not self.required or WHAT_IF in self.required:
            return frozenset()
        limit = _just_above(self.prices[self.required[-1]])
        return frozenset(id for id, price in self.prices.items() if limit <= price < self.band.ceiling)

    def used_by(self, rating: Rating) -> set[str]:
        """Those of the required techniques."""
        return rating.techniques.keys() & self.required

    def is_met(self, rating: Rating) -> bool:
        uses_all = len(self.used_by(rating)) == len(self.required)
        return self.band.holds(rating.score) and uses_all and self.too_hard.isdisjoint(rating.techniques)

    def orbit(self, slot: Slot) -> tuple[Slot, ...]:
        if isinstance(slot, tuple) and slot[0] in (MARKS, STATES):
            return tuple((slot[0], self.grid.name(cell)) for cell in self.cell_orbit(self.grid.cell(slot[1])))
        return self.cell_orbit(slot) if isinstance(slot, int) else (slot,)

    def cell_orbit(self, cell: int) -> tuple[int, ...]:
        if not self.symmetry:
            return (cell,)
        grid, cells = self.grid, [cell]
        for _ in range(3):
            row, column = SYMMETRIES[self.symmetry](*grid.locate(cells[-1]), grid.rows - 1, grid.columns - 1)
            cells.append(row * grid.columns + column)
        return tuple(sorted({*cells}))

    def id_for(self, seed: int, number: int) -> str:
        """It names all that was asked for but the bounds, so that two orders never share one."""
        rows, columns = self.grid.rows, self.grid.columns
        size = None if (rows, columns) == tuple(self.rules.usual_size) else f"{rows}x{columns}"
        required = "-and-".join(self.required).replace("/", "-")
        clues = f"{self.clues}-clues" if self.clues else None
        parts = self.rules.id, size, self.grade, required, clues, self.symmetry, self._digest()
        return "-".join([*filter(None, parts), str(seed), str(number)])

    def _digest(self) -> str | None:
        """It stands for what is too long to spell out: a user's rules, and changes to the ladder."""
        ladder = _ladder_choices(self.options)
        if not self.rules.written and ladder == _ladder_choices(Options()):
            return None
        text = json.dumps([self.rules.written, ladder], sort_keys=True, default=str)
        return hashlib.sha256(text.encode()).hexdigest()[:6]

    def __str__(self) -> str:
        uses = f" that uses {listing(self.required)}" if self.required else ""
        clues = f" with {self.clues} or more clues" if self.clues else ""
        return f"{self.grade or ''} {self.grid.rows}x{self.grid.columns} {self.rules.name}{clues}{uses}".strip()
