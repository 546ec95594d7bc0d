"""Moving a rocket, Bernal or freighter (17.0, 18.4, 19.5B, 21.2A)."""

from fractions import Fraction
from math import ceil

from kg.rules import Action, Rules, at_issue, check, define, fact, given, stated
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.mover import (
    Mover,
    mover,
    moves_as_bernal,
    moves_as_freighter,
    overloaded,
)
from source_rules.hf2.table.politics import Privileges, has_bernal_privilege, homeless
from source_rules.hf2.table.terms import GIGAWATT, Color, Craft
from source_rules.hf2.wording import compared

# What a dispute about a move may turn on, other than how far the craft goes.
OTHER_MATTERS = (
    *("net_thrust", "dry_mass", "cargo_mass", "load_limit", "stated_speed", "free_pivots_taken"),
    *("stated_fuel_steps", "fuel_in_tanks", "picks_up", "burn_while_coasting"),
    *("already_moved", "carried_as_cargo"),
)


class Flight(Mover, Privileges):
    burns: int = fact(
        "How many burns does it enter?",
        "In this turn's move.",
        range=(0, 40),
        optional=True,
        words=("burns", "a burn"),
    )
    net_thrust: int = fact(
        "What is the modified thrust?",
        "After all modifiers and any afterburn.",
        range=(-9, 40),
        optional=True,
        words=("thrust",),
    )
    dry_mass: int = fact(
        "What is the stack's dry mass?",
        "All its cards. A Bernal masses 10. Left out, it is not checked.",
        range=(0, 99),
        words=("dry mass",),
    )
    push_factories: int = fact(
        "How many Push Factories do you have?",
        "Factories on Mercury, Venus and Io, and Green's Bernal if promoted and at home or "
        "beside a dirtside.",
        range=(0, 9),
        usually=0,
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
    cruiser_bonus: int = fact(
        "How many free pivots does the freighter's cruiser icon show?",
        "0 if it has none.",
        range=(0, 9),
        usually=0,
        module="freighter",
    )
    fuel_consumption: Fraction = fact(
        "What is the thruster's fuel consumption?",
        "The second number in its triangle, such as 1/10.",
        range=(0, 20),
    )
    afterburn: bool = fact("Does it afterburn?", "In this move.", usually=False)
    stated_fuel_steps: int = stated("How many steps of fuel are spent in all?", (0, 99))
    fuel_in_tanks: bool = fact("Is the fuel paid in whole tanks?", "As opposed to steps.", usually=False)
    picks_up: bool = fact(
        "Is anything picked up on the way?", "Cards or another stack, in mid-move.", usually=False
    )
    burn_while_coasting: bool = fact(
        "Does it enter a burn or pivot while coasting?",
        "After its burns are used, and not for free.",
        usually=False,
    )
    other_maneuver: bool = fact(
        "Does the dispute turn on a paid pivot, flyby, sail or other base-game maneuver?",
        "Or on what one costs.",
        usually=False,
    )
    bernal_promoted: bool = fact("Is your Bernal promoted?", "It is purple side up.", module="bernal")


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
    asks=("craft",),
    scope="Burns, thrust and mass are checked only where you give them, or raise nothing else.",
)
fly.include(mover)
rocket: Rules[Flight] = Rules()
cube: Rules[Flight] = Rules()
fly.include(rocket, when=lambda m: m.craft is not Craft.ERSATZ_BERNAL and not moves_as_freighter(m))
fly.include(cube, when=moves_as_freighter)


def distance_matters(m: Flight) -> bool:
    """A rocket or freighter may always move, so with nothing else in dispute the question is how far."""
    if at_issue(m, "burns"):
        return not m.other_maneuver
    if any(at_issue(m, name) for name in OTHER_MATTERS):
        return False
    return m.craft in (Craft.ROCKET, Craft.FREIGHTER) and not m.other_maneuver


@fly.forbid("17.0 Spacecraft Move")
def was_cargo(m: Flight) -> bool:
    """A craft that was cargo this turn cannot move, except to land on an adjacent site."""
    return m.carried_as_cargo


@fly.forbid("17.0 Spacecraft Move", "14.7 Errata")
def gains_mass(m: Flight) -> bool:
    """A craft may drop things as it moves, but never picks any up."""
    return m.picks_up


@fly.forbid("17.0A Spacecraft Move Procedure")
def steers_while_coasting(m: Flight) -> bool:
    """A coasting craft enters no burn and makes no pivot."""
    return m.burn_while_coasting


@rocket.forbid("19.5B Dirt-Propelled", "19.3 Moving Your Bernal", "17.0 Spacecraft Move")
def bernal_has_no_engine(m: Flight) -> bool:
    """Only a promoted Bernal propels itself; otherwise a rocket must carry it."""
    return moves_as_bernal(m) and not m.bernal_promoted


@rocket.forbid(
    "17.0 Spacecraft Move",
    because=lambda m: f"A dry mass of {m.dry_mass} is over the 20 that any craft can move.",
)
def too_heavy(m: Flight) -> bool:
    """A GW rocket or a Bernal moves with a dry mass of up to 20,
    using the last row of the diagram from 14.
    """
    return at_issue(m, "dry_mass") and m.dry_mass > 20


@rocket.forbid("19.5B Dirt-Propelled")
def bernal_too_heavy(m: Flight) -> bool:
    """A Bernal propels a dry mass of 20 at most."""
    return moves_as_bernal(m) and too_heavy(m)


@rocket.forbid(
    "17.0 Spacecraft Move",
    "23.0H Heavy Haulage",
    because=lambda m: f"An MW rocket moves a dry mass of 15 at most, not {m.dry_mass}.",
)
def too_heavy_for_megawatts(m: Flight) -> bool:
    """Only GW rockets and Bernals move with a dry mass over 15."""
    return (
        at_issue(m, "dry_mass") and m.dry_mass > 15 and not moves_as_bernal(m) and m.thruster not in GIGAWATT
    )


@rocket.forbid(
    "17.0A Spacecraft Move Procedure",
    because=lambda m: f"Moving needs a modified thrust of 1, and yours is {m.net_thrust}.",
)
def no_thrust(m: Flight) -> bool:
    """A rocket or Bernal needs a modified thrust of at least 1."""
    return given(m, "net_thrust") and m.net_thrust < 1


@rocket.forbid(
    "17.0A Spacecraft Move Procedure",
    "21.3 Gigawatt Afterburners",
    "21.2A Starship Thrusters",
    because=lambda m: f"A modified thrust of {m.net_thrust} gives {m.net_thrust} burns, not {m.burns}.",
)
def too_many_burns(m: Flight) -> bool:
    """A rocket makes as many burns as its modified thrust."""
    return distance_matters(m) and m.burns > m.net_thrust


@rocket.forbid("17.0C Adding Fuel")
def burns_tanks(m: Flight) -> bool:
    """Fuel is burned in steps, never in tanks."""
    return m.fuel_in_tanks


@define("21.3 Gigawatt Afterburners", "21.2A Starship Thrusters")
def fuel_steps(m: Flight) -> int:
    """A GW thruster spends its consumption for each burn, rounded up, and one more step to afterburn."""
    return ceil(m.fuel_consumption * m.burns) + m.afterburn


gigawatt: Rules[Flight] = Rules()
rocket.include(gigawatt, when=lambda m: m.thruster in GIGAWATT)
check(gigawatt, "fuel_steps", "The fuel spent in steps", fuel_steps)


@define("17.0A Spacecraft Move Procedure", "18.0 Freighter Module")
def speed(m: Flight) -> int:
    """A freighter makes one burn a turn, and one more for each Push Factory."""
    return 1


@speed.plus("18.4 Freighter Movement", "14.5C Push Factory")
def pushed(m: Flight) -> int:
    """Each Push Factory adds one burn, and Green's promoted Bernal in its start orbit is one."""
    brought_up = at_issue(m, "player") and at_issue(m, "bernal_promoted")
    if brought_up and m.player is Color.GREEN and has_bernal_privilege(m) and not homeless(m):
        return max(m.push_factories, 1)
    return m.push_factories


check(cube, "speed", "The freighter's number of burns", speed)


@cube.forbid(
    "17.0A Spacecraft Move Procedure",
    "18.4 Freighter Movement",
    because=lambda m: f"Your freighter's speed is {speed(m)}, too little for {m.burns} burns.",
)
def freighter_too_slow(m: Flight) -> bool:
    """A freighter makes one burn a turn, and one more for each Push Factory."""
    return distance_matters(m) and m.burns > speed(m)


@cube.forbid("18.4 Freighter Movement", "18.0 Freighter Module")
def freighter_burns_fuel(m: Flight) -> bool:
    """A freighter spends no fuel."""
    return given(m, "stated_fuel_steps") and m.stated_fuel_steps > 0


@fly.allow("18.6A Mobile Factory")
def fleet_moves(m: Flight) -> bool:
    """With a promoted Freighter Card, each of your cubes moves as that freighter."""
    return m.craft is Craft.MOBILE_FACTORY and m.freighter_promoted


@fly.allow("19.5B Dirt-Propelled")
def bernal_moves(m: Flight) -> bool:
    """A promoted Bernal moves as a dirt rocket."""
    return moves_as_bernal(m) and m.bernal_promoted


@cube.allow("18.4 Freighter Movement", "17.0A Spacecraft Move Procedure")
def freighter_moves(m: Flight) -> bool:
    """Within its load limit a freighter makes one burn without fuel, and one more for each Push Factory."""
    if m.craft is Craft.MOBILE_FACTORY or given(m, "free_pivots_taken"):
        return False
    return not overloaded(m) and not freighter_too_slow(m)


@gigawatt.allow("17.0 Spacecraft Move")
def hauls_more(m: Flight) -> bool:
    """A GW rocket moves with a dry mass of up to 20."""
    return at_issue(m, "dry_mass") and 15 < m.dry_mass <= 20


left_to_base(
    fly,
    "The cost of burns, pivots and other maneuvers",
    "6.2, 6.3 and 8.3",
    "17.0A Spacecraft Move Procedure",
    "18.4 Freighter Movement",
    when=lambda m: (
        m.other_maneuver
        or (given(m, "stated_fuel_steps") and not moves_as_freighter(m) and m.thruster not in GIGAWATT)
    ),
)


compared(rocket, too_heavy, "dry_mass")
compared(rocket, too_many_burns, "net_thrust", "burns")
