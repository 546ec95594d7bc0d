"""Loading dirt as Fuel (G1c, N4c)."""

from kg.rules import Action, Choice, book, change, define, fact, given, normal, option, rare
from source_rules.hf4.table.card import Supported, is_supported
from source_rules.hf4.table.faction import Privilege, Privileged, has_privilege, privilege_idle
from source_rules.hf4.table.factory import Damageable
from source_rules.hf4.table.fuel import Tanks
from source_rules.hf4.table.glitches import Triggering
from source_rules.hf4.table.modules import MODULE_2
from source_rules.hf4.table.politics import Politics
from source_rules.hf4.table.turn import FreeAction


class Digger(Choice):
    FACTORY = option("factory", "Your Factory on the Site")
    ISRU_CARD = option("isru-card", "A card with an ISRU platform on the Site")
    MOONCABLE = option("mooncable", "Mooncable, at LEO or a Home Orbit")
    DIRTSIDE = option("dirtside", "A Dirtside, for a Spacecraft at its Bernal", module=MODULE_2)
    NONE = option("none", "None of these")


class DirtRefuel(Supported, Triggering, FreeAction, Privileged, Tanks, Damageable):
    dug_by: Digger = fact("What loads the dirt?", "Neither the ISRU rating nor the Hydration matters.")
    dirt_thruster: bool = fact("Is a dirt thruster activated?", "Its thrust triangle is gray.")
    on_site: bool = normal("Is the Spacecraft on a Site?", "For Mooncable: at LEO or a Home Orbit?")
    crew_thruster: bool = rare("Is that thruster a Crew?", "The triangle on the Crew card.")
    dug_this_turn: bool = rare("Has dirt been loaded this way already in this Turn?", "Before this.")
    keeps_grade: bool = rare("Does the Wet Mass Chit stay blue or gold?", "Not gray.")
    mooncable_lent: bool = rare("Does another player lend their Mooncable?", "By a deal.")


dirt_refuel = Action(
    "dirt-refuel",
    "Load dirt as Fuel",
    DirtRefuel,
    "G1c Dirt Refueling",
    phrases=(
        "fill my mass driver with dirt",
        "how much dirt can I load at once",
        "scoop regolith on a site with no water",
        "dirt refuel my crew thruster twice",
        "refuel in LEO with the mooncable",
    ),
    examples={"A Crew": {"dug_by": "isru-card", "dirt_thruster": True, "crew_thruster": True, "tanks": 3}},
    assumes={"politics": Politics.PEACE},
    asks_when={"privilege": {"dug_by": "mooncable"}},
)
by_mooncable = dirt_refuel.only(lambda m: m.dug_by is Digger.MOONCABLE)


@dirt_refuel.forbid("G1c Dirt Refueling")
def no_dirt_thruster(m: DirtRefuel) -> bool:
    """Dirt is loaded only for an activated dirt thruster, and makes the Wet Mass Chit gray."""
    return not m.dirt_thruster or m.keeps_grade


@dirt_refuel.forbid("G1c Dirt Refueling")
def nothing_digs(m: DirtRefuel) -> bool:
    """The Spacecraft must be on a Site, with your Factory or a card whose ISRU platform is Operational."""
    return not m.on_site or m.dug_by is Digger.NONE or (m.dug_by is Digger.ISRU_CARD and not is_supported(m))


@dirt_refuel.forbid("3E7d Factory-Assist")
def dirtside_damaged(m: DirtRefuel) -> bool:
    """A damaged Factory sends no dirt up to an Adjacent Bernal."""
    return m.dug_by is Digger.DIRTSIDE and m.damaged


@dirt_refuel.allow("G1c Dirt Refueling")
def any_amount(m: DirtRefuel) -> bool:
    """A dirt thruster other than a Crew takes any amount, whatever the ISRU rating and the Hydration."""
    return not m.crew_thruster and m.dug_by is not Digger.MOONCABLE


@dirt_refuel.forbid("G1c Dirt Refueling")
def crew_overfilled(m: DirtRefuel) -> bool:
    """A Crew's dirt thruster takes {crew_dirt} tank, once in a Turn."""
    return m.crew_thruster and (m.dug_this_turn or (given(m, "tanks") and m.tanks > book.crew_dirt))


@dirt_refuel.remedy("G1c Dirt Refueling")
def load_less(m: DirtRefuel) -> dict[str, object] | None:
    """Load only {crew_dirt} tank."""
    return change(m, tanks=book.crew_dirt) if crew_overfilled(m) else None


@by_mooncable.forbid("B6a Faction Privilege")
def no_mooncable(m: DirtRefuel) -> bool:
    """Loading dirt at LEO or a Home Orbit takes a working Mooncable privilege."""
    return not has_privilege(m, Privilege.MOONCABLE)


@no_mooncable.unless("N4c Mooncable")
def mooncable_lent(m: DirtRefuel) -> bool:
    """The Mooncable player may refuel another player's Rocket."""
    return m.mooncable_lent and not privilege_idle(m)


@by_mooncable.forbid("N4c Mooncable", "B6a Faction Privilege")
def mooncable_overdrawn(m: DirtRefuel) -> bool:
    """Once in a Turn, Mooncable gives {mooncable_dirt} tanks of dirt, or {crew_dirt} to a Crew's thruster."""
    return m.dug_this_turn or (given(m, "tanks") and m.tanks > book.mooncable_dirt)


@by_mooncable.allow("N4c Mooncable", "B6a Faction Privilege")
def dirt_by_cable(m: DirtRefuel) -> bool:
    """Once in a Turn, Mooncable loads a dirt thruster at LEO or a Home Orbit."""
    return not no_mooncable(m)


@define("G1c Dirt Refueling")
def most_dirt(m: DirtRefuel) -> int:
    """A Crew's thruster takes {crew_dirt} tank in a Turn, and Mooncable gives any other {mooncable_dirt}."""
    return book.crew_dirt if m.crew_thruster else book.mooncable_dirt


dirt_refuel.show(
    "tanks_allowed",
    "Tanks allowed",
    most_dirt,
    when=lambda m: m.crew_thruster or m.dug_by is Digger.MOONCABLE,
)
