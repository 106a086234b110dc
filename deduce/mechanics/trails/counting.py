"""What a line's trail cells and the digit at its end say about each other."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.english import count, counted, listing, plural, sentence, sentences
from deduce.engine.facts import Fact, has, is_placement, lacks, value_of, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.old_findings import concluding
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.trails.layers import NINE, OFF
from deduce.mechanics.trails.mechanic import OnTrails
from deduce.mechanics.trails.signposts import Post, Signposts
from deduce.mechanics.trails.terrain import Terrain


def _sorted(terrain: Terrain, state: State, cells: Sequence[int]) -> tuple[list[Fact], list[Fact], list[int]]:
    """The marks of the cells that are on trails, those of the cells that are off, and the variables of the rest."""
    variables = [terrain.trail[cell] for cell in cells]
    on = [lacks(variable, OFF) for variable in variables if not state.candidates[variable] >> OFF & 1]
    off = [has(variable, OFF) for variable in variables if state.placed[variable] == OFF]
    return on, off, [v for v in variables if state.candidates[v] >> OFF & 1 and state.placed[v] != OFF]


class _OnPosts(Technique):
    is_there = True

    def __init__(self, signposts: Signposts) -> None:
        self._survey = signposts.trails.survey
        self._terrain = signposts.trails.terrain
        self._posts = [post for post in signposts.posts if post.is_there == self.is_there]

    def units(self) -> Sequence[Sequence[int]]:
        terrain = self._terrain
        return [[terrain.digit[post.cell], *(terrain.trail[cell] for cell in post.cells)] for post in self._posts]

    def _marking(self, facts: Sequence[Fact]) -> str:
        names = listing(self._terrain.name(variable_of(fact) - self._terrain.trail.start) for fact in facts)
        return f"{names} ~{plural(len(facts), 'is', 'are')} on {'no' if is_placement(facts[0]) else 'a'} trail"


class SignpostCount(_OnPosts):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        post, variable = self._posts[unit], self._terrain.digit[self._posts[unit].cell]
        on, _, rest = _sorted(self._terrain, state, post.cells)
        digits = [digit for digit in range(1, NINE + 1) if state.candidates[variable] >> digit & 1]
        if gone := [lacks(variable, digit) for digit in digits if not len(on) <= digit <= len(on) + len(rest)]:
            yield from concluding(state, gone, partial(self._argue_digit, post))
        elif rest and digits and digits[-1] == len(on):
            yield Finding([has(cell, OFF) for cell in rest], partial(self._argue_cells, post, digits))
        elif rest and digits and digits[0] == len(on) + len(rest):
            yield Finding([lacks(cell, OFF) for cell in rest], partial(self._argue_cells, post, digits))

    def _argue_digit(self, post: Post, state: State, wanted: Sequence[Fact]) -> OldArgument:
        on, off, _ = _sorted(self._terrain, state, post.cells)
        is_low, is_high = value_of(min(wanted)) < len(on), value_of(max(wanted)) > NINE - len(off)
        amount = listing([f"at least {count(len(on))}"] * is_low + [f"at most {count(NINE - len(off))}"] * is_high)
        amount = f"exactly {count(len(on))}" if is_low and is_high and len(on + off) == NINE else amount

        def words(shown: Sequence[Fact]) -> OldWords:
            result = f"{self._terrain.name(post.cell)} ~can't be {listing(map(value_of, shown), 'or')}"
            return OldWords(sentence(f"{post.line} ~has {amount} on trails, and {post.name}, so {result}"))

        return OldArgument(words, on * is_low + off * is_high, [post.clue])

    def _argue_cells(self, post: Post, digits: list[int], state: State, wanted: Sequence[Fact]) -> OldArgument:
        on, off, _ = _sorted(self._terrain, state, post.cells)
        is_full, survey = is_placement(wanted[0]), self._survey(state)
        digit = digits[-1] if is_full else digits[0]
        bound = ("at most " if is_full else "at least ") * (len(digits) > 1)
        reason = f"~has {count(digit)} already" if is_full else f"only {count(digit)} ~can be"
        lead = (
            f"the signpost at {self._terrain.name(post.cell)} ~gives {post.line} "
            f"{bound}{counted(digit, 'trail cell')}, and {'it ' * is_full}{reason}"
        )
        premises = survey.cite_digits(post.cell, range(digit + 1, NINE + 1) if is_full else range(1, digit))
        return OldArgument(
            lambda shown: OldWords(sentence(f"{lead}, so {self._marking(shown)}")),
            premises + (on if is_full else off),
            [post.clue],
        )


class MissingSignpost(_OnPosts):
    is_there = False

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        post, variable = self._posts[unit], self._terrain.digit[self._posts[unit].cell]
        on, _, rest = _sorted(self._terrain, state, post.cells)
        if on and not rest:
            yield from concluding(state, [lacks(variable, len(on))], partial(self._argue, post))
        elif len(rest) == 1 and state.placed[variable] != OPEN and state.placed[variable] - len(on) in (0, 1):
            fact = lacks(rest[0], OFF) if state.placed[variable] == len(on) else has(rest[0], OFF)
            yield Finding([fact], partial(self._argue, post))

    def _argue(self, post: Post, state: State, wanted: Sequence[Fact]) -> OldArgument:
        on, off, rest = _sorted(self._terrain, state, post.cells)
        variable, name = self._terrain.digit[post.cell], self._terrain.name(post.cell)
        text = f"{post.line} ~has {counted(len(on), 'trail cell')} and {post.name}, so {name} ~isn't {len(on)}"
        if rest:
            text = (
                f"{post.line} has {post.name}, so its trail cells ~can't number {state.placed[variable]}, "
                f"the digit in {name}. "
            )
            text += f"It ~has {count(len(on))} and one undecided, so {self._marking(wanted)}"
        return OldArgument(
            lambda _: OldWords(sentence(text)),
            [*on, *off, *[has(variable, state.placed[variable])] * len(rest)],
            [post.clue],
        )


class TrailBudget(OnTrails):
    """Each trail has one cell more than its circle's digit, and together they must supply what the lines need."""

    def __init__(self, signposts: Signposts) -> None:
        super().__init__(signposts.trails)
        posts = [post for post in signposts.posts if post.is_there]
        self._families = [[post for post in posts if post.side & 1 == is_row] for is_row in (True, False)]

    def _need(self, state: State, posts: Sequence[Post]) -> dict[range, tuple[int, Post]]:
        least = ((min(self._trails.survey(state).digits(post.cell), default=0), post) for post in posts)
        return {post.cells: (digit, post) for digit, post in sorted(least, key=lambda pair: pair[0])}

    def _supply(self, state: State) -> dict[int, int]:
        digits = {circle: self._trails.survey(state).digits(circle) for circle in self._terrain.circles}
        return {circle: max((d + 1 for d in found if d != NINE), default=0) for circle, found in digits.items()}

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        supply, survey = self._supply(state), self._trails.survey(state)
        for posts in self._families:
            slack = sum(supply.values()) - sum(digit for digit, _ in self._need(state, posts).values())
            for circle, most in supply.items() if slack < NINE else ():
                short = (d for d in survey.digits(circle) if (d + 1) % (NINE + 1) < most - slack)
                yield from concluding(
                    state, (lacks(self._terrain.digit[circle], d) for d in short), partial(self._argue, posts, circle)
                )

    def _argue(self, posts: Sequence[Post], circle: int, state: State, _: Sequence[Fact]) -> OldArgument:
        survey, needs, supply = self._trails.survey(state), self._need(state, posts).values(), self._supply(state)
        del supply[circle]
        premises = [fact for digit, post in needs for fact in survey.cite_digits(post.cell, range(1, digit))]
        premises += [
            fact for other, most in supply.items() for fact in survey.cite_digits(other, range(max(1, most), NINE))
        ]
        need, others = sum(digit for digit, _ in needs), sum(supply.values())

        def words(shown: Sequence[Fact]) -> OldWords:
            return OldWords(
                sentences(
                    f"the signposts of {listing(post.line for _, post in needs)} ~need at least {need} trail cells",
                    f"the other circles ~give at most {others}, "
                    f"so {self._name(circle)} ~must give {need} - {others} = {need - others}",
                    f"so it ~can't be {listing(map(value_of, shown), 'or')}",
                )
            )

        return OldArgument(words, premises, (post.clue for _, post in needs))
