"""What landing and lifting off share (17.0A, 17.1, 18.4, 18.6A, 19.5B)."""

from enum import StrEnum

from kg.rules import (
    ASK,
    Facts,
    book,
    change,
    check,
    define,
    fact,
    given,
    governs,
    mentioned,
    normal,
    rare,
    stated,
)
from kg.rules.facts import Said
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.craft import tanks_empty
from source_rules.hf2.table.mover import Mover, moves_as_bernal, moves_as_freighter
from source_rules.hf2.table.player import Money, must_afford
from source_rules.hf2.table.site import SiteClaim, SiteFactory, SiteOnLuna
from source_rules.hf2.table.terms import CUBES, GIGAWATT
from source_rules.hf2.table.thrust import modified_thrust, thrust_at_issue
from source_rules.hf2.table.track import Track, value_after
from source_rules.high_frontier import Owner


class Method(StrEnum):
    THRUST = "thrust"
    FACTORY_ASSIST = "factory-assist"
    LANDER_FUEL = "lander-fuel"
    AEROBRAKE = "aerobrake"


class Site(SiteFactory, SiteClaim, SiteOnLuna):
    size: int = fact("What size is the site?", "The number on its hex.", range=(1, 11), words=("size",))
    aerobrake_path: bool = normal("Does an aerobrake path lead to it?", "It shows a parachute.")
    off_season: bool = rare(
        "Is it a synodic comet whose sector is not the current one?", "See its border and the Sunspot Cycle."
    )


def usual_method(said: Said) -> object:
    """Thrust alone has no crash roll, fee or lander fuel."""
    return ASK if said.hazard_skipped or said.burn_skipped or said.paid or said.stated_fuel_steps else None


class Crossing(Mover, Track, Money):
    site: Site = fact("The site")
    method: Method = fact(
        "How is it done?",
        "Thrust means with no aerobrake, no factory-assist and no lander fuel.",
        usually=Method.THRUST,
        follows=usual_method,
    )
    stated_fuel_steps: int = stated("How many steps of lander fuel are paid?", (0, 99))
    hazard_skipped: bool = rare(
        "Is factory-assist used with neither a crash roll nor the fee?", "As if it were safe."
    )
    paid: int = stated("How many WT are paid in place of factory-assist's crash roll?", (0, 99))
    burn_skipped: bool = rare(
        "Is a burn or hazard on the way ignored because of the assist?", "Such as the burn next to the site."
    )
    stated_track: int = stated(
        "What does the Exploitation Track show once the cube has moved?", (0, 99), module="freighter"
    )

    def factories_added(self) -> int:
        return 1


crossing = governs(Crossing)

assist = crossing.only(lambda m: m.method is Method.FACTORY_ASSIST)


@crossing.forbid(
    "17.0A Spacecraft Move",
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
    "17.0A Spacecraft Move",
    "18.4 Freighter Movement",
    because=lambda m: f"A freighter needs factory-assist at a site of size {m.site.size}.",
)
def freighter_unassisted(m: Crossing) -> bool:
    """At a site above size {freighter_site_size}, a freighter needs factory-assist."""
    return (
        moves_as_freighter(m)
        and m.method is not Method.FACTORY_ASSIST
        and m.site.size > book.freighter_site_size
    )


@crossing.forbid(
    "19.5B Dirt-Propelled",
    "17.0A Spacecraft Move",
    because=lambda m: (
        f"A Bernal's sites are size {book.bernal_site_size} at most, even with assist, not {m.site.size}."
    ),
)
def too_big_for_a_bernal(m: Crossing) -> bool:
    """A Bernal lands on or leaves only a site of size {bernal_site_size}."""
    return moves_as_bernal(m) and m.site.size > book.bernal_site_size


@crossing.forbid("17.0A Spacecraft Move")
def no_lander_fuel(m: Crossing) -> bool:
    """Lander fuel comes from the tanks, and they are empty."""
    return m.method is Method.LANDER_FUEL and tanks_empty(m) and modified_thrust(m) <= m.site.size


@crossing.forbid("18.4 Freighter Movement")
def freighter_pays_lander_fuel(m: Crossing) -> bool:
    """A freighter carries no fuel, so it pays no lander fuel."""
    return given(m, "stated_fuel_steps") and moves_as_freighter(m) and m.stated_fuel_steps > 0


@crossing.remedy("17.1 Factory-Assist")
def use_the_factory(m: Crossing) -> dict[str, object] | None:
    """Use factory-assist, which is a crash hazard."""
    return change(m, method=Method.FACTORY_ASSIST)


@crossing.remedy("17.0A Spacecraft Move")
def pay_lander_fuel(m: Crossing) -> dict[str, object] | None:
    """Pay the base game's lander fuel."""
    return change(m, method=Method.LANDER_FUEL) if not moves_as_freighter(m) else None


@crossing.remedy("21.3 Gigawatt Afterburners")
def afterburn_more(m: Crossing) -> dict[str, object] | None:
    """Afterburn, which adds the thrust in the GW thruster's icon."""
    is_open = m.thruster in GIGAWATT and mentioned(m, "base_thrust") and m.afterburn_gain == 0
    return change(m, afterburn_gain=None, net_thrust=None) if is_open else None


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
    """A fee of {programming_fee} WT takes the place of the crash roll."""
    return book.programming_fee


@define("17.1 Factory-Assist")
def assisted_fuel(m: Crossing) -> int:
    """Factory-assist costs no lander fuel."""
    return 0


check(assist, "cost", "The fee in WT", programming_fee)
must_afford(assist.only(lambda m: given(m, "paid")), programming_fee, "17.1 Factory-Assist")
check(assist, "fuel_steps", "The lander fuel", assisted_fuel)


@assist.allow("17.1 Factory-Assist")
def assisted(m: Crossing) -> bool:
    """A factory spares the craft its lander fuel at the risk of a crash, and after lift-off it may go on."""
    return not no_factory(m)


@crossing.allow("17.0A Spacecraft Move", "18.4 Freighter Movement")
def small_enough(m: Crossing) -> bool:
    """A freighter needs no help at a site of size {freighter_site_size}."""
    return moves_as_freighter(m) and m.site.size <= book.freighter_site_size


@crossing.allow("19.5B Dirt-Propelled", "17.0A Spacecraft Move")
def bernal_touches_down(m: Crossing) -> bool:
    """A promoted Bernal lands on or leaves a size {bernal_site_size} site as any rocket does."""
    return moves_as_bernal(m) and m.site.size <= book.bernal_site_size


@crossing.allow("17.0A Spacecraft Move")
def spares_the_thrust(m: Crossing) -> bool:
    """Lander fuel, or on the way down an aerobrake, serves where the thrust is not above the size."""
    if m.method not in (Method.LANDER_FUEL, Method.AEROBRAKE) or moves_as_freighter(m):
        return False
    return thrust_at_issue(m) and modified_thrust(m) <= m.site.size


@define("18.6A Mobile Factory", "14.2D New Resource")
def track_after(m: Crossing) -> int:
    """A cube that enters or leaves a claim founds or abandons a factory, and moves the track one step."""
    unclaimed = mentioned(m.site, "claim") and m.site.claim is Owner.NOBODY
    industrialized = mentioned(m.site, "factory") and m.site.factory is not Owner.NOBODY
    stays_as_it_is = m.craft not in CUBES or unclaimed or (industrialized and m.factories_added() > 0)
    return value_after(m, m.factories_added() if not stays_as_it_is and m.freighter_promoted else 0)


check(crossing, "track", "The Exploitation Track", track_after)
crossing.show("net_thrust", "Modified thrust", modified_thrust)
left_to_base(
    crossing,
    "The amount of lander fuel",
    "6.4C and 6.4D",
    "17.0A Spacecraft Move",
    "17.1 Factory-Assist",
    when=lambda m: given(m, "stated_fuel_steps") and m.method is Method.LANDER_FUEL,
)
