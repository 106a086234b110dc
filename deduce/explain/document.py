"""The write-up as a tree. The terminal, Markdown and the page only lay it out."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from deduce.engine.english import letters
from deduce.engine.facts import Fact
from deduce.engine.refutation import Refutation
from deduce.engine.steps import Step
from deduce.explain import whatifs
from deduce.explain.figures import Figure, figures_of
from deduce.explain.lines import Line, Style
from deduce.explain.slicing import Entry
from deduce.explain.voice import lines_of


@dataclass
class Section:
    """Some words and their pictures. The `drawn` steps are on the board before these, and the `told` ones after."""

    lines: list[Line]
    figures: list[Figure] = field(default_factory=list)
    drawn: list[Entry] = field(default_factory=list)
    told: list[Entry] = field(default_factory=list)


@dataclass
class Chapter:
    heading: str
    sections: list[Section]
    # The step that it is about. The last chapter has none.
    insight: Entry | None = None
    # What the insight gives, in a clause.
    upshot: str = ""

    @property
    def entries(self) -> list[Entry]:
        return [entry for section in self.sections for entry in (*section.drawn, *section.told)]

    def text(self) -> str:
        return "\n".join(line.plain() for section in self.sections for line in section.lines)


def step_lines(step: Step, shown: Sequence[Fact], eureka: bool = False) -> list[Line]:
    """One step, argued in full. A long chain has a line for each link."""
    if isinstance(step.argument, Refutation):
        return whatifs.lines_of(step.argument)
    account = step.argument.account(shown)
    first, *rest = lines_of(account)
    lines = [Line(first)]
    lines += [Line(link, letters(index), depth=1) for index, link in enumerate(rest[:-1])]
    lines += map(Line, rest[-1:])
    if eureka and account.eureka:
        lines.append(Line(account.eureka, style=Style.NOTATION))
    return lines


def named_lines(step: Step, shown: Sequence[Fact], eureka: bool = False) -> list[Line]:
    """The same, after the technique's name. A what-if names itself."""
    first, *rest = step_lines(step, shown, eureka)
    if not isinstance(step.argument, Refutation):
        first = first._replace(lead=f"{step.rung.name}.")
    return [first, *rest]


def step_figures(step: Step, shown: Sequence[Fact]) -> list[Figure]:
    if isinstance(step.argument, Refutation):
        return whatifs.figures(step.argument)
    return figures_of(step.argument, shown)
