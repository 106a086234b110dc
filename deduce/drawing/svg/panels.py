"""Several boards of one puzzle as one picture."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from deduce.drawing.svg.elements import text
from deduce.drawing.svg.scene import Marks, Scene, framed

_MOST_ABREAST = 3
_GAP = 12
_CAPTION_HEIGHT = 24


class Panel(NamedTuple):
    marks: Marks
    caption: str = ""


def side_by_side(scene: Scene, panels: Sequence[Panel], title: str) -> str:
    """It stands alone."""
    if len(panels) == 1 and not panels[0].caption:
        return scene.svg(panels[0].marks, title, stands_alone=True)
    left, top, width, height = scene.artist.view_box()
    rows = ceil(len(panels) / _MOST_ABREAST)
    columns = ceil(len(panels) / rows)
    across, down = width + _GAP, height + _CAPTION_HEIGHT
    groups = []
    for index, panel in enumerate(panels):
        row, column = divmod(index, columns)
        caption = text("caption", (left + width / 2, top + height + _CAPTION_HEIGHT / 3), panel.caption)
        shift = f"translate({column * across - left} {row * down - top})"
        groups.append(f'<g transform="{shift}">{scene.layers(panel.marks)}{caption}</g>')
    return framed("".join(groups), (0, 0, columns * across - _GAP, rows * down), title, stands_alone=True)
