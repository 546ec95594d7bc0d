"""Truce, the end of the War and what follows it (3F3, 3F4, 3F5)."""

from enum import StrEnum

from kg.rules import Action, Facts, at_issue, check, define, fact, given, stated

from ..bribes import Bribes, bribes_to_spend
from ..shorthand import normal, rare
from ..terms import WARTIME, Bloc, Ideology, Politics
from ..war import Times, chapter_3f, politics_fact
from .petitions import Petitioner, honor_petitioned, restrict


class Truce(Petitioner, Bribes):
    politics: Politics = politics_fact(Politics.WAR)
    bribes: int = fact(
        "How many bribes do you hold?", "Before paying.", range=(0, 20), optional=True, words=("bribes",)
    )
    paid: int = stated("How many bribes are paid in all, heroism chits included?", (0, 20))
    shares: list[int] = fact(
        "How many does each enemy get?",
        "One number for every enemy, 0 included.",
        range=(0, 9),
        optional=True,
    )
    paid_elsewhere: bool = rare("Does any of them go to an ally or the Pool?", "Not to an enemy.")


truce = Action(
    "truce",
    "Declare a truce",
    Truce,
    "3F3 Truce",
    phrases=(
        "declare a truce",
        "pay four bribes to stop the war",
        "call a ceasefire",
        "split the truce bribes among my enemies",
        "pause the war",
        "make peace with a delegate in honor",
    ),
    examples={"White buys a truce": {"player": "white", "shares": [3, 1]}},
)
truce.include(chapter_3f)


@truce.forbid("3F3 Truce", "3C4 What Is the Difference")
def no_war_to_stop(m: Truce) -> bool:
    """A truce ends only the War, not Anarchy."""
    return m.politics not in WARTIME


@restrict(truce, Ideology.HONOR, "3F3 Truce", "3D5c No Enemy Negotiation")
def no_envoy(m: Truce) -> bool:
    """A truce needs a petition in honor."""
    return not honor_petitioned(m)


@define("3F3a Cost")
def truce_cost(m: Truce) -> int:
    """A truce costs 4 bribes."""
    return 4


check(truce, "cost", "Cost in bribes", truce_cost)


@truce.forbid("3F3a Cost", because=lambda m: f"A truce costs 4 bribes, and you have {bribes_to_spend(m)}.")
def cannot_afford(m: Truce) -> bool:
    """You must have the 4 bribes."""
    return (at_issue(m, "bribes") or not given(m, "paid", "shares")) and bribes_to_spend(m) < truce_cost(m)


@truce.forbid("3F3a Cost", because=lambda m: f"A truce costs 4 bribes, not {sum(m.shares)}.")
def wrong_sum(m: Truce) -> bool:
    """The enemies get 4 bribes in all."""
    return given(m, "shares") and sum(m.shares) != truce_cost(m)


@truce.forbid("3F3a Cost")
def enemy_left_out(m: Truce) -> bool:
    """The bribes go to your enemies, and each gets at least one as far as they go round."""
    return m.paid_elsewhere or (given(m, "shares") and 0 in m.shares and max(m.shares) > 1)


class Standing(Times):
    politics: Politics = politics_fact(Politics.WAR)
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
)
end_war.include(chapter_3f)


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


end_war.show("war_ends", "The War ends", war_ends)
check(end_war, "winner", "Winning bloc", winner, shown=war_ends)


@end_war.forbid("3F4 War End")
def too_much(m: Standing) -> bool:
    """The war effects last until that Turn ends, and the War's winners have not thereby won the game."""
    return m.effects_stop_at_once or m.wins_game


class Regime(StrEnum):
    REPUBLIC = "space-republic"
    EMPIRE = "space-empire"


class Settlement(Facts):
    winner: Bloc = fact("Which bloc won the War?", "The one that all the chits show.")
    has_extremist: bool = fact("Is your extremist still on its chit?", "As the War ends.")
    bribes: int = fact("How many bribes do you hold?", "In your Reserves.", range=(0, 20), optional=True)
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
