"""Jettisoning cargo or fuel (G2)."""

from enum import StrEnum

from kg.rules import Action, at_issue, check, define, fact, given, mentioned, on_request, rare, stated
from source_rules.hf3.table.fuel_strip import CargoHold, Fuel, hold, laden_dry_mass
from source_rules.hf3.table.modules import COMBAT_MODULE
from source_rules.hf3.table.stack import Cargo, Contents, Shipment, shipment
from source_rules.hf3.table.strip_chart import LAST_SINGLE_TANK, steps_between
from source_rules.hf3.table.terms import FUELED, Moment, Stack
from source_rules.hf3.table.thruster_limits import black_line
from source_rules.hf3.table.turn import Drop, in_turn


class Jetsam(StrEnum):
    CARGO = "cargo"
    FUEL = "fuel"
    BOTH = "both"


class Jettison(Shipment, CargoHold, Drop):
    what: Jetsam = fact(
        "What is jettisoned?", "FFTs and towed cubes are cargo. Fuel is what the strip shows."
    )
    craft: Stack = Contents.craft
    colocated: bool = Contents.colocated
    cargo_mass: int = Contents.cargo_mass
    fuel_steps: int = fact("How many steps of fuel are dumped?", "Along the black line.", range=(0, 99))
    fuel_aboard: int = Fuel.fuel_aboard
    keeps_fuel: bool = Contents.keeps_fuel
    lightens_this_move: bool = rare(
        "Does the player claim better thrust or fuel economy for this turn's move?",
        "By working out net thrust or dry mass with the cargo or fuel gone.",
    )
    adjusts_at_once: bool = rare(
        "Is the Dry Mass Indicator moved before the spacecraft's move has ended?",
        "Any dry or wet mass that the player claims is the one after the move.",
    )
    opponents_crew: bool = rare("Is it one player's Crew riding in another's stack?", "After a rescue.")
    breakthrough_check: bool = rare(
        "In combat, is it done to work out thrust for the buggy step?",
        "Attacker and defender alike.",
        module=COMBAT_MODULE,
    )
    stated_fuel_left: int = stated("How many fuel steps are said to be left?", (0, 99))

    def carrier(self) -> Stack:
        return self.craft

    def dry_gain(self) -> int:
        return -self.cargo_mass if self.drops_cargo() and self.amount_is_told() else 0

    def amount_is_told(self) -> bool:
        return at_issue(self, "cargo_mass") or given(self, "stated_dry_mass", "stated_wet_mass")

    def changes_cards(self) -> bool:
        return self.drops_cargo()

    def drops_cargo(self) -> bool:
        return self.what is not Jetsam.FUEL

    def dumps_fuel(self) -> bool:
        return self.what is not Jetsam.CARGO


jettison = Action(
    "jettison",
    "Jettison cargo or fuel",
    Jettison,
    "G2 Jettison Cargo/Fuel",
    phrases=(
        "jettison cargo",
        "dump fuel to lighten my rocket",
        "drop a card in the middle of a move",
        "leave an outpost behind while flying past",
        "jettison on a lander burn",
        "throw cargo overboard to get more thrust",
        "vent propellant",
        "kick another player's crew off my rocket",
    ),
    examples={"Cargo on a Lander Burn": {"what": "cargo", "on_lander_burn": True}},
)


@jettison.forbid("G2 Jettison Cargo/Fuel", "B23 Spacecraft")
def no_spacecraft(m: Jettison) -> bool:
    """Only a Rocket, a Bernal or a Freighter has anything to jettison."""
    return m.craft not in (*FUELED, Stack.FREIGHTER)


@jettison.forbid("E Spacecraft Mass")
def freighter_dumps_fuel(m: Jettison) -> bool:
    """A Freighter tracks no fuel, so it has none to dump."""
    return m.craft is Stack.FREIGHTER and m.dumps_fuel()


@define("G2 Jettison Cargo/Fuel")
def leaves_outpost(m: Jettison) -> bool:
    """Jettisoned cargo becomes an Outpost, while dumped fuel leaves nothing."""
    return m.drops_cargo()


jettison.show("leaves_outpost", "An Outpost is left", leaves_outpost, needed=True)


@jettison.forbid("G2 Jettison Cargo/Fuel")
def left_elsewhere(m: Jettison) -> bool:
    """Jettisoned cargo becomes an Outpost on the spacecraft's own space."""
    return not m.colocated and m.drops_cargo()


@jettison.forbid("G2 Jettison Cargo/Fuel", "G3.3 Fuel to FFT")
def dumped_fuel_kept(m: Jettison) -> bool:
    """Dumped fuel is lost. To keep it, turn it into FFTs before the move."""
    return m.keeps_fuel and m.dumps_fuel()


def is_weighed(m: Jettison) -> bool:
    return mentioned(m, "wet_mass") and mentioned(m, "dry_mass")


def steps_aboard(m: Jettison) -> int:
    if mentioned(m, "fuel_aboard") or not is_weighed(m):
        return m.fuel_aboard
    steps = steps_between(m.wet_mass, m.dry_mass)
    return steps and black_line.chart(lambda: m.fuel_aboard, suggest=steps)


@define("G2 Jettison Cargo/Fuel", "E2.3 Burning Fuel")
def fuel_left(m: Jettison) -> int:
    """Dumped fuel comes off along the black line."""
    return steps_aboard(m) - m.fuel_steps


def fuel_counted(m: Jettison) -> bool:
    """A whole tank holds a step at least, so a small dump needs no fuel strip."""
    if not m.dumps_fuel():
        return False
    if at_issue(m, "fuel_aboard") or given(m, "stated_fuel_left"):
        return True
    told = is_weighed(m) and mentioned(m, "fuel_steps")
    return told and m.fuel_steps > min(m.wet_mass // 1, LAST_SINGLE_TANK) - max(m.dry_mass, 1)


check(
    jettison, "fuel_left", "Fuel steps left", fuel_left, says="The fuel steps left are {}", when=fuel_counted
)


@jettison.forbid(
    "E2.1 Limits",
    "G2 Jettison Cargo/Fuel",
    because=lambda m: f"You cannot dump {m.fuel_steps} steps of fuel with {steps_aboard(m)} aboard.",
)
def dumps_too_much(m: Jettison) -> bool:
    """The Wet Mass Indicator never passes the Dry."""
    return fuel_counted(m) and fuel_left(m) < 0


@jettison.forbid("E2.1 Limits", "G2 Jettison Cargo/Fuel")
def dumps_from_empty_tanks(m: Jettison) -> bool:
    """With both indicators on one space there is no fuel to dump."""
    weighed = m.dumps_fuel() and given(m, "wet_mass") and given(m, "dry_mass")
    return weighed and m.wet_mass == max(m.dry_mass, 1) and m.fuel_steps > 0


dumping = jettison.only(Jettison.dumps_fuel)
check(dumping, "dry_mass", "Dry mass afterwards", laden_dry_mass, says="The dry mass is {}", shown=on_request)


@dumping.forbid("E2.3 Burning Fuel", "G2 Jettison Cargo/Fuel")
def wrong_wet_mass_after_dumping(m: Jettison) -> bool:
    """Dumping fuel takes the Wet Mass Indicator down the black line."""
    if not given(m, "stated_wet_mass"):
        return False
    no_lighter = at_issue(m, "wet_mass") and m.stated_wet_mass >= m.wet_mass and m.fuel_steps > 0
    return no_lighter or (at_issue(m, "dry_mass") and m.stated_wet_mass < laden_dry_mass(m)) or black_line()


@jettison.forbid("G1.3 Tow Cubes")
def freighter_drops_a_cube(m: Jettison) -> bool:
    """A Freighter tows no cube, so it has none to drop."""
    return m.cargo is Cargo.TOWED_CUBE and m.craft is Stack.FREIGHTER


@jettison.forbid("G2 Jettison Cargo/Fuel", "H3.2 Calculate Once", "E1 Dry Mass Adjustment")
def lightened_in_mid_move(m: Jettison) -> bool:
    """Net thrust and dry mass stay as they were until the move ends, whatever is jettisoned."""
    return (m.lightens_this_move or m.adjusts_at_once) and m.moment is Moment.DURING_MOVEMENT


@jettison.forbid("G Free Actions", "J2.10 Free Actions and Combat")
def jettisoned_in_combat(m: Jettison) -> bool:
    """Nothing is jettisoned during combat. This is the editors' own addition."""
    return m.moment is Moment.DURING_COMBAT


@jettisoned_in_combat.unless("J5.1.2 Calculate Thrust")
def lightened_for_buggies(m: Jettison) -> bool:
    """Both players may jettison while working out thrust for the buggy step."""
    return m.breakthrough_check


@jettison.allow("J5.1.2 Calculate Thrust")
def lightened_on_any_turn(m: Jettison) -> bool:
    """Attacker and Defender alike may jettison while working out thrust for the buggy step."""
    return m.breakthrough_check


jettison.explain(
    "dumped_under_way",
    lambda m: m.moment is Moment.DURING_MOVEMENT,
    "Jettison is the one free action that may be taken during a move.",
    "G2 Jettison Cargo/Fuel",
    "H1.3 No Free Actions",
)


@jettison.allow("D2 Stack Cards")
def passenger_put_off(m: Jettison) -> bool:
    """Either player may jettison a Crew that rides in an opponent's stack."""
    return m.opponents_crew


@jettison.allow("G2 Jettison Cargo/Fuel")
def jettisoned(m: Jettison) -> bool:
    """A spacecraft may leave any cargo as an Outpost on its space, and dump any amount of fuel."""
    return not no_spacecraft(m)


@jettison.allow("G2.1 Jettison and Lander Burns")
def fuel_on_lander_burn(m: Jettison) -> bool:
    """The ban on Lander Burns covers cargo, and not fuel."""
    return m.on_lander_burn and not m.drops_cargo()


jettison.include(shipment, when=lambda m: m.drops_cargo())
jettison.include(hold, when=lambda m: m.what is Jetsam.CARGO and m.amount_is_told())
jettison.include(in_turn, when=lambda m: not m.breakthrough_check)
