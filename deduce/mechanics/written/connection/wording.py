"""How a sentence says that a limit forces some cells, or is broken."""

from collections.abc import Sequence

from deduce.engine.english import mid_sentence
from deduce.engine.words import CASE, PATTERN, Clause, Phrase, Place, Series, Words
from deduce.mechanics.written.connection.limits import Limit, Sort
from deduce.mechanics.written.connection.members import Members
from deduce.mechanics.written.connection.twins import numbers_at


def _block(members: Members, limit: Limit) -> Place:
    if limit.sort is Sort.BLOCK:
        return members.rules.names.subject(limit.demand.subject)
    block = members.sets.at(limit.cells, PATTERN)
    return block.called(f"the 2x2 block at {members.sets.grid.name(block.cells[0])}")


def _rule(members: Members, limits: Sequence[Limit]) -> Words:
    """Its `say`, with the cells that it is applied to on show."""
    saying = mid_sentence(str(members.rules.names.saying(limits[0].demand.rule))).split(":")[0]
    cells = {cell for limit in limits for cell in members.sets.cells(limit.cells)}
    return Place(saying, PATTERN, tuple(sorted(cells)))


def _counter(members: Members, limit: Limit) -> Place:
    """The clue, or else the region or line, that has the count."""
    return members.rules.names.subject(limit.demand.subject)


def forced(members: Members, cells: int, is_in: bool, limits: Sequence[Limit], start: int) -> Words:
    """The limits are all of one rule. `start` is the cell that was supposed."""
    limit, sets = limits[0], members.sets
    place = members.supposed(cells, 0) if is_in else members.supposed(0, cells)
    being = members.being(is_in, cells.bit_count())
    if limit.sort is Sort.TOUCH:
        is_beside = all(each.cells & start for each in limits)
        if not is_beside:
            return Clause(
                Phrase(place, ", next to", sets.at(sum({each.cells & ~cells for each in limits}), CASE), ","),
                "be",
                being,
            )
        whose = "its neighbours" if place.is_plural else "its neighbour"
        return Clause(place.called(f"{whose} {place.name}", place.is_plural), "be", being)
    if limit.sort is Sort.TWINS:
        numbers = Series(numbers_at(members, cell) for cell in sets.singly(cells))
        return Clause(numbers, "be", being, place.called("as repeats" if place.is_plural else "as a repeat"))
    if limit.sort is Sort.COUNT:
        return Clause(_counter(members, limit), "need", place, "to be", being)
    if limit.sort in (Sort.CHEQUER, Sort.BLOCK):
        blocks = Series(_block(members, each).called(sets.grid.name(sets.cell(each.cells))) for each in limits)
        noun = members.other_noun if is_in else members.noun
        avoided = "a chequer" if limit.sort is Sort.CHEQUER or not noun else f"a block of {noun.many}"
        return Clause(place, "be", being, f"to avoid {avoided} at", blocks)
    return Clause(place, "be", being, "(", _rule(members, limits), ")")


def breach(members: Members, limit: Limit) -> Words:
    if limit.sort is Sort.TOUCH:
        being = members.being(bool(limit.inside), 2)
        return Clause(members.sets.at(limit.cells, PATTERN), "be", being, "side by side")
    if limit.sort is Sort.TWINS:
        return Clause(numbers_at(members, limit.cells), "be", "both", members.being(True, 2))
    if limit.sort is Sort.CHEQUER:
        return Clause(_block(members, limit), "be", "a chequer")
    if limit.sort is Sort.BLOCK:
        return Clause(_block(members, limit), "be", "all", members.being(bool(limit.inside), 2))
    noun = members.noun
    if limit.sort is Sort.COUNT and noun and noun.word in limit.demand.rule.say:
        return Clause(_counter(members, limit), "have", "too many" if limit.inside else "too few", noun.many)
    subject = members.rules.names.subject(limit.demand.subject)
    return Clause(subject, "break", "a rule (", _rule(members, [limit]), ")")
