"""All that the page needs to show a puzzle and take marks on it."""

from deduce.drawing.svg.scene import Scene
from deduce.output.framing import heading
from deduce.rulebook.game import Game
from deduce.teach.lessons import lessons
from deduce.web.asking import OPTIONS, Reply
from deduce.web.pictures import as_picture, without_blanks
from deduce.web.table import Table
from deduce.web.targets import Targets


def opened(game: Game) -> Reply:
    table = Table(game.puzzle, OPTIONS)
    scene = Scene(table.game)
    grid = game.board.grid
    return {
        "genre": {"id": game.ruleset.id, "name": game.ruleset.name},
        "puzzle": table.game.puzzle.to_dict(),
        "marks": [game.model.spell(fact) for fact in game.marks if fact not in table.game.model.progress],
        "heading": heading(game)._asdict(),
        "svg": scene.svg({}, "The board"),
        "size": [grid.rows, grid.columns],
        **Targets(table.game, scene).described(),
        "picture": as_picture(scene, without_blanks(scene.plain())),
        "lessons": [{"id": lesson.id, "name": lesson.name} for lesson in lessons(game.ruleset)],
    }
