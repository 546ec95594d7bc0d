"""One dispute's text, ready to be matched against patterns."""

from collections.abc import Callable, Collection, Iterator
from functools import cached_property

from kg.disputes.reading.speakers import REPORTING, mark_speakers
from kg.disputes.reading.tokens import Token, tokenize
from kg.disputes.words.patterns import Match, Pattern

NEGATORS = frozenset({"no", "not", "without", "nobodi", "none", "neither", "nor", "lack", "zero", "noth"})
# A negation or a report reaches no further than one of these.
ENDS_A_CLAUSE = frozenset(
    {
        "but",
        "so",
        "and",
        "because",
        "cos",
        "since",
        "then",
        "can",
        "though",
        "tho",
        "if",
        "which",
        "while",
        "anyway",
    }
)
COMPARISONS = frozenset(
    {"more", "less", "fewer", "further", "farther", "longer", "better", "higher", "lower", "short"}
)
CHANGES = frozenset({"pay", "spend", "lose", "gain", "collect", "bid"})
SETS_ASIDE = frozenset({"instead", "rather", "unlike", "except"})
LONGEST_LIST = 10
BOUNDS = frozenset({"than", "least", "most", "over", "under", "above", "below", "within"})


def places(bits: int) -> Iterator[int]:
    while bits:
        yield (bits & -bits).bit_length() - 1
        bits &= bits - 1


def hull(bits: int) -> int:
    """The tokens from the first of these to the last."""
    return (1 << bits.bit_length()) - (bits & -bits) if bits else 0


class Sentence:
    def __init__(self, text: str, mend: Callable[[str], tuple[str, ...]], players: Collection[str]) -> None:
        self.text = text
        self.tokens: list[Token] = tokenize(text, mend)
        mark_speakers(self.tokens, players)
        self.forms = frozenset(form for token in self.tokens for form in token.forms)
        self._matches: dict[Pattern, list[Match]] = {}

    def matches(self, pattern: Pattern) -> list[Match]:
        if pattern not in self._matches:
            self._matches[pattern] = pattern.matches(self.tokens, self.forms)
        return self._matches[pattern]

    def span(self, bits: int) -> list[int]:
        return [self.tokens[next(places(bits))].start, self.tokens[bits.bit_length() - 1].end]

    @cached_property
    def negators(self) -> int:
        return sum(1 << at for at, token in enumerate(self.tokens) if not NEGATORS.isdisjoint(token.forms))

    @cached_property
    def reported(self) -> int:
        """What someone other than the mover is said to say, which may be the losing argument."""
        bits, inside = 0, False
        for at, token in enumerate(self.tokens):
            if token.is_break or token.word in ("but", "so", "can", ":"):
                inside = False
            bits |= inside << at
            if (token.stem in REPORTING or token.stem == "want") and any(
                "they" in t.forms for t in self.tokens[max(at - 3, 0) : at]
            ):
                inside = True
        return bits

    def clause(self, at: int) -> int:
        """The tokens between the marks on either side of this one."""
        start = end = at
        while start and not self.tokens[start - 1].is_break:
            start -= 1
        while end < len(self.tokens) and not self.tokens[end].is_break:
            end += 1
        return (1 << end) - (1 << start)

    def negator_before(self, at: int) -> int | None:
        """The place of a negation that may reach this token."""
        for place in range(at - 1, -1, -1):
            token = self.tokens[place]
            if self.negators >> place & 1:
                return place
            if token.word == "," and self.is_alternative(at):
                continue
            if token.is_break or token.word in ENDS_A_CLAUSE or "i" in token.forms:
                break
        return None

    def is_set_aside(self, own: int) -> bool:
        """Whether the words follow "instead of" or the like, so that they name what is not done."""
        first = next(places(own))
        before = [token.word for token in self.tokens[max(first - 4, 0) : first] if not token.is_filler][-3:]
        return not SETS_ASIDE.isdisjoint(before) and not {",", ".", "?"}.intersection(before)

    def is_alternative(self, at: int) -> bool:
        """Whether the token stands in a list such as "no crew, colonist or cube", after its first item."""
        opens = next(
            (t for t in reversed(self.tokens[max(at - 2, 0) : at]) if t.word in (",", "or", "nor")), None
        )
        if opens is None or opens.word != ",":
            return opens is not None
        ahead = [token.word for token in self.tokens[at : at + LONGEST_LIST]]
        ends = next((place for place, word in enumerate(ahead) if word in ("or", "nor")), None)
        items = " ".join(ahead[: ends or 0]).split(",")
        return ends is not None and all(
            len(item.split()) <= 2 and not {".", "?", "no"} & set(item.split()) for item in items
        )

    def is_hedged(self, number: int, own: int) -> bool:
        """Whether the words around a match make its number a limit, a difference or one of several.

        number: the number's place. own: the match's tokens.
        """
        before, after = self._free_word(number - 1, own), self._free_word(number + 1, own)
        is_listed = after in ("and", "or") and self.is_bare_number(number + 2)
        is_loose = after == "or" and self._free_word(number + 2, own) in COMPARISONS
        return (
            before in BOUNDS
            or is_listed
            or is_loose
            or after == "dice"
            or self._free_word(own.bit_length(), own) in COMPARISONS
        )

    def has_a_spare_partner(self, number: int, taken: int) -> bool:
        """Whether the number is joined to one that nothing read, as in "a 3 and a 2"."""
        for step in (-1, 1):
            near = range(number + step, min(max(number + 4 * step, -1), len(self.tokens)), step)
            beside = [at for at in near if not self.tokens[at].is_filler][:2]
            is_joined = len(beside) == 2 and self.tokens[beside[0]].stem in ("and", "plus")
            if is_joined and self.tokens[beside[1]].number is not None and not taken >> beside[1] & 1:
                return True
        return False

    def changes_hands(self, number: int, own: int) -> bool:
        """In "pays 4 WT" the number is an amount, and not the WT that the player has."""
        return number > 0 and not own >> number - 1 & 1 and self.tokens[number - 1].stem in CHANGES

    def is_bare_number(self, at: int) -> bool:
        ends = at + 1 >= len(self.tokens) or self.tokens[at + 1].is_break
        return at < len(self.tokens) and self.tokens[at].number is not None and ends

    def _free_word(self, at: int, own: int) -> str:
        return self.tokens[at].word if 0 <= at < len(self.tokens) and not own >> at & 1 else ""
