"""Adding and removing layers. Each is checked in full before anything is written."""

import re
from collections.abc import Callable
from typing import Any

from kg.errors import BadInput
from kg.layers.document import MAX_BYTES, RULE_HEADER, read_document
from kg.layers.layer import described, rules_of
from kg.layers.setups import shown_layers
from kg.library.shelf import Shelf
from kg.modules import kebab

Json = dict[str, Any]

OPENS_A_LAYER = re.compile(rb"^(?:\xef\xbb\xbf)?ruleset *=", re.MULTILINE)
OPENING_BYTES = 2000


def is_layer_file(name: str, data: bytes) -> bool:
    """Notepad adds `.txt` to the name that it is given."""
    opening = data[:OPENING_BYTES]
    has_the_look = OPENS_A_LAYER.search(opening) and RULE_HEADER.search(opening.decode(errors="replace"))
    return name.casefold().removesuffix(".txt").endswith(".toml") or bool(has_the_look)


def add_layer(shelf: Shelf, name: str, data: bytes, confirm: Callable[[Json], bool] | None) -> Json:
    from kg.layers.changes import collisions
    from kg.layers.reading import read_layer

    document = read_document(layer_text(data))
    with document.head.at("ruleset"):
        index = shelf.index(document.ruleset)
    layer, earlier = read_layer(index, document.source), index.layers.get(document.id)
    with document.head.at("id"):
        if earlier and earlier.shipped:
            raise BadInput(f"{index.id} ships with a layer named {layer.id}. Choose another id.")
    others = [other for other in shown_layers(index, None) if other.id != layer.id]
    found = collisions(index, list(rules_of([*others, layer])))
    report = {
        "id": layer.id,
        "layer": layer.id,
        "ruleset": index.id,
        "title": layer.title,
        "file": name,
        "house_rules": [
            described(rule, index.id) | {"sets": dict(rule.sets), "lifts": sorted(rule.waives | rule.despite)}
            for rule in layer.rules
        ],
        "warnings": list(layer.warnings),
        "collisions": [each.says for each in found if each.later.layer == layer.id],
        "replaced": earlier is not None,
        "lost": [],
        "saved": False,
    }
    if confirm and not confirm(report):
        return report
    with shelf.store.changing():
        shelf.store.put_layer(index.id, layer.id, layer.source)
    return report | {"saved": True}


def layer_text(data: bytes) -> str:
    from kg.read.encoding import decode

    try:
        # Four bytes a character is the most that any encoding takes, so this much is enough to refuse it.
        return decode(data[: 4 * MAX_BYTES + 8])
    except BadInput as error:
        raise BadInput("The house rules are a binary file. Save them as plain text.") from error


def holders(shelf: Shelf, name: str) -> list[tuple[str, str]]:
    """The ruleset and ID of each layer that a name such as `thursday` or `hf3:thursday` could mean."""
    game, _, id = map(kebab, name.rpartition(":"))
    return [
        (ruleset.id, id) for ruleset in shelf.rulesets() if game in ("", ruleset.id) and id in ruleset.layers
    ]


def remove_layer(shelf: Shelf, found: list[tuple[str, str]]) -> Json:
    (ruleset, id), *others = found
    if others:
        raise BadInput(f"Say which to remove: {' or '.join(map(':'.join, found))}.")
    if id not in shelf.store.layers(ruleset):
        raise BadInput(f"{id} ships with Tablejudge, and is off unless it is named in `with`.")
    with shelf.store.changing():
        shelf.store.remove_layer(ruleset, id)
    return {"id": id, "text": None, "layer": id, "ruleset": ruleset}
