"""Making a Mobile Factory at a Bernal (1A7)."""

from kg.rules import Action, change, fact, rare
from source_rules.hf4.table.bernal import AtBernal, InHomeOrbit
from source_rules.hf4.table.card import Cooled, Supported, is_supported, overheats
from source_rules.hf4.table.colonists import Profession, Staffed
from source_rules.hf4.table.cubes import PlacesCube
from source_rules.hf4.table.freighter import Fleet


class Nanofacture(Fleet, AtBernal, InHomeOrbit, Supported, Cooled, PlacesCube, Staffed):
    specialty_of = Profession.INDUSTRIALIST

    robonaut: bool = fact("Is a robonaut at the Bernal Decommissioned for it?", "Not a Crew or Colonist.")
    refinery: bool = fact("Is a refinery at the Bernal Decommissioned for it?", "With the robonaut.")
    keeps_supports: bool = rare("Is a generator or reactor of theirs kept?", "One in their support chains.")
    keeps_radiators: bool = rare("Are their radiators kept, or missing?", "Those that would cool them.")


nanofacture = Action(
    "nanofacture",
    "Nanofacture a Mobile Factory",
    Nanofacture,
    "1A7 Nanofacture",
    phrases=(
        "nanofacture a mobile factory",
        "build a factory cube at my bernal",
        "nanofacture at my home bernal",
        "do I need radiators to nanofacture",
        "make a small cube in orbit from a robonaut and a refinery",
    ),
    examples={
        "In low Mars orbit": {
            "freighter_promoted": True,
            "bernal_there": "anchored",
            "home_orbit": False,
            "robonaut": True,
            "refinery": True,
        }
    },
    asks=("bernal_there", "home_orbit"),
)


@nanofacture.forbid("1A7 Nanofacture")
def no_fleet(m: Nanofacture) -> bool:
    """To nanofacture, you need a promoted Freighter."""
    return not m.freighter_promoted


@nanofacture.forbid("1A7 Nanofacture")
def no_workshop(m: Nanofacture) -> bool:
    """You nanofacture at an Anchored Bernal of yours, but never at a Home Bernal."""
    return not m.bernal_there.is_anchored or m.home_orbit


@nanofacture.forbid("1A7 Nanofacture")
def parts_missing(m: Nanofacture) -> bool:
    """Nanofacture Decommissions an Operational robonaut and an Operational refinery."""
    return not (m.robonaut and m.refinery and is_supported(m))


@nanofacture.forbid("1A7 Nanofacture", "I7g Radiator & Cooling")
def supports_spared(m: Nanofacture) -> bool:
    """All their supports are Decommissioned too, and unlike in industrializing, that includes radiators."""
    return m.keeps_supports or m.keeps_radiators or overheats(m)


@nanofacture.remedy("1A7 Nanofacture")
def spend_them_all(m: Nanofacture) -> dict[str, object] | None:
    """Decommission every support, radiators too."""
    return change(m, keeps_supports=False, keeps_radiators=False) if supports_spared(m) else None


@nanofacture.allow("1A7 Nanofacture", "1B6g Mobile Factory Creation")
def cube_made(m: Nanofacture) -> bool:
    """With a promoted Freighter, a robonaut, a refinery and their supports become a Mobile Factory."""
    return m.freighter_promoted
