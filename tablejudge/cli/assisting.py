"""mcp."""

from importlib.util import find_spec

import click

from kg.errors import BadInput
from kg.library import Library


@click.command()
def mcp() -> None:
    """Serve an assistant, by the Model Context Protocol on standard input and output.

    It needs the extra `mcp`.

    \b
    Example:
      tablejudge mcp
    """
    if find_spec("mcp") is None:
        raise BadInput("This needs the extra `mcp`. In a checkout, install it with: pip install '.[mcp]'")
    from tablejudge.assistant.server import create_server

    create_server(Library()).run()


COMMANDS = [mcp]
