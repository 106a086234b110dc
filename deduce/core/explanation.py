"""The explanation is an edit of the log: every move is argued, and then what nothing rests on is set aside."""

from dataclasses import dataclass

from deduce.core.engine import Log, Status
from deduce.core.facts import Fact, has
from deduce.core.model import Model
from deduce.core.state import State
from deduce.core.steps import Step, sources, write_all
from deduce.core.technique import Argument


@dataclass
class Entry:
    step: Step
    choices: int
    # The conclusions that the outcome rests on. With none, the step is left out.
    needed: tuple[Fact, ...] = ()
    # Its place among the steps that are not left out.
    number: int | None = None
    first_used_by: "Entry | None" = None


@dataclass
class Explanation:
    entries: list[Entry]
    contradiction: Argument | None
    final: State

    @property
    def shown(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.needed]


def explain(model: Model, log: Log) -> Explanation:
    state = State.start(model)
    entries, rests_on = [], []
    for rung, finding, choices in log.moves:
        argument = finding.argue(state, finding.conclusions)
        entries.append(Entry(Step(rung, tuple(finding.conclusions), argument), choices))
        rests_on.append(sources(state, argument))
        write_all(state, finding.conclusions)

    contradiction = log.contradiction.argue(state, ()) if log.contradiction else None
    if contradiction:
        goal = sources(state, contradiction)
    elif log.status is Status.SOLVED:
        goal = _answer_facts(state)
    else:
        goal = {fact for entry in entries for fact in entry.step.conclusions}

    first_user: dict[Fact, Entry] = {}
    for entry, facts in zip(reversed(entries), reversed(rests_on), strict=True):
        entry.needed = tuple(fact for fact in entry.step.conclusions if fact in goal or fact in first_user)
        if entry.needed:
            first_user.update(dict.fromkeys(facts, entry))

    explanation = Explanation(entries, contradiction, state)
    for number, entry in enumerate(explanation.shown, 1):
        entry.number = number
    for entry in explanation.shown:
        users = [first_user[fact] for fact in entry.needed if fact in first_user]
        entry.first_used_by = min(users, key=lambda user: user.number or 0, default=None)
    return explanation


def _answer_facts(state: State) -> set[Fact]:
    return {
        source
        for variable, value in enumerate(state.placed)
        if value != state.model.layer_of[variable].background
        for source in state.sources(has(variable, value))
    }
