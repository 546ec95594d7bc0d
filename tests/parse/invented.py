"""Seeded nonsense rulebooks, numbered in the ways that real ones are, each with what a parser should find."""

import random
from dataclasses import dataclass, field
from typing import NamedTuple

from kg.read.markers import spell

# A level is "printed label | ID | layout". In each, {0} is the chapter's count and {2:a} the third
# level's as a letter. The layout is a heading, a heading in CAPITALS, a run-in title or plain text.
STYLES = {
    "wargame": ("{0}.0|{0}.0|CAPITALS", "{0}.{1}|{0}.{1}|heading", "{0}.{1}.{2}|{0}.{1}.{2}|run-in"),
    "cases": ("[{0}.0]|{0}.0|CAPITALS", "[{0}.{1}]|{0}.{1}|CAPITALS", "[{0}.{1}{2}]|{0}.{1}{2}|plain"),
    "decimal": ("{0}.|{0}|CAPITALS", "{0}.{1}|{0}.{1}|run-in", "{0}.{1}{2}|{0}.{1}{2}|plain"),
    "lettered-chapters": (
        "{0:A}.|{0:A}|CAPITALS", "{1}.|{0:A}{1}|CAPITALS", "{1}.{2}|{0:A}{1}.{2}|run-in",
        "{1}.{2}{3}|{0:A}{1}.{2}{3}|plain",
    ),
    "round-brackets": (
        "({0:A}0.0)|{0:A}0.0|CAPITALS", "({0:A}{1}.0)|{0:A}{1}.0|CAPITALS",
        "({0:A}{1}.{2})|{0:A}{1}.{2}|run-in", "({0:A}{1}.{2}{3})|{0:A}{1}.{2}{3}|plain",
    ),
    "railway": ("{0}|{0}|heading", "{0}.{1}|{0}.{1}|heading", "{0}.{1}.{2}|{0}.{1}.{2}|heading"),
    "articles": ("Article {0}:|{0}|heading", "{0}.{1}|{0}.{1}|plain", "{0}.{1}.{2}|{0}.{1}.{2}|plain"),
    "laws": ("LAW {0} -|{0}|CAPITALS", "{1:A}.|{0}{1:A}|heading", "{2}.|{0}{1:A}{2}|plain"),
    "section-signs": ("§ {0}|{0}|heading", "({1})|{0}({1})|plain", "{2:a})|{0}({1})({2:a})|plain"),
    "named-levels": (
        "Rule {0}|{0}|heading", "SECTION {1}|{0}.{1}|CAPITALS", "ARTICLE {2}.|{0}.{1}.{2}|run-in",
        "({3:a})|{0}.{1}.{2}({3:a})|plain",
    ),
    "roman-sections": (
        "RULE NO. {0} —|{0}|CAPITALS", "Section {1:I} —|{0}.{1:I}|heading", "{2:a}.|{0}.{1:I}.{2:a}|plain",
    ),
    "two-digits": (
        "{0}.00 –|{0}.00|CAPITALS", "{0}.{1:01}|{0}.{1:01}|heading", "({2:a})|{0}.{1:01}({2:a})|plain",
        "({3})|{0}.{1:01}({2:a})({3})|plain",
    ),
    "mixed": (
        "{0}.|{0}|heading", "{0}.{1:A}.|{0}.{1:A}|plain", "{0}.{1:A}.{2}.|{0}.{1:A}.{2}|plain",
        "{0}.{1:A}.{2}.{3:a}.|{0}.{1:A}.{2}.{3:a}|plain",
    ),
    "outline": (
        "{0:I}.|{0:I}|CAPITALS", "{1:A}.|{0:I}.{1:A}|run-in", "{2}.|{0:I}.{1:A}.{2}|plain",
        "{3:a}.|{0:I}.{1:A}.{2}.{3:a}|plain",
    ),
    "card-game": (
        "{0}.|{0}|heading", "{0}.{1}.|{0}.{1}|heading", "{0}.{1}.{2}.|{0}.{1}.{2}|plain",
        "{3:a}.|{0}.{1}.{2}{3:a}|plain",
    ),
    "hundreds": (
        "{0}.|{0}|heading", "{0}{1:01}.|{0}{1:01}|heading", "{0}{1:01}.{2}.|{0}{1:01}.{2}|plain",
        "{0}{1:01}.{2}{3:a}|{0}{1:01}.{2}{3:a}|plain",
    ),
    "hyphens": ("Rule {0}.|{0}|heading", "{0}-{1}.|{0}-{1}|run-in", "{0}-{1}-{2}.|{0}-{1}-{2}|plain"),
    "reference": ("{0}|{0}|CAPITALS", "{0}.{1}|{0}.{1}|plain", "{2:a}|{0}.{1}{2:a}|plain"),
    "paragraphs": ("{0}.|{0}|CAPITALS", "{0}.{1}|{0}.{1}|heading", "{2}.|{0}.{1}.{2}|plain"),
    "flat": ("{0}.|{0}|run-in",),
}  # fmt: skip

THINGS = ("barge", "lantern", "warden", "caravan", "beacon", "ferryman", "garrison", "windmill", "scout")
PLACES = ("Marsh", "Harbour", "Orchard", "Quarry", "Bridge", "Meadow", "Tower", "Cellar", "Forest", "Dune")
TOPICS = ("Tolls", "Movement", "Repairs", "Supply", "Raids", "Markets", "Weather", "Patrols", "Festivals")
SENTENCES = (
    "A {a} may pass a {b} only while the {place} is empty.",
    "Each {a} pays {n} coins to the nearest {b}, or half as many in winter.",
    "If a {a} and a {b} meet at the {place}, the slower of them turns back immediately.",
    "Roll 2d6 and add {n} for every {a} that stands within 1.5 metres of the {place}.",
    "No {a} carries more than {n} crates, whatever its owner has promised to the {b}.",
    "The owner of the {place} chooses which {a} is unloaded first; ties favour the {b}.",
    "Damaged equipment is returned to the {place} throughout the following administrative interval.",
)
CITING = (
    "A {a} that is stranded waits for help (see {id}).",
    "The {b} then follows the procedure in rule {id} before anything else moves.",
    "Count the crates as described in section {id}.",
)
CHART = (("Roll", "Calm", "Storm"), ("1", "2.1", "3.5"), ("2", "2.2", "4.0"), ("3", "1.5", "4.1"))


class Count(int):
    def __format__(self, style):
        return spell(int(self), style or "1")


@dataclass
class Rule:
    id: str
    label: str
    layout: str
    depth: int
    parent: str | None
    title: str = ""
    paragraphs: list[str] = field(default_factory=list)
    cites: list[str] = field(default_factory=list)
    bullets: list[str] = field(default_factory=list)
    has_chart: bool = False

    @property
    def is_heading(self):
        return self.layout in ("heading", "CAPITALS")


class Book(NamedTuple):
    title: str
    levels: list[list[str]]
    rules: list[Rule]

    @property
    def contents(self):
        return [rule for rule in self.rules if rule.is_heading and rule.depth < 2]

    @property
    def index(self):
        return sorted((rule.title.title(), rule.id) for rule in self.rules if rule.title)[:30]


def invent(style, seed=0, chapters=5):
    chance = random.Random(f"{style} {seed}")
    levels = [level.split("|") for level in STYLES[style]]
    rules = list(_rules(levels, (), None, chapters * (6 if len(levels) == 1 else 1), chance))
    titles = [f"{place} {thing.title()} {topic}" for place in PLACES for thing in THINGS for topic in TOPICS]
    chance.shuffle(titles)
    for at, rule in enumerate(rules):
        if rule.layout != "plain":
            title = titles[at % len(titles)]
            rule.title = title.upper() if rule.layout == "CAPITALS" else title
        is_leaf = at + 1 == len(rules) or rules[at + 1].depth <= rule.depth
        if is_leaf or not rule.is_heading or chance.random() < 0.3:
            _write(rule, chance.choice(rules), chance)
    return Book("Barges and Beacons", levels, rules)


def _rules(levels, above, parent, count, chance):
    label, id, layout = levels[len(above)]
    for number in range(1, count + 1):
        counts = (*above, Count(number))
        rule = Rule(id.format(*counts), label.format(*counts), layout, len(above), parent)
        yield rule
        if len(counts) < len(levels) and (not above or chance.random() < 0.5):
            yield from _rules(levels, counts, rule.id, chance.randint(2, 4), chance)


def _write(rule, other, chance):
    def sentence(choices):
        a, b = chance.sample(THINGS, 2)
        words = {"a": a, "b": b, "place": chance.choice(PLACES), "n": chance.randint(2, 12), "id": other.id}
        return chance.choice(choices).format(**words)

    for _ in range(chance.choice((1, 1, 1, 2))):
        rule.paragraphs.append(" ".join(sentence(SENTENCES) for _ in range(chance.randint(1, 3))))
    if other is not rule and chance.random() < 0.5:
        rule.paragraphs[-1] += " " + sentence(CITING)
        rule.cites.append(other.id)
    if chance.random() < 0.1:
        rule.bullets = [sentence(SENTENCES) for _ in range(2)]
    rule.has_chart = chance.random() < 0.05
