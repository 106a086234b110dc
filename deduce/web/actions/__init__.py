"""What the page can ask of the engine, whether that runs behind a server or in the browser."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

from deduce.engine.limits import LimitError
from deduce.engine.puzzle import PuzzleError
from deduce.rulebook.ruleset import Ruleset
from deduce.web.asking import Asked, Reply
from deduce.web.wording import for_page

# Each is imported when it is first asked for, since an import is slow in a browser.
ACTIONS = {
    "open": "opening.open_puzzle",
    "paste": "pasting.paste",
    "new": "making.new_puzzle",
    "draw": "marking.draw",
    "check": "marking.check",
    "hint": "hinting.hint",
    "techniques": "practice.techniques",
    "practise": "practice.practise",
    "answer": "practice.answer",
    "course": "courses.outline",
    "course-exercises": "courses.exercises",
    "course-show": "courses.show",
    "walkthrough": "reading.write_up",
    "handbook": "reading.lessons_page",
    "example": "reading.example",
    "studio-show": "studio.show",
    "studio-take-in": "studio.take_in",
    "studio-use-tool": "studio.use_tool",
    "studio-resize": "studio.resize",
    "studio-clear": "studio.clear",
    "studio-add-rule": "studio.add_rule",
    "studio-generate": "studio.generate",
    "studio-count": "studio_verdicts.count",
    "studio-reason": "studio_verdicts.reason",
}


def function_for(action: str) -> Callable[[Asked], Reply]:
    module, _, name = ACTIONS[action].partition(".")
    function: Callable[[Asked], Reply] = getattr(import_module(f"{__name__}.{module}"), name)
    return function


def act(action: str, fields: Mapping[str, Any], own: Ruleset | None = None) -> Reply:
    """`own` is the rule set that the server was started with. What can't be done is answered with an `error`."""
    try:
        return function_for(action)(Asked(fields, own))
    except (PuzzleError, LimitError) as error:
        return {"error": for_page(error)}
