"""Bytes in and bytes out: encodings, and outputs that can't be written."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import deduce
from deduce.banks.ledger import Ledger

DEDUCE = [sys.executable, "-m", "deduce"]
FOUR = "..2.4......1.1.."
CAFE = f"genre: sudoku\ntitle: Café\ngrid: '{FOUR}'\n"
LONG_COMMENT = "# a comment\n" * 20_000
needs_full_disk = pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")


@pytest.mark.parametrize("above", ["", LONG_COMMENT], ids=["short", "streamed"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_marked_text_is_read(above, encoding, tmp_path):
    (path := tmp_path / "p").write_bytes(f"\ufeff{above}{CAFE}".encode(encoding))
    assert deduce.load(path).title == "Café"


@pytest.mark.parametrize("above", ["", LONG_COMMENT], ids=["short", "streamed"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le", "utf-16-be", "utf-32"])
def test_other_encodings_are_refused(above, encoding, tmp_path):
    (path := tmp_path / "p").write_bytes((above + CAFE).encode(encoding))
    with pytest.raises(deduce.PuzzleError, match="not UTF-8") as refusal:
        deduce.load(path)
    if encoding == "cp1252":
        assert refusal.value.line == above.count("\n") + 2


@pytest.mark.parametrize(
    "arguments", [["verify"], ["solve", "sudoku-4x4", "--progress"], ["solve", "sudoku-4x4", "--rules"]]
)
def test_every_reader_refuses_them(arguments, cli, tmp_path):
    (path := tmp_path / "p").write_bytes(CAFE.encode("cp1252"))
    run = cli(*arguments, path)
    assert (run.status, "line 2: this is not UTF-8" in run.err) == (2, True)


@pytest.mark.parametrize("command", ["solve", "verify"])
def test_standard_input_is_decoded_as_a_file_is(command):
    run = subprocess.run([*DEDUCE, command, "-"], input=CAFE.encode("cp1252"), capture_output=True)
    assert (run.returncode, b"standard input, line 2: this is not UTF-8" in run.stderr) == (2, True)


def test_a_workbook_is_named(tmp_path):
    (path := tmp_path / "p").write_bytes(b"PK\x03\x04\x14\x00")
    with pytest.raises(deduce.PuzzleError, match="save it as CSV"):
        deduce.load(path)


@pytest.mark.parametrize(
    "arguments", [["rate", "--csv"], ["solve"], ["solve", "--markdown"], ["convert", "--to", "svg"]]
)
def test_a_pipe_gets_utf_8(arguments):
    puzzle = json.dumps({"genre": "sudoku", "id": "数独", "title": "数独", "grid": FOUR})
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    run = subprocess.run([*DEDUCE, *arguments, puzzle, "无"], capture_output=True, env=environment)
    assert "数独" in run.stdout.decode()
    assert "无" in run.stderr.decode()


@needs_full_disk
@pytest.mark.parametrize(
    "command",
    [
        "solve sudoku-4x4",
        "solve sudoku-4x4 --json",
        "rate sudoku-4x4 --csv",
        "rate sudoku-4x4 --output /dev/full",
        "list genres --json",
        "generate sudoku --size 4",
        "--help",
    ],
)
def test_a_full_disk_gets_one_line(command):
    environment = {**os.environ, "PYTHONUNBUFFERED": ""}
    with open("/dev/full", "w") as full:
        run = subprocess.run([*DEDUCE, *command.split()], stdout=full, stderr=subprocess.PIPE, env=environment)
    assert (run.returncode, run.stderr.count(b"\n")) == (2, 1)
    assert b"no space left" in run.stderr


def test_a_bank_that_fills_its_disk_can_be_resumed(cli, tmp_path):
    resource = pytest.importorskip("resource")
    (bank := tmp_path / "bank").write_text(f"{FOUR}\n" * 40)
    call = ["rate", bank, "--output", out := tmp_path / "out"]
    run = subprocess.run(
        [*DEDUCE, *call],
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)),
    )
    assert (run.returncode, run.stderr.decode()) == (2, f"deduce: {out}: can't write it: file too large\n")
    assert cli(*call, "--resume").status == 0
    assert out.read_text().count("\n") == 40


def test_two_runs_never_share_an_output(tmp_path):
    call = [*DEDUCE, "rate", "sudoku-4x4", "--output", out := tmp_path / "out", "--overwrite"]
    with Ledger(out, {"input": []}, resume=False, overwrite=False) as ledger:
        ledger.write("mine")
        assert b"another run is writing it" in subprocess.run(call, capture_output=True).stderr
    assert out.read_text() == "mine\n"
    assert subprocess.run(call).returncode == 0
