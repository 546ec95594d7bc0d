"""The shape of a ruling, for the OpenAPI document. A test holds what the judge writes to it."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from web.api.replies import Hit, HouseRule

Verdict = Literal["legal", "illegal", "needs-facts", "undecidable"]


class CompanionClause(BaseModel):
    ref: str
    title: str
    text: str


class Citation(BaseModel):
    ref: str
    role: Literal["violated", "satisfied", "exception", "overridden", "applied", "gap"]
    reason: str
    rule: str | None = Field(None, description="The ID of the rule behind it.")
    layer: str | None = Field(None, description="For a house rule: the ID of its layer.")
    external: str | None = Field(None, description="For a gap: what is missing.")
    companion: CompanionClause | None = Field(None, description="That clause, from a companion book.")


class Question(BaseModel):
    fact: str
    prompt: str
    help: str
    takes: str = Field(description="What an answer may be, in words.")
    refs: list[str]
    suggestion: Any = Field(None, description="A value from outside the book, for the player to confirm.")


class Unchecked(BaseModel):
    fact: str
    prompt: str
    refs: list[str]
    weight: int = Field(description="Greater for what is more likely to matter; 0 for an unclaimed figure.")


class Assumption(Unchecked):
    value: Any


class Remedy(BaseModel):
    change: dict[str, Any]
    summary: str
    refs: list[str]
    verdict: Verdict = Field(description="What the move gets with the change.")


class Reading(BaseModel):
    reading: str
    verdict: Verdict


class OpenPoint(BaseModel):
    id: str = Field(description="By which a house rule settles it.")
    facts: list[str] = Field(description="For a chart: the facts that would settle it.")
    refs: list[str]
    why: str
    external: str | None
    readings: list[Reading]


class Provisional(BaseModel):
    change: dict[str, Any] = Field(description="Every suggestion that bears on the ruling.")
    verdict: Verdict
    figures: dict[str, Any]


class LaterVersion(BaseModel):
    ref: str
    change: str = Field(description="What a later version of the book says.")
    verdict: Verdict = Field(description="The verdict under it.")
    figures: dict[str, Any] = Field(description="The figures that differ under it.")


class LayerOn(BaseModel):
    id: str
    title: str


class RulingHouseRule(HouseRule):
    applied: bool = Field(description="False for one that is only text, on a clause that is cited.")


class BookAlone(BaseModel):
    verdict: Verdict
    summary: str
    figures: dict[str, Any]


class Traced(BaseModel):
    ref: str
    rule: str = Field(description="Its name in the code, which may change in any release.")
    id: str = Field(description="Its stable ID.")
    kind: str
    says: str
    value: Any = Field(description="Null while it is uncertain.")
    defeated: bool = False
    was: Any = Field(None, description="Its value before it was defeated.")
    base: Any = Field(None, description="For a sum: its value before its terms.")
    gives: Any = Field(None, description="For an exception: the value that it supplies.")
    children: list["Traced"] = []


class Working(Traced):
    figure: str
    label: str
    assumes: list[str]


class StepFigure(BaseModel):
    figure: str
    label: str
    value: Any
    ref: str


class Violation(BaseModel):
    ref: str
    reason: str


class Step(BaseModel):
    label: str
    figures: list[StepFigure]
    violations: list[Violation]


class Threshold(BaseModel):
    fact: str
    least: int | None = Field(description="Null where it is open-ended.")
    most: int | None
    summary: str
    refs: list[str]


class Ruling(BaseModel):
    ruleset: str
    action: str
    verdict: Verdict | None = Field(description="Null for a book with no actions, which gives `closest`.")
    summary: str
    scope: str = Field(description="What was not checked.")
    citations: list[Citation] = Field(description="What decided the matter, most decisive first.")
    figures: dict[str, Any]
    questions: list[Question]
    assumptions: list[Assumption]
    unchecked: list[Unchecked] = Field(description="Checks not made, because this fact was left out.")
    remedies: list[Remedy]
    thresholds: list[Threshold] = Field([], description="The legal values of a number that was left open.")
    from_table: list[str] = []
    after: dict[str, Any] = Field({}, description="What to lay over `table` once a legal move is made.")
    open_points: list[OpenPoint] = []
    provisional: Provisional | None = None
    later_versions: list[LaterVersion] = []
    workings: list[Working] = []
    steps: list[Step] = []
    trace: list[Traced] = []
    warnings: list[str] = []
    over_budget: bool = False
    layers: list[LayerOn] = Field([], description="The house rules that were on, in their order.")
    house_rules: list[RulingHouseRule] = []
    book_alone: BookAlone | None = Field(None, description="Where a house rule made a difference.")
    collisions: list[str] = []
    closest: list[Hit] = []
