"""The one sentence of a ruling that a player reads aloud."""

import re
from collections.abc import Sequence

from kg.judge.evaluate.diagram import TRUE
from kg.judge.evaluate.evaluation import Evaluation
from kg.judge.explain.citations import Citation
from kg.judge.ruling import LaterVersion, Verdict
from kg.rules.values import spoken

# After "Legal", a sentence with one of these could be heard as a refusal.
SOUNDS_LIKE_A_BAN = re.compile(
    r"\b(?:cannot|can't|may not|must not|never|forbid\w*|illegal)\b", re.IGNORECASE
)
MOST_NUMBERS = 3


def headline(evaluation: Evaluation, citations: Sequence[Citation], prompts: Sequence[str]) -> str:
    """prompts: the questions that are still open."""
    if prompts:
        more = f" (and up to {len(prompts) - 1} more)" if len(prompts) > 1 else ""
        return f"It depends on a fact{more}: {prompts[0]}"
    if not citations:
        return f"Legal: nothing that was checked forbids it ({evaluation.context.action.cite.id})."
    first = citations[0]
    if evaluation.verdict == "undecidable":
        return f"The book cannot settle this ({first.id}): {first.reason}"
    if evaluation.verdict == "illegal":
        return _illegal(evaluation, citations)
    claims = evaluation.cells.given & evaluation.cells.claims
    upholding = (one for one in citations if one.reads & claims and one.role != "satisfied")
    if claims and first.role != "satisfied":
        is_beside_the_point = first.role == "applied" and not first.reads & evaluation.cells.given
        first = next(upholding, first) if is_beside_the_point else first
        return f"The claim is right under {first.id}: {first.reason}"
    if first.role == "satisfied":
        return f"Legal, as it does not break {first.id}{_numbers(evaluation, first)}: {first.reason}"
    if first.role != "exception" and SOUNDS_LIKE_A_BAN.search(first.reason):
        return f"Legal, and {first.id} says what follows from it: {first.reason}"
    return f"Legal under {first.id}: {first.reason}"


def under_later_versions(verdict: Verdict, later: Sequence[LaterVersion]) -> str:
    """What to add to the headline where a later version of the book rules otherwise."""
    other = next((version for version in later if version["verdict"] != verdict), None)
    if other is None:
        return ""
    then = "turns on a further fact" if other["verdict"] == "needs-facts" else f"is {other['verdict']}"
    return f" That is by this printing: under a later version of {other['ref'].partition(':')[2]} it {then}."


def _illegal(evaluation: Evaluation, citations: Sequence[Citation]) -> str:
    ban, first = evaluation.violated()[0], citations[0]
    if ban.holds is not TRUE:
        ids = [citation.id for citation in citations if citation.role == "violated"]
        return f"Illegal whatever the missing facts are: it breaks {' or '.join(ids)}."
    step = ban.place.step
    label = step and evaluation.run.attempt(step.label, step.subject)
    where = f" ({label})" if label and label.casefold() not in first.reason.casefold() else ""
    return f"Illegal under {first.id}{where}: {first.reason}"


def _numbers(evaluation: Evaluation, citation: Citation) -> str:
    """The player's own numbers that the rule compared, since its sentence is a general one."""
    cells = evaluation.cells
    read = cells.of(citation.reads & cells.given & ~cells.claims)
    said = [f"{c.spec.words[0]} {spoken(c.value)}" for c in read if c.spec and c.spec.is_named_number]
    return f" ({', '.join(said)})" if 0 < len(said) <= MOST_NUMBERS else ""
