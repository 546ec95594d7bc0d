"""Jumping an opponent's claim (G6)."""

from kg.rules import Action, change, fact, rare
from source_rules.hf3.table.felonies import Felony, felony_rules
from source_rules.hf3.table.site import Markings, OnAClaim
from source_rules.hf3.table.turn import FreeAction, free_action
from source_rules.high_frontier import Owner


class Jump(Felony, FreeAction, OnAClaim):
    third_player: bool = rare(
        "Does that human belong to a third player, with the claim's owner having none there?",
        "A third player may choose whether to stop you.",
    )
    factory_on_claim: bool = Markings.factory_on_claim
    claim: Owner = Markings.claim
    disks_left: int = fact(
        "How many claim disks are in your supply?",
        "You own nine. Count one that you take back first.",
        range=(0, 9),
        usually=1,
    )


claim_jump = Action(
    "claim-jump",
    "Jump an opponent's claim",
    Jump,
    "G6 Claim Jump",
    phrases=(
        "claim jump",
        "steal an opponent's claim",
        "replace their claim disk with mine",
        "take over a prospected site during anarchy",
        "jump a claim that has a factory",
        "does their crew defend the claim",
    ),
    examples={"In Anarchy": {"politics": "anarchy", "human_present": True, "opposing_human": False}},
    asks=("opposing_human", "politics"),
    assumes={"claim": Owner.OPPONENT},
)


@claim_jump.forbid("G6 Claim Jump")
def nothing_to_jump(m: Jump) -> bool:
    """Only an opponent's claim disk can be jumped."""
    return m.claim is not Owner.OPPONENT


@claim_jump.forbid("G6 Claim Jump", "B6 Felony", "B14 Industrialized Factory")
def claim_is_built_on(m: Jump) -> bool:
    """A claim with an Industrialized Factory on it cannot be jumped."""
    return m.factory_on_claim


@claim_jump.forbid("G6 Claim Jump", "B6.2 Humans Prevent")
def claim_is_defended(m: Jump) -> bool:
    """A claim cannot be jumped while its owner has a human on the site."""
    return m.opposing_human and not m.third_player


claim_jump.include(felony_rules("A Claim Jump", "G6 Claim Jump"))


@claim_jump.forbid("G6 Claim Jump", "I9.2 Disk Limit")
def no_disk_left(m: Jump) -> bool:
    """You need a claim disk in your supply."""
    return m.disks_left == 0


@claim_jump.remedy("G11.1 Claim Disk Decommission")
def take_a_disk_back(m: Jump) -> dict[str, object] | None:
    """First decommission a claim of yours that holds no factory."""
    return change(m, disks_left=1) if no_disk_left(m) else None


claim_jump.include(free_action)
