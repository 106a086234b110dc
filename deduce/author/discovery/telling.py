"""A what-if's proof as a pattern's sentence, in which cells and directions turn with the picture."""

import re
from collections.abc import Iterator, Sequence

from deduce.author.discovery.mining import Sighting
from deduce.board.grid import Position
from deduce.explain.voice import Mood, briefly
from deduce.explain.whatifs import asking, clash

_CELL = re.compile(r"\br([0-9]+)c([0-9]+)\b")
_LINK = re.compile(r"(r[0-9]+c[0-9]+)-(r[0-9]+c[0-9]+)")
_LINE = re.compile(r"\b([Rr]ow|[Cc]olumn) ([0-9]+)\b")
# A picture has no slot for these.
_UNTOLD = re.compile(
    r"[][{}]|[0-9]\.5|clockwise|\b(?i:rows|columns|regions?|box|boxes|path|cage) [0-9A-Z]|[0-9]+,[0-9]+[\^>v<]"
)
# Longer phrases come first.
_TURNING = re.compile(
    r"\b(?:(?:top|bottom) (?:left|right)|to the (?:left|right)(?: of)?|to its (?:left|right)|(?:above|below) it"
    r"|on the (?:left|right)(?! side| edge)|(?:left|right) side|(?:left|right)-hand|(?:up|down|left|right)ward"
    r"|above|below|top|bottom|upper|lower|(?<!add )(?<!use )up(?! to [0-9])|down|right|left"
    r"|rows?|columns?|vertical|horizontal)\b|\b[0-9]+[\^>v<](?!\w)|[0-9]*[↑→↓←]",
    re.IGNORECASE,
)
_SIDE = "(?:top|bottom|left|right)"
# As in "its top and left sides" and "the top row".
_SIDES_BEFORE_NOUN = re.compile(
    rf"\b{_SIDE}(?:(?:, | and | or ){_SIDE})+ sides\b|\b(?:top|bottom) side\b"
    rf"|(?:(?<=the )|(?<=its )){_SIDE} (?:edge|row|column|wall|end|cell|neighbour|one)s?\b"
)
# "Left" may be a direction or what remains. A proof is of no use unless the words round it show which.
_LEFT_AS_DIRECTION = re.compile(
    r"\b(?:go|going|run|turn|roll|went|ran|leg|arm|straight|side) left\b|\bleft (?:from|to r[0-9]|of\b|side|edge)"
    r"|\b(?:the|its|top|bottom) left\b|\bleft-hand|\b(?:up|down|right|above|below|top),? (?:and |or )?(?:\w+ )?left\b"
    r"|\bleft,? (?:and |or )?(?:\w+ )?(?:up|down|right|above|below)\b"
)
_LEFT_AS_REMAINING = re.compile(
    r"\b(?:is|are|be|have|has|ways?|places?|cells?|room|sides|gaps?|nothing|none|exits?|digits?) left\b"
    r"|\bleft (?:for|in|over|with|out)\b"
)


def _remaining_lefts(text: str) -> set[int]:
    """Where the word "left" starts, and is no direction."""
    return _lefts(_LEFT_AS_REMAINING, text) - _lefts(_LEFT_AS_DIRECTION, text)


def _lefts(phrase: re.Pattern[str], text: str) -> set[int]:
    return {found.start() + found[0].index("left") for found in phrase.finditer(text)}


def proof_of(sighting: Sighting) -> str | None:
    """In the words of its own board. None if those could not be turned, or need a picture's letters."""
    case, board = sighting.case, sighting.game.board
    accounts = [step.argument.account(step.conclusions) for step in case.steps]
    places = [place for account in (*accounts, case.end.account(())) for place in account.places()]
    regions = {str(region) for region in board.printed.regions}
    if any(place.letter and place.name not in regions for place in places):
        return None
    said = {saying for account in accounts if not account.gist for saying in account.sayings()}
    text = " ".join(filter(None, [asking(board.model, case), briefly(accounts, Mood.WOULD), clash(case, said)]))
    text = _LINK.sub(r"from \1 to \2", text)
    for region in board.printed.regions:
        name = f"{board.grid.name(region.cells[0])}'s {region.kind}"
        text = re.sub(rf"\b(?i:{region.kind}) {region.label}\b", name, text)
    own = " ".join(_parted(text, sighting.game.ruleset.rules)[::2])
    lefts = _lefts(_LEFT_AS_DIRECTION, own) | _lefts(_LEFT_AS_REMAINING, own)
    return None if _UNTOLD.search(own) or len(lefts) < len(re.findall(r"\bleft\b", own)) else text


def _parted(text: str, sayings: Sequence[str]) -> list[str]:
    """The rules that it quotes are at the odd places."""
    quoted = "|".join(re.escape(saying.rstrip(".")) for saying in sayings if saying.rstrip("."))
    return re.split(f"({quoted})", text) if quoted else [text]


def cells_named(text: str) -> Iterator[Position]:
    return ((2 * int(row) - 2, 2 * int(column) - 2) for row, column in _CELL.findall(text))


def with_slots(text: str, corner: Position, sayings: Sequence[str]) -> str:
    """The picture's first cell is at `corner`. A rule that is quoted stays in its author's words."""
    pieces = enumerate(_parted(text, sayings))
    return "".join(piece if index % 2 else _slotted(piece, corner) for index, piece in pieces)


def _slotted(text: str, corner: Position) -> str:
    above, before = (half // 2 for half in corner)

    def line(found: re.Match[str]) -> str:
        kind = found[1].lower()
        return f"{{{kind} {int(found[2]) - (above if kind == 'row' else before)}}}"

    def sides(found: re.Match[str]) -> str:
        return re.sub(_SIDE, lambda side: f"{{side {side[0]}}}", found[0])

    text = _SIDES_BEFORE_NOUN.sub(sides, _LINE.sub(line, text))
    kept = _remaining_lefts(text) | {at for slot in re.finditer(r"\{.*?\}", text) for at in range(*slot.span())}
    text = _TURNING.sub(lambda word: word[0] if word.start() in kept else f"{{{word[0].lower()}}}", text)
    return _CELL.sub(lambda cell: f"{{r{int(cell[1]) - above}c{int(cell[2]) - before}}}", text)
