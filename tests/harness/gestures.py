"""Plays a board as a person does, by real mouse, key and touch events.

A spot is a row and a column, counted from 1, as in `r2c3`. Halves are borders and corners.
"""

import re
from itertools import pairwise

_CELL = 40
_NAMED_CELL = re.compile(r"r(\d+)c(\d+)")


def spots_in(fact):
    """The cells that a fact's place names."""
    return [(int(row), int(column)) for row, column in _NAMED_CELL.findall(re.split("=|<>", fact)[0])]


def ends_of(fact):
    """Those of the stretch that a fact is about: two cells for `r1c1-r1c2`, and two corners for `r1c1|r1c2`."""
    (row, column), (other_row, _) = ends = spots_in(fact)
    if "|" not in fact:
        return ends
    if row == other_row:
        return [(row - 0.5, column + 0.5), (row + 0.5, column + 0.5)]
    return [(row + 0.5, column - 0.5), (row + 0.5, column + 0.5)]


def wavering(spots, rng):
    """A hand's way through the spots: off centre, shaking, and at times so fast that it skips cells."""
    drift = [rng.uniform(-0.3, 0.3) for _ in range(2)]
    way = [spots[0]]
    for start, end in pairwise(spots):
        events = rng.choice((1, 1, 2, 5))
        for event in range(1, events + 1):
            way.append([a + (b - a) * event / events for a, b in zip(start, end, strict=True)])
    return [[at + off + rng.uniform(-0.1, 0.1) for at, off in zip(spot, drift, strict=True)] for spot in way]


class Hand:
    """With `is_finger`, it touches the screen and uses only the pad."""

    def __init__(self, page, is_finger=False):
        self.page = page
        self._touch = page.context.new_cdp_session(page) if is_finger else None

    def pixels(self, *spots):
        matrix = "svg => { const {a, e, f} = svg.getScreenCTM(); return [a, e, f]; }"
        scale, left, top = self.page.eval_on_selector(".board-stage svg.board", matrix)
        return [(left + scale * _CELL * (column - 0.5), top + scale * _CELL * (row - 0.5)) for row, column in spots]

    def drag(self, *spots, button="left"):
        """With one spot, it is a click or a tap."""
        first, *rest = self.pixels(*spots)
        if self._touch:
            self.touch([first], *([point] for point in rest))
            return
        self.page.mouse.move(*first)
        self.page.mouse.down(button=button)
        for point in rest:
            self.page.mouse.move(*point)
        self.page.mouse.up(button=button)

    def touch(self, *moments):
        """Each moment has the pixel under each finger."""
        for index, fingers in enumerate(moments):
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
            kind = "touchMove" if index else "touchStart"
            self._touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self._touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def press(self, name):
        """A button of the pad."""
        found = self.page.locator(".board-pad").get_by_role("button", name=name, exact=True)
        box = found.bounding_box()
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        (self.page.touchscreen.tap if self._touch else self.page.mouse.click)(*middle)

    def write(self, fact):
        """A digit, a line, a bridge or a cell's first state, on an empty place, with the tool that is in hand."""
        spots, value = spots_in(fact), re.split("=|<>", fact)[1]
        if len(spots) > 1:
            is_cross = fact.endswith("=0")
            for _ in range(2 if fact.endswith("=2") else 1):
                self.drag(*ends_of(fact), button="right" if is_cross else "left")
            return
        self.drag(*spots)
        if ":" not in fact:
            (self.press if self._touch else self.page.keyboard.type)(value)
