"""The command line."""

import argparse

from deduce import __version__
from deduce.converting import FORMATS
from deduce.core.limits import DEFAULT_BUDGET, DEFAULT_MAX_DEPTH

_SOURCE_HELP = "a file, - for standard input, a bundled puzzle's name, or the puzzle itself"
_RULES_HELP = "a rule set of your own"


def _techniques(text: str) -> list[str]:
    return ["-".join(name.lower().split()) for name in text.split(",") if name.strip()]


def parser() -> argparse.ArgumentParser:
    output = argparse.ArgumentParser(add_help=False)
    output.add_argument("--json", action="store_true", help="print JSON Lines, one record for each item")

    sources = argparse.ArgumentParser(add_help=False)
    sources.add_argument("sources", nargs="+", metavar="SOURCE", help=_SOURCE_HELP)
    sources.add_argument("--genre", metavar="ID", help="the genre of a bare grid")
    sources.add_argument("--rules", metavar="FILE", help=_RULES_HELP)

    bounds = argparse.ArgumentParser(add_help=False)
    bounds.add_argument(
        "--budget", type=int, default=DEFAULT_BUDGET, metavar="N", help="work for each puzzle (default %(default)s)"
    )
    bounds.add_argument("--timeout", type=float, metavar="SECONDS", help="time for each puzzle (default none)")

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

    main = argparse.ArgumentParser(
        prog="deduce",
        description="Solves pencil puzzles the way a person does, and says how.",
        epilog="Try: deduce solve meyers-loop-1",
        allow_abbrev=False,
    )
    main.add_argument("--version", action="version", version=f"deduce {__version__}")
    commands = main.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, job: str, *parents: argparse.ArgumentParser) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=job, description=job, parents=[*parents, output], allow_abbrev=False)

    solve = command(
        "solve", "explain a solve step by step, then rate it", sources, ladder, bounds, notation, progress, page
    )
    detail = solve.add_mutually_exclusive_group()
    detail.add_argument("--brief", action="store_true", help="the key steps alone")
    detail.add_argument("--full", action="store_true", help="every step, with none folded or left out")
    solve.add_argument("--boards", action="store_true", help="a board at each step")
    solve.add_argument("--markdown", action="store_true", help="print Markdown, with figures at the key steps")
    solve.add_argument("--figures", metavar="FOLDER", help="with --markdown, keep the figures in files there")
    rate = command("rate", "give the rating, and say why", sources, ladder, bounds)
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
    command("check", "say whether there are none, one or several solutions", sources, bounds)
    convert = command("convert", "write a puzzle in another format, as a link, or as a picture", sources)
    convert.add_argument("--to", required=True, choices=FORMATS, metavar="FORMAT", help=", ".join(FORMATS))
    verify = command("verify", "prove each step of saved `solve --json` output", bounds)
    verify.add_argument("sources", nargs="+", metavar="FILE", help="a file, or - for standard input")
    learn = command("learn", "give a genre's rules and lessons", page)
    learn.add_argument("genre", nargs="?", metavar="GENRE")
    learn.add_argument("technique", nargs="?", metavar="TECHNIQUE")
    practice = command("practice", "find a step yourself", page)
    practice.add_argument("genre", metavar="GENRE")
    practice.add_argument("technique", metavar="TECHNIQUE")
    practice.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same positions")
    practice.add_argument("--count", type=int, metavar="N", help="how many positions (default 1, or 6 on a worksheet)")
    serve = commands.add_parser("serve", help="play in a browser", description="play in a browser", allow_abbrev=False)
    serve.add_argument("--port", type=int, default=8765, metavar="N", help="0 takes any free one (default %(default)s)")
    for taught in (learn, practice, serve):
        taught.add_argument("--rules", metavar="FILE", help=_RULES_HELP)
    listing = command("list", "show what there is")
    listing.add_argument("what", choices=("genres", "puzzles", "techniques"))
    listing.add_argument("genre", nargs="?", metavar="GENRE")
    listing.add_argument("--rules", metavar="FILE", help=f"the techniques of {_RULES_HELP}")
    return main
