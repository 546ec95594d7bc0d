"""Laws and delegates: lobbying, suborning and dismissal (3A3f, 3B2, 3C3, 3D2)."""

from kg.rules import Action, Gap, Rules, change, check, define, fact, given, stated

from ..bribes import Bribes, bribery, bribes_to_spend
from ..shorthand import count, explain, normal, rare
from ..terms import EMPIRE, UNREST, Color, Home
from ..war import Chit, Faction, Situation, Times, core_anarchy, core_anarchy_rule, hostile, war_or_anarchy

assembly: Rules[Times] = Rules()


@assembly.forbid("3F4c Dissolution", "3F5b Space Empire")
def dissolved(m: Times) -> bool:
    """After a Loyalist victory there is no assembly: no Laws, delegates or propaganda."""
    return m.politics in EMPIRE


@define("3C3b Remove Star Token", "3C4a Both Suspend")
def laws_void(m: Times) -> bool:
    """From the moment that War or Anarchy breaks out, no Law can be active or lobbied."""
    if core_anarchy(m):
        return core_anarchy_rule()
    return war_or_anarchy(m) or m.politics in UNREST


class Lobbying(Times):
    corrupt: bool = rare("Is the delegate corrupt?", "A bribe disk lies under it.")
    own_delegate: bool = normal("Is it your delegate, in that Law's Ideology?", "It is the one that lobbies.")
    delegate_spent: bool = normal("Is the delegate Decommissioned?", "Lobbying uses it up.")
    aqua: int = count("How much Aqua do you have?", "Before paying.", 99, usually=1)
    paid: int = stated("How much Aqua is paid?", (0, 20))


lobby = Action(
    "lobby",
    "Lobby to use an inactive Law",
    Lobbying,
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
lobby.include(assembly)


@lobby.forbid("3A3f Lobby", "3D2e Lobbying")
def no_laws(m: Lobbying) -> bool:
    """No Law can be lobbied in War or Anarchy."""
    return laws_void(m)


@lobby.forbid("3A3f Lobby", "3D2 Delegate Corruption", "3D2g Lingering Corruption")
def corrupt_lobbyist(m: Lobbying) -> bool:
    """A corrupt delegate cannot lobby, and stays corrupt when peace returns."""
    return m.corrupt


@lobby.forbid("3A3f Lobby")
def no_lobbyist(m: Lobbying) -> bool:
    """Lobbying takes 1 Aqua, and Decommissions a delegate of yours in that Ideology."""
    return not (m.own_delegate and m.delegate_spent) or m.aqua < lobby_cost(m)


@define("3A3f Lobby")
def lobby_cost(m: Lobbying) -> int:
    """Lobbying costs 1 Aqua."""
    return 1


check(lobby, "cost", "Cost in Aqua", lobby_cost)


class Suborning(Faction, Bribes):
    own: bool = fact(
        "Is the delegate your own?", "Or give its color, as you must for White's.", instead_of=("color",)
    )
    color: Color = fact("Which color is the delegate?", "The color of the cube.", optional=True)
    extremist: bool = rare("Is it an extremist?", "It stands on the propaganda chit.")
    corrupt: bool = rare("Is it corrupt already?", "A bribe disk lies under it.")
    white_has_home: bool = normal(
        "If the delegate is White's, has White a Home Bernal Anchored?", "Of either kind.", module="module-2"
    )
    suborned_this_turn: int = count("How many have you suborned already in this Turn?", "Not this one.", 5)
    aqua: int = count("How much Aqua do you have?", "Before paying.", 99, usually=4)
    paid: int = stated("How much Aqua is paid?", (0, 20))
    stated_bribe_cost: int = stated("How many bribes are spent?", (0, 9))
    paid_to_pool: bool = normal("Does the Aqua go to the Pool?", "Not to the delegate's owner.")


suborn = Action(
    "suborn",
    "Suborn a delegate with a bribe",
    Suborning,
    "3D2b Suborn",
    phrases=(
        "suborn a delegate",
        "corrupt an opponent's delegate",
        "put a bribe under my cube",
        "bribe a white delegate",
        "corrupt two delegates in one turn",
        "pay 4 aqua to buy a politician",
    ),
    examples={"Another's delegate": {"politics": "war", "player": "red", "color": "yellow", "paid": 4}},
)


def owns(m: Suborning) -> bool:
    return m.own if given(m, "own") else m.color is m.player


@suborn.forbid("3D2 Delegate Corruption", "3D2b Suborn", "3B1 Bribes")
def honest_times(m: Suborning) -> bool:
    """Delegates can be suborned only in War or Anarchy."""
    return not war_or_anarchy(m)


@suborn.forbid("3Ae Modified Future Wars")
def no_corruption(m: Suborning) -> bool:
    """This variant has no corrupt delegates."""
    return True


@suborn.forbid("3D2b Suborn", "3C3d Delegates")
def twice(m: Suborning) -> bool:
    """You may suborn only once in a Turn."""
    return m.suborned_this_turn > 0


@suborn.forbid("3D2b Suborn")
def already_corrupt(m: Suborning) -> bool:
    """Only an uncorrupted delegate can be suborned."""
    return m.corrupt


@suborn.forbid("3D2b Suborn", "3B2e Immunity")
def zealot(m: Suborning) -> bool:
    """An extremist cannot be corrupted."""
    return m.extremist


@suborn.forbid("3D6c Player White", "3D2b Suborn", "3C3d Delegates")
def incorruptible(m: Suborning) -> bool:
    """White's delegates cannot be corrupted."""
    return m.color is Color.WHITE if given(m, "color") else m.own and m.player is Color.WHITE


@incorruptible.unless("3D6c Player White", "3A3h Faction Privilege", module="module-2")
def white_homeless(m: Suborning) -> bool:
    """With Module 2, White's delegates are incorruptible only while White has a Home Bernal."""
    return not m.white_has_home or (m.home is Home.NONE and m.player is Color.WHITE)


@define("3D2b Suborn")
def suborn_cost(m: Suborning) -> int:
    """Your own delegate costs only the bribe; another's costs 4 Aqua as well."""
    return 0 if owns(m) else 4


@define("3D2b Suborn")
def suborn_bribes(m: Suborning) -> int:
    """One bribe goes under the delegate."""
    return 1


check(suborn, "cost", "Cost in Aqua", suborn_cost)
check(suborn, "bribe_cost", "Cost in bribes", suborn_bribes)


@suborn.forbid("3D2b Suborn", because=lambda m: f"It costs {suborn_cost(m)} Aqua, and you have {m.aqua}.")
def too_poor(m: Suborning) -> bool:
    """Another player's delegate costs 4 Aqua."""
    return m.aqua < suborn_cost(m)


@suborn.forbid("3D2b Suborn")
def no_bribe(m: Suborning) -> bool:
    """Suborning takes a bribe to put under the delegate."""
    return bribes_to_spend(m) < suborn_bribes(m)


@suborn.forbid("3D2b Suborn")
def wrong_pocket(m: Suborning) -> bool:
    """The Aqua goes to the Pool."""
    return not m.paid_to_pool


class Seat(Chit, Situation):
    corrupt: bool = rare("Is the delegate corrupt?", "A bribe disk lies under it.")
    petitioned: bool = rare("Do you petition another delegate to save it?", "Instead of suborning it.")


keep_delegate = Action(
    "keep-delegate",
    "Keep a delegate in an Ideology at the end of your Turn",
    Seat,
    "3D2a Dismissal",
    phrases=(
        "keep my delegate in an enemy ideology",
        "is my delegate dismissed at the end of my turn",
        "my cube sits in the other bloc's ideology",
        "save a delegate when war breaks out",
        "leave a delegate in centrist during war",
        "does a corrupt delegate get dismissed",
    ),
    examples={"Behind enemy lines": {"politics": "war", "player": "green", "ideology": "unity"}},
)
keep_delegate.include(assembly)
dismissal_evaded = Gap(
    "3D2a Dismissal",
    "3C3d Delegates",
    why="3D2a lets dismissal be evaded, but names no Ideology to petition, and 3C3d offers only suborning.",
    readings=("A petition saves the delegate.", "Only suborning saves it."),
)


@keep_delegate.forbid("3D2a Dismissal", "3C3d Delegates")
def dismissed(m: Seat) -> bool:
    """In War or Anarchy, your uncorrupted delegate in an enemy Ideology is removed as your Turn ends."""
    return war_or_anarchy(m) and hostile(m, m) and not (m.petitioned and dismissal_evaded())


@dismissed.unless("3D2b Suborn", "3C3d Delegates")
def bought(m: Seat) -> bool:
    """A corrupt delegate is not dismissed."""
    return m.corrupt


@keep_delegate.remedy("3D2b Suborn")
def buy_it(m: Seat) -> dict[str, object] | None:
    """Suborn it with a bribe, if you have not suborned in this Turn."""
    return None if given(m, "player") and m.player is Color.WHITE else change(m, corrupt=True)


explain(
    suborn,
    lambda m: war_or_anarchy(m),
    "Once a Turn, a bribe corrupts a delegate; another player's costs 4 Aqua too.",
    "3D2b Suborn",
)
suborn.include(bribery)
explain(
    keep_delegate,
    lambda m: not hostile(m, m),
    "A delegate outside the enemy's Ideologies is not dismissed.",
    "3D2a Dismissal",
)


explain(
    lobby,
    lambda m: not laws_void(m),
    "Outside War and Anarchy, an uncorrupted delegate and 1 Aqua buy the use of an inactive Law.",
    "3A3f Lobby",
)
