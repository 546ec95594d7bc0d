"""What the variants leave out (3Ad, 3Ae)."""

from kg.rules import Facts, Gap, Rules, in_play

chapter_3f: Rules[Facts] = Rules()


@chapter_3f.forbid("3Ad Age of Piracy")
def chapter_unused(m: Facts) -> bool:
    """The Age of Piracy has no War to pause or win, and no ET Home Bernals."""
    return True


warfare: Rules[Facts] = Rules()


@warfare.forbid("3Ae Modified Future Wars")
def no_combat(m: Facts) -> bool:
    """This variant is played without combat."""
    return True


war_politics: Rules[Facts] = Rules()


@war_politics.forbid("3Ae Modified Future Wars")
def only_evasion(m: Facts) -> bool:
    """This variant takes only the restrictions and petitions: it has no vendettas, truces or extremists."""
    return True


futures_among_pirates = Gap(
    "3Ad Age of Piracy",
    "3F2 Futures & Combat",
    why="The Age of Piracy drops 3F for its ET Home Bernals and postwar rules, but 3F also holds "
    "what Futures do to combat.",
    readings=("Futures still bear on combat.", "All of 3F is dropped, so they do not."),
)


def futures_count() -> bool:
    return not in_play("age-of-piracy") or futures_among_pirates()
