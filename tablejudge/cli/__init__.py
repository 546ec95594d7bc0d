"""The command line: thin callers of Library, a file for each group of commands."""

import io
import os
import sys
from typing import Any

import click

from kg.errors import TablejudgeError
from tablejudge.cli import (
    asking,
    assisting,
    books,
    completion,
    editing,
    exporting,
    moves,
    querying,
    reading,
    searching,
    serving,
    site,
)
from tablejudge.cli.output import Status, warn

__all__ = ["main"]


class Commands(click.Group):
    """Python and click both exit with 1 on trouble, which here means "illegal", so neither is let through."""

    def main(self, *args: Any, **kwargs: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        return super().main(*args, **kwargs)

    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except (click.ClickException, click.exceptions.Exit):
            raise
        except (KeyboardInterrupt, click.Abort):
            context.exit(Status.INTERRUPTED)
        except BrokenPipeError:
            _drop_output()
            context.exit(Status.CLOSED_PIPE)
        except TablejudgeError as error:
            warn(f"Error: {error}")
            context.exit(Status.BAD_INPUT)
        except OSError as error:
            warn(f"Error: {f'{error.filename}: ' if error.filename else ''}{error.strerror or error}.")
            _drop_output()
            context.exit(Status.BAD_INPUT)
        except Exception as error:
            if os.environ.get("TABLEJUDGE_TRACEBACK"):
                raise
            warn(f"Error: a bug in Tablejudge: {error!r}. Set TABLEJUDGE_TRACEBACK=1 to see where.")
            context.exit(Status.BUG)


def _drop_output() -> None:
    """Or Python tries what is left in the buffer again as it exits, and complains."""
    sys.stdout = io.StringIO()
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        if sys.__stdout__ and sys.stderr is sys.__stderr__:
            os.dup2(nowhere.fileno(), sys.__stdout__.fileno())


@click.group(
    "tablejudge",
    cls=Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="tablejudge", message="tablejudge %(version)s")
def main() -> None:
    """A rules reference and referee for heavy board games.

    \b
    Examples:
      tablejudge serve
      tablejudge show hf3:H5.4
      tablejudge search can I land without enough thrust
    """


for group in (
    serving,
    site,
    assisting,
    reading,
    searching,
    asking,
    moves,
    exporting,
    books,
    editing,
    querying,
    completion,
):
    for command in group.COMMANDS:
        main.add_command(command)
