"""How the editions of High Frontier carry a ruling's own figures onto the table. It holds no rule."""

from kg.rules.after import Changed, Made

BY_MASS = ("net_thrust", "mass_modifier", "fuel_aboard")
"""Out of date once a craft's mass has changed."""


def weighed(made: Made, wet_mass: object) -> Changed:
    """The masses as the ruling gives them. Where it gives no wet mass, the player's checked claim serves."""
    dry = {"dry_mass": made.figures["dry_mass"]} if "dry_mass" in made.figures else {}
    return dict.fromkeys(BY_MASS) | dry | {"wet_mass": wet_mass or made.given("stated_wet_mass")}


def loaded(made: Made) -> Changed:
    return {"dry_mass": None} | weighed(made, made.figures.get("wet_mass"))


def burned(made: Made, wet_mass: object) -> Changed:
    steps = made.figures.get("fuel_steps")
    return {} if steps == 0 else weighed(made, wet_mass) | made.moved("fuel_aboard", down=steps)


def wrecked() -> Changed:
    return dict.fromkeys(("dry_mass", "wet_mass", "base_thrust", "fuel_consumption", "position", *BY_MASS))


def site_name(made: Made, prefix: str = "site.") -> object:
    """An edition with no list of sites knows them by the names on the players' table."""
    return made.given(f"{prefix}name") or made.table.get(f"{prefix}name")


def end_of_the_route(made: Made) -> Changed:
    last = made.items("route")[-1:]
    on_a_site = last and made.fact(f"{last[0]}kind") == "site"
    return {"position": site_name(made, last[0]) if on_a_site else None, "zone": None}
