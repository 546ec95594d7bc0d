"""Whether a card has its supports, and whether it needs them (K3, K4)."""

from kg.rules import Action, Choice, at_issue, check, define, fact, given, in_play, mentioned, option, rare
from source_rules.hf3.actions.k_supports.k3_requirements import Need, each_need, padded_chain, unmet
from source_rules.hf3.table.modules import COLONIST_MODULE, COMBAT_MODULE, ENDGAME_MODULE, FREIGHTER_MODULE
from source_rules.hf3.table.supports import (
    PARTS,
    Equipment,
    Lack,
    lacks_sunlight,
    lacks_support,
    missing_support,
)
from source_rules.high_frontier import Zone


class Purpose(Choice):
    ANY_USE = "any-use"
    MOVE = "move"
    PROSPECT_OR_REFUEL = "prospect-or-refuel"
    INDUSTRIALIZE = "industrialize"
    ATTACK = option("attack", module=COMBAT_MODULE)
    PRINTED_ABILITY = "printed-ability"
    FUTURE = option("freighter-or-gw-future", "Freighter or GW future", module=ENDGAME_MODULE)
    IN_HAND = "anything-from-hand"
    SELL = "sell"
    HOSTILE_RECRUIT = option("hostile-recruit", module=COLONIST_MODULE)
    ADD_FUEL = "add-fuel-to-the-strip"
    DIGITAL_SWAP = option("digital-swap", module=FREIGHTER_MODULE)
    PROMOTE = "promote"
    EMANCIPATION = option("count-for-emancipation", module=COLONIST_MODULE)
    COLONIST_FUTURE = option("colonist-future", module=ENDGAME_MODULE)
    COLONIST_OPERATION = option("colonist-operation-or-vote", module=COLONIST_MODULE)
    BUGGY_DEFENSE = option("block-a-buggy-capture", module=COMBAT_MODULE)


COMMON_USES = (Purpose.MOVE, Purpose.PROSPECT_OR_REFUEL, Purpose.INDUSTRIALIZE, Purpose.ATTACK)
USES = (Purpose.ANY_USE, *COMMON_USES, Purpose.PRINTED_ABILITY, Purpose.FUTURE)


class CardUse(Equipment):
    needs: list[Need] = fact(
        "Which generators and reactors are required?",
        "One entry for each requirement of the card, and of every support in its chain. If you already know "
        "what is missing, say that instead.",
        module="support",
    )
    purpose: Purpose = fact(
        "What is the card wanted for?",
        "Any-use asks whether it is operational. Move is a move under its own power. Promote is for any "
        "card but a Bernal, which needs its support.",
        usually=Purpose.ANY_USE,
    )
    chain_changed_in_mid_move: bool = rare(
        "Is a support swapped into the thruster's chain during the move?",
        "Say, a spare for one that was lost.",
        module="support",
    )
    stated_operational: bool = fact(
        "Does the player say that it is operational?",
        "Give it to have that checked, instead of a use.",
        optional=True,
    )

    def listed(self) -> list[Need]:
        summed_up = mentioned(self, *PARTS) or at_issue(self, "missing_support", "solar_powered")
        return self.needs if in_play("support") and (at_issue(self, "needs") or not summed_up) else []

    def is_put_to_use(self) -> bool:
        return not given(self, "stated_operational")


use_support = Action(
    "use-support",
    "Use a card: is it supported and operational?",
    CardUse,
    "K4 Operational Cards",
    phrases=(
        "is my card operational",
        "does this reactor support my thruster",
        "share one generator between two cards",
        "use a support from another stack",
        "my generator has no reactor",
        "a circular support chain",
        "put two reactors in the support chain",
        "use a solar-powered card in the Neptune zone",
        "use a towed freighter's on-board reactor",
        "what can a non-operational card still do",
    ),
    examples={"The wrong reactor": {"needs": [{"accepts": ["x-reactor"], "provides": ["n-reactor"]}]}},
    scope="Therms are counted under cool-card, and a Bernal's own supports under keep-bernal-promoted.",
)


@define("K3 Using Supports", "K4 Operational Cards")
def unsupported(m: CardUse) -> bool:
    """Every support that a card needs must be in its stack, of the right type, and operational itself."""
    return lacks_support(m) or any(unmet(need) for need in m.listed())


@unsupported.unless(
    "K5.4.2 Industrialization Exception", "I10.4 Radiator and Cooling", "K4.1 Non-Operational"
)
def cold_enough(m: CardUse) -> bool:
    """Cards used to Industrialize need no cooling."""
    only_cooling = missing_support(m) is Lack.COOLING and not any(unmet(need) for need in m.listed())
    return m.purpose is Purpose.INDUSTRIALIZE and only_cooling


@define("K4 Operational Cards", "B17 Operational", "B10 Heliocentric Zone")
def in_the_dark(m: CardUse) -> bool:
    """In the Neptune zone a solar-powered card is not operational, and nor is any card that it supports."""
    return lacks_sunlight(m) or (any(need.solar_powered for need in m.listed()) and m.zone is Zone.NEPTUNE)


@define("K4 Operational Cards")
def operational(m: CardUse) -> bool:
    """A card is operational while it has working supports, its cooling, and sunlight if it needs any."""
    return not unsupported(m) and not in_the_dark(m)


check(
    use_support,
    "operational",
    "Operational",
    operational,
    says=lambda m: f"The card is {'' if operational(m) else 'not '}operational",
)


@use_support.forbid("K3 Using Supports", "K4 Operational Cards", "K4.2 Using a Card", "K Supports")
def used_unsupported(m: CardUse) -> bool:
    """The card lacks a working support of the right type in its stack, so it cannot be used."""
    return m.is_put_to_use() and unsupported(m)


@use_support.forbid("K4 Operational Cards", "K4.2 Using a Card", "B17 Operational")
def used_in_the_dark(m: CardUse) -> bool:
    """Solar power fails in the Neptune zone, so a card that relies on it cannot be used there."""
    return m.is_put_to_use() and in_the_dark(m)


@used_unsupported.unless("K4.1 Non-Operational Allowances")
def need_not_work(m: CardUse) -> bool:
    """That is not using the card, so it need not be operational."""
    return m.purpose not in USES


used_in_the_dark.yields_to(need_not_work)


@use_support.forbid("K3.4 Support Chains", "H2.2 Rocket & Bernal Thruster Choice")
def chain_changed(m: CardUse) -> bool:
    """A thruster's support chain is fixed for the whole move, even with spares aboard."""
    return m.chain_changed_in_mid_move


use_support.apply(each_need, lambda m: m.listed())


@use_support.allow("K5.4.2 Industrialization Exception")
def industrializes_uncooled(m: CardUse) -> bool:
    """Cards used to Industrialize need no cooling."""
    return cold_enough(m)


@use_support.allow("K3 Using Supports", "K4 Operational Cards", "K3.1 Support Types")
def supported(m: CardUse) -> bool:
    """Each support that the card needs is there, of the right type and operational."""
    return bool(m.listed()) and operational(m)


@use_support.allow("K3.4.1 Necessary Parts Only", "K3.4 Support Chains")
def one_each(m: CardUse) -> bool:
    """Each card in a chain may have a support of its own, even where one could serve them all."""
    return len(m.listed()) > 1 and not any(padded_chain(need) for need in m.listed())


@use_support.allow("K4.2.1 Common Examples of Using a Card")
def plainly_used(m: CardUse) -> bool:
    """Moving, prospecting, refueling, industrializing and attacking use a card and its whole chain."""
    return m.purpose in COMMON_USES


@use_support.allow("K4.2.2 Uncommon Examples of Using a Card")
def ability_used(m: CardUse) -> bool:
    """Using a printed ability is using the card, so it must be operational."""
    return m.purpose is Purpose.PRINTED_ABILITY


@use_support.allow("R1 Support Module")
def no_supports_needed(m: CardUse) -> bool:
    """Without the Support module no card needs supports, though solar power still fails at Neptune."""
    return True


use_support.explain(
    "in_sunlight",
    lambda m: m.solar_powered and not in_the_dark(m),
    "Solar power works in every zone but Neptune's.",
    "K4 Operational Cards",
)


use_support.explain(
    "summed_up",
    lambda m: mentioned(m, *PARTS) and operational(m),
    "The card has the supports and the cooling that it needs.",
    "K4 Operational Cards",
)
