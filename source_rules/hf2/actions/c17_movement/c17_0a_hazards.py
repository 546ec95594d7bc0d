"""Hazards, and what a crash does to a Bernal (17.1, 19.2)."""

from kg.rules import Action, check, define, fact, given, stated
from source_rules.hf2.actions.c17_movement.c17_0a_surface import programming_fee
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.craft import OneCraft
from source_rules.hf2.table.player import Money, must_afford
from source_rules.hf2.table.starship import InStarship
from source_rules.hf2.table.terms import DIE, Craft


class Hazard(OneCraft, Money, InStarship):
    crashed: bool = fact("Has it failed the hazard?", "It has crashed, and all agree on that.")
    roll: int = fact("What was rolled?", "Give it only if the result is disputed.", range=DIE, optional=True)
    paid: int = stated("How many WT are paid in place of the roll?", (0, 99))
    stated_bernal_lost: bool = stated("Is the Bernal Card lost, or moved from the spot?", module="bernal")
    stated_stays_promoted: bool = stated("Does the Bernal stay promoted?", module="bernal")
    stated_cards_survive: bool = stated("Do the other cards in the Bernal Stack survive?", module="bernal")


hazard = Action(
    "hazard-roll",
    "Face a hazard, or crash a Bernal",
    Hazard,
    "17.0A Spacecraft Move",
    phrases=(
        "roll for a crash hazard",
        "pay the programming fee",
        "failure is not an option",
        "my Bernal crashes",
        "fail an aerobrake",
        "what is left of a Bernal after an accident",
    ),
    examples={"A Bernal crashes": {"craft": "bernal", "crashed": True, "stated_stays_promoted": True}},
    asks=("craft",),
)
wreck = hazard.only(lambda m: m.craft is Craft.BERNAL)


check(hazard, "cost", "The fee in WT", programming_fee)
must_afford(hazard.only(lambda m: given(m, "paid")), programming_fee, "17.1 Factory-Assist")


@define("19.2 Bernal Stack")
def bernal_lost(m: Hazard) -> bool:
    """A Bernal Card survives a crash, and stays on the spot."""
    return False


@define("19.2 Bernal Stack")
def unharmed(m: Hazard) -> bool:
    """A crash unpromotes a Bernal and decommissions every other card in its stack."""
    return not m.crashed


check(wreck, "bernal_lost", "Is the Bernal Card lost?", bernal_lost)
check(wreck, "stays_promoted", "Does the Bernal stay promoted?", unharmed)
check(wreck, "cards_survive", "Do the other cards survive?", unharmed)
left_to_base(
    hazard,
    "The hazard roll, and what it does to other craft,",
    "6.4E and 6.4F",
    "17.0A Spacecraft Move",
    "17.1 Factory-Assist",
    when=lambda m: not (m.craft is Craft.BERNAL and m.crashed) and (given(m, "roll") or not given(m, "paid")),
)


@hazard.forbid("24.6D Hazard Spaces")
def pays_between_the_stars(m: Hazard) -> bool:
    """No fee avoids an interstellar hazard."""
    return given(m, "paid") and m.in_starship


@hazard.allow("17.1 Factory-Assist")
def pays_the_fee(m: Hazard) -> bool:
    """A fee of {programming_fee} WT may be paid in place of a crash roll."""
    return given(m, "paid")
