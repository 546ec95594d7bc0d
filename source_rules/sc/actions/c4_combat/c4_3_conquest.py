"""Besieging a colony, and holding a conquered one (4.3.1, 4.4)."""

from kg.rules import Action, Choice, check, count, define, fact, given, rare, stated
from source_rules.sc.table.colony import Conquest, Watched, besieged
from source_rules.sc.table.planet import Ruins
from source_rules.sc.table.totals import counted, worded


class Blockade(Watched, Conquest):
    stated_besieged: bool = fact("Is the colony said to be under siege?", "No, for the opposite claim.")

    @property
    def conquered(self) -> bool:
        return self.already_conquered


claim_siege = Action(
    "claim-siege",
    "Say whether a colony is besieged",
    Blockade,
    "4.3.1 Siege",
    phrases=(
        "is my colony under siege",
        "besiege a colony with a scout",
        "blockade a shielded planet",
        "keep a warship over an enemy colony",
        "the siege is lifted",
        "does one corvette make a siege",
    ),
    examples={"A scout overhead": {"stated_besieged": True, "enemy_warships": 0, "enemy_unarmed": True}},
    asks=("enemy_warships",),
)
claim_siege.show("besieged", "Besieged", besieged)


def _standing(m: Blockade) -> str:
    return f"The colony is {'' if besieged(m) else 'not '}besieged."


@claim_siege.forbid("4.3.1 Siege", because=_standing)
def wrong_about_the_siege(m: Blockade) -> bool:
    """An unconquered colony is besieged exactly when an enemy warship is in its star hex."""
    return m.stated_besieged != besieged(m)


@claim_siege.allow("4.3.1 Siege", because=_standing)
def right_about_the_siege(m: Blockade) -> bool:
    """An unconquered colony is besieged exactly when an enemy warship is in its star hex."""
    return not wrong_about_the_siege(m)


class Master(Choice):
    CONQUEROR = "conqueror"
    FOUNDER = "original-owner"
    NEWCOMER = "third-player"
    NOBODY = "nobody"


class Occupation(Ruins):
    guards: int = fact(
        "How many of the conqueror's warships are in the hex now?",
        "Scouts and transports are not warships.",
        range=(0, 99),
        words=("warships",),
    )
    stated_controller: Master = stated("Who is said to control it?")
    newcomer_warships: int = count(
        "How many warships of a third player have taken the hex?",
        "Neither the conqueror's nor the original owner's.",
        99,
    )
    in_transports: bool = rare(
        "Are the conquered people aboard colony transports?", "No, for a colony on a planet."
    )
    emptied: bool = rare(
        "Has the colony lost all of its people?",
        "By any means.",
        follows=lambda said: None if said.stated_factories is None else True,
    )

    @property
    def is_empty(self) -> bool:
        return self.emptied

    @property
    def has_nobody_to_rule(self) -> bool:
        """People aboard transports have a master, whatever became of the colony that they left."""
        return self.emptied and not self.in_transports


hold_conquest = Action(
    "hold-conquest",
    "Say who controls a conquered colony or transports",
    Occupation,
    "4.4.6 Liberation",
    phrases=(
        "keep a conquered colony after my warships leave",
        "guard a conquest with only a scout",
        "my colony reverts to me",
        "take over a colony that another player conquered",
        "capture conquered colony transports",
        "move conquered transports without an escort",
        "what happens to an emptied colony",
    ),
    examples={"The guard has left": {"guards": 0, "stated_controller": "conqueror"}},
)


@define("4.4.1 Taking Control", "4.2.6 Taking and Holding")
def controller(m: Occupation) -> Master:
    """A conqueror is in control for as long as one of their warships stays."""
    return Master.CONQUEROR


def _unguarded(m: Occupation) -> bool:
    return m.guards == 0 and not m.has_nobody_to_rule


def _newcomer_holds_it(m: Occupation) -> bool:
    return m.newcomer_warships > 0 and not m.in_transports


@controller.instead(
    "4.4.6 Liberation", "4.2.6 Taking and Holding", when=lambda m: _unguarded(m) and not _newcomer_holds_it(m)
)
def control_reverts(m: Occupation) -> Master:
    """With the conqueror's last warship gone, control goes back to the original owner."""
    return Master.FOUNDER


@controller.instead("4.4.7 A New Conqueror", when=lambda m: _unguarded(m) and _newcomer_holds_it(m))
def taken_over(m: Occupation) -> Master:
    """A player whose warship displaces the guards becomes the colony's new conqueror."""
    return Master.NEWCOMER


@controller.instead("4.4.8 Abandoned Colonies", when=lambda m: m.has_nobody_to_rule)
def abandoned(m: Occupation) -> Master:
    """A colony with no people is abandoned, and anyone may settle the planet."""
    return Master.NOBODY


def _who_controls(m: Occupation) -> str:
    if m.has_nobody_to_rule:
        return "The colony is abandoned, so control goes to nobody"
    guards = counted(m.guards, "warship")
    return f"The conqueror has {guards} there, so control is with the {worded(controller(m))}"


check(
    hold_conquest,
    "controller",
    "Controlled by",
    controller,
    says=_who_controls,
    clauses=["4.4.6 Liberation", "4.2.6 Taking and Holding"],
    needed=True,
)


@hold_conquest.allow("4.4.3 Moving Conquered")
def escorted_transports(m: Occupation) -> bool:
    """Conquered transports obey the conqueror only while a warship is with them."""
    return m.in_transports


@hold_conquest.forbid("4.4.7 A New Conqueror")
def transports_seized(m: Occupation) -> bool:
    """Enemy transports can be attacked, but never taken over."""
    return m.in_transports and given(m, "stated_controller") and m.stated_controller is Master.NEWCOMER
