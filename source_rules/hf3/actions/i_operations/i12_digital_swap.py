"""The Digital Swap operation (I12)."""

from enum import StrEnum

from kg.rules import Action, Facts, define, fact, rare
from source_rules.hf3.actions.c_decommissions.c3_spent_radiators import SpentForMass
from source_rules.hf3.table.card import NO_BLACK_SIDE, Card, Patent, Side
from source_rules.hf3.table.felonies import Felon, allows_felonies
from source_rules.hf3.table.modules import needs_freighters
from source_rules.hf3.table.performer import EngineeringOperation, operation
from source_rules.hf3.table.player import Player
from source_rules.hf3.table.stack import Contents


class Letter(StrEnum):
    C = "C"
    S = "S"
    M = "M"
    V = "V"
    D = "D"
    NONE = "none"


class Cube(StrEnum):
    FREIGHTER = "freighter"
    MOBILE_FACTORY = "mobile-factory"
    FIXED_FACTORY = "factory-with-no-promoted-freighter"
    NONE = "none"


class Swapped(Facts):
    kind: Card = Patent.kind
    mass: int = fact("What is its mass?", "On the side that is up.", range=(0, 23))
    spectral_type: Letter = fact("Which letter is on it?", "A white card has the letter of its black side.")


class Spent(SpentForMass, Swapped):
    kind: Card = Patent.kind
    colocated: bool = Contents.colocated
    just_swapped_in: bool = rare("Did a Digital Swap make it this turn?", "An earlier one.")


class Swap(EngineeringOperation, Felon):
    product: Swapped = fact("The card that is made")
    spent: list[Spent] = fact("Which cards are decommissioned?", "They need not be operational.")
    freighter_type: Letter = fact("Which letter is on your Freighter card?", "The Beam-Rider has none.")
    cube: Cube = fact("Which cube of yours is on the space?", "It does the swap.", usually=Cube.FREIGHTER)
    side: Side = Patent.side
    cards_made: int = Patent.cards_made
    from_hand: bool = Patent.from_hand
    takes_change: bool = rare("Is anything taken for the surplus mass?", "WT, FFTs or credit.")
    spends_cube: bool = rare("Is a Mobile Factory cube spent?", "As part of the payment.")
    gw_thruster_in_play: bool = Player.gw_thruster_in_play
    robots_emancipated: bool = Player.robots_emancipated
    moves_this_turn: bool = Contents.moves_this_turn

    def spends(self, *kinds: Card) -> bool:
        return any(card.kind in kinds for card in self.spent)


digital_swap = Action(
    "digital-swap",
    "Digital Swap: turn cards into a black card",
    Swap,
    "I12 Digital Swap",
    phrases=(
        "digital swap",
        "recycle cards into a black card at my freighter",
        "3D print a card at a mobile factory",
        "swap a white card for its black side",
        "pay for a swap with a heavy radiator",
        "exchange cards of equal mass and letter",
    ),
    examples={"Too little mass": {"product": {"mass": 4}, "spent": [{"mass": 1}, {"mass": 2}]}},
    assumes={"robots_emancipated": False},
)


@define("I12.2 Mass Requirement")
def worth(card: Spent) -> int:
    """A spent card pays its mass."""
    return card.mass


@worth.instead(
    "I12.4 Decommission Exceptions", "C3.7 Radiator Immunity", when=lambda card: card.turns_light()
)
def radiator_worth(card: Spent) -> int:
    """A heavy radiator turns light and pays only the difference, unless it is decommissioned again."""
    return card.mass - card.light_mass


@define("I12.2 Mass Requirement")
def mass_paid(m: Swap) -> int:
    """The masses of the spent cards are added."""
    return sum(worth(card) for card in m.spent)


digital_swap.include(needs_freighters)


@digital_swap.allow(
    "I12.2 Mass Requirement",
    "I12 Digital Swap",
    because=lambda m: f"Mass {mass_paid(m)} is spent, which covers a card of mass {m.product.mass}.",
)
def mass_covered(m: Swap) -> bool:
    """Cards of at least its mass pay for one black card, which may be one of them."""
    return not too_little_mass(m)


@digital_swap.forbid("I12 Digital Swap")
def not_black(m: Swap) -> bool:
    """A swap makes a card from your hand, black side up."""
    return not m.from_hand or m.side is not Side.BLACK or m.product.kind in NO_BLACK_SIDE


@digital_swap.forbid("I12 Digital Swap")
def swapped_again(m: Swap) -> bool:
    """A card made by a swap cannot pay for another until your next turn."""
    return any(card.just_swapped_in for card in m.spent)


@digital_swap.forbid("I12.1 Colocation Requirement")
def away_from_the_cube(m: Swap) -> bool:
    """The spent cards must be with your Freighter, or with a cube that a promoted Freighter made mobile."""
    return m.cube in (Cube.FIXED_FACTORY, Cube.NONE) or not all(card.colocated for card in m.spent)


@digital_swap.allow("I12.1 Colocation Requirement")
def swapped_at_mobile_factory(m: Swap) -> bool:
    """A Mobile Factory can do a swap, with your Freighter's letter."""
    return m.cube is Cube.MOBILE_FACTORY


digital_swap.show("mass_paid", "Mass spent", mass_paid)


@digital_swap.forbid(
    "I12.2 Mass Requirement",
    because=lambda m: f"Mass {mass_paid(m)} is spent, and the new card has mass {m.product.mass}.",
)
def too_little_mass(m: Swap) -> bool:
    """The mass spent must be at least the new card's."""
    return mass_paid(m) < m.product.mass


@digital_swap.forbid("I12.2 Mass Requirement")
def surplus_used(m: Swap) -> bool:
    """A swap makes one card, and surplus mass is lost."""
    return m.cards_made > 1 or m.takes_change


Pair = tuple[Swap, Swapped]
lettered = digital_swap.each(lambda m: [(m, card) for card in (m.product, *m.spent)])


@lettered.forbid(
    "I12.3 Spectral Type Requirement",
    because=lambda p: (
        f"One card's letter is {p[1].spectral_type}, and your Freighter's is {p[0].freighter_type}."
    ),
)
def unlike_the_freighter(pair: Pair) -> bool:
    """The spent cards and the new card must all have your Freighter's letter."""
    m, card = pair
    return card.spectral_type is not m.freighter_type


@lettered.forbid(
    "I12.3 Spectral Type Requirement",
    because=lambda p: f"A card of letter {p[1].spectral_type} cannot pay for {p[0].product.spectral_type}.",
)
def unlike_the_product(pair: Pair) -> bool:
    """The spent cards must have the new card's letter."""
    m, card = pair
    return card.spectral_type is not m.product.spectral_type


@lettered.forbid("I12.3 Spectral Type Requirement")
def letterless_card(pair: Pair) -> bool:
    """FFTs, and cards with no letter such as a Crew, can neither pay for a swap nor be made by one."""
    return pair[1].kind in NO_BLACK_SIDE or pair[1].spectral_type is Letter.NONE


@digital_swap.forbid("Q2.10.3 HIIPER Beam-Rider", "I12.3 Spectral Type Requirement")
def letterless_freighter(m: Swap) -> bool:
    """With the Beam-Rider, which has no letter, none of your cubes can swap."""
    return m.freighter_type is Letter.NONE


@digital_swap.forbid("I12.4 Decommission Exceptions")
def spacecraft_spent(m: Swap) -> bool:
    """Your Bernal, your Freighter card and your Mobile Factories cannot pay for a swap."""
    return m.spends_cube or m.spends(Card.BERNAL, Card.FREIGHTER)


@digital_swap.forbid("I12.4 Decommission Exceptions", "C3.9 Restrictions on Voluntary Human Decommission")
def robot_murdered(m: Swap) -> bool:
    """Spending an emancipated robot needs the ability to commit felonies."""
    return m.robots_emancipated and m.spends(Card.ROBOT_COLONIST) and not allows_felonies(m)


@digital_swap.allow("I12.5 No Movement Restriction")
def moves_at_once(m: Swap) -> bool:
    """A card may move in the turn in which it is made."""
    return m.moves_this_turn


@digital_swap.forbid("I12.6 Freighter Production and Limit")
def freighter_swapped_in(m: Swap) -> bool:
    """Only ET Production brings a Freighter card into play."""
    return m.product.kind is Card.FREIGHTER


@digital_swap.forbid("I12.7 GW Thruster Limit")
def second_gw_thruster(m: Swap) -> bool:
    """You may have one GW Thruster in play, so the old one must be among the cards spent."""
    return m.product.kind is Card.GW_THRUSTER and m.gw_thruster_in_play and not m.spends(Card.GW_THRUSTER)


@digital_swap.allow("I12.8 Radiator Orientation")
def radiator_side_chosen(m: Swap) -> bool:
    """A radiator is made heavy or light as you choose, for that side's mass."""
    return m.product.kind is Card.RADIATOR


digital_swap.include(operation)
