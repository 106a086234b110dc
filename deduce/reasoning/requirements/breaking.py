"""A mark would break a requirement outright, or the marks have broken one."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument
from deduce.engine.facts import Fact, bits
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.words import PATTERN, Clause, Phrase, Place, Words
from deduce.reasoning.cases import left_by, narrowing
from deduce.reasoning.citing import loosest_marks
from deduce.reasoning.remembering import Remembering
from deduce.reasoning.requirements.requirement import Requirement

# The candidates of some variables, or the values that they are denied.
ByVariable = Mapping[int, int]

# With no more marks than this, the result shares their sentence.
_FEW_MARKS = 3


class OnRequirements(Remembering):
    def __init__(self, requirements: Sequence[Requirement]) -> None:
        self._requirements = requirements

    def units(self) -> Sequence[Sequence[int]]:
        return [requirement.variables for requirement in self._requirements]


def _few_marks(state: State, requirement: Requirement, follows: Callable[[ByVariable], bool]) -> list[int]:
    def suffice(masks: Sequence[int]) -> bool:
        return follows(requirement.by_variable(masks))

    variables = requirement.variables
    return loosest_marks(state, variables, suffice)


def _denied(facts: Sequence[Fact]) -> ByVariable:
    return {variable: ~left for variable, left in left_by(facts).items()}


def _supposing(denied: ByVariable, masks: ByVariable) -> Iterator[ByVariable]:
    """The board with each denied value written in, one at a time."""
    for variable, values in denied.items():
        for value in bits(masks[variable] & values):
            yield {**masks, variable: 1 << value}


def _all_break(requirement: Requirement, denied: ByVariable, masks: ByVariable) -> bool:
    return all(requirement.test.truth(case) is False for case in _supposing(denied, masks))


class Broken(OnRequirements):
    def look(self, state: State, unit: int) -> Iterator[Finding]:
        requirement, candidates = self._requirements[unit], state.candidates
        if all(map(candidates.__getitem__, requirement.variables)) and requirement.test.truth(candidates) is False:
            yield Finding((), partial(self._argue, requirement))

    def _argue(self, requirement: Requirement, state: State, _: Sequence[Fact]) -> Argument:
        masks = _few_marks(state, requirement, lambda masks: requirement.test.truth(masks) is False)

        def account(_: Sequence[Fact]) -> Account:
            subject, gauge = requirement.subject(), requirement.gauge()
            reading = gauge and Phrase(gauge.reading(requirement.by_variable(masks)), ", and")
            verdict = Phrase("so", reading, Clause("the rule", "be", "broken"))
            return Account(subject, [*requirement.opening(masks), verdict])

        return Argument(requirement.grounds_with(state, masks), account)


class WouldBreak(OnRequirements):
    def look(self, state: State, unit: int) -> Iterator[Finding]:
        requirement = self._requirements[unit]
        test = requirement.test
        if test.truth(state.candidates) is not None:
            return
        masks = {variable: state.candidates[variable] for variable in requirement.variables}
        load = Load(facts=sum(mask != state.model.domains[variable] for variable, mask in masks.items()))
        # A player makes like marks in one go.
        alike: dict[object, list[Fact]] = {}
        for variable, own in masks.items():
            if own.bit_count() == 1:
                continue
            lost = 0
            for value in bits(own):
                masks[variable] = 1 << value
                if test.truth(masks) is False:
                    lost |= 1 << value
            masks[variable] = own
            if lost == own:
                yield Finding((), partial(self._argue_no_value, requirement, variable), load)
                return
            if lost:
                alike.setdefault((state.model.layer_of[variable], lost), []).extend(narrowing(state, variable, ~lost))
        for facts in alike.values():
            yield Finding(facts, partial(self._argue, requirement), load)

    def _argue(self, requirement: Requirement, state: State, wanted: Sequence[Fact]) -> Argument:
        masks = _few_marks(state, requirement, partial(_all_break, requirement, _denied(wanted)))
        grounds = requirement.grounds_with(state, masks)

        def account(shown: Sequence[Fact]) -> Account:
            reasons, result = requirement.opening(masks), requirement.result(shown)
            gauge, known, denied = requirement.gauge(), requirement.by_variable(masks), _denied(shown)
            if gauge and denied.keys().isdisjoint(gauge.amount.variables):
                if not denied.keys().isdisjoint(gauge.limit.variables):
                    reasons.append(gauge.reading(known))
            elif gauge and (failings := gauge.failings([*_supposing(denied, known)])):
                result = Phrase(result, ": otherwise", failings)
            if len(reasons) == 2 and len(grounds.premises) <= _FEW_MARKS:
                return Account(requirement.subject(), [reasons[0], Phrase(reasons[1], ", so", result)], result, None)
            return Account(requirement.subject(), reasons, result)

        return Argument(grounds, account)

    def _argue_no_value(self, requirement: Requirement, variable: int, state: State, _: Sequence[Fact]) -> Argument:
        masks = _few_marks(state, requirement, partial(_all_break, requirement, {variable: -1}))

        def account(_: Sequence[Fact]) -> Account:
            verdict = Phrase("whatever went", _whereabouts(requirement, variable), ", the rule would be broken")
            return Account(requirement.subject(), [*requirement.opening(masks), verdict])

        return Argument(requirement.grounds_with(state, masks), account)


def _whereabouts(requirement: Requirement, variable: int) -> Words:
    board = requirement.board
    cells = board.cells_of(variable)
    if board.layer_of(variable).segment(variable) is None:
        return Phrase("in", board.grid.at(cells, PATTERN))
    where = "between" if len(cells) > 1 else "along the edge of"
    return Phrase(where, Place(board.grid.at(cells, PATTERN).name, PATTERN, variables=(variable,)))
