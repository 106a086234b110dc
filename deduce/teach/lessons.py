"""A lesson for each technique. Its words are in rules/lessons, and its example is worked from rules/positions."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from deduce.engine.facts import is_placement, variable_of
from deduce.engine.ladder import WHAT_IF
from deduce.engine.puzzle import Puzzle, PuzzleError
from deduce.engine.state import State
from deduce.engine.steps import Step, argued
from deduce.explain.voice import told
from deduce.mechanics import name_of
from deduce.mechanics.aliases import technique_id
from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.instances import name_in, split_id, techniques_for
from deduce.rulebook.catalogue import genre_ids, id_in, offered, ruleset
from deduce.rulebook.data import RULES, read_json_lines, read_yaml
from deduce.rulebook.fields import make_puzzle
from deduce.rulebook.game import Game
from deduce.rulebook.patterns.examples import lesson_position
from deduce.rulebook.patterns.reading import PatternSpec
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.searches import instances
from deduce.solving.solve import Options, Solve
from deduce.teach.examples import own_positions
from deduce.teach.patterns import as_drawn, parts_of


def needs_pencil(game: Game, step: Step) -> bool:
    facts = (*step.conclusions, *step.argument.grounds.premises)
    return any(game.board.layer_of(variable_of(fact)).takes_notes for fact in facts if not is_placement(fact))


class Position:
    """A puzzle part-way through, in which a technique applies."""

    def __init__(self, puzzle: Puzzle, technique: str) -> None:
        self.game = Game(puzzle)
        self.technique = technique
        self._instances: list[Step] | None = None

    @property
    def instances(self) -> list[Step]:
        # Not a cached_property: in Python 3.11 that makes every thread wait for any one that is working it out.
        if self._instances is None:
            self._instances = self._find_instances()
        return self._instances

    def _find_instances(self) -> list[Step]:
        if self.technique != WHAT_IF:
            return [*instances(self.game, Options(only=[self.technique]))]
        for only in self._ladders_for_what_if():
            entries = Solve(self.game.puzzle, Options(only=only), lambda *_: True).log.moves
            if not entries or entries[0].rung.id == WHAT_IF:
                break
        state = State.start(self.game.model)
        return [
            Step(rung, (*found.conclusions,), argued(state, found, found.conclusions)) for rung, found, *_ in entries
        ]

    def _ladders_for_what_if(self) -> list[list[str] | None]:
        """The whole ladder, and then less and less of it, since a what-if can do the work of the harder techniques."""
        rules = self.game.ruleset
        followed = [entry.rung for entry in rules.ladder if entry.rung.difficulty <= rules.what_ifs.levels[0].follows]
        routine = [rung for rung in followed if rung.routine]
        return [None, *([WHAT_IF, *(rung.id for rung in rungs)] for rungs in (followed, routine))]

    @cached_property
    def step(self) -> Step:
        """The instance that is quickest to tell, among the cheapest."""
        return min(self.instances, key=lambda s: (s.rung.difficulty, len(told(s.argument.account(s.conclusions)))))

    @property
    def needs_pencil(self) -> bool:
        return needs_pencil(self.game, self.step)


@cache
def _stored(genre: str) -> dict[str, list[dict[str, Any]]]:
    """By technique. A genre need have none."""
    path = RULES / "positions" / f"{genre}.jsonl"
    records = read_json_lines(path) if path.exists() else []
    found: dict[str, list[dict[str, Any]]] = {}
    for record in records:
        found.setdefault(record["technique"], []).append(record["puzzle"])
    return found


def _spec_of(rules: Ruleset, id: str) -> TechniqueSpec | None:
    return next((technique.spec for technique in techniques_for(rules.instances) if technique.id == id), None)


def ladder_ids(rules: Ruleset) -> set[str]:
    return {entry.rung.id for entry in rules.ladder}


def stored_positions(rules: Ruleset, technique: str) -> Iterator[Position]:
    """From the most like genre that has any. One with the very same version of the technique comes first."""
    spec, bare = _spec_of(rules, technique), split_id(technique).bare
    for pattern in rules.patterns:
        if pattern.id == technique:
            return (Position(puzzle, technique) for puzzle in filter(None, [lesson_position(rules, pattern)]))

    def unlikeness(other: Ruleset) -> tuple[bool, bool, bool, int, int]:
        is_another = _spec_of(other, bare) is not spec
        is_invented = "ruleset" in _stored(other.id)[bare][0]
        mechanics = other.mechanics.keys() ^ rules.mechanics.keys()
        # Written genres all have one mechanic, but they are as alike as their techniques.
        techniques = ladder_ids(other) ^ ladder_ids(rules) if rules.statement else ()
        return is_invented, other.id != rules.id, is_another, len(mechanics), len(techniques)

    if having := [ruleset(genre) for genre in genre_ids() if bare in _stored(genre)]:
        stored = _stored(min(having, key=unlikeness).id)[bare]
        return (Position(make_puzzle(fields, bare), bare) for fields in stored)
    return iter(())


@dataclass(frozen=True)
class Lesson:
    rules: Ruleset
    id: str
    name: str
    difficulty: float
    idea: str
    spot: str
    why: str

    def is_own(self, position: Position) -> bool:
        """Whether it is of the lesson's rule set, and not borrowed from another."""
        other = position.game.ruleset
        return (other.id, other.written) == (self.rules.id, self.rules.written)

    def example(self, may_generate: bool = False) -> Position | None:
        """From its own rule set if possible. A user's rules have no puzzle unless one is generated, which is slow."""
        rules = self.rules
        stored = next(stored_positions(rules, self.id), None)
        is_own = stored and stored.game.ruleset is rules
        if is_own or not rules.statement or (rules.written and not may_generate):
            return stored
        return next((Position(puzzle, self.id) for puzzle in own_positions(rules, self.id)), stored)


@cache
def _written() -> dict[str, dict[str, str]]:
    return {key: words for path in sorted(RULES.glob("lessons/*.yaml")) for key, words in read_yaml(path).items()}


def _words(key: str) -> dict[str, str]:
    """What a lesson leaves out comes from the one that it is `like`, but for the idea."""
    own = _written().get(key, {})
    if "like" not in own:
        return own
    return {part: text for part, text in _words(own["like"]).items() if part != "idea"} | own


def _unwritten(summary: str) -> dict[str, str]:
    """The words for a technique that has no lesson."""
    return {
        "idea": summary,
        "spot": "Practise it, or ask for a hint: each points one out.",
        "why": "Each step that uses it gives its reasons, from the rules and the marks so far.",
    }


def _of_pattern(rules: Ruleset, spec: PatternSpec) -> dict[str, str]:
    why = f"With rows and columns counted from the top left of the shape: {as_drawn(spec.pattern)}"
    for position in stored_positions(rules, spec.id):
        why = f"Take the example. {told(position.step.argument.account(position.step.conclusions))}"
    return {
        "spot": f"Look for {parts_of(spec.pattern.picture)}, placed as in the example. It may be turned or mirrored, "
        "where the rules treat those directions alike.",
        "why": why,
    }


def lessons(rules: Ruleset) -> list[Lesson]:
    """In learning order. Where two techniques share an id, a lesson is known by a mechanic too: `pearls/colouring`."""
    found, pictured = [], {pattern.id: _of_pattern(rules, pattern) for pattern in rules.patterns}
    for rung, summary in offered(rules):
        labels, bare = split_id(rung.id)
        names = map(name_in, labels) if labels else map(name_of, rules.mechanics)
        keys = (f"{name}/{bare}" for name in names)
        key = next((key for key in keys if key in _written()), bare)
        words = _unwritten(summary) | (pictured[rung.id] if rung.id in pictured else _words(key))
        found.append(Lesson(rules, rung.id, rung.name, rung.difficulty, words["idea"], words["spot"], words["why"]))
    return found


def lesson_on(rules: Ruleset, technique: str) -> Lesson:
    id = id_in(rules, technique_id(technique))
    for lesson in lessons(rules):
        if lesson.id == id:
            return lesson
    raise PuzzleError(f"{rules.name} has no technique {id!r}; `deduce learn {rules.id}` lists those that it has")
