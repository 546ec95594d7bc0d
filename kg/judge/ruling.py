"""A ruling, as the judge returns it. docs/moves.md describes each field."""

from typing import Any, Literal, NotRequired, TypedDict

Verdict = Literal["legal", "illegal", "needs-facts", "undecidable"]
Role = Literal["violated", "satisfied", "exception", "overridden", "applied", "gap"]


class Cited(TypedDict):
    ref: str
    role: Role
    reason: str
    rule: NotRequired[str]
    layer: NotRequired[str]
    external: NotRequired[str]
    companion: NotRequired[dict[str, str]]


class Question(TypedDict):
    fact: str
    prompt: str
    help: str
    takes: str
    refs: list[str]
    suggestion: NotRequired[Any]


class Assumption(TypedDict):
    fact: str
    value: Any
    prompt: str
    refs: list[str]
    weight: int


class Unchecked(TypedDict):
    fact: str
    prompt: str
    refs: list[str]
    weight: int


class Remedy(TypedDict):
    change: dict[str, Any]
    summary: str
    refs: list[str]
    verdict: Verdict


class Threshold(TypedDict):
    fact: str
    least: int | None
    most: int | None
    summary: str
    refs: list[str]


class Reading(TypedDict):
    reading: str
    verdict: Verdict


class OpenPoint(TypedDict):
    id: str
    facts: list[str]
    refs: list[str]
    why: str
    external: str | None
    readings: list[Reading]


class Provisional(TypedDict):
    change: dict[str, Any]
    verdict: Verdict
    figures: dict[str, Any]


class LaterVersion(TypedDict):
    ref: str
    change: str
    verdict: Verdict
    figures: dict[str, Any]


class BookAlone(TypedDict):
    verdict: Verdict
    summary: str
    figures: dict[str, Any]


class Step(TypedDict):
    label: str
    figures: list[dict[str, Any]]
    violations: list[dict[str, str]]


class Ruling(TypedDict):
    ruleset: str
    action: str
    verdict: Verdict
    summary: str
    scope: str
    citations: list[Cited]
    figures: dict[str, Any]
    questions: list[Question]
    assumptions: list[Assumption]
    unchecked: list[Unchecked]
    remedies: list[Remedy]
    thresholds: list[Threshold]
    from_table: list[str]
    after: dict[str, Any]
    open_points: list[OpenPoint]
    provisional: Provisional | None
    later_versions: list[LaterVersion]
    workings: list[dict[str, Any]]
    steps: list[Step]
    trace: list[dict[str, Any]]
    warnings: list[str]
    over_budget: bool
    # These are there when a layer is on.
    layers: NotRequired[list[dict[str, str]]]
    house_rules: NotRequired[list[dict[str, Any]]]
    book_alone: NotRequired[BookAlone | None]
    collisions: NotRequired[list[str]]
