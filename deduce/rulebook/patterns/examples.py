"""A position that shows a pattern. It serves its lesson, and tells a user at once if the pattern is wrong."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from deduce.board.grid import Grid, Position, point_name
from deduce.engine.facts import variable_of
from deduce.engine.puzzle import FieldError, Puzzle, PuzzleError
from deduce.engine.state import State
from deduce.reasoning.pictures import ANY_NUMBER, UNTURNED, Match, Picture
from deduce.rulebook.cells import BLANK
from deduce.rulebook.fields import make_puzzle
from deduce.rulebook.game import Game
from deduce.rulebook.patterns.reading import PatternSpec
from deduce.rulebook.ruleset import Ruleset

# How many cells a bare board has beyond the picture, where it shows no frame. A large number may see further.
_MARGIN, _WIDEST_MARGIN = 3, 8
_SOME_NUMBER = "2"
_MOST_TRIED = 40


class _Span(NamedTuple):
    """A bare board's rows, or its columns: how many, and which of them is the picture's first."""

    length: int
    offset: int


def _span(every: list[int], drawn: list[int], off_grid: list[int], least: int, margin: int) -> _Span:
    """Of `every` place in the picture, those that are `drawn` must be on the grid. All are in half cells."""
    first, last = (min(every) + 1) // 2, max(every) // 2
    before = [half // 2 + 1 for half in off_grid if half < min(drawn)]
    after = [half // 2 - 1 for half in off_grid if half > max(drawn)]
    start, end = max(before, default=first - margin), min(after, default=last + margin)
    spare = max(least - (end - start + 1), 0)
    if not before and not after:
        start, end = start - spare // 2, end + (spare + 1) // 2
    elif not after:
        end += spare
    elif not before:
        start -= spare
    return _Span(end - start + 1, -start)


def _spans(rules: Ruleset, picture: Picture) -> tuple[_Span, _Span]:
    marks = (mark.position for mark in (*picture.given, *picture.concluded) if not mark.holds_of_nothing)
    drawn = [*picture.clues, *picture.unclued, *picture.named, *picture.regions, *marks] or picture.positions
    # Which digits there are may depend on the size.
    has_digits = rules.grid.holds_digits or bool(rules.statement and rules.statement.digits)
    least = rules.usual_size if has_digits else (rules.grid.least, rules.grid.least)
    numbers = [int(figures) for token in picture.clues.values() for figures in re.findall(r"[0-9]{1,3}", token)]
    margin = 0 if has_digits else min(max([_MARGIN, *numbers]), _WIDEST_MARGIN)

    def span(axis: int, least: int) -> _Span:
        # A cell off the grid says where the frame is only if it is level with the picture the other way.
        across = [position[1 - axis] for position in drawn]
        slack = 1 if min(across) == max(across) else 0
        off_grid = [at[axis] for at in picture.off_grid if min(across) - slack <= at[1 - axis] <= max(across) + slack]
        every = [position[axis] for position in picture.positions]
        return _span(every, [position[axis] for position in drawn], off_grid, least, margin)

    rows, columns = span(0, least[0]), span(1, least[1])
    if rules.grid.square:
        side = max(rows.length, columns.length)
        return span(0, side), span(1, side)
    return rows, columns


def _far_corners(picture: Picture, rows: _Span, columns: _Span) -> Iterator[Position]:
    """Numbers go there, since on a board with no others, a rule such as "every island has one" proves too much."""
    for y in (-2 * rows.offset, 2 * (rows.length - 1 - rows.offset)):
        for x in (-2 * columns.offset, 2 * (columns.length - 1 - columns.offset)):
            if all(max(abs(y - row), abs(x - column)) >= 2 * _MARGIN for row, column in picture.positions):
                yield y, x


def bare_board(rules: Ruleset, picture: Picture) -> Puzzle:
    """It has the picture's clues and little else. It raises if the rules allow no such puzzle."""
    rows, columns = _spans(rules, picture)
    grid = Grid(rows.length, columns.length)

    def table(tokens: dict[Position, str], other: str) -> list[list[str]]:
        return [
            [tokens.get((2 * (y - rows.offset), 2 * (x - columns.offset)), other) for x in range(grid.columns)]
            for y in range(grid.rows)
        ]

    fields: dict[str, Any] = {}
    clues = {at: _SOME_NUMBER if token == ANY_NUMBER else token for at, token in picture.clues.items()}
    statement = rules.statement
    if statement and statement.reads_cell_numbers and statement.has_subject("group"):
        clues |= dict.fromkeys(_far_corners(picture, rows, columns), _SOME_NUMBER)
    if clues:
        are_marks = statement and statement.vocabulary.has_digits and not statement.holes and "marks" in rules.keys
        fields["marks" if are_marks else "grid"] = table(clues, BLANK)
    if "grid" not in fields:
        fields |= {"grid": table({}, BLANK)} if rules.grid.holds else {"size": [grid.rows, grid.columns]}
    if picture.regions or rules.keys.get("regions"):
        fields["regions"] = table({at: f"{label}1" for at, label in picture.regions.items()}, "rest")
    return make_puzzle(fields, "pattern", rules)


def _matches_in(game: Game, picture: Picture) -> list[Match]:
    """Those that lie as the picture is drawn come first, the most central of them first of all."""
    grid = game.board.grid

    def awkwardness(match: Match) -> tuple[bool, int]:
        y, x = match.on_board(picture.anchor)
        return match.symmetry != UNTURNED, abs(y - grid.rows + 1) + abs(x - grid.columns + 1)

    return sorted((match for unit in game.prover.surface.matches([picture]) for match in unit), key=awkwardness)


def first_proved(game: Game, picture: Picture) -> Match | None:
    """On a bare board. Only where it was drawn will do, but in a sudoku it may need another place among the boxes."""
    tried = _MOST_TRIED if game.ruleset.grid.holds_digits else 1
    return next(filter(game.prover.holds, _matches_in(game, picture)[:tried]), None)


def _written_example(rules: Ruleset, spec: PatternSpec) -> Puzzle:
    try:
        game = Game(make_puzzle(spec.example or {}, spec.id, rules))
    except PuzzleError as error:
        raise PuzzleError(f"in the example of the pattern {spec.id}, {error.cause}") from None
    state = State.start(game.model)
    if not any(game.prover.technique(spec.pattern).every(state)):
        raise PuzzleError(f"the pattern {spec.id} gives no step in its example: it is not there, or does not follow")
    return game.puzzle


def _doubtful_marks(game: Game, match: Match) -> Iterator[str]:
    for mark in match.picture.concluded:
        variable = game.prover.surface.layers[mark.layer].get(match.on_board(mark.position))
        facts = tuple(fact for fact in match.concluded if variable_of(fact) == variable)
        if facts and not game.prover.holds(match._replace(concluded=facts)):
            yield point_name(mark.position)


@lru_cache(maxsize=256)
def example_of(rules: Ruleset, spec: PatternSpec) -> Puzzle | None:
    """None if it has none of its own, and the rules allow no bare board. It raises if the pattern is wrong."""
    if spec.example:
        return _written_example(rules, spec)
    picture = spec.pattern.picture
    try:
        game = Game(bare_board(rules, picture))
    except PuzzleError as error:
        if isinstance(error, FieldError) and error.key in ("grid", "marks") and error.row is not None:
            raise PuzzleError(f"the pattern {spec.id} has a clue that no puzzle can: {error.cause}") from None
        return None
    if match := first_proved(game, picture):
        return game.with_marks(match.given).puzzle
    if not (matches := _matches_in(game, picture)):
        return None
    where = next(_doubtful_marks(game, matches[0]), None)
    mark = f"its mark at {where}" if where else "what it marks"
    raise PuzzleError(f"the pattern {spec.id} is not proved: the rules round its picture do not give {mark}")


def check_patterns(rules: Ruleset) -> None:
    """Those that a user's rule set adds. A fault is traced to its entry."""
    inherited = rules.parent.patterns if rules.parent else ()
    for row, spec in enumerate(spec for spec in rules.patterns if spec not in inherited):
        try:
            example_of(rules, spec)
        except PuzzleError as error:
            raise FieldError(error.cause, "patterns", row) from None


def lesson_position(rules: Ruleset, spec: PatternSpec) -> Puzzle | None:
    """An inherited pattern may not suit a rule set that has been changed."""
    with suppress(PuzzleError):
        return example_of(rules, spec)
    return None
