"""An export's house rules: a list at the front, and each again under its clause."""

from collections.abc import Iterator
from typing import Literal

from kg.export.book import Aside, Body, Group, Passage, Span, Text
from kg.export.typesetter import Typesetter, scrubbed
from kg.graph.index import Index
from kg.layers.layer import HouseRule, rules_of
from kg.modules import Setup

NOT_THE_BOOKS = (
    "These are not the publisher's words. Each is printed again under its clause, and wins over it. "
    "Where two collide, the later one stands."
)


def house_rules_under(clause: str, setup: Setup | None) -> Iterator[Aside]:
    for rule in rules_of(setup.layers if setup else (), clause):
        yield Aside("change", scrubbed(rule.label), (Span(scrubbed(rule.in_full)),))


def house_rule_list(index: Index, setup: Setup | None, typesetter: Typesetter) -> Body:
    if setup is None or not setup.layers:
        return ()
    from kg.layers.changes import collisions

    groups = [_group("paragraph", (Span(NOT_THE_BOOKS),))]
    for layer in setup.layers:
        groups.append(_group("heading", (Span(scrubbed(layer.title)),)))
        groups.append(_group("item", *(_item(index, rule, typesetter) for rule in layer.rules)))
    if found := [(Span(each.says),) for each in collisions(index, list(rules_of(setup.layers)))]:
        groups += _group("heading", (Span("Collisions"),)), _group("item", *found)
    return tuple(groups)


def _item(index: Index, rule: HouseRule, typesetter: Typesetter) -> Text:
    title = f" {index.clause(rule.clause).title}".rstrip()
    about = ", ".join(filter(None, [rule.noun * (rule.kind != "house"), rule.date]))
    return typesetter.reference(rule.clause), Span(
        scrubbed(f"{title}{about and f' ({about})'}: {rule.in_full}")
    )


def _group(kind: Literal["paragraph", "item", "heading"], *texts: Text) -> Group:
    return Group(kind, tuple(Passage(kind, (text,)) for text in texts))
