"""A count that is compared with another count, or with a cell's digit. One's least is held to the other's most."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.digits import Digits
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count
from deduce.engine.facts import Fact, bits, lacks
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Place, Series, Words
from deduce.mechanics.written.counts.kinds import Claim, Kind
from deduce.mechanics.written.counts.labels import Label, being, cells, result
from deduce.reasoning.citing import pencilled


class Reading(NamedTuple):
    """One end of what a side can come to, and the marks that show it."""

    number: int
    marks: list[Fact]
    words: Words


class Counted(NamedTuple):
    kind: Kind
    members: Sequence[int]
    # Such as "in its row".
    where: str

    def having(self, state: State, verdict: bool | None) -> list[int]:
        return [each for each in self.members if Claim(each, self.kind).truth(state.candidates) is verdict]

    def end(self, state: State, is_most: bool) -> int:
        return len(self.members) - len(self.having(state, False)) if is_most else len(self.having(state, True))

    def reading(self, state: State, subject: Place, is_most: bool) -> Reading:
        number, known = self.end(state, is_most), self.having(state, not is_most)
        name = self.kind.noun.counted(number)
        if is_most:
            name = f"room for only {name}" if number else f"no room for {self.kind.noun.a}"
        elif not number:
            name = f"{name} yet"
        shown = Place(name, BLOCKER if is_most else PATTERN, variables=tuple(known))
        marks = (self.kind.opposite if is_most else self.kind).cited(state, known)
        return Reading(number, marks, Clause(subject, "have", shown, self.where))

    def held_to(self, state: State, slack: int, is_most: bool) -> list[Fact]:
        """What follows if it can stray only so far from its most, or from its least."""
        return [] if slack else (self.kind if is_most else self.kind.opposite).news(state, self.having(state, None))

    def stating(self, facts: Sequence[Fact], is_most: bool) -> Words | None:
        return result(self.kind if is_most else self.kind.opposite, self.members, facts)


class Digit(NamedTuple):
    layer: Digits
    members: tuple[int]

    def end(self, state: State, is_most: bool) -> int:
        return bits(state.candidates[self.members[0]])[-1 if is_most else 0]

    def reading(self, state: State, subject: Place, is_most: bool) -> Reading:
        number, own = self.end(state, is_most), state.candidates[self.members[0]]
        limit = None if own.bit_count() == 1 else "at most" if is_most else "at least"
        words = Clause(self.layer.at(self.members, PATTERN), "be", limit, number)
        return Reading(number, pencilled(state, self.members, [own]), words)

    def held_to(self, state: State, slack: int, is_most: bool) -> list[Fact]:
        end, variable = self.end(state, is_most), self.members[0]
        return [lacks(variable, digit) for digit in bits(state.candidates[variable]) if abs(digit - end) > slack]

    def stating(self, facts: Sequence[Fact], is_most: bool) -> Words | None:
        return self.layer.stating(facts) if facts else None


Side = Counted | Digit


class Balance(NamedTuple):
    """If the `guard` holds, the `small` side and the `gap` come to no more than the `large` side."""

    label: Label
    guard: Sequence[Claim]
    small: Side
    large: Side
    gap: int
    # Cells that both sides count, and so neither does here.
    shared: Sequence[int]


class Balancing(Technique):
    """A balance that is broken is left to the plain techniques."""

    def __init__(self, balances: Sequence[Balance]) -> None:
        self._balances = balances

    def units(self) -> Sequence[Sequence[int]]:
        return [
            [*{*each.small.members, *each.large.members, *(claim.variable for claim in each.guard)}]
            for each in self._balances
        ]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        balance = self._balances[unit]
        if not all(claim.truth(state.candidates) for claim in balance.guard):
            return
        slack = balance.large.end(state, True) - balance.small.end(state, False) - balance.gap
        for side, is_most in ((balance.large, True), (balance.small, False)):
            if slack >= 0 and (facts := side.held_to(state, slack, is_most)):
                yield Finding(facts, partial(_argue, balance, side, is_most))


def _argue(balance: Balance, side: Side, is_most: bool, state: State, _: Sequence[Fact]) -> Argument:
    """A digit is bounded by the other side alone. A count is told against it."""
    label, other = balance.label, balance.small if is_most else balance.large
    readings = [other.reading(state, label.place, not is_most)]
    if isinstance(side, Counted):
        own = side.reading(state, label.place, is_most)
        # The small side is told first.
        readings = [*readings, own] if is_most else [own, *readings]
    marks = [fact for reading in readings for fact in reading.marks]
    marks += [fact for variable, kind in balance.guard for fact in kind.cited(state, [variable])]

    def account(shown: Sequence[Fact]) -> Account:
        aside = None
        if balance.shared and isinstance(side, Counted):
            name = f"the {count(len(balance.shared))} cells that count both ways"
            both = cells(side.kind, balance.shared, PATTERN, name)
            aside = Phrase("leaving aside", "itself" if both.name == label.place.name else both, ",")
        guard = [being(balance.guard, PATTERN)] if balance.guard else []
        told = Phrase(aside, Series([*guard, *(reading.words for reading in readings)]))
        return Account(label.place, [label.saying, told], side.stating(shown, is_most))

    return Argument(label.grounds + Grounds(marks), account, is_one_stroke=True)
