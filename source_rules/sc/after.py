"""What each legal move changes on the record sheet."""

from collections import Counter
from typing import Any

from kg.rules.after import Changed, Declared, Made
from source_rules.sc.table.colony import Status
from source_rules.sc.table.purchase import FACTORIES, Item

ONCE_IT_HAS_PRODUCED = {
    Status.NEW: Status.OWN,
    Status.JUST_CONQUERED: Status.CONQUERED,
    Status.JUST_TAKEN_OVER: Status.CONQUERED,
}


def populated(made: Made) -> Changed:
    return {"population": made.figures.get("population")}


def equipped(made: Made, colony: str, purchases: list[str]) -> Changed:
    items = {purchase: made.fact(f"{purchase}item") for purchase in purchases}
    built = [made.fact(f"{purchase}quantity") for purchase in purchases if items[purchase] in FACTORIES]
    factories = {f"{colony}factories": total([made.fact(f"{colony}factories"), *built])} if built else {}
    return factories | ({f"{colony}planet_shield": True} if Item.SHIELD in items.values() else {})


def total(numbers: list[Any]) -> int | None:
    return None if None in numbers else sum(numbers)


def researched(made: Made, projects: list[str], acquired: list[bool]) -> Changed:
    """acquired: as the ruling gives it, which is for each technology that has one line."""
    names = [made.fact(f"{project}technology") for project in projects]
    single = [name for name, lines in Counter(names).items() if lines == 1]
    is_owned = dict(zip(single, acquired, strict=True)) if len(single) == len(acquired) else {}
    changed: Changed = {}
    for project, name in zip(projects, names, strict=True):
        lines = [line for line, other in zip(projects, names, strict=True) if other == name]
        paid = [made.fact(f"{line}invested") for line in lines]
        before = [made.fact(f"{line}invested_before") for line in lines]
        changed[f"{project}invested_before"] = total([None if None in before else max(before), *paid])
    new = [name for name in is_owned if name and is_owned[name]]
    if any(name not in is_owned for name in names) or made.fact("technologies") is None:
        return changed | {"technologies": None}
    return changed | (
        {"technologies": list(dict.fromkeys([*made.fact("technologies"), *new]))} if new else {}
    )


def production_turn(made: Made) -> Changed:
    changed = researched(made, made.items("research"), made.step_figures("acquired"))
    colonies, populations = made.items("colonies"), made.step_figures("population")
    for at, colony in enumerate(colonies):
        changed[f"{colony}population"] = populations[at] if len(populations) == len(colonies) else None
        changed |= equipped(made, colony, made.items(f"{colony}purchases"))
        if status := ONCE_IT_HAS_PRODUCED.get(made.fact(f"{colony}status")):
            changed[f"{colony}status"] = status
    return changed


def research(made: Made) -> Changed:
    acquired = [made.figures["acquired"]] if "acquired" in made.figures else []
    return researched(made, [""], acquired) | made.moved("ip", down=made.fact("invested"))


AFTER: Declared = {
    "production-turn": production_turn,
    "research": research,
    "build": lambda made: equipped(made, "", [""]) | {"ip": made.figures.get("unspent")},
    **dict.fromkeys(("income", "emigrate", "debark", "destroy-population"), populated),
    "destroy-factories": lambda made: made.moved("factories", down=made.fact("destroyed")),
}
