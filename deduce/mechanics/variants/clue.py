"""What every variant clue has. A cell is known by its digit's variable, and a set of digits is a mask."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from itertools import islice
from typing import NamedTuple

from deduce.engine.argument import Grounds
from deduce.engine.clauses import ClauseSink
from deduce.engine.english import MOST_CASES
from deduce.engine.words import Clause, Place, Words
from deduce.reasoning.digitsets import Masks
from deduce.reasoning.distinct.houses import Layout
from deduce.reasoning.fillings.dealing import Apart, sight_masks
from deduce.reasoning.fillings.filling import Fillable, Filling, Obstacle, keeping_apart, pairs_in_sight

_MOST_REMEMBERED = 20_000


class Source(NamedTuple):
    """The printed thing that a clue comes from. One line may give many clues."""

    layout: Layout
    id: str
    # Techniques choose their clues by this. One that has none is only for the oracle and the clash detector.
    kind: str
    subject: Place
    # What it demands, in a sentence.
    statement: Words
    # Rule instances that it needs, beyond the clue's own.
    rules: tuple[str, ...] = ()


class Clue(Fillable):
    def __init__(self, source: Source, cells: Sequence[int]) -> None:
        super().__init__(source.layout, cells)
        self.source = source
        self.id = source.id
        self.kind = source.kind
        self.digits = self.layout.digits.values
        self._fine = _Remembered(self.fine_fillings)

    @abstractmethod
    def holds(self, digits: Sequence[int]) -> bool: ...

    def add_clauses(self, sink: ClauseSink) -> None:
        """One adds none if the other clues from its source say it all."""

    def fine_fillings(self, masks: Masks) -> Iterable[Filling] | None:
        """None if they are too many to begin on."""
        return None

    def coarse_fillings(self, masks: Masks) -> Iterable[Filling] | None:
        """Fewer and wider ones, for when the fine ones are too many."""
        return None

    def fillings(self, masks: Sequence[int]) -> Sequence[Filling] | None:
        return self._fine.short_list(masks)

    def obstacle(self, masks: Sequence[int]) -> Obstacle | None:
        """The fillings that are left off a list fail at a glance, so an empty one needs no more said."""
        return Obstacle(1, partial(self.no_filling, tuple(masks))) if self.fillings(masks) == [] else None

    def no_filling(self, masks: Masks) -> Words:
        return Clause("nothing", "fit")

    def subject(self) -> Place:
        return self.source.subject

    def demand(self) -> Sequence[Words]:
        return [self.source.statement]

    def own_grounds(self) -> Grounds:
        return Grounds(clues=[self.id], rules=self.source.rules)

    def grounds(self, masks: Sequence[int]) -> Grounds:
        return self.own_grounds() + keeping_apart(self.layout, self.cells, masks, self.apart_for(masks))

    def apart_for(self, masks: Sequence[int]) -> Iterable[Apart]:
        """The cells that the fillings take to differ, where the clue itself does not say so."""
        return ()

    @cached_property
    def apart(self) -> Sequence[Apart]:
        return pairs_in_sight(self.layout, self.cells)

    @cached_property
    def sees(self) -> Masks:
        return sight_masks(len(self.cells), self.apart)

    @cached_property
    def coarsely(self) -> Fillable:
        return _Coarsely(self)


class _Coarsely(Fillable):
    """The same clue, with its coarse fillings."""

    def __init__(self, clue: Clue) -> None:
        super().__init__(clue.layout, clue.cells)
        self._clue = clue
        self._coarse = _Remembered(clue.coarse_fillings)

    def fillings(self, masks: Sequence[int]) -> Sequence[Filling] | None:
        return self._coarse.short_list(masks)

    @property
    def sees(self) -> Masks:
        return self._clue.sees

    def subject(self) -> Place:
        return self._clue.subject()

    def demand(self) -> Sequence[Words]:
        return self._clue.demand()

    def grounds(self, masks: Sequence[int]) -> Grounds:
        return self._clue.grounds(masks)


class _Remembered:
    def __init__(self, list_all: Callable[[Masks], Iterable[Filling] | None]) -> None:
        self._list_all = list_all
        self._known: dict[Masks, list[Filling] | None] = {}

    def short_list(self, masks: Sequence[int]) -> list[Filling] | None:
        key = tuple(masks)
        if key not in self._known:
            if len(self._known) > _MOST_REMEMBERED:
                self._known.clear()
            every = self._list_all(key) if all(key) else ()
            found = None if every is None else list(islice(every, MOST_CASES + 1))
            self._known[key] = None if found is None or len(found) > MOST_CASES else found
        return self._known[key]
