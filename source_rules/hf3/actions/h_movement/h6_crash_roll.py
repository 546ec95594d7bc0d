"""A single crash roll (H6.1)."""

from enum import StrEnum
from fractions import Fraction

from kg.rules import Action, Choice, at_issue, check, define, fact, given, mentioned, option, rare, stated
from source_rules.hf3.actions.h_movement.h6_odds import CRASH_SURVIVAL, Payer, skip_price
from source_rules.hf3.table.exposure import Roll
from source_rules.hf3.table.modules import COLONIST_MODULE, ENDGAME_MODULE
from source_rules.hf3.table.player import Purse, funds
from source_rules.hf3.table.stack import Contents
from source_rules.hf3.table.terms import CUBES, FUELED, Stack


class Hazard(Choice):
    SKULL = "skull"
    AEROBRAKE = "aerobrake"
    FACTORY_ASSIST = "factory-assist"
    RADIATION = "radiation"
    EPIC = option("epic", module=ENDGAME_MODULE)
    SOL_EXIT = option("sol-exit", module=ENDGAME_MODULE)


class Label(StrEnum):
    NONE = "none"
    RING = "ring"
    RAPID_ROTATION = "rapid-rotation"


class CrashRoll(Payer, Purse):
    roll: int = fact("What was rolled?", "One die.", range=(1, 6), words=("roll", "rolled", "rolls"))
    pays_to_skip: bool = Roll.pays_to_skip
    paid: int = stated("How many WT are paid to skip it?", (0, 99))
    after_rolling: bool = Roll.after_rolling
    hazard: Hazard = fact(
        "What calls for the roll?",
        "Sol-exit is the roll for a starship Future. Choose radiation or epic only if you try to pay to skip "
        "one, since those rolls have actions of their own.",
        usually=Hazard.SKULL,
    )
    hazards: int = fact(
        "How many hazards are paid off together?",
        "An assisted lift-off straight into a skull is two.",
        range=(1, 9),
        usually=1,
    )
    craft: Stack = Contents.craft
    label: Label = fact("How is the hazard labeled on the map?", "Most have no label.", usually=Label.NONE)
    spared_from: Label = fact(
        "From which hazards does a Colonist's text spare this stack?",
        "See the Frankenstein Navigators, Heavy Water Survivalists and Security System.",
        usually=Label.NONE,
        module=COLONIST_MODULE,
    )
    radiator_kept: bool = rare(
        "Is a heavy radiator only flipped to its light side?",
        "Instead of being lost in the crash.",
        module="support",
    )
    burn_unpaid: bool = rare(
        "Is the hazard also a burn space whose fuel is left unpaid?", "Because of the crash."
    )
    stated_crashed: bool = stated("Does the player treat the stack's cards as lost?")
    stated_figure_lost: bool = stated("Is the spacecraft's figure taken off the map?")

    def skips(self) -> bool:
        return self.pays_to_skip or (given(self, "paid") and self.paid != 0)


crash = Action(
    "hazard-roll",
    "Roll for a crash hazard, or pay to skip it",
    CrashRoll,
    "H6.1 Crash Hazards",
    phrases=(
        "roll for a crash hazard",
        "pay 4 WT to skip the hazard roll",
        "failure is not an option",
        "rolled a 1 on a skull space",
        "risk the aerobrake roll",
        "does my rocket crash",
        "buy my way past a hazard",
    ),
    examples={"A roll of 1": {"roll": 1}, "Paying with 3 WT in hand": {"pays_to_skip": True, "wt": 3}},
    scope="That you can afford to skip the roll was checked only if you gave your WT.",
)


@crash.impossible
def not_a_crash_roll(m: CrashRoll) -> bool:
    """A radiation or Epic Hazard roll that is made, and not paid off, has an action of its own."""
    if mentioned(m, "pays_to_skip"):
        rolled = not m.skips()
    else:
        rolled = mentioned(m, "roll") and not mentioned(m, "paid")
    return rolled and m.hazard in (Hazard.RADIATION, Hazard.EPIC)


@define("H6.1 Crash Hazards")
def hazards_price(m: CrashRoll) -> int:
    """Each crash roll that is skipped is paid for separately."""
    return m.hazards * skip_price(m)


@define("Q2.11.8 Frankenstein Navigators", "Q2.11.11 Heavy Water Survivalists", "Q2.11.17 Security System")
def spared(m: CrashRoll) -> bool:
    """A card that names ring or rapid rotation hazards covers only skulls with that label."""
    return m.spared_from is not Label.NONE and m.label is m.spared_from and m.hazard is Hazard.SKULL


@define("H6.1 Crash Hazards")
def crashed(m: CrashRoll) -> bool:
    """A roll of 1, and no other, decommissions every card in the stack."""
    return not m.skips() and not spared(m) and m.roll == 1


@define("H6.1 Crash Hazards")
def figure_lost(m: CrashRoll) -> bool:
    """A crash empties the stack, so the figure goes too."""
    return crashed(m)


@figure_lost.unless("C3.3 Bernal and Ersatz-Bernal Immunity")
def bernal_survives(m: CrashRoll) -> bool:
    """A Bernal and its own card survive a crash, though the rest of its stack is lost."""
    return m.craft is Stack.BERNAL


@define("H6.1 Crash Hazards")
def odds_of_a_crash(m: CrashRoll) -> Fraction:
    """A crash roll fails one time in six."""
    return 1 - CRASH_SURVIVAL


check(
    crash,
    "crashed",
    "The stack is lost",
    crashed,
    says=lambda m: f"The stack's cards are {'lost' if crashed(m) else 'safe'}",
    needed=True,
)
check(
    crash,
    "figure_lost",
    "The figure is lost",
    figure_lost,
    says=lambda m: f"The figure {'goes' if figure_lost(m) else 'stays'}",
)
crash.show("crash_odds", "Chance of a crash if rolled", odds_of_a_crash)


def wreckage(m: CrashRoll) -> str:
    if m.craft is Stack.MOBILE_FACTORY:
        return "decommissions the cube"
    return f"decommissions every card in the stack{' but the Bernal' if m.craft is Stack.BERNAL else ''}"


@crash.allow(
    "H6.1 Crash Hazards",
    because=lambda m: (
        f"Paying {hazards_price(m)} WT beforehand passes the hazard without a roll."
        if m.skips()
        else f"A roll of {m.roll} {wreckage(m) if m.roll == 1 else 'is safe'}."
    ),
)
def rolled_or_paid(m: CrashRoll) -> bool:
    """A crash hazard is rolled for, or paid off beforehand."""
    return not spared(m)


crash.explain(
    "passes_unrolled", spared, "The Colonist's text spares the stack this hazard.", "H6.1 Crash Hazards"
)


@crash.allow("H5.3.1 Aerobrake Hazards")
def parachute_roll(m: CrashRoll) -> bool:
    """An aerobrake hazard is a crash hazard in every way."""
    return m.hazard is Hazard.AEROBRAKE


@crash.allow("H5.4.2 Crash Hazard")
def assist(m: CrashRoll) -> bool:
    """A factory's assist is a crash hazard in every way."""
    return m.hazard is Hazard.FACTORY_ASSIST


@crash.forbid("H6.1 Crash Hazards")
def pays_too_late(m: CrashRoll) -> bool:
    """You pay before rolling, never after."""

    order_untold = not at_issue(m, "after_rolling")
    return m.skips() and (m.after_rolling or (at_issue(m, "roll") and order_untold))


@crash.forbid(
    "H6.1 Crash Hazards", because=lambda m: f"Skipping costs {hazards_price(m)} WT, and you have {funds(m)}."
)
def cannot_pay(m: CrashRoll) -> bool:
    """A roll is skipped only if it is paid for."""
    return m.skips() and at_issue(m, "wt") and funds(m) < hazards_price(m)


check(
    crash,
    "cost",
    "WT to skip the roll",
    hazards_price,
    says="Skipping costs {} WT",
    also_right=lambda m, paid: not m.skips(),
)


@crash.forbid("H6.1 Crash Hazards")
def burn_unpaid(m: CrashRoll) -> bool:
    """A hazard that is also a burn takes its fuel whatever the roll."""
    return m.burn_unpaid and m.craft in FUELED


@crash.forbid("C3.7 Radiator Immunity", "H6.1 Crash Hazards", "K5.6.1.1 Radiator Decommissions")
def radiator_kept(m: CrashRoll) -> bool:
    """A crash takes a heavy radiator outright, with no flip to its light side."""
    return m.radiator_kept


@crash.forbid("H6.2.1 Failure Is an Option")
def pays_off_radiation(m: CrashRoll) -> bool:
    """No payment skips a radiation roll."""
    return m.hazard is Hazard.RADIATION


@crash.forbid("P1.5 Epic Hazard Roll")
def pays_off_epic_hazard(m: CrashRoll) -> bool:
    """No payment skips an Epic Hazard roll."""
    return m.hazard is Hazard.EPIC


@crash.forbid("P2.3 GW Thruster Futures")
def pays_off_sol_exit(m: CrashRoll) -> bool:
    """The crash roll of a starship Future cannot be paid off."""
    return m.skips() and m.hazard is Hazard.SOL_EXIT


@crash.impossible
def nothing_moves(m: CrashRoll) -> bool:
    """Only a spacecraft meets a crash hazard."""
    return m.craft not in (*FUELED, *CUBES)
