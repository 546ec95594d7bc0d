"""Questions that only the core book or Modules 0 to 2 can answer."""

from kg.rules import Action, Choice, Facts, Gap, define, fact


class Topic(Choice):
    SETUP = "core-setup"
    TURN = "turn-order"
    STACKS = "stack-limits"
    FREE_ACTIONS = "free-actions"
    MOVEMENT = "burns-and-fuel"
    HAZARD = "hazard-roll"
    FLYBY = "flyby"
    OPERATIONS = "income-and-other-operations"
    CUBE_LIMIT = "cube-limit"
    SUPPORTS = "supports"
    EVENTS = "events"
    PURGE = "purge-die-numbers"
    GLORY = "glory"
    GAME_END = "core-scoring"
    NEGOTIATION = "binding-deals"
    POLITICS = "fundraise-and-laws"
    VOTE_TALLY = "vote-tally"
    PRIVILEGES = "faction-privileges"
    EPIC_HAZARD = "epic-hazard"
    FREIGHTERS = "freighters"
    FUTURES = "future-requirements"
    BERNALS = "bernals"
    COLONISTS = "colonists"


# The section that Module 3 points to for each topic, and the clause in which it does so.
SECTIONS: dict[Topic, tuple[str, ...]] = {
    Topic.SETUP: ("C", "3A2 Module 3 Setup"),
    Topic.TURN: ("D1", "3E1c Usage"),
    Topic.STACKS: ("E3", "3A3b Dropstone Stacks"),
    Topic.FREE_ACTIONS: ("G", "3D8a Combat Sequence"),
    Topic.MOVEMENT: ("H", "3A3d Intercept"),
    Topic.HAZARD: ("H7", "3D5e No FINAO", "3D1b Sabotage"),
    Topic.FLYBY: ("H8", "3D7d Dropstone Insertion"),
    Topic.OPERATIONS: ("I", "3D4 War/Anarchy"),
    Topic.CUBE_LIMIT: ("I7f", "3E2k Capture"),
    Topic.SUPPORTS: ("J1", "3E1c Usage"),
    Topic.EVENTS: ("K2", "3C3 What Happens"),
    Topic.PURGE: ("K2e", "3C3c Purge Roll"),
    Topic.GLORY: ("L", "3D9c POW Chit"),
    Topic.GAME_END: ("M2", "3G Module 3 Endgame"),
    Topic.NEGOTIATION: ("N", "3D5c No Enemy Negotiation"),
    Topic.POLITICS: ("O", "3Aa Modules", "3A3f Lobby"),
    Topic.VOTE_TALLY: ("O3a", "3B3b Diplomacy"),
    Topic.PRIVILEGES: ("B6a", "3C4f Both Swap"),
    Topic.EPIC_HAZARD: ("1A6", "3F1g Building Space Elevators"),
    Topic.FREIGHTERS: ("1B", "3E7f Mobile Factories"),
    Topic.FUTURES: ("1D", "3F2 Futures & Combat"),
    Topic.BERNALS: ("2B", "3E9 Bernal Unanchor"),
    Topic.COLONISTS: ("2C", "3A3g War/Anarchy Colonist Limit"),
}
GAPS = {
    topic: Gap(
        "3A3 Core",
        *clauses,
        why=f"Module 3 leaves this to section {place} of the core book or Modules 0 to 2, which "
        "are not at hand.",
        external=place,
    )
    for topic, (place, *clauses) in SECTIONS.items()
}


class Question(Facts):
    topic: Topic = fact("What is the question about?", "The ruling names the section to look up.")


core_rule = Action(
    "core-rule",
    "Look up a rule that Module 3 does not hold",
    Question,
    "3A3 Core",
    phrases=(
        "how much fuel does a burn take",
        "what do I need on a hazard roll",
        "take income or fundraise",
        "which ideology does the purge die hit",
        "what does this law or privilege do",
        "what does this future require",
        "a rule from the core game",
    ),
    examples={"A hazard roll": {"topic": "hazard-roll"}},
)


@core_rule.forbid("3A3 Core")
def core_forbids(m: Question) -> bool:
    """Module 3 changes only some of the core rules, and leaves the rest to their own books."""
    return GAPS[m.topic]()


@define("3A3 Core")
def section(m: Question) -> str:
    """Module 3 points to this section for the rule."""
    return SECTIONS[m.topic][0]


core_rule.show("section", "Section to look up", section, needed=True)
