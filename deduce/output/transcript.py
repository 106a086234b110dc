"""The numbered steps of a solve, on a terminal's page."""

from rich.text import Text

from deduce.drawing.sheet import Sheet
from deduce.explain.document import step_figures
from deduce.explain.lines import Line, Style
from deduce.explain.outline import Detail, Passage, outline
from deduce.output.framing import summary, untold
from deduce.output.page import Page
from deduce.output.sections import print_figures, print_lines
from deduce.output.terminal import print_heading, print_outcome
from deduce.solving.solve import Solve


class Transcript:
    def __init__(
        self, page: Page, solve: Solve, detail: Detail = Detail.STEPS, every_board: bool = False, eureka: bool = False
    ) -> None:
        self._page = page
        self._solve = solve
        self._detail = detail
        self._eureka = eureka
        self._every_board = every_board
        self._sheet = Sheet(solve.game)
        digits = len(str(len(solve.explanation.shown)))
        self._indent = 2 * digits + 3

    def print(self) -> None:
        print_heading(self._page, self._solve)
        is_cut = False
        for passage in outline(self._solve.explanation, self._detail, self._every_board):
            if not is_cut and self._solve.is_too_late_to_tell:
                is_cut = True
                self._page.paragraph(untold(self._solve, passage.entries[0]))
            if not is_cut:
                self._passage(passage)
            self._write(passage)
        print_outcome(self._page, self._solve, self._sheet, summary(self._solve, self._detail))

    def _write(self, passage: Passage) -> None:
        for entry in passage.entries:
            self._sheet.write(passage.told(entry))

    def _passage(self, passage: Passage) -> None:
        first, lines = passage.entries[0], passage.lines(self._eureka)
        if first.number is None:
            lines.append(Line("(Not needed.)", style=Style.ASIDE))
        print_lines(self._page, lines, self._indent, Text(f"{passage.label}  ", "bold" if passage.is_key else "dim"))
        if passage.has_board and len(passage.entries) == 1:
            print_figures(self._page, self._sheet, step_figures(first.step, passage.told(first)), self._indent)
        elif passage.has_board:
            self._write(passage)
            self._page.board(self._sheet.plain(), indent=self._indent)
