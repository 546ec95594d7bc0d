"""Landing on a site (17.0, 17.0A, 18.6A, 21.2A)."""

from kg.rules import Action, fact
from source_rules.hf2.actions.c17_movement.c17_0a_surface import Crossing, Method, crossing
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.politics import Felony, felony_rules
from source_rules.hf2.table.terms import CUBES, Owner, Thruster


class Landing(Crossing, Felony):
    adjacent: bool = fact(
        "Is the site adjacent to where it was dropped off?", "No burn or intersection lies between."
    )
    starship: bool = fact(
        "Is the active thruster a starship's?",
        "Any TW thruster, a GW thruster with zero fuel consumption, or the promoted "
        "Beam-Rider or Antiproton Sail.",
        usually=False,
        module="gw-thruster",
    )
    opposing_human: bool = fact(
        "Does the owner of the claim have a human there?",
        "Crew, a human colonist or an emancipated robot. It matters for a cube on an opponent's claim.",
        usually=False,
    )


land = Action(
    "land",
    "Land on a site",
    Landing,
    "17.0A Spacecraft Move Procedure",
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
)
land.include(crossing)


@land.forbid("17.0 Spacecraft Move", "19.3 Moving Your Bernal")
def flies_on_after_a_ride(m: Landing) -> bool:
    """A craft that was cargo this turn may land only on an adjacent site."""
    return m.carried_as_cargo and not m.adjacent


@land.allow("17.0 Spacecraft Move", "19.3 Moving Your Bernal")
def deploys(m: Landing) -> bool:
    """A craft that was carried, as by a Bernal, may still land on an adjacent site."""
    return m.carried_as_cargo and m.adjacent


def settles_on_a_foreign_claim(m: Landing) -> bool:
    """A mobile factory that lands on an opponent's bare claim jumps it."""
    foreign = m.site.claim is Owner.OPPONENT and m.craft in CUBES and m.site.factory is Owner.NOBODY
    return foreign and m.freighter_promoted


land.include(
    felony_rules("Setting a cube on an opponent's claim", "18.6A Mobile Factory"),
    when=settles_on_a_foreign_claim,
)


@land.allow("21.2A Starship Thrusters")
def catches_the_comet(m: Landing) -> bool:
    """A starship may enter a synodic comet in any sector."""
    return m.site.off_season and (m.starship or m.thruster is Thruster.TW)


left_to_base(
    land,
    "When other craft may enter a synodic comet",
    "6.4A",
    "17.0A Spacecraft Move Procedure",
    "21.2A Starship Thrusters",
    when=lambda m: m.site.off_season and not catches_the_comet(m),
)
left_to_base(
    land,
    "Where a craft may aerobrake",
    "6.4F",
    "17.0A Spacecraft Move Procedure",
    when=lambda m: m.method is Method.AEROBRAKE and not m.site.aerobrake_path,
)
