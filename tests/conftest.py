import io
import json
import os
import sys
from typing import NamedTuple

import pytest
from harness.browser import chromium_path

from deduce.cli.main import main
from deduce.engine.garbage import settle_collector


def pytest_addoption(parser):
    parser.addoption("--update-golden", action="store_true", help="rewrite the transcripts in tests/golden")


def pytest_xdist_auto_num_workers():
    # The browser's worker spends much of its time waiting, so it needs no core of its own.
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    settle_collector()


def pytest_terminal_summary(terminalreporter):
    if not chromium_path():
        terminalreporter.write_line("The browser tests were skipped: install chromium, or name a browser in CHROMIUM.")


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def prose(self):
        return " ".join(self.out.split())


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs the command in this process, as if piped."""
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)

    def run(*arguments, stdin="", columns=100):
        monkeypatch.setenv("COLUMNS", str(columns))
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        status = main([str(argument) for argument in arguments])
        return Run(status, *capsys.readouterr())

    return run


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Registers entry points as pip would."""

    def register(folder, entry_points):
        record = tmp_path / "site" / "plug_in-1.dist-info"
        record.mkdir(parents=True)
        (record / "METADATA").write_text("Metadata-Version: 2.1\nName: plug-in\nVersion: 1\n")
        lines = "".join(f"{name} = {target}\n" for name, target in entry_points.items())
        (record / "entry_points.txt").write_text(f"[deduce.mechanics]\n{lines}")
        monkeypatch.syspath_prepend(folder)
        monkeypatch.syspath_prepend(record.parent)

    return register
