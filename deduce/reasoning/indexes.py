"""Looking things up by what they touch, such as the clues that read a variable."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)


def by_each(items: Iterable[Item], keys_of: Callable[[Item], Iterable[Key]]) -> dict[Key, list[Item]]:
    """Each item is listed under every one of its keys, in the order given."""
    found: dict[Key, list[Item]] = {}
    for item in items:
        for key in keys_of(item):
            found.setdefault(key, []).append(item)
    return found
