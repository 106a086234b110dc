"""A whole solve, told on a page."""

from rich.text import Text

from deduce.drawing.sheet import Sheet
from deduce.engine.facts import is_placement
from deduce.engine.refutation import Refutation
from deduce.explain.figures import figure_of, figures_of
from deduce.explain.outline import Detail, Passage, outline
from deduce.explain.slicing import Entry
from deduce.explain.voice import briefly
from deduce.output.framing import heading, passage_label, passage_name, summary, untold
from deduce.output.page import Page
from deduce.output.telling import tell_step, tell_what_if
from deduce.solving.solve import Solve


class Transcript:
    def __init__(
        self, page: Page, solve: Solve, detail: Detail = Detail.NORMAL, every_board: bool = False, eureka: bool = False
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
        self._heading()
        self.print_steps()

    def print_steps(self) -> None:
        is_cut = False
        for passage in outline(self._solve.explanation, self._detail, self._every_board):
            if not is_cut and self._solve.is_too_late_to_tell:
                is_cut = True
                self._page.paragraph(untold(self._solve, passage.entries[0]))
            if not is_cut and (passage.is_key or self._detail is not Detail.BRIEF):
                self._passage(passage)
            for entry in passage.entries:
                self._sheet.write(passage.told(entry))
        self._outcome()

    def _heading(self) -> None:
        title, genre, note, rules, notation = heading(self._solve.game, self._solve.notice)
        for text in filter(None, (Text(title, "bold"), Text(genre), Text(note))):
            self._page.paragraph(text)
        self._page.board(self._sheet.plain(), [rules, notation])

    def _passage(self, passage: Passage) -> None:
        page, first, last = self._page, passage.entries[0], passage.entries[-1]
        argument = first.step.argument
        label = Text(f"{passage_label(passage)}  ", "bold" if passage.is_key else "dim")
        name = Text(f"{passage_name(passage)} ", "bold" if first is last else "italic")
        if isinstance(argument, Refutation):
            tell_what_if(page, argument, label, self._indent, self._purpose(first))
        elif first is last:
            tell_step(page, name, passage.accounts()[0], label, self._indent, self._purpose(first), self._eureka)
        else:
            page.paragraph(Text.assemble(name, briefly(passage.accounts())), label, self._indent)
        if passage.has_board and first is last:
            page.boards([*map(self._sheet.showing, figures_of(argument, passage.told(first)))], self._indent)
        elif passage.has_board:
            for entry in passage.entries:
                self._sheet.write(passage.told(entry))
            page.board(self._sheet.plain(), indent=self._indent)

    def _purpose(self, entry: Entry) -> Text:
        """What a removal is for, unless the very next step shows it."""
        user = entry.first_used_by
        if entry.number is None:
            return Text(" (Not needed.)", "dim")
        only_removes = not any(map(is_placement, entry.needed))
        if only_removes and user and user.number != entry.number + 1 and self._detail is not Detail.BRIEF:
            return Text(f" (For step {user.number}.)", "dim")
        return Text()

    def _outcome(self) -> None:
        solve, explanation = self._solve, self._solve.explanation
        if solve.rating:
            paragraphs = [*map(Text, summary(solve, self._detail))]
            for paragraph in paragraphs:
                paragraph.highlight_regex(r"^Grade: \w+", "bold")
            self._page.board(self._sheet.finished(explanation.final.placed), paragraphs)
            return
        message = Text(solve.message or "", "bold")
        if explanation.contradiction:
            self._page.board(self._sheet.showing(figure_of(explanation.contradiction)), [message])
        elif explanation.entries:
            self._page.board(self._sheet.plain(), [message, "The board shows how far the steps got."])
        else:
            self._page.paragraph(message)
