"""check, actions and coverage."""

from collections.abc import Callable

import click

from kg.errors import BadInput
from kg.library import Library
from tablejudge.cli import completion
from tablejudge.cli.options import json_option, read_input, ruleset_argument, table_option
from tablejudge.cli.output import Json, Status, report, say, section, table, warn
from tablejudge.cli.ruling import describe_ruling

STATUSES = {
    "legal": Status.FINE,
    "illegal": Status.ILLEGAL_OR_FAULTY,
    "needs-facts": Status.NEEDS_FACTS,
    "undecidable": Status.UNDECIDABLE,
    None: Status.UNDECIDABLE,
}
LEDGER = {
    "in-full": "enforced",
    "in-part": "in part",
    "only-cited": "only cited",
    "open": "open",
    "nothing": "nothing to rule on",
    "unlisted": "unlisted",
}


@click.command()
@click.argument("move_file", type=click.Path(allow_dash=True))
@table_option
@json_option
@click.option(
    "--rdf", type=click.Choice(["ttl", "jsonld"]), help="Print the ruling as RDF, linked to its clauses."
)
@click.pass_context
def check(context: click.Context, move_file: str, table: str | None, as_json: bool, rdf: str | None) -> None:
    """Rule on a move, from a YAML or JSON file or from standard input (-).

    Exits with 0 for legal, 1 for illegal, 3 when it needs facts and 4 for undecidable or no verdict.

    \b
    Example:
      tablejudge actions hf3 land > move.yaml
      tablejudge check move.yaml
    """
    if rdf and as_json:
        raise BadInput("Give --json or --rdf, not both.")
    move = read_input(move_file)
    ruling = Library().check(move, table=read_input(table) if table else None)
    if rdf:
        from kg.library.querying import ruling_as_rdf

        click.echo(ruling_as_rdf(ruling, move, rdf), nl=False)
    else:
        report(ruling, as_json, describe_ruling)
    context.exit(STATUSES[ruling["verdict"]])


@click.command()
@ruleset_argument(required=False)
@click.argument("action", required=False, shell_complete=completion.actions)
@json_option
def actions(ruleset: str | None, action: str | None, as_json: bool) -> None:
    """List the moves that can be ruled on, or print a move file to fill in.

    \b
    Examples:
      tablejudge actions hf3
      tablejudge actions hf3 land > move.yaml
    """
    library = Library()
    if ruleset is None:
        listed = [one for found in _for_each(library, library.actions) for one in found["actions"]]
        report({"actions": listed}, as_json, _describe_actions)
    elif action is None:
        report(library.actions(ruleset), as_json, _describe_actions)
    else:
        report(
            library.action(ruleset, action), as_json, lambda found: click.echo(found["template"], nl=False)
        )


def _describe_actions(found: Json) -> None:
    table((one["ref"].partition(":")[0], one["id"], one["title"]) for one in found["actions"])
    if not found["actions"]:
        say("No moves are encoded for this book. `check` answers a move with the closest clauses.")


@click.command()
@ruleset_argument(required=False)
@json_option
def coverage(ruleset: str | None, as_json: bool) -> None:
    """Show which clauses the judge enforces, and what it leaves open.

    \b
    Example:
      tablejudge coverage hf4
    """
    library = Library()
    if ruleset is None:
        report(
            {"rulesets": _for_each(library, library.coverage)}, as_json, lambda all: _counts(all["rulesets"])
        )
    else:
        report(library.coverage(ruleset), as_json, _describe_ledger)


def _counts(ledgers: list[Json]) -> None:
    counts = {ledger["ruleset"]: ledger["counts"] | ledger["enforcement"] for ledger in ledgers}
    rows = ((ruleset, *(found[status] for status in LEDGER)) for ruleset, found in counts.items())
    table([("ruleset", *LEDGER.values()), *rows])


def _describe_ledger(ledger: Json) -> None:
    _counts([ledger])
    for status, label in LEDGER.items():
        clauses = [row for row in ledger["clauses"] if (row["enforcement"] or row["status"]) == status]
        section(label.capitalize(), ((clause["id"], _entry(clause)) for clause in clauses))


def _entry(clause: Json) -> str:
    by = f"[{', '.join(clause['actions'])}]" if clause["actions"] else ""
    return " ".join(filter(None, [clause["title"], by, clause["reason"] and f"({clause['reason']})"]))


def _for_each(library: Library, ask: Callable[[str], Json]) -> list[Json]:
    answers = []
    for ruleset in library.rulesets()["rulesets"]:
        try:
            answers.append(ask(ruleset["id"]))
        except BadInput as error:
            warn(f"Warning: {error}")
    return answers


COMMANDS = [check, actions, coverage]
