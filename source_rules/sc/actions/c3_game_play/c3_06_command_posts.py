"""Placing, moving and losing command posts (3.6.2 to 3.6.5)."""

from enum import StrEnum

from kg.rules import Action, Gap, fact, given
from source_rules.sc.table.pieces import Watched, besieged, siege


class Occupant(StrEnum):
    COLONY = "your-colony"
    CONQUERED = "colony-you-conquered"
    CAPTURED = "your-colony-held-by-a-conqueror"
    ABANDONED = "nobody-since-a-colony-was-emptied"
    ENEMY = "enemy-colony"
    NOBODY = "nobody"


class Posting(Watched):
    occupant: Occupant = fact(
        "Whose colony is in the hex where the post is to stand?", "Ships alone make no colony."
    )
    removes: bool = fact(
        "Is the post being taken away, or gone without?", "Rather than placed, moved or kept.", usually=False
    )
    switched: bool = fact("Is it moved here from another colony?", "In anyone's turn.", usually=False)
    posts: int = fact(
        "How many posts will you have on the map?", "Counting this one.", range=(1, 99), optional=True
    )
    posts_provided: int = fact(
        "How many command post counters are in your set?", "Used or not.", range=(1, 99), optional=True
    )
    spare_counter: bool = fact(
        "Is one of your own post counters free for it?", "One taken off the map is free again.", usually=True
    )

    @property
    def conquered(self) -> bool:
        return self.occupant is Occupant.CONQUERED


place_post = Action(
    "place-command-post",
    "Place, move or keep a command post",
    Posting,
    "3.6.2 Placing Command Posts",
    phrases=(
        "put a command post on my colony",
        "place a command post at a star with only ships",
        "switch a command post to another planet",
        "keep the post on a captured colony",
        "remove my command post",
        "use more command posts than I have counters",
    ),
    examples={"A post at an unsettled star": {"occupant": "nobody"}},
)
placing = place_post.each(lambda m: () if m.removes else (m,))
placing.include(siege)

conquest_is_friendly = Gap(
    "3.6.2 Placing Command Posts",
    "4.4.1 Taking Control",
    why="A post needs a friendly colony. A conquered one is under your control, but loyal to its founder.",
    readings=("A conquered colony is friendly to its conqueror.", "It cannot hold the conqueror's post."),
)


@placing.forbid("3.6.2 Placing Command Posts", "3.1.3 Friendly and Enemy")
def no_colony_there(m: Posting) -> bool:
    """A post stands only in a star hex with a colony of your own."""
    if m.occupant is Occupant.CONQUERED:
        return not conquest_is_friendly()
    return m.occupant in (Occupant.ENEMY, Occupant.NOBODY)


@placing.forbid("3.6.3 Moving and Losing")
def colony_gone(m: Posting) -> bool:
    """A post comes off a colony that is captured or abandoned."""
    return m.occupant in (Occupant.CAPTURED, Occupant.ABANDONED)


@place_post.allow("3.6.3 Moving and Losing", "3.6.2 Placing Command Posts")
def at_will(m: Posting) -> bool:
    """No colony needs a post, and one may be removed or switched at any time."""
    return m.removes or m.switched


counter_mix = Gap(
    "3.6.5 Command Post Supply", why="The book does not say how many posts a set has.", external="Counters"
)


@placing.forbid("3.6.5 Command Post Supply")
def no_counter(m: Posting) -> bool:
    """You have only the post counters in your set, though each can be used again."""
    return not m.spare_counter or (
        given(m, "posts") and m.posts > counter_mix.chart(lambda: m.posts_provided)
    )


@placing.forbid("4.3.2 What a Siege Forbids")
def post_under_siege(m: Posting) -> bool:
    """A besieged colony cannot serve as a command post."""
    return besieged(m)
