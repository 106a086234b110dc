"""Puts a course together, lesson by lesson. Only what has been taught may be needed by a later exercise."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from math import inf
from random import Random
from typing import NamedTuple

from deduce.author.orders import Size, check_count
from deduce.engine.alarm import alarm
from deduce.engine.limits import DEFAULT_WORK_PER_EXERCISE, LimitError, Meter
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.solve import Options, Solve
from deduce.teach.course.exercises import Moment, Task, in_order
from deduce.teach.course.pool import Pool
from deduce.teach.course.searching import Search
from deduce.teach.course.syllabus import USUAL_REACH, every_lesson, is_basic, syllabus
from deduce.teach.examples import points_along, position_at
from deduce.teach.lessons import Lesson, Position

# The first puzzles show which techniques the rules call for. They get these shares of the work.
_USUAL_FOR_THE_POOL, _MOST_FOR_THE_POOL = 0.2, 0.6
_POOL_PER_LESSON, _FEWEST_IN_THE_POOL = 3, 8
# Few lessons use all of their share, so each may take more. One that no puzzle has called for has a small share.
_OVERDRAFT, _SHARE_IF_NOT_MET = 1.5, 0.2
# For the lessons that come up short.
_SHARES_KEPT = 2

_NOT_MET = "no puzzle that was tried called for it."
_NOT_NEEDED = "no puzzle was found that needs it and nothing later."
_NO_PUZZLE = "no puzzle of these rules and this size was found within the budget."
_LATE = "time ran out before an exercise was found."

# It is told of each lesson's exercises as they are found.
Report = Callable[[Lesson, Sequence[Task]], None]


class Unit(NamedTuple):
    """A lesson, as a course has it."""

    lesson: Lesson
    example: Moment
    tasks: list[Task]


class Omission(NamedTuple):
    lesson: Lesson
    reason: str


@dataclass(frozen=True)
class Course:
    rules: Ruleset
    seed: int
    # The last grade or technique that was asked for, and the techniques after that.
    reach: str
    beyond: list[Lesson]
    units: list[Unit]
    left_out: list[Omission]

    def builds_on(self, unit: Unit) -> list[Unit]:
        """The earlier lessons whose marks its technique cites, in its exercises."""
        cited = {technique for task in unit.tasks for technique in task.relies_on}
        return [other for other in self.units if other.lesson.id in cited]


def _start_of(position: Position) -> Moment:
    return Moment(position.game, [], position.step)


def _worked_example(lesson: Lesson, pool: Pool, tasks: Sequence[Task]) -> Moment:
    """It is from an exercise only if there is nothing else, since that gives away the exercise's key step."""
    stored = lesson.example(may_generate=True)
    if stored and lesson.is_own(stored) and not pool.has_given_out(stored.game):
        return _start_of(stored)
    for source in pool.free():
        if lesson.id in source.techniques:
            solve = Solve(source.game, Options(max_depth=0))
            if points := points_along(solve, lesson.id):
                position = Position(position_at(solve, points[0]), lesson.id)
                if position.instances:
                    return _start_of(position)
    return tasks[0].first_use


def lone_unit(lesson: Lesson, earlier: Sequence[str], seed: int, count: int, meter: Meter) -> Unit | None:
    """One lesson, for a pupil who knows the earlier techniques."""
    rng = Random(f"{lesson.rules.id} {lesson.id} {seed}")
    pool = Pool(lesson.rules, None, rng)
    tasks = Search(pool, earlier, lesson.id, count, rng).run(meter)
    return Unit(lesson, _worked_example(lesson, pool, tasks), tasks) if tasks else None


class Builder:
    def __init__(
        self,
        rules: Ruleset,
        seed: int,
        count: int,
        size: Size | None = None,
        up_to: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> None:
        """The bounds are for the whole course."""
        check_count(count)
        self._rules = rules
        self._seed = seed
        self._count = count
        self._rng = Random(f"{rules.id} course {seed}")
        self._pool = Pool(rules, size, self._rng)
        self._reach = up_to or USUAL_REACH
        self._work_left = DEFAULT_WORK_PER_EXERCISE * max(count, 2) if budget is None else budget
        self._clock = Options(budget=self._work_left, timeout=timeout).meter()
        self._wanted = syllabus(rules, up_to)
        # The exercises of each lesson so far, in teaching order.
        self._taught: dict[Lesson, list[Task]] = {}

    def course(self, report: Report = lambda *_: None) -> Course:
        self._stock_up()
        left_out = [*self._teach(report)]
        self._top_up(report)
        units = [Unit(each, _worked_example(each, self._pool, tasks), tasks) for each, tasks in self._taught.items()]
        beyond = [lesson for lesson in every_lesson(self._rules) if lesson not in self._wanted]
        return Course(self._rules, self._seed, self._reach, beyond, units, left_out)

    def _teach(self, report: Report) -> Iterator[Omission]:
        """A basic technique may be needed only once a later one is known, so it is tried again after the next."""
        waiting, put_off, tried = [*self._wanted], list[Omission](), set()
        while waiting:
            lesson = waiting.pop(0)
            meter = self._meter_for(lesson, waiting)
            # While new puzzles are out of reach, those in hand must go round.
            tasks = self._tasks_for(lesson, meter, self._count if self._pool.can_afford(meter) else 1)
            if tasks:
                self._taught[lesson] = tasks
                waiting[:0], put_off = [each.lesson for each in put_off], []
            elif is_basic(lesson) and lesson not in tried and self._pool.has_met(lesson.id):
                tried.add(lesson)
                put_off.append(Omission(lesson, self._reason(lesson, meter)))
                continue
            else:
                yield Omission(lesson, self._reason(lesson, meter))
            report(lesson, tasks)
        yield from put_off

    def _top_up(self, report: Report) -> None:
        """The pool has grown since a short lesson was made, and the work that is left can go where it pays."""
        short = [lesson for lesson in self._taught if len(self._good_enough(lesson)) < self._count]
        for done, lesson in enumerate(short):
            good = self._good_enough(lesson)
            found = self._tasks_for(lesson, self._meter(1 / (len(short) - done)), self._count, good)
            if len(found) > len(good):
                tasks = in_order([*found, *(task for task in self._taught[lesson] if task not in good)])
                self._taught[lesson] = tasks[-self._count :]
                report(lesson, self._taught[lesson])

    def _good_enough(self, lesson: Lesson) -> list[Task]:
        """Where digits can be given, a position is only a stopgap."""
        return [task for task in self._taught[lesson] if task.is_whole or not self._pool.takes_givens]

    def _meter(self, share: float) -> Meter:
        """For a share of the work and of the time that are left."""
        seconds = self._clock.seconds_left()
        share = min(share, 1.0)
        return Meter(max(1, int(self._work_left * share)), None if seconds == inf else max(seconds * share, 1e-6))

    def _stock_up(self) -> None:
        """Where puzzles are slow to make, a few of them are worth more than any search among none."""
        meter, enough = self._meter(_MOST_FOR_THE_POOL), self._work_left * _USUAL_FOR_THE_POOL
        with suppress(LimitError), alarm(meter):
            for _ in range(_POOL_PER_LESSON * len(self._wanted)):
                if not self._pool.new(meter) or (meter.spent > enough and len(self._pool) >= _FEWEST_IN_THE_POOL):
                    break
        self._work_left -= meter.spent
        if not self._pool and self._pool.enlarge():
            self._stock_up()
        elif len(self._pool) < min(_FEWEST_IN_THE_POOL, len(self._wanted)):
            meter = self._meter(_USUAL_FOR_THE_POOL)
            with suppress(LimitError), alarm(meter):
                self._pool.add_bundled(meter)
            self._work_left -= meter.spent

    def _meter_for(self, lesson: Lesson, later: Sequence[Lesson]) -> Meter:
        own, *others = [1.0 if self._pool.has_met(each.id) else _SHARE_IF_NOT_MET for each in (lesson, *later)]
        return self._meter(_OVERDRAFT * own / (own + sum(others) + _SHARES_KEPT))

    def _tasks_for(self, lesson: Lesson, meter: Meter, count: int, known: Sequence[Task] = ()) -> list[Task]:
        earlier = [each.id for each in takewhile(lambda each: each != lesson, self._taught)]
        tasks = Search(self._pool, earlier, lesson.id, count, self._rng).run(meter, known)
        self._work_left -= meter.spent
        return tasks

    def _reason(self, lesson: Lesson, meter: Meter) -> str:
        if meter.is_late():
            return _LATE
        if not self._pool:
            return _NO_PUZZLE
        return _NOT_NEEDED if self._pool.has_met(lesson.id) else _NOT_MET
