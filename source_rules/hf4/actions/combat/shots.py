"""The facts of one weapon's shot, and the column in which its target defends (3E1, 3E2l)."""

from enum import StrEnum

from kg.rules import Facts, at_issue, define, fact, stated

from ..shorthand import normal, rare
from ..terms import Color, Effect, Zone
from .battles import Battle


class Weapon(StrEnum):
    RAYGUN = "raygun"
    GUN = "gun"
    FACTORY_GUN = "factory-gun"
    MIRROR = "fighting-mirror"
    AMAT_BOMB = "amat-bomb"
    BUGGY = "buggy"
    MARINES = "marines"
    KAMIKAZE = "kamikaze"
    DROPSTONE = "dropstone"


GUNS = (Weapon.GUN, Weapon.FACTORY_GUN)
BEAMS = (Weapon.RAYGUN, Weapon.MIRROR)
BUGGIES = (Weapon.BUGGY, Weapon.MARINES)


class Target(StrEnum):
    SITE = "site"
    SPACE = "space"
    ANCHORED_BERNAL = "anchored-bernal"
    UNANCHORED_BERNAL = "unanchored-bernal"
    DROPSTONE = "dropstone"


BERNALS = (Target.ANCHORED_BERNAL, Target.UNANCHORED_BERNAL)


class Column(StrEnum):
    UNMANNED_SITE = "E"
    MANNED_SITE = "F"
    SPACE = "G"


class Card(StrEnum):
    CREW = "crew"
    COLONIST = "colonist"
    ROBONAUT = "robonaut"
    ANCHORED_BERNAL = "anchored-bernal"
    UNANCHORED_BERNAL = "unanchored-bernal"
    OTHER = "other"


class Platform(StrEnum):
    RAYGUN = "raygun"
    BUGGY = "buggy"
    MISSILE = "missile"
    NONE = "none"


class Entry(Facts):
    effect: Effect = fact("Which effect?", "One icon of that cell.")
    lowest: int = fact("From which fire value?", "The X of X+ or X-Y.", range=(0, 30))
    highest: int = fact(
        "Up to which fire value?", "The Y of X-Y; leave it out for X+.", range=(0, 40), usually=40
    )


class Shot(Battle):
    weapon: Weapon = fact(
        "Which weapon is it?",
        "A gun is a card of rad-hardness 8 or more. Marines are Humans who make a buggy attack "
        "with no buggy.",
    )
    target: Target = fact(
        "Where is the target?",
        "On a Site (a Factory, Colony or landed Stack); in space (a Mobile Factory off a Claim "
        "too); a Bernal; or "
        "a dropstone.",
        words=("at", "against"),
    )
    manned: bool = fact(
        "Are there enemy Humans on that Site or dropstone?",
        "Crew, Colonists or a Colony, even a Submarine one; or buggies sent from a manned Stack.",
        words=("manned",),
    )
    landing: bool = rare("Is the target landing in this Turn?", "It came down on the Site in this move.")
    roll: int = fact(
        "What do the dice show, in all?",
        "Before modifiers.",
        range=(1, 18),
        optional=True,
        words=("roll", "rolls"),
    )
    isru: int = fact(
        "What is the weapon's ISRU?", "After Abilities that change it.", range=(0, 6), words=("ISRU",)
    )
    gun_rad_hardness: int = fact(
        "What is the gun's rad-hardness?",
        "Of the firing card.",
        range=(0, 11),
        words=("gun rad-hardness", "gun of rad-hardness"),
    )
    base_thrust: int = fact(
        "What is the kamikaze's base thrust?",
        "For a Freighter, its net thrust.",
        range=(0, 20),
        words=("thrust",),
    )
    fire_value: int = fact(
        "What is the fire value?",
        "If known, in place of the roll and its modifiers.",
        range=(-12, 30),
        optional=True,
    )
    stated_fire_value: int = stated("What fire value is claimed from the roll?", (-12, 30))
    stated_effects: list[Effect] = stated("Which effects is the shot said to have (or miss)?")
    denied_effects: list[Effect] = stated("Which effects is it said not to have?")
    table_row: list[Entry] = fact(
        "What does your playmat's firing table list for this weapon and target column?",
        "Each effect with its fire values. Needed only for the rows that our text lacks.",
    )
    stated_column: Column = stated("Which column is used: E (unmanned Site), F (manned Site) or G (space)?")
    stated_dice: int = stated("How many dice are rolled?", (0, 5))
    stated_bribe_cost: int = stated("How many bribes is the shot said to cost?", (0, 9))
    player: Color = fact(
        "Which color are you?", "Needed for faction weapons.", optional=True, words=("player",)
    )
    component: Card = fact(
        "Which kind of card fires?", "For amat bombs, marines and Green's mirrors.", optional=True
    )
    platform: Platform = stated("Which ISRU icon does that card show?")
    crash_hazards: int = fact(
        "How many Crash Hazards are Adjacent to the target's Site?", "Skull icons.", range=(0, 6), usually=0
    )
    buggy_road: bool = rare("Does a buggy road link firer and target?", "Whatever else links them.")
    atmosphere: bool = rare("Is the firer or the target on an Atmospheric Site?", "The cloud icon.")
    firer_on_site: bool = rare("Is the firing card on a Site?", "Matters for a fighting mirror.")
    powersat: bool = fact("Does the mirror get Powersat power?", "Your own, or by negotiation.")
    operational: bool = normal(
        "Is the weapon Operational as it fires?", "It and its supports have survived so far."
    )
    already_attacked: bool = rare("Has it fired already in this player's Turn?", "In attack or defense.")
    supports_a_weapon: bool = rare("Does the card support another weapon that fires?", "As its reactor, say.")
    shares_therm: bool = rare("Does it need a Therm that another firing weapon uses?", "Of a radiator.")
    other_target: bool = rare(
        "Is it aimed at something outside the battle?",
        "Not the defending Space, or for a defender not the attacker.",
    )
    outside_defending_space: bool = rare(
        "Does a defender fire from outside the defending Space?", "From next door."
    )
    damaged: bool = rare("Is the firing Factory damaged?", "It has a damage chit.")
    off_claim: bool = rare(
        "Is the firing Factory a Mobile Factory off a Claim?", "It is a Spacecraft there.", module="module-1"
    )
    gray_goo: bool = rare("Is the raygun fired as beamed gray goo?", "With a third die.", words=("goo",))
    pharmaceutics: bool = rare(
        "Do you have an Anchored Pharmaceutics Bernal?", "Or its Lab.", module="module-2"
    )
    antimatter_lab: bool = rare(
        "Do you have the Antimatter Bernal Lab?", "The promoted Bernal.", module="module-2"
    )
    aqua: int = fact("How much Aqua do you have?", "For an amat bomb.", range=(0, 99), usually=1)
    paid: int = stated("How much Aqua is paid for the shot?", (0, 9))
    biological: bool = rare("Is a biological warhead claimed?", "Yellow's kamikazes always carry one.")
    humans_aboard: bool = rare("Do Humans ride the kamikaze or dropstone?", "Crew or Colonists.")
    dive_bomb: bool = rare(
        "Did the Stack dive-bomb in this Turn?", "Through lander burns for free, or onto a dropstone."
    )
    on_flyby: bool = normal("Is the targeted dropstone still on its flyby?", "Where it was first placed.")
    comet: bool = rare(
        "Is the dropstone a whole Synodic Comet?",
        "Only once you have completed New Venus or Footfall.",
        module="futures",
    )
    frostline: bool = rare("Is it a frostline dropstone?", "A tank of water.", words=("frostline",))
    zone: Zone = fact("In which Zone is the target?", "Only for a frostline dropstone.", optional=True)
    colony_on_factory: bool = rare("Is there a Colony on the Site?", "A dome.")
    mass_beam: bool = rare("Have you completed Mass Beam?", "The Future.", module="futures")
    antimatter_future: bool = rare("Have you completed Antimatter?", "The Future.", module="futures")
    solar_powered: bool = rare("Is the weapon or a support Solar-Powered?", "The sun icon.", module="futures")
    dyson_bubble: bool = rare(
        "Does the target use Dyson Bubble against you?",
        "Their own Future, or an ally's by a deal.",
        module="futures",
    )

    def may_be_on_site(self) -> bool:
        return self.target is Target.SITE


@define("3E2l Target Column")
def column(m: Shot) -> Column:
    """A Site is column E, or F with enemy Humans; all else is G, Bernals and landing craft included."""
    if in_space(m):
        return Column.SPACE
    colonized = at_issue(m, "colony_on_factory") and m.colony_on_factory and m.target is Target.SITE
    return Column.MANNED_SITE if colonized or m.manned else Column.UNMANNED_SITE


def in_space(m: Shot) -> bool:
    return m.landing if m.target is Target.SITE else m.target is not Target.DROPSTONE
