"""A dispute at a table: it starts from the table file, and may ask for a plan and not for a verdict."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from kg.disputes.dispute import Dispute
from kg.judge import Judge
from kg.judge.move import Move, read_move
from kg.table.consulting import Source, in_its_setup, known, scene_of, table_of
from kg.table.file import Json, Table
from kg.table.kept import kept_by
from kg.table.plans import flights
from kg.table.plans.limits import for_open_numbers, limit
from kg.table.plans.options import options
from kg.table.plans.wording import ASKING_WORDS, number_asked, plan_asked
from kg.table.scene import picks_in

FLIGHT_PLANS = {"tanks": flights.tanks, "turns": flights.turns}


def hear_at_the_table(
    judge: Judge, dispute: Dispute, source: Source | None, ask: Callable[[Dispute], Json]
) -> Json:
    """ask: the referee. With no table file and no plan asked for, its reply is left as it is."""
    kept, table = kept_by(judge.package), table_of(judge, dispute, source)
    question, picks = plan_asked(dispute.text, kept), picks_in(dispute.text, kept, table) if table else {}
    dispute = in_its_setup(dispute, table) if table else dispute
    if question in FLIGHT_PLANS and not dispute.action:
        dispute = replace(dispute, action=kept.flight["action"])
    reply = ask(dispute)
    if question == "options":
        setup = Move(dispute.ruleset, "", dispute.with_, dispute.without, table=dispute.table)
        no_move: Json = {"action": None, "read": [], "unread": [], "move": None, "ruling": None}
        return reply | no_move | {"plan": options_at(judge, table, setup, picks)}
    if reply["move"] is None:
        return reply
    if table:
        reply = _from_the_table(judge, table, picks, dispute, reply, ask)
    return reply | _planned(judge, dispute, reply, question)


def _from_the_table(
    judge: Judge,
    table: Table,
    picks: Mapping[str, str],
    dispute: Dispute,
    reply: Json,
    ask: Callable[[Dispute], Json],
) -> Json:
    """Twice, since a reading that is in doubt without the table may stand with it, and pick a chart's row."""
    for _ in range(2):
        move = read_move(reply["move"])
        facts = known(judge, scene_of(judge, table, move, picks), move)
        if facts != move.table:
            reply = ask(replace(dispute, action=move.action, table=facts))
    return reply


def _planned(judge: Judge, dispute: Dispute, reply: Json, question: str) -> Json:
    is_flight = question in FLIGHT_PLANS and reply["action"] == kept_by(judge.package).flight["action"]
    number = number_asked(dispute.text, judge.by_id[reply["action"]])
    if not (is_flight or number or None in dispute.answers.values()):
        return {}
    move, ruling = read_move(reply["move"]), reply["ruling"]
    if is_flight:
        unread = [
            one for one in reply["unread"] if not ASKING_WORDS.issuperset(one["text"].casefold().split())
        ]
        move = move if unread else _with_nothing_missed(move, dispute, reply)
        return {"plan": FLIGHT_PLANS[question](judge, move), "unread": unread}
    if number and move.facts.get(number) is None:
        plan = limit(judge, move, number)
        return {"plan": plan, "ruling": ruling | {"thresholds": plan["thresholds"]}}
    return {"ruling": ruling | {"thresholds": for_open_numbers(judge, move, ruling)}}


def _with_nothing_missed(move: Move, dispute: Dispute, reply: Json) -> Move:
    """The words that ask for a plan hide no fact, so only what was read can still be in doubt."""
    said = {path.partition(".")[0] for path in (*dispute.answers, *(read["fact"] for read in reply["read"]))}
    facts = {p: value for p, value in move.facts.items() if value is not None or p.partition(".")[0] in said}
    return replace(move, facts=facts)


def options_at(judge: Judge, table: Table | None, setup: Move, picks: Mapping[str, str]) -> Json:
    """With no table file, the move's own table of facts serves."""
    if table is None:
        return options(judge, setup, lambda move: dict(setup.table))
    return options(judge, setup, lambda move: known(judge, scene_of(judge, table, move, picks), move))
