"""Jettisoning cargo or fuel (G2)."""

from enum import StrEnum

from kg.rules import Action, at_issue, change, check, define, fact, stated
from source_rules.hf3.actions.decks import card_in_game, cards_behind
from source_rules.hf3.actions.stacks.hold import FUELED, Hold, Shipment, Stack, hold, shipment
from source_rules.hf3.actions.stacks.timing import FreeAction, in_turn
from source_rules.hf3.actions.terms import Moment


class Jetsam(StrEnum):
    CARGO = "cargo"
    FUEL = "fuel"
    BOTH = "both"


class Jettison(Shipment, Hold, FreeAction):
    what: Jetsam = fact(
        "What is jettisoned?", "FFTs and towed cubes are cargo. Fuel is what the strip shows."
    )
    craft: Stack = fact("What jettisons it?", "The stack that it leaves.", usually=Stack.ROCKET)
    on_lander_burn: bool = fact("Is the spacecraft on a Lander Burn?", "A pink lander.", usually=False)
    colocated: bool = fact("Is the cargo left on the spacecraft's space?", "As an Outpost.", usually=True)
    cargo_mass: int = fact("What is the mass of that cargo?", "An FFT has mass 1.", range=(0, 40))
    fuel_steps: int = fact("How many steps of fuel are dumped?", "Along the black line.", range=(0, 99))
    fuel_aboard: int = fact(
        "How many fuel steps are aboard beforehand?",
        "Black-line steps from the Wet down to the Dry Mass Indicator.",
        range=(0, 99),
    )
    keeps_fuel: bool = fact("Does the player keep the dumped fuel?", "As FFTs or WT.", usually=False)
    lightens_this_move: bool = fact(
        "Does the player claim better thrust or fuel economy for this turn's move?",
        "By working out net thrust or dry mass with the cargo or fuel gone.",
        usually=False,
    )
    adjusts_at_once: bool = fact(
        "Is the Dry Mass Indicator moved before the spacecraft's move has ended?",
        "Any dry or wet mass that the player claims is the one after the move.",
        usually=False,
    )
    opponents_crew: bool = fact(
        "Is it one player's Crew riding in another's stack?", "After a rescue.", usually=False
    )
    breakthrough_check: bool = fact(
        "In combat, is it done to work out thrust for the buggy step?",
        "Attacker and defender alike.",
        usually=False,
        module="combat",
    )
    stated_fuel_left: int = stated("How many fuel steps are said to be left?", (0, 99))

    def gain(self) -> int:
        return -self.cargo_mass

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
def no_fuel_strip(m: Jettison) -> bool:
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


@define("G2 Jettison Cargo/Fuel", "E2.3 Burning Fuel")
def fuel_left(m: Jettison) -> int:
    """Dumped fuel comes off along the black line."""
    return m.fuel_aboard - m.fuel_steps


def fuel_counted(m: Jettison) -> bool:
    return at_issue(m, "fuel_aboard") and m.dumps_fuel()


check(
    jettison, "fuel_left", "Fuel steps left", fuel_left, says="The fuel steps left are {}", when=fuel_counted
)


@jettison.forbid(
    "E2.1 Limits",
    "G2 Jettison Cargo/Fuel",
    because=lambda m: f"You cannot dump {m.fuel_steps} steps of fuel with {m.fuel_aboard} aboard.",
)
def dumps_too_much(m: Jettison) -> bool:
    """The Wet Mass Indicator never passes the Dry."""
    return fuel_counted(m) and fuel_left(m) < 0


@jettison.forbid("G2 Jettison Cargo/Fuel", "H3.2 Calculate Once", "E1 Dry Mass Adjustment")
def lightened_in_mid_move(m: Jettison) -> bool:
    """Net thrust and dry mass stay as they were until the move ends, whatever is jettisoned."""
    return (m.lightens_this_move or m.adjusts_at_once) and m.moment is Moment.DURING_MOVEMENT


@jettison.forbid("G2.1 Jettison and Lander Burns", "H5.2 Lander Burns")
def cargo_on_lander_burn(m: Jettison) -> bool:
    """Cargo cannot be jettisoned on a Lander Burn."""
    return m.on_lander_burn and m.drops_cargo()


@jettison.remedy("G2.1 Jettison and Lander Burns")
def drop_it_earlier(m: Jettison) -> dict[str, object] | None:
    """Jettison on a space before or after the Lander Burn."""
    return change(m, on_lander_burn=False) if cargo_on_lander_burn(m) else None


@jettison.forbid("G Free Actions", "J2.10 Free Actions and Combat")
def jettisoned_in_combat(m: Jettison) -> bool:
    """Nothing is jettisoned during combat."""
    return m.moment is Moment.DURING_COMBAT


@jettisoned_in_combat.unless("J5.1.2 Calculate Thrust")
def lightened_for_buggies(m: Jettison) -> bool:
    """Both players may jettison while working out thrust for the buggy step."""
    return m.breakthrough_check


@jettison.allow("D2 Stack Cards")
def passenger_put_off(m: Jettison) -> bool:
    """Either player may jettison a Crew that rides in an opponent's stack."""
    return m.opponents_crew


@jettison.allow("G2 Jettison Cargo/Fuel", "H1.3 No Free Actions", "G Free Actions")
def jettisoned_under_way(m: Jettison) -> bool:
    """Jettison is the one free action that may be taken during a move."""
    return m.moment is Moment.DURING_MOVEMENT


@jettison.allow("G2 Jettison Cargo/Fuel")
def jettisoned(m: Jettison) -> bool:
    """A spacecraft may leave any cargo as an Outpost on its space, and dump any amount of fuel."""
    return not no_spacecraft(m)


@jettison.allow("G2.1 Jettison and Lander Burns")
def fuel_on_lander_burn(m: Jettison) -> bool:
    """The ban on Lander Burns covers cargo, and not fuel."""
    return m.on_lander_burn and not m.drops_cargo()


jettison.include(shipment, when=lambda m: m.drops_cargo())
jettison.include(hold, when=lambda m: m.what is Jetsam.CARGO and at_issue(m, "cargo_mass"))
jettison.include(in_turn)
jettison.apply(card_in_game, lambda m: cards_behind(m.craft))
