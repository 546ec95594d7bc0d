"""The moves in tests/cases, and whether a ruling is what a case expects."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

CASES = Path(__file__).resolve().parents[1] / "tests" / "cases"
GAMES = ("hf4", "hf3", "hf2", "sc")
EXPECTATIONS = frozenset(
    {"verdict", "cites", "figures", "asks", "assumes", "unchecked", "remedy", "steps", "says", "later"}
)

Case = dict[str, Any]


@cache
def cases(game: str) -> list[Case]:
    files = sorted((CASES / game).rglob("*.yaml"))
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return [case for file in files for case in yaml.load(file.read_text("utf-8"), loader)]


def misses(case: Case, ruling: Mapping[str, Any]) -> Iterator[str]:
    expect = case["expect"]
    for key in expect.keys() - EXPECTATIONS:
        yield f"the case expects {key!r}, which is none of {sorted(EXPECTATIONS)}"
    if ruling["verdict"] != expect["verdict"]:
        yield f"the verdict is {ruling['verdict']}, not {expect['verdict']}"
    cited = [citation["ref"].partition(":")[2] for citation in ruling["citations"]]
    for wanted in expect.get("cites", ()):
        if set(str(wanted).split("|")).isdisjoint(cited):
            yield f"it cites {cited}, and not {wanted}"
    for name, value in expect.get("figures", {}).items():
        if str(ruling["figures"].get(name)) != str(value):
            yield f"{name} is {ruling['figures'].get(name)}, not {value}"
    asked = [question["fact"] for question in ruling["questions"]]
    if "asks" in expect and asked[:1] != [expect["asks"]]:
        yield f"it asks {asked}, and not first for {expect['asks']}"
    for fact in set(expect.get("assumes", ())) - {assumed["fact"] for assumed in ruling["assumptions"]}:
        yield f"it does not say that it assumes {fact}"
    for fact in set(expect.get("unchecked", ())) - {skipped["fact"] for skipped in ruling["unchecked"]}:
        yield f"it does not list {fact} as unchecked"
    changes = [remedy["change"] for remedy in ruling["remedies"]]
    if "remedy" in expect and expect["remedy"] not in changes:
        yield f"its remedies are {changes}, and not {expect['remedy']}"
    if expect.get("says", "") not in ruling["summary"]:
        yield f"its summary does not say {expect['says']!r}"
    if "later" in expect and expect["later"] not in [one["verdict"] for one in ruling["later_versions"]]:
        yield f"no later version makes it {expect['later']}"
    steps = {
        n: {f["figure"]: f["value"] for f in step["figures"]} for n, step in enumerate(ruling["steps"], 1)
    }
    for number, figures in expect.get("steps", {}).items():
        if not figures.items() <= steps.get(number, {}).items():
            yield f"step {number} has {steps.get(number)}, not {figures}"
