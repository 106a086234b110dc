"""A draft is a board, a solution, and every clue that the mechanics can read off it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

from deduce.author import boards
from deduce.author.solutions import granting, random_wishes
from deduce.board.grid import Grid, point_name
from deduce.board.tokens import MOON
from deduce.engine.facts import has
from deduce.engine.limits import Meter
from deduce.engine.puzzle import Puzzle
from deduce.mechanics.base import Mechanic
from deduce.mechanics.highways.mechanic import Highways
from deduce.mechanics.regions.arrowed import ArrowRegions
from deduce.mechanics.trails.mechanic import Trails
from deduce.rulebook.cells import BLANK
from deduce.rulebook.fields import make_puzzle
from deduce.rulebook.game import Game
from deduce.rulebook.ruleset import Ruleset

# A cell; or one entry of a key's list, as ("walls", "r1c1|r1c2"). A board's whole key goes by its name.
Place = int | tuple[str, str]
Clues = Mapping[Place, str]
# A cage's clue is a cut that parts it in two, known by the cell beyond the cut.
CUT = "cut"
DRAWN_KEYS = ("centres", "regions", "arrows", "cages", "circles", "signposts", "walls", "belts")

Kind = TypeVar("Kind", bound=Mechanic)


def puzzle_of(rules: Ruleset, grid: Grid, parts: Mapping[Any, Any], id: str = "draft") -> Puzzle:
    fields = {key: value for key, value in parts.items() if isinstance(key, str)}
    if rules.grid.holds:
        fields["grid"] = _rows(grid, [parts.get(cell, BLANK) for cell in grid.cells])
    else:
        fields["size"] = [grid.rows, grid.columns]
    for key, entry in sorted(place for place in parts if isinstance(place, tuple) and place[0] != CUT):
        fields.setdefault(key, []).append(entry)
    return make_puzzle(fields, id, rules)


def _rows(grid: Grid, tokens: list[str]) -> list[list[str]]:
    return [tokens[start : start + grid.columns] for start in grid.cells[:: grid.columns]]


@dataclass(frozen=True)
class Draft:
    rules: Ruleset
    grid: Grid
    board: Mapping[Any, Any]
    solution: list[int]
    # Those that may be left out.
    clues: Clues
    joins: Mapping[int, int] = field(default_factory=dict)
    galaxies: Mapping[boards.Point, list[int]] = field(default_factory=dict)

    def puzzle(self, kept: Collection[Place]) -> Puzzle:
        parts = {**self.board, **{place: self.clues[place] for place in kept}}
        if self.joins:
            uncut = {cell: parent for cell, parent in self.joins.items() if (CUT, str(cell)) not in kept}
            parts["cages"] = boards.cages(self.grid, self.solution, uncut)
        return puzzle_of(self.rules, self.grid, parts)


def _own(game: Game, kind: type[Kind]) -> Kind:
    return next(mechanic for mechanic in game.mechanics if isinstance(mechanic, kind))


def _bare_board(rules: Ruleset, grid: Grid, rng: Random, meter: Meter) -> dict[Any, Any] | None:
    board: dict[Any, Any] = {key: [] for key in ("cages", "circles", "signposts") if key in rules.keys}
    if "regions" in rules.keys:
        board["regions"] = _rows(grid, boards.regions(grid, rng))
    if "arrows" in rules.keys:
        places = sorted(rng.sample(grid.cells, grid.rows))
        game = Game(puzzle_of(rules, grid, board | {"arrows": dict.fromkeys(map(grid.name, places), "up")}))
        if not (values := granting(game, (), (), meter)):
            return None
        board["arrows"] = boards.arrows(grid, places, _own(game, ArrowRegions).members(values), rng)
    if "islands" in rules.grid.holds:
        board |= dict.fromkeys(boards.islands(grid, rng), "?")
    if "planets" in rules.grid.holds:
        board |= boards.planets(grid, rng)
        return None if {*board.values()} == {MOON} else board
    return board


def new_draft(rules: Ruleset, grid: Grid, rng: Random, meter: Meter) -> Draft | None:
    """None if the board that was drawn has no solution."""
    galaxies = boards.galaxies(grid, grid.cells, rng, meter) if "centres" in rules.keys else {}
    if galaxies and not rules.grid.holds:
        return _of_galaxies(rules, grid, galaxies)
    if (board := _bare_board(rules, grid, rng, meter)) is None:
        return None
    board |= {"centres": [*map(point_name, galaxies)]} if galaxies else {}
    blank = Game(puzzle_of(rules, grid, board))
    solution = granting(blank, random_wishes(blank, rng, meter), blank.model.clues * ("arrows" in board), meter)
    return _read_off(blank, board, solution, rng) if solution else None


def _of_galaxies(rules: Ruleset, grid: Grid, galaxies: Mapping[boards.Point, list[int]]) -> Draft:
    return Draft(rules, grid, {"centres": [*map(point_name, sorted(galaxies))]}, [], {}, galaxies=galaxies)


def readable(game: Game, solution: list[int], rng: Random) -> dict[Place, str]:
    """Where two mechanics could print in one cell, either may."""
    clues: dict[Place, str] = {}
    for mechanic in game.mechanics:
        clues |= {c: clue for c, clue in mechanic.read_clues(solution).items() if c not in clues or rng.random() < 0.3}
    if "walls" in game.ruleset.keys:
        walls = game.board.walls()
        clues |= {("walls", walls.place(edge)): "" for edge in walls.drawn(solution)}
    if "belts" in game.ruleset.keys:
        lanes, walls = game.board.lanes, game.board.walls()
        unused = (walls.between(*lanes.ends[edge]) for edge in lanes.variables if not solution[edge])
        is_free = not game.ruleset.mechanics[Highways]["belts_part_galaxies"]
        clues |= {("belts", walls.place(wall)): "" for wall in unused if solution[wall] or is_free}
    return clues


def _read_off(blank: Game, board: dict[Any, Any], solution: list[int], rng: Random) -> Draft:
    rules, grid, clues = blank.ruleset, blank.board.grid, readable(blank, solution, rng)
    # By custom, every island and planet has its number, and a killer has no digits.
    board = board | {cell: clues.pop(cell) for cell in board if cell in clues}
    if "circles" in rules.keys:

        def trails(circles: list[str]) -> Trails:
            return _own(Game(puzzle_of(rules, grid, board | {"circles": circles})), Trails)

        board |= {key: value for key, value in boards.circles(trails, grid, solution, rng).items() if key in rules.keys}
    joins = boards.cage_joins(grid, solution, rng) if "cages" in rules.keys else {}
    return Draft(rules, grid, board, solution, {(CUT, str(cell)): "" for cell in joins} or clues, joins)


def varied(draft: Draft, rng: Random, meter: Meter) -> Draft:
    """One that differs in a few places, for a genre that has no clues to leave out."""
    rules, grid = draft.rules, draft.grid
    if draft.galaxies:
        near = [cell := rng.choice(grid.cells), *grid.neighbours(cell)]
        kept = {point: cells for point, cells in draft.galaxies.items() if {*near}.isdisjoint(cells)}
        free = {*grid.cells}.difference(*kept.values())
        return _of_galaxies(rules, grid, kept | boards.galaxies(grid, free, rng, meter))
    game = Game(draft.puzzle(()))
    wishes = [has(variable, draft.solution[variable]) for variable in game.model.answer_variables]
    solution = granting(game, [*random_wishes(game, rng, meter)[:2], *rng.sample(wishes, len(wishes))], (), meter)
    return _read_off(game, {**draft.board}, solution, rng) if solution else draft
