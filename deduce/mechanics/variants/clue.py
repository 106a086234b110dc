"""What every variant clue has, and the few cases that an argument about it goes through.

A cell is known by its digit's variable, and a set of digits is a mask.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any, NamedTuple

from deduce.engine.clauses import ClauseSink
from deduce.engine.english import MOST_CASES, listing
from deduce.engine.facts import bits, union
from deduce.mechanics.cages.sums import arranged
from deduce.reasoning.distinct.houses import Layout

Masks = tuple[int, ...]
_MOST_REMEMBERED = 20_000
_MOST_DIGITS_DEALT = 10


class Case(NamedTuple):
    """One way in which a clue could be met: what each cell could then be, and the digits that it is sure to have."""

    label: str
    takes: Masks
    uses: int = 0


class Source(NamedTuple):
    """The printed thing that a clue comes from. Its `rule` is a sentence."""

    layout: Layout
    id: str
    kind: str
    rule: str


class Clue(ABC):
    def __init__(self, source: Source, cells: Sequence[int]) -> None:
        self.layout, self.id, self.kind, self.rule = source
        self.cells = tuple(cells)
        self.digits = self.layout.digits.values
        self._known: dict[tuple[Masks, bool], list[Case] | None] = {}

    @abstractmethod
    def holds(self, digits: Sequence[int]) -> bool: ...

    @abstractmethod
    def add_clauses(self, sink: ClauseSink) -> None: ...

    def fine_cases(self, masks: Masks) -> Iterable[Case] | None:
        """None if they are too many to begin on."""
        return None

    def coarse_cases(self, masks: Masks) -> Iterable[Case] | None:
        """Fewer and wider ones, for when the fine ones are too many."""
        return None

    def cases(self, masks: Sequence[int], coarse: bool = False) -> list[Case] | None:
        """None if there are more than a person would list."""
        if (key := (tuple(masks), coarse)) not in self._known:
            if len(self._known) > _MOST_REMEMBERED:
                self._known.clear()
            every = (self.coarse_cases if coarse else self.fine_cases)(key[0]) if all(masks) else ()
            found = None if every is None else [*islice(every, MOST_CASES + 1)]
            self._known[key] = None if found is None or len(found) > MOST_CASES else found
        return self._known[key]

    @cached_property
    def _cliques(self) -> list[list[int]]:
        return cliques(self.layout, self.cells)

    def dealt(self, masks: Sequence[int]) -> Masks:
        """What the cells can take when those that see one another differ; nothing, if they can't."""
        takes = [*masks]
        for clique in self._cliques if all(masks) else ():
            if not (found := different(tuple(takes[index] for index in clique))):
                return ()
            for index, mask in zip(clique, found, strict=True):
                takes[index] = mask
        return tuple(takes) * all(masks)

    def add_automaton(
        self, sink: ClauseSink, start: Hashable, step: Callable[[Any, int, int], Any], accepts: Callable[[Any], bool]
    ) -> None:
        """The clauses for a rule that reads its cells in order. `step` gives the next state, or None to fail."""
        moves, states = [], {start: None}
        for index in range(len(self.cells)):
            moves.append([(s, d, to) for s in states for d in self.digits if (to := step(s, index, d)) is not None])
            states = dict.fromkeys(to for _, _, to in moves[-1])
        after = {state: sink.fresh() for state in states if accepts(state)}
        for cell, options in zip(self.cells[::-1], moves[::-1], strict=True):
            taken = [(state, digit, to, sink.fresh()) for state, digit, to in options if to in after]
            before = {state: sink.fresh() for state in dict.fromkeys(move[0] for move in taken)}
            needs: dict[int, list[int]] = {literal: [] for literal in (*before.values(), *after.values())}
            using: dict[int, list[int]] = {digit: [] for digit in self.digits}
            for state, digit, to, move in taken:
                using[digit].append(move)
                for literal in (before[state], after[to]):
                    needs[literal].append(move)
                for literal in (before[state], after[to], sink.literal(cell, digit)):
                    sink.add([-move, literal])
            for literal, ways in needs.items():
                sink.add([-literal, *ways])
            for digit, ways in using.items():
                sink.add([-sink.literal(cell, digit), *ways], self.id)
            after = before


@lru_cache(maxsize=100_000)
def different(masks: Masks) -> Masks:
    is_few = len(masks) > 1 and union(masks).bit_count() <= _MOST_DIGITS_DEALT
    return arranged(union(masks), masks) if is_few else masks


def cliques(layout: Layout, cells: Sequence[int]) -> list[list[int]]:
    """The cells, by index, in sets whose members all see one another."""
    left, found = [*range(len(cells))], []
    while left:
        grown: list[list[int]] = []
        for first in left:
            grown.append(clique := [first])
            for index in left:
                clique += [index] * all(layout.sees[cells[index]] >> cells[other] & 1 for other in clique)
        largest = max(grown, key=len)
        found.append(sorted(largest))
        left = [index for index in left if index not in found[-1]]
    return found


def merged(label: str, cases: Sequence[Case]) -> Iterator[Case]:
    if cases:
        takes = tuple(map(union, zip(*(case.takes for case in cases), strict=True)))
        yield Case(label, takes, ~union(~case.uses for case in cases))


def span(least: int, most: int) -> int:
    return (2 << most) - (1 << max(least, 1)) if most >= max(least, 1) else 0


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def highest(mask: int) -> int:
    return mask.bit_length() - 1


def spoken(mask: int) -> str:
    """Such as "2 or 5", or "3 to 7"."""
    is_run = mask.bit_count() > 2 and mask == span(lowest(mask), highest(mask))
    return f"{lowest(mask)} to {highest(mask)}" if is_run else listing(bits(mask), "or")
