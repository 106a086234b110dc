"""The faults that a sketch shows in another number, by counting alone."""

from collections.abc import Sequence

from deduce.board.edges import LINE
from deduce.board.grid import DIRECTIONS
from deduce.engine.argument import Grounds
from deduce.engine.english import count
from deduce.engine.words import Phrase
from deduce.mechanics.runs.number import Number
from deduce.mechanics.runs.sketch import Fault, Sketch


def touched(numbers: Sequence[Number], sketch: Sketch) -> list[Number]:
    """The other numbers that have a mark of the sketch on their rays."""
    changed = sketch.changed()
    return [other for other in numbers if other is not sketch.number and not changed.isdisjoint(other.watched)]


def miscount(numbers: Sequence[Number], sketch: Sketch) -> Fault | None:
    for other in touched(numbers, sketch):
        if fault := _too_many(sketch, other) or _too_little_room(sketch, other) or _overshoots(sketch, other):
            return fault
    return None


def _too_many(sketch: Sketch, other: Number) -> Fault | None:
    total = sum(other.seen(sketch.candidates))
    if total <= other.value:
        return None
    grounds = other.grounds + Grounds(other.arm_lines(sketch, DIRECTIONS))
    return sketch.fault(Phrase("make", other.subject(), f"count more than {count(other.value)}"), grounds)


def _too_little_room(sketch: Sketch, other: Number) -> Fault | None:
    rooms = other.rooms(sketch.candidates)
    grounds = other.grounds + Grounds(other.crosses(sketch, DIRECTIONS))
    if sum(rooms) < other.value:
        room = f"room for only {other.lengths_phrase(rooms)}" if any(rooms) else "no room at all"
        return sketch.fault(Phrase("leave", other.subject(), room), grounds)
    if not sketch.loop_rules:
        return None
    # Of its two arms, any that is begun must be one.
    seen = other.seen(sketch.candidates)
    best = sorted(DIRECTIONS, key=lambda way: (seen[way] > 0, rooms[way]))[2:]
    most = [rooms[way] if way in best else 0 for way in DIRECTIONS]
    if sum(most) >= other.value or seen.count(0) < 2:
        return None
    grounds += Grounds(other.arm_lines(sketch, DIRECTIONS), rules=[sketch.loop_rules[other.node]])
    return sketch.fault(Phrase("leave", other.subject(), "two arms of at best", other.lengths_phrase(most)), grounds)


def _overshoots(sketch: Sketch, other: Number) -> Fault | None:
    """It is short, and each line that it could add joins so many more that it passes its number."""
    seen = other.seen(sketch.candidates)
    wanting = other.value - sum(seen)
    if wanting <= 0:
        return None
    tips = other.open_tips(sketch.candidates, seen)
    joined: list[int] = []
    for way in tips:
        beyond = other.near[way][seen[way] + 1 :][:wanting]
        if len(beyond) < wanting or any(sketch.placed[edge] != LINE for edge in beyond):
            return None
        joined += beyond
    crosses = other.crosses(sketch, [way for way in DIRECTIONS if way not in tips])
    grounds = other.grounds + Grounds([*other.arm_lines(sketch, DIRECTIONS), *crosses, *sketch.marks(joined)])
    overshoot = f"where another {other.noun} would join those beyond and overshoot"
    return sketch.fault(Phrase("leave", other.subject(), count(wanting), "short,", overshoot), grounds)
