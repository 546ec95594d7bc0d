"""Finding the clause for a topic, or saying that its book is not at hand."""

from kg.rules import Action, Choice, Facts, Gap, define, fact, option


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
    MODULE_4 = option("module-4", "Module 4: Exodus")
    MODULE_5 = option("module-5", "Module 5: Economy")
    VARIANTS = option("variants", "A variant or scenario of the appendix")


# Each topic's clause, and then those in which Module 3 builds on it.
CLAUSES: dict[Topic, tuple[str, ...]] = {
    Topic.SETUP: ("C Core Setup", "3A2 Module 3 Setup"),
    Topic.TURN: ("D1 Player Turn Phase", "3E1c Usage"),
    Topic.STACKS: ("E3 Number of Stacks", "3A3b Dropstone Stacks"),
    Topic.FREE_ACTIONS: ("G Free Actions", "3D8a Combat Sequence"),
    Topic.MOVEMENT: ("H Movement", "3A3d Intercept"),
    Topic.HAZARD: ("H7 Hazard Rolls", "3D5e No FINAO", "3D1b Sabotage"),
    Topic.FLYBY: ("H8 Flybys", "3D7d Dropstone Insertion"),
    Topic.OPERATIONS: ("I Operations", "3D4 War/Anarchy"),
    Topic.CUBE_LIMIT: ("I7f Cube Limit", "3E2k Capture"),
    Topic.SUPPORTS: ("J1 Using Supports", "3E1c Usage"),
    Topic.EVENTS: ("K2 Event Roll", "3C3 What Happens"),
    Topic.PURGE: ("K2e Anarchy Event", "3C3c Purge Roll"),
    Topic.GLORY: ("L Glories", "3D9c POW Chit"),
    Topic.GAME_END: ("M2 Scoring", "3G Module 3 Endgame"),
    Topic.NEGOTIATION: ("N Negotiation", "3D5c No Enemy Negotiation"),
    Topic.POLITICS: ("O Module 0", "3Aa Modules", "3A3f Lobby"),
    Topic.VOTE_TALLY: ("O3a Vote Tally", "3B3b Diplomacy"),
    Topic.PRIVILEGES: ("B6a Faction Privilege", "3C4f Both Swap"),
    Topic.EPIC_HAZARD: ("1A6 Epic Hazard", "3F1g Building Space Elevators"),
    Topic.FREIGHTERS: ("1B Freighters", "3E7f Mobile Factories"),
    Topic.FUTURES: ("1D Futures", "3F2 Futures & Combat"),
    Topic.BERNALS: ("2B Bernals", "3E9 Bernal Unanchor"),
    Topic.COLONISTS: ("2C Colonists", "3A3g War/Anarchy Colonist Limit"),
}
OTHER_BOOKS = {
    Topic.MODULE_4: "Module 4",
    Topic.MODULE_5: "Module 5",
    Topic.VARIANTS: "The appendix of variants",
}
NOT_AT_HAND = {
    topic: Gap("A2d The Modular Rule", why=f"{title} is not at hand. See your own copy.", external=title)
    for topic, title in OTHER_BOOKS.items()
} | {
    Topic.PURGE: Gap(
        *CLAUSES[Topic.PURGE],
        why="K2e has the Purge Roll, but its die numbers are on the assembly placard, which is not at hand.",
        external="assembly placard",
    )
}


class Question(Facts):
    topic: Topic = fact(
        "What is the question about?", "The ruling names the clause to read.", words=("in", "about", "from")
    )


core_rule = Action(
    "core-rule",
    "Find the clause for a topic, or ask about Modules 4 and 5 or a variant",
    Question,
    "A Introduction",
    phrases=(
        "a rule from the core game",
        "where in the rulebook is this rule",
        "which ideology does the purge die hit",
        "a rule from module 4 exodus",
        "fulfill or auction a contract in the exodus module",
        "spaceborn colonists and cybernetics in module 4",
        "a rule from module 5 economy",
        "found a company or buy shares in the economy module",
        "a variant or scenario from the appendix",
        "how does the solitaire or cooperative variant work",
        "the rules of the quick start variant",
        "what is this variant in the appendix",
        "how do I play the variant or scenario",
        "the solo variant, the grand campaign or another scenario",
        "a rule of space diamonds or race for glory",
    ),
    examples={"A hazard roll": {"topic": "hazard-roll"}, "Module 4": {"topic": "module-4"}},
)


@core_rule.forbid("A Introduction")
def book_missing(m: Question) -> bool:
    """The core rules are expanded by Modules and variants, each in a book of its own."""
    return m.topic in NOT_AT_HAND and NOT_AT_HAND[m.topic]()


def lead_to(topic: Topic) -> None:
    clause = CLAUSES[topic][0]
    core_rule.only(lambda m: m.topic is topic).explain(
        "look_up", lambda _: True, f"No move was judged: the rule is in {clause}.", *CLAUSES[topic]
    )


for topic in CLAUSES:
    lead_to(topic)


@define("A Introduction", "3A3 Core")
def section(m: Question) -> str:
    """This is where the rule stands."""
    return OTHER_BOOKS.get(m.topic) or CLAUSES[m.topic][0].partition(" ")[0]


core_rule.show("section", "Section to look up", section, needed=True)
