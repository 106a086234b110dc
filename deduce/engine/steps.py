"""The log's entries: a move is what was done, and a step is a move with its argument."""

from collections.abc import Sequence
from typing import NamedTuple

from deduce.engine.facts import Fact
from deduce.engine.ladder import Rung
from deduce.engine.state import State
from deduce.engine.technique import Argument, Finding


class Move(NamedTuple):
    rung: Rung
    finding: Finding
    # How many different moves of this difficulty there were to choose from.
    choices: int
    # How many ways there were to come upon a move: each routine one counts once for each unit that shows it.
    sightings: int


class Step(NamedTuple):
    rung: Rung
    conclusions: tuple[Fact, ...]
    argument: Argument


def argued(state: State, finding: Finding, wanted: Sequence[Fact]) -> Argument:
    """The finding's argument, with each tacit mark replaced by what a player sees in its place."""
    argument = finding.argue(state, wanted)
    for seen_by in state.model.tacit:
        instead = {premise: seen_by(state, premise) for premise in argument.premises}
        argument.tacit += tuple(premise for premise, facts in instead.items() if facts)
        argument.premises = tuple(dict.fromkeys(f for premise, facts in instead.items() for f in facts or (premise,)))
    return argument


def sources(state: State, argument: Argument) -> set[Fact]:
    """The written facts that an argument rests on."""
    return {source for premise in argument.premises for source in state.sources(premise)}


def write_all(state: State, facts: Sequence[Fact]) -> None:
    for fact in facts:
        if state.is_news(fact):
            state.write(fact)
