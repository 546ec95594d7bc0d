"""What each legal move changes on the table."""

from collections.abc import Callable

from kg.rules.after import Changed, Declared, Made
from source_rules.high_frontier_after import burned, end_of_the_route, loaded, site_name, weighed, wrecked


def pays(made: Made) -> Changed:
    """A `cost` includes any surcharge for an extra operation."""
    return made.moved("wt", down=made.figures.get("cost", made.figures.get("surcharge", 0)))


def earns(figure: str) -> Callable[[Made], Changed]:
    return lambda made: made.moved("wt", up=made.figures.get(figure), down=made.figures.get("surcharge", 0))


def fly(made: Made) -> Changed:
    if made.figures.get("chance_intact") == 0:
        return wrecked() | pays(made)
    return burned(made, made.figures.get("new_wet_mass")) | end_of_the_route(made) | pays(made)


def fueled(made: Made) -> Changed:
    grade = made.figures.get("fuel_grade")
    return loaded(made) | ({"fuel_grade": grade} if grade else {})


def add_fuel(made: Made) -> Changed:
    return fueled(made) | made.moved("wt", down=made.fact("tanks") if made.fact("source") == "wt" else 0)


def convert_fuel(made: Made) -> Changed:
    conversion = str(made.fact("conversion"))
    money = {"wt": made.figures.get("wt")} if "wt" in conversion else {}
    return (fueled(made) if "fuel" in conversion else {}) | money


def refuel(made: Made) -> Changed:
    stored_as, fuel = made.fact("stored_as") or "fuel-strip", made.figures.get("fuel")
    if made.fact("stack") not in ("rocket", "bernal") or stored_as not in ("fuel-strip", "ffts-aboard"):
        return pays(made)
    # Off a whole mass, only the player's own strip says where the red line leads.
    is_plain = stored_as == "fuel-strip" and type(made.given("wet_mass")) is int
    wet = made.moved("wet_mass", up=fuel, down=made.figures.get("overflow", 0)) if is_plain else {}
    dry = {} if stored_as == "fuel-strip" else {"dry_mass": None}
    grade = {} if made.fact("grade") == made.given("fuel_grade") else {"fuel_grade": None}
    return weighed(made, wet.get("wet_mass")) | dry | grade | pays(made)


def jettison(made: Made) -> Changed:
    return weighed(made, made.figures.get("wet_mass")) | {"fuel_aboard": made.figures.get("fuel_left")}


def prospect(made: Made) -> Changed:
    success = made.figures.get("success")
    marker = {} if success is None else {"site.marker": "claimed" if success else "busted"}
    return marker | pays(made)


def industrialize(made: Made) -> Changed:
    built = {"site.factory": "you"} if made.fact("place") == "site" else {}
    # Its robonaut and refinery have left the stack.
    return built | {"dry_mass": None} | weighed(made, None) | pays(made)


AFTER: Declared = {
    "fly": fly,
    "land": lambda made: {"position": site_name(made)} | pays(made),
    "lift-off": lambda made: {"position": None} | pays(made),
    "add-fuel": add_fuel,
    "adjust-mass": loaded,
    "convert-fuel": convert_fuel,
    "dirt-refuel": fueled,
    "jettison": jettison,
    "refuel": refuel,
    "income": earns("income"),
    "free-market": earns("price"),
    "prospect": prospect,
    "industrialize": industrialize,
    **dict.fromkeys(
        ("boost", "research", "recruit", "win-auction", "hazard-roll", "et-produce", "promote", "idea-turn"),
        pays,
    ),
    **dict.fromkeys(("hostile-recruit", "digital-swap", "emancipate", "antitrust"), pays),
    "election": lambda made: {"wt": None, "politics": None},
    "advance-sunspot": lambda made: {"sunspot": None},
}
