"""`deduce rate`, for one puzzle or a bank."""

import json
import os
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

from deduce.banks import sheets
from deduce.banks.grading import Task, lost, rated, tasks_of
from deduce.banks.ledger import Ledger, fingerprints
from deduce.banks.resuming import resumed
from deduce.banks.workers import Workers
from deduce.cli.outcomes import ALL_WELL, BAD_INPUT, NOT_SOLVED, complain
from deduce.engine.english import printable
from deduce.engine.puzzle import PuzzleError
from deduce.formats.streams import Stream
from deduce.rulebook.catalogue import genre_ids, ruleset, variant_of
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.rating import GRADES, ladder_version
from deduce.solving.solve import Options

_BAR, _MOST_TECHNIQUES = 30, 15

Record = Mapping[str, Any]


def _has_unicode(encoding: str | None) -> bool:
    return (encoding or "").lower().startswith("utf")


def _in_words(is_brief: bool, record: Record) -> str:
    words = _verdict_in_words(is_brief, record)
    # The message of an unsolved puzzle has its warning in it already.
    if "warning" in record and "message" not in record:
        return f"{words}\n  {printable(record['warning'])}"
    return words


def _verdict_in_words(is_brief: bool, record: Record) -> str:
    if not (rating := record.get("rating")):
        return "" if record["status"] == "error" else printable(f"{record['id']}: {record['message']}")
    verdict = (
        f"{printable(record['id'])}: {rating['grade']}, score {rating['score']:.1f}, effort {rating['effort']:.0f}"
    )
    if not rating["hardest"] or is_brief:
        return verdict + f", hardest {rating['hardest']}" * bool(rating["hardest"])
    bars = "▁▂▃▄▅▆▇█" if _has_unicode(sys.stdout.encoding) else "_.-:=+*#"
    plot = "".join(bars[min(int(price), len(bars)) - 1 if price >= 1 else 0] for price in rating["profile"])
    return (
        f"{verdict}, hardest {rating['hardest']}\n"
        f"  {plot}  the hardest is step {rating['hardest_at']} of {sum(rating['techniques'].values())}\n"
        f"  {', '.join(f'{technique} {times}' for technique, times in rating['techniques'].items())}"
    )


class _Summary:
    def __init__(self) -> None:
        self.outcomes, self._techniques = Counter[str](), Counter[str]()

    def add(self, record: Record) -> None:
        rating = record.get("rating", {})
        self.outcomes[rating.get("grade", record["status"])] += 1
        self._techniques.update([*rating.get("techniques", ())])

    @property
    def status(self) -> int:
        return BAD_INPUT if self.outcomes["error"] else NOT_SOLVED if self.outcomes.keys() - GRADES.keys() else ALL_WELL

    def lines(self) -> Iterator[str]:
        total, block = self.outcomes.total(), "█" if _has_unicode(sys.stderr.encoding) else "#"
        outcomes = [(name, self.outcomes[name]) for name in dict.fromkeys((*GRADES, *self.outcomes))]
        used = self._techniques.most_common()
        for heading, rows in ((f"{total:,} puzzles", outcomes), ("Puzzles that use each technique", used)):
            yield f"\n{heading}"
            for name, times in rows[:_MOST_TECHNIQUES]:
                yield f"  {name:<24}{times:>9,}  {block * -(-_BAR * times // total)}".rstrip()
        if rare := used[_MOST_TECHNIQUES:]:
            yield f"  and {', '.join(f'{name} {times:,}' for name, times in rare)}"


def _open_ledger(arguments: Namespace, options: Options, asked: Ruleset | None, is_csv: bool) -> Ledger:
    path = Path(arguments.output)
    if path.exists() and any(os.path.exists(source) and path.samefile(source) for source in arguments.sources):
        raise PuzzleError("it is both the input and the output", source=str(path))
    every = [*map(ruleset, genre_ids())]
    run = {
        "input": fingerprints(arguments.sources),
        "settings": vars(options) | {"csv": is_csv, "rules": asked and (asked.written or asked.id)},
        "ladders": {rules.name: ladder_version(rules) for rules in (*every, *filter(None, map(variant_of, every)))},
    }
    return Ledger(path, run, arguments.resume, arguments.overwrite)


def _progress_bar(stack: ExitStack, sources: list[str], streams: list[Stream]) -> Callable[[int], None]:
    from rich.console import Console
    from rich.progress import Progress

    bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True, redirect_stdout=False))
    sizes = [os.path.getsize(source) if os.path.isfile(source) else 0 for source in sources]
    task = bar.add_task("Rating", total=None)

    def show(done: int) -> None:
        """The reader is ahead of the ratings, so its pace in bytes is used only to guess how many there are."""
        read = sum(size if one.is_finished else one.bytes_read for size, one in zip(sizes, streams, strict=True))
        items = sum(stream.items_read for stream in streams)
        total = max(done, items * sum(sizes) // read) if read else None
        bar.update(task, description=f"{done:,} rated", completed=done, total=total)

    return show


def rate(arguments: Namespace, options: Options, asked: Ruleset | None) -> int:
    if arguments.csv and arguments.json:
        raise PuzzleError("--csv and --json can't both be printed")
    if (arguments.resume or arguments.overwrite) and (not arguments.output or arguments.resume == arguments.overwrite):
        raise PuzzleError("one of --resume and --overwrite goes with --output FILE")
    is_csv = arguments.csv or (not arguments.json and str(arguments.output).lower().endswith(".csv"))
    is_json = not is_csv and bool(arguments.json or arguments.output)
    spell: Callable[[Record], str] = (
        sheets.as_row if is_csv else json.dumps if is_json else partial(_in_words, arguments.brief)
    )
    summary, streams = _Summary(), [Stream(source, asked) for source in arguments.sources]
    tasks: Iterator[Task] = (t for pair in zip(arguments.sources, streams, strict=True) for t in tasks_of(*pair, asked))
    write: Callable[[str], None] = partial(print, flush=True)
    with ExitStack() as stack:
        workers = stack.enter_context(Workers(arguments.jobs, arguments.scheduler))
        if arguments.output:
            ledger = stack.enter_context(_open_ledger(arguments, options, asked, is_csv))
            write = ledger.write
            tasks = resumed(ledger, tasks, is_csv, summary.add, complain)
        elif is_csv:
            write(sheets.HEADER)
        has_bar = sys.stderr.isatty() and (arguments.output or not sys.stdout.isatty())
        show = _progress_bar(stack, arguments.sources, streams) if has_bar else None
        for record in workers.map(partial(rated, options), tasks, lost):
            if record["status"] == "error":
                complain(record["message"])
            if line := spell(record):
                write(line)
            summary.add(record)
            if show:
                show(summary.outcomes.total())
    if summary.outcomes.total() > 1 and summary.outcomes.keys() & GRADES.keys():
        print(*summary.lines(), sep="\n", file=sys.stderr)
    return summary.status
