"""Answers a checked request, in a worker. Text is only ever text here: it names no file, and loads no code."""

import json
import re
from base64 import b64encode
from collections.abc import Mapping
from typing import Any

from deduce.api import load
from deduce.engine.limits import LimitError
from deduce.engine.puzzle import Puzzle, PuzzleError
from deduce.formats.mappings import parse_json
from deduce.formats.progress import with_progress
from deduce.formats.reading import Unreadable, read_puzzles
from deduce.formats.rulefiles import asked_for, written_in
from deduce.formats.saved import has_steps
from deduce.formats.sources import Document, read_file
from deduce.listing import listed_records
from deduce.results import FORMAT
from deduce.rulebook.catalogue import genre_ids, user_ruleset
from deduce.rulebook.data import bundled_puzzles
from deduce.rulebook.mixing import without_plug_ins
from deduce.web.jobs import Answer
from deduce.web.service.table import CALLS
from deduce.web.wording import without_commands

Fields = Mapping[str, Any]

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
    in_text = _NAMED_GENRE.search(fields.get("text", ""))
    return str(fields.get("genre") or fields.get("puzzle", {}).get("genre") or (in_text[1] if in_text else ""))


def _rules(fields: Fields) -> Fields | None:
    """A rule file takes its id from its name. Here there is none, so it takes the one that the request calls it by."""
    if "rules" not in fields:
        return None
    written, named = fields["rules"], _genre_named(fields)
    if isinstance(written, str):
        written = written_in(Document(written, "rules")).value
        if not isinstance(written, Mapping):
            raise PuzzleError("'rules' must be a mapping or a rule file's text; a request can't name a file")
    is_its_base = named in genre_ids() and "extends" in written
    return {"id": named, **written} if named and not is_its_base else dict(written)


def _puzzle(fields: Fields, rules: Fields | None) -> Puzzle:
    if "puzzle" in fields:
        puzzle = load(fields["puzzle"], genre=fields.get("genre"), rules=rules)
    else:
        text, bundled = fields["text"], bundled_puzzles()
        document = read_file(bundled[text])._replace(source=text) if text in bundled else Document(text)
        found = [*read_puzzles(document, asked_for(fields.get("genre"), rules))]
        if len(found) != 1:
            raise PuzzleError(f"the text holds {len(found)} puzzles; send one in each request")
        if isinstance(found[0], Unreadable):
            if re.fullmatch(r"[\w/~\\.-]*[a-z]{3}[\w/.-]*", text):
                raise PuzzleError("the text is neither a puzzle nor the name of one in /api/puzzles")
            raise found[0].error
        puzzle = found[0]
    if "id" in fields:
        puzzle = Puzzle(str(fields["id"]), puzzle.to_dict())
    if "progress" in fields:
        marks = fields["progress"]
        puzzle = with_progress(puzzle, Document(marks if isinstance(marks, str) else " ".join(marks), "progress"))
    return puzzle


def _to_draw(fields: Fields, rules: Fields | None) -> Puzzle | Fields:
    """A record is drawn as it stands, whichever field it came in."""
    record = fields.get("solve", fields.get("puzzle"))
    if fields.get("text", "").lstrip().startswith("{"):
        record = parse_json(fields["text"], 1)
    if has_steps(record):
        return dict(record)
    if "solve" in fields:
        raise PuzzleError("'solve' must be the record of a solve or a hint, with its 'puzzle' and 'steps'")
    return _puzzle(fields, rules)


def _called(route: str, fields: Fields, rules: Fields | None) -> dict[str, Any]:
    call = CALLS[route]
    # The puzzle has these in it by the time that the function gets it.
    options = {name: fields[name] for name in call.parameters.keys() & fields.keys() - {"genre", "rules", "progress"}}
    if route == "generate":
        records = [made.to_dict() for made in call.function(fields.get("genre"), rules=rules, **options)]
        return records[0] | ({"records": records} if "count" in fields or len(records) > 1 else {})
    if route == "draw":
        return {"svg": call.function(_to_draw(fields, rules), **options)}
    puzzle = _puzzle(fields, rules)
    result = call.function(puzzle, **options)
    if route == "convert":
        content = {"base64": b64encode(result).decode()} if isinstance(result, bytes) else {"text": result}
        return {"format": FORMAT, "id": puzzle.id, "genre": puzzle.genre, **content}
    return dict(result.to_dict())
