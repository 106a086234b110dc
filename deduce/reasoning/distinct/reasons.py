"""Why a digit is not in some cells, or some digits not in a cell: the fewest marks that show it, and the words."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from deduce.board.digits import BLANK, digit_name
from deduce.engine.argument import Grounds
from deduce.engine.english import a, listing, plural
from deduce.engine.facts import Fact, has, is_placement, lacks, value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.words import BLOCKER, TARGET, Clause, Phrase, Place, Series, Words
from deduce.reasoning.citing import one_from_each
from deduce.reasoning.digitsets import mask_of, one_of
from deduce.reasoning.distinct.houses import Layout


def _best_blockers(state: State, cell: int, digit: int) -> list[Fact]:
    """Prefer what held before the what-if, which keeps it short; then a full cell; then a digit to an erasure."""
    if (own := state.placed[cell]) != OPEN and own != digit:
        # Most cells are plainly full, and then there is no need to look round.
        filling = has(cell, own)
        if state.was_written(filling) and not state.is_supposed(filling):
            return [filling]
    options = state.blockers(cell, digit)
    if len(options) == 1:
        return options
    options = [fact for fact in options if not state.is_supposed(fact)] or options
    placements = [fact for fact in options if is_placement(fact)]
    return [fact for fact in placements if variable_of(fact) == cell] or placements or options


def barring(layout: Layout, state: State, cells: Iterable[int], digits: Sequence[int]) -> Grounds:
    """A few written facts that keep all these digits from all these cells, and the houses along which they do."""
    choices = [(cell, _best_blockers(state, cell, digit)) for cell in cells for digit in digits]
    chosen = one_from_each(blockers for _, blockers in choices)
    sightings = []
    for cell, blockers in choices:
        if variable_of(blockers[0]) == cell and len(blockers) == 1:
            continue  # its own mark needs no line of sight
        blocking = [variable_of(fact) for fact in blockers if fact in chosen]
        if cell not in blocking:
            sightings.append([rule for other in blocking for rule in layout.rules_parting(cell, other)])
    return Grounds(sorted(chosen), rules=one_from_each(sightings))


def _supposed_cells(state: State, facts: Iterable[Fact]) -> set[int]:
    return {variable_of(fact) for fact in facts if state.is_supposed(fact)}


def digit_of(house: Place, digit: int) -> Words:
    """Such as "row 3's 7", or "the 7 of the set of arrows"."""
    return Phrase(f"the {digit} of", house) if house.name.endswith("s") else Phrase(house, f"'s {digit}")


class Barred:
    """Why one digit is in none of some cells of a house."""

    def __init__(self, layout: Layout, state: State, cells: Sequence[int], digit: int) -> None:
        self.grounds = barring(layout, state, cells, (digit,))
        self._layout = layout
        self._digit = digit
        self._cells = cells
        placements = [fact for fact in self.grounds.premises if is_placement(fact)]
        self._copies = [variable_of(fact) for fact in placements if value_of(fact) == digit]
        self._erased = [variable_of(fact) for fact in self.grounds.premises if not is_placement(fact)]
        # A cell that is plainly full needs no word, but one that a what-if fills does.
        self._taken = [variable_of(fact) for fact in placements if value_of(fact) != digit and state.is_supposed(fact)]
        self._supposed = _supposed_cells(state, self.grounds.premises)

    def gist(self, digit_of_house: Words, home: Place) -> Words:
        """In a what-if it names only what has changed. The picture has the rest."""
        if self._supposed:
            return Clause(self._layout.digits.at(self._supposed, BLOCKER), "force", digit_of_house, "into", home)
        if self.is_plain:
            return Clause(self.copies(), "force", digit_of_house, "into", home)
        return Clause(digit_of_house, "fit", "only in", home)

    @property
    def is_plain(self) -> bool:
        """Whether copies of the digit show it, with no pencil marks."""
        return bool(self._copies) and not self._erased and not self._taken

    @property
    def are_all_filled(self) -> bool:
        """Whether each of the cells plainly holds another digit."""
        return not (self._copies or self._erased or self._taken)

    def leaving(self, *rest: Words) -> Words:
        """Such as "the 7s in r1c5 and r2c8 leave", then the `rest`."""
        digits = self._layout.digits
        causes = []
        if self._taken:
            causes.append(Phrase(digits.at(self._taken, BLOCKER), "taken"))
        if self._erased:
            causes.append(Phrase(self._digit, "ruled out of", digits.at(self._erased, BLOCKER)))
        if causes:
            return Phrase(
                "with", Series(causes), ",", Clause(self.copies() if self._copies else "that", "leave", *rest)
            )
        if self._copies:
            return Clause(self.copies(), "leave", *rest)
        return Clause(Phrase("the cells already filled", is_plural=True), "leave", *rest)

    def copies(self) -> Place:
        """Such as "the 7s in r1c5 and r2c8"."""
        names = listing(self._layout.name(copy) + self._by_group(copy) for copy in sorted(self._copies))
        name = f"the {plural(len(self._copies), str(self._digit))} in {names}"
        return self._layout.digits.at(self._copies, BLOCKER).called(name, len(self._copies) > 1)

    def _by_group(self, copy: int) -> str:
        """A reader looks along houses unbidden, but must be told of anything else."""
        layout = self._layout
        for group in layout.groups_of[copy]:
            if any(cell in group.cells and not layout.share_house(copy, cell) for cell in self._cells):
                return f" ({group.how or group.by or f'through its {group.kind}'})"
        return ""


def _either(digits: Iterable[int]) -> str:
    return listing(map(digit_name, sorted(digits)), "or")


class Seen:
    """Why some digits are not in one cell."""

    def __init__(self, layout: Layout, state: State, cell: int, digits: Sequence[int]) -> None:
        self._layout = layout
        self._cell = cell
        # What a what-if has only just done; pencil marks that were rubbed out; and digits, by where they are seen.
        self._supposed: list[Fact] = []
        self._erased: list[Fact] = []
        self._seen: dict[str, list[Fact]] = {}
        unexplained: dict[int, list[Fact]] = {}
        for digit in digits:
            blockers = _best_blockers(state, cell, digit)
            erasure = lacks(cell, digit)
            if layout.is_pencilled and erasure in state.blockers(cell, digit) and not state.is_supposed(erasure):
                self._erased.append(erasure)
            elif state.is_supposed(blockers[0]):
                self._supposed.append(blockers[0])
            elif not is_placement(blockers[0]):
                self._erased.append(blockers[0])
            else:
                unexplained[digit] = blockers
        rules = self._look_along_houses(unexplained)
        for fact in self._supposed:
            if variable_of(fact) != cell:
                rules.append(layout.rules_parting(cell, variable_of(fact))[0])
        seen = [fact for facts in self._seen.values() for fact in facts]
        self.grounds = Grounds([*self._erased, *self._supposed, *seen], rules=rules)

    def _look_along_houses(self, unexplained: dict[int, list[Fact]]) -> list[str]:
        """Each time, along the house that shows most of the digits that are left. It gives their rules."""
        layout, rules = self._layout, []
        houses = [*layout.houses_of[self._cell], *layout.groups_of[self._cell]]
        while unexplained:
            shown = [
                {
                    digit: fact
                    for digit, facts in unexplained.items()
                    for fact in facts
                    if variable_of(fact) in house.cells
                }
                for house in houses
            ]
            best = max(shown, key=len)
            house = houses[shown.index(best)]
            self._seen.setdefault(house.where, []).extend(best.values())
            rules.append(house.rule)
            unexplained = {digit: facts for digit, facts in unexplained.items() if digit not in best}
        return rules

    def reason(self, subject: Place, left: Sequence[int]) -> Words:
        """What the cell, as the `subject`, sees and has lost. `left` is what remains for it."""
        if self._supposed:
            return self._supposed_reason(subject, left)
        sightings = [
            self._blockers(facts, f"{self._run_of(sorted(map(value_of, facts)))} {where}")
            for where, facts in self._seen.items()
        ]
        marks = self._layout.digits.domain & ~mask_of(map(value_of, self._erased))
        if self._layout.is_pencilled and len(self._erased) > 1 and marks:
            if not sightings:
                return Clause(subject, "have", self._blockers(self._erased[:1], "only one pencil mark"), "left")
            return Series([self._sees(replace(subject, aside=one_of(marks)), sightings)])
        return Series([self._sees(subject, sightings), *self._has_lost(subject, self._erased)])

    def _run_of(self, digits: Sequence[int]) -> str:
        """A sudoku's cell sees so many that commas alone part them."""
        is_written = any(house.is_written for house in self._layout.all_houses)
        return listing(digits) if is_written else ", ".join(map(str, digits))

    def gist(self, subject: Place, digit: int) -> Words:
        """For a cell that has only this digit left."""
        if not self._supposed:
            if digit == BLANK:
                return Clause(subject, "can", "only be blank")
            return Clause(subject, "have", f"only {a(digit)} left")
        seen = [fact for fact in self._supposed if is_placement(fact)]
        marks = _either([*map(value_of, seen or self._supposed), digit])
        if not seen:
            return Clause(
                replace(subject, aside=marks), "be", "left blank" if digit == BLANK else f"left with its {digit}"
            )
        # Earlier lines of the what-if have told of the pencil marks that they rubbed out.
        subject = replace(subject, aside=marks if seen == self._supposed else f"now {marks}")
        made = "blank" if digit == BLANK else a(digit)
        return Clause(self._layout.digits.at(map(variable_of, seen), BLOCKER), "make", subject, made)

    def _supposed_reason(self, subject: Place, left: Sequence[int]) -> Words:
        """Only what the what-if changed is told, after the digits that the cell really has."""
        before = _either([*map(value_of, self._supposed), *left])
        placed = [fact for fact in self._supposed if is_placement(fact)]
        erased = [fact for fact in self._supposed if not is_placement(fact)]
        name = self._layout.name
        sightings = [self._blockers([fact], f"the {value_of(fact)} in {name(variable_of(fact))}") for fact in placed]
        subject = replace(subject, aside=before)
        return Series([self._sees(subject, sightings), *self._has_lost(subject, erased)])

    def _sees(self, subject: Place, sightings: Sequence[Place]) -> Clause | None:
        return Clause(subject, "see", Series(sightings)) if sightings else None

    def _has_lost(self, subject: Place, erased: Sequence[Fact]) -> list[Clause]:
        clauses = []
        if digits := [value_of(fact) for fact in erased if value_of(fact) != BLANK]:
            clauses.append(Clause(subject, "have lost", self._blockers(erased[:1], f"its {listing(digits)}")))
        if len(digits) < len(erased):
            clauses.append(Clause(subject, "can't be", self._blockers(erased[:1], "blank")))
        return clauses

    def _blockers(self, facts: Sequence[Fact], name: str) -> Place:
        return self._layout.digits.at(map(variable_of, facts), BLOCKER).called(name)


def seeing_all(layout: Layout, facts: Sequence[Fact], places: int) -> Words:
    """Such as "r1c1 sees both, so it can't be 5". It is a result that needs no link before it."""
    targets = layout.digits.where(map(variable_of, facts), TARGET)
    every = {1: "it", 2: "both"}.get(places, "them all")
    return Phrase(Clause(targets, "see", every), ", so", Clause(targets, "can't be", value_of(facts[0])))
