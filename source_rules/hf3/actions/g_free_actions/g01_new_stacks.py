"""Forming Rockets and Outposts, and how many of each a player may have (G1.2)."""

from enum import StrEnum

from kg.rules import (
    Action,
    Facts,
    Gap,
    at_issue,
    book,
    change,
    check,
    define,
    fact,
    given,
    normal,
    rare,
    stated,
)
from source_rules.hf3.table.fuel_strip import Fuel, Loading
from source_rules.hf3.table.stack import Contents, Shipment, shipment
from source_rules.hf3.table.terms import Stack
from source_rules.hf3.table.turn import Drop, between_moves, in_turn, outside_combat


class Method(StrEnum):
    SPLIT = "split-off-cards"
    CONVERT = "convert-whole-stack"
    SWAP = "swap-rocket-and-outpost"


class NewStack(Shipment, Loading, Drop):
    new_stack: Stack = fact("Which kind of stack is formed?", "For a swap, choose rocket.")
    method: Method = fact(
        "How is it formed?",
        "Convert turns an Outpost into the Rocket, or the Rocket into an Outpost. Swap does both at once.",
        usually=Method.SPLIT,
    )
    rocket_in_play: bool = fact(
        "Do you already have a Rocket in play?",
        "Say no if it is first decommissioned or turned into an Outpost.",
    )
    colocated: bool = Contents.colocated
    cards: int = fact("How many cards does it hold?", "FFTs count.", range=(0, 40), usually=1)
    cargo_mass: int = Contents.cargo_mass
    has_thruster: bool = normal("Has any of them a thruster triangle?", "For a Rocket.")
    outposts: int = fact(
        "How many Outposts do you have beforehand?",
        "In the middle of the turn.",
        range=(0, 20),
        optional=True,
    )
    keeps_fuel: bool = Contents.keeps_fuel
    stated_dry_mass: int = Fuel.stated_dry_mass

    def is_rocket(self) -> bool:
        return self.new_stack is Stack.ROCKET

    def is_weighed(self) -> bool:
        return self.is_rocket() and (at_issue(self, "cargo_mass") or given(self, "stated_dry_mass"))

    def carrier(self) -> Stack:
        return self.new_stack

    def drops_cargo(self) -> bool:
        return self.method is Method.SPLIT and self.new_stack is Stack.OUTPOST

    def sheds_outposts(self) -> bool:
        return self.is_rocket()

    def dry_mass_after(self) -> int | None:
        return self.cargo_mass if self.is_weighed() else None

    def wet_mass_after(self) -> None:
        """A new Rocket starts with no fuel."""


create = Action(
    "create-stack",
    "Form a Rocket or an Outpost, or swap the two",
    NewStack,
    "G1.2 Create Rocket/Outpost",
    phrases=(
        "create an outpost",
        "build a rocket from cards in LEO",
        "have a second rocket",
        "turn an outpost into my rocket",
        "convert my rocket to an outpost",
        "swap my rocket and a distant outpost",
        "split cards off into a new stack",
        "form a rocket with no thruster",
    ),
    examples={"A second Rocket": {"new_stack": "rocket", "rocket_in_play": True}},
)
create.include(shipment)


@create.forbid("G1.2 Create Rocket/Outpost", "B20 Rocket")
def second_rocket(m: NewStack) -> bool:
    """You may have only one Rocket in play."""
    return m.is_rocket() and m.method is not Method.SWAP and m.rocket_in_play


@create.remedy("G1.2.1 Swapping Outpost/Rocket")
def park_the_old_rocket(m: NewStack) -> dict[str, object] | None:
    """First turn your present Rocket into an Outpost, or decommission it."""
    return change(m, rocket_in_play=False) if second_rocket(m) else None


@create.forbid("G1.2 Create Rocket/Outpost", "B3 Colocated")
def formed_elsewhere(m: NewStack) -> bool:
    """A new stack is formed on the space of the stack that its cards come from."""
    return not m.colocated and m.method is Method.SPLIT


@create.forbid("G1.2.1 Swapping Outpost/Rocket")
def no_rocket_to_swap(m: NewStack) -> bool:
    """A swap needs a Rocket in play. With none, just turn the Outpost into your Rocket."""
    return m.method is Method.SWAP and at_issue(m, "rocket_in_play") and not m.rocket_in_play


@create.forbid("C2.2 Figures", "B24 Stack")
def nothing_in_it(m: NewStack) -> bool:
    """A figure with no cards in its stack is decommissioned at once."""
    return m.cards == 0


@define("G1.2 Create Rocket/Outpost", "E1 Dry Mass Adjustment")
def rocket_mass(m: NewStack) -> int:
    """A new Rocket's dry mass is the mass of its cards, and at least 1."""
    return max(m.cargo_mass, 1)


check(create, "dry_mass", "Dry mass", rocket_mass, says="The dry mass is {}", when=lambda m: m.is_weighed())


@create.forbid("G1.2.1 Swapping Outpost/Rocket")
def fuel_carried_over(m: NewStack) -> bool:
    """The fuel on the old Rocket's strip is lost, unless it was first turned into FFTs."""
    return m.keeps_fuel and (m.is_rocket() or m.method is not Method.SPLIT)


@create.remedy("G3.3 Fuel to FFT")
def bottle_the_fuel(m: NewStack) -> dict[str, object] | None:
    """Turn the fuel into FFTs first."""
    return change(m, keeps_fuel=False) if fuel_carried_over(m) else None


@create.forbid("G1.2.2 Other Stacks", "B9 Freighter")
def other_stack(m: NewStack) -> bool:
    """This makes only Rockets and Outposts. A Freighter is ET produced, and an Ersatz-Bernal is boosted."""
    return m.new_stack not in (Stack.ROCKET, Stack.OUTPOST)


@create.allow("G1.2.1 Swapping Outpost/Rocket", "B20 Rocket")
def converted(m: NewStack) -> bool:
    """An Outpost anywhere may become your Rocket, or the reverse. The old Rocket's fuel is lost."""
    return m.method is not Method.SPLIT


@create.allow("G1.2 Create Rocket/Outpost", "B18 Outpost")
def outpost_formed(m: NewStack) -> bool:
    """You may form any number of Outposts during a turn, so long as only {outpost_limit} are left at its
    end."""
    return m.new_stack is Stack.OUTPOST


@create.allow(
    "G1.2 Create Rocket/Outpost",
    because=lambda m: f"You may form your one Rocket{'' if m.has_thruster else ', though it cannot move'}.",
)
def rocket_formed(m: NewStack) -> bool:
    """Any cards may form your one Rocket. It needs a thruster only to move."""
    return m.is_rocket() and not second_rocket(m)


create.include(in_turn)
create.include(between_moves, when=lambda m: not m.drops_cargo())
create.include(outside_combat)


class Outposts(Facts):
    outposts: int = fact(
        "How many Outposts do you keep?",
        "One of FFTs alone counts. Leave out your LEO, Rocket, Freighter and Bernal stacks.",
        range=(0, 20),
        words=("outposts",),
    )
    turn_ends: bool = normal("Is a turn ending?", "Yours or any other player's.")
    own_turn: bool = normal("Is it your own turn?", "A deal or a loss can add Outposts at any time.")
    humans_stranded: bool = rare(
        "Do they all hold humans with nowhere to go?",
        "No felonies, no LEO or colony there, no other stack on their space and no Rocket figure to spare.",
    )
    stated_excess: int = stated("How many Outposts are said to be over the limit?", (0, 20))


keep = Action(
    "keep-outposts",
    "Keep Outposts at the end of a turn",
    Outposts,
    "G1.2 Create Rocket/Outpost",
    phrases=(
        "end my turn with three outposts",
        "how many outposts can I have",
        "outpost limit",
        "keep a third outpost until my next turn",
        "get an extra outpost on another player's turn",
        "run out of outpost rings",
    ),
    examples={"Three at the end of the turn": {"outposts": 3}},
)
limit_beats_murder = Gap(
    "G1.2 Create Rocket/Outpost",
    "C3.9 Restrictions on Voluntary Human Decommission",
    why="The book demands two Outposts at most and forbids Murder, and no rule says which gives way.",
    readings=("A human is decommissioned to meet the limit.", "The extra Outpost stays."),
)


@define("G1.2 Create Rocket/Outpost", "B18 Outpost")
def outpost_limit(m: Outposts) -> int:
    """You may keep {outpost_limit} Outposts when a turn ends, whatever they hold."""
    return book.outpost_limit


@define("G1.2 Create Rocket/Outpost", "B18 Outpost")
def excess(m: Outposts) -> int:
    """Outposts beyond {outpost_limit} must go when a turn ends."""
    return max(m.outposts - outpost_limit(m), 0)


@keep.forbid(
    "G1.2 Create Rocket/Outpost",
    "B18 Outpost",
    because=lambda m: (
        f"You have {m.outposts} Outposts, and may keep only {book.outpost_limit} when any turn ends."
    ),
)
def too_many_outposts(m: Outposts) -> bool:
    """No more than {outpost_limit} Outposts may be left at the end of any player's turn."""
    return m.turn_ends and excess(m) > 0 and (not m.humans_stranded or limit_beats_murder())


@keep.allow("G1.2 Create Rocket/Outpost", "B18 Outpost")
def outposts_kept(m: Outposts) -> bool:
    """You may have any number of Outposts during a turn, and {outpost_limit} at its end."""
    return not too_many_outposts(m)


@keep.remedy(
    "G11 Voluntary Decommission",
    because=lambda m: (
        f"Merge or decommission down to {book.outpost_limit}{'' if m.own_turn else ', out of turn'}."
    ),
)
def cut_down(m: Outposts) -> dict[str, object] | None:
    """Merge or decommission Outposts until {outpost_limit} are left."""
    return change(m, outposts=book.outpost_limit)


keep.show("outpost_limit", "Outposts that may be kept", outpost_limit)
check(keep, "excess", "Outposts over the limit", excess, says="The number over the limit is {}")
