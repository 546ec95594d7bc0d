"""What owning or completing a Future changes about other moves (1D1c, 1D5b)."""

from kg.rules import given
from source_rules.hf4.actions.g_free_actions.g4_claim_jump import ClaimJump
from source_rules.hf4.actions.o_politics.o4_lobby import Lobby, no_lobbyist
from source_rules.hf4.table.futures import Future, has_completed
from source_rules.hf4.table.humans import Felony, law_abiding
from source_rules.hf4.table.laws import lobby_cost


@law_abiding.unless("1D1c Manifest Destiny")
def manifest_destiny(m: Felony) -> bool:
    """You may Claim Jump a Site that a Future of yours names, even if you are not allowed Felonies."""
    return isinstance(m, ClaimJump) and m.named_by_future


@no_lobbyist.unless("1D5b Supreme Cult")
def cult_lobbyist(m: Lobby) -> bool:
    """After the supreme cult Future you keep the delegate with which you lobby."""
    if m.delegate_spent or not has_completed(m, Future.SUPREME_CULT):
        return False
    return m.own_delegate and not (given(m, "aqua") and m.aqua < lobby_cost(m))
