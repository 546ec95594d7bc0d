"""When the game ends (N1, N2, R7.1)."""

from enum import StrEnum

from kg.rules import Action, Facts, at_issue, book, check, count, define, fact, given, in_play, rare, stated
from source_rules.hf3.table.modules import ENDGAME_MODULE


class Call(StrEnum):
    TRIGGERED = "end-is-triggered"
    NOT_TRIGGERED = "end-is-not-triggered"
    OVER = "game-is-over"
    PLAY_ON = "play-goes-on"


class Progress(StrEnum):
    ROUND_UNFINISHED = "round-unfinished"
    ROUND_FINISHED = "round-finished"
    FINAL_TURNS_TAKEN = "everyone-had-a-final-turn"


class Ending(Facts):
    call: Call = fact("What is being claimed?", "The game goes on for a while after its end is triggered.")
    players: int = fact("How many players are there?", "In this game.", range=(2, 5), words=("players",))
    stars_scored: int = fact(
        "How many Future Stars have a player's claim disk?", "There are four.", range=(0, 4), module="endgame"
    )
    busted_stars: int = count(
        "How many Future Stars have a blue disk?", "From failures.", 4, module=ENDGAME_MODULE
    )
    events: int = fact(
        "How many events have been resolved since the end was triggered?",
        "One for each event line that the Sunspot disk has passed.",
        range=(0, 9),
        module="endgame",
    )
    footfall: bool = rare(
        "Has the Footfall Future been scored?", "Not just announced.", module=ENDGAME_MODULE
    )
    factories: int = fact(
        "How many Industrialized Factories are in play at once?",
        "Everyone's together. If the end was triggered earlier, give the number at that time.",
        range=(0, 35),
        words=("factories",),
        module="not endgame",
    )
    progress: Progress = fact(
        "How far has play gone since the end was triggered?",
        "The round is the one in which it was triggered. The final turns come after that round.",
        module="not endgame",
    )
    final_election: bool = stated("Is a last election held?")
    stated_trigger: int = stated("How many Stars, or factories, are said to trigger the end?", (0, 99))
    stated_rounds: int = stated("How many rounds are said to follow the one that triggers the end?", (0, 99))

    def calls(self, *calls: Call) -> bool:
        """A dispute over a figure or the last election alone says nothing of where the game stands."""
        alone = not at_issue(self, "call") and given(
            self, "stated_trigger", "stated_rounds", "final_election"
        )
        return not alone and self.call in calls

    def is_about_the_trigger(self) -> bool:
        """A dispute over the last turns takes the trigger for granted."""
        counts = ("stars_scored", "busted_stars", "factories")
        last_turns = at_issue(self, "events" if in_play("endgame") else "progress")
        if last_turns and self.calls(Call.TRIGGERED, Call.NOT_TRIGGERED):
            last_turns = (
                self.events > 0 if in_play("endgame") else self.progress is not Progress.ROUND_UNFINISHED
            )
        return any(at_issue(self, name) for name in counts) or not last_turns


end_game = Action(
    "end-game",
    "End the game",
    Ending,
    "N Game End and Scoring",
    phrases=(
        "is the game over",
        "trigger the end of the game",
        "how many future stars end the game",
        "do busted stars count towards the game end",
        "how many more rounds after the end is triggered",
        "how many factories end the game without futures",
        "does everyone get a final turn",
        "Footfall ends the game at once",
    ),
    examples={"One event after the trigger": {"call": "game-is-over", "events": 1}},
)
by_stars = end_game.only(lambda m: in_play("endgame"))
by_factories = end_game.only(lambda m: not in_play("endgame"))


@end_game.impossible
def five_stars(m: Ending) -> bool:
    """There are only four Future Stars."""
    return m.stars_scored + m.busted_stars > 4


@define("N1 Game End")
def stars_needed(m: Ending) -> int:
    """The end is triggered by {stars_short_of_players} Star fewer than there are players."""
    return m.players - book.stars_short_of_players


@define("N1 Game End", "P1.3.3 Failed Futures")
def stars_covered(m: Ending) -> int:
    """A busted Star counts towards the end just as a scored one does."""
    return m.stars_scored + m.busted_stars


def stars_trigger(m: Ending) -> bool:
    return m.footfall or not m.is_about_the_trigger() or stars_covered(m) >= stars_needed(m)


def count_stars(m: Ending) -> str:
    if m.footfall or not m.is_about_the_trigger():
        return "The end has been triggered."
    return f"With {m.players} players it takes {stars_needed(m)} Stars, and the count is {stars_covered(m)}."


def tell_stars(m: Ending) -> str:
    if m.footfall:
        return "Scoring Footfall ends the game at once."
    count = count_stars(m) if at_issue(m, "stars_scored") else "It takes one Star fewer than the players."
    return f"{count} The game ends two events after the trigger, which is 2 or 3 more rounds."


@by_stars.allow("N1 Game End", because=tell_stars)
def ends_after_two_events(m: Ending) -> bool:
    """Stars one fewer than the players trigger the end, which comes two events later or with Footfall."""
    return True


@by_stars.forbid("N1 Game End", because=count_stars)
def too_few_stars(m: Ending) -> bool:
    """The end is not triggered until enough Stars are covered."""
    return m.calls(Call.TRIGGERED, Call.OVER) and not stars_trigger(m)


@by_stars.forbid("N1 Game End", because=count_stars)
def trigger_denied(m: Ending) -> bool:
    """The end is triggered as soon as enough Stars are covered."""
    return m.calls(Call.NOT_TRIGGERED) and stars_trigger(m)


@by_stars.forbid(
    "N1 Game End",
    "O3 Map Aids",
    because=lambda m: (
        f"The game ends {book.final_events} events after the trigger, and the count so far is {m.events}."
    ),
)
def ended_early(m: Ending) -> bool:
    """The game ends after {final_events} more events, whatever the map's aid says."""
    return m.calls(Call.OVER) and not m.footfall and m.events < book.final_events


@by_stars.forbid("N1 Game End")
def played_past_the_end(m: Ending) -> bool:
    """The game ends at once after the second event from the trigger, or when Footfall is scored."""
    return m.calls(Call.PLAY_ON) and (m.footfall or (stars_trigger(m) and m.events >= book.final_events))


@by_stars.forbid(
    "N1 Game End",
    because=lambda m: f"{'No' if m.footfall else '2 or 3'} more rounds follow, not {m.stated_rounds}.",
)
def wrong_rounds(m: Ending) -> bool:
    """Two events take two or three more rounds, and none follows Footfall."""
    return given(m, "stated_rounds") and m.stated_rounds not in ((0,) if m.footfall else (2, 3))


check(
    by_stars, "trigger", "Stars that trigger the end", stars_needed, says="The number of Stars needed is {}"
)
by_stars.show("stars", "Stars covered", stars_covered)


@by_stars.forbid("N2 Endgame Election")
def election_skipped(m: Ending) -> bool:
    """However the game ends, an election follows, in any section of the Sunspot Cycle."""
    return given(m, "final_election") and not m.final_election


@by_stars.allow("N2 Endgame Election")
def election_follows(m: Ending) -> bool:
    """However the game ends, an election follows, in any section of the Sunspot Cycle."""
    return m.calls(Call.OVER) or given(m, "final_election")


@by_factories.forbid("R7 Endgame Module")
def election_held(m: Ending) -> bool:
    """Without the Endgame module there is no final election."""
    return given(m, "final_election") and m.final_election


@by_factories.allow("R7 Endgame Module")
def no_election_follows(m: Ending) -> bool:
    """Without the Endgame module there is no final election."""
    return given(m, "final_election") and not m.final_election and not at_issue(m, "call")


@define("R7.1 New End Game Trigger")
def factories_needed(m: Ending) -> int:
    """The end is triggered by a number of factories that grows with the number of players."""
    return book["factories_to_end", m.players]


def factories_trigger(m: Ending) -> bool:
    return not m.is_about_the_trigger() or m.factories >= factories_needed(m)


def count_factories(m: Ending) -> str:
    if not m.is_about_the_trigger():
        return "The end has been triggered."
    return f"With {m.players} players it takes {factories_needed(m)} factories, and there are {m.factories}."


def tell_factories(m: Ending) -> str:
    count = count_factories(m) if at_issue(m, "factories") else "Factories trigger the end."
    return f"{count} The round of the trigger is finished, and everyone then has one more turn."


@by_factories.allow("R7.1 New End Game Trigger", because=tell_factories)
def ends_after_a_last_turn(m: Ending) -> bool:
    """Factories trigger the end. The round is finished, and everyone then has one more turn."""
    return True


@by_factories.forbid("R7.1 New End Game Trigger", because=count_factories)
def too_few_factories(m: Ending) -> bool:
    """The end is not triggered until enough factories are in play at once."""
    return m.calls(Call.TRIGGERED, Call.OVER) and not factories_trigger(m)


@by_factories.forbid("R7.1 New End Game Trigger", because=count_factories)
def factories_denied(m: Ending) -> bool:
    """The end is triggered as soon as enough factories are in play at once."""
    return m.calls(Call.NOT_TRIGGERED) and factories_trigger(m)


@by_factories.forbid("R7.1 New End Game Trigger")
def last_turns_cut(m: Ending) -> bool:
    """After the trigger the round is finished, and everyone then has one more turn."""
    early = m.calls(Call.OVER) and m.progress is not Progress.FINAL_TURNS_TAKEN
    return early or (given(m, "stated_rounds") and m.stated_rounds != 1)


@by_factories.forbid("R7.1 New End Game Trigger")
def last_turns_repeated(m: Ending) -> bool:
    """The game is over once everyone has had the final turn."""
    return m.calls(Call.PLAY_ON) and factories_trigger(m) and m.progress is Progress.FINAL_TURNS_TAKEN


check(
    by_factories, "trigger", "Factories that trigger the end", factories_needed, says="It takes {} factories"
)
