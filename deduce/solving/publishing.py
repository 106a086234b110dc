"""Turns steps into their public form."""

from collections.abc import Sequence
from dataclasses import replace

from deduce import results
from deduce.engine.argument import Account, Argument
from deduce.engine.facts import Fact, variable_of
from deduce.engine.refutation import Case, Folded, Refutation
from deduce.engine.rules import rule_of_clue
from deduce.engine.steps import Step
from deduce.engine.words import TARGET, Role
from deduce.explain import whatifs
from deduce.explain.voice import Mood, told
from deduce.rulebook.game import Game


def publish(game: Game, step: Step, *, omitted: bool = False, mood: Mood = Mood.PLAIN) -> results.Step:
    argument, spell = step.argument, game.model.spell
    account = argument.account(step.conclusions)
    recalled = argument.recalls if isinstance(argument, Folded) else None
    published = results.Step(
        technique=step.rung.id,
        difficulty=step.rung.difficulty,
        text=whatifs.summary(argument, mood) if isinstance(argument, Refutation) else told(account, mood),
        rules=rules_cited(game, argument),
        clues=argument.grounds.clues,
        premises=tuple(map(spell, argument.grounds.premises)),
        conclusions=tuple(map(spell, step.conclusions)),
        cells=_cells(game, _cruxes(argument), account, step.conclusions),
        roles=_roles(game, account, step.conclusions),
        omitted=omitted,
        assumes_unique=bool(argument.swappable),
        swappable=tuple(map(spell, argument.swappable)),
        eureka=account.eureka or None,
        recalls=None if recalled is None else spell(recalled),
    )
    if not isinstance(argument, Refutation):
        return published
    cases = tuple(_publish_case(game, case) for case in argument.branches)
    if argument.cover:
        return replace(published, cases=cases, cover=publish_contradiction(game, argument.cover, mood))
    [only] = cases
    return replace(published, assume=only.assume, steps=only.steps, contradiction=only.contradiction)


def _cruxes(argument: Argument) -> list[Argument]:
    """A what-if cites too much to look at it all. Its text tells what its cases are of, and their clashes."""
    if not isinstance(argument, Refutation):
        return [argument]
    clashes = [case.end for case in argument.branches if case.fails]
    return [argument.cover, *clashes] if argument.cover else clashes


def _publish_case(game: Game, case: Case) -> results.Case:
    first, *others = map(game.model.spell, case.assumed)
    return results.Case(
        text=whatifs.asking(game.model, case),
        assume=first,
        assume_also=tuple(others),
        steps=tuple(publish(game, step, mood=Mood.WOULD) for step in case.steps),
        contradiction=publish_contradiction(game, case.end, Mood.WOULD) if case.fails else None,
    )


def publish_contradiction(game: Game, argument: Argument, mood: Mood = Mood.PLAIN) -> results.Contradiction:
    account = argument.account(())
    return results.Contradiction(
        text=told(account, mood),
        rules=rules_cited(game, argument),
        clues=argument.grounds.clues,
        premises=tuple(map(game.model.spell, argument.grounds.premises)),
        cells=_cells(game, [argument], account, ()),
        roles=_roles(game, account, ()),
    )


def rules_cited(game: Game, argument: Argument) -> tuple[str, ...]:
    rules = argument.rules() if isinstance(argument, Refutation) else argument.grounds.rules
    return game.model.rules.fewest([*map(rule_of_clue, argument.grounds.clues), *rules])


def _roles(game: Game, account: Account, conclusions: Sequence[Fact]) -> dict[str, tuple[str, ...]]:
    def site(variable: int) -> str:
        return game.model.layer_of[variable].site(variable)

    found: dict[Role, list[str]] = {role: [] for role in Role}
    for place in account.places():
        found[place.role] += map(game.board.grid.name, place.cells)
        found[place.role] += map(site, (*place.variables, *map(variable_of, place.supposed)))
    found[TARGET] += (site(variable_of(fact)) for fact in conclusions)
    return {role.value: tuple(dict.fromkeys(sites)) for role, sites in found.items() if sites}


def _cells(game: Game, arguments: Sequence[Argument], account: Account, conclusions: Sequence[Fact]) -> tuple[str, ...]:
    """Where to look: every cell that the arguments or their conclusions touch."""
    board, places = game.board, account.places()
    variables = {*map(variable_of, conclusions)}
    cells: set[int] = set()
    for argument in arguments:
        variables.update(map(variable_of, (*argument.grounds.premises, *argument.tacit)))
        cells.update(board.clue_cells(argument.grounds.clues))
        if len(arguments) > 1:
            places += argument.account(()).places()
    for place in places:
        variables.update(place.variables, map(variable_of, place.supposed))
        cells.update(place.cells)
    cells.update(cell for variable in variables for cell in board.cells_of(variable))
    return tuple(board.grid.name(cell) for cell in sorted(cells))
