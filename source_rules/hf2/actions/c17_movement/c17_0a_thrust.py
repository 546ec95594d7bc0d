"""Kinds of thruster, and modified thrust (14.7, 17.0A, 21.3)."""

from kg.rules import Action, Facts, Rules, check, define, fact, given, in_play, stated
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.politics import UNREST, Privileges, homeless
from source_rules.hf2.table.terms import GIGAWATT, Color, Spectral, Thruster

THRUSTER_HELP = (
    "MW is any legacy thruster, crew, missile robonaut or missile colonist. Dirt is a legacy dirt rocket, "
    "and TW a promoted GW thruster."
)
MODULES = {Thruster.GW: "gw-thruster", Thruster.TW: "gw-thruster", Thruster.BERNAL: "bernal"}


class Engine(Facts):
    thruster: Thruster = fact("Which kind of thruster is it?", THRUSTER_HELP, usually=Thruster.MW)


def burns_isotope(m: Engine) -> bool:
    """The Zubrin Drive is fueled as a GW thruster only with that module."""
    return m.thruster in GIGAWATT or (m.thruster is Thruster.ZUBRIN and in_play("gw-thruster"))


engine: Rules[Engine] = Rules()


@engine.forbid(
    "14.2B Four Colonization",
    because=lambda m: f"That needs the {MODULES[m.thruster]} module, which is not in play.",
)
def engine_left_out(m: Engine) -> bool:
    """GW thrusters and Bernals exist only with their modules."""
    return m.thruster in MODULES and not in_play(MODULES[m.thruster])


class Isotope(Engine):
    thruster_type: Spectral = fact(
        "Which fuel isotope is on the thruster's card?", "A spectral letter.", module="gw-thruster"
    )


def isotope_of(m: Isotope) -> Spectral:
    return Spectral.S if m.thruster is Thruster.ZUBRIN else m.thruster_type


class Thrust(Engine, Privileges):
    net_thrust: int = fact(
        "What is the modified thrust?",
        "After all modifiers and any afterburn. Or give its parts instead.",
        range=(-9, 40),
        instead_of=("base_thrust",),
        words=("thrust",),
    )
    base_thrust: int = fact(
        "What thrust is printed on the thruster?", "The first number in its triangle.", range=(0, 30)
    )
    mass_modifier: int = fact(
        "What is the wet mass modifier?",
        "From the Rocket Diagram, after any afterburn: -1 for a transport, -2 for a tug.",
        range=(-4, 4),
    )
    support_modifier: int = fact(
        "What do supports and solar power add?", "Their thrust modifiers together.", range=(-9, 9), usually=0
    )
    afterburn_gain: int = fact(
        "How much thrust does the afterburn add?",
        "The number in a GW thruster's afterburn icon; 0 if you do not afterburn.",
        range=(0, 20),
        usually=0,
        words=("afterburn",),
    )
    powersat_thrust: int = fact(
        "How much thrust is claimed from the ESA Powersat?", "0 if it is not used.", range=(0, 3), usually=0
    )


@define("17.0A Spacecraft Move Procedure")
def summed_thrust(m: Thrust) -> int:
    """Modified thrust is the printed thrust with the modifiers for wet mass and supports."""
    return m.base_thrust + m.mass_modifier + m.support_modifier


@summed_thrust.plus("17.0A Spacecraft Move Procedure", "21.3 Gigawatt Afterburners")
def afterburn(m: Thrust) -> int:
    """An afterburn adds the thrust in its icon."""
    return m.afterburn_gain


@define("14.2E The Most Important", "14.7 Errata", "19.3A Privilege Loss")
def powersat_is_off(m: Thrust) -> bool:
    """The Powersat is Green's Faction Privilege, lost in War or Anarchy or with its Bernal away from home."""
    return m.politics in UNREST or (homeless(m) and m.player is Color.GREEN)


@summed_thrust.plus("14.7 Errata")
def powersat(m: Thrust) -> int:
    """The Powersat pushes Bernals and MW thrusters, and neither GW thrusters nor freighters."""
    if m.powersat_thrust == 0 or m.thruster in (*GIGAWATT, Thruster.FREIGHTER) or powersat_is_off(m):
        return 0
    return m.powersat_thrust


@define("17.0A Spacecraft Move Procedure")
def modified_thrust(m: Thrust) -> int:
    """Modified thrust is the printed thrust with all its modifiers, reckoned after any afterburn."""
    return m.net_thrust if given(m, "net_thrust") else summed_thrust(m)


class Reckoning(Thrust):
    stated_net_thrust: int = stated("What modified thrust is claimed?", (-9, 99))
    stated_afterburn_steps: int = stated("How many steps of fuel are paid for the afterburn?", (0, 99))
    stated_therms: int = stated("How many therms of cooling does the afterburn give?", (0, 99))
    fuel_paid_first: bool = fact(
        "Is the afterburn's fuel spent before the thrust is reckoned?",
        "It can change the wet mass class.",
        usually=True,
    )


reckon = Action(
    "net-thrust",
    "Work out modified thrust, and afterburn",
    Reckoning,
    "17.0A Spacecraft Move Procedure",
    phrases=(
        "what is my modified thrust",
        "afterburn with a GW thruster",
        "add the powersat to my thrust",
        "open-cycle cooling for a therm",
        "net thrust of a dirt-propelled Bernal",
        "spend a fuel step for extra thrust",
    ),
    examples={
        "A Spheromak afterburns": {
            "thruster": "gw",
            "base_thrust": 6,
            "mass_modifier": -1,
            "afterburn_gain": 5,
        }
    },
)
reckon.include(engine)
check(
    reckon,
    "net_thrust",
    "The modified thrust",
    modified_thrust,
    needed=lambda m: not given(m, "stated_afterburn_steps", "stated_therms"),
)
gigawatt: Rules[Reckoning] = Rules()
reckon.include(gigawatt, when=lambda m: m.thruster in GIGAWATT)


@reckon.forbid("14.7 Errata")
def pushes_the_wrong_craft(m: Reckoning) -> bool:
    """The Powersat adds nothing to a GW thruster or a freighter."""
    return m.powersat_thrust > 0 and m.thruster in (*GIGAWATT, Thruster.FREIGHTER)


@reckon.forbid("14.2E The Most Important", "14.7 Errata", "19.3A Privilege Loss")
def pushes_without_the_privilege(m: Reckoning) -> bool:
    """The Powersat adds nothing in War or Anarchy, or once Green's Bernal has left its start orbit."""
    return m.powersat_thrust > 0 and powersat_is_off(m)


@reckon.allow("14.7 Errata")
def pushed_by_the_powersat(m: Reckoning) -> bool:
    """The Powersat adds its thrust to a Bernal or an MW thruster."""
    return powersat(m) > 0


@reckon.forbid("17.0A Spacecraft Move Procedure")
def afterburn_paid_late(m: Reckoning) -> bool:
    """Afterburn fuel is spent first, and the thrust reckoned afterwards."""
    return not m.fuel_paid_first


@define("21.3 Gigawatt Afterburners", "21.0 GW Thruster Module")
def one_for_one(m: Reckoning) -> int:
    """A GW afterburn costs one step of fuel, and gives one therm of cooling with its thrust."""
    return 1


check(gigawatt, "afterburn_steps", "The afterburn's cost in steps", one_for_one)
check(gigawatt, "therms", "The cooling in therms", one_for_one)
left_to_base(
    reckon,
    "The cost and cooling of an MW afterburn",
    "6.1A",
    "17.0A Spacecraft Move Procedure",
    "14.7 Errata",
    when=lambda m: given(m, "stated_afterburn_steps", "stated_therms") and m.thruster not in GIGAWATT,
)


@define("17.0A Spacecraft Move Procedure", "21.3 Gigawatt Afterburners")
def largest_site(m: Reckoning) -> int:
    """Thrust alone lands on a site smaller than the modified thrust."""
    return modified_thrust(m) - 1


reckon.show("largest_site", "Largest site for a powered landing", largest_site)
