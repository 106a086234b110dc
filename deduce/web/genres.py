"""What the page says of each genre. The catalogue reads the files as they are, since building 40 rule sets is slow."""

from functools import cache
from typing import Any

from deduce.rulebook.catalogue import genre_ids
from deduce.rulebook.data import PUZZLES, RULES, bundled_puzzles, read_yaml
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.rating import GRADES

# Those that one setter made up and few have played, in the order in which they are featured.
INVENTED = (
    "extensions-loop",
    "extensions-network",
    "balls-on-hills",
    "balls-in-pockets",
    "highways",
    "compass-construction",
    "bearings",
)
# Even, for the genres that need as many of one thing as of another.
_FROM_THE_USUAL_SIDE = (-2, 0, 2, 4)


def _card(id: str, name: str, credit: str, aim: str, group: str) -> dict[str, str]:
    return {"id": id, "name": name, "credit": credit, "aim": aim, "group": group}


@cache
def _built_in_card(id: str) -> dict[str, str]:
    data = read_yaml(RULES / f"{id}.yaml")
    group = "invented" if id in INVENTED else "classic"
    return _card(id, data["name"], data.get("credit", ""), data["rules"][0], group)


def cards(own: Ruleset | None) -> list[dict[str, str]]:
    """A user's own rule set comes first, and hides a built-in one of the same id."""
    classics = [_built_in_card(id) for id in genre_ids() if id not in INVENTED]
    built_in = [*map(_built_in_card, INVENTED), *sorted(classics, key=lambda card: card["name"].lower())]
    if not own:
        return built_in
    # Its last rule is the likeliest to be its own, and not one that it inherits.
    first = _card(own.id, own.name, own.credit, own.rules[-1] if own.rules else "", "own")
    return [first, *(card for card in built_in if card["id"] != own.id)]


@cache
def bundled() -> list[dict[str, Any]]:
    """One that has no solution has no grade."""
    grades = read_yaml(PUZZLES / "grades.yaml")
    return [
        {"id": name, "title": read_yaml(path)["title"], "genre": path.parent.name, "grade": grades.get(name)}
        for name, path in bundled_puzzles().items()
    ]


def _sizes(rules: Ruleset) -> list[tuple[int, int]]:
    """Those to offer for a new puzzle. Digits that fill houses fit few, and are slow to set on a large grid."""
    rows, columns = rules.usual_size
    if rules.grid.holds_digits and rules.sample_sizes:
        return sorted({*rules.sample_sizes, rules.usual_size})
    sizes = [(rows + more, columns + more) for more in _FROM_THE_USUAL_SIDE]
    least = max(rules.grid.least, min(rows, columns, 4))
    return [size for size in sizes if least <= min(size) and max(size) <= rules.grid.most]


def described(rules: Ruleset) -> dict[str, Any]:
    """All of a genre's page but its example."""
    return {
        "id": rules.id,
        "name": rules.name,
        "credit": rules.credit,
        "rules": rules.rules,
        "puzzles": [puzzle for puzzle in bundled() if puzzle["genre"] == rules.id and not rules.written],
        "grades": [*GRADES],
        "sizes": [f"{rows}x{columns}" for rows, columns in _sizes(rules)],
        "usualSize": "{}x{}".format(*rules.usual_size),
    }
