"""How a step tells which of a count's layouts fail."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from deduce.engine.argument import Account
from deduce.engine.english import count, counted, listing
from deduce.engine.facts import Fact
from deduce.engine.words import BLOCKER, Clause, Phrase, Place, Series, Words, Would, leaves
from deduce.mechanics.written.connection.limits import counts_neighbours
from deduce.mechanics.written.connection.rooms import Room, Weighing
from deduce.mechanics.written.connection.wording import failing, neighbour_noun, rules_behind
from deduce.reasoning.cases import in_every_case
from deduce.reasoning.terms.areas import Extent

# Regions are lettered from A.
_LETTERS = "PQRSTU"


def _wording(words: Words) -> str:
    return " ".join(part.name if isinstance(part, Place) else str(part) for part in leaves(words))


def _stories(weighing: Weighing, extent: Extent) -> Iterator[tuple[list[int], Words]]:
    """Layouts whose failures read alike, and what would go wrong with them."""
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
        yield layouts, Phrase(told[layouts[0]], *(place.called("") for place in places if place.role is BLOCKER))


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


def account_of(weighing: Weighing, extent: Extent, shown: Sequence[Fact]) -> Account:
    room, failures, left, cell, is_drawn = weighing
    members, stories = room.members, [*_stories(weighing, extent)]
    subject, result = members.rules.names.subject(room.demand.subject), members.stating(shown)
    marks = members.at(room.cells & (extent.sure | ~extent.possible), BLOCKER)
    size = next(iter(failures)).bit_count()
    things, reasons = _things(room, size), rules_behind(members, failures.values())
    supposed = room.as_marks(cell if is_drawn else 0, 0 if is_drawn else cell)
    places = {layout: members.supposed(*room.as_marks(layout, 0)) for layout in (*failures, *left)}
    if size == 1 and not cell:
        for at, (layouts, story) in enumerate(stories):
            either = Series((places[layout] for layout in layouts), "or")
            if at:
                reasons.append(Phrase("if", either, "were,", story))
            else:
                reasons.append(Phrase("if", either, "were", marks.called(f"the {things} of"), subject, ",", story))
        return Account(subject, reasons, result)
    if size > 1:
        in_order = [*(layout for layouts, _ in stories for layout in layouts), *left]
        for layout, letter in zip(in_order, _LETTERS, strict=False):
            drawn = (*places[layout].supposed, *members.supposed(*supposed).supposed)
            places[layout] = replace(places[layout], name=letter, letter=letter, is_plural=False, supposed=drawn)
    ways = marks.called(counted(len(places), "place" if size == 1 else "layout"))
    listed: Words = Clause(subject, "have", ways, "for its", things)
    if size > 1:
        used = _LETTERS[: len(places)]
        listed = Phrase(listed, f"({listing(used) if len(used) < 3 else f'{used[0]} to {used[-1]}'})")
    if cell:
        being = members.being(is_drawn == room.draws_in)
        supposing = replace(members.supposed(*supposed), supposed=()) if size > 1 else members.supposed(*supposed)
        listed = Phrase("if", supposing, "were", being, ",", Would(listed))
    reasons.append(listed)
    for layouts, story in stories:
        reasons.append(
            Phrase("with it at" if size == 1 else "in", Series((places[each] for each in layouts), "or"), ",", story)
        )
    if not left:
        return Account(subject, reasons, result, is_listed=len(stories) > 2)
    reasons.append(Phrase("that leaves", Series(places[layout] for layout in left)))
    return Account(subject, reasons, result, in_every_case(len(left)), is_listed=len(stories) > 2)
