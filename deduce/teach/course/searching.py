"""The search for one lesson's exercises: whole puzzles if they can be had, and otherwise positions."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from random import Random

from deduce.engine.alarm import alarm
from deduce.engine.ladder import WHAT_IF
from deduce.engine.limits import LimitError, Meter
from deduce.teach.course.easing import Easing
from deduce.teach.course.exercises import Task, in_order
from deduce.teach.course.pool import Pool, Source

# How many times one puzzle is eased afresh.
_WALKS = 3
# So many new puzzles in a row that give nothing end a search, whatever work is left.
_FRUITLESS = 25


def _share_of_the_rest(meter: Meter, share: float) -> AbstractContextManager[Meter]:
    """So that no one way of searching leaves nothing for the next."""
    return meter.part(int((meter.share(1) - meter.spent) * share))


class Search:
    def __init__(self, pool: Pool, earlier: Sequence[str], technique: str, count: int, rng: Random) -> None:
        self._pool = pool
        self._earlier = earlier
        self._technique = technique
        self._count = count
        self._rng = rng
        self._easings: dict[Source, Easing] = {}
        self._found: list[Task] = []

    def run(self, meter: Meter, known: Sequence[Task] = ()) -> list[Task]:
        """There may be fewer than were asked for."""
        self._found = [*known]
        with suppress(LimitError), alarm(meter):
            self._search(meter)
        return in_order(self._found)

    @property
    def _is_done(self) -> bool:
        return len(self._found) >= self._count

    def _search(self, meter: Meter) -> None:
        """The cheapest ways come first, but any that gives a whole puzzle comes before one that gives a position."""
        takes_givens = self._pool.takes_givens
        self._take_whole(self._likely(), meter)
        if takes_givens:
            with _share_of_the_rest(meter, 0.4) as part:
                self._take_eased(self._likely(), part, _WALKS)
        stored = [] if self._is_done else [*self._pool.stored_for(self._technique, meter)]
        # The first is the usual worked example, so it is the very last resort.
        spare = self._rng.sample(stored[1:], len(stored[1:]))
        self._take_whole(spare, meter)
        if self._earlier:
            with _share_of_the_rest(meter, 0.3 if takes_givens else 0.5) as part:
                self._order_more(part)
        with _share_of_the_rest(meter, 0.75) as part:
            self._take_eased([*self._likely(), *spare], part, _WALKS)
            with _share_of_the_rest(part, 0.65) as smaller:
                for _ in range(_WALKS):
                    self._take_eased(self._easiest_first(self._pool.free()), smaller)
            self._draw_more(part)
        if takes_givens:
            with _share_of_the_rest(meter, 0.6) as part:
                self._take_eased([*self._likely(), *spare], part, _WALKS, strikes=True)
        self._take_whole(() if self._found else stored, meter)
        for strikes in (False, True):
            self._take_eased(() if self._found else stored, meter, _WALKS, strikes)

    def _easiest_first(self, sources: Iterable[Source]) -> list[Source]:
        """The large and the hard ones are best kept for the later lessons."""
        known = {*self._earlier, self._technique}
        return sorted(sources, key=lambda source: (len(source.game.board.grid.cells), len(source.techniques - known)))

    def _likely(self) -> list[Source]:
        return self._easiest_first(source for source in self._pool.free() if self._technique in source.techniques)

    def _order_more(self, meter: Meter) -> None:
        for _ in range(_FRUITLESS + self._count):
            if self._is_done or not self._pool.can_afford(meter):
                return
            if not (source := self._pool.made_for(self._earlier, self._technique, meter)):
                return
            self._take_whole([source], meter)

    def _draw_more(self, meter: Meter) -> None:
        fruitless = 0
        while not self._is_done and fruitless < _FRUITLESS and self._pool.can_afford(meter):
            if not (source := self._pool.new(meter)):
                return
            had = len(self._found)
            self._take_whole([source] if self._technique in source.techniques else [], meter)
            self._take_eased([source], meter, _WALKS)
            fruitless = 0 if len(self._found) > had else fruitless + 1

    def _wanted(self, sources: Iterable[Source]) -> Iterator[Source]:
        return (source for source in sources if not self._is_done and self._pool.is_free(source))

    def _take_whole(self, sources: Iterable[Source], meter: Meter) -> None:
        for source in self._wanted(sources):
            if task := Task.tested(source.game.puzzle, self._earlier, self._technique, meter):
                self._keep(source, task)

    def _take_eased(self, sources: Iterable[Source], meter: Meter, walks: int = 1, strikes: bool = False) -> None:
        # Easing follows only named techniques.
        for source in self._wanted(() if self._technique == WHAT_IF else sources):
            if source.techniques.issubset(self._earlier):
                continue
            if source not in self._easings:
                self._easings[source] = Easing(source.game, source.solution, self._earlier, self._technique, meter)
            for _ in range(walks):
                puzzle = self._easings[source].puzzle(self._rng, meter, strikes)
                if puzzle and (task := Task.tested(puzzle, self._earlier, self._technique, meter)):
                    self._keep(source, task)
                    break

    def _keep(self, source: Source, task: Task) -> None:
        self._found.append(task)
        self._pool.take(source)
