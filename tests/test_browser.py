"""The walkthrough and the play page, in Chromium."""

import json
import urllib.error
import urllib.request

import pytest
from harness.browser import chromium, chromium_path, server
from harness.newcomers import PUZZLE, add_shading
from harness.samples import ASSEMBLED
from harness.soak import IS_SOAK
from playwright.sync_api import expect

import deduce
from deduce.web.actions import ACTIONS, Asked

pytestmark = pytest.mark.xdist_group("browser")
HOSTILE = "</script><b id=hostile>[red]"
# Of the written genres, a few that are drawn differently.
GENRES = [*ASSEMBLED, "kakuro", "tents", "yajilin"]
ONE_OF_EACH = {genre: p.id for genre in GENRES for p in deduce.list_puzzles(genre) if "medium" in p.id} | {
    "sudoku": "sudoku-wings",
    "extensions-loop": "meyers-loop-1",
    "extensions-network": "meyers-network-2",
}
# These have many steps, and draw nothing that another test of the page does not.
LONG_WALKS = ("balls-on-hills", "bearings", "chaos", "jigsaw", "killer")


@pytest.fixture(scope="module")
def browser():
    if not chromium_path():
        pytest.skip("chromium is not installed")
    with chromium() as started:
        yield started


@pytest.fixture(scope="module")
def address():
    with server() as started:
        yield started


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1200, "height": 900}, has_touch=True) as context:
        opened, errors = context.new_page(), []
        opened.on("console", lambda message: errors.extend([message.text] * (message.type == "error")))
        opened.on("pageerror", lambda error: errors.append(str(error)))
        yield opened
    assert not errors


@pytest.fixture
def walk(page, cli, tmp_path):
    def show(source, *options):
        cli("solve", source, *options, "--html", tmp_path / "walk.html")
        page.route("http*://**", lambda route: pytest.fail(f"it fetches {route.request.url}"))
        page.goto((tmp_path / "walk.html").as_uri())
        return page.locator("[aria-current]")

    return show


@pytest.mark.parametrize("genre", [genre for genre in ONE_OF_EACH if IS_SOAK or genre not in LONG_WALKS])
def test_a_walkthrough_steps_to_the_end(genre, page, walk):
    walk(ONE_OF_EACH[genre])
    seen = page.evaluate("""() => {
        for (const fold of document.querySelectorAll(".chapter > div > details")) fold.open = true;
        const seen = [];
        while (!next.disabled) {
            next.click();
            const words = document.querySelector("[aria-current]").textContent;
            seen.push([words, document.getElementById("board").innerHTML.length]);
        }
        return seen;
    }""")
    solve = deduce.solve(ONE_OF_EACH[genre])
    assert len(seen) == sum(not step.omitted for step in solve.steps) + page.locator(".chapter").count() + 1
    assert ("Solved in" if solve.rating else "no solution") in seen[-1][0]
    assert len({size for _, size in seen}) > len(seen) / 2
    assert page.evaluate("[...document.querySelectorAll('a')].every((a) => document.querySelector(a.hash))")


def test_a_what_if_plays_on_a_ghosted_board_and_a_mark_leads_to_its_step(page, walk):
    current = walk("loop-what-if", "--steps")
    page.get_by_text("Follow it").first.click()
    expect(current).to_contain_text("Suppose that")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#board")).to_have_class("ghost")
    assert page.locator("#board .supposed").count()
    page.keyboard.press("End")
    expect(page.locator("#board .supposed")).to_have_count(0)
    page.locator("#board .line").last.dispatch_event("click")
    assert page.locator("#board .line.concluded").count()
    later = int(current.locator(".label").first.inner_text())
    current.locator(".more a").first.click()
    assert int(current.locator(".label").first.inner_text()) < later


def test_a_chapter_shows_its_picture_and_opens_into_its_steps(page, walk):
    current, chapters = walk("meyers-loop-1"), deduce.solve("meyers-loop-1").chapters
    expect(page.locator(".chapter h2")).to_have_text([chapter.heading for chapter in chapters])
    page.keyboard.press("ArrowRight")
    expect(current).to_contain_text(chapters[0].heading)
    assert page.locator("#board .line.routine").count()
    assert page.locator("#board .line.concluded").count()
    page.keyboard.press("Enter")
    expect(current.locator(".label")).to_have_text("1")
    expect(page.locator(".chapter").first.locator("li:visible")).to_have_count(len(chapters[0].steps))


def test_a_chain_is_drawn_as_arrows(page, walk):
    walk("sudoku-wings")
    page.locator("#steps > li", has_text="XY-wing").first.locator(".label").first.click()
    assert page.locator("#board .node").count() == 6
    assert page.locator("#board .inference.weak").count() == 2


def test_a_users_text_stays_text(page, walk, address):
    puzzle = json.dumps(deduce.load("sudoku-4x4").to_dict() | dict.fromkeys(("title", "author", "note"), HOSTILE))
    walk(puzzle)
    expect(page.locator("h1")).to_have_text(f"{HOSTILE}, by {HOSTILE}")
    assert not page.locator("#hostile").count()
    page.unroute_all()
    page.goto(address)
    settled(page)
    page.fill("#text", puzzle)
    page.get_by_role("button", name="Open").click()
    expect(page.locator("h1")).to_have_text(f"{HOSTILE}, by {HOSTILE}")
    assert not page.locator("#hostile").count()


def settled(page):
    page.wait_for_selector("body[aria-busy=false] #board svg")


def play(page, address, name):
    page.goto(address)
    settled(page)
    page.select_option("#pick", name)
    expect(page.locator("h1")).to_contain_text(deduce.load(name).title)
    settled(page)
    return deduce.solve(name).answer


def spot(page, *cells):
    """On the screen, midway between the cells."""
    places = [[40 * float(part) - 20 for part in cell[1:].split("c")] for cell in cells]
    y, x = (sum(axis) / len(cells) for axis in zip(*places, strict=True))
    to_screen = (
        "([x, y]) => new DOMPoint(x, y).matrixTransform(document.querySelector('#board svg').getScreenCTM()).toJSON()"
    )
    point = page.evaluate(to_screen, [x, y])
    return point["x"], point["y"]


def mend_a_mistake_and_take_a_hint(page):
    message = page.locator("#message")
    page.click("#check")
    expect(message).to_contain_text("One mark is wrong")
    assert page.locator("#board .wrong").count()
    page.click("#undo")
    for said in ("Look ", ": "):
        settled(page)
        page.click("#hint")
        expect(message).to_contain_text(said)
    settled(page)
    page.click("#hint")
    page.get_by_role("button", name="Write it in").click()
    settled(page)
    page.click("#check")
    expect(message).to_have_text("No mistakes so far.")
    page.click("#undo")
    settled(page)


def test_a_digit_puzzle_is_played_by_keys_and_survives_a_reload(page, address):
    digits = [digit for row in play(page, address, "sudoku-4x4")["digits"] for digit in row]
    blank = deduce.load("sudoku-4x4").to_dict()["grid"].split().index(".")
    page.mouse.click(*spot(page, f"r{blank // 4 + 1}c{blank % 4 + 1}"))
    page.keyboard.type(f" 1 {digits[blank] % 4 + 1}")
    mend_a_mistake_and_take_a_hint(page)
    expect(page.locator("#board .pencil")).to_have_text("1")
    page.mouse.click(*spot(page, "r1c1"))
    for cell, digit in enumerate(digits):
        for key in (str(digit), *(["ArrowRight"] if cell % 4 < 3 else ["ArrowDown", *["ArrowLeft"] * 3])):
            page.keyboard.press(key)
    expect(page.locator("#message")).to_contain_text("Solved")
    page.reload()
    expect(page.locator("#message")).to_contain_text("Solved")


def test_a_loop_is_played_by_touch(page, address):
    links = play(page, address, "meyers-loop-1")["links"]
    page.touchscreen.tap(*spot(page, "r1c1", "r1c2"))
    mend_a_mistake_and_take_a_hint(page)
    for link in links:
        expect(page.locator("#message")).not_to_contain_text("Solved")
        page.touchscreen.tap(*spot(page, *link.split("-")))
    expect(page.locator("#message")).to_contain_text("Solved")
    page.click("#walkthrough")
    expect(page.frame_locator("#frame").locator("#steps")).to_contain_text("with no what-if")


def test_a_region_puzzle_is_played_by_mouse(page, address):
    rows = play(page, address, "galaxies-easy")["regions"]
    label = {(r + 1, c + 1): letter for r, row in enumerate(rows) for c, letter in enumerate(row)}
    pairs = [(one, other) for one in label for other in ((one[0] + 1, one[1]), (one[0], one[1] + 1)) if other in label]
    names = {pair: [f"r{row}c{column}" for row, column in pair] for pair in pairs}
    page.mouse.click(*spot(page, *next(names[pair] for pair in pairs if label[pair[0]] == label[pair[1]])))
    mend_a_mistake_and_take_a_hint(page)
    for one, other in pairs:
        if label[one] != label[other]:
            page.mouse.click(*spot(page, *names[one, other]))
    expect(page.locator("#message")).to_contain_text("Solved")
    page.click("#restart")
    for (row, column), letter in label.items():
        page.mouse.click(*spot(page, f"r{row}c{column}"))
        page.keyboard.press(letter)
    expect(page.locator("#message")).to_contain_text("Solved")


def marks_of(page):
    settled(page)
    return page.evaluate("JSON.parse(localStorage.deduce).games[0].marks")


def drag(page, *cells):
    page.mouse.move(*spot(page, cells[0]))
    page.mouse.down()
    for cell in cells[1:]:
        page.mouse.move(*spot(page, cell), steps=4)
    page.mouse.up()


def test_a_drag_draws_lines_or_spreads_a_region(page, address):
    play(page, address, "highways-easy")
    drag(page, "r1c2", "r1c3", "r2c3")
    page.mouse.click(*spot(page, "r1c2", "r1c3"))
    drag(page, "r2c2", "r3c2")
    assert marks_of(page) == ["r1c3-r2c3<>0", "r1c2-r1c3=2", "galaxy:r3c2=r2c2"]


def test_a_new_layer_is_played_by_taps_drags_and_keys(page, address, monkeypatch):
    def answer_here(route):
        action = route.request.url.rpartition("/")[2]
        route.fulfill(json=ACTIONS[action](Asked(route.request.post_data_json, None)))

    add_shading(monkeypatch)
    page.route("**/_page/*", answer_here)
    page.goto(address)
    settled(page)
    page.fill("#text", json.dumps(PUZZLE))
    page.get_by_role("button", name="Open").click()
    expect(page.locator("#keys")).to_contain_text("shaded or white")
    page.mouse.click(*spot(page, "r1c2"), button="right")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("w")
    assert marks_of(page) == ["cell:r1c2=white", "cell:r2c2=white"]
    drag(page, "r1c1", "r3c1")
    expect(page.locator("#message")).to_contain_text("Solved")


def test_practice_explains_a_miss_and_leaves_the_puzzle_as_it_was(page, address):
    play(page, address, "sudoku-4x4")
    page.select_option("#technique", "x-wing")
    page.get_by_role("button", name="Show me a position").click()
    expect(page.locator("#question")).to_contain_text("Find it: X-wing")
    settled(page)
    page.get_by_role("button", name="Answer").click()
    expect(page.locator("#steps")).to_contain_text("one in each")
    page.click("#leave")
    expect(page.locator("h1")).to_have_text(deduce.load("sudoku-4x4").title)


def test_a_new_puzzle_is_made(page, address):
    play(page, address, "sudoku-4x4")
    page.select_option("#kind", "galaxies")
    page.select_option("#grade", "medium")
    page.get_by_role("button", name="New puzzle").click()
    expect(page.locator("h1")).to_have_text("A new medium 7x7 Spiral Galaxies")


def test_stored_progress_of_format_1_opens(page, address):
    game = {"puzzle": deduce.load("meyers-loop-1").to_dict(), "marks": ["r1c2-r1c3=1", "r1c1-r1c2=0"], "notes": {}}
    page.add_init_script(f"localStorage.deduce = {json.dumps(json.dumps({'format': 1, 'games': [game]}))}")
    page.goto(address)
    expect(page.locator("#board .line, #board .cross")).to_have_count(2)


def post(address, action, body, **headers):
    request = urllib.request.Request(f"{address}_page/{action}", body, {"Content-Type": "application/json"} | headers)
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            return reply.status, reply.read().decode()
    except urllib.error.HTTPError as refusal:
        return refusal.code, refusal.read().decode()


@pytest.mark.parametrize(
    ("action", "body", "headers", "status", "cause"),
    [
        ("catalogue", b"{}", {"Host": "elsewhere.invalid"}, 400, "Invalid host"),
        ("catalogue", b"{}", {"Content-Type": "text/plain"}, 415, "must be JSON"),
        ("open", b" " * 1_000_001, {}, 413, "at most 1,000,000 bytes"),
        ("open", b"[", {}, 400, "a JSON object"),
        ("open", b'{"text": "README.md"}', {}, 200, "error"),
        ("draw", b'{"puzzle": 3}', {}, 200, "needs 'puzzle'"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_the_server_refuses(action, body, headers, status, cause, address):
    answered, text = post(address, action, body, **headers)
    assert answered == status
    assert cause in text


def test_the_page_shows_a_solved_example(page, address):
    page.goto(address)
    expect(page.locator("#board svg")).to_be_visible()
    page.click("#example summary")
    expect(page.locator("#example-boards svg")).to_have_count(2)
