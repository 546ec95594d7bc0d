"""The river, reach by reach."""

from tablejudge.rules import Choice, Facts, Needs, fact, option

WEATHER = Needs("weather", "A3 Storms", says="Without the Weather module, no reach is in flood.")


class Water(Choice):
    DEEP = "deep"
    SHOAL = "shoal"
    FLOOD = option("flood", "In flood", module=WEATHER)


class Reach(Facts):
    water: Water = fact("What kind of water is it?", "A shoal is printed in yellow.")
    depth: int = fact("How deep is the shoal?", "Look it up in your tide table.", range=(0, 9))
