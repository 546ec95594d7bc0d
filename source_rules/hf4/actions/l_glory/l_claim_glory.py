"""Taking a glory chit, and bringing it home (G5, L)."""

from kg.rules import Action, Choice, book, check, count, define, fact, given, option, rare, stated
from source_rules.hf4.table.bernal import Home, Homed
from source_rules.hf4.table.modules import MODULE_2
from source_rules.hf4.table.politics import WARTIME, Politics, Times
from source_rules.hf4.table.turn import FreeAction


class Face(Choice):
    LOW = "low"
    HIGH = "high"


class Landing(FreeAction):
    human_on_site: bool = fact(
        "Has a Crew or Human Colonist of yours landed on a Site in that Zone?", "Orbit is not enough."
    )
    chit_taken: bool = rare("Has that Zone's glory chit been taken?", "It is gone from the map.")
    visited_before: bool = rare("Had any Human landed on that Site before?", "Anyone's.")
    chits_carried: int = count("How many glory chits does that Human carry already?", "On its card.", 9)
    stated_face: Face = stated("Which side up is the chit?")


claim_glory = Action(
    "claim-glory",
    "Take a glory chit",
    Landing,
    "G5 Load Glory Chit",
    phrases=(
        "pick up a glory chit",
        "take glory with an unmanned rocket",
        "carry two glory chits on my crew",
        "get glory for flying through a zone",
        "take glory from a site that someone has visited",
    ),
    examples={"A second chit": {"human_on_site": True, "chits_carried": 1}},
)


@claim_glory.forbid("G5 Load Glory Chit", "L Glories")
def nobody_landed(m: Landing) -> bool:
    """Glory takes a Human on a Site, in a Zone whose chit is still there."""
    return not m.human_on_site or m.chit_taken


@claim_glory.forbid("L Glories")
def trodden_ground(m: Landing) -> bool:
    """A Site where a Human has landed before gives no glory."""
    return m.visited_before


@claim_glory.forbid("G5a Glory Carry Limit", "L Glories")
def hands_full(m: Landing) -> bool:
    """A Crew or Colonist carries only {glory_carried} glory chit at a time."""
    return m.chits_carried >= book.glory_carried


@define("G5 Load Glory Chit", "L Glories", "B3 Glory")
def face_when_loaded(m: Landing) -> Face:
    """A Human who lands in a Zone first takes its glory chit as a free action, low side up."""
    return Face.LOW


check(claim_glory, "face", "Side up", face_when_loaded)


class Fate(Choice):
    LEO = option("leo", "Returns to LEO")
    HOME_BERNAL = option("home-bernal", "Returns to your Home Bernal", module=MODULE_2)
    ELSEWHERE = option("elsewhere", "Is anywhere else")
    DECOMMISSIONED = option("decommissioned", "Is Decommissioned, by death or to found a Colony")


class Homecoming(Homed, Times):
    carrier: Fate = fact("What becomes of the Human who carries the chit?", "The Crew or Colonist.")
    stated_face: Face = stated("Which side up is the chit?")
    chit_lost: bool = rare("Is the chit said to be lost?", "Back to the map, or out of the game.")


bank_glory = Action(
    "bank-glory",
    "Bring a glory chit home, or lose its carrier",
    Homecoming,
    "La Ticker Tape",
    phrases=(
        "hold a ticker tape parade",
        "flip my glory chit to its high side",
        "my crew dies with a glory chit",
        "what happens to the glory when my crew founds a colony",
        "my crew comes home with glory",
    ),
    examples={"A death": {"carrier": "decommissioned", "stated_face": "high"}},
    assumes={"politics": Politics.PEACE},
)


@define("La Ticker Tape", "G5 Load Glory Chit", "B3 Glory")
def face_at_home(m: Homecoming) -> Face:
    """A chit turns high side up, on your playmat, only when its Human brings it to your Bank."""
    if m.carrier is Fate.LEO:
        return Face.LOW if m.home is Home.ET_HOME_BERNAL else Face.HIGH
    return Face.HIGH if m.carrier is Fate.HOME_BERNAL and m.home is not Home.NONE else Face.LOW


@face_at_home.instead("1D2c Casus Belli", when=lambda m: m.politics in WARTIME, module="not module-3")
def no_parades(m: Homecoming) -> Face:
    """A War of Independence allows no ticker tape parades."""
    return Face.LOW


check(bank_glory, "face", "Side up", face_at_home, needed=True)


@bank_glory.forbid("Lb Tragedy")
def glory_forfeited(m: Homecoming) -> bool:
    """When its Human is Decommissioned you keep the chit, but it stays low side up."""
    flipped = m.carrier is Fate.DECOMMISSIONED and given(m, "stated_face") and m.stated_face is Face.HIGH
    return m.chit_lost or flipped


bank_glory.explain(
    "glory_kept",
    lambda m: m.carrier is Fate.DECOMMISSIONED,
    "When its Human is Decommissioned, the chit goes to your playmat low side up.",
    "Lb Tragedy",
)
