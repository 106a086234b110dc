"""Steps as slides for the page: each has a few words, and the marks that it changes on the player's board."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from deduce.board.marks import Ink
from deduce.drawing.svg.scene import Marks, Scene
from deduce.engine.state import OPEN
from deduce.engine.steps import Step
from deduce.output.html.film import Film, Item
from deduce.rulebook.game import Game
from deduce.web.asking import Reply
from deduce.web.pictures import as_picture, without_blanks


class _Stills(Film):
    """A film whose every frame is a whole picture."""

    def __init__(self, game: Game, scene: Scene, noted: Collection[int]) -> None:
        super().__init__(scene)
        self._board = game.board
        self._noted = noted
        self._real = scene.sheet.state.mark()
        self.stills: list[Marks] = []

    def _pencilled(self) -> list[int]:
        """The open cells that have notes, or have lost a digit."""
        state = self._scene.sheet.state
        marked = state.written_since(0).union(self._noted)
        return [each for each in marked if self._board.layer_of(each).takes_notes and state.placed[each] == OPEN]

    def frame(self, highlights: Marks, is_supposed: bool = False, **more: Any) -> int:
        scene, state = self._scene, self._scene.sheet.state
        marks = scene.plain() | scene.marks(self._pencilled(), Ink.PENCILLED)
        if is_supposed:
            marks |= scene.marks(state.written_since(self._real), Ink.SUPPOSED)
        else:
            self._real = state.mark()
        self.stills.append(marks | highlights)
        return len(self.stills) - 1


class Slides:
    """`base` is the player's board. A slide names only what differs from it, since a what-if may have hundreds."""

    def __init__(self, game: Game, scene: Scene, base: Marks, noted: Collection[int] = ()) -> None:
        self._scene = scene
        self._base = without_blanks(base)
        self._film = _Stills(game, scene, noted)
        self._slides: list[Reply] = []

    def _add(self, marks: Marks, lead: str, text: str, is_supposed: bool = False) -> None:
        marks = dict.fromkeys(self._base) | marks
        changes = {key: mark for key, mark in marks.items() if mark != self._base.get(key)}
        self._slides.append(
            {"changes": as_picture(self._scene, changes), "lead": lead, "text": text, "isSupposed": is_supposed}
        )

    def say(self, text: str, over: Marks, lead: str = "") -> None:
        self._add(self._base | over, lead, text)

    def tell(self, steps: Sequence[Step], opening: str = "") -> None:
        """Each is drawn with those before it written in. The `opening` is said before the first."""
        for step in steps:
            for item, is_supposed in _in_order(self._film.step(step, step.conclusions, "")):
                lead = f"{opening} {item.heading or item.name}".strip()
                self._add(self._film.stills[item.frame], lead, " ".join(item.lines), is_supposed)
                opening = ""

    def reply(self) -> Reply:
        return {"picture": as_picture(self._scene, dict(self._base)), "slides": self._slides}


def _in_order(item: Item, is_supposed: bool = False) -> Iterator[tuple[Item, bool]]:
    """A what-if becomes its question, the lines of its proof, and its verdict."""
    if not item.inside:
        yield item, is_supposed
        return
    (question, *verdict), (opening, *rest) = item.lines, item.inside
    yield Item(opening.frame, "", [question, *(opening.lines if opening.heading else ())], item.name), True
    for inner in rest:
        yield from _in_order(inner, is_supposed=True)
    yield Item(item.frame, "", verdict), is_supposed
