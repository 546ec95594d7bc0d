"""Colonists' special abilities (20.3)."""

from kg.rules import Action, fact, rare
from source_rules.hf2.table.bernal import InBernal


class Ability(InBernal):
    in_space: bool = fact("Is the colonist in space?", "As opposed to in your hand.")
    in_bernal_only: bool = rare("Does the ability say In Bernal?", "Read the white field.")
    face_down: bool = rare("Is the ability on the face-down side?", "Such as the white side once promoted.")
    green_border: bool = rare("Is it an icon in the green border?", "On the right of the card.")
    green_font: bool = fact("Is the ability printed in green?", "Look at its text.", module="interstellar")


ability = Action(
    "use-ability",
    "Use a colonist's special ability",
    Ability,
    "20.3E Special Abilities",
    phrases=(
        "use my colonist's special ability",
        "an In Bernal ability away from the Bernal",
        "keep the white side's ability after promotion",
        "use the ability of a colonist in hand",
        "use the green border icons",
        "a colonist's ability aboard the starship",
    ),
    examples={"Away from the Bernal": {"in_space": True, "in_bernal_only": True, "in_bernal": False}},
)


@ability.forbid("20.3 Colonist Card Description", "24.4D Vats")
def ability_in_hand(m: Ability) -> bool:
    """A colonist's attributes work only in space, never from the hand or the vats."""
    return not m.in_space


@ability.forbid("20.3E Special Abilities")
def outside_the_bernal(m: Ability) -> bool:
    """An In Bernal ability works only in a Bernal Stack."""
    return m.in_bernal_only and not m.in_bernal


@ability.forbid("20.5 Colonist Card Promotion")
def ability_face_down(m: Ability) -> bool:
    """The abilities of the face-down side are lost."""
    return m.face_down


@ability.forbid("20.3G Interstellar", module="not interstellar")
def interstellar_icon(m: Ability) -> bool:
    """The green border is for the Interstellar game alone."""
    return m.green_border


@ability.forbid("24.2A Operation")
def not_for_the_stars(m: Ability) -> bool:
    """In Interstellar, only abilities in green type or in the green border apply."""
    return not m.green_border and not m.green_font
