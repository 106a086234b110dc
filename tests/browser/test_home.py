"""The front page and a genre's page, as a player uses them."""

from urllib.parse import quote

import pytest
from harness.browser import settled
from harness.gestures import Hand
from playwright.sync_api import expect

MASYU = "https://puzz.link/p?mashu/6/5/0b0069i900"
BANK = "id,puzzle\r\n<b>Monday</b>,..2.4......1.1..\r\nTuesday,..2\r\nWednesday,1.2.4......1.1..\r\n"
MILLISECONDS = 30_000


@pytest.fixture
def home(page, address):
    expect.set_options(timeout=MILLISECONDS)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(address)
    settled(page)
    return page


def paste(page, text):
    page.get_by_role("heading", level=1).click()
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")


def drop(page, path):
    files = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    session = page.context.new_cdp_session(page)
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 40, "y": 500, "data": files})


def comes_back(page):
    """From a board, once it is shown. Gives its address."""
    page.wait_for_selector(".board-stage svg.board")
    settled(page)
    address = page.url
    page.get_by_role("link", name="deduce", exact=True).click()
    page.wait_for_selector(".home")
    return address


def rows(page):
    return page.get_by_role("region", name="Your puzzles").get_by_role("listitem")


def test_whatever_is_pasted_opens_or_says_what_to_do(home, address):
    paste(home, "what a lovely day")
    expect(home.locator(".finding")).to_contain_text("Paste a link from puzz.link")
    expect(home.locator(".finding")).not_to_contain_text("--")

    paste(home, "2 . 2\n. . .\n2 . 2")
    expect(home.locator(".finding")).to_contain_text("Which genre is this?")
    home.get_by_role("button", name="Hashi").click()
    own_link = comes_back(home)

    paste(home, own_link.replace(address, "https://elsewhere.invalid/deduce/"))
    assert comes_back(home) == own_link

    home.goto(f"{address}#/?text={quote(MASYU)}")
    comes_back(home)
    expect(rows(home)).to_contain_text(["Masyu", "Hashi"])

    paste(home, "extends: sudoku\nname: Mine")
    home.wait_for_url("**/#/studio?*")


def test_a_dropped_collection_is_listed_in_every_tab(home, address, tmp_path):
    other = home.context.new_page()
    other.goto(address)
    settled(other)
    (tmp_path / "week.csv").write_bytes(BANK.encode("utf-16"))
    home.bring_to_front()
    drop(home, tmp_path / "week.csv")
    expect(home.locator(".faults")).to_contain_text("line 3")
    expect(rows(other)).to_contain_text(["<b>Monday</b>", "Wednesday"])

    home.get_by_role("button", name="Remove Wednesday").click()
    expect(rows(other)).to_have_count(1)
    home.keyboard.press("Enter")
    expect(rows(other)).to_contain_text(["<b>Monday</b>", "Wednesday"])


def test_a_puzzle_is_made_while_another_is_played(home):
    home.get_by_role("searchbox").fill("garns")
    home.locator(".tile:visible").click()
    expect(home.locator(".example svg")).to_have_count(2)
    held = []
    home.route("**/_page/new", lambda route: held.append(route))
    home.get_by_label("Size").select_option("4x4")
    home.get_by_role("button", name="New puzzle").click()

    home.get_by_role("link", name="An easy sudoku").click()
    home.wait_for_selector(".board-stage svg.board")
    home.go_back()
    home.get_by_role("link", name="A first sudoku").click()
    home.wait_for_selector(".board-stage svg.board")
    Hand(home).drag((1, 1))
    home.keyboard.press("1")
    expect(home.locator(".notice")).to_contain_text("Making a new Sudoku")
    held[0].continue_()

    home.locator(".notice").get_by_role("link", name="Open").click()
    expect(home.get_by_role("heading", level=1)).to_contain_text("A new easy 4x4")
    comes_back(home)
    expect(rows(home)).to_have_count(2)
    expect(rows(home).filter(has_text="A new easy 4x4")).to_contain_text("Not begun")
    expect(rows(home).filter(has_text="A first sudoku")).to_contain_text("1 mark")
