"""Lobbying for a Law (O4)."""

from kg.rules import Action, at_issue, check, given, rare
from source_rules.hf4.actions.m3_conflict.a_changes.a3f_lobbying import Lobbying, lobby_in_conflict
from source_rules.hf4.table.assembly import Ideology, InIdeology, laws_void
from source_rules.hf4.table.blocs import Bloc, Situation
from source_rules.hf4.table.futures import Starred
from source_rules.hf4.table.laws import Law, Laws, enacted, free_in_war, lobby_cost
from source_rules.hf4.table.politics import UNREST, WARTIME
from source_rules.hf4.table.turn import FreeAction


class Lobby(InIdeology, Lobbying, Laws, Situation, FreeAction, Starred):
    pad_explosion: bool = rare("Is a pad explosion being resolved?", "After the Event Roll.")

    def keeps_to_your_turn(self) -> bool:
        return not self.pad_explosion


lobby = Action(
    "lobby",
    "Lobby to use an inactive Law",
    Lobby,
    "O4 Lobby",
    phrases=(
        "lobby a law",
        "spend a delegate and an aqua for a law",
        "lobby twice in one turn",
        "lobby while unity is active",
        "lobby for insurance after the event roll",
        "use an inactive law during anarchy",
        "lobby with a corrupt delegate",
        "lobbying in wartime",
        "lobby after the war is over",
    ),
    examples={
        "Under unity": {"politics": "peace", "active_law": "unity"},
        "A corrupt delegate in peace": {"politics": "peace", "corrupt": True},
    },
    asks_when={"active_law": {"ideology": "centrist"}},
)


check(lobby, "cost", "Cost in Aqua", lobby_cost)


@lobby.forbid("O4 Lobby", "3A3f Lobby")
def no_lobbyist(m: Lobby) -> bool:
    """Lobbying takes {lobby_price} Aqua, and Decommissions a delegate of yours in that Ideology."""
    return not (m.own_delegate and m.delegate_spent) or (given(m, "aqua") and m.aqua < lobby_cost(m))


@lobby.forbid("O4 Lobby")
def lobbied_twice(m: Lobby) -> bool:
    """You may lobby only once in a Turn."""
    return given(m, "lobbied") and m.lobbied in Ideology


@lobby.forbid("O4 Lobby")
def already_active(m: Lobby) -> bool:
    """Only an inactive Law is lobbied: an active one is yours to use already."""
    return at_issue(m, "ideology") and enacted(Law(m, m.ideology))


@lobby.allow("O4 Lobby", "3A3f Lobby")
def lobbying(m: Lobby) -> bool:
    """A delegate and {lobby_price} Aqua buy the use of an inactive Law for your Turn."""
    return not laws_void(m) and not free_in_war(m)


@lobby.forbid("O4a Centrist Law", "O5g Mishap Insurance")
def centrist_untimely(m: Lobby) -> bool:
    """The centrist Law is lobbied only during a pad explosion, and no other Law is lobbied then."""
    return at_issue(m, "ideology") and (m.ideology is Ideology.CENTRIST) != m.pad_explosion


@lobby.allow("O4a Centrist Law", "O5g Mishap Insurance")
def insurance_lobbied(m: Lobby) -> bool:
    """After the Event Roll of a pad explosion you may lobby the centrist Law, even out of Turn."""
    return m.pad_explosion


@lobby.allow("O4b Anarchy/War", "K2e Anarchy Event")
def lobbied_in_unrest(m: Lobby) -> bool:
    """Laws may be lobbied in Anarchy and in War."""
    return m.politics in UNREST and not laws_void(m)


@lobby.forbid("1D2c Casus Belli", "O4b Anarchy/War", module="not module-3")
def independent_lobbyist(m: Lobby) -> bool:
    """In a War of Independence, the glossary lets only Loyalists lobby."""
    return m.politics in WARTIME and m.bloc is Bloc.INDEPENDENCE


@lobby.forbid("O5c UN General Assembly")
def assembly_in_session(m: Lobby) -> bool:
    """While the unity Law is active, nobody may lobby."""
    return enacted(Law(m, Ideology.UNITY))


lobby.include(lobby_in_conflict)
