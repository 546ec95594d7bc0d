"""What each legal move changes on the table."""

from collections.abc import Callable

from kg.rules.after import Changed, Declared, Made
from source_rules.high_frontier_after import burned, end_of_the_route, loaded, site_name, weighed, wrecked


def pays(made: Made) -> Changed:
    return made.moved("aqua", down=made.figures.get("cost", 0))


def earns(figure: str) -> Callable[[Made], Changed]:
    return lambda made: made.moved("aqua", up=made.figures.get(figure))


def moves(made: Made) -> Changed:
    """A move with no Burn shows no fuel steps."""
    has_burned = "burns" in made.figures or made.fact("afterburn")
    return (burned(made, made.figures.get("wet_mass")) if has_burned else {}) | pays(made)


def fly(made: Made) -> Changed:
    """No figure tells of a crash, so the table forgets a craft that rolled a 1."""
    has_crashed = any(made.given(f"{space}roll") == 1 for space in made.items("route"))
    return moves(made) | end_of_the_route(made) | (wrecked() if has_crashed else {})


def fueled(made: Made) -> Changed:
    return loaded(made) | ({"grade": made.figures["grade"]} if "grade" in made.figures else {})


def prospect(made: Made) -> Changed:
    success = made.figures.get("success")
    return {} if success is None else {"site.claim": "you"} if success else {"site.busted": True}


AFTER: Declared = {
    "fly": fly,
    "land": lambda made: moves(made) | {"position": site_name(made)},
    "lift-off": lambda made: moves(made) | {"position": None},
    "add-fuel": fueled,
    "convert-fuel": fueled,
    "adjust-mass": loaded,
    "jettison": loaded,
    "dirt-refuel": lambda made: weighed(made, None) | {"grade": None},
    "income": earns("income"),
    "fundraise": earns("income"),
    "free-market": earns("price"),
    "win-auction": lambda made: pays(made) if made.figures.get("winner") == "you" else {},
    "prospect": prospect,
    # Its robonaut and refinery have left the Stack.
    "industrialize": lambda made: {"site.factory": "you", "dry_mass": None} | weighed(made, None),
    "build-colony": lambda made: {"site.colony": True},
    **dict.fromkeys(("boost", "research", "lobby", "pay-finao", "hazard-roll", "epic-hazard"), pays),
    "advance-sunspot": lambda made: {"sunspot": None},
    "vote-tally": lambda made: {"active_law": None},
}
