"""Moving a rocket, Bernal or freighter (17.0, 18.4, 19.5B, 21.2A)."""

from math import ceil

from kg.rules import (
    Action,
    at_issue,
    book,
    check,
    count,
    define,
    fact,
    given,
    in_play,
    mentioned,
    rare,
    stated,
)
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.bernal import BERNAL_FACTS
from source_rules.hf2.table.craft import Consumption, tanks_empty
from source_rules.hf2.table.modules import FREIGHTERS
from source_rules.hf2.table.mover import Mover, moves_as_bernal, moves_as_freighter, overloaded
from source_rules.hf2.table.politics import has_bernal_privilege, homeless
from source_rules.hf2.table.terms import GIGAWATT, Craft, Thruster
from source_rules.hf2.table.thrust import modified_thrust, thrust_at_issue
from source_rules.hf2.wording import counted
from source_rules.high_frontier import Color

# What a dispute about a move may turn on, other than how far the craft goes.
OTHER_MATTERS = (
    *("net_thrust", "base_thrust", "dry_mass", "cargo_mass", "load_limit", "stated_speed", "last_fuel"),
    *("free_pivots_taken", "stated_fuel_steps", "fuel_in_tanks", "picks_up", "burn_while_coasting"),
    *("already_moved", "carried_as_cargo"),
)


class Flight(Consumption, Mover):
    burns: int = fact(
        "How many burns does it enter?",
        "In this turn's move.",
        range=(0, 40),
        optional=True,
        words=("burns", "a burn"),
    )
    push_factories: int = count(
        "How many Push Factories do you have?",
        "Factories on Mercury, Venus and Io, and Green's Bernal if promoted and at home or "
        "beside a dirtside.",
        9,
        words=("push",),
    )
    stated_speed: int = stated("How many burns a turn is the freighter said to have?", (0, 99))
    free_pivots_taken: int = fact(
        "How many Hohmann pivots are taken for free?",
        "In this move.",
        range=(0, 20),
        optional=True,
        words=("a free pivot", "a free Hohmann"),
    )
    cruiser_bonus: int = count(
        "How many free pivots does the freighter's cruiser icon show?",
        "0 if it has none.",
        9,
        module=FREIGHTERS,
    )
    afterburn: bool = rare(
        "Does it afterburn?", "In this move.", follows=lambda said: True if said.afterburn_gain else None
    )
    stated_fuel_steps: int = stated("How many steps of fuel are spent in all?", (0, 99))
    fuel_in_tanks: bool = rare("Is the fuel paid in whole tanks?", "As opposed to steps.")
    picks_up: bool = rare("Is anything picked up on the way?", "Cards or another stack, in mid-move.")
    burn_while_coasting: bool = rare(
        "Does it enter a burn or pivot while coasting?", "After its burns are used, and not for free."
    )
    other_maneuver: bool = rare(
        "Does the dispute turn on a paid pivot, flyby, sail or other base-game maneuver?",
        "Or on what one costs.",
    )


fly = Action(
    "fly",
    "Move a spacecraft",
    Flight,
    "17.0 Spacecraft Move",
    phrases=(
        "move my rocket",
        "fly the freighter through two burns",
        "move my Bernal under its own power",
        "haul a Bernal as cargo",
        "take free Hohmann pivots",
        "move a mobile factory cube",
        "move an overloaded freighter",
        "fly with dry mass over 20",
        "move a craft that was carried this turn",
        "how much fuel does the move cost",
        "move my rocket three burns",
    ),
    examples={"A pushed freighter": {"craft": "freighter", "burns": 3, "push_factories": 1}},
    scope="Burns, thrust, fuel and mass are checked only where you give them, or raise nothing else.",
    asks=("craft", "bernal_promoted"),
)

rocket = fly.only(lambda m: m.craft is not Craft.ERSATZ_BERNAL and not moves_as_freighter(m))
cube = fly.only(moves_as_freighter)


def distance_matters(m: Flight) -> bool:
    """A rocket or freighter may always move, so with nothing else in dispute the question is how far."""
    if at_issue(m, "burns"):
        return not m.other_maneuver
    if any(at_issue(m, name) for name in OTHER_MATTERS):
        return False
    return m.craft in (Craft.ROCKET, Craft.FREIGHTER) and not m.other_maneuver


@fly.impossible
def gain_without_an_afterburn(m: Flight) -> bool:
    """Thrust is gained from an afterburn, yet the craft is said not to afterburn."""
    return mentioned(m, "afterburn") and not m.afterburn and m.afterburn_gain > 0


@fly.forbid("17.0 Spacecraft Move")
def was_cargo(m: Flight) -> bool:
    """A craft that was cargo this turn cannot move, except to land on an adjacent site."""
    return m.carried_as_cargo


@fly.forbid("17.0 Spacecraft Move", "14.7 Errata")
def gains_mass(m: Flight) -> bool:
    """A craft may drop things as it moves, but never picks any up."""
    return m.picks_up


@fly.forbid("17.0A Spacecraft Move")
def steers_while_coasting(m: Flight) -> bool:
    """A coasting craft enters no burn and makes no pivot."""
    return m.burn_while_coasting


@rocket.forbid(
    "17.0A Spacecraft Move",
    "21.3 Gigawatt Afterburners",
    "21.2A Starship Thrusters",
    because=lambda m: f"Your modified thrust gives {counted(modified_thrust(m), 'burn')}, not {m.burns}.",
)
def too_many_burns(m: Flight) -> bool:
    """A rocket makes as many burns as its modified thrust."""
    return distance_matters(m) and m.burns > modified_thrust(m)


@rocket.forbid("17.0C Adding Fuel")
def burns_tanks(m: Flight) -> bool:
    """Fuel is burned in steps, never in tanks."""
    return m.fuel_in_tanks


@define("21.3 Gigawatt Afterburners", "21.2A Starship Thrusters")
def fuel_steps(m: Flight) -> int:
    """A GW thruster spends its consumption a burn, rounded up, and {gw_afterburn_steps} to afterburn."""
    return ceil(m.fuel_consumption * m.burns) + book.gw_afterburn_steps * m.afterburn


gigawatt = rocket.only(lambda m: m.thruster in GIGAWATT)
check(gigawatt, "fuel_steps", "The fuel spent in steps", fuel_steps)


@gigawatt.forbid(
    "17.0A Spacecraft Move",
    "21.3 Gigawatt Afterburners",
    because=lambda m: (
        f"The move takes {counted(fuel_steps(m), 'step')} of fuel, and you have {m.fuel_aboard}."
    ),
)
def runs_dry(m: Flight) -> bool:
    """A rocket must have the fuel for its burns and afterburn."""
    return given(m, "fuel_aboard") and fuel_steps(m) > m.fuel_aboard


@rocket.forbid("17.0A Spacecraft Move", "17.0C Adding Fuel")
def burns_on_empty(m: Flight) -> bool:
    """With empty tanks there is no afterburn, and no burn unless the thruster consumes nothing."""
    if not tanks_empty(m):
        return False
    return m.afterburn or (m.burns > 0 and (m.thruster is Thruster.BERNAL or m.fuel_consumption > 0))


def may_run_dry(m: Flight) -> bool:
    """Whether a legacy thruster's fuel is so low that the base game's exact cost would decide."""
    if m.thruster in GIGAWATT or not given(m, "fuel_aboard"):
        return False
    return m.afterburn or (m.burns > 0 and m.fuel_consumption * m.burns > m.fuel_aboard)


left_to_base(
    rocket, "What a legacy thruster's move costs", "6.1 and 6.2", "17.0A Spacecraft Move", when=may_run_dry
)


@define("17.0A Spacecraft Move", "18.0 Freighter Module")
def speed(m: Flight) -> int:
    """A freighter makes {freighter_burns} burn a turn, and {push_factory_burns} more per Push Factory."""
    return book.freighter_burns


@speed.plus("18.4 Freighter Movement", "14.5C Push Factory")
def pushed(m: Flight) -> int:
    """Each Push Factory adds {push_factory_burns} burn, and Green's promoted Bernal at home is one."""
    is_green = in_play("bernal") and at_issue(m, "player") and m.player is Color.GREEN
    has_one = is_green and at_issue(m, *BERNAL_FACTS, "ersatz_bernal") and not homeless(m)
    return book.push_factory_burns * max(m.push_factories, int(has_one and has_bernal_privilege(m)))


check(cube, "speed", "The freighter's number of burns", speed)


@cube.forbid(
    "17.0A Spacecraft Move",
    "18.4 Freighter Movement",
    because=lambda m: f"Your freighter's speed is {speed(m)}, too little for {m.burns} burns.",
)
def freighter_too_slow(m: Flight) -> bool:
    """A freighter makes no more burns in a turn than its speed."""
    return distance_matters(m) and m.burns > speed(m)


@cube.forbid("18.4 Freighter Movement", "18.0 Freighter Module")
def freighter_burns_fuel(m: Flight) -> bool:
    """A freighter spends no fuel, on burns or on an afterburn."""
    return m.afterburn or m.afterburn_gain > 0 or (given(m, "stated_fuel_steps") and m.stated_fuel_steps > 0)


@fly.allow("18.6A Mobile Factory")
def fleet_moves(m: Flight) -> bool:
    """With a promoted Freighter Card, each of your cubes moves as that freighter."""
    return m.craft is Craft.MOBILE_FACTORY and m.freighter_promoted


@fly.allow("19.5B Dirt-Propelled")
def bernal_moves(m: Flight) -> bool:
    """A promoted Bernal moves as a dirt rocket."""
    return moves_as_bernal(m) and m.bernal_promoted


@cube.allow("18.4 Freighter Movement", "17.0A Spacecraft Move")
def freighter_moves(m: Flight) -> bool:
    """Within its load limit a freighter makes {freighter_burns} burn without fuel, and more if pushed."""
    if m.craft is Craft.MOBILE_FACTORY or given(m, "free_pivots_taken"):
        return False
    return not overloaded(m) and not freighter_too_slow(m)


@gigawatt.allow("17.0 Spacecraft Move")
def hauls_more(m: Flight) -> bool:
    """A GW rocket moves with a dry mass of up to {gw_dry_mass_limit}."""
    return at_issue(m, "dry_mass") and book.mw_dry_mass_limit < m.dry_mass <= book.gw_dry_mass_limit


left_to_base(
    fly,
    "The cost of burns, pivots and other maneuvers",
    "6.2, 6.3 and 8.3",
    "17.0A Spacecraft Move",
    "18.4 Freighter Movement",
    when=lambda m: (
        m.other_maneuver
        or (given(m, "stated_fuel_steps") and not moves_as_freighter(m) and m.thruster not in GIGAWATT)
    ),
)


rocket.show_compared(too_many_burns, burns="Burns")
rocket.show("net_thrust", "Modified thrust", modified_thrust, when=thrust_at_issue)
