"""Glory and Space Ventures (22.3)."""

from kg.rules import Action, Facts, fact, in_play
from source_rules.hf2.gaps import left_to_base
from source_rules.hf2.table.terms import Card


class Glory(Facts):
    in_leo: bool = fact("Are they decommissioned in LEO?", "Your Bernal's orbit is not LEO.")
    card: Card = fact("Who brings the glory home?", "The card that is decommissioned.", usually=Card.CREW)
    decommissioned: bool = fact(
        "Is that card decommissioned?", "As opposed to staying in play.", usually=True
    )
    feat_disputed: bool = fact(
        "Is the dispute whether the trip earns glory, or how much?",
        "As opposed to how it is brought home.",
        usually=False,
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
)


@glory.forbid("22.3 Victory Points")
def not_brought_home(m: Glory) -> bool:
    """Glory needs a crew or colonist decommissioned in LEO, and your Bernal will not do."""
    return (
        not m.in_leo or not m.decommissioned or m.card not in (Card.CREW, Card.COLONIST, Card.ROBOT_COLONIST)
    )


left_to_base(
    glory,
    "What earns glory",
    "7.1",
    "14.2 What's New",
    "22.3 Victory Points",
    when=lambda m: m.feat_disputed or m.card is Card.ROBOT_COLONIST or not in_play("endgame"),
)


class Venture(Facts):
    space_tourism: bool = fact(
        "Is it Space Tourism?", "For its second operation, see take-turn.", usually=False
    )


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
