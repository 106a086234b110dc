"""A bottleneck is a move with few rivals that opens up many easier ones."""

from collections.abc import Sequence
from itertools import takewhile

from deduce.explain.slicing import Entry

_FEW_CHOICES = 2
_LEAST_OPENED_UP = 3
_STEPS_PER_BOTTLENECK = 20


def bottlenecks(entries: Sequence[Entry]) -> list[Entry]:
    """The weightiest, in the order of the solve. A longer solve may have more."""
    weights: dict[Entry, float] = {}
    for index, entry in enumerate(entries):
        rung = entry.step.rung
        if entry.choices > _FEW_CHOICES or rung.routine:
            continue
        opened_up = _easier_run(entries[index + 1 :], rung.difficulty)
        if opened_up >= _LEAST_OPENED_UP:
            weights[entry] = rung.difficulty**2 * opened_up
    most = 1 + len(entries) // _STEPS_PER_BOTTLENECK
    chosen = sorted(weights, key=lambda entry: -weights[entry])[:most]
    return [entry for entry in weights if entry in chosen]


def _easier_run(following: Sequence[Entry], difficulty: float) -> int:
    """How many steps go by before the next one that is as hard."""
    return len(list(takewhile(lambda entry: entry.step.rung.difficulty < difficulty, following)))
