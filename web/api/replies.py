"""The replies' shapes, for the OpenAPI document. A test holds what the library builds to them."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from kg.model import FaultKind


class Module(BaseModel):
    id: str
    title: str
    default: bool = Field(description="False for a variant, which is off until asked for.")
    needs: list[str]


class Ruleset(BaseModel):
    id: str
    title: str
    text: Literal["summary", "official"]
    modules: list[Module]
    shipped: bool
    companion_of: str | None


class Broken(BaseModel):
    id: str
    detail: str


class Rulesets(BaseModel):
    rulesets: list[Ruleset]
    problems: list[Broken] = Field(description="Books that cannot be used, and why.")


class Heading(BaseModel):
    id: str
    title: str
    parent: str | None


class Clauses(BaseModel):
    clauses: list[Heading]


class Note(BaseModel):
    kind: str
    text: str


class Clause(Heading):
    ref: str
    text: str = Field(description="Its own plain text, without its children's.")
    notes: list[Note]
    children: list[str] = Field(description="Bare IDs.")
    modules: list[str] = Field(description="The modules that its condition names.")
    references: list[str]
    external: list[str] = Field(description="Bare IDs in a book that is not at hand.")
    referenced_by: list[str]
    exception_to: list[str]
    excepted_by: list[str]
    condition: str | None = Field(description="When it is in play, such as `bernal and not combat`.")
    changed_by: list[str] = Field(description="Rules that change it when a module is out.")
    twins: list[str] = Field(description="Clauses printed under the same ID.")
    source: Literal["summary", "official"] = Field(description="Whose words `text` holds.")
    summary: str | None = Field(description="The unofficial summary, beside an official text.")
    differs: bool = Field(description="The user's copy words it differently from the version we follow.")


class Edition(BaseModel):
    ref: str
    changed: bool
    note: str


class Editions(BaseModel):
    editions: list[Edition]


class Fault(BaseModel):
    at: str
    kind: FaultKind
    detail: str
    meant: str | None


class Faults(BaseModel):
    faults: list[Fault]


class Hit(BaseModel):
    ref: str
    id: str
    title: str
    snippet: str


class Hits(BaseModel):
    hits: list[Hit]


class ActionHeading(BaseModel):
    id: str
    title: str
    ref: str = Field(description="The clause that provides the move.")


class Actions(BaseModel):
    actions: list[ActionHeading]


class Example(BaseModel):
    title: str
    facts: dict[str, Any]


class Action(ActionHeading):
    facts_schema: dict[str, Any] = Field(alias="schema", description="The JSON Schema of its facts.")
    examples: list[Example]
    template: str = Field(description="A commented move file to fill in.")


class LedgerEntry(BaseModel):
    id: str
    title: str
    status: Literal["enforced", "open", "nothing", "unlisted"]
    reason: str
    actions: list[str]


class Coverage(BaseModel):
    ruleset: str
    counts: dict[str, int]
    clauses: list[LedgerEntry]


class CompanionClause(BaseModel):
    ref: str
    title: str
    text: str


class Citation(BaseModel):
    ref: str
    role: Literal["violated", "satisfied", "exception", "overridden", "applied", "gap"]
    reason: str
    external: str | None = Field(None, description="For a gap: what is missing.")
    companion: CompanionClause | None = Field(None, description="That clause, from a companion book.")


class Question(BaseModel):
    fact: str
    prompt: str
    refs: list[str]


class Assumption(BaseModel):
    fact: str
    value: Any
    refs: list[str]


class Remedy(BaseModel):
    change: dict[str, Any]
    summary: str
    refs: list[str]


class Ruling(BaseModel):
    verdict: Literal["legal", "illegal", "needs-facts", "undecidable"] | None = Field(
        description="Null for a book with no actions, which is answered with `closest`."
    )
    summary: str
    scope: str = Field(description="What was not checked.")
    citations: list[Citation] = Field(description="What decided the matter, most decisive first.")
    figures: dict[str, Any]
    questions: list[Question]
    assumptions: list[Assumption]
    remedies: list[Remedy]
    warnings: list[str] = []
    trace: list[dict[str, Any]] = []
    closest: list[Hit] = []


class Health(BaseModel):
    search: Literal["keyword", "hybrid"]
