"""Landing colonists (5.1, 5.2)."""

from fractions import Fraction

from kg.rules import (
    ASK,
    Action,
    Gap,
    Rules,
    at_issue,
    change,
    check,
    define,
    fact,
    given,
    mentioned,
    normal,
    on_request,
    rare,
    stated,
)
from kg.rules.facts import Said
from source_rules.sc.table.board import Together
from source_rules.sc.table.planet import EMPTY, Occupant, Occupied, Planet, Ruins, Settled
from source_rules.sc.table.player import Player, Technology, owning


def _cet_implied(said: Said) -> bool | None:
    """Whoever dates the transports by C.E.T. owns it, unless their list of technologies says otherwise."""
    if said.technologies is None and said.built_before_cet is not None:
        return True
    return owning(Technology.CET)(said)


class Landing(Occupied, Settled, Together, Ruins, Player):
    transports: int = fact(
        "How many transports unload?",
        "0 if they all stay loaded.",
        range=(0, 999),
        usually=1,
        words=("transports", "million"),
        follows=lambda said: (
            ASK if said.stated_population is not None or (said.stated_landed or 0) > 1 else None
        ),
    )
    cet: bool = rare(
        "Do you own Controlled Environment Technology?",
        "Fully paid for.",
        follows=_cet_implied,
    )
    built_before_cet: bool = fact(
        "Were the transports built before you acquired it?",
        "No, if in the same production turn or later. The starting fleet is older than a later purchase.",
    )
    starting_fleet_cet: bool = rare(
        "Are they your starting transports, with C.E.T. bought from the starting bonus?",
        "Paid in full before the first turn.",
    )
    attacks_left: bool = rare("Are any battles or colony attacks still to come?", "This turn.")
    came_from_here: bool = rare("Did these transports load at this very planet?", "At any time.")
    conquered_people: bool = rare(
        "Are the passengers a conquered people?",
        "Not your own.",
        follows=lambda said: ASK if (said.same_color, said.escorted) != (None, None) else None,
    )
    same_color: bool = normal(
        "Did the same player found the conquered colony and these people's?", "Compare colors."
    )
    escorted: bool = normal("Is a warship of yours with the conquered people?", "In the hex.")
    separate_colony: bool = rare(
        "Are they to be a second colony, beside the one there?", "Rather than join it."
    )
    keeps_transports: bool = rare("Do the emptied transports stay in play?", "For use again.")
    stated_landed: Fraction = stated("How many million are said to land?", (0, 999))
    colonies_owned: int = fact(
        "How many colonies do you have already?", "If a limit is disputed.", range=(0, 99), optional=True
    )

    @property
    def is_empty(self) -> bool:
        return self.occupant in EMPTY


debark = Action(
    "debark",
    "Debark colonists onto a planet",
    Landing,
    "5.1.1 Debarking Colonists",
    phrases=(
        "land colonists on a planet",
        "start a new colony",
        "settle a barren planet",
        "unload transports onto an enemy colony",
        "add people beyond the planet's capacity",
        "land my own people on a conquered colony",
        "return emigrants to the colony that they left",
        "keep the transport after unloading",
        "colonize an abandoned planet",
        "drop five million people on a terran planet",
    ),
    examples={
        "Old transports at a barren planet": {
            "occupant": "nobody",
            "planet": "barren",
            "cet": True,
            "built_before_cet": True,
        }
    },
    assumes={"planet": Planet.TERRAN},
)
landing: Rules[Landing] = Rules()


@debark.impossible
def people_on_an_empty_planet(m: Landing) -> bool:
    """A planet with no colony has no population."""
    return mentioned(m, "population") and m.population > 0 and m.is_empty


@debark.impossible
def cet_bought_and_not_owned(m: Landing) -> bool:
    """A player who bought C.E.T. from the starting bonus owns it."""
    return m.starting_fleet_cet and mentioned(m, "cet", "technologies") and not m.cet


@landing.forbid("4.4.3 Moving Conquered")
def peoples_mixed(m: Landing) -> bool:
    """Your people and conquered people never share a planet, nor do conquered people of two colors."""
    if m.occupant is Occupant.CONQUERED:
        return not (m.conquered_people and m.same_color)
    return m.conquered_people and m.occupant is Occupant.COLONY


@landing.forbid("4.4.6 Liberation", "4.4.3 Moving Conquered")
def unguarded(m: Landing) -> bool:
    """Conquered transports without your warship go back to their original owner."""
    return m.conquered_people and not m.escorted


@landing.allow("4.4.3 Moving Conquered")
def resettled(m: Landing) -> bool:
    """Conquered people may settle an empty planet or join their own kind, and stay conquered."""
    return m.conquered_people


@landing.allow("4.4.8 Abandoned Colonies", "5.1.6 One Colony per Planet")
def fresh_start(m: Landing) -> bool:
    """Anyone may settle a planet whose colony was emptied."""
    return m.occupant is Occupant.ABANDONED


@landing.forbid("5.1.1 Debarking Colonists", "3.1.2 Activities Go in Order")
def before_the_attacks(m: Landing) -> bool:
    """Colonists debark only after all of the turn's attacks."""
    return m.attacks_left


@landing.forbid("5.1.1 Debarking Colonists", "5.1.6 One Colony per Planet")
def enemy_planet(m: Landing) -> bool:
    """Colonists may land on any planet but one with an enemy colony."""
    return m.occupant in (Occupant.ENEMY, Occupant.CAPTURED)


@landing.forbid("5.1.2 Landing in the Same Hex", "3.11.8 Planets Share")
def planet_in_another_hex(m: Landing) -> bool:
    """A transport unloads only in the planet's own star hex."""
    return not m.same_hex


@landing.forbid("5.1.3 Barren Planets")
def barren_without_cet(m: Landing) -> bool:
    """Settling a barren planet takes Controlled Environment Technology."""
    return m.planet is Planet.BARREN and not (m.cet or m.starting_fleet_cet)


starting_fleet_is_fitted = Gap(
    "5.1.3 Barren Planets",
    "2.7.2 Starting Bonus",
    why="The starting fleet is taken before the bonus is spent, but is not yet in space.",
    readings=("C.E.T. from the bonus is fitted to the starting transports.", "They are too old for it."),
)


@landing.forbid("5.1.3 Barren Planets")
def old_transports(m: Landing) -> bool:
    """Only transports built once you had C.E.T., or in that same production turn, land on a barren planet."""
    if m.planet is not Planet.BARREN:
        return False
    return not starting_fleet_is_fitted() if m.starting_fleet_cet else m.cet and m.built_before_cet


@landing.allow("5.1.3 Barren Planets")
def settles_with_cet(m: Landing) -> bool:
    """With C.E.T., transports built since may settle a barren planet."""
    return m.planet is Planet.BARREN and m.cet and not m.built_before_cet


@landing.allow("5.1.5 No Limit on Colonies")
def any_number(m: Landing) -> bool:
    """A player may have any number of colonies."""
    return given(m, "colonies_owned")


@landing.forbid("5.1.6 One Colony per Planet")
def second_colony(m: Landing) -> bool:
    """A planet holds one colony at a time."""
    return m.separate_colony and m.occupant not in EMPTY


@define("5.2.1 Transport Capacity")
def landed(m: Landing) -> int:
    """Each transport carries exactly 1 million, which cannot be divided."""
    return m.transports


def _crowd(m: Landing) -> int:
    return landed(m) + (0 if m.occupant in EMPTY else m.population)


@define("5.1.7 Planet Capacity")
def excess(m: Landing) -> int:
    """People beyond the planet's capacity are eliminated at the end of the turn."""
    return m.beyond_capacity(_crowd(m))


@define("5.1.7 Planet Capacity")
def population(m: Landing) -> int:
    """A colony keeps no more people than its planet's capacity."""
    return _crowd(m) - excess(m)


check(
    debark, "population", "Population after the turn", population, shown=lambda m: at_issue(m, "transports")
)
check(debark, "landed", "Millions landed", landed, shown=on_request)
debark.show("excess", "Millions eliminated", excess, when=lambda m: at_issue(m, "capacity"), needed=True)


@debark.allow("5.1.7 Planet Capacity", because=lambda m: f"They may land, but {excess(m)} million are lost.")
def overcrowded(m: Landing) -> bool:
    """People may be landed beyond the capacity, and are eliminated at the end of the turn."""
    return excess(m) > 0


@landing.forbid("5.2.2 Transports Are Used Once")
def transports_kept(m: Landing) -> bool:
    """A transport leaves play when it unloads."""
    return m.keeps_transports


@landing.remedy("5.2.2 Transports Are Used Once")
def remove_them(m: Landing) -> dict[str, object]:
    """Take the emptied transports off the map."""
    return change(m, keeps_transports=False)


debark.explain(
    "stay_aboard", lambda m: m.transports == 0, "Transports never have to unload.", "5.2.6 Staying in Space"
)


@landing.forbid("6.4.7 Emigrants Cannot Return")
def emigrants_return(m: Landing) -> bool:
    """Emigrants must go to a different planet from the one that they left."""
    return m.came_from_here


@landing.allow("5.1.1 Debarking Colonists")
def settles(m: Landing) -> bool:
    """Colonists may found a colony on an empty planet, or join one of yours."""
    return not enemy_planet(m)


@landing.allow("5.1.2 Landing in the Same Hex")
def in_orbit(m: Landing) -> bool:
    """A transport may unload onto any planet of the star hex that it is in."""
    return m.same_hex


debark.include(landing, when=lambda m: m.transports != 0)
