"""Sentences about the blocks of one line."""

from collections.abc import Sequence

from deduce.engine.english import count, counted, listing
from deduce.engine.words import CASE, CLUE, Clause, Phrase, Place, Series, Words, Would
from deduce.mechanics.written.runs.squares import BlocksClue
from deduce.reasoning.blocks.line import Idea, Insight, Limit, Line
from deduce.reasoning.blocks.misfits import Misfit
from deduce.reasoning.blocks.packing import CLEAR, Bound, Cause

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_MOST_NAMED = 3
# What lets a block have a run.
_ABLE = {Cause.LENGTH: "is long enough for", Cause.REACH: "can reach"}


class LineWords:
    def __init__(self, clue: BlocksClue, line: Line) -> None:
        self._clue = clue
        self._line = line
        subject = clue.demand.subject
        is_whole_line = subject.line and tuple(clue.cells) == subject.cells
        self._name = clue.name.called(f"{subject.line} {subject.line_number}") if is_whole_line else clue.name
        self._setting = Phrase("in" if is_whole_line else "for", self._name, ",")

    def reasons(self, insight: Insight) -> list[Words]:
        tell = {
            Idea.COMPLETE: self._complete,
            Idea.EXACT_FIT: self._exact_fit,
            Idea.ANCHORED: self._anchored,
            Idea.OVERLAP: self._overlap,
            Idea.FULL_LENGTH: self._full_length,
            Idea.OUT_OF_REACH: self._out_of_reach,
            Idea.SMALL_GAP: self._small_gap,
            Idea.TOO_LONG: self._too_long,
            Idea.PUSHED_OUT: self._pushed_out,
        }[insight.idea]
        return self._set([*self._limits(insight.limits), tell(insight)])

    def overlong(self, run: range) -> list[Words]:
        fault = (
            f"a run of {count(len(run))}, longer than any block" if self._line.lengths else "a block, where none may be"
        )
        return self._set([Clause(self._clue.the(run, True), "make", fault)])

    def misfit(self, misfit: Misfit) -> list[Words]:
        lengths = [*map(str, misfit.lengths), *([f"at least {misfit.or_from}"] if misfit.or_from else [])]
        block = Phrase("the block with", self._clue.the(misfit.run, True), self._clue.at(misfit.marks).called(""))
        return self._set([Phrase(Clause(block, "be", listing(lengths, "or"), "long"), ", which suits no number")])

    def failure(self, limit: Limit, stray: Sequence[int]) -> list[Words]:
        line = self._line
        block = line.block(limit.bound.block, limit.is_backward)
        fault = Clause(self.block(block), "can't fit")
        if stray:
            fault = Clause("no block", "can cover", self._clue.the(stray, True))
        return self._set([*self._limits([limit]), fault])

    def _set(self, sentences: Sequence[Words]) -> list[Words]:
        return [Phrase(self._setting, sentences[0]), *sentences[1:]]

    def _figure(self, block: int) -> str:
        """Such as "7" or "second 2"."""
        figures = self._clue.figures
        figure, nth = figures[block], figures[:block].count(figures[block])
        if figures.count(figure) == 1:
            return figure
        if figure not in figures[block + 1 :] and nth > 1:
            return f"last {figure}"
        return f"{_ORDINALS[nth]} {figure}" if nth < len(_ORDINALS) else f"{figure} that is block {block + 1}"

    def block(self, block: int) -> Place:
        return Place(f"the {self._figure(block)}", CLUE)

    def _limits(self, limits: Sequence[Limit]) -> list[Words]:
        """A sentence for each limit that takes more than counting."""
        chains = [[link for link in limit.bound.links() if link.cause is not Cause.ORDER] for limit in limits]
        claims = [self._claim(chain[0], limit) for chain, limit in zip(chains, limits, strict=True) if chain]
        sentences: list[Words] = []
        if len(claims) == 2 and claims[0] and claims[0] == claims[1]:
            # Neither the blocks before it nor those after it can have the run.
            block, run = claims[0]
            causes = {chain[0].cause for chain in chains}
            why = "is both long and near enough for" if len(causes) > 1 else _ABLE[causes.pop()]
            if len(self._line.lengths) > 1:
                sentences.append(Phrase("only", self.block(block), why, self._clue.the(run, True)))
            else:
                sentences.append(Clause(self.block(block), "must cover", self._clue.the(run, True)))
            chains = [chain[1:] for chain in chains]
        for chain, limit in zip(chains, limits, strict=True):
            if chain:
                first, *rest = (self._link(link, limit.is_backward) for link in chain)
                sentences.append(Phrase(first, *(Phrase(", so", link) for link in rest)))
        return sentences

    def _claim(self, link: Bound, limit: Limit) -> tuple[int, range] | None:
        """The block, and the run that draws it on."""
        if link.cause is Cause.CRAMPED:
            return None
        cell = self._line.cell(link.cells[0], limit.is_backward)
        return self._line.block(link.block, limit.is_backward), next(run for run in self._line.runs if cell in run)

    def _link(self, link: Bound, is_backward: bool) -> Words:
        clue, line = self._clue, self._line
        block = self.block(line.block(link.block, is_backward))
        cells = [line.cell(cell, is_backward) for cell in link.cells]
        behind, onward = clue.side(is_backward), clue.side(not is_backward)
        if link.cause is Cause.CRAMPED:
            if line.picture[cells[-1]] == CLEAR:
                return Clause(block, "have", "no room", behind, clue.the(cells[-1:], False))
            touching = Phrase("without touching", clue.the(sorted({*line.marked(cells)}), True))
            crossing = "or crossing a gap" if len(line.marked(cells)) < len(cells) else None
            if link.end >= line.size:
                return Clause(block, "can't fit", touching, crossing)
            nearest = clue.at([line.cell(link.start, is_backward)])
            return Clause(block, "can't reach", behind, nearest, touching, crossing)
        if link.block == len(line.lengths) - 1:
            return Clause(block, "must reach", clue.the(cells, True))
        return Phrase("no block", onward, block, _ABLE[link.cause], clue.the(cells, True))

    def _complete(self, insight: Insight) -> Words:
        if not self._line.lengths:
            return Phrase("no cell may be", self._clue.word(True))
        total = len(insight.marks)
        cells = self._clue.at(insight.marks).called(counted(total, "cell"), is_plural=total > 1)
        return Phrase(
            "the numbers call for", cells, "in all, and", Clause("they" if total > 1 else "it", "be", "there")
        )

    def _exact_fit(self, insight: Insight) -> Words:
        figures = listing(self._clue.figures[block] for block in insight.blocks)
        room = Phrase(self._clue.span(insight.spot)) if insight.marks else f"all {counted(len(insight.spot), 'cell')}"
        if len(insight.blocks) == 1:
            return Clause(self.block(insight.blocks[0]), "have", "just", room, "to lie in")
        return Clause(Phrase("the", figures, ", one cell apart,", is_plural=True), "take", "up", room)

    def _anchored(self, insight: Insight) -> Words:
        behind = self._clue.side(insight.marks[0] > [*insight.filled, *insight.cleared][0])
        why = Phrase(", with nothing open", behind, "it,") if insight.marks[1:] else ", at the very end,"
        return Clause(Phrase(self._clue.the(insight.spot, True), why), "start", self.block(insight.blocks[0]))

    def _extent(self, limit: Limit) -> Place:
        """The nearest that the block can come to one end of the line."""
        return self._clue.at([self._line.cell(limit.bound.start, limit.is_backward)])

    def _overlap(self, insight: Insight) -> Words:
        clue, line = self._clue, self._line
        covers: list[Words] = []
        for index, block in enumerate(insight.blocks):
            early, late = (limit.bound for limit in insight.limits[2 * index : 2 * index + 2])
            covered = clue.span(range(line.cell(late.end, True), early.end + 1))
            if len(insight.blocks) == 1 and line.lengths[block]:
                room = clue.span(range(early.start, line.cell(late.start, True) + 1))
                within = Clause(self.block(block), "lie", "within", room)
                lead = "leaving room for the others," if len(line.lengths) > 1 and not insight.effort else None
                return Phrase(lead, within, ". Wherever it is,", Clause("it", "cover", covered))
            covers.append(Clause(self.block(block), "cover", covered))
        return Phrase("whichever way the blocks slide,", Series(covers))

    def _nearby(self, insight: Insight) -> Words:
        """The blocks that an insight has not kept away."""
        if len(insight.blocks) == len(self._line.lengths):
            return "any block"
        if len(insight.blocks) > _MOST_NAMED:
            return "any block that can reach there"
        names = [self.block(block) for block in insight.blocks]
        return Phrase(Series(names, "or"), ", the only", "blocks" if names[1:] else "block", "that can reach there")

    def _full_length(self, insight: Insight) -> Words:
        run = self._clue.the(insight.spot, True)
        return Clause(run, "be", "already as long as", self._nearby(insight))

    def _out_of_reach(self, insight: Insight) -> Words:
        clauses = []
        for limit in insight.limits:
            block = self.block(self._line.block(limit.bound.block, limit.is_backward))
            # A cramped block's own sentence has said how far it gets.
            if limit.bound.cause is not Cause.CRAMPED:
                clauses.append(Clause(block, "can't pass", self._extent(limit)))
        return Series(clauses) if clauses else Clause("no other block", "come", "so near")

    def _small_gap(self, insight: Insight) -> Words:
        gap = Phrase(f"the gap of {count(len(insight.spot))} at", self._clue.span(insight.spot))
        return Clause(gap, "be", "too small for", self._nearby(insight))

    def _too_long(self, insight: Insight) -> Words:
        clue = self._clue
        joining = Clause(clue.at(insight.cleared, CASE), "join", f"two runs into one of {count(len(insight.spot))}")
        return Phrase("if", clue.word(True), ",", Would(joining), ", longer than", self._nearby(insight))

    def _pushed_out(self, insight: Insight) -> Words:
        clue, line = self._clue, self._line
        walls = [cell for cell in insight.marks if cell not in insight.spot]
        sides = {cell < insight.spot.start for cell in insight.filled}
        stops = [clue.the([wall], False) for wall in walls]
        if len(sides) > len(walls):
            stops.append("the end of the line")
        owners = Series(map(self.block, insight.blocks), "or")
        shortest = count(min(map(line.least, insight.blocks)))
        is_chosen = len(insight.blocks) < len(line.lengths)
        owning = Clause(
            clue.the(insight.spot, True),
            "belong",
            "to",
            owners,
            ", as no other block fits there" if is_chosen else None,
        )
        return Phrase(owning, f". That takes at least {shortest} cells, and can't pass", Series(stops, "or"))
