"""From the names in `with` and `without` to a setup with its layers."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from kg.errors import BadInput, TooLarge
from kg.graph.index import Index
from kg.layers.layer import HouseRule, Layer, check_conditions, rules_of
from kg.layers.packing import check_count, is_packed, unpack
from kg.modules import Setup, choose, kebab

MAX_RULES_ON = 300


def setup_for(index: Index, with_: Iterable[str] = (), without: Iterable[str] = ()) -> Setup:
    """A layer is on only if it is named or carried, so `all` turns on none. They keep their order."""
    added, removed = _split(with_), _split(without)
    if not (added or removed):
        return choose(index.manifest.modules)
    named = [name for name in added if is_layer(index, name)]
    layers = _layers(index, named) if named else {}
    off = [name for name in removed if kebab(name) in index.layers or kebab(name) in layers]
    setup = choose(
        index.manifest.modules,
        [name for name in added if name not in named],
        [name for name in removed if name not in off],
        index.layers,
    )
    on = tuple(layer for id, layer in layers.items() if id not in map(kebab, off))
    return replace(setup, layers=on) if on else setup


def is_layer(index: Index, name: str) -> bool:
    return is_packed(name) or kebab(name) in index.layers


def shown_layers(index: Index, setup: Setup | None) -> tuple[Layer, ...]:
    """For reading and search. The whole book has the layers that the user added, as it has its variants."""
    return tuple(_added(index)) if setup is None else setup.layers


def stored_layer(index: Index, id: str) -> Layer:
    from kg.layers.reading import read_layer

    try:
        return read_layer(index, index.layers[id].source)
    except BadInput as error:
        raise BadInput(f"{id} no longer fits {index.id}. {error} Add it again, or remove it.") from error


def _added(index: Index) -> Iterator[Layer]:
    for id, stored in index.layers.items():
        with suppress(BadInput):  # The list of rulesets reports it.
            yield from () if stored.shipped else [stored_layer(index, id)]


def _layers(index: Index, names: list[str]) -> dict[str, Layer]:
    """One that is carried stands in for the library's of the same ID, so a link means the same everywhere."""
    from kg.layers.reading import read_layer

    names = list(dict.fromkeys(names))
    check_count(len(names))
    carried = {name: read_layer(index, unpack(name)) for name in names if is_packed(name)}
    by_id: dict[str, Layer] = {}
    for layer in carried.values():
        if by_id.setdefault(layer.id, layer) != layer:
            raise BadInput(f"Two different layers of house rules have the id {layer.id}. Rename one.")
    ids = (carried[name].id if name in carried else kebab(name) for name in names)
    layers = {id: by_id.get(id) or stored_layer(index, id) for id in ids}
    _check_size(list(rules_of(layers.values())))
    return layers


def _check_size(rules: list[HouseRule]) -> None:
    if len(rules) > MAX_RULES_ON:
        raise TooLarge(f"These layers have {len(rules)} house rules, and the limit is {MAX_RULES_ON}.")
    check_conditions(rules)


def _split(given: Iterable[str]) -> list[str]:
    texts = [given] if isinstance(given, str) else given
    return [name.strip() for text in texts for name in text.split(",") if name.strip()]
