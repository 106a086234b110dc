"""A puzzle as the page plays it: how a player's marks look, and whether they finish it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from deduce.board.layer import BoardLayer
from deduce.board.marks import Ink, Pencil
from deduce.drawing.svg.scene import Marks, Scene
from deduce.engine.alarm import alarm
from deduce.engine.facts import Fact, has, holds, variable_of
from deduce.engine.puzzle import Puzzle
from deduce.engine.state import OPEN, State
from deduce.engine.steps import write_all
from deduce.rulebook.caveats import joined, warning_for
from deduce.rulebook.game import Game
from deduce.rulebook.progress import read_fact
from deduce.solving.mistakes import Basis
from deduce.solving.oracle import Oracle
from deduce.solving.solve import Options, basis_of, several


@lru_cache(maxsize=16)
def _basis(puzzle: Puzzle, options: Options) -> Basis:
    meter = options.meter()
    with alarm(meter):
        return basis_of(Game(puzzle), meter)


def _read_whole(state: State, layers: Sequence[BoardLayer]) -> list[Fact] | None:
    """The value of every variable in these layers, unless the board leaves one open."""
    facts = []
    for layer in layers:
        for variable in layer.variables:
            value = layer.reading(state, variable)
            if value is None:
                return None
            facts.append(has(variable, value))
    return facts


class Table:
    """A game remembers things as it is used, so a table serves one request. Only its solutions are kept."""

    def __init__(self, puzzle: Puzzle, options: Options) -> None:
        game = Game(puzzle)
        own_marks = _basis(puzzle, options).own_marks if game.candidate_marks else []
        self.game = game.with_marks(own_marks) if game.marks else game
        self._options = options

    def facts(self, marks: Sequence[str]) -> list[Fact]:
        return [read_fact(self.game.board, mark) for mark in marks]

    def scene(self, facts: Sequence[Fact], pencil: bool = False) -> Scene:
        scene = Scene(self.game, pencil)
        for fact in facts:
            # A digit that a wrong one has struck out must still be shown.
            if scene.sheet.state.is_news(fact):
                scene.sheet.state.write(fact)
        return scene

    def drawn(self, scene: Scene, notes: Mapping[str, Sequence[int]], wrong: Sequence[Fact] = ()) -> Marks:
        marks, board = scene.plain(), self.game.board
        for place, digits in notes.items():
            variables = {variable_of(read_fact(board, f"{place}={digit}")) for digit in digits}
            for variable in variables:
                if scene.sheet.state.placed[variable] == OPEN and not marks[variable]:
                    marks[variable] = Pencil(board.cells_of(variable)[0], tuple(digits), (), Ink.PENCILLED)
        roles = dict.fromkeys(map(variable_of, wrong), Ink.WRONG)
        return marks | scene.marks(roles, Ink.WRONG) | scene.spots(roles)

    @property
    def basis(self) -> Basis:
        return _basis(self.game.puzzle, self._options)

    @property
    def caveat(self) -> str | None:
        """What to add to any verdict on a player's marks."""
        basis = self.basis
        flaw = several(self.game, basis.solutions) if len(basis.solutions) > 1 else None
        return joined(flaw, warning_for(self.game, basis.own_marks))

    def is_solved(self, facts: Sequence[Fact]) -> bool:
        """Optional layers may be left out. Where all are optional, as with regions and their walls, any one will do."""
        model = self.game.model
        state = State(model, peers=model.peers_under(()))
        write_all(state, [*model.givens, *facts])
        layers = [layer for layer in self.game.board.layers if layer.takes_input]
        needed = [layer for layer in layers if not layer.is_optional and not layer.is_scratch]
        for enough in [needed] if needed else [[layer] for layer in layers]:
            shown = _read_whole(state, enough)
            if shown is not None and self._is_possible([*facts, *shown]):
                return True
        return False

    def _is_possible(self, facts: Sequence[Fact]) -> bool:
        solutions = self.basis.solutions
        if len(solutions) < 2:
            return any(all(holds(fact, solution) for fact in facts) for solution in solutions)
        model = self.game.model
        meter = self._options.meter()
        with alarm(meter), Oracle(self.game, meter) as oracle:
            return oracle.example([*model.givens, *facts], model.clues, meter) is not None
