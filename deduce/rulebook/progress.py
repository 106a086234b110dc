"""A player's marks, written as facts. They join the givens, but stay known as the player's."""

import re
from collections.abc import Iterable

from deduce.engine.facts import Fact, is_placement, variable_of
from deduce.engine.model import Model
from deduce.engine.puzzle import FieldError, quoted
from deduce.engine.state import State

_BACKWARDS = re.compile(r"(r\d+c\d+)([-|])(r\d+c\d+)")


def read_fact(model: Model, text: str) -> Fact:
    """The two cells of a line or wall may come in either order."""
    for spelling in (text, text.lower()):
        for either in (spelling, _BACKWARDS.sub(r"\3\2\1", spelling)):
            if (fact := model.read(either)) is not None:
                return fact
    variable = model.answer_variables[len(model.answer_variables) // 2]
    example = f"{model.layer_of[variable].place(variable)}=1"
    raise FieldError(f"{quoted(text)} is not a mark that this puzzle can have; one looks like {example}", "progress")


def add_progress(model: Model, marks: Iterable[str]) -> None:
    written = {variable_of(fact): fact for fact in model.givens if is_placement(fact)}
    # Peers are left out of this, since two equal digits in a row are a mistake to be shown and not bad input.
    state = State(model, peers=model.peers_under(()))
    for fact in model.givens:
        state.write(fact)
    for text in marks:
        fact = read_fact(model, text)
        if not state.allows(fact):
            other = written.get(variable_of(fact))
            clash = "the marks before it" if other is None else model.spell(other)
            raise FieldError(f"the mark {quoted(text)} is at odds with {clash}", "progress")
        if state.is_news(fact):
            state.write(fact)
            written[variable_of(fact)] = fact
            model.givens.append(fact)
            model.progress.add(fact)
