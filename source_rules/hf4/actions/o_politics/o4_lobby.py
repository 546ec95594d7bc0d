"""Lobbying for a Law (O4)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.a_changes.a3f_lobbying import Lobbying, lobby_in_conflict


class Lobby(Lobbying):
    """So far, only the facts that Module 3 reads."""


lobby = Action(
    "lobby",
    "Lobby to use an inactive Law",
    Lobby,
    "3A3f Lobby",
    phrases=(
        "lobby a law",
        "use an inactive law during anarchy",
        "lobby with a corrupt delegate",
        "spend a delegate and an aqua for a law",
        "lobbying in wartime",
        "lobby after the war is over",
    ),
    examples={"A corrupt delegate in peace": {"politics": "peace", "corrupt": True}},
)
lobby.include(lobby_in_conflict)
