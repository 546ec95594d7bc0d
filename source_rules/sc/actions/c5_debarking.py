"""Landing colonists (5.1, 5.2)."""

from enum import StrEnum
from fractions import Fraction

from kg.rules import Action, Facts, Gap, Rules, at_issue, change, check, define, fact, given, stated
from source_rules.sc.table.pieces import Planet, planet_capacity


class Occupant(StrEnum):
    NOBODY = "nobody"
    ABANDONED = "nobody-since-a-colony-was-emptied"
    YOURS = "your-colony"
    ENEMY = "enemy-colony"
    CONQUERED = "colony-you-conquered"


class Landing(Facts):
    occupant: Occupant = fact("Who lives on the planet now?", "On this planet, not on others of its star.")
    planet: Planet = fact("What type is the planet?", "It is on the star card.", usually=Planet.TERRAN)
    transports: int = fact(
        "How many transports unload?",
        "0 if they all stay loaded.",
        range=(0, 999),
        usually=1,
        words=("transports", "million"),
    )
    population: int = fact(
        "How many million live there already?", "Before the landing.", range=(0, 999), words=("population",)
    )
    capacity: int = planet_capacity()
    cet: bool = fact("Do you own Controlled Environment Technology?", "Fully paid for.", usually=False)
    built_before_cet: bool = fact(
        "Were the transports built before you acquired it?",
        "No, if in the same production turn or later. The starting fleet is older than a later purchase.",
    )
    starting_fleet_cet: bool = fact(
        "Are they your starting transports, with C.E.T. bought from the starting bonus?",
        "Paid in full before the first turn.",
        usually=False,
    )
    same_hex: bool = fact("Are the transports in the planet's star hex?", "Not just near it.", usually=True)
    attacks_left: bool = fact("Are any battles or colony attacks still to come?", "This turn.", usually=False)
    came_from_here: bool = fact(
        "Did these transports load at this very planet?", "At any time.", usually=False
    )
    conquered_people: bool = fact("Are the passengers a conquered people?", "Not your own.", usually=False)
    same_color: bool = fact(
        "Did the same player found the conquered colony and these people's?", "Compare colors.", usually=True
    )
    escorted: bool = fact("Is a warship of yours with the conquered people?", "In the hex.", usually=True)
    separate_colony: bool = fact(
        "Are they to be a second colony, beside the one there?", "Rather than join it.", usually=False
    )
    keeps_transports: bool = fact("Do the emptied transports stay in play?", "For use again.", usually=False)
    stated_landed: Fraction = stated("How many million are said to land?", (0, 999))
    colonies_owned: int = fact(
        "How many colonies do you have already?", "If a limit is disputed.", range=(0, 99), optional=True
    )
    stated_population: int = stated("How many million are said to live there after the turn?", (0, 999))
    stated_factories: int = stated(
        "How many factories does the new colony claim from an abandoned one?", (0, 999)
    )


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
)
landing: Rules[Landing] = Rules()
EMPTY = (Occupant.NOBODY, Occupant.ABANDONED)


@landing.forbid("4.4.3 Moving Conquered")
def peoples_mixed(m: Landing) -> bool:
    """Your people and conquered people never share a planet, nor do conquered people of two colors."""
    if m.occupant is Occupant.CONQUERED:
        return not (m.conquered_people and m.same_color)
    return m.conquered_people and m.occupant is Occupant.YOURS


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


@landing.forbid("4.4.8 Abandoned Colonies")
def inherits_factories(m: Landing) -> bool:
    """The factories of an abandoned colony are destroyed."""
    return given(m, "stated_factories") and m.stated_factories > 0 and m.occupant in EMPTY


@landing.forbid("5.1.1 Debarking Colonists", "3.1.2 Activities Go in Order")
def before_the_attacks(m: Landing) -> bool:
    """Colonists debark only after all of the turn's attacks."""
    return m.attacks_left


@landing.forbid("5.1.1 Debarking Colonists", "5.1.6 One Colony per Planet")
def enemy_planet(m: Landing) -> bool:
    """Colonists may land on any planet but one with an enemy colony."""
    return m.occupant is Occupant.ENEMY


@landing.forbid("5.1.2 Landing in the Same Hex", "3.11.8 Planets Share")
def from_afar(m: Landing) -> bool:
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
def sealed_in(m: Landing) -> bool:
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
    return max(0, _crowd(m) - m.capacity) if at_issue(m, "capacity") else 0


@define("5.1.7 Planet Capacity")
def population(m: Landing) -> int:
    """A colony keeps no more people than its planet's capacity."""
    return _crowd(m) - excess(m)


check(
    debark, "population", "Population after the turn", population, shown=lambda m: at_issue(m, "transports")
)
debark.show("landed", "Millions landed", landed, when=lambda m: given(m, "stated_landed"))
debark.show("excess", "Millions eliminated", excess, when=lambda m: at_issue(m, "capacity"), needed=True)


@debark.allow("5.1.7 Planet Capacity", because=lambda m: f"They may land, but {excess(m)} million are lost.")
def overcrowded(m: Landing) -> bool:
    """People may be landed beyond the capacity, and are eliminated at the end of the turn."""
    return excess(m) > 0


@debark.forbid(
    "5.2.1 Transport Capacity",
    because=lambda m: f"Each transport lands exactly 1 million: {landed(m)} in all, not {m.stated_landed}.",
)
def wrong_load(m: Landing) -> bool:
    """Each transport carries exactly 1 million."""
    return given(m, "stated_landed") and m.stated_landed != landed(m)


@landing.forbid("5.2.2 Transports Are Used Once")
def transports_kept(m: Landing) -> bool:
    """A transport leaves play when it unloads."""
    return m.keeps_transports


@landing.remedy("5.2.2 Transports Are Used Once")
def remove_them(m: Landing) -> dict[str, object]:
    """Take the emptied transports off the map."""
    return change(m, keeps_transports=False)


@debark.allow("5.2.6 Staying in Space")
def stay_aboard(m: Landing) -> bool:
    """Transports never have to unload."""
    return m.transports == 0


@landing.forbid("6.4.7 Emigrants Cannot Return")
def round_trip(m: Landing) -> bool:
    """Emigrants must go to a different planet from the one that they left."""
    return m.came_from_here


@landing.allow("5.1.1 Debarking Colonists")
def settles(m: Landing) -> bool:
    """Colonists may found a colony on an empty planet, or join one of yours."""
    return m.occupant is not Occupant.ENEMY


@landing.allow("5.1.2 Landing in the Same Hex")
def in_orbit(m: Landing) -> bool:
    """A transport may unload onto any planet of the star hex that it is in."""
    return m.same_hex


debark.include(landing, when=lambda m: m.transports != 0)
