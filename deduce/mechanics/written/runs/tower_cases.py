"""Going through the few ways in which a line of towers can stand."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from deduce.board.digits import digit_name
from deduce.board.grid import LEFT, UP
from deduce.engine.argument import Argument, Grounds
from deduce.engine.english import MOST_CASES, count, counted, listing
from deduce.engine.facts import Fact, bits, has, union, value_of
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.ways import Way, Ways
from deduce.engine.words import CASE, PATTERN, Clause, Phrase, Series, Words, Would
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.runs.towers import Miscount, OnTowers, TowerClue
from deduce.reasoning.cases import in_every_case
from deduce.reasoning.skyline import orders, seen

# A what-if may go through the fitting orders of four towers. A step goes through fewer, fitting or not.
_MOST_ORDERS = 24


class _Listed(NamedTuple):
    """The orders of the towers at `places` that give the right count."""

    places: list[int]
    fitting: list[tuple[int, ...]]
    # How many orders the pencil marks allow.
    tried: int

    def heights(self, place: int) -> int:
        return union(1 << order[place] for order in self.fitting) if place in self.places else -1


class TowerOrders(OnTowers):
    """It reads one clue, or those at both ends of a line."""

    is_slow = True

    def __init__(self, rules: WrittenRules, both_ends: bool = False) -> None:
        super().__init__(rules)
        self._both_ends = both_ends
        if both_ends:
            self.clues = [clue for clue in self.clues if clue.opposite and clue.line[0] < clue.line[-1]]

    def _listed(self, clue: TowerClue, masks: Sequence[int], most: int = MOST_CASES) -> _Listed | None:
        other = clue.opposite if self._both_ends else None
        if not other and 1 << clue.tallest in masks:
            masks = masks[: masks.index(1 << clue.tallest) + 1]
        tried = [*islice(orders(masks, bool(clue.house)), most + 1)]
        if len(tried) > most:
            return None
        fitting = [order for order in tried if clue.least <= seen(order) <= clue.most]
        if other:
            fitting = [order for order in fitting if other.least <= seen(order[::-1]) <= other.most]
        places = [place for place, mask in enumerate(masks) if mask.bit_count() > 1]
        return _Listed(places, fitting, len(tried)) if 0 < len(fitting) <= MOST_CASES else None

    def look(self, state: State, clue: TowerClue) -> Iterator[Finding]:
        masks = clue.masks(state)
        if listed := self._listed(clue, masks):
            facts = [fact for at in listed.places for fact in clue.striking(at, masks[at] & ~listed.heights(at))]
            if facts:
                load = Load(cases=listed.tried, length=2 * len(listed.places))
                yield Finding(facts, partial(self._argue, clue), load)

    def _grounds(self, clue: TowerClue, state: State, masks: Sequence[int]) -> Grounds:
        other = clue.opposite.demand.grounds if clue.opposite and self._both_ends else Grounds()
        return clue.citing(state, masks) + clue.house_grounds + other

    def _argue(self, clue: TowerClue, state: State, wanted: Sequence[Fact]) -> Argument:
        masks = clue.masks(state)
        listed = self._listed(clue, masks)
        assert listed
        length = len(listed.fitting[0])
        masks[length:] = [clue.model.domains[variable] for variable in clue.line[length:]]
        # Written as they stand on the page, whichever way the clue looks.
        step = -1 if clue.direction in (LEFT, UP) else 1
        rows = sorted("-".join(map(digit_name, order[::step])) for order in listed.fitting)
        cells = clue.showing(range(length), PATTERN)
        ends = [clue.at([place]).name for place in (0, length - 1)][::step]
        cells = cells.called(listing(ends, "to" if length > 2 else "and"), is_plural=True)
        names = Series([clue.name, clue.opposite.name if clue.opposite and self._both_ends else None])
        reasons: list[Words] = [Clause(cells, "can read", "only", listing(rows, "or"))]
        if listed.tried > len(rows):
            allowed = Clause(
                Phrase("the pencil marks", is_plural=True), "allow", counted(listed.tried, "order"), "of", cells
            )
            reasons = [allowed, Phrase("only", listing(rows), "suit" if rows[1:] else "suits", names)]
        return clue.argument(
            state, self._grounds(clue, state, masks), reasons, in_every_case(len(rows)), cases=listed.tried
        )

    def ways(self, state: State) -> Iterator[Ways]:
        for clue in self.clues:
            masks = clue.masks(state)
            listed = None if clue.demand.guard.variables else self._listed(clue, masks, _MOST_ORDERS)
            if listed and len(listed.fitting) > 1:
                ways = [Way([has(clue.line[at], order[at]) for at in listed.places]) for order in listed.fitting]
                yield Ways(clue.name, ways, partial(self._every_ground, clue, state, masks))

    def _every_ground(self, clue: TowerClue, state: State, masks: Sequence[int]) -> Grounds:
        return clue.demand.grounds + self._grounds(clue, state, masks)


class _Tower(NamedTuple):
    place: int
    height: int


class _Split(NamedTuple):
    """The places for one height, or else the heights for one place."""

    height: int | None = None
    place: int = 0

    def cases(self, masks: Sequence[int]) -> list[_Tower]:
        if self.height is None:
            return [_Tower(self.place, height) for height in bits(masks[self.place])]
        return [_Tower(place, self.height) for place, mask in enumerate(masks) if mask >> self.height & 1]


class TowerCases(OnTowers):
    """With some height in a cell, a count goes wrong wherever another height stands, or whatever another cell holds."""

    is_slow = True
    is_for_trials = False

    def _faults(
        self, clue: TowerClue, masks: Sequence[int], tower: _Tower, split: _Split
    ) -> dict[_Tower, Miscount] | None:
        supposed = clue.supposing(masks, *tower)
        cases = split.cases(supposed)
        if not 0 < len(cases) <= MOST_CASES or tower in cases:
            return None
        faults = {}
        for case in cases:
            both = clue.supposing(supposed, *case)
            miscount = clue.miscount(both) or (clue.opposite.miscount(both[::-1]) if clue.opposite else None)
            if not miscount:
                return None
            faults[case] = miscount
        return faults

    def look(self, state: State, clue: TowerClue) -> Iterator[Finding]:
        if clue.opposite and clue.line[0] > clue.line[-1]:
            return
        masks = clue.masks(state)
        undecided = [place for place, mask in enumerate(masks) if mask.bit_count() > 1]
        splits = [_Split(height) for height in reversed(bits(clue.needs)) if 1 << height not in masks]
        splits += [_Split(place=place) for place in undecided]
        for place in undecided:
            for height in bits(masks[place]):
                tower = _Tower(place, height)
                sizes = {each: len(faults) for each in splits if (faults := self._faults(clue, masks, tower, each))}
                if sizes:
                    split = min(sizes, key=sizes.__getitem__)
                    argue = partial(self._argue, clue, split)
                    yield Finding(clue.striking(place, 1 << height), argue, Load(cases=sizes[split] + 1))

    def _argue(self, clue: TowerClue, split: _Split, state: State, wanted: Sequence[Fact]) -> Argument:
        tower = _Tower(clue.place_of(wanted[0]), value_of(wanted[0]))
        cases = split.cases(clue.supposing(clue.masks(state), *tower))
        masks = clue.fewest(state, lambda masks: [*(self._faults(clue, masks, tower, split) or ())] == cases)
        faults = self._faults(clue, masks, tower, split)
        assert faults
        if split.height is None:
            heights = listing((digit_name(case.height) for case in cases), "or")
            choice = Clause(clue.showing([split.place], PATTERN), "be", heights)
        else:
            choice = Clause(f"the {split.height}", "go", "in", clue.at((case.place for case in cases), CASE, "or"))
        opening = Phrase("with", digit_name(tower.height), "in", clue.at([tower.place], CASE), ",", Would(choice))
        alike: dict[Words, list[_Tower]] = {}
        for case, miscount in faults.items():
            alike.setdefault(miscount.briefly() if len(faults) > 1 else miscount.words(), []).append(case)
        reasons: list[Words] = [opening]
        for words, group in alike.items():
            lead: Words = Phrase("with", listing((digit_name(case.height) for case in group), "or"))
            if len(alike) == 1:
                lead = {1: "then", 2: "either way"}.get(len(group), f"in all {count(len(group))} cases")
            elif split.height is not None:
                lead = Phrase("with it in", clue.at((case.place for case in group), CASE, "or"))
            reasons.append(Phrase(lead, None if lead == "then" else ",", Would(words)))
        # The subject is the clue that is read, or one of the two.
        readers = [*dict.fromkeys(miscount.clue for miscount in faults.values())]
        grounds = Grounds.of([clue.citing(state, masks), clue.house_grounds, *(c.demand.grounds for c in readers)])
        return readers[0].argument(state, grounds, reasons, cases=len(cases))
