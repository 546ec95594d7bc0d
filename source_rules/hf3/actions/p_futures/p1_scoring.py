"""Scoring a Future: the rules that all of them share (P1)."""

from kg.rules import Action, Rules, at_issue, given, mentioned
from source_rules.hf3.actions.p_futures.p0_names import (
    BY_A_COLONIST,
    COLONIST_FUTURES,
    COMETS,
    EPIC,
    FREIGHTER_FUTURES,
    GW_FUTURES,
    STARSHIPS,
    Future,
)
from source_rules.hf3.actions.p_futures.p1_epic_hazard import (
    epic_hazard,
    lowest_success,
    success,
    tell_outcome,
)
from source_rules.hf3.actions.p_futures.p1_facts import FutureClaim
from source_rules.hf3.table.modules import needs_endgame
from source_rules.high_frontier import Specialty

claim_future = Action(
    "claim-future",
    "Score a Future",
    FutureClaim,
    "P Futures",
    phrases=(
        "score a future",
        "put my disk on a future star",
        "score a second colonist future",
        "use an opponent's factory for my future",
        "launch the Enzmann or ammonia ice starship through a Sol exit",
        "announce Footfall or New Venus on a comet",
        "Beanstalk, Spacefaring, Planet Hunt or Star Wisp future",
        "SETI, NEO Mines, Pan-Sapiens or Supreme Cult Leader future",
        "Daedalus, Mass Beam, Fusion Candle, Protium or Black Hole future",
        "Antimatter, Beehive Ark, Climate Mirror, Uplift, Time Vault or Revolution future",
    ),
    examples={
        "Mass Beam without Venus": {"future": "mass-beam", "factory_sites": ["mercury", "mercury", "io"]},
        "Spacefaring": {"future": "spacefaring", "dirtside_hydration": 10},
    },
    asks=("politics", "bernal_promoted"),
    scope="A roll that you give was taken as a claim to the Star, unless you said that it fails.",
    assumes={"colonist_specialties": tuple(Specialty)},
)


def for_futures(*futures: Future) -> Rules[FutureClaim]:
    return claim_future.only(lambda m: m.future in futures)


def tell_roll(m: FutureClaim) -> str:
    return f"{tell_outcome(m)}."


def tell(m: FutureClaim) -> str:
    ready = "The Future's conditions are fulfilled"
    if m.is_epic() and m.rolled():
        return f"{ready}. {tell_roll(m)}"
    if m.is_epic() and m.future is not Future.PAN_SAPIENS:
        rolls = "each of two Epic Hazard rolls" if m.rolls_needed() == 2 else "its Epic Hazard roll"
        return f"{ready}, and it scores with {lowest_success(m)} or more on {rolls}."
    if m.future in STARSHIPS:
        return f"{ready}, and it scores unless its crash roll is a 1."
    return f"{ready}, so your disk goes on the best free Star."


def list_futures(clause: str, futures: list[Future]) -> None:
    @for_futures(*futures).allow(clause, "P1.3 Scoring Process", because=tell)
    def fulfilled(m: FutureClaim) -> bool:
        """A Future takes its Star once its conditions, and any roll, are fulfilled."""
        return m.future not in COMETS


list_futures("P2.1 Freighter Futures", FREIGHTER_FUTURES)
list_futures("P2.2 Colonist Futures", COLONIST_FUTURES)
list_futures("P2.3 GW Thruster Futures", GW_FUTURES)
claim_future.include(epic_hazard, when=lambda m: m.is_epic())
without_a_hazard = claim_future.only(lambda m: not m.is_epic())


claim_future.include(needs_endgame)


@claim_future.forbid("R2 Freighter Module")
def no_freighter_futures(m: FutureClaim) -> bool:
    """Without the Freighter deck there are no Freighter Futures."""
    return m.future in FREIGHTER_FUTURES


@claim_future.forbid("R3 Bernal Module")
def no_bernal_futures(m: FutureClaim) -> bool:
    """Without the Bernal module, a Future that needs a Bernal cannot be fulfilled."""
    return m.future in (Future.CLIMATE_MIRROR, Future.SPACEFARING, Future.TIME_VAULT)


@claim_future.forbid("R4 Colonist Module")
def no_colonist_futures(m: FutureClaim) -> bool:
    """Without the Colonist deck there are no Colonist Futures, and none that needs a Colonist."""
    return m.future in (*COLONIST_FUTURES, *BY_A_COLONIST, *STARSHIPS, Future.BLACK_HOLE, Future.PROTIUM)


@claim_future.forbid("R5 GW Thruster Module")
def no_gw_futures(m: FutureClaim) -> bool:
    """Without the GW Thruster deck there are no GW Thruster Futures, and no comet can be moved."""
    return m.future in (*GW_FUTURES, *COMETS)


@without_a_hazard.forbid("P1.1 Operational Requirement")
def card_not_showing(m: FutureClaim) -> bool:
    """The card with the Future must be yours, in play and promoted."""
    return not m.promoted


@without_a_hazard.forbid("P1.1 Operational Requirement")
def card_not_working(m: FutureClaim) -> bool:
    """A Freighter or GW Thruster must be operational for its Future."""
    return m.non_operational


@card_not_working.unless("P1.1 Operational Requirement")
def colonist_needs_no_power(m: FutureClaim) -> bool:
    """A Colonist's Future can be used even when the Colonist is not operational."""
    return m.is_on_a_colonist()


@without_a_hazard.allow("P1.1 Operational Requirement", "P2 List of Futures")
def card_anywhere(m: FutureClaim) -> bool:
    """With no Epic Hazard to perform, the card with the Future may be anywhere in play."""
    away = at_issue(m, "future_card_there") and not m.future_card_there
    return away and m.future not in STARSHIPS


@without_a_hazard.forbid("P1.3 Scoring Process")
def conditions_unmet(m: FutureClaim) -> bool:
    """A Future is scored only once all of its conditions are fulfilled."""
    return m.conditions_left > 0


@claim_future.forbid("P1.2 No Negotiation")
def borrows_a_piece(m: FutureClaim) -> bool:
    """Everything that a Future names must be your own, even if its owner would lend it."""
    return m.borrowed


@claim_future.forbid("P1.3 Scoring Process")
def scoring_put_off(m: FutureClaim) -> bool:
    """You must score a Future the moment that its conditions are fulfilled."""
    return m.postponed


@claim_future.forbid("P1.3 Scoring Process")
def wrong_star(m: FutureClaim) -> bool:
    """The disk goes on the free Star that is worth most."""
    return not m.highest_star and m.needs_a_free_star() and not m.only_announces()


@claim_future.forbid("P1.3 Scoring Process", "I9.2 Disk Limit")
def no_disk(m: FutureClaim) -> bool:
    """The Star takes one of your limited claim disks, which you may take back from a site."""
    return not m.disk_at_hand and not m.only_announces()


@without_a_hazard.forbid("P1.3.1 Total Limit")
def stars_all_taken(m: FutureClaim) -> bool:
    """No Future is scored once all four Stars have a disk, blue or not."""
    return m.stars_left == 0 and not m.only_announces()


@without_a_hazard.forbid("P1.3.2 Personal Limit")
def second_of_its_kind(m: FutureClaim) -> bool:
    """You score one Future of each kind at most: Freighter, Colonist and GW Thruster."""
    return m.scored_same_kind and not m.only_announces()


@claim_future.forbid("P1.4 Epic Hazard Operation", "P1.5 Epic Hazard Roll", because=tell_roll)
def scored_on_a_failure(m: FutureClaim) -> bool:
    """A Future is not scored when its Epic Hazard roll fails."""
    claimed = m.rolled() and not given(m, "stated_success")
    return claimed and m.is_epic() and not success(m)


@without_a_hazard.forbid("P1.4.4 Future Requirements Restriction")
def hazard_not_called_for(m: FutureClaim) -> bool:
    """This Future calls for no Epic Hazard, so none may be rolled for it."""
    return m.rolled() and m.future not in STARSHIPS


@claim_future.forbid("P1.5 Epic Hazard Roll")
def hazard_rolled_again(m: FutureClaim) -> bool:
    """An Epic Hazard is one roll, except for Antimatter Creation."""
    single = given(m, "rolls_made") and m.future in EPIC and m.future is not Future.ANTIMATTER
    return single and m.rolls_made != 1


@claim_future.impossible
def five_stars(m: FutureClaim) -> bool:
    """There are only four Future Stars."""
    return mentioned(m, "stars_left") and mentioned(m, "busted_stars") and m.stars_left + m.busted_stars > 4


@claim_future.forbid("P1.6.1 Progress Reset")
def counts_lost_progress(m: FutureClaim) -> bool:
    """Progress towards a Future is lost when its card leaves play or your control.
    This is the editors' own addition."""
    return m.progress_interrupted


@claim_future.allow("P1.3 Scoring Process")
def takes_a_star(m: FutureClaim) -> bool:
    """A fulfilled Future puts your claim disk on the best free Star at once."""
    return m.future is Future.UNDISPUTED


@claim_future.allow("N1 Game End")
def scored_in_the_last_rounds(m: FutureClaim) -> bool:
    """Free Stars can still be taken after the end of the game has been triggered."""
    return m.end_triggered
