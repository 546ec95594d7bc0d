"""The two events that take a player's heaviest exposed card: Glitch (L2.2) and Pad Explosion (L2.3)."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from kg.rules import Action, Choice, Facts, Rule, change, check, define, fact, given, option, stated
from source_rules.hf3.table.modules import BERNAL_MODULE, COLONIST_MODULE, FREIGHTER_MODULE
from source_rules.hf3.table.stack import Contents


class Kind(Choice):
    PATENT_CARD = "patent-card"
    CREW = "crew"
    COLONIST = option("colonist", module=COLONIST_MODULE)
    ROBOT_COLONIST = option("robot-colonist", module=COLONIST_MODULE)
    FREIGHTER = option("freighter", module=FREIGHTER_MODULE)
    BERNAL = option("bernal", module=BERNAL_MODULE)
    FFT = option("fft", "FFT")
    MOBILE_FACTORY = option("mobile-factory", module=FREIGHTER_MODULE)


class Exposed(Facts):
    mass: int = fact("What is its mass?", "On the side that is up.", range=(0, 23), words=("mass",))
    kind: Kind = fact("What kind of card is it?", "Colonist is a non-robot one.", usually=Kind.PATENT_CARD)
    utility_fog: bool = Contents.utility_fog


class Accident(Facts):
    chosen: int = fact(
        "Which card does the player decommission?",
        "Its place in the list, from 1. Give 0 if the player loses none.",
        range=(0, 40),
        optional=True,
    )
    cards_lost: int = fact("How many cards does the player lose?", "If any.", range=(1, 9), usually=1)
    stated_lost_mass: int = stated("What mass is the lost card said to have?", (0, 23))


A = TypeVar("A", bound=Accident)


@define("B7 FFT")
def is_a_tank(card: Exposed) -> bool:
    """An FFT is a card of mass 1."""
    return card.kind is Kind.FFT


def mass_of(card: Exposed) -> int:
    return 1 if is_a_tank(card) else card.mass


def heaviest_card_rules(
    action: Action[A],
    cards: Callable[[A], Sequence[Any]],
    at_risk: Callable[[A, Any], bool],
    excused: Callable[[A], bool] = lambda m: False,
    cancelled: Callable[[A], bool] = lambda m: False,
) -> Rule[A, int]:
    """One of the heaviest cards at risk must go. Returns the mass of such a card.

    excused: whether a card's text may let the player depart from that.
    cancelled: whether a card's text lets the player lose nothing.
    """
    clause = f"{action.cite.id} {action.cite.title}"

    def exposed(m: A) -> list[Exposed]:
        return [card for card in cards(m) if at_risk(m, card)]

    def choice(m: A) -> Any:
        return cards(m)[m.chosen - 1]

    def takes_a_card(m: A) -> bool:
        return given(m, "chosen") and 0 < m.chosen <= len(cards(m))

    @action.impossible
    def not_in_the_list(m: A) -> bool:
        """The chosen card must be one of those listed."""
        return given(m, "chosen") and m.chosen > len(cards(m))

    @define(clause)
    def cards_at_risk(m: A) -> int:
        """Only unprotected cards are considered, and with none, nothing happens."""
        return len(exposed(m))

    @define(clause)
    def lost_mass(m: A) -> int:
        """The card lost is one with the greatest mass among those at risk."""
        return max((mass_of(card) for card in exposed(m)), default=0)

    action.show("cards_at_risk", "Cards at risk", cards_at_risk, needed=lambda m: not given(m, "chosen"))
    check(
        action, "lost_mass", "Mass of the card lost", lost_mass, says="The heaviest card at risk has mass {}"
    )

    @action.forbid(clause)
    def safe_card_taken(m: A) -> bool:
        """That card is out of this event's reach, so it cannot be the one that is lost."""
        return takes_a_card(m) and not at_risk(m, choice(m))

    @action.forbid(
        clause,
        because=lambda m: f"A card of mass {lost_mass(m)} must go, not one of mass {mass_of(choice(m))}.",
    )
    def lighter_card_taken(m: A) -> bool:
        """The card lost must be one of the heaviest at risk."""
        if not takes_a_card(m) or not at_risk(m, choice(m)):
            return False
        rivals = (card for card in exposed(m) if card is not choice(m))
        return any(mass_of(card) > mass_of(choice(m)) for card in rivals) and not excused(m)

    @action.forbid(clause, because=lambda m: f"A card of mass {lost_mass(m)} is at risk, and must be lost.")
    def nothing_lost(m: A) -> bool:
        """A card must be lost unless every one of them is protected."""
        return (
            given(m, "chosen") and m.chosen == 0 and cards_at_risk(m) > 0 and not (cancelled(m) or excused(m))
        )

    @action.forbid(clause)
    def several_lost(m: A) -> bool:
        """Each player loses one card at most."""
        return m.cards_lost > 1

    def loss_in_words(m: A) -> str:
        if not cards_at_risk(m):
            return "Every card is protected, so none is lost."
        if cancelled(m) or excused(m):
            return "A card's text lets the player depart from losing the heaviest card at risk."
        return f"A card of mass {lost_mass(m)} is lost, the heaviest at risk. The player picks among ties."

    @action.allow(clause, "C1 Voluntary versus Involuntary Decommissions", because=loss_in_words)
    def heaviest_lost(m: A) -> bool:
        """Each player loses a heaviest unprotected card, choosing among ties. With none, nothing happens."""
        return not (safe_card_taken(m) or lighter_card_taken(m) or nothing_lost(m))

    @action.remedy(clause)
    def take_the_heaviest(m: A) -> dict[str, object] | None:
        """Decommission a heaviest card among those at risk, or none if all are safe."""
        heaviest = [card for card in exposed(m) if mass_of(card) == lost_mass(m)]
        return change(m, chosen=cards(m).index(heaviest[0]) + 1 if heaviest else 0)

    return lost_mass
