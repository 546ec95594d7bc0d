"""One Hazard Roll (H7)."""

from fractions import Fraction

from kg.rules import Action, Choice, Rules, book, check, define, fact, given, mentioned, option, rare, stated
from source_rules.hf4.actions.h_movement.h7_hazards import DIE_FACES
from source_rules.hf4.table.finao import FinaoPayer, finao
from source_rules.hf4.table.modules import MODULE_1
from source_rules.hf4.table.politics import Politics


class Danger(Choice):
    SKULL = option("skull", "Crash Hazard")
    AEROBRAKE = option("aerobrake", "Aerobrake Hazard")
    FACTORY_ASSIST = option("factory-assist", "Factory-assist")
    EPIC = option("epic", "Epic Hazard", module=MODULE_1)
    RADIATION = option("radiation", "Belt Roll")
    GLITCH = option("glitch", "Glitch Roll")
    FLARE = option("solar-flare", "CME Roll")


NO_HAZARD_ROLLS = (Danger.RADIATION, Danger.GLITCH, Danger.FLARE)


class Skipping(FinaoPayer):
    hazard: Danger = fact("Which roll is it?", "What calls for it.", usually=Danger.SKULL)
    hazards: int = fact("How many such rolls are paid for?", "One for each Hazard.", range=(1, 9), usually=1)
    after_rolling: bool = rare("Is FINAO paid after the die is rolled?", "Once the result is seen.")

    def rolls_skipped(self) -> int:
        return self.hazards


skipping: Rules[Skipping] = Rules()
skipping.include(finao)


@skipping.forbid("H7e FINAO Exception")
def too_late(m: Skipping) -> bool:
    """FINAO is paid before the roll."""
    return m.after_rolling


@skipping.forbid("H10a Failure Is An Option", "H7e FINAO Exception")
def no_hazard_roll(m: Skipping) -> bool:
    """FINAO avoids only a Hazard Roll: never a Belt Roll, a Glitch Roll or a CME Roll."""
    return m.hazard in NO_HAZARD_ROLLS


skipping.explain(
    "roll_avoided",
    lambda m: True,
    "FINAO, paid before rolling, avoids a Hazard Roll.",
    "H7e FINAO Exception",
)


def cite_the_hazard(danger: Danger, clause: str) -> None:
    skipping.explain(
        "hazard_paid_off",
        lambda m: mentioned(m, "hazard") and m.hazard is danger,
        "That roll is a Hazard Roll, so FINAO can take its place.",
        clause,
    )


for danger, clause in (
    (Danger.SKULL, "H7a Crash Hazard"),
    (Danger.AEROBRAKE, "H7b Aerobrake Hazard"),
    (Danger.FACTORY_ASSIST, "H7c Factory-assist"),
):
    cite_the_hazard(danger, clause)


class HazardRoll(Skipping):
    roll: int = fact("What did you roll?", "One die.", range=(1, 6), words=("rolled",))
    pays_to_skip: bool = rare("Do you pay FINAO?", "In place of the roll.")
    stated_crashed: bool = stated("Is the roll said to be failed?")

    def pays(self) -> bool:
        return (given(self, "paid") and self.paid > 0) or self.after_rolling or self.pays_to_skip


hazard_roll = Action(
    "hazard-roll",
    "Make a Hazard Roll",
    HazardRoll,
    "H7 Hazard Rolls",
    phrases=(
        "roll for a crash hazard",
        "I rolled a 1 on a skull",
        "do I crash on this roll",
        "roll for the aerobrake",
        "what are the odds of crashing",
        "pay after failing the hazard roll",
    ),
    examples={"A roll of 1": {"roll": 1}},
    assumes={"politics": Politics.PEACE},
)
hazard_roll.include(skipping, when=lambda m: m.pays())


@hazard_roll.impossible
def another_kind_of_roll(m: HazardRoll) -> bool:
    """A Belt Roll, a Glitch Roll and a CME Roll are not Hazard Rolls, and each has its own move."""
    return m.hazard in NO_HAZARD_ROLLS and not m.pays()


def say_what_is_lost(m: HazardRoll) -> str:
    if not crashed(m):
        return f"A {m.roll} passes: only a {{crash_roll}} fails a Hazard Roll."
    if m.hazard is Danger.EPIC:
        return f"A {m.roll} fails the Epic Hazard."
    return f"A {m.roll} fails: the Stack's cards and FTs are lost, but a heavy radiator only turns light."


@define("H7 Hazard Rolls", because=say_what_is_lost)
def crashed(m: HazardRoll) -> bool:
    """A Hazard Roll is failed on a {crash_roll}, which Decommissions each card and FT in the Stack."""
    return m.roll <= book.crash_roll


@crashed.unless("H7e FINAO Exception")
def paid_off(m: HazardRoll) -> bool:
    """FINAO, paid before rolling, avoids the roll."""
    return m.pays() and not m.after_rolling


@define("H7 Hazard Rolls")
def crash_odds(m: HazardRoll) -> Fraction:
    """Only a {crash_roll} fails the roll."""
    return Fraction(book.crash_roll, DIE_FACES)


@hazard_roll.allow("H7 Hazard Rolls", because=say_what_is_lost)
def rolled(m: HazardRoll) -> bool:
    """A Hazard Roll is one die, failed only on a {crash_roll}."""
    return not m.pays() and m.roll > 0


check(hazard_roll, "crashed", "The roll is failed", crashed, needed=True)
hazard_roll.show("crash_odds", "Chance of failing a roll", crash_odds)
hazard_roll.explain(
    "epic_hazard",
    lambda m: m.hazard is Danger.EPIC,
    "An Epic Hazard is rolled in the same way, but puts at risk only the card that attempts it.",
    "H7d Epic Hazard",
)
