"""The ferry, and what it can carry in any move."""

from tablejudge.rules import Facts, book, change, fact, governs, rare


class Ferry(Facts):
    load: int = fact("How large is the load?", "Count the cubes aboard.", range=(0, 11), words=("load",))
    raft: bool = rare("Is a raft in tow?", "The raft counter is behind the ferry.")
    storm: bool = rare("Is there a storm?", "See the weather card.", module="weather")


ferry_rules = governs(Ferry)


@ferry_rules.forbid(
    "A1 Capacity",
    because=lambda m: f"A load of {m.load} is more than the {book.capacity} that a ferry holds.",
)
def overloaded(m: Ferry) -> bool:
    """A ferry holds a load of {capacity} at most."""
    return m.load > book.capacity


@overloaded.unless("A2 Rafts")
def rafted(m: Ferry) -> bool:
    """A raft in tow takes any load."""
    return m.raft


@rafted.unless("A3 Storms")
def tow_parts(m: Ferry) -> bool:
    """A storm makes the raft useless."""
    return m.storm


@ferry_rules.remedy("A2 Rafts")
def tow_a_raft(m: Ferry) -> dict[str, object] | None:
    """Take a raft in tow."""
    return change(m, raft=True)
