"""Gathers short what-ifs from puzzle after puzzle, and makes patterns of the shapes that recur."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count as counting
from random import Random
from typing import Any, NamedTuple

from deduce.author.discovery.mining import Sighting, sightings
from deduce.author.discovery.shaping import Shrinking, core_of, likeness, moved, size_of
from deduce.author.discovery.telling import proof_of, with_slots
from deduce.author.orders import Order, check_count, read_size
from deduce.board.grid import Position
from deduce.engine.alarm import alarm
from deduce.engine.english import counted, sentence
from deduce.engine.facts import Fact
from deduce.engine.limits import LimitError, Meter
from deduce.engine.puzzle import PuzzleError
from deduce.engine.state import State
from deduce.engine.steps import write_all
from deduce.explain.voice import spoken
from deduce.reasoning.pictures import UNTURNED, Picture
from deduce.results import FoundPattern
from deduce.rulebook.patterns.examples import example_of
from deduce.rulebook.patterns.notation import spelled
from deduce.rulebook.patterns.reading import MOST_PATTERNS, PatternSpec, palette_of, read_pattern
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.solve import Options
from deduce.teach.patterns import as_drawn, parts_of

_MOST_WORDS = 65
# A shape recurs if it is met in so many puzzles.
_RECURRING = 2
# After so many rounds, one with few parts will do though it was met only once.
_FUSSY_ROUNDS, _FEW_PARTS = 3, 6
# The shapes are ranked after each so many puzzles, so that the first to recur is not taken for the commonest.
_PUZZLES_IN_A_ROUND, _MOST_ROUNDS = 20, 6
_WORK_OF_A_PUZZLE, _WORK_OF_A_ROUND = 1_000_000, 1_500_000
_WORK_OF_SETTING_UP = 20_000


class _Seen(NamedTuple):
    sighting: Sighting
    proof: str
    core: Picture


@dataclass
class _Shape:
    # The sighting with the shortest proof.
    best: _Seen
    puzzles: set[int] = field(default_factory=set)
    # In how many of its sightings only a what-if would have done.
    times_new: int = 0
    is_tried: bool = False

    @property
    def recurs(self) -> bool:
        return len(self.puzzles) >= _RECURRING

    def rank(self) -> tuple[int, ...]:
        """A shape with a clue is the easier to spot."""
        core = self.best.core
        faults = not self.recurs, not core.clues, not self.times_new
        return *faults, -len(self.puzzles), size_of(core), len(self.best.proof)


def _gives(spec: PatternSpec, sighting: Sighting) -> bool:
    """Whether the pattern finds the what-if's conclusion, from the marks that the what-if cites."""
    game = sighting.game
    state = State(game.model)
    write_all(state, sighting.case.outside)
    return any(sighting.conclusion in found.conclusions for found in game.prover.technique(spec.pattern).every(state))


def _corner_of(picture: Picture) -> Position:
    """Where its first cell is. Walls may lie above it, and to its left."""
    top, left = map(min, zip(*picture.positions, *picture.off_grid, strict=True))
    return top + top % 2, left + left % 2


class Discovery:
    """The same rules and seed give the same patterns, in the same order, unless time runs out."""

    def __init__(self, rules: Ruleset, seed: int, count: int, options: Options) -> None:
        check_count(count)
        if count > MOST_PATTERNS:
            raise PuzzleError(f"the count may be {MOST_PATTERNS} at most, not {count}")
        # This raises if the generator can't draw the clues of these rules.
        Order(rules, read_size(None, rules), options)
        self._rules = rules
        self._seed = seed
        self._count = count
        self._meter: Meter = options.meter()
        self._palette = palette_of(rules.instances, rules.statement)
        self._shapes: dict[Hashable, _Shape] = {}
        self._specs: list[PatternSpec] = []
        self._puzzles = 0
        self._limit = ""

    def patterns(self) -> Iterator[FoundPattern]:
        try:
            for done in range(1, _MOST_ROUNDS + 1):
                with alarm(self._meter):
                    self._mine()
                for shape in sorted(self._shapes.values(), key=_Shape.rank):
                    will_do = shape.recurs or (done >= _FUSSY_ROUNDS and size_of(shape.best.core) <= _FEW_PARTS)
                    if will_do and not shape.is_tried:
                        shape.is_tried = True
                        with alarm(self._meter):
                            found = self._pattern_of(shape.best)
                        if found:
                            yield found
                    if len(self._specs) == self._count:
                        return
        except LimitError as limit:
            self._limit = f" before {limit}"

    @property
    def shortfall(self) -> str | None:
        """Why there are fewer than were asked for, once the search is over."""
        if len(self._specs) == self._count:
            return None
        found = f"Only {counted(len(self._specs), 'pattern')}" if self._specs else "No pattern"
        verb = "were" if len(self._specs) > 1 else "was"
        text = f"{found} {verb} found for {self._rules.name} in {counted(self._puzzles, 'puzzle')}{self._limit}."
        if not self._shapes:
            return f"{text} Where its easy techniques stalled, no short what-if fitted in a small picture."
        return f"{text} The small shapes that are left did not recur, or lean on more than a picture can show."

    def _mine(self) -> None:
        enough = self._meter.spent + _WORK_OF_A_ROUND
        for _ in range(_PUZZLES_IN_A_ROUND):
            self._meter.spend(_WORK_OF_SETTING_UP)
            self._puzzles += 1
            rng = Random(f"{self._seed} {self._puzzles}")
            with self._meter.part(_WORK_OF_A_PUZZLE) as meter:
                for sighting in sightings(self._rules, rng, meter):
                    self._note(sighting)
            if self._meter.spent > enough:
                return

    def _note(self, sighting: Sighting) -> None:
        proof = proof_of(sighting)
        if not proof or len(proof.split()) > _MOST_WORDS or not (core := core_of(sighting, proof, self._palette)):
            return
        seen = _Seen(sighting, proof, core)
        shape = self._shapes.setdefault(likeness(core), _Shape(seen))
        shape.puzzles.add(self._puzzles)
        shape.times_new += sighting.is_new
        if len(proof) < len(shape.best.proof):
            shape.best = seen

    def _pattern_of(self, seen: _Seen) -> FoundPattern | None:
        sighting = seen.sighting
        if any(_gives(spec, sighting) for spec in self._specs):
            return None
        picture = Shrinking(sighting, self._palette, self._meter).smallest(seen.core)
        if picture is None:
            return None
        keys = self._written(seen, picture)
        # It is read back and proved as a user's would be, so what is printed is sure to load.
        with suppress(PuzzleError):
            spec = read_pattern(keys, self._palette)
            if not _gives(spec, sighting):
                return None
            if example_of(self._rules, spec) is None:
                keys["example"] = _example(sighting, sighting.case.outside)
                spec = read_pattern(keys, self._palette)
                example_of(self._rules, spec)
            self._specs.append(spec)
            verdict = sentence(f"so {spoken(sighting.game.model.stating([sighting.conclusion]))}")
            whole = with_slots(f"{seen.proof} {verdict}", _corner_of(picture), self._rules.rules)
            text = as_drawn(spec.pattern._replace(reason=whole))
            return FoundPattern(id=spec.id, genre=self._rules.id, seed=self._seed, pattern=keys, text=text)
        return None

    def _written(self, seen: _Seen, picture: Picture) -> dict[str, Any]:
        top, left = _corner_of(picture)
        taken = {spec.id for spec in (*self._rules.patterns, *self._specs)}
        number = next(number for number in counting(1) if f"pattern-{number}" not in taken)
        return {
            "id": f"pattern-{number}",
            "name": f"Pattern {number}",
            "idea": sentence(f"a shape with {parts_of(picture)} forces one more mark"),
            **spelled(moved(picture, UNTURNED, (-top, -left)), self._palette),
            "say": with_slots(seen.proof, (top, left), self._rules.rules),
            "difficulty": seen.sighting.price,
        }


def _example(sighting: Sighting, marks: Sequence[Fact]) -> dict[str, Any]:
    game = sighting.game
    fields = game.with_marks(fact for fact in marks if fact not in game.model.givens).puzzle.to_dict()
    return {key: value for key, value in fields.items() if key not in ("genre", "ruleset")}


def extension(rules: Ruleset) -> dict[str, Any]:
    """The keys of a rule file that come before its patterns. A user's own rules are copied in, so it loads anywhere."""
    return {"extends": dict(rules.written) if rules.written else rules.id}
