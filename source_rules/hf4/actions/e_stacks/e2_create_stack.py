"""Making a Stack, and how many may be kept (E1 to E6, G1d, G1e)."""

from fractions import Fraction

from kg.rules import (
    Action,
    Choice,
    Facts,
    book,
    check,
    count,
    define,
    fact,
    given,
    normal,
    option,
    rare,
    stated,
)
from source_rules.hf4.table.craft import Stack
from source_rules.hf4.table.fuel import CargoTanks
from source_rules.hf4.table.modules import MODULE_1, MODULE_2
from source_rules.hf4.table.turn import Timing


class Forming(Choice):
    SPLIT = option("split-off-cards", "Transfer cards or FTs into it")
    CONVERT = option("convert-whole-stack", "Turn a whole Stack into it")
    SWAP = option("swap-rocket-and-outpost", "Swap the Rocket and an Outpost")


class NewStack(Timing, CargoTanks):
    new_stack: Stack = fact("Which Stack do you make?", "The slot that it takes on your playmat.")
    method: Forming = fact("How is it made?", "From another Stack of yours.", usually=Forming.SPLIT)
    rocket_in_play: bool = fact("Do you already have such a Stack, and keep it?", "Its Figure is on the map.")
    colocated: bool = normal("Is it made where its cards and FTs are?", "In the same Space.")
    empty: bool = rare("Would it hold no cards and no FTs?", "Only its Figure.")
    has_thruster: bool = normal("Has it a thrust triangle?", "On any card.")
    outposts: int = fact(
        "How many Outposts do you have already?", "Before this one.", range=(0, 20), optional=True
    )
    keeps_fuel: bool = rare("Is the old Rocket's Fuel kept?", "Without first changing it into FTs.")
    cargo_mass: int = fact("What is the Mass of its cards?", "All together.", range=(0, 99), optional=True)
    stated_dry_mass: int = stated("Where is the Dry Mass Chit said to go?", (0, 99))
    stated_wet_mass: Fraction = stated("Where is the Wet Mass Chit said to start?", (0, 99))


create_stack = Action(
    "create-stack",
    "Make a Rocket or an Outpost, or swap the two",
    NewStack,
    "E2 Stacks",
    phrases=(
        "build a rocket from my LEO stack",
        "launch a second rocket",
        "leave an outpost in deep space",
        "turn my rocket into an outpost",
        "make a third outpost",
        "swap my rocket and an outpost",
        "what is the dry mass of my new rocket",
    ),
    examples={"A second Rocket": {"new_stack": "rocket", "rocket_in_play": True}},
)


def makes_a_rocket(m: NewStack) -> bool:
    return m.new_stack is Stack.ROCKET


def makes_an_outpost(m: NewStack) -> bool:
    return m.new_stack is Stack.OUTPOST


@create_stack.forbid("E5b Rocket Stack Limit", "E3a Rocket Stack", "E2b Stack Figures")
def second_rocket(m: NewStack) -> bool:
    """Before you make another Rocket, Decommission the one that you have or turn it into an Outpost."""
    return makes_a_rocket(m) and m.method is not Forming.SWAP and m.rocket_in_play


@create_stack.forbid("E2b Stack Figures")
def no_figure(m: NewStack) -> bool:
    """A Stack cannot be made without a Figure to spare for it."""
    return m.new_stack in (Stack.FREIGHTER, Stack.BERNAL) and m.rocket_in_play


@create_stack.forbid("E2e Empty Stacks", "E2 Stacks")
def nothing_in_it(m: NewStack) -> bool:
    """A Stack with no cards and no FTs is Discarded."""
    return m.empty


@create_stack.forbid("G1d Create Rocket/Outpost Stack", "E2c Stack Creation")
def made_elsewhere(m: NewStack) -> bool:
    """A cargo transfer makes a Stack only in the Space where its cards and FTs are."""
    return not m.colocated and m.method is not Forming.SWAP


@create_stack.forbid("G1e Swapping Outpost/Rocket")
def fuel_not_flushed(m: NewStack) -> bool:
    """A Rocket that becomes an Outpost loses its Fuel, unless that is first changed into FTs."""
    return m.keeps_fuel and (
        m.method is Forming.SWAP or (makes_an_outpost(m) and m.method is Forming.CONVERT)
    )


create_stack.explain(
    "swapped",
    lambda m: m.method is Forming.SWAP,
    "Your Rocket and Outposts may be swapped wherever they are, with their cards, FTs and Glitches.",
    "G1e Swapping Outpost/Rocket",
    "E2d Stack Swapping",
)


@create_stack.allow("E3d Outpost Stack 2", "E6d Swapping Outposts")
def outpost_for_now(m: NewStack) -> bool:
    """You may make any number of Outposts in a Turn, but must be down to {most_outposts} when it ends."""
    return makes_an_outpost(m) and given(m, "outposts") and m.outposts >= book.most_outposts


create_stack.explain(
    "outpost_made",
    makes_an_outpost,
    "An Outpost may be made anywhere as a free action, of cards, FTs or both.",
    "E6 Outpost Stack Creation",
    "E6b Location",
    "E6c Fuel Outpost",
)
create_stack.explain(
    "rocket_made",
    makes_a_rocket,
    "Any Stack may be your Rocket. It needs no Crew, and a thruster only in order to move.",
    "E5 Rocket Stack Creation",
    "E5a Creation",
)
create_stack.explain(
    "going_nowhere",
    lambda m: makes_a_rocket(m) and not m.has_thruster,
    "Without a thrust triangle, the Rocket cannot move.",
    "E5 Rocket Stack Creation",
)
create_stack.explain(
    "leo_stack_made",
    lambda m: m.new_stack is Stack.LEO,
    "The LEO Stack needs no Figure, and always stays in LEO.",
    "E4 LEO Stack Creation",
    "E3b LEO Stack",
)


@define("E5c Place Dry Mass Chit", "Fa Dry Mass", "F2a Max & Min Dry Mass", "B2b Mass")
def starting_dry_mass(m: NewStack) -> int:
    """Dry Mass is the Mass of the cards and 1 for each FT, but never less than {least_dry_mass}."""
    return max(m.cargo_mass + m.cargo_tanks, book.least_dry_mass)


@define("E5d Fueling & Wet Mass Chit")
def starting_wet_mass(m: NewStack) -> int:
    """A new Rocket has no Fuel, so its Wet Mass Chit starts on its Dry Mass Chit."""
    return starting_dry_mass(m)


check(create_stack, "dry_mass", "Dry Mass", starting_dry_mass, says="The Dry Mass is {}")
check(create_stack, "wet_mass", "Wet Mass", starting_wet_mass, shown=makes_a_rocket)


class Holdings(Facts):
    outposts: int = fact("How many Outposts do you have?", "As your Turn ends.", range=(0, 20))
    rockets: int = count("How many Rocket Stacks?", "As your Turn ends.", 9, usually=1)
    freighters: int = count("How many Freighter Stacks?", "Mobile Factories aside.", 9, module=MODULE_1)
    bernals: int = count("How many Bernal Stacks?", "Anchored or not.", 9, module=MODULE_2)
    turn_ends: bool = normal("Is your Turn ending?", "No while you can still take free actions.")


keep_outposts = Action(
    "keep-outposts",
    "Keep Outposts and other Stacks at the end of a Turn",
    Holdings,
    "E3 Number of Stacks Permitted",
    phrases=(
        "end my turn with three outposts",
        "how many outposts can I keep",
        "how many stacks can I have",
        "keep two rockets",
        "keep a third outpost until next turn",
    ),
    examples={"Three Outposts": {"outposts": 3}},
)


@keep_outposts.forbid(
    "E3d Outpost Stack 2",
    "E6d Swapping Outposts",
    "E3 Number of Stacks Permitted",
    because=lambda m: f"You have {m.outposts} Outposts, and may end your Turn with only {{most_outposts}}.",
)
def too_many_outposts(m: Holdings) -> bool:
    """You may have no more than {most_outposts} Outposts when your Turn ends."""
    return m.turn_ends and m.outposts > book.most_outposts


@keep_outposts.forbid("E5b Rocket Stack Limit", "E3a Rocket Stack")
def too_many_rockets(m: Holdings) -> bool:
    """You may have only {most_rockets} Rocket Stack at a time."""
    return m.rockets > book.most_rockets


@keep_outposts.forbid("E3e Freighter Stack")
def too_many_freighters(m: Holdings) -> bool:
    """You may have only {most_freighter_stacks} Freighter Stack."""
    return m.freighters > book.most_freighter_stacks


@keep_outposts.forbid("E3f Kalpana Bernal Stack", "E3g Stanford Bernal Stack")
def too_many_bernals(m: Holdings) -> bool:
    """You may have {most_bernal_stacks} Bernal Stacks: a Kalpana and a Stanford."""
    return m.bernals > book.most_bernal_stacks


@keep_outposts.allow("E3d Outpost Stack 2", "E3c Outpost Stack 1", "E3 Number of Stacks Permitted")
def outposts_kept(m: Holdings) -> bool:
    """You may have any number of Outposts during your Turn, and {most_outposts} when it ends."""
    return not too_many_outposts(m)


keep_outposts.show_limit("outposts_allowed", "Outposts allowed", "most_outposts", "E3d Outpost Stack 2")
