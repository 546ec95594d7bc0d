"""Cards that exist only with their module (14.2B), and the Exploitation Track (14.2D)."""

from kg.rules import Facts, Rules, define, fact, given, in_play
from source_rules.hf2.table.terms import Card

MODULES = {
    Card.FREIGHTER: "freighter",
    Card.BERNAL: "bernal",
    Card.COLONIST: "colonist",
    Card.ROBOT_COLONIST: "colonist",
    Card.GW_THRUSTER: "gw-thruster",
}
TRACK = (10, 8, 6)
CARD_HELP = "A colonist is a human one. A thruster is a legacy (MW) one; a TW thruster is a gw-thruster."


class OneCard(Facts):
    card: Card = fact("What kind of card is it?", CARD_HELP, usually=Card.ROBONAUT)


card_in_game: Rules[OneCard] = Rules()


@card_in_game.forbid(
    "14.2B Four Colonization",
    because=lambda m: f"A {m.card} card belongs to the {MODULES[m.card]} module, which is not in play.",
)
def module_left_out(m: OneCard) -> bool:
    """Each card module is added on its own, and its cards exist only with it."""
    return m.card in MODULES and not in_play(MODULES[m.card])


class Track(Facts):
    track: int = fact(
        "What value does the Exploitation Track show for that letter?",
        "10, 8 or 6, before this move. Or give the number of factories instead.",
        range=(6, 10),
        instead_of=("factories",),
        words=("track", "VP"),
    )
    factories: int = fact(
        "How many factories of that spectral type are on the map?",
        "Count every player's, before this move.",
        range=(0, 11),
        words=("factories",),
    )


def value_with(factories: int) -> int:
    return TRACK[min(max(factories, 1), len(TRACK)) - 1]


@define("14.2D New Resource Exploitation")
def exploitation_value(m: Track) -> int:
    """Each of the five spectral types is worth 10, then 8, then 6 as its factories multiply."""
    return m.track if given(m, "track") else value_with(m.factories)


def value_after(m: Track, added: int) -> int:
    """The track once one factory is added (1) or abandoned (-1)."""
    if given(m, "track"):
        return min(max(m.track - 2 * added, TRACK[-1]), TRACK[0])
    return value_with(m.factories + added)
