"""Rating banks: long collections, workers, and runs that are cut short."""

import csv
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

import deduce
from deduce.banks.workers import Workers
from deduce.formats import streams
from deduce.formats.reading import read_item

LINES = [deduce.convert(name, "line") for name in ("sudoku-easy", "sudoku-pairs", "sudoku-x-wing")]
DEDUCE = [sys.executable, "-m", "deduce"]


def bank(path, count):
    path.write_text("id,puzzle\n" + "".join(f"p{n},{LINES[n % 3]}\n" for n in range(count)))
    return path


def ids_in(path):
    return [json.loads(line)["id"] for line in path.read_text().splitlines()]


def wait_for_lines(path, count):
    deadline = time.monotonic() + 120
    while not path.exists() or path.read_bytes().count(b"\n") < count:
        assert time.monotonic() < deadline
        time.sleep(0.01)


def rows(line):
    return "".join(line[at : at + 9] + "\n" for at in range(0, 81, 9))


COLLECTIONS = {
    "lines": lambda lines: "# a bank\n" + "\n".join(lines),
    "csv": lambda lines: "id;puzzle\r\n" + "".join(f"p{n};{line}\r\n" for n, line in enumerate(lines)),
    "jsonl": lambda lines: "".join(json.dumps({"id": n, "text": line}) + "\n" for n, line in enumerate(lines)),
    "json": lambda lines: json.dumps([{"genre": "sudoku", "grid": line} for line in lines], indent=1),
    "yaml": lambda lines: "---\n".join(f"genre: sudoku\ngrid: '{line}'\n" for line in lines),
    "yaml list": lambda lines: "".join(f"- genre: sudoku\n  grid: '{line}'\n" for line in lines),
    "links": lambda lines: "".join(f"https://example.org/?bd={line}\n" for line in lines),
    "grids": lambda lines: "".join(map(rows, lines)),
    "titled grids": lambda lines: "".join(f"Grid {n}\n{rows(line)}\n" for n, line in enumerate(lines)),
}


@pytest.mark.parametrize("kind", COLLECTIONS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_long_collection_streams_as_a_short_one_reads(kind, encoding, tmp_path, monkeypatch):
    (path := tmp_path / "bank").write_text(COLLECTIONS[kind](LINES * 30), encoding=encoding, newline="")
    whole = deduce.load_all(path)
    monkeypatch.setattr(streams, "_READ_WHOLE", 2000)
    assert [found for item, id in streams.Stream(str(path), None) for found in read_item(item, None, id, None)] == whole
    assert len(whole) == 90


def test_a_bad_line_costs_itself_alone_and_order_is_kept(cli, tmp_path):
    path = bank(tmp_path / "bank.csv", 30)
    path.write_text(path.read_text().replace("p7,", "p7,9"))
    one, two = cli("rate", path, "--json"), cli("rate", path, "--json", "--jobs", 2)
    assert one == two
    assert (one.status, [record["status"] for record in one.records].index("error"), len(one.records)) == (2, 7, 30)
    assert "line 9: this sudoku has 82 characters" in one.err
    assert "30 puzzles easy 10" in " ".join(one.err.split())


def test_a_formula_stays_text_in_csv(cli):
    text = "".join(json.dumps({"id": id, "text": LINES[0]}) + "\n" for id in ("=1+1", "+a", "-b", "@c", 'd,"e"\nf'))
    found = [*csv.DictReader(cli("rate", "-", "--csv", stdin=text).out.splitlines())]
    assert [row["id"] for row in found] == ["'=1+1", "'+a", "'-b", "'@c", 'd,"e" f']
    assert {row["grade"] for row in found} == {"easy"}


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
def test_a_run_cut_at_any_byte_is_resumed_whole(name, cli, tmp_path):
    call = ("rate", bank(tmp_path / "bank", 4), "--output", out := tmp_path / name)
    first, whole = cli(*call), out.read_bytes()
    for length in (0, 5, whole.index(b"\n"), whole.index(b"\n") + 1, len(whole) // 2, len(whole) - 1, len(whole)):
        out.write_bytes(whole[:length])
        assert (cli(*call, "--resume"), out.read_bytes()) == (first, whole)


def test_an_output_is_never_replaced_or_mixed_unasked(cli, tmp_path):
    call = ("rate", path := bank(tmp_path / "bank", 2), "--output", out := tmp_path / "out")
    cli(*call)
    whole = out.read_bytes()
    assert "there already" in cli(*call).err
    assert "the settings changed" in cli(*call, "--resume", "--max-depth", 1).err
    bank(path, 3)
    assert "the input changed" in cli(*call, "--resume").err
    assert "both the input and the output" in cli("rate", out, "--output", out, "--overwrite").err
    assert out.read_bytes() == whole
    assert (cli(*call, "--overwrite").status, len(ids_in(out))) == (0, 3)


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT])
def test_a_killed_run_goes_on(ending, cli, tmp_path):
    call = ["rate", bank(tmp_path / "bank", 150), "--output", out := tmp_path / "out", "--jobs", "2"]
    with subprocess.Popen([*DEDUCE, *call], stderr=subprocess.PIPE) as run:
        wait_for_lines(out, 3)
        run.send_signal(ending)
        assert b"Traceback" not in run.communicate()[1]
    assert cli(*call, "--resume").status == 0
    assert ids_in(out) == [f"p{n}" for n in range(150)]


def dies_at_seven(number):
    return os._exit(1) if number == 7 else number


def test_a_task_that_kills_its_worker_costs_itself_alone():
    with Workers(2) as workers:
        found = [*workers.map(dies_at_seven, range(40), lambda number, cause: cause)]
    assert "its worker failed" in found.pop(7)
    assert found == [number for number in range(40) if number != 7]


def test_a_cluster_loses_a_worker_and_no_puzzle(cli, tmp_path):
    def start(*command):
        process = subprocess.Popen([sys.executable, "-m", *map(str, command)], cwd=tmp_path, stderr=subprocess.DEVNULL)
        stack.callback(process.wait)
        stack.callback(process.kill)
        return process

    with ExitStack() as stack:
        local = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
        local += ("--scheduler-file", found := tmp_path / "scheduler.json")
        start("dask", "scheduler", "--port", 0, *local)
        workers = [start("dask", "worker", "--no-nanny", "--nthreads", 1, *local) for _ in range(2)]
        while not found.exists() or not found.read_text().rstrip().endswith("}"):
            assert workers[0].poll() is None
            time.sleep(0.05)
        address = json.loads(found.read_text())["address"]
        call = ("generate", "--rules", tmp_path / "rules.yaml", "--size", 5, "--seed", 1, "--count", 4)
        (tmp_path / "rules.yaml").write_text("extends: masyu\nname: Mine")
        assert cli(*call, "--scheduler", address).out == cli(*call).out
        out = tmp_path / "out"
        run = start("deduce", "rate", bank(tmp_path / "bank", 200), "--output", out, "--scheduler", address)
        wait_for_lines(out, 20)
        workers[0].kill()
        assert run.wait() == 0
    assert ids_in(out) == [f"p{n}" for n in range(200)]
