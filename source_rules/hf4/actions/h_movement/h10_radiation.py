"""Entering a Radiation Belt (H10)."""

from fractions import Fraction
from typing import Any

from kg.rules import Action, book, check, define, fact, given, mentioned, rare, stated
from source_rules.hf4.actions.h_movement.h7_hazards import DIE_FACES
from source_rules.hf4.actions.m3_conflict.a_changes.a3d_movement import Belt, radiation_roll_in_conflict
from source_rules.hf4.table.bernal import BernalCard, Patient, at_home
from source_rules.hf4.table.card import HardenedStack
from source_rules.hf4.table.craft import Glitchable
from source_rules.hf4.table.freighter import Irradiated
from source_rules.hf4.table.modules import MODULE_2
from source_rules.hf4.table.politics import Politics, Season
from source_rules.hf4.table.thrust import NetThrust, net_thrust
from source_rules.high_frontier import Sector


def is_about_the_cycler(said: Any) -> bool:
    at_home = said.home_ability is not None or said.cycler_lent is not None
    return said.roll is None and not at_home and (said.cycler_nearby is not None or said.anchored is not None)


class BeltRoll(Irradiated, Patient, NetThrust, HardenedStack, Season, Belt, Glitchable):
    roll: int = fact("What did you roll?", "One die for the whole Stack.", range=(1, 6), words=("rolled",))
    heavy: bool = rare("Is the card a radiator in its heavy Orientation?", "As it is turned.")
    pays_to_skip: bool = rare("Do you pay FINAO to avoid the roll?", "In Aqua.")
    skips_roll: bool = rare(
        "Do you pass the belt without rolling?", "And without paying.", follows=is_about_the_cycler
    )
    stated_result: int = stated("What is the result said to be?", (-30, 30))
    stated_hit: bool = stated("Is the card said to fail the roll?")
    stated_decommissioned: bool = stated("Is the card said to be Decommissioned?")
    cycler_lent: bool = rare(
        "Does another player's Tourism Cycler Home Bernal excuse you?",
        "By negotiation, before the roll.",
        module=MODULE_2,
    )
    belt_near_earth: bool = fact(
        "Is it one of the 8 belts near Earth?", "For a Tourism Cycler at home.", module="module-2"
    )

    def relies_on_a_home_cycler(self) -> bool:
        if mentioned(self, "cycler_nearby", "anchored"):
            return False
        return self.cycler_lent or at_home(self, BernalCard.TOURISM_CYCLER)

    def names_a_card(self) -> bool:
        return given(
            self, "rad_hardness", "rad_hardnesses", "stated_hit", "stated_decommissioned", "stated_cards_lost"
        )

    def weakest(self) -> int:
        """Of a list of cards, the facts about "the card" speak of the least rad-hard."""
        return min(self.hardnesses() or [self.rad_hardness])


radiation_roll = Action(
    "radiation-roll",
    "Make a Belt Roll, or pass a Radiation Belt without one",
    BeltRoll,
    "H10 Radiation Belts",
    phrases=(
        "roll for the radiation belt",
        "does my card survive the van allen belt",
        "belt roll in the red season",
        "pay to skip a radiation roll",
        "skip the belt roll with my tourism cycler",
        "safe passage through a radiation belt",
        "cross the belt next to my cycler",
        "do I roll for radiation",
        "radiation cycler at jupiter",
        "avoid the radiation roll",
    ),
    examples={
        "A 5 in season red": {"roll": 5, "net_thrust": 2, "sunspot": "red", "rad_hardness": 4},
        "Beside the Cycler": {"cycler_nearby": True},
    },
    assumes={"politics": Politics.PEACE},
)
radiation_roll.include(
    radiation_roll_in_conflict,
    when=lambda m: m.skips_roll and not m.relies_on_a_home_cycler(),
)


@radiation_roll.forbid("H10 Radiation Belts")
def roll_skipped(m: BeltRoll) -> bool:
    """Entering a Radiation Belt calls for a Belt Roll."""
    return m.skips_roll


@roll_skipped.unless("3F1h Radiation Cycler")
def safe_passage(m: BeltRoll) -> bool:
    """An Anchored Tourism Cycler gives safe passage through belts in or next to its Space."""
    return not m.relies_on_a_home_cycler() and m.cycler_nearby and m.anchored


@radiation_roll.forbid("H10a Failure Is An Option")
def no_paying_off(m: BeltRoll) -> bool:
    """No payment avoids a Belt Roll."""
    return m.pays_to_skip


@define("H10 Radiation Belts")
def belt_modifier(m: BeltRoll) -> int:
    """Net thrust is taken off a Belt Roll, unless it is negative."""
    return -max(net_thrust(m), 0)


@belt_modifier.plus("H10b Season Red Radiation")
def season_red(m: BeltRoll) -> int:
    """In season red, {red_season_radiation} is added to every Belt Roll."""
    return book.red_season_radiation if m.sunspot is Sector.RED else 0


@define("H10 Radiation Belts")
def result(m: BeltRoll) -> int:
    """A Belt Roll is one die less the net thrust, and {red_season_radiation} more in season red."""
    return m.roll + belt_modifier(m)


@define("B2j Rad-Hardness")
def hardness(m: BeltRoll) -> int:
    """A card's rad-hardness is printed on it."""
    return m.weakest()


@define("H10 Radiation Belts", "B2j Rad-Hardness")
def hit(m: BeltRoll) -> bool:
    """A card fails the roll only if its rad-hardness is less than the result."""
    return hardness(m) < result(m)


@define("H10 Radiation Belts")
def decommissioned(m: BeltRoll) -> bool:
    """A card whose rad-hardness is less than the result is Decommissioned."""
    return hit(m)


@decommissioned.unless("H10c Heavy Radiators", "E7d Radiator Ablation")
def ablates(m: BeltRoll) -> bool:
    """A heavy radiator that fails a Belt Roll is only turned to its light Orientation."""
    return m.heavy and hit(m)


@define("H10 Radiation Belts")
def belt_losses(m: BeltRoll) -> int:
    """Each card whose rad-hardness is less than the result is Decommissioned."""
    others = sorted(m.rad_hardnesses)[1:] if mentioned(m, "rad_hardnesses") else []
    return int(decommissioned(m)) + sum(other < result(m) for other in others)


@define("H10 Radiation Belts")
def radiation_odds(m: BeltRoll) -> Fraction:
    """Each face of the die is as likely as another."""
    safe_faces = min(max(hardness(m) - belt_modifier(m), 0), DIE_FACES)
    return (DIE_FACES - safe_faces) * Fraction(1, DIE_FACES)


def outcome(m: BeltRoll) -> str:
    fate = "fails" if hit(m) else "is unharmed"
    return f"The result is {result(m)}, so a card of rad-hardness {hardness(m)} {fate}."


rolling = radiation_roll.only(lambda m: not m.skips_roll)


@rolling.allow("H10 Radiation Belts", because=outcome)
def belt_rolled(m: BeltRoll) -> bool:
    """Each card whose rad-hardness is less than the result fails the roll."""
    return m.names_a_card() and hit(m) in (True, False)


check(rolling, "result", "Result", result, needed=lambda m: not m.names_a_card())
check(rolling, "hit", "The card fails the roll", hit)
check(rolling, "decommissioned", "The card is lost", decommissioned, needed=BeltRoll.names_a_card)
check(
    rolling, "cards_lost", "Cards Decommissioned", belt_losses, shown=lambda m: mentioned(m, "rad_hardnesses")
)
rolling.show("radiation_odds", "Chance that the card fails", radiation_odds)
