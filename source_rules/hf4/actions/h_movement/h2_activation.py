"""Activating a thrust triangle (F2a, F3a, H2, H3a, J2a, J4d)."""

from kg.rules import Action, Rules, at_issue, book, change, check, define, given, mentioned, rare, stated
from kg.rules.values import spoken
from source_rules.hf4.table.card import Hardened, is_supported, overheats
from source_rules.hf4.table.fuel import dry_mass, is_lower, short_of, wet_mass
from source_rules.hf4.table.humans import Felony, Manned, felonies
from source_rules.hf4.table.politics import Politics
from source_rules.hf4.table.power import in_the_dark
from source_rules.hf4.table.thrust import NetThrust, Role, ThrustParts, Working, afterburn_steps


class Activation(ThrustParts, Working):
    def counts_fuel(self) -> bool:
        """The gate of every check that there is Fuel enough."""
        has_masses = given(self, "dry_mass", "card_mass") and given(self, "wet_mass")
        return given(self, "fuel_aboard", "tanks") or has_masses


mass_limits: Rules[Activation] = Rules()
activation: Rules[Activation] = Rules()
afterburning: Rules[Activation] = Rules()
activation.include(afterburning)


@mass_limits.forbid(
    "F2a Max & Min Dry Mass",
    "E2a No Card Limits",
    because=lambda m: f"A Dry Mass of {dry_mass(m)} is over the {{most_dry_mass}} that can move.",
)
def too_much_cargo(m: Activation) -> bool:
    """A Spacecraft can move only with a Dry Mass of {most_dry_mass} or less."""
    return given(m, "dry_mass", "card_mass") and dry_mass(m) > book.most_dry_mass


@mass_limits.forbid(
    "F3a Max Wet Mass",
    "E2a No Card Limits",
    because=lambda m: f"A Wet Mass of {spoken(wet_mass(m))} is over the {{most_wet_mass}} that can move.",
)
def too_much_fuel(m: Activation) -> bool:
    """A Spacecraft can move only with a Wet Mass of {most_wet_mass} or less."""
    return given(m, "wet_mass", "tanks") and wet_mass(m) > book.most_wet_mass


mass_limits.show("dry_mass", "Dry Mass", dry_mass, when=Activation.knows_dry_mass)


@mass_limits.allow("F2a Max & Min Dry Mass", "F3a Max Wet Mass")
def light_enough(m: Activation) -> bool:
    """A Spacecraft may move with a Dry Mass up to {most_dry_mass} and a Wet Mass up to {most_wet_mass}."""
    at_dry_limit = m.knows_dry_mass() and dry_mass(m) == book.most_dry_mass
    return at_dry_limit or (m.knows_wet_mass() and wet_mass(m) == book.most_wet_mass)


@activation.forbid("H2 Thrust Triangle Activation", "J2a Thrust Triangle Activation")
def dead_thruster(m: Activation) -> bool:
    """A move begins by activating a thrust triangle, and its card must be Operational."""
    return not is_supported(m)


@activation.forbid("J3a Solar-Power", "H3c Solar-Power Modifier", "H2 Thrust Triangle Activation")
def no_sunlight(m: Activation) -> bool:
    """In the Neptune zone a Solar-Powered thruster or support works only with a push."""
    vouched_for = isinstance(m, NetThrust) and mentioned(m, "net_thrust")
    return m.solar_powered and (not vouched_for or at_issue(m, "zone")) and in_the_dark(m)


@activation.forbid(
    "J4b Therm Assignment",
    "J3d Cooling",
    "H2 Thrust Triangle Activation",
    because=lambda m: f"The thruster's chain needs {m.therms_needed} Therms, and the Stack has {m.therms}.",
)
def hot_thruster(m: Activation) -> bool:
    """A thruster is activated only with Therms enough for it and its support chain."""
    return overheats(m)


@hot_thruster.unless("J4d Afterburn Cooling", "H3a Megawatt")
def open_cycle_cooling(m: Activation) -> bool:
    """An afterburn gives the thruster's chain {afterburn_therms} Therm, even if it is not yet Operational."""
    return m.afterburn and m.therms + book.afterburn_therms >= m.therms_needed


@activation.remedy("J4d Afterburn Cooling")
def afterburn_to_cool(m: Activation) -> dict[str, object] | None:
    """Afterburn for the missing Therm, if the triangle has the flame icon."""
    return change(m, afterburn=True) if hot_thruster(m) else None


@activation.forbid("J1b Sharing Supports")
def doubled_support(m: Activation) -> bool:
    """Each requirement is met by one support card, so a second cannot add its modifiers."""
    return given(m, "supports") and any(support.role is Role.SECOND for support in m.supports)


@afterburning.forbid("H3a Megawatt")
def afterburns_twice(m: Activation) -> bool:
    """You may afterburn only once in a move."""
    return m.second_afterburn


@afterburning.forbid("H3a Megawatt", "B2d Thrust Triangle")
def no_afterburner(m: Activation) -> bool:
    """Only a thrust triangle with the flame icon can afterburn."""
    return m.afterburn and not m.has_flame


@afterburning.forbid("H8b Bonus Burns", "H3a Megawatt")
def afterburn_on_a_bonus(m: Activation) -> bool:
    """An afterburn is paid for in fuel steps, never with a Bonus Burn."""
    return m.bonus_for_afterburn


@afterburning.forbid("H3a Megawatt", "F3d Burning Fuel")
def no_fuel_to_afterburn(m: Activation) -> bool:
    """An afterburn takes fuel steps, and the Wet Mass Chit never passes the Dry Mass Chit."""
    return m.afterburn and m.counts_fuel() and short_of(m, afterburn_steps(m))


@define("F4c Thruster Fuel Compatibility", "F4b Fuel Grades")
def fuel_too_crude(m: Activation) -> bool:
    """A thruster spends only Fuel of its own grade or higher: dirt, then water, then isotope."""
    return given(m, "grade", "thruster_grade") and is_lower(m.grade, m.thruster_grade)


@afterburning.forbid("F4c Thruster Fuel Compatibility")
def afterburns_crude_fuel(m: Activation) -> bool:
    """An afterburn needs Fuel of the thrust triangle's grade or higher."""
    return m.afterburn and fuel_too_crude(m)


class Choosing(Activation, Felony, Hardened, Manned):
    thrusters: int = stated("How many thrust triangles do you activate?", (0, 9))
    valkyrie: bool = rare("Is the Valkyrie reactor in the support chain?", "Project Valkyrie.")
    stated_decommissioned: bool = stated("Is the card at risk said to be Decommissioned?")

    def needs_a_human(self) -> bool:
        return False


activate_thruster = Action(
    "activate-thruster",
    "Activate a thruster",
    Choosing,
    "H2 Thrust Triangle Activation",
    phrases=(
        "activate my thruster",
        "fire an engine that is missing its generator",
        "use two thrusters at once",
        "start the engine with empty tanks",
        "afterburn to cover a missing therm",
        "use a solar thruster at neptune",
        "does project valkyrie destroy my other cards",
    ),
    examples={"One Therm short": {"operational": True, "therms_needed": 3, "therms": 2, "afterburn": True}},
    asks=("operational",),
    assumes={"politics": Politics.PEACE},
)
activate_thruster.include(activation)


@activate_thruster.forbid("H2 Thrust Triangle Activation")
def not_one_thruster(m: Choosing) -> bool:
    """Exactly one thrust triangle is activated for a move."""
    return given(m, "thrusters") and m.thrusters != 1


activate_thruster.explain(
    "activated",
    lambda m: True,
    "An Operational thruster may be activated, even with no Fuel that it can spend.",
    "H2a Activation & Movement",
    "H2 Thrust Triangle Activation",
)


@define("J1c Support Chains")
def irradiated(m: Choosing) -> bool:
    """The Valkyrie Decommissions each card in the Stack of rad-hardness under {valkyrie_rad_hardness}."""
    return m.valkyrie and m.rad_hardness < book.valkyrie_rad_hardness


check(activate_thruster, "decommissioned", "The card is lost", irradiated, shown=lambda m: m.valkyrie)
activate_thruster.include(felonies, when=lambda m: m.humans_aboard and irradiated(m))
