"""What a failed or lost Future costs (P1.3.3, P1.5.2, and two Colonists in P2.2)."""

from kg.rules import Action, Choice, Facts, check, define, fact, given, mentioned, option, rare
from source_rules.hf3.table.modules import BERNAL_MODULE, COLONIST_MODULE, GW_MODULE, needs_endgame


class Setback(Choice):
    EPIC_HAZARD = "epic-hazard-failed"
    CONSCIOUSNESS = option("artificial-consciousness-failed", module=COLONIST_MODULE)
    STARSHIP = option("starship-crashed", module=GW_MODULE)
    COMET = option("comet-attempt-failed", module=COLONIST_MODULE)
    CARD_LOST = "card-lost-before-scoring"
    CARD_LOST_LATER = "other-card-lost-after-scoring"
    CULT_LEADER_DEAD = option("josephson-implants-decommissioned-after-scoring", module=COLONIST_MODULE)
    CULT_LEADER_RECRUITED = option("josephson-implants-recruited-after-scoring", module=COLONIST_MODULE)


DISASTERS = (Setback.EPIC_HAZARD, Setback.CONSCIOUSNESS)


class Bystander(Choice):
    ON_THE_SPACE = "card-or-figure-on-the-space"
    HEAVY_RADIATOR = "heavy-radiator-on-the-space"
    ABOARD = "card-aboard-the-starship"
    BERNAL = option("bernal", module=BERNAL_MODULE)
    HUMAN_ELSEWHERE = "human-card-or-colony-elsewhere"
    ELSEWHERE = "anything-else-elsewhere"


ON_THE_SPOT = (Bystander.ON_THE_SPACE, Bystander.HEAVY_RADIATOR, Bystander.ABOARD)


class Failure(Facts):
    setback: Setback = fact("What went wrong?", "The Josephson Implants carry Supreme Cult Leader.")
    stated_star_busted: bool = fact(
        "Is a blue disk put on a Future Star?", "On the best free one, or in place of a disk.", optional=True
    )
    piece: Bystander = fact(
        "After a failed roll, which piece is in question?", "Whoever owns it.", optional=True
    )
    piece_survives: bool = fact("Is that piece said to stay in play?", "A flipped radiator would.")
    site_survives: bool = rare(
        "After a failed Epic Hazard on a site, is the site left without a black disk?", "Or used."
    )

    def names_a_piece(self) -> bool:
        return given(self, "piece") or mentioned(self, "piece_survives")


fail = Action(
    "fail-future",
    "Apply a failed or lost Future",
    Failure,
    "P1.3.3 Failed Futures",
    phrases=(
        "what happens when an epic hazard fails",
        "bust a future star with a blue disk",
        "does a crashed starship bust a star",
        "are an opponent's pieces lost in my failed epic hazard",
        "lose Supreme Cult Leader when the Josephson Implants die",
        "Artificial Consciousness fails and kills every human",
    ),
    examples={"A crashed starship": {"setback": "starship-crashed", "stated_star_busted": True}},
)


fail.include(needs_endgame)


@define("P1.3.3 Failed Futures", "P1.5.2 Effects of Failure")
def busted_by_the_roll(m: Failure) -> bool:
    """A failed Epic Hazard roll busts the best free Star."""
    return m.setback in DISASTERS


@define("P2.2 Colonist Futures")
def cult_collapses(m: Failure) -> bool:
    """Supreme Cult Leader's Star is busted when its Colonist is decommissioned, whoever then owns it."""
    return m.setback is Setback.CULT_LEADER_DEAD


def tell(m: Failure) -> str:
    return "This busts a Future Star" if star_busted(m) else "This busts no Future Star"


@define("P1.3.3 Failed Futures")
def star_busted(m: Failure) -> bool:
    """A Star is busted by a failed Epic Hazard roll, or where a Future says so, and in no other way."""
    return busted_by_the_roll(m) or cult_collapses(m)


check(fail, "star_busted", "A Star is busted", star_busted, says=tell, needed=True)


@define("P2.2 Colonist Futures")
def humanity_ends(m: Failure) -> bool:
    """A failed Artificial Consciousness decommissions everyone's human cards and colonies, everywhere."""
    return m.setback is Setback.CONSCIOUSNESS and m.piece is Bystander.HUMAN_ELSEWHERE


@fail.forbid("P1.5.2 Effects of Failure")
def wrong_casualty(m: Failure) -> bool:
    """A failed Epic Hazard takes everyone's cards and figures on its space outright, all but Bernals."""
    if not m.names_a_piece() or m.setback not in DISASTERS:
        return False
    lost = m.piece in ON_THE_SPOT or humanity_ends(m)
    return m.piece_survives == lost


@fail.forbid("P2.3 GW Thruster Futures", "H6.1 Crash Hazards")
def wrong_wreckage(m: Failure) -> bool:
    """A starship's crash is an ordinary one: it takes every card aboard, and nothing else."""
    if not m.names_a_piece() or m.setback is not Setback.STARSHIP:
        return False
    return m.piece_survives == (m.piece is Bystander.ABOARD)


fail.explain(
    "casualties",
    lambda m: m.names_a_piece() and m.setback in DISASTERS,
    "A failed Epic Hazard takes everyone's cards and figures on its space, all but Bernals.",
    "P1.5.2 Effects of Failure",
)
fail.explain(
    "wreckage",
    lambda m: m.names_a_piece() and m.setback is Setback.STARSHIP,
    "A starship's crash takes every card aboard, and nothing else.",
    "P2.3 GW Thruster Futures",
)


@fail.forbid("P2.2 Colonist Futures")
def comet_does_harm(m: Failure) -> bool:
    """When a comet attempt fails, nothing happens to any piece."""
    return m.setback is Setback.COMET and m.names_a_piece() and not m.piece_survives


@fail.forbid("P1.5.2 Effects of Failure")
def site_spared(m: Failure) -> bool:
    """A failed Epic Hazard destroys its site, which is then good only for landing and lifting off."""
    return m.site_survives and m.setback in DISASTERS


@fail.allow("P2.2 Colonist Futures")
def cult_moves_on(m: Failure) -> bool:
    """A Hostile Recruit of the Josephson Implants does not cost the Star."""
    return m.setback is Setback.CULT_LEADER_RECRUITED


@fail.allow("P1.6.1 Progress Reset")
def progress_reset(m: Failure) -> bool:
    """Losing the card before scoring only resets the progress made."""
    return m.setback is Setback.CARD_LOST
