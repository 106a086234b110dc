"""This package's shapes, and its techniques, each with its name and summary."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from deduce.engine.technique import Technique
from deduce.language.expression import DIGIT_OPS
from deduce.language.statement import Rule
from deduce.mechanics.base import Mix, Options, TechniqueSpec
from deduce.mechanics.counts import techniques as side_count
from deduce.mechanics.counts.mechanic import SideCount
from deduce.mechanics.loop.mechanic import SingleLoop
from deduce.mechanics.written.loops.arms import Arms
from deduce.mechanics.written.loops.asks import Ask
from deduce.mechanics.written.loops.cases import ArmCases, CellCases
from deduce.mechanics.written.loops.colouring import ColourOfNumber, ColoursByRule, WallsFromColours
from deduce.mechanics.written.loops.crossings import CrossingCount, Crossings
from deduce.mechanics.written.loops.kinds import Always, CellCount, Partners, Tie
from deduce.mechanics.written.loops.linked import Linked, TwoPartners, linked_pair
from deduce.mechanics.written.loops.missed import CountCases, StateCases
from deduce.mechanics.written.loops.narrowing import Narrowing
from deduce.mechanics.written.loops.neighbours import TwoNeighbours
from deduce.mechanics.written.loops.one_visit import VisitOver, VisitTooShort
from deduce.mechanics.written.loops.passages import PASSAGE_WORDS, VISITED
from deduce.mechanics.written.loops.routes import RouteCases
from deduce.mechanics.written.loops.sides import SideNumbers, borrowing
from deduce.mechanics.written.loops.stranding import Stranding
from deduce.mechanics.written.loops.visits import Visits
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.shape import Shape, statement_in
from deduce.reasoning.sight import MustSeeFurther, SeesEnough, SightClue, WouldSeeTooMany

_spec = partial(TechniqueSpec, requires=(WrittenRules,))
_MARK_WORDS = ("state", *DIGIT_OPS)


def _some_rule_has(*choices: Sequence[str]) -> Callable[[Mix], bool]:
    """Whether there is a loop, and one rule has a word from each of the choices."""

    def fits(mix: Mix) -> bool:
        rules = statement_in(mix).rules if SingleLoop in mix else ()
        return any(all(rule.ops.intersection(words) for words in choices) for rule in rules)

    return fits


_has_ties = _some_rule_has(["visited"], _MARK_WORDS)
_has_cell_counts = _some_rule_has([*PASSAGE_WORDS], ["count"])
_has_crossings = _some_rule_has(["crossings"])
_has_arms = _some_rule_has(["arm"])
_has_inside = _some_rule_has(["inside"])


def _asks(rules: WrittenRules, *kinds: type[Ask]) -> list[Ask]:
    return [ask for ask in rules.shape(Visits).asks if type(ask) in kinds]


def _two_ways_left(rules: WrittenRules, of_partners: bool = False) -> Technique:
    asks = _asks(rules, Partners) if of_partners else _asks(rules, Always, Tie)
    return Narrowing(rules.shape(Visits), asks, lambda kept: kept == VISITED)


def _on_or_off(rules: WrittenRules) -> Technique:
    return Narrowing(rules.shape(Visits), _asks(rules, Tie), lambda kept: kept != VISITED)


def _cell_count(rules: WrittenRules, with_others: bool = False) -> Technique:
    return Narrowing(rules.shape(Visits), _asks(rules, CellCount), lambda _: True, with_others)


def _way_through(rules: WrittenRules, with_others: bool = False) -> Technique:
    return Narrowing(rules.shape(Visits), _asks(rules, Ask), lambda _: True, with_others)


def _has_other_asks(mix: Mix) -> bool:
    """Counts, and rules about one cell's being visited, have techniques of their own."""
    rules = statement_in(mix).rules if SingleLoop in mix else ()
    return any(
        rule.ops.intersection(("straight", "turn")) or ("visited" in rule.ops and _looks_round(rule)) for rule in rules
    )


def _looks_round(rule: Rule) -> bool:
    return not rule.ops.isdisjoint(("all", "any", "count", "head", "tail", "run", "blocks", "ring", "sum", "until"))


def _crossing_count(rules: WrittenRules) -> Technique:
    return CrossingCount(rules.shape(Crossings).areas)


def _on_arms(kind: Callable[[Sequence[SightClue]], Technique], rules: WrittenRules) -> Technique:
    return kind(rules.shape(Arms).clues)


def _cases_at(price: float) -> list[tuple[float, Options]]:
    """At a glance, and with loose ends followed."""
    return [(price, {"follows": 0}), (price + 0.6, {"follows": 1}), (4.5, {"follows": 4})]


def _has_written_sides(mix: Mix) -> bool:
    return SideCount not in mix and _some_rule_has(["sides"], ["number"])(mix)


# As in Slitherlink.
_SIDE_COUNT_PRICES = {
    "zero-and-three": 0.9,
    "clue-count": 1.0,
    "corner-clue": 1.2,
    "adjacent-threes": 1.3,
    "diagonal-threes": 1.4,
    "line-into-three": 1.7,
    "line-into-one": 1.9,
    "line-into-two": 2.1,
    "border-pair": 2.4,
    "corner-counts": 3.0,
    "clue-cases": 4.0,
    "colouring": 4.6,
}


def _for_written_sides(spec: TechniqueSpec) -> TechniqueSpec:
    rungs: list[tuple[float, Options]] = [(_SIDE_COUNT_PRICES[spec.id], {})]
    if spec.id == "clue-cases":
        rungs.append((5.0, {"follows": 4}))
    routine = 1.0 if spec.id == "clue-count" else 0.0
    make = partial(borrowing, spec)
    return replace(
        spec, requires=(WrittenRules,), make=make, fits=_has_written_sides, rungs=rungs, routine_up_to=routine
    )


SHAPES: list[type[Shape]] = [Visits, Crossings, Arms, Linked, SideNumbers]
TECHNIQUES = [
    _spec(
        "on-or-off-the-loop",
        "On or off the loop",
        "A cell's mark tells whether the loop visits it, and a line or a dead end tells its mark.",
        make=_on_or_off,
        fits=_has_ties,
        rungs=[(1.0, {})],
        routine_up_to=1.0,
        many="cells on and off the loop",
    ),
    _spec(
        "two-ways-left",
        "Two ways left",
        "A cell that the loop must visit, and that has only two ways left, takes both.",
        make=_two_ways_left,
        fits=_some_rule_has(["visited"]),
        rungs=[(1.0, {}), (1.4, {"of_partners": True})],
        routine_up_to=1.4,
        many="cells with two ways left",
    ),
    _spec(
        "would-strand",
        "Dead-end trap",
        "The loop can't miss a cell if that would make it visit a neighbour, and leave that neighbour one way out.",
        make=Stranding,
        fits=_has_ties,
        rungs=[(1.6, {})],
        many="cells that would leave dead ends",
    ),
    _spec(
        "loop-cell-count",
        "Counting the loop's cells",
        "A count of visited cells, turns or straights is full, or needs all that are left.",
        make=_cell_count,
        fits=_has_cell_counts,
        rungs=[(1.3, {}), (2.2, {"with_others": True})],
        routine_up_to=1.3,
        many="counts of the loop's cells",
    ),
    _spec(
        "way-through",
        "Forced way through",
        "A rule makes the loop turn in a cell, go straight, visit it or miss it.",
        make=_way_through,
        fits=_has_other_asks,
        rungs=[(1.5, {}), (2.4, {"with_others": True})],
        many="ways through cells",
    ),
    _spec(
        "off-the-loop-cases",
        "Missed-cell trap",
        "A cell can't be left off the loop if that would strand a neighbour, or force the loop into a fault.",
        make=StateCases,
        fits=_has_ties,
        rungs=_cases_at(2.3),
        many="cells that the loop can't miss",
    ),
    _spec(
        "loop-count-cases",
        "Choice of missed cells",
        "Of the few ways to choose the cells of a count that the loop misses, some go wrong, and the rest agree.",
        make=CountCases,
        fits=lambda mix: _has_cell_counts(mix) or (_has_ties(mix) and statement_in(mix).uses("count")),
        rungs=_cases_at(2.8),
        many="counts with few ways left",
    ),
    _spec(
        "loop-cell-cases",
        "Ways through a cell",
        "Of the few ways through a cell, some go wrong at once, and the rest agree.",
        make=CellCases,
        fits=_some_rule_has([*PASSAGE_WORDS, "crossings", "arm"]),
        rungs=_cases_at(3.0),
        many="cells with few ways through",
    ),
    _spec(
        "linked-pair",
        "Linked pair",
        "Two cells that the loop joins must suit each other, and two that can't are not joined.",
        make=linked_pair,
        fits=_some_rule_has(["linked"], _MARK_WORDS),
        rungs=[(1.6, {})],
        many="pairs on the loop",
    ),
    _spec(
        "two-partners",
        "Two partners",
        "A cell on the loop must suit two of its neighbours.",
        make=TwoPartners,
        fits=_some_rule_has(["linked"], _MARK_WORDS),
        rungs=[(2.8, {})],
        many="cells that must suit two neighbours",
    ),
    _spec(
        "border-crossings",
        "Border crossings",
        "An area has all its crossings, or just enough places left for them.",
        make=_crossing_count,
        fits=_has_crossings,
        rungs=[(1.1, {})],
        routine_up_to=1.1,
        many="counts of border crossings",
    ),
    _spec(
        "visit-over",
        "Finished visit",
        "Once the loop has been in and out of an area that it enters only once, it misses the rest.",
        make=VisitOver,
        fits=_has_crossings,
        rungs=[(1.2, {})],
        routine_up_to=1.2,
        many="finished visits",
    ),
    _spec(
        "visit-too-short",
        "Leaving too soon",
        "The loop can't finish its one visit to an area, or a round of areas, while something is left out.",
        make=VisitTooShort,
        fits=_has_crossings,
        rungs=[(2.0, {})],
        many="visits that would end too soon",
    ),
    _spec(
        "two-neighbours",
        "Only two neighbours",
        "An area with one visit and only two neighbours left is joined to both, which uses a crossing of each.",
        make=TwoNeighbours,
        fits=_has_crossings,
        rungs=[(2.5, {})],
        many="areas with only two neighbours",
    ),
    _spec(
        "visit-routes",
        "Routes through an area",
        "Of the few routes for the loop's one visit to an area, some go wrong, and the rest agree.",
        make=RouteCases,
        fits=_has_crossings,
        rungs=_cases_at(2.8),
        many="areas with few routes",
    ),
    _spec(
        "arms-complete",
        "Arms complete",
        "A number whose straight lines are long enough stops them there.",
        make=partial(_on_arms, SeesEnough),
        fits=_has_arms,
        rungs=[(1.1, {})],
        routine_up_to=1.1,
        many="complete arms",
    ),
    _spec(
        "arm-needs-length",
        "Growing arm",
        "One arm of a number makes up what its others have no room for.",
        make=partial(_on_arms, MustSeeFurther),
        fits=_has_arms,
        rungs=[(1.5, {})],
        many="arms that must grow",
    ),
    _spec(
        "arm-too-long",
        "Arm too long",
        "An arm can't join a line that would make it too long.",
        make=partial(_on_arms, WouldSeeTooMany),
        fits=_has_arms,
        rungs=[(1.7, {})],
        many="arms that would be too long",
    ),
    _spec(
        "arm-cases",
        "Arm cases",
        "Of the few ways to share a number between the loop's two arms, some go wrong, and the rest agree.",
        make=ArmCases,
        fits=_has_arms,
        rungs=_cases_at(2.6),
        many="numbers with few ways left",
    ),
    _spec(
        "walls-from-colours",
        "Lines from colours",
        "The loop runs between an inside cell and an outside one, and never between two of a kind.",
        make=WallsFromColours,
        fits=_has_inside,
        rungs=[(1.3, {})],
        many="sides between known colours",
    ),
    _spec(
        "colours-by-rule",
        "Colours by the rule",
        "The cells that are known to be inside or outside leave a rule one choice for another.",
        make=ColoursByRule,
        fits=_some_rule_has(
            ["inside"], [*_MARK_WORDS, "count", "any", "all", "head", "tail", "sides", "run", "blocks"]
        ),
        rungs=[(1.7, {})],
        many="colours that a rule settles",
    ),
    _spec(
        "colour-of-number",
        "Colour of a number",
        "A number's neighbours of known colour tell which side of the loop it is on.",
        make=ColourOfNumber,
        fits=lambda mix: _has_inside(mix) and (SideCount in mix or _has_written_sides(mix)),
        rungs=[(2.6, {})],
        many="numbers between known colours",
    ),
    *map(_for_written_sides, side_count.TECHNIQUES),
]
