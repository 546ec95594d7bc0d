"""The Werner's Star solitaire (22.4)."""

from enum import StrEnum

from kg.rules import (
    Action,
    Choice,
    Facts,
    Gap,
    Rules,
    book,
    check,
    define,
    fact,
    in_play,
    option,
    rare,
    stated,
)
from source_rules.hf2.actions.c15_set_up.c15_0_set_up import set_up
from source_rules.hf2.table.bernal import InBernal
from source_rules.hf2.table.card import Age, OneCard, Promoted
from source_rules.hf2.table.modules import CARD_MODULES
from source_rules.hf2.table.performer import Shift
from source_rules.hf2.table.player import must_afford
from source_rules.hf2.table.terms import DIE, Card, Destination

WERNER = ("22.4 Werner's Star", "22.4A Colonist Card Senility")


class Cause(StrEnum):
    SENILITY_THRESHOLD = "senility-threshold"
    FAILED_RADIATION_ROLL = "failed-radiation-roll"
    BOOSTED = "boosted"
    BORN = "born"


class Aging(Age):
    cause: Cause = fact(
        "What has happened to the human?", "The Senility Threshold is at 12:00 on the Sunspot Cycle."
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
    """A human is boosted with {boosted_age} Age Disks or born with none, and later gains one at a time."""
    if m.cause in (Cause.BOOSTED, Cause.BORN):
        return book.boosted_age if m.cause is Cause.BOOSTED else 0
    return m.age + 1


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
aging.show_compared(survives, roll="Roll")
check(aging, "destination", "The card's destination", buried, shown=lambda m: not survives(m))


class Deed(Choice):
    SELF_PROMOTION = "self-promotion"
    PARENTHOOD = "parenthood"
    LEAVE_BERNAL = option("leave-bernal", "leave Bernal")


class Life(OneCard, Age, InBernal, Shift, Promoted):
    operation: Deed = fact(
        "What does the card attempt?", "For an ordinary operation, use that operation's action."
    )
    roll: int = fact("What was rolled?", "The die as it fell.", range=DIE, words=("rolls",))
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
    assumes={"card": Card.COLONIST, "in_bernal": True},
)


@life.forbid("22.4A Colonist Card Senility")
def too_young(m: Life) -> bool:
    """Until its first Age Disk, a child neither operates nor leaves the Bernal."""
    return m.card is Card.COLONIST and m.age == 0


@life.forbid("22.4A Colonist Card Senility")
def wrong_candidate(m: Life) -> bool:
    """Only a human colonist that is not yet purple promotes itself."""
    return m.operation is Deed.SELF_PROMOTION and (m.card is not Card.COLONIST or m.promoted)


@life.forbid("22.4A Colonist Card Senility")
def no_parent(m: Life) -> bool:
    """A parent is a crew or human colonist in a Bernal; robots are sterile, even when emancipated."""
    return m.operation is Deed.PARENTHOOD and (m.card not in (Card.CREW, Card.COLONIST) or not m.in_bernal)


@life.forbid("16.0A Colonist Operations", "16.0 Operations")
def no_time_for_it(m: Life) -> bool:
    """The attempt takes the card's one operation, and a colonist has none on the turn that it arrives."""
    return m.operation is not Deed.LEAVE_BERNAL and (m.already_operated or m.arrived_this_turn)


@define("22.4A Colonist Card Senility")
def attempt_succeeds(m: Life) -> bool:
    """Self-promotion needs a roll below the age, and parenthood one above it."""
    return m.roll < m.age if m.operation is Deed.SELF_PROMOTION else m.roll > m.age


@define("22.4A Colonist Card Senility")
def attempt_cost(m: Life) -> int:
    """Self-promotion costs {self_promotion_price} WT, and parenthood the card's usual wage."""
    if m.operation is Deed.SELF_PROMOTION:
        return book.self_promotion_price
    return book.wage_per_age_disk * m.age if m.operation is Deed.PARENTHOOD and m.card is Card.COLONIST else 0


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
life.show_compared(attempt_succeeds, roll="Roll")
check(life, "cost", "The cost in WT", attempt_cost, clauses=WERNER)
check(life, "age", "The number of Age Disks", age_kept, clauses=WERNER)
must_afford(life, attempt_cost, "22.4A Colonist Card Senility")


class Dream(Age):
    tw_future: bool = fact(
        "Have you attained a TW thruster's Future?", "Freighter and colonist Futures do not count."
    )
    werner_lost: bool = rare("Has Werner been decommissioned?", "At any time.")
    son_arrived: bool = rare(
        "Did Werner leave in a starship, and his son reach a habitable or living planet?",
        "Both are needed.",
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


whole_game: Rules[Facts] = Rules()
for action in (set_up, aging, life, win):
    action.include(whole_game)


@whole_game.forbid("22.4 Werner's Star")
def module_missing(m: Facts) -> bool:
    """Werner's Star is played with every module."""
    return not in_play(f"{CARD_MODULES} and endgame")


@win.forbid("22.4B Victory", "22.4A Colonist Card Senility")
def dream_unmet(m: Dream) -> bool:
    """You win by a TW thruster's Future, with Werner alive and short of {werner_age_limit} Age Disks."""
    return m.werner_lost or not m.tw_future or m.age >= book.werner_age_limit


werner_must_live = Gap(
    "22.4C Interstellar Victory",
    "22.4A Colonist Card Senility",
    why="Werner's son wins by reaching a planet, yet the game is lost if Werner is decommissioned.",
    readings=("Werner must last until his son arrives.", "The son wins even if Werner dies on the way."),
)


@dream_unmet.unless("22.4C Interstellar Victory", "22.4B Victory")
def son_arrives(m: Dream) -> bool:
    """You also win if Werner sets out for the stars and his son reaches a habitable or living planet."""
    return m.son_arrived and not (m.werner_lost and werner_must_live())
