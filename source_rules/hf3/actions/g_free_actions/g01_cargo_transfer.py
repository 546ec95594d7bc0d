"""Moving cargo between stacks (G1.1)."""

from kg.rules import (
    Action,
    Choice,
    at_issue,
    change,
    check,
    count,
    define,
    fact,
    given,
    in_play,
    option,
    rare,
    stated,
)
from kg.rules.facts import Said
from source_rules.hf3.actions.g_free_actions.g01_towing import opponents_cube_stays
from source_rules.hf3.table.card import Card, Patent
from source_rules.hf3.table.colonist_limit import Deal, Recipient, gift
from source_rules.hf3.table.fuel_strip import CargoHold, hold, masses_in_words
from source_rules.hf3.table.modules import BERNAL_MODULE, FREIGHTER_MODULE
from source_rules.hf3.table.player import ElevatorOwner, Opponent, consent_implies_an_opponent
from source_rules.hf3.table.stack import Cargo, Contents, Freighter, Shipment, shipment
from source_rules.hf3.table.terms import FUELED, Moment, Stack
from source_rules.hf3.table.turn import FreeAction, between_moves, in_turn, outside_combat


class Dock(Choice):
    FACTORY = "factory"
    PROMOTED_BERNAL = option(
        "your-promoted-bernal-outside-leo", "Your promoted Bernal outside LEO", module=BERNAL_MODULE
    )
    UNPROMOTED_BERNAL = option("your-unpromoted-bernal", module=BERNAL_MODULE)
    OPPONENTS_BERNAL = option("opponents-bernal", "Opponent's Bernal", module=BERNAL_MODULE)
    LEO = option("leo", "LEO")
    ELSEWHERE = "elsewhere"


OWN_CARDS = {Cargo.BERNAL_CARD: Stack.BERNAL, Cargo.FREIGHTER_CARD: Stack.FREIGHTER}


def giver_implied(said: Said) -> Stack | None:
    """Masses that are not the receiver's are the giver's, which then has a fuel strip."""
    masses = (said.dry_mass, said.wet_mass, said.stated_dry_mass, said.stated_wet_mass)
    weighed = any(mass is not None for mass in masses)
    return Stack.ROCKET if weighed and said.to_stack and said.to_stack not in FUELED else None


class Transfer(Shipment, CargoHold, FreeAction, ElevatorOwner, Deal):
    to_stack: Stack = fact(
        "Which stack receives the cargo?",
        "Any dry or wet mass that you give is this stack's, or the giver's if this one has no fuel strip.",
    )
    from_stack: Stack = fact(
        "Which stack gives it?", "Where the cargo is now.", usually=Stack.OUTPOST, follows=giver_implied
    )
    colocated: bool = Contents.colocated
    cargo_mass: int = Contents.cargo_mass
    returned_mass: int = count("How much mass goes the other way?", "If cards are swapped.", 60)
    load_limit: int = Freighter.load_limit
    load_aboard: int = Freighter.load_aboard
    factory_loading_only: bool = rare(
        "Does the Freighter card say Factory Loading Only?", "Some do.", module=FREIGHTER_MODULE
    )
    place: Dock = fact(
        "Where is that Freighter?",
        "Factory is anyone's Industrialized Factory. An Ersatz-Bernal counts as promoted. In LEO choose leo, "
        "whatever else is there.",
        module="freighter",
    )
    fuel_from_strip: bool = rare("Is fuel passed straight from a fuel strip?", "Without first becoming FFTs.")
    empties_stack: bool = rare("Does the giving stack lose its last card?", "FFTs count.")
    keeps_empty_figure: bool = rare(
        "Does the player leave the emptied stack's figure on the map?", "With any fuel that it held."
    )
    opponents_stack: bool = rare(
        "Is one of the stacks an opponent's?", "As in a deal.", follows=consent_implies_an_opponent
    )
    permission: bool = Opponent.permission
    card: Card = Patent.card
    receiver: Recipient = fact("In a deal, the player who receives it (answer as if you were they)")
    stated_load: int = stated(
        "What is the Freighter's load said to be afterwards?", (0, 99), module="freighter"
    )

    def takes(self, cargo: Cargo) -> bool:
        """A stack's own card may be named as the cargo, or as the card, or be the last one to leave."""
        stack = OWN_CARDS[cargo]
        named = at_issue(self, "card") and self.card.value == stack.value
        return (
            super().takes(cargo)
            or named
            or (self.empties_stack and self.from_stack is stack and in_play(stack))
        )

    def dry_gain(self) -> int:
        moved = self.cargo_mass - self.returned_mass
        return moved if self.to_stack in FUELED else -moved

    def has_strip(self) -> bool:
        return self.to_stack in FUELED or self.from_stack in FUELED

    def carrier(self) -> Stack:
        return self.to_stack if self.to_stack in FUELED else self.from_stack

    def sheds_outposts(self) -> bool:
        return True

    def amount_is_told(self) -> bool:
        return at_issue(self, "cargo_mass")

    def loads_freighter(self) -> bool:
        swapped = self.from_stack is Stack.FREIGHTER and self.returned_mass > 0
        return swapped or self.to_stack is Stack.FREIGHTER

    def load_at_issue(self) -> bool:
        if not self.loads_freighter() or not in_play("freighter"):
            return False
        told = at_issue(self, "load_limit", "load_aboard", "cargo_mass") or given(self, "stated_load")
        return told or not self.factory_loading_only


transfer = Action(
    "transfer-cargo",
    "Transfer cargo between stacks",
    Transfer,
    "G1.1 Cargo Transfer",
    phrases=(
        "transfer cargo to another stack",
        "move cards from my outpost onto my rocket",
        "load my freighter",
        "go over the freighter's load limit",
        "load a factory loading only freighter",
        "unload cards at my Bernal",
        "swap cards between two stacks",
        "pick up FFTs from an outpost",
        "take the freighter card out of its stack",
        "put a robonaut or refinery on my freighter",
        "move a card from the rocket into the freighter",
    ),
    examples={"An overloaded Freighter": {"to_stack": "freighter", "cargo_mass": 5, "load_limit": 4}},
    scope="The mass limits of a Rocket or Bernal were checked only if its mass was given.",
)
transfer.include(shipment)


@transfer.forbid("G1.1 Cargo Transfer", "B3 Colocated", "B24 Stack")
def stacks_apart(m: Transfer) -> bool:
    """Cargo moves only between stacks on the same space."""
    return not m.colocated


@stacks_apart.unless("M2.3 Space Elevator Venture")
def joined_by_elevator(m: Transfer) -> bool:
    """For its owner, the two ends of a space elevator are one space."""
    return m.space_elevator


@transfer.forbid("G1.1 Cargo Transfer", "G3.3 Fuel to FFT")
def fuel_piped(m: Transfer) -> bool:
    """Fuel on a fuel strip is not cargo, and changes stacks only as FFTs."""
    return m.fuel_from_strip


@transfer.remedy("G3.3 Fuel to FFT")
def bottle_it(m: Transfer) -> dict[str, object] | None:
    """Turn the fuel into FFTs, and transfer those."""
    return change(m, fuel_from_strip=False) if m.fuel_from_strip else None


onto_a_factory = transfer.only(lambda m: Stack.MOBILE_FACTORY in (m.from_stack, m.to_stack))


@onto_a_factory.forbid("B16 Mobile Factory", "B23 Spacecraft")
def loaded_on_a_factory(m: Transfer) -> bool:
    """A Mobile Factory has no stack, and carries no cards."""
    return True


@transfer.forbid("G1.3 Tow Cubes")
def cube_put_on_freighter(m: Transfer) -> bool:
    """A Freighter cannot tow a cube."""
    return m.cargo is Cargo.TOWED_CUBE and m.to_stack is Stack.FREIGHTER


@transfer.forbid("G1 Cargo Transfer Actions", "D2 Stack Cards")
def no_deal(m: Transfer) -> bool:
    """Cargo passes between players only as part of a deal."""
    return m.opponents_stack and not m.permission


@transfer.forbid("G1.3 Tow Cubes", "G1 Cargo Transfer Actions")
def cube_handed_over(m: Transfer) -> bool:
    """A towed cube cannot be traded."""
    return m.cargo is Cargo.TOWED_CUBE and m.opponents_stack and opponents_cube_stays()


@transfer.forbid("E Spacecraft Mass")
def no_indicator_to_move(m: Transfer) -> bool:
    """Neither stack is a Rocket or a Bernal, so no mass indicator moves."""
    return given(m, "stated_dry_mass", "stated_wet_mass") and not m.has_strip()


deal = transfer.only(lambda m: m.opponents_stack)
deal.explain(
    "dealt_at_any_time",
    lambda m: m.moment is Moment.OPPONENTS_TURN,
    "A deal may pass cargo on any player's turn.",
    "D Negotiation",
)
deal.apply(gift, lambda m: [(m.receiver, m.card)] if m.cargo is Cargo.CARDS else [])


@define("G1.1.2 Freighters and Load Limit")
def load(m: Transfer) -> int:
    """A Freighter's load is the mass of all its cards but the Freighter card."""
    moved = m.cargo_mass - m.returned_mass
    return m.load_aboard + (moved if m.to_stack is Stack.FREIGHTER else -moved)


check(transfer, "load", "Freighter's load", load, says="The load is {}", when=lambda m: m.load_at_issue())


@define("G1.1.2 Freighters and Load Limit")
def room_left(m: Transfer) -> int:
    """A Freighter has room for its load limit less its load."""
    return max(m.load_limit - load(m), 0)


transfer.show("room_left", "Load still free", room_left, when=lambda m: m.load_at_issue())


@transfer.forbid(
    "G1.1.2 Freighters and Load Limit",
    because=lambda m: f"The load would be {load(m)}, over the Freighter's limit of {m.load_limit}.",
)
def overloaded(m: Transfer) -> bool:
    """A Freighter's cargo never exceeds its load limit."""
    return m.load_at_issue() and load(m) > m.load_limit


@transfer.allow(
    "G1.1.2 Freighters and Load Limit",
    because=lambda m: f"A load of {load(m)} is within the limit of {m.load_limit}.",
)
def within_limit(m: Transfer) -> bool:
    """A Freighter carries up to its load limit, not counting its own card."""
    return m.load_at_issue() and not overloaded(m)


@transfer.remedy("G1.1.2 Freighters and Load Limit")
def load_less(m: Transfer) -> dict[str, object] | None:
    """Load only as much as fits."""
    fits = m.cargo_mass - (load(m) - m.load_limit) if overloaded(m) and m.to_stack is Stack.FREIGHTER else 0
    return change(m, cargo_mass=fits) if fits > 0 else None


@transfer.forbid("G1.1.3 Factory Loading Only")
def loaded_in_the_wild(m: Transfer) -> bool:
    """This Freighter takes on cargo only at a factory or your promoted Bernal, and never in LEO."""
    return (
        m.factory_loading_only and m.loads_freighter() and m.place not in (Dock.FACTORY, Dock.PROMOTED_BERNAL)
    )


@transfer.allow("G1.1.3 Factory Loading Only")
def loaded_at_a_dock(m: Transfer) -> bool:
    """This Freighter loads at a factory or your promoted Bernal, and unloads anywhere."""
    return m.factory_loading_only and not loaded_in_the_wild(m)


@transfer.forbid("R2.2 Dedicated Freighter")
def second_card_for_freighter(m: Transfer) -> bool:
    """Without the Freighter module, a Freighter holds only the card that it was produced with."""
    return m.loads_freighter()


@transfer.allow("R2.2 Dedicated Freighter", "C2.2 Figures")
def dedicated_freighter_unloaded(m: Transfer) -> bool:
    """Without the Freighter module, the cube is decommissioned once its one card leaves it."""
    return m.from_stack is Stack.FREIGHTER


def figure_is_emptied(m: Transfer) -> bool:
    if m.from_stack is Stack.FREIGHTER:
        return not in_play("freighter")
    return m.from_stack in (Stack.ROCKET, Stack.OUTPOST) and (m.empties_stack or m.keeps_empty_figure)


@transfer.forbid("C2.2 Figures", "C3.1 Rocket Fuel")
def empty_figure_kept(m: Transfer) -> bool:
    """A figure is decommissioned the moment its stack is empty, and a Rocket's fuel goes with it."""
    return m.keeps_empty_figure and figure_is_emptied(m)


@transfer.allow(
    "G1.1 Cargo Transfer",
    "G1 Cargo Transfer Actions",
    because=lambda m: (
        "Any number of cards may change stacks." + (masses_in_words(m) if m.has_strip() else "")
    ),
)
def cargo_moved(m: Transfer) -> bool:
    """Any number of cards, FFTs and towed cubes may be moved or swapped between stacks on one space."""
    return not stacks_apart(m)


@transfer.allow("C2.2 Figures", "C3.1 Rocket Fuel")
def empty_figure_removed(m: Transfer) -> bool:
    """The emptied stack's figure is decommissioned at once, and any fuel in it is lost."""
    return figure_is_emptied(m)


transfer.include(hold, when=lambda m: m.has_strip())
transfer.include(in_turn, when=lambda m: not (m.opponents_stack and m.permission))
transfer.include(between_moves)
transfer.include(outside_combat)
