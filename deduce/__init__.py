"""Solves pencil puzzles the way a person does, and says how.

The names in `__all__` are the public API. Every submodule is private, and may change in any release.
"""

from deduce.api import (
    Genre,
    TechniqueInfo,
    check,
    convert,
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
from deduce.core.puzzle import Puzzle, PuzzleError
from deduce.mechanics.plugged.rule import Constraint, Rule
from deduce.results import (
    CheckResult,
    Contradiction,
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
    "CheckResult",
    "Constraint",
    "Contradiction",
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
    "check",
    "convert",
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
