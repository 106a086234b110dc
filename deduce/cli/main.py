"""Hands the arguments to their command, and turns any failure into a message and an exit status."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from deduce.cli.arguments import parser
from deduce.cli.each import Command
from deduce.cli.outcomes import ALL_WELL, BAD_INPUT, INTERRUPTED, PIPE_CLOSED, complain
from deduce.cli.output import drop_unwritten, prepare_output, report_failure
from deduce.cli.sources import puzzles_in, saved_solves_in
from deduce.engine.puzzle import PuzzleError
from deduce.formats.rulefiles import asked_for
from deduce.mechanics.aliases import technique_id
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.solve import Options


def main(argv: Sequence[str] | None = None) -> int:
    try:
        return _run_and_flush(argv)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has had enough, as `head` does, which is no fault.
        return PIPE_CLOSED
    except OSError as error:
        report_failure(error)
        return BAD_INPUT
    finally:
        drop_unwritten()


def _run_and_flush(argv: Sequence[str] | None) -> int:
    try:
        prepare_output()
        return _run(parser().parse_args(argv))
    except PuzzleError as error:
        complain(error)
        return BAD_INPUT
    finally:
        # Also after --help, which exits at once.
        if sys.stdout:
            sys.stdout.flush()


def _run(arguments: Namespace) -> int:
    """A command's module is imported only if it is run, so that each starts quickly."""
    if arguments.command == "learn":
        from deduce.cli.teaching import learn

        return learn(arguments)
    asked = asked_for(getattr(arguments, "genre", None), getattr(arguments, "rules", None))
    options = _options(arguments)
    match arguments.command:
        case "list":
            from deduce.cli.listing import print_list

            print_list(arguments.what, asked, arguments.json)
            return ALL_WELL
        case "serve":
            _serve(arguments.port, asked)
            return ALL_WELL
        case "rate":
            from deduce.cli.rating import rate

            return rate(arguments, options, asked)
        case "book":
            from deduce.cli.books import book

            return book(arguments, options, asked)
        case "generate":
            from deduce.cli.generating import generate

            return generate(arguments, options, _required(asked))
        case "discover":
            from deduce.cli.discovering import discover

            return discover(arguments, options, _required(asked))
        case "course":
            from deduce.cli.courses import course

            return course(arguments, _required(asked))
        case "practice":
            from deduce.cli.teaching import practise

            return practise(arguments, asked)
    return _run_on_each(arguments, options, asked)


def _run_on_each(arguments: Namespace, options: Options, asked: Ruleset | None) -> int:
    if getattr(arguments, "technique", None):
        technique_id(arguments.technique)  # an unknown one is refused once, and not for each puzzle
    command = Command(arguments, options)
    if arguments.command == "verify":
        return command.each(saved_solves_in(arguments.sources), command.verify)
    puzzles = puzzles_in(arguments.sources, asked)
    if arguments.command == "convert":
        from deduce.cli.converting import Converter

        return command.each(puzzles, Converter(arguments).convert)
    jobs = {"solve": command.solve, "hint": command.hint, "check": command.check}
    return command.each(puzzles, jobs[arguments.command])


def _options(arguments: Namespace) -> Options:
    given = {field.name: getattr(arguments, field.name, None) for field in fields(Options)}
    chosen: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    return Options(**chosen)


def _required(asked: Ruleset | None) -> Ruleset:
    if asked is None:
        raise PuzzleError("name a genre, or give --rules")
    return asked


def _serve(port: int, rules: Ruleset | None) -> None:
    try:
        from deduce.web.server import serve
    except ModuleNotFoundError as missing:
        raise PuzzleError(f"serving needs {missing.name}; install the `web` extra: pip install '.[web]'") from None
    serve(port, rules)
