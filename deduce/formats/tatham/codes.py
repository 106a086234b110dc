"""The ways of describing cells and borders that several games share."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from deduce.board.grid import Grid
from deduce.engine.puzzle import PuzzleError, quoted
from deduce.formats.draft import Draft, parts
from deduce.rulebook.cells import BLANK

# Numbers of several figures, with an underscore between two that are side by side.
GIVENS = r"[0-9]{1,3}|_"


class GameId(NamedTuple):
    genre: str
    # The two numbers of its size. In all but solo, they are the columns and the rows.
    first: int
    second: int
    settings: str
    description: str

    def draft(self) -> Draft:
        return Draft.empty(self.genre, self.second, self.first)


def stray(description: str, at: int, genre: str) -> PuzzleError:
    return PuzzleError(
        f"character {at + 1} of this game ID's clues, {quoted(description[at])}, means nothing in {genre}"
    )


def check_characters(description: str, allowed: str, genre: str) -> None:
    if found := re.search(f"[^{allowed}]", description):
        raise stray(description, found.start(), genre)


def with_skips(description: str, clue: str, genre: str, token_of: Callable[[str], str] = str) -> list[str]:
    """A token for each cell. `a` to `z` skip 1 to 26 of them, and `clue` is the pattern of anything else."""
    tokens: list[str] = []
    for match in re.finditer(rf"(?P<skip>[a-z])|{clue}|(?P<stray>.)", description):
        if match.lastgroup == "stray":
            raise stray(description, match.start(), genre)
        if match.lastgroup == "skip":
            tokens += [BLANK] * (ord(match[0]) - ord("a") + 1)
        elif match[0] != "_":
            tokens.append(token_of(match[0]))
    return tokens


def after_gaps(description: str, small: str, capital: str) -> list[str]:
    """`a` to `y` are 0 to 24 empty places and then a token, which its case tells; `z` is 25 empty places."""
    tokens: list[str] = []
    for letter in description:
        tokens += [BLANK] * (ord(letter.lower()) - ord("a"))
        if letter not in "zZ":
            tokens.append(small if letter.islower() else capital)
    return tokens


def check_places(found: int, wanted: int, draft: Draft) -> None:
    if found != wanted:
        size = f"{draft.grid.rows}x{draft.grid.columns}"
        raise PuzzleError(f"this game ID describes {found} places, but {draft.genre} at {size} has {wanted}")


def fill(draft: Draft, tokens: Sequence[str]) -> Draft:
    check_places(len(tokens), len(draft.cells), draft)
    draft.cells = [*tokens]
    return draft


def partition(code: str, grid: Grid) -> list[list[int]]:
    """It walks the upright borders row by row, then the level ones column by column, and closes with one more wall."""
    check_characters(code, "_a-z", "a partition")
    borders = [pair for pair in grid.borders() if pair[1] - pair[0] == 1]
    borders += sorted(set(grid.borders()).difference(borders), key=lambda pair: grid.locate(pair[0])[::-1])
    # Tatham's writer means 25 open borders by a z, and his reader 26.
    for longest in (25, 26):
        runs = ([0] * longest if char == "z" else [0] * max(0, ord(char) - ord("a") + 1) + [1] for char in code)
        if len(walls := [wall for run in runs for wall in run]) == len(borders) + 1:
            return parts(grid, [border for border, wall in zip(borders, walls, strict=False) if wall])
    raise PuzzleError(f"this game ID describes {len(walls) - 1} borders, but its grid has {len(borders)}")
