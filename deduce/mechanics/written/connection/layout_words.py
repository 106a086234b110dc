"""How a step tells which of a count's layouts fail."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from deduce.engine.argument import Account
from deduce.engine.english import CASE_LETTERS, count, counted, listing
from deduce.engine.facts import Fact
from deduce.engine.words import BLOCKER, Clause, Phrase, Place, Series, Words, Would, leaves
from deduce.mechanics.written.connection.limits import counts_neighbours
from deduce.mechanics.written.connection.rooms import Room, Weighing
from deduce.mechanics.written.connection.wording import failing, neighbour_noun, rules_behind
from deduce.reasoning.cases import in_every_case
from deduce.reasoning.terms.areas import Extent

# More stories than this are set out as a list.
_MOST_RUN_ON = 2


class _Story(NamedTuple):
    """Layouts whose failures read alike, and what would go wrong with them."""

    layouts: list[int]
    words: Words


def _wording(words: Words) -> str:
    return " ".join(part.name if isinstance(part, Place) else str(part) for part in leaves(words))


def _stories(weighing: Weighing, extent: Extent) -> Iterator[_Story]:
    room = weighing.room
    start = room.cells & extent.possible & ~extent.sure | weighing.cell
    told: dict[int, Words] = {}
    alike: dict[str, list[int]] = {}
    for layout, failure in weighing.failures.items():
        told[layout] = Series(failing(room.field.join, failure, extent, start, is_brief=True), "and then")
        alike.setdefault(_wording(told[layout]), []).append(layout)
    for layouts in alike.values():
        # They may rest on other marks, which the picture must show too.
        places = (part for each in layouts[1:] for part in leaves(told[each]) if isinstance(part, Place))
        marks = (place.called("") for place in places if place.role is BLOCKER)
        yield _Story(layouts, Phrase(told[layouts[0]], *marks))


def _things(room: Room, size: int) -> str:
    """What is left to place, such as "last two shaded cells"."""
    noun = room.members.noun if room.draws_in else room.members.other_noun
    assert noun
    things = noun.one if size == 1 else noun.many
    if counts_neighbours(room.members, room.demand, room.cells):
        things = neighbour_noun(noun, size)
    if size < room.total:
        return f"last {things}" if size == 1 else f"last {count(size)} {things}"
    return f"{count(size)} {things}"


def _last_cell(subject: Place, thing: Place, stories: Sequence[_Story], places: dict[int, Place]) -> Iterator[Words]:
    """Where one cell is left to place, only the places that fail are named."""
    for at, (layouts, story) in enumerate(stories):
        either = Series((places[layout] for layout in layouts), "or")
        if at:
            yield Phrase("if", either, "were,", story)
        else:
            yield Phrase("if", either, "were", thing, subject, ",", story)


def _letter_range(number: int) -> str:
    """Such as "(P and Q)" or "(P to S)"."""
    used = CASE_LETTERS[:number]
    return f"({listing(used)})" if number <= 2 else f"({used[0]} to {used[-1]})"


def account_of(weighing: Weighing, extent: Extent, shown: Sequence[Fact]) -> Account:
    room, failures, left, cell, is_drawn = weighing
    members = room.members
    subject, result = members.rules.names.subject(room.demand.subject), members.stating(shown)
    marks = members.at(room.cells & (extent.sure | ~extent.possible), BLOCKER)
    size = next(iter(failures)).bit_count()
    things = _things(room, size)
    stories = [*_stories(weighing, extent)]
    reasons = rules_behind(members, failures.values())
    places = {layout: members.supposed(*room.as_marks(layout, 0)) for layout in (*failures, *left)}
    if size == 1 and not cell:
        reasons += _last_cell(subject, marks.called(f"the {things} of"), stories, places)
        return Account(subject, reasons, result)

    supposed = members.supposed(*(room.as_marks(cell, 0) if is_drawn else room.as_marks(0, cell)))
    ways = marks.called(counted(len(places), "place" if size == 1 else "layout"))
    listed: Words = Clause(subject, "have", ways, "for its", things)
    if size > 1:
        # Each layout gets a letter, and is drawn with the supposed cell.
        in_order = [*(layout for story in stories for layout in story.layouts), *left]
        for layout, letter in zip(in_order, CASE_LETTERS, strict=False):
            drawn = (*places[layout].supposed, *supposed.supposed)
            places[layout] = replace(places[layout], name=letter, letter=letter, is_plural=False, supposed=drawn)
        supposed = replace(supposed, supposed=())
        listed = Phrase(listed, _letter_range(len(places)))
    if cell:
        listed = Phrase("if", supposed, "were", members.being(is_drawn == room.draws_in), ",", Would(listed))
    reasons.append(listed)
    for layouts, story in stories:
        either = Series((places[layout] for layout in layouts), "or")
        reasons.append(Phrase("with it at" if size == 1 else "in", either, ",", story))
    is_listed = len(stories) > _MOST_RUN_ON
    if not left:
        return Account(subject, reasons, result, is_listed=is_listed)
    reasons.append(Phrase("that leaves", Series(places[layout] for layout in left)))
    return Account(subject, reasons, result, in_every_case(len(left)), is_listed=is_listed)
