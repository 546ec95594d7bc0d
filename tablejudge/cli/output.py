"""How commands print, and the statuses with which they end."""

import json
import re
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from enum import IntEnum
from typing import Any

import click

# A book's text must not be able to drive the terminal.
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
WIDEST = 100

Json = dict[str, Any]


class Status(IntEnum):
    FINE = 0
    ILLEGAL_OR_FAULTY = 1
    BAD_INPUT = 2
    NEEDS_FACTS = 3
    UNDECIDABLE = 4
    BUG = 70
    INTERRUPTED = 130
    CLOSED_PIPE = 141


def report(data: Json, as_json: bool, describe: Callable[[Json], object]) -> None:
    """The API's object, or the same for a person."""
    if as_json:
        click.echo(json.dumps(data, indent=2, ensure_ascii=False).encode(errors="backslashreplace"))
    else:
        describe(data)


def say(text: str = "", indent: int = 0, hang: int = 0, **style: Any) -> None:
    """Wrapped for a terminal. Into a pipe each paragraph stays one line, so that grep finds its phrases."""
    for paragraph in CONTROL.sub("", text).split("\n"):
        first, rest = " " * indent, " " * (indent + hang)
        if sys.stdout.isatty():
            width = max(min(shutil.get_terminal_size().columns, WIDEST), len(rest) + 20)
            lines = textwrap.fill(
                paragraph,
                width,
                initial_indent=first,
                subsequent_indent=rest,
                break_long_words=False,
                break_on_hyphens=False,
            )
        else:
            lines = (first + paragraph).rstrip()
        click.secho(lines, **style)


def heading(text: str) -> None:
    say()
    say(text, bold=True)


def table(rows: Iterable[Sequence[object]], indent: int = 0) -> None:
    """Columns that line up. The last one wraps."""
    cells = [[" ".join(str(cell).split()) for cell in row] for row in rows]
    columns = max(map(len, cells), default=0)
    widths = [max(len(row[at]) for row in cells if at < len(row)) + 2 for at in range(columns - 1)]
    for row in cells:
        lead = "".join(cell.ljust(width) for cell, width in zip(row[:-1], widths, strict=False))
        say(lead + row[-1], indent, hang=len(lead))


def section(title: str, rows: Iterable[Sequence[object]]) -> None:
    """A table under a heading, or nothing where it has no rows."""
    if kept := list(rows):
        heading(title)
        table(kept, indent=2)


def warn(text: str) -> None:
    click.echo(CONTROL.sub("", text), err=True)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def some(names: Sequence[str], most: int = 12) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


@contextmanager
def progress(first_step: str) -> Iterator[Callable[[str], object]]:
    """On a terminal, a spinner that names the step under way."""
    if not sys.stderr.isatty():
        yield lambda step: None
        return
    from rich.console import Console
    from rich.text import Text

    with Console(stderr=True).status(Text(first_step)) as status:
        yield lambda step: status.update(Text(CONTROL.sub("", step)))
