"""list and show."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

import click

from kg.library import Library
from tablejudge.cli import completion
from tablejudge.cli.options import json_option, ruleset_argument, setup_options
from tablejudge.cli.output import Json, heading, report, say, section, table, warn

RELATIONS = {
    "exception_to": "Exception to",
    "excepted_by": "Exceptions",
    "changed_by": "Changed, when a module is out, by",
    "twins": "Printed under the same ID",
    "references": "Cites",
    "referenced_by": "Cited by",
}


@click.command("list")
@ruleset_argument(required=False)
@setup_options
@json_option
def list_(ruleset: str | None, with_: tuple[str, ...], without: tuple[str, ...], as_json: bool) -> None:
    """List the rulesets, or one ruleset's clauses.

    \b
    Examples:
      tablejudge list
      tablejudge list hf3 --without bernal
    """
    if ruleset is not None:
        report(Library().clauses(ruleset, with_=with_, without=without), as_json, _describe_outline)
    elif with_ or without:
        raise click.UsageError("--with and --without need a RULESET.")
    else:
        report(Library().rulesets(), as_json, _describe_rulesets)


def _describe_rulesets(found: Json) -> None:
    table(row for ruleset in found["rulesets"] for row in _ruleset_rows(ruleset))
    for problem in found["problems"]:
        warn(f"Warning: {problem['detail']}")


def _ruleset_rows(ruleset: Json) -> Iterator[tuple[str, str, str]]:
    companion = f" (companion of {ruleset['companion_of']})" if ruleset["companion_of"] else ""
    yield ruleset["id"], ruleset["text"], ruleset["title"] + companion
    for label, default in (("modules", True), ("variants", False)):
        if names := [module["id"] for module in ruleset["modules"] if module["default"] is default]:
            yield "", "", f"{label}: {', '.join(names)}"
    if shipped := [layer["id"] for layer in ruleset["layers"] if layer["shipped"]]:
        yield "", "", f"layers: {', '.join(shipped)}"


def _describe_outline(found: Json) -> None:
    depths: dict[str | None, int] = {}
    for clause in found["clauses"]:
        depth = depths[clause["id"]] = depths.get(clause["parent"], -1) + 1
        say(f"{clause['id']}  {clause['title']}", 2 * depth, bold=depth == 0)


@click.command()
@click.argument("ref", nargs=-1, required=True, metavar="REF", shell_complete=completion.refs)
@json_option
def show(ref: tuple[str, ...], as_json: bool) -> None:
    """Print a clause, with its notes, exceptions and links.

    \b
    Example:
      tablejudge show hf3:H5.4
    """
    library = Library()
    report(library.clause(joined_ref(ref)), as_json, partial(_describe_clause, library))


def joined_ref(words: tuple[str, ...]) -> str:
    """A ref typed with spaces reaches us in pieces, and `hf3 H5.4` lacks only its colon."""
    return (
        " ".join(words) if ":" in "".join(words) or len(words) == 1 else f"{words[0]}:{' '.join(words[1:])}"
    )


def _describe_clause(library: Library, clause: Json) -> None:
    say(f"{clause['ref']}  {clause['title']}", bold=True)
    source = "Official text" if clause["source"] == "official" else "Unofficial summary"
    say(f"{source}. In play with: {clause['condition']}" if clause["condition"] else f"{source}.", dim=True)
    if clause["differs"]:
        say("Your copy differs here from the version that the summaries and rulings follow.", fg="yellow")
    _paragraphs(clause["text"])
    for note in clause["notes"]:
        label = "" if note["text"].casefold().startswith(note["kind"]) else f"{note['kind'].capitalize()}: "
        say()
        say(label + note["text"], 2)
    if clause["summary"]:
        heading("Unofficial summary")
        say(clause["summary"], 2)
    ruleset = clause["ref"].partition(":")[0]
    _related(library, "Part of", [f"{ruleset}:{clause['parent']}"] if clause["parent"] else [])
    _related(library, "Contains", [f"{ruleset}:{child}" for child in clause["children"]])
    for field, label in RELATIONS.items():
        _related(library, label, clause[field])
    section("Cites, in a book that is not at hand", ([id] for id in clause["external"]))


def _paragraphs(text: str) -> None:
    for is_table, lines in groupby(text.splitlines(), key=lambda line: "\t" in line):
        say()
        if is_table:
            table((line.split("\t") for line in lines), indent=2)
        else:
            say("\n\n".join(lines))


def _related(library: Library, label: str, refs: list[str]) -> None:
    section(label, ((ref, library.clause(ref)["title"]) for ref in refs))


COMMANDS = [list_, show]
