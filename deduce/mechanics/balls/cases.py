"""Ball cases: go through a ball's few deepest routes, and keep the marks that the sound ones share."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import groupby

from deduce.engine.argument import Grounds
from deduce.engine.english import MOST_CASES, count, letters
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import CASE, Phrase, Place, Series, Words
from deduce.mechanics.balls.mechanic import RollingBalls
from deduce.mechanics.balls.obstacles import Ball
from deduce.mechanics.balls.routes import Route, Surroundings
from deduce.mechanics.balls.wording import marks_and_phantoms
from deduce.reasoning.cases import Cases, Fault, Marks, Outcome, weigh


def _moves_named(route: Route) -> str:
    """Such as "fall twice, then roll"."""
    stretches = []
    for kind, same in groupby("roll" if move.slope else "fall" for move in route.moves):
        times = len(list(same))
        stretches.append(kind if times == 1 else f"{kind} twice" if times == 2 else f"{kind} {count(times)} times")
    return ", then ".join(stretches)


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
        self._drawn: list[Route] = []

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
        shared = [edge for edge in first.sketch.causes if all(edge in other.sketch.causes for other in others)]
        most = self._around.follows
        return [edge for edge in shared if all(each.followed_for(each.sketch, [edge]) <= most for each in self.sound)]

    def leads_to(self, case: Route) -> Marks:
        return {edge: 1 << case.sketch.values[edge] for edge in self._reached}

    def deductions(self) -> Iterator[Sequence[Fact]]:
        """Marks that the routes only lead to are told one at a time."""
        for facts in super().deductions():
            if facts and not self.shared(self.marks):
                yield from ([fact] for fact in facts)
            else:
                yield facts

    def sequel(self, case: Route, wanted: Sequence[Fact]) -> Outcome:
        return case.run_to(case.sketch, [variable_of(fact) for fact in wanted])

    def fault(self, case: Route) -> Fault | None:
        return case.failure.outcome if case.failure else None

    def weight(self, case: Route) -> int:
        return case.failure.weight if case.failure else 1

    def load(self) -> Load:
        longest = max(len(case.moves) + (case.failure.followed if case.failure else 0) for case in self.cases)
        return Load(cases=self.weighed, length=longest)

    def doing(self, cases: Sequence[Route]) -> Words:
        return Series((self._route(case) for case in cases), "or")

    def _route(self, case: Route) -> Words:
        """It gets a letter and a picture, unless its last move says it all or it is the only one left."""
        end = case.ball.spot
        name = f"into {end.name}" if case.ball.left or case.obstacle else f"into {end.name} and stop"
        cells = tuple(move.to.cell for move in case.moves)
        if (case.obstacle and len(cells) == 1) or self.sound == [case]:
            return Phrase(_moves_named(case), Place(name, CASE, cells))
        if case not in self._drawn:
            self._drawn.append(case)
        letter = letters(self._drawn.index(case)).upper()
        supposed = tuple(has(edge, value) for edge, value in case.marks.items() if self.state.placed[edge] == OPEN)
        return Phrase(_moves_named(case), Place(name, CASE, cells, supposed=supposed, letter=letter, aside=letter))

    def result(self, shown: Sequence[Fact]) -> Words:
        ends = [case.ball.spot for case in self.cases]
        return marks_and_phantoms(self._around.balls.walls, shown, self._root.ball.spot, ends)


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
