"""export."""

import sys
from pathlib import Path

import click

from kg.errors import BadInput
from kg.export import FORMATS, PAPERS
from kg.library import Library
from kg.library.atomic import write_output
from kg.library.facade import shelf_of
from kg.library.reading import setup_of
from tablejudge.cli.options import ruleset_argument, setup_options
from tablejudge.cli.output import progress, warn

OTHER_SUFFIXES = {"htm": "html", "markdown": "md", "json": "jsonld"}
# HTML under one of these names would be a file that its program cannot open.
OTHER_KINDS = ("doc", "docx", "epub", "odt", "rtf")


@click.command()
@ruleset_argument()
@setup_options
@click.option(
    "--format",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    help="By default, what the file's suffix says, or else html.",
)
@click.option("--aid", is_flag=True, help="A player aid of two to four pages, in place of the book.")
@click.option("--paper", type=click.Choice(PAPERS, case_sensitive=False), default="a4", show_default=True)
@click.option(
    "--editorial-notes/--no-editorial-notes",
    default=True,
    help="Keep or leave out the notes on unclear rules and faults, and the footnotes.",
)
@click.option("-o", "--output", default="-", metavar="FILE", help="By default, standard output.")
def export(
    ruleset: str,
    with_: tuple[str, ...],
    without: tuple[str, ...],
    format: str | None,
    aid: bool,
    paper: str,
    editorial_notes: bool,
    output: str,
) -> None:
    """Write the rulebook for your table, without the modules that you leave out.

    \b
    Examples:
      tablejudge export hf3 --without combat --without endgame -o our-rules.pdf
      tablejudge export sc --with default --format md
      tablejudge export hf4 --aid --without module-3 -o aid.pdf
    """
    format = format or _format_of(output)
    if format == "pdf" and output == "-" and sys.stdout.isatty():
        raise BadInput("A PDF cannot be shown in a terminal. Name a file with -o.")
    if not Path(output).parent.is_dir():
        raise BadInput(f"{output} cannot be written: there is no folder {Path(output).parent}.")
    library = Library()
    with progress("Setting the aid" if aid else "Setting the book"):
        data = library.export(
            ruleset,
            format,
            with_=with_,
            without=without,
            paper=paper,
            editorial_notes=editorial_notes,
            aid=aid,
        )
    if output == "-":
        click.echo(data, nl=False)
    else:
        try:
            write_output(Path(output), data)
        except OSError as error:
            raise BadInput(f"{output} cannot be written: {error.strerror}.") from error
        warn(f"Wrote {output}.")
    setup = setup_of(shelf_of(library).index(ruleset), with_, without)
    if setup and setup.dropped:
        warn(f"Also left out, because they need a module that is out: {', '.join(setup.dropped)}.")


def _format_of(output: str) -> str:
    suffix = Path(output).suffix.removeprefix(".").casefold()
    if suffix in OTHER_KINDS:
        raise BadInput(f"There is no export as .{suffix}. Choose from {', '.join(FORMATS)}.")
    return suffix if suffix in FORMATS else OTHER_SUFFIXES.get(suffix, "html")


COMMANDS = [export]
