"""The Digital Swap Operation (16.1)."""

from enum import StrEnum

from kg.rules import Action, Facts, at_issue, check, define, fact, given, mentioned, normal, stated
from source_rules.hf2.actions.c14_changes.c14_6_production import Building
from source_rules.hf2.table.card import BeamRider
from source_rules.hf2.table.craft import FreighterSide
from source_rules.hf2.table.performer import EngineeringOperation, operation
from source_rules.hf2.table.politics import Robots, robots_are_human
from source_rules.hf2.table.terms import Card
from source_rules.high_frontier import Spectral


class Printer(StrEnum):
    BIG_CUBE = "big-cube"
    SMALL_CUBE = "small-cube"
    NONE = "none"


class Product(Facts):
    mass: int = fact("What does the new card mass?", "On its black side.", range=(0, 30))
    spectral_type: Spectral = fact(
        "What is the new card's product letter?", "It is on the black side.", optional=True
    )


class Swap(FreighterSide, BeamRider, Building, Robots, EngineeringOperation):
    mass_paid: int = fact(
        "What do the cards that are swapped out mass?",
        "All of them together.",
        range=(0, 60),
        words=("mass",),
    )
    product: Product = fact("The new card")
    freighter_type: Spectral = fact(
        "What is your Freighter Card's product letter?", "It is on the black side."
    )
    spent_types: list[Spectral] = fact(
        "Which product letters have the cards swapped out?", "One for each card."
    )
    same_letter: bool = normal(
        "Do all the cards, out and in, have your freighter's letter?",
        "Or give the letters instead.",
        instead_of=("freighter_type", "spent_types"),
    )
    cube: Printer = fact(
        "Which of your cubes is with the cards?",
        "Your freighter is the big cube, a factory a small one.",
        usually=Printer.BIG_CUBE,
    )
    spent: list[Card] = fact(
        "What kinds of card are swapped out?", "A colonist is a human one.", usually=(Card.ROBONAUT,)
    )
    stated_mass_lost: int = stated("By how much does the stack's dry mass fall?", (0, 99))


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
    examples={"A heavier card": {"mass_paid": 2, "product.mass": 3}},
    assumes={"card": Card.REFINERY},
)
swap.include(operation)


@swap.forbid("16.1 Digital Swap")
def no_printer(m: Swap) -> bool:
    """The cards must be with your big cube, or with any cube once your freighter is promoted."""
    return m.cube is Printer.NONE or (m.cube is Printer.SMALL_CUBE and not m.freighter_promoted)


@swap.forbid(
    "16.1 Digital Swap",
    "18.3B Product Letter",
    because=lambda m: (
        f"Your freighter prints only {m.freighter_type}: every card, out and in, must have that letter."
    ),
)
def wrong_letters(m: Swap) -> bool:
    """Every card, out and in, must have your Freighter Card's letter."""
    if given(m, "same_letter") and not (m.same_letter and given(m.product, "spectral_type")):
        return not m.same_letter
    return m.product.spectral_type is not m.freighter_type


@swap.forbid(
    "16.1 Digital Swap",
    "18.3B Product Letter",
    because=lambda m: f"Your freighter melts down only {m.freighter_type} cards.",
)
def wrong_outgoing_letters(m: Swap) -> bool:
    """Each card swapped out must have your Freighter Card's letter."""
    is_listed = mentioned(m, "spent_types") or not given(m, "same_letter")
    return is_listed and any(letter is not m.freighter_type for letter in m.spent_types)


@swap.forbid("16.1 Digital Swap")
def no_freighter(m: Swap) -> bool:
    """A digital swap needs your Freighter Card to be built."""
    return at_issue(m, "freighter_in_play") and not m.freighter_in_play


@swap.forbid("16.1 Digital Swap")
def nothing_swapped_out(m: Swap) -> bool:
    """A swap decommissions at least one card."""
    return len(m.spent) == 0


@swap.forbid("16.1 Digital Swap", "18.3B Product Letter")
def hiiper_has_no_printer(m: Swap) -> bool:
    """The HIIPER Beam-Rider cannot be used for a digital swap."""
    return m.beam_rider


@swap.forbid("16.1 Digital Swap")
def swaps_the_freighter(m: Swap) -> bool:
    """Your Freighter Card is itself never swapped, nor is a second one printed."""
    return Card.FREIGHTER in m.spent or m.card is Card.FREIGHTER


@swap.forbid("16.1 Digital Swap", because=lambda m: f"A swap brings in one card, not {m.cards_made}.")
def prints_several(m: Swap) -> bool:
    """A swap brings in one card."""
    return m.cards_made > 1


@swap.forbid(
    "16.1 Digital Swap",
    because=lambda m: f"The new card masses {m.product.mass}, more than the {m.mass_paid} swapped out.",
)
def gains_mass(m: Swap) -> bool:
    """The new card masses no more than those that it replaces."""
    return m.product.mass > m.mass_paid


@swap.forbid("16.1 Digital Swap", "16.3 Suffrage")
def swaps_a_person(m: Swap) -> bool:
    """Humans and emancipated robots are never swapped."""
    if Card.CREW in m.spent or Card.COLONIST in m.spent:
        return True
    return (Card.ROBOT_COLONIST in m.spent or m.card is Card.ROBOT_COLONIST) and robots_are_human(m)


@swap.forbid("19.2 Bernal Stack")
def swaps_the_bernal(m: Swap) -> bool:
    """A Bernal Card cannot be decommissioned."""
    return Card.BERNAL in m.spent


@define("16.1 Digital Swap")
def mass_lost(m: Swap) -> int:
    """A rocket's dry mass falls by what the swap saves."""
    return m.mass_paid - m.product.mass


check(swap, "mass_lost", "The dry mass lost", mass_lost, shown=lambda m: not gains_mass(m))


@define("16.1 Digital Swap")
def product_mass(m: Swap) -> int:
    """The new card masses no more than those that it replaces."""
    return m.product.mass


swap.show_compared(gains_mass, mass_paid="Mass swapped out")
swap.show("product_mass", "The new card's mass", product_mass)
