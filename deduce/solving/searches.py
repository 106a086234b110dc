"""What can be found in one position, without solving on."""

from collections.abc import Iterator

from deduce.engine.argument import Argument
from deduce.engine.facts import Fact, variable_of
from deduce.engine.ladder import Rung
from deduce.engine.limits import Meter
from deduce.engine.state import OPEN, State
from deduce.engine.steps import Step, argued
from deduce.engine.technique import Finding
from deduce.engine.whatif import WhatIfSearch
from deduce.rulebook.game import Game
from deduce.solving.solve import Options, uniqueness_test

_SHORT = 10
_BUDGET_FOR_A_SHORT_ONE = 300_000


def _step(state: State, rung: Rung, finding: Finding) -> Step:
    return Step(
        rung.at(rung.price_of(finding)), tuple(finding.conclusions), argued(state, finding, finding.conclusions)
    )


def broken_rule(game: Game) -> Argument | None:
    ladder = game.ladder(only=())
    state = State.start(game.model, ladder.wakes)
    state.dirty = ladder.everything
    return next((argued(state, clash, ()) for _, clash in ladder.scan(state, ladder.clashes, Meter())), None)


def instances(game: Game, options: Options, meter: Meter | None = None) -> Iterator[Step]:
    """One step for each effect of each technique, easiest first. The position must break no rule."""
    meter, state, effects = meter or options.meter(), State.start(game.model), set()
    is_unique = uniqueness_test(game, options, meter)
    for rung, technique in game.ladder(options.only, options.without, meter=meter).techniques:
        for finding in technique.every(state):
            meter.spend(1)
            effect = rung.id, frozenset(finding.conclusions)
            if finding.conclusions and effect not in effects and (not technique.assumes_unique or is_unique()):
                effects.add(effect)
                yield _step(state, rung, finding)


def short_refutation(game: Game, fact: Fact, clock: Meter | None = None) -> Step | None:
    """None if there is none within a small budget. It raises only at the bounds of the `clock`."""
    clock = clock or Meter()
    ladder = game.ladder(meter=clock)
    state = State.start(game.model, ladder.wakes)
    # Techniques take it that no mark is ever written over another.
    if state.placed[variable_of(fact)] != OPEN or state.was_written(game.model.opposite(fact)):
        return None
    with clock.renewed().part(_BUDGET_FOR_A_SHORT_ONE) as meter:
        if move := WhatIfSearch(state, ladder, meter, None).refute(fact, _SHORT):
            return _step(state, move.rung, move.finding)
    return None
