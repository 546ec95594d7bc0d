"""An export as a download, for the API and the export page."""

import threading
from collections.abc import Sequence

from flask import Response

from kg.errors import Busy
from kg.library import shelf_of
from kg.library.pages import FORMATS, Index, choose, listed, setup_for
from web.current import library

AT_ONCE = 4
"""In any format, so that exports never hold all of the server's threads."""
LONGEST_NAME = 150

_turns = threading.BoundedSemaphore(AT_ONCE)


def download(
    ruleset: str,
    format: str,
    paper: str,
    editorial_notes: bool,
    with_: Sequence[str],
    without: Sequence[str],
    aid: bool = False,
) -> Response:
    index = shelf_of(library()).index(ruleset)
    format, paper = format.strip().casefold(), paper.strip().casefold()
    if not _turns.acquire(blocking=False):
        raise Busy(f"The limit of {AT_ONCE} exports at once is reached. Try again soon.")
    try:
        data = library().export(
            ruleset,
            format,
            with_=with_,
            without=without,
            paper=paper,
            editorial_notes=editorial_notes,
            aid=aid,
        )
    finally:
        _turns.release()
    name = "-".join([index.id, *["aid"] * aid, *_setup_words(index, with_, without)])[:LONGEST_NAME]
    name += ("" if editorial_notes else "-no-notes") + ("" if paper == "a4" else f"-{paper}")
    response = Response(data, content_type=FORMATS[format])
    response.headers.set("Content-Disposition", "attachment", filename=f"{name}.{format}")
    return response


def _setup_words(index: Index, with_: Sequence[str], without: Sequence[str]) -> list[str]:
    """Different for each setup, so that one download never takes another's place."""
    if not listed([*with_, *without]):
        return []
    manifest, setup = index.manifest, setup_for(index, with_, without)
    on, layers = setup.on, [layer.id for layer in setup.layers]
    for preset in manifest.presets:
        if choose(manifest.modules, preset.with_, preset.without).on == on:
            return [preset.id, *layers]
    added = [module.id for module in manifest.modules if module.id in on and not module.default] + layers
    removed = [module.id for module in manifest.modules if module.id not in on and module.default]
    return [*(added and ["with", *added]), *(removed and ["without", *removed])] or ["standard"]
