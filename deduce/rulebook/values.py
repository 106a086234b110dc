"""Checks the plain values of a rule set or a puzzle. A scalar may come as text, as all do from a user's YAML."""

import inspect
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Literal, get_args, get_origin

from deduce.engine.puzzle import FieldError, PuzzleError, quoted, unknown

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_LARGEST_OPTION = 16
MOST_ENTRIES = 50_000


@contextmanager
def under(key: str, row: int | None = None) -> Iterator[None]:
    """Faults within are traced to this key, or to this entry of its list."""
    try:
        yield
    except PuzzleError as error:
        is_traced = isinstance(error, FieldError) and error.key == key and error.row is not None
        raise error if is_traced else FieldError(error.cause, key, row) from None


def text(value: Any, what: str) -> str:
    if value is None or isinstance(value, list | dict):
        raise PuzzleError(f"{what} must be plain text")
    return str(value)


def whole(value: Any, what: str, least: int, most: int) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", str(value).strip()) or not least <= int(value) <= most:
        raise PuzzleError(f"{what} is {quoted(value)}, but it must be a whole number from {least} to {most}")
    return int(value)


def price(value: Any, what: str) -> float:
    if not re.fullmatch(r"[0-9]{1,2}(\.[0-9]*)?", str(value)) or not float(value):
        raise PuzzleError(f"{what} is {quoted(value)}, but it must be a number above 0, such as 2.5")
    return float(value)


def share(value: Any, what: str) -> float:
    if not re.fullmatch(r"0?\.[0-9]{1,9}", str(value)) or not float(value):
        raise PuzzleError(f"{what} is {quoted(value)}, but it must be a number between 0 and 1, such as 0.25")
    return float(value)


def truth(value: Any, what: str) -> bool:
    if str(value).lower() not in _TRUTHS:
        raise PuzzleError(f"{what} is {quoted(value)}, but it must be true or false")
    return _TRUTHS[str(value).lower()]


def choice(value: Any, what: str, known: Collection[str]) -> str:
    if str(value) not in known:
        raise PuzzleError(unknown(what, value, known))
    return str(value)


def entries(value: Any, what: str) -> list[Any]:
    if value is not None and not isinstance(value, list | tuple):
        raise PuzzleError(f"{what} must be a list")
    if value and len(value) > MOST_ENTRIES:
        raise PuzzleError(f"{what} has {len(value):,} entries, but the limit is {MOST_ENTRIES:,}")
    return list(value or ())


def mapping(value: Any, what: str, keys: Collection[str] | None = None) -> dict[str, Any]:
    if value is not None and not isinstance(value, Mapping):
        raise PuzzleError(f"{what} must be a mapping, with {', '.join(keys)}" if keys else f"{what} must be a mapping")
    if value and keys is not None:
        for key in value:
            choice(key, "key", keys)
    return {str(key): entry for key, entry in (value or {}).items()}


def options(make: Callable[..., Any], skipped: int, given: Mapping[str, Any], owner: str) -> dict[str, Any]:
    """Keywords for `make`, with its defaults filled in. They are its parameters after the first few."""
    fixed = getattr(make, "keywords", {})
    parameters = list(inspect.signature(make).parameters.values())[skipped:]
    known = {p.name.replace("_", "-"): p for p in parameters if p.name not in fixed and p.default is not p.empty}
    found = {parameter.name: parameter.default for parameter in known.values()}
    for key, value in given.items():
        if key not in known:
            raise PuzzleError(f"{owner}: {unknown('option', key, known)}" if known else f"{owner} has no options")
        found[known[key].name] = _option(value, f"{owner}'s option {key!r}", known[key].annotation, known[key].default)
    return found


def _option(value: Any, what: str, kind: Any, default: Any) -> Any:
    if get_origin(kind) is Literal:
        return choice(value, f"value of {what},", get_args(kind))
    if get_origin(kind) is Sequence:
        return tuple(_option(entry, what, get_args(kind)[0], "") for entry in entries(value, what))
    if isinstance(default, bool):
        return truth(value, what)
    return whole(value, what, 0, _LARGEST_OPTION) if isinstance(default, int) else text(value, what)
