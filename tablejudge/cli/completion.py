"""Shell completion of rulesets, refs, modules and actions."""

from collections.abc import Callable, Iterable

import click
from click.shell_completion import get_completion_class

from kg.errors import TablejudgeError
from kg.library import Library

Completer = Callable[[click.Context, click.Parameter, str], list[str]]


def _completer(candidates: Callable[[str | None, str], Iterable[str]]) -> Completer:
    """`candidates` is given the ruleset that the command line names so far, and the unfinished word."""

    def complete(context: click.Context, _parameter: click.Parameter, begun: str) -> list[str]:
        # While an option is being completed, click has not yet bound the arguments before it.
        ruleset = context.params.get("ruleset") or next(iter(context.args), None)
        try:
            names = dict.fromkeys(candidates(ruleset if isinstance(ruleset, str) else None, begun))
        except TablejudgeError:
            return []
        return [name for name in names if name.casefold().startswith(begun.casefold())]

    return complete


@_completer
def rulesets(_ruleset: str | None, _begun: str) -> list[str]:
    return [ruleset["id"] for ruleset in Library().rulesets()["rulesets"]]


@_completer
def refs(_ruleset: str | None, begun: str) -> list[str]:
    name, colon, _ = begun.partition(":")
    if not colon:
        return [f"{ruleset['id']}:" for ruleset in Library().rulesets()["rulesets"]]
    return [f"{name}:{clause['id']}" for clause in Library().clauses(name)["clauses"]]


@_completer
def modules(ruleset: str | None, _begun: str) -> list[str]:
    every = Library().rulesets()["rulesets"]
    chosen = [one for one in every if one["id"] == ruleset] or every
    return [module["id"] for one in chosen for module in (*one["modules"], *one["layers"])]


@_completer
def actions(ruleset: str | None, _begun: str) -> list[str]:
    return [action["id"] for action in Library().actions(ruleset)["actions"]] if ruleset else []


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print the script that turns on tab completion.

    \b
    Examples:
      eval "$(tablejudge completion bash)"
      tablejudge completion fish > ~/.config/fish/completions/tablejudge.fish
    """
    script = get_completion_class(shell)
    assert script is not None
    click.echo(script(context.find_root().command, {}, "tablejudge", "_TABLEJUDGE_COMPLETE").source())


COMMANDS = [completion]
