"""search and index."""

import click

from kg.library import Library, shelf_of
from tablejudge.cli import completion
from tablejudge.cli.options import json_option, setup_options
from tablejudge.cli.output import Json, count, progress, report, say


@click.command()
@click.argument("words", nargs=-1, required=True)
@click.option("--ruleset", metavar="RULESET", shell_complete=completion.rulesets, help="Default: every book.")
@setup_options
@click.option("--limit", default=10, show_default=True, help="The most hits to show.")
@json_option
def search(
    words: tuple[str, ...],
    ruleset: str | None,
    with_: tuple[str, ...],
    without: tuple[str, ...],
    limit: int,
    as_json: bool,
) -> None:
    """Find clauses by ID, glossary term, "quoted phrase" or a question in your own words.

    \b
    Examples:
      tablejudge search can I land without enough thrust --ruleset hf3
      tablejudge search '"net thrust"' --ruleset hf3 --without bernal
    """
    found = Library().search(" ".join(words), ruleset=ruleset, with_=with_, without=without, limit=limit)
    report(found, as_json, _describe_hits)


def _describe_hits(found: Json) -> None:
    if found["searched_for"]:
        say(f"Searched for: {found['searched_for']}\n", dim=True)
    if found["notice"]:
        say(found["notice"])
    for clause in found["elsewhere"]:
        say(f"Read it with: tablejudge show {clause['ref']}", 2)
    if found["hits"] and found["notice"]:
        say()
    for term in found["terms"]:
        say(f"{term['name']} ({term['ruleset']} glossary)", bold=True)
        say(term["snippet"].replace("\t", " | "), 2)
        say()
    for hit in found["hits"]:
        say(f"{hit['ref']}  {hit['title']}", bold=True)
        place = " > ".join([hit["book"], *(above["title"] or above["id"] for above in hit["trail"])])
        say(place + (" (unofficial summary)" if hit["source"] == "summary" else ""), 2, dim=True)
        if hit["snippet"]:
            say(hit["snippet"].replace("\t", " | "), 2)
        for field, label in (("excepted_by", "Exceptions"), ("exception_to", "Exception to")):
            if hit[field]:
                say(
                    f"{label}: " + "; ".join(f"{one['id']} {one['title']}" for one in hit[field]),
                    2,
                    fg="yellow",
                )
        say()
    if found["id_note"]:
        say(found["id_note"])
    if found["detail"]:
        say(f"By keyword alone. {found['detail']}", dim=True)


@click.command()
@json_option
def index(as_json: bool) -> None:
    """Fetch the search model and build its vectors now. `serve` does this in the background.

    The model comes from huggingface.co, or from the folder that TABLEJUDGE_MODEL names.

    \b
    Example:
      tablejudge index
    """
    with progress("Loading the search model") as step:
        built = shelf_of(Library()).searcher.build(step)
    report(built, as_json, _describe_index)


def _describe_index(built: Json) -> None:
    say(f"Search by meaning is ready for {', '.join(built['rulesets'])}.")
    say(f"{count(built['embedded'], 'new passage')} indexed.")


COMMANDS = [search, index]
