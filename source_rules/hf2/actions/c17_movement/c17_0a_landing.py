"""Landing on a site (17.0, 17.0A, 18.6A, 21.2A)."""

from kg.rules import Action, change, fact
from source_rules.hf2.actions.c17_movement.c17_0a_surface import Crossing, Method
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.craft import StarshipEngine
from source_rules.hf2.table.felony import Felony, felony_rules
from source_rules.hf2.table.mover import moves_as_freighter
from source_rules.hf2.table.player import Players
from source_rules.hf2.table.site import lunar_limit
from source_rules.hf2.table.terms import CUBES, Thruster
from source_rules.high_frontier import Owner


class Landing(StarshipEngine, Crossing, Felony, Players):
    adjacent: bool = fact(
        "Is the site adjacent to where it was dropped off?", "No burn or intersection lies between."
    )


land = Action(
    "land",
    "Land on a site",
    Landing,
    "17.0A Spacecraft Move",
    phrases=(
        "land on a site",
        "land with factory-assist",
        "land my freighter on a big world",
        "set my Bernal down on an asteroid",
        "land a mobile factory on a claim",
        "aerobrake to the surface",
        "enter a synodic comet out of season",
        "deploy from the Bernal to an adjacent site",
    ),
    examples={"A freighter on size 3": {"craft": "freighter", "site": {"size": 3, "factory": "you"}}},
    assumes={"site.claim": Owner.NOBODY, "opposing_human": False, "bernal_promoted": True},
)


@land.forbid("17.0 Spacecraft Move", "19.3 Moving Your Bernal")
def flies_on_after_a_ride(m: Landing) -> bool:
    """A craft that was cargo this turn may land only on an adjacent site."""
    return m.carried_as_cargo and not m.adjacent


@land.allow("17.0 Spacecraft Move", "19.3 Moving Your Bernal")
def deploys(m: Landing) -> bool:
    """A craft that was carried, as by a Bernal, may still land on an adjacent site."""
    return m.carried_as_cargo and m.adjacent


@land.remedy("17.0A Spacecraft Move")
def aerobrake(m: Landing) -> dict[str, object] | None:
    """Aerobrake, if an aerobrake path leads to the site."""
    return change(m, method=Method.AEROBRAKE) if m.site.aerobrake_path and not moves_as_freighter(m) else None


def founds_a_factory(m: Landing) -> bool:
    bare_claim = m.site.claim is not Owner.NOBODY and m.craft in CUBES and m.site.factory is Owner.NOBODY
    return bare_claim and m.freighter_promoted


land.include(lunar_limit, when=lambda m: m.site.luna and m.craft in CUBES and founds_a_factory(m))
land.include(
    felony_rules("Setting a cube on an opponent's claim", "18.6A Mobile Factory"),
    when=lambda m: m.site.claim is Owner.OPPONENT and founds_a_factory(m),
)


@land.allow("21.2A Starship Thrusters")
def catches_the_comet(m: Landing) -> bool:
    """A starship may enter a synodic comet in any sector."""
    return m.site.off_season and (m.starship or m.thruster is Thruster.TW)


left_to_base(
    land,
    "When other craft may enter a synodic comet",
    "6.4A",
    "17.0A Spacecraft Move",
    "21.2A Starship Thrusters",
    when=lambda m: m.site.off_season and not catches_the_comet(m),
)
left_to_base(
    land,
    "Where a craft may aerobrake",
    "6.4F",
    "17.0A Spacecraft Move",
    when=lambda m: m.method is Method.AEROBRAKE and not m.site.aerobrake_path,
)
