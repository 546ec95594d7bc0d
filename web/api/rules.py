"""The rules that the judge applies, and the book's numbers that they read."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from web.api.parameters import InRuleset, SetupQuery, blueprint
from web.current import library

routes = blueprint("rules")


class RuleQuery(SetupQuery):
    clause: str | None = Field(None, description="A clause's ID, for its rules alone.", examples=["H5.1"])


class Rule(BaseModel):
    id: str
    kind: Literal["ban", "allowance", "exception", "definition", "term", "remedy"]
    ref: str = Field(description="Its clause. With `clause`, that one.")
    says: str = Field(description="A model-written sentence, with the parameters' values filled in.")
    refs: list[str] = Field(description="Its own clause, then those that say the same.")
    condition: str | None = Field(description="A module condition of its own, beside its clause's.")
    parameters: list[str] = Field(description="The parameters that it reads itself.")
    facts: list[str] = Field(description="The facts that it reads itself, by dotted name.")
    uses: list[str] = Field(description="The rules that it calls, and the terms of its sum.")
    defeats: list[str] = Field(description="The rules to which it is an exception.")
    actions: list[str] = Field(description="The actions that can come to it.")
    waived_by: str | None = Field(None, description="The layer that turns it off, if one that is on does.")


class Rules(BaseModel):
    rules: list[Rule]


class BookParameter(BaseModel):
    id: str
    title: str
    ref: str
    value: int
    layer: str | None = Field(None, description="The layer that sets it, if one that is on does.")
    book_value: int | None = None


class BookParameters(BaseModel):
    parameters: list[BookParameter]


@routes.get("/rulesets/<ruleset>/rules", responses={200: Rules})
def rules(path: InRuleset, query: RuleQuery) -> dict[str, Any]:
    """List the rules in play, or those of one clause."""
    return library().rules(path.ruleset, query.clause, with_=query.with_, without=query.without)


@routes.get("/rulesets/<ruleset>/parameters", responses={200: BookParameters})
def parameters(path: InRuleset, query: SetupQuery) -> dict[str, Any]:
    """List the book's prices and limits."""
    return library().parameters(path.ruleset, with_=query.with_, without=query.without)
