"""Plain text: a sudoku on each line, or else grids."""

import re
from collections.abc import Iterator, Sequence

from deduce.board.tokens import ARROWS
from deduce.engine.puzzle import PuzzleError
from deduce.formats.bare.reader import read_bare
from deduce.formats.mappings import Item, at_line
from deduce.formats.oneline import is_one_a_line, read_lines
from deduce.formats.positions import read_sukaku
from deduce.formats.typed import read_clue_grid, read_digit_grids
from deduce.rulebook.ruleset import Ruleset


def _has_tokens(lines: Sequence[str], rules: Ruleset) -> bool:
    """Whether it is for the rule language to read. A sudoku with no symbol in it may be spelt as any sudoku."""
    if not rules.statement or not rules.grid.holds_digits:
        return rules.statement is not None
    characters = {*rules.statement.symbols.values(), *(ARROWS if rules.statement.uses_arrows else "")}
    rows = [line for line in lines if not re.search(r"[^\W\d_]{3}", line)]
    return any(not characters.isdisjoint(row) for row in rows)


def read_plain(text: str, rules: Ruleset | None) -> Iterator[Item]:
    genre, every = rules.lineage[-1] if rules else None, text.split("\n")
    lines = ["" if re.match(r"\s*(#|//|\[\w+\]\s*$|sep=.$)", line) else line for line in every]
    if rules and _has_tokens(every, rules):
        yield read_bare(every, rules)
        return
    numbered = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    found: list[Item] = []
    if not numbered:
        found = [Item(PuzzleError("it is empty: there is no puzzle in it", line=1))]
    elif genre in (None, "sudoku") and (sukaku := read_sukaku("".join(lines))):
        found = [Item(sukaku, at_line(numbered[0][0]))]
    elif genre in (None, "sudoku") and is_one_a_line([line for _, line in numbered]):
        found = [*read_lines(numbered)]
    elif rules and not rules.grid.holds_digits:
        found = [*read_clue_grid(lines, rules)]
    else:
        found = [*read_digit_grids(lines, every, rules)]
    cause = (
        "no grid was found in this text"
        if rules
        else "this is not YAML, JSON, a link or a sudoku; if it is a bare grid, name its genre with --genre"
    )
    yield from found or [Item(PuzzleError(cause, line=numbered[0][0]))]
