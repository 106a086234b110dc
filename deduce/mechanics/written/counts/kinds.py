"""What a count counts: stars, shaded cells, odd digits."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from deduce.board.digits import BLANK, Digits, digit_name
from deduce.board.nouns import StateNoun
from deduce.board.states import States
from deduce.engine.english import count, listing
from deduce.engine.facts import Fact, bits, has, lacks
from deduce.engine.state import OPEN, State


class _Among(StateNoun):
    """Some digits that have no name, such as "1 or 3"."""

    @property
    def one(self) -> str:
        return f"cell with {self.name}"

    @property
    def many(self) -> str:
        return f"cells with {self.name}"

    @property
    def a(self) -> str:
        return f"a {self.one}"

    def being(self, cells: int) -> str:
        return f"from {self.name}" if " to " in self.name else self.name


class Kind:
    """Some of the values of a layer. A board has one object for each, which `Kinds` hands out."""

    opposite: "Kind"

    def __init__(self, layer: States | Digits, mask: int) -> None:
        self.layer = layer
        self.mask = mask

    @cached_property
    def _name(self) -> StateNoun | None:
        """What players call it, if they have a word."""
        layer, values = self.layer, bits(self.mask)
        if isinstance(layer, States):
            return layer.nouns[values[0]] if len(values) == 1 else None
        if len(values) == 1:
            return StateNoun(digit_name(values[0]), True)
        digits = [*layer.values]
        for name, wanted in (("filled", digits), ("odd", digits[::2]), ("even", digits[1::2])):
            if values == wanted:
                return StateNoun(name, False)
        return None

    @property
    def is_negative(self) -> bool:
        """Whether it is best told as what a cell is not."""
        return not self._name and bool(self.opposite._name)

    @cached_property
    def noun(self) -> StateNoun:
        if self._name:
            return self._name
        if self.is_negative:
            return StateNoun(f"non-{self.opposite.noun.name}", False)
        values = bits(self.mask)
        if isinstance(self.layer, States):
            return StateNoun(listing(map(self.layer.value_name, values), "or"), False)
        is_run = BLANK not in values and len(values) > 2 and values[-1] - values[0] < len(values)
        return _Among(f"{values[0]} to {values[-1]}" if is_run else listing(map(digit_name, values), "or"), False)

    def some(self, number: int, is_more: bool = False) -> str:
        """Such as "a star", "two stars" or "one more star"."""
        noun = self.noun
        if is_more:
            return f"{count(number) if number else 'no'} more {noun.one if number == 1 else noun.many}"
        return noun.a if number == 1 else noun.counted(number)

    def facts(self, variables: Iterable[int]) -> list[Fact]:
        """The marks that make the cells of this kind."""
        if self.mask.bit_count() == 1:
            return [has(variable, self.mask.bit_length() - 1) for variable in sorted(variables)]
        return [lacks(variable, value) for variable in sorted(variables) for value in bits(self.opposite.mask)]

    def news(self, state: State, variables: Iterable[int]) -> list[Fact]:
        return [fact for fact in self.facts(variables) if state.is_news(fact)]

    def cited(self, state: State, variables: Iterable[int]) -> list[Fact]:
        """The marks which show that the cells are of this kind."""
        facts = []
        for variable in variables:
            if state.placed[variable] != OPEN:
                facts.append(has(variable, state.placed[variable]))
            else:
                facts += [lacks(variable, value) for value in bits(self.opposite.mask)]
        return facts


class Claim(NamedTuple):
    """That a cell is of a kind."""

    variable: int
    kind: Kind

    @property
    def denied(self) -> "Claim":
        return Claim(self.variable, self.kind.opposite)

    def truth(self, candidates: Sequence[int]) -> bool | None:
        own, mask = candidates[self.variable], self.kind.mask
        if not own & mask:
            return False
        return None if own & ~mask else True


def by_kind(claims: Iterable[Claim]) -> dict[Kind, list[int]]:
    """The variables that are claimed for each."""
    variables: dict[Kind, list[int]] = {}
    for claim in claims:
        variables.setdefault(claim.kind, []).append(claim.variable)
    return variables


class Kinds:
    def __init__(self, layers: Iterable[States | Digits]) -> None:
        self._layers = [*layers]
        self._made: dict[tuple[States | Digits, int], Kind] = {}

    def of(self, variable: int, mask: int) -> Kind | None:
        """None for a variable that is not a cell's, and for a mask that parts no values."""
        for layer in self._layers:
            if variable in layer.variables and 0 < mask < layer.domain:
                if (layer, mask) not in self._made:
                    kind, opposite = Kind(layer, mask), Kind(layer, layer.domain & ~mask)
                    kind.opposite, opposite.opposite = opposite, kind
                    self._made |= {(layer, mask): kind, (layer, opposite.mask): opposite}
                return self._made[layer, mask]
        return None
