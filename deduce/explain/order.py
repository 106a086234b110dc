"""The order in which a person would tell the steps: a note waits for the step that needs it."""

from collections.abc import Sequence

from deduce.board.board import Board
from deduce.board.edges import EMPTY
from deduce.engine.facts import Fact, is_placement, value_of, variable_of
from deduce.explain.slicing import Entry


def is_mark(board: Board, fact: Fact) -> bool:
    """Whether it is part of the answer, and not a cross, a removal or scratch work."""
    layer = board.layer_of(variable_of(fact))
    if layer.is_scratch:
        return False
    # On a line, the first value is none. So to rule that out is to draw one.
    blank = EMPTY if layer.segment(variable_of(fact)) else layer.background
    return (value_of(fact) != blank) if is_placement(fact) else (value_of(fact) == blank)


def is_note(board: Board, entry: Entry) -> bool:
    return not any(is_mark(board, fact) for fact in entry.needed)


class _Note:
    """A waiting note, with what must stay as it is for its sentence to match the board."""

    def __init__(self, board: Board, entry: Entry) -> None:
        self.entry = entry
        self._board = board
        self._variables: set[int] = set()
        self._cells: set[int] = set()
        if not entry.step.rung.routine:
            argument = entry.step.argument
            places = argument.account(entry.needed).places()
            facts = [*entry.needed, *argument.grounds.premises, *(fact for place in places for fact in place.supposed)]
            self._variables = {*map(variable_of, facts), *(each for place in places for each in place.variables)}
            self._cells = {cell for variable in self._variables for cell in board.cells_of(variable)}
            self._cells.update(cell for place in places for cell in place.cells)

    def is_disturbed_by(self, entry: Entry) -> bool:
        """A digit changes only its own cell, but a line changes how its neighbours are described."""
        for variable in map(variable_of, entry.needed):
            layer = self._board.layer_of(variable)
            if variable in self._variables or not (layer.written_in or self._cells.isdisjoint(layer.cells(variable))):
                return True
        return False


def reading_order(board: Board, shown: Sequence[Entry]) -> list[Entry]:
    ordered: list[Entry] = []
    waiting: dict[Entry, _Note] = {}
    for entry in shown:
        if is_note(board, entry):
            waiting[entry] = _Note(board, entry)
            continue
        due = _due_before(entry, waiting)
        ordered += [note for note in waiting if note in due]
        ordered.append(entry)
        waiting = {note: kept for note, kept in waiting.items() if note not in due}
    return [*ordered, *waiting]


def _due_before(entry: Entry, waiting: dict[Entry, _Note]) -> set[Entry]:
    """The notes that it needs or would disturb, and in turn those that they do."""
    due = [entry]
    for note in reversed(waiting.values()):
        if any(note.entry in later.rests_on or note.is_disturbed_by(later) for later in due):
            due.append(note.entry)
    return set(due)
