"""What a count of towers says by itself, and the heights that would make it wrong."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.argument import Argument, Grounds
from deduce.engine.english import count, counted
from deduce.engine.facts import Fact, bits, has, union, value_of
from deduce.engine.findings import concluding
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import CASE, Clause, Phrase, Series, Words, Would
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.runs.towers import Miscount, OnTowers, TowerClue
from deduce.reasoning.digitsets import mask_of

# Further heights that fail in one cell make the step no harder.
_MOST_WEIGHED = 3


class OneOrAll(OnTowers):
    def look(self, state: State, clue: TowerClue) -> Iterator[Finding]:
        if clue.has_every_height and clue.least == clue.tallest:
            facts = [has(variable, height) for height, variable in enumerate(clue.line, 1)]
            yield from concluding(state, facts, partial(self._argue, clue, "sees every tower, so they rise in order"))
        elif clue.has_every_height and clue.most == 1:
            why = "sees just one tower, which must be the tallest"
            yield from concluding(state, [has(clue.line[0], clue.tallest)], partial(self._argue, clue, why))

    def _argue(self, clue: TowerClue, why: str, state: State, _: Sequence[Fact]) -> Argument:
        return clue.argument(state, clue.house_grounds, [Phrase(clue.name, why)], is_one_stroke=True)


class OppositeClues(OnTowers):
    """Only the tallest is seen from both ends, so if the two see one more than there are towers, none is hidden."""

    def look(self, state: State, clue: TowerClue) -> Iterator[Finding]:
        other = clue.opposite
        if not other or not clue.has_every_height or clue.line[0] > other.line[0]:
            return
        if clue.least + other.least == clue.tallest + 1 and min(clue.least, other.least) > 1:
            facts = [has(clue.line[clue.least - 1], clue.tallest)]
            yield from concluding(state, facts, partial(self._argue, clue, other))

    def _argue(self, clue: TowerClue, other: TowerClue, state: State, _: Sequence[Fact]) -> Argument:
        here = Phrase(clue.name, f"needs {counted(clue.least - 1, 'tower')} in front of the {clue.tallest}")
        there = Phrase(other.name, f"needs {count(other.least - 1)} on the other side")
        return clue.argument(state, clue.house_grounds + other.demand.grounds, [Phrase(here, ", and", there)])


class Ceiling(OnTowers):
    """A tower near the clue must leave enough greater heights for the rest of the count."""

    def _highest(self, clue: TowerClue, place: int) -> int:
        return max(clue.tallest - clue.least + place + 1, 0)

    def look(self, state: State, clue: TowerClue) -> Iterator[Finding]:
        facts = []
        for place, mask in enumerate(clue.masks(state)[: max(clue.least - 1, 0)]):
            if state.placed[clue.line[place]] == OPEN:
                allowed = (2 << self._highest(clue, place)) - 1
                facts += clue.striking(place, mask & ~allowed)
        if facts:
            yield Finding(facts, partial(self._argue, clue))

    def _argue(self, clue: TowerClue, state: State, wanted: Sequence[Fact]) -> Argument:
        places = sorted({clue.place_of(fact) for fact in wanted})
        behind = [Phrase(count(clue.least - place - 1), "behind", clue.at([place])) for place in places[1:]]
        first = Phrase(counted(clue.least - places[0] - 1, "taller tower"), "behind", clue.at(places[:1]))
        reason = Phrase("to see", count(clue.least), ",", clue.name, "needs at least", Series([first, *behind]))
        return clue.argument(state, Grounds(), [reason])


class WrongCount(OnTowers):
    """With some height in a cell, the clue would see too many, or too few."""

    def __init__(self, rules: WrittenRules, is_too_many: bool) -> None:
        super().__init__(rules)
        self._is_too_many = is_too_many

    def _miscount(self, clue: TowerClue, masks: Sequence[int], place: int, height: int) -> Miscount | None:
        supposed = clue.supposing(masks, place, height)
        return self._wrong_view(clue, supposed) if clue.can_fill(supposed) else None

    def _wrong_view(self, clue: TowerClue, masks: Sequence[int]) -> Miscount | None:
        return clue.too_many(masks) if self._is_too_many else clue.too_few(masks)

    def look(self, state: State, clue: TowerClue) -> Iterator[Finding]:
        masks = clue.masks(state)
        for place, mask in enumerate(masks):
            if mask.bit_count() == 1:
                continue
            wrong = [height for height in bits(mask) if self._miscount(clue, masks, place, height)]
            if wrong:
                facts = clue.striking(place, mask_of(wrong))
                yield Finding(facts, partial(self._argue, clue, place), Load(cases=min(len(wrong), _MOST_WEIGHED)))

    def _argue(self, clue: TowerClue, place: int, state: State, wanted: Sequence[Fact]) -> Argument:
        heights = sorted(map(value_of, wanted))
        masks = clue.fewest(state, lambda masks: all(self._miscount(clue, masks, place, each) for each in heights))
        miscounts = {height: found for height in heights if (found := self._miscount(clue, masks, place, height))}
        # One view that holds for all the heights at once is quicker to tell.
        together = [*masks]
        together[place] = mask_of(heights)
        if shared := self._wrong_view(clue, together):
            miscounts = dict.fromkeys(heights, shared)
        alike: dict[Words, list[int]] = {}
        for height, miscount in miscounts.items():
            alike.setdefault(miscount.words(), []).append(height)
        reasons: list[Words] = []
        for words, group in alike.items():
            supposed = clue.being(clue.line[place], mask_of(group), is_plain=True)
            where = None if reasons else Phrase("in", clue.at([place], CASE))
            reasons.append(Phrase("with", supposed, where, ",", Would(words)))
        return clue.argument(state, clue.citing(state, masks) + clue.house_grounds, reasons)


class HidesTheRest(OnTowers):
    """A 2 sees the first tower and the tallest, so the first tops all that stand between them."""

    def _between(self, clue: TowerClue, masks: Sequence[int]) -> range:
        """The places that are surely between them."""
        return range(1, next((at for at, mask in enumerate(masks) if mask >> clue.tallest & 1), 0))

    def _lowest(self, clue: TowerClue, masks: Sequence[int]) -> int:
        """The least height that tops a different one in each of those places."""
        between = self._between(clue, masks)
        heights = bits(union(masks[place] for place in between))
        return heights[len(between) - 1] + 1 if 0 < len(between) <= len(heights) else 0

    def look(self, state: State, clue: TowerClue) -> Iterator[Finding]:
        if clue.has_every_height and clue.most == 2 and state.placed[clue.line[0]] == OPEN:
            masks = clue.masks(state)
            too_short = (1 << self._lowest(clue, masks)) - 1
            if facts := clue.striking(0, masks[0] & too_short):
                yield Finding(facts, partial(self._argue, clue))

    def _argue(self, clue: TowerClue, state: State, wanted: Sequence[Fact]) -> Argument:
        masks = clue.fewest(state, lambda masks: self._lowest(clue, masks) > max(map(value_of, wanted)))
        between, lowest = self._between(clue, masks), self._lowest(clue, masks)
        first = clue.at([0])
        seeing = Clause(clue.name, "see", "only", first, f"and the {clue.tallest}, which is further back than")
        height = f"one of which is {lowest - 1} or more" if between[1:] else f"which is {lowest - 1} or more"
        hiding = Clause(first, "must hide", clue.span(between), ",", height)
        reasons: list[Words] = [Phrase(seeing, clue.at(between[-1:])), hiding]
        return clue.argument(state, clue.citing(state, masks) + clue.house_grounds, reasons)
