"""What counts as a Lab (I13.1.1)."""

from kg.rules import ASK, Choice, Facts, Gap, at_issue, define, fact, normal, option, rare
from source_rules.hf3.table.modules import BERNAL_MODULE
from source_rules.hf3.table.politics import Bernals
from source_rules.hf3.table.site import Science
from source_rules.high_frontier import Owner


class Facility(Choice):
    NONE = "none"
    FACTORY = "factory"
    BERNAL = option("bernal", module=BERNAL_MODULE)
    ERSATZ_BERNAL = option("ersatz-bernal", module=BERNAL_MODULE)
    SPACE_COLONY = "space-colony"
    UNDISPUTED_LAB = "undisputed-lab"


class Lab(Facts):
    kind: Facility = fact(
        "What serves as the Lab?",
        "A factory means one on a claim disk. Choose undisputed-lab if everyone agrees that it is a Lab.",
    )
    science: Science = fact(
        "Which microscope does its site show?",
        "One with a star is TNO science. For a Bernal, give the best among its Dirtsides.",
    )
    unsettled_eureka: bool = rare(
        "Is that site Eureka, with the players yet to settle whether it is a science site?",
        "Once they have, say no and give its microscope.",
    )
    owner: Owner = fact(
        "Whose is it?",
        "The color of the cube, cylinder or dome.",
        usually=Owner.YOU,
        follows=lambda said: None if said.whole_move.permission is None else ASK,
    )
    promoted: bool = normal(
        "If it is a Bernal, is it promoted?", "Its card is purple side up.", module="bernal"
    )
    has_dirtside: bool = normal(
        "If it is a Bernal, does it have a Dirtside?",
        "That is a factory of its owner on an adjacent site.",
        module="bernal",
    )
    blue_goo: bool = rare(
        "Are the Blue Goo Sybonts in the owner's Bernal or Ersatz-Bernal?",
        "If the Lab is a Bernal, they must be in that one.",
        module="colonist and bernal",
    )


eureka_has_science = Gap(
    "Q1.2 The “Eureka” Site",
    why="The players settle whether Eureka is a science site, by a method of their own.",
    readings=("Eureka is a science site.", "Eureka is not."),
)


def microscope(lab: Lab) -> Science:
    if lab.unsettled_eureka:
        return Science.SCIENCE if eureka_has_science() else Science.NONE
    return lab.science


@define("I13.1.1 Labs", "Q1.6 Microscope Symbols")
def factory_lab(lab: Lab) -> bool:
    """A factory is a Lab on a TNO science site, and not on an ordinary science site."""
    return lab.kind is Facility.FACTORY and microscope(lab) is Science.TNO_SCIENCE


@define("I13.1.1 Labs", "O2 Bernal Labs", module="bernal")
def bernal_lab(lab: Lab) -> bool:
    """A promoted Bernal with a Dirtside on any science site is a Lab. The site itself is not."""
    fitted = lab.kind is Facility.BERNAL and lab.promoted and lab.has_dirtside
    return fitted and microscope(lab) is not Science.NONE


@define("Q2.11.3 Blue Goo Sybonts", "Q2.11.1 In Bernal")
def blue_goo_lab(lab: Lab) -> bool:
    """Blue Goo makes Labs of colonies on science sites, and of its Ersatz-Bernal or Bernal with Dirtside."""
    if not lab.blue_goo:
        return False
    if lab.kind is Facility.SPACE_COLONY:
        return microscope(lab) is not Science.NONE
    return lab.kind is Facility.ERSATZ_BERNAL or (lab.kind is Facility.BERNAL and lab.has_dirtside)


@define("I13.1.1 Labs")
def is_lab(lab: Lab) -> bool:
    """A Lab is a factory on a TNO science site, or a promoted Bernal with a Dirtside on a science site."""
    # A Space Colony stands on a factory.
    under_colony = lab.kind is Facility.SPACE_COLONY and microscope(lab) is Science.TNO_SCIENCE
    return (
        lab.kind is Facility.UNDISPUTED_LAB
        or under_colony
        or blue_goo_lab(lab)
        or factory_lab(lab)
        or bernal_lab(lab)
    )


def serves_as_lab(m: Bernals, lab: Lab) -> bool:
    """As is_lab, but what the move says of your own Bernal holds for it as a Lab too."""
    unpromoted = at_issue(m, "bernal_promoted") and not m.bernal_promoted
    if unpromoted and lab.kind is Facility.BERNAL and lab.owner is Owner.YOU:
        return blue_goo_lab(lab)
    return is_lab(lab) and lab.owner is not Owner.NOBODY
