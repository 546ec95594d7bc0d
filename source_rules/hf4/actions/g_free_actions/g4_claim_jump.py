"""Jumping a Claim (G4)."""

from kg.rules import Action, fact, rare
from source_rules.hf4.actions.m3_conflict.a_changes.a3a_felonies import Jump, claim_jump_in_conflict
from source_rules.hf4.table.cubes import PlacesDisk
from source_rules.hf4.table.modules import FUTURES, is_core_question
from source_rules.hf4.table.player import Whose
from source_rules.hf4.table.site import Claimed, Industrialized, Lunar
from source_rules.hf4.table.turn import FreeAction


class JumpedSite(Claimed, Industrialized, Lunar):
    """The Site whose Claim is taken."""


class ClaimJump(Jump, PlacesDisk, FreeAction):
    site: JumpedSite = fact("The Site")
    named_by_future: bool = rare(
        "Does a Future that you own name this Site?",
        "Such as Sedna, Triton, a centaur or a trojan.",
        module=FUTURES,
    )

    def is_by_choice(self) -> bool:
        return not self.mobile_factory

    def asks_for_humans(self) -> bool:
        return is_core_question(self, "politics", "relation")


claim_jump = Action(
    "claim-jump",
    "Claim Jump, or land a Mobile Factory on another's Claim",
    ClaimJump,
    "G4 Claim Jump",
    phrases=(
        "steal another player's claim",
        "claim jump a site that has a factory",
        "claim jump with a robonaut and no crew",
        "replace his claim disk with mine",
        "claim jump an enemy",
        "take over an opponent's claim during the war",
        "land my mobile factory on an enemy claim",
        "land a promoted freighter on my ally's claim",
        "jump my ally's claim",
    ),
    examples={
        "A Factory on it": {"politics": "peace", "privilege": "felonious", "site": {"factory": "opponent"}},
        "A Mobile Factory": {"politics": "war", "relation": "enemy", "mobile_factory": True},
    },
    assumes={"permission": False, "site.claim": Whose.OPPONENT},
)


@claim_jump.forbid("G4 Claim Jump")
def nothing_to_jump(m: ClaimJump) -> bool:
    """A Claim Jump replaces an opponent's Claim."""
    return m.site.busted or m.site.claim is not Whose.OPPONENT


@nothing_to_jump.unless("G4b Territoriality")
def luna_taken(m: ClaimJump) -> bool:
    """A Claim Jump also lets you prospect and claim Luna without the 1st Player's permission."""
    return m.site.luna and m.site.claim is Whose.NOBODY and not m.site.busted


@claim_jump.forbid("G4 Claim Jump")
def claim_industrialized(m: ClaimJump) -> bool:
    """A Claim with a Factory on it cannot be jumped."""
    return m.site.factory is not Whose.NOBODY


claim_jump.explain(
    "jumped",
    lambda m: (
        not m.mobile_factory
        and m.site.claim is Whose.OPPONENT
        and is_core_question(m, "politics", "relation")
    ),
    "By a Felony, your Human replaces a Claim that no Factory and no opposing Human guards.",
    "G4 Claim Jump",
)
claim_jump.include(claim_jump_in_conflict)
