"""A player's money (B25), hand and pieces in play."""

from kg.rules import ASK, Facts, count, define, fact, given, governs, in_play, mentioned, rare
from kg.rules.facts import Said
from source_rules.hf3.table.modules import (
    BERNAL_MODULE,
    COLONIST_MODULE,
    FREIGHTER_MODULE,
    GW_MODULE,
    orange_ability,
)
from source_rules.hf3.table.terms import Grade, Stack


class Purse(Facts):
    wt: int = fact(
        "How many WT do you have?",
        "The disks on your mat, before paying anything.",
        range=(0, 999),
        optional=True,
        words=("have", "has"),
    )
    home_ffts: int = count(
        "How many water or isotope FFTs are in your home orbit?",
        "Leave out dirt FFTs, FFTs elsewhere and fuel on a fuel strip.",
        99,
    )


@define("B25 WT")
def funds(m: Purse) -> int:
    """WT on your mat are your money."""
    return m.wt


@funds.plus("B25.1 Spending FFTs as WT")
def ffts_as_wt(m: Purse) -> int:
    """Water and isotope FFTs in your home orbit are spent as WT."""
    return m.home_ffts


def money_at_issue(m: Purse) -> bool:
    """The gate for a check of funds, which either kind of money opens."""
    return given(m, "wt") or mentioned(m, "home_ffts")


def gw_thruster_implied(said: Said) -> object:
    """A letter is given only for a thruster that is in play, and making isotope turns on having one."""
    return True if said.gw_thruster_type else ASK if said.grade is Grade.ISOTOPE else None


def mobility_implied(said: Said) -> object:
    """A cube moves, or is built at an Ersatz-Bernal, only as a Mobile Factory."""
    if said.craft is Stack.MOBILE_FACTORY:
        return True
    return ASK if said.place == "ersatz-bernal" else None


class Player(Facts):
    hand_size: int = fact(
        "How many cards are in your hand?",
        "Leave out your Crew. Count before any discard or draw.",
        range=(0, 40),
        words=("cards in hand", "hand", "cards"),
    )
    crew_in_hand: bool = fact("Is your Crew card in your hand?", "And so not in play.")
    last_player: bool = fact(
        "Is it the turn of the last player in turn order?", "The order was fixed at set-up."
    )
    freighter_promoted: bool = fact(
        "Is your Freighter card in play and promoted?",
        "It is purple side up, which makes all your cubes Mobile Factories.",
        module=FREIGHTER_MODULE,
        follows=mobility_implied,
    )
    gw_thruster_in_play: bool = rare(
        "Do you have a GW Thruster in play beforehand?",
        "Its TW side counts.",
        module=GW_MODULE,
        follows=gw_thruster_implied,
    )
    has_dirtside: bool = fact(
        "Does your Bernal have a Dirtside?",
        "That is a factory of yours on an adjacent site. A Synodic Comet counts only if the Bernal is on it.",
        module="bernal",
    )
    dirtside_hydration: int = fact(
        "What is the total hydration of the Bernal's Dirtsides?",
        "Add the water drops of the adjacent sites that hold its owner's factories. With none, give 0.",
        range=(0, 40),
        words=("hydration",),
        module="bernal",
    )
    robots_emancipated: bool = fact(
        "Have the robots been emancipated?", "By any player.", module=COLONIST_MODULE
    )


class Opponent(Facts):
    permission: bool = fact(
        "Does the other player agree?",
        "The owner of the factory, Lab, Bernal, cube or stack, or your partner in a deal.",
    )
    opponent_wt: int = fact("How many WT does that opponent have?", "The disks on their mat.", range=(0, 999))
    opponent_political_bernal: bool = rare(
        "Is that opponent purple, with a promoted or Ersatz-Bernal, and refusing?",
        "Their Political Bernal lets them ignore policies.",
        module=BERNAL_MODULE,
    )


class ElevatorOwner(Facts):
    space_elevator: bool = rare(
        "Do you hold the Space Elevator Venture?",
        "For a transfer or for adjacency, say yes only if an elevator joins the two spaces.",
        follows=lambda said: (
            ASK if any(card.place == "top-of-earths-elevator" for card in said.cards or ()) else None
        ),
    )


governs(ElevatorOwner).include(orange_ability, when=lambda m: not in_play("endgame") and m.space_elevator)


def consent_implies_an_opponent(said: Said) -> object:
    """Leave that is given, like a receiver, must be an opponent's. A "no" may mean that none was needed."""
    receiver = said.receiver
    if said.other_isotope or (receiver and (receiver.has_gw_thruster or receiver.colonists_in_play)):
        return True
    return ASK if said.permission is False else said.permission
