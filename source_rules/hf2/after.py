"""What each legal move changes on the table. The fuel strip is in the base game, which is not at hand."""

from collections.abc import Callable

from kg.rules.after import Changed, Declared, Made
from source_rules.high_frontier_after import burned, site_name, weighed


def pays(made: Made) -> Changed:
    price = made.figures.get("cost", made.given("paid") or 0)
    return made.moved("wt", down=price + made.figures.get("surcharge", 0))


def buys(made: Made) -> Changed:
    """The base game sets these prices, so the ruling may not have them."""
    return pays(made) if "cost" in made.figures or made.given("paid") is not None else {"wt": None}


def earns(figure: str) -> Callable[[Made], Changed]:
    return lambda made: made.moved("wt", up=made.figures.get(figure), down=made.figures.get("surcharge", 0))


def crosses(made: Made) -> Changed:
    return (burned(made, None) if made.fact("method") == "lander-fuel" else {}) | pays(made)


AFTER: Declared = {
    "fly": lambda made: burned(made, None) | {"position": None},
    "land": lambda made: crosses(made) | {"position": site_name(made)},
    "lift-off": lambda made: crosses(made) | {"position": None},
    "refuel": lambda made: weighed(made, None) | pays(made),
    "convert-fuel": lambda made: weighed(made, None) | {"wt": None},
    "income": earns("income"),
    "free-market": earns("price"),
    **dict.fromkeys(("boost", "research", "recruit"), buys),
    "prospect": pays,
    "industrialize": lambda made: (
        {"site.factory": "you", "dry_mass": None} | weighed(made, None) | pays(made)
    ),
}
