"""One driver for every genre: thin a draft's clues while the ladder solves it, and stir them if it is too easy."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from deduce.author.drafts import Draft, new_draft, oracle_game, paid_oracle, recomposed, varied
from deduce.author.orders import Order
from deduce.author.settling import GROUNDING_WORK, Settler
from deduce.engine.alarm import alarm
from deduce.engine.english import listing
from deduce.engine.facts import Fact, variable_of
from deduce.engine.limits import LimitError, Meter
from deduce.engine.puzzle import Puzzle, PuzzleError
from deduce.mechanics.setting import MARKS, STATES, Bench, Doubt, Slot
from deduce.results import GenerateResult, Rating
from deduce.rulebook.game import Game
from deduce.solving.oracle import Oracle
from deduce.solving.solve import Solve, count_solutions, rate_below

# A draft is given up after so many stirs that get no nearer.
_STIRS, _CHANGES = 12, 100
# A puzzle that will do is left as it is after so much work for each cell, once so many clues have had to stay.
_THINNING_WORK, _FAILURES = 15_000, 8
# With written rules, it is left after this much, however few have had to stay.
_MOST_THINNING_WORK = 40_000
_PUT_BACK = 3
# Work for each cell of the grid: to set a trial up, and the most that one draft, trial or what-if trial may take.
_SET_UP, _DRAFT_WORK, _TRIAL_WORK, _WHAT_IF_WORK = 60, 40_000, 10_000, 15_000
# For a draft that is composed: how many changes in a row may get no nearer to one solution, and to a solve by logic.
_TOWARDS_UNIQUE, _TOWARDS_SOLVABLE = 20, 10
# After so much work for each cell, less will do: givens beside the clues, a kind of clue missing, and a what-if.
_FUSSY_WORK, _COMPLETE_WORK, _PLAIN_WORK = 50_000, 100_000, 120_000
_FEWEST_OF_A_KIND = 2
_ALL_GIVEN = "It leaves nothing to solve: no puzzle with fewer givens was found that logic can finish."

# Clues that a symmetry keeps or leaves out together.
Orbit = tuple[Slot, ...]


def _is_in_cells(orbit: Orbit) -> bool:
    return isinstance(orbit[0], int) or orbit[0][0] in (MARKS, STATES)


class _Try(NamedTuple):
    kept: frozenset[Orbit]
    puzzle: Puzzle
    rating: Rating
    remarks: Sequence[str] = ()

    @property
    def height(self) -> tuple[float, float]:
        """Among equal scores, more hard steps are nearer to a harder one."""
        return self.rating.score, sum(self.rating.profile)


def _drops_a_kind(draft: Draft, kept: Sequence[Slot]) -> bool:
    """Whether too few would be left of some kind of clue."""
    whole = Counter(draft.kinds.values())
    shown = Counter(kind for slot, kind in draft.kinds.items() if slot not in draft.clues or slot in kept)
    return any(shown[kind] < min(count, _FEWEST_OF_A_KIND) for kind, count in whole.items())


def _remarks(draft: Draft, kept: Sequence[Slot]) -> list[str]:
    if not (missing := draft.missing(kept)):
        return [*draft.remarks]
    return [*draft.remarks, f"It has no {listing(missing, 'or')}: no place was found where the rules allow one."]


class _Rivals:
    """A quick test for a second solution. Givens are only assumptions to an oracle, so one serves for every trial."""

    def __init__(self, solution: list[int], givens: dict[Slot, Fact], oracle: Oracle) -> None:
        self._solution = solution
        self._givens = givens
        self._oracle = oracle

    @classmethod
    def of(cls, draft: Draft, meter: Meter) -> "_Rivals | None":
        """None unless each clue of the draft is a given of its own cell, and nothing more."""
        if not all(isinstance(slot, int) for slot in draft.clues):
            return None
        bare, full = oracle_game(draft.puzzle(())), oracle_game(draft.puzzle(draft.clues))
        if bare.model.clues != full.model.clues or bare.model.domains != full.model.domains:
            return None
        givens: dict[Slot, Fact] = {
            cell: fact for fact in full.model.givens for cell in full.board.cells_of(variable_of(fact))
        }
        if givens.keys() != draft.clues.keys() or len(givens) != len(full.model.givens):
            return None
        solution = [bare.model.fixed.get(variable, value) for variable, value in enumerate(draft.solution)]
        return cls(solution, givens, Oracle(bare, meter))

    def exist(self, kept: Sequence[Slot], meter: Meter) -> bool:
        return self._oracle.another(self._solution, [self._givens[slot] for slot in kept], meter) is not None


class _Search:
    def __init__(self, order: Order, rng: Random, meter: Meter) -> None:
        self._order, self._rng, self._meter = order, rng, meter
        self._cells = len(order.grid.cells)
        self.nearest: _Try | None = None
        self._rivals: _Rivals | None = None
        self._stating_work = 0
        self._bench = Bench(lambda cell: [other for other in order.cell_orbit(cell) if other != cell], order.level)
        # Unique drafts that logic alone does not finish, each after how much it leaves open.
        self._stalled: list[tuple[int, Draft]] = []

    def run(self) -> _Try:
        """It ends with a puzzle, or with LimitError."""
        with alarm(self._meter):
            return self._draft_after_draft()

    def _draft_after_draft(self) -> _Try:
        while True:
            order = self._order
            self._meter.spend(10 * _SET_UP * self._cells)
            draft, found = None, None
            with self._meter.part(_DRAFT_WORK * self._cells) as meter:
                draft = new_draft(order.rules, order.grid, self._rng, meter, self._bench)
            if draft and draft.missing(draft.clues) and not self._has_spent(_COMPLETE_WORK):
                continue
            if draft and draft.composer:
                found = self._from_composed(draft)
            elif draft:
                found = self._thinned(draft) if draft.clues else self._varied(draft)
            found = found or self._with_what_ifs()
            if found and draft and draft.composer and not found.rating.score:
                if not self._has_spent(_PLAIN_WORK):
                    continue
                found = found._replace(remarks=[*found.remarks, _ALL_GIVEN])
            if found and self._order.is_met(found.rating) and (rating := self._confirmed(found.puzzle)):
                return found._replace(rating=rating)

    def _has_spent(self, work: int) -> bool:
        return self._meter.spent > work * self._cells

    def _from_composed(self, draft: Draft) -> _Try | None:
        """All its clues together may still leave several solutions, so it is mended before it is thinned."""
        order, settler = self._order, Settler(self._order, self._rng, self._meter)
        if not (draft.parts(draft.clues).keys() - {"values"} or draft.wanted or order.rules.grid.holds):
            return self._without_clues(draft)
        if not order.rules.grid.holds_digits or not draft.spare:
            # Where no clue can be left out, as in KenKen, givens are against custom.
            takes_givens = bool(draft.spare) and (len(draft.clues) > len(draft.spare) or self._has_spent(_FUSSY_WORK))
            draft, doubt = settler.made_unique(draft, _TOWARDS_UNIQUE // 3 if takes_givens else _TOWARDS_UNIQUE)
            if doubt and not doubt.cells and not takes_givens:
                draft, doubt = settler.made_solvable(draft, _TOWARDS_SOLVABLE)
                if doubt and doubt.cells:
                    self._stalled.append((len(doubt.cells), draft))
            if not doubt or (doubt.cells and not takes_givens):
                return None
            if not doubt.cells and not takes_givens:
                draft.clues = {slot: clue for slot, clue in draft.clues.items() if slot not in draft.spare}
        found = self._thinned(draft) if draft.clues else self._varied(draft)
        if not found:
            self._stalled.append((self._cells, draft))
        return found

    def _without_clues(self, draft: Draft) -> _Try | None:
        if len(count_solutions(oracle_game(draft.puzzle(())), self._meter)) > 1:
            advice = "add a rule that reads a number, a symbol or a region, or a symbol that gives a state"
            raise PuzzleError(f"{draft.rules.name} has no clue that could single out one solution; {advice}")
        self._stalled.append((self._cells, draft))
        return self._try(draft, frozenset())

    def _with_what_ifs(self) -> _Try | None:
        """A stalled draft will do if what-ifs are wanted, or if no grade is and logic has failed for long enough."""
        order = self._order
        is_resigned = not (order.grade or order.require) and order.options.max_depth and self._has_spent(_PLAIN_WORK)
        if not self._stalled or not (order.needs_what_ifs or is_resigned):
            return None
        self._stalled.sort(key=lambda pair: pair[0])
        _, draft = self._stalled.pop(0)
        self._order, self._rivals = replace(order, takes_what_ifs=bool(is_resigned)), None
        return self._try(draft, frozenset(self._orbits(draft)), what_ifs=True)

    def _orbits(self, draft: Draft) -> list[Orbit]:
        orbits = dict.fromkeys(map(self._order.orbit, draft.clues))
        return [orbit for orbit in orbits if all(slot in draft.clues for slot in orbit)]

    def _confirmed(self, puzzle: Puzzle) -> Rating | None:
        """By the oracle, and by the whole ladder."""
        if len(count_solutions(Game(puzzle), self._meter)) != 1:
            return None
        rating = Solve(puzzle, self._order.options, meter=self._meter).rating
        return rating if rating and self._order.is_met(rating) else None

    def _try(self, draft: Draft, kept: frozenset[Orbit], what_ifs: bool = False) -> _Try | None:
        order, rating = self._order, None
        slots = [slot for orbit in sorted(kept, key=str) for slot in orbit]
        if _drops_a_kind(draft, slots):
            return None
        with self._meter.part((_WHAT_IF_WORK if what_ifs else _TRIAL_WORK) * self._cells) as meter:
            if self._rivals and self._rivals.exist(slots, meter):
                return None
            meter.spend(_SET_UP * self._cells)
            puzzle, options = draft.puzzle(slots), order.options
            if draft.composer:
                # Nested what-ifs on written rules are too slow to try out, unless they are what is wanted.
                if order.grade != "extreme":
                    options = replace(options, max_depth=min(options.max_depth, 1))
                if self._asks_oracle_first and not self._rivals and not self._is_unique(puzzle, meter):
                    return None
                meter.spend(max(GROUNDING_WORK * self._cells, 2 * self._stating_work))
            rating = rate_below(puzzle, options if what_ifs else replace(options, max_depth=0), order.band[1], meter)
        if not rating:
            return None
        found = _Try(kept, puzzle, rating, _remarks(draft, slots))
        if not self.nearest or found.height > self.nearest.height:
            self.nearest = found
        return found

    def _is_unique(self, puzzle: Puzzle, meter: Meter) -> bool:
        before = meter.spent
        with paid_oracle(oracle_game(puzzle), meter) as oracle:
            self._stating_work = meter.spent - before
            return len(oracle.solutions(meter)) == 1

    @property
    def _asks_oracle_first(self) -> bool:
        """It is the quicker way to turn a trial down, unless the rules are long to state."""
        return self._stating_work <= GROUNDING_WORK * self._cells

    def _thinned(self, draft: Draft) -> _Try | None:
        order = self._order
        orbits = self._orbits(draft)
        self._rivals = None
        if not (best := self._try(draft, frozenset(orbits))):
            return None
        self._rivals = _Rivals.of(draft, self._meter)
        # Listed clues go before those in cells, since solvers expect few of them. Written rules' are all alike.
        first = self._shuffled(orbits) if draft.composer else sorted(self._shuffled(orbits), key=_is_in_cells)
        if spare := [orbit for orbit in first if orbit[0] in draft.spare]:
            # A blank is the least welcome of givens.
            spare.sort(key=lambda orbit: draft.clues[orbit[0]] != "0")
            best = self._thin(draft, best, spare, len(spare), may_stop=False)
        best, left = self._thin(draft, best, [orbit for orbit in first if orbit not in spare]), _STIRS
        while not order.is_met(best.rating) and (left := left - 1) >= 0:
            if order.needs_what_ifs and (harder := self._past_the_named(draft, best, orbits)):
                return harder
            back = self._shuffled([orbit for orbit in orbits if orbit not in best.kept])[:_PUT_BACK]
            if wider := self._try(draft, best.kept.union(back)):
                stirred = self._thin(draft, wider, self._shuffled([o for o in orbits if o in best.kept]), 1)
                stirred = self._thin(draft, stirred, back, 1)
                left = _STIRS if stirred.rating.score > best.rating.score else left
                best = stirred if order.is_met(stirred.rating) or stirred.height >= best.height else best
        return best

    def _shuffled(self, orbits: list[Orbit]) -> list[Orbit]:
        return self._rng.sample(orbits, len(orbits))

    def _thin(self, draft: Draft, best: _Try, orbits: Sequence[Orbit], stride: int = 0, may_stop: bool = True) -> _Try:
        """It takes many at a time while that works. A puzzle that meets the order goes on meeting it."""
        is_met = self._order.is_met
        stride = stride or max(1, len(orbits) // 4)
        enough_work = self._meter.spent + _THINNING_WORK * self._cells
        most_work = self._meter.spent + _MOST_THINNING_WORK * self._cells
        at = failures = 0
        while at < len(orbits):
            if draft.composer and self._meter.spent >= most_work and is_met(best.rating):
                break
            if may_stop and failures >= _FAILURES and self._meter.spent >= enough_work and is_met(best.rating):
                break
            found = self._try(draft, best.kept.difference(orbits[at : at + stride]))
            if found and (is_met(found.rating) or not is_met(best.rating)):
                best = found
                at += stride
            elif stride > 1:
                stride //= 2
            else:
                if _is_in_cells(orbits[at]) or draft.composer:
                    failures += 1
                at += 1
        return best

    def _past_the_named(self, draft: Draft, best: _Try, orbits: Sequence[Orbit]) -> _Try | None:
        """It stops as soon as it can, so that the what-ifs are few."""
        for orbit in self._shuffled([orbit for orbit in orbits if orbit in best.kept]):
            if found := self._try(draft, best.kept - {orbit}, what_ifs=True):
                if self._order.is_met(found.rating):
                    return found
                best = found
        return None

    def _varied(self, draft: Draft) -> _Try | None:
        """With no clues to leave out, it climbs by changing the board or the solution."""
        order, self._rivals = self._order, None
        best, left = self._try(draft, frozenset(), order.needs_what_ifs), _CHANGES
        while not (best and order.is_met(best.rating)) and (left := left - 1) >= 0:
            if draft.composer:
                other = recomposed(draft, Doubt(order.grid.cells), self._rng, self._meter) or draft
                other.clues = {}
            else:
                other = varied(draft, self._rng, self._meter)
            found = self._try(other, frozenset(), order.needs_what_ifs)
            if not best or (found and (found.height >= best.height or order.is_met(found.rating))):
                left = _CHANGES if best and found and found.height > best.height else left
                draft, best = other, found
        return best


def seed_for(asked: int | None) -> int:
    return Random().randrange(1_000_000) if asked is None else asked


def numbers(count: int) -> range:
    if count < 1:
        raise PuzzleError(f"the count must be at least 1, not {count}")
    return range(1, count + 1)


def generate_one(order: Order, seed: int, number: int) -> GenerateResult:
    """The same order, seed and number give the same puzzle, whatever was made before."""
    return generate_from(order, seed, number, Random(order.id_for(seed, number)))


def generate_from(order: Order, seed: int, number: int, rng: Random, meter: Meter | None = None) -> GenerateResult:
    """A `meter` takes the place of the order's bounds."""
    id, search = order.id_for(seed, number), _Search(order, rng, meter or order.options.meter())
    try:
        found = search.run()
    except LimitError as limit:
        near, message = search.nearest, f"No {order} was found before {limit}."
        if near:
            message += f" The nearest is {near.rating.grade}, with a score of {near.rating.score}"
            message += f" for {near.rating.hardest}." if near.rating.hardest else "."
        nearest = near and Puzzle(id, near.puzzle.to_dict())
        return GenerateResult(id=id, genre=order.rules.id, seed=seed, message=message, nearest=nearest)
    puzzle = Puzzle(id, found.puzzle.to_dict())
    remarks = " ".join(found.remarks) or None
    return GenerateResult(id=id, genre=order.rules.id, seed=seed, puzzle=puzzle, rating=found.rating, message=remarks)
