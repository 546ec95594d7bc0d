"""Moving cargo between stacks (G1.1)."""

from enum import StrEnum

from kg.rules import Action, at_issue, change, check, define, fact, in_play, stated
from source_rules.hf3.actions.decks import card_in_game, cards_behind
from source_rules.hf3.actions.movement.fuel_strip import MAX_DRY_MASS
from source_rules.hf3.actions.stacks.hold import (
    FUELED,
    Cargo,
    Hold,
    Shipment,
    Stack,
    hold,
    masses_in_words,
    shipment,
)
from source_rules.hf3.actions.stacks.timing import FreeAction, free_action


class Dock(StrEnum):
    FACTORY = "factory"
    PROMOTED_BERNAL = "your-promoted-bernal-outside-leo"
    UNPROMOTED_BERNAL = "your-unpromoted-bernal"
    OPPONENTS_BERNAL = "opponents-bernal"
    LEO = "leo"
    ELSEWHERE = "elsewhere"


class Transfer(Shipment, Hold, FreeAction):
    to_stack: Stack = fact(
        "Which stack receives the cargo?",
        "Any dry or wet mass that you give is this stack's, or the giver's if this one has no fuel strip.",
    )
    from_stack: Stack = fact("Which stack gives it?", "Where the cargo is now.", usually=Stack.OUTPOST)
    colocated: bool = fact("Are the two stacks on the same space?", "Adjacent is not enough.", usually=True)
    cargo_mass: int = fact(
        "What is the total mass of the cargo moved?", "An FFT has mass 1.", range=(0, 60), words=("mass",)
    )
    returned_mass: int = fact(
        "How much mass goes the other way?", "If cards are swapped.", range=(0, 60), usually=0
    )
    load_limit: int = fact(
        "What is the Freighter's load limit?",
        "It is printed on the Freighter card.",
        range=(0, 40),
        words=("load limit",),
        module="freighter",
    )
    load_aboard: int = fact(
        "How much mass does the Freighter already carry?",
        "Before the transfer. Leave out the Freighter card itself.",
        range=(0, 40),
        usually=0,
        module="freighter",
    )
    factory_loading_only: bool = fact(
        "Does the Freighter card say Factory Loading Only?", "Some do.", usually=False, module="freighter"
    )
    place: Dock = fact(
        "Where is that Freighter?",
        "Factory is anyone's Industrialized Factory. An Ersatz-Bernal counts as promoted. In LEO choose leo, "
        "whatever else is there.",
        module="freighter",
    )
    fuel_from_strip: bool = fact(
        "Is fuel passed straight from a fuel strip?", "Without first becoming FFTs.", usually=False
    )
    space_elevator: bool = fact(
        "Are they at the two ends of a space elevator that you own?",
        "You hold the Space Elevator Venture.",
        usually=False,
    )
    empties_stack: bool = fact("Does the giving stack lose its last card?", "FFTs count.", usually=False)
    keeps_empty_figure: bool = fact(
        "Does the player leave the emptied stack's figure on the map?",
        "With any fuel that it held.",
        usually=False,
    )
    opponents_stack: bool = fact("Is one of the stacks an opponent's?", "As in a deal.", usually=False)
    permission: bool = fact("Does that opponent agree?", "It takes a deal.")
    stated_load: int = stated(
        "What is the Freighter's load said to be afterwards?", (0, 99), module="freighter"
    )

    def gain(self) -> int:
        moved = self.cargo_mass - self.returned_mass
        return moved if self.to_stack in FUELED else -moved

    def has_strip(self) -> bool:
        return self.to_stack in FUELED or self.from_stack in FUELED

    def is_weighed(self) -> bool:
        return super().is_weighed() or (at_issue(self, "cargo_mass") and self.gain() > MAX_DRY_MASS)

    def loads_freighter(self) -> bool:
        swapped = self.from_stack is Stack.FREIGHTER and self.returned_mass > 0
        return swapped or self.to_stack is Stack.FREIGHTER

    def load_at_issue(self) -> bool:
        if not self.loads_freighter() or not in_play("freighter"):
            return False
        return at_issue(self, "load_limit") or not self.factory_loading_only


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


onto_a_factory = transfer.each(lambda m: [m] if m.to_stack is Stack.MOBILE_FACTORY else [])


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
transfer.include(free_action)
transfer.apply(card_in_game, lambda m: cards_behind(m.from_stack, m.to_stack))
