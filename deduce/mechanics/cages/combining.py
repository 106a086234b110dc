"""What one sum says about its own cells."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.english import MOST_CASES, listing, sentence
from deduce.engine.facts import Fact, bits, has, is_placement, lacks, union, value_of, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.mechanics.cages.mechanic import OnSums
from deduce.mechanics.cages.sums import Rest, Sum, Ways, bounds, rest_of, ways_to_make
from deduce.mechanics.cages.telling import Telling, spelled
from deduce.reasoning.citing import fewest_marks


def narrowed(state: State, rest: Rest, ways: Ways) -> list[Fact]:
    """Where one digit is left, it is written in, which makes the other removals routine."""
    kept = [union(takes) for takes in zip(*ways.values(), strict=True)]
    pairs = list(zip(rest.cells, kept, strict=True))
    placings = [has(cell, mask.bit_length() - 1) for cell, mask in pairs if mask.bit_count() == 1]
    # Two cells can be left the same digit only where the marks are wrong already, and one at a time shows that.
    distinct = {value_of(fact): fact for fact in placings if state.allows(fact)}
    return [*distinct.values()] or [
        lacks(cell, d) for cell, mask in pairs for d in bits(state.candidates[cell] & ~mask)
    ]


def agree(rest: Rest, ways: Ways, wanted: Sequence[Fact]) -> bool:
    for fact in wanted:
        kept, bit = union(takes[rest.cells.index(variable_of(fact))] for takes in ways.values()), 1 << value_of(fact)
        if kept & ~bit if is_placement(fact) else kept & bit:
            return False
    return True


class Combining(OnSums):
    """Weighs the combinations of a sum with a number of free cells in `sizes`; if too many, their least and most."""

    sizes = range(1, 17)

    def _masks(self, whole: Sum, rest: Rest, state: State) -> list[int]:
        return [state.candidates[cell] for cell in rest.cells]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        whole = self._sums[unit]
        rest = rest_of(whole, self._layout, state)
        if len(rest.cells) not in self.sizes:
            return
        masks = self._masks(whole, rest, state)
        ways = ways_to_make(rest, masks)
        if ways == {}:
            yield Finding((), partial(self._argue_impossible, whole, rest))
        elif ways and len(ways) <= MOST_CASES:
            if facts := narrowed(state, rest, ways):
                yield Finding(facts, partial(self._argue if len(rest.cells) > 1 else self._argue_last, whole, rest))
        else:
            for index, cell in enumerate(rest.cells):
                fitting = self._fitting(rest, masks, index)
                if gone := [lacks(cell, digit) for digit in bits(state.candidates[cell]) if digit not in fitting]:
                    is_low = value_of(gone[0]) < fitting.start
                    same_end = [fact for fact in gone if (value_of(fact) < fitting.start) == is_low]
                    yield Finding(same_end, partial(self._argue_bounds, whole, rest, index))

    def _fitting(self, rest: Rest, masks: Sequence[int], index: int) -> range:
        least, most = sorted((rest.total - others) * rest.signs[index] for others in bounds(rest, masks, index))
        return range(least, most + 1)

    def _argue_last(self, whole: Sum, rest: Rest, state: State, wanted: Sequence[Fact]) -> OldArgument:
        telling = Telling(self._layout, whole, rest, state, [self._layout.digits.domain])
        if whole.story:
            return telling.argument(telling.lead())
        argument, name = telling.argument([""]), self._layout.name(rest.cells[0])
        place = f"the last cell of {whole.name}" if len(whole.cells) > 1 else "a cage by itself"
        words = OldWords(
            sentence(f"{name} ~is {place}, so it ~is {telling.arithmetic()}"),
            sentence(f"{name} ~completes its cage: {telling.arithmetic()}"),
            "In the same way {}.",
            f"{name} ~is {telling.arithmetic()}",
        )
        argument.words = lambda _: words
        return argument

    def _argue(self, whole: Sum, rest: Rest, state: State, wanted: Sequence[Fact]) -> OldArgument:
        used = union(1 << state.placed[cell] for cell in whole.cells if cell not in rest.cells and not whole.story)

        def ways_with(masks: Sequence[int]) -> Ways | None:
            return ways_to_make(rest, [mask & ~used for mask in masks])

        def follows(masks: Sequence[int]) -> bool:
            ways = ways_with(masks)
            return ways is not None and len(ways) <= MOST_CASES and agree(rest, ways, wanted)

        masks = fewest_marks(state, rest.cells, follows)
        telling = Telling(self._layout, whole, rest, state, masks)
        return telling.argument([*telling.listed(ways_with(masks) or ()), "so {}"])

    def _argue_bounds(self, whole: Sum, rest: Rest, index: int, state: State, wanted: Sequence[Fact]) -> OldArgument:
        masks, domain = [state.candidates[cell] for cell in rest.cells], self._layout.digits.domain
        is_low = value_of(wanted[0]) < self._fitting(rest, masks, index).start
        needs_most = is_low == (rest.signs[index] > 0)
        for other, (sign, mask) in enumerate(zip(rest.signs, masks, strict=True)):
            one_end = (1 << mask.bit_length()) - 1 if needs_most == (sign > 0) else -(mask & -mask)
            masks[other] = domain if other == index else domain & one_end
        telling = Telling(self._layout, whole, rest, state, masks)
        extreme = [
            mask.bit_length() - 1 if needs_most == (s > 0) else bits(mask)[0]
            for s, mask in zip(rest.signs, masks, strict=True)
        ]
        extreme[index] = self._fitting(rest, masks, index)[0 if is_low else -1]
        names = spelled(rest, map(self._layout.name, rest.cells), " ")
        best = f"with the others at their limits, {names} ~is {spelled(rest, extreme, ' ')}"
        limit = f"{self._layout.name(rest.cells[index])} ~is at {'least' if is_low else 'most'} {extreme[index]}"
        return telling.argument([*telling.lead(), best, f"so {limit}"])


class LastInCage(Combining):
    sizes = range(1, 2)


class CageCombinations(Combining):
    """It looks at the sum and the digits written in the cage, and at no pencil mark."""

    def _masks(self, whole: Sum, rest: Rest, state: State) -> list[int]:
        used = union(1 << state.placed[cell] for cell in whole.cells if cell not in rest.cells)
        return [self._layout.digits.domain & ~used] * len(rest.cells)

    def _argue(self, whole: Sum, rest: Rest, state: State, wanted: Sequence[Fact]) -> OldArgument:
        telling = Telling(self._layout, whole, rest, state, [self._layout.digits.domain] * len(rest.cells))
        ways = ways_to_make(rest, self._masks(whole, rest, state)) or {}
        digits = listing(sorted({digit for combination in ways for digit in combination}), "or")
        argument = telling.argument([*telling.listed(ways), f"so {self._layout.names(rest.cells)} ~are each {digits}"])
        if rest.cells == whole.cells:
            text, marks = argument.words(()).text, f"{whole.name} is {telling.ways(ways)}"
            echo = f"{whole.name} ({telling.ways(ways)})"
            argument.words = lambda _: OldWords(text, sentence(marks), "Pencil in {} too.", echo)
        argument.is_one_stroke = True
        return argument
