"""site."""

from pathlib import Path

import click

from kg.library import Library
from tablejudge.cli import completion
from tablejudge.cli.output import count, progress, say, warn


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option(
    "--ruleset",
    "rulesets",
    multiple=True,
    metavar="RULESET",
    shell_complete=completion.rulesets,
    help="A game to put in. May be repeated. By default, all of them.",
)
@click.option(
    "--own-books",
    is_flag=True,
    help="Also the books and official texts that you added. They are not yours to publish.",
)
@click.option(
    "--runtime",
    type=click.Path(path_type=Path),
    metavar="FOLDER",
    help="Take Pyodide from this folder, and not from npm.",
)
def site(folder: Path, rulesets: tuple[str, ...], own_books: bool, runtime: Path | None) -> None:
    """Write the whole product as static files, which work on a phone with no network.

    \b
    Examples:
      tablejudge site public --ruleset hf4
      tablejudge site public --runtime node_modules/pyodide
    """
    from web.static_site.build import build

    with progress("Building the site") as step:
        built = build(Library(), folder, rulesets, own_books, runtime, step)
    say(f"Wrote {count(built.files, 'file')} to {folder}, with {', '.join(built.rulesets)}.")
    say(
        f"A phone downloads {built.download / 1e6:.1f} MB once. Put the folder on any static host with https."
    )
    if built.house_rules:
        say(f"Anyone who opens the site can read your house rules: {', '.join(built.house_rules)}.")
    if built.own_books:
        warn(
            f"Warning: the site holds the text of your own books ({', '.join(built.own_books)}). "
            "That text is its publishers', and not yours to publish. "
            "Host the site only where the public cannot read it."
        )


COMMANDS = [site]
