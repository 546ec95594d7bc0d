"""How surprising it is for one ID to follow another. Costs are on the scale of a label's weight."""

from functools import lru_cache

from kg.parse import ids

MISSING_PARENT = 0.5
LATE_START = 1.5
WIDEST_GAP = 2.5
NEW_SERIES = 0.5
STEP_BACK = 3.5
OTHER_NAME = 4.0
"""A series may be named for its subject, so that G1 follows S4."""
RESTART = 6.0
JUMP_BACK = 20.0


@lru_cache(maxsize=8192)
def step_cost(last: ids.Key, next: ids.Key) -> float:
    shared = 0
    while shared < min(len(last), len(next)) and last[shared] == next[shared]:
        shared += 1
    if shared == len(next):
        return STEP_BACK if shared > 1 else RESTART
    below = sum(MISSING_PARENT + LATE_START * (not is_first(part)) for part in next[shared + 1 :])
    if next[-1][0] == "+":
        # Few rules have an addition, and a book may hold the additions alone.
        below = min(below, MISSING_PARENT)
    part = next[shared]
    if shared == len(last):
        return below + (0 if is_first(part) else LATE_START if last else MISSING_PARENT)
    if ids.kind(part) != ids.kind(last[shared]):
        return below + NEW_SERIES + (0 if is_first(part) else WIDEST_GAP)
    if ahead := _ahead(last[shared], part):
        return below + (0 if ahead == 1 else min(0.5 + ahead / 4, WIDEST_GAP))
    if shared:
        return min(below, 1) + STEP_BACK - MISSING_PARENT * bool(below)
    if part.isalpha() and len(next) == 2 and is_first(next[1]):
        return OTHER_NAME
    return below + (RESTART if is_first(part) else JUMP_BACK)


def is_first(part: str) -> bool:
    return 1 in (counts := _counts(part)).values() or counts.get("digits") == 0


def following(part: str) -> str:
    """The next number or letter."""
    return str(int(part) + 1).zfill(len(part)) if part.isdigit() else part[:-1] + chr(ord(part[-1]) + 1)


def _ahead(last: str, next: str) -> int | None:
    """How far the second part is past the first, on the kindest way of counting both."""
    old, new = _counts(last), _counts(next)
    if not old or not new:
        # A named series, such as GR1 or SSR2, may come in any order.
        return 2
    return min((new[way] - old[way] for way in old.keys() & new.keys() if new[way] > old[way]), default=None)


@lru_cache(maxsize=4096)
def _counts(part: str) -> dict[str, int]:
    if part.isdigit():
        return {"digits": int(part)}
    if part[0] == "+":
        return {"pluses": len(part)}
    counts = {}
    if len(set(part)) == 1 and len(part) <= 2:
        counts["letters"] = 26 * (len(part) - 1) + ord(part[0].lower()) - ord("a") + 1
    if value := ids.roman(part):
        counts["roman"] = value
    return counts
