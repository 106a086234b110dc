"""What a sentence calls the clues and subjects of written rules."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from deduce.board.board import Board
from deduce.board.lexing import Token
from deduce.board.nouns import StateNoun
from deduce.board.printed import Numbers, Region
from deduce.board.tokens import ARROWS, glyph
from deduce.engine.english import counted, listing
from deduce.engine.words import CLUE, PATTERN, Phrase, Place, Role, Saying, Series, Words
from deduce.language.statement import Rule, Statement
from deduce.language.subjects import Subject

# So many cells or fewer are named one by one.
_MOST_NAMED = 2
_REGION_NOUNS = "room|cage|area|region"
_SYMBOL_NOUNS = "circle|dot|cell|square|pearl|stone|clue|triangle|diamond"


def _figures(numbers: Numbers) -> str:
    """Such as "3" or "2 1 4"."""
    return " ".join(map(str, numbers))


class Names:
    def __init__(self, board: Board, statement: Statement) -> None:
        self._grid = board.grid
        self._printed = board.printed
        self._statement = statement

    def saying(self, rule: Rule) -> Words:
        """Its `say`, as one of an account's reasons. One that leans on the rule before comes after that one's."""
        say = rule.say.removesuffix(".")
        if rule.number > 1 and say.lower().startswith(("so do", "so is", "so are", "nor ", "the same ")):
            return Saying(f"{self.saying(self._statement.rules[rule.number - 2])}. {say}")
        return Saying(say)

    def _said(self, pattern: str) -> str | None:
        """The first words of the rules' own sentences that match."""
        found = re.search(rf"\b({pattern})s?\b", " ".join(rule.say for rule in self._statement.rules).lower())
        return found[1] if found else None

    @property
    def region_noun(self) -> str:
        return self._said(_REGION_NOUNS) or "region"

    def _symbol_noun(self, symbol: str) -> str:
        """A symbol that is named by an adjective keeps the noun that the rules give it: "pale circle"."""
        word = symbol.replace("_", " ")
        return self._said(f"{re.escape(word)} (?:{_SYMBOL_NOUNS})") or word

    def clue(self, cell: int, role: Role = CLUE) -> Place:
        """What is printed in the cell: "the 3 at r1c2", "the tree at r2c2". With nothing there, it is just the cell."""
        printed, name = self._printed, self._grid.name(cell)
        symbols = [each for each in printed.symbols.get(cell, ()) if each not in self._statement.states]
        if cell in printed.mark_clues and cell in printed.numbers:
            name = f"the {glyph(printed.mark_clues[cell])} at {name}"
        elif numbers := printed.numbers.get(cell):
            name = f"the {glyph(str(Token(numbers)))} at {name}"
        elif symbols:
            name = f"the {self._symbol_noun(symbols[0])} at {name}"
        return Place(name, role, (cell,))

    def region(self, region: Region, role: Role = PATTERN) -> Place:
        return Place(str(region), role, region.cells, letter=region.label if region.kind == "region" else "")

    def regions(self, regions: Sequence[Region], role: Role = PATTERN) -> Words:
        """Such as "regions B and C"."""
        if len(regions) == 1:
            return self.region(regions[0], role)
        places = [self.region(region, role).called(region.label) for region in regions]
        return Phrase("regions" if regions[0].kind == "region" else "boxes", Series(places), is_plural=True)

    def span(self, cells: Iterable[int], role: Role = PATTERN) -> Place:
        """Cells in a straight line: "row 3", or "r3c2 to r3c6"."""
        grid, line = self._grid, tuple(sorted(cells))
        row, column = grid.locate(line[0])
        if line in (grid.row(row), grid.column(column)):
            return Place(f"row {row + 1}" if line == grid.row(row) else f"column {column + 1}", role, line)
        if len(line) <= _MOST_NAMED:
            return grid.at(line, role)
        return Place(f"{grid.name(line[0])} to {grid.name(line[-1])}", role, line, is_plural=True)

    def crossing(self, line: Place, noun: StateNoun) -> Words:
        """Such as "a white line from r1c2 to r1c5 crossing two borders"."""
        cells, region_of, name = sorted(line.cells), self._printed.region_of, self._grid.name
        borders = sum(region_of.get(one) is not region_of.get(other) for one, other in pairwise(cells))
        ends = f"from {name(cells[0])} to {name(cells[-1])}"
        return Phrase(line.called(f"{noun.line} {ends}"), "crossing", counted(borders, "border"))

    def subject(self, subject: Subject) -> Place:
        """Such as "the 3 at r1c2", "row 3", "region B" or "the 2 above column 4"."""
        form, cells, grid = subject.rule.each.form, subject.cells, self._grid
        if form == "cell":
            return self.clue(cells[0]) if subject.clue else grid.at(cells, PATTERN)
        if form == "arrow":
            arrow = glyph(ARROWS[subject.direction or 0])
            return Place(f"the {_figures(subject.numbers)}{arrow} at {grid.name(cells[0])}", CLUE, cells)
        if subject.outside:
            side = {"top": "above", "bottom": "below"}.get(subject.outside.side, f"{subject.outside.side} of")
            return Place(f"the {_figures(subject.numbers)} {side} {subject.line} {subject.line_number}", CLUE, cells)
        if form == "region":
            return self.region(self._printed.region_of[cells[0]])
        if form == "corner":
            first, last = grid.name(cells[0]), grid.name(cells[-1])
            where = f"between {first} and {last}" if len(cells) > 1 else f"by {first}"
            return Place(f"the {_figures(subject.numbers)} {where}", CLUE, cells)
        if subject.path:
            return self._along(subject, subject.path.name.replace("_", " "))
        if form == "block" and len(cells) > _MOST_NAMED:
            (top, left), (bottom, right) = grid.locate(cells[0]), grid.locate(cells[-1])
            return Place(f"the {bottom - top + 1}x{right - left + 1} block at {grid.name(cells[0])}", PATTERN, cells)
        return Place("the grid", PATTERN) if form in ("grid", "group") else self.span(cells)

    def _along(self, subject: Subject, kind: str) -> Place:
        cells, name = subject.cells, self._grid.name
        if subject.rule.each.form == "path":
            return Place(f"the {kind} path from {name(cells[0])}", CLUE, cells)
        if len(cells) <= _MOST_NAMED:
            return Place(f"{listing(map(name, cells))} on the {kind} path", CLUE, cells, is_plural=len(cells) > 1)
        return Place(f"{name(cells[0])} to {name(cells[-1])} on the {kind} path", CLUE, cells, is_plural=True)
