"""Who is human (B12), and when a human may be decommissioned by choice (C3.9)."""

from kg.rules import Choice, Rules, define, fact, option, rare
from source_rules.hf3.table.felonies import Felon, allows_felonies, felony_grounds
from source_rules.hf3.table.modules import BERNAL_MODULE, COLONIST_MODULE


class Haven(Choice):
    LEO = option("leo", "LEO")
    SPACE_COLONY = "space-colony"
    BERNAL = option("bernal", module=BERNAL_MODULE)
    LAB = "lab"
    ELSEWHERE = "elsewhere"


class Victim(Felon):
    place: Haven = fact(
        "Where is the human card?",
        "Anyone's Space Colony counts. Choose leo or space-colony if either fits, whatever else is there.",
    )
    for_glory: bool = rare(
        "Is it back from an ET or Ocean Search, to claim that Glory?", "It matters at a Lab of your own."
    )
    cryolibrarians: bool = rare(
        "Do your Cryolibrarians make this decommission legal?",
        "Read that Colonist's card.",
        module=COLONIST_MODULE,
    )


@define("B12 Human", "I14.2 Effects of Successful Emancipation")
def robots_are_human(emancipated: bool) -> bool:
    """Robot Colonists are human only once the robots have been emancipated."""
    return emancipated


no_murders: Rules[Victim] = Rules()


@no_murders.forbid("C3.9 Restrictions on Voluntary Human Decommission", "B6 Felony")
def murder(m: Victim) -> bool:
    """Away from LEO and Space Colonies, decommissioning a human by choice is Murder, which is a felony."""
    return m.place not in (Haven.LEO, Haven.SPACE_COLONY)


@no_murders.allow("C3.9 Restrictions on Voluntary Human Decommission")
def safe_retirement(m: Victim) -> bool:
    """A human may be decommissioned by choice in LEO or at anyone's Space Colony."""
    return m.place in (Haven.LEO, Haven.SPACE_COLONY)


@murder.unless("C3.9 Restrictions on Voluntary Human Decommission", "B6 Felony", "B6.1 Humans Required")
def by_a_felon(m: Victim) -> bool:
    """A player who is allowed felonies may decommission a human anywhere, and nobody can stop it."""
    return allows_felonies(m)


no_murders.include(felony_grounds, when=lambda m: not safe_retirement(m))


@murder.unless("M1.5 Search for ET Life", "M1.6 Submersible Prospectors")
def reports_to_a_lab(m: Victim) -> bool:
    """For these two Glories alone, the returning human may be decommissioned at your Lab."""
    return m.for_glory and m.place is Haven.LAB


@murder.unless("Q2.11.6 Cryolibrarians")
def put_on_ice(m: Victim) -> bool:
    """Where the Cryolibrarians make it legal, decommissioning a human takes no felony."""
    return m.cryolibrarians
