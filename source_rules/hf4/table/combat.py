"""What several of Module 3's combat moves share: sides, targets, effects and dropstones (3D7, 3E)."""

from kg.rules import Choice, Facts, fact, normal, option, rare
from source_rules.hf4.table.modules import FUTURES, MODULE_2
from source_rules.high_frontier import Zone


class Role(Choice):
    ATTACKER = "attacker"
    DEFENDER = "defender"


class Effect(Choice):
    """What a shot can do, by the legend of the firing table."""

    COLLATERAL = "collateral"
    GLITCH = "glitch"
    DAMAGE = "damage"
    DESTROY = "destroy"
    CAPTURE = "capture"
    OVERLOAD = "overload"
    UNANCHOR = "unanchor"
    ZAP = "zap"
    MISS = "miss"


class Target(Choice):
    SITE = "site"
    SPACE = "space"
    ANCHORED_BERNAL = option("anchored-bernal", module=MODULE_2)
    UNANCHORED_BERNAL = option("unanchored-bernal", module=MODULE_2)
    DROPSTONE = "dropstone"


class Origin(Choice):
    SYNODIC_COMET = "synodic-comet"
    HIMALIA = option("himalia-moonlet", "Himalia moonlet")
    NORSE = option("norse-moonlet-or-methone", "Norse moonlet or Methone")
    URANIAN = option("setebos-sycorax-or-prospero", "Setebos, Sycorax or Prospero")
    FROSTLINE = "frostline"
    OTHER_SITE = "other-site"


FROSTLINE = (Zone.CERES, Zone.JUPITER)


class Combatant(Facts):
    role: Role = fact(
        "Are you the attacker or the defender?",
        "The attacker is on Turn.",
        usually=Role.ATTACKER,
        follows=lambda said: Role.DEFENDER if said.outside_defending_space else None,
    )


class Aimed(Facts):
    target: Target = fact(
        "Where is the target?",
        "On a Site (a Factory, Colony or landed Stack); in space (a Mobile Factory off a Claim too); "
        "a Bernal; or a dropstone.",
        words=("at", "against"),
    )


class FireValue(Facts):
    fire_value: int = fact(
        "What is the fire value?",
        "The roll with all its modifiers.",
        range=(-12, 30),
        optional=True,
        words=("fire value",),
    )


class Diving(Facts):
    dive_bomb: bool = rare("Is it a dive-bomb?", "Through lander burns for free, or onto a dropstone.")


class Expended(Facts):
    cards_kept: bool = rare(
        "Is any of the Stack kept after its attack?", "The thruster or a support, hit or miss."
    )


class Dropstone(Facts):
    origin: Origin = fact(
        "Where is the dropstone dislodged?",
        "A Synodic Comet (Kreutz Sungrazer too), one of the named moonlets, any other Site, or frostline "
        "for a tank of water from a Spacecraft.",
    )
    moonlet: bool = rare(
        "Does Mini-Black Hole send it from another moonlet to that planet's flyby?",
        "Not to the solar oberth.",
        module=FUTURES,
    )
    for_future: bool = rare(
        "Is it to complete New Venus or Footfall?", "Aimed at Venus or Earth.", module=FUTURES
    )


class OnFlyby(Facts):
    on_flyby: bool = normal(
        "Is the dropstone still on its flyby?", "Where it was first placed.", module="module-3"
    )


class WholeComet(Facts):
    comet: bool = rare(
        "Is the dropstone a whole Synodic Comet?",
        "Only once you have completed New Venus or Footfall.",
        module=FUTURES,
    )


class WaterTank(Facts):
    frostline: bool = rare("Is it a frostline dropstone?", "A tank of water.", words=("frostline",))
