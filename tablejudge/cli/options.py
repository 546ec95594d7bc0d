"""Options and arguments that commands share."""

from collections.abc import Callable
from typing import TypeVar

import click

from kg.errors import BadInput, TooLarge
from tablejudge.cli import completion

Command = TypeVar("Command", bound=Callable[..., None])

MAX_INPUT = 1_000_000

json_option = click.option("--json", "as_json", is_flag=True, help="Print the API's object.")
table_option = click.option("--table", metavar="FILE", help="A table file: the game in progress.")


def setup_options(command: Command) -> Command:
    command = click.option(
        "--without",
        multiple=True,
        metavar="MODULE",
        shell_complete=completion.modules,
        help="Leave out a module, and those that need it. May be repeated.",
    )(command)
    return click.option(
        "--with",
        "with_",
        multiple=True,
        metavar="MODULE",
        shell_complete=completion.modules,
        help="Add a module or variant to the game's default; also all or default. May be repeated.",
    )(command)


def ruleset_argument(required: bool = True) -> Callable[[Command], Command]:
    return click.argument("ruleset", required=required, shell_complete=completion.rulesets)


def read_input(path: str) -> bytes:
    """A small file, or standard input for `-`."""
    try:
        with click.open_file(path, "rb") as file:
            data: bytes = file.read(MAX_INPUT + 1)
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from error
    if len(data) > MAX_INPUT:
        raise TooLarge(
            f"{'The input' if path == '-' else path} is larger than the limit of {MAX_INPUT:,} bytes."
        )
    return data
