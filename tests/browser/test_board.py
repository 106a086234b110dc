"""Each kind of layer, played by real mouse, key and touch events."""

import random

import pytest
from harness.browser import packed, settled
from harness.gestures import Hand, ends_of, spots_in, wavering
from harness.newcomers import PUZZLE, add_shading
from harness.samples import solutions_of
from harness.written import stored_puzzle

import deduce
from deduce.engine.facts import has
from deduce.rulebook.game import Game
from deduce.web.actions import act

PHONE = {"width": 390, "height": 800}


class Player(Hand):
    """The engine answers from this process, so it knows a test's plug-in, and its drawing can be held back."""

    def __init__(self, page, address, puzzle, is_finger=False):
        super().__init__(page, is_finger)
        self.held = []
        self._is_holding = True
        puzzle = deduce.load(puzzle)
        model, (solution,) = Game(puzzle).model, solutions_of(puzzle)
        facts = (has(variable, solution[variable]) for variable in range(model.size) if variable not in model.fixed)
        self.solution = [model.spell(fact) for fact in facts if fact not in model.givens]
        if is_finger:
            page.set_viewport_size(PHONE)
        page.route("**/_page/*", self._asked)
        page.goto(f"{address}#/play?puzzle={packed(puzzle.to_dict())}")
        settled(page)

    def _asked(self, route):
        if self._is_holding and route.request.url.endswith("/draw"):
            self.held.append(route)
        else:
            self.answer(route)

    def answer(self, route):
        route.fulfill(json=act(route.request.url.rpartition("/")[2], route.request.post_data_json))

    def release(self):
        self._is_holding = False
        while self.held:
            self.answer(self.held.pop())

    def finish(self):
        """The engine must call the board solved, and draw each mark where the page had put it."""
        sketched = self.boxes()
        self.release()
        self.page.get_by_text("Solved!").wait_for()
        assert sketched.items() <= self.boxes().items()

    def boxes(self):
        """Those of the variables' marks."""
        box = "mark => [mark.dataset.key, ['x', 'y', 'width', 'height'].map(side => Math.round(mark.getBBox()[side]))]"
        boxes = self.page.eval_on_selector_all(".board-stage [data-key]", f"marks => marks.map({box})")
        return {key: box for key, box in boxes if key.isdigit()}

    @property
    def game(self):
        stored = "JSON.parse(Object.entries(localStorage).find(([key]) => key.startsWith('deduce:game:'))[1])"
        return self.page.evaluate(stored)

    @property
    def marks(self):
        return set(self.game["marks"])

    def seen(self, selector):
        return self.page.locator(f".board-stage [data-key] {selector}").count()

    def signs(self):
        return sorted(self.page.locator(".board-stage .sign").all_text_contents())

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def lines(self):
        return [fact for fact in self.solution if len(spots_in(fact)) > 1 and not fact.endswith("=0")]


@pytest.fixture
def play(page, address):
    players = []

    def start(puzzle, **options):
        players.append(Player(page, address, puzzle, **options))
        return players[-1]

    yield start
    for player in players:
        player.release()
    page.unroute_all(behavior="ignoreErrors")


def turns_of(lines):
    """The spots at which a loop turns, from one of them round to the same."""
    left = [set(ends_of(line)) for line in lines]
    way = [min(min(ends) for ends in left)]
    while left:
        ends = next(ends for ends in left if way[-1] in ends)
        left.remove(ends)
        way += ends - {way[-1]}
    threes = zip(way, way[1:], way[2:], strict=False)
    turns = [spot for before, spot, after in threes if before[0] != after[0] and before[1] != after[1]]
    return [way[0], *turns, way[0]]


def tour(spot, unseen):
    """A way through all the spots, from side to side, that comes back from each dead end."""
    unseen.discard(spot)
    way, (row, column) = [spot], spot
    for other in ((row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)):
        if other in unseen:
            way += [*tour(other, unseen), spot]
    return way


@pytest.mark.parametrize("puzzle", ["masyu-easy", "slitherlink-easy"])
def test_a_shaking_hand_draws_the_loop_and_nothing_else(puzzle, play):
    player = play(puzzle)
    lines = player.lines()
    turns = turns_of(lines)
    for seed in range(2):
        player.drag(*wavering(turns, random.Random(seed)))
        assert player.marks == set(lines)
        assert player.seen(".line") == len(lines)
        player.keys("Control+z")
        assert not player.marks
    player.press("Redo")
    player.drag(*turns[:2])
    erased = set(lines) - player.marks
    assert len(erased) == abs(sum(turns[0]) - sum(turns[1]))
    player.drag(*turns[:2], button="right")
    assert player.marks - set(lines) == {line.replace("=1", "=0") for line in erased}
    assert player.seen(".cross") == len(erased)
    player.drag(*turns[:2])
    player.finish()


def test_a_finger_plays_lines_and_shading_with_the_mode_switch(play):
    player = play("yajilin-easy", is_finger=True)
    pad = player.page.locator(".board-pad").bounding_box()
    lines = player.lines()
    player.press("Cross")
    player.drag(*ends_of(lines[0]))
    assert player.marks == {lines[0].replace("=1", "=0")}
    player.press("Line")
    player.drag(*wavering(turns_of(lines), random.Random(1)))
    first, *others = [fact for fact in player.solution if fact.endswith("=shaded")]
    player.write(first)
    player.press("Shading")
    for fact in others:
        player.write(fact)
    assert player.marks == {*lines, first, *others}
    player.finish()
    assert player.page.locator(".board-pad").bounding_box() == pad


def test_a_drag_makes_a_bridge_then_two_then_none(play):
    player = play("hashi-easy")
    longest = max(player.lines(), key=lambda fact: sum(ends_of(fact)[1]) - sum(ends_of(fact)[0]))
    place, rng = longest.partition("=")[0], random.Random(0)
    for marks in ({f"{place}<>0"}, {f"{place}=2"}, set()):
        player.drag(*wavering(ends_of(longest), rng))
        assert player.marks == marks
    player.press("Not 2")
    player.drag(*ends_of(longest))
    assert (player.marks, player.signs()) == ({f"{place}<>2"}, ["≠2"])
    player.press("Bridge")
    for fact in player.lines():
        player.write(fact)
    player.finish()


def test_highways_take_lanes_galaxies_and_bends(play):
    player = play("highways-easy")
    lanes = [fact for fact in player.lines() if "-" in fact]
    for fact in lanes:
        player.write(fact)
    assert player.seen(".line:not(.outline)") == len(lanes)
    player.press("Galaxies")
    galaxy = next(fact for fact in player.solution if fact.startswith("galaxy:"))
    player.drag(*spots_in(galaxy.partition("=")[2]), *spots_in(galaxy))
    assert galaxy in player.marks
    player.drag(*spots_in(galaxy), button="right")
    assert galaxy not in player.marks
    player.press("Bends")
    bend = next(fact for fact in player.solution if fact.startswith("kiss:"))
    player.drag(*spots_in(bend))
    player.press({"none": "no", "NE+SW": "└┐", "NW+SE": "┌┘"}[bend.partition("=")[2]])
    assert bend in player.marks
    player.finish()


def test_galaxies_are_finished_by_their_walls_from_the_keys_and_the_mouse(play):
    player = play("galaxies-easy")
    player.press("Walls")
    player.keys("ArrowDown", "ArrowDown", "Shift+ArrowRight", "Control+ArrowDown")
    assert player.marks == {"r1c1|r2c1=1", "r2c1|r2c2=0"}
    player.keys("Control+z", "Control+z")
    for wall in player.lines():
        (row, column), (other_row, other_column) = spots_in(wall)
        player.drag(((row + other_row) / 2, (column + other_column) / 2))
    player.finish()


def test_galaxies_are_finished_by_painting_from_their_centres(play):
    player = play("galaxies-easy", is_finger=True)
    owners = [fact for fact in player.solution if fact.startswith("galaxy:")]
    for centre in sorted({fact.partition("=")[2] for fact in owners}):
        cells = {spot for fact in owners if fact.endswith(f"={centre}") for spot in spots_in(fact)}
        core = tuple(int(float(number)) for number in centre[1:].split("c"))
        player.drag(*tour(core, cells))
    assert player.marks == set(owners)
    player.finish()


def test_digits_notes_and_corners_go_in_the_selected_cells(play):
    player = play({"genre": "sudoku", "grid": [". . . 4", ". . . .", "2 . . 3", "4 . 1 2"]})
    player.drag((1, 1), (1, 4))
    player.keys("Control+1", "Control+3", "Shift+Digit2")
    assert player.game["notes"] == {f"r1c{column}": [1, 3] for column in (1, 2, 3)}
    assert player.game["corners"] == {f"r1c{column}": [2] for column in (1, 2, 3)}
    assert player.seen(".pencil text") == 6
    player.keys("ArrowLeft", "c", "1", "x", "Delete", "z")
    assert (player.game["notes"]["r1c3"], "r1c3" in player.game["corners"]) == ([3], False)
    player.press("Zoom in")
    player.press("Zoom out")
    player.keys("4")
    assert player.marks == {"r1c3=4"}
    player.page.evaluate("document.body.appendChild(document.createElement('input')).focus()")
    player.keys("3", "Backspace")
    assert player.marks == {"r1c3=4"}
    for fact in player.solution:
        player.write(fact)
    player.finish()


def test_a_large_grid_zooms_under_two_fingers_and_takes_two_figures(play):
    player = play("sudoku-16x16", is_finger=True)
    (left, top), (right, _) = fitted = player.pixels((1, 1), (1, 16))
    assert 0 < left < right < PHONE["width"]
    ((x, y),) = player.pixels((8, 8))
    player.touch(*([(x - half, y), (x + half, y)] for half in (20, 30, 40)))
    (zoomed_left, zoomed_top), (zoomed_right, _), middle = player.pixels((1, 1), (1, 16), (8, 8))
    assert zoomed_right - zoomed_left == pytest.approx(2 * (right - left), abs=1)
    assert middle[0] == pytest.approx(x, abs=5)
    assert zoomed_top < top
    assert not player.page.locator(".board-stage .selected").count()
    for _ in range(3):
        player.press("Zoom out")
    assert player.pixels((1, 1), (1, 16)) == fitted
    one, other = [fact for fact in player.solution if fact.endswith("=12")][:2]
    player.write(one)
    player.drag(*spots_in(other))
    player.keys("1", "2")
    assert player.marks == {one, other}
    player.press("Undo")
    assert player.marks == {one}
    player.page.mouse.move(left, top)
    player.page.keyboard.down("Control")
    player.page.mouse.wheel(0, -100)
    player.page.keyboard.up("Control")
    player.page.wait_for_selector(".board-window.zoomed")
    assert player.pixels((16, 16))[0][0] > PHONE["width"]
    player.keys("Control+a", "ArrowRight")
    assert player.pixels((16, 16))[0][0] < PHONE["width"]


def test_bearings_take_the_compass_trails_and_steps(play):
    player = play("bearings-easy")
    player.press("Compass")
    player.keys("n", "e")
    assert player.seen(".caption") == 1
    off, step = (next(fact for fact in player.solution if fact.endswith(end)) for end in ("=none", "=SE"))
    player.press("Steps")
    player.drag(*spots_in(step))
    player.press("↘")
    assert player.seen(".stride") == 1
    player.press("Trails")
    player.drag(*spots_in(off))
    player.press("off")
    assert (player.marks, player.signs()) == ({"compass:1=NE", off, step}, ["off"])
    player.press("Rule out")
    player.press("off")
    assert off.replace("=", "<>") in player.marks


def test_three_states_take_turns(play):
    player = play(stored_puzzle("tricolour"))
    place = player.solution[0].partition("=")[0]
    seen = []
    for button in ("left", "left", "left", "right", "right"):
        player.drag(*spots_in(place), button=button)
        seen.append(player.marks)
    assert [len(marks) for marks in seen] == [1, 1, 0, 1, 0]
    assert set().union(*seen) == {f"{place}={fact.partition('=')[2]}" for fact in player.solution}


def test_a_new_layer_is_played_and_a_stale_reply_is_dropped(play, monkeypatch):
    add_shading(monkeypatch)
    player = play(PUZZLE)
    player.drag((1, 3), (3, 3))
    player.drag((1, 2), (3, 2), button="right")
    player.drag((3, 3), (1, 3), (1, 2))
    assert player.marks == {f"cell:r{row}c2=white" for row in (1, 2, 3)}
    with player.page.expect_request("**/draw"):
        player.answer(player.held.pop())
    assert player.seen(".note") == 3
    player.keys("ArrowDown", "Enter", "Shift+ArrowDown", "Shift+ArrowDown", "s")
    player.finish()
