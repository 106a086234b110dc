"""Ratings in words for a terminal: each puzzle's, and a summary of a bank's. They are read from the records."""

import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import Any

from deduce.engine.english import printable
from deduce.solving.rating import GRADES

_LONGEST_BAR = 30
_MOST_TECHNIQUES = 15

Record = Mapping[str, Any]


def _has_unicode(encoding: str | None) -> bool:
    return (encoding or "").lower().startswith("utf")


def in_words(record: Record, is_brief: bool) -> str:
    """Nothing for an error, which is told on standard error."""
    if not (rating := record.get("rating")):
        # Its message has any warning in it already.
        return "" if record["status"] == "error" else printable(f"{record['id']}: {record['message']}")
    verdict = f"{rating['grade']}, score {rating['score']:.1f}, effort {rating['effort']:.0f}"
    if rating["hardest"]:
        verdict += f", hardest {rating['hardest']}"
    lines = [f"{printable(record['id'])}: {verdict}"]
    if rating["hardest"] and not is_brief:
        used = rating["techniques"]
        lines.append(f"{_plot(rating['profile'])}  the hardest is step {rating['hardest_at']} of {sum(used.values())}")
        lines.append(", ".join(f"{technique} {times}" for technique, times in used.items()))
    if "warning" in record:
        lines.append(printable(record["warning"]))
    return "\n  ".join(lines)


def _plot(prices: Sequence[float]) -> str:
    bars = "▁▂▃▄▅▆▇█" if _has_unicode(sys.stdout.encoding) else "_.-:=+*#"
    heights = (min(max(int(price), 1), len(bars)) for price in prices)
    return "".join(bars[height - 1] for height in heights)


class Summary:
    def __init__(self) -> None:
        # By grade, or by status for those that have none.
        self.outcomes = Counter[str]()
        self._techniques = Counter[str]()

    def add(self, record: Record) -> None:
        rating = record.get("rating", {})
        self.outcomes[rating.get("grade", record["status"])] += 1
        self._techniques.update([*rating.get("techniques", ())])

    def lines(self) -> Iterator[str]:
        total = self.outcomes.total()
        block = "█" if _has_unicode(sys.stderr.encoding) else "#"
        outcomes = [(name, self.outcomes[name]) for name in dict.fromkeys((*GRADES, *self.outcomes))]
        used = self._techniques.most_common()
        for heading, rows in ((f"{total:,} puzzles", outcomes), ("Puzzles that use each technique", used)):
            yield f"\n{heading}"
            for name, times in rows[:_MOST_TECHNIQUES]:
                yield f"  {name:<24}{times:>9,}  {block * ceil(_LONGEST_BAR * times / total)}".rstrip()
        if rare := used[_MOST_TECHNIQUES:]:
            yield f"  and {', '.join(f'{name} {times:,}' for name, times in rare)}"
