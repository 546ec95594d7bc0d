"""The facts of one weapon's shot, and the column in which its target defends (3E1, 3E2l)."""

from typing import Any

from kg.rules import Choice, Facts, at_issue, define, fact, governs, option, rare, stated, total
from source_rules.hf4.actions.m3_conflict.d_war.d8_battles import Battle, Range
from source_rules.hf4.table.bribes import BribePrice
from source_rules.hf4.table.card import BaseThrust, Cooled, Isru, Supported
from source_rules.hf4.table.combat import (
    Aimed,
    Diving,
    Effect,
    FireValue,
    OnFlyby,
    Target,
    WaterTank,
    WholeComet,
)
from source_rules.hf4.table.factory import Colonized, Damageable
from source_rules.hf4.table.humans import Manned, Occupant
from source_rules.hf4.table.modules import FUTURES, MODULE_1, MODULE_2
from source_rules.hf4.table.player import Funds, Payment
from source_rules.hf4.table.power import Solar
from source_rules.hf4.table.site import InZone


class Weapon(Choice):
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


BERNALS = (Target.ANCHORED_BERNAL, Target.UNANCHORED_BERNAL)


class Column(Choice):
    UNMANNED_SITE = "E"
    MANNED_SITE = "F"
    SPACE = "G"


class Firer(Choice):
    CREW = "crew"
    COLONIST = option("colonist", module=MODULE_2)
    ROBONAUT = "robonaut"
    ANCHORED_BERNAL = option("anchored-bernal", module=MODULE_2)
    UNANCHORED_BERNAL = option("unanchored-bernal", module=MODULE_2)
    OTHER = "other"


class Entry(Facts):
    effect: Effect = fact("Which effect?", "One icon of that cell.")
    lowest: int = fact("From which fire value?", "The X of X+ or X-Y.", range=(0, 30))
    highest: int = fact(
        "Up to which fire value?", "The Y of X-Y; leave it out for X+.", range=(0, 40), usually=40
    )


def implied_weapon(said: Any) -> Weapon | None:
    if said.dive_bomb or said.biological:
        return Weapon.KAMIKAZE
    return Weapon.DROPSTONE if said.frostline or said.comet else Weapon.RAYGUN if said.gray_goo else None


class Shot(
    Solar,
    Battle,
    Cooled,
    Funds,
    Payment,
    InZone,
    Damageable,
    Colonized,
    Isru,
    BaseThrust,
    Supported,
    Manned,
    Aimed,
    FireValue,
    Diving,
    OnFlyby,
    WholeComet,
    WaterTank,
    BribePrice,
):
    weapon: Weapon = fact(
        "Which weapon is it?",
        "A gun is a card of rad-hardness 8 or more. Marines are Humans who make a buggy attack "
        "with no buggy.",
        follows=implied_weapon,
    )
    manned: bool = fact(
        "Are there enemy Humans on that Site or dropstone?",
        "Crew, Colonists or a Colony, even a Submarine one; or buggies sent from a manned Stack.",
        words=("manned",),
        instead_of=("occupants",),
    )
    occupants: list[Occupant] = fact(
        "What has the enemy there?", "Each kind of card or Token.", optional=True
    )
    landing: bool = rare("Is the target landing in this Turn?", "It came down on the Site in this move.")
    roll: int = fact(
        "What do the dice show, in all?",
        "Before modifiers.",
        range=(1, 18),
        optional=True,
        words=("roll", "rolls"),
    )
    gun_rad_hardness: int = fact(
        "What is the gun's rad-hardness?",
        "Of the firing card.",
        range=(0, 11),
        words=("gun rad-hardness", "gun of rad-hardness"),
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
    component: Firer = fact(
        "Which kind of card fires?", "For amat bombs, marines and Green's mirrors.", optional=True
    )
    crash_hazards: int = fact(
        "How many Crash Hazards are Adjacent to the target's Site?", "Skull icons.", range=(0, 6), usually=0
    )
    buggy_road: bool = rare("Does a buggy road link firer and target?", "Whatever else links them.")
    atmosphere: bool = rare("Is the firer or the target on an Atmospheric Site?", "The cloud icon.")
    firer_on_site: bool = rare(
        "Is the firing card on a Site?",
        "Matters for a fighting mirror.",
        follows=lambda said: said.range is Range.COLOCATED and said.target is Target.SITE,
    )
    powersat: bool = fact("Does the mirror get Powersat power?", "Your own, or by negotiation.")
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
    off_claim: bool = rare(
        "Is the firing Factory a Mobile Factory off a Claim?", "It is a Spacecraft there.", module=MODULE_1
    )
    gray_goo: bool = rare("Is the raygun fired as beamed gray goo?", "With a third die.", words=("goo",))
    pharmaceutics: bool = rare(
        "Do you have an Anchored Pharmaceutics Bernal?", "Or its Lab.", module=MODULE_2
    )
    antimatter_lab: bool = rare(
        "Do you have the Antimatter Bernal Lab?", "The promoted Bernal.", module=MODULE_2
    )
    biological: bool = rare("Is a biological warhead claimed?", "Yellow's kamikazes always carry one.")
    mass_beam: bool = rare("Have you completed Mass Beam?", "The Future.", module=FUTURES)
    antimatter_future: bool = rare("Have you completed Antimatter?", "The Future.", module=FUTURES)
    dyson_bubble: bool = rare(
        "Does the target use Dyson Bubble against you?",
        "Their own Future, or an ally's by a deal.",
        module=FUTURES,
    )

    def may_be_on_site(self) -> bool:
        return self.target is Target.SITE


@define("3E2l Target Column")
def holds_humans(m: Shot) -> bool:
    """A Site is manned if the enemy has Humans there."""
    return any(occupant.is_human for occupant in m.occupants)


is_manned = total(governs(Shot), "manned", "Manned", holds_humans)


@define("3E2l Target Column")
def column(m: Shot) -> Column:
    """A Site is column E, or F with enemy Humans; all else is G, Bernals and landing craft included."""
    if in_space(m):
        return Column.SPACE
    colonized = at_issue(m, "colony_on_factory") and m.colony_on_factory and m.target is Target.SITE
    return Column.MANNED_SITE if colonized or is_manned(m) else Column.UNMANNED_SITE


def in_space(m: Shot) -> bool:
    return m.landing if m.target is Target.SITE else m.target is not Target.DROPSTONE
