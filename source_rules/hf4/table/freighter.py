"""A Freighter, and the fleet of Mobile Factories that its promotion makes (1B)."""

from kg.rules import Facts, fact


class Fleet(Facts):
    freighter_promoted: bool = fact(
        "Is your Freighter card in play and promoted?", "It shows its Purple-Side.", module="module-1"
    )
