"""The table file. Its format is public, so a change to it needs a new version and a migration."""

import base64
import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from kg.errors import BadInput, TooLarge

FORMAT, VERSION = "tablejudge-table", 1
MAX_BYTES = 60_000
"""A move that holds the whole file must stay within its own limit."""
ROOM_WITH_THE_LOG = 40_000
MAX_NAME = 60
GAME, PLAYER = "game", "player"

Json = dict[str, Any]

FIELDS: Mapping[str, type] = {
    "ruleset": str,
    "with": list,
    "without": list,
    "house_rules": list,
    "mover": str,
    "moves": int,
    "confirmed": list,
    "things": list,
    "log": list,
}
LISTS_OF_TEXT = ("with", "without", "house_rules", "confirmed")
ENTRY_FIELDS: Mapping[str, type] = {"title": str, "summary": str, "action": str, "query": str, "before": dict}
KINDS_OF_VALUE = {str: "text", list: "a list", int: "a whole number", dict: "a mapping"}


class Key(NamedTuple):
    """Names a thing on the table, such as a player, their craft, a site or a row of a chart."""

    kind: str
    name: str = ""
    owner: str = ""


@dataclass
class Table:
    ruleset: str
    with_: list[str] = field(default_factory=list)
    without: list[str] = field(default_factory=list)
    house_rules: list[str] = field(default_factory=list)
    """The text of each house rules file."""
    mover: str = ""
    """The player who is meant when a move names nobody."""
    moves: int = 0
    """How many moves were made, so that a ruling from before the last one is known to be out of date."""
    confirmed: list[str] = field(default_factory=list)
    """The charts whose every suggestion the players accept."""
    things: dict[Key, Json] = field(default_factory=dict)
    log: list[Json] = field(default_factory=list)
    """Oldest first. Each entry's `before` undoes it."""

    def names(self, kind: str, owner: str = "") -> list[str]:
        return [key.name for key in self.things if (key.kind, key.owner) == (kind, owner)]

    def key(self, kind: str, name: str, owner: str = "") -> Key:
        """With the name spelled as the table has it already, whatever its letter case."""
        name = " ".join(name.split())
        if len(name) > MAX_NAME:
            raise TooLarge(f"A name takes at most {MAX_NAME} characters.")
        known = (other for other in self.names(kind, owner) if other.casefold() == name.casefold())
        return Key(kind, next(known, name), owner)

    def as_json(self) -> Json:
        return {
            "format": FORMAT,
            "version": VERSION,
            "ruleset": self.ruleset,
            "with": self.with_,
            "without": self.without,
            "house_rules": self.house_rules,
            "mover": self.mover,
            "moves": self.moves,
            "confirmed": self.confirmed,
            "things": [thing_as_json(key, facts) for key, facts in self.things.items()],
            "log": self.log,
        }

    def text(self) -> str:
        """The oldest entries of the log make way for the rest."""
        data = self.as_json()
        while len((text := _dumped(data)).encode()) > ROOM_WITH_THE_LOG and len(data["log"]) > 1:
            data["log"] = data["log"][1:]
        if len(text.encode()) > MAX_BYTES:
            raise TooLarge(f"The table would be larger than the limit of {MAX_BYTES:,} bytes.")
        return text

    def packed(self) -> str:
        """Without its log, and short enough for a link."""
        data = zlib.compress(_dumped(self.as_json() | {"log": []}).encode(), 9)
        return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _dumped(data: Json) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def thing_as_json(key: Key, facts: Json | None) -> Json:
    return {part: text for part, text in key._asdict().items() if text} | {"facts": facts}


def is_table_file(table: Mapping[str, Any]) -> bool:
    """As against the facts by name that a move's `table` may also be."""
    return "format" in table


def unpacked(text: str) -> Table:
    unzip = zlib.decompressobj()
    try:
        data = unzip.decompress(base64.urlsafe_b64decode(text + "=="), MAX_BYTES + 1)
    except (ValueError, zlib.error) as error:
        raise BadInput("The table in this link is damaged. Ask for the link again.") from error
    if not unzip.eof and len(data) <= MAX_BYTES:
        raise BadInput("The table in this link is cut short. Ask for the link again.")
    return read_table(data)


def read_table(source: bytes | str | Mapping[str, Any], ruleset: str | None = None) -> Table:
    """ruleset: the game that it must be of."""
    data = _loaded(source) if isinstance(source, bytes | str) else source
    if not isinstance(data, Mapping) or data.get("format") != FORMAT:
        raise BadInput(f'This is not a table file: it lacks "format": "{FORMAT}".')
    # A move in YAML has every number as text.
    version, moves = str(data.get("version")), str(data.get("moves", 0))
    if version != str(VERSION):
        if not version.isdecimal():
            raise _damaged("it has no version")
        raise BadInput(
            f"This table file has version {version[:20]}, and this Tablejudge reads version {VERSION}. "
            "Upgrade it to open the file."
        )
    given = {name: v for name, v in data.items() if name not in ("format", "version") and v is not None}
    fields = _checked(
        given | {"moves": int(moves) if moves.isdecimal() and len(moves) < 9 else moves}, FIELDS
    )
    for name in LISTS_OF_TEXT:
        if not all(isinstance(item, str) for item in fields[name]):
            raise _damaged(f"{name} must be a list of text")
    if not fields["ruleset"]:
        raise _damaged("it names no ruleset")
    if ruleset not in (None, fields["ruleset"]):
        raise BadInput(f"This table is for {fields['ruleset'][:40]!r}, not for {ruleset}.")
    things = {key: facts or {} for key, facts in map(read_thing, fields.pop("things"))}
    log = [_entry(entry) for entry in fields.pop("log")]
    return Table(with_=fields.pop("with"), things=things, log=log, **fields)


def _loaded(source: bytes | str) -> Any:
    if len(source) > MAX_BYTES:
        raise TooLarge(f"The table file is larger than the limit of {MAX_BYTES:,} bytes.")
    try:
        data = json.loads(source.removeprefix("\ufeff") if isinstance(source, str) else source)
        _dumped(data).encode()  # Half of a surrogate pair is JSON, but could never be saved again.
    except (ValueError, RecursionError) as error:
        raise BadInput(f"This is not a table file, or it is damaged: {error}.") from error
    return data


def _checked(data: Any, fields: Mapping[str, type]) -> Json:
    """With an empty value for each field that is left out."""
    if not isinstance(data, Mapping):
        raise _damaged(f"a mapping with {', '.join(fields)} is missing")
    for name, value in data.items():
        if name not in fields:
            raise _damaged(f"it has no place for {str(name)[:40]!r}")
        if value is not None and not isinstance(value, fields[name]):
            raise _damaged(f"{name} must be {KINDS_OF_VALUE[fields[name]]}")
    return {name: data.get(name) or kind() for name, kind in fields.items()}


def read_thing(data: Any) -> tuple[Key, Json | None]:
    """Its facts are None in a log, for a thing that was not there yet."""
    thing = _checked(data, {"kind": str, "name": str, "owner": str, "facts": dict})
    if not thing["kind"] or max(len(thing["name"]), len(thing["owner"])) > 2 * MAX_NAME:
        raise _damaged("a thing has no kind, or too long a name")
    key = Key(thing["kind"], thing["name"], thing["owner"])
    return key, None if data.get("facts") is None else dict(thing["facts"])


def _entry(data: Any) -> Json:
    entry = _checked(data, ENTRY_FIELDS)
    before = _checked(entry["before"], {"mover": str, "confirmed": list, "things": list})
    if not all(isinstance(chart, str) for chart in before["confirmed"]):
        raise _damaged("confirmed must be a list of text")
    for thing in before["things"]:
        read_thing(thing)
    return entry | {"before": before}


def _damaged(cause: str) -> BadInput:
    return BadInput(f"This table file is damaged: {cause}.")
