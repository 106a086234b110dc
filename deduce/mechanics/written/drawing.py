"""What the rule language's clues look like."""

from deduce.board.marks import Border, Ink, Label, Mark, Tag
from deduce.board.printed import Printed
from deduce.language.statement import Statement


def printed_marks(printed: Printed, statement: Statement) -> list[Mark]:
    marks: list[Mark] = [Label(cell, text, Ink.PRINTED) for cell, text in printed.grid_clues.items()]
    marks += [Tag(cell, text) for cell, text in printed.mark_clues.items()]
    if statement.uses_regions:
        region_of = printed.region_of
        marks += [Border((one, other)) for one, other in printed.grid.borders() if region_of[one] != region_of[other]]
    return marks
