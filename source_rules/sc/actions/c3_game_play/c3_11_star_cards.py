"""Drawing or borrowing a star's card (3.11.4, 3.11.5)."""

from kg.rules import Action, Choice, Gap, change, define, fact, given, normal, stated
from source_rules.sc.actions.c3_game_play.c3_11_exploration import Visit, visit
from source_rules.sc.charts import chart, star


class Color(Choice):
    BLUE = "blue"
    GREEN = "green"
    YELLOW = "yellow"
    ORANGE = "orange"
    RED = "red"


class Taking(Choice):
    DRAW = "draw-a-new-card"
    BORROW = "borrow-and-return"
    KEEP = "take-the-holders-card-for-good"
    WITHHOLD = "holder-refuses-to-show-it"


class Card(Visit):
    explored_by_anyone: bool = fact(
        "Has anyone explored this star successfully before?", "If so, its first explorer holds its card."
    )
    taking: Taking = fact("How is the star card got?", "From the pile or its holder.", usually=Taking.DRAW)
    star_color: Color = fact("What color is the star?", "White stars count as green.")
    card_color: Color = stated("Which pile is the card from?")
    ship_survives: bool = normal("Is a ship of yours still there?", "After the risk is rolled.")
    star: str = fact("Which star is it?", "Its name or hex, to have its color suggested.", optional=True)
    card: int = fact("Which number is the card?", "To see its planets.", range=(1, 78), optional=True)


draw_card = Action(
    "draw-star-card",
    "Draw or borrow a star card",
    Card,
    "3.11.4 Drawing a Star Card",
    phrases=(
        "draw a star card",
        "draw a yellow card for a red star",
        "draw a new card for a star that someone has explored",
        "borrow the star card from its first explorer",
        "refuse to show my star card",
        "find out what planets a star has",
    ),
    examples={"A second card for one star": {"explored_by_anyone": True, "taking": "draw-a-new-card"}},
)


def _rightly_withheld(m: Card) -> bool:
    return (not m.ship_survives or not m.stops) and m.taking is Taking.WITHHOLD


draw_card.include(visit, when=lambda m: not _rightly_withheld(m))


@draw_card.impossible
def no_such_star(m: Card) -> bool:
    """No star on the board has that name or hex."""
    return given(m, "star") and not star(m.star)


@draw_card.forbid("3.11.3 Exploration Risk")
def no_survivor(m: Card) -> bool:
    """Nothing is discovered unless one of your ships is still there after the losses."""
    return not m.ship_survives and not _rightly_withheld(m)


star_colors = Gap(
    "2.1 Mapboard", why="The board is not at hand, and our star colors are a fan's.", external="Mapboard"
)


def _pile(m: Card) -> Color:
    return next(Color(color) for color, pile in chart("star_cards")["color"].items() if str(m.card) in pile)


card_numbers = Gap(
    "2.2 Star Cards",
    why="The star cards are not at hand, and our list of them is a fan's.",
    external="Star Cards",
)


@draw_card.forbid(
    "3.11.4 Drawing a Star Card",
    "2.2 Star Cards",
    because=lambda m: f"The star is {m.star_color}, and the card is {m.card_color}.",
)
def wrong_pile(m: Card) -> bool:
    """The first explorer draws a card of the star's color, and keeps it."""
    if given(m, "card_color"):
        color = m.card_color
    elif given(m, "card") and given(m, "star_color", "star"):
        color = card_numbers.chart(lambda: m.card_color, _pile(m))
    else:
        return False
    if given(m, "star"):
        return color != star_colors.chart(lambda: m.star_color, star(m.star).get("color"))
    return color != m.star_color


@draw_card.forbid("3.11.4 Drawing a Star Card")
def nothing_to_borrow(m: Card) -> bool:
    """The first explorer of a star draws its card from the pile."""
    return m.taking is not Taking.DRAW and not m.explored_by_anyone


@draw_card.allow("3.11.4 Drawing a Star Card")
def first_to_arrive(m: Card) -> bool:
    """The first explorer of a star draws a card of its color, and keeps it."""
    return m.taking is Taking.DRAW and not m.explored_by_anyone


@draw_card.forbid("3.11.5 Stars That Others", "3.11.4 Drawing a Star Card")
def one_card_a_star(m: Card) -> bool:
    """A star keeps its first card all game: a later explorer is lent it, notes it and hands it back."""
    return m.taking is not Taking.BORROW and m.explored_by_anyone


@one_card_a_star.unless("3.11.3 Exploration Risk", "3.11.9 No Exploring in Passing")
def nothing_owed(m: Card) -> bool:
    """The holder need not show the card to a player with no ship that stops at the star and survives."""
    return _rightly_withheld(m)


@draw_card.allow("3.11.5 Stars That Others")
def borrowed(m: Card) -> bool:
    """A later explorer is lent the star's card, notes it and hands it back."""
    return m.taking is Taking.BORROW and m.explored_by_anyone


@draw_card.remedy("3.11.5 Stars That Others")
def borrow_it(m: Card) -> dict[str, object]:
    """The holder lends the card, and gets it back."""
    return change(m, taking=Taking.BORROW)


@define("2.2 Star Cards")
def planets(m: Card) -> str:
    """A star card lists the star's planets, each with its type and capacity."""
    cards = {
        number: found for pile in chart("star_cards")["color"].values() for number, found in pile.items()
    }
    return ", ".join(cards[str(m.card)]) or "no planets"


draw_card.show(
    "planets", "Planets, by an unconfirmed transcription", planets, when=lambda m: given(m, "card")
)
