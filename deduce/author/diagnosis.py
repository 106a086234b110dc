"""All that `check` has to say of a puzzle. Each part has a bound of its own, and is left out if it reaches it."""

from dataclasses import replace

from deduce import results
from deduce.author import mending
from deduce.author.clues import Clue, remade, removable
from deduce.author.drafts import oracle_game
from deduce.author.path import Bend, bends
from deduce.engine.alarm import alarm
from deduce.engine.english import listing
from deduce.engine.limits import LimitError
from deduce.engine.puzzle import Puzzle
from deduce.rulebook.caveats import warning_for
from deduce.rulebook.game import Game
from deduce.solving.publishing import publish, publish_contradiction
from deduce.solving.solve import Options, Solve, basis_of, count_solutions, several

# Each part may take this share of the budget.
_SHARE = 10


class Diagnosis:
    def __init__(self, puzzle: Puzzle, options: Options, is_brief: bool = False, redundant: bool = False) -> None:
        self._options, self._meter, self._part = options, options.meter(), max(1, options.budget // _SHARE)
        marked = Game(puzzle)
        self.game = marked.with_marks(()) if marked.marks else marked
        self.solutions: list[list[int]] | None = None
        self.solve: Solve | None = None
        self.clash: list[str] = []
        # How many of those, from the first, are not givens.
        self._clashing_clues = 0
        self.suspects: list[Clue] = []
        self.fixes: list[mending.Fix] = []
        self.break_in: Bend | None = None
        self.bottlenecks: list[Bend] = []
        self.uncited: list[Clue] = []
        self.redundant: list[tuple[Clue, results.Rating | None]] | None = None
        self.message = ""
        # What cut the diagnosis short.
        self.limit = ""
        self.warning = warning_for(self.game)
        try:
            with alarm(self._meter):
                self._count(marked)
                self._look_closer(is_brief, redundant)
        except LimitError as limit:
            self.message, self.limit = self.message or f"The count is not known: {limit}.", str(limit)
        if self.warning:
            self.message += f" {self.warning}"

    def _count(self, marked: Game) -> None:
        """A player's marks are no part of the puzzle, unless it is made of them, as a sukaku is."""
        basis = basis_of(marked, self._meter)
        if basis.own_marks:
            self.game = marked.with_marks(basis.own_marks)
            self.warning = warning_for(self.game, basis.own_marks)
        self.solutions = found = basis.solutions
        one_or_none = f"The puzzle has {'exactly one' if found else 'no'} solution."
        self.message = several(self.game, found) if len(found) > 1 else one_or_none

    def _look_closer(self, is_brief: bool, redundant: bool) -> None:
        if is_brief and not redundant:
            return
        assert self.solutions is not None
        options = self._options
        if self.game.ruleset.statement and len(self.solutions) != 1:
            # Nested what-ifs on written rules can take minutes, and would not show a setter the fault.
            options = replace(options, max_depth=min(options.max_depth, 1))
        with self._meter.part(self._part) as meter:
            self.solve = Solve(self.game.puzzle, options, meter=meter)
        assert self.solve
        if len(self.solutions) == 1:
            self._follow_path(self.solve)
            if redundant:
                self._try_removals()
            return
        with self._meter.part(1 + self._part // 2) as meter:
            if self.solutions:
                self.fixes.extend(mending.additions(self.game, self.solutions, meter))
            else:
                clues, givens = mending.clashing(self.solve, meter)
                self.clash = [*clues, *mending.given_names(self.game, givens)]
                self._clashing_clues = len(clues)
                self.suspects = mending.suspects(self.game, self.clash, meter)
        if not self.solutions:
            self._correct(self.solve)

    def _correct(self, solve: Solve) -> None:
        board, clash = self.game.board, solve.explanation.contradiction
        near = publish_contradiction(self.game, clash).cells if clash else ()
        cells = [*dict.fromkeys([*board.clue_cells(self.clash[: self._clashing_clues]), *map(board.grid.cell, near)])]
        with self._meter.part(1 + self._part // 2) as meter:
            self.fixes.extend(mending.corrections(self.game, self.suspects, cells, meter))

    def _follow_path(self, solve: Solve) -> None:
        if not solve.explanation.shown or not solve.rating:
            return
        self.break_in, self.bottlenecks = bends(solve.explanation.shown)
        cited = solve.explanation.cited
        names = {
            *mending.given_names(self.game, (fact for fact in self.game.model.givens if fact in cited)),
            *(clue.partition("#")[0] for clue in cited if isinstance(clue, str)),
        }
        known = {*mending.given_names(self.game, self.game.model.givens), *self.game.model.clues}
        self.uncited = [clue for clue in removable(self.game) if clue.id in known - names]

    def _try_removals(self) -> None:
        self.redundant = []
        for clue in removable(self.game):
            fewer, rating = remade(self.game, clue.without), None
            if len(count_solutions(oracle_game(fewer), self._meter)) == 1:
                with self._meter.part(self._part) as meter:
                    rating = Solve(fewer, self._options, meter=meter).rating
                self.redundant.append((clue, rating))

    def clash_words(self) -> str:
        """A cell may hold both a given and another clue, under one id."""
        clues = [*removable(self.game)]
        words = {clue.id: clue.words for clue in clues}
        exact = {(clue.id, clue.is_given): clue.words for clue in clues}
        return listing(
            exact.get((id, index >= self._clashing_clues)) or words.get(id, f"the clue at {id.partition('#')[0]}")
            for index, id in enumerate(self.clash)
        )

    def result(self) -> results.CheckResult:
        game, solve, count = self.game, self.solve, None if self.solutions is None else len(self.solutions)
        found = results.CheckResult(
            id=game.puzzle.id, solutions=count, message=self.message, warning=self.warning, limit=self.limit or None
        )
        if solve is None:
            return found
        clash, shown = solve.explanation.contradiction, solve.explanation.shown if count != 1 else []
        bent = [publish(game, bend.entry.step) for bend in filter(None, [self.break_in, *self.bottlenecks])]
        steps = tuple(publish(game, entry.step) for entry in shown if not solve.is_too_late_to_tell)
        if len(steps) < len(shown):
            clash = None
            found = replace(found, limit=solve.meter.time_out_words())
        removals = (
            results.Removal(clue=clue.id, text=clue.words, rating=rating) for clue, rating in self.redundant or ()
        )
        return replace(
            found,
            rating=solve.rating,
            steps=steps,
            contradiction=publish_contradiction(game, clash) if clash else None,
            clash=tuple(self.clash),
            suspects=tuple(clue.id for clue in self.suspects),
            answers=tuple(map(game.answer, self.solutions or ())) if count == 2 else (),
            fixes=tuple(results.Fix(text=fix.words, puzzle=fix.puzzle) for fix in self.fixes),
            break_in=bent[0] if bent else None,
            bottlenecks=tuple(bent[1:]),
            uncited=tuple(clue.id for clue in self.uncited),
            redundant=None if self.redundant is None else tuple(removals),
        )
