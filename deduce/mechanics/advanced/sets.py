"""Almost locked sets: cells with one digit to spare, which hold all the rest if they lose any."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.english import a, listing, sentences
from deduce.engine.facts import Fact, bits, ones, union, value_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.mechanics.advanced.almost import AlmostLocked
from deduce.mechanics.advanced.marks import Marks, OnMarks, distinct
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.houses.reasons import removals

_MOST_PETALS = 4

Pair = tuple[AlmostLocked, AlmostLocked]


def _cite(marks: Marks, found: AlmostLocked, digits: int) -> list[Fact]:
    """The set, and where in it these digits can be."""
    where = (marks.cite_only(digit, found.cells, marks.places[digit]) for digit in bits(digits & found.digits))
    return [*marks.cite_cells(found.cells), *(fact for facts in where for fact in facts)]


def _wings(marks: Marks) -> dict[int, list[Pair]]:
    """By their number of cells: each cell and set that share its two digits and can't both have one."""
    houses, unseen_from, found = marks.sets_by_house, marks.geometry.unseen, dict[int, list[Pair]]()
    for one in {one.cells: one for house in houses for one in house.sets if one.size == 1}.values():
        pair, (low, high) = one.digits, bits(one.digits)
        for house, unseen in zip(houses, unseen_from[one.cells.bit_length() - 1], strict=True):
            lows, highs = house.places[low], house.places[high]
            if lows and highs and (lows | highs) & ~unseen:
                lows, highs = lows & unseen, highs & unseen
                for other in house.sets:
                    # With a cell that sees all of it, a set is only a naked subset.
                    if (
                        other.digits & pair == pair
                        and (at := other.positions) & unseen
                        and not (at & lows and at & highs)
                    ):
                        found.setdefault(other.size + 1, []).append((one, other))
    return found


def _linked_pairs(marks: Marks) -> list[Pair]:
    """The sets that can't both have one digit, and that have a second such digit or a target in common."""
    sets, found = marks.almost_locked, []
    # For each digit, the sets by where they have it.
    alike: list[dict[int, int]] = [{} for _ in marks.places]
    for index, one in enumerate(sets):
        for digit in bits(one.digits):
            homes = marks.places[digit] & one.cells
            alike[digit][homes] = alike[digit].get(homes, 0) | 1 << index
    related: dict[tuple[int, int], tuple[int, int]] = {}
    for digit, groups in enumerate(alike):
        reaches = [(homes, marks.seeing(homes) & marks.places[digit], members) for homes, members in groups.items()]
        for homes, reach, _ in reaches:
            linked = aimed = 0
            for other, its_reach, members in reaches if reach else ():
                if other & reach == other:
                    linked |= members
                if reach & its_reach:
                    aimed |= members
            related[digit, homes] = linked, aimed
    for index, one in enumerate(sets):
        any_link = any_aim = useful = 0
        for digit in bits(one.digits):
            linked, aimed = related[digit, marks.places[digit] & one.cells]
            useful |= linked & (any_link | any_aim) | aimed & any_link
            any_link, any_aim = any_link | linked, any_aim | aimed
        found += [(one, sets[index + 1 + gap]) for gap in bits(useful >> index + 1)]
    return found


class TwoSets(OnMarks):
    """Two sets that can't both have some digit. With `wing` cells in all, one of them is a single cell."""

    def __init__(self, wing: int, houses: Houses) -> None:
        super().__init__(houses)
        self._wing = wing
        self.work = 2000 if wing else 20_000

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        marks = self.marks(state)
        pairs = marks.kept("wings", partial(_wings, marks)).get(self._wing, []) if self._wing else _linked_pairs(marks)
        return distinct([found for one, other in pairs if (found := self._pair(marks, one, other))])

    def _pair(self, marks: Marks, one: AlmostLocked, other: AlmostLocked) -> Finding | None:
        shared, places = one.digits & other.digits, marks.places
        if ones(shared) < 2:
            return None
        links = [d for d in bits(shared) if not places[d] & other.cells & ~marks.seeing(places[d] & one.cells)]
        if links:
            both, facts = one.cells | other.cells, []
            for digit in bits(shared ^ 1 << links[0]) if len(links) == 1 else links:
                facts += marks.removals(digit, marks.seeing(places[digit] & both))
            for found in (one, other) if len(links) > 1 else ():
                for digit in (digit for digit in bits(found.digits) if digit not in links[:2]):
                    facts += marks.removals(digit, marks.seeing(places[digit] & found.cells))
            if facts:
                return Finding([*dict.fromkeys(facts)], partial(self._argue, marks, one, other, links[:2]))
        return None

    def _argue(
        self,
        marks: Marks,
        one: AlmostLocked,
        other: AlmostLocked,
        links: list[int],
        state: State,
        wanted: Sequence[Fact],
    ) -> OldArgument:
        both = one.cells | other.cells

        def words(shown: Sequence[Fact]) -> OldWords:
            first, second = ("the group " * (s.cells.bit_count() > 1) + marks.pencilled(s.cells) for s in (one, other))
            sets = f"{first} and {second} each have one digit to spare"
            clashes = (
                f"the {digit}, since {marks.names(marks.places[digit] & both)} would clash"
                if (marks.places[digit] & both).bit_count() == 2
                else f"the {digit}, since its places in one see those in the other"
                for digit in links
            )
            rivals = f"they can't both have {'; nor '.join(clashes)}"
            if len(links) > 1:
                return OldWords(
                    sentences(
                        sets,
                        rivals,
                        "so each has one of those, and all its other digits",
                        f"that means {removals(self._layout, shown)}",
                    )
                )
            digits = sorted({value_of(fact) for fact in shown})
            homes = listing(f"{a(digit)} in {marks.names(marks.places[digit] & both, 'or')}" for digit in digits)
            return OldWords(
                sentences(
                    sets,
                    rivals,
                    f"the one without it needs all its other digits, which puts {homes}",
                    f"so {removals(self._layout, shown)}",
                )
            )

        used = union(1 << digit for digit in (*links, *map(value_of, wanted)))
        return OldArgument(words, [*_cite(marks, one, used), *_cite(marks, other, used)], focus=bits(both))


class DeathBlossom(OnMarks):
    """Whichever digit a cell takes, it locks a set; and all those sets then rule out the same candidate."""

    work = 20_000

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        marks = self.marks(state)
        return distinct(
            finding
            for stem, digits in marks.at.items()
            if 1 < digits.bit_count() <= _MOST_PETALS
            for finding in self._at(marks, stem)
        )

    def _at(self, marks: Marks, stem: int) -> Iterator[Finding]:
        places, digits = marks.places, bits(marks.at[stem])
        petals = [
            [s for s in marks.almost_locked if s.digits >> d & 1 and not s.cells & places[d] & ~marks.sees[stem]]
            for d in digits
        ]
        for target in (digit for digit in self._layout.digits.values if digit not in digits):
            hits: dict[int, tuple[AlmostLocked, ...]] = {places[target]: ()}
            for options in petals:
                reaches = {marks.seeing(places[target] & s.cells): s for s in options[::-1] if s.digits >> target & 1}
                hits = {
                    hit & reach: (*sets, s) for hit, sets in hits.items() for reach, s in reaches.items() if hit & reach
                }
            for hit, sets in hits.items():
                yield Finding(marks.removals(target, hit), partial(self._argue, marks, stem, sets))

    def _argue(
        self, marks: Marks, stem: int, sets: Sequence[AlmostLocked], state: State, wanted: Sequence[Fact]
    ) -> OldArgument:
        target, petals = value_of(wanted[0]), [*zip(bits(marks.at[stem]), sets, strict=True)]

        def words(shown: Sequence[Fact]) -> OldWords:
            cases = (
                f"if it is {digit}, that leaves {marks.pencilled(s.cells)} no digit to spare, "
                f"so {marks.names(marks.places[target] & s.cells, 'or')} is {target}"
                for digit, s in petals
            )
            return OldWords(
                sentences(
                    f"take {marks.pencilled(1 << stem)}", *cases, f"in every case, {removals(self._layout, shown)}"
                )
            )

        premises = [fact for digit, found in petals for fact in _cite(marks, found, 1 << digit | 1 << target)]
        return OldArgument(
            words, [*marks.cite_cells(1 << stem), *premises], focus=bits(union(s.cells for s in sets) | 1 << stem)
        )
