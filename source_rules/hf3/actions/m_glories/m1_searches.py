"""The ET Search and Ocean Search operations (M1.5.1 and its twin under M1.6)."""

from fractions import Fraction
from itertools import product

from kg.rules import (
    Action,
    Choice,
    Facts,
    Rules,
    at_issue,
    book,
    check,
    define,
    fact,
    given,
    normal,
    option,
    rare,
    stated,
)
from source_rules.hf3.table.modules import orange_ability
from source_rules.hf3.table.performer import ScienceOperation, operation, wrong_specialty
from source_rules.hf3.table.site import Markings, Science, SizedSite, size_of
from source_rules.high_frontier import Owner

ET_SEARCH = "M1.5.1 ET Search Operation"
OCEAN_SEARCH = "M1.5.1~2 Ocean Search Operation"


class Ground(SizedSite):
    claim: Owner = Markings.claim
    busted: bool = Markings.busted
    destroyed: bool = Markings.destroyed
    leaf: bool = normal("Does the site show a leaf?", "For an ET Search.")
    wave: bool = normal("Does the site show a wave?", "For an Ocean Search.")
    science: Science = Markings.science

    def is_yours(self) -> bool:
        return not self.busted and self.claim is Owner.YOU


class Expedition(Facts):
    site: Ground = fact("The site")
    roll: int = fact(
        "What is rolled for the search?",
        "One die for life, and the sum of two for an ocean.",
        range=(1, 12),
        optional=True,
        words=("roll", "rolls"),
    )
    buggy_present: bool = normal(
        "For an Ocean Search, is a buggy on the site?",
        "Any card of yours with a buggy symbol and an ISRU rating, which may be the searcher.",
    )
    searched_before: bool = rare(
        "Had anyone made this kind of search on the site before?", "A failed one counts."
    )


life: Rules[Expedition] = Rules()
ocean: Rules[Expedition] = Rules()


@life.forbid(ET_SEARCH, "Q1.5 Leaf / Wave Symbols")
def no_leaf(m: Expedition) -> bool:
    """An ET Search needs a site with a leaf."""
    return not m.site.leaf


@life.forbid(ET_SEARCH)
def life_sought_before(m: Expedition) -> bool:
    """A site gets one ET Search in the game, whatever its result."""
    return m.searched_before


@life.forbid(ET_SEARCH, because=lambda m: f"An ET Search rolls one die, which cannot show {m.roll}.")
def too_many_dice(m: Expedition) -> bool:
    """An ET Search rolls one die."""
    return given(m, "roll") and m.roll > 6


@life.allow(ET_SEARCH, "I9.1 Busted Sites")
def any_site_will_do(m: Expedition) -> bool:
    """An ET Search needs no claim: the site may be free, busted or an opponent's."""
    return m.site.busted or (at_issue(m.site, "claim") and m.site.claim is not Owner.YOU)


@define(ET_SEARCH)
def finds_life(m: Expedition) -> bool:
    """A roll of {life_roll} or less on one die finds life."""
    return m.roll <= book.life_roll


@ocean.forbid(OCEAN_SEARCH, "Q1.5 Leaf / Wave Symbols")
def no_wave(m: Expedition) -> bool:
    """An Ocean Search needs a site with a wave."""
    return not m.site.wave


@ocean.forbid(OCEAN_SEARCH, "M1.6 Submersible Prospectors")
def no_buggy(m: Expedition) -> bool:
    """An Ocean Search needs a buggy on the site."""
    return not m.buggy_present


@ocean.forbid(OCEAN_SEARCH, "M1.6 Submersible Prospectors")
def not_your_ocean(m: Expedition) -> bool:
    """An Ocean Search needs your claim disk on the site."""
    return not m.site.is_yours()


@ocean.forbid(OCEAN_SEARCH, "M1.6 Submersible Prospectors")
def ocean_sought_before(m: Expedition) -> bool:
    """A site gets one Ocean Search in the game, whatever its result."""
    return m.searched_before


@ocean.forbid(OCEAN_SEARCH)
def too_few_dice(m: Expedition) -> bool:
    """An Ocean Search rolls two dice, which cannot show 1."""
    return given(m, "roll") and m.roll == 1


@define(OCEAN_SEARCH, "M1.6 Submersible Prospectors")
def finds_ocean(m: Expedition) -> bool:
    """Two dice that come to the site's size or less find an ocean."""
    return m.roll <= size_of(m.site)


standing: Rules[Expedition] = Rules()


@standing.forbid("P1.5.2 Effects of Failure")
def search_on_a_destroyed_site(m: Expedition) -> bool:
    """A destroyed site is good for nothing but landing and lifting off."""
    return m.site.destroyed


class Quarry(Choice):
    ET_LIFE = option("et-life", "ET life")
    OCEAN = "ocean"


class Search(Expedition, ScienceOperation):
    search_for: Quarry = fact("What is searched for?", "Life on a leaf site, or an ocean on a wave site.")
    stated_success: bool = stated("Is it said to succeed?")
    busts_site: bool = rare("Is the site busted because the search fails?", "With a blue disk.")


search = Action(
    "search-site",
    "Search for ET life or an ocean",
    Search,
    "M1 Glories",
    phrases=(
        "ET search operation",
        "search for life on a leaf site",
        "ocean search with a buggy",
        "roll for a subsurface ocean on a wave site",
        "search the same site for life again",
        "look for alien life on an opponent's claim",
    ),
    examples={"Life on a 2": {"search_for": "et-life", "roll": 2}},
    asks=("site.claim", "buggy_present"),
)


def search_rules(quarry: Quarry, *clauses: str) -> Rules[Search]:
    rules: Rules[Search] = Rules()
    finds = finds_life if quarry is Quarry.ET_LIFE else finds_ocean

    @define(*clauses)
    def odds(m: Search) -> Fraction:
        """Life takes {life_roll} or less on one die, and an ocean the site's size or less on two."""
        if quarry is Quarry.ET_LIFE:
            return Fraction(book.life_roll, 6)
        return Fraction(sum(a + b <= size_of(m.site) for a, b in product(range(1, 7), repeat=2)), 36)

    rules.show("odds", "Chance of success", odds)

    def rolled(m: Search) -> bool:
        return given(m, "roll")

    def tell(m: Search) -> str:
        needs = (
            f"{book.life_roll} or less on one die"
            if quarry is Quarry.ET_LIFE
            else "the site's size or less on two dice"
        )
        result = f", so a roll of {m.roll} {'succeeds' if finds(m) else 'fails'}" if rolled(m) else ""
        return f"The search takes {needs}{result}"

    @rules.allow(*clauses, "I17 Epic Hazard & Other Operations", because=lambda m: f"{tell(m)}.")
    def searches(m: Search) -> bool:
        """A Crew or Colonist on the site may search it once, as a science operation."""
        return not searcher_unfit(m)

    @rules.forbid(*clauses)
    def searcher_unfit(m: Search) -> bool:
        """The searcher must be on the site itself, and show the science specialty."""
        return m.performer_absent() or wrong_specialty(m)

    check(rules, "success", "Succeeds", finds, says=tell, clauses=clauses, shown=rolled, needed=rolled)

    @rules.forbid(*clauses)
    def busted_by_a_search(m: Search) -> bool:
        """A failed search does not bust the site."""
        return m.busts_site

    rules.include(life if quarry is Quarry.ET_LIFE else ocean)
    return rules


search.include(search_rules(Quarry.ET_LIFE, ET_SEARCH), when=lambda m: m.search_for is Quarry.ET_LIFE)
search.include(
    search_rules(Quarry.OCEAN, OCEAN_SEARCH, "M1.6 Submersible Prospectors"),
    when=lambda m: m.search_for is Quarry.OCEAN,
)
search.include(standing)
search.include(operation)
search.include(orange_ability)
