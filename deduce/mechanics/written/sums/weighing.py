"""Totals to which each cell adds an amount that depends on its marks: its digit if it is shaded, say, or its number."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from math import prod
from operator import itemgetter
from typing import NamedTuple

from deduce.engine.argument import Grounds
from deduce.engine.facts import Fact, bits
from deduce.engine.state import State
from deduce.engine.words import Place, Role, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.plain.demanded import Demanded
from deduce.mechanics.written.sums.clue import place_of
from deduce.mechanics.written.sums.reading import linear_in
from deduce.reasoning.cases import narrowing
from deduce.reasoning.distinct.houses import House, Layout
from deduce.reasoning.terms.term import Masks, Value
from deduce.reasoning.terms.tests import ALWAYS

_MOST_OPTIONS = 64


class Option(NamedTuple):
    """A value for each variable of a share, and the amount that it then gives."""

    values: tuple[int, ...]
    amount: int


class Choice(NamedTuple):
    """What the marks leave to a share."""

    options: list[Option]
    amounts: frozenset[int]
    least: int
    most: int


class Share:
    """One term of a total. It is added if its `sign` is 1, and taken away if that is -1."""

    def __init__(self, value: Value, sign: int, domains: Sequence[int]) -> None:
        self.variables = value.variables
        self.sign = sign
        self._options = [
            Option(row, value.range({at: 1 << each for at, each in zip(self.variables, row, strict=True)}).least)
            for row in product(*(bits(domains[variable]) for variable in self.variables))
        ]
        self._read = itemgetter(*self.variables)
        self._known: dict[object, Choice] = {}

    def choice(self, masks: Masks) -> Choice:
        key = self._read(masks)
        if key not in self._known:
            options = [
                option
                for option in self._options
                if all(masks[at] >> value & 1 for at, value in zip(self.variables, option.values, strict=True))
            ]
            amounts = frozenset(option.amount for option in options)
            self._known[key] = Choice(options, amounts, min(amounts, default=0), max(amounts, default=0))
        return self._known[key]

    def options(self, masks: Masks) -> list[Option]:
        return self.choice(masks).options

    def amounts(self, masks: Masks) -> frozenset[int]:
        return self.choice(masks).amounts

    def marks(self, kept: Sequence[Option]) -> dict[int, int]:
        """What these options leave to each variable."""
        marks = {}
        for index, variable in enumerate(self.variables):
            mask = 0
            for option in kept:
                mask |= 1 << option.values[index]
            marks[variable] = mask
        return marks


class Weighed:
    """The shares must come to at `least` and at `most` so much, where those are given."""

    def __init__(self, rules: WrittenRules, demand: Demand, shares: Sequence[Share], op: str, amount: int) -> None:
        self.rules = rules
        self.demand = demand
        self.shares = shares
        self.variables = demand.test.variables
        self.least = {"==": amount, ">=": amount, ">": amount + 1}.get(op)
        self.most = {"==": amount, "<=": amount, "<": amount - 1}.get(op)
        self.requirement = Demanded(rules, demand)
        # If each share is a digit of this house or nothing: the house, and which of a share's variables is its digit.
        self.house: House | None = None
        self.digit_at: dict[Share, int] = {}
        # By the marks that it `read`: the options that its few ways left to each share.
        self.picked: dict[object, dict[Share, list[Option]]] = {}
        self.read = itemgetter(*self.variables)

    @property
    def is_exact(self) -> bool:
        """Whether its shares just add up to one amount."""
        return self.least == self.most and all(share.sign > 0 for share in self.shares)

    def subject(self) -> Place:
        return place_of(self.rules, self.demand)

    def saying(self) -> Words:
        return self.rules.names.saying(self.demand.rule)

    def cells(self, shares: Sequence[Share], role: Role) -> Place:
        board = self.rules.board
        variables = tuple(variable for share in shares for variable in share.variables)
        cells = {cell for variable in variables for cell in board.cells_of(variable)}
        return replace(board.grid.at(sorted(cells), role), variables=variables)

    def grounds(self, with_house: bool) -> Grounds:
        return self.demand.grounds + Grounds(rules=[self.house.rule] if self.house and with_house else [])

    def find_house(self, layout: Layout, domains: Sequence[int]) -> None:
        digit_at = {}
        for share in self.shares:
            indexes = [index for index, at in enumerate(share.variables) if at in layout.digits.variables]
            options = share.options(domains)
            if len(indexes) != 1 or any(option.amount not in (0, option.values[indexes[0]]) for option in options):
                return
            digit_at[share] = indexes[0]
        cells = [share.variables[index] for share, index in digit_at.items()]
        for house in layout.all_houses_of[cells[0]]:
            if {*cells} <= {*house.cells}:
                self.house, self.digit_at = house, digit_at


def news_in(state: State, marks: Mapping[int, int]) -> list[Fact]:
    return [fact for variable, mask in marks.items() for fact in narrowing(state, variable, mask)]


def weighed_in(rules: WrittenRules, layout: Layout | None, demand: Demand) -> Weighed | None:
    """A total in which nothing weighs more than 1 is a count, and has its own techniques."""
    linear, domains = linear_in(demand.test), rules.board.model.domains
    if not linear or demand.guard is not ALWAYS:
        return None
    values = [(value, 1) for value in linear.added] + [(value, -1) for value in linear.taken]
    if any(prod(domains[at].bit_count() for at in value.variables) > _MOST_OPTIONS for value, _ in values):
        return None
    if any(value.range(domains).least < 0 for value, _ in values):
        return None
    if all(value.range(domains).most <= 1 for value in linear.added):
        return None
    weighed = Weighed(rules, demand, [Share(value, sign, domains) for value, sign in values], linear.op, linear.amount)
    if layout:
        weighed.find_house(layout, domains)
    return weighed
