"""Numbers on a loop: each has exactly two arms, and the loop turns where an arm ends."""

from collections.abc import Container, Iterator, Sequence
from functools import partial

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTIONS, crosswise, line_name, turned
from deduce.board.links import Links
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count
from deduce.engine.facts import Fact, has
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CASE, CLUE, PATTERN, Clause, Phrase, Words
from deduce.mechanics.base import TechniqueSpec, when
from deduce.mechanics.loop.mechanic import SingleLoop
from deduce.mechanics.loop.strands import Course
from deduce.mechanics.runs.bans import BanFinder, PlainBan, SplitBan
from deduce.mechanics.runs.mechanic import RunLength
from deduce.mechanics.runs.number import Number
from deduce.mechanics.runs.numbers_in_line import larger_numbers, smaller_numbers
from deduce.mechanics.runs.pairs import Pairs
from deduce.mechanics.runs.sketch import FaultFinder, Sketch, banning, miscount
from deduce.mechanics.runs.split_technique import SplitTechnique
from deduce.mechanics.runs.splits import Choices
from deduce.mechanics.runs.techniques import clue_pair, larger_number, smaller_number
from deduce.reasoning.cases import Outcome
from deduce.reasoning.sight import marked


class TwoArms(SplitTechnique):
    def __init__(self, runs: RunLength, loop: SingleLoop) -> None:
        super().__init__(runs, None, loop_rules=loop.course.rule_at)

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        # The commonest case has a plainer reason than a list of splits.
        return iter(list(self._all_in_one_arm(state, self._numbers[unit])) or super().find(state, unit))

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
            spent = Phrase(line, "would give", number.subject(), total, "in", marked("one arm", PATTERN, lines))
            reason = Phrase(spent, ", with none left for the loop to leave by")
            return Account(number.subject(), [reason], number.result(shown))

        return Argument(Grounds(lines, [number.clue], [self._loop_rules[number.node]]), account)


def blocked_arms(state: State, choices: Choices, alive: int) -> Iterator[SplitBan]:
    """An arm can't pass a node that has a line crosswise, or end at one where the loop can't turn."""
    number, splits, links = choices.number, choices.splits, choices.number.links
    for way in DIRECTIONS:
        for length, tip in enumerate(number.tips[way][1 : number.value], 1):
            if not splits.arm[way][length] & alive:
                break
            passing, ending = splits.arm[way][length + 1], splits.stopping(way, length)
            turns = [links.toward[tip][side] for side in crosswise(way) if side in links.toward[tip]]
            lines = [has(edge, LINE) for edge in turns if state.placed[edge] == LINE]
            if lines and passing & alive:
                grounds = Grounds(lines[:1], rules=choices.rules_at(tip))
                yield PlainBan(passing, way, grounds, partial(_would_branch, links, tip, way, lines[0]))
            elif all(state.placed[edge] == EMPTY for edge in turns) and ending & alive:
                gaps = [has(edge, EMPTY) for edge in turns]
                grounds = Grounds(gaps, rules=choices.rules_at(tip))
                yield PlainBan(ending, way, grounds, partial(_cannot_turn, links, tip, gaps))


def _would_branch(links: Links, node: int, way: int, line: Fact) -> Words:
    crosswise_line = marked(f"a {links.nouns.line} in its {line_name(turned(way))}", BLOCKER, [line])
    has_line = Clause(links.node(node, PATTERN), "have", crosswise_line, "already")
    return Phrase(has_line, ", so the loop would branch there")


def _cannot_turn(links: Links, node: int, gaps: Sequence[Fact]) -> Words:
    return Clause("the loop", "have", marked("no room", BLOCKER, gaps), "to turn at", links.point(node, PATTERN))


def early_loop(course: Course, sketch: Sketch) -> Outcome | None:
    for number in sketch.numbers:
        strand = course.strand_through(sketch.values, number.node)
        if strand.is_closed and (leftover := course.leftover(sketch.values, strand.nodes)):
            harm = leftover.left_out_by(len(strand.edges), course.links)
            grounds = Grounds(clues=leftover.clues, rules=[course.rule])
            return sketch.fault(harm, [*strand.edges, *leftover.edges], grounds)
    return None


def stranded(course: Course, sketch: Sketch) -> Outcome | None:
    """Arms fill the nodes that they run through, which can leave a stop or a loose end no way on."""
    links, values = course.links, sketch.values
    arms = {node for edge, value in sketch.edges.items() if value == LINE for node in links.ends[edge]}
    full = {node for node in arms if sum(values[edge] == LINE for edge in links.edges_at(node)) == 2}
    for node in sorted({other for along in arms for _, other in links.around[along]} - full):
        if fault := _shut_in(course, sketch, node, full):
            return fault
    return None


def _shut_in(course: Course, sketch: Sketch, node: int, full: Container[int]) -> Outcome | None:
    links, values = course.links, sketch.values
    around = links.around[node]
    lines = sum(values[edge] == LINE for edge, _ in around)
    ways_on = [other for edge, other in around if values[edge] == OPEN and other not in full]
    if lines + len(ways_on) > 2 or not (lines or node in course.stops):
        return None
    filled = [other for edge, other in around if values[edge] == OPEN and other in full]
    edges = [edge for edge, _ in around if values[edge] != OPEN]
    edges += [edge for other in filled for edge in links.edges_at(other) if values[edge] == LINE]
    rules = [course.rule_at[here] for here in (node, *filled)]
    if not lines and len(ways_on) < 2:
        harm = Phrase("leave", links.node(node, CLUE), "no way both in and out")
        return sketch.fault(harm, edges, Grounds(clues=[course.stops[node]], rules=rules))
    if lines == 1 and not ways_on:
        harm = Phrase("bring the loop to a dead end at", links.node(node, PATTERN))
        return sketch.fault(harm, edges, Grounds(rules=rules))
    if lines == 1 and (closing := course.closing(values, node, ways_on[0])):
        strand, leftover = closing
        forced = Phrase("force the loop from", links.point(node, PATTERN), "to", links.point(ways_on[0], CASE))
        harm = Phrase(forced, ", and so", leftover.left_out_by(len(strand.edges) + 1, links))
        grounds = Grounds(clues=leftover.clues, rules=[course.rule])
        return sketch.fault(harm, [*edges, *strand.edges, *leftover.edges], grounds)
    return None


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


def _pair(runs: RunLength, loop: SingleLoop) -> Technique:
    return _over_whole_grid(runs, loop, [*_sketched(loop), Pairs(runs.numbers, _sketched(loop), ()).clashing])


def _trap(runs: RunLength, loop: SingleLoop) -> Technique:
    pairs = Pairs(runs.numbers, _sketched(loop), [miscount, *_faults(loop)])
    return _over_whole_grid(runs, loop, [*_sketched(loop), pairs.clashing, pairs.trapping])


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
