"""Removing a delegate: purges, martial law, ousting and blackmail (3B2e, 3B3d, 3C3c, 3D2c, 3D2d)."""

from kg.rules import Choice, Gap, Rules, at_issue, check, define, fact, normal, option, stated
from source_rules.hf4.actions.m3_conflict.b_assembly.b3_propaganda import chits
from source_rules.hf4.table.assembly import Corruptible, OnChit, assembly, laws_void
from source_rules.hf4.table.modules import MODULE_3
from source_rules.hf4.table.politics import EMPIRE, Times


class Removal(Choice):
    PURGE = "purge"
    MARTIAL_LAW = "martial-law"
    OUST = option("oust", module=MODULE_3)
    WHISTLEBLOWING = option("whistleblowing", module=MODULE_3)
    TAKE_BACK = "take-back"


class Removing(Times, Corruptible, OnChit):
    cause: Removal = fact(
        "Why is the delegate removed?",
        "A Purge Roll; martial law; an oust from the Ideology whose chit was flipped; "
        "whistleblowing in your own "
        "faction's Ideology after a flip; or taking your own cube back.",
    )
    removed: int = fact(
        "How many delegates are removed?", "In a purge, count one color.", range=(0, 9), usually=1
    )
    in_that_ideology: bool = normal(
        "Is it in the Ideology that the cause names?",
        "The one rolled or flipped, or your own for whistleblowing.",
    )
    you_flipped: bool = normal(
        "Did you flip the chit by your own move?", "No if an attack forced you to defect."
    )
    at_cube_limit: bool = fact("Are all your cubes in play?", "None is left in your Reserves.")
    stated_bribes_gained: int = stated("How many bribes do you take from under it?", (0, 9))


remove_delegate_in_conflict: Rules[Removing] = Rules()
remove_delegate_in_conflict.include(assembly)
martial_law = remove_delegate_in_conflict.only(lambda m: m.cause is Removal.MARTIAL_LAW)
FLIPS = (Removal.OUST, Removal.WHISTLEBLOWING)


remove_delegate_in_conflict.include(chits, when=lambda m: m.cause in FLIPS and m.politics not in EMPIRE)


@remove_delegate_in_conflict.forbid("3B2e Immunity", "3C3c Purge Roll")
def immune(m: Removing) -> bool:
    """An extremist is immune to Purge Rolls and martial law."""
    return m.extremist and m.removed > 0 and m.cause in (Removal.PURGE, Removal.MARTIAL_LAW)


@remove_delegate_in_conflict.forbid("3B2e Immunity")
def zealot_unbought(m: Removing) -> bool:
    """An extremist is never corrupt."""
    return m.extremist and at_issue(m, "corrupt") and m.corrupt


@remove_delegate_in_conflict.forbid("3C3c Purge Roll")
def bad_purge(m: Removing) -> bool:
    """A purge takes one delegate of each color, extremists aside, from the Ideology rolled."""
    if m.cause is not Removal.PURGE:
        return False
    return m.removed != (1 if m.in_that_ideology and not m.extremist else 0)


@martial_law.forbid("3C3b Remove Star Token", "3D2e Lobbying")
def no_martial_law(m: Removing) -> bool:
    """Martial law is a Law, and none holds in War or Anarchy."""
    return laws_void(m)


@remove_delegate_in_conflict.forbid("3D2c Propaganda Oust", "3B3d Whistleblowing")
def bad_oust(m: Removing) -> bool:
    """A flip lets you remove one corrupt delegate, from that Ideology or from your faction's."""
    return m.cause in FLIPS and (m.extremist or m.removed > 1 or not (m.in_that_ideology and m.corrupt))


@remove_delegate_in_conflict.forbid("3B3c Defection", "3B3d Whistleblowing")
def surrendered(m: Removing) -> bool:
    """A player who is forced to defect gets no whistleblowing."""
    return m.cause in FLIPS and not m.you_flipped


@remove_delegate_in_conflict.forbid("3A3f Lobby")
def cubes_to_spare(m: Removing) -> bool:
    """You may take a delegate back only at your cube limit."""
    return m.cause is Removal.TAKE_BACK and not m.at_cube_limit


purged_bribe = Gap(
    "3D2d Blackmail",
    why="Whoever Decommissions a corrupt delegate takes its bribe, but the book does not say who "
    "that is in a purge.",
    readings=("You take it.", "You do not."),
)


@define("3D2d Blackmail")
def bribes_gained(m: Removing) -> int:
    """Whoever Decommissions a corrupt delegate takes its bribe."""
    return m.removed if m.corrupt and (m.cause is not Removal.PURGE or purged_bribe()) else 0


check(remove_delegate_in_conflict, "bribes_gained", "Bribes gained", bribes_gained)


remove_delegate_in_conflict.explain(
    "purged",
    lambda m: m.cause is Removal.PURGE,
    "A purge takes one delegate of each color from the Ideology rolled, but no extremist.",
    "3C3c Purge Roll",
)
remove_delegate_in_conflict.explain(
    "ousted",
    lambda m: m.cause in FLIPS,
    "Flipping a chit lets you remove one corrupt delegate and take its bribe.",
    "3D2c Propaganda Oust",
    "3B3d Whistleblowing",
)
