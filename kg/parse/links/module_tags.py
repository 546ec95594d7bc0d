"""Put module conditions on clauses and paragraphs, as the manifest's modules direct."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from kg.errors import nearest
from kg.model import Block, Clause, Module, Note
from kg.modules import all_of
from kg.parse.links.references import Linker
from kg.parse.outline.titles import without_bracket
from kg.parse.wording import WORD, squash

# "(Module 2) A tip", or "Unanchoring (Module 2). A rule".
LABEL = re.compile(r"(?:[^.:()]{1,60} (?=\([^()]{1,80}\)[.:]))?[(\[]([^()\[\]]{1,80})[)\]]")
TOKEN = re.compile(rf"{WORD.pattern}|\d+")
JOINING_WORDS = frozenset({"and", "or", "only", "with", "the", "if", "using"})


class Tagger:
    def __init__(self, modules: Sequence[Module], linker: Linker) -> None:
        self.marks = [(_words(mark), module.id) for module in modules for mark in module.marks]
        self.listed: dict[str, list[str]] = defaultdict(list)
        self.doubts: list[str] = []
        for module in modules:
            for id in module.clauses:
                if (target := linker.resolve(id)) and target.kind == "clause":
                    self.listed[target.id].append(module.id)
                else:
                    hint = nearest(id, linker.clauses) if len(self.doubts) < 5 else ""
                    self.doubts.append(f"The module {module.id} lists {id[:40]}, which is no clause.{hint}")

    def clause(self, clause: Clause) -> Clause:
        listed = " or ".join(dict.fromkeys(self.listed.get(clause.id, ()))) or None
        if not self.marks:
            return replace(clause, condition=listed) if listed else clause
        lone = LABEL.fullmatch(clause.blocks[0].text) if clause.blocks else None
        in_title = self._named(without_bracket(clause.title)[1] or (lone[1] if lone else ""))
        return replace(
            clause,
            condition=all_of([listed, in_title]),
            blocks=tuple(map(self._block, clause.blocks)),
            notes=tuple(Note(note.kind, self._block(note.block)) for note in clause.notes),
        )

    def _block(self, block: Block) -> Block:
        label = LABEL.match(block.text)
        condition = self._named(label[1]) if label and label.end() + 1 < len(block.text) else None
        return replace(block, condition=condition) if condition else block

    def _named(self, label: str) -> str | None:
        """The condition of a label that is nothing but marks, such as "Modules 1 & 2".

        Several are read as "or": to show a paragraph needlessly does less harm than to hide one.
        """
        words = _words(label)
        named = [(mark, id) for mark, id in self.marks if mark and mark <= words]
        unexplained = words.difference(*(mark for mark, _ in named)) - JOINING_WORDS
        return None if unexplained else " or ".join(dict.fromkeys(id for _, id in named)) or None


def _words(text: str) -> frozenset[str]:
    return frozenset(squash(word).removesuffix("s") for word in TOKEN.findall(text.replace("-", " ")))
