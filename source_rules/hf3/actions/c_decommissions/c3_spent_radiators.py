"""A card spent for its mass, which a heavy radiator gives in two parts (C3.7)."""

from kg.rules import Facts, fact, given, rare


class SpentForMass(Facts):
    light_mass: int = fact(
        "If it is a heavy radiator, what is its light mass?",
        "Leave it out otherwise.",
        range=(0, 23),
        optional=True,
        module="support",
    )
    spent_twice: bool = rare(
        "Is that heavy radiator decommissioned twice?", "So that it leaves play.", module="support"
    )

    def turns_light(self) -> bool:
        return given(self, "light_mass") and not self.spent_twice
