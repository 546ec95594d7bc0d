"""Jettisoning Fuel or Cargo (G1f, G1g)."""

from fractions import Fraction

from kg.rules import Action, Choice, book, check, define, fact, given, mentioned, option, rare
from source_rules.hf4.actions.f_fuel.f2_adjust_mass import Weighing, along_the_red_lines
from source_rules.hf4.table.fuel import Tanked, black_line, dry_mass, short_of, wet_mass
from source_rules.hf4.table.fuel_strip import after_steps, is_printed_run
from source_rules.hf4.table.humans import Killing, may_kill
from source_rules.hf4.table.politics import Politics
from source_rules.hf4.table.turn import FreeAction


class Jetsam(Choice):
    FUEL = option("fuel", "Fuel on the Fuel Strip")
    CARGO = option("cargo", "Cards or FTs")


class Jettisoning(Weighing, Tanked, FreeAction, Killing):
    what: Jetsam = fact(
        "What is jettisoned?",
        "One kind at a time.",
        follows=lambda said: Jetsam.FUEL if said.fuel_steps else Jetsam.CARGO if said.cargo_mass else None,
    )
    fuel_steps: int = fact(
        "How many steps of Fuel are dumped?", "Along the black line.", range=(0, 99), optional=True
    )
    cargo_mass: int = fact(
        "What Mass is thrown out?",
        "1 for each FT. For half a radiator, the difference between its two Masses.",
        range=(0, 40),
        optional=True,
    )
    kills_human: bool = rare("Is a Crew or Human Colonist among the cards?", "Yours or a passenger.")


jettison = Action(
    "jettison",
    "Jettison Fuel or Cargo",
    Jettisoning,
    "G1 Cargo Transfer",
    phrases=(
        "dump fuel to get lighter",
        "vent one step to reach a better weight class",
        "throw cargo overboard",
        "drop half of a heavy radiator",
        "jettison fuel in the middle of my move",
    ),
    examples={"Two cards": {"what": "cargo", "cargo_mass": 3, "dry_mass": 7, "wet_mass": 10}},
    assumes={"politics": Politics.PEACE},
)
of_fuel = jettison.only(lambda m: m.what is Jetsam.FUEL)
of_cargo = jettison.only(lambda m: m.what is Jetsam.CARGO)


@of_fuel.allow("G1f Jettison Fuel")
def fuel_vented(m: Jettisoning) -> bool:
    """As a free action you may dump any number of steps of Fuel, which is lost."""
    return True


@of_fuel.forbid("G1f Jettison Fuel", "F3d Burning Fuel")
def vents_too_much(m: Jettisoning) -> bool:
    """The Wet Mass Chit can never pass the Dry Mass Chit."""
    return given(m, "fuel_steps") and given(m, "fuel_aboard", "dry_mass") and short_of(m, m.fuel_steps)


@of_cargo.allow("G1g Jettison Cargo")
def cargo_dumped(m: Jettisoning) -> bool:
    """As a free action you may Decommission any cards and FTs, or a radiator's heavy half."""
    return True


@of_cargo.forbid("G1g Jettison Cargo")
def dumps_too_much(m: Jettisoning) -> bool:
    """You can jettison only the Mass that the Stack holds."""
    return given(m, "cargo_mass") and given(m, "dry_mass") and m.cargo_mass > m.dry_mass


@of_cargo.forbid("E7c Humans", "G1g Jettison Cargo", "N3d Crew")
def human_overboard(m: Jettisoning) -> bool:
    """To jettison a Human is murder or suicide: a Felony, and allowed {murders_per_turn} time in a Turn."""
    return m.kills_human and not may_kill(m)


@define("G1g Jettison Cargo", "G1f Jettison Fuel")
def dry_mass_left(m: Jettisoning) -> int:
    """Jettisoned Cargo lowers the Dry Mass by its Mass, and jettisoned Fuel leaves it alone."""
    return max(m.dry_mass - (m.cargo_mass if m.what is Jetsam.CARGO else 0), book.least_dry_mass)


@define("G1f Jettison Fuel", "G1g Jettison Cargo")
def wet_mass_left(m: Jettisoning) -> Fraction:
    """The Wet Mass Chit moves left: on the black line for Fuel, and on the red lines for Cargo."""
    if m.what is Jetsam.CARGO:
        return along_the_red_lines(
            m, dry_mass_left(m) - dry_mass(m) if mentioned(m, "dry_mass") else -m.cargo_mass
        )
    likely = after_steps(wet_mass(m), m.fuel_steps)
    if likely is not None and is_printed_run(wet_mass(m), likely):
        return likely
    return black_line.chart(lambda: m.wet_mass_after, suggest=likely)


check(jettison, "dry_mass", "Dry Mass afterwards", dry_mass_left, shown=lambda m: mentioned(m, "dry_mass"))
check(jettison, "wet_mass", "Wet Mass afterwards", wet_mass_left, shown=lambda m: mentioned(m, "wet_mass"))


@define("G1 Cargo Transfer")
def jetsam(m: Jettisoning) -> Jetsam:
    """Both Fuel and Cargo can be jettisoned, each in its own way."""
    return m.what


jettison.show("what", "Jettisoned", jetsam, needed=True)
