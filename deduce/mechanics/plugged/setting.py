"""A plug-in's clues. It does not say how they are spelt, so each usual spelling of a place is tried on it."""

from collections.abc import Iterator
from random import Random

from deduce.board.board import Board
from deduce.board.grid import Grid
from deduce.engine.puzzle import PuzzleError
from deduce.mechanics.base import Options
from deduce.mechanics.plugged.mechanic import PluggedRules
from deduce.mechanics.setting import BaseDraft, Setter


def _spellings(grid: Grid) -> Iterator[list[str]]:
    """For each way to spell a place, all the places."""
    for joint in "|- ":
        yield [joint.join(map(grid.name, pair)) for pair in grid.borders()]
    yield [*map(grid.name, grid.cells)]


class PlugInSetter(Setter[PluggedRules]):
    board_binds_solution = True

    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self.keys_drawn = [*PluggedRules.keys(options)]

    def finish(self, draft: BaseDraft, rng: Random) -> None:
        if not self.keys_drawn:
            return
        board = (draft.solved_game or draft.game(draft.board)).board
        if draft.rules.grid.holds_digits:
            draft.spare |= {slot for slot in draft.clues if isinstance(slot, int)}
        taken = set[str]()
        for key in self.keys_drawn:
            kind = f"entry under {key}"
            draft.wanted = [*draft.wanted, kind]
            for entry, plugged in self._readable(board, key, draft.rules.name).items():
                if entry not in taken and plugged.check(draft.solution):
                    taken.add(entry)
                    draft.clues[key, entry] = ""
                    draft.kinds[key, entry] = kind

    def _readable(self, board: Board, key: str, name: str) -> dict[str, PluggedRules]:
        """Each entry that the plug-in makes something of, and its rules with that entry alone."""
        bare = _wordings(self._with(board, key, []))
        for entries in _spellings(board.grid):
            found = {}
            for entry in entries:
                plugged = self._with(board, key, [entry])
                if plugged and _wordings(plugged) != bare:
                    found[entry] = plugged
            if found:
                return found
        raise PuzzleError(
            f"the generator can't draw the clues that {name} has under {key}: "
            "it can only list cells, as r1c1, or two neighbours, as r1c1|r1c2"
        )

    def _with(self, board: Board, key: str, entries: list[str]) -> PluggedRules | None:
        try:
            return PluggedRules(board.with_fields({**board.fields, key: entries}), **self.options)
        except PuzzleError:
            return None


def _wordings(plugged: PluggedRules | None) -> list[str]:
    """Enough to tell whether two sets of clues differ."""
    return [table.constraint.name + table.constraint.demand for table in plugged.tables] if plugged else []


SETTERS = {PluggedRules: PlugInSetter}
