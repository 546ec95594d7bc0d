"""What an address holds of our table. The table itself stays in the browser, whose script fills this in.

t.PATH=TEXT    a fact that the table offers, spelled as `f.PATH` is
the.KIND=NAME  the player, site or colony that the move is about
moves=N        how many moves had been made, so that a ruling from before the last is left as it was
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

FACT, PICK, MOVES = "t.", "the.", "moves"


@dataclass(frozen=True)
class Taken:
    texts: Mapping[str, str] = field(default_factory=dict)
    picks: Mapping[str, str] = field(default_factory=dict)
    moves: str = ""

    @classmethod
    def read(cls, args: Mapping[str, str]) -> "Taken":
        def under(prefix: str) -> dict[str, str]:
            return {
                key.removeprefix(prefix): text
                for key, text in args.items()
                if key.startswith(prefix) and text
            }

        return cls(under(FACT), under(PICK), args.get(MOVES, ""))

    @property
    def params(self) -> dict[str, str]:
        picks = {PICK + kind: name for kind, name in self.picks.items()}
        return picks | {FACT + path: text for path, text in self.texts.items()} | {MOVES: self.moves}
