"""What the public functions return. Each `to_dict` is the record that `--json` prints."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from deduce.engine.english import counted
from deduce.engine.grades import FORMAT as FORMAT
from deduce.engine.grades import Grade as Grade
from deduce.engine.grades import Rating as Rating
from deduce.engine.puzzle import Puzzle
from deduce.engine.showing import Drawn, Shown

Status = Literal["solved", "stuck", "no-solution", "multiple-solutions"]


def _present(**keys: Any) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value is not None}


def _short(result: Any, *about: object) -> str:
    return f"<{type(result).__name__} {result.id!r}: {', '.join(str(each) for each in about if each)}>"


def _graded(rating: "Rating | None") -> str | None:
    return f"{rating.grade} ({rating.score})" if rating else None


@dataclass(frozen=True, kw_only=True)
class Contradiction:
    """A rule that the cited clues and premises break."""

    text: str
    clues: tuple[str, ...]
    premises: tuple[str, ...]
    cells: tuple[str, ...]
    rules: tuple[str, ...] | None = None
    roles: dict[str, tuple[str, ...]] = field(default_factory=dict, hash=False)

    def to_dict(self) -> dict[str, Any]:
        return _present(
            text=self.text,
            rules=None if self.rules is None else [*self.rules],
            clues=[*self.clues],
            premises=[*self.premises],
            cells=[*self.cells],
            roles={role: [*places] for role, places in self.roles.items()},
        )


@dataclass(frozen=True, kw_only=True)
class Case:
    """One case of a split. It ends in a `contradiction`, or else gives the split's conclusions."""

    text: str
    assume: str
    # The rest of the facts that it supposes, where it supposes a whole shape.
    assume_also: tuple[str, ...] = ()
    steps: tuple["Step", ...] = ()
    contradiction: Contradiction | None = None

    def to_dict(self) -> dict[str, Any]:
        return _present(
            text=self.text,
            assume=self.assume,
            assume_also=[*self.assume_also] or None,
            steps=[step.to_dict() for step in self.steps],
            contradiction=self.contradiction and self.contradiction.to_dict(),
        )


@dataclass(frozen=True, kw_only=True)
class Step:
    """One deduction. A what-if also has `assume`, `steps` and `contradiction`; or, for a split, `cases` and `cover`."""

    technique: str
    difficulty: float
    text: str
    clues: tuple[str, ...]
    premises: tuple[str, ...]
    conclusions: tuple[str, ...]
    cells: tuple[str, ...]
    omitted: bool = False
    assume: str | None = None
    steps: tuple["Step", ...] = ()
    contradiction: Contradiction | None = None
    assumes_unique: bool = False
    swappable: tuple[str, ...] = ()
    eureka: str | None = None
    # The rule instances that it relies on. None stands for all of them.
    rules: tuple[str, ...] | None = None
    # The places that its text names, under `clue`, `pattern`, `blocker`, `case` and `target`.
    roles: dict[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    cases: tuple[Case, ...] = ()
    # What would be broken if none of the cases held.
    cover: Contradiction | None = None
    # For a lemma inside a what-if: a conclusion of the earlier what-if that argued it.
    recalls: str | None = None

    def __repr__(self) -> str:
        return f"<Step {self.technique}: {' '.join(self.conclusions)}>"

    def to_dict(self) -> dict[str, Any]:
        return _present(
            technique=self.technique,
            difficulty=self.difficulty,
            text=self.text,
            rules=None if self.rules is None else [*self.rules],
            clues=[*self.clues],
            premises=[*self.premises],
            conclusions=[*self.conclusions],
            cells=[*self.cells],
            roles={role: [*places] for role, places in self.roles.items()},
            omitted=self.omitted or None,
            assumes_unique=self.assumes_unique or None,
            swappable=[*self.swappable] or None,
            eureka=self.eureka,
            assume=self.assume,
            steps=[step.to_dict() for step in self.steps] if self.assume else None,
            cases=[case.to_dict() for case in self.cases] or None,
            cover=self.cover and self.cover.to_dict(),
            recalls=self.recalls,
            contradiction=self.contradiction and self.contradiction.to_dict(),
        )


@dataclass(frozen=True, kw_only=True)
class Chapter:
    """One insight of a write-up. `steps` has the places in the log, from 1, of the steps that it tells or draws."""

    heading: str
    text: str
    steps: tuple[int, ...]

    def __repr__(self) -> str:
        return f"<Chapter {self.heading!r}: {counted(len(self.steps), 'step')}>"

    def to_dict(self) -> dict[str, Any]:
        return {"heading": self.heading, "text": self.text, "steps": [*self.steps]}


@dataclass(frozen=True, kw_only=True)
class RateResult(Shown):
    """A solved puzzle has a `rating`; any other has a `message` that names the cause.

    A `warning` says why the verdict may be about another puzzle than was meant. Any `message` ends with it too.
    """

    id: str
    genre: str
    status: Status
    message: str | None
    rating: Rating | None
    warning: str | None = None

    def __repr__(self) -> str:
        return _short(self, self.genre, self.status, _graded(self.rating))

    def to_dict(self) -> dict[str, Any]:
        return _present(
            format=FORMAT,
            id=self.id,
            genre=self.genre,
            status=self.status,
            message=self.message,
            warning=self.warning,
            rating=self.rating and self.rating.to_dict(),
        )


@dataclass(frozen=True, kw_only=True)
class SolveResult(RateResult, Drawn):
    """`steps` has all that was deduced, whatever the status."""

    puzzle: Puzzle
    answer: dict[str, Any] | None
    code: str | None = None
    mistakes: tuple[str, ...] = ()
    steps: tuple[Step, ...] = field(repr=False)
    contradiction: Contradiction | None
    chapters: tuple[Chapter, ...] = field(default=(), repr=False)

    def __repr__(self) -> str:
        return _short(self, self.genre, self.status, _graded(self.rating), counted(len(self.steps), "step"))

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | _present(
            puzzle=self.puzzle.to_dict(),
            answer=self.answer,
            code=self.code,
            mistakes=[*self.mistakes] or None,
            steps=[step.to_dict() for step in self.steps],
            chapters=[chapter.to_dict() for chapter in self.chapters],
            contradiction=self.contradiction and self.contradiction.to_dict(),
        )


@dataclass(frozen=True, kw_only=True)
class HintResult(Drawn):
    """With no `steps`, `message` is the hint, or says why there is none. `cells` is where to look."""

    id: str
    steps: tuple[Step, ...]
    mistakes: tuple[str, ...]
    cells: tuple[str, ...]
    technique: str | None
    message: str | None
    warning: str | None = None
    # The position that the steps start from: the puzzle with the player's marks, less the `mistakes`.
    puzzle: Puzzle | None = None

    def __repr__(self) -> str:
        return _short(self, self.technique, counted(len(self.steps), "step"), counted(len(self.mistakes), "mistake"))

    def to_dict(self) -> dict[str, Any]:
        return _present(
            format=FORMAT,
            id=self.id,
            steps=[step.to_dict() for step in self.steps],
            mistakes=[*self.mistakes],
            cells=[*self.cells],
            technique=self.technique,
            message=self.message,
            warning=self.warning,
            puzzle=self.puzzle and self.puzzle.to_dict(),
        )


@dataclass(frozen=True, kw_only=True)
class Fix:
    """A change that leaves exactly one solution, and the puzzle with it made."""

    text: str
    puzzle: Puzzle


@dataclass(frozen=True, kw_only=True)
class Removal:
    """A clue that can go, and the rating without it; None if that solve reached its bound."""

    clue: str
    text: str
    rating: Rating | None


@dataclass(frozen=True, kw_only=True)
class CheckResult(Shown):
    """`solutions` is 0, 1, 2 for several, or None if a bound was reached first. The rest is the diagnosis."""

    id: str
    solutions: int | None
    message: str
    warning: str | None = None
    limit: str | None = None
    rating: Rating | None = None
    steps: tuple[Step, ...] = field(default=(), repr=False)
    contradiction: Contradiction | None = None
    clash: tuple[str, ...] = ()
    suspects: tuple[str, ...] = ()
    answers: tuple[dict[str, Any], ...] = field(default=(), hash=False)
    fixes: tuple[Fix, ...] = ()
    break_in: Step | None = None
    bottlenecks: tuple[Step, ...] = ()
    uncited: tuple[str, ...] = ()
    redundant: tuple[Removal, ...] | None = None

    def __repr__(self) -> str:
        return _short(self, f"solutions={self.solutions}", _graded(self.rating))

    def to_dict(self) -> dict[str, Any]:
        removals = [vars(one) | {"rating": one.rating and one.rating.to_dict()} for one in self.redundant or ()]
        return {"format": FORMAT, "id": self.id, "solutions": self.solutions, "message": self.message} | _present(
            warning=self.warning,
            limit=self.limit,
            rating=self.rating and self.rating.to_dict(),
            steps=[step.to_dict() for step in self.steps] or None,
            contradiction=self.contradiction and self.contradiction.to_dict(),
            clash=[*self.clash] or None,
            suspects=[*self.suspects] or None,
            answers=[*self.answers] or None,
            fixes=[{"text": fix.text, "puzzle": fix.puzzle.to_dict()} for fix in self.fixes] or None,
            break_in=self.break_in and self.break_in.to_dict(),
            bottlenecks=[step.to_dict() for step in self.bottlenecks] or None,
            uncited=[*self.uncited] or None,
            redundant=None if self.redundant is None else removals,
        )


@dataclass(frozen=True, kw_only=True)
class FoundPattern:
    """`pattern` is an entry for a rule file's `patterns`, and `text` its proof, about the cells of its picture."""

    id: str
    genre: str
    seed: int
    pattern: dict[str, Any] = field(hash=False)
    text: str

    def to_dict(self) -> dict[str, Any]:
        return {"format": FORMAT, **vars(self)}


@dataclass(frozen=True, kw_only=True)
class GenerateResult(Shown):
    """If no `puzzle` was found within the bounds, `message` says so, and there may be a `nearest`."""

    id: str
    genre: str
    seed: int
    puzzle: Puzzle | None = None
    rating: Rating | None = None
    message: str | None = None
    nearest: Puzzle | None = None

    @property
    def status(self) -> Literal["solved", "not-found"]:
        return "solved" if self.puzzle else "not-found"

    def __repr__(self) -> str:
        return _short(self, self.genre, self.status, _graded(self.rating))

    def to_dict(self) -> dict[str, Any]:
        return _present(
            format=FORMAT,
            id=self.id,
            genre=self.genre,
            status=self.status,
            seed=self.seed,
            puzzle=self.puzzle and self.puzzle.to_dict(),
            rating=self.rating and self.rating.to_dict(),
            message=self.message,
            nearest=self.nearest and self.nearest.to_dict(),
        )


@dataclass(frozen=True, kw_only=True)
class BookPuzzle:
    """A puzzle as a book prints it, with no player's marks."""

    id: str
    number: int
    puzzle: Puzzle
    rating: Rating
    hint: str
    page: int
    hint_page: int
    answer_page: int
    warning: str | None = None

    def to_dict(self) -> dict[str, Any]:
        parts = {"puzzle": self.puzzle.to_dict(), "rating": self.rating.to_dict()}
        return _present(format=FORMAT, genre=self.puzzle.genre, status="solved", **vars(self) | parts)


@dataclass(frozen=True, kw_only=True)
class LeftOut:
    """A puzzle that a book does not print. `status` is that of its solve, `error` or `duplicate`."""

    id: str
    status: str
    message: str

    def to_dict(self) -> dict[str, Any]:
        return {"format": FORMAT, **vars(self)}


@dataclass(frozen=True, kw_only=True)
class BookResult:
    """`puzzles` are in the book's order."""

    html: str = field(repr=False)
    pages: int
    puzzles: tuple[BookPuzzle, ...]
    left_out: tuple[LeftOut, ...]


@dataclass(frozen=True, kw_only=True)
class Omission:
    """A technique that a course has no lesson on."""

    id: str
    name: str
    reason: str


@dataclass(frozen=True, kw_only=True)
class CourseLesson:
    """`id` is its technique. Each of its `puzzles` needs that, and nothing from a later lesson."""

    id: str
    genre: str
    seed: int
    number: int
    name: str
    difficulty: float
    idea: str
    spot: str
    why: str
    builds_on: tuple[str, ...]
    # A position, and the step that is worked in it.
    example: Puzzle
    step: Step = field(repr=False)
    puzzles: tuple[Puzzle, ...]
    # The last lesson has those of the whole course.
    left_out: tuple[Omission, ...] = field(default=(), repr=False)

    def to_dict(self) -> dict[str, Any]:
        return {"format": FORMAT, **vars(self)} | {
            "builds_on": [*self.builds_on],
            "example": self.example.to_dict(),
            "step": self.step.to_dict(),
            "puzzles": [puzzle.to_dict() for puzzle in self.puzzles],
            "left_out": [dict(vars(omission)) for omission in self.left_out],
        }


@dataclass(frozen=True, kw_only=True)
class CourseResult:
    """It can be read as the list of its `lessons`. If no exercise was found, it has none, and no `html`."""

    lessons: tuple[CourseLesson, ...]
    left_out: tuple[Omission, ...]
    html: str = field(repr=False)

    def __iter__(self) -> Iterator[CourseLesson]:
        return iter(self.lessons)

    def __len__(self) -> int:
        return len(self.lessons)

    def __getitem__(self, index: int) -> CourseLesson:
        return self.lessons[index]


@dataclass(frozen=True, kw_only=True)
class VerifyResult(Shown):
    """Counts of top-level steps. A wrong outcome counts as one more refuted. `problems` explains each that failed."""

    id: str
    proved: int
    unproved: int
    refuted: int
    problems: tuple[str, ...]
    # How many of the proved steps took all the rules, because they named none or every one.
    from_all_rules: int = 0

    def __repr__(self) -> str:
        return _short(self, f"{self.proved} proved, {self.unproved} unproved, {self.refuted} refuted")

    def to_dict(self) -> dict[str, Any]:
        counts = {"proved": self.proved, "unproved": self.unproved, "refuted": self.refuted}
        return {
            "format": FORMAT,
            "id": self.id,
            **counts,
            "from_all_rules": self.from_all_rules,
            "problems": [*self.problems],
        }
