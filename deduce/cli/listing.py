"""`deduce list`."""

import json
from itertools import groupby
from typing import Any

from deduce.listing import listed_records
from deduce.rulebook.ruleset import Ruleset


def print_list(what: str, asked: Ruleset | None, as_json: bool) -> None:
    records = listed_records(what, asked)
    if as_json:
        print(*map(json.dumps, records), sep="\n")
    else:
        _print_rows([_row(what, record) for record in records])


def _row(what: str, record: dict[str, Any]) -> tuple[str, str, str]:
    """A heading, a name and a description."""
    if what == "genres":
        by = f", by {record['credit']}" * bool(record["credit"])
        return "", record["id"], f"{record['name']}{by}. {' '.join(record['rules'])}"
    if what == "puzzles":
        by = f", by {record['author']}" * bool(record["author"])
        return record["genre"], record["id"], f"{record['title']}{by}"
    summary = record["summary"] + " (Used only by name.)" * record["exotic"]
    return record["genre"], f"{record['difficulty']:.1f}  {record['id']}", summary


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
