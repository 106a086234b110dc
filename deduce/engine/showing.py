"""The hooks by which a notebook shows a puzzle or a result."""

from importlib import import_module

# Drawing is far above the things that are drawn. Only a notebook calls these hooks, so it is looked up then.
_NOTEBOOK = "deduce.output.html.notebook"


class Shown:
    def _repr_html_(self) -> str:
        return str(import_module(_NOTEBOOK).as_html(self))


class Drawn(Shown):
    def _repr_svg_(self) -> str:
        return str(import_module(_NOTEBOOK).as_svg(self))
