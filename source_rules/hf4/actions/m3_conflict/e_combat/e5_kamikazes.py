"""Forming and flying a kamikaze Stack (3A3c, 3A3e, 3E5)."""

from kg.rules import Action, at_issue, change, check, count, define, in_play, normal, stated
from source_rules.hf4.actions.m3_conflict.d_war.d1_vendettas import manned_dive
from source_rules.hf4.table.combat import Diving, Expended
from source_rules.hf4.table.faction import Faction, has_weapon
from source_rules.hf4.table.humans import Manned
from source_rules.hf4.table.player import Color
from source_rules.hf4.table.politics import age_of_piracy, war_or_anarchy


class Launch(Faction, Manned, Diving, Expended):
    lander_burns: int = count("How many lander burns does it enter?", "Those of the target's Site.", 6)
    burns: int = count("How many other Burns does it enter?", "Lander burns of other Sites too.", 9)
    pivots: int = count("How many Pivots does it make?", "Turns at an intersection.", 9)
    missile_aboard: bool = normal("Does the Stack have a thruster or a Freighter?", "That is the missile.")
    other_stacks: int = count("How many Rocket or kamikaze Stacks do you have already?", "Any number.", 9)
    stated_fuel: int = stated("How much fuel is it said to need?", (0, 40))


launch_kamikaze = Action(
    "launch-kamikaze",
    "Launch a kamikaze, or dive-bomb",
    Launch,
    "3E5a Kamikaze Stack",
    phrases=(
        "launch a kamikaze missile",
        "dive-bomb through a lander burn",
        "move my kamikaze stack through a burn",
        "split off a thruster as a missile",
        "keep a kamikaze that did not attack",
        "how many kamikaze stacks may I have",
    ),
    examples={"A dive-bomb on Luna": {"politics": "war", "dive_bomb": True, "lander_burns": 1}},
    asks=("dive_bomb",),
)


@launch_kamikaze.forbid("3D8 Combat")
def no_target(m: Launch) -> bool:
    """A kamikaze is formed only for an attack, so only when combat is allowed."""
    return not (war_or_anarchy(m) or age_of_piracy(m) or in_play("piracy")) or in_play("modified-future-wars")


@launch_kamikaze.forbid("3E5 Kamikaze Weapons", "3A3e Dive-Bombing")
def no_missile(m: Launch) -> bool:
    """A kamikaze is a thruster or a Freighter."""
    return not m.missile_aboard


@launch_kamikaze.forbid("3E5d Human Kamikaze", "3A3e Dive-Bombing", "3D1c Human Kamikaze")
def manned(m: Launch) -> bool:
    """Humans may not ride a kamikaze."""
    return m.humans_aboard


@manned.unless("3E5d Human Kamikaze", "3D1c Human Kamikaze")
def purple(m: Launch) -> bool:
    """Purple alone may put Humans on a kamikaze, for a bribe when it strikes."""
    return has_weapon(m, Color.PURPLE)


@launch_kamikaze.forbid("3A3e Dive-Bombing")
def manned_diver(m: Launch) -> bool:
    """A dive-bomb is declared by a Stack without Humans."""
    return m.humans_aboard and not manned(m) and at_issue(m, "dive_bomb") and m.dive_bomb and manned_dive()


@launch_kamikaze.forbid(
    "3E5a Kamikaze Stack",
    because=lambda m: f"A kamikaze only coasts, and this takes {m.burns} Burns and {m.pivots} Pivots.",
)
def steers(m: Launch) -> bool:
    """A kamikaze Stack enters no Burn and makes no Pivot."""
    return m.burns + m.pivots > 0


@launch_kamikaze.forbid("3E5a Kamikaze Stack")
def brakes(m: Launch) -> bool:
    """A kamikaze Stack enters no lander burn unless it dive-bombs."""
    return m.lander_burns > 0


@brakes.unless("3E5e Dive-Bomb", "3A3e Dive-Bombing")
def dives(m: Launch) -> bool:
    """A dive-bomber passes the target's lander burns as if they were lagrange spaces."""
    return m.dive_bomb


@launch_kamikaze.remedy("3E5e Dive-Bomb")
def declare_a_dive(m: Launch) -> dict[str, object] | None:
    """Declare a dive-bomb, which commits it to the attack."""
    return change(m, dive_bomb=True)


@launch_kamikaze.allow("3A3c Kamikaze Stacks", "3E5a Kamikaze Stack")
def any_number(m: Launch) -> bool:
    """You may have any number of kamikaze Stacks, outside the Rocket Stack Limit."""
    return bool(m.other_stacks)


@launch_kamikaze.forbid("3A3c Kamikaze Stacks", "3E5 Kamikaze Weapons", "3E5e Dive-Bomb", "3A3e Dive-Bombing")
def survives(m: Launch) -> bool:
    """A kamikaze and its supports are Decommissioned in that Turn, whether or not it could attack."""
    return m.cards_kept


@define("3E5a Kamikaze Stack", "3E5e Dive-Bomb")
def fuel(m: Launch) -> int:
    """A kamikaze carries and spends no fuel."""
    return 0


check(launch_kamikaze, "fuel", "Fuel", fuel)


launch_kamikaze.explain(
    "coasts",
    lambda m: not m.lander_burns,
    "A kamikaze Stack may move apart, as long as it takes no Burn or Pivot.",
    "3E5a Kamikaze Stack",
)
