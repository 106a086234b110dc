"""A puzzle in another format, or as a picture."""

from deduce.engine.puzzle import Puzzle, PuzzleError, unknown

FORMATS = ("yaml", "json", "line", "puzzlink", "fpuzzles", "sudokupad", "penpa", "svg")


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
