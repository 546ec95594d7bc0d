"""Where and when a Colonist's printed ability works (Q2.11)."""

from enum import StrEnum

from kg.rules import Action, Choice, Facts, fact, option
from source_rules.hf3.table.modules import needs_colonists
from source_rules.hf3.table.site import Markings
from source_rules.high_frontier import Zone


class Ability(StrEnum):
    EUGENIC_PILGRIMS = "eugenic-pilgrims"
    GYPSY_ALCHEMISTS = "gypsy-alchemists"
    OTHER_IN_BERNAL = "other-in-bernal-ability"
    JOSEPHSON_IMPLANTS = "josephson-implants"
    SMART_PETS = "smart-pets"
    SEED_SAIL = "seed-sail"


IN_BERNAL = (Ability.EUGENIC_PILGRIMS, Ability.GYPSY_ALCHEMISTS, Ability.OTHER_IN_BERNAL)


class Quarters(StrEnum):
    BERNAL = "your-bernal"
    ERSATZ_BERNAL = "your-ersatz-bernal"
    ELSEWHERE = "elsewhere"


class Part(Choice):
    PERFORMS = "performs-it"
    LENDS_ISRU = option("lends-its-isru", "Lends its ISRU")
    NEITHER = "neither"


class AbilityUse(Facts):
    colonist: Ability = fact("Whose ability is it?", "Other-in-bernal-ability is any that begins In Bernal.")
    place: Quarters = fact(
        "Where is the Colonist?", "For the Smart Pets, where the card is put.", module="bernal"
    )
    part: Part = fact(
        "What part do the Josephson Implants take in the operation?", "Their text asks for one."
    )
    zone: Zone = Markings.zone


use_ability = Action(
    "use-ability",
    "Use a Colonist's printed ability",
    AbilityUse,
    "Q2.11 Colonists",
    phrases=(
        "use my colonist's special ability",
        "does an In Bernal ability work at my ersatz Bernal",
        "put the Smart Pets in my ersatz Bernal",
        "do the Josephson Implants count as performing an op",
        "use the Gypsy Alchemists or Eugenic Pilgrims",
        "use the seed sail's ability near Neptune",
    ),
    examples={"Away from the Bernal": {"colonist": "eugenic-pilgrims", "place": "elsewhere"}},
    scope="Only the book's note on the card was checked. What the ability does is printed on the card.",
)


use_ability.include(needs_colonists)


@use_ability.forbid("R3 Bernal Module")
def no_bernal_to_be_in(m: AbilityUse) -> bool:
    """Without the Bernal module, no Colonist is ever in a Bernal."""
    return m.colonist in (*IN_BERNAL, Ability.SMART_PETS)


@use_ability.forbid("Q2.11.1 In Bernal")
def not_in_a_bernal(m: AbilityUse) -> bool:
    """An In Bernal ability works only with the Colonist at your Bernal or Ersatz-Bernal."""
    return m.colonist in IN_BERNAL and m.place is Quarters.ELSEWHERE


@use_ability.forbid("Q2.11.5 Calypso 2 Seed-Sail", "K4.2.2 Uncommon Examples of Using a Card")
def sail_in_the_dark(m: AbilityUse) -> bool:
    """The Seed Sail is solar-powered, so its thruster and abilities fail in the Neptune zone."""
    return m.colonist is Ability.SEED_SAIL and m.zone is Zone.NEPTUNE


@use_ability.allow("Q2.11.7 Eugenic Pilgrims")
def pilgrims_at_home(m: AbilityUse) -> bool:
    """The Eugenic Pilgrims' text applies to your Bernal and your Ersatz-Bernal alike."""
    return m.colonist is Ability.EUGENIC_PILGRIMS and not not_in_a_bernal(m)


@use_ability.allow("Q2.11.10 Gypsy Alchemists")
def alchemists_at_home(m: AbilityUse) -> bool:
    """The Gypsy Alchemists help a Factory Refuel at your Bernal from either of your Bernals."""
    return m.colonist is Ability.GYPSY_ALCHEMISTS and not not_in_a_bernal(m)


@use_ability.allow("Q2.11.1 In Bernal")
def in_a_bernal(m: AbilityUse) -> bool:
    """An In Bernal ability works at your Bernal or your Ersatz-Bernal."""
    return m.colonist in IN_BERNAL and not not_in_a_bernal(m)


@use_ability.forbid("Q2.11.12 Josephson Implants")
def implants_idle(m: AbilityUse) -> bool:
    """The Josephson Implants' text applies when they perform an operation or lend it their ISRU rating."""
    return m.colonist is Ability.JOSEPHSON_IMPLANTS and m.part is Part.NEITHER


@use_ability.forbid("Q2.11.19 Smart Pets")
def pets_astray(m: AbilityUse) -> bool:
    """The Smart Pets' text puts them in your Bernal stack or your Ersatz-Bernal stack."""
    return m.colonist is Ability.SMART_PETS and m.place is Quarters.ELSEWHERE
