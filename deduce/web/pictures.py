"""Marks as the page takes them."""

from collections.abc import Iterable
from typing import Any

from deduce.board.marks import Ink, Spot
from deduce.drawing.svg.scene import Marks, Scene


def without_blanks(marks: Marks) -> Marks:
    return {key: mark for key, mark in marks.items() if mark}


def spots_on(cells: Iterable[int], ink: Ink) -> Marks:
    spots = [Spot(cell, ink) for cell in cells]
    return {spot: spot for spot in spots}


def as_picture(scene: Scene, marks: Marks) -> list[Any]:
    return [[key if isinstance(key, int) else repr(key), scene.parts([mark])] for key, mark in marks.items()]
