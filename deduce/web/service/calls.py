"""Answers a checked request, in a worker. Text is only ever text here: it names no file, and loads no code."""

import json
import re
from base64 import b64encode
from collections.abc import Mapping
from typing import Any

from deduce.api import load
from deduce.engine.limits import LimitError
from deduce.engine.puzzle import Puzzle, PuzzleError, quoted
from deduce.formats.progress import with_progress
from deduce.formats.reading import parse, read_puzzles
from deduce.formats.rulefiles import asked_for, written_in
from deduce.formats.saved import has_steps
from deduce.formats.sources import Document, read_file
from deduce.listing import listed_records
from deduce.results import FORMAT
from deduce.rulebook.catalogue import genre_ids, user_ruleset
from deduce.rulebook.data import bundled_puzzles
from deduce.rulebook.mixing import without_plug_ins
from deduce.rulebook.ruleset import Ruleset
from deduce.web.jobs import Answer
from deduce.web.service.table import CALLS
from deduce.web.wording import without_commands

Fields = Mapping[str, Any]

_LIKE_A_NAME = re.compile(r"[./~]{0,3}[A-Za-z]{3}[\w/.-]{0,200}")
_NAMED_GENRE = re.compile(r"""\bgenre["']? *: *["']?([\w-]+)""")


def refusal(message: str, status: int) -> Answer:
    return Answer(json.dumps({"format": FORMAT, "status": "error", "message": message}), status)


def answer(route: str, fields: Fields, own: Fields | None) -> Answer:
    """`own` is the rule set that the server was started with, as it was written. That alone may have plug-ins."""
    own_id = user_ruleset(own).id if own else None
    try:
        with without_plug_ins():
            rules = _rules(fields)
            if rules is None and own_id and _genre_named(fields) == own_id:
                rules = own
            if route in CALLS:
                return Answer(json.dumps(_called(route, fields, rules)))
            return Answer(json.dumps(listed_records(route, asked_for(fields.get("genre"), rules))))
    except (PuzzleError, LimitError) as error:
        return refusal(without_commands(str(error).replace("key or --genre", "key")), 400)


def _genre_named(fields: Fields) -> str:
    mapping, in_text = fields.get("solve") or fields.get("puzzle", {}), _NAMED_GENRE.search(fields.get("text", ""))
    return str(fields.get("genre") or mapping.get("genre") or (in_text[1] if in_text else ""))


def _rules(fields: Fields) -> Fields | None:
    """A rule file takes its id from its name. Here there is none, so it takes the one that the request calls it by."""
    if "rules" not in fields:
        return None
    written, named = fields["rules"], _genre_named(fields)
    if isinstance(written, str):
        written = written_in(Document(written, "rules")).value
        if not isinstance(written, Mapping):
            raise PuzzleError("'rules' must be a mapping or a rule file's text; a request can't name a file")
    if not named or named.lower() in user_ruleset(written).lineage:
        return dict(written)
    return dict(written) if named in genre_ids() and "extends" in written else {"id": named, **written}


def _from_text(text: str, asked: Ruleset | None) -> Puzzle:
    bundled = bundled_puzzles()
    document = read_file(bundled[text])._replace(source=text) if text in bundled else Document(text)
    found = [*read_puzzles(document, asked)]
    if len(found) != 1:
        raise PuzzleError(f"the text holds {len(found)} puzzles; send one in each request")
    if isinstance(found[0], Puzzle):
        return found[0]
    if text not in bundled and _LIKE_A_NAME.fullmatch(text):
        raise PuzzleError(f"{quoted(text)} is no puzzle, nor a name in /api/puzzles; a request can't name a file")
    raise found[0].error


def _puzzle(fields: Fields, rules: Fields | None) -> Puzzle:
    if "puzzle" in fields:
        puzzle = load(fields["puzzle"], genre=fields.get("genre"), rules=rules)
    else:
        puzzle = _from_text(fields["text"], asked_for(fields.get("genre"), rules))
    if "id" in fields:
        puzzle = Puzzle(str(fields["id"]), puzzle.to_dict())
    if "progress" in fields:
        marks = fields["progress"]
        puzzle = with_progress(puzzle, Document(marks if isinstance(marks, str) else " ".join(marks), "progress"))
    return puzzle


def _to_draw(fields: Fields, rules: Fields | None) -> Puzzle | Fields:
    """A record is drawn as it stands, whichever field it came in."""
    given = [fields[name] for name in ("solve", "puzzle") if name in fields]
    given = given or [item.value for item in parse(fields["text"])]
    if len(given) == 1 and has_steps(given[0]):
        return dict(given[0])
    if "solve" in fields:
        raise PuzzleError("'solve' must be the record of a solve or a hint, with its 'puzzle' and 'steps'")
    return _puzzle(fields, rules)


def _called(route: str, fields: Fields, rules: Fields | None) -> dict[str, Any]:
    call = CALLS[route]
    # The puzzle has these in it by the time that the function gets it.
    options = {name: fields[name] for name in call.parameters.keys() & fields.keys() - {"genre", "rules", "progress"}}
    if route == "generate":
        records = [made.to_dict() for made in call.function(fields.get("genre"), rules=rules, **options)]
        return dict(records[0]) | ({"records": records} if "count" in fields or len(records) > 1 else {})
    if route == "draw":
        return {"svg": call.function(_to_draw(fields, rules), genre=fields.get("genre"), rules=rules, **options)}
    puzzle = _puzzle(fields, rules)
    result = call.function(puzzle, **options)
    if route == "convert":
        content = {"base64": b64encode(result).decode()} if isinstance(result, bytes) else {"text": result}
        return {"format": FORMAT, "id": puzzle.id, "genre": puzzle.genre, **content}
    return dict(result.to_dict())
