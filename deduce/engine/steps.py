"""The log's entries: a move is what was done, and a step is a move with its argument."""

from collections.abc import Sequence
from typing import NamedTuple

from deduce.engine.argument import Argument, Grounds
from deduce.engine.facts import Fact, variable_of
from deduce.engine.ladder import Rung
from deduce.engine.state import State
from deduce.engine.technique import Finding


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
    if state.model.fixed and not argument.has_parts:
        cited = argument.grounds
        marks = [premise for premise in cited.premises if variable_of(premise) not in state.model.fixed]
        argument.grounds = Grounds(marks, cited.clues, cited.rules)
    for seen_by in () if argument.has_parts else state.model.tacit:
        cited, parts = argument.grounds, []
        for premise in cited.premises:
            instead = seen_by(state, premise)
            if instead is not None:
                argument.tacit += (premise,)
            parts.append(instead)
        if argument.tacit:
            grounds = (instead or Grounds([premise]) for premise, instead in zip(cited.premises, parts, strict=True))
            argument.grounds = Grounds.of([Grounds((), cited.clues, cited.rules), *grounds])
    return argument


def sources(state: State, argument: Argument) -> set[Fact]:
    """The written facts that an argument rests on."""
    return {source for premise in argument.grounds.premises for source in state.sources(premise)}


def write_all(state: State, facts: Sequence[Fact]) -> None:
    for fact in facts:
        if state.is_news(fact):
            state.write(fact)
