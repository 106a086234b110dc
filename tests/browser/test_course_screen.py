"""The course screen."""

from harness.gestures import Hand
from playwright.sync_api import expect

import deduce


def test_a_teachers_page_gives_its_exercises_and_what_is_done_is_remembered(page, address, tmp_path):
    path = tmp_path / "course.html"
    course = deduce.course("sudoku", size=4, up_to="hidden-single", count=1, seed=1, html=path)
    page.goto(address)
    page.locator("input[type=file]").set_input_files(path)
    expect(page.locator(".course-tally")).to_have_text("0 of 2 lessons done")
    other_tab = page.context.new_page()
    other_tab.goto(page.url)

    page.get_by_role("link", name="Begin").click()
    page.get_by_role("link", name="Exercise 1").click()
    expect(page.get_by_role("heading", name="Full house, exercise 1")).to_be_visible()
    hand = Hand(page)
    for step in deduce.solve(course[0].puzzles[0]).steps:
        hand.write(step.conclusions[0])
    page.get_by_role("link", name="Back to the course").click()
    expect(page.get_by_role("link", name="Exercise 1")).to_contain_text("Solved")
    expect(other_tab.locator(".course-tally")).to_have_text("1 of 2 lessons done")
