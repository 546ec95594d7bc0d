"""The Abilities of Bernals, as exceptions to other moves (2B4)."""

from kg.rules import book
from source_rules.hf4.actions.h_movement.h4_route import Leg, Trip
from source_rules.hf4.actions.h_movement.h5_burns import bonus_pivots
from source_rules.hf4.actions.h_movement.h6_sites import high_gravity
from source_rules.hf4.actions.h_movement.h10_radiation import BeltRoll, hardness, radiation_roll, roll_skipped
from source_rules.hf4.actions.i_operations.i2_research import Research, research
from source_rules.hf4.table.bernal import BernalCard, at_home, has_promoted
from source_rules.hf4.table.power import has_powersat, pushed
from source_rules.hf4.table.thrust import ThrustParts, modified_thrust


@hardness.instead(
    "2B4b L5s Cancer Hospital", when=lambda m: has_promoted(m, BernalCard.CANCER_HOSPITAL) and m.human_card
)
def treated(m: BeltRoll) -> int:
    """With the promoted Cancer Hospital, your Crew and Human Colonists have rad-hardness
    {hospital_rad_hardness} at least."""
    return max(m.weakest(), book.hospital_rad_hardness)


@bonus_pivots.plus("2B4d L2 Collimator")
def collimated(m: Trip) -> int:
    """With the promoted Collimator, your Powersat's push also gives a Bonus Pivot."""
    return int(has_promoted(m, BernalCard.COLLIMATOR) and has_powersat(m) and pushed(m))


@high_gravity.unless("2B4f L3 Lofstrom Loop", "2B4i GEO Elevator")
def launch_loop(leg: Leg) -> bool:
    """With the Lofstrom Loop or GEO Elevator promoted, factory-assist treats lander burns as plain Burns."""
    return has_promoted(leg.m, BernalCard.LOFSTROM_LOOP, BernalCard.GEO_ELEVATOR)


@research.forbid("2B4g L4s Pharmaceutics")
def limit_imposed(m: Research) -> bool:
    """An opponent's promoted Pharmaceutics Bernal holds you to the academia limit, whatever your privilege
    or the Law."""
    return m.rival_pharmaceutics and m.hand_size >= book.academia_limit


@modified_thrust.plus("2B4h L5 Solar Cell", "2B3i Promoted Home Bernal")
def solar_cells(m: ThrustParts) -> int:
    """The Solar Cell Factory adds {solar_cell_thrust.home} to solar thrust at home, and
    {solar_cell_thrust.promoted} more if promoted."""
    if not m.solar_powered:
        return 0
    home = book["solar_cell_thrust", "home"] if at_home(m, BernalCard.SOLAR_CELL_FACTORY) else 0
    return home + (
        book["solar_cell_thrust", "promoted"] if has_promoted(m, BernalCard.SOLAR_CELL_FACTORY) else 0
    )


@roll_skipped.unless("2B4j Tourism Cycler")
def tourist_passage(m: BeltRoll) -> bool:
    """A Tourism Cycler Home Bernal may excuse any Spacecraft from Belt Rolls in the belts near Earth."""
    return m.relies_on_a_home_cycler() and m.belt_near_earth


@radiation_roll.forbid("2B4j Tourism Cycler")
def beyond_the_cycler(m: BeltRoll) -> bool:
    """A Tourism Cycler Home Bernal covers only the 8 Radiation Belts near Earth."""
    return m.relies_on_a_home_cycler() and roll_skipped(m)
