"""The board as a reader has it at each point of an explanation."""

from collections.abc import Iterable, Mapping, Sequence

from deduce.board.marks import Label, Link, Mark, Picture, Role
from deduce.core.facts import Fact, has, is_placement, value_of, variable_of
from deduce.core.refutation import Refutation
from deduce.core.state import State
from deduce.core.steps import write_all
from deduce.core.technique import Argument
from deduce.genres.game import Game


class Sheet:
    """Holds only the marks that the reader has been told to make."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._state = State.start(game.model)

    def write(self, facts: Sequence[Fact]) -> None:
        write_all(self._state, facts)

    def plain(self) -> Picture:
        return self._picture({})

    def finished(self, values: Sequence[int]) -> Picture:
        """The answer alone, without the marks that only said where it is not."""
        sheet = Sheet(self._game)
        sheet.write([has(variable, value) for variable, value in enumerate(values)])
        picture = sheet.plain()
        marks = (mark for mark in picture.marks if not isinstance(mark, Link) or mark.drawn)
        return Picture(picture.grid, tuple(marks), picture.spaced)

    def showing(self, argument: Argument, conclusions: Sequence[Fact] = ()) -> Picture:
        """A step that is not yet written in. A what-if shows where its supposition leads."""
        news, role = conclusions, Role.CONCLUDED
        roles = dict.fromkeys((*map(variable_of, argument.premises), *argument.focus), Role.CITED)
        if isinstance(argument, Refutation):
            news, role = [argument.assumed, *(f for step in argument.steps for f in step.conclusions)], Role.SUPPOSED
        roles.update(dict.fromkeys(map(variable_of, news), role))
        mark = self._state.mark()
        self.write(news)
        picture = self._picture(roles, argument.clues, [fact for fact in news if not is_placement(fact)])
        self._state.undo(mark)
        return picture

    def _picture(self, roles: Mapping[int, Role], clues: Iterable[str] = (), struck: Sequence[Fact] = ()) -> Picture:
        game, board = self._game, self._game.board
        cited = set(board.clue_cells(clues))
        printed = set(map(variable_of, game.model.givens))
        marks: list[Mark] = [mark for mechanic in game.mechanics for mark in mechanic.marks()]
        for layer in board.layers:
            for variable in layer.variables:
                role = roles.get(variable, Role.PRINTED if variable in printed else Role.PLAIN)
                gone = [value_of(fact) for fact in struck if variable_of(fact) == variable]
                if mark := layer.mark(self._state, variable, role, gone):
                    marks.append(mark)
        for cell, number in board.numbers.items():
            marks.append(Label(cell, str(number), Role.CITED if cell in cited else Role.PRINTED))
        return Picture(board.grid, tuple(marks), any(layer.needs_space for layer in board.layers))
