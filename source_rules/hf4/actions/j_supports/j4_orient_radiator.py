"""A radiator's Orientation (J4e, and the glossary)."""

from kg.rules import Action, Choice, Facts, fact, option, rare


class Occasion(Choice):
    BOOST = option("boost", "As it is boosted")
    ET_PRODUCTION = option("et-production", "As it is ET produced")
    JETTISON = option("jettison", "By jettison or Phileas Fogg")
    ABLATION = option("ablation", "After a failed Hazard, Belt or Glitch Roll")
    AT_WILL = option("at-will", "At any other time")


ENTERING = (Occasion.BOOST, Occasion.ET_PRODUCTION)


class Orientation(Facts):
    heavy: bool = fact("Is the radiator to be heavy?", "No for its light Orientation.")
    occasion: Occasion = fact("When is it turned that way?", "What you are doing with it.")
    heatsink_fountain: bool = rare("Is it the heatsink fountain?", "Either side of that card.")
    has_cooled: bool = rare("Has it given a Therm of cooling?", "Even once.")


orient_radiator = Action(
    "orient-radiator",
    "Turn a radiator heavy or light",
    Orientation,
    "J4e Radiator Orientation",
    phrases=(
        "flip my radiator back to heavy",
        "boost a radiator on its light side",
        "turn a heavy radiator light",
        "repair an ablated radiator",
        "keep the heatsink fountain heavy after using it",
    ),
    examples={"Back to heavy": {"heavy": True, "occasion": "at-will"}},
)


@orient_radiator.forbid("J4e Radiator Orientation")
def grows_back(m: Orientation) -> bool:
    """A radiator is made heavy only as it is boosted or ET produced."""
    return m.heavy and m.occasion not in ENTERING


@orient_radiator.forbid("J4e Radiator Orientation")
def fountain_misturned(m: Orientation) -> bool:
    """A heatsink fountain starts heavy, and turns light the first time that it gives a Therm."""
    return m.heatsink_fountain and (m.has_cooled if m.heavy else m.occasion in ENTERING)


orient_radiator.explain(
    "chosen_on_entry",
    lambda m: m.occasion in ENTERING,
    "You choose a radiator's Orientation as it is boosted or ET produced.",
    "J4e Radiator Orientation",
)
orient_radiator.explain(
    "turned_light",
    lambda m: not m.heavy and m.occasion not in ENTERING,
    "A heavy radiator turns light by ablation, or by a jettison or Phileas Fogg of the difference in Mass.",
    "J4e Radiator Orientation",
    "E7d Radiator Ablation",
)
