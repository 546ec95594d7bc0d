"""Whether the Ability of a Bernal or a Colonist works at all (2B1a, 2B3c, 2B4, 2C4)."""

from kg.rules import Action, Choice, fact, mentioned, normal, option
from source_rules.hf4.table.bernal import BernalCard, InHomeOrbit


class Printed(Choice):
    HOME = option("bernal-home", "A Bernal's HOME Ability")
    PROMOTED = option("bernal-promoted", "A Bernal's promoted Ability")
    COLONIST = option("colonist", "A Colonist's Ability")


class AbilityUse(InHomeOrbit):
    ability: Printed = fact("Which kind of Ability is it?", "See the card.")
    anchored: bool = fact(
        "Is the Bernal Anchored?", "It has a dome.", follows=lambda said: said.in_geo or None
    )
    promoted: bool = fact("Is the card promoted?", "It shows its Purple-Side.")
    bernal_card: BernalCard = fact("Which Bernal is it?", "Its name.", usually=BernalCard.OTHER)
    in_geo: bool = fact("Is the Home Orbit GEO?", "It matters to the GEO Elevator.")
    colocated: bool = normal(
        "Is the Colonist in the Space where it is used?",
        "Yes too if the Ability says that it works anywhere.",
    )


use_card_ability = Action(
    "use-card-ability",
    "Use the Ability of a Bernal or Colonist",
    AbilityUse,
    "2B4 Bernal Abilities",
    phrases=(
        "use my bernal's home ability",
        "does a bernal ability work before anchoring",
        "keep the home ability after promoting my bernal",
        "use the home ability while anchored at mars",
        "use an unpromoted colonist's ability",
        "does my colonist's ability work from another space",
    ),
    examples={"Away from home": {"ability": "bernal-home", "anchored": True, "home_orbit": False}},
    asks=("home_orbit",),
)
of_a_bernal = use_card_ability.only(lambda m: m.ability is not Printed.COLONIST)
home_ability = use_card_ability.only(lambda m: m.ability is Printed.HOME)


@of_a_bernal.forbid("2B4 Bernal Abilities", "2B1a Unanchored Bernal Card")
def adrift(m: AbilityUse) -> bool:
    """A Bernal has no Abilities until it is Anchored."""
    return not m.anchored


@of_a_bernal.forbid("2B4 Bernal Abilities", "2A5e Lab Promotion")
def bernal_unpromoted(m: AbilityUse) -> bool:
    """The Ability on a Bernal's Purple-Side is unlocked by its promotion."""
    return m.ability is Printed.PROMOTED and not m.promoted


@home_ability.forbid("2B3c Home Abilities", "2B4 Bernal Abilities")
def away_from_home(m: AbilityUse) -> bool:
    """A HOME Ability works only in a Home Orbit."""
    return not m.home_orbit


@home_ability.forbid("2B4i GEO Elevator")
def not_in_geo(m: AbilityUse) -> bool:
    """The GEO Elevator's HOME Ability works only in GEO."""
    return m.bernal_card is BernalCard.GEO_ELEVATOR and not m.in_geo


home_ability.explain(
    "home_ability_kept",
    lambda m: mentioned(m, "promoted") and m.promoted,
    "A promoted Bernal in a Home Orbit keeps its HOME Ability.",
    "2B3i Promoted Home Bernal",
)
of_a_bernal.explain(
    "ability_works",
    lambda m: m.anchored,
    "An Anchored Bernal's Ability works, and its HOME Ability in any Home Orbit.",
    "2B4 Bernal Abilities",
    "2B3c Home Abilities",
)


@use_card_ability.forbid("2C4 Colonist Abilities")
def colonist_unable(m: AbilityUse) -> bool:
    """A Colonist's Ability needs its promotion, and works only where it is unless it says otherwise."""
    return m.ability is Printed.COLONIST and not (m.promoted and m.colocated)


use_card_ability.explain(
    "colonist_able",
    lambda m: m.ability is Printed.COLONIST,
    "A promoted Colonist's Ability works where it is.",
    "2C4 Colonist Abilities",
)
