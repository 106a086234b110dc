"""The command line."""

from argparse import ArgumentParser
from collections.abc import Callable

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

# A command's `add_argument`.
Add = Callable[..., object]


def _techniques(text: str) -> list[str]:
    return ["-".join(name.lower().split()) for name in text.split(",") if name.strip()]


def version() -> str:
    return f"deduce {__version__} ({'pure Python' if engine.__file__.endswith('.py') else 'compiled with mypyc'})"


def _sources(add: Add) -> None:
    add("sources", nargs="+", metavar="SOURCE", help=_SOURCE_HELP)
    add("--genre", metavar="ID", help="the genre of a bare grid")
    add("--rules", metavar="FILE", help=_RULES_HELP)


def _genre(add: Add) -> None:
    add("genre", nargs="?", metavar="GENRE", help="an id from `deduce list genres`; not needed with --rules")
    add("--rules", metavar="FILE", help=_RULES_HELP)


def _ladder(add: Add) -> None:
    depth = "how deep what-ifs may nest; 0 is none (default %(default)s)"
    add("--max-depth", type=int, default=DEFAULT_MAX_DEPTH, metavar="N", help=depth)
    add("--only", type=_techniques, action="extend", metavar="A,B", help="use only these techniques")
    add("--without", type=_techniques, action="extend", metavar="A,B", help="use all but these")
    add("--no-uniqueness", dest="uniqueness", action="store_false", help="never assume one solution")


def _bounds(add: Add, budget: int | None = DEFAULT_BUDGET, what: str = "each puzzle") -> None:
    usual = "default %(default)s" if budget else "default: by --count"
    add("--budget", type=int, default=budget, metavar="N", help=f"work for {what} ({usual})")
    add("--timeout", type=float, metavar="SECONDS", help=f"time for {what} (default none)")


def _position(add: Add) -> None:
    add("--progress", metavar="FILE", help="your marks so far: facts, or a partly filled grid")
    add("--eureka", action="store_true", help="give each chain in Eureka notation too")


def _page(add: Add, what: str) -> None:
    add("--html", metavar="FILE", help=f"write {what}, as a page that needs no network")


def _seed(add: Add, what: str) -> None:
    add("--seed", type=int, metavar="N", help=f"the same seed gives the same {what}")


def _workers(add: Add) -> None:
    add("--jobs", type=int, default=1, metavar="N", help="how many processes (default 1)")
    add("--scheduler", metavar="ADDRESS", help="use the workers of a Dask scheduler")


def _solve(command: ArgumentParser) -> None:
    add = command.add_argument
    _sources(add)
    detail = command.add_mutually_exclusive_group()
    detail.add_argument("--brief", action="store_true", help="a line for each insight")
    detail.add_argument("--steps", action="store_true", help="the numbered steps, in place of the write-up")
    detail.add_argument("--full", action="store_true", help="every step, with none folded or left out")
    add("--boards", action="store_true", help="the numbered steps, with a board at each")
    add("--markdown", action="store_true", help="print Markdown, with figures")
    add("--figures", metavar="FOLDER", help="with --markdown, keep the figures in files there")
    _page(add, "a walkthrough")
    _position(add)
    _ladder(add)
    _bounds(add)


def _rate(command: ArgumentParser) -> None:
    add = command.add_argument
    _sources(add)
    add("--brief", action="store_true", help="one line for each puzzle")
    add("--csv", action="store_true", help="print CSV, a row for each puzzle")
    add("--output", metavar="FILE", help="write the records there: JSON Lines, or CSV for a .csv")
    add("--resume", action="store_true", help="go on with an --output that was cut short")
    add("--overwrite", action="store_true", help="replace an --output that is there already")
    _ladder(add)
    _bounds(add)
    _workers(add)


def _hint(command: ArgumentParser) -> None:
    add = command.add_argument
    _sources(add)
    levels = "where to look, which technique, or the whole step (default)"
    add("--level", type=int, choices=(1, 2, 3), default=3, help=levels)
    add("--technique", metavar="NAME", help="look for this technique, by its id or a usual name")
    add("--all", dest="every", action="store_true", help="list every instance in the position")
    _position(add)
    _ladder(add)
    _bounds(add)


def _check(command: ArgumentParser) -> None:
    add = command.add_argument
    _sources(add)
    add("--brief", action="store_true", help="the count alone")
    add("--redundant", action="store_true", help="list the clues that can go, each with its effect")
    _bounds(add)


def _generate(command: ArgumentParser) -> None:
    add = command.add_argument
    _genre(add)
    add("--size", metavar="RxC", help="rows by columns (default: the genre's usual size)")
    add("--grade", action="append", metavar="A,B", help="easy, medium, hard, expert or extreme; --count of each")
    add("--require", action="append", metavar="A,B", help="techniques that the solve must all use")
    add("--clues", type=int, default=0, metavar="N", help="at least so many clues or givens")
    kinds = "of the clues: half-turn (if no kind is named), quarter-turn, mirror or diagonal"
    add("--symmetry", nargs="?", const="half-turn", metavar="KIND", help=kinds)
    add("--count", type=int, default=1, metavar="N", help="how many puzzles (default %(default)s)")
    _seed(add, "puzzles")
    _page(add, "a book of them")
    _ladder(add)
    _bounds(add, DEFAULT_GENERATING_BUDGET)
    _workers(add)


def _discover(command: ArgumentParser) -> None:
    add = command.add_argument
    _genre(add)
    add("--count", type=int, default=5, metavar="N", help="how many patterns (default %(default)s)")
    _seed(add, "patterns")
    _bounds(add, DEFAULT_DISCOVERING_BUDGET, "the whole search")


def _book(command: ArgumentParser) -> None:
    add = command.add_argument
    _sources(add)
    _page(add, "the book")
    add("--paper", default="A4", metavar="SIZE", help="A4 (default), A5 or Letter")
    add("--title", metavar="TEXT", help="for the title page and the running heads")
    add("--author", metavar="TEXT", help="for the title page")
    add("--per-page", type=int, metavar="N", help="puzzles to a page (default: as many as suit a pencil)")
    _ladder(add)
    _bounds(add)


def _convert(command: ArgumentParser) -> None:
    add = command.add_argument
    _sources(add)
    add("--to", required=True, choices=FORMATS, metavar="FORMAT", help=", ".join(FORMATS))
    add("--output", metavar="FILE", help="write it there; several pictures go to numbered files")
    add("--dpi", type=int, default=USUAL_DPI, metavar="N", help="of a PNG (default %(default)s)")


def _verify(command: ArgumentParser) -> None:
    add = command.add_argument
    add("sources", nargs="+", metavar="FILE", help="a file, or - for standard input")
    _bounds(add)


def _learn(command: ArgumentParser) -> None:
    add = command.add_argument
    _genre(add)
    add("technique", nargs="?", metavar="TECHNIQUE", help="give this one's lesson alone")
    _page(add, "a handbook")


def _practice(command: ArgumentParser) -> None:
    add = command.add_argument
    _genre(add)
    add("technique", metavar="TECHNIQUE", help="an id from `deduce learn GENRE`, or a usual name")
    add("--count", type=int, metavar="N", help="how many positions (default 1, or 6 on a worksheet)")
    _seed(add, "positions")
    _page(add, "a worksheet")


def _course(command: ArgumentParser) -> None:
    add = command.add_argument
    _genre(add)
    add("--up-to", metavar="GRADE|TECHNIQUE", help="the last grade or technique to teach, or all (default medium)")
    add("--count", type=int, default=3, metavar="N", help="exercises for each lesson (default %(default)s)")
    add("--size", metavar="RxC", help="rows by columns (default: the genre's usual size, or a smaller one)")
    _seed(add, "course")
    _page(add, "the course")
    _bounds(add, None, "the whole course")


def _serve(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--port", type=int, default=8765, metavar="N", help="0 takes any free one (default %(default)s)")
    add("--rules", metavar="FILE", help=_RULES_HELP)


def _list(command: ArgumentParser) -> None:
    add = command.add_argument
    add("what", choices=("genres", "puzzles", "techniques"))
    add("genre", nargs="?", metavar="GENRE", help="only this genre's")
    add("--rules", metavar="FILE", help=f"the techniques of {_RULES_HELP}")


# Each one's name, its job, and what adds its arguments.
_COMMANDS = (
    ("solve", "write up a solve, and rate it", _solve),
    ("rate", "give the rating, and say why", _rate),
    ("hint", "give the next step", _hint),
    ("check", "say whether there are none, one or several solutions, and why", _check),
    ("generate", "make new puzzles", _generate),
    ("discover", "find local patterns that the rules imply", _discover),
    ("book", "lay out a printable book, with rules, hints and answers", _book),
    ("convert", "write a puzzle in another format, as a link, or as a picture", _convert),
    ("verify", "prove each step of saved `solve --json` output", _verify),
    ("learn", "give a genre's rules and lessons", _learn),
    ("practice", "find a step yourself", _practice),
    ("course", "make lessons and exercises, in teaching order", _course),
    ("serve", "play in a browser, and answer the HTTP API", _serve),
    ("list", "show the genres, the bundled puzzles or the techniques", _list),
)


def parser() -> ArgumentParser:
    main = ArgumentParser(
        prog="deduce",
        description="Solves pencil puzzles the way a person does, and says how.",
        epilog="Try: deduce solve meyers-loop-1",
        allow_abbrev=False,
    )
    main.add_argument("--version", action="version", version=version())
    commands = main.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, job, add_arguments in _COMMANDS:
        command = commands.add_parser(name, help=job, description=job, allow_abbrev=False)
        add_arguments(command)
        if name != "serve":
            command.add_argument("--json", action="store_true", help="print JSON Lines, one record for each item")
    return main
