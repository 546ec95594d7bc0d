"""Counting hexes between two stars or grid codes, on the transcribed board (2.1)."""

from kg.rules import Action, Facts, define, fact, given, stated
from source_rules.sc.charts import describe, hexes_between, locate
from source_rules.sc.table.board import board, place
from source_rules.sc.table.totals import counted


class Span(Facts):
    start: str = place("From where?", optional=False)
    end: str = place("To where?", optional=False)
    stated_distance: int = stated("How far is it said to be?", (0, 99))
    counted_distance: int = fact(
        "How far is it on your own board?",
        "Count the last hex and not the first. It settles a stated distance.",
        range=(0, 99),
        optional=True,
    )


measure = Action(
    "measure-distance",
    "Count the hexes between two places",
    Span,
    "2.1 Mapboard",
    phrases=(
        "how far is Sirius from Ceti",
        "distance between two stars",
        "count the hexes from one hex to another",
        "how many hexes to that star",
        "measure from my entry hex",
        "look up where a star is on the map",
    ),
    examples={"Two stars": {"start": "Sirius", "end": "Ceti"}},
    scope="The count is the shortest one, and takes no account of clouds or enemy ships on the way.",
)


@measure.impossible
def no_such_place(m: Span) -> bool:
    """A place is the name of a star on the board, or a hex from A1 to FF20."""
    return locate(m.start) is None or locate(m.end) is None


@define("2.1 Mapboard")
def distance(m: Span) -> int:
    """Distance is counted from hex to hex, on a transcribed board unless you give your own count."""
    return m.counted_distance if given(m, "counted_distance") else hexes_between(m.start, m.end) or 0


measure.show("distance", "Hexes (a suggestion until you count them)", distance, needed=True)


@measure.allow(
    "2.1 Mapboard",
    because=lambda m: (
        f"On our unconfirmed copy of the board, {describe(m.start)} is "
        f"{counted(distance(m), 'hex')} from {describe(m.end)}."
    ),
)
def suggested(m: Span) -> bool:
    """The distance is a suggestion from a transcribed board."""
    return not given(m, "counted_distance")


@measure.forbid(
    "2.1 Mapboard", because=lambda m: f"It is {counted(distance(m), 'hex')}, not {m.stated_distance}."
)
def wrong_distance(m: Span) -> bool:
    """A stated distance matches the board."""
    if not given(m, "stated_distance"):
        return False
    return m.stated_distance != board.chart(lambda: m.counted_distance, hexes_between(m.start, m.end))
