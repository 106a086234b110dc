"""The studio's actions: its palette, half-made puzzles, faults in place, and verdicts."""

import json
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from deduce.board.grid import Grid
from deduce.board.lexing import lex
from deduce.board.printed import INWARDS
from deduce.mechanics.variants.kinds import KINDS
from deduce.rulebook import mixing
from deduce.rulebook.catalogue import genre_ids, ruleset
from deduce.rulebook.game import grid_of
from deduce.rulebook.palette.legible import Legible, whole_puzzle
from deduce.rulebook.palette.offering import tools_for
from deduce.rulebook.palette.sketch import Sketch
from deduce.rulebook.palette.tool import End, Use
from deduce.web.actions import act
from deduce.web.studio.drafts import starter
from deduce.web.studio.texts import as_text, read_fields, read_rules

WRITTEN = Path(__file__).with_name("written")
SAMPLES = {each["genre"]: each for each in map(json.loads, (WRITTEN / "puzzles.jsonl").read_text().splitlines())}
SHADING = """cells: [shaded, white]
rules:
  - say: A number counts the shaded cells beside it.
    each: number
    must: count(shaded, beside) == number
"""


@cache
def start(name):
    if name in genre_ids():
        return {key: starter(ruleset(name))[key] for key in ("rules", "puzzle")}
    fields = {key: value for key, value in SAMPLES[name].items() if key != "genre"}
    return {"rules": (WRITTEN / f"{name}.yaml").read_text(), "puzzle": as_text(fields)}


def edited(draft, action, **fields):
    reply = act(action, draft | fields)
    assert "error" not in reply
    return draft | {"puzzle": reply["puzzle"]}


def used(draft, tool, *names, **fields):
    points = [[*Grid(1, 1).point(name)] for name in names]
    return edited(draft, "studio-use-tool", tool=tool, points=points, **fields)


def verdict(draft):
    puzzle = act("studio-show", draft)["whole"]["puzzle"]
    counted = act("studio-count", {"puzzle": puzzle})
    return counted, act("studio-reason", counted | {"puzzle": puzzle, "solutions": len(counted["solutions"])})


class Copyist:
    """Copies a puzzle onto an empty board, with nothing but its palette."""

    def __init__(self, rules, wanted):
        self.wanted, self.grid = wanted, grid_of(wanted)
        self.sketch = Sketch.blank(self.grid, rules)
        self.tools = [*tools_for(rules, self.grid).values()]
        self.uses = []

    def use(self, tool, points, text=""):
        self.sketch = tool.place(self.sketch, Use(points, text))
        self.uses += [(tool, point) for point in points or [None]]

    def tool(self, key, **wanted):
        return next(t for t in self.tools if t.key == key and all(getattr(t, k) == v for k, v in wanted.items()))

    def points(self, names):
        return [*map(self.grid.point, names)]

    def end(self, tool, name):
        return [point for point in tool.where.points(self.grid) if str(End.at(point, self.grid)) == name]

    def token(self, key, cell, token):
        """Some one or two tools must make it."""
        point, (row, column) = self.grid.centre(cell), self.grid.locate(cell)
        numbers = [*map(str, lex(token).numbers)]
        texts = [*dict.fromkeys([",".join(numbers), *numbers])] if numbers else []
        tools = [tool for tool in self.tools if tool.key == key]
        moves = [(tool, text) for tool in tools for text in (texts if tool.takes_number else [""])]
        for chosen in [*product(moves), *product(moves, repeat=2)]:
            sketch = self.sketch
            for tool, text in chosen:
                sketch = tool.place(sketch, Use([point], text))
            made, wanted = lex(sketch.table(key)[row][column]), lex(token)
            if (made.numbers, {*made.characters}) == (wanted.numbers, {*wanted.characters}):
                self.sketch = sketch
                self.uses.append((chosen[0][0], point))
                return
        pytest.fail(f"no tool places {token} in {key}")

    def copy(self, key, value):
        if key in ("grid", "marks"):
            for cell, token in enumerate(value.split()):
                if token != ".":
                    self.token(key, cell, token)
        elif key == "corners":
            for point, token in zip(self.tool(key).where.points(self.grid), value.split(), strict=True):
                if token != ".":
                    self.use(self.tool(key), [point], token)
        elif key == "regions":
            labels = value.split()
            for label in dict.fromkeys(labels):
                cells = [self.grid.centre(cell) for cell in self.grid.cells if labels[cell] == label]
                self.use(self.tool(key), cells)
        elif key in INWARDS:
            for line, clue in enumerate(value):
                if clue is not None:
                    text = ",".join(map(str, clue if isinstance(clue, list) else [clue]))
                    self.use(self.tool("top"), self.end(self.tool("top"), str(End(key, line))), text)
        elif key == "paths":
            for name, paths in value.items():
                for path in paths:
                    self.use(self.tool(key, name=name), self.points(path.split()))
        elif key == "values":
            for name, number in value.items():
                self.use(self.tool(key, name=name), [], str(number))
        elif key == "arrows":
            for name, way in value.items():
                self.use(self.tool(key, word=way), self.points([name]))
        elif key == "cages":
            for cage in value:
                self.use(self.tool(key), self.points(cage["cells"]))
                self.use(self.tool(key), self.points(cage["cells"][:1]), str(cage["sum"]))
        elif key in ("walls", "belts"):
            for border in value:
                self.use(self.tool(key), [self.grid.midpoint(*map(self.grid.cell, border.split("|")))])
        elif key == "signposts":
            for name in value:
                self.use(self.tool(key), self.end(self.tool(key), name))
        elif key not in ("genre", "size", "ruleset"):
            for name in value:
                self.use(self.tool(key), self.points([name]))


def alike(fields):
    """Without the differences of spelling that mean nothing."""
    legible = {key: value for key, value in fields.items() if key not in ("size", "ruleset")}
    for key in ("grid", "marks"):
        tokens = map(lex, legible.pop(key, "").split())
        legible[key] = {cell: (t.numbers, {*t.characters}) for cell, t in enumerate(tokens) if str(t)}
    for key in INWARDS:
        legible[key] = [clue if isinstance(clue, list) else [clue] for clue in legible.get(key, ())]
    labels = legible.get("regions", "").split()
    return legible | {"regions": [*map(labels.index, labels)]}


@pytest.mark.parametrize("name", [*genre_ids(), *SAMPLES])
def test_the_palette_places_every_clue_of_a_puzzle_and_takes_each_away(name):
    draft = start(name)
    rules = read_rules(draft["rules"])
    wanted = whole_puzzle(Sketch(read_fields(draft["puzzle"]), rules)).to_dict()
    copyist = Copyist(rules, wanted)
    blank = copyist.sketch
    for key, value in wanted.items():
        copyist.copy(key, value)
    sketch = Sketch(read_fields(as_text(copyist.sketch.fields)), rules)
    assert alike(whole_puzzle(sketch).to_dict()) == alike(wanted)

    halfway = len(copyist.uses) // 2
    for number, (tool, point) in enumerate(copyist.uses):
        sketch = tool.erase(sketch, point)
        if number == halfway:
            assert "board" in act("studio-show", draft | {"puzzle": as_text(sketch.fields)})
    assert Legible(sketch).fields == Legible(blank).fields
    shown = act("studio-show", draft | {"puzzle": as_text(blank.fields)})
    assert "board" in shown
    assert "unread" not in shown


def test_each_kind_of_variant_clue_is_placed_drawn_and_erased():
    empty = edited(start("sudoku"), "studio-clear", size=[6, 6])
    board, keys = act("studio-show", empty)["board"], set()
    for tool in (tool for tool in board["tools"] if tool["isExtra"] and "room" not in tool["label"]):
        places = [[*place["point"]] for place in board["places"][tool["where"]]]
        points = {"area": places[:3], "line": places[:15:7]}.get(tool["gesture"], places[:1])
        text = "3" if tool["gesture"] in ("type", "switch") else ""
        placed = act("studio-use-tool", empty | {"tool": tool["label"], "points": points, "text": text})
        keys |= {*placed["shown"]["whole"]["puzzle"]}
        erasing = {"tool": tool["label"], "points": points[:1], "erases": bool(points)}
        assert edited(empty | {"puzzle": placed["puzzle"]}, "studio-use-tool", **erasing) == empty
    assert keys == {"genre", "grid", "cages", *KINDS}


def test_a_room_that_is_cut_in_two_becomes_two_and_one_can_grow():
    draft = used(edited(start("lits"), "studio-clear", size=[3, 3]), "New room", "r1c2", "r2c2", "r3c2")
    assert read_fields(draft["puzzle"])["regions"] == "A B C\n" * 3
    assert read_fields(used(draft, "Grow a room", "r3c1", "r3c2")["puzzle"])["regions"] == "A B C\nA B C\nA A C\n"


@pytest.mark.parametrize(
    ("genre", "fields", "cause"),
    [
        ("sudoku", {"tool": "Given digit", "points": [[0, 2]], "text": "12"}, "a digit from 1 to 4"),
        ("towers", {"tool": "Given digit", "points": [[0, 2]], "text": "7"}, "from 1 to 4"),
        ("sudoku", {"tool": "Given digit", "points": [[0, 2]], "text": "x"}, "not a number"),
        ("sudoku", {"tool": "Given digit", "points": [[0, 99]], "text": "1"}, "can't go there"),
        ("sudoku", {"tool": "Tree", "points": [[0, 0]]}, "unknown kind of clue"),
        ("galaxies", {"tool": "Centre", "points": [[0, 5]]}, "both touch"),
    ],
)
def test_a_clue_that_could_not_be_read_is_refused(genre, fields, cause):
    assert cause in act("studio-use-tool", start(genre) | fields)["error"]


def test_clues_that_the_rules_no_longer_read_are_named_and_kept_through_other_edits():
    tents = start("tents")
    changed = tents | {"rules": SHADING}
    shown = act("studio-show", changed)
    assert "can't read" in shown["unread"]
    assert "whole" not in shown
    back = used(used(changed, "Number", "r1c1", text="2"), "Number", "r1c1", erases=True)
    assert back["puzzle"] == tents["puzzle"]


@pytest.mark.parametrize(
    ("genre", "puzzle", "cause"),
    [
        ("suguru", "size: 6", "no rooms yet"),
        ("jigsaw", "size: 4\nregions: [AAAA, AABB, BBBB, CCCC]", "each needs 4"),
        ("compass-construction", "size: 5\narrows: {r1c1: right}", "needs 5 arrows"),
        ("compass-construction", "size: 5\narrows: 3", "must be"),
    ],
)
def test_a_half_made_puzzle_is_drawn_and_told_what_it_lacks(genre, puzzle, cause):
    shown = act("studio-show", start(genre) | {"puzzle": puzzle})
    assert cause in shown["puzzleFault"]["message"]
    assert shown["board"]["svg"].startswith("<svg")


def test_a_board_of_a_size_that_the_rules_refuse_says_so_and_can_be_resized():
    draft = start("bearings") | {"puzzle": "size: [5, 5]"}
    assert "from 9 to 9" in act("studio-show", draft)["puzzleFault"]["message"]
    assert "whole" in act("studio-resize", draft | {"size": [9, 9]})["shown"]


@pytest.mark.parametrize("genre", ["killer", "galaxies", "tents", "kenken", "highways"])
def test_a_board_can_grow_and_shrink(genre):
    draft = start(genre)
    size = act("studio-show", draft)["board"]["size"]
    larger = edited(draft, "studio-resize", size=[6, 6])
    assert act("studio-show", larger)["board"]["size"] == [6, 6]
    assert edited(larger, "studio-resize", size=size) == draft
    assert "unread" not in act("studio-resize", draft | {"size": [4, 4]})["shown"]


@pytest.mark.parametrize(
    ("old", "new", "marked", "cause"),
    [
        ("beside) ==", "besid)  ==", "besid", "'beside'?"),
        ("each: number", "each: numbr", "numbr", "'number'?"),
        ("count(shaded, beside) == number", '"count(shaded, beside) = number"', "=", "write =="),
        ("count(shaded, beside) ==", ">\n      count(shaded,\n      biside) ==", "biside", "'beside'?"),
        ("    each", "   each", "each: number", "indented"),
        ("cells: [shaded, white]", "extends: rules/akari.yaml", "extends: rules/akari.yaml", "Unknown genre"),
    ],
)
def test_a_fault_in_the_rules_is_traced_to_its_line_and_columns(old, new, marked, cause):
    text = SHADING.replace(old, new)
    fault = act("studio-show", {"rules": text, "puzzle": "size: 3"})["rulesFault"]
    assert text.split("\n")[fault["line"] - 1][fault["start"] : fault["end"]] == marked
    assert cause in fault["message"]


def test_rules_from_the_page_never_look_for_a_plug_in(monkeypatch):
    monkeypatch.setattr(mixing, "find_plug_in", lambda name: pytest.fail(f"it looked for {name}"))
    shown = act("studio-show", {"rules": "extends: {extends: sudoku, mechanics: [dots]}", "puzzle": "size: 4"})
    assert "Unknown mechanic" in shown["rulesFault"]["message"]
    pasted = json.dumps({"ruleset": {"mechanics": ["dots"]}, "size": [4, 4]})
    assert "unknown mechanic" in act("studio-take-in", {"text": pasted})["error"]


@pytest.mark.parametrize("genre", ["akari", "masyu", "towers"])
def test_every_rule_of_the_crib_can_be_added(genre):
    draft = start(genre)
    for shape in act("studio-show", draft)["rules"]["crib"]:
        added = act("studio-add-rule", draft | {"title": shape["title"]})
        assert added["rules"][: added["cursor"]].endswith(shape["must"])
        assert shape["say"] in act("studio-show", draft | added)["rules"]["sentences"]


def test_the_verdict_follows_the_clues():
    draft = start("sudoku")
    counted, logic = verdict(draft)
    assert len(counted["solutions"]) == 1
    assert logic["grade"].startswith("easy")

    counted, logic = verdict(used(draft, "Given digit", "r1c2", text="3"))
    assert not counted["solutions"]
    assert "r1c1" in logic["message"]
    assert "wrong" in logic["svg"]

    counted, logic = verdict(used(draft, "Given digit", "r1c1", "r1c4", erases=True))
    assert "differ at" in counted["message"]
    assert len({*counted["solutions"]}) == 2
    assert all("supposed" in svg for svg in (*counted["solutions"], logic["svg"]))
    assert "grade" not in logic


def test_a_generated_puzzle_has_one_solution_and_its_file_opens_as_the_same_draft():
    draft = edited({"rules": SHADING}, "studio-generate", size=[3, 4])
    assert len(verdict(draft)[0]["solutions"]) == 1
    whole = act("studio-show", draft)["whole"]
    assert act("studio-show", act("studio-take-in", {"text": whole["file"]}))["whole"] == whole
