"""Suborning and dismissing delegates (3D2)."""

from kg.rules import (
    Action,
    Gap,
    at_issue,
    book,
    change,
    check,
    count,
    define,
    fact,
    given,
    mentioned,
    normal,
    rare,
)
from source_rules.hf4.table.assembly import Colored, Corruptible, OnChit, assembly
from source_rules.hf4.table.bernal import Home
from source_rules.hf4.table.blocs import Chit, hostile
from source_rules.hf4.table.bribes import BribePrice, Bribes, bribery, bribes_to_spend
from source_rules.hf4.table.faction import Faction, no_home
from source_rules.hf4.table.player import Color, Funds, Payment
from source_rules.hf4.table.politics import war_or_anarchy


class Suborning(Faction, Bribes, Funds, Payment, Colored, Corruptible, OnChit, BribePrice):
    own: bool = fact(
        "Is the delegate your own?", "Or give its color, as you must for White's.", instead_of=("color",)
    )
    white_has_home: bool = normal(
        "If the delegate is White's, has White a Home Bernal Anchored?", "Of either kind.", module="module-2"
    )
    suborned_this_turn: int = count("How many have you suborned already in this Turn?", "Not this one.", 5)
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


@suborn.impossible
def own_against_color(m: Suborning) -> bool:
    """A delegate is your own just when it is of your color."""
    return all(mentioned(m, name) for name in ("own", "color", "player")) and m.own != (m.color is m.player)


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
    """You may suborn only {suborns_per_turn} delegate in a Turn."""
    return m.suborned_this_turn >= book.suborns_per_turn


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
    """Your own delegate costs only the bribe; another's costs {suborn_price} Aqua as well."""
    return 0 if owns(m) else book.suborn_price


@define("3D2b Suborn")
def suborn_bribes(m: Suborning) -> int:
    """Suborning puts {suborn_bribes} bribe under the delegate."""
    return book.suborn_bribes


check(suborn, "cost", "Cost in Aqua", suborn_cost)
check(suborn, "bribe_cost", "Cost in bribes", suborn_bribes)


@suborn.forbid("3D2b Suborn", because=lambda m: f"It costs {suborn_cost(m)} Aqua, and you have {m.aqua}.")
def too_poor(m: Suborning) -> bool:
    """Another player's delegate costs {suborn_price} Aqua."""
    return given(m, "aqua") and m.aqua < suborn_cost(m)


@suborn.forbid("3D2b Suborn")
def no_bribe(m: Suborning) -> bool:
    """Suborning takes a bribe to put under the delegate."""
    return bribes_to_spend(m) < suborn_bribes(m)


@suborn.forbid("3D2b Suborn")
def wrong_pocket(m: Suborning) -> bool:
    """The Aqua goes to the Pool."""
    return not m.paid_to_pool


class Seat(Chit, Faction, Corruptible):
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


@dismissed.unless("3Ae Modified Future Wars")
def no_dismissal(m: Seat) -> bool:
    """This variant takes only the restrictions and petitions, so no delegate is dismissed."""
    return True


@keep_delegate.forbid("3D6c Player White", "3C3d Delegates")
def white_unbought(m: Seat) -> bool:
    """White's delegates cannot be corrupted, so no bribe saves one."""
    return m.corrupt and at_issue(m, "player") and m.player is Color.WHITE and not no_home(m)


@keep_delegate.remedy("3D2b Suborn")
def buy_it(m: Seat) -> dict[str, object] | None:
    """Suborn it with a bribe, if you have not suborned in this Turn."""
    return None if given(m, "player") and m.player is Color.WHITE else change(m, corrupt=True)


suborn.explain(
    "suborning",
    war_or_anarchy,
    "Once a Turn, a bribe corrupts a delegate; another player's costs {suborn_price} Aqua too.",
    "3D2b Suborn",
)
suborn.include(bribery)
keep_delegate.explain(
    "friendly_ideology",
    lambda m: not hostile(m, m),
    "A delegate outside the enemy's Ideologies is not dismissed.",
    "3D2a Dismissal",
)
