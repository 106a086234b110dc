"""Walks through a puzzle with the easy techniques, and notes each short what-if where they stall."""

from collections.abc import Iterator, Sequence
from math import inf
from random import Random
from typing import NamedTuple

from deduce.author.drafts import new_draft, oracle_game, paid_oracle
from deduce.author.orders import read_size
from deduce.engine.facts import Fact, has, holds, variable_of
from deduce.engine.ladder import Ladder, WhatIfLevel
from deduce.engine.limits import Meter
from deduce.engine.refutation import Case
from deduce.engine.state import OPEN, State
from deduce.engine.steps import write_all
from deduce.engine.trials import ENDLESS, Consequence, Trials
from deduce.rulebook.game import Game
from deduce.rulebook.ruleset import Ruleset

# The dearest technique that a proof may use. Whatever these give needs no pattern.
_EASY = 2.4
_MOST_STEPS = 3
_MOST_ROUNDS = 4
_LEAST_PRICE, _PRICE_OF_A_STEP, _PRICE_OF_HARDNESS = 2.3, 0.3, 0.2
# A pattern must cost less than a technique that gives the same, and may be marked down by so much for that.
_MOST_DISCOUNT, _UNDERCUT = 0.6, 0.1
_MOST_STALLS = 12
# The share of a draft's clues that is kept. It is too few for one solution, but a pattern does not care.
_SHARES_KEPT = (0.3, 0.9)


class Sighting(NamedTuple):
    """A short what-if, where it was met."""

    game: Game
    case: Case
    # Whether no named technique would have given its conclusion.
    is_new: bool
    price: float

    @property
    def conclusion(self) -> Fact:
        return self.game.model.opposite(self.case.assumed[0])


def _price_of(case: Case) -> float:
    """By the lines of the proof, and the hardest of them."""
    hardest = max([1.0, *(step.rung.difficulty for step in case.steps)])
    return round(_LEAST_PRICE + _PRICE_OF_A_STEP * case.priced_length + _PRICE_OF_HARDNESS * (hardest - 1), 1)


def sightings(rules: Ruleset, rng: Random, meter: Meter) -> Iterator[Sighting]:
    """Those of one new puzzle."""
    draft = new_draft(rules, read_size(None, rules), rng, meter)
    if draft is None:
        return
    share = rng.uniform(*_SHARES_KEPT)
    puzzle = draft.puzzle([slot for slot in draft.clues if rng.random() < share])
    game, solution = Game(puzzle), draft.solution
    if len(solution) != game.model.size or not game.check(solution):
        with paid_oracle(oracle_game(puzzle), meter) as oracle:
            solution = oracle.example(game.model.givens, game.model.clues, meter) or []
    if solution:
        yield from _Walk(game, solution, meter).sightings(rng)


class _Walk:
    def __init__(self, game: Game, solution: Sequence[int], meter: Meter) -> None:
        self._game = game
        self._solution = solution
        self._meter = meter
        self._ladder: Ladder = game.ladder(meter=meter)
        self._state = State.start(game.model, self._ladder.wakes)
        self._state.dirty = self._ladder.everything
        self._trials = Trials(self._state, self._ladder, meter)
        tiers = zip(self._ladder.tiers, self._ladder.tier_prices, strict=True)
        usable = self._ladder.everything & ~self._ladder.assuming_unique & ~self._ladder.clashes
        self._easy = usable & sum(units for units, price in tiers if price <= _EASY)
        self._harder = usable & ~self._easy
        # A proof is told in full, so it can't lean on another pattern.
        patterns = [spec.id for spec in game.ruleset.patterns]
        self._followed = self._easy & self._ladder.followed_at(WhatIfLevel(_EASY, inf, patterns))

    def sightings(self, rng: Random) -> Iterator[Sighting]:
        state, model = self._state, self._game.model
        for _ in range(_MOST_STALLS):
            if self._trials.follow(self._easy, [], ENDLESS):
                return
            undecided = [variable for variable in model.answer_variables if state.placed[variable] == OPEN]
            if not undecided:
                return
            named = self._named_prices()
            found = [*self._short_what_ifs()]
            for case in found:
                rival = named.get(model.opposite(case.assumed[0]), inf)
                price = round(min(_price_of(case), rival - _UNDERCUT), 1)
                if price >= _price_of(case) - _MOST_DISCOUNT:
                    yield Sighting(self._game, case, rival == inf, price)
            # The clues may be too few to lead any further, so one mark is taken from the solution.
            lucky = rng.choice(undecided)
            write_all(state, [*named, *(model.opposite(case.assumed[0]) for case in found)])
            write_all(state, [has(lucky, self._solution[lucky])])

    def _named_prices(self) -> dict[Fact, float]:
        """The least at which a harder technique gives each fact."""
        prices: dict[Fact, float] = {}
        for unit, finding in self._ladder.scan(self._state, self._harder, self._meter):
            price = self._ladder.rung_of[unit].price_of(finding)
            for fact in finding.conclusions:
                prices[fact] = min(price, prices.get(fact, inf))
        return prices

    def _short_what_ifs(self) -> Iterator[Case]:
        state, trials = self._state, self._trials
        for layer in self._game.model.layers:
            for fact in [*layer.suppositions(state)]:
                if holds(fact, self._solution) or state.candidates[variable_of(fact)].bit_count() < 2:
                    continue
                trial: list[Consequence] = []
                with trials.supposing([fact]):
                    clashes = trials.follow(self._followed, trial, _MOST_ROUNDS)
                    case = trials.shortest([fact], trial, clashes) if clashes else None
                if case and case.length <= _MOST_STEPS:
                    yield case
