"""Mean CPU time to rate a sudoku, by Sudoku Explainer band, beside hodoku-py in the same run.

hodoku-py is GPL, so it runs from an environment of its own:

python3 -m venv hodoku && hodoku/bin/pip install hodoku-py==0.2.1
.venv/bin/python benchmarks/beside_hodoku.py RATED.jsonl hodoku/bin/python [PUZZLES_IN_EACH_BAND]

Each line of RATED.jsonl has a sudoku's `text` and its `rating`.
"""

import json
import subprocess
import sys
import time
from pathlib import Path

import deduce
from deduce.cli.arguments import version

BANDS = ((0, 2.5), (2.5, 5), (5, 7.5), (7.5, 9.05))
RIVAL = """
import sys, time, hodoku
first, *lines = sys.stdin.read().split()
solver = hodoku.Solver()
solver.solve(first)
start = time.process_time()
for line in lines:
    solver.solve(line)
print(time.process_time() - start)
"""


def main(bank: str, rival: str, count: str = "25") -> None:
    records = [json.loads(line) for line in Path(bank).read_text(encoding="utf-8").splitlines()]
    warm_up = deduce.convert("sudoku-what-if", "line")
    deduce.rate(warm_up)
    print(version())
    for least, below in BANDS:
        lines = [record["text"] for record in records if least <= record["rating"] < below]
        lines = lines[:: max(1, len(lines) // int(count))][: int(count)]
        given = "\n".join([deduce.convert("sudoku-chains", "line"), *lines]).replace(".", "0")
        theirs = float(
            subprocess.run([rival, "-c", RIVAL], input=given, capture_output=True, text=True, check=True).stdout
        )
        start = time.process_time()
        assert all(deduce.rate(line).rating for line in lines)
        ours = time.process_time() - start
        each = f"deduce {1000 * ours / len(lines):.1f} ms, hodoku-py {1000 * theirs / len(lines):.0f} ms"
        print(f"SE {least} to {below:.1f}, {len(lines)} puzzles: {each}, {theirs / ours:.1f} times as fast", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
