"""The Resource Exploitation Track (14.2D)."""

from kg.rules import Facts, book, define, fact, governs, mentioned, total


class Track(Facts):
    track: int = fact(
        "What value does the Exploitation Track show for that letter?",
        "10, 8 or 6, before this move. Or give the number of factories instead.",
        range=(6, 10),
        instead_of=("factories",),
        words=("track", "VP"),
    )
    factories: int = fact(
        "How many factories of that spectral type are on the map?",
        "Count every player's, before this move.",
        range=(0, 11),
        words=("factories",),
    )


def track_values() -> tuple[int, ...]:
    return tuple(book["track_value", step] for step in ("first", "second", "third"))


def value_with(factories: int) -> int:
    return track_values()[min(max(factories, 1), len(track_values())) - 1]


@governs(Track).impossible
def off_the_track(m: Track) -> bool:
    """The Exploitation Track shows only {track_value.first}, {track_value.second} or {track_value.third}."""
    return mentioned(m, "track") and m.track not in track_values()


@define("14.2D New Resource")
def counted_value(m: Track) -> int:
    """A spectral type is worth {track_value.first}, {track_value.second} and then {track_value.third} as
    its factories multiply.
    """
    return value_with(m.factories)


track_value = total(governs(Track), "track", "With that many factories, the track", counted_value)


@define("14.2D New Resource")
def exploitation_value(m: Track) -> int:
    """Each of the five spectral types has its own value on the Exploitation Track."""
    return track_value(m)


def value_after(m: Track, added: int) -> int:
    """The track once one factory is added (1) or abandoned (-1)."""
    if mentioned(m, "factories"):
        return value_with(m.factories + added)
    shown = track_value(m)
    return value_with(1 + sum(value > shown for value in track_values()) + added)
