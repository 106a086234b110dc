"""A write-up, or the numbered steps, in Markdown with SVG figures."""

import re
from base64 import b64encode
from collections.abc import Callable, Sequence

from deduce.drawing.svg.scene import Marks, Scene
from deduce.engine.english import printable
from deduce.explain.document import step_figures
from deduce.explain.figures import Figure
from deduce.explain.lines import Line, Style
from deduce.explain.outline import Detail, outline
from deduce.explain.slicing import needed_facts
from deduce.output import framing
from deduce.solving.solve import Solve

# Keeps a figure, and gives the address to find it at.
Keeper = Callable[[str], str]

_WRAPPERS = {Style.PLAIN: "{}", Style.STRONG: "**{}**", Style.ASIDE: "*{}*"}


def embedded(svg: str) -> str:
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"


def _text(words: str) -> str:
    """Entities stay text in every dialect, where a backslash before `<` does not."""
    words = re.sub(r"[&<>|~$]", lambda found: f"&#{ord(found[0])};", printable(words).strip())
    words = re.sub(r"[\\`*_\[\]]|(?<!&)#|^[-+=]|(?<=:)/(?=/)", r"\\\g<0>", words)
    return re.sub(r"^([0-9]+)([.)])", r"\1\\\2", words)


def _paragraphs(lines: Sequence[Line]) -> str:
    found, was_listed = "", False
    for line in lines:
        text = f"`{line.text}`" if line.style is Style.NOTATION else _WRAPPERS[line.style].format(_text(line.text))
        if line.lead:
            text = f"**{_text(line.lead)}** {text}"
        if line.label:
            text = f"({line.label}) {text}"
        if line.depth:
            text = f"{'  ' * (line.depth - 1)}- {text}"
        found += ("\n" if was_listed and line.depth else "\n\n") + text
        was_listed = bool(line.depth)
    return found.strip()


class _Markdown:
    def __init__(self, solve: Solve, eureka: bool, keep: Keeper) -> None:
        self._solve = solve
        self._eureka = eureka
        self._keep = keep
        self._scene = Scene(solve.game)
        self.blocks: list[str] = []

    def _picture(self, marks: Marks, title: str) -> str:
        return f"![{_text(title)}]({self._keep(self._scene.svg(marks, title, stands_alone=True))})"

    def _figures(self, figures: Sequence[Figure], title: str) -> None:
        self.blocks.append(" ".join(self._picture(self._scene.drawn(each), each.caption or title) for each in figures))

    def heading(self, verdict: str) -> None:
        game = self._solve.game
        title, genre, note, rules, notation = map(_text, framing.heading(game, self._solve.notice))
        self.blocks += [f"# {title or _text(game.ruleset.name)}", genre, note, _text(verdict), f"{rules} {notation}"]
        self.blocks.append(self._picture(self._scene.plain(), "The puzzle"))

    def chapters(self, is_brief: bool) -> None:
        solve, sheet = self._solve, self._scene.sheet
        chapters, is_cut = solve.chapters(self._eureka), False
        self.heading(framing.turning_point(solve, chapters))
        for number, chapter in enumerate(chapters, 1):
            if not is_cut and solve.is_too_late_to_tell:
                is_cut = True
                self.blocks.append(framing.untold_chapters(solve, number))
            if is_brief and chapter.insight:
                self.blocks.append(f"{number}. **{_text(chapter.heading)}** shows that {_text(chapter.upshot)}.")
            if is_cut or is_brief or not chapter.entries:
                sheet.write(needed_facts(chapter.entries))
                continue
            self.blocks.append(f"## {number}. {_text(chapter.heading)}")
            for section in chapter.sections:
                sheet.write(needed_facts(section.drawn))
                self.blocks.append(_paragraphs(section.lines))
                self._figures(section.figures, f"Chapter {number}")
                sheet.write(needed_facts(section.told))
        self.ending(framing.outcome(solve))

    def steps(self, detail: Detail, every_board: bool) -> None:
        solve, is_cut = self._solve, False
        self.heading("")
        for passage in outline(solve.explanation, detail, every_board):
            first = passage.entries[0]
            if not is_cut and solve.is_too_late_to_tell:
                is_cut = True
                self.blocks.append(framing.untold(solve, first))
            if not is_cut:
                self.blocks.append(f"({passage.label}) {_paragraphs(passage.lines(self._eureka))}")
                if passage.has_board and len(passage.entries) == 1:
                    self._figures(step_figures(first.step, passage.told(first)), f"Step {passage.label}")
            for entry in passage.entries:
                self._scene.sheet.write(passage.told(entry))
        self.ending(framing.summary(solve, detail))

    def ending(self, paragraphs: Sequence[str]) -> None:
        scene, explanation = self._scene, self._solve.explanation
        if self._solve.rating:
            self.blocks.append(self._picture(scene.finished(explanation.final.placed), "The solution"))
        else:
            marks = scene.showing(explanation.contradiction) if explanation.contradiction else scene.plain()
            self.blocks.append(self._picture(marks, "How far the steps got"))
        self.blocks += map(_text, paragraphs)


def markdown(solve: Solve, detail: Detail, every_board: bool, eureka: bool, keep: Keeper = embedded) -> str:
    document = _Markdown(solve, eureka, keep)
    if detail in (Detail.BRIEF, Detail.WRITE_UP):
        document.chapters(is_brief=detail is Detail.BRIEF)
    else:
        document.steps(detail, every_board)
    return "\n\n".join(filter(None, document.blocks)) + "\n"
