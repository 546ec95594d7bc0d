"""A colony's standing: besieged, conquered or free (4.3, 4.4)."""

from kg.rules import Choice, Facts, change, count, define, fact, given, governs, mentioned, rare
from source_rules.sc.table.totals import counted


class Watched(Facts):
    enemy_warships: int = count(
        "How many enemy warships are in the colony's star hex?",
        "One is enough for a siege. A conqueror's guards lay no siege.",
        99,
        words=("enemy warships",),
    )

    besieged: bool = fact(
        "Is the colony besieged?",
        "In place of counting the enemy warships.",
        instead_of=("enemy_warships",),
        words=("besieged", "under siege"),
    )
    enemy_unarmed: bool = rare(
        "Are enemy scouts or colony transports in the star hex?", "They are not warships."
    )

    @property
    def conquered(self) -> bool:
        return False


def _is_counted(c: Watched) -> bool:
    """The warships are assumed or asked, unless `besieged` alone is given, even as unknown."""
    return mentioned(c, "enemy_warships") or (given(c, "besieged") and not mentioned(c, "besieged"))


def _siege(c: Watched) -> str:
    by = counted(c.enemy_warships, "enemy warship") if _is_counted(c) else "an enemy warship"
    return f"The colony is besieged, with {by} in its hex."


@define("4.3.1 Siege", because=_siege)
def besieged(c: Watched) -> bool:
    """It takes an enemy warship in the star hex to besiege a colony."""
    return c.enemy_warships > 0 if _is_counted(c) else c.besieged


@besieged.unless("4.3.1 Siege")
def conquered_not_besieged(c: Watched) -> bool:
    """Only an unconquered colony can be under siege."""
    return c.conquered


siege = governs(Watched)


@siege.allow("4.3.1 Siege")
def unarmed_ships_lay_no_siege(c: Watched) -> bool:
    """Enemy scouts and transports lay no siege: only a warship does."""
    return c.enemy_unarmed and not besieged(c)


@siege.impossible
def siege_without_warships(c: Watched) -> bool:
    """An unconquered colony is besieged exactly when an enemy warship is in its star hex."""
    return mentioned(c, "besieged") and mentioned(c, "enemy_warships") and c.besieged != besieged(c)


class Conquest(Facts):
    already_conquered: bool = rare(
        "Has the colony been conquered?", "By the warships in its hex. This very turn counts."
    )


class Status(Choice):
    OWN = "your-own"
    NEW = "founded-last-turn"
    JUST_CONQUERED = "conquered-since-last-production"
    JUST_TAKEN_OVER = "taken-from-another-conqueror-since-last-production"
    CONQUERED = "conquered-before-last-production"
    LIBERATED = "yours-again-after-conquest"


class Standing(Watched):
    status: Status = fact(
        "Whose colony is it, and since when?",
        "A conquest counts from when your present, unbroken control began.",
        usually=Status.OWN,
    )

    @property
    def conquered(self) -> bool:
        return self.status in (Status.JUST_CONQUERED, Status.JUST_TAKEN_OVER, Status.CONQUERED)


standing = governs(Standing)


@define("4.4.2 Output After Conquest")
def newly_conquered(c: Standing) -> bool:
    """A colony yields nothing to a conqueror in the first production turn after it falls to them."""
    return c.status in (Status.JUST_CONQUERED, Status.JUST_TAKEN_OVER)


@define("4.4.2 Output After Conquest")
def first_output(c: Standing) -> int:
    """A colony yields nothing to a conqueror in the first production turn after it falls to them."""
    return 0


@standing.allow("4.4.2 Output After Conquest")
def long_conquered(c: Standing) -> bool:
    """From the second production turn on, a conquered colony yields in full."""
    return c.status is Status.CONQUERED


@standing.allow("4.4.6 Liberation")
def freed_colony_produces(c: Standing) -> bool:
    """A freed colony produces for its owner in the very next production turn."""
    return c.status is Status.LIBERATED


@standing.allow("4.4.7 A New Conqueror")
def waits_again(c: Standing) -> bool:
    """A new conqueror also waits one production turn."""
    return c.status is Status.JUST_TAKEN_OVER


@standing.allow("6.1.3 New Colonies Produce")
def newly_founded(c: Standing) -> bool:
    """Even a colony founded in the last turn produces."""
    return c.status is Status.NEW


class Funds(Standing):
    saved_ip: int = count(
        "How many i.p. are carried from one production turn to another?",
        "Brought forward, kept for later, or paid down on an item. Research already invested does not count.",
        999,
        words=("save", "saved"),
    )


class Budget(Funds):
    ip: int = fact(
        "How many i.p. are there to spend on it?",
        "This turn's output, less what is spent already. Left out, it is taken to be enough.",
        range=(0, 9999),
        words=("ip left", "ip available", "ip to spend", "ip", "points"),
    )


class Purse(Funds):
    borrowed_ip: int = count(
        "How many i.p. from other colonies go toward its purchases?", "Research does not count.", 999
    )


funds = governs(Funds)

purse = governs(Purse)


@purse.forbid(
    "6.5.3 No Pooling",
    because=lambda c: (
        f"A colony buys with its own points alone, so not with {c.borrowed_ip} i.p. from others."
    ),
)
def points_pooled(c: Purse) -> bool:
    """A colony buys with its own points alone."""
    return c.borrowed_ip > 0


@funds.forbid(
    "6.5.8 No Saving", because=lambda c: f"Points cannot be saved, so those {c.saved_ip} i.p. lapse."
)
def points_saved(c: Funds) -> bool:
    """Points are used in the turn that yields them, or lost."""
    return c.saved_ip > 0


@funds.remedy("6.5.8 No Saving")
def use_or_lose(c: Funds) -> dict[str, object]:
    """Carry nothing over: points left at the end can go into research."""
    return change(c, saved_ip=0)


governs(Budget).show("output", "Output in i.p.", first_output, when=lambda c: newly_conquered(c))
