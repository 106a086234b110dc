"""An output file that a killed run can go on with. Beside it, FILE.run says what the run was given."""

import hashlib
import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from typing import Any, Self

from deduce.engine.english import listing
from deduce.engine.puzzle import PuzzleError
from deduce.formats.sources import unreadable
from deduce.output.files import unwritable

RUN_FORMAT = 1


def fingerprints(sources: Sequence[str]) -> list[str | None]:
    """None for a pipe, which can't be read twice."""
    found: list[str | None] = []
    for source in sources:
        if os.path.isfile(source):
            try:
                with open(source, "rb") as file:
                    found.append(hashlib.file_digest(file, "sha256").hexdigest())
            except OSError as error:
                raise unreadable(source, error) from None
        else:
            is_pipe = source == "-" or os.path.exists(source)
            found.append(None if is_pipe else hashlib.sha256(source.encode(errors="replace")).hexdigest())
    return found


def _agree(before: Any, now: Any) -> bool:
    """A later release may have more settings, which an earlier run can't have used."""
    if isinstance(before, dict) and isinstance(now, dict):
        return before == {key: value for key, value in now.items() if value or key in before}
    return bool(before == now)


class Ledger:
    def __init__(self, path: Path, run: Mapping[str, Any], resume: bool, overwrite: bool) -> None:
        self.name = str(path)
        # The genres whose ladders have changed since the run that is resumed was begun.
        self.repriced: list[str] = []
        self._path, self._beside = path, path.with_name(f"{path.name}.run")
        run = json.loads(json.dumps({"format": RUN_FORMAT, **run}))
        if resume and None in run["input"]:
            raise self._error("--resume needs its input in a file, since a pipe can't be compared with the last run's")
        # A device or a pipe can only be written: it has no records to keep, and no place for files beside it.
        self._is_file = path.is_file() or not path.exists()
        try:
            with ExitStack() as opened:
                if self._is_file:
                    self._lock(opened)
                is_begun = path.is_file() and path.stat().st_size > 0
                if is_begun and resume:
                    self._compare(run)
                elif is_begun and not overwrite:
                    raise self._error("it is there already; add --resume to go on with it, or --overwrite")
                self._file = opened.enter_context(path.open("ab"))
                if self._is_file and not (is_begun and resume):
                    # In this order, so that no kill leaves old records under new settings.
                    self._file.truncate(0)
                    self._beside.write_text(json.dumps(run), encoding="utf-8")
                self._opened = opened.pop_all()
        except OSError as error:
            raise unwritable(self._path, error) from None

    def _error(self, cause: str) -> PuzzleError:
        return PuzzleError(cause, source=self.name)

    def _compare(self, run: Mapping[str, Any]) -> None:
        try:
            before = dict(json.loads(self._beside.read_text(encoding="utf-8")))
        except (OSError, TypeError, ValueError):
            raise self._error(f"it can't be resumed without {self._beside.name}, which is lost or damaged") from None
        if changed := [key for key in run if key != "ladders" and not _agree(before.get(key), run[key])]:
            raise self._error(f"it can't be resumed, because the {listing(changed)} changed since it was begun")
        ladders = before.get("ladders")
        if isinstance(ladders, dict):
            self.repriced = [name for name, version in run["ladders"].items() if ladders.get(name, version) != version]

    def _lock(self, opened: ExitStack) -> None:
        """The system lets go of the lock when a run is killed, so the file that is left bars nothing."""
        from filelock import FileLock, Timeout

        # The lock would make a folder that is missing, but that is more likely a slip in the name.
        self._path.parent.stat()
        try:
            opened.enter_context(FileLock(f"{self._path.resolve()}.lock", blocking=False))
        except Timeout:
            raise self._error("another run is writing it") from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self._opened.close()
        except OSError as error:
            # Closing tries once more to write what a full disk refused.
            raise unwritable(self._path, error) from None

    def _whole_lines(self) -> Iterator[bytes]:
        if self._is_file:
            with self._path.open("rb") as file:
                yield from (line for line in file if line.endswith(b"\n"))

    def finished(self) -> Iterator[str]:
        """The lines so far, without one that a kill cut short."""
        return (line.decode(errors="replace") for line in self._whole_lines())

    def keep(self, count: int) -> None:
        """Takes off all that follows this many lines."""
        if self._is_file:
            self._file.truncate(sum(map(len, islice(self._whole_lines(), count))))

    def write(self, line: str) -> None:
        try:
            self._file.write(line.encode(errors="replace") + b"\n")
            self._file.flush()
        except OSError as error:
            raise unwritable(self._path, error) from None
