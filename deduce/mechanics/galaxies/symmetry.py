"""The first steps: cores, mirrors and walls."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.edges import LINE
from deduce.board.grid import DIRECTIONS, opposite
from deduce.board.walls import sides_name
from deduce.engine.english import listing, plural, sentence, sentences
from deduce.engine.facts import Fact, has, lacks, union, value_of, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.mechanics.galaxies.mechanic import Galaxies, OnSky

_MOST_NAMED = 4


class CoreCells(OnSky):
    def units(self) -> Sequence[Sequence[int]]:
        return [[self._owners.variables[cell] for cell in self._chart.core_of]]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        facts = (has(self._owners.variables[cell], galaxy) for cell, galaxy in self._chart.core_of.items())
        if news := [fact for fact in facts if state.is_news(fact) and state.allows(fact)]:
            yield Finding(news, lambda state, wanted: OldArgument(self._words))

    def _words(self, shown: Sequence[Fact]) -> OldWords:
        galaxy = value_of(shown[0])
        cells = listing(self._name(self._owners.cell(variable_of(fact))) for fact in shown if value_of(fact) == galaxy)
        rest = ", and so on" * (value_of(shown[-1]) != galaxy)
        return OldWords(
            sentence(f"each centre owns the cells that it touches: {self._owners.name(galaxy)} has {cells}{rest}")
        )


class MirrorCell(OnSky):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        sky = self._owners.sky(state)
        for galaxy, (held, mirrored) in enumerate(zip(sky.held, sky.mirrored, strict=True)):
            if held != mirrored and (cells := self._chart.cells(mirrored & sky.free & ~sky.struck[galaxy])):
                yield Finding([has(self._owners.variables[cell], galaxy) for cell in cells], self._argue)

    def _argue(self, state: State, wanted: Sequence[Fact]) -> OldArgument:
        galaxy, owners = value_of(wanted[0]), self._owners

        def pairs(facts: Sequence[Fact]) -> list[list[int]]:
            return [self._chart.pair(galaxy, owners.cell(variable_of(fact))) for fact in facts]

        def words(shown: Sequence[Fact]) -> OldWords:
            mirrors, cells = (listing(map(self._name, side)) for side in zip(*pairs(shown), strict=True))
            its = plural(len(shown), "its mirror", "their mirrors")
            return OldWords(sentence(f"{owners.name(galaxy)} ~has {cells}, so it ~takes {its}, {mirrors}"))

        return OldArgument(words, (has(owners.variables[cell], galaxy) for _, cell in pairs(wanted)))


class MirrorBar(OnSky):
    """Where a player draws no walls, it is the cells beside a galaxy that are marked as out of it."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        sky, chart = self._owners.sky(state), self._chart
        for galaxy in chart.galaxies:
            if near := chart.beside(sky.held[galaxy]) & sky.free & chart.windows[galaxy] & ~sky.struck[galaxy]:
                for cell in chart.cells(near & ~sky.allowed(galaxy)):
                    yield Finding([lacks(self._owners.variables[cell], galaxy)], partial(self._argue, cell, galaxy))

    def _argue(self, cell: int, galaxy: int, state: State, _: Sequence[Fact]) -> OldArgument:
        evidence = self._evidence(state)
        mirror = self._name(evidence.barrier(galaxy, cell) or 0)
        return evidence.argument(
            f"{self._owners.name(galaxy)} ~can't have {mirror}, and so not its mirror {self._name(cell)}"
        )


class WallBetween(OnSky):
    """One step draws all the walls that are due."""

    is_incremental = False

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        sky, gaps = self._owners.sky(state), state.tally(self._make_gaps)
        owner, meeting = sky.owner, union(gaps.beyond(sky.held)) & ~sky.free
        edges = {
            edge
            for cell in self._chart.cells(meeting)
            for edge, face in self._walls.round_face[cell + 1]
            if state.placed[edge] == OPEN and OPEN != owner[face - 1] != owner[cell]
        }
        facts = [has(edge, LINE) for edge in sorted(edges)]
        if facts:
            yield Finding(facts, self._argue)

    def _argue(self, state: State, wanted: Sequence[Fact]) -> OldArgument:
        def words(shown: Sequence[Fact]) -> OldWords:
            edges = [variable_of(fact) for fact in shown]
            where = self._walls.named(edges[:_MOST_NAMED]) + ", and so on" * (len(edges) > _MOST_NAMED)
            return OldWords(sentence(f"a wall ~goes wherever two galaxies meet: on {where}"))

        owner, variables = self._owners.sky(state).owner, self._owners.variables
        cells = (cell for fact in wanted for cell in self._walls.cells(variable_of(fact)))
        return OldArgument(words, (has(variables[cell], owner[cell]) for cell in cells))


class MirrorWall(OnSky):
    """With `closing`, it takes the galaxies that these walls finish, and without, the others."""

    def __init__(self, closing: bool, galaxies: Galaxies) -> None:
        super().__init__(galaxies)
        self._closing = closing

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        sky, chart, walls = self._owners.sky(state), self._chart, self._walls
        beyond, free = state.tally(self._make_gaps).beyond(sky.held), sky.free
        for galaxy, (held, reach, near) in enumerate(zip(sky.held, sky.reaches(), beyond, strict=True)):
            if near and (held == reach) == self._closing and (refused := near & free & ~reach):
                edges = [
                    edge
                    for cell in chart.cells(refused)
                    for edge, face in walls.round_face[cell + 1]
                    if sky.owner[face - 1] == galaxy and state.placed[edge] == OPEN
                ]
                if edges and not held & ~reach:
                    yield Finding([has(edge, LINE) for edge in edges], partial(self._argue, galaxy))

    def _argue(self, galaxy: int, state: State, wanted: Sequence[Fact]) -> OldArgument:
        evidence, owner, walls = self._evidence(state), self._owners.sky(state).owner, self._walls
        sources: dict[Fact, tuple[int, str]] = {}
        for fact in wanted:
            cell, refused = sorted(walls.cells(variable_of(fact)), key=lambda cell: owner[cell] != galaxy)
            way = next(way for way in DIRECTIONS if walls.grid.neighbour(cell, way) == refused)
            evidence.holder(cell)
            evidence.cells.append(mirror := self._chart.pair(galaxy, cell)[1])
            kind = "frame" if evidence.barrier(galaxy, refused) is None else "border"
            sources[fact] = cell, f"the {kind} on the {sides_name([opposite(way)])} of {self._name(mirror)}"
        name = self._owners.name(galaxy)

        def words(shown: Sequence[Fact]) -> OldWords:
            mirrors = walls.named([variable_of(fact) for fact in shown], [sources[fact][0] for fact in shown])
            if self._closing:
                reason = f"{name} ~is closed: each cell round it ~is taken, or ~has no free mirror"
                return OldWords(
                    sentences(reason, f"wall it off along {mirrors}"), sentence(f"{name} ~can't grow, so wall it in")
                )
            stops = listing(sources[fact][1] for fact in shown)
            return OldWords(sentence(f"{name} ~stops at {stops}, so by symmetry it ~has a wall on {mirrors}"))

        argument = evidence.argument()
        argument.words = words
        return argument


class DeadEnd(OnSky):
    is_incremental = False

    def units(self) -> Sequence[Sequence[int]]:
        variables, faces = self._owners.variables, self._walls.round_face
        return [
            [
                variable,
                *(v for edge, face in (faces[cell + 1] if len(faces) > 1 else ()) for v in (edge, variables[face - 1])),
            ]
            for cell, variable in enumerate(variables)
        ]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        variables, placed = self._owners.variables, state.placed
        if placed[variables[unit]] == OPEN and unit not in self._chart.core_of:
            ways_out = [face - 1 for edge, face in self._walls.round_face[unit + 1] if placed[edge] != LINE]
            beyond = {placed[variables[cell]] for cell in ways_out}
            if len(beyond) == 1 and OPEN not in beyond and state.allows(fact := has(variables[unit], *beyond)):
                yield Finding([fact], partial(self._argue, unit, ways_out))

    def _argue(self, cell: int, ways_out: list[int], state: State, wanted: Sequence[Fact]) -> OldArgument:
        galaxy = value_of(wanted[0])
        walls = [has(edge, LINE) for edge, face in self._walls.round_face[cell + 1] if face - 1 not in ways_out]
        text = sentence(f"{self._name(cell)} ~opens only onto {self._owners.name(galaxy)}, so it ~joins it")
        return OldArgument(
            lambda _: OldWords(text), [*walls, *(has(self._owners.variables[c], galaxy) for c in ways_out)]
        )
