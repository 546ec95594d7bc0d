"""What a radiation roll (H6.2) and a Solar Flare (L2.4) share: the card at risk, and its stated fate."""

from kg.rules import ASK, Choice, Facts, book, define, fact, given, governs, option, rare, stated
from source_rules.hf3.table.card import Patent
from source_rules.hf3.table.modules import BERNAL_MODULE, COLONIST_MODULE, FREIGHTER_MODULE, SUPPORT_MODULE
from source_rules.high_frontier import Owner


class Target(Choice):
    ORDINARY = "ordinary"
    RADIATOR = option("radiator", module=SUPPORT_MODULE)
    FFT = option("fft", "FFT")
    MOBILE_FACTORY = option("mobile-factory", module=FREIGHTER_MODULE)
    BERNAL = option("bernal", module=BERNAL_MODULE)
    BABBAGE_HALBONAUT = option("babbage-halbonaut", module=COLONIST_MODULE)


class Dose(Facts):
    rad_hardness: int = Patent.rad_hardness
    heavy: bool = Patent.heavy
    card: Target = fact(
        "What kind of card is at risk?",
        "Check each card against the same roll.",
        usually=Target.ORDINARY,
        follows=lambda said: Target.RADIATOR if said.heavy or said.in_use else None,
    )
    in_use: bool = Patent.in_use
    promoted_bernal_here: Owner = fact(
        "Whose promoted Bernal or Ersatz-Bernal is on the same space?",
        "You means the card's owner. Choose nobody for an unpromoted Bernal.",
        usually=Owner.NOBODY,
        module=BERNAL_MODULE,
    )
    stated_result: int = stated("What result, after modifiers, does the player claim?", (-30, 30))
    stated_hit: bool = fact(
        "Does the player say that the target is hit?",
        "Yes if it is lost or, as a heavy radiator, flipped. For an attack, give the first target.",
        optional=True,
    )
    stated_decommissioned: bool = fact(
        "Does the player treat the card as lost?",
        "Give it to have it checked. Say no for a radiator that only flips.",
        optional=True,
    )

    def asks_for_fate(self) -> bool:
        """A player who only wants the result checked is asked nothing about the card."""
        return not given(self, "stated_result") or given(self, "stated_decommissioned")


class Roll(Facts):
    pays_to_skip: bool = rare(
        "Do you pay WT to skip the roll?",
        "Failure is not an option.",
        words=("skip",),
        follows=lambda said: (ASK if said.roll else True) if said.hazard in ("radiation", "epic") else None,
    )
    after_rolling: bool = rare(
        "Had the die been rolled already?",
        ("Before you paid, or used the privilege."),
        follows=lambda said: bool(said.roll),
    )


@governs(Dose).impossible
def heavy_but_no_radiator(m: Dose) -> bool:
    """Only a radiator has a heavy side."""
    return m.heavy and m.card is not Target.RADIATOR


@define("B7 FFT")
def tank_hardness(m: Dose) -> int:
    """An FFT is a card of rad-hardness {fft_rad_hardness}."""
    return book.fft_rad_hardness


@define("Q2.11.2 Babbage Halbonaut")
def babbage_hardness(m: Dose) -> int:
    """The Babbage Halbonaut hardens itself too, to {babbage_rad_hardness}."""
    return book.babbage_rad_hardness


def hardness(m: Dose) -> int:
    if m.card is Target.FFT:
        return tank_hardness(m)
    return babbage_hardness(m) if m.card is Target.BABBAGE_HALBONAUT else m.rad_hardness
