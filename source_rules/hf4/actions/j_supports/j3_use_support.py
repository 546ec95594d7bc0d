"""Whether a card is Operational for what it is wanted for (J1 to J4)."""

from kg.rules import Action, Choice, book, check, count, define, fact, given, mentioned, option, rare, stated
from source_rules.hf4.table.card import Cooled, OnBoard, Support, Supported, is_supported, overheats
from source_rules.hf4.table.politics import Politics
from source_rules.hf4.table.power import Sunlit, in_the_dark
from source_rules.hf4.table.thrust import Afterburner


class Purpose(Choice):
    ANY_USE = option("any-use", "Just to be Operational")
    MOVE = "move"
    PROSPECT_OR_REFUEL = option("prospect-or-refuel", "Prospect or ISRU refuel")
    AIR_EATER = option("air-eater", "Air-eater refuel")
    INDUSTRIALIZE = "industrialize"
    PRINTED_ABILITY = option("printed-ability", "Its Ability")
    SELL = option("sell", "Sell it")
    CARRY = option("carry", "Boost or carry it")


class CardUse(Supported, Cooled, Sunlit, OnBoard, Afterburner):
    purpose: Purpose = fact("What is the card wanted for?", "In this use.", usually=Purpose.ANY_USE)
    support_elsewhere: bool = rare("Is a support that it needs in another Stack?", "Or in your Hand.")
    support_failed: bool = rare("Is a support that it needs non-operational itself?", "For any reason.")
    shared: bool = rare("Does one of its generators or reactors serve other cards too?", "In the Stack.")
    doubled_up: bool = rare("Are two support cards named for one requirement?", "Radiators aside.")
    circular: bool = rare("Do a pulsed generator and a reactor support each other?", "Each needs the other.")
    switched_off: bool = rare("Have you declared the card non-operational?", "By choice.")
    other_therms_needed: int = count(
        "How many Therms does another chain need in this Turn?", "For another move or operation."
    )
    stated_therms: int = stated("How many Therms are said to be needed in the Turn?", (0, 40))
    support_needed: Support = fact(
        "Which support does your Crew stand in for?", "With the Antimatter Factory.", module="module-2"
    )
    frc_reactors: int = fact(
        "How many reactors support your Colliding FRC Fusion thruster?",
        "Leave it out for any other card.",
        range=(0, 4),
        optional=True,
        module="module-1",
    )

    def is_about_one_point(self) -> bool:
        points = (
            "therms",
            "therms_needed",
            "solar_powered",
            "shared",
            "circular",
            "stated_therms",
            "support_card",
            "frc_reactors",
        )
        return mentioned(self, *points)


use_support = Action(
    "use-support",
    "Use a card: is it supported and cooled?",
    CardUse,
    "J3 Operational Cards",
    phrases=(
        "is my card operational",
        "use a robonaut without its generator",
        "one generator powers two cards",
        "how many therms do I need",
        "reuse my radiator for moving and prospecting",
        "use a reactor in another stack as a support",
        "a reactor and a generator support each other",
    ),
    examples={"The wrong generator": {"supports_needed": ["pulsed"], "supports_aboard": ["electric"]}},
    assumes={"politics": Politics.PEACE},
)
in_use = use_support.only(lambda m: m.purpose not in (Purpose.SELL, Purpose.CARRY))


@in_use.forbid("J3b Supported", "J1 Using Supports", "J1a Support Subtypes", "B2h Support Cards Required")
def unsupported(m: CardUse) -> bool:
    """A card is Operational only with a support of each type and subtype that it needs in its own Stack."""
    return m.support_elsewhere or not is_supported(m)


@in_use.forbid("J3c Support Chain Operational", "J1c Support Chains")
def broken_chain(m: CardUse) -> bool:
    """A card is Operational only while each of its supports is."""
    return m.support_failed


@in_use.forbid("J3a Solar-Power")
def unlit(m: CardUse) -> bool:
    """In the Neptune zone a Solar-Powered card works only with a push."""
    return in_the_dark(m)


@in_use.forbid("J3e Option")
def turned_off(m: CardUse) -> bool:
    """A card that you declare non-operational does nothing."""
    return m.switched_off


@in_use.forbid(
    "J3d Cooling",
    "J4b Therm Assignment",
    "J4a Therm Production",
    because=lambda m: f"The card and its chain need {m.therms_needed} Therms, and the Stack has {m.therms}.",
)
def uncooled(m: CardUse) -> bool:
    """Each Therm cools one card at a time, so the needs of a whole support chain add up."""
    return overheats(m)


@uncooled.unless("J2d Industrialize", "J4b Therm Assignment")
def built_in_the_cold(m: CardUse) -> bool:
    """Industrializing needs every support but the Therms."""
    return m.purpose is Purpose.INDUSTRIALIZE


@uncooled.unless("J4d Afterburn Cooling")
def cooled_by_afterburn(m: CardUse) -> bool:
    """An afterburn gives {afterburn_therms} Therm, for the thruster's chain and only during the move."""
    return m.afterburn and m.purpose is Purpose.MOVE and m.therms + book.afterburn_therms >= m.therms_needed


@in_use.forbid("J4d Afterburn Cooling", "J4c Therms Reuse")
def afterburn_reused(m: CardUse) -> bool:
    """An afterburn's Therm cools only the activated thruster's chain, and only during that move."""
    return m.afterburn and m.purpose is not Purpose.MOVE and uncooled(m)


@in_use.forbid("J4b Therm Assignment")
def other_chain_uncooled(m: CardUse) -> bool:
    """Each chain that you use in a Turn needs its Therms when it is used."""
    return m.other_therms_needed > 0 and given(m, "therms") and m.therms < m.other_therms_needed


@use_support.forbid("J1b Sharing Supports")
def two_for_one_need(m: CardUse) -> bool:
    """Each requirement is met by no more than one support card."""
    return m.doubled_up


def cannot_work(m: CardUse) -> bool:
    return any(fault(m) for fault in (unsupported, broken_chain, unlit, turned_off, uncooled))


@in_use.forbid("J2a Thrust Triangle Activation")
def cannot_thrust(m: CardUse) -> bool:
    """A non-operational thrust triangle cannot be activated."""
    return m.purpose is Purpose.MOVE and cannot_work(m)


@in_use.forbid("J2b ISRU Refueling & Prospecting", "B2c Platform & ISRU")
def cannot_dig(m: CardUse) -> bool:
    """Prospecting and ISRU refueling need an Operational card with an ISRU rating."""
    return m.purpose is Purpose.PROSPECT_OR_REFUEL and cannot_work(m)


@in_use.forbid("J2c Air-Eater")
def cannot_scoop(m: CardUse) -> bool:
    """An air-eater refuel needs an Operational card with the pac-man icon."""
    return m.purpose is Purpose.AIR_EATER and cannot_work(m)


@in_use.forbid("J2d Industrialize")
def cannot_build(m: CardUse) -> bool:
    """A robonaut and a refinery are industrialized only with their supports, Therms aside."""
    return m.purpose is Purpose.INDUSTRIALIZE and cannot_work(m)


@in_use.forbid("J2e Abilities & Restrictions", "B2g Ability & Restrictions")
def ability_inactive(m: CardUse) -> bool:
    """A card's Ability is inactive while the card is non-operational."""
    return m.purpose is Purpose.PRINTED_ABILITY and cannot_work(m)


@define("J4c Therms Reuse")
def therms_for_the_turn(m: CardUse) -> int:
    """A radiator's Therms are used again within a Turn, so you need only as many as the hottest chain."""
    return max(m.therms_needed, m.other_therms_needed)


check(use_support, "therms", "Therms needed in the Turn", therms_for_the_turn)
use_support.explain(
    "therms_reused",
    lambda m: m.other_therms_needed > 0,
    "A radiator's Therms serve each move and operation of a Turn in turn, though a sidebar says otherwise.",
    "J4c Therms Reuse",
)
use_support.explain(
    "support_shared",
    lambda m: m.shared,
    "One generator or reactor serves every card in its Stack that needs its kind.",
    "J1b Sharing Supports",
)
use_support.explain(
    "mutual_support",
    lambda m: m.circular,
    "A pulsed generator may support the very reactor that supports it.",
    "J1e Pulsed Generators",
)
use_support.explain(
    "no_support_needed",
    lambda m: m.purpose in (Purpose.SELL, Purpose.CARRY),
    "A card need not be Operational to be sold, boosted or carried.",
    "J2 Non-Operational Consequences",
)
in_use.explain(
    "cooled",
    lambda m: mentioned(m, "therms") and not overheats(m),
    "The Stack has Therms enough for the card and its chain, from one radiator or several.",
    "J4 Cooling Therms",
    "J1d Radiators",
)


@define("J3 Operational Cards")
def works(m: CardUse) -> bool:
    """A card is Operational when its whole support chain is in its Stack, Operational and cooled."""
    if not (m.is_about_one_point() or mentioned(m, "operational", "supports_needed", "supports_aboard")):
        return all(support in m.supports_aboard for support in m.supports_needed) and not cannot_work(m)
    return not cannot_work(m)


in_use.show("operational", "Operational", works, needed=True)
