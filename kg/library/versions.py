"""The files that were added to a ruleset over time: listing them, going back to one, and removing."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from kg.errors import BadInput, NotFound, nearest
from kg.library.layers import holders, remove_layer
from kg.library.names import fold
from kg.library.ruleset import Ruleset
from kg.library.shelf import Shelf
from kg.library.store import Record

Json = dict[str, Any]
SHORT_ID = 8


def versions(shelf: Shelf, name: str) -> Json:
    ruleset = shelf.ruleset(name)
    in_use = ruleset.originals()
    several = ruleset.game is not None and len(ruleset.manifest.books) > 1
    return {
        "id": ruleset.id,
        "versions": [
            {
                "version": original[:SHORT_ID],
                "file": original.partition("/")[2],
                "added": datetime.fromtimestamp(status.st_mtime, UTC).isoformat(timespec="seconds"),
                "bytes": status.st_size,
                "in_use": original in in_use,
                "books": [book.id for book in in_use.get(original, ()) if several],
            }
            for original, status in shelf.store.originals(ruleset.id).items()
        ],
    }


def restore(shelf: Shelf, name: str, version: str | None) -> Json:
    """Without a version, the latest that is not in use."""
    from kg.library import adding

    ruleset = shelf.ruleset(name)
    kept = shelf.store.originals(ruleset.id)
    if version is None:
        fitting = [original for original in kept if original not in ruleset.originals()]
        if not fitting:
            raise NotFound(f"{ruleset.id} has no other version to go back to.")
    else:
        fitting = [original for original in kept if original[:SHORT_ID] == version.strip().casefold()]
        if not fitting:
            known = [original[:SHORT_ID] for original in kept]
            raise NotFound(f"{ruleset.id} has no version {version[:80]!r}.{nearest(version, known)}")
    file = adding.read_file(shelf.store.original_path(ruleset.id, fitting[0]))
    return adding.add_again(shelf, ruleset, file, lambda step: None)


def remove(shelf: Shelf, name: str, book: str | None) -> Json:
    """A shipped game stays, and goes back to its summaries. A name that is no ruleset's may be a layer's."""
    is_ruleset = any(ruleset.id == fold(name) for ruleset in shelf.rulesets())
    if not (is_ruleset or book) and (found := holders(shelf, name)):
        return remove_layer(shelf, found)
    id = shelf.ruleset(name).id
    if id not in shelf.store.names():
        lenders = " and ".join(shelf.ruleset(id).lenders)
        if lenders and shelf.ruleset(id).text == "official":
            raise BadInput(f"{id} takes its text from its companion {lenders}, so remove that.")
        raise BadInput(f"{id} ships with Tablejudge and has no added text, so there is nothing to remove.")
    with shelf.store.changing():
        rest = _without(shelf.ruleset(id), book) if book else None
        if rest:
            shelf.store.put_record(id, rest)
        elif id in shelf.store.names():
            shelf.store.remove(id)
        shelf.cache.forget(f"{id}.official")
        shelf.cache.forget(f"{id}.linked")
    return {"id": id, "text": shelf.ruleset(id).text if id in shelf.games else None}


def _without(ruleset: Ruleset, unwanted: str) -> Record | None:
    """None where no other book is left."""
    held = ruleset.held_books()
    if ruleset.record is None or held.pop(unwanted, None) is None:
        raise NotFound(
            f"The library holds no book {unwanted[:80]!r} of {ruleset.id}.{nearest(unwanted, held)}"
        )
    return replace(ruleset.record, original=next(iter(held.values())), books=held) if held else None
