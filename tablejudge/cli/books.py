"""add, versions, restore and remove."""

import sys
from contextlib import ExitStack
from pathlib import Path

import click

from kg.errors import TablejudgeError
from kg.library import Library
from kg.library.names import NameTaken
from tablejudge.cli import completion
from tablejudge.cli.options import json_option, ruleset_argument
from tablejudge.cli.output import Json, Status, count, progress, report, say, some, table, warn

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
@click.option("-y", "--yes", is_flag=True, help="Replace a book without asking, even if clauses would go.")
@json_option
@click.pass_context
def add(
    context: click.Context,
    files: tuple[Path, ...],
    as_: str | None,
    companion_of: str | None,
    yes: bool,
    as_json: bool,
) -> None:
    """Add rulebooks (text, Markdown, HTML, PDF or DOCX), or house rules (TOML).

    The official text of a shipped game is recognised and laid over its summaries, one file for each of its
    books. Any other rulebook becomes a ruleset of its own. A file that is refused changes nothing, and the
    rest are added. At a terminal you are asked before a new version takes clauses away; the earlier one is
    kept either way.

    \b
    Examples:
      tablejudge add rules.pdf
      tablejudge add thursday.toml
      tablejudge add core.pdf module-1.pdf glossary.pdf
      tablejudge add base.pdf --as marsh-base --companion-of marsh
    """
    if as_ is not None and len(files) > 1:
        raise click.UsageError("--as names one book, so give one file with it.")
    library, added = Library(), []
    may_ask = not yes and _is_terminal()
    for file in files:
        try:
            book = _add_one(library, file, as_, companion_of, may_ask)
        except TablejudgeError as error:
            advice = " Give one with --as." if isinstance(error, NameTaken) else ""
            warn(f"Error: {'' if file.name in str(error) else f'{file.name}: '}{error}{advice}")
            continue
        if not book["saved"]:
            warn(f"{file.name} was not added. To keep it beside {book['id']}, name it with --as.")
            continue
        added.append(book)
        if not as_json:
            _describe_layer(book) if "layer" in book else _describe(book)
        elif book["lost"]:
            warn(f"Warning: {_loss(book)} {_way_back(book)}")
    report({"added": added}, as_json, lambda _: None)
    context.exit(Status.FINE if len(added) == len(files) else Status.BAD_INPUT)


def _is_terminal() -> bool:
    return sys.stdin.isatty() and sys.stderr.isatty()


def _add_one(library: Library, file: Path, as_: str | None, companion_of: str | None, may_ask: bool) -> Json:
    with ExitStack() as spinner:
        step = spinner.enter_context(progress(f"Adding {file.name}"))

        def confirm(book: Json) -> bool:
            if not (may_ask and book["lost"]):
                return True
            spinner.close()
            warn(_loss(book))
            return click.confirm("Replace it? The present version is kept, and can be restored", err=True)

        return library.add(file, as_=as_, companion_of=companion_of, progress=step, confirm=confirm)


def _loss(book: Json) -> str:
    return (
        f"{book['file']} lacks {len(book['lost']):,} of the {count(book['clauses_before'], 'clause')} "
        f"in your earlier copy of {book['id']}: {some(book['lost'])}."
    )


def _way_back(book: Json) -> str:
    return f"To go back, run: tablejudge restore {book['id']}"


def _describe(book: Json, verb: str | None = None) -> None:
    """What went badly comes first."""
    quality = book["quality"]
    if quality["poor"]:
        say(f"{book['file']} was read poorly.", bold=True, fg="red")
    for found in quality["problems"]:
        say(f"{found['problem']} {found['advice']}", 2, hang=2)
    if book["lost"]:
        say(f"{_loss(book)} {_way_back(book)}", hang=2, fg="yellow")
    role = "the official text of " if book["recognised"] else ""
    parts = " and ".join(part["title"] for part in book["books"] if part["added"])
    verb = verb or ("Updated" if book["replaced"] else "Added")
    say(f"{verb} {role}{book['id']}: {book['title']}{f', {parts}' if parts else ''}", bold=True)
    found = (count(book[f"{noun}s"], noun) for noun in ("clause", "reference", "exception", "term"))
    say(f"{', '.join(found)}.", 2)
    if book["text"] == "summary":
        say("It is an export of Tablejudge's summaries, and is labelled as unofficial.", 2)
    if rest := [part["title"] for part in book["books"] if part["text"] == "summary"]:
        say(f"Still summaries: {'; '.join(rest)}.", 2, hang=2)
    _describe_measures(book)
    _describe_differences(book["differences"] or {})
    if joined := book["companion"]:
        resolved = count(joined["resolved"], "external reference")
        say(f"As a companion of {joined['of']}: {resolved} resolved.", 2)
        if joined["unresolved"]:
            say(f"Still external: {some(joined['unresolved'])}.", 2)
    for doubt in book["doubts"]:
        say(f"Doubt: {doubt}", 2, hang=2, fg="yellow")
    if book["kept_edits"]:
        say(f"Your edits were kept in {book['manifest']}", 2)
    elif book["manifest"]:
        say(f"To correct the numbering or define modules, edit {book['manifest']}", 2)


def _describe_layer(layer: Json) -> None:
    verb, rules = "Updated" if layer["replaced"] else "Added", count(len(layer["house_rules"]), "house rule")
    say(f"{verb} {layer['id']} for {layer['ruleset']}: {layer['title']}, with {rules}.", bold=True)
    for rule in layer["house_rules"]:
        lifts = f" It lifts {some(rule['lifts'])}." if rule["lifts"] else ""
        say(f"{rule['ref']}: {rule['text']}{lifts}", 2, hang=2)
    for warning in (*layer["warnings"], *layer["collisions"]):
        say(warning, 2, hang=2, fg="yellow")
    say(f"It is off until you name it: --with {layer['id']}, or with: [{layer['id']}] in a move.", 2, hang=2)


def _describe_measures(book: Json) -> None:
    quality = book["quality"]
    if not book["recognised"]:
        say(f"{quality['share']:.0%} of the text is in clauses and terms.", 2)
        if quality["gaps"]:
            say(f"Gaps in the numbering: {some(quality['gaps'])}.", 2, hang=2)
        if quality["long_clauses"]:
            say(f"Far longer than the rest: {some(quality['long_clauses'])}.", 2, hang=2)
    if guessed := [f"{m['id']} ({count(m['clauses'], 'clause')})" for m in quality["guessed_modules"]]:
        say(f"Modules guessed from headings: {some(guessed)}. Leaving one out removes only those.", 2, hang=2)
    elif book["modules"]:
        say(f"Modules: {some(book['modules'])}.", 2)


def _describe_differences(differences: Json) -> None:
    if any(differences.values()):
        say("This is another version than the one that the summaries and rulings follow.", 2, fg="yellow")
    for kind, ids in differences.items():
        if ids:
            say(f"{DIFFERENCES[kind]} ({len(ids):,}): {some(ids)}.", 4, hang=2)


@click.command()
@ruleset_argument()
@json_option
def versions(ruleset: str, as_json: bool) -> None:
    """List the files that were added to a ruleset, the latest first.

    \b
    Example:
      tablejudge versions my-game
    """
    report(Library().versions(ruleset), as_json, _describe_versions)


def _describe_versions(listed: Json) -> None:
    if not listed["versions"]:
        say(f"No file has been added to {listed['id']}.")
    table(
        (
            each["version"],
            each["added"][:16].replace("T", " ") + " UTC",
            count(each["bytes"], "byte"),
            each["file"] + (" (in use)" if each["in_use"] else ""),
        )
        for each in listed["versions"]
    )


@click.command()
@ruleset_argument()
@click.argument("version", required=False)
@json_option
def restore(ruleset: str, version: str | None, as_json: bool) -> None:
    """Go back to an earlier version of a book.

    VERSION is as `tablejudge versions` lists it. By default it is the latest that is not in use.

    \b
    Examples:
      tablejudge restore my-game
      tablejudge restore my-game 076ab068
    """
    report(Library().restore(ruleset, version), as_json, lambda book: _describe(book, "Restored"))


@click.command()
@ruleset_argument()
@click.option("--book", metavar="BOOK", help="Only this book of a shipped game, such as core or module-1.")
@json_option
def remove(ruleset: str, book: str | None, as_json: bool) -> None:
    """Remove an added book, with all its versions and its manifest, or a layer of house rules.

    A shipped game stays, and goes back to its summaries.

    \b
    Examples:
      tablejudge remove my-game
      tablejudge remove thursday
      tablejudge remove hf4 --book module-1
    """
    report(Library().remove(ruleset, book=book), as_json, lambda removed: _describe_removal(removed, book))


def _describe_removal(removed: Json, book: str | None) -> None:
    if removed["text"] == "summary":
        say(f"Removed the official text of {removed['id']}. It runs on its summaries again.")
    elif removed["text"]:
        say(f"Removed {book or 'the added text'} from {removed['id']}. Its other books stay.")
    else:
        say(f"Removed {removed['id']}.")


COMMANDS = [add, versions, restore, remove]
