"""The fillings that a step goes through, the moves that it tells in each, and the fewest pencil marks that will do."""

from collections.abc import Callable, Sequence
from functools import cached_property

from deduce.engine.argument import Grounds
from deduce.engine.english import a, listing
from deduce.engine.facts import Fact, bits, is_placement, value_of, variable_of
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.words import PATTERN, Clause, Phrase, Place, Words, Would
from deduce.reasoning.cases import Cases, Marks
from deduce.reasoning.citing import fewest_marks, loosened, pencilled
from deduce.reasoning.digitsets import stating_marks, stating_results
from deduce.reasoning.fillings.dealing import Deal, Kind, Move
from deduce.reasoning.fillings.filling import Fillable, Filling, keeping_apart, labels
from deduce.reasoning.fillings.vetoes import Veto

# The most moves that one step may tell, over all its fillings.
MOST_MOVES = 5

# For each filling, the moves of its deal that a step tells.
Told = Sequence[int]


class Listed(Cases[Filling]):
    """The few `fillings` that some `masks` allow at a glance."""

    def __init__(
        self,
        state: State,
        fillable: Fillable,
        masks: Sequence[int],
        fillings: Sequence[Filling],
        vetoes: Sequence[Veto] = (),
    ) -> None:
        super().__init__(state, fillings)
        self.fillable = fillable
        self.masks = masks
        self.deals = [fillable.deal(filling) for filling in fillings]
        self._vetoes = vetoes

    def subject(self) -> Place:
        return self.fillable.subject()

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        return self.fillable.grounds(self.masks) + Grounds(pencilled(self.state, self.fillable.cells, self.masks))

    def marks(self, case: Filling) -> Marks:
        return dict(zip(self.fillable.cells, case.takes, strict=True))

    def doing(self, cases: Sequence[Filling]) -> Words:
        return Phrase("with", self.fillable.naming(cases), ",") if cases[0].label else Phrase()

    def weight(self, case: Filling) -> int:
        veto = self.veto_of(case)
        return veto.weight if veto else 1

    def result(self, shown: Sequence[Fact]) -> Words:
        return stating_results(self.fillable.layout.digits, shown)

    def veto_of(self, case: Filling) -> Veto | None:
        return next((veto for veto in self._vetoes if veto.spoils(case)), None)

    @cached_property
    def sound(self) -> list[Filling]:
        pairs = zip(self.cases, self.deals, strict=True)
        return [case for case, deal in pairs if not deal.fault and not self.veto_of(case)]

    def told_for(self, wanted: Sequence[Fact]) -> Told | None:
        """The fewest moves by which each filling fails or gives these facts; None if one does neither."""
        denied = [0] * len(self.masks)
        for fact in wanted:
            bit = 1 << value_of(fact)
            denied[self.fillable.cells.index(variable_of(fact))] |= ~bit if is_placement(fact) else bit
        return self._told(lambda case, deal: deal.removing(denied))

    def told_to_keep(self, suits: Callable[[Filling], bool]) -> Told | None:
        """The moves by which each filling fails that does not suit; None if one does not fail."""
        return self._told(lambda case, deal: 0 if suits(case) else None)

    def _told(self, settling: Callable[[Filling, Deal], int | None]) -> Told | None:
        told = []
        for case, deal in zip(self.cases, self.deals, strict=True):
            moves = settling(case, deal)
            if deal.fails_at_a_glance:
                moves = deal.fault
            elif self.veto_of(case):
                moves = 0
            elif deal.fault and (moves is None or deal.fault.bit_count() <= moves.bit_count()):
                moves = deal.fault
            if moves is None:
                return None
            told.append(moves)
        return told

    def left_by(self, told: Told) -> list[Filling]:
        """The fillings that stand, with what their cells can be after those moves."""
        return [
            case._replace(takes=tuple(deal.after(moves))) if moves else case
            for case, deal, moves in zip(self.cases, self.deals, told, strict=True)
            if not (moves and moves == deal.fault) and not self.veto_of(case)
        ]

    def length(self, told: Told) -> int:
        """Fillings that have the same moves are told together."""
        return sum(map(len, self.by_moves(told)))

    def load_of(self, told: Told) -> Load | None:
        """None if it is more than a named step may ask."""
        length = self.length(told)
        if length > MOST_MOVES or not self.are_few:
            return None
        return Load(cases=self.weighed, length=length, facts=self.fillable.facts)

    def by_moves(self, told: Told) -> dict[tuple[Move, ...], list[Filling]]:
        alike: dict[tuple[Move, ...], list[Filling]] = {}
        for case, deal, moves in zip(self.cases, self.deals, told, strict=True):
            if moves:
                alike.setdefault(tuple(deal.moves[index] for index in bits(moves)), []).append(case)
        return alike


class Telling:
    """The grounds and sentences for going through some fillings. It keeps nothing that reads the state."""

    def __init__(self, listed: Listed, told: Told) -> None:
        self.listed = listed
        self.left = listed.left_by(told)
        self._fillable = fillable = listed.fillable
        self._by_moves = listed.by_moves(told)
        self._vetoed: dict[Words, list[Filling]] = {}
        self._background: list[Words] = []
        apart = [
            pair
            for deal, moves in zip(listed.deals, told, strict=True)
            for at in bits(moves)
            for pair in deal.apart[at]
        ]
        self.of_moves = keeping_apart(fillable.layout, fillable.cells, listed.masks, apart)
        for case, moves in zip(listed.cases, told, strict=True):
            if not moves and (veto := listed.veto_of(case)):
                outcome = veto.outcome(listed.state, case)
                self.of_moves += outcome.grounds
                self._vetoed.setdefault(outcome.words, []).append(case)
                self._background += veto.background(listed.state)
        self.grounds = listed.grounds(()) + self.of_moves

    def reasons(self) -> list[Words]:
        """The demand and the marks; the fillings that fail, and those that are left; and the moves in those."""
        fillable = self._fillable
        left = fillable.naming(self.left) if labels(self.left).parts else None
        earlier = [*dict.fromkeys(self._background), *fillable.demand()]
        demand = earlier.pop()
        marks = stating_marks(fillable.layout.digits, fillable.cells, self.listed.masks, fillable.usable)
        if failures := self.failures():
            listed = [demand, marks or "", *failures, Clause("that", "leave", left) if left else ""]
        elif left is None:
            listed = [demand, marks or ""]
        elif marks:
            listed = [demand, Phrase(marks, ",", Clause("which", "leave", left))]
        else:
            listed = [Phrase(demand, ":", left)]
        return [*earlier, *listed, *self._dealings()]

    def failures(self, are_named: bool = True) -> list[Words]:
        failing = [(cases, self._moves(moves)) for moves, cases in self._by_moves.items() if moves[-1].is_fault]
        failing += [(cases, words) for words, cases in self._vetoed.items()]
        return [Phrase(self.listed.doing(cases) if are_named else None, Would(words)) for cases, words in failing]

    def _dealings(self) -> list[Words]:
        return [
            Phrase(self.listed.doing(cases) if len(cases) < len(self.left) else None, self._moves(moves))
            for moves, cases in self._by_moves.items()
            if not moves[-1].is_fault and not all(map(self._goes_without_saying, moves))
        ]

    def _goes_without_saying(self, move: Move) -> bool:
        """That a cell takes the one digit that it has."""
        return move.kind is Kind.TAKE and all(self.listed.masks[cell].bit_count() == 1 for cell in move.cells)

    def _moves(self, moves: Sequence[Move]) -> Words:
        first, *later = (_wording(self._fillable, move) for move in moves if not self._goes_without_saying(move))
        return Phrase(first, *(Phrase("; then", words) for words in later))


def _wording(fillable: Fillable, move: Move) -> Words:
    def place(indexes: Sequence[int]) -> Phrase:
        # A bare place might be shortened to "it".
        return Phrase(fillable.layout.digits.at([fillable.cells[index] for index in indexes], PATTERN))

    is_twice = len(move.digits) == 2 and move.digits[0] == move.digits[1]
    digits = f"the two {move.digits[0]}s" if is_twice else f"the {listing(move.digits)}"
    if move.kind is Kind.HOMELESS and not move.cells:
        return Clause("no cell", "can take", digits)
    cells = place(move.cells)
    if move.kind is Kind.TAKE:
        return Clause(cells, "take", digits)
    if move.kind is Kind.HOME:
        return Phrase("only", Clause(cells, "can take", digits))
    if move.kind is Kind.LONE:
        return Phrase(a(move.digits[0]), "in", cells, "would see every place for a second")
    if move.kind is Kind.IN_SIGHT:
        return Phrase("only", Clause(cells, "can take", f"the {move.digits[0]}s"), ", and they see each other")
    if move.kind is Kind.ABOVE:
        return Clause(cells, "be", "at least", move.digits[0], ", to be above", place(move.others))
    if move.kind is Kind.BELOW:
        return Clause(cells, "be", "at most", move.digits[0], ", to be below", place(move.others))
    if move.kind is Kind.EMPTY:
        return Clause("nothing", "fit", cells)
    if move.kind is Kind.CROWDED:
        return Clause(cells, "have", f"only {digits}", fillable.sharing)
    return Clause(Phrase(digits, is_plural=True), "have", "only", cells, "to go in")


def listing_of(state: State, fillable: Fillable, masks: Sequence[int], vetoes: Sequence[Veto] = ()) -> Listed | None:
    fillings = fillable.fillings(masks)
    return None if fillings is None else Listed(state, fillable, masks, fillings, vetoes)


def least_marks(state: State, fillable: Fillable, weigh: Callable[[Sequence[int]], Load | None]) -> list[int]:
    """Few enough pencil marks for an argument, but not so few that it takes more moves. `weigh` is None if it fails."""
    own = weigh(fillable.candidates(state))
    assert own is not None

    def is_as_short(masks: Sequence[int], most_cases: int | None = None) -> bool:
        load = weigh(masks)
        return load is not None and load.length <= own.length and (most_cases is None or load.cases <= most_cases)

    masks = fewest_marks(state, fillable.cells, is_as_short)
    most = (weigh(masks) or own).cases
    return loosened(state, fillable.cells, masks, lambda looser: is_as_short(looser, most))


def telling_for(
    state: State, fillable: Fillable, tell: Callable[[Listed], Told | None], vetoes: Sequence[Veto] = ()
) -> Telling:
    """For an argument that follows from the fillings which the position leaves, by the moves that it would `tell`."""

    def weigh(masks: Sequence[int]) -> Load | None:
        listed = listing_of(state, fillable, masks, vetoes)
        if listed is None or not listed.are_few or (told := tell(listed)) is None or not listed.left_by(told):
            return None
        return Load(cases=listed.weighed, length=listed.length(told))

    listed = listing_of(state, fillable, least_marks(state, fillable, weigh), vetoes)
    assert listed is not None
    told = tell(listed)
    assert told is not None
    return Telling(listed, told)
