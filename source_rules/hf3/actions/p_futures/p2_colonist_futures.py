"""The Futures on Colonist cards (P2.2)."""

from kg.rules import Gap, at_issue, book, define, total
from source_rules.hf3.actions.p_futures.p0_names import COMETS, IN_PERSON, Future
from source_rules.hf3.actions.p_futures.p1_facts import FutureClaim, Place
from source_rules.hf3.actions.p_futures.p1_scoring import for_futures
from source_rules.hf3.table.lab import serves_as_lab
from source_rules.hf3.table.performer import wrong_specialty
from source_rules.hf3.table.site import Science
from source_rules.hf3.table.terms import Moment
from source_rules.high_frontier import Government, Owner, Zone

CLAUSE = "P2.2 Colonist Futures"
NEAR_EARTH = (Zone.VENUS, Zone.EARTH, Zone.MARS)

in_person = for_futures(*IN_PERSON)


@in_person.forbid(CLAUSE)
def not_in_person(m: FutureClaim) -> bool:
    """This Future's own Colonist must perform the operation."""
    return m.by_another_card()


consciousness = for_futures(Future.CONSCIOUSNESS)


@consciousness.forbid(CLAUSE)
def nothing_to_redeem(m: FutureClaim) -> bool:
    """Artificial Consciousness takes only a Star with a blue disk, never a free one."""
    return m.busted_stars == 0


@consciousness.forbid(CLAUSE)
def not_at_a_tno_factory(m: FutureClaim) -> bool:
    """Artificial Consciousness needs a TNO science site with your factory on it."""
    return m.site.science is not Science.TNO_SCIENCE or m.site.factory is not Owner.YOU


comet = for_futures(*COMETS)


@comet.allow(CLAUSE)
def announced(m: FutureClaim) -> bool:
    """Giving up a purple GW Thruster at your comet's factory starts the attempt, and a War."""
    return m.comet.announcing


@comet.forbid(CLAUSE)
def no_engine_for_the_comet(m: FutureClaim) -> bool:
    """The attempt costs a promoted GW Thruster with its supports, all but radiators."""
    return not m.comet.tw_thruster


@comet.forbid(CLAUSE)
def not_your_comet(m: FutureClaim) -> bool:
    """The attempt starts at a factory of your own on a Synodic Comet."""
    no_comet = (m.comet.announcing or at_issue(m.site, "synodic_comet")) and not m.site.synodic_comet
    return no_comet or (m.comet.announcing and m.site.factory is not Owner.YOU)


@comet.forbid("G Free Actions", CLAUSE)
def announced_out_of_time(m: FutureClaim) -> bool:
    """The announcement is a free action: on your own turn, and not during a move."""
    return m.comet.announcing and m.moment in (Moment.OPPONENTS_TURN, Moment.DURING_MOVEMENT)


@comet.forbid("G Free Actions", "J2.10 Free Actions and Combat")
def announced_in_combat(m: FutureClaim) -> bool:
    """The announcement is not made during a combat. This is the editors' own addition."""
    return m.comet.announcing and m.moment is Moment.DURING_COMBAT


@comet.forbid(CLAUSE)
def peace_kept(m: FutureClaim) -> bool:
    """The announcement moves the Politics disk to a War space of your choice."""
    return not m.comet.moves_to_war


@comet.forbid(
    CLAUSE,
    because=lambda m: (
        f"The comet needs {book.comet_turns} of your turns, and the count so far is {m.comet.turns_since}."
    ),
)
def comet_still_falling(m: FutureClaim) -> bool:
    """The announcement scores nothing: the comet takes until your turn number {comet_turns} after it."""
    return not m.comet.announcing and m.comet.turns_since < book.comet_turns


footfall = for_futures(Future.FOOTFALL)


@footfall.forbid(CLAUSE)
def second_footfall(m: FutureClaim) -> bool:
    """Only one Footfall attempt runs at a time."""
    return m.comet.attempt_under_way and m.comet.announcing


@footfall.forbid(CLAUSE)
def footfall_foiled(m: FutureClaim) -> bool:
    """Footfall fails if the comet's factory is removed, even if it is replaced."""
    return m.comet_lost_its_factory()


footfall_scores = Gap(
    CLAUSE,
    why="The Footfall entry speaks of a 12th turn, but never says when or how the Future is scored.",
    readings=("It is scored at the start of the 12th turn, like New Venus.", "Its card sets other terms."),
    external="the card",
)


@footfall.forbid(CLAUSE)
def footfall_not_due(m: FutureClaim) -> bool:
    """Footfall is scored only when its terms say so."""
    return not m.comet.announcing and not footfall_scores()


new_venus = for_futures(Future.NEW_VENUS)
new_venus_needs_its_factory = Gap(
    CLAUSE,
    why="Footfall fails if the comet's factory is removed, and the New Venus entry is silent on that.",
    readings=("New Venus fails in the same way.", "Only losing the Colonist spoils New Venus."),
)


@new_venus.forbid(CLAUSE)
def new_venus_foiled(m: FutureClaim) -> bool:
    """The comet may need its factory until it arrives."""
    return m.comet_lost_its_factory() and new_venus_needs_its_factory()


@new_venus.forbid(CLAUSE)
def new_venus_late(m: FutureClaim) -> bool:
    """New Venus is scored as turn number {comet_turns} begins, and no later."""
    return not m.comet.announcing and m.comet.turns_since > book.comet_turns


@new_venus.allow(CLAUSE, "P1.3 Scoring Process")
def venus_remade(m: FutureClaim) -> bool:
    """The comet is destroyed, and the Venus aerostat is cleared and gets your claim and factory."""
    return not m.comet.announcing


neo_mines = for_futures(Future.NEO_MINES)


@define(CLAUSE)
def mines_listed(m: FutureClaim) -> int:
    """NEO Mines counts your claims on size 1 sites from the Venus zone to the Mars zone."""
    return sum(stake.size == 1 and stake.zone in NEAR_EARTH for stake in m.claims)


mines = total(neo_mines, "neo_claims", "The number of claims that count", mines_listed)


@define(CLAUSE)
def neo_claims(m: FutureClaim) -> int:
    """NEO Mines counts your claims on size 1 sites from the Venus zone to the Mars zone."""
    return mines(m)


neo_mines.show("neo_claims", "Claims that count", neo_claims)


@neo_mines.forbid(
    CLAUSE,
    because=lambda m: (
        f"NEO Mines needs {book.neo_mines} size 1 claims from Venus to Mars, and you have {neo_claims(m)}."
    ),
)
def too_few_mines(m: FutureClaim) -> bool:
    """NEO Mines needs {neo_mines} claims that count."""
    return neo_claims(m) < book.neo_mines


pan_sapiens = for_futures(Future.PAN_SAPIENS)


@pan_sapiens.forbid(
    CLAUSE,
    because=lambda m: (
        f"Pan-Sapiens needs {book.pan_sapiens_recruits} recruits by Epic Hazard, and "
        f"you have {m.charisma_recruits}."
    ),
)
def too_few_converts(m: FutureClaim) -> bool:
    """Pan-Sapiens needs {pan_sapiens_recruits} Colonists recruited by its card's Epic Hazard."""
    return m.charisma_recruits < book.pan_sapiens_recruits


@pan_sapiens.forbid(CLAUSE, "P1.4.2 Promoted Card Location Restriction")
def converts_from_afar(m: FutureClaim) -> bool:
    """The Group Mind Immortalists must be on the space of the Colonist that they recruit."""
    return at_issue(m, "future_card_there") and not m.future_card_there


@pan_sapiens.forbid(CLAUSE, "I5.3 Peace Requirement")
def converts_in_war(m: FutureClaim) -> bool:
    """The Group Mind Immortalists recruit nobody during War."""
    return at_issue(m, "politics") and m.politics is Government.WAR


revolution = for_futures(Future.REVOLUTION)


@revolution.forbid(CLAUSE)
def revolution_in_peace(m: FutureClaim) -> bool:
    """Revolution needs the Politics disk on a War space."""
    return m.politics is not Government.WAR


@revolution.forbid(
    CLAUSE,
    because=lambda m: (
        f"Revolution needs {book.revolution_colonists} human Colonists in play, "
        f"and you have {m.human_colonists}."
    ),
)
def too_few_rebels(m: FutureClaim) -> bool:
    """Revolution needs {revolution_colonists} human Colonists or emancipated robots, anywhere in play."""
    return m.human_colonists < book.revolution_colonists


seti = for_futures(Future.SETI)


@seti.forbid(CLAUSE)
def one_camp_only(m: FutureClaim) -> bool:
    """SETI needs your factories in both the Trojan Camp and the Greek Camp."""
    return m.lacks(Place.TROJAN_CAMP, Place.GREEK_CAMP)


cult = for_futures(Future.CULT_LEADER)


@cult.forbid(CLAUSE)
def no_peaceful_victory(m: FutureClaim) -> bool:
    """Supreme Cult Leader needs you to win an election that is held outside War."""
    return not m.won_election or m.politics is Government.WAR


@cult.forbid(
    CLAUSE,
    because=lambda m: (
        f"You need more Colonist votes than each opponent: {m.votes} does not beat {m.opponent_votes}."
    ),
)
def outvoted(m: FutureClaim) -> bool:
    """Supreme Cult Leader needs more Colonist votes than any one opponent."""
    return m.votes <= m.opponent_votes


time_vault = for_futures(Future.TIME_VAULT)


@time_vault.forbid(CLAUSE)
def vault_too_near(m: FutureClaim) -> bool:
    """Time Vault is performed at your Bernal, which needs a Dirtside in the Neptune zone."""
    return not m.at_bernal or not m.neptune_dirtside


uplift = for_futures(Future.UPLIFT)


@uplift.forbid(CLAUSE)
def not_the_emancipator(m: FutureClaim) -> bool:
    """Only the Robot Emancipator can attempt Uplift."""
    return m.emancipator is not Owner.YOU


@uplift.forbid(CLAUSE)
def not_science_at_a_lab(m: FutureClaim) -> bool:
    """Uplift is a science operation at a Lab, by any Crew or Colonist with that specialty."""
    return wrong_specialty(m) or not serves_as_lab(m, m.lab)


@uplift.forbid("P1.2 No Negotiation")
def borrowed_lab(m: FutureClaim) -> bool:
    """The Lab must be your own, even if its owner would lend it."""
    return m.lab.owner is not Owner.YOU


von_neumann = for_futures(Future.VON_NEUMANN)


@von_neumann.forbid(
    CLAUSE,
    because=lambda m: (
        f"Von Neumann needs {book.von_neumann_robots} emancipated robots there, and "
        f"you have {m.emancipated_robots}."
    ),
)
def too_few_robots(m: FutureClaim) -> bool:
    """Von Neumann needs {von_neumann_robots} of your emancipated robots at the factory."""
    return m.emancipated_robots < book.von_neumann_robots


@von_neumann.forbid(CLAUSE)
def not_a_robot_at_your_factory(m: FutureClaim) -> bool:
    """One of the emancipated robots performs Von Neumann's operation, at a factory of your own."""
    return m.by_another_card() or m.robots_are_unfree() or m.site.factory is not Owner.YOU
