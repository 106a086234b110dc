"""Words for a step that looks one move ahead: where the ball stands, what each move would give it, and the result."""

from collections.abc import Sequence

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTION_NAMES
from deduce.engine.english import listing, sentence, sentences
from deduce.engine.facts import Fact, is_placement, value_of, variable_of
from deduce.engine.legacy import OldWords
from deduce.mechanics.balls.mechanic import RollingBalls
from deduce.mechanics.balls.outlook import Outlook
from deduce.mechanics.balls.spots import Slope, Spot, depth_words


class Story:
    """The outlook holds only what the step cites."""

    def __init__(self, balls: RollingBalls, outlook: Outlook) -> None:
        self._balls = balls
        self._outlook = outlook
        self._spot = outlook.spot
        self._spot_of = {spot.variable: spot for spot in outlook.depths}
        self._floor = outlook.marks[outlook.spot.floor]

    def _cell(self, spot: Spot) -> str:
        return self._balls.grid.name(spot.cell)

    def _is_known(self, spot: Spot) -> bool:
        return self._outlook.depths[spot] != spot.any_depth

    def _ball(self, spot: Spot, place: str = "") -> str:
        """A ball or a phantom, by name; or nothing, if the spot's depth is not exact."""
        depths = self._outlook.depths[spot]
        if depths.bit_count() != 1 or not self._is_known(spot):
            return ""
        token = self._balls.token(spot, depths.bit_length() - 1)
        return f"the {'phantom ' * (spot.ball is None)}{token} {place or f'at {self._cell(spot)}'}"

    def _subject(self) -> str:
        spot, own = self._spot, self._outlook.own
        if name := self._ball(spot):
            return name
        any_ball = f"a ball going {DIRECTION_NAMES[spot.gravity]} from {self._cell(spot)}"
        return f"{any_ball}, which ~must drop {depth_words(own, spot.any_depth)}," if self._is_known(spot) else any_ball

    def _amount(self, depths: int, through: Sequence[Spot | None]) -> str:
        """What a move would give, and whose track that follows."""
        known = [spot for spot in through if spot and self._is_known(spot)]
        if not depths:
            return f"can't match both {listing(self._ball(spot) or self._cell(spot) for spot in known)}"
        amount = f"drop {depth_words(depths, self._spot.any_depth & ~1)}"
        if len(known) == 1 and (ball := self._ball(known[0], "there" * (known[0] is through[0]))):
            return f"follow {ball} and {amount}"
        return amount

    def _falling(self) -> str:
        below = self._spot.below
        assert below
        return self._amount(self._outlook.by_falling, [below])

    def _shut(self, slope: Slope) -> str:
        marks = self._outlook.marks
        return (
            "a wall in the way" if marks[slope.side] == LINE else "a flat" if marks[slope.flat] == LINE else "no cliff"
        )

    def _rolling(self, subject: str) -> str:
        """All that the step knows of the slopes. Unless the floor is there, it is only supposed."""
        outlook, is_real = self._outlook, self._floor == LINE
        cannot, rolls = ("~can't", "~rolls") if is_real else ("couldn't", "would roll")
        shut = [f"{self._cell(s.landing)} ({self._shut(s)})" for s in self._spot.slopes if outlook.is_shut(s)]
        clauses = [f"{{}} {cannot} roll off into {listing(shut, 'or')}"] * bool(shut)
        for slope in (slope for slope in self._spot.slopes if not outlook.is_shut(slope)):
            into, through = f"into {self._cell(slope.landing)}", (slope.landing, slope.beside)
            tells = any(spot and self._is_known(spot) for spot in through)
            amount = self._amount(outlook.by_rolling(slope), through)
            if tells and not outlook.by_rolling(slope):
                clauses.append(f"{{}} {cannot} roll off {into}, as its drop {amount}")
            elif outlook.must_roll(slope):
                clauses.append(f"{{}} {rolls} off {into}" + f", to {amount}" * tells)
            elif tells:
                clauses.append(f"if {{}} rolled off {into}, it would {amount}")
        return "; ".join(clause.format("it" if index else subject) for index, clause in enumerate(clauses))

    def _moves(self) -> list[str]:
        """Sentences on all that the step knows of the ball's moves."""
        spot, subject = self._spot, self._subject()
        assert spot.below
        into, tells, rolling = f"into {self._cell(spot.below)}", self._is_known(spot.below), self._rolling("it")
        if self._floor == EMPTY:
            return [f"{subject} ~has no floor, so it ~falls {into}" + f" to {self._falling()}" * tells]
        if self._floor == LINE:
            is_rolling = any(map(self._outlook.must_roll, spot.slopes))
            return [self._rolling(subject)] if is_rolling else [f"{subject} ~is on a floor", rolling]
        falling = f"if {subject} fell {into}, it would {self._falling()}"
        if not rolling:
            return [falling] if tells else [f"{subject} ~has to move"]
        return [falling, f"on a floor, {rolling}"] if tells else [f"on a floor, {self._rolling(subject)}"]

    def words(self, shown: Sequence[Fact]) -> OldWords:
        spot, walls = self._spot, self._balls.walls
        if not shown:
            own = depth_words(self._outlook.own, self._spot.any_depth)
            return OldWords(sentences(*self._moves(), f"so it ~can't drop {own}"))
        if (other := self._spot_of.get(variable_of(shown[0]))) is not None:
            return self._pencilling(other, shown)
        result = walls.results(shown, [spot.cell])
        if self._outlook.own == 1:
            needs = ["it ~needs a floor"] * (variable_of(shown[0]) == spot.floor)
            cliffs = ["no cliff to roll off"] * (variable_of(shown[-1]) != spot.floor)
            why = listing(needs + cliffs) if needs else f"it ~has {cliffs[0]}"
            return OldWords(sentence(f"{self._subject()} ~stays put, so {why}: {result}"))
        if variable_of(shown[0]) == spot.floor:
            move = "~needs a floor" if value_of(shown[0]) == LINE else "~falls"
            return OldWords(sentences(*self._moves(), f"so it {move}: {result}"))
        slopes = {slope.cliff: slope for slope in spot.slopes}
        taken = [self._cell(slopes[variable_of(fact)].landing) for fact in shown if value_of(fact) == LINE]
        move = f"it ~must roll off into {listing(taken)}" if taken else "the line ~can't turn down there"
        return OldWords(sentences(*self._moves(), f"so {move}: {result}"))

    def _pencilling(self, other: Spot, shown: Sequence[Fact]) -> OldWords:
        if is_placement(shown[0]):
            left = 1 << value_of(shown[0])
        else:
            left = other.any_depth & ~sum(1 << value_of(fact) for fact in shown)
        amount = depth_words(left, other.any_depth)
        earlier = ""
        if is_placement(shown[0]) and other is not self._spot and self._is_known(other):
            earlier = f", which ~is marked {depth_words(self._outlook.depths[other], other.any_depth)} already"
        where = self._cell(other) + earlier
        if left.bit_count() == 1:
            result = f"pencil a phantom {self._balls.token(other, left.bit_length() - 1)} into {where}"
        else:
            result = f"{'it' if other is self._spot else f'from {where} it'} ~drops {amount}"
        return OldWords(sentences(*self._moves(), f"so {result}"))
