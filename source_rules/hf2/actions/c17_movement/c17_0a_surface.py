"""What landing and lifting off share (17.0A, 17.1, 18.4, 18.6A, 19.5B)."""

from enum import StrEnum

from kg.rules import Facts, Rules, at_issue, change, check, define, fact, given, stated
from source_rules.hf2.actions.c17_movement.c17_0a_thrust import Thrust, modified_thrust
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.card import Track, value_after
from source_rules.hf2.table.mover import Mover, mover, moves_as_bernal, moves_as_freighter
from source_rules.hf2.table.terms import CUBES, Owner


class Method(StrEnum):
    THRUST = "thrust"
    FACTORY_ASSIST = "factory-assist"
    LANDER_FUEL = "lander-fuel"
    AEROBRAKE = "aerobrake"


class Site(Facts):
    size: int = fact("What size is the site?", "The number on its hex.", range=(1, 11), words=("size",))
    factory: Owner = fact(
        "Whose factory is on the site?", "A cube on a claim, other than the cube that moves."
    )
    claim: Owner = fact(
        "Whose claim is on the site?", "A claim disk, with or without a cube.", usually=Owner.NOBODY
    )
    aerobrake_path: bool = fact("Does an aerobrake path lead to it?", "It shows a parachute.", usually=True)
    off_season: bool = fact(
        "Is it a synodic comet whose sector is not the current one?",
        "Compare its border with the Sunspot Cycle.",
        usually=False,
    )


class Crossing(Mover, Thrust, Track):
    site: Site = fact("The site")
    method: Method = fact(
        "How is it done?",
        "Thrust means with no aerobrake, no factory-assist and no lander fuel.",
        usually=Method.THRUST,
    )
    bernal_promoted: bool = fact(
        "Is the Bernal promoted?", "It is purple side up.", usually=True, module="bernal"
    )
    stated_fuel_steps: int = stated("How many steps of lander fuel are paid?", (0, 99))
    hazard_skipped: bool = fact(
        "Is factory-assist used with neither a crash roll nor the fee?", "As if it were safe.", usually=False
    )
    paid: int = stated("How many WT are paid in place of factory-assist's crash roll?", (0, 99))
    burn_skipped: bool = fact(
        "Is a burn or hazard on the way ignored because of the assist?",
        "Such as the burn next to the site.",
        usually=False,
    )
    stated_track: int = stated(
        "What does the Exploitation Track show once the cube has moved?", (0, 99), module="freighter"
    )

    def factories_added(self) -> int:
        return 1


crossing: Rules[Crossing] = Rules()
crossing.include(mover)
assist: Rules[Crossing] = Rules()
crossing.include(assist, when=lambda m: m.method is Method.FACTORY_ASSIST)


def thrust_at_issue(m: Crossing) -> bool:
    return at_issue(m, "net_thrust") or at_issue(m, "base_thrust")


@crossing.forbid(
    "17.0A Spacecraft Move Procedure",
    "17.1 Factory-Assist",
    because=lambda m: (
        f"A modified thrust of {modified_thrust(m)} is not above size {m.site.size}, so "
        "thrust alone will not do."
    ),
)
def too_weak(m: Crossing) -> bool:
    """Thrust alone serves only if it is greater than the site's size."""
    return m.method is Method.THRUST and not moves_as_freighter(m) and modified_thrust(m) <= m.site.size


@crossing.forbid(
    "17.0A Spacecraft Move Procedure",
    "18.4 Freighter Movement",
    because=lambda m: (
        f"A freighter needs factory-assist at a site above size 1, and this is size {m.site.size}."
    ),
)
def freighter_unassisted(m: Crossing) -> bool:
    """At a site above size 1, a freighter needs factory-assist."""
    return moves_as_freighter(m) and m.method is not Method.FACTORY_ASSIST and m.site.size > 1


@crossing.forbid(
    "19.5B Dirt-Propelled",
    "17.0A Spacecraft Move Procedure",
    because=lambda m: (
        "A Bernal lands on or leaves only a size 1 site, even with factory-assist, and this "
        f"is size {m.site.size}."
    ),
)
def too_big_for_a_bernal(m: Crossing) -> bool:
    """A Bernal lands on or leaves only a site of size 1."""
    return moves_as_bernal(m) and m.site.size > 1


@crossing.forbid("19.5B Dirt-Propelled")
def bernal_has_no_engine(m: Crossing) -> bool:
    """Only a promoted Bernal propels itself."""
    return moves_as_bernal(m) and not m.bernal_promoted


@crossing.forbid(
    "17.0A Spacecraft Move Procedure",
    because=lambda m: f"Moving needs a modified thrust of 1, and yours is {modified_thrust(m)}.",
)
def cannot_move(m: Crossing) -> bool:
    """Even with lander fuel or factory-assist, a rocket or Bernal needs a modified thrust of at least 1."""
    return thrust_at_issue(m) and not moves_as_freighter(m) and modified_thrust(m) < 1


@crossing.remedy("17.1 Factory-Assist")
def use_the_factory(m: Crossing) -> dict[str, object] | None:
    """Use factory-assist, which is a crash hazard."""
    return change(m, method=Method.FACTORY_ASSIST)


@crossing.remedy("17.0A Spacecraft Move Procedure")
def pay_lander_fuel(m: Crossing) -> dict[str, object] | None:
    """Pay the base game's lander fuel."""
    return change(m, method=Method.LANDER_FUEL) if not moves_as_freighter(m) else None


@assist.forbid("17.1 Factory-Assist")
def no_factory(m: Crossing) -> bool:
    """Factory-assist needs a factory on the site."""
    return m.site.factory is Owner.NOBODY


@no_factory.unless("18.6A Mobile Factory", "17.1 Factory-Assist")
def assists_itself(m: Crossing) -> bool:
    """With a promoted Freighter Card, a cube is its own factory when it enters or leaves a claim."""
    return m.craft in CUBES and m.site.claim is not Owner.NOBODY and m.freighter_promoted


@assist.forbid("17.1 Factory-Assist")
def takes_no_risk(m: Crossing) -> bool:
    """Factory-assist is a crash hazard: roll for it or pay the fee."""
    return m.hazard_skipped


@assist.forbid("17.1 Factory-Assist")
def skips_a_burn(m: Crossing) -> bool:
    """Factory-assist spares only the lander fuel, not the burns and hazards entered."""
    return m.burn_skipped


@define("17.1 Factory-Assist")
def programming_fee(m: Facts) -> int:
    """A fee of 4 WT takes the place of the crash roll."""
    return 4


@define("17.1 Factory-Assist")
def assisted_fuel(m: Crossing) -> int:
    """Factory-assist costs no lander fuel."""
    return 0


check(assist, "cost", "The fee in WT", programming_fee)
check(assist, "fuel_steps", "The lander fuel", assisted_fuel)


@assist.allow("17.1 Factory-Assist")
def assisted(m: Crossing) -> bool:
    """A factory spares the craft its lander fuel, at the risk of a crash,
    and it may move on after lifting off.
    """
    return not no_factory(m)


@crossing.allow("17.0A Spacecraft Move Procedure", "18.4 Freighter Movement")
def small_enough(m: Crossing) -> bool:
    """A freighter needs no help at a site of size 1."""
    return moves_as_freighter(m) and m.site.size == 1


@crossing.allow("19.5B Dirt-Propelled", "17.0A Spacecraft Move Procedure")
def bernal_touches_down(m: Crossing) -> bool:
    """A promoted Bernal lands on or leaves a size 1 site as any rocket does."""
    return moves_as_bernal(m) and m.site.size == 1


@crossing.allow("17.0A Spacecraft Move Procedure")
def spares_the_thrust(m: Crossing) -> bool:
    """Lander fuel, or on the way down an aerobrake, serves where the thrust is not above the size."""
    if m.method not in (Method.LANDER_FUEL, Method.AEROBRAKE) or moves_as_freighter(m):
        return False
    return thrust_at_issue(m) and modified_thrust(m) <= m.site.size


@define("18.6A Mobile Factory", "14.2D New Resource")
def track_after(m: Crossing) -> int:
    """A cube that enters or leaves a claim founds or abandons a factory,
    moving the track one step between 10 and 6.
    """
    return value_after(m, m.factories_added())


check(crossing, "track", "The Exploitation Track", track_after)
crossing.show("net_thrust", "Modified thrust", modified_thrust)
left_to_base(
    crossing,
    "The amount of lander fuel",
    "6.4C and 6.4D",
    "17.0A Spacecraft Move Procedure",
    "17.1 Factory-Assist",
    when=lambda m: given(m, "stated_fuel_steps") and m.method is Method.LANDER_FUEL,
)
