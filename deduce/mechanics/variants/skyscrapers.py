"""A number outside that counts the digits in view: those that are higher than all before them."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, combinations, pairwise

from deduce.engine.clauses import ClauseSink
from deduce.engine.words import PATTERN, Clause, Phrase, Place, Words
from deduce.mechanics.variants.automaton import add_automaton
from deduce.mechanics.variants.outside import Outside
from deduce.reasoning.digitsets import Masks, digit_range, highest, lowest
from deduce.reasoning.fillings.dealing import Rise
from deduce.reasoning.fillings.filling import Filling, labels


class Skyscrapers(Outside):
    def holds(self, digits: Sequence[int]) -> bool:
        return len(set(accumulate(digits, max))) == self.value

    def add_clauses(self, sink: ClauseSink) -> None:
        def step(state: tuple[int, int], index: int, digit: int) -> tuple[int, int] | None:
            tallest, seen = state
            if digit < tallest:
                return state
            return (digit, seen + 1) if digit > tallest and seen < self.value else None

        add_automaton(sink, self, (0, 0), step, (self.top, self.value))

    def _sure_and_doubtful(self, masks: Masks) -> tuple[list[int], list[int]]:
        """The cells that are plainly in view, and those that are neither that nor plainly hidden."""
        sure, doubtful = [0], []
        for index in range(1, len(masks)):
            if lowest(masks[index]) >= max(map(highest, masks[:index])):
                sure.append(index)
            elif highest(masks[index]) > max(map(lowest, masks[:index])):
                doubtful.append(index)
        return sure, doubtful

    def fine_fillings(self, masks: Masks) -> Iterator[Filling]:
        sure, doubtful = self._sure_and_doubtful(masks)
        if len(sure) > self.value:
            return
        for others in combinations(doubtful, self.value - len(sure)):
            seen = sorted([*sure, *others])
            if masks[seen[-1]] >> self.top & 1:
                yield self._with_in_view(seen, masks)

    def _with_in_view(self, seen: Sequence[int], masks: Masks) -> Filling:
        """Those cells rise to the highest digit, and each other is lower than the last of them before it."""
        takes = [mask & ~(1 << self.top) for mask in masks]
        takes[seen[-1]] = 1 << self.top
        rises = [Rise(tuple(range(later)), (later,)) for later in seen[1:-1]]
        rises += [Rise(tuple(range(near + 1, far)), (near,)) for near, far in pairwise(seen) if far > near + 1]
        rises += [Rise((near,), tuple(seen[at + 1 :])) for at, near in enumerate(seen[:-1])]
        label = "/".join(str(index + 1) for index in seen)
        return Filling(label, tuple(takes), rises=tuple(rises))

    def naming(self, fillings: Sequence[Filling]) -> Words:
        return Phrase("positions", labels(fillings), "in view")

    def no_filling(self, masks: Masks) -> Words:
        def place(indexes: Sequence[int]) -> Place:
            return self.layout.digits.where([self.cells[index] for index in indexes], PATTERN)

        sure, doubtful = self._sure_and_doubtful(masks)
        if len(sure) > self.value:
            return Clause(place(sure), "be", "in view, which is too many")
        if len(sure) + len(doubtful) < self.value:
            return Phrase("only", Clause(place([*sure, *doubtful]), "can be", "in view"))
        too_soon = Clause(f"the {self.top}", "can't be", "the last of just", self.value)
        return Phrase("with", place(sure), "in view,", too_soon)


class Ceiling(Skyscrapers):
    """The same clue, seen only for how tall each cell can be."""

    def add_clauses(self, sink: ClauseSink) -> None:
        """The clauses of the whole clue say it all."""

    def fine_fillings(self, masks: Masks) -> Iterator[Filling]:
        takes = [mask & digit_range(1, self.top - self.value + 1 + index) for index, mask in enumerate(masks)]
        if self.value == 1:
            takes[0] &= 1 << self.top
        yield Filling("", tuple(takes))

    @cached_property
    def sees(self) -> Masks:
        return ()
