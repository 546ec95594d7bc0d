"""Lobbying in War and peace (3A3f)."""

from kg.rules import Rules, normal
from source_rules.hf4.table.assembly import Corruptible, assembly, laws_void
from source_rules.hf4.table.player import Funds, Payment
from source_rules.hf4.table.politics import Times


class Lobbying(Times, Funds, Payment, Corruptible):
    own_delegate: bool = normal("Is it your delegate, in that Law's Ideology?", "It is the one that lobbies.")
    delegate_spent: bool = normal("Is the delegate Decommissioned?", "Lobbying uses it up.")


lobby_in_conflict: Rules[Lobbying] = Rules()
lobby_in_conflict.include(assembly)


@lobby_in_conflict.forbid("3A3f Lobby", "3D2e Lobbying")
def no_laws(m: Lobbying) -> bool:
    """No Law can be lobbied in War or Anarchy."""
    return laws_void(m)


@lobby_in_conflict.forbid("3A3f Lobby", "3D2 Delegate Corruption", "3D2g Lingering Corruption")
def corrupt_lobbyist(m: Lobbying) -> bool:
    """A corrupt delegate cannot lobby, and stays corrupt when peace returns."""
    return m.corrupt
