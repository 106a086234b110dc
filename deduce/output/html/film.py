"""A solve as frames. A frame changes some marks of the one that it follows, and lays its highlights over them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from deduce.board.marks import Ink, Mark
from deduce.drawing.svg.scene import Marks, Scene
from deduce.engine.english import letters
from deduce.engine.facts import Fact, variable_of
from deduce.engine.ladder import WHAT_IF
from deduce.engine.lemmas import LEMMA
from deduce.engine.refutation import Case, Refutation
from deduce.engine.steps import Step
from deduce.explain import whatifs
from deduce.explain.figures import Figure, figure_of
from deduce.explain.stretches import proof_lines
from deduce.explain.voice import Mood, lines_of, spoken


@dataclass
class Item:
    """The words for one frame. A what-if has the items of its proof `inside`."""

    frame: int
    label: str
    lines: Sequence[str]
    name: str = ""
    technique: str = ""
    eureka: str = ""
    heading: str = ""
    inside: list["Item"] = field(default_factory=list)


class Film:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._keys: dict[Mark, int] = {}
        self._drawings: dict[Mark | None, int] = {None: 0}
        self._frames: list[dict[str, Any]] = []
        # The frame that the next one follows, how far along the trail it is, and its implied marks.
        self._last: tuple[int | None, int | None, set[Mark]] = None, None, set()

    def _coded(self, marks: Marks) -> list[int]:
        """Keys and drawings by turns. A mark that is no variable's gets a key below zero."""
        coded = []
        for key, mark in marks.items():
            coded.append(key if isinstance(key, int) else self._keys.setdefault(key, -1 - len(self._keys)))
            coded.append(self._drawings.setdefault(mark, len(self._drawings)))
        return coded

    def frame(self, highlights: Marks, is_supposed: bool = False, **more: Any) -> int:
        sheet, (follows, seen, implied) = self._scene.sheet, self._last
        changed = None if seen is None else sorted(sheet.state.changed_since(seen))
        changes = self._scene.marks(changed)
        if is_supposed and seen is not None:
            changes |= self._scene.marks(sorted(sheet.state.written_since(seen)), Ink.SUPPOSED)
        now = sheet.implied()
        changes |= dict.fromkeys(sorted(implied.difference(now), key=repr))
        changes |= {mark: mark for mark in now if mark not in implied}
        frame = {"after": follows, "set": self._coded(changes), "glow": self._coded(highlights), **more}
        self._frames.append(frame | ({"ghost": True} if is_supposed else {}))
        self._last = len(self._frames) - 1, sheet.state.mark(), set(now)
        return len(self._frames) - 1

    def preview(self, facts: Sequence[Fact], figure: Figure) -> int:
        """A frame that shows a figure with these facts written in. The next one does not follow it."""
        sheet, outside, before = self._scene.sheet, self._last, self._scene.sheet.state.mark()
        sheet.write(facts)
        frame = self.frame(sheet.highlights(figure))
        sheet.state.undo(before)
        self._last = outside
        return frame

    def step(self, step: Step, told: Sequence[Fact], label: str, is_supposed: bool = False, **more: Any) -> Item:
        """The step's frames; it is then written in."""
        rung, _, argument = step
        highlights = self._scene.sheet.highlights
        result = Figure(supposed=told) if is_supposed else Figure(concluded=told)
        made = sorted({*map(variable_of, told)})
        mood = Mood.WOULD if is_supposed else Mood.PLAIN
        if isinstance(argument, Refutation):
            frame = self.frame(highlights(result), is_supposed, made=made, **more)
            lines = [
                f"{whatifs.question(argument, mood)} {whatifs.caveat(argument)}".strip(),
                whatifs.verdict(argument, mood),
            ]
            item = Item(frame, label, lines, rung.name, rung.id, inside=self._proof(argument))
        else:
            figure = figure_of(argument, told)
            if is_supposed:
                figure = replace(figure, concluded=(), supposed=told)
            frame = self.frame(highlights(figure), is_supposed, made=made, **more)
            account = argument.account(told)
            # A lemma has no lesson of its own.
            lesson = WHAT_IF if rung is LEMMA else rung.id
            item = Item(frame, label, lines_of(account, mood), rung.name, lesson, account.eureka)
        self._scene.sheet.write(told)
        return item

    def _proof(self, refutation: Refutation) -> list[Item]:
        labels = map(letters, count())
        items: list[Item] = []
        for title, case in whatifs.titled(refutation):
            opening, *rest = self._case(refutation, case, labels)
            opening.heading = title or ("One case" if refutation.cover else "")
            items += [opening, *rest]
        return items

    def _case(self, refutation: Refutation, case: Case, labels: Iterator[str]) -> list[Item]:
        """It leaves the sheet as it was, so the next case starts from the same board."""
        sheet, outside, before = self._scene.sheet, self._last, self._scene.sheet.state.mark()
        supposition = f"Suppose that {spoken(case.supposition(refutation.model))}."
        items = [Item(self.frame(sheet.highlights(Figure(supposed=case.assumed)), True), "", [supposition])]
        sheet.write(case.assumed)
        for label, (first, *alike) in proof_lines(case, labels):
            items.append(self.step(first, first.conclusions, label, is_supposed=True))
            items += [self.step(step, step.conclusions, "", is_supposed=True) for step in alike]
        if case.fails:
            items.append(Item(self.frame(sheet.highlights(figure_of(case.end)), True), "", [whatifs.clash(case)]))
        sheet.state.undo(before)
        self._last = outside
        return items

    def data(self) -> dict[str, Any]:
        return {"drawings": [self._scene.parts([mark]) for mark in self._drawings], "frames": self._frames}
