"""The fundraise operation (O2, O5b)."""

from typing import Any

from kg.rules import Action, Gap, book, check, count, define, fact, given, rare
from source_rules.hf4.table.assembly import IDEOLOGY_OF, Ideology, assembly
from source_rules.hf4.table.cubes import PlacesCube
from source_rules.hf4.table.earth import earth_operations
from source_rules.hf4.table.laws import Laws, in_force
from source_rules.hf4.table.player import Earning, Player
from source_rules.hf4.table.politics import Politics
from source_rules.hf4.table.turn import Operating


def usual_election(said: Any) -> int | None:
    """One delegate, where the dispute is about some other step."""
    steps = (said.elected_into, said.stated_income, said.delegates_moved, said.moved_to, said.active_law)
    return 1 if any(step is not None for step in steps) else None


class Fundraise(Earning, Player, PlacesCube, Laws, Operating):
    elected_into: Ideology = fact(
        "Into which Ideology is the new delegate put?", "Leave it out if none.", optional=True
    )
    delegate_there: bool = fact("Had you a delegate there already?", "Before this Operation.")
    delegates_added: int = fact(
        "How many delegates are added?", "From your Reserve.", range=(0, 7), follows=usual_election
    )
    delegates_moved: int = count("How many delegates are moved?", "The new one may be among them.", 7)
    moved_from: Ideology = fact("From which Ideology is it moved?", "Leave it out if none.", optional=True)
    moved_to: Ideology = fact("To which Ideology is it moved?", "Leave it out if none.", optional=True)
    steps: int = count("How many Ideologies along does it move?", "1 for an adjacent one.", 6, usually=1)
    to_adjacent: bool = fact("Are those two Ideologies adjacent?", "See the placard.")
    opponents_delegate: bool = rare("Is the moved delegate an opponent's?", "See its color.")
    moves_first: bool = rare(
        "Is a delegate moved before the new one is added?", "To open an Ideology for it."
    )
    glory_chits: int = fact("How many glory chits do you hold?", "Carried or on your playmat.", range=(0, 20))


fundraise = Action(
    "fundraise",
    "Fundraise: take income, add a delegate and move one",
    Fundraise,
    "O2 Delegates & Fundraise",
    phrases=(
        "fundraise",
        "where can I place a new delegate",
        "move my delegate two spaces",
        "move an opponent's delegate",
        "fundraise income under the honor law",
        "move the delegate that I just placed",
    ),
    examples={"Honor without glory": {"active_law": "honor", "glory_chits": 0, "stated_income": 1}},
    assumes={"politics": Politics.PEACE},
    scope="With Module 3, enemy propaganda may bar a delegate from an Ideology, which is ruled on apart.",
)
fundraise.include(earth_operations)
fundraise.include(assembly)


@define("O2b Fundraise Operation")
def funds(m: Fundraise) -> int:
    """A fundraise pays {fundraise_income} Aqua."""
    return book.fundraise_income


@funds.instead("O5b Paleoconservative", when=lambda m: in_force(m, Ideology.HONOR))
def funds_for_glory(m: Fundraise) -> int:
    """Under the honor Law a fundraise pays 1 Aqua for each glory chit that you hold, and nothing without."""
    return m.glory_chits


check(fundraise, "income", "Income in Aqua", funds)


@fundraise.forbid("O2b Fundraise Operation", "O2 Delegates & Fundraise")
def too_many_delegates(m: Fundraise) -> bool:
    """A fundraise adds one delegate at most, and after that moves one at most."""
    return m.delegates_added > 1 or m.delegates_moved > 1 or m.moves_first


@fundraise.forbid("O2b Fundraise Operation", "B6b Faction Ideology")
def no_constituency(m: Fundraise) -> bool:
    """A new delegate goes into your faction's Ideology, or one where you already have a delegate."""
    return given(m, "elected_into") and not m.delegate_there and m.elected_into is not IDEOLOGY_OF[m.player]


neighbors = Gap(
    "O2b Fundraise Operation",
    "Ob Ideologies",
    why="Which outer Ideologies are adjacent is shown only on the assembly placard, which is not at hand.",
    external="assembly placard",
)


@fundraise.forbid("O2b Fundraise Operation")
def wrong_delegate_move(m: Fundraise) -> bool:
    """You may move only a delegate of your own, and only to an adjacent Ideology."""
    named = given(m, "moved_from") and given(m, "moved_to")
    round_the_ring = named and Ideology.CENTRIST not in (m.moved_from, m.moved_to)
    return (
        m.opponents_delegate or m.steps > 1 or (round_the_ring and not neighbors.chart(lambda: m.to_adjacent))
    )


@fundraise.allow("O2b Fundraise Operation", "O3 Law Activation")
def fundraised(m: Fundraise) -> bool:
    """A fundraise pays income, may add a delegate and may move one. A vote tally follows."""
    return not given(m, "stated_income")
