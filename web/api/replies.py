"""The replies' shapes, for the OpenAPI document. A test holds what the library builds to them."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from kg.library.pages import FaultKind


class Module(BaseModel):
    id: str
    title: str
    default: bool = Field(description="False for a variant, which is off until asked for.")
    needs: list[str]


class Layer(BaseModel):
    id: str
    title: str
    shipped: bool = Field(description="False for one that the user added, which is also among `modules`.")


class Ruleset(BaseModel):
    id: str
    title: str
    text: Literal["summary", "official"]
    modules: list[Module]
    layers: list[Layer] = Field(description="House rules, each off until it is named in `with`.")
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


class HouseRule(BaseModel):
    layer: str
    number: int = Field(description="Its place in its layer, from 1.")
    ref: str
    kind: Literal["house", "erratum", "ruling"]
    label: str
    text: str
    reason: str
    date: str


class Clause(Heading):
    ref: str
    text: str = Field(description="Its own plain text, without its children's.")
    notes: list[Note]
    house_rules: list[HouseRule] = Field(description="Those of the layers that the user added.")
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


class Wording(BaseModel):
    ref: str
    title: str
    text: str
    source: Literal["summary", "official"] = Field(description="Whose words `text` holds.")


class Edition(Wording):
    changed: bool
    note: str = Field(description="A model-written line on what changed.")


class Editions(Wording):
    editions: list[Edition]
    within: str | None = Field(description="Where it has no counterpart: the nearest section that has one.")


class Fault(BaseModel):
    at: str
    kind: FaultKind
    detail: str
    meant: str | None
    fix: str
    line: int | None = Field(description="In the user's copy. Null where only the summaries are at hand.")
    origin: Literal["detected", "curated"] = Field(description="Curated faults are model-written.")


class Faults(BaseModel):
    title: str
    source: Literal["summary", "official"]
    faults: list[Fault]


class Named(BaseModel):
    ref: str
    id: str
    title: str


class Hit(Named):
    ruleset: str
    book: str = Field(description="The book's short title.")
    matched: Literal["id", "term", "words", "related"]
    snippet: str = Field(
        description="Plain text. The first hit's is whole: a line for each paragraph, item or table row."
    )
    highlights: list[tuple[int, int]] = Field(description="Start and end in the snippet, in code points.")
    source: Literal["summary", "official", "house-rule"] = Field(description="Whose words the snippet holds.")
    house_rules: list[HouseRule] = []
    trail: list[Named] = Field(description="The clauses above it, outermost first.")
    excepted_by: list[Named]
    exception_to: list[Named]
    changed_by: list[Named] = Field(description="Rules that change it in this setup.")


class GlossaryEntry(BaseModel):
    name: str
    ruleset: str
    definition: str
    snippet: str = Field(description="The part of the definition that answers, laid out as a first hit's.")
    highlights: list[tuple[int, int]]
    refs: list[str]


class Health(BaseModel):
    search: Literal["keyword", "hybrid"]
    detail: str | None = Field(description="Why search goes by keyword alone.")


class Hits(Health):
    hits: list[Hit]
    terms: list[GlossaryEntry] = Field(
        description="The glossary terms that the query names, or that answer it."
    )
    searched_for: str | None = Field(description="The query with its typos mended, if it had any.")
    notice: str | None = Field(description="Why nothing fits, or why a named clause is not shown.")
    elsewhere: list[Named] = Field(description="The notice's clauses: out of play, or in another game.")
    needs: list[str] = Field(description="The modules that would bring the notice's clause into play.")
    lookup: str | None = Field(description="The ref, where the query is an ID that exists once.")
    id_note: str | None = Field(description="With an ID: whose numbers the book's IDs are, if in doubt.")


class ActionHeading(BaseModel):
    id: str
    title: str
    ref: str = Field(description="The clause that provides the move.")


class ListedAction(ActionHeading):
    facts: dict[str, Any] = Field({}, description="With `q`: what the sentence says, by dotted name.")
    fits: bool = Field(False, description="With `q`: it is likely enough to offer as the move.")


class Actions(BaseModel):
    actions: list[ListedAction]


class Example(BaseModel):
    title: str
    facts: dict[str, Any]


class Action(ActionHeading):
    facts_schema: dict[str, Any] = Field(alias="schema", description="The JSON Schema of its facts.")
    examples: list[Example]
    with_: list[str] = Field(alias="with", description="The variants that it needs.")
    template: str = Field(description="A commented move file to fill in.")


class LedgerEntry(BaseModel):
    id: str
    title: str
    status: Literal["enforced", "open", "nothing", "unlisted"]
    enforcement: Literal["in-full", "in-part", "only-cited"] | None = Field(
        description="How far, where `status` is enforced. Only cited: no verdict or figure turns on it."
    )
    reason: str
    actions: list[str]


class Coverage(BaseModel):
    ruleset: str
    counts: dict[str, int]
    enforcement: dict[str, int] = Field(description="The enforced clauses, counted by how far.")
    clauses: list[LedgerEntry]
