"""Which Laws a player may use at the moment (O3b, O4, O5)."""

from typing import NamedTuple

from kg.rules import book, define, fact, given, governs, mentioned
from source_rules.hf4.table.assembly import ActiveLaw, Ideology, laws_void
from source_rules.hf4.table.politics import EMPIRE, UNREST, WARTIME, Times


class Laws(ActiveLaw, Times):
    lobbied: Ideology = fact(
        "Which Law have you lobbied in this Turn?", "Leave it out if none.", optional=True
    )
    crowded_ideologies: list[Ideology] = fact(
        "Which other Ideologies hold two or more delegates?",
        "Of any colors. It matters only while the Active Law is in unity.",
    )


class Law(NamedTuple):
    move: Laws
    ideology: Ideology


@define("O3b Activation", "O5 Laws", "Od Active Law")
def active(law: Law) -> bool:
    """The Law of the Ideology with the gold star is active, for every player."""
    return law.move.active_law is law.ideology


@active.instead("O5c UN General Assembly", when=lambda law: law.move.active_law is Ideology.UNITY)
def general_assembly(law: Law) -> bool:
    """Under unity, each other Ideology with two or more delegates has its Law active too."""
    return law.ideology is Ideology.UNITY or law.ideology in law.move.crowded_ideologies


@define("O5 Laws")
def enacted(law: Law) -> bool:
    """An active Law changes the rules for every player."""
    return active(law)


@enacted.unless("K2e Anarchy Event")
def lawlessness(law: Law) -> bool:
    """In Anarchy or War the Active Law has no effect."""
    return law.move.politics in UNREST


@define("O4 Lobby")
def was_lobbied(law: Law) -> bool:
    """A Law that you have lobbied is yours to use throughout your Turn."""
    return given(law.move, "lobbied") and law.move.lobbied is law.ideology


def in_force(m: Laws, ideology: Ideology) -> bool:
    """This Ideology's Law is active, or the player has lobbied it."""
    law = Law(m, ideology)
    return (enacted(law) or was_lobbied(law)) and not (laws_void(m) or m.politics in EMPIRE)


@governs(Laws).forbid("O5c UN General Assembly")
def lobbied_under_unity(m: Laws) -> bool:
    """While the unity Law is active, no Law can have been lobbied."""
    return enacted(Law(m, Ideology.UNITY)) and given(m, "lobbied") and m.lobbied is not Ideology.UNITY


@define("O4 Lobby", "3A3f Lobby")
def lobby_cost(m: Laws) -> int:
    """Lobbying costs {lobby_price} Aqua."""
    return book.lobby_price


@lobby_cost.unless("O4b Anarchy/War", module="not module-3")
def free_in_war(m: Laws) -> bool:
    """In War, lobbying costs no Aqua."""
    return m.politics in WARTIME


governs(Laws).show("lobby_cost", "Aqua paid to lobby", lobby_cost, when=lambda m: mentioned(m, "lobbied"))
