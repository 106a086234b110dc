"""The last resort: suppose a fact, follow named techniques to a contradiction, and conclude the opposite."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import log2

from deduce.engine.facts import Fact, holds
from deduce.engine.ladder import Ladder, WhatIfLevel, what_if_rung
from deduce.engine.limits import Meter
from deduce.engine.refutation import Consequence, Refutation, trim
from deduce.engine.state import State
from deduce.engine.steps import Move
from deduce.engine.technique import Finding

# A refutation costs 0.1 more for each of these lengths that it exceeds, much as in Sudoku Explainer.
_LENGTH_BANDS = (4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256)
_CLASHES_COMPARED = 4
_NESTED_COMPARED = 3
# Where trials are slow: how many more are run, once one has failed, in the hope of a shorter one.
_PATIENCE = 30
_DEEPER_PRICE = 0.5
_ENDLESS = 1 << 30


def _price(base: float, length: int, short: int = 0) -> float:
    return round(base + 0.1 * sum(length > band >= short for band in _LENGTH_BANDS), 1)


def _longest_for(level: WhatIfLevel, price: float) -> int:
    """The greatest length that costs no more than `price`."""
    return next((band for band in reversed(_LENGTH_BANDS) if _price(level.difficulty, band, level.short) <= price), 0)


class WhatIfSearch:
    """Works on a state in which no named technique applies, and leaves it as it was.

    `solution`, if there is one, serves only to skip suppositions that cannot fail.
    """

    def __init__(self, state: State, ladder: Ladder, meter: Meter, solution: Sequence[int] | None) -> None:
        self._state = state
        self._ladder = ladder
        self._meter = meter
        self._solution = solution
        self._levels = [(level, ladder.followed_at(level)) for level in ladder.what_ifs.levels]

    def best(self, max_depth: int) -> Move | None:
        """Of the cheapest what-ifs, the one that makes the most progress."""
        price, refutations = self._cheapest_plain() if max_depth and self._levels else (0.0, [])
        for depth in range(2, max_depth + 1):
            if self._levels and not refutations:
                price, refutations = self._cheapest_nested(depth)
        if not refutations:
            return None
        chosen = max(refutations, key=lambda found: (self._progress(found.concluded), -found.length))
        return Move(what_if_rung(price), chosen.as_finding(), len(refutations), 0)

    def refute(self, fact: Fact, longest: int) -> Move | None:
        """A short what-if on this one fact, in a state where easier steps may still apply."""
        for level, units in self._levels:
            self._state.dirty = self._ladder.everything
            found = self._refute(fact, units, 1, set(), longest)
            if found and found.length <= longest:
                return Move(what_if_rung(_price(level.difficulty, found.length, level.short)), found.as_finding(), 1, 0)
        return None

    def _cheapest_plain(self) -> tuple[float, list[Refutation]]:
        cheapest = 0.0
        found: list[Refutation] = []
        for level, units in self._levels:
            if found and cheapest <= level.difficulty:
                break
            harmless: set[Fact] = set()
            patience = _PATIENCE
            for fact in sorted(self._doubtful(), key=self._promise) if level.short else self._doubtful():
                if fact in harmless:
                    continue
                if level.short and found and (patience := patience - 1) < 0:
                    break
                refutation = self._refute(
                    fact, units, 1, harmless, _longest_for(level, cheapest) if found else _ENDLESS
                )
                if refutation is None:
                    continue
                price = _price(level.difficulty, refutation.length, level.short)
                if not found or price < cheapest:
                    cheapest, found = price, []
                if price == cheapest:
                    found.append(refutation)
                if level.short and price == level.difficulty:
                    break
        return cheapest, found

    def _cheapest_nested(self, depth: int) -> tuple[float, list[Refutation]]:
        """Nested trials cost too much to run them all, so start with the suppositions that lead furthest."""
        found: list[Refutation] = []
        for _, units in self._levels:
            harmless: set[Fact] = set()
            for fact in sorted(self._doubtful(), key=self._progress, reverse=True):
                if fact not in harmless and (refutation := self._refute(fact, units, depth, harmless, _ENDLESS)):
                    found.append(refutation)
                    if len(found) == _NESTED_COMPARED:
                        break
            if found:
                base = self._nested_base(depth)
                cheapest = min(_price(base, refutation.length) for refutation in found)
                return cheapest, [refutation for refutation in found if _price(base, refutation.length) == cheapest]
        return 0.0, []

    def _nested_base(self, depth: int) -> float:
        return self._ladder.what_ifs.nested + _DEEPER_PRICE * (depth - 2)

    def _open_facts(self) -> list[Fact]:
        return [fact for layer in self._state.model.layers for fact in layer.suppositions(self._state)]

    def _doubtful(self) -> list[Fact]:
        return [fact for fact in self._open_facts() if not (self._solution and holds(fact, self._solution))]

    @contextmanager
    def _supposing(self, fact: Fact) -> Iterator[None]:
        state = self._state
        mark, dirty, outer = state.mark(), state.dirty, state.supposed_from
        state.supposed_from = mark
        state.write(fact)
        try:
            yield
        finally:
            state.undo(mark)
            state.dirty, state.supposed_from = dirty, outer

    def _progress(self, fact: Fact) -> int:
        """How many marks the easiest techniques make from the fact."""
        start = self._state.mark()
        with self._supposing(fact):
            clashes = self._follow(self._levels[0][1], [], _ENDLESS)
            return _ENDLESS if clashes else self._state.mark() - start

    def _promise(self, fact: Fact) -> float:
        """How much would be left to decide if the fact were false, after the techniques that need no sweep."""
        state = self._state
        with self._supposing(state.model.opposite(fact)):
            if self._follow(self._levels[0][1] & ~self._ladder.sweeps, [], _ENDLESS):
                return -_ENDLESS
            left = 0.0  # mypyc takes the result of `sum` for an int
            for variable in state.model.answer_variables:
                left += log2(state.candidates[variable].bit_count() or 1)
            for gauge in state.model.gauges:
                left += gauge(state)
            return left

    def _refute(self, fact: Fact, units: int, depth: int, harmless: set[Fact], rounds: int) -> Refutation | None:
        """Add to `harmless` what a trial passed through if it came to rest: those facts lead nowhere further."""
        trial: list[Consequence] = []
        with self._supposing(fact):
            clashes = self._follow(units, trial, rounds)
            if clashes == [] and depth > 1:
                clashes = self._follow_with_what_ifs(units, trial, depth - 1)
            if clashes:
                return trim(self._state, fact, trial, clashes[:_CLASHES_COMPARED])
            if clashes is not None:
                harmless.update(written for consequence in trial for written in consequence.written)
            return None

    def _follow(self, units: int, trial: list[Consequence], rounds: int) -> list[Finding] | None:
        """Apply techniques until there are clashes, or none at rest; None if the rounds run out first.

        Each round takes all that the round before made possible, so the first clash met is the nearest one.
        Sweeps of the grid wait until all else is at rest.
        """
        state, ladder = self._state, self._ladder
        stages = ladder.clashes, units & ~ladder.sweeps, units & ladder.sweeps
        for _ in range(rounds + 1):
            found = next(filter(None, (ladder.scan(state, stage, self._meter) for stage in stages)), [])
            clashes = [finding for _, finding in found if not finding.conclusions]
            if clashes or not found:
                return clashes
            found_at = state.mark()
            for unit, finding in found:
                written = []
                for fact in finding.conclusions:
                    # A conclusion that this round has ruled out shows up in the next as a clash.
                    if state.is_news(fact) and state.allows(fact):
                        state.write(fact)
                        written.append(fact)
                if written:
                    trial.append(Consequence(ladder.rung_of[unit], finding, written, found_at))
        return None

    def _follow_with_what_ifs(self, units: int, trial: list[Consequence], depth: int) -> list[Finding]:
        """Take each inner what-if as it comes, the short ones first; trimming drops those that were not needed."""
        state = self._state
        base = self._levels[0][0].difficulty if depth == 1 else self._nested_base(depth)
        rounds = _LENGTH_BANDS[0]
        while True:
            before = len(trial)
            harmless: set[Fact] = set()
            for fact in self._open_facts():
                if fact in harmless or not (state.is_news(fact) and state.allows(fact)):
                    continue
                if inner := self._refute(fact, units, depth, harmless, rounds):
                    rung = what_if_rung(_price(base, inner.length))
                    trial.append(Consequence(rung, inner.as_finding(), (inner.concluded,), state.mark()))
                    state.write(inner.concluded)
                    if clashes := self._follow(units, trial, _ENDLESS):
                        return clashes
            if len(trial) == before:
                if rounds == _ENDLESS:
                    return []
                rounds = _ENDLESS
