"""What a release offers is never taken away or renamed: surface.txt may only grow.

To pin what has been added, run this file with TABLEJUDGE_PIN=yes.
"""

import inspect
import os
import re
from collections import defaultdict
from pathlib import Path

import tablejudge
import tablejudge.rules
from kg.library import shelf_of
from kg.rules.actions import Figure
from kg.rules.facts import every_fact
from kg.rules.reach import walk
from tablejudge.cli import main
from web.app import create_app

PINNED = Path(__file__).with_name("surface.txt")
CONVERTER = re.compile(r"<clause\w*:")
CONSTRUCTORS = {f"{name}.__init__" for name in ("Library", "Action", "Gap")}


def commands():
    for name, command in {"tablejudge": main, **main.commands}.items():
        yield "commands", name
        yield from ((f"command {name}", flag) for parameter in command.params for flag in parameter.opts)


def routes(library):
    app = create_app(library, upload_token="token")
    for rule in app.url_map.iter_rules():
        yield from (
            (f"routes {method}", CONVERTER.sub("<", rule.rule)) for method in rule.methods & {"GET", "POST"}
        )
    for path, operations in app.api_doc["paths"].items():
        taken = (each for operation in operations.values() for each in operation.get("parameters", ()))
        yield from ((f"parameters {path}", parameter["name"]) for parameter in taken)
    for name, schema in app.api_doc["components"]["schemas"].items():
        yield from ((f"reply {name}", field) for field in schema.get("properties", ()))


def python():
    for module in (tablejudge, tablejudge.rules):
        for name in module.__all__:
            yield module.__name__, name
            thing = getattr(module, name)
            for member, value in inspect.getmembers(thing) if inspect.isclass(thing) else [("", thing)]:
                if inspect.isfunction(value) and (
                    not member.startswith("_") or f"{name}.{member}" in CONSTRUCTORS
                ):
                    for place, parameter in enumerate(inspect.signature(value).parameters.values()):
                        position = "" if parameter.kind is parameter.KEYWORD_ONLY else f"{place}:"
                        yield f"python {name}.{member}".rstrip("."), position + parameter.name


def games(library):
    for ruleset in library.rulesets()["rulesets"]:
        game = ruleset["id"]
        yield from ((f"{game} modules", module["id"]) for module in ruleset["modules"])
        judge = shelf_of(library).judge(game)
        yield from ((f"{game} parameters", id) for id in judge.rules.parameters)
        for rule in (rule for rules in judge.reach.values() for rule in rules):
            clause, _, name = rule.id.partition("/")
            yield f"{game} rules {clause}", name
        for action in judge.by_id.values():
            shown = (found for found in walk(action, f"source_rules.{game}") if isinstance(found, Figure))
            yield from ((f"{game} {action.id} figures", figure.name) for figure in shown)
            for path, spec in every_fact(action.facts):
                yield f"{game} {action.id}", path
                if hasattr(spec.kind, "__members__"):
                    yield from (
                        (f"{game} choices {spec.name}", choice.value.replace(" ", "_"))
                        for choice in spec.kind
                    )


def test_nothing_released_is_gone(library):
    offered = {*commands(), *routes(library), *python(), *games(library)}
    rows = [line.partition(" = ") for line in PINNED.read_text("utf-8").splitlines()]
    pinned = {(group, name) for group, _, names in rows for name in names.split()}
    assert sorted(pinned - offered) == []
    if os.environ.get("TABLEJUDGE_PIN"):
        groups = defaultdict(list, {group: names.split() for group, _, names in rows})
        for group, name in sorted(offered - pinned):
            groups[group].append(name)
        PINNED.write_text(
            "".join(f"{group} = {' '.join(names)}\n" for group, names in sorted(groups.items())), "utf-8"
        )
    assert ("commands", "check") in pinned
