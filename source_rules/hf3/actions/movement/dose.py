"""What a radiation roll (H6.2) and a Solar Flare (L2.4) share: the card at risk, and its stated fate."""

from collections.abc import Callable
from enum import StrEnum
from typing import Self

from kg.rules import Facts, fact, given


class Target(StrEnum):
    ORDINARY = "ordinary"
    RADIATOR = "radiator"
    FFT = "fft"
    MOBILE_FACTORY = "mobile-factory"
    BERNAL = "bernal"
    BABBAGE_HALBONAUT = "babbage-halbonaut"


FIXED_HARDNESS = {Target.FFT: 8, Target.BABBAGE_HALBONAUT: 6}


class Dose(Facts):
    heavy: bool = fact(
        "Is the radiator on its heavy side?", "The end with more mass.", usually=False, module="support"
    )
    stated_result: int = fact(
        "What result does the player claim?", "After modifiers.", range=(-30, 30), optional=True
    )
    stated_hit: bool = fact(
        "Does the player accept that the card is hit?",
        "Say no if it is treated as unharmed, and yes if it is lost or, as a heavy radiator, flipped.",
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

    def fate_misstated(self, hit: Callable[[Self], bool], lost: Callable[[Self], bool]) -> bool:
        if given(self, "stated_hit") and self.stated_hit != hit(self):
            return True
        return given(self, "stated_decommissioned") and self.stated_decommissioned != lost(self)
