"""The walkthrough page."""

import json

import pytest
from harness.samples import ASSEMBLED
from harness.soak import EVERY_OTHER, IS_SOAK
from playwright.sync_api import expect

import deduce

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


@pytest.fixture
def walk(page, cli, tmp_path):
    def show(source, *options):
        cli("solve", source, *options, "--html", tmp_path / "walk.html")
        page.route("http*://**", lambda route: pytest.fail(f"it fetches {route.request.url}"))
        page.goto((tmp_path / "walk.html").as_uri())
        return page.locator("[aria-current]")

    return show


def tap_beside(page, mark):
    """As a finger does: a little off its middle."""
    mark.evaluate("(mark) => mark.scrollIntoView({block: 'nearest'})")
    box = mark.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2 + 4, box["y"] + box["height"] / 2 + 4)


@pytest.mark.parametrize("genre", [genre for genre in ONE_OF_EACH if IS_SOAK or genre not in LONG_WALKS][EVERY_OTHER])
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
    expect(page.locator("#board")).to_contain_class("ghost")
    assert page.locator("#board .supposed").count()
    page.keyboard.press("End")
    expect(page.locator("#board .supposed")).to_have_count(0)
    tap_beside(page, page.locator("#board .line").last)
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


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("slitherlink-easy", [".line", ".cross"]),
        ("hashi-easy", [".line.double"]),
        ("sudoku-4x4", [".digit:not(.printed)"]),
        ("nurikabe-easy", [".fill", ".piece"]),
    ],
)
def test_a_tap_beside_any_kind_of_mark_leads_to_its_step(name, kinds, page, walk):
    page.set_viewport_size({"width": 390, "height": 800})
    current = walk(name)
    for kind in kinds:
        page.keyboard.press("End")
        page.keyboard.press("ArrowLeft")
        mark = page.locator(f"#board [data-key]:not([data-key^='-']) > {kind}").first
        key = mark.locator("..").get_attribute("data-key")
        tap_beside(page, mark)
        expect(current.locator(".name").first).to_be_visible()
        assert page.locator(f"#board [data-key='{key}'] .concluded").count()


def test_enter_plays_a_what_if_after_a_click_on_next_and_paper_has_a_legend(page, walk):
    current = walk("loop-what-if")
    while not current.locator(".what-if").count():
        page.click("#next")
    page.keyboard.press("Enter")
    expect(current).to_contain_text("Suppose that")
    page.keyboard.press("Enter")
    expect(page.locator("#board")).to_contain_class("ghost")
    page.emulate_media(media="print")
    expect(page.locator(".legend:visible")).to_contain_text("only supposed")


def test_a_chain_is_drawn_as_arrows(page, walk):
    walk("sudoku-wings")
    page.locator("#steps > li", has_text="XY-wing").first.locator(".label").first.click()
    assert page.locator("#board .node").count() == 6
    assert page.locator("#board .inference.weak").count() == 2


def test_a_users_text_stays_text(page, walk):
    puzzle = json.dumps(deduce.load("sudoku-4x4").to_dict() | dict.fromkeys(("title", "author", "note"), HOSTILE))
    walk(puzzle)
    expect(page.locator("h1")).to_have_text(f"{HOSTILE}, by {HOSTILE}")
    assert not page.locator("#hostile").count()
