"""Makes a picture of a what-if: the clues and marks that it cites, and as little round them as it needs."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import replace

from deduce.author.discovery.mining import Sighting
from deduce.author.discovery.telling import cells_named
from deduce.board.grid import Position
from deduce.engine.english import letters
from deduce.engine.facts import Fact, is_placement, value_of, variable_of
from deduce.engine.limits import Meter
from deduce.engine.puzzle import PuzzleError
from deduce.engine.refutation import Refutation
from deduce.reasoning.pictures import SYMMETRIES, Mark, Picture, Symmetry
from deduce.rulebook.game import Game
from deduce.rulebook.patterns.examples import bare_board, first_proved
from deduce.rulebook.patterns.notation import STATES, Palette

# In cells.
_LONGEST_SIDE = 5
# A player can learn a shape with so many clues, marks and edges, of which only a few are marks.
_MOST_PARTS, _MOST_MARKS = 9, 5
_FURTHEST_FRAME = 2
_WORK_OF_A_BARE_BOARD = 30_000


def _mark(game: Game, fact: Fact, palette: Palette) -> Mark | None:
    """None for a mark that no picture can show."""
    variable = variable_of(fact)
    position = game.model.positions[variable]
    for name, variable_at in game.prover.surface.layers.items():
        if variable_at.get(position) == variable:
            is_line = sum(position) % 2
            if is_line and name not in palette.lines:
                return None
            if is_line and not is_placement(fact):
                return palette.mark(position, name, 1 - value_of(fact))
            return palette.mark(position, name, value_of(fact), not is_placement(fact))
    return None


def core_of(sighting: Sighting, proof: str, palette: Palette) -> Picture | None:
    """Its positions are those of the board. None if it is too large, or has a part that can't be drawn."""
    game, case = sighting.game, sighting.case
    grid, tokens = game.board.grid, game.prover.surface.tokens
    refutation = Refutation.of(game.model, case)
    cell_of = {grid.name(cell): cell for cell in tokens}
    marks = [_mark(game, fact, palette) for fact in (sighting.conclusion, *case.outside)]
    if None in marks or not cell_of.keys() >= {*refutation.grounds.clues}:
        return None
    concluded, *given = filter(None, marks)
    named = [*dict.fromkeys(cells_named(proof))]
    cells = {cell_of[clue] for clue in refutation.grounds.clues}
    cells |= {cell for position in named for cell in grid.touching(position) if cell in game.board.printed.holes}
    rules = refutation.rules()
    cited = [each for each in game.board.printed.regions if any(rule.endswith(str(each)) for rule in rules)]
    picture = Picture(
        clues={grid.centre(cell): tokens[cell] for cell in sorted(cells)},
        given=given,
        concluded=[concluded],
        named=named,
        regions={
            grid.centre(cell): letters(index).upper() for index, region in enumerate(cited) for cell in region.cells
        },
    )
    is_small = all(max(halves) - min(halves) < 2 * _LONGEST_SIDE for halves in zip(*picture.positions, strict=True))
    has_few_marks = len({mark.position for mark in given}) <= _MOST_MARKS
    return picture if is_small and has_few_marks and size_of(picture) <= _MOST_PARTS else None


def size_of(picture: Picture) -> int:
    marked = {mark.position for mark in picture.given}
    return len(picture.clues) + len(marked) + len(picture.off_grid) + len(picture.regions) // 2


def moved(picture: Picture, symmetry: Symmetry, origin: Position) -> Picture:
    def to(position: Position) -> Position:
        return symmetry.moved(origin, position)

    return Picture(
        clues=dict(sorted((to(at), symmetry.token(token)) for at, token in picture.clues.items())),
        given=sorted(mark._replace(position=to(mark.position)) for mark in picture.given),
        concluded=sorted(mark._replace(position=to(mark.position)) for mark in picture.concluded),
        off_grid=sorted(map(to, picture.off_grid)),
        named=sorted(map(to, picture.named)),
        regions={to(at): label for at, label in picture.regions.items()},
    )


def likeness(picture: Picture) -> Hashable:
    """The same for a picture wherever it is, and however it is turned."""

    def seen(symmetry: Symmetry) -> tuple[tuple[object, ...], ...]:
        y, x = symmetry.moved((0, 0), picture.concluded[0].position)
        turned = moved(picture, symmetry, (-y + y % 2, -x + x % 2))
        return (*turned.clues.items(),), (*turned.given,), (*turned.concluded,), (*sorted(turned.regions),)

    return min(map(seen, SYMMETRIES), key=repr)


def _frame_near(game: Game, core: Picture) -> Iterator[Position]:
    """A cell beyond each side of the frame that is close, level with a cell of the picture."""
    grid = game.board.grid
    rows, columns = zip(*core.positions, strict=True)
    y, x = core.named[0] if core.named else core.anchor
    reach = 2 * _FURTHEST_FRAME
    if min(rows) < reach:
        yield -2, x
    if min(columns) < reach:
        yield y, -2
    if max(rows) + reach >= 2 * grid.rows:
        yield 2 * grid.rows, x
    if max(columns) + reach >= 2 * grid.columns:
        yield y, 2 * grid.columns


def _with_whole_frame(picture: Picture, game: Game) -> Picture:
    """One cell off the grid says as much as a row of them, but a row is easier to read."""
    grid = game.board.grid
    rows, columns = (
        range(min(halves) + min(halves) % 2, max(halves) + 1, 2)
        for halves in zip(*picture.positions, *picture.off_grid, strict=True)
    )
    outer_rows = {y for y, _ in picture.off_grid if not 0 <= y < 2 * grid.rows}
    outer_columns = {x for _, x in picture.off_grid if not 0 <= x < 2 * grid.columns}
    return replace(picture, off_grid=[(y, x) for y in rows for x in columns if y in outer_rows or x in outer_columns])


def _holes_near(game: Game, core: Picture) -> dict[Position, str]:
    grid, tokens = game.board.grid, game.prover.surface.tokens
    holes = {grid.centre(cell): tokens.get(cell, "") for cell in sorted(game.board.printed.holes)}
    return {
        (y, x): token
        for (y, x), token in holes.items()
        if (y, x) not in core.clues and any(max(abs(y - row), abs(x - column)) <= 2 for row, column in core.positions)
    }


def _lines_of(sighting: Sighting, palette: Palette) -> Iterator[tuple[list[Mark], list[Mark]]]:
    """What each line of the proof starts from and gives. The clash gives the opposite of a mark that it cites."""
    game, case = sighting.game, sighting.case
    lines = [(step.argument.grounds.premises, step.conclusions) for step in case.steps]
    if supposed := [fact for fact in case.end.grounds.premises if fact not in case.outside]:
        others = tuple(fact for fact in case.end.grounds.premises if fact != supposed[0])
        lines.append((others, (game.model.opposite(supposed[0]),)))
    for premises, conclusions in lines:
        given, concluded = ([_mark(game, fact, palette) for fact in facts] for facts in (premises, conclusions))
        if None not in (*given, *concluded):
            yield [*filter(None, given)], [*filter(None, concluded)]


class Shrinking:
    """Tries a picture on a bare board, to see which of its surroundings it needs.

    Each line of its proof must hold there too, or its sentence would give a reason that the picture does not show.
    """

    def __init__(self, sighting: Sighting, palette: Palette, meter: Meter) -> None:
        self._game = sighting.game
        self._palette = palette
        self._meter = meter
        self._lines = [*_lines_of(sighting, palette)]

    def smallest(self, core: Picture) -> Picture | None:
        """None if it leans on something further off."""
        frame, holes = [*_frame_near(self._game, core)], _holes_near(self._game, core)
        picture = replace(core, off_grid=frame, clues=dict(sorted({**core.clues, **holes}.items())))
        # If the rules allow no bare board, there is no telling what can go.
        with suppress(PuzzleError):
            if self._holds(core):
                return core
            if not self._holds(picture):
                return None
            for position in holes:
                picture = next(filter(self._holds, self._without_hole(picture, position)), picture)
            for position in frame:
                smaller = replace(picture, off_grid=[other for other in picture.off_grid if other != position])
                picture = smaller if self._holds(smaller) else picture
        return _with_whole_frame(picture, self._game) if size_of(picture) <= _MOST_PARTS else None

    def _without_hole(self, picture: Picture, position: Position) -> Iterator[Picture]:
        """With nothing there; or with a plain cell, which a hole matches too."""
        smaller = replace(picture, clues={at: token for at, token in picture.clues.items() if at != position})
        yield smaller
        if states := self._palette.states:
            yield replace(smaller, given=[*picture.given, self._palette.mark(position, STATES, len(states) - 1)])

    def _holds(self, picture: Picture) -> bool:
        self._meter.spend(_WORK_OF_A_BARE_BOARD)
        game = Game(bare_board(self._game.ruleset, picture))
        if not (whole := first_proved(game, picture)):
            return False
        for given, concluded in self._lines:
            line = replace(picture, given=[*picture.given, *given], concluded=concluded)
            match = game.prover.surface.laid(line, whole.symmetry, whole.origin)
            if not match or not game.prover.holds(match):
                return False
        return True
