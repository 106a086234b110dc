"""Two sums that cross: the cell that they share must suit both."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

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


class CrossingSums(Remembering):
    def __init__(self, sums: Sequence[Sum]) -> None:
        through = by_each(sums, lambda whole: whole.cells)
        self._crossings = [(cell, pair) for cell, own in through.items() for pair in combinations(own, 2)]

    def units(self) -> Sequence[Sequence[int]]:
        return [[*one.cells, *other.cells] for _, (one, other) in self._crossings]

    def find(self, state: State, unit: int) -> list[Finding]:
        cell, _ = self._crossings[unit]
        return super().find(state, unit) if state.placed[cell] == OPEN else []

    def look(self, state: State, unit: int) -> Iterator[Finding]:
        cell, pair = self._crossings[unit]
        rests = [Rest(whole, state) for whole in pair]
        shared = rests[0].layout.digits.domain
        listed = []
        for rest in rests:
            if not (ways := _combinations(rest)):
                return
            shared &= union(way.uses for way in ways)
            listed.append(len(ways))
        if shared.bit_count() == 1 and shared & state.candidates[cell] and sum(listed) <= MOST_CASES:
            yield Finding([has(cell, highest(shared))], partial(self._argue, rests), Load(cases=max(listed)))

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
