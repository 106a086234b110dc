"""Solves pencil puzzles the way a person does, and says how.

The names in `__all__` are the public API. Every submodule is private, and may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from deduce.api import (
        Genre,
        TechniqueInfo,
        book,
        check,
        convert,
        course,
        discover,
        draw,
        generate,
        hint,
        list_genres,
        list_puzzles,
        list_techniques,
        load,
        load_all,
        rate,
        solve,
        verify,
    )
    from deduce.engine.puzzle import Puzzle, PuzzleError
    from deduce.mechanics.plugged.rule import Constraint, Rule
    from deduce.results import (
        BookResult,
        Case,
        Chapter,
        CheckResult,
        Contradiction,
        CourseLesson,
        CourseResult,
        GenerateResult,
        HintResult,
        RateResult,
        Rating,
        SolveResult,
        Step,
        VerifyResult,
    )

__version__ = "0.1.0"

__all__ = [
    "BookResult",
    "Case",
    "Chapter",
    "CheckResult",
    "Constraint",
    "Contradiction",
    "CourseLesson",
    "CourseResult",
    "GenerateResult",
    "Genre",
    "HintResult",
    "Puzzle",
    "PuzzleError",
    "RateResult",
    "Rating",
    "Rule",
    "SolveResult",
    "Step",
    "TechniqueInfo",
    "VerifyResult",
    "book",
    "check",
    "convert",
    "course",
    "discover",
    "draw",
    "generate",
    "hint",
    "list_genres",
    "list_puzzles",
    "list_techniques",
    "load",
    "load_all",
    "rate",
    "solve",
    "verify",
]

_HOMES = ("engine.puzzle", "results", "mechanics.plugged.rule", "api")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Each name is imported when it is first used, so that the command starts quickly."""
        for home in _HOMES if name in __all__ else ():
            if hasattr(module := import_module(f"{__name__}.{home}"), name):
                globals()[name] = getattr(module, name)
                return globals()[name]
        raise AttributeError(f"module 'deduce' has no attribute {name!r}")
