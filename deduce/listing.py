"""What there is, as records: for `deduce list` and for the HTTP API."""

from dataclasses import asdict
from typing import Any

from deduce.api import list_genres, list_puzzles, list_techniques
from deduce.engine.puzzle import PuzzleError
from deduce.rulebook.ruleset import Ruleset


def listed_records(what: str, asked: Ruleset | None) -> list[dict[str, Any]]:
    genre, written = (asked.lineage[-1], asked.written) if asked else (None, None)
    if what == "techniques":
        return [*map(asdict, list_techniques(genre, rules=written))]
    if written:
        raise PuzzleError("--rules goes with `list techniques` alone")
    if what == "genres":
        return [asdict(found) for found in list_genres() if genre in (None, found.id)]
    return [
        {"id": found.id, "genre": found.genre, "title": found.title, "author": found.author, "puzzle": found.to_dict()}
        for found in list_puzzles(genre)
    ]
