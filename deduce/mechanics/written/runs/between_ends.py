"""Where the two ends of a "between" clue can stand, and what can lie between them."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, islice

from deduce.engine.argument import Argument
from deduce.engine.english import MOST_CASES
from deduce.engine.facts import Fact, bits, union, value_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import CASE, PATTERN, Clause, Phrase, Series, Words, Would
from deduce.mechanics.written.runs.between import BetweenClue, OnBetweens, Pair
from deduce.mechanics.written.runs.clues import ONLY_BLANK
from deduce.reasoning.cases import in_every_case
from deduce.reasoning.digitsets import mask_of


def _struck(clue: BetweenClue, state: State, allowed: Sequence[int]) -> list[Fact]:
    undecided = (place for place in clue.places if state.placed[clue.line[place]] == OPEN)
    return [fact for at in undecided for fact in clue.striking(at, state.candidates[clue.line[at]] & ~allowed[at])]


def _rules_out(clue: BetweenClue, allowed: Sequence[int], wanted: Sequence[Fact]) -> bool:
    return not any(allowed[clue.place_of(fact)] >> value_of(fact) & 1 for fact in wanted)


class NoOtherEnd(OnBetweens):
    """A cell is no end if no cell at a fitting distance can be the other one."""

    def _allowed(self, clue: BetweenClue, masks: Sequence[int]) -> list[int]:
        allowed = []
        for place in clue.places:
            partners = (place + way * (gap + 1) for gap in clue.gaps for way in (-1, 1))
            others = union(masks[other] for other in partners if other in clue.places) & clue.ends
            # A digit can't be its own partner.
            own = clue.ends & ~others if clue.has_named_ends and others.bit_count() == 1 else clue.ends
            allowed.append(~clue.ends | (own if others else 0))
        return allowed

    def look(self, state: State, clue: BetweenClue) -> Iterator[Finding]:
        if clue.just_two and (facts := _struck(clue, state, self._allowed(clue, clue.masks(state)))):
            yield Finding(facts, partial(self._argue, clue), Load(cases=len(clue.gaps)))

    def _argue(self, clue: BetweenClue, state: State, wanted: Sequence[Fact]) -> Argument:
        masks = clue.fewest(state, lambda masks: _rules_out(clue, self._allowed(clue, masks), wanted))
        cells = clue.at({clue.place_of(fact) for fact in wanted}, CASE, "or")
        marks = clue.citing(state, masks)
        lack = Clause("no cell at that distance", "can be", "the other") if marks.premises else "the line is too short"
        return clue.argument(state, marks + clue.grounds, [clue.needing(), Phrase("from", cells, ",", lack)])


class FewPairs(OnBetweens):
    """List the few pairs of places for the ends, drop those that give a wrong total, and keep what the rest share."""

    def _allowed(self, clue: BetweenClue, masks: Sequence[int]) -> list[int]:
        pairs = clue.pairs(masks)
        sound = [pair for pair in pairs if not clue.misses(clue.inside(masks, pair))]
        if len(pairs) > MOST_CASES:
            return [clue.domain] * len(masks)
        return [union(self._leaves(clue, pair, place) for pair in sound) for place in clue.places]

    def _leaves(self, clue: BetweenClue, pair: Pair, place: int) -> int:
        if place in pair:
            return clue.ends
        return clue.inner_values if place in pair.inner else clue.domain & ~clue.ends

    def look(self, state: State, clue: BetweenClue) -> Iterator[Finding]:
        masks = clue.masks(state)
        allowed = self._allowed(clue, masks)
        if not any(allowed):
            yield Finding((), partial(self._argue, clue))
        elif facts := _struck(clue, state, allowed):
            yield Finding(facts, partial(self._argue, clue), Load(cases=len(clue.pairs(masks))))

    def _argue(self, clue: BetweenClue, state: State, wanted: Sequence[Fact]) -> Argument:
        own = clue.masks(state)
        pairs, allowed = clue.pairs(own), self._allowed(clue, own)
        masks = clue.fewest(state, lambda masks: clue.pairs(masks) == pairs and self._allowed(clue, masks) == allowed)
        told = [clue.at(pair, PATTERN) for pair in pairs]
        places = Phrase("only at", told[0], *(Phrase(", or at", each) for each in told[1:])) if told else "nowhere"
        reasons: list[Words] = [clue.needing(), Clause("they", "can be", places)]
        left = len(pairs)
        for pair in pairs:
            if miss := clue.misses(clue.inside(masks, pair)):
                between = Phrase("between", clue.at(pair, CASE))
                reasons.append(Phrase(between, Would(Clause("the total", "be", miss))))
                left -= 1
        return clue.argument(
            state, clue.citing(state, masks) + clue.grounds, reasons, in_every_case(left), cases=len(pairs)
        )


def _only_pair(clue: BetweenClue, masks: Sequence[int]) -> Pair | None:
    """The ends, once they are sure."""
    sure = [place for place, mask in enumerate(masks) if not mask & ~clue.ends]
    if len(sure) < 2 or (clue.just_two and len(sure) > 2):
        return None
    outside = union([*masks[: sure[0]], *masks[sure[-1] + 1 :]])
    return Pair(sure[0], sure[-1]) if clue.just_two or not outside & clue.ends else None


class BetweenTotal(OnBetweens):
    """Once the ends are sure, a value between them may leave the total out of reach."""

    def _miss(self, clue: BetweenClue, masks: Sequence[int], place: int, value: int) -> str:
        pair = _only_pair(clue, masks)
        if not pair or place not in pair.inner:
            return ""
        inside = clue.inside(masks, pair)
        if clue.adds_distinct_digits:
            inside = clue.inside(clue.supposing(masks, place, value), pair)
        inside[pair.inner.index(place)] = 1 << value
        return clue.misses(inside) if all(inside) else ""

    def look(self, state: State, clue: BetweenClue) -> Iterator[Finding]:
        masks = clue.masks(state)
        pair = _only_pair(clue, masks)
        for way in ("at most", "at least") if pair else ():
            allowed = [
                ~union(1 << each for each in bits(mask) if self._miss(clue, masks, place, each).startswith(way))
                for place, mask in enumerate(masks)
            ]
            if facts := _struck(clue, state, allowed):
                yield Finding(facts, partial(self._argue, clue, way))

    def _argue(self, clue: BetweenClue, way: str, state: State, wanted: Sequence[Fact]) -> Argument:
        tried = [(clue.place_of(fact), value_of(fact)) for fact in wanted]
        pair = _only_pair(clue, clue.masks(state))

        def follows(masks: Sequence[int]) -> bool:
            misses = (self._miss(clue, masks, place, value) for place, value in tried)
            return _only_pair(clue, masks) == pair and all(miss.startswith(way) for miss in misses)

        masks = clue.fewest(state, follows)
        assert pair
        reading = Clause(clue.name, "take", "in", clue.span(pair.inner), ", between", clue.showing(pair))
        total = clue.total(clue.inside(masks, pair))
        if way == "at most":
            bound, slack = f"at most {total.most}", abs(total.most - clue.target.least)
        else:
            bound, slack = f"at least {total.least}", abs(total.least - clue.target.most)
        spare = Clause("that", "come", "to", bound, ", with", slack or "nothing", "to spare")
        return clue.argument(state, clue.citing(state, masks) + clue.grounds, [reading, spare])


class BetweenCombinations(OnBetweens):
    """Once the ends are sure, the few sets of digits that make the sum keep digits out of it, or keep them in."""

    def _sets(self, clue: BetweenClue, masks: Sequence[int]) -> list[tuple[int, ...]]:
        pair = _only_pair(clue, masks)
        inside = clue.inside(masks, pair) if pair else []
        if not inside or union(inside) & ONLY_BLANK:
            return []
        known = union(mask for mask in inside if mask.bit_count() == 1)
        sets = combinations(bits(union(inside)), len(inside))
        fitting = (each for each in sets if clue.target.allows(sum(each)) and {*bits(known)} <= {*each})
        found = [*islice(fitting, MOST_CASES + 1)]
        return found if len(found) <= MOST_CASES else []

    def _allowed(self, clue: BetweenClue, masks: Sequence[int]) -> list[int]:
        pair, sets = _only_pair(clue, masks), self._sets(clue, masks)
        if not pair or not sets:
            return [clue.domain] * len(masks)
        used = union(map(mask_of, sets))
        always = mask_of(digit for digit in bits(used) if all(digit in each for each in sets))
        return [used if place in pair.inner else ~always for place in clue.places]

    def look(self, state: State, clue: BetweenClue) -> Iterator[Finding]:
        masks = clue.masks(state)
        if clue.adds_distinct_digits and (facts := _struck(clue, state, self._allowed(clue, masks))):
            yield Finding(facts, partial(self._argue, clue), Load(cases=len(self._sets(clue, masks))))

    def _argue(self, clue: BetweenClue, state: State, wanted: Sequence[Fact]) -> Argument:
        own = clue.masks(state)
        pair, sets = _only_pair(clue, own), self._sets(clue, own)
        masks = clue.fewest(state, lambda masks: _only_pair(clue, masks) == pair and self._sets(clue, masks) == sets)
        assert pair
        sums = Series(("+".join(map(str, each)) for each in sets), "or")
        cells = Phrase("between", clue.showing(pair), ",")
        reason = Phrase(cells, Clause(clue.name, "can be", "only", sums))
        return clue.argument(
            state, clue.citing(state, masks) + clue.grounds, [reason], in_every_case(len(sets)), cases=len(sets)
        )
