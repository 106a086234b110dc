"""How fast a running server hints, and how large and quick the walkthrough of a file's largest puzzle is.

.venv/bin/python benchmarks/page_cost.py [PUZZLES]
"""

import json
import re
import shutil
import statistics
import subprocess
import sys
import time
import urllib.request

from playwright.sync_api import sync_playwright

import deduce
from deduce.output.html.walkthrough import walkthrough
from deduce.solving.solve import Options, Solve

_STEP_THROUGH = """async () => {
    const times = [];
    while (!next.disabled) {
        const start = performance.now();
        next.click();
        document.body.getBoundingClientRect();
        times.push(performance.now() - start);
    }
    return times;
}"""


def hints() -> None:
    """At every fifth step of each easy and medium bundled puzzle."""
    milliseconds = []
    with subprocess.Popen([sys.executable, "-m", "deduce", "serve", "--port", "0"], stdout=subprocess.PIPE) as server:
        assert server.stdout
        (address,) = re.findall(r"http://\S+", server.stdout.readline().decode())
        for puzzle in (one for one in deduce.list_puzzles() if one.id.endswith(("easy", "medium", "-1"))):
            steps = deduce.solve(puzzle).steps
            for done in range(0, len(steps), 5):
                asked = {"puzzle": puzzle.to_dict(), "marks": [fact for s in steps[:done] for fact in s.conclusions]}
                request = urllib.request.Request(f"{address}_page/hint", json.dumps(asked).encode())
                request.add_header("Content-Type", "application/json")
                start = time.perf_counter()
                assert "error" not in json.load(urllib.request.urlopen(request))
                milliseconds.append(1000 * (time.perf_counter() - start))
        server.terminate()
    slow = statistics.quantiles(milliseconds, n=20)[-1]
    print(
        f"{len(milliseconds)} hints: median {statistics.median(milliseconds):.0f} ms, "
        f"95% within {slow:.0f}, most {max(milliseconds):.0f}"
    )


def page(puzzle: deduce.Puzzle) -> None:
    html = walkthrough(Solve(puzzle, Options()))
    with sync_playwright() as playwright:
        opened = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        opened.set_content(html)
        times = opened.evaluate(_STEP_THROUGH)
    each = f"median {statistics.median(times):.1f} ms, most {max(times):.0f}"
    print(f"{puzzle.id}: {len(html.encode()) / 1e6:.2f} MB, {len(times)} steps, {each}")


if __name__ == "__main__":
    hints()
    for source in sys.argv[1:]:
        page(max(deduce.load_all(source), key=lambda puzzle: len(puzzle.to_dict().get("grid", ""))))
