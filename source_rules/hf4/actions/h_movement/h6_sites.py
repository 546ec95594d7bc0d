"""Entering or leaving a Site: under power, by aerobrake or by factory-assist (B7h, H6)."""

from fractions import Fraction
from math import ceil, floor

from kg.rules import Gap, Rules, at_issue, book, change, check, define, given, in_play, mentioned
from kg.rules.values import spoken
from source_rules.hf4.actions.h_movement.h4_route import LANDER_SIZE, LANDERS, Kind, Leg, Step, Trip
from source_rules.hf4.actions.h_movement.h8_flybys import thruster_out
from source_rules.hf4.actions.m3_conflict.a_changes.a3a_felonies import crimes
from source_rules.hf4.table.assembly import Ideology
from source_rules.hf4.table.fuel import wet_mass
from source_rules.hf4.table.humans import law_abiding
from source_rules.hf4.table.laws import in_force
from source_rules.hf4.table.player import Whose
from source_rules.hf4.table.site import Border
from source_rules.hf4.table.thrust import net_thrust

at_a_site: Rules[Leg] = Rules()
comets: Rules[Leg] = Rules()
rocketplanes: Rules[Trip] = Rules()


def parachutes(leg: Leg) -> bool:
    return leg.lands() and leg.on_aerobrake_path()


def by_rocketplane(leg: Leg) -> bool:
    return leg.lifts_off() and leg.m.rocketplane


@define("H6a Powered Landing/Liftoff", "B7a Sites")
def underpowered(leg: Leg) -> bool:
    """A powered landing or liftoff needs a working thruster, and net thrust above the Site's Size."""
    return thruster_out(leg) or (leg.m.counts_thrust() and net_thrust(leg.m) <= leg.site.size)


@define("H6c Factory-Assist")
def assisted(leg: Leg) -> bool:
    """A Factory's assist is used when you say so, or when there is one and the thrust is too low."""
    if by_rocketplane(leg):
        return True
    if not leg.site.factory_assist:
        return False
    return given(leg.site, "factory_assist") or (not parachutes(leg) and underpowered(leg))


def compared(leg: Leg) -> str:
    if thruster_out(leg):
        return "A powered landing needs an activated, Operational thruster."
    verb = "is not" if underpowered(leg) else "is"
    return f"A net thrust of {net_thrust(leg.m)} {verb} greater than the Site's Size of {leg.site.size}."


@at_a_site.forbid("H6a Powered Landing/Liftoff", because=compared)
def too_weak(leg: Leg) -> bool:
    """To land or lift off under power, net thrust must be greater than the Site's Size."""
    return underpowered(leg)


@too_weak.unless("H6b Aerobrake Landing", "B7e Aerobrake Path")
def aerobrake_landing(leg: Leg) -> bool:
    """A landing along an aerobrake path needs no thrust, no Fuel and no thruster."""
    return parachutes(leg)


def name_the_assist(leg: Leg) -> str:
    if by_rocketplane(leg):
        return "From an Atmospheric Site, a rocketplane lifts off whatever the Size, for water at the Site."
    return "With a Factory's assist, thrust need not be greater than the Site's Size."


@too_weak.unless("H6c Factory-Assist", because=name_the_assist)
def factory_assist(leg: Leg) -> bool:
    """With a Factory's assist, thrust need not be greater than the Site's Size."""
    return assisted(leg)


@at_a_site.allow("H6a Powered Landing/Liftoff", because=compared)
def powered(leg: Leg) -> bool:
    """Net thrust above the Site's Size lands or lifts off, for no Fuel."""
    return not (parachutes(leg) or assisted(leg)) and leg.m.counts_thrust() and not underpowered(leg)


at_a_site.explain(
    "parachuted",
    parachutes,
    "A landing along an aerobrake path needs no thrust and no Fuel.",
    "H6b Aerobrake Landing",
)


@at_a_site.remedy("H6c Factory-Assist")
def use_a_factory(leg: Leg) -> dict[str, object] | None:
    """Use factory-assist, if you have a Factory on the Site."""
    is_open = too_weak(leg) and not mentioned(leg.site, "factory")
    return change(leg.site, factory=Whose.YOU, factory_assist=True) if is_open else None


assists = at_a_site.only(assisted)
assists.explain(
    "assist_given",
    lambda leg: not by_rocketplane(leg),
    "With a Factory's assist, thrust need not be greater than the Site's Size.",
    "H6c Factory-Assist",
)


def names_the_factory(leg: Leg) -> bool:
    """The gate of the checks on the Factory, which a dispute about Module 3's damage can leave shut."""
    about_damage = in_play("module-3") and not (leg.m.rocketplane or at_issue(leg.m, "net_thrust"))
    return not about_damage or at_issue(leg.site, "factory", "permission", "colony")


@assists.forbid("H6c Factory-Assist")
def no_factory(leg: Leg) -> bool:
    """Factory-assist needs a Factory on the Site."""
    return names_the_factory(leg) and leg.site.factory is Whose.NOBODY


@assists.forbid("H6c Factory-Assist")
def nothing_to_assist(leg: Leg) -> bool:
    """Factory-assist needs an activated, Operational thruster."""
    return thruster_out(leg)


def is_refused(leg: Leg) -> bool:
    return names_the_factory(leg) and leg.site.factory is Whose.OPPONENT and not leg.site.permission


@assists.forbid("H6c Factory-Assist", "N5 Negotiated Factory-Assist")
def no_permission(leg: Leg) -> bool:
    """An opponent's Factory assists only with their permission, or by a Felony that no Human opposes."""
    return is_refused(leg)


@assists.allow("N5 Negotiated Factory-Assist")
def assist_lent(leg: Leg) -> bool:
    """An opponent's Factory assists you with their permission."""
    return mentioned(leg.site, "permission") and leg.site.permission and leg.site.factory is Whose.OPPONENT


@no_permission.unless("O5f Freedom To Roam")
def roams_freely(leg: Leg) -> bool:
    """Under the individuality Law, an opponent's Factory assists you as your own would."""
    return in_force(leg.m, Ideology.INDIVIDUALITY)


@no_permission.unless("H6c Factory-Assist", "N5a Felonious")
def factory_hijack(leg: Leg) -> bool:
    """A Felony takes the assist without permission, where you have a Human and they have none."""
    m = leg.m
    needless_or_barred = roams_freely(leg) or leg.site.colony or law_abiding(m)
    return not needless_or_barred and m.human_present and not m.opposing_human


assists.apply(crimes, lambda leg: [leg.m] if is_refused(leg) and factory_hijack(leg) else [])


@assists.forbid("H6c Factory-Assist", "H5e Lander Burns")
def high_gravity(leg: Leg) -> bool:
    """Factory-assist cannot take a Spacecraft into or out of a lander burn."""
    beside = leg.next() if leg.lifts_off() else leg.previous()
    if beside is not None and beside.kind in LANDERS:
        return True
    # A route may leave out the lander burn that every large Site has.
    return isinstance(leg.site, Step) and not parachutes(leg) and leg.site.size >= LANDER_SIZE


@high_gravity.unless("H6c Factory-Assist")
def acetylene_rocketplane(leg: Leg) -> bool:
    """From an Atmospheric Site, an acetylene rocketplane lifts off into a lander burn."""
    return by_rocketplane(leg) and leg.site.atmospheric


@assists.forbid("H6c Factory-Assist")
def no_atmosphere(leg: Leg) -> bool:
    """An acetylene rocketplane lifts off only from an Atmospheric Site."""
    return by_rocketplane(leg) and not leg.site.atmospheric


@at_a_site.remedy("H6c Factory-Assist")
def use_a_rocketplane(leg: Leg) -> dict[str, object] | None:
    """Lift off by acetylene rocketplane, for blue FTs at the Site of twice your Wet Mass."""
    return change(leg.m, rocketplane=True) if leg.lifts_off() and leg.site.atmospheric else None


@define("H6c Factory-Assist")
def rocketplane_water(m: Trip) -> Fraction:
    """A rocketplane takes {rocketplane_tanks} blue FTs at the Site for each point of Wet Mass."""
    return book.rocketplane_tanks * wet_mass(m)


rounded_up = Gap(
    "H6c Factory-Assist",
    why="Twice this Wet Mass is no whole number of FTs, and the book does not say how to round it.",
    readings=("The cost is rounded up.", "The cost is rounded down."),
)


@define("H6c Factory-Assist")
def rocketplane_cost(m: Trip) -> int:
    """A rocketplane takes {rocketplane_tanks} blue FTs at the Site for each point of Wet Mass."""
    water = rocketplane_water(m)
    return ceil(water) if ceil(water) == water or rounded_up() else floor(water)


@rocketplanes.forbid(
    "H6c Factory-Assist",
    because=lambda m: (
        f"The rocketplane takes {spoken(rocketplane_water(m))} FTs, and the Site has {m.water_at_site}."
    ),
)
def too_little_water(m: Trip) -> bool:
    """A rocketplane is paid for with blue FTs that are at the Site."""
    return given(m, "water_at_site") and m.water_at_site < rocketplane_cost(m)


check(rocketplanes, "rocketplane_water", "FTs for the rocketplane", rocketplane_cost)


@at_a_site.forbid("H6 Site Landing & Liftoff", "H4b Stopping")
def flies_on_after_landing(leg: Leg) -> bool:
    """A landing ends the Spacecraft's move."""
    return leg.lands() and leg.next() is not None


def border(leg: Leg) -> Border:
    facts = leg.plan[leg.index].facts
    is_marked = facts is not None and (leg.kind is Kind.SITE or mentioned(facts, "comet_color"))
    return leg.site.comet_color if is_marked else Border.NONE


@comets.forbid(
    "B7h Synodic Comet Site",
    "H6a Powered Landing/Liftoff",
    because=lambda leg: f"A {border(leg)} Synodic Comet is out of reach in season {leg.m.sunspot}.",
)
def out_of_season(leg: Leg) -> bool:
    """A Synodic Comet and its colored Spaces are entered or left only in the season of their color."""
    return border(leg) is not Border.NONE and border(leg).value != leg.m.sunspot.value


@out_of_season.unless("B7h Synodic Comet Site")
def travels_with_the_comet(leg: Leg) -> bool:
    """In any season you may travel between a Synodic Comet and the Spaces of its color."""
    return leg.m.stays_by_comet


@comets.allow("B7h Synodic Comet Site")
def in_season(leg: Leg) -> bool:
    """A Synodic Comet is open in the season of its color."""
    return border(leg) is not Border.NONE and border(leg).value == leg.m.sunspot.value
