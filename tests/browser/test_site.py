"""The static site: built, put on a plain host below its top, and played with the host gone."""

import os
import shutil
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from harness.browser import settled
from harness.gestures import Hand
from playwright.sync_api import expect

import deduce
from deduce.web.shelf import shelf
from hosting.folder import write_site
from hosting.preview import hosted
from hosting.site import contents, sealed
from hosting.tools import BuildError, install_node_packages

PUZZLE = "meyers-loop-1"
PAGE = {"index.html": b'<meta name="engine" content="server">'}
PATIENCE = 120_000

needs_node = pytest.mark.skipif(not shutil.which("npm"), reason="npm is not installed")


def build_of(page):
    return page.get_attribute("meta[name=engine]", "data-build")


def visit_once(page, address, folder):
    """The engine fails to load at first."""
    engine = folder / "runtime" / "deduce.zip.bin"
    hidden = engine.rename(folder / "hidden")
    page.goto(f"{address}#/play/{PUZZLE}")
    expect(page.locator("#notices")).to_contain_text("The solver did not load", timeout=PATIENCE)
    expect(page.locator(".board-stage svg.board")).to_be_visible(timeout=PATIENCE)
    hidden.rename(engine)
    page.get_by_role("button", name="Try again").click()
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")


def mark_and_get_a_hint(page):
    first, second, *_ = deduce.solve(PUZZLE).steps
    for fact in first.conclusions:
        Hand(page).write(fact)
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("button", name="Technique").click()
    page.get_by_role("button", name="Show step").click()
    expect(page.locator(".coach-words")).to_contain_text(second.text)


@needs_node
def test_after_one_visit_it_plays_offline_until_a_new_build_replaces_it(browser, tmp_path):
    folder = tmp_path / "below"
    files = contents(path for path in shelf() if "/" not in path or path == f"puzzles/{PUZZLE}.json")
    write_site(folder, sealed(files))
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE)
        page, asked = context.new_page(), []
        context.on("request", lambda request: asked.append(request.url.removeprefix("blob:")))
        with hosted(folder) as address:
            visit_once(page, address, folder)

        page.reload()
        settled(page)
        mark_and_get_a_hint(page)
        sizes = "paths => Promise.all(paths.map(async path => (await (await fetch(path)).blob()).size))"
        others = [path for path in files if path != "index.html"]
        assert page.evaluate(sizes, others) == [len(files[path]) for path in others]

        old = build_of(page)
        write_site(folder, sealed(files | {"licences.txt": b"new"}))
        with hosted(folder, urlsplit(address).port):
            page.evaluate("async () => void (await navigator.serviceWorker.getRegistration()).update()")
            page.get_by_role("button", name="Reload").wait_for()
            assert page.evaluate(sizes, ["licences.txt"]) == [len(files["licences.txt"])]
            with page.expect_navigation():
                page.get_by_role("button", name="Reload").click()
        assert build_of(page) != old
        assert page.evaluate(sizes, ["licences.txt"]) == [len(b"new")]
        assert len(page.evaluate("caches.keys()")) == 1
    assert {urlsplit(url).netloc for url in asked} - {""} == {urlsplit(address).netloc}


@needs_node
def test_the_workers_share_the_requests():
    done = subprocess.run(["node", Path(__file__).with_name("pool.test.js")], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_a_build_replaces_an_earlier_one_and_spares_the_hosts_files(tmp_path):
    write_site(tmp_path, sealed(PAGE | {"old/file.js": b""}))
    (tmp_path / "CNAME").write_text("mine")
    (tmp_path / ".git").mkdir()
    (tmp_path / ".git" / "HEAD").write_text("mine")
    write_site(tmp_path, sealed(PAGE))
    left = {path.name for path in tmp_path.rglob("*") if path.is_file()}
    assert left == {"index.html", "build.json", "service-worker.js", "CNAME", "HEAD"}


@pytest.mark.parametrize(
    ("name", "was_built"), [("index.html", False), ("build.json", False), ("notes/mine.txt", True)]
)
def test_a_folder_that_holds_something_else_is_left_alone(tmp_path, name, was_built):
    if was_built:
        write_site(tmp_path, sealed(PAGE))
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("[]")
    before = sorted(tmp_path.rglob("*"))
    with pytest.raises(BuildError, match=f"holds {name}"):
        write_site(tmp_path, sealed(PAGE | {"new.js": b""}))
    assert sorted(tmp_path.rglob("*")) == before
    assert (tmp_path / name).read_text() == "[]"


def test_without_node_it_says_what_to_install(monkeypatch):
    monkeypatch.setenv("PATH", os.devnull)
    with pytest.raises(BuildError, match=r"node is not installed; install Node\.js"):
        install_node_packages()
