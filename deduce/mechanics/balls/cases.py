"""Ball cases: go through a ball's few deepest routes, and keep the marks that the sound ones share."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, partial
from itertools import groupby

from deduce.board.edges import EMPTY
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import MOST_CASES, count, letters, listing
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import CASE, Clause, Phrase, Place, Series, Words, Would
from deduce.mechanics.balls.mechanic import RollingBalls
from deduce.mechanics.balls.obstacles import Ball, Reason, shared_reason
from deduce.mechanics.balls.routes import Route, Surroundings
from deduce.mechanics.balls.spots import Spot
from deduce.mechanics.balls.wording import marks_and_phantoms
from deduce.reasoning.cases import Cases, Fault, Marks, Outcome, implies, weigh

_MOST_MOVES_TOLD = 2


def _described(route: Route) -> Words:
    """Such as "fall twice then roll into r4c2". A cell on the way is named only if the end leaves it in doubt."""
    runs = [list(same) for _, same in groupby(route.moves, lambda move: move.slope is None)]
    stretches: list[Words] = []
    for index, run in enumerate(runs):
        last, later = run[-1], runs[index + 1 :]
        verb = "roll" if last.slope else "fall"
        times = {1: None, 2: "twice"}.get(len(run), f"{count(len(run))} times")
        there = last.to.place(CASE)
        rolls_again = any(each[0].slope for each in later)
        if later and not (last.slope and rolls_again):
            going = Phrase(verb, times, there.called(""))
        elif not times:
            going = Phrase(verb, "into", there)
        else:
            going = Phrase(verb, times if last.slope else "straight", "to", there)
        stretches.append(Phrase("then" if stretches else None, going))
    return Phrase(*stretches)


def _choice(subject: Place, letter_of: Mapping[Route, str]) -> Words:
    """The lettered routes. Unless they are few and short, each is told by its end, and its picture shows the way."""
    routes = list(letter_of)
    stops = not any(route.ball.left for route in routes)
    if len(routes) == 1 or sum(len(route.moves) for route in routes) <= _MOST_MOVES_TOLD:
        told = (Phrase(_described(route), f"({letter_of[route]})") for route in routes)
        return Clause(subject, "must", Series(told, "or"), ", and stop" if stops else None)
    letters_at: dict[Spot, list[str]] = {}
    for route in routes:
        letters_at.setdefault(route.ball.spot, []).append(letter_of[route])
    ends = (Phrase(spot.place(CASE), f"({listing(each, 'or')})") for spot, each in letters_at.items())
    return Clause(subject, "must", "stop in" if stops else "reach", Series(ends, "or"))


def _listed(root: Route, moves: int, ahead: int) -> list[Route]:
    """The routes of so many `moves`. One that is sure to fail, up to so many moves `ahead`, gives way to its ends."""
    failed: list[Route] = []
    sound = [root]
    for _ in range(moves):
        longer = [each for route in sound for each in (route.branches if route.can_go_on else [route])]
        sound = []
        for route in longer:
            ends = next(filter(None, map(route.dead_ends, range(ahead + 1))), None)
            if ends:
                failed += ends
            else:
                sound.append(route)
        if len(failed) + len(sound) > MOST_CASES:
            break
    return [*failed, *sound]


class _Routes(Cases[Route]):
    def __init__(self, around: Surroundings, root: Route, routes: Sequence[Route]) -> None:
        super().__init__(around.state, routes)
        self._around = around
        self._root = root

    def subject(self) -> Place:
        return self._root.ball.spot.as_ball(self._root.ball.left)

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        start = self._root.ball
        forks = [self._root]
        for fork in forks:
            forks += [branch for branch in fork.branches if branch not in self.cases]
        return Grounds.of([start.spot.having(start.left), *(fork.why_no_other_branch() for fork in forks)])

    def marks(self, case: Route) -> Marks:
        marks = {edge: 1 << value for edge, value in case.marks.items()}
        if case.ball.spot.ball is None:
            marks[case.ball.spot.variable] = 1 << case.ball.left
        return marks

    @cached_property
    def _reached(self) -> list[int]:
        """The borders that every sound route settles, without following the line too far."""
        first, *others = self.sound
        shared = [edge for edge in first.sketch.marks if all(edge in other.sketch.marks for other in others)]
        most = self._around.follows
        return [edge for edge in shared if all(each.followed_for(each.sketch, [edge]) <= most for each in self.sound)]

    def leads_to(self, case: Route) -> Marks:
        return {edge: 1 << case.sketch.values[edge] for edge in self._reached}

    def deductions(self) -> Iterator[Sequence[Fact]]:
        """A step says little: easier ones take the last route on from its first new move, and pencil its phantoms."""
        for facts in super().deductions():
            marks = [fact for fact in facts if variable_of(fact) in self._around.balls.walls.variables]
            if facts and not self.shared(self.marks):
                yield from ([fact] for fact in facts)
            elif marks and len(self.sound) == 1:
                by_move = ([fact for fact in marks if variable_of(fact) in move.marks] for move in self.sound[0].moves)
                yield next(filter(None, by_move), marks)
            else:
                yield marks or facts

    def sequel(self, case: Route, wanted: Sequence[Fact]) -> Outcome:
        return case.sequel([variable_of(fact) for fact in wanted])

    def fault(self, case: Route) -> Fault | None:
        return case.failure.outcome if case.failure else None

    def weight(self, case: Route) -> int:
        return case.failure.weight if case.failure else 1

    def load(self) -> Load:
        longest = max(len(case.moves) + (case.failure.followed if case.failure else 0) for case in self.cases)
        return Load(cases=self.weighed, length=longest)

    def doing(self, cases: Sequence[Route]) -> Words:
        return Series((_described(case) for case in cases), "or")

    def argument(self, wanted: Sequence[Fact]) -> Argument:
        """The routes are listed first, with letters, since other balls come into the reasons why they fail."""
        argument = super().argument(wanted)
        barred = [case for case in self.cases if case.obstacle]
        routes = [case for case in self.cases if not case.obstacle]
        letter_of = {route: letters(index).upper() for index, route in enumerate(routes)}
        agreeing = [route for route in routes if wanted and implies(self.marks(route), wanted)]
        left = [route for route in routes if route in agreeing or not route.failure]
        subject = self.subject()

        reasons: list[Words] = []
        if barred:
            reasons.append(Clause(subject, "can't", self._barred(barred)))
        if routes:
            reasons.append(_choice(subject, letter_of))
        outcomes: dict[Words, list[Place]] = {}
        for route in routes:
            if route not in agreeing:
                outcome = route.failure.outcome() if route.failure else self.sequel(route, wanted)
                outcomes.setdefault(outcome.words, []).append(self._drawn(route, letter_of[route]))
        reasons += (Phrase("in", Series(places, "or"), ",", Would(words)) for words, places in outcomes.items())

        link = "so"
        if len(left) == 1 and len(routes) > 1:
            if left[0] in agreeing and len(left[0].moves) > 1:
                reasons.append(self._drawn(left[0], letter_of[left[0]]).called(""))
            link = f"that leaves {letter_of[left[0]]}:"
        elif len(left) > 1:
            # Each has a picture, in which the result can be seen.
            drawn = {route: self._drawn(route, letter_of[route]) for route in left}
            unseen = (drawn[route].called("") for route in left if route in agreeing)
            reasons.append(Phrase(*unseen))
            link = f"in {listing(letter_of[route] for route in left)} alike,"
        argument.account = lambda shown: Account(subject, reasons, self.result(shown) if wanted else None, link)
        return argument

    def _barred(self, routes: Sequence[Route]) -> Words:
        """To follow "it can't". Routes that fail for the same reason share it."""
        alike: dict[tuple[str, ...], list[tuple[Words, Reason]]] = {}
        for route in routes:
            assert route.obstacle
            going = _described(route)
            if route.obstacle.verb == "stop in" and len(route.moves) == 1:
                going = Phrase("stop in", route.ball.spot.place(CASE))
            elif route.obstacle.verb == "stop in":
                going = Phrase(going, "and stop")
            reason = route.obstacle.reason(self.state)
            alike.setdefault(reason.wording, []).append((going, reason))
        parts = []
        for group in alike.values():
            goings, reasons = zip(*group, strict=True)
            each_way = "each way," if len(group) > 1 else None
            parts.append(Phrase(Series(goings, "or"), shared_reason(reasons, each_way)))
        return Series(parts, "or")

    def _drawn(self, route: Route, letter: str) -> Place:
        supposed = tuple(has(edge, value) for edge, value in route.marks.items() if self.state.placed[edge] == OPEN)
        return Place(letter, CASE, tuple(move.to.cell for move in route.moves), supposed=supposed, letter=letter)

    def result(self, shown: Sequence[Fact]) -> Words:
        ends = [case.ball.spot for case in self.cases]
        resting = [{} if case.ball.left else case.ball.spot.resting for case in self.sound]
        cliffs = [edge for edge in map(variable_of, shown) if all(marks.get(edge) == EMPTY for marks in resting)]
        return marks_and_phantoms(self._around.balls.walls, shown, self._root.ball.spot, ends, cliffs)


class BallCases(Technique):
    """A route is at most so many `moves` long, and `follows` is how many forced marks a glance may take in."""

    def __init__(self, balls: RollingBalls, moves: int = 1, follows: int = 2) -> None:
        self._balls = balls
        self._moves = moves
        self._follows = follows

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        around = Surroundings(self._balls, state, self._follows)
        for spot in self._balls.spots:
            ball = around.ball_on(spot)
            if ball and ball.left and any(state.placed[edge] == OPEN for edge in spot.edges):
                yield from self._simplest(around, ball)

    def _simplest(self, around: Surroundings, ball: Ball) -> list[Finding]:
        root = Route(around, ball)
        for longest in range(1, min(self._moves, ball.left) + 1):
            for moves in range(1, longest + 1):
                ahead = longest - moves
                routes = _Routes(around, root, _listed(root, moves, ahead))
                # Most lead nowhere, and these share their sketches. A finding lists its own afresh.
                if routes.cases and next(routes.deductions(), None) is not None:
                    return weigh(around.state, partial(self._afresh, ball, moves, ahead))
        return []

    def _afresh(self, ball: Ball, moves: int, ahead: int, state: State) -> _Routes:
        around = Surroundings(self._balls, state, self._follows)
        root = Route(around, ball)
        return _Routes(around, root, _listed(root, moves, ahead))
