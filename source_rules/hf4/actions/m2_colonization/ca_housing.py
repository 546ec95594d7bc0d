"""The colonist limit (2Ca)."""

from typing import Any

from kg.rules import ASK, book, count, define, fact, governs, mentioned, stated
from source_rules.hf4.table.futures import Future, Starred, has_completed
from source_rules.hf4.table.modules import MODULE_3
from source_rules.hf4.table.petitions import Petitioner
from source_rules.hf4.table.politics import war_or_anarchy


def usual_promotions(said: Any) -> object:
    """The limit turns on promotion, which only a question about Module 3's politics may leave unsaid."""
    about_the_war = said.module_on("module-3") and (said.politics or said.player)
    return 0 if about_the_war or said.anchored_bernals == 0 else ASK


class Housing(Petitioner, Starred):
    colonists_in_play: int = fact(
        "How many Colonists do you have?",
        "Count them before any exomigration: prisoners too, but not Robots in your Hand.",
        range=(0, 11),
        optional=True,
        words=("colonists in play", "colonists out"),
    )
    anchored_bernals: int = fact(
        "How many Anchored Bernals do you have?", "Promoted ones too.", range=(0, 2), words=("anchored",)
    )
    unanchored_bernals: int = count(
        "How many unanchored Bernals do you have?",
        "Promoted ones too.",
        2,
        follows=lambda said: said.promoted_unanchored,
    )
    promoted_anchored: int = count(
        "How many of the Anchored ones are promoted?", "Purple side up.", 2, follows=usual_promotions
    )
    promoted_unanchored: int = count("How many of the unanchored ones are promoted?", "Purple side up.", 2)
    prisoners: int = count(
        "How many of those Colonists are your prisoners?", "They carry a POW chit.", 9, module=MODULE_3
    )
    stated_colonist_limit: int = stated("What is your colonist limit said to be?", (0, 11))


@governs(Housing).impossible
def too_many_bernals(m: Housing) -> bool:
    """A player has two Bernals at most, and the promoted ones are counted among them."""
    anchored = m.anchored_bernals if mentioned(m, "anchored_bernals") else m.promoted_anchored
    promoted_fit = m.promoted_anchored <= anchored and m.promoted_unanchored <= m.unanchored_bernals
    return anchored + m.unanchored_bernals > 2 or not promoted_fit


def berths_in(bernals: int, promoted: int) -> int:
    return book.colonists_per_bernal * bernals + book.colonists_per_promotion * promoted


@define("2Ca Colonist Limit", "3A3g War/Anarchy Colonist Limit")
def colonist_limit(m: Housing) -> int:
    """Each Anchored Bernal houses {colonists_per_bernal} Colonist, and {colonists_per_promotion} more if
    promoted."""
    return berths_in(m.anchored_bernals, m.promoted_anchored)


@colonist_limit.plus("1D3a Spacefaring")
def spacefarers(m: Housing) -> int:
    """The spacefaring Future allows {spacefaring_colonists} more Colonist."""
    return book.spacefaring_colonists if has_completed(m, Future.SPACEFARING) else 0


@colonist_limit.plus("3A3g War/Anarchy Colonist Limit")
def wartime_berths(m: Housing) -> int:
    """In War or Anarchy, unanchored Bernals count as well."""
    berths = berths_in(m.unanchored_bernals, m.promoted_unanchored)
    return berths if berths and war_or_anarchy(m) else 0


@define("3D9d POWs")
def prisoners(m: Housing) -> int:
    """Prisoners do not count against the colonist limit."""
    return m.prisoners


def housed(m: Housing) -> int:
    return m.colonists_in_play - prisoners(m)
