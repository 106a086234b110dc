"""Positions in which a learner finds the step, and what to say of the answer."""

import json
import random
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from deduce.author.orders import check_count
from deduce.board.layer import Gesture
from deduce.engine.english import sentence
from deduce.engine.facts import Fact, bits, has, is_placement, lacks, variable_of
from deduce.engine.ladder import WHAT_IF
from deduce.engine.limits import LimitError, Meter
from deduce.engine.puzzle import Puzzle, PuzzleError
from deduce.engine.state import OPEN, State
from deduce.engine.steps import Step, write_all
from deduce.explain.voice import spoken
from deduce.rulebook.progress import read_said
from deduce.solving.oracle import Oracle
from deduce.solving.searches import instances, short_refutation
from deduce.solving.solve import Solve
from deduce.teach.examples import BOUNDS, bundled, new_puzzle, points_along, position_at
from deduce.teach.lessons import Lesson, Position, stored_positions

_MOST_MADE = 3
# A position of the learner's own genre is worth a longer search than the first.
_RETRIES = 3


class Verdict(NamedTuple):
    is_right: bool
    message: str
    # The instance that the learner found; or the step that shows what is wrong.
    step: Step | None = None


class Exercise(Position):
    @property
    def form(self) -> str:
        """How to write an answer, on a place that gives nothing away."""
        model, concluded = self.game.model, variable_of(self.step.conclusions[0])
        layer = self.game.board.layer_of(concluded)
        used = {variable_of(fact) for step in self.instances for fact in step.conclusions}
        unused = (other for other in layer.variables if other not in used and model.domains[other].bit_count() > 1)
        variable = next(unused, concluded)
        if layer.gesture is Gesture.CYCLE:
            facts = [choice.fact for choice in layer.choices(variable)]
        else:
            value = max(bits(model.domains[variable]))
            facts = [has(variable, value), lacks(variable, value)]
        return "; ".join(f"{model.spell(fact)} means that {spoken(model.stating([fact]))}" for fact in facts)

    def read(self, answer: str) -> list[Fact]:
        return read_said(self.game.board, answer)

    def judge(self, facts: list[Fact]) -> Verdict:
        game, state = self.game, State.start(self.game.model)
        if not facts:
            return Verdict(False, "No mark was given.")
        news = [fact for fact in facts if state.is_news(fact)]
        if not news:
            return Verdict(False, f"That is on the board already: {_as_it_stands(state, facts[0])}.")
        for fact in news:
            if state.placed[variable_of(fact)] != OPEN or state.was_written(game.model.opposite(fact)):
                return Verdict(False, f"No: {_as_it_stands(state, fact)} already.")
        found = [self._step_for(state, fact) for fact in news]
        if all(found):
            return Verdict(True, "Right.", found[0])
        return self._miss(state, news[found.index(None)])

    def _step_for(self, state: State, fact: Fact) -> Step | None:
        """One of the technique that gives the fact."""
        step = next((step for step in self.instances if _gives(state, step, fact)), None) or self._drawing(fact)
        if step is None and self.technique == WHAT_IF:
            return short_refutation(self.game, self.game.model.opposite(fact))
        return step

    def _drawing(self, fact: Fact) -> Step | None:
        """A step that draws "at least one" where the learner has rightly said just how many."""
        drawn = {choice.fact for choice in self.game.board.layer_of(variable_of(fact)).choices(variable_of(fact))}
        vague = {mark for mark in drawn if not is_placement(mark)}
        step = next((step for step in self.instances if vague.intersection(step.conclusions)), None)
        return step if step and is_placement(fact) and self._is_impossible(self.game.model.opposite(fact)) else None

    def _is_impossible(self, fact: Fact) -> bool:
        model = self.game.model
        with suppress(LimitError), Oracle(self.game) as oracle:
            return oracle.example([*model.givens, fact], model.clues, Meter(BOUNDS.budget)) is None
        return False

    def _miss(self, state: State, fact: Fact) -> Verdict:
        game, model = self.game, self.game.model
        if self._is_impossible(fact):
            truth = sentence(f"no: in fact {spoken(model.stating([model.opposite(fact)]))}")
            return Verdict(False, truth, short_refutation(game, fact))
        with suppress(LimitError):
            for step in instances(game, BOUNDS):
                if _gives(state, step, fact):
                    return Verdict(False, "That is true, but it comes from another technique.", step)
        return Verdict(False, "That may well be true, but this technique does not show it here.")


def _as_it_stands(state: State, fact: Fact) -> str:
    """What the board says of a fact that it settles, either way."""
    model, variable = state.model, variable_of(fact)
    if state.placed[variable] != OPEN:
        return spoken(model.stating([has(variable, state.placed[variable])]))
    return spoken(model.stating([fact if state.knows(fact) else model.opposite(fact)]))


def _gives(state: State, step: Step, fact: Fact) -> bool:
    """A removal that a new digit only brings about in other cells is not the step's."""
    before = state.mark()
    write_all(state, step.conclusions)
    is_given = state.knows(fact) and variable_of(fact) in map(variable_of, step.conclusions)
    state.undo(before)
    return is_given


def _along(puzzle: Puzzle, technique: str, rng: random.Random) -> Iterator[Puzzle]:
    """A point of the puzzle's solve at which the technique is the easiest move, if there is one."""
    solve = Solve(puzzle, BOUNDS)
    if points := points_along(solve, technique):
        yield position_at(solve, rng.choice(points))


def _fresh(lesson: Lesson, rng: random.Random) -> Iterator[Puzzle]:
    """From new puzzles, until the generator fails to find one quickly."""
    while puzzle := new_puzzle(lesson.rules, rng, lesson.id):
        if not (found := [*_along(Puzzle(lesson.id, puzzle.to_dict()), lesson.id, rng)]):
            return
        yield from found


def _candidates(lesson: Lesson, rng: random.Random) -> Iterator[Puzzle]:
    """The quickest to find come first, and those of another genre last."""
    rules = lesson.rules
    stored = [position.game.puzzle for position in stored_positions(rules, lesson.id)]
    rng.shuffle(stored)
    yield from (puzzle for puzzle in stored if puzzle.genre == rules.id)
    puzzles = bundled(rules)
    rng.shuffle(puzzles)
    for puzzle in puzzles:
        yield from _along(puzzle, lesson.id, rng)
    yield from islice(_fresh(lesson, rng), _MOST_MADE)
    yield from (puzzle for puzzle in stored if puzzle.genre != rules.id)


def key_of(puzzle: Puzzle) -> int:
    """Tells one position from another."""
    return zlib.crc32(json.dumps(puzzle.to_dict(), sort_keys=True).encode())


def next_exercise(lesson: Lesson, seen: Sequence[int]) -> Exercise:
    """One whose key has not been `seen`; or else the one that was seen longest ago, but never the last."""
    last_seen = {key: turn for turn, key in enumerate(seen)}
    again = []
    for puzzle in _candidates(lesson, random.Random()):
        if key_of(puzzle) not in last_seen:
            return Exercise(puzzle, lesson.id)
        if key_of(puzzle) != seen[-1]:
            again.append(puzzle)
    if not again:
        which = "other position" if seen else "position"
        raise PuzzleError(f"no {which} with {lesson.name} in it was found for {lesson.rules.name}")
    return Exercise(min(again, key=lambda puzzle: last_seen[key_of(puzzle)]), lesson.id)


def exercises(lesson: Lesson, seed: int | None, count: int) -> list[Exercise]:
    """There may be fewer than were asked for."""
    check_count(count)
    rng, rules = random.Random(seed), lesson.rules
    stored = [position.game.puzzle for position in stored_positions(rules, lesson.id)]
    sources = [iter([puzzle]) for puzzle in stored if puzzle.genre == rules.id]
    sources += [_along(puzzle, lesson.id, rng) for puzzle in bundled(rules)]
    rng.shuffle(sources)
    retries = [_fresh(lesson, rng) for _ in range(_RETRIES)]
    borrowed = [puzzle for puzzle in stored if puzzle.genre != rules.id]
    found = chain(_fresh(lesson, rng), *sources, *retries, borrowed)
    chosen = [Exercise(puzzle, lesson.id) for puzzle in islice(found, count)]
    if not chosen:
        raise PuzzleError(f"no position with {lesson.name} in it was found for {rules.name}")
    return chosen
