"""GW and TW thrusters (1C)."""

from typing import Any

from kg.rules import Choice, Facts, fact, given, mentioned, option
from source_rules.hf4.table.modules import MODULE_1


class Power(Choice):
    MW = option("mw", "An ordinary (MW) thruster")
    GW = option("gw", "GW thruster", module=MODULE_1)
    TW = option("tw", "TW thruster", module=MODULE_1)
    FREIGHTER = option("freighter-card", "A Freighter card", module=MODULE_1)


def implied_power(said: Any) -> Power | None:
    return Power.GW if said.afterburn_bonus is not None or said.thruster_grade == "isotope" else None


class Rated(Facts):
    thruster: Power = fact(
        "Which kind of thruster is activated?",
        "A TW thruster is the Purple-Side of a GW one.",
        usually=Power.MW,
        follows=implied_power,
        module="module-1",
    )

    def is_gigawatt(self) -> bool:
        return self.thruster in (Power.GW, Power.TW)


class Afterburning(Rated):
    afterburn_bonus: int = fact(
        "How much thrust does the GW or TW afterburn add?",
        "The +X in its flame.",
        range=(1, 12),
        module="module-1",
    )

    def is_gigawatt(self) -> bool:
        return super().is_gigawatt() or (not mentioned(self, "thruster") and given(self, "afterburn_bonus"))
