"""A sudoku written on one line, perhaps with an id, a rating or a comment beside it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile
from math import isqrt
from typing import Any

from deduce.engine.puzzle import PuzzleError, quoted
from deduce.formats.bounds import LARGEST_PUZZLE, too_large
from deduce.formats.mappings import Item, read_at
from deduce.formats.positions import read_sukaku

Lines = Iterable[tuple[int, str]]

ROUNDED = re.compile(r"[0-9][.,]?[0-9]{0,99}E\+[0-9]{2}", re.IGNORECASE)
BORDER = re.compile(r"[+.*:'=]*-[-+.*:'=]*")

_WORD_BREAK = re.compile(r"""[\s,;|"'#]+""")
_BLANK = re.compile(r"[-0._*x]", re.IGNORECASE)
# The usual size comes first, so that a 16-character id beside it is not taken for a 4x4.
_LENGTHS = (81, *(side * side for side in range(16, 3, -1)))
_LONGEST_ROW = 16
# A word longer than this was meant as a 9x9.
_NEARLY_WHOLE = 64
_LIKE_A_SUDOKU = re.compile(r"[-0-9._*x]{17}|[0-9.]{4}.{13}|[.A-P]{17}", re.IGNORECASE)
_SKIPPED = re.compile(r"\s*(#|//|sep=.$)")


def is_sudoku(word: str) -> bool:
    """Whether it has a sudoku's length, and only the symbols of that size."""
    if len(word) not in _LENGTHS:
        return False
    side = isqrt(len(word))
    symbols = f"0-{side}" if side <= 9 else "0-9A-P"
    return bool(re.fullmatch(f"[-._*x{symbols}]+", word, re.IGNORECASE)) and not BORDER.fullmatch(word)


def words_of(text: str) -> list[str]:
    """A `#` after the sudoku starts a comment. One before it is part of an id or a title."""
    before_comment = _split(text.partition("#")[0])
    if "#" not in text or any(_is_long(word) or is_sudoku(word) for word in before_comment):
        return before_comment
    every = _split(text)
    return every if any(map(is_sudoku, every)) else before_comment


def _split(text: str) -> list[str]:
    words = (word.removeprefix("=") for word in _WORD_BREAK.split(text))
    return [word for word in words if word]


def _is_long(word: str) -> bool:
    return len(word) > _LONGEST_ROW and bool(_LIKE_A_SUDOKU.search(word)) and not BORDER.fullmatch(word)


def _is_title(line: str) -> bool:
    has_sudoku = any(_is_long(word) or is_sudoku(word) for word in words_of(line))
    return not has_sudoku and bool(re.search(r"[^\W\d_xE]{2}", line))


def is_one_a_line(lines: Sequence[str]) -> bool:
    longest = [max(words_of(line), key=len, default="") for line in lines]
    if any(map(_is_long, longest)) or any(map(ROUNDED.search, lines)):
        return True
    # Lines of sixteen are 4x4 puzzles, unless they look like the rows of one 16x16.
    below_title = [*dropwhile(lambda word: len(word) != _LONGEST_ROW, longest)]
    symbols = set("".join(below_title)) - set(".0-_*x")
    if len(lines) > 1 and (not symbols <= set("1234") or (len(below_title) == _LONGEST_ROW and not symbols)):
        return False
    return any(len(word) == _LONGEST_ROW and not re.fullmatch("[-+]+", word) for word in below_title)


def read_lines(lines: Lines) -> Iterator[Item]:
    """Words above the first sudoku are a title."""
    has_begun = False
    for number, line in lines:
        if len(line) > LARGEST_PUZZLE:
            yield Item(too_large(number))
            continue
        words = words_of(line)
        if not words or _SKIPPED.match(line) or (not has_begun and _is_title(line)):
            continue
        has_begun = True
        yield read_at(number, sudoku_among, words)


def sudoku_among(words: Sequence[str]) -> dict[str, Any]:
    """A full grid is taken only if nothing else could be the puzzle, since it may be the solution."""
    longest = max(words, key=len)
    if sukaku := read_sukaku(longest):
        return {**sukaku}
    fitting = [word for length in _LENGTHS for word in words if len(word) == length and length in (81, len(longest))]
    # One with a wrong symbol is taken last, so that its fault can be named.
    fitting.sort(key=lambda word: (len(word) != 81, not is_sudoku(word)))
    puzzle = next(filter(_BLANK.search, fitting), None)
    if puzzle:
        return {"genre": "sudoku", "grid": puzzle}
    if rounded := ROUNDED.search(",".join(words)):
        raise PuzzleError(f"a spreadsheet has rounded this sudoku to {quoted(rounded[0])}; keep the column as text")
    damaged = [word for word in words if _is_long(word) and word not in fitting and len(word) > _NEARLY_WHOLE]
    if fitting and not damaged:
        return {"genre": "sudoku", "grid": fitting[0]}
    wrong = damaged[0] if damaged else longest
    cause = f"this sudoku has {len(wrong)} characters, but a 9x9 needs 81 (a 4x4 16, a 6x6 36, a 16x16 256)"
    if wrong.isdigit() and _NEARLY_WHOLE < len(wrong) < 81:
        cause += "; a spreadsheet may have dropped its leading zeros"
    raise PuzzleError(cause)
