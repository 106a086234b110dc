"""Numbers on a loop: each has exactly two arms, and the loop turns where an arm ends."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTION_NAMES, DIRECTIONS, crosswise, line_name, turned
from deduce.engine.english import count, sentence
from deduce.engine.facts import Fact, has
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.explain.voice import spoken
from deduce.mechanics.base import TechniqueSpec, when
from deduce.mechanics.loop.mechanic import SingleLoop
from deduce.mechanics.loop.strands import Course
from deduce.mechanics.runs.bans import Ban, BanFinder, PlainBan
from deduce.mechanics.runs.cases import SplitTechnique
from deduce.mechanics.runs.inline import larger_numbers, smaller_numbers
from deduce.mechanics.runs.mechanic import RunLength
from deduce.mechanics.runs.number import Number
from deduce.mechanics.runs.pairs import Pairs
from deduce.mechanics.runs.sketch import Fault, FaultFinder, Sketch, banning, miscount
from deduce.mechanics.runs.splits import Position
from deduce.mechanics.runs.techniques import clue_pair, larger_number, smaller_number


class TwoArms(SplitTechnique):
    def __init__(self, runs: RunLength, loop: SingleLoop) -> None:
        super().__init__(runs, None, two_arms=True)

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        # The commonest case has a plainer reason than a list of splits.
        return iter(list(self._spent_arms(state, self._numbers[unit])) or super().find(state, unit))

    def _spent_arms(self, state: State, number: Number) -> Iterator[Finding]:
        for way, ray in enumerate(number.near):
            whole = ray[: number.value]
            missing = [edge for edge in whole if state.placed[edge] != LINE]
            if len(whole) == number.value > 1 and len(missing) == 1 and state.placed[missing[0]] == OPEN:
                yield Finding([has(missing[0], EMPTY)], partial(self._argue, number, way, whole.index(missing[0])))

    def _argue(self, number: Number, way: int, index: int, state: State, _: Sequence[Fact]) -> OldArgument:
        links, ray = self._links, number.near[way]

        def words(_: Sequence[Fact]) -> OldWords:
            start = f" from {number.tip_name(way, index)}" * bool(index)
            total = "both" if number.value == 2 else f"all {count(number.value)}"
            reason = (
                f"a {links.nouns.line} {DIRECTION_NAMES[way]}{start} would give {number.name} {total} in one arm, "
                "with none left for the loop to leave by"
            )
            return OldWords(f"{sentence(reason)} {sentence(f'so {links.gap_name(ray[index])} ~is empty')}")

        lines = [has(edge, LINE) for edge in ray[: number.value] if edge != ray[index]]
        return OldArgument(words, lines, (number.clue,))


def blocked_arms(state: State, position: Position, alive: int) -> Iterator[Ban]:
    """An arm can't pass a node that has a line crosswise, or end at one where the loop can't turn."""
    number, splits, links = position.number, position.splits, position.number.links
    for way in DIRECTIONS:
        for length, tip in enumerate(number.tips[way][1 : number.value], 1):
            if not splits.arm[way][length] & alive:
                break
            turns = [links.toward[tip][side] for side in crosswise(way) if side in links.toward[tip]]
            lines = [edge for edge in turns if state.placed[edge] == LINE]
            if lines and splits.arm[way][length + 1] & alive:
                reason = (
                    f"{links.name(tip)} ~has a {links.nouns.line} in its {line_name(turned(way))} already, "
                    "so the loop would branch there"
                )
                yield PlainBan(reason, splits.arm[way][length + 1], way, [has(lines[0], LINE)])
            elif all(state.placed[edge] == EMPTY for edge in turns) and splits.stopping(way, length) & alive:
                reason = f"the loop ~has no room to turn at {links.grid.name(tip)}"
                yield PlainBan(reason, splits.stopping(way, length), way, [has(e, EMPTY) for e in turns], nodes=[tip])


def early_loop(course: Course, sketch: Sketch) -> Fault | None:
    for number in sketch.numbers:
        strand = course.strand_through(sketch.values, number.node)
        if strand.is_closed and (leftover := course.leftover(sketch.values, strand.nodes)):
            outcome = spoken(leftover.left_out_by(len(strand.edges), course.links))
            return sketch.fault(outcome, [*strand.edges, *leftover.edges], clues=leftover.clues)
    return None


def stranded(course: Course, sketch: Sketch) -> Fault | None:
    """Arms fill the nodes that they run through, which can leave a stop or a loose end no way on."""
    links, values = course.links, sketch.values
    arms = {node for edge, value in sketch.edges.items() if value == LINE for node in links.ends[edge]}
    full = {node for node in arms if sum(values[edge] == LINE for edge in links.edges_at(node)) == 2}
    for node in sorted({other for along in arms for _, other in links.around[along]} - full):
        around = links.around[node]
        lines = [edge for edge, _ in around if values[edge] == LINE]
        ways_on = [other for edge, other in around if values[edge] == OPEN and other not in full]
        if len(lines) + len(ways_on) > 2 or not (lines or node in course.stops):
            continue
        filled = (other for edge, other in around if values[edge] == OPEN and other in full)
        edges = [edge for edge, _ in around if values[edge] != OPEN]
        edges += [edge for other in filled for edge in links.edges_at(other) if values[edge] == LINE]
        if not lines and len(ways_on) < 2:
            outcome = f"leave {links.name(node)} no way both in and out"
            return sketch.fault(outcome, edges, [node], [course.stops[node]])
        if len(lines) == 1 and not ways_on:
            return sketch.fault(f"bring the loop to a dead end at {links.name(node)}", edges, [node])
        if len(lines) == 1 and (closing := course.closing(values, node, ways_on[0])):
            strand, leftover = closing
            outcome = (
                f"force the loop from {links.grid.name(node)} to {links.grid.name(ways_on[0])}, "
                f"and so {spoken(leftover.left_out_by(len(strand.edges) + 1, links))}"
            )
            edges += [*strand.edges, *leftover.edges]
            return sketch.fault(outcome, edges, [node, ways_on[0]], leftover.clues)
    return None


def _smaller(runs: RunLength, loop: SingleLoop) -> Technique:
    return SplitTechnique(runs, smaller_numbers, two_arms=True)


def _blocked(runs: RunLength, loop: SingleLoop) -> Technique:
    return SplitTechnique(runs, blocked_arms, [smaller_numbers], two_arms=True)


def _larger(runs: RunLength, loop: SingleLoop) -> Technique:
    return SplitTechnique(runs, larger_numbers, [smaller_numbers, blocked_arms], two_arms=True)


_LOCAL_BANS = (smaller_numbers, blocked_arms, larger_numbers)


def _faults(loop: SingleLoop) -> list[FaultFinder]:
    return [partial(early_loop, loop.course), partial(stranded, loop.course)]


def _sketched(loop: SingleLoop) -> list[BanFinder]:
    return [*_LOCAL_BANS, *map(banning, _faults(loop))]


def _far_sighted(runs: RunLength, bans: Sequence[BanFinder]) -> Technique:
    return SplitTechnique(runs, bans[-1], bans[:-1], two_arms=True, is_local=False)


def _closing(runs: RunLength, loop: SingleLoop) -> Technique:
    return _far_sighted(runs, _sketched(loop)[:-1])


def _stranded(runs: RunLength, loop: SingleLoop) -> Technique:
    return _far_sighted(runs, _sketched(loop))


def _pair(runs: RunLength, loop: SingleLoop) -> Technique:
    return _far_sighted(runs, [*_sketched(loop), Pairs(runs.numbers, _sketched(loop), ()).clashing])


def _trap(runs: RunLength, loop: SingleLoop) -> Technique:
    pairs = Pairs(runs.numbers, _sketched(loop), [miscount, *_faults(loop)])
    return _far_sighted(runs, [*_sketched(loop), pairs.clashing, pairs.trapping])


_REQUIRES = (RunLength, SingleLoop)
_FITS = when(SingleLoop, visits_numbers=True)
_spec = partial(TechniqueSpec, requires=_REQUIRES, fits=_FITS)

TECHNIQUES = [
    _spec("two-arms", "Two arms", "A number on the loop has exactly two arms, each at least one long.", make=TwoArms),
    smaller_number(_REQUIRES, _smaller, _FITS),
    _spec(
        "blocked-arm",
        "Blocked arm",
        "An arm can't cross another piece of the loop, or end where the loop can't turn.",
        make=_blocked,
    ),
    larger_number(_REQUIRES, _larger, _FITS),
    _spec("closing-arms", "Closing arms", "A number's two arms can't close the loop early.", make=_closing),
    _spec(
        "stranded-neighbour",
        "Stranded neighbour",
        "A number's arms can't shut in a number or a loose end beside them.",
        make=_stranded,
    ),
    clue_pair(_REQUIRES, _pair, _FITS),
    _spec(
        "pair-trap",
        "Pair trap",
        "One way to make a number, with any way to make another, traps the loop or spoils a third number.",
        make=_trap,
    ),
]
