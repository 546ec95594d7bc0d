"""Scoring a Future: the rules that all of them share (P1)."""

from kg.judge import Action, Rules, at_issue, given
from source_rules.hf3.actions.endgame.future_facts import FutureClaim
from source_rules.hf3.actions.endgame.future_names import (
    COLONIST_FUTURES,
    EPIC,
    FREIGHTER_FUTURES,
    GW_FUTURES,
    Future,
)
from source_rules.hf3.actions.epic_hazard import epic_hazard, success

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
)
claim_future.include(epic_hazard, when=lambda m: m.future in EPIC)
without_a_hazard = claim_future.each(lambda m: [] if m.future in EPIC else [m])


def for_futures(*futures: Future) -> Rules[FutureClaim]:
    return claim_future.each(lambda m: [m] if m.future in futures else [])


@claim_future.forbid("R7 Endgame Module")
def no_futures(m: FutureClaim) -> bool:
    """Without the Endgame module nobody scores a Future."""
    return True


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
    """Without the Colonist deck there are no Colonist Futures."""
    return m.future in COLONIST_FUTURES


@claim_future.forbid("R5 GW Thruster Module")
def no_gw_futures(m: FutureClaim) -> bool:
    """Without the GW Thruster deck there are no GW Thruster Futures."""
    return m.future in GW_FUTURES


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
    return at_issue(m, "future_card_there") and not m.future_card_there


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
    return not m.highest_star and m.needs_a_free_star()


@claim_future.forbid("P1.3 Scoring Process", "I9.2 Disk Limit")
def no_disk(m: FutureClaim) -> bool:
    """The Star takes one of your limited claim disks, which you may take back from a site."""
    return not m.disk_at_hand


@without_a_hazard.forbid("P1.3.1 Total Limit")
def stars_all_taken(m: FutureClaim) -> bool:
    """No Future is scored once all four Stars have a disk, blue or not."""
    return m.stars_left == 0 and not m.only_announces()


@without_a_hazard.forbid("P1.3.2 Personal Limit")
def second_of_its_kind(m: FutureClaim) -> bool:
    """You score one Future of each kind at most: Freighter, Colonist and GW Thruster."""
    return m.scored_same_kind and not m.only_announces()


@claim_future.forbid("P1.4 Epic Hazard Operation", "P1.5 Epic Hazard Roll")
def scored_on_a_failure(m: FutureClaim) -> bool:
    """A Future is not scored when its Epic Hazard roll fails."""
    return given(m, "roll") and not given(m, "stated_success") and m.future in EPIC and not success(m)


@claim_future.forbid("P1.6.1 Progress Reset")
def counts_lost_progress(m: FutureClaim) -> bool:
    """Progress towards a Future is lost when its card leaves play or your control."""
    return m.progress_interrupted


@claim_future.allow("P1.3 Scoring Process")
def takes_a_star(m: FutureClaim) -> bool:
    """A fulfilled Future puts your claim disk on the best free Star at once."""
    return m.future is Future.UNDISPUTED
