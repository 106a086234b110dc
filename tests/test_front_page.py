"""What the front page and a genre's page get from the engine and the shelf."""

import ast
import base64
import json
import re
from pathlib import Path

import pytest

import deduce
from deduce.formats.rulewords import note_from
from deduce.formats.unread import Unread
from deduce.rulebook.catalogue import genre_ids, user_ruleset
from deduce.rulebook.data import RULES, bundled_puzzles
from deduce.solving.solve import Options
from deduce.web.actions import act, making
from deduce.web.genres import INVENTED
from deduce.web.shelf import shelf
from deduce.web.wording import without_commands

SUDOKU = "..2.4......1.1.."
MASYU = "https://puzz.link/p?mashu/6/5/0b0069i900"
OWN = {"id": "my-loop", "name": "My loop", "extends": "extensions-loop"}


def paste(content, own=None, **fields):
    content = content.encode() if isinstance(content, str) else content
    return act("paste", {"bytes": base64.b64encode(content).decode(), **fields}, own)


def genres_in(reply):
    return [entry["puzzle"]["genre"] if "puzzle" in entry else None for entry in reply["entries"]]


def shelved(path, own=None):
    return json.loads(shelf(own)[path]())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bad_puzzle_in_a_file_is_named_and_the_rest_are_read(encoding):
    text = f"id;puzzle\r\nmonday;{SUDOKU}\r\ntuesday;..2\r\nwednesday;{SUDOKU}\r\n"
    monday, tuesday, wednesday = paste(text.encode(encoding), name="week.csv")["entries"]
    assert (monday["puzzle"]["title"], wednesday["puzzle"]["title"]) == ("monday", "wednesday")
    assert tuesday["problem"].startswith("line 3: ")


def test_a_file_that_is_not_text_is_told_so():
    assert "it is a picture" in paste(b"\x89PNG\r\n")["error"]


@pytest.mark.parametrize("marks", ["", "progress: r1c1=1\n"])
def test_a_pasted_puzzle_is_spelt_as_the_play_screen_has_it(marks):
    (entry,) = paste(deduce.convert("sudoku-4x4", "yaml") + "\n" + marks)["entries"]
    assert act("open", {"text": json.dumps(entry["puzzle"])})["puzzle"] == entry["puzzle"]
    assert len(entry["marks"]) == bool(marks)


def test_a_grid_with_no_genre_is_offered_those_that_can_read_it():
    grid = ". w .\nb . .\n. . w"
    assert {"masyu", "yin-yang"} <= {*paste(grid)["fits"]} < {*genre_ids()} - {"hashi"}
    assert genres_in(paste(grid, genre="masyu")) == ["masyu"]
    assert paste("what a lovely day")["fits"] == []
    assert paste(deduce.convert("akari-easy", "penpa"))["fits"] == ["akari"]


@pytest.mark.parametrize("text", [MASYU, "genre: masyu\ngrid: ['. w .', 'b . .', '. . w']"])
def test_a_puzzle_that_names_its_genre_keeps_it(text):
    assert genres_in(paste(text, genre="hashi")) == ["masyu"]
    assert genres_in(paste(text, user_ruleset(OWN), genre="my-loop")) == ["masyu"]


def test_rule_files_are_told_from_puzzles():
    for genre in genre_ids():
        assert "rules" in paste((RULES / f"{genre}.yaml").read_bytes()), genre
    assert paste("extends: sudoku\nrules: [unclosed")["rules"]
    assert paste(json.dumps(OWN))["rules"]
    assert genres_in(paste(json.dumps({"ruleset": OWN, "grid": ["2 .", ". ."]}))) == ["my-loop"]


@pytest.mark.parametrize("text", ["what a lovely day", "grid: [. ., . .]", "6x5:cWaBgBaWbBbWh", "1 . 2\n. . .\n3 . ."])
def test_advice_to_name_the_genre_becomes_a_question(text):
    (entry,) = paste(text)["entries"]
    assert entry["needsGenre"]
    assert "--" not in entry["problem"]


def test_no_error_that_an_action_can_meet_speaks_of_the_command_line():
    package = Path(deduce.__file__).parent
    only_in_a_terminal = ("cli/", "banks/", "web/server.py", "formats/saved.py")
    messages = []
    for path in package.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        if path.relative_to(package).as_posix().startswith(only_in_a_terminal) or not re.search("--|`deduce ", source):
            continue
        raised = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Raise)]
        messages += [message for message in map(ast.unparse, raised) if re.search(" --[a-z]|`deduce ", message)]
    assert messages
    assert not [message for message in messages if re.search(" --[a-z]|`deduce ", without_commands(message))]


def test_the_shelf_has_every_genre_with_the_invented_ones_first():
    catalogue = shelved("catalogue.json")
    ids = [genre["id"] for genre in catalogue["genres"]]
    assert (ids[:7], sorted(ids)) == ([*INVENTED], genre_ids())
    listed = []
    for card in catalogue["genres"]:
        genre = shelved(f"genres/{card['id']}.json")
        assert card["aim"] == genre["rules"][0]
        assert genre["usualSize"] in genre["sizes"]
        assert shelved(f"examples/{card['id']}.json")["answer"].startswith("<svg")
        listed += [puzzle["id"] for puzzle in genre["puzzles"]]
    assert sorted(listed) == sorted(bundled_puzzles())


def test_a_servers_own_rules_are_a_genre_and_come_first():
    own = user_ruleset(OWN)
    assert shelved("catalogue.json", own)["genres"][0]["name"] == "My loop"
    assert shelved("genres/my-loop.json", own)["puzzles"] == []
    assert act("new", {"genre": "my-loop", "size": "4x4"}, own)["puzzle"]["ruleset"] == OWN


@pytest.mark.parametrize("name", ["hills-easy", "highways-easy", "hashi-easy", "sudoku-easy"])
def test_the_rules_hold_no_notes_on_how_steps_are_written(name):
    heading = shelved(f"puzzles/{name}.json")["heading"]
    assert not re.search("a step|earlier step|reading order", heading["rules"])
    assert re.search("a step|earlier step|reading order", heading["notation"])


def test_a_rule_as_an_older_link_words_it_is_not_taken_for_a_further_one():
    former = "An arm is a straight line of bridges from an island. A number is the total length of its arms."
    assert note_from(former, {"genre": "extensions-loop"}, Unread()) == ""


def test_a_grade_that_is_not_found_gives_the_nearest_and_says_so(monkeypatch):
    monkeypatch.setattr(making, "OPTIONS", Options(budget=300_000))
    made = act("new", {"genre": "sudoku", "grade": "expert", "size": "4x4"})
    assert made["message"].startswith("No expert 4x4 Sudoku was found in time. The nearest, which is easy, is in")
    assert made["puzzle"]["title"] == "A new easy 4x4"
