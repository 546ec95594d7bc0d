"""The end of the War, and what follows it (3F4, 3F5)."""

from kg.rules import Action, Choice, check, define, fact, given, mentioned, normal, rare, stated
from source_rules.hf4.actions.m3_conflict.a_changes.a_variants import chapter_3f
from source_rules.hf4.table.assembly import OwnExtremist
from source_rules.hf4.table.blocs import Bloc
from source_rules.hf4.table.bribes import HeldBribes
from source_rules.hf4.table.politics import WARTIME, Politics, Times


class Standing(Times):
    loyalist_chits: int = fact(
        "How many of the six chits show the Loyalist side?", "After combat or the defection.", range=(0, 6)
    )
    all_players_in: Bloc = fact(
        "If a defection has left every player in one bloc, which?", "Leave it out otherwise.", optional=True
    )
    stated_war_ends: bool = fact("Is the War said to end?", "No if it is said to go on.", usually=True)
    stated_winner: Bloc = stated("Which bloc is said to win it?")
    effects_stop_at_once: bool = rare(
        "Are the war effects dropped before the Turn ends?", "Restrictions, say."
    )
    wins_game: bool = rare("Is winning the War said to win the game?", "Without scoring.")


end_war = Action(
    "end-war",
    "See whether the War ends, and who wins it",
    Standing,
    "3F4 War End",
    phrases=(
        "is the war over",
        "all six propaganda chits are on one side",
        "which bloc wins the war",
        "everyone is in the same bloc after a defection",
        "five chits are loyalist, does the war end",
        "declare victory in the war of independence",
    ),
    examples={"Six for Independence": {"loyalist_chits": 0}},
    assumes={"politics": Politics.WAR},
)
end_war.include(chapter_3f)


@end_war.impossible
def players_without_chits(m: Standing) -> bool:
    """Every player's bloc is shown by a chit, so the six chits cannot all show the other one."""
    if not (mentioned(m, "all_players_in") and mentioned(m, "loyalist_chits")):
        return False
    return m.loyalist_chits == (0 if m.all_players_in is Bloc.LOYALIST else 6)


@define("3F4 War End", "3B3 Propaganda")
def war_ends(m: Standing) -> bool:
    """The War ends when all six chits show one bloc, or a defection leaves all players in one."""
    return m.politics in WARTIME and (given(m, "all_players_in") or m.loyalist_chits in (0, 6))


@define("3F4 War End")
def winner(m: Standing) -> Bloc:
    """The bloc that has all the chits, or all the players, wins the War."""
    if given(m, "all_players_in"):
        return m.all_players_in
    return Bloc.LOYALIST if m.loyalist_chits == 6 else Bloc.INDEPENDENCE


@end_war.forbid("3F4 War End", "3B3 Propaganda")
def miscalled(m: Standing) -> bool:
    """The War ends just when all six chits show one bloc, or a defection leaves all players in one."""
    return m.stated_war_ends != war_ends(m)


end_war.explain(
    "one_bloc_left",
    lambda m: war_ends(m) and not given(m, "stated_winner"),
    "All six chits, or all the players, are in one bloc, so the War ends.",
    "3F4 War End",
)
end_war.show("war_ends", "The War ends", war_ends)
check(end_war, "winner", "Winning bloc", winner, shown=war_ends)


@end_war.forbid("3F4 War End")
def too_much(m: Standing) -> bool:
    """The war effects last until that Turn ends, and the War's winners have not thereby won the game."""
    return m.effects_stop_at_once or m.wins_game


class Regime(Choice):
    REPUBLIC = "space-republic"
    EMPIRE = "space-empire"


class Settlement(OwnExtremist, HeldBribes):
    winner: Bloc = fact("Which bloc won the War?", "The one that all the chits show.")
    stated_bribes_forfeited: int = stated("How many of them do you hand over?", (0, 20))
    stated_defeated: bool = stated("Are you said to have lost the War?")
    recipients_have_extremists: bool = normal("Do the players who get them have extremists?", "All of them.")
    stated_regime: Regime = stated("Which postwar rules are said to apply?")
    stated_assembly_kept: bool = stated("Is the assembly, with its delegates and Laws, said to stay?")
    law_has_most_delegates: bool = normal(
        "Does the Active Law return to an Ideology with the most delegates?", "A tie for most will do."
    )
    first_player_chooses: bool = normal("Does the 1st Player choose it?", "Among those that tie.")
    first_player_changes: bool = rare("Does another player later become 1st Player?", "After the War.")


settle_war = Action(
    "settle-war",
    "Settle up after the War",
    Settlement,
    "3F5 Postbellum",
    phrases=(
        "what happens after the war is won",
        "forfeit my bribes as a defeated player",
        "where does the active law go after independence wins",
        "dissolve the assembly after a loyalist victory",
        "space republic or space empire",
        "does the first player change in the empire",
    ),
    examples={"A defector pays": {"winner": "loyalist", "has_extremist": False, "bribes": 3}},
    asks=("has_extremist", "bribes"),
)
settle_war.include(chapter_3f)


@define("3F4b Revival", "3F4c Dissolution")
def assembly_kept(m: Settlement) -> bool:
    """An Independence victory revives the assembly; a Loyalist one removes it with all that is on it."""
    return m.winner is Bloc.INDEPENDENCE


@define("3F5 Postbellum", "3F5a Space Republic", "3F5b Space Empire")
def regime(m: Settlement) -> Regime:
    """An Independence victory brings the Space Republic, and a Loyalist one the Space Empire."""
    return Regime.REPUBLIC if assembly_kept(m) else Regime.EMPIRE


@settle_war.forbid("3F4b Revival")
def misplaced_law(m: Settlement) -> bool:
    """The 1st Player returns the Active Law to one of the Ideologies with the most delegates."""
    return not (m.law_has_most_delegates and m.first_player_chooses)


@settle_war.forbid("3F4c Dissolution")
def usurper(m: Settlement) -> bool:
    """After a Loyalist victory, the 1st Player stays so for the rest of the game."""
    return m.first_player_changes and not assembly_kept(m)


@define("3F4d Defeated Players")
def defeated(m: Settlement) -> bool:
    """Every player without an extremist has lost the War, whichever bloc they are in."""
    return not m.has_extremist


@define("3F4d Defeated Players")
def bribes_forfeited(m: Settlement) -> int:
    """A player without an extremist hands over all their bribes; the others keep theirs."""
    return m.bribes if defeated(m) else 0


@settle_war.forbid("3F4d Defeated Players")
def wrong_heirs(m: Settlement) -> bool:
    """Forfeited bribes go to players with extremists, as the loser chooses."""
    return not m.recipients_have_extremists


def about_the_regime(m: Settlement) -> bool:
    return not given(m, "bribes", "stated_defeated", "stated_bribes_forfeited")


check(settle_war, "regime", "Postwar rules", regime, needed=about_the_regime)
check(settle_war, "assembly_kept", "The assembly stays", assembly_kept)
check(settle_war, "defeated", "You have lost the War", defeated)
check(settle_war, "bribes_forfeited", "Bribes handed over", bribes_forfeited)
