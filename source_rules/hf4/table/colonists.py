"""Colonists: their Professions and their promoted Abilities (2C)."""

from typing import ClassVar

from kg.rules import Choice, Facts, book, define, fact, governs, in_play, option, rare
from source_rules.hf4.table.modules import MODULE_2
from source_rules.hf4.table.turn import Operating, Operation


class Profession(Choice):
    NONE = "none"
    MINER = option("miner", module=MODULE_2)
    PROSPECTOR = option("prospector", module=MODULE_2)
    INDUSTRIALIST = option("industrialist", module=MODULE_2)
    ENGINEER = option("engineer", module=MODULE_2)


class Colonist(Choice):
    """By the name on the Purple-Side."""

    WET_NANO_SEED_SAIL = "wet-nano-seed-sail"
    JOSEPHSON_IMPLANTS = "josephson-implants"
    NEW_ATTICA_SECESSIONISTS = "new-attica-secessionists"
    RENAISSANCE_MAN = "renaissance-man"
    BLUE_GOO_SYBONTS = "blue-goo-sybonts"
    SOLDIER_CASTE = "soldier-caste"
    EUGENIC_PILGRIMS = "eugenic-pilgrims"
    RENTAL_BODY_GUILD = "rental-body-guild"
    ALCHEMIST_AVIATRICES = "alchemist-aviatrices"
    GROUP_MIND_IMMORTALISTS = "group-mind-immortalists"
    SVALBARD_CARETAKERS = "svalbard-caretakers"
    ICEWORMS = "iceworms"
    MARTIAN_ASSEMBLY = "martian-assembly"
    TRANSORBITAL_RAILWORKERS = "transorbital-railworkers"
    UTILITY_FOG_HALBONAUT = "utility-fog-halbonaut"
    FRANKENSTEIN_NAVIGATOR = "frankenstein-navigator"
    CREEPER_NEOGEN = "creeper-neogen"
    NEUMANN_MATTER = "neumann-matter"


class Talented(Facts):
    colonist_abilities: list[Colonist] = fact(
        "Which promoted Colonists of yours bear on it?",
        "By their Purple-Sides. List only those in that Space, unless the Ability says that it "
        "works anywhere.",
        usually=[],
        module="module-2",
    )


def employs(m: Talented, *colonists: Colonist) -> bool:
    """The Ability of any of these promoted Colonists applies."""
    return in_play("module-2") and any(colonist in m.colonist_abilities for colonist in colonists)


class Emancipation(Facts):
    robots_emancipated: bool = rare(
        "Have the Robots been emancipated?", "By an empty queue, or the uplift Future.", module=MODULE_2
    )


def declines_delegates(claimed: int, due: int) -> bool:
    """In a later version, a player may take fewer delegates than exomigration offers."""
    return bool(book["later", "optional_delegate"]) and claimed < due


class Staffed(Operating, Operation):
    """An Operation that a Colonist of one Profession can do as a free action."""

    specialty_of: ClassVar[Profession]

    specialist: Profession = fact(
        "Which Profession has your Colonist in that Space?",
        "The one who is to do it as a free action.",
        usually=Profession.NONE,
        module="module-2",
    )
    specialty_used: bool = rare(
        "Has that Colonist used its specialty in this Turn?", "Each has one use.", module=MODULE_2
    )

    def uses_the_operation(self) -> bool:
        return not (by_prospector(self) or by_industrialist(self))


def is_specialty(m: Staffed, profession: Profession) -> bool:
    return m.specialty_of is profession and m.specialist is profession and not m.specialty_used


@define("2C1b Prospector", "2Cb Profession")
def by_prospector(m: Staffed) -> bool:
    """Once a Turn, a Colocated prospector prospects or promotes as a free action."""
    return is_specialty(m, Profession.PROSPECTOR)


@define("2C1c Industrialist", "2Cb Profession")
def by_industrialist(m: Staffed) -> bool:
    """Once a Turn, a Colocated industrialist industrializes, anchors or nanofactures as a free action."""
    return is_specialty(m, Profession.INDUSTRIALIST)


specialties = governs(Staffed)


@specialties.forbid("D1b Operation")
def not_a_free_action(m: Staffed) -> bool:
    """This takes your Operation for the Turn, unless a Colonist's specialty makes it a free action."""
    return not m.operation and m.uses_the_operation()


def wants_it_free(m: Staffed) -> bool:
    return m.specialist is not Profession.NONE and (m.already_operated or not m.operation)


@specialties.forbid("2C1b Prospector", "2C1 Professions")
def no_prospector(m: Staffed) -> bool:
    """Only a Colocated prospector prospects or promotes as a free action, and each only once in a Turn."""
    return m.specialty_of is Profession.PROSPECTOR and wants_it_free(m) and not by_prospector(m)


@specialties.forbid("2C1c Industrialist", "2C1 Professions")
def no_industrialist(m: Staffed) -> bool:
    """Only a Colocated industrialist does this as a free action, and each only once in a Turn."""
    return m.specialty_of is Profession.INDUSTRIALIST and wants_it_free(m) and not by_industrialist(m)


specialties.explain(
    "free_prospector",
    lambda m: by_prospector(m),
    "Once a Turn, a Colocated prospector prospects or promotes as a free action.",
    "2C1b Prospector",
)
specialties.explain(
    "free_industrialist",
    lambda m: by_industrialist(m),
    "Once a Turn, a Colocated industrialist industrializes, anchors or nanofactures as a free action.",
    "2C1c Industrialist",
)
