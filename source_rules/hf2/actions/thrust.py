"""Choosing a thruster, and modified thrust (14.7, 17.0A, 17.0D, 21.3)."""

from enum import StrEnum

from kg.judge import Action, Facts, Rules, define, fact, given, in_play
from source_rules.hf2.actions.claims import any_given, checked, compared, left_to_base, stated
from source_rules.hf2.actions.politics import UNREST, Privileges, homeless
from source_rules.hf2.actions.terms import GIGAWATT, Color, Spectral, Thruster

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


class Fuel(StrEnum):
    WATER = "water"
    DIRT = "dirt"
    ISOTOPE = "isotope"
    PART_ISOTOPE = "part-isotope"


class Isotope(Engine):
    fuel_isotope: Spectral = fact(
        "Which fuel isotope is on the thruster's card?", "A spectral letter.", module="gw-thruster"
    )


def isotope_of(m: Isotope) -> Spectral:
    return Spectral.S if m.thruster is Thruster.ZUBRIN else m.fuel_isotope


class Activation(Isotope):
    thruster: Thruster = fact("Which kind of thruster is activated?", THRUSTER_HELP)
    last_fuel: Fuel = fact(
        "What did the stack take on at its last refueling?", "Part-isotope is isotope on top of other fuel."
    )
    spectral_type: Spectral = fact(
        "At which spectral type was that isotope loaded?", "The site's letter.", module="gw-thruster"
    )
    letters_match: bool = fact(
        "Was the isotope loaded at the thruster's own spectral type?",
        "Or give the two letters instead.",
        instead_of=("spectral_type",),
        usually=True,
        module="gw-thruster",
    )
    cargo_mass: int = fact(
        "What is the dry mass of the rest of the stack?",
        "Everything but the Freighter Card.",
        range=(0, 99),
        module="freighter",
    )
    load_limit: int = fact(
        "What is the freighter's load limit?", "It is on the card.", range=(0, 99), module="freighter"
    )
    bernal_promoted: bool = fact(
        "Is the Bernal promoted?", "It is purple side up.", usually=True, module="bernal"
    )
    colonist: bool = fact(
        "Is the thruster a colonist?", "As opposed to a patent or crew.", usually=False, module="colonist"
    )
    missile: bool = fact(
        "Does that colonist have a missile platform?", "With a thrust triangle.", module="colonist"
    )
    thrusters_active: int = fact("How many thrusters push at once?", "In this move.", range=(1, 9), usually=1)
    supports_working: bool = fact(
        "Are all its supports in the stack?", "Those that its card calls for.", usually=True
    )
    as_other_stack: bool = fact(
        "Is a stack with several thrusters kept as something other than your Rocket Stack?",
        "Such as a Freighter Stack.",
        usually=False,
    )


activate = Action(
    "activate-thruster",
    "Activate a thruster in a hybrid rocket",
    Activation,
    "17.0D Hybrid Rockets",
    phrases=(
        "activate a thruster",
        "switch to the GW thruster in a hybrid rocket",
        "use the freighter as my rocket's thruster",
        "run an MW thruster on isotope fuel",
        "fire a water thruster after dirt refueling",
        "use a colonist as a thruster",
    ),
    examples={"A GW thruster on water": {"thruster": "gw", "last_fuel": "water"}},
)
activate.include(engine)


@activate.forbid("14.2B Four Colonization")
def no_freighter_card(m: Activation) -> bool:
    """Without the Freighter Module there is no Freighter Card to activate."""
    return m.thruster is Thruster.FREIGHTER and not in_play("freighter")


@activate.forbid("17.0A Spacecraft Move Procedure", "17.0D Hybrid Rockets")
def not_one_working_thruster(m: Activation) -> bool:
    """A move uses one thruster, with all the supports that it needs."""
    return m.thrusters_active > 1 or not m.supports_working


@activate.forbid("17.0D Hybrid Rockets")
def hybrid_is_no_rocket(m: Activation) -> bool:
    """A stack with several thrusters is always your Rocket Stack."""
    return m.as_other_stack


@activate.forbid("17.0D Hybrid Rockets", "21.2 Gigawatt Thruster Fuel")
def impure_fuel(m: Activation) -> bool:
    """A GW thruster or Zubrin Drive works only if the last refueling was wholly isotope of its own type."""
    if not burns_isotope(m):
        return False
    if m.last_fuel is not Fuel.ISOTOPE:
        return True
    return not m.letters_match if given(m, "letters_match") else m.spectral_type is not isotope_of(m)


@activate.forbid("17.0D Hybrid Rockets", "14.7 Errata")
def choked_with_dirt(m: Activation) -> bool:
    """After a dirt refueling, only a dirt rocket or a Bernal can be activated."""
    return m.thruster not in (Thruster.DIRT, Thruster.BERNAL) and m.last_fuel is Fuel.DIRT


@activate.forbid(
    "17.0D Hybrid Rockets",
    "18.4 Freighter Movement",
    because=lambda m: (
        f"The rest of the rocket masses {m.cargo_mass}, over the freighter's load limit of {m.load_limit}."
    ),
)
def too_heavy_for_the_freighter(m: Activation) -> bool:
    """A freighter is activated only if the rest of the rocket is within its load limit."""
    return m.thruster is Thruster.FREIGHTER and m.cargo_mass > m.load_limit


@activate.forbid("19.5B Dirt-Propelled", "19.3 Moving Your Bernal")
def bernal_has_no_engine(m: Activation) -> bool:
    """Only a promoted Bernal propels itself."""
    return m.thruster is Thruster.BERNAL and not m.bernal_promoted


@activate.forbid("20.3D Thrust Triangle")
def colonist_has_no_engine(m: Activation) -> bool:
    """A colonist is an MW thruster only if it has a missile platform."""
    return m.colonist and not m.missile


@activate.allow("21.2 Gigawatt Thruster Fuel", "17.0D Hybrid Rockets")
def isotope_as_propellant(m: Activation) -> bool:
    """An MW thruster or robonaut may burn a GW thruster's isotope."""
    return m.thruster is Thruster.MW and m.last_fuel in (Fuel.ISOTOPE, Fuel.PART_ISOTOPE)


class Thrust(Engine, Privileges):
    net_thrust: int = fact(
        "What is the modified thrust?",
        "After all modifiers and any afterburn. Or give its parts instead.",
        range=(-9, 40),
        instead_of=("thrust",),
        words=("thrust",),
    )
    thrust: int = fact(
        "What thrust is printed on the thruster?", "The first number in its triangle.", range=(0, 30)
    )
    wet_mass_modifier: int = fact(
        "What is the wet mass modifier?",
        "From the Rocket Diagram, after any afterburn: -1 for a transport, -2 for a tug.",
        range=(-4, 4),
    )
    support_modifier: int = fact(
        "What do supports and solar power add?", "Their thrust modifiers together.", range=(-9, 9), usually=0
    )
    afterburn_thrust: int = fact(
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
    return m.thrust + m.wet_mass_modifier + m.support_modifier


@summed_thrust.plus("17.0A Spacecraft Move Procedure", "21.3 Gigawatt Afterburners")
def afterburn(m: Thrust) -> int:
    """An afterburn adds the thrust in its icon."""
    return m.afterburn_thrust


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
    stated_net_thrust: int = stated("What modified thrust is claimed?", -9)
    stated_afterburn_steps: int = stated("How many steps of fuel are paid for the afterburn?")
    stated_therms: int = stated("How many therms of cooling does the afterburn give?")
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
            "thrust": 6,
            "wet_mass_modifier": -1,
            "afterburn_thrust": 5,
        }
    },
)
reckon.include(engine)
checked(
    reckon,
    "net_thrust",
    "The modified thrust",
    modified_thrust,
    needed=lambda m: not any_given(m, "stated_afterburn_steps", "stated_therms"),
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


@reckon.forbid("17.0A Spacecraft Move Procedure")
def afterburn_paid_late(m: Reckoning) -> bool:
    """Afterburn fuel is spent first, and the thrust reckoned afterwards."""
    return not m.fuel_paid_first


@define("21.3 Gigawatt Afterburners", "21.0 GW Thruster Module")
def one_for_one(m: Reckoning) -> int:
    """A GW afterburn costs one step of fuel, and gives one therm of cooling with its thrust."""
    return 1


checked(gigawatt, "afterburn_steps", "The afterburn's cost in steps", one_for_one)
checked(gigawatt, "therms", "The cooling in therms", one_for_one)
left_to_base(
    reckon,
    "The cost and cooling of an MW afterburn",
    "6.1A",
    "17.0A Spacecraft Move Procedure",
    "14.7 Errata",
    when=lambda m: any_given(m, "stated_afterburn_steps", "stated_therms") and m.thruster not in GIGAWATT,
)


compared(activate, too_heavy_for_the_freighter, "cargo_mass", "load_limit")


@define("17.0A Spacecraft Move Procedure", "21.3 Gigawatt Afterburners")
def largest_site(m: Reckoning) -> int:
    """Thrust alone lands on a site smaller than the modified thrust."""
    return modified_thrust(m) - 1


reckon.show("largest_site", "Largest site for a powered landing", largest_site)
