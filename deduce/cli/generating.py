"""`deduce generate`."""

from argparse import Namespace
from dataclasses import replace

from deduce.author.orders import Order, read_grades, read_size, seed_for
from deduce.author.series import series
from deduce.banks.workers import Workers
from deduce.cli.files import guard_page
from deduce.cli.outcomes import ALL_WELL, NOT_SOLVED, complain
from deduce.cli.output import print_record
from deduce.engine.grades import Rating
from deduce.engine.puzzle import Puzzle
from deduce.formats.writing import as_yaml
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.solve import Options


def _as_file(id: str, puzzle: Puzzle, rating: Rating) -> str:
    note = f"# {rating.grade}, score {rating.score:.1f}, hardest {rating.hardest}"
    return f"{note}\n{as_yaml({'id': id, **puzzle.to_dict()})}"


def generate(arguments: Namespace, options: Options, rules: Ruleset) -> int:
    grid, seed = read_size(arguments.size, rules), seed_for(arguments.seed)
    orders = [
        Order(rules, grid, options, grade, arguments.require, arguments.symmetry, arguments.clues)
        for grade in read_grades(arguments.grade)
    ]
    guard_page(arguments.html)
    made: list[Puzzle] = []
    status = ALL_WELL
    separator = ""
    with Workers(arguments.jobs, arguments.scheduler) as workers:
        for result in series(orders, seed, arguments.count, workers.map):
            if arguments.json:
                print_record(result.to_dict())
            if result.message:
                complain(f"{result.id}: {result.message}")
            if not (result.puzzle and result.rating):
                status = NOT_SOLVED
            elif arguments.html:
                made.append(result.puzzle)
            elif not arguments.json:
                print(separator + _as_file(result.id, result.puzzle, result.rating), flush=True)
                separator = "---\n"
    if made:
        from deduce.cli.books import write_book
        from deduce.output.book.binding import Design

        # Each was solved in time once, and the clock must not drop it now.
        write_book(made, replace(options, timeout=None), Design(), arguments.html)
    return status
