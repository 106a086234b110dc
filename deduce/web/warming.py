"""Importing this does, once for all workers, what would make each one's first request slow."""

from importlib import import_module

from deduce.api import solve
from deduce.engine.garbage import settle_collector
from deduce.web.actions import ACTIONS, function_for

for _module in ("web.service.calls", "output.storyboard", "solving.oracle", "solving.mistakes", "author.diagnosis"):
    import_module(f"deduce.{_module}")
for _action in ACTIONS:
    function_for(_action)
# One genre with mechanics of its own, and one in the rule language.
for _name in ("sudoku-4x4", "akari-easy"):
    solve(_name)
settle_collector()
