"""Where the lanes and the galaxies settle each other: at belts, and at planets."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.bridges import LEAST
from deduce.board.edges import EMPTY
from deduce.board.grid import RIGHT, UP, opposite
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, has, lacks, variable_of
from deduce.engine.findings import concluding
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CLUE, PATTERN, TARGET, Clause, Phrase, Place
from deduce.mechanics.highways.mechanic import Highways
from deduce.mechanics.highways.words import lettered
from deduce.reasoning.citing import marks_of


class OnHighways(Technique):
    def __init__(self, highways: Highways) -> None:
        self._board = highways.board
        self._lanes = highways.board.lanes
        self._owners = highways.board.owners
        self._belts = highways.belts

    def units(self) -> Sequence[Sequence[int] | None]:
        return [None]


class ClosedRoad(OnHighways):
    def __init__(self, highways: Highways) -> None:
        super().__init__(highways)
        ends, numbers = self._lanes.ends, self._board.numbers
        self._edges = [edge for edge in ends if edge in self._belts or all(end in numbers for end in ends[edge])]

    def units(self) -> Sequence[Sequence[int]]:
        return [[edge] for edge in self._edges]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        edge = self._edges[unit]
        argue = self._argue_belt if edge in self._belts else self._argue_ends
        return concluding(state, [has(edge, EMPTY)], partial(argue, edge))

    def _argue_belt(self, edge: int, state: State, _: Sequence[Fact]) -> Argument:
        border = self._lanes.at([edge], TARGET)
        shuts = Clause(Place("a belt", CLUE, self._lanes.ends[edge]), "shut", border)
        account = Account(border, [shuts], shuts, None, gist=Clause(border, "be", "shut by a belt"))
        return Argument(Grounds(clues=[self._belts[edge]]), lambda _: account)

    def _argue_ends(self, edge: int, state: State, _: Sequence[Fact]) -> Argument:
        border = self._lanes.at([edge], TARGET)
        reason = Phrase("a highway needs a plain cell between", Place("its ends", CLUE, self._lanes.ends[edge]))
        gist = Clause(border, "be", "too short for a highway")
        account = Account(border, [reason], Clause(border, "have", "no lane"), gist=gist)
        return Argument(Grounds(rules=self._board.rules_against_leaving(edge)[:1]), lambda _: account)


class BeltBorder(OnHighways):
    def units(self) -> Sequence[Sequence[int]]:
        return [[self._board.owner[end] for end in self._lanes.ends[belt]] for belt in self._belts]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        owner, belt = self._board.owner, [*self._belts][unit]
        ends = self._lanes.ends[belt]
        for known, other in (ends, ends[::-1]):
            if (galaxy := state.placed[owner[known]]) in self._owners.centres.galaxies:
                yield from concluding(state, [lacks(owner[other], galaxy)], partial(self._argue, belt, known))

    def _argue(self, belt: int, known: int, state: State, wanted: Sequence[Fact]) -> Argument:
        board, ends = self._board, self._lanes.ends[belt]
        subject = Place(f"the belt {self._lanes.place(belt)}", CLUE, ends)
        parts = Phrase(subject.called("a belt"), "parts", lettered(board, ends, PATTERN))
        account = Account(subject, [parts], self._owners.stating(wanted))
        return Argument(Grounds(board.cite_owners([known], state.placed), [self._belts[belt]]), lambda _: account)


class LaunchPad(OnHighways):
    def units(self) -> Sequence[Sequence[int]]:
        board, around = self._board, self._lanes.around
        return [
            [variable for edge, near in around[planet] for variable in (edge, board.owner[near])]
            for planet in board.planets
        ]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        board, galaxy, planet = self._board, unit, self._board.planets[unit]
        for edge, near in self._lanes.around[planet]:
            if board.are_apart(state, planet, near):
                yield from concluding(state, [has(edge, EMPTY)], partial(self._argue_no_lane, planet, near))
            elif LEAST[state.candidates[edge]]:
                yield from concluding(state, [has(board.owner[near], galaxy)], partial(self._argue_lane, planet, edge))
        sides = self._lanes.toward[planet]
        free = {way for way in sides if not board.are_apart(state, planet, board.beside(planet, way))}
        axes = [way for way in (UP, RIGHT) if way in free and opposite(way) in free]
        if len(axes) == 1:
            pair = sorted(board.beside(planet, way) for way in (axes[0], opposite(axes[0])))
            facts = [has(board.owner[cell], galaxy) for cell in pair]
            yield from concluding(state, facts, partial(self._argue_pair, galaxy, pair))

    def _argue_no_lane(self, planet: int, near: int, state: State, wanted: Sequence[Fact]) -> Argument:
        board = self._board

        def account(shown: Sequence[Fact]) -> Account:
            subject, other = board.place(planet), lettered(board, [near], BLOCKER)
            no_lane = self._lanes.at(map(variable_of, shown), TARGET).called("no lane")
            reason = Clause(other, "not be", "in the galaxy of", subject)
            return Account(subject, [reason], Clause(no_lane, "go", "there from it"))

        return Argument(Grounds(board.cite_apart(state, planet, near), rules=[board.end_rule[planet]]), account)

    def _argue_lane(self, planet: int, edge: int, state: State, _: Sequence[Fact]) -> Argument:
        board = self._board

        def account(_: Sequence[Fact]) -> Account:
            subject, near = board.place(planet), board.grid.at([self._lanes.across(edge, planet)], TARGET)
            lane = Clause(self._lanes.at([edge], PATTERN).called("a lane"), "go", "from", subject, "to", near)
            return Account(subject, [lane], Clause(near.called("that"), "be", "in its galaxy"))

        return Argument(Grounds([lacks(edge, EMPTY)], rules=[board.end_rule[planet]]), account)

    def _argue_pair(self, galaxy: int, pair: Sequence[int], state: State, _: Sequence[Fact]) -> Argument:
        board, planet = self._board, self._board.planets[galaxy]
        lost = [near for near in board.grid.neighbours(planet) if board.are_apart(state, planet, near)]
        rules = [board.end_rule[planet], self._owners.centres.symmetry(galaxy)]
        grounds = Grounds(board.cite_apart(state, planet, *lost), rules=rules) + board.cite_number(planet)

        def account(_: Sequence[Fact]) -> Account:
            subject = board.place(planet)
            only = Phrase(marks_of(grounds, BLOCKER, "only"), board.grid.at(pair, TARGET))
            reason = Phrase(subject, "needs a cell beside it, and", Clause(only, "can mirror", "each other"))
            return Account(subject, [reason], Clause("it", "take", "both"))

        return Argument(grounds, account)
