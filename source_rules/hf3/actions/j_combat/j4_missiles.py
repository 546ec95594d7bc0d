"""The price of a missile attack, and the kamikaze's promise (J4.2, J4.3, J4.3.1)."""

from enum import StrEnum

from kg.rules import Action, Facts, at_issue, change, define, fact, normal, rare
from source_rules.hf3.table.modules import needs_combat
from source_rules.hf3.table.politics import Politics
from source_rules.hf3.table.stack import Contents, Kamikaze
from source_rules.hf3.table.terms import Stack
from source_rules.high_frontier import Government


class Round(StrEnum):
    FIRED_MISSILE = "fired-missile"
    ITS_SUPPORT = "support-of-a-fired-missile"
    UNFIRED_MISSILE = "unfired-missile"
    OTHER_CARD = "other-card"


class Expenditure(Facts):
    card: Round = fact(
        "Which of the firing player's cards is in question?",
        "A support is any card in the fired missile's chain, even one that other cards share.",
    )
    kept: bool = fact(
        "Does the card stay in play after the missile step?",
        "A heavy radiator that turns to its light side counts as decommissioned.",
    )
    missiles_left: bool = rare(
        "Is it decommissioned before its owner has made all their missile attacks?",
        "For example between two missiles that share a support.",
    )
    kamikaze: bool = Kamikaze.kamikaze


spend = Action(
    "spend-missile",
    "Decommission fired missiles, or hold one back",
    Expenditure,
    "J4.2 One-Use Missiles",
    phrases=(
        "keep my missile robonaut after firing it",
        "do I lose the missile's supports",
        "is a missile used up if it misses",
        "choose not to fire my missile",
        "two missiles share one generator",
        "when are fired missiles decommissioned",
    ),
    examples={"Keeping the generator": {"card": "support-of-a-fired-missile", "kept": True}},
)
spend.include(needs_combat)


@define("J4.2 One-Use Missiles")
def used_up(m: Expenditure) -> bool:
    """A fired missile is decommissioned with its whole support chain, hit or miss."""
    return m.card in (Round.FIRED_MISSILE, Round.ITS_SUPPORT)


@spend.allow("J4.2 One-Use Missiles")
def rightly_spent(m: Expenditure) -> bool:
    """Fired missiles and their supports go after your last missile attack. One held back is kept."""
    return m.kept != used_up(m)


@spend.forbid("J4.2 One-Use Missiles")
def missile_kept(m: Expenditure) -> bool:
    """A fired missile is decommissioned with its whole support chain, hit or miss."""
    return m.kept and used_up(m)


@spend.forbid("J4.2 One-Use Missiles")
def bystander_lost(m: Expenditure) -> bool:
    """Nobody has to fire a missile, and only fired missiles and their supports are used up."""
    return not m.kept and not used_up(m) and not m.kamikaze


@spend.forbid("J4.2 One-Use Missiles")
def spent_too_soon(m: Expenditure) -> bool:
    """Missiles and their supports stay until their owner has made every missile attack.
    This is the editors' own addition."""
    return m.missiles_left


@spend.forbid("J4.3 Kamikaze Movement")
def kamikaze_survivor(m: Expenditure) -> bool:
    """Every card of a kamikaze stack is decommissioned when the missile step ends."""
    return m.kamikaze and m.kept


class Challenge(StrEnum):
    AFTER_MOVING = "after-moving"
    DURING_THE_MOVE = "during-the-move"
    DECLINED = "declined"
    IMPOSSIBLE = "impossible"


class Run(Facts):
    missile_aboard: bool = Contents.missile_aboard
    craft: Stack = Contents.craft
    ends_on_site: bool = normal(
        "Does the spacecraft end its move on the chosen site?",
        "Say no if it turns away, or is stopped short by a hazard.",
    )
    cargo_changed: bool = rare(
        "Does a card voluntarily enter or leave the stack after it reaches the site or its Lander Burns?",
        "By transfer, jettison or decommission. Changes before that point do not count.",
    )
    operates: bool = rare(
        "Does a card in the stack perform an operation, or get used for one?", "Afterwards."
    )
    combat: Challenge = fact(
        "When is combat declared on the site?",
        "Declined if you choose not to. Impossible if nothing is left there to attack.",
        usually=Challenge.AFTER_MOVING,
    )
    cards_kept: bool = fact(
        "Does the spacecraft, or any card of its stack, stay in play?",
        "After the missile step, or after the run has failed.",
    )
    politics: Government = Politics.politics
    new_attica: bool = Contents.new_attica


kamikaze = Action(
    "launch-kamikaze",
    "Make a kamikaze run and keep its promise",
    Run,
    "J4.3 Kamikaze Movement",
    phrases=(
        "make a kamikaze attack",
        "crash my missile rocket into their factory",
        "unload my crew before the kamikaze hits",
        "kamikaze landing without declaring combat",
        "my kamikaze never reaches the site",
        "does anything survive a kamikaze run",
    ),
    examples={"Unloading on arrival": {"missile_aboard": True, "cargo_changed": True}},
    scope="A kamikaze benefit was taken to have been used. The flight itself was not checked.",
    assumes={"politics": Government.WAR},
)


kamikaze.include(needs_combat)


@define("J4.3.1 Promise Timing")
def promise_fails(m: Run) -> bool:
    """The promise binds from the first benefit used, and fails if the site or the combat is not reached."""
    return not m.ends_on_site or m.combat is Challenge.IMPOSSIBLE


@kamikaze.allow("J4.3 Kamikaze Movement")
def promise_kept(m: Run) -> bool:
    """A kamikaze lands whatever its thrust, attacks on the site, and is lost after the missile step."""
    return not promise_fails(m)


@kamikaze.forbid("J4.3 Kamikaze Movement")
def unfit_for_the_run(m: Run) -> bool:
    """A kamikaze must carry a missile card, and cannot be a Bernal."""
    return m.craft not in (Stack.ROCKET, Stack.FREIGHTER) or not m.missile_aboard


@kamikaze.forbid("J4.3 Kamikaze Movement")
def stack_opened(m: Run) -> bool:
    """From the site's Lander Burns on, no card voluntarily joins or leaves a kamikaze stack.
    This is the editors' own addition."""
    return m.cargo_changed


@kamikaze.forbid("J4.3 Kamikaze Movement")
def stack_operates(m: Run) -> bool:
    """No card in a kamikaze stack may perform an operation or be used for one.
    This is the editors' own addition."""
    return m.operates


@kamikaze.forbid("J4.3 Kamikaze Movement", "G7 Declare Combat")
def combat_shirked(m: Run) -> bool:
    """A kamikaze must declare combat on the site, as a free action once its move is over."""
    return m.ends_on_site and m.combat in (Challenge.DURING_THE_MOVE, Challenge.DECLINED)


@kamikaze.forbid("J4.3 Kamikaze Movement", "J1.3 War-Time Requirement")
def no_war(m: Run) -> bool:
    """A kamikaze must declare combat on the site, and that takes War."""
    return m.politics is not Government.WAR


@no_war.unless("Q2.11.15 New Attica Secessionists", module="colonist")
def run_on_the_secession(m: Run) -> bool:
    """On the space of the New Attica Secessionists, a combat needs no War."""
    return m.new_attica


@kamikaze.forbid("J4.3 Kamikaze Movement")
def survives_the_attack(m: Run) -> bool:
    """Every card of a kamikaze stack is decommissioned when the missile step ends."""
    return not promise_fails(m) and at_issue(m, "cards_kept") and m.cards_kept


@kamikaze.forbid("J4.3.1 Promise Timing")
def survives_a_broken_promise(m: Run) -> bool:
    """A kamikaze that cannot keep its promise is decommissioned with all its cards.
    This is the editors' own addition."""
    return promise_fails(m) and m.cards_kept


@kamikaze.allow("J4.3.1 Promise Timing")
def pays_for_a_broken_promise(m: Run) -> bool:
    """A kamikaze that cannot keep its promise is decommissioned with all its cards."""
    return promise_fails(m)


@kamikaze.remedy("J4.3 Kamikaze Movement")
def give_up_the_stack(m: Run) -> dict[str, object] | None:
    """Decommission the spacecraft and its whole stack."""
    return change(m, cards_kept=False) if at_issue(m, "cards_kept") and m.cards_kept else None
