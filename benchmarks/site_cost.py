"""How large the static site is, and how soon it shows a board and gives hints.

python3 run.py site FOLDER && .venv/bin/python -m benchmarks.site_cost FOLDER
"""

import gzip
import shutil
import statistics
import sys
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

import deduce
from hosting.preview import hosted
from hosting.tools import files_under

_FIRST = "slitherlink-easy"
_GENRES = ("akari", "binairo", "hashi", "masyu", "nonogram", "nurikabe", "slitherlink", "star-battle", "tents")
_POSITIONS = 10
_TIME_A_HINT = """async fields => {
    const { ask } = await import("./engine/engine.js");
    const start = performance.now();
    await ask("hint", fields);
    return performance.now() - start;
}"""


def size(folder: Path) -> None:
    files = files_under(folder)
    raw = sum(map(len, files.values()))
    gzipped = sum(min(len(content), len(gzip.compress(content))) for content in files.values())
    engine = sum(len(content) for name, content in files.items() if name.startswith("runtime/"))
    print(f"{len(files)} files: {raw / 1e6:.1f} MB, or {gzipped / 1e6:.1f} gzipped; the engine is {engine / 1e6:.1f}")


def visit(page: Page, address: str, which: str) -> None:
    page.goto("about:blank")
    start = time.perf_counter()
    page.goto(f"{address}#/play/{_FIRST}", wait_until="commit")
    page.wait_for_selector(".board-stage svg.board")
    board = time.perf_counter() - start
    page.get_by_role("button", name="Hint").click()
    page.wait_for_function("() => document.querySelector('.coach .primary').textContent !== 'Hint'")
    print(f"{which}: the board after {board:.2f} s, and a hint after {time.perf_counter() - start:.2f}")


def hints(page: Page, genre: str) -> None:
    """At positions spread over the solve of a generated 10x10."""
    (made,) = deduce.generate(genre, size=10, seed=1)
    assert made.puzzle
    steps = deduce.solve(made.puzzle).steps
    milliseconds = []
    for done in sorted({len(steps) * part // _POSITIONS for part in range(_POSITIONS)}):
        marks = [fact for step in steps[:done] for fact in step.conclusions]
        milliseconds.append(page.evaluate(_TIME_A_HINT, {"puzzle": made.puzzle.to_dict(), "marks": marks}))
    first, *later = milliseconds
    print(f"{genre}: first hint {first:.0f} ms; later, median {statistics.median(later):.0f}, most {max(later):.0f}")


def main(folder: Path) -> None:
    size(folder)
    with hosted(folder) as address, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_default_timeout(120_000)
        visit(page, address, "A first visit")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        visit(page, address, "A later visit")
        for genre in _GENRES:
            hints(page, genre)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
