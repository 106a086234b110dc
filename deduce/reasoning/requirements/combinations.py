"""The technique that any test gets for free: list the combinations that pass, and keep what they share."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice, product

from deduce.board.digits import digit_name
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import MOST_CASES, listing
from deduce.engine.facts import Fact, bits, has
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import CASE, PATTERN, Phrase, Place, Series, Words, Would
from deduce.reasoning.cases import Cases, Marks, implies, narrowing
from deduce.reasoning.citing import fewest_marks
from deduce.reasoning.digitsets import mask_of
from deduce.reasoning.requirements.breaking import OnRequirements
from deduce.reasoning.requirements.requirement import Requirement, Row, recast


class _Rows(Cases[Row]):
    """The ways to meet a requirement that fit some candidates."""

    def __init__(self, state: State, requirement: Requirement, masks: Sequence[int]) -> None:
        super().__init__(state, requirement.fitting(masks))
        self._requirement = requirement
        self._masks = masks
        # The opening has given the value of every other place.
        self._open = [index for index, mask in enumerate(masks) if mask.bit_count() > 1]

    def subject(self) -> Place:
        requirement = self._requirement
        if not requirement.is_all_digits or len(requirement.variables) == 1:
            return requirement.subject()
        digits = requirement.board.digits
        variables = [requirement.variables[index] for index in self._open]
        if len(variables) == 1:
            return digits.where(variables, PATTERN)
        cells = digits.where(variables, PATTERN).called(listing(map(digits.place, variables)), True)
        return replace(cells, aside="in that order")

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        return self._requirement.grounds_with(self.state, self._masks)

    def marks(self, case: Row) -> Marks:
        return {variable: 1 << value for variable, value in zip(self._requirement.variables, case, strict=True)}

    def opening(self) -> list[Words]:
        return self._requirement.opening(self._masks)

    def doing(self, cases: Sequence[Row]) -> Words:
        requirement = self._requirement
        if requirement.is_all_digits:
            rows = [listing(digit_name(row[index]) for index in self._open) for row in cases]
            return Phrase("be", Series(rows, "or") if len(self._open) == 1 else _either(rows))
        varying = [index for index in range(len(requirement.variables)) if len({row[index] for row in cases}) > 1]
        ways = [[has(requirement.variables[index], row[index]) for index in varying] for row in cases]
        stated = [recast(requirement.board.model.stating(facts), CASE) for facts in ways]
        return Phrase("go one of these ways:", Would(_either(stated)))

    def argument(self, wanted: Sequence[Fact]) -> Argument:
        if len(self.cases) > 1 and len(self._requirement.variables) > 1:
            return super().argument(wanted)
        # The rows would only say the result again.
        return Argument(
            self.grounds(wanted), lambda shown: Account(self._requirement.subject(), self.opening(), self.result(shown))
        )


def _either(ways: Sequence[Words]) -> Words:
    """With semicolons, since each may be a list itself."""
    *earlier, last = ways
    return Phrase(*(Phrase(way, ";") for way in earlier), "or", last)


class _Misfits(Cases[Row]):
    """The choices that are tried with some values of one place. The widest other place is left to the demand."""

    def __init__(self, state: State, requirement: Requirement, masks: Sequence[int], index: int, values: int) -> None:
        self._requirement = requirement
        self._masks = masks
        self._index = index
        self._values = values
        self._others = [other for other, mask in enumerate(masks) if other != index and mask.bit_count() > 1]
        tried = sorted((masks[other] for other in self._others), key=int.bit_count)[:-1]
        super().__init__(state, list(islice(product(bits(values), *map(bits, tried)), MOST_CASES + 1)))

    @property
    def all_fail(self) -> bool:
        masks = [*self._masks]
        masks[self._index] = self._values
        return self.are_few and self._requirement.can_list(masks) and not self._requirement.fitting(masks)

    def subject(self) -> Place:
        return self._requirement.subject()

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        return self._requirement.grounds_with(self.state, self._masks)

    def marks(self, case: Row) -> Marks:
        return {self._requirement.variables[self._index]: 1 << case[0]}

    def doing(self, cases: Sequence[Row]) -> Words:
        requirement = self._requirement
        variable, values = requirement.variables[self._index], sorted({case[0] for case in cases})
        if requirement.is_digit(variable):
            return Phrase(
                listing(map(digit_name, values), "or"), "in", requirement.board.digits.where([variable], CASE)
            )
        return recast(Series((requirement.board.model.stating([has(variable, value)]) for value in values), "or"), CASE)

    def argument(self, wanted: Sequence[Fact]) -> Argument:
        requirement = self._requirement

        def account(shown: Sequence[Fact]) -> Account:
            others = [requirement.variables[other] for other in self._others]
            if others and all(map(requirement.is_digit, others)):
                trouble = Phrase("nothing in", requirement.board.digits.at(others, PATTERN), "would meet that")
            else:
                trouble = Phrase("nothing in its other places would meet that" if others else "that would not be met")
            lead = "with" if requirement.is_digit(requirement.variables[self._index]) else "if"
            reasons = [*requirement.opening(self._masks), Phrase(lead, self.doing(self.cases), ",", trouble)]
            return Account(requirement.subject(), reasons, self.result(shown))

        return Argument(self.grounds(wanted), account)


class Combinations(OnRequirements):
    """It takes requirements with up to `open_places` undecided.

    It `lists` the few rows that are left; or else it gives the values that fail with each of a few choices.
    """

    def __init__(self, requirements: Sequence[Requirement], open_places: int = 16, lists: bool = True) -> None:
        super().__init__(requirements)
        self._open_places = open_places
        self._lists = lists

    def look(self, state: State, unit: int) -> Iterator[Finding]:
        requirement = self._requirements[unit]
        if not 0 < sum(state.placed[variable] == OPEN for variable in requirement.variables) <= self._open_places:
            return
        masks = [state.candidates[variable] for variable in requirement.variables]
        if not requirement.can_list(masks) or requirement.test.truth(state.candidates):
            return
        rows = _Rows(state, requirement, masks)
        if not rows.cases:
            return
        if not self._lists:
            yield from self._misfits(state, requirement, masks, rows.cases)
        elif rows.are_few and (facts := rows.shared(rows.marks)):
            yield Finding(facts, partial(self._argue, requirement), rows.load())

    def _misfits(
        self, state: State, requirement: Requirement, masks: Sequence[int], rows: Sequence[Row]
    ) -> Iterator[Finding]:
        for index, variable in enumerate(requirement.variables):
            values = bits(masks[index] & ~mask_of(row[index] for row in rows))
            while values and not (misfits := _Misfits(state, requirement, masks, index, mask_of(values))).are_few:
                values = values[:-1]
            if values:
                facts = narrowing(state, variable, ~mask_of(values))
                yield Finding(facts, partial(self._argue_misfits, requirement, index, mask_of(values)), misfits.load())

    def _argue(self, requirement: Requirement, state: State, wanted: Sequence[Fact]) -> Argument:
        def follows(masks: Sequence[int]) -> bool:
            if not requirement.can_list(masks):
                return False
            rows = _Rows(state, requirement, masks)
            return rows.are_few and all(implies(rows.marks(row), wanted) for row in rows.cases)

        return _Rows(state, requirement, fewest_marks(state, requirement.variables, follows)).argument(wanted)

    def _argue_misfits(
        self, requirement: Requirement, index: int, values: int, state: State, wanted: Sequence[Fact]
    ) -> Argument:
        def follows(masks: Sequence[int]) -> bool:
            left = {requirement.variables[index]: masks[index] & ~values}
            return implies(left, wanted) and _Misfits(state, requirement, masks, index, values).all_fail

        masks = fewest_marks(state, requirement.variables, follows)
        return _Misfits(state, requirement, masks, index, values).argument(wanted)
