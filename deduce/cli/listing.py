"""`deduce list`."""

import json
from itertools import groupby
from typing import Any, NamedTuple

from deduce.listing import listed_records
from deduce.rulebook.ruleset import Ruleset


class _Row(NamedTuple):
    heading: str
    name: str
    description: str


def print_list(what: str, asked: Ruleset | None, as_json: bool) -> None:
    records = listed_records(what, asked)
    if as_json:
        print(*map(json.dumps, records), sep="\n")
    else:
        _print_rows([_row(what, record) for record in records])


def _credited(name: str, maker: str | None) -> str:
    return f"{name}, by {maker}" if maker else name


def _row(what: str, record: dict[str, Any]) -> _Row:
    if what == "genres":
        return _Row("", record["id"], f"{_credited(record['name'], record['credit'])}. {' '.join(record['rules'])}")
    if what == "puzzles":
        return _Row(record["genre"], record["id"], _credited(record["title"], record["author"]))
    summary = f"{record['summary']} (Used only by name.)" if record["exotic"] else record["summary"]
    return _Row(record["genre"], f"{record['difficulty']:.1f}  {record['id']}", summary)


def _print_rows(rows: list[_Row]) -> None:
    from rich.text import Text

    from deduce.output.page import Page

    page = Page()
    indent = max(len(row.name) for row in rows) + 4
    for heading, group in groupby(rows, lambda row: row.heading):
        page.blank()
        if heading:
            page.paragraph(Text(heading, "bold"))
        for _, name, description in group:
            if page.width < 2 * indent:
                page.paragraph(Text(name, "cyan"), indent=2)
                page.paragraph(description, indent=4)
            else:
                page.paragraph(description, Text(f"  {name}".ljust(indent), "cyan"), indent)
