"""Blocks of text with offsets, made into spans that link only to what is in play."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from kg.export.book import Body, Group, Passage, Span, Text
from kg.graph.index import Index
from kg.graph.triples import EMAIL
from kg.model import Block, Link
from kg.modules import TOKEN, Setup

CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
NOT_FOR_ANCHOR = re.compile(r"[^A-Za-z0-9.]")
# In a list of credits the name says enough, and nothing marks where its address stood.
AFTER_NAME = re.compile(
    rf"(?P<name>\b[A-Z]\w{{1,30}}) (?:<(?:{EMAIL.pattern})>|\((?:{EMAIL.pattern})\)|{EMAIL.pattern})"
)
NO_ADDRESS = "[address removed]"
NOT_IN_PLAY = "not in play"
DEEPEST_ITEM = 5


class Typesetter:
    def __init__(self, index: Index, setup: Setup | None) -> None:
        self._titles = {module.id: module.title for module in index.rulebook.modules}
        self._labelled = setup is None
        self.anchors = {clause.id: anchor(clause.id) for clause in index.clauses_in_play(setup)}
        """The clauses in play, in reading order."""
        self.depths = {id: index.depth(id, setup) for id in self.anchors}

    def body(self, blocks: Iterable[Block]) -> Body:
        set_out = (self._passage(block) for block in blocks if block.text.strip())
        return tuple(_group(list(alike)) for _, alike in groupby(set_out, key=lambda passage: passage.kind))

    def text(self, block: Block) -> Text:
        if not block.links:
            return (Span(scrubbed(block.text)),)
        addresses = [match.span() for match in EMAIL.finditer(block.text)] if "@" in block.text else []
        spans: list[Span] = []
        at = 0
        for (start, end), links in groupby(sorted(block.links, key=_place), key=_place):
            if at <= start < end and not any(start < high and low < end for low, high in addresses):
                spans += Span(scrubbed(block.text[at:start])), self._cited(block.text[start:end], list(links))
                at = end
        spans.append(Span(scrubbed(block.text[at:])))
        return tuple(span for span in spans if span.text)

    def reference(self, id: str) -> Span:
        return Span(id, self.anchors[id]) if id in self.anchors else Span(id, None, NOT_IN_PLAY)

    def label(self, condition: str | None) -> str:
        """A module's text is labelled only in the whole book. At one table it simply applies."""
        return self.worded(condition) if condition and self._labelled else ""

    def worded(self, condition: str | None) -> str:
        tokens = TOKEN.findall(condition or "")
        said = ("without" if token == "not" else self._titles.get(token, token) for token in tokens)
        sentence = scrubbed(" ".join(said)).replace("( ", "(").replace(" )", ")")
        return sentence[:1].upper() + sentence[1:]

    def _passage(self, block: Block) -> Passage:
        text = self.text(block)
        cells = tuple(_cells(text)) if block.kind == "row" else (text,)
        return Passage(block.kind, cells, block.depth, self.label(block.condition))

    def _cited(self, printed: str, links: Sequence[Link]) -> Span:
        """A range is several links on one span. It leads to its first member that is in play."""
        ours = [link.target for link in links if link.kind == "clause"]
        out = [id for id in ours if id not in self.anchors]
        glosses = [f"read {link.target}" for link in links if link.misprint and link.target != printed]
        if out:
            glosses.append(NOT_IN_PLAY if out == ours else f"{', '.join(out)} {NOT_IN_PLAY}")
        if all(link.kind == "dangling" for link in links):
            glosses.append("no such clause")
        target = next((self.anchors[id] for id in ours if id in self.anchors), None)
        return Span(scrubbed(printed), target, "; ".join(glosses) or None)


def anchor(id: str) -> str:
    """Safe in a URL and in any markup, and different for each ID."""
    return NOT_FOR_ANCHOR.sub(lambda odd: f"_{ord(odd[0]):x}_", id)


def scrubbed(text: str) -> str:
    text = CONTROL.sub(" ", text)
    return EMAIL.sub(NO_ADDRESS, AFTER_NAME.sub(r"\g<name>", text)) if "@" in text else text


def listed(members: Iterable[Text], joint: str = ", ") -> Text:
    return tuple(span for member in members for span in (Span(joint), *member))[1:]


def _place(link: Link) -> tuple[int, int]:
    return link.start, link.end


def _cells(row: Text) -> Iterator[Text]:
    cell: list[Span] = []
    for span in row:
        first, *rest = span.text.split("\t")
        cell.append(span._replace(text=first))
        for text in rest:
            yield tuple(cell)
            cell = [Span(text)]
    yield tuple(cell)


def _group(alike: list[Passage]) -> Group:
    kind = alike[0].kind
    if kind == "row":
        width = max(len(row.cells) for row in alike)
        alike = [row._replace(cells=row.cells + ((),) * (width - len(row.cells))) for row in alike]
    return Group(kind, tuple(_nested(alike) if kind == "item" else alike))


def _nested(items: list[Passage]) -> Iterator[Passage]:
    """With no level skipped, whatever the source's depths and whichever items were left out."""
    above: list[int] = []
    for item in items:
        above = [depth for depth in above if depth < item.depth]
        yield item._replace(depth=min(len(above), DEEPEST_ITEM))
        above.append(item.depth)
