"""`deduce discover`."""

import json
from argparse import Namespace
from textwrap import indent

from deduce.author.discovery.search import Discovery, extension
from deduce.author.generating import seed_for
from deduce.cli.outcomes import ALL_WELL, NOT_SOLVED, complain
from deduce.engine.puzzle import PuzzleError
from deduce.formats.writing import as_yaml
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.solve import Options


def discover(arguments: Namespace, options: Options, rules: Ruleset | None) -> int:
    """Each pattern is printed as it is found, so the file loads even if the search is broken off."""
    if rules is None:
        raise PuzzleError("name a genre, or give --rules")
    seed = seed_for(arguments.seed)
    discovery, status = Discovery(rules, seed, arguments.count, options), NOT_SOLVED
    if not arguments.json:
        print(f"# Found by `deduce discover`, with --seed {seed}.", as_yaml(extension(rules)), sep="\n", flush=True)
    for found in discovery.patterns():
        if arguments.json:
            print(json.dumps(found.to_dict()), flush=True)
        else:
            if status == NOT_SOLVED:
                print("patterns:")
            print("  - " + indent(as_yaml(found.pattern), "    ").lstrip(), flush=True)
        status = ALL_WELL
    if discovery.shortfall:
        complain(discovery.shortfall)
    return status
