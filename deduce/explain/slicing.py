"""The explanation is an edit of the log: every move is argued, and then what nothing rests on is set aside."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from deduce.engine.argument import Account, Argument
from deduce.engine.facts import Fact, has
from deduce.engine.model import Model
from deduce.engine.run import Log, Status
from deduce.engine.state import State
from deduce.engine.steps import Step, argued, sources, write_all


@dataclass(eq=False)
class Entry:
    step: Step
    choices: int
    # The conclusions that the outcome rests on. With none, the step is left out.
    needed: tuple[Fact, ...] = ()
    # Its place among the steps that are not left out.
    number: int | None = None
    # The shown steps whose marks it cites.
    rests_on: list["Entry"] = field(default_factory=list, repr=False)
    # Whether all that is needed of it is scratch work.
    is_scratch: bool = False

    def account(self) -> Account:
        """Of just what is needed."""
        return self.step.argument.account(self.needed)


def needed_facts(entries: Iterable[Entry]) -> list[Fact]:
    return [fact for entry in entries for fact in entry.needed]


@dataclass
class Explanation:
    entries: list[Entry]
    # The same in reading order: scratch work waits for the step that it serves.
    told: list[Entry]
    contradiction: Argument | None
    final: State
    # Every fact and clue that the shown steps and the contradiction rest on.
    cited: set[Fact | str]

    @cached_property
    def shown(self) -> list[Entry]:
        return [entry for entry in self.told if entry.needed]


def explain(
    model: Model, log: Log, aim: Collection[Fact] = (), is_late: Callable[[], bool] = lambda: False
) -> Explanation:
    """It leads up to the facts of `aim`, if there are any, and otherwise to the outcome.

    Once it `is_late`, it has only the moves argued so far, and leads nowhere.
    """
    state = State.start(model)
    rests_on: dict[Entry, set[Fact]] = {}
    for rung, finding, choices, _ in log.moves:
        if is_late():
            log, aim = Log(), ()
            break
        argument = argued(state, finding, finding.conclusions)
        rests_on[Entry(Step(rung, tuple(finding.conclusions), argument), choices)] = sources(state, argument)
        write_all(state, finding.conclusions)
    entries = list(rests_on)

    contradiction = argued(state, log.contradiction, ()) if log.contradiction else None
    goal = sources(state, contradiction) if contradiction else set(aim) or _outcome(state, log, entries)
    goal = _keep_needed(model, rests_on, goal)

    used = [entry for entry in entries if entry.needed]
    cited: set[Fact | str] = {fact for entry in used for fact in rests_on[entry]}
    cited.update(clue for entry in used for clue in entry.step.argument.grounds.clues)
    cited.update((*goal, *contradiction.grounds.clues) if contradiction else ())
    explanation = Explanation(entries, _with_scratch_work_put_off(rests_on), contradiction, state, cited)
    _number_and_link(explanation.shown, rests_on)
    return explanation


def _outcome(state: State, log: Log, entries: Sequence[Entry]) -> set[Fact]:
    """The answer; or, short of that, all that was found but for scratch work."""
    if log.status is Status.SOLVED:
        return _answer_facts(state)
    return {fact for entry in entries for fact in entry.step.conclusions if not state.model.is_scratch([fact])}


def _keep_needed(model: Model, rests_on: dict[Entry, set[Fact]], goal: set[Fact]) -> set[Fact]:
    """Sets what is needed of each entry, working back from the goal. Gives the goal and all that it rests on."""
    wanted = set(goal)
    for entry in reversed(rests_on):
        needed = tuple(fact for fact in entry.step.conclusions if fact in wanted)
        if needed:
            entry.needed = entry.step.conclusions if entry.step.argument.is_one_stroke else needed
            entry.is_scratch = model.is_scratch(entry.needed)
            wanted |= rests_on[entry]
    return wanted


def _number_and_link(shown: Sequence[Entry], rests_on: dict[Entry, set[Fact]]) -> None:
    maker = {fact: entry for entry in rests_on for fact in entry.needed}
    for number, entry in enumerate(shown, 1):
        entry.number = number
        for fact in rests_on[entry] & maker.keys():
            if maker[fact] not in entry.rests_on:
                entry.rests_on.append(maker[fact])


def _with_scratch_work_put_off(rests_on: dict[Entry, set[Fact]]) -> list[Entry]:
    order = {entry: index for index, entry in enumerate(rests_on)}
    told: list[Entry] = []
    waiting: dict[Fact, Entry] = {}
    for entry in rests_on:
        if entry.is_scratch:
            waiting.update(dict.fromkeys(entry.needed, entry))
            continue
        due = [entry]
        for user in due if entry.needed else ():
            for fact in rests_on[user] & waiting.keys():
                if served := waiting.get(fact):
                    due.append(served)
                    for made in served.needed:
                        waiting.pop(made, None)
        told += sorted(due, key=order.__getitem__)
    return told + list(dict.fromkeys(waiting.values()))


def _answer_facts(state: State) -> set[Fact]:
    return {
        source
        for variable in state.model.answer_variables
        if state.placed[variable] != state.model.layer_of[variable].background
        for source in state.sources(has(variable, state.placed[variable]))
    }
