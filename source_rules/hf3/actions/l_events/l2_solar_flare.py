"""The Solar Flare event, for one card (L2.4)."""

from fractions import Fraction

from kg.rules import Action, Choice, Gap, at_issue, check, define, fact, given, option, rare
from source_rules.hf3.actions.h_movement.h6_odds import chance_to_survive
from source_rules.hf3.table.card import NEPTUNE_MODIFIER
from source_rules.hf3.table.exposure import Dose, Target, hardness
from source_rules.hf3.table.site import Sunlit
from source_rules.hf3.table.thrust import likely_modifier
from source_rules.high_frontier import Owner, Zone


class Shelter(Choice):
    OPEN_SPACE = "open-space"
    SITE = "site"
    LEO = option("leo", "LEO")
    HEO = option("heo-next-to-leo", "HEO next to LEO")
    RADIATION_HAZARD = "radiation-hazard"
    SOL_RADIATION_HAZARD = "radiation-hazard-around-sol"


class Flare(Dose, Sunlit):
    roll: int = fact(
        "What was rolled for the flare?",
        "The one die that serves for every card, and not the event roll.",
        range=(1, 6),
        words=("roll", "rolled", "rolls"),
    )
    place: Shelter = fact(
        "On what kind of space is the card?",
        "Fourteen radiation hazards ring Sol.",
        usually=Shelter.OPEN_SPACE,
    )
    own_roll: bool = rare("Is a separate die rolled for this card or stack?", "Not one for all.")


flare = Action(
    "solar-flare",
    "Resolve a Solar Flare",
    Flare,
    "L2.4 Solar Flare Event",
    phrases=(
        "solar flare event",
        "does my card survive the flare",
        "coronal mass ejection hits my rocket",
        "is LEO safe from solar flares",
        "shelter from a flare on a site or in a radiation belt",
        "add the zone modifier to the flare roll",
        "does my Bernal protect against a solar flare",
    ),
    examples={"Near the Sun": {"roll": 3, "solar_modifier": 2, "rad_hardness": 4}},
)


zone_modifiers = Gap(
    "L2.4 Solar Flare Event",
    "B10 Heliocentric Zone",
    why="The book gives only the range of the zones' modifiers. Confirm the number on your map.",
    external="the map",
)


@define("B10 Heliocentric Zone")
def zone_modifier(m: Flare) -> int:
    """Each heliocentric zone has a modifier, from +2 down to -6 in the Neptune zone."""
    if given(m, "solar_modifier") or not given(m, "zone"):
        return m.solar_modifier
    if m.zone is Zone.NEPTUNE:
        return NEPTUNE_MODIFIER
    return zone_modifiers.chart(lambda: m.solar_modifier, suggest=likely_modifier(m.zone))


@define("L2.4 Solar Flare Event")
def result(m: Flare) -> int:
    """The result is the die plus the zone's modifier, and nothing else."""
    return m.roll + zone_modifier(m)


@define("L2.4 Solar Flare Event")
def exposed(m: Flare) -> bool:
    """A flare reaches every card and Mobile Factory in play."""
    return True


@exposed.unless("L2.4.1 Promoted Bernal Protection", "C3.4 Promoted Bernal Protection")
def shielded(m: Flare) -> bool:
    """Your promoted Bernal or Ersatz-Bernal shields your own cards on its space."""
    return m.promoted_bernal_here is Owner.YOU


@shielded.unless("K5.6.2 Bernal Protection Exception", "L2.4.1 Promoted Bernal Protection")
def radiator_outside(m: Flare) -> bool:
    """A radiator that cools the Bernal is outside its shield."""
    return m.card is Target.RADIATOR and m.in_use


@exposed.unless("L2.4.2 Earth Protection")
def near_earth(m: Flare) -> bool:
    """Cards in LEO, or in the HEO space next to it, are immune to flares."""
    return m.place in (Shelter.LEO, Shelter.HEO)


@exposed.unless("L2.4.3 Magnetic Field Protection", "H6.2.6 Solar Flare Protection")
def in_a_belt(m: Flare) -> bool:
    """Cards on a radiation hazard are immune to flares."""
    return m.place in (Shelter.RADIATION_HAZARD, Shelter.SOL_RADIATION_HAZARD)


@in_a_belt.unless("L2.4.3 Magnetic Field Protection")
def too_near_the_sun(m: Flare) -> bool:
    """The 14 radiation hazards around Sol give no shelter."""
    return m.place is Shelter.SOL_RADIATION_HAZARD


@exposed.unless("L2.4.4 Site Protection")
def on_the_ground(m: Flare) -> bool:
    """Cards on a site are immune to flares."""
    return m.place is Shelter.SITE


@exposed.unless("C3.3 Bernal and Ersatz-Bernal Immunity")
def bernal_is_immune(m: Flare) -> bool:
    """A Bernal is never decommissioned."""
    return m.card is Target.BERNAL


@define("L2.4 Solar Flare Event")
def hit(m: Flare) -> bool:
    """An exposed card is hit when the result is higher than its rad-hardness. A tie is safe."""
    return exposed(m) and result(m) > hardness(m)


@define("C2.1 Cards", "L2.4 Solar Flare Event")
def decommissioned(m: Flare) -> bool:
    """A card that is hit is decommissioned."""
    return hit(m)


@decommissioned.unless("C3.7 Radiator Immunity", "K5.6.1.1 Radiator Decommissions")
def radiator_flips(m: Flare) -> bool:
    """A heavy radiator turns to its light side instead of being lost."""
    return m.heavy


@define("L2.4 Solar Flare Event")
def flare_odds(m: Flare) -> Fraction:
    """Each face of the die that would beat the rad-hardness is one chance in six."""
    return 1 - chance_to_survive(hardness(m), zone_modifier(m)) if exposed(m) else Fraction(0)


flare.show("flare_odds", "Chance of a hit", flare_odds)


def outcome(m: Flare) -> str:
    if not exposed(m):
        return "The card is not at risk"
    fate = "lost" if decommissioned(m) else "flipped to light" if hit(m) else "safe"
    return f"The result is {result(m)} against rad-hardness {hardness(m)}, so the card is {fate}"


@flare.allow("L2.4 Solar Flare Event", because=lambda m: f"{outcome(m)}.")
def rolled(m: Flare) -> bool:
    """A card is lost when one die plus its zone's modifier is higher than its rad-hardness."""
    return exposed(m)


@flare.allow("L2.4.1 Promoted Bernal Protection")
def not_your_shield(m: Flare) -> bool:
    """A Bernal shields only its owner's cards, and only once promoted."""
    return at_issue(m, "promoted_bernal_here") and m.promoted_bernal_here is not Owner.YOU


check(
    flare,
    "decommissioned",
    "The card is lost",
    decommissioned,
    says=outcome,
    clauses=["L2.4 Solar Flare Event"],
    needed=lambda m: m.asks_for_fate(),
)
check(flare, "hit", "The card is hit", hit, says=outcome)
check(flare, "result", "Result", result, says="The result is {}", shown=exposed)


@flare.forbid("L2.4 Solar Flare Event")
def rolled_again(m: Flare) -> bool:
    """One roll serves for every card in play."""
    return m.own_roll
