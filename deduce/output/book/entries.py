"""What a book prints of each puzzle, and which puzzles it can't print."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from deduce.author.likeness import likeness
from deduce.board.looks import BLACK, WHITE
from deduce.drawing.svg.geometry import CELL
from deduce.drawing.svg.scene import Marks, Scene
from deduce.engine.puzzle import Puzzle, PuzzleError
from deduce.engine.run import Status
from deduce.explain.way_in import hint_for
from deduce.output.framing import notes_on
from deduce.results import LeftOut, Rating
from deduce.rulebook.catalogue import offered, ruleset
from deduce.rulebook.game import Game
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.solve import Options, Solve

# The side of a cell, in millimetres, that leaves room for a line or shading; a digit; and a digit beside small print.
_TO_DRAW, _TO_WRITE, _TO_WRITE_BESIDE = 6.5, 8.0, 9.5
# What the numbers of the rows and columns add to a picture's left and top.
_AXES = 16


class Drawing(NamedTuple):
    svg: str
    # In cells, with the margins.
    width: float
    height: float

    @property
    def hues(self) -> set[str]:
        """Those that ink alone can't show."""
        return {*re.findall(r'class="[^"]*\bhue-([a-z]+)', self.svg)} - {BLACK, WHITE}


@dataclass(frozen=True, eq=False)
class Entry:
    puzzle: Puzzle
    rules: Ruleset
    rating: Rating
    # What it adds to its genre's rules.
    notes: list[str]
    hint: str
    question: Drawing
    answer: Drawing
    # The least side of a cell that is pleasant to solve in, in millimetres.
    cell: float
    # Equal for two puzzles that would be printed alike.
    look: tuple[str, ...]
    # Equal for two whose solutions differ only by a turn, a mirror or their labels.
    likeness: str
    warning: str | None


def drawing(scene: Scene, marks: Marks, title: str, has_axes: bool = False) -> Drawing:
    x, y, width, height = scene.artist.view_box()
    svg, cut = scene.svg(marks, title), 0 if has_axes else _AXES
    svg = svg.replace(f"{x} {y} {width} {height}", f"{x + cut} {y + cut} {width - cut} {height - cut}", 1)
    return Drawing(svg, (width - cut) / CELL, (height - cut) / CELL)


def look_of(game: Game) -> tuple[str, ...]:
    scene = Scene(game, pencil=bool(game.marks))
    return (game.ruleset.name, *game.ruleset.rules, *notes_on(game), scene.svg(scene.plain(), ""))


def _solve_unmarked(puzzle: Puzzle, options: Options) -> Solve:
    """Pencil marks stay only where the puzzle is made of them, as a sukaku is."""
    game = Game(puzzle)
    solve = Solve(game.puzzle_with([]), options)
    if solve.log.status is Status.MULTIPLE_SOLUTIONS and game.candidate_marks:
        return Solve(game.puzzle_with(game.candidate_marks), options)
    return solve


def _cell_for(game: Game, question: Drawing) -> float:
    if not any(layer.written_in and not layer.is_scratch for layer in game.board.layers):
        return _TO_DRAW
    return _TO_WRITE_BESIDE if game.marks or 'class="cage' in question.svg else _TO_WRITE


def _notes(game: Game) -> list[str]:
    pencilled = "A cell with small digits takes one of them." if game.marks else None
    return [*notes_on(game), *filter(None, [pencilled, game.puzzle.to_dict().get("note")])]


def _entry(puzzle: Puzzle, options: Options) -> Entry | LeftOut:
    solve = _solve_unmarked(puzzle, options)
    explanation = solve.explanation if solve.rating else None
    if not (explanation and solve.rating):
        return LeftOut(id=puzzle.id, status=solve.log.status.value, message=solve.message or "")
    if not explanation.shown:
        raise PuzzleError("the grid is complete as given, so there is nothing to solve")
    game = solve.game
    scene = Scene(game, pencil=bool(game.marks))
    question = drawing(scene, scene.plain(), "The puzzle", has_axes=True)
    summaries = {rung.id: summary for rung, summary in offered(game.ruleset)}
    return Entry(
        puzzle=game.puzzle,
        # A variant goes with its plain genre.
        rules=game.ruleset if game.ruleset.written else ruleset(puzzle.genre),
        rating=solve.rating,
        notes=_notes(game),
        hint=hint_for(game.board, explanation.shown, lambda rung: summaries.get(rung.id, "")),
        question=question,
        answer=drawing(scene, scene.finished(explanation.final.placed), "The answer"),
        cell=_cell_for(game, question),
        look=look_of(game),
        likeness=likeness(game, explanation.final.placed),
        warning=solve.warning,
    )


def entries_for(puzzles: Iterable[Puzzle], options: Options) -> Iterator[Entry | LeftOut]:
    """One for each puzzle, as soon as it is solved."""
    seen: dict[tuple[str, ...], str] = {}
    for puzzle in puzzles:
        try:
            found = _entry(puzzle, options)
        except PuzzleError as error:
            found = LeftOut(id=puzzle.id, status="error", message=error.cause)
        if isinstance(found, Entry):
            if found.look in seen:
                found = LeftOut(id=puzzle.id, status="duplicate", message=f"It is the same as {seen[found.look]}.")
            else:
                seen[found.look] = puzzle.id
        yield found
