"""How to tell other sites' formats without their readers, which are slow to import."""

import re
from collections.abc import Mapping
from typing import Any

LINK = r"<?(?:[A-Za-z]\w*://|www\.|[\w.-]+\.[a-z]{2,}/\S*[?#]|sudokupad\.app/)"
_GAME_ID = r"[0-9]{1,4}(?:x[0-9]{1,4})?(?:[a-zL]\w*)?[:#](?!\s)"
# A puzz.link link without its host. The size and the lack of a file's ending tell it from the path of a file.
PUZZ_PATH = (
    r"(?:/?p(?:\.html)?\?|\?)?(?P<query>[a-z_]+/(?:v:[^/]*/)?(?:[a-z]+/)?[1-9][0-9]?/[1-9][0-9]?/"
    r"(?!\S*\.(?:txt|json|jsonl|yaml|yml|csv|sdk|sdm|ss)$)\S*)"
)
LINK_OR_GAME_ID = re.compile(f"{LINK}|{_GAME_ID}|{PUZZ_PATH}")


def is_f_puzzles(data: Mapping[Any, Any]) -> bool:
    rows = data.get("grid")
    return (
        "size" in data
        and isinstance(rows, list)
        and any(isinstance(row, list) and any(isinstance(c, dict) for c in row) for row in rows)
    )


def is_pad(data: Mapping[Any, Any]) -> bool:
    return isinstance(data.get("cells"), list) and "grid" not in data
