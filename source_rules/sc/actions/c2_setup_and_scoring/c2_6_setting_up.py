"""Setting up the game, and spending the starting bonus (2.6, 2.7)."""

from kg.rules import (
    Action,
    Choice,
    Facts,
    Gap,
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
from source_rules.sc.table.purchase import Buyer, Item, Payment, Purchase, cost, pricing
from source_rules.sc.table.research import (
    Project,
    Researcher,
    claims_discount,
    level,
    progress,
    project_rules,
)
from source_rules.sc.table.totals import by_total, worded


class Method(Choice):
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


@choose_order.forbid(
    "2.3 Starship Counters", because=lambda m: f"There are {book.max_players} sets for {m.players} players."
)
def too_many_players(m: Seating) -> bool:
    """Each player needs one of the {max_players} sets of counters."""
    return m.players > book.max_players


@choose_order.forbid("2.6.3 Choosing the Turn Order")
def order_imposed(m: Seating) -> bool:
    """The turn order is agreed by all, or else rolled for."""
    return m.method is Method.IMPOSED


@choose_order.forbid(
    "2.6.3 Choosing the Turn Order",
    because=lambda m: (
        f"The first player enters at hex {book.first_entry_hex}, not at hex {m.first_entry_hex}."
    ),
)
def wrong_first_entry_hex(m: Seating) -> bool:
    """The first player enters at hex {first_entry_hex}."""
    return m.first_entry_hex != book.first_entry_hex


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
    other_ships: int = count("How many fighters and death stars do you take?", "Both together.", 99)
    cards_shuffled: bool = normal(
        "Are the star cards shuffled by color and face down?", "One pile for each color."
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
def cards_not_shuffled(m: Fleet) -> bool:
    """The star cards start face down, in a shuffled pile for each color."""
    return not m.cards_shuffled


def _fleet() -> dict[str, int]:
    return {
        "scouts": book.starting_scouts,
        "corvettes": book.starting_corvettes,
        "transports": book.starting_transports,
    }


@set_up.forbid("2.7.1 Starting Fleet")
def wrong_fleet(m: Fleet) -> bool:
    """Everyone starts with exactly {starting_scouts} scouts, {starting_corvettes} corvettes and
    {starting_transports} loaded transports."""
    return m.other_ships > 0 or any(getattr(m, ships) != number for ships, number in _fleet().items())


@set_up.remedy("2.7.1 Starting Fleet")
def take_the_fleet(m: Fleet) -> dict[str, object]:
    """Take {starting_scouts} scouts, {starting_corvettes} corvettes and {starting_transports} transports."""
    return change(m, other_ships=0, **_fleet())


class Bonus(Buyer, Researcher, Payment):
    spent: int = fact(
        "How many bonus points are spent in all?",
        "Or list what they go to instead.",
        range=(0, 999),
        instead_of=("purchases", "research"),
        words=("spend", "ip"),
    )
    keeps_rest: bool = rare("Are unspent bonus points kept for later?", "For the first production turn, say.")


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
bought = spend_bonus.each(lambda m: m.purchases, label=lambda p: f"Buy {p.quantity} × {worded(p.item)}")
bought.include(pricing)
Begun = tuple[Bonus, Project]
begun = spend_bonus.each(lambda m: [(m, p) for p in m.research], label=lambda _: "Research")
begun.apply(progress, lambda b: (b[1],) if len(b[0].lines_for(b[1])) == 1 else ())
project = begun.each(lambda b: (b[1],))
project.include(project_rules)


@bought.forbid(
    "2.7.2 Starting Bonus",
    because=lambda p: f"The bonus buys only scouts, corvettes and level 1 research, so no {worded(p.item)}.",
)
def item_not_for_the_bonus(p: Purchase) -> bool:
    """The bonus may buy scouts and corvettes."""
    return p.item not in (Item.SCOUT, Item.SCOUT_PAIR, Item.CORVETTE)


@project.forbid(
    "2.7.2 Starting Bonus",
    because=lambda p: (
        f"The bonus may go to level {book.starting_research_level} research, not to level {level(p)}."
    ),
)
def research_too_advanced(p: Project) -> bool:
    """The bonus may go to level {starting_research_level} research."""
    return level(p) > book.starting_research_level


@project.forbid(
    "2.7.2 Starting Bonus",
    because=lambda p: f"The bonus is the first investment, so no {p.invested_before} i.p. went in before it.",
)
def research_before_the_game(p: Project) -> bool:
    """Nothing has been invested before the starting bonus."""
    return p.invested_before > 0


@begun.forbid("6.6.3 Two Prices", "2.7.2 Starting Bonus")
def discount_before_the_game(b: Begun) -> bool:
    """At set-up you own no technology, so a lower price needs its prerequisite bought from the bonus too."""
    m, p = b
    return claims_discount(p) and not m.completes_another(p) and p.prerequisite_owned


def _listed(m: Bonus) -> int:
    return sum(p.invested for p in m.research) + sum(cost(p) for p in m.purchases)


@define("2.7.2 Starting Bonus")
def bonus_spent(m: Bonus) -> int:
    """The bonus may be divided among several items."""
    # A total may cover items that are not listed, but cannot make the listed ones cheaper.
    return max(m.spent, _listed(m)) if by_total(m, "spent") else _listed(m)


@spend_bonus.forbid(
    "2.7.2 Starting Bonus", because=lambda m: f"What is listed costs {_listed(m)} i.p., not {m.spent}."
)
def miscounted_spending(m: Bonus) -> bool:
    """The total spent covers all that is listed."""
    return mentioned(m, "spent") and m.spent < _listed(m)


@define("2.7.2 Starting Bonus")
def bonus_left(m: Bonus) -> int:
    """Each player has {starting_bonus} bonus points."""
    return max(0, book.starting_bonus - bonus_spent(m))


spend_bonus.show_limit("starting_bonus", "Starting bonus in i.p.", "starting_bonus", "2.7.2 Starting Bonus")
check(spend_bonus, "cost", "Bonus points spent", bonus_spent)
spend_bonus.show("unspent", "Bonus points left", bonus_left)


@spend_bonus.forbid(
    "2.7.2 Starting Bonus",
    because=lambda m: f"That costs {bonus_spent(m)} i.p., and the bonus is {book.starting_bonus}.",
)
def over_the_bonus(m: Bonus) -> bool:
    """No more than the {starting_bonus} bonus points may be spent."""
    return bonus_spent(m) > book.starting_bonus


@spend_bonus.forbid(
    "2.7.2 Starting Bonus",
    because=lambda m: f"The bonus is {book.starting_bonus} i.p., so {m.paid} cannot be paid.",
)
def pays_more_than_the_bonus(m: Bonus) -> bool:
    """Whatever is bought, no more than the {starting_bonus} bonus points may be paid."""
    return given(m, "paid") and m.paid > book.starting_bonus


@spend_bonus.allow(
    "2.7.2 Starting Bonus",
    because=lambda m: f"That spends {bonus_spent(m)} of the {book.starting_bonus} bonus i.p.",
)
def within_the_bonus(m: Bonus) -> bool:
    """The bonus may be divided among several items."""
    return not over_the_bonus(m)


bonus_keeps = Gap(
    "2.7.2 Starting Bonus",
    "6.5.8 No Saving",
    why="The book bans saving what colonies produce, and does not say whether the bonus may be kept.",
    readings=("The bonus may be kept.", "It lapses like any other points."),
)


@spend_bonus.forbid("6.5.8 No Saving")
def bonus_saved(m: Bonus) -> bool:
    """Points cannot be saved."""
    return m.keeps_rest and bonus_left(m) > 0 and not bonus_keeps()
