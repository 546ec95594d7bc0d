"""The numbers of crash and radiation rolls (H6.1, H6.2), shared by single rolls and whole flights."""

from fractions import Fraction

from kg.rules import ASK, Gap, at_issue, book, define, fact, rare
from source_rules.hf3.table.modules import COLONIST_MODULE
from source_rules.hf3.table.politics import privilege_active
from source_rules.hf3.table.spacecraft import Borrower
from source_rules.high_frontier import Color, Owner

CRASH_SURVIVAL = Fraction(5, 6)


class Payer(Borrower):
    siren: bool = rare(
        "Does Siren Cybernautics lower your price for skipping a roll?",
        "It is a Colonist card.",
        module=COLONIST_MODULE,
    )


class Exposed(Payer):
    cycler: Owner = fact(
        "Who uses purple's privilege against Earth's radiation belts?",
        "You, if you are purple. Opponent, if purple lends it to you before the roll.",
        usually=Owner.NOBODY,
        follows=lambda said: ASK if said.player is Color.PURPLE and said.earth_belt else None,
    )


@define("H6.1 Crash Hazards")
def skip_price(m: Payer) -> int:
    """Skipping a crash roll costs {crash_roll_price} WT."""
    return book.crash_roll_price


@skip_price.instead("Q2.11.18 Siren Cybernautics", when=lambda m: m.siren)
def siren_price(m: Payer) -> int:
    """With Siren Cybernautics, skipping a crash roll costs {siren_crash_price} WT."""
    return book.siren_crash_price


@define("Q2.2.3 United Nations Cosmonauts", "D6 Faction Privileges")
def cycler_works(m: Exposed) -> bool:
    """Purple's privilege, which may be lent, needs peace and purple's Bernal in its starting orbit."""
    if m.cycler is Owner.OPPONENT:
        return m.lent_privilege_works()
    return (
        m.cycler is Owner.YOU
        and (not at_issue(m, "player") or m.player is Color.PURPLE)
        and privilege_active(m)
    )


def chance_to_survive(rad_hardness: int, modifier: int) -> Fraction:
    """The share of die rolls that, with the modifier, are no higher than the rad-hardness."""
    return min(max(rad_hardness - modifier, 0), 6) * Fraction(1, 6)


shield_covers_the_climb = Gap(
    "I7.5 Boosting Radiation Hazard",
    "H6.2.3 Promoted Bernal Protection",
    why="Every boost to a Bernal but purple's rolls for radiation, yet a promoted one shields cards with it.",
    readings=("The cards arrive shielded.", "The roll is for the way up, before they are shielded."),
)
