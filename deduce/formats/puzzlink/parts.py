"""The parts of a link's body. Each reads itself into a draft, and writes itself from one."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any, Protocol

from deduce.board.grid import Grid
from deduce.board.tokens import ANY_COUNT
from deduce.engine.puzzle import PuzzleError, quoted
from deduce.formats.draft import WALL, Draft, parts, pieces_of
from deduce.formats.puzzlink import codes
from deduce.formats.puzzlink.body import Body
from deduce.formats.puzzlink.codes import CENTRE, Code, UnspeltError
from deduce.rulebook.catalogue import ruleset
from deduce.rulebook.cells import BLANK

Border = tuple[int, int]

_BITS_IN_A_CHARACTER = 5


class Part(Protocol):
    def read(self, body: Body, draft: Draft) -> None: ...

    def write(self, draft: Draft) -> str:
        """It takes out of the draft what it has written, so that whatever is left can be refused."""


def cannot_hold(what: str) -> PuzzleError:
    return PuzzleError(f"puzzlink can't hold {what}")


def spelt(code: Code, tokens: Sequence[str], name_of: Callable[[int], str]) -> str:
    try:
        return code.write(tokens)
    except UnspeltError as error:
        raise cannot_hold(f"the {quoted(tokens[error.place])} at {name_of(error.place)}") from None


def write_cells(code: Code, cells: Sequence[int], draft: Draft) -> str:
    text = spelt(code, [draft.cells[cell] for cell in cells], lambda place: draft.grid.name(cells[place]))
    for cell in cells:
        draft.cells[cell] = BLANK
    return text


@dataclass(frozen=True)
class Cells:
    code: Code = codes.NUMBERS
    # They are left out if all are empty.
    is_optional: bool = False
    # The code has no skips, so a link that stops early has been cut.
    is_whole: bool = False
    # A "?" among digits that fill the grid says nothing.
    ignores_untold: bool = False
    # Tokens that the code can spell but that have no meaning in our rules, and why.
    refused: str = ""
    reason: str = ""

    def read(self, body: Body, draft: Draft) -> None:
        tokens = body.take(self.code, len(draft.cells), "cells" if self.is_whole else "")
        draft.cells = [BLANK if self.ignores_untold and token == ANY_COUNT else token for token in tokens]
        if fault := self._fault(draft):
            raise PuzzleError(f"this link has {fault}")

    def write(self, draft: Draft) -> str:
        if fault := self._fault(draft):
            raise cannot_hold(fault)
        if self.is_optional and {*draft.cells} == {BLANK}:
            return ""
        return write_cells(self.code, draft.grid.cells, draft)

    def _fault(self, draft: Draft) -> str | None:
        for cell, token in enumerate(draft.cells):
            if re.fullmatch(self.refused, token):
                return f"the {quoted(token)} at {draft.grid.name(cell)}, {self.reason}"
        return None


@dataclass(frozen=True)
class Count:
    """One of the rule set's `values`."""

    name: str

    def read(self, body: Body, draft: Draft) -> None:
        draft.others["values"] = {self.name: body.count(self.name)}

    def write(self, draft: Draft) -> str:
        statement = ruleset(draft.genre).statement
        assert statement
        count = draft.others.pop("values", {}).get(self.name, statement.settings[self.name])
        if count in (ANY_COUNT, 0):
            raise cannot_hold(f"{quoted(count)} as the number of {self.name}")
        return f"{count}/"


def _border_runs(grid: Grid) -> tuple[list[Border], list[Border]]:
    borders = grid.borders()
    return [pair for pair in borders if pair[1] - pair[0] == 1], [pair for pair in borders if pair[1] - pair[0] > 1]


@dataclass(frozen=True)
class Borders:
    # Whether the rules count a border that has one region on both sides, which labels can't show.
    counts_every_border: bool = False

    def read(self, body: Body, draft: Draft) -> None:
        drawn: list[Border] = []
        for run in _border_runs(draft.grid):
            bits = body.take(codes.WALLS, len(run), "borders")
            drawn += [border for border, bit in zip(run, bits, strict=True) if bit == WALL]
        draft.regions = parts(draft.grid, drawn)
        labels = draft.labels()
        for one, other in drawn:
            if self.counts_every_border and labels[one] == labels[other]:
                place = f"between {draft.grid.name(one)} and {draft.grid.name(other)}"
                cause = f"this link has a border {place} with one region on both sides"
                raise PuzzleError(f"{cause}; it would count in {draft.genre}, but 'regions' can't express it")

    def write(self, draft: Draft) -> str:
        grid, drawn = draft.grid, {*draft.borders()}
        if piece := draft.stray_piece():
            raise cannot_hold(f"the region at {grid.name(piece[0])}, which is in several pieces")
        runs = ([WALL if border in drawn else BLANK for border in run] for run in _border_runs(grid))
        return "".join(map(codes.WALLS.write, runs))


class Labels(Borders):
    """Regions as old links give them: a character for each cell, and a border wherever two differ."""

    def read(self, body: Body, draft: Draft) -> None:
        labels = body.take(codes.LABELS, len(draft.cells), "regions")
        draft.regions = pieces_of(draft.grid, labels)


class RegionNumbers:
    def read(self, body: Body, draft: Draft) -> None:
        for region, token in zip(draft.regions, body.take(codes.NUMBERS, len(draft.regions)), strict=True):
            # The top cell of its leftmost column.
            draft.cells[min(region, key=lambda cell: cell % draft.grid.columns)] = token

    def write(self, draft: Draft) -> str:
        holders = []
        for region in draft.regions:
            numbered = [cell for cell in region if draft.cells[cell] != BLANK]
            if len(numbered) > 1:
                raise cannot_hold(f"two numbers in one region, at {' and '.join(map(draft.grid.name, numbered[:2]))}")
            holders.append((numbered or region)[0])
        return write_cells(codes.NUMBERS, holders, draft)


def _clue(token: str) -> Any:
    if token == BLANK:
        return None
    return int(token) if token.isdigit() else token


def _numbers_of(clue: Any) -> list[str]:
    return [] if clue is None else [*map(str, clue if isinstance(clue, list) else [clue])]


def _clue_name(side: str, line: int) -> str:
    return f"the {side} of {'row' if side in ('left', 'right') else 'column'} {line + 1}"


@dataclass(frozen=True)
class Sides:
    sides: tuple[str, ...] = ("top", "bottom", "left", "right")

    def read(self, body: Body, draft: Draft) -> None:
        tokens = iter(body.take(codes.NUMBERS, sum(map(draft.grid.lines_at, self.sides))))
        for side in self.sides:
            draft.outside[side] = [_clue(next(tokens)) for _ in range(draft.grid.lines_at(side))]

    def write(self, draft: Draft) -> str:
        tokens, names = [], []
        for side in self.sides:
            for line, clue in enumerate(draft.outside.pop(side, [None] * draft.grid.lines_at(side))):
                tokens.append(",".join(_numbers_of(clue)) or BLANK)
                names.append(_clue_name(side, line))
        return spelt(codes.NUMBERS, tokens, names.__getitem__)


class Blocks:
    """A nonogram's clues. Each line has room for as many blocks as could fit, and gives its last block first."""

    def _lines(self, grid: Grid) -> list[tuple[str, int, int]]:
        """The side, the line and its room."""
        top = [("top", line, (grid.rows + 1) // 2) for line in range(grid.columns)]
        return top + [("left", line, (grid.columns + 1) // 2) for line in range(grid.rows)]

    def read(self, body: Body, draft: Draft) -> None:
        lines = self._lines(draft.grid)
        tokens = iter(body.take(codes.NUMBERS, sum(room for _, _, room in lines)))
        for side, _, room in lines:
            outwards = [next(tokens) for _ in range(room)]
            blocks = [_clue(token) for token in reversed(outwards) if token not in (BLANK, "0")]
            draft.outside.setdefault(side, []).append(blocks or [0])

    def write(self, draft: Draft) -> str:
        clues = {side: draft.outside.pop(side, [None] * draft.grid.lines_at(side)) for side in ("top", "left")}
        tokens, names = [], []
        for side, line, room in self._lines(draft.grid):
            name, blocks = _clue_name(side, line), _numbers_of(clues[side][line])
            if not blocks:
                raise cannot_hold(f"a line with no clue, as at {name}: it would be read as having no shaded cell")
            if len(blocks) > room:
                raise cannot_hold(f"the {len(blocks)} numbers at {name}, where {room} fit")
            outwards = [block for block in reversed(blocks) if block != "0"]
            tokens += [*outwards, *[BLANK] * room][:room]
            names += [name] * room
        return spelt(codes.NUMBERS, tokens, names.__getitem__)


class Centres:
    def read(self, body: Body, draft: Draft) -> None:
        draft.put_centres(body.take(codes.CENTRES, len(draft.points())))
        # After the centres comes a mask with a bit for each cell that is no part of the puzzle.
        if re.match(r"0*[1-9a-v]", body.rest[: ceil(len(draft.cells) / _BITS_IN_A_CHARACTER)]):
            raise PuzzleError("this link has holes (cells outside the puzzle), so it is not plain galaxies")

    def write(self, draft: Draft) -> str:
        centres = {*map(draft.grid.point, draft.others.pop("centres"))}
        return codes.CENTRES.write([CENTRE if at in centres else BLANK for at in draft.points()])
