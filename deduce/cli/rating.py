"""`deduce rate`, for one puzzle or a bank."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import chain
from pathlib import Path

from deduce.banks import sheets
from deduce.banks.grading import Task, lost, rated, tasks_of
from deduce.banks.ledger import Ledger, fingerprints
from deduce.banks.resuming import resumed
from deduce.banks.workers import Workers
from deduce.cli.outcomes import ALL_WELL, BAD_INPUT, NOT_SOLVED, complain
from deduce.engine.puzzle import PuzzleError
from deduce.formats.streams import Stream
from deduce.output.ratings import Record, Summary, in_words
from deduce.rulebook.catalogue import genre_ids, ruleset, variant_of
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.rating import GRADES, ladder_version
from deduce.solving.solve import Options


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


def _speller(arguments: Namespace, is_csv: bool) -> Callable[[Record], str]:
    if is_csv:
        return sheets.as_row
    if arguments.json or arguments.output:
        return json.dumps
    return partial(in_words, is_brief=arguments.brief)


def _status(summary: Summary) -> int:
    if summary.outcomes["error"]:
        return BAD_INPUT
    return NOT_SOLVED if summary.outcomes.keys() - GRADES.keys() else ALL_WELL


def rate(arguments: Namespace, options: Options, asked: Ruleset | None) -> int:
    if arguments.csv and arguments.json:
        raise PuzzleError("--csv and --json can't both be printed")
    if (arguments.resume or arguments.overwrite) and (not arguments.output or arguments.resume == arguments.overwrite):
        raise PuzzleError("one of --resume and --overwrite goes with --output FILE")
    is_csv = arguments.csv or (not arguments.json and str(arguments.output).lower().endswith(".csv"))
    spell = _speller(arguments, is_csv)
    summary = Summary()
    streams = [Stream(source, asked) for source in arguments.sources]
    tasks: Iterator[Task] = chain.from_iterable(map(partial(tasks_of, asked=asked), arguments.sources, streams))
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
    return _status(summary)
