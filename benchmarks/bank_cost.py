"""How much faster two jobs rate a bank than one, and whether memory grows with its length.

.venv/bin/python benchmarks/bank_cost.py [PUZZLES]
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

DEDUCE = [sys.executable, "-m", "deduce"]


def write_bank(path: Path, count: int) -> None:
    """Easy sudokus, each one of a few with its digits relabelled."""
    rng = random.Random(1)
    # In other processes, since a child's peak memory starts from its parent's.
    made = subprocess.check_output([*DEDUCE, "generate", "sudoku", "--grade", "easy", "--seed", "1", "--count", "10"])
    lines = subprocess.check_output([*DEDUCE, "convert", "-", "--to", "line"], input=made).decode().split()
    with path.open("w") as bank:
        for _ in range(count):
            print(
                rng.choice(lines).translate(str.maketrans("123456789", "".join(rng.sample("123456789", 9)))), file=bank
            )


def rate(path: Path, jobs: int) -> tuple[float, float]:
    """Seconds on the clock, and the peak megabytes of its largest process."""
    start, command = time.perf_counter(), [*DEDUCE, "rate", str(path), "--json"]
    run = subprocess.Popen([*command, "--jobs", str(jobs)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(run.pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def main(count: str = "10000") -> None:
    with tempfile.TemporaryDirectory() as folder:
        short, long = Path(folder, "short"), Path(folder, "long")
        write_bank(short, int(count))
        write_bank(long, 10 * int(count))
        (one, _), (two, small) = rate(short, 1), rate(short, 2)
        print(f"{count} puzzles: one job {one:.1f} s, two {two:.1f} s, {one / two:.2f} times as fast", flush=True)
        print(f"peak memory with two jobs: {small:.1f} MB, and {rate(long, 2)[1]:.1f} MB for ten times as many")


if __name__ == "__main__":
    main(*sys.argv[1:])
