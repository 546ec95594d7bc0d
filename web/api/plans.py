"""Help with planning a move."""

from typing import Any, Literal

from flask import request
from pydantic import BaseModel, Field

from web.api.moves import MOVE
from web.api.parameters import blueprint
from web.api.ruling_reply import Citation, Question, Ruling, Verdict
from web.current import library

PLANNED = {
    "schema": {**MOVE["schema"], "required": ["ruleset"]},
    "example": {
        "ruleset": "hf3",
        "facts": {"route": ["burn", "burn"], "base_thrust": 3, "fuel_consumption": 2, "dry_mass": 4},
    },
}

routes = blueprint("plans")


class InPlan(BaseModel):
    question: Literal["tanks", "turns", "options"]


class Turn(BaseModel):
    summary: str
    move: dict[str, Any]
    ruling: Ruling
    unconfirmed: dict[str, Any] = Field(description="The numbers that were taken from our own charts.")


class Option(BaseModel):
    id: str
    title: str
    kind: Literal["operation", "free-action"]
    status: Literal["open", "closed", "depends"]
    reason: str
    refs: list[str]
    fact: str | None = Field(description="The first that it depends on.")
    from_table: list[str]


class Plan(BaseModel):
    question: str
    verdict: Verdict = Field(description="Legal where a way was found.")
    summary: str
    citations: list[Citation]
    questions: list[Question]
    from_table: list[str] = []
    tanks: int | None = Field(None, description="The fewest with which the flight is legal.")
    move: dict[str, Any] | None = Field(None, description="The flight with those tanks.")
    ruling: Ruling | None = None
    unconfirmed: dict[str, Any] = {}
    turns: list[Turn] = []
    options: list[Option] = []


@routes.post(
    "/plans/<question>",
    responses={200: Plan},
    request_body={"required": True, "content": {"application/json": PLANNED, "application/yaml": PLANNED}},
)
def plan(path: InPlan) -> dict[str, Any]:
    """The tanks that a flight needs, its route as turns, or what a player can do now."""
    return library().plan(path.question, request.get_data())
