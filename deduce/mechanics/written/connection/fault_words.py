"""How a step tells why a piece can't lie in some ways."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from deduce.engine.facts import union
from deduce.engine.words import BLOCKER, CASE, PATTERN, Clause, Phrase, Series, Words, Would
from deduce.mechanics.written.connection.faults import Reason
from deduce.mechanics.written.connection.joins import Join
from deduce.mechanics.written.connection.limits import Limit, Sort
from deduce.mechanics.written.connection.members import MOST_NAMED
from deduce.mechanics.written.connection.pieces import Piece
from deduce.mechanics.written.connection.wording import breach


def _doing(piece: Piece, reason: Reason) -> Words:
    """To follow "can't"."""
    members, covered, spared = piece.members, reason.covered, reason.spared

    def cells(some: int, is_in: bool) -> Words:
        place = members.supposed(some, 0) if is_in else members.supposed(0, some)
        if some.bit_count() == 2:
            return Phrase("both", place)
        return Phrase("all of" if place.is_plural else None, place)

    sparing = Phrase("miss", cells(spared, False)) if spared else None
    if reason.shape:
        over = Phrase("over", members.supposed(covered)) if covered else None
        return Series([Phrase("be", reason.shape, over), sparing])
    doing = Series([Phrase("cover", cells(covered, True)) if covered else None, sparing])
    return doing if doing.parts else "lie anywhere"


def _must_match(piece: Piece, rival: Piece) -> bool:
    return any(rivalry.must_match for rivalry in piece.rivalries if rivalry.other is rival)


def _filling(piece: Piece, limits: Sequence[Limit]) -> Words:
    """Such as "fill the 2x2 block at r1c1 or r1c2"."""
    members = piece.members
    blocks = sorted({members.rules.names.subject(limit.demand.subject) for limit in limits}, key=lambda at: at.cells)
    corners = (block.called(members.sets.grid.name(block.cells[0])) for block in blocks[1:])
    return Phrase("fill", Series([blocks[0], *corners], "or"))


def _failing(piece: Piece, crowder: Piece, reasons: Sequence[Reason]) -> Words:
    """What the placings of a crowded piece would do."""
    limits = [reason.limit for reason in reasons if reason.limit]
    blocks = [limit for limit in limits if limit.is_full_block]
    wrongs: list[Words] = []
    if blocks:
        filled = piece.members.sets.at(union(limit.cells for limit in blocks), PATTERN)
        wrongs.append(_filling(piece, blocks) if len({*blocks}) == 1 else filled.called("fill a block"))
    for limit in dict.fromkeys(limit for limit in limits if limit not in blocks):
        wrongs.append(Phrase("break the rule for", piece.members.rules.names.subject(limit.demand.subject)))
    for rival in dict.fromkeys(reason.rival for reason in reasons if reason.rival):
        whose = "its" if rival is crowder else rival.place.called(f"{rival.place.name}'s")
        wrongs.append(Phrase("differ from" if _must_match(piece, rival) else "repeat", whose, "shape"))
    return Series(wrongs, "or")


def _why(piece: Piece, join: Join | None, reasons: Sequence[Reason], sure: int) -> Words:
    members, reason = piece.members, reasons[0]
    if reason.limit:
        return Would(breach(members, reason.limit))
    if reason.cut:
        assert join
        return Would(join.cutting_off(reason.cut, sure, reason.spared))
    rival = reason.rival
    assert rival
    if reason.crowding:
        crowding = [each for one in reasons for each in one.crowding]
        crowding.sort(key=lambda each: (each.covered, each.spared, each.shape))
        return Phrase(f"any {rival.noun} in", rival.place, "would then", _failing(rival, piece, crowding))
    shape = "another shape" if _must_match(piece, rival) else "that shape"
    return Clause(rival.place, "have", members.at(rival.cells & sure, BLOCKER).called(shape))


def _sentence(piece: Piece, join: Join | None, reasons: Sequence[Reason], sure: int, subject: Words) -> Words:
    members, reason = piece.members, reasons[0]
    if reason.exits is not None:
        if not reason.exits:
            return Clause(subject, "have", "no way to join those beyond")
        exits = members.sets.at(reason.exits, CASE, "or")
        if reason.exits.bit_count() > MOST_NAMED:
            exits = exits.called("a cell beside a free one of another region")
        return Clause(subject, "must cover", exits, ", to join those beyond")
    if reason.topic is Sort.BLOCK:
        return Clause(subject, "can't", _filling(piece, [each.limit for each in reasons if each.limit]))
    why = _why(piece, join, reasons, sure)
    if len(reasons) == 1 and reason.cut and reason.spared and not reason.covered:
        needed = members.sets.at(reason.spared, CASE, "or")
        needed = replace(needed, supposed=members.supposed(0, reason.spared).supposed)
        return Clause(subject, "must cover", needed, ", or else", why)
    first, *others = (_doing(piece, each) for each in reasons)
    return Clause(subject, "can't", first, *(Phrase(", or", other) for other in others), ":", why)


def telling(piece: Piece, join: Join | None, reasons: Sequence[Reason], sure: int) -> Iterator[Words]:
    """A sentence for each topic."""
    by_topic: dict[object, list[Reason]] = {}
    for reason in reasons:
        by_topic.setdefault(reason.topic, []).append(reason)
    subject = piece.place.called(f"the {piece.noun} of {piece.place.name}")
    for at, alike in enumerate(by_topic.values()):
        yield _sentence(piece, join, alike, sure, "it" if at else subject)
