"""The board as a reader has it at each point of an explanation."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise, product

from deduce.board.layer import BoardLayer
from deduce.board.looks import GREY, Form
from deduce.board.marks import (
    Badge,
    Border,
    Caption,
    CellClue,
    CornerClue,
    DigitIn,
    Hole,
    Inference,
    Ink,
    Key,
    Label,
    Layout,
    Letter,
    Link,
    Lit,
    Mark,
    OutsideClue,
    Pencil,
    Picture,
    Piece,
    Point,
    RuledOut,
    Shade,
    Site,
    Stroke,
    Tag,
    Track,
    Wall,
)
from deduce.board.states import States
from deduce.board.tokens import glyph
from deduce.drawing.pointing import CELL_NAME, INK_OF_ROLE, pointing_at
from deduce.engine.argument import ChainNode
from deduce.engine.facts import Fact, bits, has, is_placement, value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.steps import write_all
from deduce.engine.words import BLOCKER, CLUE, PATTERN, Place
from deduce.explain.figures import Figure
from deduce.rulebook.game import Game

# A variable's mark has the variable as its key; any other mark is its own. None takes a mark away.
Marks = dict[int | Mark, Mark | None]

_MOST_CELLS_SHOWN_WHOLE = 400
_MARGIN_OF_A_PART = 2
_IN_ONE_CELL = (CellClue, Hole, Piece)
_IN_NO_ONE_CELL = (OutsideClue, CornerClue, Track)


class Sheet:
    """Holds only the marks that the reader has been told to make. With `pencil`, every open cell lists its digits."""

    def __init__(self, game: Game, pencil: bool = False, in_parts: bool = False) -> None:
        """With `in_parts`, a figure on a large board shows only the part that it is about."""
        self._shows_parts = in_parts and len(game.board.grid.cells) > _MOST_CELLS_SHOWN_WHOLE
        self._game = game
        self._pencil = pencil
        self.state = State.start(game.model)
        self._given = set(map(variable_of, game.model.printed))
        self._layer_of = [layer for layer in game.board.layers for _ in layer.variables]
        self.printed = [mark for mechanic in game.mechanics for mark in mechanic.marks()]
        self._layout = _layout_for(game.board.layers, self.printed)
        self._between_cells = {mark.clue: mark for mark in self.printed if isinstance(mark, _IN_NO_ONE_CELL)}

    def write(self, facts: Sequence[Fact]) -> None:
        write_all(self.state, facts)

    def plain(self) -> Picture:
        return self._picture({})

    def mark(self, variable: int, role: Ink | None = None, struck: Sequence[Fact] = ()) -> Mark | None:
        layer = self._layer_of[variable]
        role = role or self._usual_ink(variable)
        own = [value_of(fact) for fact in struck if variable_of(fact) == variable]
        mark = layer.mark(self.state, variable, role, own)
        if isinstance(mark, Pencil):
            gone = bits(layer.domain_of(variable) & ~self.state.candidates[variable])
            return replace(mark, gone=tuple(value for value in gone if value not in own))
        return mark

    def _usual_ink(self, variable: int) -> Ink:
        if self._pencil and self._layer_of[variable].written_in and self.state.placed[variable] == OPEN:
            return Ink.PENCILLED
        return Ink.PRINTED if variable in self._given else Ink.PLAIN

    def implied(self) -> list[Mark]:
        return [mark for mechanic in self._game.mechanics for mark in mechanic.marks_implied(self.state)]

    def write_answer(self, values: Sequence[int]) -> None:
        self.write([has(variable, values[variable]) for variable in self._game.model.answer_variables])

    def finished(self, values: Sequence[int]) -> Picture:
        """The answer alone, without the marks that only said where it is not."""
        return self.contrasted(values, values)

    def contrasted(self, values: Sequence[int], rival: Sequence[int]) -> Picture:
        """An answer, with what it has that another lacks marked as new."""
        sheet = Sheet(self._game)
        sheet.write_answer(values)
        differing = [variable for variable in self._game.model.answer_variables if values[variable] != rival[variable]]
        picture = sheet._picture({variable: sheet.mark(variable, Ink.CONCLUDED) for variable in differing})
        return replace(picture, marks=tuple(filter(is_part_of_answer, picture.marks)))

    def highlights(self, figure: Figure) -> Marks:
        """The marks that a figure changes or adds. Its facts are not yet written in."""
        # A digit that a written one rules out needs no pencil mark to show it.
        inks = {variable_of(fact): Ink.CITED for fact in figure.noted if self.state.was_written(fact)}
        for place in figure.places:
            inks |= dict.fromkeys(place.variables, Ink.BLOCKING if place.role is BLOCKER else Ink.CITED)
        news = dict.fromkeys(figure.supposed, Ink.SUPPOSED)
        # What is supposed takes the place of a result that it would contradict.
        taken = {*map(variable_of, figure.supposed)}
        news |= {fact: Ink.CONCLUDED for fact in figure.concluded if variable_of(fact) not in taken}
        struck = [fact for fact in news if not is_placement(fact)]
        settled = [each for each in map(variable_of, figure.routine) if self.state.placed[each] != OPEN]
        settled = [each for each in settled if self.mark(each)]

        before = self.state.mark()
        self._write_if_allowed([*figure.tacit, *figure.supposed])
        # Before the results, which would rub out the pencil marks that they follow from.
        found: Marks = {variable: self.mark(variable, Ink.ROUTINE) for variable in settled}
        found |= {variable: self.mark(variable, ink) for variable, ink in inks.items()}
        extras = self.implied() if figure.supposed else []
        self._write_if_allowed(news)
        found |= {variable_of(fact): self.mark(variable_of(fact), ink, struck) for fact, ink in news.items()}
        self.state.undo(before)

        extras += self._spots(figure, inks | {variable_of(fact): ink for fact, ink in news.items()})
        extras += (letter for place in figure.places for letter in self._letters(place))
        extras += self._sites(figure, found)
        extras += self._inferences(figure.chain)
        extras += (Lit(self._between_cells[clue]) for clue in figure.clues if clue in self._between_cells)
        return found | {mark: mark for mark in extras}

    def _write_if_allowed(self, facts: Iterable[Fact]) -> None:
        for fact in facts:
            if self.state.is_news(fact) and self.state.allows(fact):
                self.state.write(fact)

    def frames(self, inks: Mapping[int, Ink]) -> dict[int, Ink]:
        """By cell. A line shows its own ink, but what is written in a cell needs a frame."""
        framed = {}
        for variable, ink in inks.items():
            cells = self._layer_of[variable].cells(variable)
            if len(cells) == 1 and self._game.model.positions[variable] == self._game.board.grid.centre(cells[0]):
                framed[cells[0]] = ink
        return framed

    def _spots(self, figure: Figure, inks: Mapping[int, Ink]) -> list[Mark]:
        places = [place.playing(PATTERN) if self._is_only_governed(place) else place for place in figure.places]
        return [*pointing_at(self._game.board.grid, places, self.frames(inks))]

    def _sites(self, figure: Figure, found: Marks) -> Iterator[Site]:
        """A gap that is named by its cells must show, even if nothing is drawn in it."""
        for place in figure.places:
            for variable in place.variables if CELL_NAME.search(place.name) else ():
                if not found.get(variable) and (ends := self._layer_of[variable].segment(variable)):
                    yield Site(ends, Ink.BLOCKING if place.role is BLOCKER else Ink.CITED)

    def _is_only_governed(self, place: Place) -> bool:
        """Whether its cells are those that a clue outside them is about."""
        is_in_cells = all(map(self._game.board.printed.has_clue, place.cells))
        return place.role is CLUE and bool(self._between_cells) and not is_in_cells

    def _letters(self, place: Place) -> list[Letter]:
        """In each of its cells; or, for a line, half way along."""
        if not place.letter:
            return []
        positions = [self._game.board.grid.centre(cell) for cell in place.cells]
        variables = place.variables or [*map(variable_of, place.supposed)]
        if variables and not positions:
            positions = [self._game.model.positions[variables[len(variables) // 2]]]
        return [Letter(position, place.letter, INK_OF_ROLE[place.role]) for position in positions]

    def _inferences(self, chain: Sequence[ChainNode]) -> list[Inference]:
        cells_of = self._game.board.cells_of
        nodes = [
            DigitIn(tuple(cell for each in node.variables for cell in cells_of(each)), node.value) for node in chain
        ]
        return [Inference(start, end, is_strong=index % 2 == 0) for index, (start, end) in enumerate(pairwise(nodes))]

    def showing(self, figure: Figure) -> Picture:
        highlights = self.highlights(figure)
        if figure.caption:
            caption = Caption(figure.caption, Ink.PLAIN)
            highlights[caption] = caption
            return self._picture(highlights, self._cells_named(figure, figure.supposed))
        cells = self._cells_named(figure, [*figure.supposed, *figure.concluded]) if self._shows_parts else ()
        if not cells:
            return self._picture(highlights)
        grid = self._game.board.grid
        rows, columns = grid.box_round(cells, _MARGIN_OF_A_PART)
        return self._picture(highlights, (rows[0] * grid.columns + columns[0], rows[-1] * grid.columns + columns[-1]))

    def _cells_named(self, figure: Figure, facts: Sequence[Fact]) -> tuple[int, ...]:
        variables = [*map(variable_of, facts), *(each for place in figure.places for each in place.variables)]
        cells = {cell for variable in variables for cell in self._game.board.cells_of(variable)}
        cells.update(cell for place in figure.places for cell in place.cells)
        return tuple(cells)

    def _picture(self, highlights: Marks, close_up: tuple[int, ...] = ()) -> Picture:
        board = self._game.board
        picture = Picture(board.grid, (), self._layout, close_up)
        fixed, tokens = [*self.printed, *self.implied()], board.tokens
        variables: Iterable[int] = range(self._game.model.size)
        if close_up and self._shows_parts:
            near = set(picture.cells_drawn())
            fixed = [mark for mark in fixed if _may_show_in(near, board.grid.columns, mark)]
            tokens = {cell: tokens[cell] for cell in sorted(near & tokens.keys())}
            variables = sorted({variable for cell in near for variable in self._variables_over[cell]})
        plain: Marks = {mark: mark for mark in fixed}
        plain |= {variable: self.mark(variable) for variable in variables}
        marks = [*filter(None, (plain | highlights).values())]
        marks += (Label(cell, glyph(token), Ink.PRINTED) for cell, token in tokens.items())
        return replace(picture, marks=tuple(marks))

    @cached_property
    def _variables_over(self) -> list[list[int]]:
        """For each cell. A bridge is over all the cells between its ends."""
        grid = self._game.board.grid
        over: list[list[int]] = [[] for _ in grid.cells]
        for variable, layer in enumerate(self._layer_of):
            for row, column in product(*grid.box_round(layer.cells(variable), 0)):
                over[row * grid.columns + column].append(variable)
        return over


def _layout_for(layers: Sequence[BoardLayer], printed: Sequence[Mark]) -> Layout:
    """The least that has room for every layer and for all that is printed."""
    # States fit any layout.
    asked = {layer.layout for layer in layers if not isinstance(layer, States)} or {Layout.BOXED}
    fits_in_boxes = all(isinstance(mark, Border | Piece | Hole | CellClue | OutsideClue | Key) for mark in printed)
    needs_ruling = Layout.BOXED in asked and (len(asked) > 1 or not fits_in_boxes)
    needed = [Layout.RULED if needs_ruling else max(asked)]
    if any(isinstance(mark, Point | Tag | Stroke | Badge) for mark in printed):
        needed.append(Layout.DOTTED)
    needed += [mark.layout for mark in printed if isinstance(mark, Key)]
    return max(needed)


def _may_show_in(cells: set[int], columns: int, mark: Mark) -> bool:
    if isinstance(mark, Point):
        return mark.position[0] // 2 * columns + mark.position[1] // 2 in cells
    if isinstance(mark, Border):
        return mark.cells[0] in cells
    return not isinstance(mark, _IN_ONE_CELL) or mark.cell in cells


def is_part_of_answer(mark: Mark) -> bool:
    if isinstance(mark, Piece):
        is_only_a_note = mark.look.form is Form.DOT or (mark.look.form, mark.look.hue) == (Form.RING, GREY)
        return mark.role in (Ink.PRINTED, Ink.CONCLUDED) or not is_only_a_note
    if isinstance(mark, RuledOut):
        return False
    if isinstance(mark, Label | Shade):
        return mark.role is not Ink.PENCILLED
    if isinstance(mark, Link):
        return mark.lines > 0
    return not isinstance(mark, Wall) or mark.drawn
