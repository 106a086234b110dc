"""This package's shapes, and its techniques, each with its name and summary."""

from deduce.engine.technique import Technique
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
from deduce.mechanics.written.specs import written_spec


def _no_partner(rules: WrittenRules, has_hosts: bool | None = None) -> Technique:
    return NoPartner(rules.shape(Counts).found.pairings, has_hosts=has_hosts)


def _squeezed(rules: WrittenRules, is_wide: bool = False) -> Technique:
    return Squeezed(rules.shape(Counts).network, is_wide)


SHAPES: list[type[Shape]] = [Counts]
TECHNIQUES = [
    written_spec(
        "given-by-rule",
        "Given by a rule",
        "A rule says outright what some cells are.",
        lambda rules: Given(rules.shape(Counts).found.givens),
        suiting.has_givens,
        "cells given by a rule",
        1.0,
    ),
    written_spec(
        "ruled-out",
        "Simple ban",
        "One more mark would make a pattern that a rule forbids.",
        lambda rules: Banned(rules.shape(Counts).bans),
        suiting.has_bans,
        "simple bans",
        1.1,
    ),
    written_spec(
        "full-count",
        "Full count",
        "A count has all that it may have, so its other cells take no more.",
        lambda rules: Full([quota for quota in rules.shape(Counts).counts if quota.has_ceiling]),
        suiting.has_counts,
        "full counts",
        1.2,
    ),
    written_spec(
        "needs-them-all",
        "Needs them all",
        "A count has only as many places left as it needs.",
        lambda rules: NeedsThemAll([quota for quota in rules.shape(Counts).counts if quota.has_floor]),
        suiting.has_counts,
        "tight counts",
        1.3,
    ),
    written_spec(
        "would-miscount",
        "Would miscount",
        "A mark would bring with it a count that can't be met there.",
        lambda rules: WouldMiscount([quota for quota in rules.shape(Counts).found.quotas if quota.guard]),
        suiting.has_guards,
        "miscounts",
        1.5,
    ),
    written_spec(
        "one-within-another",
        "One within another",
        "All the places of one count belong to another, which can take no more than the first needs.",
        lambda rules: Overlap(rules.shape(Counts).network, is_within=True),
        suiting.has_counts,
        "nested counts",
        2.0,
    ),
    written_spec(
        "would-leave-no-room",
        "Would leave no room",
        "A mark would rule out places that a count needs.",
        lambda rules: WouldLeaveNoRoom(rules.shape(Counts).network),
        suiting.has_counts,
        "marks that would leave no room",
        2.5,
    ),
    written_spec(
        "would-be-twin",
        "Would be a twin",
        "A mark would make a line a copy of another.",
        lambda rules: WouldBeTwin(rules.names, rules.shape(Counts).found.lines, rules.shape(Counts).network.quotas),
        uses("no_twin"),
        "lines that would be twins",
        2.5,
    ),
    written_spec(
        "count-difference",
        "Difference of two counts",
        "One count needs so many more than its neighbour allows that it takes all the places that they do not share.",
        lambda rules: Overlap(rules.shape(Counts).network, is_within=False),
        suiting.has_counts,
        "differences of two counts",
        2.3,
    ),
    written_spec(
        "spoken-for",
        "Spoken for",
        "Separate parts of a count need all that it can take.",
        lambda rules: SpokenFor(rules.shape(Counts).network),
        suiting.has_counts,
        "spoken-for counts",
        2.6,
    ),
    written_spec(
        "tight-packing",
        "Tight packing",
        "The places of a count fall into groups that can hold only just enough.",
        lambda rules: Packed(rules.shape(Counts).network),
        suiting.has_counts,
        "tight packings",
        2.7,
    ),
    written_spec(
        "n-in-n",
        "N in N",
        "Several counts lie within a few others, and need all that those can take.",
        lambda rules: NInN(rules.shape(Counts).network),
        suiting.has_families,
        "N-in-N counts",
        3.0,
    ),
    written_spec(
        "would-crowd",
        "Would crowd",
        "A mark would leave a count only places that are too close together.",
        lambda rules: WouldLeaveNoRoom(rules.shape(Counts).network, packs=True),
        suiting.has_rivals,
        "marks that would crowd a count",
        3.1,
    ),
    written_spec(
        "packed-together",
        "Packed together",
        "The places of neighbouring counts fall into groups that can hold only just enough for them all.",
        lambda rules: PackedTogether(rules.shape(Counts).network),
        suiting.has_families,
        "packings of several counts",
        3.6,
    ),
    written_spec(
        "squeezed-counts",
        "Squeezed counts",
        "Two counts that share no cell draw on one between them, and together have only just enough room.",
        _squeezed,
        suiting.has_counts,
        "squeezed counts",
        (3.2, {"is_wide": False}),
        (3.7, {"is_wide": True}),
    ),
    written_spec(
        "no-partner",
        "No partner",
        "A cell has nothing beside it to be paired with, or only what is taken.",
        _no_partner,
        uses("matched"),
        "cells with no partner",
        (1.0, {"has_hosts": False}),
        (1.4, {"has_hosts": True}),
    ),
    written_spec(
        "ways-to-count",
        "Ways to finish a count",
        "The few ways to finish a count, with what each forces at once, agree on something.",
        lambda rules: FewWays(rules.shape(Counts).network),
        suiting.has_counts,
        "counts with few ways",
        3.3,
    ),
    written_spec(
        "spoken-for-band",
        "Spoken for, in a band",
        "Counts that have too little room elsewhere need all that a few lines can take.",
        lambda rules: SpokenFor(rules.shape(Counts).network, is_wide=True),
        suiting.has_families,
        "spoken-for bands",
        3.5,
    ),
    written_spec(
        "count-chain",
        "Chain of counts",
        "Each mark forces the next through a count, and the first and last together leave a count no room.",
        lambda rules: CountChain(rules.shape(Counts).network),
        suiting.has_counts,
        "chains of counts",
        4.0,
    ),
    written_spec(
        "count-balance",
        "Balancing a count",
        "One side of a comparison has as much as the other can reach.",
        lambda rules: Balancing(rules.shape(Counts).balances),
        suiting.has_balances,
        "counts that must balance",
        1.7,
    ),
]
