"""Taking back a claim disk, a cube or a dome (G11.1 to G11.4)."""

from kg.rules import Gap, Rules, change, define
from source_rules.hf3.actions.c_decommissions.c1_facts import FREIGHTERS, Component, Loss

site_pieces: Rules[Loss] = Rules()


@define("B16 Mobile Factory")
def mobile(m: Loss) -> bool:
    """Your cubes are Mobile Factories only while you have a promoted Freighter card in play."""
    return m.freighter_promoted


disk = site_pieces.only(lambda m: m.component is Component.CLAIM_DISK)


@disk.forbid("G11.4 Component Dependencies", "G11.1 Claim Disk Decommission")
def factory_left_hanging(m: Loss) -> bool:
    """A claim disk stays under a factory, unless that is a Mobile Factory with no Space Colony."""
    return not m.marker_disk and m.factory_on_claim and (m.colony_on_factory or not mobile(m))


@disk.forbid("I9.2 Disk Limit")
def marker_removed(m: Loss) -> bool:
    """A disk that marks a scored Future or your isotope type cannot be taken back."""
    return m.marker_disk


@disk.allow("G11.1 Claim Disk Decommission", "G11.4 Component Dependencies")
def claim_given_up(m: Loss) -> bool:
    """A claim disk that nothing depends on may be taken back, and anyone may prospect the site again."""
    return not factory_left_hanging(m) and not marker_removed(m)


small_cube = site_pieces.only(lambda m: m.component is Component.SMALL_CUBE)


@small_cube.forbid("G11.2 Small Cube Decommission")
def cube_is_stuck(m: Loss) -> bool:
    """A small cube can be decommissioned by choice only once you have a promoted Freighter in play."""
    return not mobile(m)


@small_cube.forbid("G11.4 Component Dependencies", "G11.2 Small Cube Decommission", "G5 Build Space Colony")
def colony_left_hanging(m: Loss) -> bool:
    """A cube stays for as long as a Space Colony sits on it."""
    return m.colony_on_factory


@small_cube.allow("G11.2 Small Cube Decommission")
def mobile_factory_given_up(m: Loss) -> bool:
    """A Mobile Factory with no Space Colony may be decommissioned."""
    return mobile(m) and not m.colony_on_factory


large_cube = site_pieces.only(lambda m: m.component in (Component.FACTORY_CUBE, *FREIGHTERS))
colony_holds_large_cube = Gap(
    "G11.2 Small Cube Decommission",
    "G11.4 Component Dependencies",
    why="G11.2 frees the large cube from its restrictions, yet G11.4 keeps any factory under its colony.",
    readings=("A Space Colony holds the large cube too.", "The large cube may always go."),
)


@large_cube.forbid("G11.4 Component Dependencies")
def colony_on_large_cube(m: Loss) -> bool:
    """A factory stays for as long as a Space Colony sits on it."""
    return m.colony_on_factory and colony_holds_large_cube()


@large_cube.allow("G11.2 Small Cube Decommission", "G11 Voluntary Decommission")
def large_cube_given_up(m: Loss) -> bool:
    """The large cube may be decommissioned with no promoted Freighter, even when it is a factory."""
    return m.component is Component.FACTORY_CUBE and not m.colony_on_factory


dome = site_pieces.only(lambda m: m.component is Component.SPACE_COLONY)


@dome.forbid("G11.3 Space Colony Decommission", "C3.9 Restrictions on Voluntary Human Decommission")
def no_crew_to_evacuate(m: Loss) -> bool:
    """A Space Colony is removed only with your Crew card in hand, even by a player allowed felonies."""
    return not m.crew_in_hand


@dome.allow("G11.3 Space Colony Decommission")
def evacuated(m: Loss) -> bool:
    """The dome comes off, and your Crew goes from your hand into a new Outpost on that site."""
    return m.crew_in_hand


@dome.remedy("G11.3 Space Colony Decommission")
def recall_the_crew(m: Loss) -> dict[str, object] | None:
    """First get your Crew into your hand, by decommissioning it in LEO or at a Space Colony."""
    return change(m, crew_in_hand=True)
