"""What a sent form does to the answers. The page then moves to an address that holds only the result.

    new.PATH=TEXT          a field that was filled in
    set=PATH=TEXT          an answer in one tap; with no text, it is taken back
    usual=PATH             "nothing unusual"
    add=PATH:MEMBER=TEXT   an item for a list, before item `at` or else at its end; there may be several
    insert=PATH.N          the item before which the next are added
    drop=PATH.N            an item to remove

`edit` names the fact, list or item that the next page has open, and `done` closes it.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from werkzeug.datastructures import MultiDict

from kg.errors import BadInput, TooLarge
from kg.library.pages import MAX_ITEMS
from web.pages.answers import EMPTY, UNKNOWN, Answers, values_in

FIELD = "new."
BUTTONS = ("set", "usual", "add", "insert", "drop", "done")


def has_edits(form: Mapping[str, str]) -> bool:
    return any(key in BUTTONS or key.startswith(FIELD) for key in form)


def address_after(answers: Answers, form: "MultiDict[str, str]", prefix: str = FIELD) -> str:
    typed = {key.removeprefix(prefix): form.getlist(key) for key in form if key.startswith(prefix)}
    chosen = {path: _chosen(answers, path, texts) for path, texts in typed.items()}
    answers = answers.with_texts(
        {path: text for path, text in chosen.items() if not _is_as_taken(answers, path, text)}
    )
    first_new, additions = place(form.get("at", "")), form.getlist("add")
    at, staying = first_new, None
    for addition in additions:
        path, _, first = addition.partition(":")
        answers, at = _added(answers, path, first, at), None if at is None else at + 1
        # An item with no kind has yet to be described, so the questions about it come next.
        staying = path if first else None

    def now(button: str) -> tuple[str, int | None]:
        """The list and place of the item that a button names, which those just added may have moved."""
        path, _, number = form[button].rpartition(".")
        old = place(number)
        is_moved = old is not None and first_new is not None and old >= first_new
        return path, (old or 0) + len(additions) if is_moved else old

    if "drop" in form:
        staying, item = now("drop")
        answers, at = _dropped(answers, staying, item), None
    if "insert" in form:
        staying, at = now("insert")
    path, _, text = form.get("set", "").partition("=")
    if path:
        answers, staying = answers.with_texts({path: text}), None
    if form.get("usual"):
        answers, staying = answers.skipping(form["usual"]), None
    if "edit" in form:
        path, item = now("edit")
        return answers.url(edit=form["edit"] if item is None else f"{path}.{item}")
    if "done" in form or not staying:
        return answers.url()
    return answers.url(edit=staying, at=at)


def place(text: str) -> int | None:
    """An item's number, if the text is one."""
    return next((number for number in range(MAX_ITEMS) if str(number) == text), None)


def _is_as_taken(answers: Answers, path: str, text: str) -> bool:
    """Whether a field still has the table's value, which then stays the table's and follows it."""
    if path in answers.texts or path not in answers.taken.texts:
        return False
    with suppress(BadInput):
        return answers.changed({path: text}).texts.get(path) == answers.taken.texts[path]
    return False


def _chosen(answers: Answers, path: str, values: list[str]) -> str:
    """A box ticked beside a filled field wins only if it was ticked just now."""
    values = [value.strip() for value in values if value.strip()]
    ticked = [value for value in values if value in (UNKNOWN, EMPTY) and value != answers.texts.get(path)]
    filled = [value for value in values if value not in (UNKNOWN, EMPTY)]
    return ticked[0] if ticked else ",".join(filled or values[:1])


def _added(answers: Answers, path: str, first: str, at: int | None) -> Answers:
    member, _, text = first.partition("=")
    values = values_in(answers.texts.get(path, ""))
    is_plain = answers.shape(path) == "list"
    length = len(values) if is_plain else answers.length(path)
    if length >= MAX_ITEMS:
        raise TooLarge(f"A list takes at most {MAX_ITEMS} items.")
    at = length if at is None else min(at, length)
    if is_plain:
        return answers.with_texts({path: ",".join([*values[:at], text, *values[at:]])})
    moved = _reordered(answers, path, [*range(at), None, *range(at, length)])
    return moved.with_texts({f"{path}.{at}.{member}": text})


def _dropped(answers: Answers, path: str, item: int | None) -> Answers:
    if answers.shape(path) == "list":
        kept = [value for at, value in enumerate(values_in(answers.texts.get(path, ""))) if at != item]
        return answers.with_texts({path: ",".join(kept) or EMPTY})
    return _reordered(answers, path, [old for old in range(answers.length(path)) if old != item])


def _reordered(answers: Answers, path: str, order: Sequence[int | None]) -> Answers:
    """order: for each item of the list as it will be, its old place, or None if it is new."""
    places = {str(old): new for new, old in enumerate(order) if old is not None}

    def renamed(name: str) -> str | None:
        if not name.startswith(f"{path}."):
            return name
        old, _, member = name.removeprefix(f"{path}.").partition(".")
        return f"{path}.{places[old]}.{member}" if old in places else None

    texts = {name: text for old, text in answers.texts.items() if (name := renamed(old))}
    skip = tuple(filter(None, map(renamed, answers.skip)))
    # In a dispute, a list that is left out would be read from the sentence again.
    length = str(len(order)) if order or answers.sentence else ""
    offered = {name: text for old, text in answers.taken.texts.items() if (name := renamed(old))}
    taken = replace(answers.taken, texts=offered)
    return replace(answers, texts=texts, skip=skip, taken=taken).with_texts({path: length})
