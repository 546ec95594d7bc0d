"""The Glitch event and the Glitch Roll (K2b, glossary)."""

from kg.rules import (
    Action,
    Choice,
    check,
    count,
    define,
    fact,
    given,
    mentioned,
    normal,
    option,
    rare,
)
from source_rules.hf4.table.card import HardenedStack
from source_rules.hf4.table.colonists import Talented
from source_rules.hf4.table.craft import Glitchable, Stack, Stacked
from source_rules.hf4.table.modules import MODULE_2


class GlitchEvent(Stacked, Glitchable, Talented):
    humans_colocated: bool = fact("Is any Human in that Stack's Space?", "A Crew, a Colony, or LEO itself.")
    stack_cards: int = fact("How many cards does it hold?", "FTs do not count.", range=(0, 40))
    other_stack_cards: int = count(
        "How many cards has your biggest other Stack that could be glitched?",
        "One with no Glitch and no Human in its Space. 0 if there is none.",
        40,
    )
    takes_glitch: bool = normal("Is the Glitch put on this Stack?", "No if you say that it is spared.")


glitch = Action(
    "glitch",
    "Place the Glitch of a Glitch event",
    GlitchEvent,
    "K2b Glitch Event",
    phrases=(
        "which of my stacks gets the glitch",
        "glitch a rocket with crew on board",
        "put the glitch on my smaller stack",
        "put a second glitch on a stack",
        "the glitch event is rolled",
    ),
    examples={"The smaller Stack": {"humans_colocated": False, "stack_cards": 2, "other_stack_cards": 4}},
)


@define("K2b Glitch Event")
def glitch_proof(m: GlitchEvent) -> bool:
    """A Stack that has a Glitch already, or is Colocated with Humans, as all in LEO are, is passed over."""
    return m.glitched or m.stack is Stack.LEO or m.humans_colocated


@glitch.forbid("K2b Glitch Event")
def immune_stack_glitched(m: GlitchEvent) -> bool:
    """A Stack that has a Glitch already, or is Colocated with Humans, as all in LEO are, is passed over."""
    return m.takes_glitch and glitch_proof(m)


@glitch.forbid(
    "K2b Glitch Event",
    because=lambda m: (
        f"The Glitch goes to the Stack with the most cards: this one has {m.stack_cards}, "
        f"and the other {m.other_stack_cards}."
    ),
)
def wrong_stack(m: GlitchEvent) -> bool:
    """Of your other Stacks, the one with the most cards is glitched, and you choose only in a tie."""
    if glitch_proof(m):
        return False
    if m.takes_glitch:
        return m.other_stack_cards > 0 and m.stack_cards < m.other_stack_cards
    return m.stack_cards > m.other_stack_cards


@glitch.allow("K2b Glitch Event")
def rightly_placed(m: GlitchEvent) -> bool:
    """The Glitch goes on your Stack with the most cards, of those with no Glitch and no Colocated Human."""
    return not (immune_stack_glitched(m) or wrong_stack(m))


class Trigger(Choice):
    FLYBY = "flyby"
    CARGO_TRANSFER = "cargo-transfer"
    SITE_REFUEL = "site-refuel"
    PROSPECT = "prospect"
    INDUSTRIALIZE = "industrialize"
    DELIVERY = "delivery"
    ANCHORING = option("anchoring", module=MODULE_2)
    OTHER = option("other", "Anything else, such as a Burn, a landing or ET production")


class GlitchRoll(HardenedStack):
    roll: int = fact("What does the Glitch Roll show?", "One die.", range=(1, 6), words=("roll",))
    heavy_radiator: bool = rare("Is that one card a radiator on its heavy side?", "As it is turned.")
    trigger: Trigger = fact(
        "What is the glitched Stack about to do?", "The deed that calls for the roll.", optional=True
    )
    roll_made: bool = normal("Is the Glitch Roll made?", "No if it is skipped, or paid off with FINAO.")
    glitch_removed: bool = rare("Is the Glitch taken off after the roll?", "Without a repair.")
    operation_refunded: bool = rare(
        "Is another Operation taken, since the roll spoiled this one?", "In this Turn."
    )


glitch_roll = Action(
    "glitch-roll",
    "Make a Glitch Roll",
    GlitchRoll,
    "K2b Glitch Event",
    phrases=(
        "make a glitch roll",
        "which cards does the glitch roll destroy",
        "is this a glitch trigger",
        "pay FINAO to skip a glitch roll",
        "does the glitch go away after the roll",
    ),
    examples={"Two cards match": {"roll": 3, "rad_hardnesses": [1, 3, 3, 5, 6]}},
)


@glitch_roll.forbid("K2b Glitch Event")
def roll_miscalled(m: GlitchRoll) -> bool:
    """Only a flyby, cargo transfer, site refuel, prospect, industrialize, delivery or anchoring calls for a
    Glitch Roll, and FINAO cannot avoid it."""
    return m.roll_made == (given(m, "trigger") and m.trigger is Trigger.OTHER)


@define("K2b Glitch Event")
def glitch_losses(m: GlitchRoll) -> int:
    """Each card whose rad-hardness exactly equals the Glitch Roll is Decommissioned."""
    return sum(hardness == m.roll for hardness in m.hardnesses())


@glitch_losses.unless("E7d Radiator Ablation")
def radiator_ablates(m: GlitchRoll) -> bool:
    """A heavy radiator that fails a Glitch Roll turns to its light side instead."""
    return m.heavy_radiator and not mentioned(m, "rad_hardnesses")


check(
    glitch_roll,
    "cards_lost",
    "Cards Decommissioned",
    glitch_losses,
    needed=lambda m: mentioned(m, "roll") or not mentioned(m, "trigger"),
)


@glitch_roll.forbid("K2b Glitch Event", "G7 Glitch Repair")
def glitch_shed(m: GlitchRoll) -> bool:
    """Whatever the roll, the Glitch stays until it is repaired."""
    return m.glitch_removed


@glitch_roll.forbid("K2b Glitch Event", "D1b Operation")
def operation_retaken(m: GlitchRoll) -> bool:
    """An Operation that a Glitch Roll spoils is still your Operation for the Turn."""
    return m.operation_refunded
