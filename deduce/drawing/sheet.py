"""The board as a reader has it at each point of an explanation."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from deduce.board.digits import Digits
from deduce.board.marks import Badge, Border, Ink, Label, Layout, Link, Mark, Picture, Point, Shade, Stroke, Tag, Wall
from deduce.board.tokens import glyph
from deduce.engine.argument import Argument, ChainNode
from deduce.engine.facts import Fact, has, is_placement, value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.steps import write_all
from deduce.engine.words import CLUE, Place
from deduce.rulebook.game import Game


class Focus(NamedTuple):
    places: Sequence[Place]
    # For each variable that stands out, how.
    inks: Mapping[int, Ink]
    # The pencil marks that have just been rubbed out.
    struck: Sequence[Fact]
    chain: Sequence[ChainNode]


class Sheet:
    """Holds only the marks that the reader has been told to make. With `pencil`, every open cell lists its digits."""

    def __init__(self, game: Game, pencil: bool = False) -> None:
        self._game = game
        self._pencil = pencil
        self.state = State.start(game.model)
        self._given = set(map(variable_of, game.model.printed))
        self._layer_of = [layer for layer in game.board.layers for _ in layer.variables]
        self.printed = [mark for mechanic in game.mechanics for mark in mechanic.marks()]
        layouts = {layer.layout for layer in game.board.layers}
        has_extras = any(not isinstance(mark, Border) for mark in self.printed)
        is_ruled = Layout.BOXED in layouts and (has_extras or len(layouts) > 1)
        self._layout = Layout.RULED if is_ruled else max(layouts)
        if any(isinstance(mark, Point | Tag | Stroke | Badge) for mark in self.printed):
            self._layout = max(self._layout, Layout.DOTTED)

    def write(self, facts: Sequence[Fact]) -> None:
        write_all(self.state, facts)

    def plain(self) -> Picture:
        return self._picture({})

    def mark(self, variable: int, role: Ink | None = None, struck: Sequence[Fact] = ()) -> Mark | None:
        layer = self._layer_of[variable]
        if role is None:
            is_pencilled = self._pencil and isinstance(layer, Digits) and self.state.placed[variable] == OPEN
            role = Ink.PENCILLED if is_pencilled else Ink.PRINTED if variable in self._given else Ink.PLAIN
        return layer.mark(self.state, variable, role, [value_of(f) for f in struck if variable_of(f) == variable])

    def implied(self) -> list[Mark]:
        return [mark for mechanic in self._game.mechanics for mark in mechanic.marks_implied(self.state)]

    def finished(self, values: Sequence[int]) -> Picture:
        """The answer alone, without the marks that only said where it is not."""
        sheet = Sheet(self._game)
        sheet.write([has(variable, values[variable]) for variable in self._game.model.answer_variables])
        picture = sheet.plain()
        return Picture(picture.grid, tuple(filter(is_part_of_answer, picture.marks)), picture.layout)

    def contrasted(self, values: Sequence[int], rival: Sequence[int]) -> Picture:
        """An answer, with what it has that another lacks marked as new."""
        sheet, variables = Sheet(self._game), self._game.model.answer_variables
        sheet.write([has(variable, values[variable]) for variable in variables])
        picture = sheet._picture(
            {variable: Ink.CONCLUDED for variable in variables if values[variable] != rival[variable]}
        )
        return Picture(picture.grid, tuple(filter(is_part_of_answer, picture.marks)), picture.layout)

    @contextmanager
    def focused(
        self, argument: Argument | None, conclusions: Sequence[Fact], ink: Ink = Ink.CONCLUDED
    ) -> Iterator[Focus]:
        """What a picture of a step marks: just what its account names. Meanwhile, the step's marks are written in."""
        account = argument.account(conclusions) if argument else None
        places = account.places() if account else []
        supposed = [fact for place in places for fact in place.supposed]
        # What is supposed takes the place of the result, which it would contradict.
        news = supposed or conclusions
        inks = {variable: Ink.CITED for place in places for variable in place.variables}
        inks |= dict.fromkeys(map(variable_of, news), Ink.SUPPOSED if supposed else ink)
        before = self.state.mark()
        for fact in (*(argument.tacit if argument else ()), *news):
            if self.state.is_news(fact) and self.state.allows(fact):
                self.state.write(fact)
        try:
            yield Focus(
                places, inks, [fact for fact in news if not is_placement(fact)], account.chain if account else ()
            )
        finally:
            self.state.undo(before)

    def showing(self, argument: Argument, conclusions: Sequence[Fact] = ()) -> Picture:
        """A step that is not yet written in. A what-if shows where its supposition leads."""
        with self.focused(argument, conclusions) as focus:
            clues = [cell for place in focus.places if place.role is CLUE for cell in place.cells]
            return self._picture(focus.inks, clues, focus.struck)

    def _picture(self, roles: Mapping[int, Ink], clues: Iterable[int] = (), struck: Sequence[Fact] = ()) -> Picture:
        board = self._game.board
        cited = set(clues)
        marks = [*self.printed, *self.implied()]
        marks += filter(None, (self.mark(v, roles.get(v), struck) for v in range(self._game.model.size)))
        for cell, token in board.tokens.items():
            marks.append(Label(cell, glyph(token), Ink.CITED if cell in cited else Ink.PRINTED))
        return Picture(board.grid, tuple(marks), self._layout)


def is_part_of_answer(mark: Mark) -> bool:
    if isinstance(mark, Label | Shade):
        return mark.role is not Ink.PENCILLED
    return mark.lines > 0 if isinstance(mark, Link) else not isinstance(mark, Wall) or mark.drawn
