"""A player's marks, from a file of facts or a partly filled grid."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress

from deduce.engine.facts import Fact
from deduce.engine.puzzle import Puzzle, PuzzleError
from deduce.formats.reading import Unreadable, read_puzzles, tidied
from deduce.formats.sources import Document, read_file
from deduce.rulebook.catalogue import ruleset, user_ruleset
from deduce.rulebook.game import Game
from deduce.rulebook.progress import example_mark, read_fact, read_grid

Progress = str | os.PathLike[str] | Iterable[str]

_OBLONG = {"mechanics": ["houses"], "grid": {"square": False}}


def open_progress(progress: Progress) -> Document:
    if isinstance(progress, os.PathLike) or (isinstance(progress, str) and os.path.exists(progress)):
        return read_file(progress)
    if isinstance(progress, str) and progress.strip() and not re.search(r"[=<\n]|[0-9.]{16}", progress):
        return read_file(progress)  # for its message
    return Document(progress if isinstance(progress, str) else " ".join(progress))


def with_progress(puzzle: Puzzle, document: Document) -> Puzzle:
    game, text = Game(puzzle), re.sub(r"(?m)#.*", "", tidied(document.text))
    try:
        has_facts = re.search(r"[0-9]\s*(=|<>)\s*\w", text)
        if game.ruleset.statement and not has_facts:
            marks = _from_filled(game, document)
        elif has_facts or not text.strip():
            marks = []
            for number, line in enumerate(re.sub(r"[ \t]*(=|<>)[ \t]*", r"\1", text).split("\n"), 1):
                try:
                    marks += [read_fact(game.board, word) for word in re.findall(r"[^\s,;]+", line)]
                except PuzzleError as error:
                    raise PuzzleError(error.cause, line=number) from None
        else:
            marks = _from_digits(game, document) if game.ruleset.grid.holds_digits else _from_grid(game, text)
        return game.with_marks([*game.marks, *marks]).puzzle
    except PuzzleError as error:
        raise PuzzleError(error.cause, source=document.source, line=error.line) from None


def _from_filled(game: Game, document: Document) -> list[Fact]:
    try:
        from deduce.formats.filled import read_filled

        return read_filled(game.board, tidied(document.text))
    except PuzzleError as error:
        if not game.ruleset.grid.holds_digits:
            raise
        with suppress(PuzzleError):
            return _from_digits(game, document)
        raise error from None


def _from_grid(game: Game, text: str) -> list[Fact]:
    marks = read_grid(game.board, text)
    if marks is None:
        example = example_mark(game.board)
        raise PuzzleError(f"that is no grid of this puzzle's marks, so its progress must be facts, such as {example}")
    return marks


def _from_digits(game: Game, document: Document) -> list[Fact]:
    """A grid of digits may come in any format that a sudoku can."""
    grid = game.board.grid
    found, *more = read_puzzles(document, ruleset("sudoku") if grid.rows == grid.columns else user_ruleset(_OBLONG))
    if isinstance(found, Unreadable):
        raise found.error
    filled = Game(found)
    if more or filled.board.grid != grid:
        raise PuzzleError(f"the progress must be one {grid.rows}x{grid.columns} grid, as the puzzle is")
    return [read_fact(game.board, filled.model.spell(fact)) for fact in filled.model.givens]
