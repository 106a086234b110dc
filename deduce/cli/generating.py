"""`deduce generate`."""

import json
import sys
from argparse import Namespace
from dataclasses import replace

from deduce.author.generating import seed_for
from deduce.author.orders import Order, read_grades, read_size
from deduce.author.series import series
from deduce.banks.workers import Workers
from deduce.cli.outcomes import ALL_WELL, NOT_SOLVED, complain
from deduce.engine.puzzle import Puzzle, PuzzleError
from deduce.formats.writing import as_yaml
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.solve import Options


def generate(arguments: Namespace, options: Options, rules: Ruleset | None) -> int:
    if rules is None:
        raise PuzzleError("name a genre, or give --rules")
    grid, seed = read_size(arguments.size, rules), seed_for(arguments.seed)
    orders = [
        Order(rules, grid, options, grade, arguments.require, arguments.symmetry, arguments.clues)
        for grade in read_grades(arguments.grade)
    ]
    made: list[Puzzle] = []
    status, is_first = ALL_WELL, True

    with Workers(arguments.jobs, arguments.scheduler) as workers:
        for result in series(orders, seed, arguments.count, workers.map):
            if arguments.json:
                print(json.dumps(result.to_dict()), flush=True)
            if result.message:
                complain(f"{result.id}: {result.message}")
            if not (result.puzzle and (rating := result.rating)):
                status = NOT_SOLVED
            elif arguments.html:
                made.append(result.puzzle)
            elif not arguments.json:
                note = f"# {rating.grade}, score {rating.score:.1f}, hardest {rating.hardest}"
                print("---\n" * (not is_first) + note, as_yaml({"id": result.id, **result.puzzle.to_dict()}), sep="\n")
                sys.stdout.flush()
                is_first = False
    if made:
        from deduce.cli.books import write_book
        from deduce.output.book.binding import Design

        # Each was solved in time once, and the clock must not drop it now.
        write_book(made, replace(options, timeout=None), Design(), arguments.html)
    return status
