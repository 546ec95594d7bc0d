"""Disputes in a player's own words: the referee's reply, with the clauses that search finds."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from kg.disputes import Referee
from kg.disputes.dispute import Dispute, read_dispute
from kg.disputes.reader import Reader
from kg.judge import Judge
from kg.library.moves import quote_companions
from kg.library.reading import listed, setup_of
from kg.library.searching import search
from kg.library.shelf import Shelf
from kg.search.query.parsing import checked
from kg.table.hearing import hear_at_the_table

CLOSEST = 3
LONGEST_SEARCH = 500
GAMES_KEPT = 16


def ask(
    shelf: Shelf,
    source: bytes | str | Mapping[str, Any],
    table: bytes | str | Mapping[str, Any] | None = None,
) -> dict[str, Any]:
    dispute = read_dispute(source)
    judge = shelf.judge(dispute.ruleset)
    hits = closest(shelf, dispute)
    if not judge.by_id:
        return {
            "action": None,
            "other_actions": [],
            "read": [],
            "unread": [],
            "move": None,
            "ruling": None,
            "hits": hits,
        }
    reply = hear_at_the_table(judge, dispute, table, lambda asked: referee(judge).ask(asked, hits))
    if reply["ruling"]:
        quote_companions(judge.index, reply["ruling"])
    return reply


def actions(
    shelf: Shelf, ruleset: str, query: str | None, with_: Iterable[str], without: Iterable[str]
) -> dict[str, Any]:
    judge = shelf.judge(ruleset)
    setup, found = setup_of(judge.index, with_, without), judge.actions()
    if query is not None and judge.by_id:
        dispute = Dispute(ruleset, checked(query), tuple(listed(with_)), tuple(listed(without)))
        found = referee(judge).offers(dispute, closest(shelf, dispute))
    return {"actions": [one for one in found if judge.index.in_play(judge.by_id[one["id"]].cite.id, setup)]}


def closest(shelf: Shelf, dispute: Dispute) -> list[dict[str, Any]]:
    # A long account ends with its question.
    query = dispute.text.replace('"', " ").strip()[-LONGEST_SEARCH:]
    return (
        search(shelf, query, dispute.ruleset, dispute.with_, dispute.without, CLOSEST, for_a_move=True)[
            "hits"
        ]
        if query
        else []
    )


@lru_cache(GAMES_KEPT)
def referee(judge: Judge) -> Referee:
    return Referee(Reader(judge))
