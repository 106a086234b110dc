"""Hints and practice, as the page asks for them."""

import pytest
from harness.following import Follower, place_of
from harness.soak import EVERY_OTHER

import deduce
from deduce.rulebook.catalogue import genre_ids, ruleset
from deduce.teach.examples import small_puzzle
from deduce.web.actions import act


def words(reply):
    return " ".join(f"{slide['lead']} {slide['text']}" for slide in reply["slides"])


def pencil_marks(picture):
    return sum('class="pencil' in svg for _, parts in picture for _, svg in parts)


def with_every_note(name):
    player = Follower(deduce.load(name), by_hand=True)
    player.notes = {target["place"]: [*range(1, 10)] for target in player.opened["targets"]}
    return player


@pytest.mark.parametrize("genre", genre_ids()[EVERY_OTHER])
def test_hints_followed_by_hand_reach_the_end(genre):
    assert [*Follower(small_puzzle(ruleset(genre)), by_hand=True).hints()]


@pytest.mark.parametrize("name", ["sudoku-chains", "hashi-easy", "highways-easy", "compass-easy"])
def test_hints_that_are_applied_reach_the_end(name):
    assert [*Follower(deduce.load(name)).hints()]


def test_a_hint_starts_from_the_notes_shows_them_and_moves_on_once_one_is_struck():
    player, strikes = with_every_note("sudoku-chains"), []
    for hint in player.hints():
        assert pencil_marks(hint["picture"]) == len(player.notes) - len(player.marks)
        if all("<>" in fact for fact in hint["write"]):
            assert all(int(fact[-1]) in player.notes[place_of(fact)] for fact in hint["write"])
            strikes += hint["write"]
    assert strikes
    assert len(strikes) == len({*strikes})


def test_notes_that_lack_the_true_digit_are_a_mistake():
    player = with_every_note("sudoku-chains")
    [fact] = player.ask("hint")["write"]
    place, digit = fact.split("=")
    player.notes[place].remove(int(digit))
    hint = player.ask("hint")
    assert hint["slides"][0]["text"] == f"The notes in {place} leave out the right digit."
    assert (hint["kind"], hint["erase"], hint["notes"]) == ("mistake", [], {place: [*range(1, 10)]})
    assert "wrong" in player.ask("check")["message"]


def test_a_wrong_mark_is_shown_before_what_is_right_is_told():
    player = Follower(deduce.load("sudoku-4x4"))
    place, digit = player.ask("hint")["write"][0].split("=")
    player.marks = [f"{place}={int(digit) % 4 + 1}"]
    hint = player.ask("hint")
    assert (hint["erase"], hint["slides"][0]["text"]) == (player.marks, "One mark is wrong.")
    assert len(hint["slides"]) > 1


def test_a_what_if_is_stepped_through():
    hint = next(hint for hint in with_every_note("sudoku-what-if").hints() if hint["slides"][1]["lead"] == "What-if")
    _, _, *proof, verdict = hint["slides"]
    assert len(proof) > 2
    assert all(slide["isSupposed"] and slide["changes"] for slide in proof)
    assert not verdict["isSupposed"]


def test_the_first_hint_of_a_bearings_gives_a_reason():
    """It once said that a circle starts no trail since it is 9, and is 9 since it starts none."""
    assert "leave only r8c8 for the 8" in words(Follower(deduce.load("bearings-easy")).ask("hint"))


def answering(exercise, **fields):
    opened = exercise["opened"]
    known = {"puzzle": opened["puzzle"], "marks": opened["marks"], "technique": exercise["lesson"]["id"]}
    return act("answer", known | fields)


def test_an_answer_on_a_filled_cell_is_told_so():
    exercise = act("practise", {"genre": "sudoku", "technique": "x-wing"})
    grid = [row.split() for row in exercise["opened"]["puzzle"]["grid"].splitlines()]
    row, column = next((r, c) for r, cells in enumerate(grid, 1) for c, cell in enumerate(cells, 1) if cell != ".")
    for typed in (f"r{row}c{column} is 1", f"r{row}c{column} is 2", f"r{row}c{column} is not 1"):
        reply = answering(exercise, typed=typed)
        assert (reply["isRight"], words(reply).strip()) == (False, "That cell is filled already.")


def test_a_right_bridge_is_accepted_whether_it_is_drawn_or_counted():
    exercise = act("practise", {"genre": "hashi", "technique": "one-each-way"})
    opened = exercise["opened"]
    hint = deduce.hint(opened["puzzle"], progress=" ".join(opened["marks"]), technique="one-each-way")
    drawn = hint.steps[0].conclusions[0]
    assert answering(exercise, answer=[drawn])["isRight"]
    verdicts = [answering(exercise, answer=[f"{place_of(drawn)}={count}"])["isRight"] for count in (0, 1, 2)]
    assert verdicts in ([False, True, False], [False, False, True])


def test_each_exercise_is_a_new_position():
    seen = []
    for _ in range(4):
        seen.append(act("practise", {"genre": "sudoku", "technique": "hidden-single", "seen": seen})["key"])
    assert len({*seen}) == 4
