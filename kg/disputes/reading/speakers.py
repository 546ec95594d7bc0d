"""Working out who makes the move, so that "I" and "my" mean that player however the sentence puts it.

Afterwards the mover's tokens have the forms `i` or `my`, and anyone else's have `they` or `their`.
"""

from collections.abc import Collection, Sequence

from kg.disputes.reading.tokens import Token

MOVER, OTHER = "<mover>", "<other>"
SUBJECTS = {
    **dict.fromkeys(("i", "im", "ive", "id", "ill", "we", "weve"), "i"),
    "he": "he",
    "hes": "he",
    "she": "she",
    "shes": "she",
    "they": "they",
    "theyre": "they",
}
OBJECTS = {
    "me": "i",
    "us": "i",
    "myself": "i",
    "him": "he",
    "himself": "he",
    "herself": "she",
    "them": "they",
}
OWNERS = {
    **dict.fromkeys(("my", "mine", "our", "ours"), "i"),
    "his": "he",
    "her": "she",
    "hers": "she",
    "their": "they",
    "theirs": "they",
}
OTHERS = frozenset(
    {"opponent", "enemy", "friend", "mate", "buddy", "neighbor", "neighbour", "rival", "someone", "somebody"}
)
REPORTING = frozenset(
    {
        "say",
        "think",
        "thought",
        "reckon",
        "insist",
        "argu",
        "object",
        "refus",
        "swear",
        "complain",
        "believ",
        "disagre",
        "agre",
        "tell",
        "told",
        "yell",
        "protest",
        "doubt",
        "mean",
        "guess",
        "call",
        "scream",
        "cri",
        "demand",
    }
)
STATES = frozenset({"have", "is", "got", "hold", "own", "contain", "sit", "stand", "carri"})
ASKING = frozenset({"can", "could", "may", "do", "does", "am", "should", "must"})
WANTING = frozenset({"want", "wanna", "tri", "plan", "intend"})
# After a colour, these show that it is the colour of a thing and not a player.
COLORED_THINGS = frozenset(
    {
        "season",
        "border",
        "side",
        "card",
        "disk",
        "triangl",
        "star",
        "sector",
        "section",
        "button",
        "chit",
        "space",
        "line",
        "comet",
        "zone",
        "sunspot",
    }
)
BEFORE_A_SUBJECT = frozenset(
    {"and", "but", "so", "now", "then", "when", "if", "ok", "after", "while", *ASKING}
)
FIRST_PERSON = frozenset({"i", "im", "am", "is", "as", "play", "playing"})


def mover_in(tokens: Sequence[Token], players: Collection[str]) -> str:
    """The one of `players` who makes the move, or an empty text where only a pronoun does."""
    return min(mark_speakers(tokens, players).intersection(players), default="")


def mark_speakers(tokens: Sequence[Token], players: Collection[str]) -> set[str]:
    """The words that mean the mover. players: those that name a player, such as the game's colours."""
    subjects = [(at, who) for at in range(len(tokens)) if (who := _subject(tokens, at, players))]
    place, mover = _mover(tokens, subjects, players)
    same = {mover}
    if mover == "i":
        same |= {t.word for at, t in enumerate(tokens) if t.word in players and _is_own_color(tokens, at)}
    elif mover in players:
        first = next(at for at, token in enumerate(tokens) if token.word == mover)
        same |= _pronoun_after(tokens[first + 1 :], mover, players)
    else:
        objectors = {at for at, who in subjects if _as_mover(tokens, at, who)[0] == 0}
        named = [t.word for at, t in enumerate(tokens[:place]) if t.word in players and at not in objectors]
        named = named if objectors else [who for at, who in subjects if at < place and who in players]
        same |= set(named[-1:])
    for at in range(len(tokens)):
        _mark(tokens, at, same, players)
    return same


def _mover(
    tokens: Sequence[Token], subjects: Sequence[tuple[int, str]], players: Collection[str]
) -> tuple[int, str]:
    """The likeliest subject and its place. Where none does anything, the writer makes the move."""
    place, mover = max(subjects, key=lambda found: _as_mover(tokens, *found), default=(0, "i"))
    sureness = _as_mover(tokens, place, mover)[0] if subjects else 0
    words = {token.word for token in tokens}
    if (
        sureness <= 1
        and place == 0
        and mover != "they"
        and len(words.intersection(players)) < 2
        and words.isdisjoint(("i", "im", "ive", "my", "me", "we", "our"))
    ):
        return place, mover  # In "he says that his factory will do", nobody else is there to move.
    wrote = next((at for at, token in enumerate(tokens) if token.word == "my"), len(tokens))
    if sureness == 3 and wrote < place:
        return 0, "i"  # A player who is named only after "my" is taking part in the writer's move.
    objects = any(who == mover and _as_mover(tokens, at, who)[0] == 0 for at, who in subjects)
    is_acted_on = not words.isdisjoint(("my", "me", "him")) or any(
        token.word == "her" and (at + 1 == len(tokens) or tokens[at + 1].is_break)
        for at, token in enumerate(tokens)
    )
    return (0, "i") if sureness == 0 or (sureness == 1 and (objects or is_acted_on)) else (place, mover)


def _pronoun_after(tokens: Sequence[Token], name: str, players: Collection[str]) -> set[str]:
    """The first "he" or "she" after the mover's name is that player, unless another was named between."""
    for token in tokens:
        if token.word in players and token.word != name:
            break
        if (who := SUBJECTS.get(token.word) or OWNERS.get(token.word)) in ("he", "she"):
            return {who}
    return set()


def _subject(tokens: Sequence[Token], at: int, players: Collection[str]) -> str | None:
    token, after = tokens[at], tokens[at + 1] if at + 1 < len(tokens) else None
    if token.word in SUBJECTS:
        return SUBJECTS[token.word]
    if not (at == 0 or tokens[at - 1].is_break or tokens[at - 1].word in BEFORE_A_SUBJECT):
        return None
    if token.word in OWNERS:
        return OWNERS[token.word]
    if token.word in players and after and not after.is_break:
        return token.word if token.is_possessive or after.stem not in COLORED_THINGS else None
    return None


def _as_mover(tokens: Sequence[Token], at: int, who: str) -> tuple[int, int]:
    """How surely this subject makes the move. Whoever only says or thinks something does not."""
    token = tokens[at]
    before = tokens[at - 1] if at else None
    following = (one for one in tokens[at + 1 : at + 5] if one.start != token.start and not one.is_filler)
    after = [one.stem for one in following][:2]
    is_owner = token.word in OWNERS or (token.is_possessive and token.word not in SUBJECTS)
    if (
        who == "they"
        or not REPORTING.isdisjoint(after[: 1 if is_owner else 2])
        or (before and before.stem in REPORTING)
    ):
        return 0, -at
    if before and before.word in ASKING:
        return 7, at
    if not WANTING.isdisjoint(after):
        # "He wants to land" makes a move, and "he wants five dice" only objects to one.
        return 6 if "to" in (
            token.word for token in tokens[at + 1 : at + 4]
        ) or "wanna" in after or who == "i" else 0, -at
    if is_owner:
        if token.word not in OWNERS and before and before.word == "." and not _sets_the_scene(tokens, at):
            return 3, at
        return 2 if who == "i" else 1, -at
    # "She has a raygun" and "he is there" only set the scene.
    if who == "i":
        return 5, -at
    if not STATES.isdisjoint(after[:1]):
        return 1, -at
    # An account sets the scene first, so of sentences that open with a name, the last has the move.
    opens_a_sentence = token.word not in SUBJECTS and before is not None and before.word == "."
    return 3, at if opens_a_sentence else -at


def _sets_the_scene(tokens: Sequence[Token], at: int) -> bool:
    """As "Red's rocket is in orbit" does, and "Red's rocket lands" does not."""
    return any(token.stem in STATES for token in tokens[at + 1 : at + 5])


def _is_own_color(tokens: Sequence[Token], at: int) -> bool:
    after = tokens[at + 1].stem if at + 1 < len(tokens) else ""
    is_said_of_me = (
        at > 0
        and tokens[at - 1].word in FIRST_PERSON
        and (tokens[at - 1].word != "is" or (tokens[at - 1].is_filler and tokens[at - 2].word in ("i", "im")))
    )
    return is_said_of_me and after not in COLORED_THINGS


def _mark(tokens: Sequence[Token], at: int, same: set[str], players: Collection[str]) -> None:
    token = tokens[at]
    word, after = token.word, tokens[at + 1].stem if at + 1 < len(tokens) else ""
    bare = word if word in players or word in OTHERS else word.removesuffix("s")
    if bare in players or bare in OTHERS:
        if after in COLORED_THINGS and bare == word and not token.is_possessive:
            return
        owns = token.is_possessive or bare != word or word in ("enemy", "opponent")
        if bare in OTHERS and at and "my" in tokens[at - 1].forms:
            tokens[at - 1].forms -= {"my", "=my"}  # "My friend's factory" is not mine.
        if bare in same:
            token.forms |= {MOVER, "my" if owns else "i"}
        else:
            token.forms |= {OTHER, "their", "they"} if owns else {OTHER, "they"}
    elif who := SUBJECTS.get(word) or OBJECTS.get(word) or OWNERS.get(word):
        token.forms -= {"i", "my", "they", "their"}
        mine, theirs = ({"my"}, {"their"}) if word in OWNERS else ({"i"}, {"they"})
        token.forms |= mine if who in same else theirs | ({"they"} if word == "her" else set())
