"""Boosting and homesteading (3D4b)."""

from kg.rules import Choice, Rules, fact, given, normal, option, rare
from source_rules.hf4.table.assembly import Ideology
from source_rules.hf4.table.bernal import LAUNCHERS, BernalAbilities, Home, at_home, et_home_needed, et_homes
from source_rules.hf4.table.modules import ET_HOMES, MODULE_2
from source_rules.hf4.table.petitions import Owner, Petitioner, may_deal, restrict
from source_rules.hf4.table.player import Consent, Payment
from source_rules.hf4.table.politics import war_or_anarchy


class Launch(Petitioner, Payment, Consent):
    launcher: Owner = fact(
        "Whose Lofstrom Loop or GEO Space Elevator Bernal is used?",
        "Leave it out if there is none.",
        optional=True,
        module="module-2",
    )
    launcher_is_home: bool = normal(
        "Is that Bernal Anchored as a Home Bernal?",
        "At Earth, or as an ET Home Bernal.",
        module="module-2",
        follows=lambda said: False if said.launcher in (Owner.YOU, None) and said.home is Home.NONE else None,
    )


class Destination(Choice):
    LEO = option("leo", "LEO")
    HOME_BERNAL = option("home-bernal", "Home Bernal", module=MODULE_2)
    ET_HOME_BERNAL = option("et-home-bernal", "ET Home Bernal", module=ET_HOMES)
    UNANCHORED_BERNAL = option("unanchored-bernal", module=MODULE_2)


class Boost(Launch):
    destination: Destination = fact(
        "Where do the cards go?", "LEO, or a Bernal of yours.", usually=Destination.LEO, words=("to",)
    )
    second_bernal: bool = rare("Is the card your second Bernal?", "You have one in play.", module=MODULE_2)


launches: Rules[Launch] = Rules()


@restrict(launches, Ideology.UNITY, "3D4b No Boost/Homestead")
def grounded(m: Launch) -> bool:
    """In War or Anarchy, boosting or homesteading needs a petition in unity."""
    return war_or_anarchy(m)


@grounded.unless("3D4b No Boost/Homestead", module="module-2")
def launcher(m: Launch) -> bool:
    """A Lofstrom Loop or Space Elevator Home Bernal, yours or lent by its owner, evades the restriction."""
    if isinstance(m, BernalAbilities) and at_home(m, *LAUNCHERS) and m.launcher_is_home:
        return True
    if not (given(m, "launcher") and m.launcher_is_home):
        return False
    return m.launcher is Owner.YOU or (m.permission and (m.launcher is Owner.ALLY or may_deal(m)))


boost_in_conflict: Rules[Boost] = Rules()
boost_in_conflict.include(launches)


@boost_in_conflict.allow("3D5b LEO No-Fly Zone")
def boost_is_no_flight(m: Boost) -> bool:
    """The no-fly zone over LEO does not touch boosting."""
    return m.destination is Destination.LEO and war_or_anarchy(m) and not grounded(m)


@boost_in_conflict.forbid("3E9a Unanchor Effects")
def boost_to_drifter(m: Boost) -> bool:
    """Nothing can be boosted to a Home Bernal that has been unanchored."""
    return m.destination is Destination.UNANCHORED_BERNAL


@boost_in_conflict.forbid("3F1 ET Home Bernals")
def boost_to_et_home(m: Boost) -> bool:
    """Nothing can be boosted from Earth to an ET Home Bernal."""
    return m.destination is Destination.ET_HOME_BERNAL


@boost_to_et_home.unless("3F1e Second Bernal")
def second_bernal(m: Boost) -> bool:
    """Your second Bernal appears straight at your ET Home Bernal."""
    return m.second_bernal


boost_in_conflict.include(et_homes, when=lambda m: m.destination is Destination.ET_HOME_BERNAL)


boost_in_conflict.include(et_home_needed, when=lambda m: m.destination is Destination.ET_HOME_BERNAL)
