"""Research auctions and promotions, which War and Anarchy restrict (3D4d, 3D4e)."""

from kg.rules import Rules, fact, normal
from source_rules.hf4.table.assembly import Ideology
from source_rules.hf4.table.petitions import Petitioner, restrict
from source_rules.hf4.table.politics import war_or_anarchy
from source_rules.hf4.table.site import InZone
from source_rules.high_frontier import Zone

NEAR_EARTH = (Zone.VENUS, Zone.EARTH, Zone.MARS)


class Auction(Petitioner):
    initiates: bool = normal("Do you start the auction yourself?", "No if you only bid in another player's.")
    bid: int = fact("What is your bid?", "In Aqua.", range=(0, 99), optional=True, words=("bid",))


research_in_conflict: Rules[Auction] = Rules()


@restrict(research_in_conflict, Ideology.EQUALITY, "3D4d No Auction")
def no_auctions(m: Auction) -> bool:
    """In War or Anarchy, starting a research auction needs a petition in equality."""
    return m.initiates and war_or_anarchy(m)


@research_in_conflict.allow("3D4d No Auction")
def anyone_bids(m: Auction) -> bool:
    """Anyone may bid: only starting an auction is restricted."""
    return not m.initiates


class Promotion(Petitioner, InZone):
    """Only its Zone matters to the restriction."""


promote_in_conflict: Rules[Promotion] = Rules()


@restrict(promote_in_conflict, Ideology.INDIVIDUALITY, "3D4e Limited Promotion")
def too_near_earth(m: Promotion) -> bool:
    """In War or Anarchy, a promotion in the Venus, Earth or Mars Zone needs a petition in individuality."""
    return m.zone in NEAR_EARTH and war_or_anarchy(m)


promote_in_conflict.explain(
    "far_from_earth",
    lambda m: m.zone not in NEAR_EARTH,
    "Promotion is restricted only in the Venus, Earth and Mars Zones.",
    "3D4e Limited Promotion",
)
