"""How a sentence says that a limit forces some cells, or is broken."""

from collections.abc import Iterator, Sequence

from deduce.engine.english import mid_sentence
from deduce.engine.facts import union
from deduce.engine.words import BLOCKER, CASE, PATTERN, Clause, Phrase, Place, Series, Words, Would
from deduce.mechanics.written.connection.joins import Join
from deduce.mechanics.written.connection.limits import Limit, Sort
from deduce.mechanics.written.connection.members import MOST_NAMED, Members
from deduce.mechanics.written.connection.sketch import Failure, Move
from deduce.mechanics.written.connection.twins import number_in, numbers_at
from deduce.reasoning.terms.areas import Extent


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


def _forced(members: Members, moves: Sequence[Move], start: int) -> Words:
    """The moves have one reason. `start` has the cells that were supposed."""
    limits, sets = [move.limit for move in moves], members.sets
    cells, is_in, limit = union(move.cells for move in moves), moves[0].is_in, limits[0]
    place = members.supposed(cells, 0) if is_in else members.supposed(0, cells)
    being = members.being(is_in, cells.bit_count())
    if limit.sort is Sort.TOUCH:
        causes = union(move.hits for move in moves)
        if causes != start:
            return Clause(Phrase(place, "(", "next to", sets.at(causes, CASE), ")"), "be", being)
        whose = "its neighbours" if place.is_plural else "its neighbour"
        return Clause(place.called(f"{whose} {place.name}", place.is_plural), "be", being)
    if limit.sort is Sort.TWINS:
        alike: dict[str, int] = {}
        for cell in sets.singly(cells):
            alike[number_in(members, cell)] = alike.get(number_in(members, cell), 0) | cell
        numbers = Series(numbers_at(members, each) for each in alike.values())
        return Clause(numbers, "be", being, place.called("as repeats" if place.is_plural else "as a repeat"))
    if limit.sort is Sort.COUNT:
        return Clause(_counter(members, limit), "need", place, "to be", being)
    if limit.sort is Sort.EDGE:
        ends = moves[0].hits & (limit.inside if is_in else limit.outside)
        origin, goal = (sets.at(end, PATTERN) for end in sorted(sets.singly(ends), key=lambda end: not end & start))
        return Clause("the edge", "be", members.being(is_in), "from", origin, "round to", goal, ", by way of", place)
    if limit.sort in (Sort.CHEQUER, Sort.BLOCK):
        blocks = Series(_block(members, each).called(sets.grid.name(sets.cell(each.cells))) for each in limits)
        noun = members.other_noun if is_in else members.noun
        avoided = "a chequer" if limit.sort is Sort.CHEQUER or not noun else f"a block of {noun.many}"
        return Clause(place, "be", being, f"to avoid {avoided} at", blocks)
    return Clause(place, "be", being, "(", _rule(members, limits), ")")


def _rounds(members: Members, moves: Sequence[Move], start: int) -> Iterator[Words]:
    """Moves of one round that have the same reason are told together."""
    direct = [move for move in moves if not any(move.hits & other.cells for other in moves)]
    for own in (direct, [move for move in moves if move not in direct]):
        alike: dict[object, list[Move]] = {}
        for move in own:
            limit = move.limit
            source = limit if limit.sort in (Sort.COUNT, Sort.EDGE) else limit.demand.rule
            alike.setdefault((move.is_in, limit.sort, source), []).append(move)
        if alike:
            yield Series(_forced(members, each, start) for each in alike.values())


def _outcome(join: Join, failure: Failure, extent: Extent) -> Words:
    members, cut, limit = join.members, failure.cut, failure.limit
    if not limit:
        assert cut
        return join.cutting(cut, extent.sure, extent.possible & ~extent.sure)
    if not cut:
        return breach(members, limit)
    pocket = join.sets.at(failure.pocket, PATTERN)
    if failure.pocket.bit_count() > MOST_NAMED:
        pocket = pocket.called(f"the pocket at {join.sets.grid.name(pocket.cells[0])}")
    sealed = Clause(pocket, "be", "walled off from", join.rest(cut.far, ""))
    return Phrase(sealed, ", so", breach(members, limit))


def failing(join: Join, failure: Failure, extent: Extent, start: int, is_brief: bool = False) -> list[Words]:
    """What would follow from the supposed cells of `start`, a step at a time.

    If it `is_brief`, a cell that is cut off needs no word on the neighbour that puts it in.
    """
    moves = failure.moves
    if is_brief and not failure.limit:
        causes = union(move.hits for move in moves)
        moves = [move for move in moves if move.limit.sort is not Sort.TOUCH or not move.is_in or move.cells & causes]
    marks = join.members.at(failure.cells & (extent.sure | ~extent.possible), BLOCKER).called("")
    outcome = Phrase(_outcome(join, failure, extent), marks)
    return [Would(step) for step in (*_rounds(join.members, moves, start), outcome)]


def breach(members: Members, limit: Limit) -> Words:
    if limit.sort is Sort.TOUCH:
        being = members.being(bool(limit.inside), 2)
        return Clause(members.sets.at(limit.cells, PATTERN), "be", being, "side by side")
    if limit.sort is Sort.TWINS:
        return Clause(numbers_at(members, limit.cells), "be", members.being(True, 2), "together")
    if limit.sort is Sort.CHEQUER:
        return Clause(_block(members, limit), "be", "a chequer")
    if limit.sort is Sort.BLOCK:
        return Clause(_block(members, limit), "be", "all", members.being(bool(limit.inside), 2))
    noun = members.noun
    if limit.sort is Sort.COUNT and noun and noun.word in limit.demand.rule.say:
        return Clause(_counter(members, limit), "have", "too many" if limit.inside else "too few", noun.many)
    subject = members.rules.names.subject(limit.demand.subject)
    return Clause(subject, "break", "a rule (", _rule(members, [limit]), ")")
