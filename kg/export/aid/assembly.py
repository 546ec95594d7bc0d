"""Choose a setup's aid lines, fill in their numbers, and mark what its house rules change."""

import re
from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from importlib.resources import files
from importlib.util import find_spec
from typing import NamedTuple, get_args

from kg.errors import BadInput, nearest
from kg.export.aid.sheet import Aid, Chart, Entry, Part, Words
from kg.export.typesetter import scrubbed
from kg.graph.index import Index
from kg.layers.layer import HouseRule, rules_of
from kg.model import AidPart, Block
from kg.modules import Setup, choose
from kg.rules.parameters import read_parameters
from kg.trimming import trimmed_blocks

PARAMETER = re.compile(r"\$([a-z]\w*(?:[.-]\w+)*)")
TITLES: Mapping[AidPart, str] = {
    "turn": "The turn",
    "operations": "Operations",
    "free": "Free actions",
    "movement": "Movement",
    "combat": "Combat",
    "production": "Production",
    "events": "Events",
    "politics": "Politics",
    "prices": "Prices and limits",
    "scoring": "Game end and scoring",
    "missed": "Commonly missed rules",
}
# `add` looks for the opening words, so that an aid never passes for the book.
NOTICE = "Unofficial, model-written summary. It gives the usual case. The clause cited has the exceptions."


class Line(NamedTuple):
    part: AidPart
    clause: str
    block: Block

    @property
    def clauses(self) -> list[str]:
        return [self.clause, *(link.target for link in self.block.links if link.kind == "clause")]

    @property
    def parameters(self) -> list[str]:
        return PARAMETER.findall(self.block.text)


def or_default(index: Index, setup: Setup | None) -> Setup:
    """An aid is for one table, so it has no form for the whole book."""
    return setup or choose(index.manifest.modules)


def assemble_aid(index: Index, setup: Setup | None) -> Aid:
    if not index.rulebook.has_aid:
        raise BadInput(
            f"{index.id} has no player aid. One is made from the Aid lines of a game's summaries, "
            "and this book has none. Export the book instead."
        )
    setup = or_default(index, setup)
    lines, rules = list(lines_in_play(index, setup)), list(rules_of(setup.layers))
    printed, changed = _book_values(index), {id: value for rule in rules for id, value in rule.sets.items()}
    cited = {id for line in lines for id in line.clauses}
    reaches = [_reach(index, rule, cited) for rule in rules]
    entries: dict[AidPart, list[Entry]] = {kind: [] for kind in get_args(AidPart)}
    for line in lines:
        name, _, text = line.block.text.partition(": ")
        words = tuple(_filled(text, line.clause, printed, changed))
        entries[line.part].append(Entry(name, words, line.clause, _bearing(line, rules, reaches)))
    parts = [Part(kind, TITLES[kind], tuple(found)) for kind, found in entries.items()]
    parts.append(Part(None, "House rules", tuple(_house_rules(index, setup, rules))))
    charts = tuple(chart for chart in _charts(index) if index.in_play(chart.clause, setup))
    cited.update(each.clause for each in charts)
    cited.update(rule.clause for rule in rules)
    return Aid(
        title=scrubbed(index.rulebook.title),
        setup=tuple(map(scrubbed, _setup_sentences(index, setup))),
        parts=tuple(part for part in parts if part.entries),
        charts=charts,
        notice=NOTICE,
        credits=scrubbed(index.rulebook.credits),
        clauses=tuple(clause.id for clause in index.clauses_in_play(setup) if clause.id in cited),
    )


def lines_in_play(index: Index, setup: Setup) -> Iterator[Line]:
    """In the book's order, and in our words even where the official text is laid over them."""
    for clause in index.clauses_in_play(setup):
        for line in (clause.summary or clause).aid:
            yield from (Line(line.part, clause.id, block) for block in trimmed_blocks([line.block], setup))


def _book_values(index: Index) -> dict[str, int]:
    file = files(index.package) / "parameters.toml" if index.package else None
    text = file.read_text("utf-8") if file and file.is_file() else ""
    return {parameter.id: parameter.value for parameter in read_parameters(text)}


def _charts(index: Index) -> Sequence[Chart]:
    module = f"{index.package}.aid"
    return import_module(module).CHARTS if index.package and find_spec(module) else ()


def _filled(
    text: str, clause: str, printed: Mapping[str, int], changed: Mapping[str, int]
) -> Iterator[Words]:
    for place, piece in enumerate(PARAMETER.split(text)):
        if place % 2 == 0:
            yield Words(piece)
        elif piece not in printed:
            raise BadInput(f"The Aid line of {clause} names no parameter: {piece}.{nearest(piece, printed)}")
        else:
            value = changed.get(piece, printed[piece])
            yield Words(str(value), "" if value == printed[piece] else str(printed[piece]))


def _reach(index: Index, rule: HouseRule, cited: set[str]) -> set[str]:
    """The aid's clauses that a house rule bears on: its own and those in it, or else the nearest above."""
    reached = set()
    for id in {rule.clause, *(ban.rpartition("/")[0] for ban in rule.waives | rule.despite)}:
        if id in index.rulebook.by_id:
            within = {other for other in cited if id == other or id in index.ancestors(other)}
            above = sorted(cited.intersection(index.ancestors(id)), key=lambda one: len(index.ancestors(one)))
            reached |= within or set(above[-1:])
    return reached


def _bearing(line: Line, rules: Sequence[HouseRule], reaches: Sequence[set[str]]) -> str:
    numbers = [
        str(number)
        for number, (rule, reach) in enumerate(zip(rules, reaches, strict=True), 1)
        if reach.intersection(line.clauses) or rule.sets.keys() & line.parameters
    ]
    return f"House rule{'s' * (len(numbers) > 1)} {', '.join(numbers)}" if numbers else ""


def _house_rules(index: Index, setup: Setup, rules: Sequence[HouseRule]) -> Iterator[Entry]:
    for number, rule in enumerate(rules, 1):
        if index.in_play(rule.clause, setup):
            name = f"{number}. {index.clause(rule.clause).title or rule.noun.capitalize()}"
            yield Entry(scrubbed(name), (Words(scrubbed(rule.text)),), rule.clause)


def _setup_sentences(index: Index, setup: Setup) -> Iterator[str]:
    if modules := index.rulebook.modules:
        on = [module.title for module in modules if module.id in setup.on]
        yield f"In play: {', '.join(on)}." if on else "No modules or variants are in play."
    if setup.layers:
        titles = ", ".join(layer.title for layer in setup.layers)
        yield f"House rules: {titles}. They are listed last, and win over the book."
    if index.manifest.missing:
        yield f"Not at hand: {index.manifest.missing}."
