"""Limits on the length of input, in characters. They are well above real use."""

from deduce.engine.puzzle import PuzzleError

# One puzzle, a rule set or a player's marks.
LARGEST_PUZZLE = 1_000_000
# A line of JSON, which may be a saved solve; and a file of those, for `verify`.
LARGEST_RECORD, LARGEST_SAVED = 20_000_000, 1_000_000_000


def too_large(line: int | None, limit: int = LARGEST_PUZZLE, source: str | None = None) -> PuzzleError:
    return PuzzleError(f"this is longer than the limit of {limit:,} characters", source=source, line=line)
