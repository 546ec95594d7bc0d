"""What follows when a Freighter is Decommissioned (1B7)."""

from kg.rules import Action, Choice, check, count, define, fact, mentioned, on_request, option, rare, stated
from source_rules.hf4.table.freighter import Fleet


class Refuge(Choice):
    NONE = option("none", "None")
    LOOSE_CUBE = option("mobile-factory", "A cube that is not on a Claim")
    FACTORY = option("factory", "A Factory")
    COLONY = option("colony", "A Factory with a Colony")


class Wreck(Fleet):
    replaces: Refuge = fact(
        "Which small cube does the big cube replace?",
        "None, to take the card into your Hand.",
        usually=Refuge.NONE,
    )
    loose_cubes: int = count("How many of your small cubes are not on Claims?", "Any replaced one too.", 7)
    cargo_to_outpost: bool = rare("Does its Cargo become an outpost?", "Where the Freighter was.")
    cargo_follows: bool = rare("Does its Cargo go with the big cube?", "To the cube that is replaced.")
    lifts_off: bool = rare("Does the Freighter then lift off?", "From the cube that it replaced.")
    stated_cubes_lost: int = stated("How many small cubes are Discarded?", (0, 7))
    stated_card_to_hand: bool = stated("Is the card said to go to your Hand?")
    stated_track_moves: bool = stated("Is the Exploitation Track said to move?")
    stated_star_lost: bool = stated("Is its future star said to be lost?", module="futures")


lose_freighter = Action(
    "lose-freighter",
    "Resolve the Decommission of your Freighter",
    Wreck,
    "1B7 Freighter Decommission",
    phrases=(
        "my freighter was destroyed, what happens",
        "do I lose my mobile factories with the freighter",
        "replace a small cube with the big cube after a decommission",
        "leave the freighter's cargo as an outpost",
        "keep my promoted freighter after it fails a roll",
    ),
    examples={"It lives on at a Factory": {"freighter_promoted": True, "replaces": "factory"}},
)


@lose_freighter.impossible
def no_such_cube(m: Wreck) -> bool:
    """Only a promoted Freighter has cubes off Claims, and a replaced one is counted among them."""
    uncounted = m.replaces is Refuge.LOOSE_CUBE and mentioned(m, "loose_cubes") and not m.loose_cubes
    return uncounted or (m.loose_cubes > 0 and not m.freighter_promoted)


@lose_freighter.forbid("1B7 Freighter Decommission")
def cargo_teleported(m: Wreck) -> bool:
    """The Cargo is Decommissioned, or stays where it is as an outpost."""
    return m.cargo_follows


lose_freighter.explain(
    "cargo_saved",
    lambda m: m.cargo_to_outpost,
    "The Cargo may stay behind as an outpost.",
    "1B7 Freighter Decommission",
)


@lose_freighter.forbid("1B7b Unpromoted Decommission")
def no_second_life(m: Wreck) -> bool:
    """An unpromoted Freighter goes back to your Hand, and cannot take the place of a small cube."""
    return m.replaces is not Refuge.NONE and not m.freighter_promoted


@lose_freighter.forbid("1B7a Promoted Decommission", "1B6d Colonies")
def leaves_a_colony(m: Wreck) -> bool:
    """A Freighter that takes the place of a cube under a Colony can never lift off."""
    return m.lifts_off and m.replaces is Refuge.COLONY


@define("1B7b Unpromoted Decommission")
def card_to_hand(m: Wreck) -> bool:
    """A Decommissioned Freighter card goes to your Hand, and its big cube to your Reserves."""
    return True


@card_to_hand.unless("1B7a Promoted Decommission")
def lives_on(m: Wreck) -> bool:
    """A promoted Freighter may instead take the place of one of your small cubes, and stays promoted."""
    return m.freighter_promoted and m.replaces is not Refuge.NONE


@define("1B7a Promoted Decommission")
def cubes_lost(m: Wreck) -> int:
    """Your small cubes that are not on Claims are Discarded, but for one that the big cube replaces."""
    return max(0, m.loose_cubes - 1) if m.replaces is Refuge.LOOSE_CUBE else m.loose_cubes


@define("1B7a Promoted Decommission")
def track_moves(m: Wreck) -> bool:
    """The Exploitation Track does not move when the big cube replaces a Factory."""
    return False


@define("1B7a Promoted Decommission", "1D2 Futures Effects")
def star_lost(m: Wreck) -> bool:
    """A future star that the Freighter has earned is not lost with it."""
    return False


@define("1B7 Freighter Decommission")
def has_fleet(m: Wreck) -> bool:
    """The card goes to your Hand, unless it is promoted and takes the place of one of your small cubes."""
    return m.freighter_promoted


check(lose_freighter, "card_to_hand", "The card goes to your Hand", card_to_hand)
check(lose_freighter, "cubes_lost", "Small cubes Discarded", cubes_lost, shown=lambda m: bool(m.loose_cubes))
check(lose_freighter, "track_moves", "The Exploitation Track moves", track_moves, shown=on_request)
check(lose_freighter, "star_lost", "The star is lost", star_lost, shown=on_request)
lose_freighter.show("promoted", "It was promoted", has_fleet, needed=lambda m: not m.cargo_to_outpost)
