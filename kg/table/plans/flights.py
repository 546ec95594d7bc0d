"""The tanks that a route needs, and a long route as several turns."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from kg.disputes.draft import as_json
from kg.errors import BadInput, ImpossibleFacts
from kg.judge import Judge
from kg.judge.evaluate.evaluation import evaluate
from kg.judge.move import Move, as_facts, facts_of
from kg.judge.ruling import Question, Ruling
from kg.rules.facts import MAX_ITEMS, unindexed
from kg.rules.values import flatten, spoken, takes_in_all
from kg.table.consulting import MOST_CHARTS
from kg.table.file import Json
from kg.table.kept import kept_by

HEAVIEST = 32
BY_THE_FUEL = ("wet_mass", "tanks", "mass_modifier", "fuel_aboard", "wet_mass_after")
"""The facts that change with the fuel aboard."""
OF_THE_WHOLE_ROUTE = ("route", "burn_spaces", "wet_mass_after")
ONLY_TOTALS = ("pivots", "lander_burns", "half_lander_burns", "flyby_burns")
MOST_TRIALS = 300
OURS = " This is on our transcription of the fuel strip."


class Trial(NamedTuple):
    move: Move
    ruling: Ruling
    ours: Json
    """The numbers that were taken from our own charts."""


class Flight:
    def __init__(self, judge: Judge, move: Move) -> None:
        self.judge, self.action = judge, judge.action(move.action)
        self.declared = kept_by(judge.package).flight
        if self.action.id != self.declared.get("action"):
            raise BadInput(f"{judge.index.id} {self.action.id} is no flight on a fuel strip that we know.")
        facts, self.from_table = facts_of(move, self.action)
        self.move = replace(move, table={})
        self.facts = {path: value for path, value in facts.items() if not self._is_claim(path)}

    def _is_claim(self, path: str) -> bool:
        return self.action.specs[unindexed(path)].is_claim

    def trial(self, facts: Mapping[str, Any]) -> Trial:
        """The ruling if every number that we suggest is right."""
        move, ours = replace(self.move, facts=as_facts(self.action, facts)), dict[str, Any]()
        ruling = self.judge.rule(move)
        for _ in range(MOST_CHARTS):
            if ruling["verdict"] in ("legal", "illegal") or not ruling["provisional"]:
                break
            ours |= ruling["provisional"]["change"]
            ruling = self.judge.rule(replace(move, facts={**move.facts, **ours}))
        return Trial(move, ruling, ours)

    def broken(self, facts: Mapping[str, Any]) -> int:
        """How many bans hold on our numbers. Far quicker than a trial, it rules most flights out."""
        context = self.judge.context(self.move)
        for _ in range(MOST_CHARTS):
            evaluation = evaluate(context, facts)
            if evaluation.verdict == "illegal":
                return len(evaluation.violated())
            ours = {
                c.path: c.value for c in evaluation.cells.of(evaluation.cells.open) if c.value is not None
            }
            if not ours:
                break
            facts = {**facts, **ours}
        return 0

    def question(self, path: str) -> Question:
        spec, refs = self.action.specs[path], [f"{self.judge.index.id}:{self.action.cite.id}"]
        return Question(fact=path, prompt=spec.label, help=spec.help, takes=takes_in_all(spec), refs=refs)


def _needs(question: str, questions: list[Question]) -> Json:
    summary = f"It depends on a fact: {questions[0]['prompt']}"
    return {
        "question": question,
        "verdict": "needs-facts",
        "summary": summary,
        "citations": [],
        "questions": questions,
    }


def _answer(question: str, verdict: str, summary: str, trial: Trial) -> Json:
    citations = trial.ruling["citations"]
    return {
        "question": question,
        "verdict": verdict,
        "summary": summary,
        "citations": citations,
        "questions": [],
    }


def _as_json(trial: Trial) -> Json:
    return {"move": as_json(trial.move), "ruling": trial.ruling, "unconfirmed": trial.ours}


def tanks(judge: Judge, move: Move) -> Json:
    """Each load is flown, lightest first, since more fuel may mean a heavier class and too little thrust."""
    flight = Flight(judge, move)
    facts = {path: value for path, value in flight.facts.items() if path not in BY_THE_FUEL}
    if facts.get("base_thrust") is not None or "net_thrust" in flight.from_table:
        facts.pop("net_thrust", None)
    needed = ("dry_mass", "fuel_consumption", *(("base_thrust",) if facts.get("net_thrust") is None else ()))
    if missing := [path for path in needed if facts.get(path) is None]:
        return _needs("tanks", [flight.question(path) for path in missing])
    dry, broken = max(facts["dry_mass"], 1), dict[int, int]()
    for wet in range(dry, max(dry, HEAVIEST) + 1):
        broken[wet] = flight.broken(facts | {"wet_mass": Fraction(wet)})
        if broken[wet]:
            continue
        trial = flight.trial(facts | {"wet_mass": Fraction(wet)})
        if trial.ruling["verdict"] == "needs-facts" and trial.ruling["questions"]:
            return _needs("tanks", trial.ruling["questions"])
        if trial.ruling["verdict"] == "legal":
            taken = [path for path in flight.from_table if path in facts]
            return _enough(trial, wet - dry, wet, facts) | {"from_table": taken}
    # The load that breaks the fewest rules shows best what else is wrong.
    closest = flight.trial(facts | {"wet_mass": Fraction(min(broken, key=broken.__getitem__))})
    summary = f"No load of fuel makes it surely legal in one turn. {closest.ruling['summary']}"
    return _answer("tanks", closest.ruling["verdict"], summary, closest) | {"tanks": None} | _as_json(closest)


def _enough(trial: Trial, count: int, wet: int, facts: Mapping[str, Any]) -> Json:
    summary = f"You need {count} tank{'s' * (count != 1)}, for a wet mass of {wet}."
    if (left := trial.ruling["after"].get("wet_mass")) is not None:
        summary += f" You arrive at {spoken(Fraction(left))}."
    if facts.get("net_thrust") is not None:
        summary += " The net thrust is taken as you gave it, whatever the mass class."
    return (
        _answer("tanks", "legal", summary + OURS * bool(trial.ours), trial)
        | {"tanks": count}
        | _as_json(trial)
    )


def turns(judge: Judge, move: Move) -> Json:
    """Each turn goes as far as the rules allow, unless the rest could not be flown from there."""
    flight = Flight(judge, move)
    spaces = _spaces(flight.facts)
    if not spaces:
        return _needs("turns", [flight.question("route")])
    facts = {p: v for p, v in flight.facts.items() if p.split(".")[0] not in OF_THE_WHOLE_ROUTE}
    flight.move = replace(move, table={}, skip=tuple(p for p in move.skip if not p.startswith("route")))
    search = _Search(flight, spaces)
    found = search.onward(0, facts)
    if found is None:
        if search.questions:
            return _needs("turns", search.questions)
        whole = flight.trial(facts | _route(spaces))
        summary = f"No way was found to fly it over several turns. {whole.ruling['summary']}"
        return _answer("turns", whole.ruling["verdict"], summary, whole) | {"turns": []}
    summary = f"It takes {len(found)} turn{'s' * (len(found) != 1)}."
    if facts.get("net_thrust") is not None and len(found) > 1:
        summary += " The net thrust is taken to stay as you gave it."
    summary += OURS * any(trial.ours for trial in found)
    return _answer("turns", "legal", summary, found[0]) | {
        "turns": [{"summary": trial.ruling["summary"]} | _as_json(trial) for trial in found],
        "from_table": flight.from_table,
    }


def _spaces(facts: Mapping[str, Any]) -> list[Json]:
    """A bare number of burns is a route too. Other totals do not say in which order they come."""
    if not facts.get("route"):
        has_order = not any(facts.get(total) for total in ONLY_TOTALS)
        return [{"kind": "burn"}] * min(facts.get("burn_spaces") or 0, MAX_ITEMS) if has_order else []
    items = (f"route.{at}." for at in range(facts["route"]))
    return [{p.removeprefix(item): v for p, v in facts.items() if p.startswith(item)} for item in items]


def _route(spaces: list[Json]) -> Json:
    items = {f"route.{at}.{name}": value for at, space in enumerate(spaces) for name, value in space.items()}
    return {"route": len(spaces)} | items


class _Search:
    def __init__(self, flight: Flight, spaces: list[Json]) -> None:
        self._flight, self._spaces = flight, spaces
        self._dead_ends: set[tuple[int, object]] = set()
        self._trials = 0
        self.questions: list[Question] = []
        """Those of the first turn that could not be ruled on."""

    def onward(self, start: int, facts: Json) -> list[Trial] | None:
        if start == len(self._spaces):
            return []
        state = (start, facts.get("wet_mass") or facts.get("fuel_aboard"))
        for end in range(len(self._spaces), start, -1) if state not in self._dead_ends else ():
            trial = self._turn(start, end, facts)
            rest = self.onward(end, self._after(facts, trial)) if trial else None
            if trial and rest is not None:
                return [trial, *rest]
        self._dead_ends.add(state)
        return None

    def _turn(self, start: int, end: int, facts: Json) -> Trial | None:
        kinds = [space.get("kind") for space in self._spaces]
        # A route that opens with a site starts on it, so no turn can begin with a landing.
        if kinds[end : end + 1] == ["site"] or (end == 1 and len(kinds) > 1 and kinds[0] == "site"):
            return None
        first = start - 1 if start and kinds[start - 1] == "site" else start
        spaces = self._spaces[first:end]
        if end < len(kinds) and (stop := self._flight.declared["stops_as"].get(kinds[end - 1])):
            spaces[-1] = spaces[-1] | {"kind": stop}
        self._trials += 1
        facts = flatten(self._flight.action.facts, as_facts(self._flight.action, facts | _route(spaces)))
        if self._trials > MOST_TRIALS or self.questions or self._flight.broken(facts):
            return None
        try:
            trial = self._flight.trial(facts)
        except ImpossibleFacts:
            return None
        if trial.ruling["verdict"] == "needs-facts":
            self.questions = [_in_the_whole_route(question, first) for question in trial.ruling["questions"]]
        return trial if trial.ruling["verdict"] == "legal" else None

    def _after(self, facts: Json, trial: Trial) -> Json:
        after = {p: value for p, value in trial.ruling["after"].items() if p in self._flight.action.specs}
        # Nothing tells how these change along the way, so they are taken to stay.
        staying = ["zone", "net_thrust", *(() if after.get("wet_mass") else ("mass_modifier", "wet_mass"))]
        gone = ["tanks"] if after.get("wet_mass") else []
        changed = {path: value for path, value in after.items() if path not in staying}
        return {
            p: v for p, v in (facts | changed).items() if p not in gone and changed.get(p, True) is not None
        }


def _in_the_whole_route(question: Question, first: int) -> Question:
    group, _, rest = question["fact"].partition(".")
    place, _, name = rest.partition(".")
    if group != "route" or not name:
        return question
    asked = question.copy()
    asked["fact"] = f"route.{first + int(place)}.{name}"
    return asked
