"""Ball cases: go through a ball's few deepest routes, and keep the marks that the sound ones share."""

from collections.abc import Iterator, Sequence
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
from deduce.mechanics.balls.obstacles import Ball
from deduce.mechanics.balls.routes import Route, Surroundings
from deduce.mechanics.balls.wording import marks_and_phantoms
from deduce.reasoning.cases import Cases, Fault, Marks, Outcome, implies, weigh


def _described(route: Route) -> Words:
    """Such as "fall straight to r3c3 then roll into r4c2"."""
    stretches: list[Words] = []
    for verb, same in groupby(route.moves, lambda move: "roll" if move.slope else "fall"):
        *earlier, last = same
        going = f"{verb} into"
        if earlier and not last.slope:
            going = "fall straight to"
        elif earlier:
            going = "roll twice to" if len(earlier) == 1 else f"roll {count(len(earlier) + 1)} times to"
        stretches.append(Phrase("then" if stretches else None, going, last.to.place(CASE)))
    return Phrase(*stretches)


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
            reasons.append(Clause(subject, "can't", Series(map(self._barred, barred), "or")))
        if routes:
            listed = (Phrase(_described(route), f"({letter_of[route]})") for route in routes)
            stopping = None if any(route.ball.left for route in routes) else ", and stop"
            reasons.append(Clause(subject, "must", Series(listed, "or"), stopping))
        outcomes: dict[Words, list[Place]] = {}
        for route in routes:
            if route not in agreeing:
                outcome = route.failure.outcome() if route.failure else self.sequel(route, wanted)
                outcomes.setdefault(outcome.words, []).append(self._drawn(route, letter_of[route]))
        reasons += (Phrase("in", Series(places, "or"), ",", Would(words)) for words, places in outcomes.items())

        link = "so"
        if len(left) == 1 and len(routes) > 1:
            link = f"that leaves {letter_of[left[0]]}, so"
        elif len(left) > 1:
            # Each has a picture, in which the result can be seen.
            drawn = {route: self._drawn(route, letter_of[route]) for route in left}
            unseen = (drawn[route].called("") for route in left if route in agreeing)
            reasons.append(Phrase(*unseen))
            link = f"in {listing(letter_of[route] for route in left)} alike,"
        argument.account = lambda shown: Account(subject, reasons, self.result(shown) if wanted else None, link)
        return argument

    def _barred(self, route: Route) -> Words:
        assert route.obstacle
        reason = route.obstacle.reason(self.state)
        if route.obstacle.verb != "stop in":
            return Phrase(_described(route), "(", reason.words, ")")
        if len(route.moves) == 1:
            return Phrase(route.obstacle.verb, route.ball.spot.place(CASE), "(", reason.words, ")")
        return Phrase(_described(route), "and stop (", reason.words, ")")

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
