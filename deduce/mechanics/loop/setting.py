"""A random loop that fills its grid."""

from collections.abc import Collection
from math import exp
from random import Random

from deduce.board.edges import EMPTY, LINE, PlaneEdges
from deduce.engine.limits import Meter
from deduce.mechanics.loop.mechanic import SingleLoop
from deduce.mechanics.setting import Setter

_FLIPS_PER_FACE = 40


def random_loop(links: PlaneEdges, rng: Random, meter: Meter) -> set[int]:
    """A loop round one face is bent over one face after another, with a liking for length and for straight runs."""
    faces = [[edge for edge, _ in face] for face in links.round_face[1:] if face]
    corners_of = [{node for edge in face for node in links.ends[edge]} for face in faces]
    loop = set(rng.choice(faces)) if faces else set()
    liking_for_length = rng.uniform(0.7, 1.3)
    dislike_of_turns = rng.uniform(0.2, 0.8)

    def turns(nodes: Collection[int]) -> int:
        # Two directions are at right angles just when their sum is odd.
        return sum(sum(way for way, edge in links.toward[node].items() if edge in loop) % 2 for node in nodes)

    for index in rng.choices(range(len(faces)), k=_FLIPS_PER_FACE * len(faces)):
        meter.watch_clock()
        face, corners = faces[index], corners_of[index]
        shared = loop.intersection(face)
        touched = {node for edge in shared for node in links.ends[edge]}
        # It stays one loop only if it meets the face in one unbroken stretch, and at no other corner.
        if len(touched) != len(shared) + 1:
            continue
        if not all(loop.isdisjoint(links.edges_at(node)) for node in corners - touched):
            continue
        turns_before = turns(corners)
        loop.symmetric_difference_update(face)
        more_edges = len(face) - 2 * len(shared)
        more_turns = turns(corners) - turns_before
        if rng.random() > exp(liking_for_length * more_edges - dislike_of_turns * more_turns):
            loop.symmetric_difference_update(face)
    return loop


class LoopSetter(Setter[SingleLoop]):
    def wishes(self, mechanic: SingleLoop, rng: Random, meter: Meter) -> dict[int, int]:
        loop = random_loop(mechanic.links, rng, meter)
        return {edge: LINE if edge in loop else EMPTY for edge in mechanic.links.variables}


SETTERS = {SingleLoop: LoopSetter}
