"""Two sums that cross: the cell that they share must suit both."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import MOST_CASES
from deduce.engine.facts import Fact, has, union, value_of, variable_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import TARGET, Clause, Phrase, Series, Words
from deduce.mechanics.cages.sums import Rest, Sum
from deduce.reasoning.digitsets import highest
from deduce.reasoning.fillings.filling import Filling, labels
from deduce.reasoning.indexes import by_each
from deduce.reasoning.remembering import Remembering


def _combinations(rest: Rest) -> Sequence[Filling] | None:
    """With no regard to pencil marks."""
    return rest.fillings([rest.layout.digits.domain] * len(rest.cells)) if len(rest.cells) > 1 else None


class _Outlook(NamedTuple):
    """With these digits `placed`, a sum has so many `ways`, and each digit that it `uses` is in one of them."""

    placed: list[int]
    ways: int
    uses: int


class CrossingSums(Remembering):
    def __init__(self, sums: Sequence[Sum]) -> None:
        through = by_each(sums, lambda whole: whole.cells)
        self._crossings = [(cell, pair) for cell, own in through.items() for pair in combinations(own, 2)]
        self._outlooks: dict[Sum, _Outlook] = {}

    def units(self) -> Sequence[Sequence[int]]:
        return [[*one.cells, *other.cells] for _, (one, other) in self._crossings]

    def find(self, state: State, unit: int) -> list[Finding]:
        cell, _ = self._crossings[unit]
        return super().find(state, unit) if state.placed[cell] == OPEN else []

    def _outlook(self, whole: Sum, state: State) -> _Outlook:
        """All the crossings of a sum ask for the same one."""
        placed, last = [state.placed[cell] for cell in whole.cells], self._outlooks.get(whole)
        if last is None or last.placed != placed:
            ways = _combinations(Rest(whole, state)) or ()
            last = self._outlooks[whole] = _Outlook(placed, len(ways), union(way.uses for way in ways))
        return last

    def look(self, state: State, unit: int) -> Iterator[Finding]:
        cell, pair = self._crossings[unit]
        one, other = (self._outlook(whole, state) for whole in pair)
        shared = pair[0].layout.digits.domain & one.uses & other.uses
        if shared.bit_count() == 1 and shared & state.candidates[cell] and one.ways + other.ways <= MOST_CASES:
            argue = partial(self._argue, [Rest(whole, state) for whole in pair])
            yield Finding([has(cell, highest(shared))], argue, Load(cases=max(one.ways, other.ways)))

    def _argue(self, rests: Sequence[Rest], state: State, wanted: Sequence[Fact]) -> Argument:
        digits = rests[0].layout.digits
        cell, digit = digits.where([variable_of(wanted[0])], TARGET), value_of(wanted[0])

        def account(shown: Sequence[Fact]) -> Account:
            reasons: list[Words] = []
            briefly = []
            for rest in rests:
                *earlier, demand = rest.demand()
                listed = _combinations(rest) or ()
                ways = labels(listed)
                reasons += [words for words in earlier if words not in reasons]
                reasons.append(Phrase(demand, ":", "the unique sum" if len(listed) == 1 else None, ways))
                briefly.append(Phrase(ways, "for", rest.subject()))
            reasons.append(Phrase("they cross at", cell, ", and share only the", digit))
            gist = Clause(Series(briefly), "share", f"only {digit}, in", cell)
            return Account(cell, reasons, digits.stating(shown), gist=gist)

        open_masks = [[digits.domain] * len(rest.cells) for rest in rests]
        return Argument(Grounds.of(map(Rest.grounds, rests, open_masks)), account)
