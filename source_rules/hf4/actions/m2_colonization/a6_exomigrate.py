"""Exomigration (2A6)."""

from kg.rules import (
    Action,
    Choice,
    at_issue,
    book,
    check,
    define,
    fact,
    given,
    mentioned,
    normal,
    option,
    rare,
    stated,
)
from kg.rules.facts import NO_USUAL
from source_rules.hf4.actions.m2_colonization.ca_housing import colonist_limit, housed
from source_rules.hf4.actions.m3_conflict.a_changes.a3g_colonists import Exomigration, exomigrate_in_conflict
from source_rules.hf4.table.assembly import Ideology, InIdeology
from source_rules.hf4.table.colonists import Emancipation, declines_delegates
from source_rules.hf4.table.modules import is_core_question
from source_rules.hf4.table.turn import FreeAction


class Draw(Choice):
    HUMAN = option("human", "A Human")
    ROBOT = option("robot", "A Robot")
    NOTHING = option("queue-empty", "Nothing: the queue is empty")


class Arrival(Choice):
    LEO = option("leo", "LEO")
    HOME_BERNAL = option("home-bernal", "Your Home Bernal")
    HAND = option("hand", "Your Hand")
    ELSEWHERE = option("elsewhere", "Anywhere else")


class Exomigrate(Exomigration, Emancipation, InIdeology, FreeAction):
    drawn: Draw = fact("What is on top of the queue?", "A Robot shows a cogwheel.", usually=Draw.HUMAN)
    arrives_at: Arrival = fact("Where is the card put?", "Once it is drawn.", optional=True)
    from_top: bool = normal("Is it the queue's top card?", "Not one that you pick.")
    replaces_murdered: bool = rare("Does it replace a Colonist lost to Murder/Suicide?", "Or to combat.")
    declines_delegate: bool = rare("Is the new delegate declined?", "Though you have a cube for it.")
    stated_draws_again: bool = stated("Is another card said to be drawn?")
    stated_emancipation: bool = stated("Are the Robots said to be emancipated afterwards?")
    stated_delegates: int = stated("How many delegates does this card bring?", (0, 4))
    stated_seat: Ideology = stated("Where does the new delegate go?")


exomigrate = Action(
    "exomigrate",
    "Exomigrate a Colonist",
    Exomigrate,
    "2A6 Exomigration",
    phrases=(
        "exomigrate a new colonist",
        "I drew a robot from the colonist queue",
        "the colonist queue is empty",
        "where does my new colonist start",
        "do I get a delegate for a new colonist",
        "draw a colonist from the queue during war",
        "replace a colonist who deserted",
        "bring up another colonist in anarchy",
        "exomigration with a delegate in freedom",
        "recruit a colonist for my new bernal",
    ),
    examples={
        "A Robot": {"politics": "peace", "drawn": "robot", "arrives_at": "hand"},
        "Red's extremist": {
            "politics": "war",
            "player": "red",
            "colonists_in_play": 0,
            "anchored_bernals": 1,
        },
    },
    assumes={"promoted_anchored": NO_USUAL},
)
exomigrate.include(exomigrate_in_conflict)
check(exomigrate, "colonist_limit", "Colonist limit", colonist_limit)


def limit_at_issue(m: Exomigrate) -> bool:
    procedure = mentioned(m, "drawn", "arrives_at", "declines_delegate", "stated_seat")
    return at_issue(m, "colonists_in_play") or (not procedure and is_core_question(m, "politics", "player"))


@exomigrate.forbid(
    "2A6 Exomigration",
    "2Ca Colonist Limit",
    "3A3g War/Anarchy Colonist Limit",
    because=lambda m: f"That makes {housed(m) + m.arrivals} Colonists, and the limit is {colonist_limit(m)}.",
)
def no_berth(m: Exomigrate) -> bool:
    """You may exomigrate only up to your colonist limit."""
    return limit_at_issue(m) and housed(m) + m.arrivals > colonist_limit(m)


@exomigrate.allow("2A6 Exomigration", "2C Colonists")
def berth_filled(m: Exomigrate) -> bool:
    """Below your colonist limit you must exomigrate, as a free action."""
    return limit_at_issue(m) and not no_berth(m)


@exomigrate.forbid("2C2a Humans vs. Robots", "2A6 Exomigration")
def victim_returns(m: Exomigrate) -> bool:
    """A Human lost to Murder/Suicide or combat returns to LEO or your Home Bernal, with no exomigration."""
    return m.replaces_murdered


@exomigrate.forbid("2A6a Procedure", "2A2b Colonist Queue")
def colonist_picked(m: Exomigrate) -> bool:
    """You take the top card of the queue."""
    return not m.from_top


@define("2A6b Emancipated Robots")
def emancipated(m: Exomigrate) -> bool:
    """Once an exomigration finds the queue empty, every Robot is a Human Colonist for good."""
    return m.robots_emancipated or m.drawn is Draw.NOTHING


@define("2A6a Procedure", "2C2a Humans vs. Robots")
def goes_to_hand(m: Exomigrate) -> bool:
    """A Robot goes to your Hand, and you exomigrate again until a Human reaches space."""
    return m.drawn is Draw.ROBOT


@goes_to_hand.unless("2A6b Emancipated Robots")
def robot_is_free(m: Exomigrate) -> bool:
    """An emancipated Robot counts as a Human, and never enters a Hand."""
    return emancipated(m)


@exomigrate.forbid("2A6a Procedure")
def misplaced(m: Exomigrate) -> bool:
    """A Human arrives in LEO or at your Home Bernal, and a Robot in your Hand."""
    allowed = (Arrival.HAND,) if goes_to_hand(m) else (Arrival.LEO, Arrival.HOME_BERNAL)
    return given(m, "arrives_at") and m.arrives_at not in allowed


@exomigrate.allow("2A6a Procedure")
def well_received(m: Exomigrate) -> bool:
    """A Human arrives in LEO or at your Home Bernal; a Robot goes to your Hand, and you draw again."""
    return mentioned(m, "arrives_at", "drawn")


@define("2A6c Delegates")
def new_delegates(m: Exomigrate) -> int:
    """Each Human who exomigrates brings a delegate, and a Robot in your Hand none."""
    return 0 if goes_to_hand(m) else 1


@define("2A6c Delegates")
def new_seat(m: Exomigrate) -> Ideology:
    """The delegate goes to the Colonist's Ideology, and an emancipated Robot's to centrist."""
    return m.ideology if m.drawn is Draw.HUMAN else Ideology.CENTRIST


@exomigrate.forbid("2A6c Delegates", "A2d The Modular Rule")
def delegate_declined(m: Exomigrate) -> bool:
    """With a cube for it you gain the delegate: the module gives no choice, and it overrides O2c."""
    return m.declines_delegate and not goes_to_hand(m) and not book["later", "optional_delegate"]


check(exomigrate, "draws_again", "You draw again", goes_to_hand, shown=lambda m: mentioned(m, "drawn"))
check(exomigrate, "emancipation", "The Robots are emancipated", emancipated, shown=emancipated)
check(
    exomigrate,
    "delegates",
    "Delegates gained",
    new_delegates,
    shown=lambda m: mentioned(m, "drawn"),
    also_right=lambda m, claimed: declines_delegates(claimed, new_delegates(m)),
)
check(
    exomigrate,
    "seat",
    "The delegate goes to",
    new_seat,
    when=lambda m: not goes_to_hand(m),
    shown=lambda m: mentioned(m, "ideology"),
)
