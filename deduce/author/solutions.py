"""Random solutions. A wish is a fact that the solution should have, if the rules allow it."""

from collections.abc import Collection, Sequence
from math import exp
from random import Random

from deduce.board.edges import LINE, PlaneEdges
from deduce.engine.facts import Fact, bits, has, holds
from deduce.engine.limits import Meter
from deduce.mechanics.loop.mechanic import SingleLoop
from deduce.rulebook.game import Game
from deduce.solving.oracle import Oracle

_FLIPS_PER_FACE = 40


def random_loop(links: PlaneEdges, rng: Random, meter: Meter) -> set[int]:
    """A loop round one face is bent over one face after another, with a liking for length and for straight runs."""
    faces = [[edge for edge, _ in face] for face in links.round_face[1:] if face]
    corners = [{node for edge in face for node in links.ends[edge]} for face in faces]
    loop, per_edge, per_turn = {*rng.choice(faces)} if faces else set(), rng.uniform(0.7, 1.3), rng.uniform(0.2, 0.8)

    def turns(nodes: Collection[int]) -> int:
        return sum(sum(way for way, edge in links.toward[node].items() if edge in loop) & 1 for node in nodes)

    for index in rng.choices(range(len(faces)), k=_FLIPS_PER_FACE * len(faces)):
        meter.watch_clock()
        face, nodes = faces[index], corners[index]
        along = loop.intersection(face)
        touched = {node for edge in along for node in links.ends[edge]}
        if len(touched) == len(along) + 1 and all(loop.isdisjoint(links.edges_at(n)) for n in nodes - touched):
            before = turns(nodes)
            loop.symmetric_difference_update(face)
            if rng.random() > exp(per_edge * (len(face) - 2 * len(along)) - per_turn * (turns(nodes) - before)):
                loop.symmetric_difference_update(face)
    return loop


def random_wishes(game: Game, rng: Random, meter: Meter) -> list[Fact]:
    model = game.model
    chosen = {variable: rng.choice(bits(model.domains[variable])) for variable in model.answer_variables}
    for loop in (mechanic for mechanic in game.mechanics if isinstance(mechanic, SingleLoop)):
        drawn = random_loop(loop.links, rng, meter)
        chosen |= {edge: LINE * (edge in drawn) for edge in loop.links.variables}
    return [has(*pair) for pair in rng.sample([*chosen.items()], len(chosen))]


def granting(game: Game, wishes: Sequence[Fact], clues: Collection[str], meter: Meter) -> list[int] | None:
    """A finished grid with each wish that the earlier ones leave possible."""
    granted = [*game.model.givens]
    with Oracle(game, meter) as oracle:
        if values := oracle.example([*granted, *wishes], clues, meter):
            return values
        values = oracle.example(granted, clues, meter)
        for wish in wishes if values else ():
            if values and not holds(wish, values):
                values = oracle.example([*granted, wish], clues, meter) or values
            granted.append(wish if values and holds(wish, values) else game.model.opposite(wish))
    return values
