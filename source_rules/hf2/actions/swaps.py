"""The Digital Swap Operation (16.1)."""

from enum import StrEnum

from kg.judge import Action, define, fact, given
from source_rules.hf2.actions.claims import checked, compared, stated
from source_rules.hf2.actions.operations import EngineeringOperation, operation
from source_rules.hf2.actions.politics import Robots, robots_are_human
from source_rules.hf2.actions.production import Building, building
from source_rules.hf2.actions.terms import Card, Spectral


class Printer(StrEnum):
    BIG_CUBE = "big-cube"
    SMALL_CUBE = "small-cube"
    NONE = "none"


class Swap(Building, Robots, EngineeringOperation):
    outgoing_mass: int = fact(
        "What do the cards that are swapped out mass?",
        "All of them together.",
        range=(0, 60),
        words=("mass",),
    )
    incoming_mass: int = fact("What does the new card mass?", "On its black side.", range=(0, 30))
    freighter_type: Spectral = fact(
        "What is your Freighter Card's product letter?", "It is on the black side."
    )
    outgoing_letters: list[Spectral] = fact(
        "Which product letters have the cards swapped out?", "One for each card."
    )
    incoming_letter: Spectral = fact("What is the new card's product letter?", "It is on the black side.")
    letters_match: bool = fact(
        "Do all the cards, out and in, have your freighter's letter?",
        "Or give the letters instead.",
        instead_of=("freighter_type", "outgoing_letters", "incoming_letter"),
        usually=True,
    )
    printer: Printer = fact(
        "Which of your cubes is with the cards?",
        "Your freighter is the big cube, a factory a small one.",
        usually=Printer.BIG_CUBE,
    )
    freighter_promoted: bool = fact("Is your Freighter Card promoted?", "It is purple side up.")
    hiiper: bool = fact("Is your freighter the HIIPER Beam-Rider?", "The one with no letter.", usually=False)
    outgoing: list[Card] = fact(
        "What kinds of card are swapped out?", "A colonist is a human one.", usually=(Card.ROBONAUT,)
    )
    card: Card = fact(
        "What kind of card is the new one?", "It may be one just swapped out.", usually=Card.REFINERY
    )
    stated_mass_lost: int = stated("By how much does the stack's dry mass fall?")


swap = Action(
    "digital-swap",
    "Swap cards with the 3D printer",
    Swap,
    "16.1 Digital Swap",
    phrases=(
        "digital swap a card",
        "melt down a robonaut and print a refinery",
        "replace cards at my big cube with a black card",
        "use the freighter's 3D printer",
        "swap two light cards for a heavier one",
        "digital swap at a small cube",
        "digitally swap a robot colonist",
    ),
    examples={"A heavier card": {"outgoing_mass": 2, "incoming_mass": 3}},
)
swap.include(operation)
swap.include(building)


@swap.forbid("16.1 Digital Swap")
def no_printer(m: Swap) -> bool:
    """The cards must be with your big cube, or with any cube once your freighter is promoted."""
    return m.printer is Printer.NONE or (m.printer is Printer.SMALL_CUBE and not m.freighter_promoted)


@swap.forbid(
    "16.1 Digital Swap",
    "18.3B Product Letter",
    because=lambda m: (
        f"Your freighter prints only {m.freighter_type}: every card, out and in, must have that letter."
    ),
)
def wrong_letters(m: Swap) -> bool:
    """Every card, out and in, must have your Freighter Card's letter."""
    if given(m, "letters_match"):
        return not m.letters_match
    return m.incoming_letter is not m.freighter_type


@swap.forbid(
    "16.1 Digital Swap",
    "18.3B Product Letter",
    because=lambda m: f"Your freighter melts down only {m.freighter_type} cards.",
)
def wrong_outgoing_letters(m: Swap) -> bool:
    """Each card swapped out must have your Freighter Card's letter."""
    return not given(m, "letters_match") and any(
        letter is not m.freighter_type for letter in m.outgoing_letters
    )


@swap.forbid("16.1 Digital Swap", "18.3B Product Letter")
def hiiper_has_no_printer(m: Swap) -> bool:
    """The HIIPER Beam-Rider cannot be used for a digital swap."""
    return m.hiiper


@swap.forbid("16.1 Digital Swap")
def swaps_the_freighter(m: Swap) -> bool:
    """Your Freighter Card is itself never swapped, nor is a second one printed."""
    return Card.FREIGHTER in m.outgoing or m.card is Card.FREIGHTER


@swap.forbid("16.1 Digital Swap", because=lambda m: f"A swap brings in one card, not {m.cards_built}.")
def prints_several(m: Swap) -> bool:
    """A swap brings in one card."""
    return m.cards_built > 1


@swap.forbid(
    "16.1 Digital Swap",
    because=lambda m: f"The new card masses {m.incoming_mass}, more than the {m.outgoing_mass} swapped out.",
)
def gains_mass(m: Swap) -> bool:
    """The new card masses no more than those that it replaces."""
    return m.incoming_mass > m.outgoing_mass


@swap.forbid("16.1 Digital Swap", "16.3 Suffrage")
def swaps_a_person(m: Swap) -> bool:
    """Humans and emancipated robots are never swapped."""
    if Card.CREW in m.outgoing or Card.COLONIST in m.outgoing:
        return True
    return (Card.ROBOT_COLONIST in m.outgoing or m.card is Card.ROBOT_COLONIST) and robots_are_human(m)


@swap.forbid("19.2 Bernal Stack")
def swaps_the_bernal(m: Swap) -> bool:
    """A Bernal Card cannot be decommissioned."""
    return Card.BERNAL in m.outgoing


@define("16.1 Digital Swap")
def mass_lost(m: Swap) -> int:
    """A rocket's dry mass falls by what the swap saves."""
    return m.outgoing_mass - m.incoming_mass


checked(swap, "mass_lost", "The dry mass lost", mass_lost, when=lambda m: not gains_mass(m))


compared(swap, gains_mass, "outgoing_mass", "incoming_mass")
