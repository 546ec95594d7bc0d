"""Glory and Space Ventures (22.3)."""

from kg.rules import Action, in_play, normal, rare
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.card import OneCard
from source_rules.hf2.table.player import Tourism
from source_rules.hf2.table.site import InLeo
from source_rules.hf2.table.terms import Card


class Glory(InLeo, OneCard):
    decommissioned: bool = normal("Is that card decommissioned?", "As opposed to staying in play.")
    feat_disputed: bool = rare(
        "Is the dispute whether the trip earns glory, or how much?", "As opposed to how it is brought home."
    )


glory = Action(
    "claim-glory",
    "Claim a glory cube",
    Glory,
    "14.2 What's New",
    phrases=(
        "claim glory",
        "bring my crew home for glory",
        "take a glory cube at my Bernal",
        "first humans to Mars",
        "a colonist returns to LEO for glory",
        "decommission crew for a glory cube",
    ),
    examples={"At the Bernal": {"in_leo": False}},
    assumes={"card": Card.CREW},
)


@glory.forbid("22.3 Victory Points")
def not_brought_home(m: Glory) -> bool:
    """Glory is earned by coming home to LEO, as opposed to your Bernal."""
    return not m.in_leo


@glory.forbid("22.3 Victory Points")
def no_hero_retires(m: Glory) -> bool:
    """Glory needs a crew or colonist to be decommissioned."""
    return not m.decommissioned or m.card not in (Card.CREW, Card.COLONIST, Card.ROBOT_COLONIST)


left_to_base(
    glory,
    "What earns glory",
    "7.1",
    "14.2 What's New",
    "22.3 Victory Points",
    when=lambda m: m.feat_disputed or m.card is Card.ROBOT_COLONIST or not in_play("endgame"),
)


class Venture(Tourism):
    """The venture that is claimed."""


venture = Action(
    "claim-venture",
    "Claim a Space Venture",
    Venture,
    "14.0 Introduction",
    phrases=(
        "claim a space venture",
        "take the space tourism venture",
        "build the space elevator",
        "venture for my claims",
        "what does a venture require",
        "pay for a venture",
    ),
    examples={"Space Tourism": {"space_tourism": True}},
)
left_to_base(
    venture,
    "How Space Tourism is won",
    "7.2",
    "16.0 Operations",
    "22.3 Victory Points",
    when=lambda m: m.space_tourism,
)
left_to_base(
    venture,
    "How a venture is won",
    "7.2",
    "14.0 Introduction",
    "22.3 Victory Points",
    when=lambda m: not m.space_tourism,
)
