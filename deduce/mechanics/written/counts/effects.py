"""Words for what a supposed mark would do to the counts round it."""

from collections.abc import Collection, Sequence

from deduce.engine.english import count, counted
from deduce.engine.words import BLOCKER, CASE, PATTERN, Clause, Phrase, Series, Words
from deduce.mechanics.written.counts.kinds import Claim, Kind
from deduce.mechanics.written.counts.labels import MOST_LISTED, being, cells
from deduce.mechanics.written.counts.quota import Standing, held_in
from deduce.mechanics.written.counts.together import places


def supposing(kind: Kind, variables: Sequence[int]) -> Words:
    """Such as "a star at r2c2 or r2c3"."""
    place = kind.layer.where(variables, CASE, "or")
    if len(variables) > MOST_LISTED:
        place = place.called(f"any of the {count(len(variables))} marked cells")
    return Phrase(kind.noun.a, "at", place)


def domino_in(counts: Sequence[Standing], *added: int) -> set[int]:
    """The two cells, if these counts are all about one pair of partners once the `added` cells are marked."""
    if not all(each.quota.is_of_partners for each in counts):
        return set()
    pair = {*added}.union(*((each.quota.guard[0].variable, *each.held) for each in counts))
    return pair if len(pair) == 2 else set()


def is_brought_by(standing: Standing, claim: Claim) -> bool:
    """Whether it is the count that the supposed mark's own cell would have."""
    return bool(standing.pending) and standing.quota.place(standing).cells == claim.kind.layer.cells(claim.variable)


def effect(
    mark: Words, claim: Claim, causes: Sequence[Standing], lost: Collection[int], gone: Words | None = None
) -> Words:
    """That the mark takes the `lost` cells from the kind that its `causes` count. They may be named as `gone`."""
    first = causes[0].quota
    kind, held = first.kind, held_in(causes)
    counts = [*{cause.quota: cause for cause in causes if not cause.quota.label.is_ban}.values()]
    gone = gone or cells(kind, lost, BLOCKER)
    if kind is not claim.kind or all(cause.quota.is_flipped for cause in causes):
        made = first.showing(held, kind.opposite.noun.being(len(lost)))
        if counts and kind.opposite.noun.is_thing:
            return Clause(mark, "force", places(counts), "to put", made, "at", gone)
        if counts:
            return Clause(mark, "force", places(counts), "to make", gone, made)
        return Clause(mark, "make", gone, made)
    if not counts:
        verbs = {cause.quota.label.barring for cause in causes}
        return Clause(mark, verbs.pop() if len(verbs) == 1 else "rule out", gone, first.showing(held, ""))
    if others := domino_in(counts, claim.variable) - {claim.variable}:
        fills = Clause(mark, "make", "a domino with", kind.layer.at(others, PATTERN))
    elif len(counts) == 1 and is_brought_by(counts[0], claim):
        own, amount = counts[0].quota, kind.noun.counted(len(counts[0].held))
        fills = Clause(mark, "have", first.showing(held, f"its {amount}"), own.where)
    else:
        fills = Clause(mark, counts[0].quota.filling, places(counts), first.showing(held, ""))
    return Series([fills, Clause(mark, "rule out", gone)])


def _places_left(left: int | None) -> str:
    if left is None:
        return "too few places"
    return f"only {counted(left, 'place')}" if left else "no place"


def leaving(needer: Standing, lost: Collection[int], left: int | None, is_named: bool = False) -> Words:
    """What would then be wrong with the count, to follow a comma. `left` is how many free cells it would keep."""
    quota, kind = needer.quota, needer.quota.kind
    place, where = quota.place(needer), quota.where
    place = place.called("them" if place.is_plural else "it") if is_named else place
    if quota.is_flipped and quota.label.is_ban:
        if not needer.shut:
            return "which is not allowed"
        claims = [Claim(variable, kind.opposite) for variable in (*needer.shut, *lost)]
        return Phrase("so that", being(claims, BLOCKER), ", which is not allowed")
    if quota.is_flipped:
        written = quota.flipped or quota
        return Phrase("giving", place, quota.showing(needer.shut, f"too many {written.noun.many}"), written.where)
    if needer.need == 1:
        room = f"no place for {quota.some(1, bool(needer.held))}"
    else:
        room = f"{_places_left(left)} for {kind.some(needer.need, bool(needer.held))}"
    return Phrase("leaving", place, quota.showing((*needer.held, *needer.shut), room, BLOCKER), where)
