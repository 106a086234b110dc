"""The marks of a board by key, so that a page can change only those that a step touches."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from html import escape
from pathlib import Path

from deduce.board.marks import Ink, Mark, Spot
from deduce.drawing.sheet import Marks, Sheet, is_part_of_answer
from deduce.drawing.svg.artist import Artist
from deduce.drawing.svg.elements import DEPTHS, Part
from deduce.engine.argument import Argument
from deduce.engine.english import printable
from deduce.engine.facts import Fact
from deduce.explain.figures import Figure, figure_of
from deduce.rulebook.game import Game

__all__ = ["Marks", "Scene", "board_styles", "framed"]


@cache
def board_styles() -> str:
    names = ("board.css", "printed.css")
    return "".join(Path(__file__).with_name(name).read_text(encoding="utf-8") for name in names)


class Scene:
    def __init__(self, game: Game, pencil: bool = False) -> None:
        self._game = game
        self.sheet = Sheet(game, pencil)
        self.artist = Artist(game)
        self._ground = [*self.artist.ground(), *self.parts(self.sheet.printed)]

    def marks(self, variables: Iterable[int] | None = None, role: Ink | None = None) -> Marks:
        chosen = range(self._game.model.size) if variables is None else variables
        return {variable: self.sheet.mark(variable, role) for variable in chosen}

    def plain(self) -> Marks:
        return self.marks() | {mark: mark for mark in self.sheet.implied()}

    def finished(self, values: Sequence[int]) -> Marks:
        """The answer alone."""
        scene = Scene(self._game)
        scene.sheet.write_answer(values)
        return {key: mark if mark and is_part_of_answer(mark) else None for key, mark in scene.plain().items()}

    def spots(self, inks: Mapping[int, Ink]) -> Marks:
        spots = [Spot(cell, ink) for cell, ink in self.sheet.frames(inks).items()]
        return {spot: spot for spot in spots}

    def drawn(self, figure: Figure) -> Marks:
        return self.plain() | self.sheet.highlights(figure)

    def showing(self, argument: Argument, conclusions: Sequence[Fact] = ()) -> Marks:
        """One picture of a step. A what-if shows where its supposition leads."""
        return self.drawn(figure_of(argument, conclusions))

    def parts(self, marks: Iterable[Mark | None]) -> list[Part]:
        return [part for mark in marks if mark for part in self.artist.draw(mark)]

    def layers(self, marks: Marks) -> str:
        parts = [*self._ground, *self.parts(marks.values())]
        groups = ("".join(svg for at, svg in parts if at == depth) for depth in DEPTHS)
        return "".join(f'<g class="depth">{group}</g>' for group in groups)

    def svg(self, marks: Marks, title: str, stands_alone: bool = False) -> str:
        return framed(self.layers(marks), self.artist.view_box(), title, stands_alone)


def framed(content: str, view_box: Sequence[float], title: str, stands_alone: bool) -> str:
    """One that stands alone carries all the styles, so that on a page with others it can't undo any of theirs."""
    x, y, width, height = view_box
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="board" role="img" viewBox="{x} {y} {width} {height}" '
        f'width="{width}" height="{height}"><title>{escape(printable(title))}</title>'
        + (f"<style>{board_styles().replace('.board', 'svg.board')}</style>" if stands_alone else "")
        + f'<rect class="paper" x="{x}" y="{y}" width="{width}" height="{height}" rx="6"/>{content}</svg>'
    )
