"""Disputes in a player's own words."""

from typing import Any

from flask import request
from pydantic import BaseModel, Field

from web.api.moves import LAYERS, MODULES, SKIP, TABLE
from web.api.parameters import blueprint
from web.api.replies import Hit
from web.api.ruling_reply import Ruling
from web.current import library

DISPUTE = {
    "schema": {
        "type": "object",
        "required": ["ruleset", "text"],
        "additionalProperties": False,
        "properties": {
            "ruleset": {"type": "string"},
            "text": {"type": "string"},
            "with": MODULES,
            "without": MODULES,
            "table": TABLE,
            "action": {
                "anyOf": [{"type": "string"}, {"type": "null"}],
                "description": "Once the player has picked another move.",
            },
            "answers": {"type": "object", "description": "Replies so far. They win over what was read."},
            "skip": SKIP,
            "layers": LAYERS,
        },
    },
    "example": {"ruleset": "hf3", "text": "can I land on a size 4 with thrust 3"},
}

routes = blueprint("disputes")


class ReadFact(BaseModel):
    fact: str
    value: Any
    span: tuple[int, int] = Field(description="Start and end in the text, in code points.")


class Unread(BaseModel):
    text: str
    span: tuple[int, int]


class OtherAction(BaseModel):
    id: str
    title: str


class DisputeReply(BaseModel):
    action: str | None = Field(description="Null when no move fits.")
    other_actions: list[OtherAction] = Field(description="Best first.")
    read: list[ReadFact]
    unread: list[Unread] = Field(description="Words that may matter and gave no fact.")
    move: dict[str, Any] | None = Field(description="The move as it stands, ready for POST /rulings.")
    ruling: Ruling | None = Field(description="While anything is left to ask, its verdict is not firm.")
    hits: list[Hit] = Field(description="The closest clauses.")
    plan: dict[str, Any] | None = Field(
        None, description="Only where the text asks for one, as /plans gives it."
    )


@routes.post(
    "/disputes",
    responses={200: DisputeReply},
    request_body={"required": True, "content": {"application/json": DISPUTE}},
)
def ask() -> dict[str, Any]:
    """Read a dispute, and rule on it or ask. The caller sends the whole conversation each time."""
    return library().ask(request.get_data())
