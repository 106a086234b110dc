"""`deduce discover`."""

from argparse import Namespace
from textwrap import indent

from deduce.author.discovery.search import Discovery, extension
from deduce.author.orders import seed_for
from deduce.cli.outcomes import ALL_WELL, NOT_SOLVED, complain
from deduce.cli.output import print_record
from deduce.formats.writing import as_yaml
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.solve import Options


def discover(arguments: Namespace, options: Options, rules: Ruleset) -> int:
    """Each pattern is printed as it is found, so the file loads even if the search is broken off."""
    seed = seed_for(arguments.seed)
    discovery = Discovery(rules, seed, arguments.count, options)
    has_found = False
    if not arguments.json:
        print(f"# Found by `deduce discover`, with --seed {seed}.", as_yaml(extension(rules)), sep="\n", flush=True)
    for found in discovery.patterns():
        if arguments.json:
            print_record(found.to_dict())
        else:
            if not has_found:
                print("patterns:")
            print("  - " + indent(as_yaml(found.pattern), "    ").lstrip(), flush=True)
        has_found = True
    if discovery.shortfall:
        complain(discovery.shortfall)
    return ALL_WELL if has_found else NOT_SOLVED
