"""The Epic Hazard operation and its roll (I17, P1.4, P1.5)."""

from fractions import Fraction

from kg.rules import ASK, Action, book, check, count, define, fact, given, normal, rare, stated
from kg.rules.facts import Said
from source_rules.hf3.table.card import Patent
from source_rules.hf3.table.exposure import Roll
from source_rules.hf3.table.modules import BERNAL_MODULE, needs_endgame
from source_rules.hf3.table.performer import Operation, Performer, operation
from source_rules.hf3.table.terms import in_words
from source_rules.high_frontier import Specialty


def tno_lab_implied(said: Said) -> object:
    """Only the map shows whether a factory beyond Neptune stands on a TNO science site."""
    return ASK if {"pluto", "charon", "sedna"} & set(said.factory_sites or ()) else None


class EpicHazard(Operation):
    future_card_there: bool = fact(
        "Is the card with the Future on the space of the operation?", "Whatever its own text says."
    )
    promoted: bool = normal("Is that card yours, in play and purple side up?", "All three.")
    non_operational: bool = Patent.non_operational
    colonist_future: bool = rare("Is that card a Colonist?", "Not a Freighter or GW Thruster.")
    future_has_skull: bool = normal(
        "Does the Future call for an Epic Hazard operation?", "It shows a skull and Op."
    )
    conditions_left: int = count(
        "How many of the Future's other conditions are still to be fulfilled?",
        "Go through its entry in the list of Futures.",
        9,
    )
    named_specialty: Specialty = fact(
        "Which specialty does the Future name?", "Leave it out if any will do.", optional=True
    )
    stars_left: int = fact(
        "How many Future Stars have no disk?",
        "There are four.",
        range=(0, 4),
        usually=4,
        follows=lambda said: ASK if said.busted_stars == 4 else 4 - (said.busted_stars or 0),
    )
    scored_same_kind: bool = rare(
        "Have you scored a Future of this card's kind?", "Freighter, Colonist or GW Thruster."
    )
    futures_served: int = fact(
        "How many Futures is this one operation to satisfy?", "With its roll.", range=(1, 3), usually=1
    )
    pays_to_skip: bool = Roll.pays_to_skip
    tno_lab: bool = rare("Do you have a Lab on a TNO science site?", "Anywhere.", follows=tno_lab_implied)
    comet_claims: int = fact("How many Synodic Comets have your claim?", "Anywhere.", range=(0, 9))
    comet_science_dirtside: bool = rare(
        "Is one of those comets a science site and your Dirtside?",
        "It needs your factory, and your Bernal on the comet itself.",
        follows=lambda said: ASK if (said.comet_claims or 0) > 1 and said.module_on("bernal") else None,
        module=BERNAL_MODULE,
    )
    factory_letters: int = count(
        "How many different letters do your Industrialized Factories have?", "Anywhere.", 5
    )
    roll: int = fact("What is rolled?", "One die.", range=(1, 6), optional=True, words=("roll", "rolls"))
    stated_success: bool = stated("Is it said to succeed?")

    def specialty(self) -> Specialty | None:
        return self.named_specialty if given(self, "named_specialty") else None

    def is_on_a_colonist(self) -> bool:
        return self.colonist_future

    def card_is_absent(self) -> bool:
        return not self.future_card_there

    def needs_a_free_star(self) -> bool:
        return True

    def rolls_needed(self) -> int:
        return 1

    def worst_roll(self) -> int:
        return self.roll

    def has_tno_lab(self) -> bool:
        return self.tno_lab


epic_hazard = Action(
    "epic-hazard",
    "Attempt an Epic Hazard",
    EpicHazard,
    "P1.4 Epic Hazard Operation",
    phrases=(
        "perform an epic hazard operation",
        "roll the epic hazard for my future",
        "what are the odds on an epic hazard roll",
        "pay to skip an epic hazard",
        "do an epic hazard remotely",
        "improve my epic hazard roll with a TNO lab",
    ),
    examples={"With a TNO Lab": {"future_card_there": True, "tno_lab": True, "roll": 2}},
    scope="The Future's own conditions were taken as you gave them.",
)


epic_hazard.include(needs_endgame)


@epic_hazard.allow("P1.4 Epic Hazard Operation", "I17 Epic Hazard & Other Operations")
def operation_spent(m: EpicHazard) -> bool:
    """An Epic Hazard takes an operation, and the Future scores only if the roll succeeds."""
    return m.future_has_skull


@epic_hazard.allow("P1.4.1 Specialty")
def specialty_in_question(m: EpicHazard) -> bool:
    """Any specialty will do, unless the Future names one."""
    return given(m, "named_specialty", "crew_specialties") or m.performer is Performer.COLONIST


@epic_hazard.forbid("P1.4.2 Promoted Card Location Restriction", "I1.4.2 Epic Hazards")
def future_card_absent(m: EpicHazard) -> bool:
    """The card with the Future must be on the space of the operation."""
    return m.card_is_absent()


@epic_hazard.forbid("P1.1 Operational Requirement")
def future_not_showing(m: EpicHazard) -> bool:
    """The card with the Future must be yours, in play and promoted."""
    return not m.promoted


@epic_hazard.forbid("P1.4.2 Promoted Card Location Restriction", "P1.1 Operational Requirement")
def future_card_dead(m: EpicHazard) -> bool:
    """The card with the Future must be operational."""
    return m.non_operational


@future_card_dead.unless("P1.1 Operational Requirement")
def colonist_future_stands(m: EpicHazard) -> bool:
    """A Colonist's Future can be used even when the Colonist is not operational."""
    return m.is_on_a_colonist()


@epic_hazard.forbid("P1.4.3 No Remote Control", "I1.4.2 Epic Hazards")
def performed_remotely(m: EpicHazard) -> bool:
    """The Crew or Colonist that performs an Epic Hazard must be on its space."""
    return m.performer_absent()


@epic_hazard.forbid("P1.4.4 Future Requirements Restriction")
def future_not_ready(m: EpicHazard) -> bool:
    """You may attempt it only for a Future that calls for it, with the other conditions fulfilled."""
    return not m.future_has_skull or m.conditions_left > 0


@epic_hazard.forbid("P1.4.4 Future Requirements Restriction", "P1.3.1 Total Limit")
def no_star_left(m: EpicHazard) -> bool:
    """You may not attempt it when all four Future Stars are taken."""
    return m.stars_left == 0 and m.needs_a_free_star()


@epic_hazard.forbid("P1.4.4 Future Requirements Restriction", "P1.3.2 Personal Limit")
def kind_already_scored(m: EpicHazard) -> bool:
    """You may not attempt it for a second Future of one kind."""
    return m.scored_same_kind


@epic_hazard.forbid("P1.4.5 One Future per Operation")
def two_futures_at_once(m: EpicHazard) -> bool:
    """One Epic Hazard operation serves one Future."""
    return m.futures_served > 1


@epic_hazard.forbid("P1.5 Epic Hazard Roll")
def roll_bought_off(m: EpicHazard) -> bool:
    """No payment skips an Epic Hazard roll."""
    return m.pays_to_skip


@define("P1.5 Epic Hazard Roll")
def lowest_success(m: EpicHazard) -> int:
    """It takes a roll of {epic_roll} to succeed."""
    return book.epic_roll


def odds_improved(m: EpicHazard) -> str:
    comets, letters = in_words(book.prepared_comets), in_words(book.prepared_letters)
    ways = f"A TNO Lab, {comets} comet claims with a science Dirtside, or factories of {letters} letters"
    return f"{ways}: a {book.prepared_epic_roll} or more succeeds."


def well_prepared(m: EpicHazard) -> bool:
    return (
        m.has_tno_lab()
        or (m.comet_science_dirtside and m.comet_claims >= book.prepared_comets)
        or m.factory_letters >= book.prepared_letters
    )


@lowest_success.instead("P1.5.1 Increasing Odds", when=well_prepared, because=odds_improved)
def better_odds(m: EpicHazard) -> int:
    """With a TNO Lab, enough comet claims or enough factory letters, a {prepared_epic_roll} will do."""
    return book.prepared_epic_roll


@define("P1.5 Epic Hazard Roll")
def success_in_6(m: EpicHazard) -> int:
    """One die is rolled."""
    return 7 - lowest_success(m)


@define("P1.5 Epic Hazard Roll")
def odds(m: EpicHazard) -> Fraction:
    """One die is rolled."""
    return Fraction(success_in_6(m), 6) ** m.rolls_needed()


@define("P1.5 Epic Hazard Roll")
def success(m: EpicHazard) -> bool:
    """The roll must reach the lowest number that succeeds."""
    return m.worst_roll() >= lowest_success(m)


def tell_outcome(m: EpicHazard) -> str:
    result = "succeeds" if success(m) else "fails"
    return f"The Epic Hazard takes {lowest_success(m)} or more, so a {m.worst_roll()} {result}"


epic_hazard.show("success_in_6", "Faces of the die that succeed", success_in_6)
epic_hazard.show("odds", "Chance of success", odds)
check(
    epic_hazard,
    "success",
    "Succeeds",
    success,
    says=tell_outcome,
    clauses=("P1.5 Epic Hazard Roll", "P1.5.1 Increasing Odds"),
    shown=lambda m: given(m, "roll"),
    needed=True,
)


@epic_hazard.allow("P1.5.2 Effects of Failure")
def disaster(m: EpicHazard) -> bool:
    """A failure decommissions everything on the space but Bernals, destroys a site and busts a Star."""
    return given(m, "roll") and not success(m)


epic_hazard.include(operation)
