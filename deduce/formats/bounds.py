"""Limits on input, well above real use."""

from deduce.core.puzzle import PuzzleError

# In characters: the text of one puzzle or saved solve, a line of a collection, or a file that must be read whole.
LARGEST_PUZZLE = 10_000_000
# YAML and plain grids take far longer to read than JSON does.
LARGEST_TYPED = 200_000


def too_large(line: int | None, limit: int = LARGEST_PUZZLE) -> PuzzleError:
    return PuzzleError(f"this is longer than the limit of {limit:,} characters for one puzzle", line=line)
