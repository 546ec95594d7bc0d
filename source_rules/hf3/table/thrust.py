"""Net thrust as a worked sum (H3, K6)."""

from collections.abc import Callable
from fractions import Fraction

from kg.rules import ASK, Gap, at_issue, book, define, fact, given, mentioned, rare
from kg.rules.values import spoken
from source_rules.hf3.table.card import NEPTUNE_MODIFIER, Patent
from source_rules.hf3.table.fuel_strip import Fuel, Indicators
from source_rules.hf3.table.politics import privilege_active
from source_rules.hf3.table.spacecraft import Spacecraft, push_implied
from source_rules.hf3.table.strip_chart import after_steps, class_name, modifier_at
from source_rules.hf3.table.terms import Stack
from source_rules.high_frontier import Owner, Zone


class ThrustParts(Spacecraft, Indicators):
    base_thrust: int = fact(
        "What is the thruster's base thrust?",
        "The left number in its triangle. A Freighter's is taken to be 1.",
        range=(0, 20),
        words=("base thrust",),
    )
    mass_modifier: int = fact(
        "What is the mass modifier?",
        "The band under the Wet Mass Indicator, after paying for any afterburn: +2 (wisp), +1 (probe), "
        "0 (scout), -1 (transport) or -2 (tug).",
        range=(-2, 2),
        words=("mass modifier",),
    )
    tanks: Fraction = fact(
        "How many tanks of fuel are aboard?",
        "With the dry mass, this gives the wet mass.",
        range=(0, 31),
        optional=True,
    )
    fuel_aboard: int = Fuel.fuel_aboard
    afterburn_cost: int = fact(
        "How many fuel steps does an afterburn cost?",
        "The number in the triangle's flame, or 0 if it has no flame. A GW Thruster always pays 1.",
        range=(0, 11),
    )
    afterburn_gain: int = fact(
        "How much thrust does the GW Thruster's afterburn add?",
        "The X in its +X Thrust.",
        range=(1, 20),
        module="gw-thruster",
    )
    second_afterburn: bool = rare("Do you afterburn more than once?", "Count this move only.")
    pushable: bool = Patent.pushable
    powersat: Owner = fact(
        "Whose Powersat privilege pushes it?",
        "It is printed on some Crew cards.",
        usually=Owner.NOBODY,
        follows=lambda said: ASK if push_implied(said) and said.push_factory is None else None,
    )
    flashlamp: bool = rare(
        "Does a solar generator in the support chain have the Excimer Flashlamp with it?",
        "The Flashlamp need only be on the same space when the move starts.",
        module="support",
    )
    optoelectric_battery: bool = rare(
        "Does a solar generator in the support chain have the Optoelectric Nuclear Battery with it?",
        "The Battery need only be on the same space when the move starts.",
        module="support",
    )

    def has_wet_mass(self) -> bool:
        return given(self, "wet_mass") or (given(self, "dry_mass") and given(self, "tanks"))

    def fuel_at_issue(self) -> bool:
        return at_issue(self, "fuel_aboard") or (given(self, "dry_mass") and self.has_wet_mass())

    def strip_is_empty(self) -> bool:
        counted_in_tanks = given(self, "tanks")
        if at_issue(self, "fuel_aboard"):
            return self.fuel_aboard == 0
        if counted_in_tanks:
            return self.tanks == 0
        return given(self, "wet_mass") and given(self, "dry_mass") and self.wet_mass == max(self.dry_mass, 1)


class Thrust(ThrustParts):
    net_thrust: int = fact(
        "What is the net thrust?",
        "After every modifier, afterburn and push. To have it worked out, give the base thrust instead.",
        range=(-9, 30),
        instead_of=("base_thrust", "mass_modifier"),
        words=("net thrust", "thrust"),
    )


def thrust_is_a_total(m: Thrust) -> bool:
    """A Freighter's thrust can be worked out from nothing, so its total is not asked for."""
    return given(m, "net_thrust") and (at_issue(m, "net_thrust") or not m.is_cube())


def base_thrust(m: ThrustParts) -> int:
    if m.is_cube() and (basic_freighter(m) or not at_issue(m, "base_thrust")):
        return book.freighter_thrust
    return m.base_thrust


def afterburn_steps(m: ThrustParts) -> int:
    return 0 if not m.afterburn else book.gw_afterburn_steps if m.is_gw() else m.afterburn_cost


def masses_added(m: ThrustParts) -> str:
    if given(m, "wet_mass"):
        return f"The wet mass is {spoken(m.wet_mass)}."
    return f"Dry mass {max(m.dry_mass, 1)} and {spoken(m.tanks)} in tanks make {spoken(wet_mass(m))}."


@define("E2 Wet Mass Adjustment", because=masses_added)
def wet_mass(m: ThrustParts) -> Fraction:
    """Wet mass is dry mass plus fuel."""
    return m.wet_mass if given(m, "wet_mass") else max(m.dry_mass, 1) + m.tanks


def modifiers(m: ThrustParts) -> dict[str, int]:
    return {
        "for the afterburn": afterburn(m),
        "from supports": support_thrust(m) + flashlamp(m) + optoelectric_battery(m),
        "for solar power": solar(m),
        "for the push": factory_push(m) + powersat_push(m),
    }


def thrust_before_mass(m: ThrustParts) -> int:
    return base_thrust(m) + sum(modifiers(m).values())


def worked_sum(m: ThrustParts) -> str:
    parts = [f"base thrust {base_thrust(m)}", *(f"{n:+} {why}" for why, n in modifiers(m).items() if n)]
    if not m.is_cube():
        parts.append(f"{mass(m):+} for the {class_name(mass(m))} class")
    masses = f"{masses_added(m)} " if m.has_wet_mass() else ""
    return f"{masses}The net thrust is {modified_thrust(m)}: {', '.join(parts)}."


def with_the_sum(remark: str) -> Callable[[ThrustParts], str]:
    """Where a modifier is set aside, the player still wants the figure."""
    return lambda m: f"{remark} {worked_sum(m)}"


@define("H3 Calculating Thrust", because=worked_sum)
def modified_thrust(m: ThrustParts) -> int:
    """Net thrust is the base thrust with its modifiers."""
    return base_thrust(m)


@modified_thrust.plus("H3.1.1 Afterburn")
def afterburn(m: ThrustParts) -> int:
    """An afterburn adds {afterburn_thrust} thrust, or a GW Thruster's printed amount."""
    return 0 if not m.afterburn else m.afterburn_gain if m.is_gw() else book.afterburn_thrust


mass_bands = Gap(
    "H3.1.2 Mass Modifier",
    why="The book does not print the fuel strip's bands. Confirm the modifier under your Wet Mass Indicator.",
    external="the fuel strip on the playmat",
)


def name_the_class(m: ThrustParts) -> str:
    return f"Its mass puts it in the {class_name(m.mass_modifier)} class, for {m.mass_modifier:+} thrust."


@modified_thrust.plus("H3.1.2 Mass Modifier", because=name_the_class)
def mass(m: ThrustParts) -> int:
    """The band under the Wet Mass Indicator, read after any afterburn, modifies thrust."""
    if m.is_cube() and not given(m, "mass_modifier"):
        return 0
    if given(m, "mass_modifier") or not m.has_wet_mass():
        return m.mass_modifier
    cost_known = not m.afterburn or m.is_gw() or given(m, "afterburn_cost")
    likely = modifier_at(after_steps(wet_mass(m), afterburn_steps(m))) if cost_known else None
    return mass_bands.chart(lambda: m.mass_modifier, suggest=likely)


@mass.unless(
    "H3.1.2 Mass Modifier", "E Spacecraft Mass", because=with_the_sum("A cube has no mass modifier.")
)
def tracks_no_mass(m: ThrustParts) -> bool:
    """Freighters and Mobile Factories have no mass modifier."""
    return m.is_cube()


@modified_thrust.plus(
    "H3.1.3 Thrust-Modifying Supports",
    "K6.1 Thrust Modifying Supports",
    because=lambda m: f"The support chain gives {sum(support.thrust for support in m.chain()):+} thrust.",
)
def support_thrust(m: ThrustParts) -> int:
    """The thrust modifiers in the thruster's support chain add up."""
    return sum(support.thrust for support in m.chain())


@support_thrust.unless(
    "H3.1.3 Thrust-Modifying Supports",
    "K6.1 Thrust Modifying Supports",
    because=with_the_sum("Supports do not modify a GW Thruster's thrust."),
)
def gw_ignores_supports(m: ThrustParts) -> bool:
    """Supports do not modify a GW Thruster's thrust."""
    return m.is_gw()


zone_modifiers = Gap(
    "H3.1.4 Solar-Power Modifier",
    why="The book gives only the range of the zones' modifiers. Confirm the number on your map.",
    external="the map",
)


def likely_modifier(zone: Zone) -> int:
    """Nine zones and nine values from +2 to -6 suggest one for each."""
    return 2 - list(Zone).index(zone)


@modified_thrust.plus("H3.1.4 Solar-Power Modifier", "K6.2 Solar Power Modifiers")
def solar(m: ThrustParts) -> int:
    """Solar power anywhere in the chain adds the zone's modifier, once however many cards use it."""
    if not m.solar_powered:
        return 0
    if at_issue(m, "zone") and m.zone is Zone.NEPTUNE:
        return NEPTUNE_MODIFIER
    if given(m, "solar_modifier") or not given(m, "zone"):
        return m.solar_modifier
    return zone_modifiers.chart(lambda: m.solar_modifier, suggest=likely_modifier(m.zone))


@modified_thrust.plus("Q2.7.2 Nuclear-pumped Excimer Flashlamp")
def flashlamp(m: ThrustParts) -> int:
    """The Flashlamp adds {flashlamp_thrust} thrust to a chain with a solar generator."""
    return book.flashlamp_thrust * m.flashlamp


@modified_thrust.plus("Q2.7.3 Optoelectric Nuclear Battery")
def optoelectric_battery(m: ThrustParts) -> int:
    """The Optoelectric Battery adds {battery_thrust} thrust to a chain with a solar generator."""
    return book.battery_thrust * m.optoelectric_battery


@define("R2.3 Freighter Movement")
def basic_freighter(m: ThrustParts) -> bool:
    """Without the Freighter module, a Freighter has thrust {freighter_thrust}, burns no fuel and can be
    pushed."""
    return m.craft is Stack.FREIGHTER


@modified_thrust.plus("H3.1.5 Beamed Power Modifier")
def factory_push(m: ThrustParts) -> int:
    """A push factory adds {factory_push} thrust to a pushable thruster."""
    return book.factory_push if m.has_push_factory() else 0


@modified_thrust.plus("H3.1.5 Beamed Power Modifier", "Q2.2.1 ESA Space Unionists")
def powersat_push(m: ThrustParts) -> int:
    """The Powersat privilege adds {powersat_push} thrust to a pushable thruster."""
    return book.powersat_push * (m.powersat is Owner.YOU or (m.powersat is Owner.OPPONENT and m.push_agreed))


@factory_push.unless("H3.1.5 Beamed Power Modifier", because=with_the_sum("A push needs the pushable icon."))
def not_pushable(m: ThrustParts) -> bool:
    """Beamed power does nothing for a thruster without the pushable icon."""
    beamed = m.push_factory is not Owner.NOBODY or m.powersat is not Owner.NOBODY
    return beamed and not basic_freighter(m) and not m.pushable


powersat_push.yields_to(not_pushable)


@powersat_push.unless(
    "H3.1.5 Beamed Power Modifier",
    "Q2.2.1 ESA Space Unionists",
    because=with_the_sum("A Powersat adds nothing to a push factory."),
)
def already_pushed(m: ThrustParts) -> bool:
    """A Powersat adds nothing to a push factory's +{factory_push}."""
    return m.has_push_factory()


@powersat_push.unless("Q2.2 Crew Cards", because=with_the_sum("The Powersat privilege is lost for now."))
def powersat_lost(m: ThrustParts) -> bool:
    """The Powersat is lost in Anarchy and War, and while its owner has no Bernal in their starting orbit."""
    if m.powersat is Owner.OPPONENT:
        return not m.lent_privilege_works()
    return m.powersat is Owner.YOU and not privilege_active(m)


def is_itemized(m: Thrust) -> bool:
    """With these two given the parts decide, and any other part that is in doubt is asked."""
    if mentioned(m, "base_thrust"):
        return mentioned(m, "mass_modifier") or m.is_cube()
    # A cube's base thrust is known, so what is said of its push settles the sum.
    return mentioned(m, "push_factory", "powersat", "pushable") and m.is_cube()


@define("H3 Calculating Thrust")
def net_thrust(m: ThrustParts) -> int:
    """Net thrust is worked out once, before the move."""
    if isinstance(m, Thrust) and thrust_is_a_total(m) and not is_itemized(m) and not basic_freighter(m):
        return m.net_thrust
    return modified_thrust(m)


def thrust_at_issue(m: ThrustParts) -> bool:
    if not isinstance(m, Thrust):
        return True
    return at_issue(m, "net_thrust") or at_issue(m, "base_thrust") or m.is_cube()
