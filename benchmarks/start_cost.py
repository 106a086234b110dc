"""The processor time of `deduce solve` from start to exit, for an easy puzzle of each genre.

.venv/bin/python benchmarks/start_cost.py [PUZZLE ...]

The least of several runs is taken, with the bytecode cached as it is in an installed copy.
"""

import os
import resource
import subprocess
import sys
import tempfile

from deduce.rulebook.data import PUZZLES, bundled_puzzles, read_yaml

ROUNDS = 5


def easy_ones() -> list[str]:
    grades, by_genre = read_yaml(PUZZLES / "grades.yaml"), {}
    for name, path in reversed(bundled_puzzles().items()):
        if grades.get(name) == "easy":
            by_genre[path.parent] = name
    return sorted(by_genre.values())


def seconds(name: str, cache: str) -> float:
    environment = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "deduce", "solve", name]
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True, env=environment)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main(names: list[str]) -> None:
    with tempfile.TemporaryDirectory() as cache:
        rounds = [[seconds(name, cache) for name in names] for _ in range(ROUNDS)]
    for least, name in sorted(zip(map(min, zip(*rounds, strict=True)), names, strict=True)):
        print(f"{least:.2f} s  {name}")


if __name__ == "__main__":
    main(sys.argv[1:] or easy_ones())
