"""The charts on the player aid."""

from typing import Any

from kg.export.aid.sheet import Chart
from source_rules.sc.charts import chart

UNCONFIRMED = "From fan transcriptions. Check it against your Task Force Card."
# A missile base fires and is hit as a corvette, and an advanced one as a fighter.
TARGETS = {"scout": "Scout, transport", "corvette": "Corvette, base", "fighter": "Fighter, adv. base"}
TARGETS["death-star"] = "Death star"


def _named(id: str) -> str:
    return id.replace("-", " ").capitalize()


def _attack_table() -> Chart:
    firers = {id: row for id, row in chart("attack")["firer"].items() if id in TARGETS}
    rows = (
        (name, *(row[target].replace("-", "–") for row in firers.values()))
        for target, name in TARGETS.items()
    )
    head = ("Target, when fired on by", *map(_named, firers))
    caveat = f"A 10 must be rolled exactly, on two dice. Bases fire as the ship beside them. {UNCONFIRMED}"
    return Chart("Attack Table", "4.1.5", (head, *rows), caveat)


def _price_schedule() -> Chart:
    """Without the colony transport, whose price is a parameter."""
    rows = (
        (_named(id), str(item["price"]), _named(item.get("needs", "")))
        for id, item in chart("prices")["item"].items()
        if id != "colony-transport"
    )
    return Chart("Price schedule", "6.5.1", (("Item", "i.p.", "Research needed"), *rows), UNCONFIRMED)


def _research_table(kind: str, items: dict[str, Any]) -> Chart:
    rows = (
        (_named(id), str(item["level"]), str(item["price"]), _discount(item)) for id, item in items.items()
    )
    head = ("Item", "Level", "i.p.", "Cheaper")
    return Chart(f"Research: {_named(kind).lower()}", "6.6", (head, *rows), UNCONFIRMED)


def _discount(item: dict[str, Any]) -> str:
    if "lower" not in item:
        return ""
    first, *higher = item["after"]
    earlier = _named(first).lower().removesuffix(" technology")
    return f"{item['lower']} after {earlier}{'+' if higher else ''}"


CHARTS = (
    _attack_table(),
    _price_schedule(),
    *(_research_table(kind, items) for kind, items in chart("research")["class"].items()),
)
