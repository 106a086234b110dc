"""One run of the generator: so many puzzles for each order, and no solution twice."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from deduce.author.generating import Made, make
from deduce.author.orders import Order, check_count
from deduce.results import GenerateResult


class Task(NamedTuple):
    order: Order
    seed: int
    number: int

    @property
    def id(self) -> str:
        return self.order.id_for(self.seed, self.number)


# Runs a job on each task, in order. The last argument gives what stands for a task whose worker is lost.
Mapper = Callable[[Callable[[Task], Made], Iterable[Task], Callable[[Task, str], Made]], Iterator[Made]]


def _first_try(task: Task) -> Made:
    return make(*task, Random(task.id))


def _lost(task: Task, cause: str) -> Made:
    return Made(GenerateResult(id=task.id, genre=task.order.rules.id, seed=task.seed, message=f"Lost: {cause}."))


def series(orders: Sequence[Order], seed: int, count: int, mapper: Mapper | None = None) -> Iterator[GenerateResult]:
    """Each is first made alone, and again here if it repeats an earlier one. So workers make no difference."""
    check_count(count)
    taken: set[str] = set()
    for order in orders:
        tasks = (Task(order, seed, number) for number in range(1, count + 1))
        firsts = mapper(_first_try, tasks, _lost) if mapper else map(_first_try, tasks)
        for number, first in enumerate(firsts, 1):
            is_repeat = first.likeness in taken
            made = make(order, seed, number, Random(f"{first.result.id} again"), taken=taken) if is_repeat else first
            yield made.result
            if made.has_run_out:
                break
            if made.likeness:
                taken.add(made.likeness)
