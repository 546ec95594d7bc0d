"""A player's limited cubes and Claim disks (B8, G4a, I7f)."""

from kg.rules import Choice, Facts, change, fact, governs, option
from source_rules.hf4.table.modules import MODULE_1, MODULE_2


class CubeSource(Choice):
    SUPPLY = option("supply", "Your Reserve")
    NONE_LEFT = option("none-left", "None is left, and none is taken back")
    DELEGATE = option("delegate", "A delegate of yours")
    FACTORY = option("factory", "A Factory with no Colony")
    COLONY = option("from-under-a-colony", "A Factory with a Colony")
    DIRTSIDE = option("dirtside", module=MODULE_2)
    SUNSPOT_CUBE = option("sunspot-cube", "The Sunspot Cube")
    BIG_CUBE = option("big-cube", "Your big cube", module=MODULE_1)


class DiskSource(Choice):
    SUPPLY = option("supply", "Your Reserve")
    NONE_LEFT = option("none-left", "None is left, and none is taken back")
    CLAIM = option("another-claim", "A Claim of yours with no Factory")
    FACTORY = option("under-a-factory", "A Claim of yours under a Factory")


class PlacesCube(Facts):
    cube: CubeSource = fact(
        "Where does the cube come from?",
        "Factories, delegates and the Sunspot Cube all use the same small cubes.",
        usually=CubeSource.SUPPLY,
    )


class PlacesDisk(Facts):
    claim_disk: DiskSource = fact(
        "Where does the Claim disk come from?", "Your Reserve, or the map.", usually=DiskSource.SUPPLY
    )


cube_rules = governs(PlacesCube)
disk_rules = governs(PlacesDisk)


@cube_rules.forbid("I7f Cube Limit", "B8 Tokens", "Oc Economic")
def no_cube(m: PlacesCube) -> bool:
    """You have only {reserve.cube} cubes: with none left, you must first Discard one from play."""
    return m.cube is CubeSource.NONE_LEFT


@cube_rules.forbid("I7f Cube Limit")
def fixed_cube(m: PlacesCube) -> bool:
    """The Sunspot Cube, a colonized Factory and a Dirtside cannot be Discarded to free a cube."""
    return m.cube in (CubeSource.SUNSPOT_CUBE, CubeSource.COLONY, CubeSource.DIRTSIDE)


@cube_rules.forbid("O2a Delegates", "O6b Term Limits", "I7 Industrialize")
def big_cube(m: PlacesCube) -> bool:
    """A delegate, the Sunspot Cube and a new Factory are each a small cube, never your big one."""
    return m.cube is CubeSource.BIG_CUBE


@cube_rules.allow("I7f Cube Limit", "Oc Economic")
def cube_freed(m: PlacesCube) -> bool:
    """With no cube left, you may Discard a delegate or an uncolonized Factory as a free action."""
    return m.cube in (CubeSource.DELEGATE, CubeSource.FACTORY)


@cube_rules.remedy("I7f Cube Limit")
def free_a_cube(m: PlacesCube) -> dict[str, object] | None:
    """Discard a delegate, or a Factory with no Colony, and use that cube."""
    return change(m, cube=CubeSource.FACTORY) if no_cube(m) or fixed_cube(m) else None


@disk_rules.forbid("G4a Disk Limit", "I6 Prospect", "B8 Tokens")
def no_disk(m: PlacesDisk) -> bool:
    """You have only so many Claim disks, and may take one back only from a Site with no Factory."""
    return m.claim_disk in (DiskSource.NONE_LEFT, DiskSource.FACTORY)


@disk_rules.allow("G4a Disk Limit", "I6 Prospect")
def disk_moved(m: PlacesDisk) -> bool:
    """Out of disks, you may take one from a Site of yours with no Factory, which can be prospected anew."""
    return m.claim_disk is DiskSource.CLAIM


@disk_rules.remedy("G4a Disk Limit")
def move_a_disk(m: PlacesDisk) -> dict[str, object] | None:
    """Take the disk from a Claim of yours that has no Factory."""
    return change(m, claim_disk=DiskSource.CLAIM) if no_disk(m) else None
