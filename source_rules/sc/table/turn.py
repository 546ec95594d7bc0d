"""The turn, what is left to do in it, and when production is held (3.1, 6.1)."""

from kg.rules import Facts, at_issue, book, fact, governs, normal, rare


class Dated(Facts):
    turn: int = fact(
        "Which turn is it?",
        "For production or the game's end, the turn just played.",
        range=(1, 99),
        words=("turn",),
    )


class Round(Dated):
    everyone_has_played: bool = normal("Has every player finished that turn?", "The last in turn order too.")


class Timed(Round):
    """Anything that is done in a production turn."""

    timing_disputed: bool = rare(
        "Is it in question whether production is due?", "If so, the number of the turn is checked."
    )

    def turn_matters(self) -> bool:
        return at_issue(self, "turn") or self.timing_disputed


class MovesLeft(Facts):
    ships_still_to_move: bool = rare("Do you mean to move more ships afterwards?", "In this same turn.")


class BattlesLeft(Facts):
    battles_left: bool = rare(
        "Do your ships and an enemy's still share a star hex?", "Anywhere on the board."
    )


@governs(Dated).forbid(
    "3.1.1 Order and Number",
    "2.5.1 Game End",
    because=lambda m: f"The game ends after turn {book.last_turn}, so there is no turn {m.turn}.",
)
def after_the_end(m: Dated) -> bool:
    """The game lasts {last_turn} turns."""
    return at_issue(m, "turn") and m.turn > book.last_turn


timing = governs(Timed)


@timing.forbid(
    "6.1.1 When Production Happens",
    "3.2.7 Production Step",
    "5.2.5 When Transports Are Built",
    because=lambda m: (
        f"Production and building come only every {book.turns_per_production} turns, so not in turn {m.turn}."
    ),
)
def between_productions(m: Timed) -> bool:
    """Production and building come every {turns_per_production} turns."""
    return m.turn_matters() and m.turn % book.turns_per_production != 0


@timing.forbid("6.1.1 When Production Happens", "5.2.5 When Transports Are Built")
def round_unfinished(m: Timed) -> bool:
    """Production and building wait until all players have finished the turn."""
    return not m.everyone_has_played


@timing.forbid("6.1.4 Ten Production Turns")
def no_last_production(m: Timed) -> bool:
    """There are {production_turns} production turns, and after turn {last_turn} the game is scored."""
    return m.turn_matters() and (
        m.turn >= book.last_turn or m.turn // book.turns_per_production > book.production_turns
    )
