"""Prospecting (14.5B, 14.7, 19.3, 20.3A)."""

from enum import StrEnum

from kg.rules import ASK, Action, Gap, check, define, fact, given, mentioned, rare, stated
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.card import Isru
from source_rules.hf2.table.performer import Performer, ScienceOperation, operation
from source_rules.hf2.table.site import SiteHydration
from source_rules.hf2.table.terms import DIE


class Platform(StrEnum):
    RAYGUN = "raygun"
    BUGGY = "buggy"
    MISSILE = "missile"
    NONE = "none"


class Position(StrEnum):
    ON_SITE = "on-site"
    ADJACENT = "adjacent"
    FARTHER = "farther"


class Site(SiteHydration):
    roll: int = fact("What was rolled?", "Give it only if the result is disputed.", range=DIE, optional=True)


class Prospect(Isru, ScienceOperation):
    tool: Platform = fact(
        "Which platform has the card whose ISRU is used?",
        "A robonaut, crew or colonist. None if no card there has an ISRU rating; a Bernal has none.",
        optional=True,
    )
    position: Position = fact(
        "Where is that card?",
        "On the site, or adjacent to it in a Bernal or rocket. The performer may be anywhere.",
    )
    stated_isru: int = stated("Which ISRU rating is used for the prospect?", (0, 9))
    site: Site = fact("The site")
    result_disputed: bool = rare(
        "Is the dispute about whether the prospect succeeds?", "Whether it earns a claim."
    )
    afterburner_cooling: bool = rare(
        "Does an afterburner cool the robonaut?",
        "In place of a radiator.",
        follows=lambda said: ASK if said.afterburned is False else None,
    )
    afterburned: bool = fact("Was the afterburn fuel spent this turn?", "During this turn's move.")
    eureka_roll: int = fact(
        "What did the first lander on Eureka roll?",
        "To see whether it is a science site.",
        range=DIE,
        optional=True,
    )


prospect = Action(
    "prospect",
    "Prospect a site",
    Prospect,
    "16.0 Operations",
    phrases=(
        "prospect a site",
        "roll to claim an asteroid",
        "raygun prospect from my Bernal",
        "my scientist prospects by teleoperation",
        "prospect Luna from the orange Bernal",
        "cool a missile robonaut with the afterburner",
        "is Eureka a science site",
    ),
    examples={"A Bernal alone": {"tool": "none", "position": "adjacent"}},
    scope="Legal means that you may try. The ISRU test and the roll are the base game's.",
)
prospect.include(operation)


@prospect.forbid("16.0 Operations", "20.3A Specialization", "19.5B Dirt-Propelled")
def no_isru_unit(m: Prospect) -> bool:
    """Prospecting needs a card with an ISRU rating at the site, and a Bernal is no such card."""
    if m.position is Position.FARTHER:
        return not (given(m, "tool") and m.tool is Platform.BUGGY)  # Buggy roads are the base game's.
    return given(m, "tool") and m.tool is Platform.NONE


@define("20.3A Specialization", "20.3C Platforms and ISRU")
def isru_used(m: Prospect) -> int:
    """The ISRU rating is that of the unit at the site, whoever performs the operation."""
    return m.isru


check(prospect, "isru", "The ISRU rating", isru_used)


@prospect.forbid("14.7 Errata")
def cooling_unpaid(m: Prospect) -> bool:
    """An afterburner cools a prospecting robonaut only if it is a missile that afterburned this turn."""
    return m.afterburner_cooling and not (
        m.afterburned and (not given(m, "tool") or m.tool is Platform.MISSILE)
    )


@prospect.allow("19.3 Moving Your Bernal", "14.5D Lunar Factory")
def from_the_bernal(m: Prospect) -> bool:
    """A raygun in a Bernal may prospect the adjacent sites, as Orange's may Luna."""
    return m.position is Position.ADJACENT and m.tool is Platform.RAYGUN


@prospect.allow("20.3A Specialization", "16.0A Colonist Operations")
def teleoperates(m: Prospect) -> bool:
    """A colonist prospects from afar with the ISRU of a unit at the site."""
    return m.performer is Performer.COLONIST and not no_isru_unit(m)


eureka_faces = Gap(
    "14.5B Lab", why="Eureka is a science site on half the rolls, and the book does not say which half."
)


@prospect.forbid("14.5B Lab")
def reads_the_eureka_roll(m: Prospect) -> bool:
    """The first lander on Eureka rolls for an even chance that it is no science site."""
    return given(m, "eureka_roll") and eureka_faces()


left_to_base(
    prospect,
    "The range, ISRU test and roll of a prospect",
    "5.6",
    "16.0 Operations",
    "20.3A Specialization",
    "14.7 Errata",
    "19.3 Moving Your Bernal",
    when=lambda m: (
        m.result_disputed
        or mentioned(m.site, "hydration")
        or given(m.site, "roll")
        or (m.position is Position.ADJACENT and m.tool is not Platform.RAYGUN)
        or m.position is Position.FARTHER
    ),
)
