"""The last resort: suppose a fact or a shape, and follow named techniques to see what comes of it."""

from collections.abc import Iterator, Sequence
from typing import Final

from deduce.engine.experience import Experience
from deduce.engine.facts import Fact, holds
from deduce.engine.ladder import WHAT_IF, Ladder, WhatIfLevel, what_if_rung
from deduce.engine.lemmas import Lemmas
from deduce.engine.limits import Meter
from deduce.engine.nesting import Nesting
from deduce.engine.refutation import Case, Refutation
from deduce.engine.splits import Splits, is_either_or, ways_on_offer
from deduce.engine.state import State
from deduce.engine.steps import Move
from deduce.engine.technique import Finding
from deduce.engine.trials import ENDLESS, NO_UNIT, Consequence, Trials
from deduce.engine.ways import Way, Ways

# A refutation costs 0.1 more for each of these lengths that it exceeds, much as in Sudoku Explainer.
_LENGTH_BANDS: Final = (4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256)
_DEEPER_PRICE: Final = 0.5
_NESTED_COMPARED: Final = 3
# Where trials are slow: how many more are run once one has failed, and once one has failed at no extra price.
_PATIENCE: Final = 30
_PATIENCE_WHEN_CONTENT: Final = 6
# What the question, clash, verdict and picture of any what-if cost to read, in lines.
_FRAME: Final = 6.0
_SHORTENED: Final = 2
_NEAR_MISS: Final = 0.15
_SPLITS_TRIED: Final = 4
_LINES_OF_A_CASE: Final = 3
_FINALISTS: Final = 4
# A solve that has paid for a long what-if may take another as long, but does not search for one.
_LONGEST_SOUGHT: Final = 8
_ROUNDS_OF_A_CASE: Final = 12
# In bits. Between what-ifs that open up nothing, the shorter is still the better.
_LEAST_GAIN: Final = 0.1
# A hasty search ranks only so many suppositions at a time, from the last step outwards.
_RANKED_AT_ONCE: Final = 100
# In bits. With more than this to decide, a hasty search can't afford to run the whole ladder for each finalist.
_MUCH_LEFT: Final = 150


def _price(base: float, length: int, short: int = 0) -> float:
    return round(base + 0.1 * sum(length > band >= short for band in _LENGTH_BANDS), 1)


def _longest_for(level: WhatIfLevel, price: float) -> int:
    """The greatest length that costs no more than `price`."""
    return next((band for band in reversed(_LENGTH_BANDS) if _price(level.difficulty, band, level.short) <= price), 0)


class _Offer:
    def __init__(self, refutation: Refutation, level: WhatIfLevel) -> None:
        self.refutation = refutation
        self.level = level
        self.price = _price(level.difficulty, refutation.priced_length, level.short)
        self.is_shortened = False


class WhatIfSearch:
    """Works on a state in which no named technique applies, and leaves it as it was.

    `solution`, if there is one, serves only to choose what to suppose. `earlier` has the moves that led here.
    """

    def __init__(
        self,
        state: State,
        ladder: Ladder,
        meter: Meter,
        solution: Sequence[int] | None,
        earlier: Sequence[Move] = (),
        experience: Experience | None = None,
    ) -> None:
        self._is_hasty = ladder.what_ifs.is_hasty
        self._experience = experience or Experience(state)
        if self._is_hasty:
            self._experience.catch_up()
        self._last = earlier[-1].finding.conclusions[-1] if earlier else None
        self._state = state
        self._ladder = ladder
        self._solution = solution
        self._trials = Trials(state, ladder, meter)
        self._levels = [(level, ladder.followed_at(level)) for level in ladder.what_ifs.levels]
        self._is_plain = all(level.plain for level in ladder.what_ifs.levels)
        what_ifs = [] if self._is_plain else [move for move in earlier if move.rung.id == WHAT_IF]
        # The score is the greatest price, so a what-if that costs no more than an earlier one leaves it alone.
        self._paid = max([move.rung.difficulty for move in what_ifs], default=0.0)
        arguments = [move.finding.argue(state, ()) for move in what_ifs]
        self._lemmas = Lemmas(state, [each for each in arguments if isinstance(each, Refutation)])
        self._left = 0.0 if self._is_plain else self._trials.left_to_decide()
        self._gains: dict[tuple[Fact, ...], float] = {}
        # For a hasty search, by the units followed: the facts that lead nowhere, and what each trial came to.
        self._harmless: dict[int, set[Fact]] = {units: set() for _, units in self._levels}
        self._splits: dict[int, Splits] = {}

    def best(self, max_depth: int) -> Move | None:
        """Of the cheapest what-ifs, the one that opens up the most for its length."""
        if not (max_depth and self._levels):
            return None
        offers: list[_Offer] = []
        # Once the solve has needed a nested what-if, the slower levels can't lower its score, and seldom find one.
        levels = self._levels[:1] if self._paid >= self._ladder.what_ifs.nested else self._levels
        if self._is_hasty:
            for level, units in levels:
                if level.difficulty <= self._paid and not offers:
                    self._search(level, units, offers, is_quick=True)
        if not offers:
            for level, units in levels:
                if offers and min([offer.price for offer in offers]) <= max(level.difficulty, self._paid):
                    break
                self._search(level, units, offers, is_quick=False)
        if offers:
            offers = self._affordable(offers)
            chosen = self._shortened(self._chosen(offers))
            return Move(what_if_rung(chosen.price), chosen.refutation.as_finding(), len(offers), 0)
        for depth in range(2, max_depth + 1):
            price, nested = self._first_nested(depth) if self._is_hasty else self._cheapest_nested(depth)
            if nested:
                return Move(what_if_rung(price), max(nested, key=self._plain_merit).as_finding(), len(nested), 0)
        return None

    def refute(self, fact: Fact, longest: int) -> Move | None:
        """A short what-if on this one fact, in a state where easier steps may still apply."""
        for level, units in self._levels:
            self._state.dirty = self._ladder.everything
            case = self._refute(fact, units, 1, set(), longest, None)
            if case and case.length <= longest:
                offer = self._shortened(_Offer(Refutation.of(self._state.model, case), level))
                return Move(what_if_rung(offer.price), offer.refutation.as_finding(), 1, 0)
        return None

    def _search(self, level: WhatIfLevel, units: int, offers: list[_Offer], is_quick: bool) -> None:
        """Add this level's what-ifs to the offers. A quick search leaves out what led nowhere before."""
        facts = self._doubtful()
        if is_quick:
            facts = [fact for fact in facts if not self._experience.came_to_rest(units, fact)]
        if level.plain:
            self._add_refutations(facts, level, units, offers, None)
            return
        splits = Splits(self._state, self._trials, self._lemmas, units, _ROUNDS_OF_A_CASE)
        if self._is_hasty:
            splits = self._splits.setdefault(units, splits)
        self._add_refutations(facts, level, units, offers, splits)
        if is_quick and not offers:
            return
        # Where trials are slow, cases that only agree are looked for when nothing else will do.
        may_agree = not (level.short and offers)
        for ways, true in self._worth_splitting(offers):
            offers.extend([_Offer(split, level) for split in splits.on(ways, true, may_agree)])
        if not offers:
            return
        # One that is better but a little too dear may yet be cut down to the price.
        affordable = self._affordable(offers)
        to_beat, limit = max([self._merit(offer) for offer in affordable]), max([offer.price for offer in affordable])
        near = [offer for offer in offers if offer.level is level and 0 < offer.price - limit < _NEAR_MISS]
        for offer in sorted(near, key=self._merit, reverse=True)[:_SHORTENED]:
            if self._merit(offer) > to_beat:
                offers[offers.index(offer)] = self._shortened(offer)

    def _shortened(self, offer: _Offer) -> _Offer:
        if offer.level.plain or offer.is_shortened:
            return offer
        units = self._ladder.followed_at(offer.level)
        cases = [self._trials.shortened(case, units) for case in offer.refutation.branches]
        shorter = _Offer(offer.refutation.with_cases([self._lemmas.applied_to(case) for case in cases]), offer.level)
        shorter.is_shortened = True
        return shorter if shorter.price <= offer.price else offer

    def _ranked(self, facts: list[Fact]) -> Iterator[Fact]:
        """First those whose failure would decide the most."""
        opposite = self._state.model.opposite
        at_once = _RANKED_AT_ONCE if self._is_hasty else ENDLESS
        if len(facts) > at_once and self._last is not None:
            facts = self._experience.nearest_first(facts, self._last)
        for start in range(0, len(facts), at_once):
            yield from sorted(facts[start : start + at_once], key=lambda fact: -self._gain((opposite(fact),)))

    def _add_refutations(
        self, facts: list[Fact], level: WhatIfLevel, units: int, offers: list[_Offer], splits: Splits | None
    ) -> None:
        model = self._state.model
        harmless = self._harmless[units] if self._is_hasty else set()
        patience, rounds = _PATIENCE, self._rounds(level, offers)
        for fact in self._ranked(facts) if level.short else facts:
            if fact in harmless:
                continue
            if level.short and offers and (patience := patience - 1) < 0:
                break
            case = self._refute(fact, units, 1, harmless, rounds, splits)
            if case is None:
                continue
            offers.append(_Offer(Refutation.of(model, self._lemmas.applied_to(case)), level))
            rounds = self._rounds(level, offers)
            if offers[-1].price == level.difficulty:
                patience = min(patience, 0 if level.plain else _PATIENCE_WHEN_CONTENT)

    def _rounds(self, level: WhatIfLevel, offers: list[_Offer]) -> int:
        """How far a trial is worth following."""
        if not offers:
            return ENDLESS
        longest = _longest_for(level, min([offer.price for offer in offers]))
        longest = max(longest, min(_longest_for(level, self._paid), _LONGEST_SOUGHT))
        # A forced run takes several rounds but one line.
        return longest + longest // 2 if self._ladder.drawing_on else longest

    def _worth_splitting(self, offers: list[_Offer]) -> list[tuple[Ways, Way]]:
        """Those whose true way opens up the most. With no solution every case fails, and a split concludes nothing."""
        solution = self._solution
        if solution is None:
            return []
        found: list[tuple[Ways, Way]] = []
        for ways in ways_on_offer(self._state, self._ladder):
            true = [way for way in ways.ways if all(holds(fact, solution) for fact in way.facts)]
            if true and not (offers and is_either_or(ways)):
                found.append((ways, true[0]))
        if not offers:
            # To try them all is worth it only while that might spare the solve its first nested what-if.
            if self._paid < self._ladder.what_ifs.nested:
                return found
            return sorted(found, key=self._hope, reverse=True)[:_SPLITS_TRIED]
        to_beat = max([self._merit(offer) for offer in self._affordable(offers)])
        found.sort(key=self._hope, reverse=True)
        return [each for each in found[:_SPLITS_TRIED] if self._hope(each) > to_beat]

    def _hope(self, split: tuple[Ways, Way]) -> float:
        """Its merit if each false way were to fail in a few lines."""
        ways, true = split
        return self._gain(tuple(true.facts)) / (_FRAME + _LINES_OF_A_CASE * (len(ways.ways) - 1))

    def _affordable(self, offers: list[_Offer]) -> list[_Offer]:
        limit = max(min([offer.price for offer in offers]), self._paid)
        return [offer for offer in offers if offer.price <= limit]

    def _chosen(self, offers: list[_Offer]) -> _Offer:
        if self._is_plain:
            return max(offers, key=lambda offer: self._plain_merit(offer.refutation))
        finalists: dict[float, _Offer] = {}
        for offer in sorted(offers, key=self._merit, reverse=True):
            # Two that gain just as much are most likely two ends of one thing.
            if len(finalists) < _FINALISTS:
                finalists.setdefault(self._gain(offer.refutation.conclusions), offer)
        if len(finalists) == 1:
            return finalists.popitem()[1]
        return max(finalists.values(), key=self._full_merit)

    def _gain(self, facts: tuple[Fact, ...]) -> float:
        """How much the facts decide, with the easiest techniques that need no sweep."""
        known = self._experience.gain(facts) if self._is_hasty else self._gains.get(facts)
        if known is not None:
            return known
        trials = self._trials
        with trials.supposing(facts):
            clashes = trials.follow(self._levels[0][1] & ~self._ladder.sweeps, [], ENDLESS)
            left = 0.0 if clashes else trials.left_to_decide()
            gain = self._gains[facts] = round(max(self._left - left, 0.0), 6) + _LEAST_GAIN
            if self._is_hasty:
                self._experience.note_gain(facts, gain)
        return gain

    def _merit(self, offer: _Offer) -> float:
        return self._gain(offer.refutation.conclusions) / (_FRAME + offer.refutation.effort)

    def _full_merit(self, offer: _Offer) -> float:
        """By how far the solve would get before it needed another what-if."""
        ladder = self._ladder
        units = ladder.everything & ~ladder.clashes & ~ladder.assuming_unique
        if self._is_hasty and self._left > _MUCH_LEFT:
            units = self._levels[-1][1]
        left = self._trials.left_after(offer.refutation.conclusions, units)
        return (round(max(self._left - left, 0.0), 6) + _LEAST_GAIN) / (_FRAME + offer.refutation.effort)

    def _plain_merit(self, refutation: Refutation) -> tuple[int, int]:
        return self._progress(refutation.conclusions[0]), -refutation.length

    def _progress(self, fact: Fact) -> int:
        """How many marks the easiest techniques make from the fact."""
        start = self._state.mark()
        with self._trials.supposing([fact]):
            clashes = self._trials.follow(self._levels[0][1], [], ENDLESS)
            return ENDLESS if clashes else self._state.mark() - start

    def _cheapest_nested(self, depth: int) -> tuple[float, list[Refutation]]:
        """Nested trials cost too much to run them all, so start with the suppositions that lead furthest."""
        found: list[Refutation] = []
        for _, units in self._levels:
            harmless: set[Fact] = set()
            for fact in sorted(self._doubtful(), key=self._progress, reverse=True):
                if fact not in harmless and (case := self._refute(fact, units, depth, harmless, ENDLESS, None)):
                    found.append(Refutation.of(self._state.model, self._lemmas.applied_to(case)))
                    if len(found) == _NESTED_COMPARED:
                        break
            if found:
                prices = [_price(self._nested_base(depth), refutation.priced_length) for refutation in found]
                return min(prices), [each for each, price in zip(found, prices, strict=True) if price == min(prices)]
        return 0.0, []

    def _first_nested(self, depth: int) -> tuple[float, list[Refutation]]:
        def gain(fact: Fact) -> float:
            return self._gain((fact,))

        nesting = Nesting(self._state, self._ladder, self._trials, self._lemmas, self._experience, gain, self._price_at)
        found = nesting.first(self._doubtful(), depth)
        return (self._price_at(depth, found.priced_length), [found]) if found else (0.0, [])

    def _price_at(self, depth: int, length: int) -> float:
        return _price(self._levels[0][0].difficulty if depth == 1 else self._nested_base(depth), length)

    def _nested_base(self, depth: int) -> float:
        return self._ladder.what_ifs.nested + _DEEPER_PRICE * (depth - 2)

    def _doubtful(self) -> list[Fact]:
        return [fact for fact in self._state.suppositions() if not (self._solution and holds(fact, self._solution))]

    def _refute(
        self, fact: Fact, units: int, depth: int, harmless: set[Fact], rounds: int, splits: Splits | None
    ) -> Case | None:
        """Add to `harmless` what a trial passed through if it came to rest: those facts lead nowhere further."""
        trial: list[Consequence] = []
        with self._trials.supposing([fact]):
            clashes = self._trials.follow(units, trial, rounds)
            if clashes == [] and depth > 1:
                clashes = self._follow_with_what_ifs(units, trial, depth - 1)
            case = self._trials.shortest([fact], trial, clashes) if clashes else None
            if clashes == []:
                passed = [written for consequence in trial for written in consequence.written]
                harmless.update(passed)
                if self._is_hasty:
                    harmless.add(fact)
                    self._experience.note_rest(units, [fact, *passed])
        if splits and clashes is not None:
            splits.note((fact,), case, trial)
        return case

    def _follow_with_what_ifs(self, units: int, trial: list[Consequence], depth: int) -> list[Finding]:
        """Take each inner what-if as it comes, the short ones first; trimming drops those that were not needed."""
        state = self._state
        rounds: int = _LENGTH_BANDS[0]
        while True:
            before = len(trial)
            harmless: set[Fact] = set()
            for fact in state.suppositions():
                if fact in harmless or not (state.is_news(fact) and state.allows(fact)):
                    continue
                if case := self._refute(fact, units, depth, harmless, rounds, None):
                    inner = Refutation.of(state.model, self._lemmas.applied_to(case))
                    rung = what_if_rung(self._price_at(depth, inner.priced_length))
                    trial.append(Consequence(NO_UNIT, rung, inner.as_finding(), inner.conclusions, state.mark()))
                    state.write(inner.conclusions[0])
                    if clashes := self._trials.follow(units, trial, ENDLESS):
                        return clashes
            if len(trial) == before:
                if rounds == ENDLESS:
                    return []
                rounds = ENDLESS
