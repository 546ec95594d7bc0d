"""Which rulesets a site holds, gathered in a library of its own."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from kg.errors import BadInput
from kg.library import Library, shelf_of


def gathered(source: Library, names: Sequence[str], own_books: bool, home: Path) -> Library:
    """With no name, every game. The user's own books and official texts come only with `own_books`.

    House rules come with their game, since they are the user's own to publish.
    """
    shelf = shelf_of(source)
    available = [ruleset for ruleset in shelf.rulesets() if ruleset.game or own_books]
    chosen = {shelf.ruleset(name).id for name in names} or {ruleset.id for ruleset in available}
    if refused := sorted(chosen - {ruleset.id for ruleset in available}):
        raise BadInput(f"{refused[0]} is a book of your own. To put it in the site, add --own-books.")
    held = [ruleset for ruleset in available if chosen & {ruleset.id, ruleset.companion_of}]
    for ruleset in held:
        if own_books and ruleset.record:
            shutil.copytree(shelf.store.books / ruleset.id, home / "books" / ruleset.id)
        if shelf.store.layers(ruleset.id):
            shutil.copytree(source.home / "layers" / ruleset.id, home / "layers" / ruleset.id)
    library = Library(home)
    shelf_of(library).games = {ruleset.id: ruleset.game for ruleset in held if ruleset.game}
    for ruleset in held:
        # This fills the cache, and raises for a ruleset that is broken.
        shelf_of(library).judge(ruleset.id)
    return library
