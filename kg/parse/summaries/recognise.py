"""Tell whether some lines are a shipped game's rulebook, by its IDs and their titles."""

from collections import defaultdict
from collections.abc import Sequence

from kg.manifest import Manifest
from kg.model import Line, Rulebook
from kg.parse import ids
from kg.parse.cleanup.page_headers import FOOTNOTE_MARK
from kg.parse.outline.labels import LABEL
from kg.parse.outline.titles import without_bracket
from kg.parse.wording import squash

LEAST_MATCHES = 8
LEAST_SHARE_OF_BOOK = 0.08
"""Of all the game's clauses. Items print no whole ID and some clauses no title, so this is low."""
LEAST_AGREEMENT = 0.5
"""Of the IDs that both books have."""
OPENING = 120


def recognise(lines: Sequence[Line], summaries: Sequence[tuple[Manifest, Rulebook]]) -> str | None:
    openings = _openings(lines)
    scores = {manifest.id: _matches(summary, openings) for manifest, summary in summaries}
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best and scores[best] else None


def _openings(lines: Sequence[Line]) -> dict[ids.Key, set[str]]:
    """For each ID that opens a line, the words that follow it."""
    texts = [
        FOOTNOTE_MARK.sub("", line.text[:OPENING]) for line in lines if line.text and line.kind != "noise"
    ]
    openings = defaultdict(set)
    for text, after in zip(texts, [*texts[1:], ""], strict=False):
        label = LABEL.match(text)
        if label and label["id"] and len(ids.PART.findall(label["id"])) > 1:
            openings[ids.key(label["id"])].add(squash(text[label.end() :] + after))
    return openings


def _matches(summary: Rulebook, openings: dict[ids.Key, set[str]]) -> int:
    """How many clauses have their ID and title in the book; 0 if they are too few to be sure."""
    shared = [clause for clause in summary.clauses if ids.key(clause.id) in openings]
    titles = ((ids.key(clause.id), squash(without_bracket(clause.title)[0])) for clause in shared)
    agreed = sum(any(words.startswith(title) for words in openings[key]) for key, title in titles if title)
    parents = {clause.parent for clause in summary.clauses}
    # A copy may print every ID in full, also those of paragraphs to which only we gave a title.
    expected = min(len(shared), sum(clause.id in parents for clause in shared) * 2 or len(shared))
    needed = max(LEAST_MATCHES, LEAST_SHARE_OF_BOOK * len(summary.clauses), LEAST_AGREEMENT * expected)
    return agreed if agreed >= needed else 0
