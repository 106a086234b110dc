"""Words for a step that looks one move ahead: where the ball stands, what each move would give it, and the result."""

from collections.abc import Container, Sequence

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import LEFT, UP
from deduce.board.walls import Walls
from deduce.engine.argument import Account
from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, is_placement, union, value_of, variable_of
from deduce.engine.state import OPEN
from deduce.engine.words import (
    BLOCKER,
    CASE,
    PATTERN,
    TARGET,
    Clause,
    Phrase,
    Place,
    Series,
    Words,
    Would,
    with_semicolons,
)
from deduce.mechanics.balls.depths import depth_words
from deduce.mechanics.balls.next_move import RESTS, NextMove
from deduce.mechanics.balls.spots import Slope, Spot


def borders_name(walls: Walls, edges: Sequence[int]) -> str:
    """The same side of several cells is said once: "the tops of r4c3 and r4c4"."""
    cells = sorted(max(walls.cells(edge)) for edge in edges)
    for way, sides in ((UP, "tops"), (LEFT, "left sides")):
        is_that_side = {walls.side(cell, way) for cell in cells} == set(edges)
        if is_that_side and len(edges) > 1:
            return f"the {sides} of {listing(map(walls.grid.name, cells))}"
    return walls.named(edges)


def marks_and_phantoms(
    walls: Walls, shown: Sequence[Fact], start: Spot, spots: Sequence[Spot], cliffs: Container[int]
) -> Words:
    """What to write, for a ball that goes from `start`.

    Any phantom is on one of the `spots`. The `cliffs` are borders that stay empty to keep it from rolling too far.
    """
    spot_of = {spot.variable: spot for spot in spots}
    marks = [fact for fact in shown if variable_of(fact) not in spot_of]
    phantoms = Series(spot_of[variable_of(fact)].pencilling(value_of(fact)) for fact in shown if fact not in marks)
    no_cliffs = [fact for fact in marks if variable_of(fact) in cliffs]
    parts: list[Words] = []
    if on_the_way := [fact for fact in marks if fact not in no_cliffs]:
        parts.append(walls.stating(on_the_way, [start.cell]))
    if no_cliffs:
        parts.append(Phrase(walls.stating(no_cliffs, [start.cell]), "(a wall would be a cliff)"))
    if phantoms.parts:
        parts.append(phantoms)
    return with_semicolons(parts)


class MoveWording:
    """The move holds only what the step cites."""

    def __init__(self, walls: Walls, move: NextMove) -> None:
        self._walls = walls
        self._move = move
        self._spot = move.spot
        self._floor = move.marks[move.spot.floor]

    def account(self, shown: Sequence[Fact]) -> Account:
        spot, subject = self._spot, self._subject()
        if not shown:
            own = depth_words(self._move.own, spot.any_depth)
            return Account(subject, [*self._moves(), Phrase("so", Clause("it", "can't drop", own))])
        for other in self._move.depths:
            if other.variable == variable_of(shown[0]):
                return Account(subject, self._moves(), self._pencilling(other, shown))
        marks = self._walls.stating(shown, [spot.cell])
        if self._move.own == RESTS:
            stays = Clause(subject, "stay", "put")
            return Account(subject, [stays], Phrase(self._staying(shown), ":", marks), gist=stays)
        return Account(subject, self._moves(), Phrase(self._moving(shown), ":", marks))

    def _staying(self, shown: Sequence[Fact]) -> Words:
        if variable_of(shown[0]) != self._spot.floor:
            return Clause("it", "have", "no cliff to roll off")
        return Clause("it", "need", "a floor", "and no cliff to roll off" if len(shown) > 1 else None)

    def _moving(self, shown: Sequence[Fact]) -> Words:
        if variable_of(shown[0]) == self._spot.floor:
            return Clause("it", "need", "a floor") if value_of(shown[0]) == LINE else Clause("it", "fall")
        landing_at = {slope.cliff: slope.landing for slope in self._spot.slopes}
        if taken := [landing_at[variable_of(fact)].place(PATTERN) for fact in shown if value_of(fact) == LINE]:
            return Clause("it", "must roll", "off into", Series(taken))
        return Clause("the line", "can't turn", "down there")

    def _pencilling(self, other: Spot, shown: Sequence[Fact]) -> Words:
        where: Words = other.place(TARGET)
        if is_placement(shown[0]):
            left = 1 << value_of(shown[0])
            if other is not self._spot and self._move.is_known(other):
                earlier = depth_words(self._move.depths[other], other.any_depth)
                where = Phrase(where, ",", Clause("which", "be", f"marked {earlier} already"))
        else:
            left = other.any_depth & ~union(1 << value_of(fact) for fact in shown)
        if other is self._spot and left == 1 << other.room and other.room == 1:
            where = Phrase(where, ", one row from the frame")
        if left.bit_count() == 1:
            return Phrase(f"pencil a phantom {other.token(left.bit_length() - 1)} into", where)
        drops = Clause("it", "drop", depth_words(left, other.any_depth))
        struck = bits(other.any_depth & ~left)
        if len(struck) == 1 and struck[0] > 0:
            drops = Clause("it", "can't drop", struck[0])
        return drops if other is self._spot else Phrase("from", where, drops)

    def _ball(self, spot: Spot, where: str = "") -> Place | None:
        """The ball or phantom on a spot whose depth is exact."""
        depths = self._move.depths[spot]
        if depths.bit_count() == 1 and self._move.is_known(spot):
            return spot.as_ball(depths.bit_length() - 1, where)
        return None

    def _subject(self) -> Place:
        return self._ball(self._spot) or self._spot.any_ball(PATTERN)

    def _first_mention(self) -> Words:
        spot = self._spot
        if self._ball(spot) or not self._move.is_known(spot):
            return self._subject()
        must_drop = Clause("which", "must drop", depth_words(self._move.own, spot.any_depth))
        return Phrase(self._subject(), ",", must_drop, ",")

    def _marks(self, name: str, *edges: int) -> Place:
        """Words that point at those of the edges that the step cites."""
        return Place(name, BLOCKER, variables=tuple(edge for edge in edges if self._move.marks[edge] != OPEN))

    def _known(self, *spots: Spot | None) -> list[Spot]:
        return [spot for spot in spots if spot and self._move.is_known(spot)]

    def _outcome(self, depths: int, landing: Spot, beside: Spot | None = None) -> Words:
        """What a move would give, and whose track that follows."""
        known = self._known(landing, beside)
        amount = f"drop {depth_words(depths, self._spot.any_depth & ~RESTS)}"
        if len(known) == 1 and (ball := self._ball(known[0], "there" if known[0] is landing else "")):
            if known[0] is beside:
                return Phrase("land with", ball, "and", amount, "too")
            more = self._move.depths[landing].bit_length() - 1
            return Phrase(f"drop 1 and then {more} more, like", ball)
        cells, variables = tuple(spot.cell for spot in known), tuple(spot.variable for spot in known)
        if known == [landing]:
            return Place(f"{amount}, by the note there", PATTERN, cells, variables)
        names = listing(spot.name for spot in known)
        return Place(f"{amount}, as a ball in {names} shows", PATTERN, cells, variables)

    def _shut(self, slope: Slope) -> Words:
        walls = (edge for edge in (slope.side, slope.flat) if self._move.marks[edge] == LINE)
        stopper = next(walls, slope.cliff)
        why = self._marks(slope.stopper_name(stopper), stopper)
        return Phrase(slope.landing.place(CASE), "(", why, ")")

    def _open_slope(self, ball: Words, slope: Slope) -> Words | None:
        """None if the step knows nothing of it."""
        move, known = self._move, self._known(slope.landing, slope.beside)
        off = Phrase(self._marks("off", slope.side, slope.flat, slope.cliff), "into", slope.landing.place(CASE))
        if known and not move.by_rolling(slope):
            both = Series(self._ball(spot) or spot.any_ball(PATTERN).called(spot.name) for spot in known)
            return Clause(ball, "can't roll", off, ", as its drop can't match both", both)
        outcome = self._outcome(move.by_rolling(slope), slope.landing, slope.beside) if known else None
        if move.must_roll(slope):
            return Clause(ball, "roll", off, Phrase(", to", outcome) if outcome else None)
        return Phrase("if", ball, "rolled", off, ", it would", outcome) if outcome else None

    def _rolling(self, ball: Words) -> Words | None:
        """All that the step knows of the slopes. Unless the floor is there, it is only supposed."""
        parts: list[Words] = []
        if shut := [self._shut(slope) for slope in self._spot.slopes if self._move.is_shut(slope)]:
            parts.append(Clause(ball, "can't roll", "off into", Series(shut, "or")))
        for slope in self._spot.slopes:
            if not self._move.is_shut(slope) and (words := self._open_slope("it" if parts else ball, slope)):
                parts.append(Phrase(";" if parts else None, words))
        if not parts:
            return None
        return Phrase(*parts) if self._floor == LINE else Would(Phrase(*parts))

    def _moves(self) -> list[Words]:
        """Sentences on all that the step knows of the ball's moves."""
        spot, ball, rolling = self._spot, self._first_mention(), self._rolling("it")
        assert spot.below
        into = Phrase("into", spot.below.place(CASE if self._floor == OPEN else PATTERN))
        if self._floor == LINE:
            floor = self._marks("a floor", spot.floor)
            if any(map(self._move.must_roll, spot.slopes)):
                return [Phrase(self._rolling(ball), floor.called(""))]
            if rolling:
                return [Phrase("from", floor.called("its floor"), ",", self._rolling(ball))]
            return [Clause(ball, "be", "on", floor)]
        falling = self._outcome(self._move.by_falling, spot.below) if self._known(spot.below) else None
        if self._floor == EMPTY:
            if falling and not self._ball(spot.below):
                rest = depth_words(self._move.depths[spot.below], spot.below.any_depth)
                falling = Phrase("drop", spot.below.any_ball(PATTERN).called(rest), "from there")
            return [Clause(ball, "fall", into, self._marks("", spot.floor), Phrase("to", falling) if falling else None)]
        if falling:
            if_it_fell = Phrase("if", ball, "fell", into, ", it would", falling)
            return [if_it_fell, Phrase("given a floor,", rolling)] if rolling else [if_it_fell]
        if rolling and any(map(self._move.must_roll, spot.slopes)):
            return [Phrase(Clause(ball, "may fall"), "; given a floor,", rolling)]
        return [Phrase("given a floor,", self._rolling(ball))] if rolling else [Clause(ball, "have", "to move")]
