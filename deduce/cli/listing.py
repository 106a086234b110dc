"""`deduce list`."""

import json
from dataclasses import asdict
from itertools import groupby

from deduce.api import list_genres, list_puzzles, list_techniques
from deduce.engine.puzzle import PuzzleError
from deduce.rulebook.ruleset import Ruleset


def print_list(what: str, asked: Ruleset | None, as_json: bool) -> None:
    genre, written = (asked.lineage[-1], asked.written) if asked else (None, None)
    if written and what != "techniques":
        raise PuzzleError("--rules goes with `list techniques` alone")
    # Each row is a heading, a name and a description.
    if what == "genres":
        genres = [found for found in list_genres() if genre in (None, found.id)]
        records = [asdict(found) for found in genres]
        rows = [
            ("", found.id, f"{found.name}{f', by {found.credit}' * bool(found.credit)}. {' '.join(found.rules)}")
            for found in genres
        ]
    elif what == "puzzles":
        puzzles = list_puzzles(genre)
        records = [
            {
                "id": found.id,
                "genre": found.genre,
                "title": found.title,
                "author": found.author,
                "puzzle": found.to_dict(),
            }
            for found in puzzles
        ]
        rows = [
            (found.genre, found.id, f"{found.title}" + f", by {found.author}" * bool(found.author)) for found in puzzles
        ]
    else:
        techniques = list_techniques(genre, rules=written)
        records = [asdict(found) for found in techniques]
        rows = [
            (found.genre, f"{found.difficulty:.1f}  {found.id}", found.summary + " (Used only by name.)" * found.exotic)
            for found in techniques
        ]
    if as_json:
        print(*map(json.dumps, records), sep="\n")
    else:
        _print_rows(rows)


def _print_rows(rows: list[tuple[str, str, str]]) -> None:
    from rich.text import Text

    from deduce.output.page import Page

    page = Page()
    indent = max(len(name) for _, name, _ in rows) + 4
    for heading, group in groupby(rows, lambda row: row[0]):
        page.blank()
        if heading:
            page.paragraph(Text(heading, "bold"))
        for _, name, description in group:
            if page.width < 2 * indent:
                page.paragraph(Text(name, "cyan"), indent=2)
                page.paragraph(description, indent=4)
            else:
                page.paragraph(description, Text(f"  {name}".ljust(indent), "cyan"), indent)
