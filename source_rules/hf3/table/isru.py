"""A card's ISRU rating and a site's hydration (B21, I1.4.1)."""

from enum import StrEnum

from kg.rules import Facts, Gap, Rules, book, change, define, fact, rare
from source_rules.hf3.table.performer import Operation, Performer
from source_rules.hf3.table.supports import Equipment


class IsruCard(StrEnum):
    ROBONAUT = "robonaut"
    PERFORMER = "performer"
    OTHER_CREW_OR_COLONIST = "other-crew-or-colonist"
    NONE = "none"


class Wet(Facts):
    hydration: int = fact(
        "What is the site's hydration?",
        "Count its water drops.",
        range=(0, 4),
        words=("hydration", "drops", "droplets"),
    )
    scooped_aerostat: bool = rare(
        "Is it an aerostat with your working Atmospheric ISRU Scoop on or next to it?",
        "That is a refinery card, and it needs its supports.",
    )


class IsruUse(Operation, Equipment):
    isru: int = fact(
        "What is the card's ISRU rating?", "As printed. Lower is better.", range=(0, 4), words=("isru",)
    )
    isru_card: IsruCard = fact(
        "Which card has that rating?",
        "Choose performer if it is printed on the Crew or Colonist that performs the operation, and none "
        "if no card with a rating is there.",
        usually=IsruCard.ROBONAUT,
    )
    rating_lowered: bool = rare(
        "Is the rating lowered by the MagBeam's or the Santa Claus Machine's text?",
        "For the MagBeam, Mercury, Venus and Io count once each, and only your own Bernal counts.",
    )
    isru_reduction: int = fact(
        "If it is lowered, by how much?",
        "Answer only from the card itself: the book does not quote it.",
        range=(0, 9),
    )


@define("B21 Site")
def hydration(site: Wet) -> int:
    """A site's hydration is its number of water drops."""
    return site.hydration


@hydration.instead("Q2.5.1 Atmospheric ISRU Scoop", when=lambda site: site.scooped_aerostat)
def scooped_hydration(site: Wet) -> int:
    """An aerostat on or next to a working Atmospheric ISRU Scoop has hydration {scooped_hydration}."""
    return book.scooped_hydration


reduction_text = Gap(
    "Q2.4.2 MagBeam",
    "Q2.5.5 Von Neumann Santa Claus Machine",
    why="How far these cards lower an ISRU rating is printed only on them.",
    external="the card",
)


@define("Q2.5.5 Von Neumann Santa Claus Machine", "Q2.4.2 MagBeam")
def lowered_rating(m: IsruUse) -> int:
    """Card text may lower an ISRU rating, but never below 0."""
    return max(0, m.isru - reduction_text.chart(lambda: m.isru_reduction))


def rating(m: IsruUse) -> int:
    return lowered_rating(m) if m.rating_lowered else m.isru


crewed_isru: Rules[IsruUse] = Rules()


@crewed_isru.forbid("I1.4.1 Remote Crew/Colonist ISRU")
def rating_used_remotely(m: IsruUse) -> bool:
    """The ISRU rating of a Crew or Colonist can be used only by a performer on the same space."""
    return m.isru_card in (IsruCard.PERFORMER, IsruCard.OTHER_CREW_OR_COLONIST) and m.performer_absent()


@crewed_isru.allow("I1.4.1 Remote Crew/Colonist ISRU")
def rating_used_on_the_spot(m: IsruUse) -> bool:
    """A Crew's or Colonist's rating serves a performer on its space; a robonaut's serves one anywhere."""
    if m.isru_card is IsruCard.ROBONAUT:
        return m.performer_absent()
    return m.isru_card is not IsruCard.NONE and not m.performer_absent()


@crewed_isru.remedy("I1.4.1 Remote Crew/Colonist ISRU")
def operate_on_the_spot(m: IsruUse) -> dict[str, object] | None:
    """Have a Crew or Colonist on that space perform the operation."""
    fixable = rating_used_remotely(m) and m.performer is not Performer.CREW_IN_HAND
    return change(m, performer_elsewhere=False) if fixable else None
