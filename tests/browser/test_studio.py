"""The studio, by real mouse, key and touch events."""

import re
from importlib.resources import files

from harness.browser import settled
from playwright.sync_api import expect

IS_EDITOR_BUILT = (files("deduce.web") / "static/built/editor.js").is_file()
PATIENCE = 30_000
# The picture is looked up in the same turn, since each verdict replaces it.
TO_SCREEN = """(easel, [x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(easel.querySelector("svg").getScreenCTM());
    return [point.x, point.y];
}"""


def without_codemirror(page):
    """As where it has not been built, but with no failed request in the console."""
    page.context.route("**/built/editor.js", lambda r: r.fulfill(body="throw 0", content_type="text/javascript"))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def cell(page, row, column):
    """Where its middle is on the screen."""
    page.locator(".studio-easel").scroll_into_view_if_needed()
    return page.locator(".studio-easel").evaluate(TO_SCREEN, [40 * column - 20, 40 * row - 20])


def drag(page, *cells):
    first, *rest = (cell(page, *each) for each in cells)
    page.mouse.move(*first)
    page.mouse.down()
    for point in rest:
        page.mouse.move(*point)
    page.mouse.up()


def says(page, verdict):
    expect(page.locator(".studio-headline[aria-busy=false]")).to_contain_text(verdict, timeout=PATIENCE)


def drafts(page):
    return page.evaluate("Object.keys(localStorage).filter((key) => key.startsWith('deduce:draft:')).length")


def has_text(page, pattern):
    """Waits until the open draft's puzzle is saved with it."""
    stored = "JSON.parse(localStorage.getItem('deduce:draft:' + location.hash.split('=')[1]))?.puzzle"
    page.wait_for_function(f"(pattern) => new RegExp(pattern).test({stored})", arg=pattern, timeout=PATIENCE)


def test_an_inventor_changes_a_rule_sets_a_puzzle_and_shares_it(page, browser, address):
    if not IS_EDITOR_BUILT:
        without_codemirror(page)
    page.goto(f"{address}#/studio?from=kurodoko")
    says(page, "One solution: ")

    page.get_by_text("Add a rule").click()
    page.get_by_role("button", name="No block").click()
    expect(page.get_by_role("textbox", name="The rules")).to_be_focused(timeout=PATIENCE)
    page.keyboard.insert_text(" or any(whit, cells)\n  - No row is <b>all</b> shaded.")
    expect(page.get_by_role("alert").first).to_contain_text("did you mean 'white'?", timeout=PATIENCE)
    says(page, "The rules have a mistake")
    if IS_EDITOR_BUILT:
        expect(page.locator(".cm-lintRange-error")).to_have_text("whit")
    page.get_by_role("button", name=re.compile(r"Line \d+, column 41")).click()
    page.keyboard.type("white")
    says(page, "One solution")
    expect(page.locator(".studio-sentences")).to_contain_text("No row is <b>all</b> shaded.")

    page.mouse.click(*cell(page, 1, 1))
    page.keyboard.type("12")
    says(page, "No solution")
    expect(page.locator(".studio-details")).to_contain_text("12 at r1c1")
    press(page, "Clear")
    says(page, "Several solutions")
    press(page, "Undo")
    says(page, "No solution")

    page.get_by_label("Rows").fill("4")
    press(page, "Generate")
    says(page, "One solution")
    assert drafts(page) == 2
    clues = page.locator(".studio-easel text:not(.axis)").all_text_contents()
    assert clues
    page.reload()
    says(page, "One solution")
    expect(page.locator(".studio-easel text:not(.axis)")).to_have_text(clues)

    press(page, "Share")
    page.get_by_role("button", name="Link to play").click()
    link = page.get_by_label("The link").input_value()
    with browser.new_context() as stranger:
        played = stranger.new_page()
        played.goto(link)
        settled(played)
        expect(played.locator(".board-stage text:not(.axis)")).to_have_text(clues)
        expect(played.locator("#screen")).to_contain_text("No row is <b>all</b> shaded.")


def test_clues_are_dragged_and_tapped_and_two_tabs_keep_each_others_work(page, address):
    without_codemirror(page)
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(f"{address}#/studio?from=sudoku")
    page.get_by_label("More clues").select_option("Thermometer")
    drag(page, (2, 2), (1, 3), (1, 4))
    has_text(page, r"thermometers:\s+- cells: \[r2c2, r1c3, r1c4\]")
    for key in ("ArrowDown", "Shift+ArrowDown"):
        page.keyboard.press(key)
    has_text(page, r"cells: \[r2c4, r3c4\]")
    page.get_by_label("More clues").select_option("Cage")
    drag(page, (4, 1), (4, 3))
    page.get_by_role("button", name="7", exact=True).tap()
    has_text(page, r"cells: \[r4c1, r4c2, r4c3\]\s+sum: 7")

    other = page.context.new_page()
    other.goto(page.url)
    other.get_by_role("textbox", name="The rules").press("Control+End")
    other.keyboard.type("# mine")
    expect(page.get_by_role("textbox", name="The rules")).to_have_value(re.compile("# mine"))
    page.touchscreen.tap(*cell(page, 4, 2))
    press(page, "Erase")
    has_text(page, r"^(?![^]*cages)")
    other.reload()
    expect(other.get_by_role("textbox", name="The rules")).to_have_value(re.compile("# mine"))
    other.get_by_text("The puzzle as text").click()
    expect(other.get_by_role("textbox", name="The puzzle's text")).to_have_value(re.compile("thermometers"))
    assert drafts(page) == 1
