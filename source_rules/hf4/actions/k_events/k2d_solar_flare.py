"""The solar flare event (K2d)."""

from kg.rules import Action, Choice, check, define, fact, mentioned, option, rare, stated
from source_rules.hf4.table.bernal import Patient
from source_rules.hf4.table.card import HardenedStack
from source_rules.hf4.table.craft import Glitchable
from source_rules.hf4.table.freighter import Irradiated
from source_rules.hf4.table.futures import Starred
from source_rules.hf4.table.modules import MODULE_2
from source_rules.hf4.table.power import zone_modifier
from source_rules.hf4.table.site import InZone


class Shelter(Choice):
    SPACE = option("space", "In open space")
    LEO = option("leo", "In LEO")
    CYCLER = option("cycler", "In the cycler Space")
    SITE = option("site", "On a Site")
    BELT = option("radiation-belt", "On a planet's Radiation Belt")
    SOL_BELT = option("sol-belt", "On one of the Radiation Belts around Sol")
    ANCHORED_BERNAL = option("anchored-bernal", "At an Anchored Bernal", module=MODULE_2)


class Flare(InZone, HardenedStack, Irradiated, Patient, Starred, Glitchable):
    place: Shelter = fact("Where is the Stack?", "Some Spaces are shielded.")
    roll: int = fact(
        "What does the CME Roll show?", "One die, for all players.", range=(1, 6), words=("roll",)
    )
    stated_severity: int = stated("What is the roll said to come to in that Zone?", (-6, 12))
    pays_to_skip: bool = rare("Is FINAO paid to avoid the flare?", "As for a Hazard Roll.")
    radiator_ablates: bool = rare(
        "Does a heavy radiator that fails only turn to its light side?", "And stay."
    )


solar_flare = Action(
    "solar-flare",
    "Resolve a solar flare",
    Flare,
    "K2d Solar Flare",
    phrases=(
        "a solar flare hits my rocket",
        "which cards does the CME roll destroy",
        "am I safe from a flare on a site",
        "hide from a flare in a radiation belt",
        "my rad-hardness equals the flare roll",
    ),
    examples={"In the Earth zone": {"place": "space", "zone": "earth", "roll": 3, "rad_hardness": 1}},
)


@define("K2d Solar Flare")
def severity(m: Flare) -> int:
    """A flare's strength is the CME Roll plus the modifier of the card's Heliocentric Zone."""
    return m.roll + zone_modifier(m.zone)


@define("K2d Solar Flare")
def cards_failing(m: Flare) -> int:
    """Each unshielded card whose rad-hardness is less than the modified CME Roll fails it."""
    return sum(hardness < severity(m) for hardness in m.hardnesses())


@cards_failing.unless("K2d Solar Flare")
def shielded(m: Flare) -> bool:
    """Cards in LEO, in the cycler Space or on a Site are immune to a flare."""
    return m.place in (Shelter.LEO, Shelter.CYCLER, Shelter.SITE)


@cards_failing.unless("K2d Solar Flare", "H10d Solar Flare Protection")
def in_a_magnetic_field(m: Flare) -> bool:
    """Cards on a Radiation Belt are immune to a flare, but for the belts around Sol."""
    return m.place is Shelter.BELT


@cards_failing.unless("2B3f Events")
def in_a_bernal(m: Flare) -> bool:
    """Cards at an Anchored Bernal are immune to a flare."""
    return m.place is Shelter.ANCHORED_BERNAL


@define(
    "K2d Solar Flare",
    because=lambda m: (
        f"The roll of {m.roll} comes to {severity(m)} here, and each card of lower rad-hardness is lost."
    ),
)
def flare_losses(m: Flare) -> int:
    """Each unshielded card whose rad-hardness is less than the modified CME Roll is Decommissioned."""
    return cards_failing(m)


check(
    solar_flare,
    "cards_lost",
    "Cards Decommissioned",
    flare_losses,
    needed=lambda m: not mentioned(m, "stated_severity"),
)
check(solar_flare, "severity", "Strength of the flare", severity)


@solar_flare.forbid("K2d Solar Flare")
def flare_bought_off(m: Flare) -> bool:
    """FINAO avoids only Hazard Rolls, never a CME Roll."""
    return m.pays_to_skip


@solar_flare.forbid("E7d Radiator Ablation")
def radiator_spared(m: Flare) -> bool:
    """A flare Decommissions a heavy radiator whole."""
    return m.radiator_ablates
