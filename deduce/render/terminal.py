"""A whole solve, told on a page."""

from collections import Counter

from rich.text import Text

from deduce.board.edges import Edges
from deduce.core.explanation import Entry
from deduce.core.facts import is_placement
from deduce.core.ladder import WHAT_IF
from deduce.core.puzzle import UNNAMED
from deduce.core.refutation import Refutation
from deduce.core.voice import counted, plural, printable, said, uncapitalised
from deduce.render.outline import Detail, Passage, fold, hardest, outline, way_in
from deduce.render.page import Page
from deduce.render.pictures import Sheet
from deduce.render.telling import tell_step, tell_what_if
from deduce.results import Rating
from deduce.solving import Solve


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
        for passage in outline(self._solve.explanation, self._detail, self._every_board):
            if passage.is_key or self._detail is not Detail.BRIEF:
                self._passage(passage)
            for entry in passage.entries:
                self._sheet.write(passage.told(entry))
        self._outcome()

    def _heading(self) -> None:
        game = self._solve.game
        puzzle, rules, grid = game.puzzle, game.ruleset, game.board.grid
        by = f", by {puzzle.author}" if puzzle.author else ""
        if puzzle.title or puzzle.id != UNNAMED or by:
            self._page.paragraph(Text(printable((puzzle.title or puzzle.id) + by), "bold"))
        credit = f" Genre invented by {rules.credit}." * bool(rules.credit)
        if rules.written and (base := rules.parent) and not credit:
            credit = f" Based on {base.name}" + f", by {base.credit}" * bool(base.credit) + "."
        self._page.paragraph(f"{rules.name}, {grid.rows}x{grid.columns}.{credit}")
        if note := puzzle.to_dict().get("note"):
            self._page.paragraph(note)
        picture = self._sheet.plain()
        notes = [note for mechanic in game.mechanics for note in mechanic.notes()]
        has_crosses = any(isinstance(layer, Edges) and not layer.is_scratch for layer in game.board.layers)
        notation = "r2c1 means row 2, column 1." + f" An x marks a {rules.nouns.gap} that stays empty." * has_crosses
        self._page.board(picture, [" ".join([*rules.rules, *notes]), notation])

    def _passage(self, passage: Passage) -> None:
        page, first, last = self._page, passage.entries[0], passage.entries[-1]
        argument = first.step.argument
        numbers = str(first.number or "-") if first is last else f"{first.number}-{last.number}"
        label = Text(f"{numbers}  ", "bold" if passage.is_key else "dim")
        names = ", ".join(dict.fromkeys(_mid_sentence(entry.step.rung.name) for entry in passage.entries))
        name = Text(f"{names[0].upper()}{names[1:]}. ", "bold" if first is last else "italic")
        if isinstance(argument, Refutation):
            tell_what_if(page, argument, label, self._indent, self._purpose(first))
        elif first is last:
            tell_step(page, name, passage.words()[0], label, self._indent, self._purpose(first), self._eureka)
        else:
            page.paragraph(Text.assemble(name, said(fold(passage.words()))), label, self._indent)
        if passage.has_board and first is last:
            page.board(self._sheet.showing(argument, passage.told(first)), indent=self._indent)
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
            self._page.board(self._sheet.finished(explanation.final.placed), self._summary(solve.rating))
            return
        message = Text(solve.message or "", "bold")
        if explanation.contradiction:
            self._page.board(self._sheet.showing(explanation.contradiction), [message])
        elif explanation.entries:
            self._page.board(self._sheet.plain(), [message, "The board shows how far the steps got."])
        else:
            self._page.paragraph(message)

    def _summary(self, rating: Rating) -> list[str | Text]:
        shown, entries = self._solve.explanation.shown, self._solve.explanation.entries
        if not shown:
            return ["The grid is complete as given, and it obeys the rules."]
        what_ifs = sum(entry.step.rung.id == WHAT_IF for entry in shown)
        solved = (
            f"Solved in {len(shown)} {plural(len(shown), 'step')}, with {counted(what_ifs, 'what-if')}. "
            "This is the only solution."
        )
        if any(entry.step.argument.swappable for entry in shown):
            solved = solved.replace("This is the only solution.", "Some rely on there being one solution, as there is.")
        if self._detail is Detail.BRIEF:
            solved += " Only the key steps are shown."
        elif self._detail is Detail.NORMAL and (unused := len(entries) - len(shown)):
            solved += f" {unused} more {plural(unused, 'was', 'were')} not needed; --full shows all."
        peak = hardest(shown)
        grade = Text.assemble(
            (f"Grade: {rating.grade}", "bold"),
            f" (score {rating.score:.1f}, effort {rating.effort:.0f}). The hardest step is {peak.number}",
            ", the way in." if peak is way_in(shown) else ".",
        )
        used = Counter(_mid_sentence(entry.step.rung.name) for entry in shown)
        tally = f"Used: {', '.join(f'{name} {times}' for name, times in used.most_common())}."
        code = self._solve.game.code(self._solve.explanation.final.placed)
        return [solved, *[f"Solution code: {code}"] * bool(code), grade, tally]


def _mid_sentence(name: str) -> str:
    return uncapitalised(name) if name[1].islower() else name  # an X-wing keeps its capital
