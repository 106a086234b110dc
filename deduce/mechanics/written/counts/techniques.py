"""This package's shapes, and its techniques, each with its name and summary."""

from deduce.engine.technique import Technique
from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.written.counts import suiting
from deduce.mechanics.written.counts.balances import Balancing
from deduce.mechanics.written.counts.bands import NInN, PackedTogether
from deduce.mechanics.written.counts.bans import Banned, Given
from deduce.mechanics.written.counts.chains import CountChain
from deduce.mechanics.written.counts.counting import Full, NeedsThemAll, WouldMiscount
from deduce.mechanics.written.counts.crowding import WouldLeaveNoRoom
from deduce.mechanics.written.counts.overlaps import Overlap
from deduce.mechanics.written.counts.packing import Packed
from deduce.mechanics.written.counts.partners import NoPartner
from deduce.mechanics.written.counts.shape import Counts
from deduce.mechanics.written.counts.spending import SpokenFor
from deduce.mechanics.written.counts.squeezing import Squeezed
from deduce.mechanics.written.counts.twins import WouldBeTwin
from deduce.mechanics.written.counts.ways import FewWays
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.shape import Shape, uses


def _no_partner(rules: WrittenRules, has_hosts: bool | None = None) -> Technique:
    return NoPartner(rules.shape(Counts).found.pairings, has_hosts=has_hosts)


def _squeezed(rules: WrittenRules, is_wide: bool = False) -> Technique:
    return Squeezed(rules.shape(Counts).network, is_wide)


SHAPES: list[type[Shape]] = [Counts]
TECHNIQUES = [
    TechniqueSpec(
        "given-by-rule",
        "Given by a rule",
        "A rule says outright what some cells are.",
        (WrittenRules,),
        lambda rules: Given(rules.shape(Counts).found.givens),
        fits=suiting.has_givens,
        rungs=[(1.0, {})],
        many="cells given by a rule",
        routine_up_to=1.0,
    ),
    TechniqueSpec(
        "ruled-out",
        "Simple ban",
        "One more mark would make a pattern that a rule forbids.",
        (WrittenRules,),
        lambda rules: Banned(rules.shape(Counts).bans),
        fits=suiting.has_bans,
        rungs=[(1.1, {})],
        many="simple bans",
        routine_up_to=1.1,
    ),
    TechniqueSpec(
        "full-count",
        "Full count",
        "A count has all that it may have, so its other cells take no more.",
        (WrittenRules,),
        lambda rules: Full([quota for quota in rules.shape(Counts).counts if quota.has_ceiling]),
        fits=suiting.has_counts,
        rungs=[(1.2, {})],
        many="full counts",
        routine_up_to=1.2,
    ),
    TechniqueSpec(
        "needs-them-all",
        "Needs them all",
        "A count has only as many places left as it needs.",
        (WrittenRules,),
        lambda rules: NeedsThemAll([quota for quota in rules.shape(Counts).counts if quota.has_floor]),
        fits=suiting.has_counts,
        rungs=[(1.3, {})],
        many="tight counts",
        routine_up_to=1.3,
    ),
    TechniqueSpec(
        "would-miscount",
        "Would miscount",
        "A mark would bring with it a count that can't be met there.",
        (WrittenRules,),
        lambda rules: WouldMiscount([quota for quota in rules.shape(Counts).found.quotas if quota.guard]),
        fits=suiting.has_guards,
        rungs=[(1.5, {})],
        many="miscounts",
        routine_up_to=1.5,
    ),
    TechniqueSpec(
        "one-within-another",
        "One within another",
        "All the places of one count belong to another, which can take no more than the first needs.",
        (WrittenRules,),
        lambda rules: Overlap(rules.shape(Counts).network, is_within=True),
        fits=suiting.has_counts,
        rungs=[(2.0, {})],
        many="nested counts",
    ),
    TechniqueSpec(
        "would-leave-no-room",
        "Would leave no room",
        "A mark would rule out places that a count needs.",
        (WrittenRules,),
        lambda rules: WouldLeaveNoRoom(rules.shape(Counts).network),
        fits=suiting.has_counts,
        rungs=[(2.5, {})],
        many="marks that would leave no room",
    ),
    TechniqueSpec(
        "would-be-twin",
        "Would be a twin",
        "A mark would make a line a copy of another.",
        (WrittenRules,),
        lambda rules: WouldBeTwin(rules.names, rules.shape(Counts).found.lines, rules.shape(Counts).network.quotas),
        fits=uses("no_twin"),
        rungs=[(2.5, {})],
        many="lines that would be twins",
    ),
    TechniqueSpec(
        "count-difference",
        "Difference of two counts",
        "One count needs so many more than its neighbour allows that it takes all the places that they do not share.",
        (WrittenRules,),
        lambda rules: Overlap(rules.shape(Counts).network, is_within=False),
        fits=suiting.has_counts,
        rungs=[(2.3, {})],
        many="differences of two counts",
    ),
    TechniqueSpec(
        "spoken-for",
        "Spoken for",
        "Separate parts of a count need all that it can take.",
        (WrittenRules,),
        lambda rules: SpokenFor(rules.shape(Counts).network),
        fits=suiting.has_counts,
        rungs=[(2.6, {})],
        many="spoken-for counts",
    ),
    TechniqueSpec(
        "tight-packing",
        "Tight packing",
        "The places of a count fall into groups that can hold only just enough.",
        (WrittenRules,),
        lambda rules: Packed(rules.shape(Counts).network),
        fits=suiting.has_counts,
        rungs=[(2.7, {})],
        many="tight packings",
    ),
    TechniqueSpec(
        "n-in-n",
        "N in N",
        "Several counts lie within a few others, and need all that those can take.",
        (WrittenRules,),
        lambda rules: NInN(rules.shape(Counts).network),
        fits=suiting.has_families,
        rungs=[(3.0, {})],
        many="N-in-N counts",
    ),
    TechniqueSpec(
        "would-crowd",
        "Would crowd",
        "A mark would leave a count only places that are too close together.",
        (WrittenRules,),
        lambda rules: WouldLeaveNoRoom(rules.shape(Counts).network, packs=True),
        fits=suiting.has_rivals,
        rungs=[(3.1, {})],
        many="marks that would crowd a count",
    ),
    TechniqueSpec(
        "packed-together",
        "Packed together",
        "The places of neighbouring counts fall into groups that can hold only just enough for them all.",
        (WrittenRules,),
        lambda rules: PackedTogether(rules.shape(Counts).network),
        fits=suiting.has_families,
        rungs=[(3.6, {})],
        many="packings of several counts",
    ),
    TechniqueSpec(
        "squeezed-counts",
        "Squeezed counts",
        "Two counts that share no cell draw on one between them, and together have only just enough room.",
        (WrittenRules,),
        _squeezed,
        fits=suiting.has_counts,
        rungs=[(3.2, {"is_wide": False}), (3.7, {"is_wide": True})],
        many="squeezed counts",
    ),
    TechniqueSpec(
        "no-partner",
        "No partner",
        "A cell has nothing beside it to be paired with, or only what is taken.",
        (WrittenRules,),
        _no_partner,
        fits=uses("matched"),
        rungs=[(1.0, {"has_hosts": False}), (1.4, {"has_hosts": True})],
        many="cells with no partner",
        routine_up_to=1.4,
    ),
    TechniqueSpec(
        "ways-to-count",
        "Ways to finish a count",
        "The few ways to finish a count, with what each forces at once, agree on something.",
        (WrittenRules,),
        lambda rules: FewWays(rules.shape(Counts).network),
        fits=suiting.has_counts,
        rungs=[(3.3, {})],
        many="counts with few ways",
    ),
    TechniqueSpec(
        "spoken-for-band",
        "Spoken for, in a band",
        "Counts that have too little room elsewhere need all that a few lines can take.",
        (WrittenRules,),
        lambda rules: SpokenFor(rules.shape(Counts).network, is_wide=True),
        fits=suiting.has_families,
        rungs=[(3.5, {})],
        many="spoken-for bands",
    ),
    TechniqueSpec(
        "count-chain",
        "Chain of counts",
        "Each mark forces the next through a count, and the first and last together leave a count no room.",
        (WrittenRules,),
        lambda rules: CountChain(rules.shape(Counts).network),
        fits=suiting.has_counts,
        rungs=[(4.0, {})],
        many="chains of counts",
    ),
    TechniqueSpec(
        "count-balance",
        "Balancing a count",
        "One side of a comparison has as much as the other can reach.",
        (WrittenRules,),
        lambda rules: Balancing(rules.shape(Counts).balances),
        fits=suiting.has_balances,
        rungs=[(1.7, {})],
        many="counts that must balance",
    ),
]
