"""A Bernal: its side, its orbit, its dirtsides and the colonists that it supports (19.3, 19.4, 20.4)."""

from kg.rules import (
    ASK,
    Facts,
    book,
    check,
    define,
    fact,
    given,
    governs,
    in_play,
    mentioned,
    normal,
    rare,
    stated,
)
from kg.rules.facts import Said
from source_rules.hf2.table.modules import BERNALS
from source_rules.hf2.wording import tell_result
from source_rules.high_frontier import Spectral, Zone


def usual_promotion(said: Said) -> object:
    """A move that draws on a Bernal Privilege, or brings a child, turns on whether it is promoted."""
    if said.operation == "parenthood" and said.stated_success:
        return ASK
    is_bernals = said.privilege is not None and said.privilege.needs is BERNALS
    return ASK if (is_bernals or said.performer_at_bernal) and not said.ersatz_bernal else None


def usual_orbit(said: Said) -> object:
    """Every start orbit is in the Earth zone, none is LEO, and only Orange's has a site beside it."""
    if said.zone not in (None, Zone.EARTH) or (said.thruster == "bernal" and said.place == "leo"):
        return False
    return ASK if said.ersatz_bernal or said.has_dirtside else None


class BernalSide(Facts):
    bernal_promoted: bool = rare(
        "Is your Bernal promoted?",
        "Your original Bernal's card is purple side up. On a starship, it must be in the stack.",
        module=BERNALS,
        follows=usual_promotion,
    )


class Bernal(BernalSide):
    bernal_at_home: bool = normal(
        "Is your Bernal in its start orbit?", "Your original one.", module="bernal", follows=usual_orbit
    )
    ersatz_bernal: bool = rare(
        "Do you have an Ersatz-Bernal?",
        "A replacement stands in your start orbit.",
        module=BERNALS,
        follows=lambda said: True if said.place == "ersatz-bernal" else None,
    )


class BernalAboard(Facts):
    bernal_aboard: bool = rare(
        "Is your Bernal taken aboard?",
        "It is in that stack.",
        module=BERNALS,
        follows=lambda said: ASK if said.beehive and said.bernal_promoted is not True else None,
    )


class InBernal(Facts):
    in_bernal: bool = fact("Is the card in a Bernal Stack?", "Promoted or not.", module=BERNALS)


class AnyDirtside(Facts):
    has_dirtside: bool = fact(
        "Does your Bernal have a dirtside?", "A factory of yours on an adjacent site.", module=BERNALS
    )


class Dirtsides(Facts):
    dirtsides: list[Spectral] = fact(
        "Which spectral types are that Bernal's dirtsides?",
        "One letter for each; empty if it has none. In a sale, the buying Bernal's.",
        module=BERNALS,
    )


class ColonistLimit(Facts):
    stated_colonist_limit: int = stated(
        "How many human colonists are you said to be allowed?", (0, 99), module="colonist"
    )


class Settlers(ColonistLimit, Bernal):
    colonists_in_play: int = fact(
        "How many human colonists do you have in space?",
        "Before this move. Leave out your crew and all robots, emancipated or not.",
        range=(0, 20),
        words=("human", "humans"),
        module="colonist",
    )
    dirtside_hydration: int = fact(
        "What is your Bernal's dirtside hydration?",
        "Add up the water drops of the sites adjacent to it on which you have a factory.",
        range=(0, 40),
        instead_of=("dirtside_drops",),
        words=("hydration", "drops"),
        follows=lambda said: 0 if said.bernal_at_home else None,
        module="bernal",
    )
    dirtside_drops: list[int] = fact(
        "How many water drops has each dirtside?",
        "Only your own factories on adjacent sites are dirtsides.",
        range=(0, 4),
        optional=True,
        module="bernal",
    )


BERNAL_FACTS = ("bernal_promoted", "bernal_at_home")


@define("19.4 Bernal Dirtside")
def summed_drops(m: Settlers) -> int:
    """Dirtside hydration is the sum of the water drops on all of a Bernal's dirtsides."""
    return sum(m.dirtside_drops)


check(
    governs(Settlers),
    "dirtside_hydration",
    "The dirtside hydration",
    summed_drops,
    claim="dirtside_hydration",
    when=lambda m: given(m, "dirtside_drops"),
)


@define("19.4 Bernal Dirtside")
def hydration(m: Settlers) -> int:
    """Dirtside hydration is the sum of the water drops on all of a Bernal's dirtsides."""
    return summed_drops(m) if mentioned(m, "dirtside_drops") else m.dirtside_hydration


def berths(drops: int) -> int:
    return max(book.least_colonist_limit, drops // book.drops_per_colonist)


@define("20.4 Maximum Human", "19.4 Bernal Dirtside")
def human_limit(m: Settlers) -> int:
    """You may have {least_colonist_limit} human colonist, or with a promoted Bernal one for every
    {drops_per_colonist} drops of its dirtside hydration.
    """
    return berths(hydration(m) if in_play("bernal") and m.bernal_promoted else 0)


@human_limit.plus("19.3B Ersatz-Bernal")
def ersatz_berth(m: Settlers) -> int:
    """An Ersatz-Bernal makes room for {ersatz_colonists} more human colonist."""
    return book.ersatz_colonists if m.ersatz_bernal else 0


def over_the_limit(m: Settlers, humans: int) -> bool:
    """The first human always fits, so nothing need be asked about the Bernal."""
    return humans != book.least_colonist_limit and humans > human_limit(m)


tell_result(human_limit, "Your limit is {}.", "stated_colonist_limit")
