"""Lines and figures on a terminal's page."""

from collections.abc import Sequence

from rich.text import Text

from deduce.drawing.sheet import Sheet
from deduce.explain.figures import Figure
from deduce.explain.lines import Line, Style
from deduce.output.page import Page

_STYLES = {Style.PLAIN: "", Style.STRONG: "bold", Style.ASIDE: "italic", Style.NOTATION: "dim"}
_LIST_INDENT = 4


def print_lines(page: Page, lines: Sequence[Line], indent: int, label: Text | str = "") -> None:
    """The `label` hangs before the first."""
    for line in lines:
        text = Text.assemble((f"{line.lead} " if line.lead else "", "bold"), (line.text, _STYLES[line.style]))
        own = Text(f"{line.label}. ", "dim") if line.label else ""
        page.paragraph(text, own or label, indent + _LIST_INDENT * line.depth)
        label = ""


def print_figures(page: Page, sheet: Sheet, figures: Sequence[Figure], indent: int) -> None:
    if figures:
        page.boards([*map(sheet.showing, figures)], indent)
