"""The radiation roll of a boost, and of a human in Werner's Star (19.2A, 22.4A)."""

from kg.rules import Action, book, check, define, fact, given, in_play, normal, rare, stated
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.card import RadHardness
from source_rules.hf2.table.politics import Sunspot
from source_rules.hf2.table.terms import DIE
from source_rules.high_frontier import Sector


class Radiation(RadHardness, Sunspot):
    roll: int = fact("What was rolled?", "The die as it fell.", range=DIE, words=("rolls", "roll"))
    boosting: bool = normal(
        "Is it a boost to a Bernal through the Van Allen belts?", "No for a craft in flight."
    )
    stated_net_thrust: int = stated("What modified thrust is used for the roll?", (0, 99))
    stated_result: int = stated("What radiation level is claimed?", (-9, 99))
    stated_decommissioned: bool = stated("Is the card decommissioned by the radiation?")
    human: bool = fact(
        "Is the card Werner or a human colonist?",
        "An emancipated robot counts as one.",
        module="werners-star",
    )
    roll_skipped: bool = rare("Is the roll skipped?", "Although the boost crosses the belts.")


radiation = Action(
    "radiation-roll",
    "Roll for radiation",
    Radiation,
    "14.0 Introduction",
    phrases=(
        "radiation roll for a boost to my Bernal",
        "boost through the Van Allen belts",
        "what is the radiation level",
        "does my card survive the VAB",
        "cross a radiation belt",
        "rad-hardness against the roll",
    ),
    examples={"A 6 in the red sector": {"roll": 6, "sunspot": "red", "rad_hardness": 4}},
)

belts = radiation.only(lambda m: m.boosting)


@define("19.2A Boost Enhancement")
def boost_thrust(m: Radiation) -> int:
    """A boost through the Van Allen belts counts as thrust {boost_thrust}."""
    return book.boost_thrust


@define("19.2A Boost Enhancement")
def radiation_level(m: Radiation) -> int:
    """The level is the roll, plus {red_sector_radiation} in the red sector, less thrust {boost_thrust}."""
    return m.roll + (book.red_sector_radiation if m.sunspot is Sector.RED else 0) - boost_thrust(m)


@define("19.2A Boost Enhancement")
def decommissioned(m: Radiation) -> bool:
    """A card whose rad-hardness is below the radiation level goes back to the hand."""
    return m.rad_hardness < radiation_level(m)


@decommissioned.unless("22.4A Colonist Card Senility")
def ages_instead(m: Radiation) -> bool:
    """In Werner's Star a human that fails the roll stays, gains an Age Disk and rolls a Cancer Risk."""
    return m.human


@define("22.4A Colonist Card Senility")
def age_disks(m: Radiation) -> int:
    """In Werner's Star a failed radiation roll gives a human one Age Disk."""
    return int(m.rad_hardness < radiation_level(m))


check(belts, "net_thrust", "The modified thrust", boost_thrust)
check(
    belts,
    "result",
    "The radiation level",
    radiation_level,
    needed=lambda m: not given(m, "stated_net_thrust"),
)
check(belts, "decommissioned", "Is the card decommissioned?", decommissioned)
belts.show_compared(decommissioned, roll="Roll", rad_hardness="Rad-hardness")
belts.show("age_disks", "Age Disks gained", age_disks, when=lambda m: ages_instead(m))


@belts.forbid("19.2A Boost Enhancement")
def skips_the_belts(m: Radiation) -> bool:
    """A boost through the Van Allen belts makes a radiation roll."""
    return m.roll_skipped


def only_a_human_is_at_stake(m: Radiation) -> bool:
    """Whatever the level, which only the base game gives in flight, such a human is not decommissioned."""
    about_the_level = given(m, "stated_result", "stated_net_thrust")
    return given(m, "stated_decommissioned") and not about_the_level and ages_instead(m)


@radiation.forbid("22.4A Colonist Card Senility")
def human_lost_in_flight(m: Radiation) -> bool:
    """In Werner's Star radiation never decommissions a human: it gains an Age Disk and risks cancer."""
    return not m.boosting and only_a_human_is_at_stake(m) and m.stated_decommissioned


@radiation.allow("22.4A Colonist Card Senility")
def human_flies_on(m: Radiation) -> bool:
    """In Werner's Star radiation never decommissions a human: it gains an Age Disk and risks cancer."""
    return not m.boosting and only_a_human_is_at_stake(m)


left_to_base(
    radiation,
    "The radiation roll of a craft in flight",
    "sections 1 to 13",
    "14.0 Introduction",
    "17.0A Spacecraft Move",
    when=lambda m: (not m.boosting or not in_play("bernal")) and not human_flies_on(m),
)
