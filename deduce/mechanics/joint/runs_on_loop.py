"""Numbers on a loop: each has exactly two arms, and the loop turns where an arm ends."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTION_NAMES, DIRECTIONS, crosswise
from deduce.board.links import Links
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count
from deduce.engine.facts import Fact, has
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CASE, CLUE, PATTERN, TARGET, Clause, Phrase, Words
from deduce.mechanics.base import TechniqueSpec, when
from deduce.mechanics.loop.mechanic import SingleLoop
from deduce.mechanics.loop.strands import Course, Leftover
from deduce.mechanics.runs.bans import BanFinder, PlainBan, SplitBan
from deduce.mechanics.runs.mechanic import RunLength
from deduce.mechanics.runs.miscounts import miscount
from deduce.mechanics.runs.number import Number, Position
from deduce.mechanics.runs.numbers_in_line import larger_numbers, smaller_numbers
from deduce.mechanics.runs.pairs import Pairs
from deduce.mechanics.runs.sketch import Fault, FaultFinder, Sketch, banning
from deduce.mechanics.runs.split_technique import SplitTechnique
from deduce.mechanics.runs.splits import Choices
from deduce.mechanics.runs.techniques import clue_pair, larger_number, smaller_number
from deduce.reasoning.citing import marked


class TwoArms(SplitTechnique):
    def __init__(self, runs: RunLength, loop: SingleLoop) -> None:
        super().__init__(runs, None, loop_rules=loop.course.rule_at)

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        # The commonest case has a plainer reason than a list of splits.
        plainer = [*self._all_in_one_arm(state, self._numbers[unit])]
        return iter(plainer) if plainer else super().find(state, unit)

    def _all_in_one_arm(self, state: State, number: Number) -> Iterator[Finding]:
        for way, ray in enumerate(number.near):
            whole = ray[: number.value]
            missing = [edge for edge in whole if state.placed[edge] != LINE]
            if len(whole) == number.value > 1 and len(missing) == 1 and state.placed[missing[0]] == OPEN:
                yield Finding([has(missing[0], EMPTY)], partial(self._argue, number, way, whole.index(missing[0])))

    def _argue(self, number: Number, way: int, index: int, state: State, _: Sequence[Fact]) -> Argument:
        ray = number.near[way]
        lines = [has(edge, LINE) for edge in ray[: number.value] if edge != ray[index]]

        def account(shown: Sequence[Fact]) -> Account:
            line = number.one_more(way, index, number.tip(way, index) if index else None)
            total = "both" if number.value == 2 else f"all {count(number.value)}"
            spent = Phrase(line, "would give", number.subject(), total, "in", marked(lines, PATTERN, "one arm"))
            reason = Phrase(spent, ", with none left for the loop to leave by")
            result = Clause(marked(shown, TARGET, f"that {number.links.nouns.gap}"), "be", "empty")
            gist = Clause(number.subject(), "can't spend", total, "going", DIRECTION_NAMES[way])
            return Account(number.subject(), [reason], result, gist=gist)

        return Argument(Grounds(lines, [number.clue], [self._loop_rules[number.node]]), account)


def blocked_arms(position: Position, choices: Choices, alive: int) -> Iterator[SplitBan]:
    """An arm can't pass a node that has a line crosswise, or end at one where the loop can't turn."""
    number, splits, links = choices.number, choices.splits, choices.number.links
    for way in DIRECTIONS:
        for length, tip in enumerate(number.tips[way][1 : number.value], 1):
            if not splits.arm[way][length] & alive:
                break
            passing, ending = splits.arm[way][length + 1], splits.stopping(way, length)
            turns = [links.toward[tip][side] for side in crosswise(way) if side in links.toward[tip]]
            lines = [has(edge, LINE) for edge in turns if position.placed[edge] == LINE]
            if lines and passing & alive:
                grounds = Grounds(lines[:1], rules=choices.rules_at(tip))
                yield PlainBan(passing, way, grounds, partial(_would_branch, links, tip, lines[0]))
            elif all(position.placed[edge] == EMPTY for edge in turns) and ending & alive:
                gaps = [has(edge, EMPTY) for edge in turns]
                grounds = Grounds(gaps, rules=choices.rules_at(tip))
                yield PlainBan(ending, way, grounds, partial(_cannot_turn, links, tip, gaps))


def _would_branch(links: Links, node: int, line: Fact) -> Words:
    return Phrase("make the loop", marked([line], BLOCKER, "branch"), "at", links.point(node, PATTERN))


def _cannot_turn(links: Links, node: int, gaps: Sequence[Fact]) -> Words:
    return Phrase("leave", marked(gaps, BLOCKER, "no room"), "to turn at", links.point(node, PATTERN))


def _closing_early(leftover: Leftover) -> Words:
    return Phrase("close a loop that leaves", leftover.outcome)


def early_loop(course: Course, sketch: Sketch) -> Fault | None:
    strand = course.strand_through(sketch.placed, sketch.number.node)
    if strand.is_closed and (leftover := course.leftover(sketch.placed, strand.nodes)):
        grounds = Grounds(sketch.marks([*strand.edges, *leftover.variables])) + course.too_short(leftover)
        return sketch.fault(_closing_early(leftover), grounds, len(strand.edges))
    return None


def stranded(course: Course, sketch: Sketch) -> Fault | None:
    """Arms fill the nodes that they run through, which can leave a stop or a loose end no way on."""
    beside = {other for node in sketch.nodes for _, other in course.links.around[node]}
    faults = [fault for node in sorted(beside) if (fault := _shut_in(course, sketch, node))]
    return min(faults, key=lambda fault: fault.length, default=None)


def _shut_in(course: Course, sketch: Sketch, node: int) -> Fault | None:
    links, values = course.links, sketch.placed
    around = links.around[node]
    lines = sum(values[edge] == LINE for edge, _ in around)
    ways_on = {edge: other for edge, other in around if values[edge] == OPEN}
    if lines + len(ways_on) > 2 or not (lines or node in course.stops):
        return None
    grounds = Grounds(sketch.marks(edge for edge, _ in around if edge not in ways_on), rules=[course.rule_at[node]])
    if not lines and len(ways_on) < 2:
        harm = Phrase("leave", links.node(node, CLUE), "just one open gap" if ways_on else "no open gap")
        return sketch.fault(harm, grounds + Grounds(clues=[course.stops[node]]))
    if lines != 1:
        return None
    if not ways_on:
        return sketch.fault(Phrase("bring the loop to a dead end at", links.point(node, PATTERN)), grounds)
    [(way_on, other)] = ways_on.items()
    if not (closing := course.closing(values, node, other)):
        return None
    strand, leftover = closing
    forced = replace(links.point(other, CASE), supposed=(has(way_on, LINE),))
    harm = Phrase("force", links.point(node, PATTERN), "to join", forced, "and", _closing_early(leftover))
    grounds += Grounds(sketch.marks([*strand.edges, *leftover.variables])) + course.too_short(leftover)
    return sketch.fault(harm, grounds, len(strand.edges) + 1)


def _smaller(runs: RunLength, loop: SingleLoop) -> Technique:
    return SplitTechnique(runs, smaller_numbers, loop_rules=loop.course.rule_at)


def _blocked(runs: RunLength, loop: SingleLoop) -> Technique:
    return SplitTechnique(runs, blocked_arms, [smaller_numbers], loop_rules=loop.course.rule_at)


def _larger(runs: RunLength, loop: SingleLoop) -> Technique:
    return SplitTechnique(runs, larger_numbers, [smaller_numbers, blocked_arms], loop_rules=loop.course.rule_at)


_LOCAL_BANS = (smaller_numbers, blocked_arms, larger_numbers)


def _faults(loop: SingleLoop) -> list[FaultFinder]:
    return [partial(early_loop, loop.course), partial(stranded, loop.course)]


def _sketched(loop: SingleLoop) -> list[BanFinder]:
    return [*_LOCAL_BANS, *map(banning, _faults(loop))]


def _over_whole_grid(runs: RunLength, loop: SingleLoop, bans: Sequence[BanFinder]) -> Technique:
    return SplitTechnique(runs, bans[-1], bans[:-1], loop_rules=loop.course.rule_at, is_local=False)


def _closing(runs: RunLength, loop: SingleLoop) -> Technique:
    return _over_whole_grid(runs, loop, _sketched(loop)[:-1])


def _stranded(runs: RunLength, loop: SingleLoop) -> Technique:
    return _over_whole_grid(runs, loop, _sketched(loop))


def _paired(runs: RunLength, loop: SingleLoop) -> list[BanFinder]:
    return [*_sketched(loop), Pairs(runs.numbers, _LOCAL_BANS).clashing]


def _pair(runs: RunLength, loop: SingleLoop) -> Technique:
    return _over_whole_grid(runs, loop, _paired(runs, loop))


def _trap(runs: RunLength, loop: SingleLoop) -> Technique:
    pairs = Pairs(runs.numbers, _LOCAL_BANS, [partial(miscount, runs.numbers), *_faults(loop)])
    return _over_whole_grid(runs, loop, [*_paired(runs, loop), pairs.trapping])


_REQUIRES = (RunLength, SingleLoop)
_FITS = when(SingleLoop, visits_numbers=True)
_spec = partial(TechniqueSpec, requires=_REQUIRES, fits=_FITS)

TECHNIQUES = [
    _spec(
        "two-arms",
        "Two arms",
        "A number on the loop has exactly two arms, each at least one long.",
        make=TwoArms,
        many="numbers with just two arms",
    ),
    smaller_number(_REQUIRES, _smaller, _FITS),
    _spec(
        "blocked-arm",
        "Blocked arm",
        "An arm can't cross another piece of the loop, or end where the loop can't turn.",
        make=_blocked,
        many="blocked arms",
    ),
    larger_number(_REQUIRES, _larger, _FITS),
    _spec(
        "closing-arms",
        "Closing arms",
        "A number's two arms can't close the loop early.",
        make=_closing,
        many="arms that would close the loop",
    ),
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
        "One way to make a number leaves another just one way, which traps the loop or spoils a third number.",
        make=_trap,
    ),
]
