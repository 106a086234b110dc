"""The play screen: hints, links, and marks that are kept."""

import json
from pathlib import Path

from harness.browser import control, packed, settled
from harness.gestures import Hand
from playwright.sync_api import expect

import deduce

RELEASED = Path(__file__).parents[1] / "saved" / "page-format-1.json"
OWN_DIGITS = ".board-stage .digit:not(.printed)"
BOXES = "found => found.map((each) => each.getBoundingClientRect().toJSON())"


def visit(page, link):
    page.goto("about:blank")
    page.goto(link)
    settled(page)


def choose(page, name):
    control(page, "More").click()
    control(page, name).click()


def games(page):
    stored = page.evaluate("({...localStorage})")
    return [json.loads(game) for key, game in stored.items() if key.startswith("deduce:game:")]


def test_hints_are_followed_to_the_end_on_a_phone_and_nothing_moves(page, address):
    page.set_viewport_size({"width": 390, "height": 664})
    visit(page, f"{address}#/play/sudoku-4x4")
    hand, words = Hand(page, is_finger=True), page.locator(".coach-words")
    fixed = page.locator(".board-stage, .coach-words, .board-pad button, .coach-buttons button, header > button")
    boxes = fixed.evaluate_all(BOXES)
    assert all(box["bottom"] <= 664 and box["right"] <= 390 for box in boxes)

    hand.write("r1c1=3")
    for press, said in (("Check", "One mark is wrong"), ("Hint", "One mark is wrong. 1/")):
        control(page, press).tap()
        expect(words).to_contain_text(said)
    control(page, "Put right").tap()
    expect(page.locator(OWN_DIGITS)).to_have_count(0)

    for press, said in (("Hint", "Look at"), ("Technique", "Hidden single"), ("Show step", "3/3")):
        control(page, press).tap()
        expect(words).to_contain_text(said)
        assert fixed.evaluate_all(BOXES) == boxes
    expect(page.locator(".board-stage .digit.concluded")).to_have_count(1)
    control(page, "Apply").tap()
    expect(page.locator(OWN_DIGITS)).to_have_count(1)
    expect(words).not_to_contain_text("3/3")
    hand.press("Undo")
    expect(page.locator(OWN_DIGITS)).to_have_count(0)

    for _ in range(12):
        control(page, "Hint").tap()
        control(page, "Apply").tap()
    expect(page.get_by_role("link", name="Another puzzle")).to_have_attribute("href", "#/genre/sudoku")
    assert fixed.evaluate_all(BOXES) == boxes
    assert [game["isSolved"] for game in games(page)] == [True]


def test_two_tabs_keep_each_others_marks_through_a_reload_and_a_restart(page, address):
    other = page.context.new_page()
    for tab in (page, other):
        visit(tab, f"{address}#/play/sudoku-4x4")
    Hand(page).write("r1c1=1")
    expect(other.locator(OWN_DIGITS)).to_have_text(["1"])
    Hand(other).write("r1c2=3")
    expect(page.locator(OWN_DIGITS)).to_have_count(2)
    page.reload()
    expect(page.locator(OWN_DIGITS)).to_have_count(2)
    choose(page, "Restart")
    expect(other.locator(OWN_DIGITS)).to_have_count(0)
    page.keyboard.press("Control+z")
    expect(other.locator(OWN_DIGITS)).to_have_count(2)


def test_a_shared_position_opens_beside_ones_own_game(page, address):
    visit(page, f"{address}#/play/sudoku-4x4")
    Hand(page).write("r1c1=1")
    choose(page, "Share my position")
    link = page.get_by_label("The link").input_value()
    Hand(page).write("r1c2=3")
    visit(page, link)
    expect(page.locator(OWN_DIGITS)).to_have_text(["1"])
    assert sorted(len(game["marks"]) for game in games(page)) == [1, 2]

    choose(page, "Explain from here")
    expect(page.frame_locator(".viewer iframe").locator("h1")).to_contain_text("A first sudoku")

    visit(page, f"{address}#/play/akari-easy?game={games(page)[0]['id']}")
    assert sorted(len(game["marks"]) for game in games(page)) == [0, 1, 2]
    for marking in ({"marks": "r1c1=1"}, {"marks": [], "notes": {"r1c1": 5}}, {"marks": ["r9c9=1"]}):
        visit(page, f"{address}#/play/sudoku-4x4?marks={packed(marking)}")
        expect(page.get_by_role("alert")).to_contain_text("mark")
    assert len(games(page)) == 3


def test_markup_stays_text_and_a_player_is_warned_if_marks_are_not_kept(page, address):
    markup = "<img src=x><i>raw</i>"
    rules = {"id": "mine", "extends": "sudoku", "name": markup, "rules": markup}
    puzzle = {"title": markup, "ruleset": rules, "grid": deduce.load("sudoku-4x4").to_dict()["grid"]}
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    visit(page, f"{address}#/play?puzzle={packed(puzzle)}")
    expect(page.locator("h1")).to_have_text(markup)
    expect(page.locator(".play-rules")).to_contain_text(markup)
    expect(page.locator("#screen :is(img, i)")).to_have_count(0)
    expect(page.get_by_text("This browser is not keeping your marks")).to_be_visible()


def test_marks_that_the_released_page_stored_open_whole(page, address):
    stored = RELEASED.read_text(encoding="utf-8")
    page.add_init_script(f"if (location.host) localStorage.deduce = {json.dumps(stored)}")
    visit(page, f"{address}#/play/sudoku-4x4")
    expect(page.locator(OWN_DIGITS)).to_have_text(["1"])
    expect(page.locator(".board-stage")).to_contain_text("23")
    visit(page, f"{address}#/play/meyers-loop-1")
    expect(page.locator(".board-stage :is(.line, .cross)")).to_have_count(2)
    visit(page, address)
    page.get_by_role("link", name="Pasted").click()
    expect(page.locator(OWN_DIGITS)).to_have_text(["3"])
    kept = sorted(games(page), key=lambda game: -game["playedAt"])
    assert [{key: game[key] for key in ("puzzle", "marks", "notes")} for game in kept] == json.loads(stored)["games"]
