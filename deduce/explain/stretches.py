"""Puts the steps of a what-if's case into lines, and those into stretches that each get a picture."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple, TypeVar

from deduce.engine.argument import Argument
from deduce.engine.refutation import Case, Refutation
from deduce.engine.steps import Step
from deduce.explain.voice import shared_gist

_LINES_TO_A_PICTURE = 6
_MOST_IN_ONE_PICTURE = 8

Item = TypeVar("Item")


class ProofLine(NamedTuple):
    """One step, or several that are alike."""

    label: str
    steps: Sequence[Step]


def proof_lines(case: Case, labels: Iterator[str]) -> list[ProofLine]:
    groups: list[list[Step]] = []
    for step in in_reading_order(case):
        if groups and _are_alike([*groups[-1], step]):
            groups[-1].append(step)
        else:
            groups.append([step])
    return [ProofLine(next(labels), group) for group in groups]


def stretches(lines: Sequence[ProofLine]) -> list[Sequence[ProofLine]]:
    """There is always one, since a case with no steps still has a picture."""
    parts = 1 if len(lines) <= _MOST_IN_ONE_PICTURE else ceil(len(lines) / _LINES_TO_A_PICTURE)
    return even_parts(lines, parts)


def even_parts(items: Sequence[Item], parts: int) -> list[Sequence[Item]]:
    return [items[len(items) * part // parts : len(items) * (part + 1) // parts] for part in range(parts)]


def in_reading_order(case: Case) -> list[Step]:
    """A trial goes breadth first, but a reader finishes one thought before the next."""
    maker: dict[int, int] = {}
    needs: dict[Argument, list[int]] = {}
    for index, argument in enumerate(case.arguments):
        needs[argument] = sorted({maker[fact] for fact in case.rests_on[argument] if fact in maker})
        if argument is not case.end:
            maker = dict.fromkeys(case.steps[index].conclusions, index) | maker
    told: dict[int, None] = {}
    waiting = [*reversed(range(len(case.steps))), *reversed(needs[case.end])]
    while waiting:
        untold = [index for index in needs[case.steps[waiting[-1]].argument] if index not in told]
        if untold:
            waiting.append(untold[0])
        else:
            told.setdefault(waiting.pop())
    return [case.steps[index] for index in told]


def _are_alike(steps: Sequence[Step]) -> bool:
    """Whether they can share a sentence."""
    if any(isinstance(step.argument, Refutation) or step.rung.id != steps[0].rung.id for step in steps):
        return False
    return shared_gist([step.argument.account(step.conclusions) for step in steps]) is not None
