"""A layer's text as one entry of `with`, so that a move or a link can carry it to whoever lacks the file."""

import base64
import zlib
from collections.abc import Mapping, Sequence
from typing import Any

from kg.errors import BadInput, TooLarge
from kg.layers.document import MAX_BYTES, read_document
from kg.modules import kebab

MARK = "~"
MAX_LAYERS = 12


def is_packed(name: str) -> bool:
    return name.lstrip().startswith(MARK)


def pack(text: str) -> str:
    """zlib's checksum tells a link that was cut short."""
    data = zlib.compress(read_document(text).source.encode(), 9)
    return MARK + base64.urlsafe_b64encode(data).decode().rstrip("=")


def unpack(packed: str) -> str:
    damaged = BadInput("The house rules in this link or move are damaged. It may have been cut short.")
    too_large = TooLarge(f"The house rules are larger than the limit of {MAX_BYTES} bytes.")
    if len(packed) > 2 * MAX_BYTES:
        raise too_large
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(base64.urlsafe_b64decode(packed.strip()[1:] + "=="), MAX_BYTES + 2)
        if len(data) > MAX_BYTES + 1:
            raise too_large
        if not stream.eof:
            raise damaged
        return data.decode()
    except (ValueError, zlib.error) as error:
        raise damaged from error


def packed_under(fields: Mapping[str, Any]) -> tuple[str, ...]:
    """The `layers` of a move or a dispute, as entries for its `with`."""
    value = fields.get("layers", ())
    texts = [value] if isinstance(value, str) else value
    if not isinstance(texts, list | tuple) or not all(isinstance(text, str) for text in texts):
        raise BadInput("layers takes a list, each item the text of a file of house rules.")
    check_count(len(texts))
    return tuple(map(pack, texts))


def id_of(name: str) -> str:
    """Of the layer or module that an entry of `with` names or carries."""
    return read_document(unpack(name)).id if is_packed(name) else kebab(name)


def with_texts(names: Sequence[str], texts: Sequence[str]) -> list[str]:
    """The entries of `with`, and then a table's layers but for those that are carried already."""
    check_count(len(texts))
    carried = {id_of(name) for name in names if is_packed(name)} if texts else set()
    return [*names, *(pack(text) for text in texts if read_document(text).id not in carried)]


def check_count(layers: int) -> None:
    if layers > MAX_LAYERS:
        raise TooLarge(f"There are {layers} layers of house rules, and the limit is {MAX_LAYERS}.")
