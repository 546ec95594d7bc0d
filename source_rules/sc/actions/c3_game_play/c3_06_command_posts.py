"""Placing, moving and losing command posts (3.6.2 to 3.6.5)."""

from kg.rules import Action, Gap, define, fact, given, mentioned, normal, rare
from source_rules.sc.table.colony import Watched, besieged
from source_rules.sc.table.planet import Occupant, Occupied


class Posting(Occupied, Watched):
    removes: bool = rare(
        "Is the post being taken away, or gone without?", "Rather than placed, moved or kept."
    )
    switched: bool = rare("Is it moved here from another colony?", "In anyone's turn.")
    posts: int = fact(
        "How many posts will you have on the map?", "Counting this one.", range=(1, 99), optional=True
    )
    posts_provided: int = fact(
        "How many command post counters are in your set?", "Used or not.", range=(1, 99), optional=True
    )
    spare_counter: bool = normal(
        "Is one of your own post counters free for it?", "One taken off the map is free again."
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
placing = place_post.only(lambda m: not m.removes)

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


@define("4.4.6 Liberation")
def colony_freed(m: Posting) -> bool:
    """A conquered colony is yours again once no enemy warship is in its hex."""
    return m.occupant is Occupant.CAPTURED and mentioned(m, "enemy_warships") and m.enemy_warships == 0


@placing.forbid("3.6.3 Moving and Losing")
def colony_gone(m: Posting) -> bool:
    """A post comes off a colony that is captured or abandoned."""
    return m.occupant in (Occupant.CAPTURED, Occupant.ABANDONED) and not colony_freed(m)


@place_post.allow("3.6.3 Moving and Losing", "3.6.2 Placing Command Posts")
def at_will(m: Posting) -> bool:
    """No colony needs a post, and one may be removed or switched at any time."""
    return m.removes or m.switched


@placing.allow("3.6.2 Placing Command Posts")
def on_your_colony(m: Posting) -> bool:
    """A post may stand in any star hex with a colony of your own."""
    return (m.occupant is Occupant.COLONY or colony_freed(m)) and not m.enemy_unarmed


counter_mix = Gap(
    "3.6.5 Command Post Supply", why="The book does not say how many posts a set has.", external="Counters"
)


@placing.forbid("3.6.5 Command Post Supply")
def no_counter(m: Posting) -> bool:
    """You have only the post counters in your set, though each can be used again."""
    if not (m.spare_counter or m.switched):
        return True
    return given(m, "posts", "posts_provided") and m.posts > counter_mix.chart(lambda: m.posts_provided)


@placing.forbid("4.3.2 What a Siege Forbids")
def post_under_siege(m: Posting) -> bool:
    """A besieged colony cannot serve as a command post."""
    return besieged(m)
