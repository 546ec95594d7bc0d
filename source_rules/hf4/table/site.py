"""A Site (B7a). An action nests a `site` that inherits just the parts that its rules read."""

from typing import Any

from kg.rules import ASK, Choice, Facts, fact, governs, rare
from source_rules.hf4.table.player import Whose
from source_rules.high_frontier import Zone


class Spectral(Choice):
    C = "C"
    S = "S"
    M = "M"
    V = "V"
    D = "D"
    H = "H"


class Border(Choice):
    NONE = "none"
    RED = "red"
    BLUE = "blue"
    YELLOW = "yellow"


class Sized(Facts):
    size: int = fact(
        "What size is the Site?",
        "The large number on it, or 0 for a target in space.",
        range=(0, 11),
        words=("size",),
    )


class Hydrated(Facts):
    hydration: int = fact(
        "What is the Site's Hydration?", "Count its water drops.", range=(0, 4), words=("hydration",)
    )


class Lettered(Facts):
    spectral_type: Spectral = fact("What is the Spectral Type?", "The letter on the Site or the card.")


class Atmosphere(Facts):
    atmospheric: bool = rare(
        "Is it an Atmospheric Site?",
        "It shows a cloud.",
        follows=lambda said: said.aerostat or (ASK if said.whole_move.rocketplane else None),
    )
    aerostat: bool = rare("Is it an aerostat?", "Its name says so.")


class Icons(Facts):
    leaf: bool = rare("Is it an Astrobiology Site?", "It shows a leaf.")
    wave: bool = rare("Is it a Submarine Site?", "It shows a blue wave.")
    push: bool = rare("Is it a Push Site?", "It shows the push icon.")


class Bordered(Facts):
    comet_color: Border = fact(
        "Has the Site a colored border?", "That marks a Synodic Comet.", usually=Border.NONE
    )


def luna_unless_described(said: Any) -> bool | None:
    """An action may assume Luna, as Module 3's question about prospecting does, but not of any other Site."""
    move = said.whole_move
    about_leave = said.module_on("module-3") and (move.politics or move.permission is not None)
    described = any(value is not None for value in (said.size, said.hydration, said.kreutz, move.isru))
    return None if about_leave and not described else False


class Lunar(Facts):
    luna: bool = rare("Is the Site on Luna?", "Either of its two Sites.", follows=luna_unless_described)


class Sungrazer(Facts):
    kreutz: bool = rare("Is the Site the kreutz sungrazer?", "The Synodic Comet of that name.")


class Claimed(Facts):
    claim: Whose = fact(
        "Whose Claim is on the Site?",
        "A disk in a player's color.",
        follows=lambda said: (
            Whose.NOBODY if said.busted else None if said.factory is Whose.NOBODY else said.factory
        ),
    )
    busted: bool = rare("Is the Site Busted?", "A red disk covers it.")


def uses_a_factory(said: Any) -> bool:
    return bool(said.factory_assist or said.whole_move.rocketplane) or said.permission is not None


class Industrialized(Facts):
    factory: Whose = fact(
        "Whose Factory is on the Site?",
        "A cube on the Claim.",
        usually=Whose.NOBODY,
        follows=lambda said: ASK if said.colony or uses_a_factory(said) else None,
    )
    colony: bool = rare("Has that Factory a Colony?", "A dome on the cube.")


class Assisting(Facts):
    factory_assist: bool = rare(
        "Is a Factory's assist used?",
        "In place of enough thrust. If you name a Factory, it is used where it is needed.",
        follows=lambda said: said.factory in (Whose.YOU, Whose.OPPONENT) or said.permission is not None,
    )


class InZone(Facts):
    zone: Zone = fact(
        "In which Heliocentric Zone is it?",
        "Where it is done. For a shot or a dropstone, where that arrives.",
        words=("zone",),
    )


@governs(Atmosphere).impossible
def airless_aerostat(site: Atmosphere) -> bool:
    """Every aerostat is an Atmospheric Site."""
    return site.aerostat and not site.atmospheric


@governs(Claimed).impossible
def busted_claim(site: Claimed) -> bool:
    """A Busted Site holds no Claim."""
    return site.busted and site.claim is not Whose.NOBODY


@governs(Industrialized).impossible
def colony_alone(site: Industrialized) -> bool:
    """A Colony on a Site stands on a Factory."""
    return site.colony and site.factory is Whose.NOBODY
