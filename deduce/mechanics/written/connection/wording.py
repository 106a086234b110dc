"""How a sentence says that a limit forces some cells, or is broken."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from deduce.board.nouns import StateNoun
from deduce.engine.english import count, counted, mid_sentence, plural
from deduce.engine.facts import union
from deduce.engine.words import BLOCKER, CASE, PATTERN, Clause, Phrase, Place, Series, Words, Would
from deduce.mechanics.written.connection.joins import Join
from deduce.mechanics.written.connection.limits import Limit, Sort, counts_neighbours
from deduce.mechanics.written.connection.members import Members
from deduce.mechanics.written.connection.plane import as_block
from deduce.mechanics.written.connection.sketch import Failure, Move
from deduce.mechanics.written.connection.twins import number_in, numbers_at
from deduce.reasoning.terms.areas import Extent


def _block(members: Members, limit: Limit) -> Place:
    if limit.sort is Sort.BLOCK:
        return _subject(members, limit)
    return as_block(members, members.sets.at(limit.cells, PATTERN))


def _rule(members: Members, limits: Sequence[Limit]) -> Words:
    """Its `say`, with the cells that it is applied to on show."""
    saying = mid_sentence(str(members.rules.names.saying(limits[0].demand.rule))).split(":")[0]
    cells = {cell for limit in limits for cell in members.sets.cells(limit.cells)}
    return Place(saying, PATTERN, tuple(sorted(cells)))


def _subject(members: Members, limit: Limit) -> Place:
    """The clue, or else the block, region or line, that it is for."""
    return members.rules.names.subject(limit.demand.subject)


def neighbour_noun(noun: StateNoun, number: int) -> str:
    """Such as "white neighbour" or "neighbouring stars"."""
    if noun.is_thing:
        return f"neighbouring {noun.one if number == 1 else noun.many}"
    return f"{noun.word} {plural(number, 'neighbour')}"


def _neighbours(members: Members, number: int) -> str:
    assert members.noun
    return f"{count(number) if number else 'no'} {neighbour_noun(members.noun, number)}"


def _company(members: Members, limit: Limit) -> Place:
    """The neighbours that its subject can't have, such as "just one white neighbour"."""
    around = limit.cells & ~members.sets.set_of(limit.demand.subject.cells)
    number = (limit.inside & around).bit_count()
    return members.at(around, PATTERN).called(f"{'just ' if number else ''}{_neighbours(members, number)}")


def _line(members: Members, limit: Limit) -> tuple[Place, str]:
    """Such as "a white line", and "two borders"."""
    noun = members.noun if limit.inside else members.other_noun
    assert noun
    line, region_of = members.sets.at(limit.cells, PATTERN), members.rules.printed.region_of
    borders = sum(region_of.get(one) is not region_of.get(other) for one, other in pairwise(line.cells))
    return line.called(noun.line), counted(borders, "border")


def rules_behind(members: Members, failures: Iterable[Failure]) -> list[Words]:
    """The rules to quote first, since a count of neighbours does not show by itself what is wrong with it."""
    limits = (limit for failure in failures for limit in failure.limits if limit.sort is Sort.NEIGHBOURS)
    return [*dict.fromkeys(members.rules.names.saying(limit.demand.rule) for limit in limits)]


def _by_number(members: Members, cells: int) -> Words:
    """Such as "the 3s at r1c2 and r1c4 and the 5 at r2c2"."""
    alike: dict[str, int] = {}
    for cell in members.sets.singly(cells):
        number = number_in(members, cell)
        alike[number] = alike.get(number, 0) | cell
    return Series(numbers_at(members, each) for each in alike.values())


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
        repeats = place.called("as repeats" if place.is_plural else "as a repeat")
        return Clause(_by_number(members, cells), "be", being, repeats)
    if limit.sort is Sort.LINE:
        line, borders = _line(members, limit)
        others = members.sets.at(union(each.cells for each in limits), PATTERN).called("")
        return Clause(place, "be", being, "to stop", line, others, "crossing", borders)
    if limit.sort is Sort.NEIGHBOURS:
        centre = _subject(members, limit)
        named = "it" if centre.cells == place.cells else centre
        return Clause(place, "be", being, "(or", named, "would have", _company(members, limit), ")")
    if limit.sort is Sort.COUNT and counts_neighbours(members, limit.demand, limit.cells):
        number = limit.most if limit.inside else limit.cells.bit_count() - limit.most
        return Clause(place, "be", being, "to give", _subject(members, limit), _neighbours(members, number))
    if limit.sort is Sort.COUNT:
        return Clause(_subject(members, limit), "need", place, "to be", being)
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
    while moves:
        pending = union(move.cells for move in moves)
        own = [move for move in moves if not move.hits & pending]
        moves = [move for move in moves if move.hits & pending]
        alike: dict[object, list[Move]] = {}
        for move in own:
            limit = move.limit
            source = limit if limit.sort in (Sort.COUNT, Sort.EDGE, Sort.NEIGHBOURS) else limit.demand.rule
            alike.setdefault((move.is_in, limit.sort, source), []).append(move)
        yield Series(_forced(members, each, start) for each in alike.values())


def _outcome(join: Join, failure: Failure, extent: Extent) -> Words:
    members, cut, limit = join.members, failure.cut, failure.limit
    if not limit:
        assert cut
        return join.cutting_off(cut, extent.sure, extent.possible & ~extent.sure)
    if not cut:
        return breach(members, limit)
    sealed = Clause(join.pocket(failure.pocket), "be", "walled off", members.at(cut.far, PATTERN).called(""))
    return Phrase(sealed, ", so", breach(members, limit))


def failing(join: Join, failure: Failure, extent: Extent, start: int, is_brief: bool = False) -> list[Words]:
    """What would follow from the supposed cells of `start`, a step at a time."""
    moves = failure.main_moves if is_brief else failure.moves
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
    if limit.sort is Sort.LINE:
        line, borders = _line(members, limit)
        return Clause(members.rules.names.span(line.cells), "make", line, "across", borders)
    if limit.sort is Sort.NEIGHBOURS:
        return Clause(_subject(members, limit), "have", _company(members, limit))
    noun = members.noun
    if noun and limit.sort is Sort.COUNT and counts_neighbours(members, limit.demand, limit.cells):
        return Clause(
            _subject(members, limit), "have", "too many" if limit.inside else "too few", neighbour_noun(noun, 2)
        )
    for kind, is_over in ((noun, limit.inside), (members.other_noun, limit.outside)):
        if limit.sort is Sort.COUNT and kind and kind.word in limit.demand.rule.say:
            return Clause(_subject(members, limit), "have", "too many" if is_over else "too few", kind.many)
    return Clause(_subject(members, limit), "break", "a rule (", _rule(members, [limit]), ")")
