"""Almost locked sets: cells with one digit to spare, which hold all the rest if they lose any."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import a
from deduce.engine.facts import Fact, bits, ones, union, value_of, variable_of
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.words import Clause, Phrase, Place, Series, Words
from deduce.mechanics.advanced.almost_locked import AlmostLocked
from deduce.mechanics.advanced.pencilmarks import PencilMarks, PencilPattern, cells_of, one_per_effect
from deduce.reasoning.distinct.houses import Housed
from deduce.reasoning.distinct.reasons import seeing_all

_MOST_PETALS = 4

Pair = tuple[AlmostLocked, AlmostLocked]


def _wings(marks: PencilMarks) -> dict[int, list[Pair]]:
    """By their number of cells: each cell and set that share its two digits, can't both have one, and have a target."""
    houses, glimpses, found = marks.sets_by_house, marks.geometry.glimpses, dict[int, list[Pair]]()
    seeing_along = marks.geometry.seeing_along
    for cell in dict.fromkeys([cell for house in houses for cell in house.pairs]):
        pair = marks.digits_in[cell]
        low, high = bits(pair)
        low_targets, high_targets = marks.sees[cell] & marks.places[low], marks.sees[cell] & marks.places[high]
        for index, unseen in glimpses[cell]:
            house = houses[index]
            lows, highs = house.places[low], house.places[high]
            if not (lows and highs) or (lows | highs) & unseen == lows | highs:
                continue
            both, unseen_lows, unseen_highs = pair << house.width, lows & unseen, highs & unseen
            for choice in house.packed:
                if choice & both != both:
                    continue
                if choice & unseen_lows:
                    if choice & unseen_highs or not seeing_along(index, choice & lows) & low_targets:
                        continue
                elif choice & unseen_highs:
                    if not seeing_along(index, choice & highs) & high_targets:
                        continue
                elif not choice & unseen:
                    # With a cell that sees all of it, a set is only a naked subset.
                    continue
                other = house.unpacked(choice)
                found.setdefault(other.size + 1, []).append((AlmostLocked(1 << cell, pair), other))
    return found


def _relations(marks: PencilMarks, digit: int, groups: dict[int, int]) -> dict[int, tuple[int, int]]:
    """From where sets have the digit: the sets whose places for it all see those, and the sets with a target in common.

    `groups` has the sets, by where they have it. Going by cells spares comparing each group with every other.
    """
    places = marks.places[digit]
    holding, aiming = dict.fromkeys(bits(places), 0), dict.fromkeys(bits(places), 0)
    reaches = [bits(marks.seeing(homes) & places) for homes in groups]
    for (homes, members), reach in zip(groups.items(), reaches, strict=True):
        for cell in bits(homes):
            holding[cell] |= members
        for cell in reach:
            aiming[cell] |= members
    found, every = {}, union(groups.values())
    for homes, reach in zip(groups, reaches, strict=True):
        astray, aimed = 0 if reach else every, 0
        if reach:
            for cell, members in holding.items():
                if cell in reach:
                    aimed |= aiming[cell]
                else:
                    astray |= members
        found[homes] = every ^ astray, aimed
    return found


def _linked_pairs(marks: PencilMarks) -> list[Pair]:
    """The sets that can't both have one digit, and that have a second such digit or a target in common."""
    sets, found = marks.almost_locked, []
    # For each digit, the sets by where they have it.
    alike: list[dict[int, int]] = [{} for _ in marks.places]
    for index, one in enumerate(sets):
        for digit in bits(one.digits):
            homes = marks.places[digit] & one.cells
            alike[digit][homes] = alike[digit].get(homes, 0) | 1 << index
    related = [_relations(marks, digit, groups) for digit, groups in enumerate(alike)]
    for index, one in enumerate(sets):
        any_link = any_aim = useful = 0
        for digit in bits(one.digits):
            linked, aimed = related[digit][marks.places[digit] & one.cells]
            useful |= linked & (any_link | any_aim) | aimed & any_link
            any_link, any_aim = any_link | linked, any_aim | aimed
        found += [(one, sets[index + 1 + gap]) for gap in bits(useful >> index + 1)]
    return found


class TwoSets(PencilPattern):
    """Two sets that can't both have some digit. With `wing` cells in all, one of them is a single cell."""

    def __init__(self, wing: int, houses: Housed) -> None:
        super().__init__(houses)
        self._wing = wing
        self.work = 2000 if wing else 20_000

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        marks = self.marks(state)
        pairs = (
            marks.cached("wings", partial(_wings, marks)).get(self._wing, []) if self._wing else _linked_pairs(marks)
        )
        return one_per_effect([found for one, other in pairs if (found := self._pair(marks, one, other))])

    def _pair(self, marks: PencilMarks, one: AlmostLocked, other: AlmostLocked) -> Finding | None:
        shared, places = one.digits & other.digits, marks.places
        if ones(shared) < 2:
            return None
        # The digits that the two sets can't both have.
        links = [
            digit
            for digit in bits(shared)
            if not places[digit] & other.cells & ~marks.seeing(places[digit] & one.cells)
        ]
        if not links:
            return None
        both, facts = one.cells | other.cells, []
        if len(links) == 1:
            # One set goes without the link, so it has all its other digits.
            for digit in bits(shared ^ 1 << links[0]):
                facts += marks.removals(digit, marks.seeing(places[digit] & both))
        else:
            # Neither can go without both links, so each has just one of them, and all its other digits.
            for digit in links:
                facts += marks.removals(digit, marks.seeing(places[digit] & both))
            for found in (one, other):
                for digit in bits(found.digits):
                    if digit not in links[:2]:
                        facts += marks.removals(digit, marks.seeing(places[digit] & found.cells))
        if not facts:
            return None
        return Finding([*dict.fromkeys(facts)], partial(_argue_two_sets, marks, one, other, links[:2]))


def _argue_two_sets(
    marks: PencilMarks, one: AlmostLocked, other: AlmostLocked, links: list[int], state: State, wanted: Sequence[Fact]
) -> Argument:
    places, both = marks.places, one.cells | other.cells
    used = union(1 << digit for digit in (*links, *map(value_of, wanted)))
    grounds = [marks.cite_set(one, used), marks.cite_set(other, used)]
    grounds += [marks.cite_sight(places[link] & one.cells, places[link] & other.cells) for link in links]
    for fact in wanted:
        target, digit = 1 << variable_of(fact), value_of(fact)
        holders = [one.cells, other.cells] if len(links) > 1 and digit not in links else [both]
        options = [places[digit] & cells for cells in holders]
        seen = next(homes for homes in options if homes and marks.seeing(homes) & target)
        grounds.append(marks.cite_sight(target, seen))
    return Argument(Grounds.of(grounds), partial(_two_sets_account, marks, one, other, links))


def _two_sets_account(
    marks: PencilMarks, one: AlmostLocked, other: AlmostLocked, links: list[int], shown: Sequence[Fact]
) -> Account:
    both = one.cells | other.cells

    def homes(digit: int, cells: int, joint: str = "and") -> Place:
        return marks.place(marks.places[digit] & cells, joint)

    def clash(digit: int) -> Words:
        return Phrase(a(digit), ", as", Clause(homes(digit, one.cells), "see", homes(digit, other.cells)))

    subject = marks.place(both).called(f"the cells linked by {a(links[0])}", is_plural=True)
    digits = sorted({value_of(fact) for fact in shown})
    if one.size == 1 and len(links) == 1:
        [digit] = digits
        cell, rest = marks.pencilled(one.cells), marks.digit_set(other.cells, "P")
        loses = Clause(homes(links[0], other.cells), "can't be", links[0])
        needs = Clause(rest, "need", marks.needing(other.cells, digit))
        reasons: list[Words] = [
            Phrase("if", Clause(cell, "be", links[0]), ", then", loses, ", so", needs),
            Phrase("so", Clause(homes(digit, both, "or"), "be", digit)),
        ]
        return Account(subject, reasons, seeing_all(marks.layout, shown, (marks.places[digit] & both).bit_count()), "")

    second = marks.digit_set(other.cells, "Q" if one.size > 1 else "P")
    sets = Phrase(marks.digit_set(one.cells, "P"), "and", second, "each")
    second_clash = Phrase("; nor", clash(links[1])) if len(links) > 1 else None
    reasons = [Phrase(sets, "have one digit to spare"), Phrase("they can't both have", clash(links[0]), second_clash)]
    if len(links) > 1:
        reasons.append("so each has one of those, and all its other digits")
        return Account(subject, reasons, marks.stating(shown), link="that means")
    needed = Series(Phrase(f"its {digit}, in", homes(digit, both, "or")) for digit in digits)
    reasons.append(Phrase("the one without it needs", needed))
    return Account(subject, reasons, marks.stating(shown))


class DeathBlossom(PencilPattern):
    """Whichever digit a cell takes, it locks a set; and all those sets then rule out the same candidate."""

    work = 20_000

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        marks = self.marks(state)
        return one_per_effect(
            finding
            for stem, digits in marks.digits_in.items()
            if 1 < digits.bit_count() <= _MOST_PETALS
            for finding in self._at(marks, stem)
        )

    def _at(self, marks: PencilMarks, stem: int) -> Iterator[Finding]:
        places, digits = marks.places, bits(marks.digits_in[stem])
        # For each digit of the stem, the sets that it would take that digit from.
        petals, sets_by_size = [], marks.almost_locked
        for digit in digits:
            unseen = places[digit] & ~marks.sees[stem]
            petals.append([found for found in sets_by_size if found.digits >> digit & 1 and not found.cells & unseen])
        for target in self._layout.digits.values:
            if target in digits:
                continue
            # The places that every petal so far rules out, with those petals.
            hits: dict[int, tuple[AlmostLocked, ...]] = {places[target]: ()}
            for options in petals:
                reaches = {
                    marks.seeing(places[target] & found.cells): found
                    for found in options[::-1]
                    if found.digits >> target & 1
                }
                hits = {
                    hit & reach: (*sets, found)
                    for hit, sets in hits.items()
                    for reach, found in reaches.items()
                    if hit & reach
                }
                if not hits:
                    break
            for hit, sets in hits.items():
                yield Finding(marks.removals(target, hit), partial(self._argue, marks, stem, sets))

    def _argue(
        self, marks: PencilMarks, stem: int, sets: Sequence[AlmostLocked], state: State, wanted: Sequence[Fact]
    ) -> Argument:
        target, petals = value_of(wanted[0]), [*zip(bits(marks.digits_in[stem]), sets, strict=True)]

        def account(shown: Sequence[Fact]) -> Account:
            reasons = [Phrase("take", marks.pencilled(1 << stem))]
            for letter, (digit, petal) in zip("PQRS", petals, strict=False):
                outcome = Clause(marks.digit_set(petal.cells, letter), "be", target)
                if petal.size > 1:
                    rest = marks.needing(petal.cells, target)
                    outcome = Clause(outcome.subject, "lose", f"its {digit}, so needs", rest)
                reasons.append(Phrase(f"if it is {digit},", outcome))
            places = (marks.places[target] & union(petal.cells for petal in sets)).bit_count()
            result = seeing_all(marks.layout, shown, places)
            return Account(marks.place(1 << stem), reasons, result, link="", is_listed=True)

        grounds = [marks.cite_digits(1 << stem)]
        for digit, petal in petals:
            grounds.append(marks.cite_set(petal, 1 << digit | 1 << target))
            grounds.append(marks.cite_sight(1 << stem, marks.places[digit] & petal.cells))
            grounds.append(marks.cite_sight(cells_of(wanted), marks.places[target] & petal.cells))
        return Argument(Grounds.of(grounds), account)
