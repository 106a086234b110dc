"""Clauses for a rule that reads its cells in order, as a machine with a few states."""

from collections.abc import Callable, Hashable
from typing import Generic, NamedTuple, TypeVar

from deduce.engine.clauses import ClauseSink
from deduce.mechanics.variants.clue import Clue

Memory = TypeVar("Memory", bound=Hashable)


class _Move(NamedTuple, Generic[Memory]):
    before: Memory
    digit: int
    after: Memory


def add_automaton(
    sink: ClauseSink, clue: Clue, start: Memory, step: Callable[[Memory, int, int], Memory | None], end: Memory
) -> None:
    """`step` takes a state, a cell's index and its digit, and gives the next state, or None to fail."""
    moves_by_cell: list[list[_Move[Memory]]] = []
    states = [start]
    for index in range(len(clue.cells)):
        tried = ((state, digit, step(state, index, digit)) for state in states for digit in clue.digits)
        moves = [_Move(state, digit, onward) for state, digit, onward in tried if onward is not None]
        moves_by_cell.append(moves)
        states = list(dict.fromkeys(move.after for move in moves))
    # Backwards, so that only the states from which the end can be reached get a literal.
    after = {end: sink.fresh()} if end in states else {}
    for cell, moves in zip(clue.cells[::-1], moves_by_cell[::-1], strict=True):
        after = _add_cell(sink, clue, cell, [move for move in moves if move.after in after], after)


def _add_cell(
    sink: ClauseSink, clue: Clue, cell: int, moves: list[_Move[Memory]], after: dict[Memory, int]
) -> dict[Memory, int]:
    """A move needs its two states and its digit, and each of those needs a move. It gives the states before."""
    taken = [sink.fresh() for _ in moves]
    before = {state: sink.fresh() for state in dict.fromkeys(move.before for move in moves)}
    through: dict[int, list[int]] = {state: [] for state in (*before.values(), *after.values())}
    using: dict[int, list[int]] = {digit: [] for digit in clue.digits}
    for move, is_taken in zip(moves, taken, strict=True):
        using[move.digit].append(is_taken)
        for state in (before[move.before], after[move.after]):
            through[state].append(is_taken)
            sink.add([-is_taken, state])
        sink.add([-is_taken, sink.literal(cell, move.digit)])
    for state, ways in through.items():
        sink.add([-state, *ways])
    for digit, ways in using.items():
        sink.add([-sink.literal(cell, digit), *ways], clue.id)
    return before
