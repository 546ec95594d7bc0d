"""Setting up the game, and spending the starting bonus (2.6, 2.7)."""

from enum import StrEnum

from kg.rules import Action, Facts, Gap, change, check, define, fact, given, stated
from source_rules.sc.table.purchase import Item, Purchase, cost, pricing
from source_rules.sc.table.research import Project, level, progress
from source_rules.sc.table.totals import by_total, show_limit

BONUS = 25


class Method(StrEnum):
    AGREEMENT = "agreement"
    DICE = "dice"
    IMPOSED = "one-player-decides"


class Seating(Facts):
    method: Method = fact("How is the turn order settled?", "Say agreement if nobody objects to it.")
    first_entry_hex: int = fact(
        "Which entry hex does the first player take?", "Its printed number.", range=(1, 4), usually=1
    )
    players: int = fact(
        "How many are playing?", "Count everyone.", range=(1, 9), usually=4, words=("players",)
    )


choose_order = Action(
    "choose-turn-order",
    "Choose the turn order and seats",
    Seating,
    "2.6.3 Choosing the Turn Order",
    phrases=(
        "decide who goes first",
        "roll dice for the turn order",
        "pick my corner of the board",
        "the first player takes another entry hex",
        "play with five players",
        "agree on the seating",
    ),
    examples={"The first player at entry hex 3": {"method": "dice", "first_entry_hex": 3}},
)


@choose_order.forbid("2.3 Starship Counters", because=lambda m: f"There are 4 sets for {m.players} players.")
def too_many_players(m: Seating) -> bool:
    """Each player needs one of the 4 sets of counters."""
    return m.players > 4


@choose_order.forbid("2.6.3 Choosing the Turn Order")
def order_imposed(m: Seating) -> bool:
    """The turn order is agreed by all, or else rolled for."""
    return m.method is Method.IMPOSED


@choose_order.forbid(
    "2.6.3 Choosing the Turn Order",
    because=lambda m: f"The first player enters at hex 1, not at hex {m.first_entry_hex}.",
)
def wrong_corner(m: Seating) -> bool:
    """The first player enters at hex 1."""
    return m.first_entry_hex != 1


class Fleet(Facts):
    scouts: int = fact(
        "How many scouts do you take?", "Before any bought with the bonus.", range=(0, 99), words=("scouts",)
    )
    corvettes: int = fact(
        "How many corvettes do you take?",
        "Before any bought with the bonus.",
        range=(0, 99),
        words=("corvettes",),
    )
    transports: int = fact(
        "How many colony transports do you take?", "They start loaded.", range=(0, 99), words=("transports",)
    )
    other_ships: int = fact(
        "How many fighters and death stars do you take?", "Both together.", range=(0, 99), usually=0
    )
    cards_shuffled: bool = fact(
        "Are the star cards shuffled by color and face down?", "One pile for each color.", usually=True
    )


set_up = Action(
    "set-up",
    "Take the starting fleet",
    Fleet,
    "2.7.1 Starting Fleet",
    phrases=(
        "set up the game",
        "take my starting ships",
        "start with extra corvettes",
        "swap starting scouts for transports",
        "what fleet do I begin with",
        "lay out the star cards",
    ),
    examples={"One corvette too many": {"scouts": 4, "corvettes": 5, "transports": 35}},
)


@set_up.forbid("2.6.2 Preparing the Star Cards")
def stacked_deck(m: Fleet) -> bool:
    """The star cards start face down, in a shuffled pile for each color."""
    return not m.cards_shuffled


@set_up.forbid("2.7.1 Starting Fleet")
def wrong_fleet(m: Fleet) -> bool:
    """Everyone starts with exactly 4 scouts, 4 corvettes and 35 loaded transports."""
    return m.other_ships > 0 or m.scouts != 4 or m.corvettes != 4 or m.transports != 35


@set_up.remedy("2.7.1 Starting Fleet")
def take_the_fleet(m: Fleet) -> dict[str, object]:
    """Take 4 scouts, 4 corvettes and 35 transports."""
    return change(m, scouts=4, corvettes=4, transports=35, other_ships=0)


class Bonus(Facts):
    spent: int = fact(
        "How many bonus points are spent in all?",
        "Or list what they go to instead.",
        range=(0, 999),
        instead_of=("purchases", "research"),
        words=("spend", "ip"),
    )
    purchases: list[Purchase] = fact("What do you buy?", "One entry for each kind of item.", usually=[])
    research: list[Project] = fact("What do you invest in?", "One entry a technology.", usually=[])
    keeps_rest: bool = fact(
        "Are unspent bonus points kept for later?", "For the first production turn, say.", usually=False
    )
    paid: int = stated("How many bonus points are paid for it all?", (0, 999))


spend_bonus = Action(
    "spend-bonus",
    "Spend the starting bonus",
    Bonus,
    "2.7.2 Starting Bonus",
    phrases=(
        "spend my 25 bonus points before the game",
        "buy extra ships for the starting fleet",
        "put the starting bonus into research",
        "split the initial industrial points among several items",
        "buy a fighter or transports at set-up",
        "start with a level 2 technology",
    ),
    examples={
        "A corvette and some research": {
            "purchases": [{"item": "corvette", "price": 8}],
            "research": [{"technology": "speed-3", "invested": 15}],
        }
    },
)
bought = spend_bonus.each(lambda m: m.purchases, label=lambda p: f"Buy {p.quantity} × {p.item}")
bought.include(pricing)
begun = spend_bonus.each(lambda m: m.research, label=lambda _: "Research")
begun.include(progress)


@bought.forbid(
    "2.7.2 Starting Bonus",
    because=lambda p: f"The bonus buys only scouts, corvettes and level 1 research, so no {p.item}.",
)
def not_on_the_list(p: Purchase) -> bool:
    """The bonus may buy scouts and corvettes."""
    return p.item not in (Item.SCOUT, Item.SCOUT_PAIR, Item.CORVETTE)


@begun.forbid(
    "2.7.2 Starting Bonus",
    because=lambda p: f"The bonus may go to level 1 research, not to level {level(p)}.",
)
def too_advanced(p: Project) -> bool:
    """The bonus may go to level 1 research."""
    return level(p) > 1


@define("2.7.2 Starting Bonus")
def bonus_spent(m: Bonus) -> int:
    """The bonus may be divided among several items."""
    invested = sum(p.invested for p in m.research)
    if by_total(m, "spent"):
        # A total may cover items that are not listed, but cannot make the listed ones cheaper.
        return max(m.spent, invested + sum(cost(p) for p in m.purchases if given(p, "price")))
    return invested + sum(cost(p) for p in m.purchases)


@define("2.7.2 Starting Bonus")
def bonus_left(m: Bonus) -> int:
    """Each player has 25 bonus points."""
    return max(0, BONUS - bonus_spent(m))


show_limit(spend_bonus, "starting_bonus", "Starting bonus in i.p.", BONUS, "2.7.2 Starting Bonus")
check(spend_bonus, "cost", "Bonus points spent", bonus_spent)
spend_bonus.show("unspent", "Bonus points left", bonus_left)


@spend_bonus.forbid(
    "2.7.2 Starting Bonus", because=lambda m: f"That costs {bonus_spent(m)} i.p., and the bonus is {BONUS}."
)
def over_the_bonus(m: Bonus) -> bool:
    """No more than the 25 bonus points may be spent."""
    return bonus_spent(m) > BONUS


bonus_keeps = Gap(
    "2.7.2 Starting Bonus",
    "6.5.8 No Saving",
    why="The book bans saving what colonies produce, and does not say whether the bonus may be kept.",
    readings=("The bonus may be kept.", "It lapses like any other points."),
)


@spend_bonus.forbid("6.5.8 No Saving")
def bonus_saved(m: Bonus) -> bool:
    """Points cannot be saved."""
    return m.keeps_rest and not bonus_keeps()
