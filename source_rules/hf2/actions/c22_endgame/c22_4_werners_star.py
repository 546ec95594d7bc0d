"""The Werner's Star solitaire (22.4)."""

from enum import StrEnum

from kg.rules import Action, Facts, check, define, fact, in_play, stated
from source_rules.hf2.table.terms import DIE, Card, Destination
from source_rules.hf2.wording import compared

ALL_MODULES = "freighter and bernal and colonist and gw-thruster and endgame"


class Cause(StrEnum):
    SENILITY_THRESHOLD = "senility-threshold"
    FAILED_RADIATION_ROLL = "failed-radiation-roll"
    BOOSTED = "boosted"
    BORN = "born"


class Aging(Facts):
    cause: Cause = fact(
        "What has happened to the human?", "The Senility Threshold is at 12:00 on the Sunspot Cycle."
    )
    age: int = fact(
        "How many Age Disks had the card before?",
        "Without the one added now.",
        range=(0, 11),
        words=("age", "disks"),
    )
    roll: int = fact(
        "What was rolled for the Cancer Risk?", "The die as it fell.", range=DIE, words=("rolls",)
    )
    stated_age: int = stated("How many Age Disks is it said to have now?", (0, 99))
    stated_survives: bool = stated("Does the human survive?")
    stated_destination: Destination = stated("Where does a human lost to cancer go?")


aging = Action(
    "age-colonist",
    "Age a human in Werner's Star",
    Aging,
    "22.4A Colonist Card Senility",
    phrases=(
        "pass the senility threshold",
        "roll a cancer risk in Werner's Star",
        "add an age disk to my colonists",
        "Werner fails a radiation roll",
        "starting age of a boosted human",
        "my old colonist dies",
    ),
    examples={
        "A roll below the new age": {
            "cause": "senility-threshold",
            "age": 2,
            "roll": 2,
            "stated_survives": True,
        }
    },
)


@define("22.4A Colonist Card Senility")
def new_age(m: Aging) -> int:
    """A human is boosted with 2 Age Disks or born with none,
    and gains one at the threshold or from radiation.
    """
    return {Cause.BOOSTED: 2, Cause.BORN: 0}[m.cause] if m.cause in (Cause.BOOSTED, Cause.BORN) else m.age + 1


@define("22.4A Colonist Card Senility")
def survives(m: Aging) -> bool:
    """After the new Age Disk is added, a roll below the age kills; radiation itself does not."""
    return m.cause in (Cause.BOOSTED, Cause.BORN) or m.roll >= new_age(m)


@define("22.4A Colonist Card Senility")
def buried(m: Aging) -> Destination:
    """A human lost to cancer leaves the game."""
    return Destination.OUT_OF_PLAY


check(aging, "age", "The number of Age Disks", new_age, needed=True)
check(aging, "survives", "Does the human survive?", survives)
compared(aging, survives, "roll")
check(aging, "destination", "The card's destination", buried, shown=lambda m: not survives(m))


class Deed(StrEnum):
    SELF_PROMOTION = "self-promotion"
    PARENTHOOD = "parenthood"
    LEAVE_BERNAL = "leave-bernal"


class Life(Facts):
    operation: Deed = fact(
        "What does the card attempt?", "For an ordinary operation, use that operation's action."
    )
    card: Card = fact(
        "Which card is it?", "Werner is your crew, and a colonist is a human one.", usually=Card.COLONIST
    )
    age: int = fact("How many Age Disks has it?", "Each is 12 years.", range=(0, 11), words=("age", "disks"))
    roll: int = fact("What was rolled?", "The die as it fell.", range=DIE, words=("rolls",))
    in_bernal: bool = fact("Is it in a Bernal?", "Promoted or not.", usually=True)
    stated_success: bool = stated("Does the attempt succeed?")
    paid: int = stated("How many WT are paid for the attempt?", (0, 99))
    stated_age: int = stated("How many Age Disks is it said to have afterwards?", (0, 99))


life = Action(
    "werner-operation",
    "Self-promote or have a child in Werner's Star",
    Life,
    "22.4A Colonist Card Senility",
    phrases=(
        "self-promote a colonist in Werner's Star",
        "Werner tries to become a parent",
        "have a child in the Bernal",
        "roll under my age to promote",
        "move a newborn out of the Bernal",
        "an emancipated robot tries parenthood",
    ),
    examples={"A young parent": {"operation": "parenthood", "age": 2, "roll": 3, "stated_success": True}},
)


@life.forbid("22.4A Colonist Card Senility")
def too_young(m: Life) -> bool:
    """Until its first Age Disk, a child neither operates nor leaves the Bernal."""
    return m.card is Card.COLONIST and m.age == 0


@life.forbid("22.4A Colonist Card Senility")
def wrong_candidate(m: Life) -> bool:
    """Only a human colonist promotes itself."""
    return m.operation is Deed.SELF_PROMOTION and m.card is not Card.COLONIST


@life.forbid("22.4A Colonist Card Senility")
def no_parent(m: Life) -> bool:
    """A parent is a crew or human colonist in a Bernal; robots are sterile, even when emancipated."""
    return m.operation is Deed.PARENTHOOD and (m.card not in (Card.CREW, Card.COLONIST) or not m.in_bernal)


@define("22.4A Colonist Card Senility")
def attempt_succeeds(m: Life) -> bool:
    """Self-promotion needs a roll below the age, and parenthood one above it."""
    return m.roll < m.age if m.operation is Deed.SELF_PROMOTION else m.roll > m.age


@define("22.4A Colonist Card Senility")
def attempt_cost(m: Life) -> int:
    """Self-promotion costs 1 WT; parenthood costs a colonist its age, and the crew nothing."""
    if m.operation is Deed.SELF_PROMOTION:
        return 1
    return m.age if m.operation is Deed.PARENTHOOD and m.card is Card.COLONIST else 0


@define("22.4A Colonist Card Senility")
def age_kept(m: Life) -> int:
    """A card keeps its Age Disks when it promotes itself."""
    return m.age


check(
    life,
    "success",
    "Does the attempt succeed?",
    attempt_succeeds,
    shown=lambda m: m.operation is not Deed.LEAVE_BERNAL,
)
compared(life, attempt_succeeds, "roll")
check(life, "cost", "The cost in WT", attempt_cost)
check(life, "age", "The number of Age Disks", age_kept)


class Dream(Facts):
    tw_future: bool = fact(
        "Have you attained a TW thruster's Future?", "Freighter and colonist Futures do not count."
    )
    age: int = fact(
        "How many Age Disks has Werner?", "At that moment.", range=(0, 11), words=("age", "disks")
    )
    werner_lost: bool = fact("Has Werner been decommissioned?", "At any time.", usually=False)
    son_arrived: bool = fact(
        "Did Werner leave in a starship, and his son reach a habitable or living planet?",
        "Both are needed.",
        usually=False,
        module="interstellar",
    )


win = Action(
    "win-werners-star",
    "Win Werner's Star",
    Dream,
    "22.4B Victory",
    phrases=(
        "win Werner's Star",
        "attain a TW future before Werner is 60",
        "Werner gets his fifth age disk",
        "Werner is decommissioned",
        "Werner's son reaches a habitable planet",
        "claim the solitaire victory",
    ),
    examples={"Too old": {"tw_future": True, "age": 5}},
)


@win.forbid("22.4 Werner's Star")
def module_missing(m: Dream) -> bool:
    """Werner's Star is played with every module."""
    return not in_play(ALL_MODULES)


@win.forbid("22.4B Victory", "22.4A Colonist Card Senility")
def dream_unmet(m: Dream) -> bool:
    """You win by a TW thruster's Future, with Werner still in play and short of his fifth Age Disk."""
    return m.werner_lost or not m.tw_future or m.age >= 5


@dream_unmet.unless("22.4C Interstellar Victory", "22.4B Victory")
def son_arrives(m: Dream) -> bool:
    """You also win if Werner sets out for the stars and his son reaches a habitable or living planet."""
    return m.son_arrived
