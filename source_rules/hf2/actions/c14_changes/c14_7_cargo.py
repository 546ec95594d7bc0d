"""Cargo, outposts and jettisons (14.7, 17.0, 18.4A)."""

from kg.rules import Action, Choice, book, check, count, define, fact, given, option, rare, stated
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.bernal import BernalAboard
from source_rules.hf2.table.craft import FreighterSide
from source_rules.hf2.table.modules import BERNALS, FREIGHTERS
from source_rules.hf2.table.player import Timing
from source_rules.hf2.table.terms import Moment, Stack


class Where(Choice):
    FACTORY = "factory"
    PROMOTED_BERNAL = option("promoted-bernal", "promoted Bernal", module=BERNALS)
    UNPROMOTED_BERNAL = option("unpromoted-bernal", "unpromoted Bernal", module=BERNALS)
    LEO = option("leo", "LEO")
    ELSEWHERE = "elsewhere"


class Transfer(Timing, BernalAboard, FreighterSide):
    to_stack: Stack = fact("Which stack do the cards go into?", "For cargo dropped off alone, an outpost.")
    factory_loading_only: bool = rare(
        "Does the freighter being loaded show Factory Loading Only?",
        "The cargo ship icon.",
        module=FREIGHTERS,
    )
    place: Where = fact("Where is it loaded?", "For anything in LEO, choose leo.", module="freighter")
    outposts: int = fact(
        "How many outposts do you have already?",
        "Give it when this starts a new one.",
        range=(0, 9),
        optional=True,
        words=("outposts",),
    )
    moves_again: bool = rare(
        "Does the combined stack then move, with a craft that has already moved this turn?",
        "Both as one stack.",
    )
    cubes: int = count("How many cubes are taken aboard?", "Mobile factories.", 11, module=FREIGHTERS)
    freighter_mass: int = fact(
        "What does your Freighter Card mass?", "As printed.", range=(0, 30), module="freighter"
    )
    stated_towed_mass: int = stated("What are those cubes and the Bernal said to mass together?", (0, 99))


transfer = Action(
    "transfer-cargo",
    "Load cargo, combine stacks or leave an outpost",
    Transfer,
    "14.7 Errata",
    phrases=(
        "load cargo onto my freighter",
        "combine two stacks",
        "leave a third outpost",
        "pick up cards in mid-move",
        "factory loading only freighter takes cargo in LEO",
        "how many cards can a stack hold",
        "carry a cube or Bernal in my rocket",
        "drop off cargo",
    ),
    examples={"Loading in LEO": {"to_stack": "freighter", "factory_loading_only": True, "place": "leo"}},
    assumes={"freighter_promoted": True},
)


@transfer.forbid("14.7 Errata", "17.0 Spacecraft Move")
def picks_up_in_flight(m: Transfer) -> bool:
    """Stacks combine on your turn, at the start or end of a move; in mid-move things are only dropped."""
    return m.moment is Moment.OPPONENTS_TURN or (
        m.moment is Moment.DURING_MOVEMENT and m.to_stack is not Stack.OUTPOST
    )


@transfer.forbid(
    "14.7 Errata",
    because=lambda m: f"You may have {book.outpost_limit} outposts, and have {m.outposts} already.",
)
def third_outpost(m: Transfer) -> bool:
    """You may have {outpost_limit} outposts."""
    return given(m, "outposts") and m.to_stack is Stack.OUTPOST and m.outposts >= book.outpost_limit


@transfer.forbid("17.0 Spacecraft Move")
def relays(m: Transfer) -> bool:
    """A craft cannot move to another, join it and move on."""
    return m.moves_again


@transfer.forbid("18.4A Factory Loading Only")
def loads_in_the_open(m: Transfer) -> bool:
    """This freighter takes on cargo only at a factory or promoted Bernal, and never in LEO."""
    return (
        m.factory_loading_only
        and m.to_stack is Stack.FREIGHTER
        and m.place not in (Where.FACTORY, Where.PROMOTED_BERNAL)
    )


@transfer.forbid("18.6A Mobile Factory")
def loads_a_small_cube(m: Transfer) -> bool:
    """You have one Freighter Stack, at your big cube."""
    return m.to_stack is Stack.MOBILE_FACTORY


@transfer.forbid("18.6A Mobile Factory")
def loads_a_fixed_factory(m: Transfer) -> bool:
    """Small cubes are taken as cargo only once your Freighter Card is promoted."""
    return m.cubes > 0 and not m.freighter_promoted


@define("17.0 Spacecraft Move")
def cargo_mass(m: Transfer) -> int:
    """As cargo, a Bernal masses {bernal_mass} and each cube the same as your Freighter Card."""
    return 0


@cargo_mass.plus("18.6A Mobile Factory")
def cube_mass(m: Transfer) -> int:
    """Each cube masses the same as your Freighter Card."""
    return m.cubes * m.freighter_mass if m.cubes else 0


@cargo_mass.plus("19.3 Moving Your Bernal")
def bernal_mass(m: Transfer) -> int:
    """A Bernal is cargo of mass {bernal_mass}."""
    return book.bernal_mass if m.bernal_aboard else 0


check(
    transfer,
    "towed_mass",
    "The mass taken aboard",
    cargo_mass,
    shown=lambda m: m.bernal_aboard or m.cubes != 0,
)


@transfer.allow("18.4A Factory Loading Only")
def loads_at_a_dock(m: Transfer) -> bool:
    """A Factory Loading Only freighter may load at a factory or promoted Bernal, and unload anywhere."""
    return m.factory_loading_only and not loads_in_the_open(m)


@transfer.allow("14.7 Errata")
def leaves_an_outpost(m: Transfer) -> bool:
    """You may start an outpost while you have fewer than {outpost_limit}."""
    return given(m, "outposts") and m.to_stack is Stack.OUTPOST and not third_outpost(m)


@transfer.allow("17.0 Spacecraft Move", "14.7 Errata")
def any_number_of_cards(m: Transfer) -> bool:
    """A stack at rest holds any number of cards; mass limits apply only when it moves."""
    return not picks_up_in_flight(m)


class Jettison(Timing):
    lightens_this_move: bool = rare(
        "Is the lower dry mass used for the rest of this same move?", "For thrust or fuel."
    )
    for_thrust: bool = rare(
        "Is the dispute about thrust or fuel gained by the jettison maneuver?", "As opposed to its timing."
    )


jettison = Action(
    "jettison",
    "Jettison cargo",
    Jettison,
    "17.0 Spacecraft Move",
    phrases=(
        "jettison cargo",
        "drop a card in the middle of my move",
        "recalculate dry mass after dropping cargo",
        "dump fuel",
        "lighten the rocket on the way",
        "throw a card overboard",
    ),
    examples={"Lighter at once": {"moment": "during-movement", "lightens_this_move": True}},
    asks=("moment",),
)


@jettison.forbid("14.7 Errata")
def lightens_too_soon(m: Jettison) -> bool:
    """What is dropped in mid-move changes the dry mass only from the next move."""
    return m.lightens_this_move and m.moment is Moment.DURING_MOVEMENT


@jettison.forbid("14.7 Errata")
def jettisons_out_of_turn(m: Jettison) -> bool:
    """Things are dropped on your own turn."""
    return m.moment is Moment.OPPONENTS_TURN


@jettison.allow("17.0 Spacecraft Move", "14.7 Errata")
def drops(m: Jettison) -> bool:
    """A craft may drop cargo as it moves, and is lighter from its next move."""
    return m.moment is Moment.DURING_MOVEMENT


left_to_base(jettison, "The jettison maneuver", "8.3D", "14.7 Errata", when=lambda m: m.for_thrust)
