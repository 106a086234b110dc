"""Random solutions. A wish is a fact that the solution should have, if the rules allow it."""

from collections.abc import Collection, Sequence
from random import Random

from deduce.engine.facts import Fact, bits, has, holds
from deduce.engine.limits import Meter
from deduce.mechanics.setting import setters_for
from deduce.rulebook.game import Game
from deduce.solving.oracle import Oracle


def random_wishes(game: Game, rng: Random, meter: Meter) -> list[Fact]:
    model = game.model
    chosen = {variable: rng.choice(bits(model.domains[variable])) for variable in model.answer_variables}
    for mechanic, setter in zip(game.mechanics, setters_for(game.ruleset.instances), strict=True):
        chosen |= setter.wishes(mechanic, rng, meter)
    return [has(*pair) for pair in rng.sample([*chosen.items()], len(chosen))]


def granting(game: Game, wishes: Sequence[Fact], clues: Collection[str], meter: Meter) -> list[int] | None:
    """A finished grid with each wish that the earlier ones leave possible."""
    granted = [*game.model.givens]
    with Oracle(game, meter) as oracle:
        if values := oracle.example([*granted, *wishes], clues, meter):
            return values
        values = oracle.example(granted, clues, meter)
        if not values:
            return None
        for wish in wishes:
            if not holds(wish, values):
                values = oracle.example([*granted, wish], clues, meter) or values
            granted.append(wish if holds(wish, values) else game.model.opposite(wish))
    return values
