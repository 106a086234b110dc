"""A puzzle in another format, or as a picture."""

from collections.abc import Callable
from functools import partial

from deduce.engine.puzzle import Puzzle, PuzzleError, unknown

FORMATS = ("yaml", "json", "line", "puzzlink", "fpuzzles", "sudokupad", "penpa", "svg", "png")
USUAL_DPI = 300
_LEAST_DPI, _MOST_DPI = 30, 2400


def converted(puzzle: Puzzle, to: str) -> tuple[str, list[str]]:
    """The text, and the keys that it leaves out."""
    from deduce.drawing.svg.scene import Scene
    from deduce.formats.writing import written
    from deduce.rulebook.game import Game

    if to not in FORMATS:
        raise PuzzleError(unknown("format", to, FORMATS))
    if to != "svg":
        return written(puzzle, to)
    scene = Scene(Game(puzzle), pencil="candidates" in puzzle.to_dict())
    return scene.svg(scene.plain(), puzzle.title or puzzle.id, stands_alone=True), []


def png_writer(dpi: int) -> Callable[[str], bytes]:
    """From SVG."""
    if not _LEAST_DPI <= dpi <= _MOST_DPI:
        raise PuzzleError(f"the resolution must be from {_LEAST_DPI} to {_MOST_DPI} dpi, not {dpi}")
    try:
        from deduce.drawing.svg.png import png_of
    except ModuleNotFoundError as missing:
        raise PuzzleError(f"a PNG needs {missing.name}; install the `png` extra: pip install '.[png]'") from None
    return partial(png_of, dpi=dpi)


def as_png(puzzle: Puzzle, dpi: int) -> bytes:
    return png_writer(dpi)(converted(puzzle, "svg")[0])
