"""The order in which a person would tell the steps: a note waits for the step that needs it."""

from collections.abc import Iterator, Sequence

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


# A variable, or a cell.
_Site = tuple[str, int]


def _relied_on(board: Board, note: Entry) -> set[_Site]:
    """What must stay as it is for a note's sentence to match the board."""
    if note.step.rung.routine:
        return set()
    argument = note.step.argument
    places = note.account().places()
    facts = [*note.needed, *argument.grounds.premises, *(fact for place in places for fact in place.supposed)]
    variables = {*map(variable_of, facts), *(each for place in places for each in place.variables)}
    cells = {cell for variable in variables for cell in board.cells_of(variable)}
    cells.update(cell for place in places for cell in place.cells)
    return {("variable", variable) for variable in variables} | {("cell", cell) for cell in cells}


def _disturbed(board: Board, entry: Entry) -> Iterator[_Site]:
    """A digit changes only its own cell, but a line changes how its neighbours are described."""
    for variable in map(variable_of, entry.needed):
        layer = board.layer_of(variable)
        yield "variable", variable
        for cell in () if layer.written_in else layer.cells(variable):
            yield "cell", cell


def reading_order(board: Board, shown: Sequence[Entry]) -> list[Entry]:
    place = {entry: index for index, entry in enumerate(shown)}
    ordered: list[Entry] = []
    waiting: dict[Entry, None] = {}
    relying_on: dict[_Site, list[Entry]] = {}
    for entry in shown:
        if is_note(board, entry):
            waiting[entry] = None
            for site in _relied_on(board, entry):
                relying_on.setdefault(site, []).append(entry)
            continue
        # The notes that it needs or would disturb come first, and in turn those that they do.
        due = [entry]
        for later in due if waiting else ():
            disturbed = [note for site in _disturbed(board, later) for note in relying_on.get(site, ())]
            for note in (*later.rests_on, *disturbed):
                if note in waiting and place[note] < place[later]:
                    del waiting[note]
                    due.append(note)
        ordered += sorted(due, key=place.__getitem__)
    return [*ordered, *waiting]
