"""How long a game is (A1b, C1, M1)."""

from kg.rules import Choice, Facts, book, define, fact, given, governs, in_play


class Length(Choice):
    SHORT = "short"
    INTERMEDIATE = "intermediate"
    FUTURES = "futures"


class GameLength(Facts):
    length: Length = fact("Which game is played?", "Futures, whenever they are in the game.", optional=True)


@define("C1 Seniority Disk", "M1 Core Endgame", "A1b Sunspot Cycles", "3A2a Module 3 Political")
def cycles(m: GameLength) -> int:
    """The core game lasts {seniority_disks.short} Sunspot Cycles, with one Seniority Disk for each."""
    return book["seniority_disks", Length.SHORT]


@cycles.instead("M1a Endgame with Modules", when=lambda _: True, module="not module-3")
def cycles_with_modules(m: GameLength) -> int:
    """With Module 1 or 2 a game lasts {seniority_disks.intermediate} cycles unless you choose the short one,
    and with Futures {seniority_disks.futures}."""
    if in_play("futures"):
        return book["seniority_disks", Length.FUTURES]
    return book["seniority_disks", m.length if given(m, "length") else Length.INTERMEDIATE]


@cycles.instead("3A2a Module 3 Political", when=lambda _: True)
def cycles_in_conflict(m: GameLength) -> int:
    """A short game has {seniority_disks.short} Seniority Disks, an intermediate one
    {seniority_disks.intermediate}, and one with Futures {seniority_disks.futures}."""
    return book["seniority_disks", m.length]


def may_be_short(m: GameLength, claimed: int) -> bool:
    """Modules 1 and 2 also offer the short game, so either length is right until one is chosen."""
    unchosen = not (in_play("futures or module-3") or given(m, "length"))
    return unchosen and claimed == book["seniority_disks", Length.SHORT]


@governs(GameLength).forbid("A1b Sunspot Cycles", module="not module-3")
def length_unavailable(m: GameLength) -> bool:
    """The intermediate game needs Module 1 or 2, and the longest is played with Futures and only then."""
    if not given(m, "length"):
        return False
    too_long = m.length is Length.INTERMEDIATE and not in_play("module-1 or module-2")
    return too_long or (m.length is Length.FUTURES) != in_play("futures")
