"""Folds a forced run, in which a line or trail has only one way on time after time, into one step of a what-if."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from deduce.engine.argument import Account, Argument
from deduce.engine.facts import Fact, is_placement, variable_of
from deduce.engine.model import Leg, Model
from deduce.engine.refutation import Folded
from deduce.engine.steps import Step
from deduce.engine.words import BLOCKER, Clause, Series

# A run is priced at one more line for each time that it is this long.
_MOVES_TO_A_LINE = 5


@dataclass(eq=False)
class _Run:
    """Steps along one line. Any other step is a run by itself, with no `line`."""

    steps: list[Step] = field(default_factory=list)
    # The variables of the stretches that it draws or goes on from.
    line: set[int] = field(default_factory=set)
    # For each end of the line that has moved, where it set out and where it has got to.
    legs: list[Leg] = field(default_factory=list)
    moves: int = 0
    needs: list["_Run"] = field(default_factory=list)

    def go_on(self, leg: Leg) -> None:
        if before := next((other for other in self.legs if other.end == leg.start), None):
            self.legs.remove(before)
            leg = Leg(before.start, leg.end)
        self.legs.append(leg)

    def follows_from(self, other: "_Run") -> bool:
        seen, waiting = {self}, [self]
        while waiting:
            for run in waiting.pop().needs:
                if run not in seen:
                    seen.add(run)
                    waiting.append(run)
        return other in seen


def fold_runs(
    model: Model,
    steps: Sequence[Step],
    foldable: Collection[Argument],
    end: Argument,
    rests_on: dict[Argument, set[Fact]],
) -> list[Step]:
    """The same proof in fewer steps. `rests_on` gains the new ones."""
    runs: list[_Run] = []
    maker: dict[Fact, _Run] = {}
    for step in steps:
        cited = rests_on[step.argument]
        needs = [*dict.fromkeys(maker[fact] for fact in sorted(cited) if fact in maker)]
        piece = _piece(model, step, cited) if step.argument in foldable else _Run()
        run = next((run for run in runs if _can_join(piece, run, needs)), None)
        if run is None:
            runs.append(run := _Run())
        for leg in piece.legs:
            run.go_on(leg)
        run.steps.append(step)
        run.line |= piece.line
        run.moves += piece.moves
        run.needs += [other for other in needs if other is not run]
        maker.update(dict.fromkeys(step.conclusions, run))

    folded = []
    for run in _in_order(runs):
        if len(run.steps) == 1:
            folded += run.steps
            continue
        others = [end, *(step.argument for other in runs if other is not run for step in other.steps)]
        folded.append(_as_step(model, run, rests_on, {fact for other in others for fact in rests_on[other]}))
    return folded


def _stretch(model: Model, fact: Fact) -> tuple[int, ...]:
    return model.layer_of[variable_of(fact)].stretch(fact)


def _stretches(model: Model, facts: Iterable[Fact]) -> dict[int, tuple[int, ...]]:
    return {variable_of(fact): points for fact in sorted(facts) if (points := _stretch(model, fact))}


def _piece(model: Model, step: Step, cited: set[Fact]) -> _Run:
    """The step as part of a run. It has no `line` if it takes more than a glance along one."""
    layer = model.layer_of[variable_of(step.conclusions[0])]
    drawn, known = _stretches(model, step.conclusions), _stretches(model, cited)
    if not drawn:
        is_side_turning = (
            model.domains[variable_of(step.conclusions[0])].bit_count() == 2 and len(known) == len(cited) == 2
        )
        return _Run(line=set(known) if is_side_turning else set())
    [(variable, points), *others] = drawn.items()
    behind = {other: ends for other, ends in known.items() if other != variable and {*ends} & {*points}}
    # Lanes that are only partly known have to be counted.
    unsure = [fact for fact in cited if variable_of(fact) in layer.variables and not is_placement(fact)]
    if others or any(variable_of(fact) not in known for fact in unsure):
        return _Run()
    starts = [point for point in points if any(point in ends for ends in behind.values())]
    if len(behind) > 1:
        # A line that is cited only because it shuts a way may touch the far end too.
        starts = [point for point in starts if sum(point in ends for ends in behind.values()) == 1]
        if len(starts) != 1:
            return _Run()
    start = starts[0] if starts else points[0]
    line = {variable, *(other for other, ends in behind.items() if start in ends)}
    return _Run(line=line, legs=[Leg(start, point) for point in points if point != start], moves=1)


def _can_join(piece: _Run, run: _Run, needs: Sequence[_Run]) -> bool:
    """Not if it waits for some other step that comes of the run."""
    return bool(piece.line & run.line) and not any(other is not run and other.follows_from(run) for other in needs)


def _in_order(runs: Sequence[_Run]) -> list[_Run]:
    """Each after all that it needs."""
    ordered: dict[_Run, None] = {}
    while len(ordered) < len(runs):
        ready = next(run for run in runs if run not in ordered and all(other in ordered for other in run.needs))
        ordered[ready] = None
    return [*ordered]


def _as_step(model: Model, run: _Run, rests_on: dict[Argument, set[Fact]], used_later: set[Fact]) -> Step:
    conclusions = tuple(dict.fromkeys(fact for step in run.steps for fact in step.conclusions))
    layer = model.layer_of[min(run.line)]
    line, going = layer.running(sorted(run.line), run.legs)
    clauses = [going] if run.legs else []
    sides = [fact for step in run.steps if not _stretches(model, step.conclusions) for fact in step.conclusions]
    if shut := [variable_of(fact) for fact in sides if fact in used_later]:
        clauses.append(Clause(line, "can't branch", "along", layer.at(shut, BLOCKER)))
    words = Series(clauses)
    argument = Folded(model, run.steps, rests_on, Account(line, [words], model.stating(conclusions), None, words))
    argument.surcharge = run.moves // _MOVES_TO_A_LINE
    rests_on[argument] = set(argument.grounds.premises)
    return Step(max((step.rung for step in run.steps), key=lambda rung: rung.difficulty), conclusions, argument)
