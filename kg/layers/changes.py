"""A game's rules as some house rules change them. The game's own rules are left untouched."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from itertools import combinations, islice, product, starmap
from typing import Any, NamedTuple

from kg.graph.index import Index
from kg.layers.conditions import are_exclusive, meets
from kg.layers.layer import HouseRule, Moves
from kg.rules.actions import Action, Part, Rules, named
from kg.rules.rules import Cite, Kind, Rule

MOST_COLLISIONS = 50
MADE_PREFIX = "house-rule-"
"""How the name of a rule that stands for a house rule opens."""


class Collision(NamedTuple):
    earlier: HouseRule
    later: HouseRule
    about: str
    """The ID of a parameter, an open point or an action."""
    says: str


class ChangedAction(NamedTuple):
    action: Action[Any]
    made: Mapping[Rule[Any, Any], HouseRule]
    """The bans and exceptions that stand for house rules."""


def changed_action(index: Index, action: Action[Any], rules: Sequence[HouseRule]) -> ChangedAction:
    """A copy, in which each `forbid` is a ban and each `allow` an exception to the bans that it lifts."""
    bans = {
        _made("ban", action, rule, m): rule for rule in rules for m in rule.forbids if m.action == action.id
    }
    lifts = {
        _made("exception", action, rule, m): rule
        for rule in rules
        for m in rule.allows
        if m.action == action.id
    }
    if not (bans or lifts):
        return ChangedAction(action, {})
    copies: dict[object, Any] = {}

    def copied(thing: Any) -> Any:
        if thing not in copies:
            copies[thing] = copy_of(thing)
        return copies[thing]

    def copy_of(thing: Any) -> Any:
        if isinstance(thing, Part):
            return replace(thing, rules=copied(thing.rules))
        if isinstance(thing, Rules):
            twin = copy(thing)
            twin.members = list(map(copied, thing.members))
            return twin
        exceptions = tuple(lift for lift, rule in lifts.items() if thing.id in rule.despite)
        return replace(thing, exceptions=thing.exceptions + exceptions) if exceptions else thing

    changed = copied(action)
    vars(changed)["governing"] = action.governing and copied(action.governing)
    for ban, rule in bans.items():
        ban.exceptions = tuple(
            lift
            for lift, other in lifts.items()
            if rules.index(other) >= rules.index(rule) and are_related(index, rule, other)
        )
    changed.members[:0] = bans
    return ChangedAction(changed, bans | lifts)


def _made(kind: Kind, action: Action[Any], rule: HouseRule, moves: Moves) -> Rule[Any, bool]:
    """It reads the whole move, whichever part of it the ban that it defeats is about."""
    move, totals = action.facts(""), _totals(action)
    test = named(
        f"{MADE_PREFIX}{rule.layer}-{rule.number}", rule.text, lambda _: meets(move, moves.when, totals)
    )
    return Rule(kind, (Cite(rule.clause, ""),), test, outlives_clause=True, frozen=True)


def _totals(action: Action[Any]) -> dict[str, Callable[[Any], Any]]:
    """A total such as net thrust is read as its figure, so that it counts when given by its parts."""
    return {
        figure.name: figure.rule
        for figure in action.figures
        if figure.name in action.specs and action.specs[figure.name].instead_of and figure.when is None
    }


def are_related(index: Index, one: HouseRule, other: HouseRule) -> bool:
    """Whether they are on one clause, or one's clause holds the other's."""
    return one.clause in (other.clause, *index.ancestors(other.clause)) or other.clause in index.ancestors(
        one.clause
    )


def collisions(index: Index, rules: Sequence[HouseRule]) -> Iterator[Collision]:
    """Each two that say different things of one parameter, open point or move, up to a readable number."""
    return islice(_collisions(index, rules), MOST_COLLISIONS)


def _collisions(index: Index, rules: Sequence[HouseRule]) -> Iterator[Collision]:
    for earlier, later in combinations([rule for rule in rules if rule.changes_rulings], 2):
        both = f"{earlier.name.capitalize()} and {later.name} collide"
        for id in earlier.sets.keys() & later.sets.keys():
            if earlier.sets[id] != later.sets[id]:
                says = f"they set {id} to {earlier.sets[id]} and to {later.sets[id]}"
                yield Collision(earlier, later, id, f"{both}: {says}. The later one stands.")
        first, second = earlier.settles, later.settles
        if first and second and first != second and _are_on_one_point(earlier, later):
            says = f"they settle {first.point} differently"
            yield Collision(earlier, later, first.point, f"{both}: {says}. The later one stands.")
        if (earlier.allows or later.allows) and are_related(index, earlier, later):
            pairs = (*product(earlier.forbids, later.allows), *product(earlier.allows, later.forbids))
            for id in sorted({one.action for one, other in pairs if _may_both_apply(one, other)}):
                says = f"one forbids {id} and the other allows it. Where both apply, the later one stands."
                yield Collision(earlier, later, id, f"{both}: {says}")


def _are_on_one_point(one: HouseRule, other: HouseRule) -> bool:
    assert one.settles and other.settles
    first, second = one.settles, other.settles
    overlap = first.only == second.only or None in (first.only, second.only)
    same_facts = dict(first.facts).keys() == dict(second.facts).keys()
    return first.point == second.point and overlap and same_facts and first[:-1] != second[:-1]


def _may_both_apply(one: Moves, other: Moves) -> bool:
    return one.action == other.action and not any(starmap(are_exclusive, product(one.when, other.when)))
