"""The command line."""

import argparse

from deduce import __version__
from deduce.engine import run as engine
from deduce.engine.limits import (
    DEFAULT_BUDGET,
    DEFAULT_DISCOVERING_BUDGET,
    DEFAULT_GENERATING_BUDGET,
    DEFAULT_MAX_DEPTH,
)
from deduce.output.converting import FORMATS, USUAL_DPI

_SOURCE_HELP = "a file, - for standard input, a bundled puzzle's name, or the puzzle itself"
_RULES_HELP = "a rule set of your own"


def _techniques(text: str) -> list[str]:
    return ["-".join(name.lower().split()) for name in text.split(",") if name.strip()]


def version() -> str:
    return f"deduce {__version__} ({'pure Python' if engine.__file__.endswith('.py') else 'compiled with mypyc'})"


def _bounds(budget: int, what: str = "each puzzle") -> argparse.ArgumentParser:
    bounds = argparse.ArgumentParser(add_help=False)
    bounds.add_argument(
        "--budget", type=int, default=budget, metavar="N", help=f"work for {what} (default %(default)s)"
    )
    bounds.add_argument("--timeout", type=float, metavar="SECONDS", help=f"time for {what} (default none)")
    return bounds


def parser() -> argparse.ArgumentParser:
    output = argparse.ArgumentParser(add_help=False)
    output.add_argument("--json", action="store_true", help="print JSON Lines, one record for each item")

    sources = argparse.ArgumentParser(add_help=False)
    sources.add_argument("sources", nargs="+", metavar="SOURCE", help=_SOURCE_HELP)
    sources.add_argument("--genre", metavar="ID", help="the genre of a bare grid")
    sources.add_argument("--rules", metavar="FILE", help=_RULES_HELP)

    bounds = _bounds(DEFAULT_BUDGET)

    ladder = argparse.ArgumentParser(add_help=False)
    ladder.add_argument(
        "--max-depth",
        type=int,
        default=DEFAULT_MAX_DEPTH,
        metavar="N",
        help="how deep what-ifs may nest; 0 is none (default %(default)s)",
    )
    ladder.add_argument("--only", type=_techniques, action="extend", metavar="A,B", help="use only these techniques")
    ladder.add_argument("--without", type=_techniques, action="extend", metavar="A,B", help="use all but these")
    ladder.add_argument("--no-uniqueness", dest="uniqueness", action="store_false", help="never assume one solution")

    notation = argparse.ArgumentParser(add_help=False)
    notation.add_argument("--eureka", action="store_true", help="give each chain in Eureka notation too")

    progress = argparse.ArgumentParser(add_help=False)
    progress.add_argument("--progress", metavar="FILE", help="your marks so far: facts, or a partly filled grid")

    page = argparse.ArgumentParser(add_help=False)
    page.add_argument("--html", metavar="FILE", help="write a page that needs no network")

    workers = argparse.ArgumentParser(add_help=False)
    workers.add_argument("--jobs", type=int, default=1, metavar="N", help="how many processes (default 1)")
    workers.add_argument("--scheduler", metavar="ADDRESS", help="use the workers of a Dask scheduler")

    main = argparse.ArgumentParser(
        prog="deduce",
        description="Solves pencil puzzles the way a person does, and says how.",
        epilog="Try: deduce solve meyers-loop-1",
        allow_abbrev=False,
    )
    main.add_argument("--version", action="version", version=version())
    commands = main.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, job: str, *parents: argparse.ArgumentParser) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=job, description=job, parents=[*parents, output], allow_abbrev=False)

    solve = command("solve", "write up a solve, and rate it", sources, ladder, bounds, notation, progress, page)
    detail = solve.add_mutually_exclusive_group()
    detail.add_argument("--brief", action="store_true", help="a line for each insight")
    detail.add_argument("--steps", action="store_true", help="the numbered steps, in place of the write-up")
    detail.add_argument("--full", action="store_true", help="every step, with none folded or left out")
    solve.add_argument("--boards", action="store_true", help="the numbered steps, with a board at each")
    solve.add_argument("--markdown", action="store_true", help="print Markdown, with figures")
    solve.add_argument("--figures", metavar="FOLDER", help="with --markdown, keep the figures in files there")
    rate = command("rate", "give the rating, and say why", sources, ladder, bounds, workers)
    rate.add_argument("--csv", action="store_true", help="print CSV, a row for each puzzle")
    rate.add_argument("--output", metavar="FILE", help="write the records there: JSON Lines, or CSV for a .csv")
    rate.add_argument("--resume", action="store_true", help="go on with an --output that was cut short")
    rate.add_argument("--overwrite", action="store_true", help="replace an --output that is there already")
    rate.add_argument("--brief", action="store_true", help="one line for each puzzle")
    hint = command("hint", "give the next step", sources, ladder, bounds, notation, progress)
    hint.add_argument(
        "--level",
        type=int,
        choices=(1, 2, 3),
        default=3,
        help="where to look, which technique, or the whole step (default)",
    )
    hint.add_argument("--technique", metavar="NAME", help="look for this technique, by its id or a usual name")
    hint.add_argument("--all", dest="every", action="store_true", help="list every instance in the position")
    check = command("check", "say whether there are none, one or several solutions, and why", sources, bounds)
    check.add_argument("--brief", action="store_true", help="the count alone")
    check.add_argument("--redundant", action="store_true", help="list the clues that can go, each with its effect")
    generate = command("generate", "make new puzzles", ladder, _bounds(DEFAULT_GENERATING_BUDGET), workers, page)
    generate.add_argument("genre", nargs="?", metavar="GENRE")
    generate.add_argument("--size", metavar="RxC", help="rows by columns (default: the genre's usual size)")
    generate.add_argument(
        "--grade", action="append", metavar="A,B", help="easy, medium, hard, expert or extreme; --count of each"
    )
    generate.add_argument("--require", action="append", metavar="A,B", help="techniques that the solve must all use")
    generate.add_argument("--clues", type=int, default=0, metavar="N", help="at least so many clues or givens")
    generate.add_argument(
        "--symmetry",
        nargs="?",
        const="half-turn",
        metavar="KIND",
        help="of the clues: half-turn (default), quarter-turn, mirror or diagonal",
    )
    generate.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same puzzles")
    generate.add_argument("--count", type=int, default=1, metavar="N", help="how many (default 1)")
    discover = command(
        "discover", "find local patterns that the rules imply", _bounds(DEFAULT_DISCOVERING_BUDGET, "the whole search")
    )
    discover.add_argument("genre", nargs="?", metavar="GENRE")
    discover.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same patterns")
    discover.add_argument("--count", type=int, default=5, metavar="N", help="how many (default %(default)s)")

    book = command("book", "lay out a printable book, with rules, hints and answers", sources, ladder, bounds, page)
    book.add_argument("--paper", default="A4", metavar="SIZE", help="A4 (default), A5 or Letter")
    book.add_argument("--title", metavar="TEXT", help="for the title page and the running heads")
    book.add_argument("--author", metavar="TEXT", help="for the title page")
    book.add_argument("--per-page", type=int, metavar="N", help="puzzles to a page (default: as many as suit a pencil)")
    convert = command("convert", "write a puzzle in another format, as a link, or as a picture", sources)
    convert.add_argument("--to", required=True, choices=FORMATS, metavar="FORMAT", help=", ".join(FORMATS))
    convert.add_argument("--output", metavar="FILE", help="write it there; several pictures go to numbered files")
    convert.add_argument("--dpi", type=int, default=USUAL_DPI, metavar="N", help="of a PNG (default %(default)s)")
    verify = command("verify", "prove each step of saved `solve --json` output", bounds)
    verify.add_argument("sources", nargs="+", metavar="FILE", help="a file, or - for standard input")
    learn = command("learn", "give a genre's rules and lessons", page)
    learn.add_argument("genre", nargs="?", metavar="GENRE")
    learn.add_argument("technique", nargs="?", metavar="TECHNIQUE")
    practice = command("practice", "find a step yourself", page)
    practice.add_argument("genre", nargs="?", metavar="GENRE", help="not needed with --rules")
    practice.add_argument("technique", metavar="TECHNIQUE")
    practice.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same positions")
    practice.add_argument("--count", type=int, metavar="N", help="how many positions (default 1, or 6 on a worksheet)")
    course = command("course", "make lessons and exercises, in teaching order", page)
    course.add_argument("genre", nargs="?", metavar="GENRE")
    course.add_argument(
        "--up-to", metavar="GRADE|TECHNIQUE", help="the last grade or technique to teach, or all (default medium)"
    )
    course.add_argument("--count", type=int, default=3, metavar="N", help="exercises for each lesson (default 3)")
    course.add_argument("--size", metavar="RxC", help="rows by columns (default: the usual size, or a smaller one)")
    course.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same course")
    course.add_argument("--budget", type=int, metavar="N", help="work for the whole course (default: by --count)")
    course.add_argument("--timeout", type=float, metavar="SECONDS", help="time for the whole search (default none)")
    serve = commands.add_parser("serve", help="play in a browser", description="play in a browser", allow_abbrev=False)
    serve.add_argument("--port", type=int, default=8765, metavar="N", help="0 takes any free one (default %(default)s)")
    for taught in (generate, discover, learn, practice, course, serve):
        taught.add_argument("--rules", metavar="FILE", help=_RULES_HELP)
    listing = command("list", "show what there is")
    listing.add_argument("what", choices=("genres", "puzzles", "techniques"))
    listing.add_argument("genre", nargs="?", metavar="GENRE")
    listing.add_argument("--rules", metavar="FILE", help=f"the techniques of {_RULES_HELP}")
    return main
