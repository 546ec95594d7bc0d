"""sparql."""

import json

import click

from kg.errors import BadInput
from kg.graph.vocabulary import BASE, PREFIXES
from kg.library import Library, shelf_of
from tablejudge.cli.options import json_option, read_input
from tablejudge.cli.output import Json, report, say, table, warn


@click.command()
@click.argument("query")
@click.option(
    "--format",
    type=click.Choice(["csv", "tsv", "xml", "ttl", "nt", "rdf"]),
    help="csv, tsv or xml for rows; ttl, nt or rdf for triples. Default: a table, or Turtle.",
)
@json_option
def sparql(query: str, format: str | None, as_json: bool) -> None:
    """Answer a read-only SPARQL query over every ruleset; - reads it from standard input.

    The prefixes tj, dcterms, skos, prov, rdf, rdfs and xsd, and one for each ruleset, are declared.

    \b
    Example:
      tablejudge sparql 'SELECT ?exception { ?exception tj:exceptionTo+ hf3:H5.1 }'
    """
    from kg.library import querying

    library, text = Library(), _read_query() if query == "-" else query
    if as_json:
        report(library.sparql(text), as_json, _describe)
        return
    rows, graphs = querying.TABLE_FORMATS, querying.GRAPH_FORMATS
    answer = querying.answer(library, text, rows.get(format or ""), graphs.get(format or ""))
    if answer.media_type == rows["json"]:
        _describe(json.loads(answer.body))
    else:
        click.echo(answer.body, nl=not answer.body.endswith(b"\n"))
    for warning in answer.warnings:
        warn(f"Warning: {warning}")
    if answer.truncated:
        limit = shelf_of(library).endpoint.limits.rows
        warn(f"Warning: the answer was cut off at the limit of {limit:,} rows.")


def _read_query() -> str:
    data = read_input("-")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise BadInput("The query is not UTF-8 text.") from error


def _describe(results: Json) -> None:
    if "boolean" in results:
        say(json.dumps(results["boolean"]))
    elif names := results["head"]["vars"]:
        table([names, *([_cell(row.get(name)) for name in names] for row in results["results"]["bindings"])])


def _cell(term: Json | None) -> str:
    value = str(term["value"]) if term else ""
    if term and term["type"] == "uri":
        for prefix, namespace in PREFIXES.items():
            value = value.replace(namespace, f"{prefix}:")
        return value.removeprefix(BASE)
    return value


COMMANDS = [sparql]
