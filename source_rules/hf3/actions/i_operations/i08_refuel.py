"""The three Site Refuel operations (I8)."""

from kg.rules import Action, Rules, at_issue, change, check, given
from source_rules.hf3.actions.i_operations.i08_refuel_facts import (
    Method,
    Receiver,
    Refuel,
    Store,
    factory_fuel,
    isru_fuel,
    overflow,
    scooped_fuel,
)
from source_rules.hf3.actions.i_operations.i08_refuel_limits import isotope
from source_rules.hf3.table.adjacency import dirtside
from source_rules.hf3.table.felonies import felony_rules
from source_rules.hf3.table.isru import IsruCard, crewed_isru, hydration, rating
from source_rules.hf3.table.performer import operation
from source_rules.hf3.table.supports import lacks_sunlight, lacks_support
from source_rules.hf3.table.terms import Grade
from source_rules.high_frontier import Owner

refuel = Action(
    "refuel",
    "Refuel at a factory, by ISRU or by scooping",
    Refuel,
    "I8 Site Refuel Operations",
    phrases=(
        "refuel at a site",
        "factory refuel",
        "ISRU refuel",
        "mine water with my robonaut",
        "scoop an atmosphere for fuel",
        "make isotope fuel",
        "fill up with dirt",
        "refuel at an opponent's factory",
        "refuel my Bernal from a dirtside",
        "how many tanks of fuel do I get",
    ),
    examples={"ISRU 2 at three drops": {"method": "isru", "isru": 2, "site": {"hydration": 3}}},
    assumes={"synodic_comet": False},
)
at_factory, by_isru, by_scoop, by_card = Rules[Refuel](), Rules[Refuel](), Rules[Refuel](), Rules[Refuel]()
refuel.include(at_factory, when=lambda m: m.method is Method.FACTORY)
refuel.include(by_isru, when=lambda m: m.method is Method.ISRU)
refuel.include(by_scoop, when=lambda m: m.method is Method.SCOOP)
refuel.include(by_card, when=lambda m: m.method is not Method.FACTORY)


@at_factory.forbid("I8.1 Factory Refuel Op")
def no_factory(m: Refuel) -> bool:
    """A Factory Refuel needs an Industrialized Factory on the site."""
    return m.site.factory is Owner.NOBODY


@at_factory.allow("I8.1.2 No Spacecraft Necessary")
def fuel_stockpiled(m: Refuel) -> bool:
    """A factory needs no spacecraft there: its fuel can stay as FFTs in an Outpost."""
    return m.stack in (Receiver.NONE, Receiver.OUTPOST)


@at_factory.forbid("I8.1.1 Procedure")
def no_spacecraft_to_fill(m: Refuel) -> bool:
    """Fuel goes straight aboard only a spacecraft on the factory's site, or your Bernal from a Dirtside."""
    absent = m.stack in (Receiver.NONE, Receiver.OUTPOST) or (
        not m.on_site and m.stack is not Receiver.BERNAL
    )
    return m.stores(Store.FUEL_STRIP, Store.FFTS_ABOARD) and absent


@at_factory.allow("I8.1.3 Using Opponents' Factories", "D9 Factory Refuel Operation")
def factory_lent(m: Refuel) -> bool:
    """An opponent's factory may be used with their consent."""
    return m.site.factory is Owner.OPPONENT and m.permission


at_factory.include(
    felony_rules("Using an opponent's factory without consent", "I8.1.3 Using Opponents' Factories"),
    when=lambda m: m.site.factory is Owner.OPPONENT and not m.permission,
)


@at_factory.remedy("D9 Factory Refuel Operation")
def ask_the_owner(m: Refuel) -> dict[str, object] | None:
    """Get the owner's consent."""
    return change(m, permission=True) if m.site.factory is Owner.OPPONENT else None


@at_factory.allow("I8.1.4 Factory Refuel Op with Dirtsides")
def fuel_sent_up(m: Refuel) -> bool:
    """A Dirtside's fuel may appear at your Bernal, and its isotope at every Dirtside of that letter."""
    return m.uses_dirtside()


@at_factory.forbid("I8.1.4 Factory Refuel Op with Dirtsides")
def opponents_dirtside(m: Refuel) -> bool:
    """An opponent's factory is never your Dirtside, by consent or by felony."""
    return m.uses_dirtside() and m.site.factory is Owner.OPPONENT


@at_factory.forbid("I8.1.4 Factory Refuel Op with Dirtsides")
def bonus_for_common_fuel(m: Refuel) -> bool:
    """Only isotope is made at several Dirtsides in one operation."""
    return m.matching_dirtsides > 0 and m.grade is not Grade.ISOTOPE


@at_factory.allow("I8.1.1 Procedure")
def fuel_split_freely(m: Refuel) -> bool:
    """A factory's fuel may go to a fuel strip, to FFTs aboard or to an Outpost, in any mix."""
    return given(m, "stored_as")


at_factory.include(dirtside, when=Refuel.uses_dirtside)


@by_isru.forbid("I8.2 ISRU Refuel Op")
def no_working_isru(m: Refuel) -> bool:
    """An ISRU Refuel needs an operational card with an ISRU rating."""
    return m.isru_card is IsruCard.NONE or lacks_support(m) or lacks_sunlight(m)


@no_working_isru.unless("I8.2.2 Dirt Fuel")
def dirt_thruster_digs(m: Refuel) -> bool:
    """An operational dirt thruster makes dirt with no ISRU card."""
    return m.grade is Grade.DIRT and m.dirt_thruster


@by_isru.forbid(
    "I8.2.1 Water or Isotope Fuel",
    "I8.2 ISRU Refuel Op",
    because=lambda m: f"ISRU {rating(m)} gets no {m.grade} from a site with hydration {hydration(m.site)}.",
)
def too_dry(m: Refuel) -> bool:
    """Water or isotope needs hydration at least as high as the ISRU rating."""
    return m.grade is not Grade.DIRT and m.isru_card is not IsruCard.NONE and isru_fuel(m) == 0


@by_isru.remedy("I8.2.2 Dirt Fuel")
def dig_dirt(m: Refuel) -> dict[str, object] | None:
    """Make {isru_dirt} dirt instead."""
    return change(m, grade=Grade.DIRT, stated_fuel=None) if too_dry(m) else None


@by_isru.forbid("I8.2.3 Procedure", "I8.2 ISRU Refuel Op")
def no_spacecraft_on_site(m: Refuel) -> bool:
    """An ISRU Refuel needs a spacecraft on the site, and an Outpost is not one."""
    return m.stack in (Receiver.NONE, Receiver.OUTPOST) or m.off_site()


@by_isru.remedy("G1.2 Create Rocket/Outpost")
def make_it_a_rocket(m: Refuel) -> dict[str, object] | None:
    """First turn the Outpost into your Rocket, as a free action."""
    return change(m, stack=Receiver.ROCKET) if m.stack is Receiver.OUTPOST else None


@by_isru.allow("I8.2.4 Busted Sites", "I9.1 Busted Sites")
def busted_site_used(m: Refuel) -> bool:
    """A busted site still serves for an ISRU Refuel."""
    return m.site.busted


@by_isru.allow("I8.2 ISRU Refuel Op")
def any_site_serves(m: Refuel) -> bool:
    """An ISRU Refuel needs no claim, factory or consent."""
    return m.site.factory is Owner.OPPONENT


by_isru.include(crewed_isru, when=lambda m: not dirt_thruster_digs(m))


@by_scoop.forbid("I8.3 Atmospheric Scooping Op")
def cannot_scoop(m: Refuel) -> bool:
    """Scooping needs a spacecraft with an operational scoop card, on an aerobrake hazard."""
    working = m.scoop_card and not lacks_support(m) and not lacks_sunlight(m)
    return not working or not m.on_aerobrake_hazard or m.stack in (Receiver.NONE, Receiver.OUTPOST)


@by_scoop.forbid("I8.3 Atmospheric Scooping Op")
def scoops_other_fuel(m: Refuel) -> bool:
    """Scooping makes only water."""
    return m.grade is not Grade.WATER


@by_scoop.forbid("I8.3 Atmospheric Scooping Op")
def scoops_on_the_move(m: Refuel) -> bool:
    """A spacecraft that scoops cannot move that turn, before or after."""
    return m.moves_this_turn


@by_scoop.forbid("I8.3 Atmospheric Scooping Op")
def scoops_earth(m: Refuel) -> bool:
    """Earth's three aerobrake hazards cannot be scooped."""
    return m.near_earth


for rules, made in ((at_factory, factory_fuel), (by_isru, isru_fuel), (by_scoop, scooped_fuel)):
    check(
        rules,
        "fuel",
        "Fuel made (units)",
        made,
        says="This refuel makes up to {} fuel",
        needed=True,
        at_most=True,
    )


@by_card.forbid("I8 Site Refuel Operations", "I8.2.3 Procedure")
def fuel_not_aboard(m: Refuel) -> bool:
    """Only a factory makes fuel straight into an Outpost or for an adjacent Bernal."""
    return m.stores(Store.OUTPOST, Store.ADJACENT_BERNAL)


@refuel.forbid("I8 Site Refuel Operations", "E Spacecraft Mass and Fuel Management")
def freighter_fueled(m: Refuel) -> bool:
    """A Freighter has no fuel strip, so it takes fuel only as FFTs."""
    return m.stack is Receiver.FREIGHTER and m.stores(Store.FUEL_STRIP)


def loads_the_freighter(m: Refuel) -> bool:
    """Only a factory can leave its fuel on the ground."""
    return m.stack is Receiver.FREIGHTER and (m.method is not Method.FACTORY or m.stores(Store.FFTS_ABOARD))


@refuel.forbid("R2.2 Dedicated Freighter")
def ffts_for_a_dedicated_freighter(m: Refuel) -> bool:
    """Without the Freighter module, a Freighter holds only the card that it was produced with."""
    return loads_the_freighter(m)


@refuel.forbid(
    "G1.1.2 Freighters and Load Limit",
    because=lambda m: (
        f"The load would be {m.load_aboard + m.units_made()}, over the limit of {m.load_limit}."
    ),
)
def ffts_over_the_load_limit(m: Refuel) -> bool:
    """A Freighter's cargo, FFTs included, never exceeds its load limit."""
    weighed = loads_the_freighter(m) and at_issue(m, "load_limit", "load_aboard")
    return weighed and m.load_aboard + m.units_made() > m.load_limit


check(refuel, "overflow", "Fuel left in an Outpost", overflow, says="The fuel left for an Outpost is {}")


@refuel.forbid("P1.5.2 Effects of Failure")
def site_destroyed(m: Refuel) -> bool:
    """A destroyed site gives no benefit."""
    return m.site.destroyed


refuel.include(isotope, when=lambda m: m.grade is Grade.ISOTOPE)
refuel.include(operation)
