"""The title page: whose words these are, and which modules are in and out."""

from collections.abc import Iterator

from kg.export.book import Cover
from kg.export.typesetter import NOT_IN_PLAY, scrubbed
from kg.graph.index import Index
from kg.model import Module
from kg.modules import Setup

SUMMARY = (
    "This is an unofficial, model-written summary of each clause, under the book's own numbers. "
    "Where it differs from the publisher's rulebook, the rulebook is right."
)
OFFICIAL = "The rules are quoted from your own copy of the book, and remain their owners' work."
STAND_INS = "Clauses that your copy lacks are given as summaries, and each says so."
CURATED = (
    "The choice of each module's text, the titles and glossary entries that the book lacks, and the "
    "remarks on exceptions, misprints and faults are unofficial and model-written."
)


def cover(index: Index, setup: Setup | None, kept: int) -> Cover:
    book = index.rulebook
    scope = "The whole book" if setup is None else "The rules for our table"
    count = f"{kept:,}" if kept == len(book.clauses) else f"{kept:,} of {len(book.clauses):,}"
    return Cover(
        title=scrubbed(book.title),
        wording=_wording(index, setup),
        scope=f"{scope}: {count} {'clause' if len(book.clauses) == 1 else 'clauses'}",
        modules=tuple((head, tuple(map(scrubbed, names))) for head, names in _modules(index, setup) if names),
        notices=tuple(map(scrubbed, _notices(index, setup, kept))),
        credits=scrubbed(book.credits),
    )


def _wording(index: Index, setup: Setup | None) -> str:
    """`add` looks for these words, so that an export of our summaries never passes for the book."""
    if index.rulebook.text == "summary":
        return "Unofficial, model-written summary"
    if any(index.in_play(id, setup) for id in index.rulebook.stand_ins):
        return "Official text in part, and otherwise an unofficial, model-written summary"
    return "Official text"


def _modules(index: Index, setup: Setup | None) -> Iterator[tuple[str, list[str]]]:
    modules = index.rulebook.modules
    if setup is None:
        yield "Modules", [module.title for module in modules if module.default]
        yield "Variants", [module.title for module in modules if not module.default]
    else:
        yield "In play", [module.title for module in modules if module.id in setup.on]
        yield (
            "Left out",
            [_left_out(module, modules, setup) for module in modules if module.id not in setup.on],
        )
        yield "House rules", [layer.title for layer in setup.layers]


def _left_out(module: Module, modules: tuple[Module, ...], setup: Setup) -> str:
    if module.id not in setup.dropped:
        return module.title
    unmet = (other.title for other in modules if other.id in module.needs and other.id not in setup.on)
    return f"{module.title} (needs {' and '.join(unmet)})"


def _notices(index: Index, setup: Setup | None, kept: int) -> Iterator[str]:
    book = index.rulebook
    yield SUMMARY if book.text == "summary" else OFFICIAL
    if any(index.in_play(id, setup) for id in book.stand_ins):
        yield STAND_INS
    if any(clause.summary for clause in book.clauses):
        yield CURATED
    if setup is None and book.modules:
        yield "Text that belongs to a module or variant is labelled with its name."
    if kept < len(book.clauses):
        yield (
            "Clauses keep their numbers, so some are skipped. "
            f"A reference to one that was left out is marked “{NOT_IN_PLAY}”."
        )
    if index.manifest.missing:
        yield f"The rules also refer to material that is not included: {index.manifest.missing}."
