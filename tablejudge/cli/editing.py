"""lint, compare and diff."""

from pathlib import Path

import click

from kg.library import Library
from tablejudge.cli import completion
from tablejudge.cli.options import json_option
from tablejudge.cli.output import CONTROL, Json, Status, count, heading, report, say
from tablejudge.cli.reading import joined_ref

CONTEXT = 6
"""Unchanged words that are shown on each side of a change."""
PARTS = {"term": "term ", "notes": "notes of "}
MARKS = {"removed": ("[-{}-]", "red"), "added": ("{{+{}+}}", "green")}


@click.command()
@click.argument("book", metavar="RULESET|FILE", shell_complete=completion.rulesets)
@json_option
@click.pass_context
def lint(context: click.Context, book: str, as_json: bool) -> None:
    """Report a book's own faults. The exit status is 1 if it has any.

    \b
    Examples:
      tablejudge lint hf3
      tablejudge lint my-draft.md
    """
    library = Library()
    found = library.lint(_name_or_path(library, book))
    report(found, as_json, _describe_faults)
    context.exit(Status.ILLEGAL_OR_FAULTY if found["faults"] else Status.FINE)


def _name_or_path(library: Library, book: str) -> str | Path:
    """A ruleset's name wins over a file of that name, which `./NAME` still reaches."""
    if any(ruleset["id"] == book for ruleset in library.rulesets()["rulesets"]):
        return book
    return Path(book) if Path(book).exists() or not book.replace("-", "").isalnum() else book


def _describe_faults(found: Json) -> None:
    for fault in found["faults"]:
        line = f", line {fault['line']}" if fault["line"] else ""
        say(f"{fault['at']}{line}: {fault['kind']} ({fault['origin']})", bold=True)
        say(fault["detail"], 2)
        say(f"Fix: {fault['fix']}", 2, dim=True)
        say()
    number = len(found["faults"])
    if any(fault["origin"] == "curated" for fault in found["faults"]):
        say("Curated faults were recorded by a model that read the book.", dim=True)
    say(f"{count(number, 'fault') if number else 'No faults'} found in {found['title']}.")
    if found["source"] == "summary":
        say("These are the book's known faults. Add your copy to check it and to get line numbers.", dim=True)


@click.command()
@click.argument("ref", nargs=-1, required=True, metavar="REF", shell_complete=completion.refs)
@json_option
def compare(ref: tuple[str, ...], as_json: bool) -> None:
    """Show the same rule in the other editions, and what changed.

    \b
    Example:
      tablejudge compare hf2:17.1
    """
    report(Library().compare(joined_ref(ref)), as_json, _describe_editions)


def _describe_editions(found: Json) -> None:
    say(f"{found['ref']}  {found['title']}", bold=True)
    _text(found)
    for other in found["editions"]:
        heading(f"{other['ref']}  {other['title']}")
        say(f"{'Changed' if other['changed'] else 'Same rule'}: {other['note']}", 2, fg="cyan")
        _text(other)
    say()
    if not found["editions"]:
        section = f" Its section has: compare {found['within']}." if found["within"] else ""
        say(f"It has no counterpart in another edition.{section}")
    elif any(clause["source"] == "summary" for clause in (found, *found["editions"])):
        say("Texts marked * are unofficial summaries.", dim=True)


def _text(clause: Json) -> None:
    if clause["text"]:
        say(clause["text"] + (" *" if clause["source"] == "summary" else ""), 2)


@click.command()
@click.argument("old")
@click.argument("new")
@json_option
def diff(old: str, new: str, as_json: bool) -> None:
    """Compare two versions of one book: files, or books that you have added.

    Removed words are shown as [-old-], and added ones as {+new+}.

    \b
    Example:
      tablejudge diff rules-2023.txt rules-2024.pdf
    """
    library = Library()
    found = library.diff(_name_or_path(library, old), _name_or_path(library, new))
    report(found, as_json, _describe_changes)


def _describe_changes(found: Json) -> None:
    for change in found["changes"]:
        place = " -> ".join(dict.fromkeys(filter(None, (change["old"], change["new"]))))
        part = PARTS.get(change["part"], "")
        say(f"{change['kind'].replace('-', ' ')}  {part}{place}  {change['title']}", bold=True)
        if change["kind"] != "moved":
            last = len(change["words"]) - 1
            runs = (_marked(run, at == 0, at == last) for at, run in enumerate(change["words"]))
            click.echo("  " + " ".join(runs))
    if found["changes"]:
        say()
    say(f"Clauses: {', '.join(f'{n:,} {kind}'.replace('-', ' ') for kind, n in found['counts'].items())}.")


def _marked(run: Json, is_first: bool, is_last: bool) -> str:
    text = CONTROL.sub("", run["text"])
    if run["kind"] in MARKS:
        form, colour = MARKS[run["kind"]]
        return click.style(form.format(text), fg=colour)
    words = text.split()
    if len(words) <= 3 * CONTEXT:
        return text
    return " ".join([*([] if is_first else words[:CONTEXT]), "...", *([] if is_last else words[-CONTEXT:])])


COMMANDS = [lint, compare, diff]
