"""The site refuel operations (I5)."""

from math import floor

from kg.rules import Action, at_issue, book, change, check, define, fact, given, mentioned, normal, rare
from source_rules.hf4.actions.m3_conflict.e_combat.e7_factories import Refuel, Refuelling, refuel_in_conflict
from source_rules.hf4.actions.n_negotiation.n6_borrowing import Borrowing, borrowing, no_consent
from source_rules.hf4.table.card import Cooled, Grade, Isru, Platform, Supported, is_supported, overheats
from source_rules.hf4.table.faction import Privilege, has_privilege
from source_rules.hf4.table.futures import Starred
from source_rules.hf4.table.glitches import Triggering
from source_rules.hf4.table.modules import is_core_question
from source_rules.hf4.table.player import Whose
from source_rules.hf4.table.politics import Politics
from source_rules.hf4.table.site import Claimed, Hydrated, Industrialized, Lettered, Spectral
from source_rules.hf4.table.thrust import Consumption
from source_rules.hf4.table.turn import Operating

AT_A_FACTORY = (Refuelling.FACTORY, Refuelling.BERNAL)


class RefuelSite(Hydrated, Industrialized, Claimed, Lettered):
    """The Site that gives the fuel."""


class SiteRefuel(Refuel, Isru, Supported, Cooled, Triggering, Operating, Borrowing, Starred, Consumption):
    site: RefuelSite = fact("The Site")
    fuel_made: Grade = fact("Which fuel is made?", "Blue FTs are water, gold isotope.", usually=Grade.WATER)
    on_site: bool = normal(
        "Is your Stack on the Site?", "The card that digs, or the Stack that takes the FTs."
    )
    scoop_card: bool = normal(
        "Has the Stack an air-eater card and an activated thruster?", "The card with the pac-man icon."
    )
    on_aerobrake_hazard: bool = normal("Has the Spacecraft stopped on an Aerobrake Hazard?", "A parachute.")
    skips_hazard_roll: bool = rare(
        "Does it stay to scoop another Turn with neither a Hazard Roll nor FINAO?",
        "No, if an Ability waives it.",
    )
    crew_with_glory: bool = rare("Is your Crew refueling, with a glory chit on it?", "For Dharma Refuel.")
    gw_thruster_built: bool = fact(
        "Have you had a GW or TW thruster in space?",
        "One that is only in your Hand does not count.",
        module="module-1",
    )
    isotope_type: Spectral = fact(
        "What is its Spectral Type?", "On the GW side: your iso-standard.", module="module-1"
    )

    def uses_their_factory(self) -> bool:
        return self.method in AT_A_FACTORY and self.site.factory is Whose.OPPONENT

    def meets_their_colony(self) -> bool:
        return self.site.colony


refuel = Action(
    "refuel",
    "Refuel at a Site, at a Factory or by scooping",
    SiteRefuel,
    "I5 Site Refuel",
    phrases=(
        "site refuel operation",
        "how many tanks does an ISRU refuel give",
        "fill the tanks from a factory",
        "mine water on a busted site",
        "refuel at an opponent's factory",
        "scoop the atmosphere with an air-eater",
        "refuel at a damaged factory",
        "take an extra refuel with my miner",
        "free site refuel with a miner colonist",
        "dirt refuel in my bernal",
    ),
    examples={
        "By ISRU": {"method": "isru", "isru": 2, "site": {"hydration": 4}},
        "A miner": {"method": "factory", "miners": 1, "refuels": 2},
    },
    assumes={"politics": Politics.PEACE, "site.factory": Whose.YOU},
)
by_isru = refuel.only(lambda m: m.method is Refuelling.ISRU)
at_factory = refuel.only(lambda m: m.method is Refuelling.FACTORY)
from_a_factory = refuel.only(lambda m: m.method in AT_A_FACTORY)
by_scoop = refuel.only(lambda m: m.method is Refuelling.SCOOP)


def yield_at_issue(m: SiteRefuel) -> bool:
    conflict = ("miners", "damaged", "refuels", "operation")
    return (
        at_issue(m, "isru", "stated_fuel") or at_issue(m.site, "hydration") or is_core_question(m, *conflict)
    )


@refuel.forbid("I5 Site Refuel", "D1b Operation", module="not module-3")
def free_or_repeated(m: SiteRefuel) -> bool:
    """A site refuel is your Operation for the Turn, and gives one refuel."""
    return not m.operation or (m.refuels > 1 and not m.miners)


@refuel.forbid("I5 Site Refuel")
def away_from_site(m: SiteRefuel) -> bool:
    """The FTs are made at the Site, for a Stack or a new outpost there."""
    return not m.on_site and m.method in (Refuelling.ISRU, Refuelling.FACTORY)


@by_isru.forbid("I5a ISRU Refuel", "J2b ISRU Refueling")
def idle_digger(m: SiteRefuel) -> bool:
    """An ISRU refuel needs an Operational card with an ISRU platform."""
    return not is_supported(m) or overheats(m) or (given(m, "platform") and m.platform is Platform.NONE)


@by_isru.forbid(
    "I5a ISRU Refuel",
    "I5 Site Refuel",
    because=lambda m: (
        f"ISRU {m.isru} is above the Site's Hydration of {m.site.hydration}, so it yields nothing."
    ),
)
def too_dry_to_dig(m: SiteRefuel) -> bool:
    """An ISRU rating above the Site's Hydration yields nothing."""
    return yield_at_issue(m) and m.isru > m.site.hydration


@refuel.forbid("I5a ISRU Refuel", "I5b Factory-Refuel", "I5c Air-Eater")
def isotope_without_factory(m: SiteRefuel) -> bool:
    """Only a Factory makes isotope fuel."""
    return m.fuel_made is Grade.ISOTOPE and m.method in (Refuelling.ISRU, Refuelling.SCOOP)


@by_isru.allow("I5a ISRU Refuel")
def anyone_may_dig(m: SiteRefuel) -> bool:
    """Neither a red disk nor an opponent's Claim or Factory hinders an ISRU refuel."""
    return m.site.busted or m.site.claim is Whose.OPPONENT


@at_factory.forbid("I5b Factory-Refuel")
def no_factory_to_refuel(m: SiteRefuel) -> bool:
    """A factory refuel needs a Factory on the Site."""
    return m.site.factory is Whose.NOBODY or m.site.busted


@from_a_factory.forbid("I5b Factory-Refuel")
def factory_not_lent(m: SiteRefuel) -> bool:
    """An opponent's Factory refuels you only with their permission, or by a Factory Hijack."""
    return no_consent(m)


from_a_factory.include(borrowing)


@at_factory.remedy("I5a ISRU Refuel")
def dig_instead(m: SiteRefuel) -> dict[str, object] | None:
    """Refuel by ISRU, which needs neither a Factory nor permission."""
    return change(m, method=Refuelling.ISRU) if no_consent(m) or no_factory_to_refuel(m) else None


@by_scoop.forbid("I5c Air-Eater", "J2c Air-Eater")
def cannot_scoop(m: SiteRefuel) -> bool:
    """Scooping needs an Operational air-eater card and an activated thruster, on an Aerobrake Hazard."""
    return not (m.scoop_card and m.on_aerobrake_hazard and is_supported(m)) or overheats(m)


@by_scoop.forbid("I5c Air-Eater")
def diver_orbit_unrolled(m: SiteRefuel) -> bool:
    """Each Turn that you stay on the Aerobrake Hazard to refuel takes a Hazard Roll or FINAO."""
    return m.skips_hazard_roll


@define("I5b Factory-Refuel")
def plain_yield(m: SiteRefuel) -> int:
    """A Factory makes {factory_water} water FTs or {factory_isotope} isotope FT, whatever the Hydration."""
    return book.factory_isotope if m.fuel_made is Grade.ISOTOPE else book.factory_water


def digging(m: SiteRefuel) -> str:
    made = f"{book.isru_base_yield} + Hydration {m.site.hydration} - ISRU {m.isru}"
    return f"An ISRU refuel makes {made} = {plain_yield(m)} water FTs."


@plain_yield.instead("I5a ISRU Refuel", when=lambda m: m.method is Refuelling.ISRU, because=digging)
def dug(m: SiteRefuel) -> int:
    """An ISRU refuel makes {isru_base_yield} water FT, plus the Hydration, less the ISRU rating."""
    return max(0, book.isru_base_yield + m.site.hydration - m.isru)


@plain_yield.instead("I5c Air-Eater", when=lambda m: m.method is Refuelling.SCOOP)
def scooped(m: SiteRefuel) -> int:
    """Scooping gives {scoop_base_yield} tanks, less the fuel consumption with any fraction dropped."""
    return max(0, book.scoop_base_yield - floor(m.fuel_consumption))


@define("I5 Site Refuel")
def fuel_yield(m: SiteRefuel) -> int:
    """An ISRU refuel gives {isru_base_yield} + Hydration - ISRU, a Factory {factory_water} water or
    {factory_isotope} isotope, and scooping {scoop_base_yield} - fuel consumption."""
    return plain_yield(m)


@fuel_yield.instead(
    "B6a Faction Privilege", when=lambda m: m.crew_with_glory and has_privilege(m, Privilege.DHARMA_REFUEL)
)
def dharma_refuel(m: SiteRefuel) -> int:
    """With Dharma Refuel, a Crew that carries a glory chit gets {dharma_multiplier} times the yield."""
    return book.dharma_multiplier * plain_yield(m)


@define("I5 Site Refuel")
def total_fuel(m: SiteRefuel) -> int:
    """The Operation gives the yield once for each refuel in it."""
    return fuel_yield(m) * (m.refuels if mentioned(m, "refuels") else 1 + m.miners)


refuel.show("total_fuel", "Tanks from the Operation", total_fuel, when=lambda m: m.miners > 0)
check(
    refuel,
    "fuel",
    "Tanks from one refuel",
    fuel_yield,
    says="One refuel yields {}",
    when=lambda m: m.fuel_made is not Grade.DIRT,
    also_right=lambda m, claimed: m.miners > 0 and claimed == total_fuel(m),
    needed=lambda m: m.fuel_made is not Grade.DIRT and yield_at_issue(m),
)
refuel.explain(
    "dirt_is_free",
    lambda m: mentioned(m, "fuel_made") and m.fuel_made is Grade.DIRT,
    "Dirt needs no Operation: it is loaded by a free action.",
    "G1c Dirt Refueling",
)
refuel.include(refuel_in_conflict)
