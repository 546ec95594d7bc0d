"""What keeps a Bernal promoted (19.5)."""

from kg.rules import ASK, Action, Rules, define, fact, mentioned, rare
from kg.rules.facts import Said
from source_rules.hf2.table.bernal import AnyDirtside
from source_rules.hf2.table.politics import Privileges
from source_rules.hf2.table.supports import Generator, generator_works
from source_rules.high_frontier import Color, Zone


def usual_reactor(said: Said) -> object:
    """Orange's Bernal runs on a reactor, so a move that names no generator leaves its power open."""
    return ASK if said.player is Color.ORANGE and not said.working_generator else None


def usual_push(said: Said) -> object:
    """Green's Bernal is its own Push Factory beside a dirtside, once it is promoted, as is its Ersatz."""
    pushes = said.ersatz_bernal or (said.has_dirtside and said.card is None)
    return True if said.player is Color.GREEN and pushes else None


class BernalPower(Generator, AnyDirtside, Privileges):
    working_reactor: bool = rare(
        "Is there a working reactor in the Bernal Stack?",
        "Of any type, with its supports.",
        module="bernal",
        follows=usual_reactor,
    )
    solar_powered: bool = rare(
        "Is that generator, or a support of it, solar-powered?",
        "It shows the sun icon. For Orange, only the reactor and its supports matter.",
        module="bernal",
    )
    zone: Zone = fact("Which zone is the Bernal in?", "Its heliocentric zone.", module="bernal")
    push_factory: bool = rare(
        "Do you, or a player who helps you, have a Push Factory?",
        "A factory on Mercury, Venus or Io, or Green's promoted Bernal at its start orbit or a dirtside.",
        module="bernal",
        follows=usual_push,
    )


@define(
    "19.5 Promoting a Bernal", because=lambda m: f"Solar power fails a Bernal in the {m.zone.title()} zone."
)
def too_dark(m: BernalPower) -> bool:
    """From the Ceres zone outwards a Bernal cannot run on solar power."""
    return m.solar_powered and m.zone.beyond(Zone.MARS)


@too_dark.unless("14.5C Push Factory", "19.5 Promoting a Bernal")
def beamed_power(m: BernalPower) -> bool:
    """A Push Factory lets a Bernal run on solar power out to the Saturn zone."""
    return m.push_factory and not m.zone.beyond(Zone.SATURN)


bernal_power: Rules[BernalPower] = Rules()


@bernal_power.impossible
def home_far_away(m: BernalPower) -> bool:
    """Every start orbit is in the Earth zone."""
    return mentioned(m, "zone") and m.bernal_at_home and m.zone is not Zone.EARTH


@bernal_power.forbid("19.5 Promoting a Bernal")
def unpowered(m: BernalPower) -> bool:
    """A promoted Bernal needs a working generator, or for Orange a reactor instead."""
    return not (m.working_reactor if m.player is Color.ORANGE else generator_works(m))


@bernal_power.forbid(
    "19.5 Promoting a Bernal",
    "14.5C Push Factory",
    because=lambda m: (
        f"Solar power cannot run a Bernal in the {m.zone.title()} zone: it reaches Mars, or "
        "Saturn with a Push Factory."
    ),
)
def beyond_the_sun(m: BernalPower) -> bool:
    """A Bernal runs on solar power only out to the Mars zone, or to Saturn with a Push Factory."""
    return too_dark(m)


stay = Action(
    "keep-bernal-promoted",
    "Keep a Bernal promoted",
    BernalPower,
    "19.5 Promoting a Bernal",
    phrases=(
        "does my Bernal stay promoted",
        "my Bernal loses its generator or radiator",
        "unpromote the Bernal",
        "run a Bernal on solar power at Jupiter",
        "move the promoted Bernal away from its dirtsides",
        "a push factory powers my solar Bernal",
    ),
    examples={
        "Solar power at Ceres": {
            "player": "green",
            "working_generator": True,
            "solar_powered": True,
            "zone": "ceres",
        }
    },
)
stay.include(bernal_power)


@stay.allow("19.5 Promoting a Bernal")
def stays_promoted(m: BernalPower) -> bool:
    """A Bernal stays promoted wherever it goes, for as long as its power works."""
    return not unpowered(m)
