"""Breaks a long what-if into stretches that each reach one result, so that a reader holds few steps at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from deduce.engine.english import sentence
from deduce.engine.facts import Fact
from deduce.engine.refutation import Refutation
from deduce.engine.steps import Step
from deduce.explain.voice import Mood, spoken

_LONGEST_UNBROKEN = 12
_LEAST_IN_A_LEMMA = 5


class Lemma(NamedTuple):
    """A short what-if is one of these, with no heading."""

    heading: str
    steps: Sequence[Step]


def lemmas(refutation: Refutation) -> list[Lemma]:
    """A lemma ends at the first step that needs enough others which no earlier lemma has."""
    steps = refutation.steps
    if len(steps) <= _LONGEST_UNBROKEN:
        return [Lemma("", steps)]
    found: list[Lemma] = []
    behind: dict[Fact, set[int]] = {}
    told: set[int] = set()
    for index, step in enumerate(steps):
        needs = {index}.union(*(behind.get(fact, ()) for fact in refutation.rests_on[step.argument])) - told
        for fact in step.conclusions:
            behind[fact] = needs | behind.get(fact, set())
        if len(needs) >= _LEAST_IN_A_LEMMA and index < len(steps) - 1:
            result = spoken(refutation.model.stating(step.conclusions[:1]), Mood.WOULD)
            found.append(Lemma(sentence(f"lemma {len(found) + 1}: {result}"), [steps[i] for i in sorted(needs)]))
            told |= needs
    return [*found, Lemma("Putting it together:" * bool(found), [s for i, s in enumerate(steps) if i not in told])]
