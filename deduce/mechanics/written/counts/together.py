"""Words for several quotas at once."""

from collections.abc import Sequence

from deduce.engine.english import count
from deduce.engine.words import Clause, Phrase, Place, Series, Words
from deduce.mechanics.written.counts.quota import Standing

_PLURALS = {"row": "rows", "column": "columns", "region": "regions", "box": "boxes", "the tree at": "the trees at"}


def places(standings: Sequence[Standing]) -> Words:
    """Such as "rows 3 and 4" or "the 2 at r1c1 and the 1 at r3c3"."""
    named = sorted((each.quota.place(each) for each in standings), key=lambda place: (len(place.name), place.name))
    if len(named) == 1:
        return named[0]
    heads = {place.name.rpartition(" ")[0] for place in named}
    if len(heads) > 1 or (head := heads.pop()) not in _PLURALS:
        return Series(named)
    short: list[Place] = [place.called(place.name.rpartition(" ")[2]) for place in named]
    return Phrase(_PLURALS[head], Series(short), is_plural=True)


def those(standings: Sequence[Standing]) -> Words:
    """For some that were just named: "those rows", or else "they"."""
    heads = {each.quota.place(each).name.rpartition(" ")[0] for each in standings}
    if len(standings) > 1 and len(heads) == 1 and (head := heads.pop()) in _PLURALS:
        return Phrase("those", _PLURALS[head].removeprefix("the ").removesuffix(" at"), is_plural=True)
    return "they" if len(standings) > 1 else places(standings)


def _held(standings: Sequence[Standing]) -> list[int]:
    return [variable for standing in standings for variable in standing.held]


def all_needing(needers: Sequence[Standing]) -> Words:
    first = needers[0].quota
    if len(needers) == 1:
        return first.needing(needers[0])
    held = _held(needers)
    if all(needer.need == 1 for needer in needers) and not held:
        return Clause(places(needers), "need", first.kind.noun.a, "each")
    wanted = first.kind.some(sum(needer.need for needer in needers), bool(held))
    return Clause(places(needers), "need", first.showing(held, wanted), "between them")


def all_allowing(limits: Sequence[Standing]) -> list[Words]:
    """A clause for each amount, such as "rows 3 and 4 allow only two each"."""
    alike: dict[int, list[Standing]] = {}
    for limit in limits:
        alike.setdefault(limit.room, []).append(limit)
    return [
        Clause(places(own), "allow", "only", own[0].quota.showing(_held(own), count(room)), "each" if own[1:] else None)
        for room, own in alike.items()
    ]
