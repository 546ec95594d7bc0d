"""add and remove."""

from pathlib import Path

import click

from kg.errors import TablejudgeError
from kg.library import Library
from tablejudge.cli import completion
from tablejudge.cli.options import json_option, ruleset_argument
from tablejudge.cli.output import Json, Status, count, progress, report, say, some, warn

DIFFERENCES = {"changed": "Worded differently", "missing": "Not in this copy", "added": "Only in this copy"}


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--as", "as_", metavar="RULESET", help="The name for a new book. Default: from the file's name."
)
@click.option(
    "--companion-of",
    metavar="RULESET",
    shell_complete=completion.rulesets,
    help="Resolve that ruleset's external references into this book.",
)
@json_option
@click.pass_context
def add(
    context: click.Context, files: tuple[Path, ...], as_: str | None, companion_of: str | None, as_json: bool
) -> None:
    """Add rulebooks: text, Markdown, HTML, PDF or DOCX.

    The official text of a shipped game is recognised and laid over its summaries. Any other numbered
    rulebook becomes a ruleset of its own. A file that is refused changes nothing, and the rest are added.

    \b
    Examples:
      tablejudge add rules.pdf
      tablejudge add core.pdf --as hf4-core --companion-of hf4
    """
    if as_ is not None and len(files) > 1:
        raise click.UsageError("--as names one book, so give one file with it.")
    library, added = Library(), []
    for file in files:
        try:
            with progress(f"Adding {file.name}") as step:
                added.append(library.add(file, as_=as_, companion_of=companion_of, progress=step))
        except TablejudgeError as error:
            warn(f"Error: {error}" if file.name in str(error) else f"Error: {file.name}: {error}")
        else:
            if not as_json:
                _describe(added[-1])
    report({"added": added}, as_json, lambda _: None)
    context.exit(Status.FINE if len(added) == len(files) else Status.BAD_INPUT)


def _describe(book: Json) -> None:
    role = "the official text of " if book["recognised"] else ""
    say(f"{'Updated' if book['replaced'] else 'Added'} {role}{book['id']}: {book['title']}", bold=True)
    found = (count(book[f"{noun}s"], noun) for noun in ("clause", "reference", "exception", "term"))
    say(f"{', '.join(found)}.", 2)
    if book["modules"]:
        say(f"Modules: {some(book['modules'])}.", 2)
    _describe_differences(book["differences"] or {})
    if joined := book["companion"]:
        say(
            f"As a companion of {joined['of']}: {count(joined['resolved'], 'external reference')} resolved.",
            2,
        )
        if joined["unresolved"]:
            say(f"Still external: {some(joined['unresolved'])}.", 2)
    for doubt in book["doubts"]:
        say(f"Doubt: {doubt}", 2, hang=2, fg="yellow")
    if book["kept_edits"]:
        say(f"Your edits were kept in {book['manifest']}", 2)
    elif book["manifest"]:
        say(f"To correct the numbering or define modules, edit {book['manifest']}", 2)


def _describe_differences(differences: Json) -> None:
    if any(differences.values()):
        say("This is another version than the one that the summaries and rulings follow.", 2, fg="yellow")
    for kind, ids in differences.items():
        if ids:
            say(f"{DIFFERENCES[kind]} ({len(ids):,}): {some(ids)}.", 4, hang=2)


@click.command()
@ruleset_argument()
@json_option
def remove(ruleset: str, as_json: bool) -> None:
    """Remove an added book, with its originals and its manifest.

    A shipped game stays, and goes back to its summaries.

    \b
    Example:
      tablejudge remove my-game
    """
    report(Library().remove(ruleset), as_json, _describe_removal)


def _describe_removal(removed: Json) -> None:
    if removed["text"]:
        say(f"Removed the official text of {removed['id']}. It runs on its summaries again.")
    else:
        say(f"Removed {removed['id']}.")


COMMANDS = [add, remove]
