"""Building a Space Elevator from an ET Home Bernal (3F1g)."""

from kg.rules import Choice, Rules, at_issue, check, count, define, fact, normal, rare, stated
from source_rules.hf4.actions.m1_terawatt.a6_epic_hazard import EpicHazard
from source_rules.hf4.actions.m3_conflict.a_changes.a_variants import chapter_3f
from source_rules.hf4.table.assembly import Ideology
from source_rules.hf4.table.bernal import EtHome, et_home_needed, loyalist_et_home
from source_rules.hf4.table.petitions import restrict
from source_rules.hf4.table.politics import Politics, war_or_anarchy
from source_rules.hf4.table.site import InZone
from source_rules.high_frontier import Zone


class Builder(Choice):
    LOFSTROM_LOOP = "lofstrom-loop"
    ELEVATOR = "elevator-bernal"
    OTHER = "other"


class Elevator(EpicHazard, EtHome, InZone):
    builder: Builder = fact(
        "Which Bernal builds it?", "The Lofstrom Loop, the Space Elevator Bernal or another."
    )
    lander_burns: int = count(
        "How many lander burns lie between it and the Dirtside?",
        "Count a half lander burn as one.",
        4,
        usually=1,
    )
    lagrange: bool = normal("Is it in a lagrange space?", "A lagrange burn counts.")
    printed_route: bool = rare(
        "Does it follow a printed elevator route?", "Linked to the Bernal or a Dirtside."
    )
    site_has_elevator: bool = rare("Does that Site have a Space Elevator already?", "Anyone's.")
    stated_bernal_lost: bool = stated("Is the Bernal said to be Decommissioned?")


build_elevator_in_conflict: Rules[Elevator] = Rules()
build_elevator_in_conflict.include(chapter_3f)
build_elevator_in_conflict.include(et_home_needed)


@build_elevator_in_conflict.forbid("3F1g Building Space Elevators", "3F1 ET Home Bernals")
def no_et_home_to_build_from(m: Elevator) -> bool:
    """The builder is an ET Home Bernal, which nobody has before the War and no Loyalist during it."""
    return loyalist_et_home(m) or (at_issue(m, "politics") and m.politics is Politics.PEACE)


@build_elevator_in_conflict.forbid("3F1g Building Space Elevators")
def wrong_builder(m: Elevator) -> bool:
    """The builder is a Lofstrom Loop or Elevator Bernal that is your ET Home, in a lagrange space."""
    return m.builder is Builder.OTHER or not (m.et_home and m.lagrange)


@build_elevator_in_conflict.forbid(
    "3F1g Building Space Elevators",
    because=lambda m: f"An elevator spans one lander burn, not {m.lander_burns}.",
)
def wrong_span(m: Elevator) -> bool:
    """The elevator spans a single lander burn or half lander burn, or follows a printed route."""
    return m.lander_burns != 1 and not m.printed_route


@build_elevator_in_conflict.forbid("3F1g Building Space Elevators")
def second_elevator(m: Elevator) -> bool:
    """A Site can have only one Space Elevator."""
    return m.site_has_elevator


@restrict(
    build_elevator_in_conflict, Ideology.AUTHORITY, "3F1g Building Space Elevators", "3D4c No Home Bernal"
)
def inner_elevator(m: Elevator) -> bool:
    """In War or Anarchy, an elevator in the Earth or Mars Zone needs a petition in authority."""
    return m.zone in (Zone.EARTH, Zone.MARS) and war_or_anarchy(m)


@define("3F1g Building Space Elevators")
def bernal_lost(m: Elevator) -> bool:
    """The Bernal survives even if the epic hazard roll fails."""
    return False


check(build_elevator_in_conflict, "bernal_lost", "The Bernal is lost", bernal_lost, shown=lambda m: m.failed)


build_elevator_in_conflict.explain(
    "et_elevator",
    lambda m: not wrong_builder(m),
    "A Lofstrom Loop or Elevator Bernal that is your ET Home may build an elevator to a Dirtside.",
    "3F1g Building Space Elevators",
)
