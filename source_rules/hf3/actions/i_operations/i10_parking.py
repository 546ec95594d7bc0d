"""Mobile Factories moving on and off claims (I10.8.1)."""

from kg.rules import Action, Facts, check, define, fact, given, rare, stated
from source_rules.hf3.table.exploitation import track_value
from source_rules.hf3.table.modules import needs_freighters
from source_rules.hf3.table.player import Player
from source_rules.hf3.table.site import Markings, OnAClaim
from source_rules.high_frontier import Owner


class Track(Facts):
    factories: int = fact(
        "How many Industrialized Factories of the site's letter are in play beforehand?",
        "Count everyone's cubes on claim disks, and no cube beside one.",
        range=(0, 35),
        optional=True,
        words=("factories",),
    )
    stated_track: int = stated("What does the exploitation track show afterwards? (0 for start)", (0, 10))


class Parking(Track, OnAClaim):
    claim: Owner = Markings.claim
    factory_on_claim: bool = Markings.factory_on_claim
    freighter_promoted: bool = Player.freighter_promoted
    leaving: bool = rare("Is the cube moving off the claim instead?", "That undoes the factory.")
    colony_on_factory: bool = Markings.colony_on_factory


park = Action(
    "park-mobile-factory",
    "Move a Mobile Factory onto or off a claim",
    Parking,
    "I10.8.1 Industrialization via Movement",
    phrases=(
        "move a mobile factory onto my claim",
        "industrialize without an operation by landing a cube",
        "park my promoted freighter on an empty claim disk",
        "does the exploitation track change when a mobile factory leaves",
        "turn a mobile factory into an industrialized factory",
        "put a second cube on the claim",
    ),
    examples={"Onto your vacant claim": {"claim": "you", "factories": 1}},
    scope="The flight and the landing were not checked.",
    assumes={"freighter_promoted": True},
)


@park.allow("I10.8.1 Industrialization via Movement", "I10.3 Exploitation Track")
def industrialized_by_moving(m: Parking) -> bool:
    """A Mobile Factory is an Industrialized Factory while on your claim, with no operation spent."""
    return not m.leaving and not not_your_claim(m)


@park.allow("I10.8.1 Industrialization via Movement", "I10.3 Exploitation Track")
def factory_undone(m: Parking) -> bool:
    """A Mobile Factory may leave your claim, and then no longer counts for the exploitation track."""
    return m.leaving


park.include(needs_freighters)


@park.forbid("I10.8 Industrialization & Mobile Factories")
def cube_is_not_mobile(m: Parking) -> bool:
    """Your cubes are Mobile Factories only while your Freighter card is promoted."""
    return not m.freighter_promoted


@park.forbid("I10.8.1 Industrialization via Movement")
def not_your_claim(m: Parking) -> bool:
    """A Mobile Factory becomes an Industrialized Factory only on a claim disk of your own."""
    return m.claim is not Owner.YOU


@park.forbid("H1.5 Freighter/Mobile Factory Restrictions")
def leaves_with_a_colony(m: Parking) -> bool:
    """A Mobile Factory with a Space Colony on it cannot move."""
    return m.leaving and m.colony_on_factory


@park.forbid("I10.1 Stacking Limit")
def claim_occupied(m: Parking) -> bool:
    """A site holds one Industrialized Factory, and further cubes stand beside the disk."""
    return m.factory_on_claim and not m.leaving


@define("I10.3 Exploitation Track")
def track_after_parking(m: Parking) -> int:
    """The track falls as one, two, or more cubes stand on claims of that letter."""
    return track_value(m.factories + (-1 if m.leaving else 1))


@park.impossible
def leaves_from_nothing(m: Parking) -> bool:
    """A cube that leaves a claim is one of the factories in play beforehand."""
    return m.leaving and given(m, "factories") and m.factories == 0


check(park, "track", "Exploitation track", track_after_parking, says="The track then shows {}")
