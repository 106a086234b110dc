"""The practice screen."""

from harness.browser import control, settled
from harness.gestures import Hand
from playwright.sync_api import expect

import deduce


def exercise_after(page, act):
    with page.expect_response("**/practise") as reply:
        act()
    return reply.value.json()


def first_conclusion(exercise):
    opened = exercise["opened"]
    hint = deduce.hint(opened["puzzle"], progress=" ".join(opened["marks"]), technique=exercise["lesson"]["id"])
    return hint.steps[0].conclusions[0]


def test_a_miss_is_explained_and_then_only_the_new_mark_is_judged(page, address):
    page.goto(f"{address}#/practice/sudoku")
    exercise = exercise_after(page, page.get_by_role("link", name="Hidden single A digit").click)
    hand, words = Hand(page), page.locator(".coach-words")
    expect(words).to_contain_text(exercise["lesson"]["idea"])
    right = first_conclusion(exercise)
    place, digit = right.split("=")
    hand.write(f"{place}={int(digit) % 4 + 1}")
    control(page, "Answer").click()
    expect(words).to_contain_text("No: in fact")

    control(page, "Type").click()
    page.keyboard.type("nonsense\n")
    expect(page.locator(".notice.error")).to_contain_text("is not a mark")

    hand.write(right)
    control(page, "Answer").click()
    expect(words).to_contain_text("Right.")

    assert exercise_after(page, control(page, "Next").click)["key"] != exercise["key"]
    expect(words).to_contain_text("Find it")
    control(page, "Show me").click()
    expect(page.locator(".board-stage .digit.concluded")).to_have_count(1)


def test_a_right_bridge_and_a_struck_note_are_accepted(page, address):
    exercise = exercise_after(page, lambda: page.goto(f"{address}#/practice/hashi?technique=one-each-way"))
    settled(page)
    Hand(page).write(first_conclusion(exercise))
    control(page, "Answer").click()
    expect(page.locator(".coach-words")).to_contain_text("Right.")

    exercise = exercise_after(page, lambda: page.goto(f"{address}#/practice/sudoku?technique=x-wing"))
    expect(page.locator("h1")).to_have_text("X-wing")
    hand = Hand(page)
    hand.press("Centre")
    hand.write(first_conclusion(exercise))
    control(page, "Answer").click()
    expect(page.locator(".coach-words")).to_contain_text("Right.")
