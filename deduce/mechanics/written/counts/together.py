"""Words for several quotas at once."""

import re
from collections.abc import Sequence

from deduce.board.nouns import plural_of
from deduce.engine.english import count
from deduce.engine.words import Clause, Phrase, Place, Series, Words
from deduce.mechanics.written.counts.quota import Standing, held_in

_HOUSES = ("row", "column", "region", "box")
_THING_AT = re.compile(r"the ([a-z ]+|\d+) at")


def _shared_noun(named: Sequence[Place]) -> str | None:
    """What they are all called, in the plural: "rows", "trees" or "2s"."""
    head, *others = {place.name.rpartition(" ")[0] for place in named}
    if others or any(place.is_plural for place in named):
        return None
    if thing := _THING_AT.fullmatch(head):
        return plural_of(thing[1])
    return plural_of(head) if head in _HOUSES else None


def places(standings: Sequence[Standing]) -> Words:
    """Such as "rows 3 and 4" or "the 2 at r1c1 and the 1 at r3c3"."""
    named = sorted((each.quota.place(each) for each in standings), key=lambda place: (len(place.name), place.name))
    if len(named) == 1:
        return named[0]
    if not (noun := _shared_noun(named)):
        return Series(named)
    short: list[Place] = [place.called(place.name.rpartition(" ")[2]) for place in named]
    return Phrase(f"the {noun} at" if named[0].name.startswith("the ") else noun, Series(short), is_plural=True)


def those(standings: Sequence[Standing]) -> Words:
    """For some that were just named: "those rows", or else "they"."""
    if len(standings) == 1:
        return places(standings)
    noun = _shared_noun([each.quota.place(each) for each in standings])
    return Phrase("those", noun, is_plural=True) if noun else "they"


def all_they_take(limits: Sequence[Standing], where: str = "") -> Words:
    """Such as "that is all that those rows can still take"."""
    held = held_in(limits)
    still = limits[0].quota.showing(held, "still") if held else None
    return Clause("that", "be", "all that", Clause(those(limits), "can", still, "take", where))


def all_needing(needers: Sequence[Standing]) -> Words:
    first = needers[0].quota
    if len(needers) == 1:
        return first.needing(needers[0])
    held = held_in(needers)
    if all(needer.need == 1 for needer in needers) and not held:
        noun = first.noun if all(needer.quota.is_of_partners for needer in needers) else first.kind.noun
        return Clause(places(needers), "need", noun.a, "each")
    wanted = first.kind.some(sum(needer.need for needer in needers), bool(held))
    return Clause(places(needers), "need", first.showing(held, wanted), "between them")


def all_allowing(limits: Sequence[Standing]) -> list[Words]:
    """A clause for each amount, such as "rows 3 and 4 allow only two each"."""
    alike: dict[int, list[Standing]] = {}
    for limit in limits:
        alike.setdefault(limit.room, []).append(limit)
    clauses: list[Words] = []
    for room, own in alike.items():
        amount = own[0].quota.showing(held_in(own), count(room))
        clauses.append(Clause(places(own), "allow", "only", amount, "each" if len(own) > 1 else None))
    return clauses
