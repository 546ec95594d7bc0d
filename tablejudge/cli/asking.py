"""ask: a dispute in the player's own words."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any

import click

from kg.errors import BadInput
from kg.library import Library
from tablejudge.cli import completion
from tablejudge.cli.moves import STATUSES
from tablejudge.cli.options import json_option, read_input, setup_options, table_option
from tablejudge.cli.output import Json, report, say, section, warn
from tablejudge.cli.ruling import describe_plan, describe_ruling, shown


@click.command()
@click.argument("words", nargs=-1, required=True)
@click.option("--ruleset", required=True, metavar="R", shell_complete=completion.rulesets, help="The game.")
@setup_options
@table_option
@click.option("--action", metavar="ACTION", help="The move, where another was picked for the words.")
@click.option(
    "--answer", multiple=True, metavar="FACT=VALUE", help="Answer or correct a fact. May be repeated."
)
@click.option("--skip", multiple=True, metavar="FACT", help="Nothing is unusual about it. May be repeated.")
@json_option
@click.pass_context
def ask(context: click.Context, /, words: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Rule on a dispute in your own words. At a terminal it asks for what is missing.

    Exits as `check` does, and with 4 when no move fits.

    \b
    Example:
      tablejudge ask can I land on a size 4 with thrust 3 at my own factory --ruleset hf3
    """
    hear = partial(Library().ask, table=read_input(options["table"]) if options["table"] else None)
    dispute = {
        "ruleset": options["ruleset"],
        "text": " ".join(words),
        "with": options["with_"],
        "without": options["without"],
        "action": options["action"],
        "answers": dict(map(_answer, options["answer"])),
        "skip": options["skip"],
    }
    reply = hear(dispute)
    if not as_json and sys.stdin.isatty() and sys.stdout.isatty():
        reply = _converse(hear, dispute, reply)
    report(reply, as_json, lambda found: _describe(dispute["text"], found))
    outcome = reply.get("plan") or reply["ruling"]
    context.exit(STATUSES[outcome and outcome["verdict"]])


def _answer(text: str) -> tuple[str, str]:
    fact, equals, value = text.partition("=")
    if not equals:
        raise BadInput(f"Write --answer as FACT=VALUE, not {text[:80]!r}.")
    return fact.strip(), value


def _converse(hear: Callable[[Json], Json], dispute: Json, reply: Json) -> Json:
    while (outcome := reply.get("plan") or reply["ruling"]) and (
        asked := [q for q in outcome["questions"] if q["fact"] not in dispute["answers"]]
    ):
        question = asked[0]
        say(question["prompt"], bold=True)
        suggestion = f" Perhaps: {shown(question['suggestion'])}." if "suggestion" in question else ""
        say(f"{question['help']} It takes {question['takes']}.{suggestion}".strip(), dim=True)
        typed = click.prompt("Answer, or Enter for nothing unusual", default="", show_default=False)
        change = {"answers": {**dispute["answers"], question["fact"]: typed}}
        tried = dispute | (change if typed.strip() else {"skip": [*dispute["skip"], question["fact"]]})
        try:
            dispute, reply = tried, hear(tried)
        except BadInput as error:
            warn(str(error))
    return reply


def _describe(text: str, reply: Json) -> None:
    if "plan" in reply:
        describe_plan(reply["plan"])
    elif reply["ruling"]:
        describe_ruling(reply["ruling"])
    else:
        say("NO VERDICT", bold=True)
        say("No move that the judge knows fits these words.")
        section("Closest clauses", ((hit["ref"], hit["title"], hit["snippet"]) for hit in reply["hits"]))
    section(
        "Read",
        (
            (f'"{text[slice(*one["span"])]}"', f"{one['fact']}: {shown(one['value'])}")
            for one in reply["read"]
        ),
    )
    section("Not ruled on", ([f'"{one["text"]}"'] for one in reply["unread"]))
    section("Other moves (--action)", ((other["id"], other["title"]) for other in reply["other_actions"]))


COMMANDS = [ask]
