"""What exists only with a module. A fact or choice that carries one of these is illegal without it."""

from kg.rules import Facts, Needs, in_play, mentioned

MODULAR = "A2d The Modular Rule"

MODULE_1 = Needs("module-1", MODULAR, says="That belongs to Module 1, which is not in play.")
MODULE_2 = Needs("module-2", MODULAR, says="That belongs to Module 2, which is not in play.")
MODULE_3 = Needs("module-3", MODULAR, says="That belongs to Module 3, which is not in play.")
MODULE_1_OR_2 = Needs(
    "module-1 or module-2", MODULAR, says="That needs Module 1 or 2, and neither is in play."
)
FUTURES = Needs("futures", MODULAR, says="That belongs to Futures, which are not in play.")
WARS = Needs("module-3 or futures", MODULAR, says="Without Module 3 or Futures there is no War.")
ET_HOMES = Needs(
    "module-2 and module-3 and not age-of-piracy",
    "3F1 ET Home Bernals",
    "3Ad Age of Piracy",
    says="An ET Home Bernal needs Modules 2 and 3, and the Age of Piracy has none.",
)
INTRIGUE = Needs(
    "module-3 and not age-of-piracy and not modified-future-wars",
    "3Ad Age of Piracy",
    "3Ae Modified Future Wars",
    says="Extremists and corrupt delegates belong to Module 3, and not to the Age of Piracy or Future Wars.",
)


def is_core_question(m: Facts, *conflict_facts: str) -> bool:
    """Whether to ask for the core facts at the heart of a move.

    A move that gives one of these facts may ask only what Module 3 allows, and leave the rest unchecked.
    """
    return not (in_play("module-3") and mentioned(m, *conflict_facts))
