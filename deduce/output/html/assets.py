"""The styles, scripts and templates of the pages."""

import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from deduce.drawing.svg.scene import board_styles
from deduce.engine.english import printable
from deduce.output.framing import CELL_NAMES
from deduce.output.html.legend import meanings

if TYPE_CHECKING:
    from jinja2 import Environment

STATIC = Path(__file__).with_name("static")


@cache
def asset(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def _script(*names: str) -> str:
    """Modules as one, for a page that can fetch nothing."""
    return "\n".join(re.sub(r"(?m)^import [^;]*;\n|^export ", "", asset(name)) for name in names)


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    loader = FileSystemLoader(Path(__file__).with_name("templates"))
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.globals.update(asset=asset, board_styles=board_styles, script=_script, meanings=meanings)
    environment.globals["cell_names"] = CELL_NAMES
    environment.filters["printable"] = printable
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    return environment


def filled(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(**values)
