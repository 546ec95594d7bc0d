"""A ruling's trace, cut down to what is worth drawing: its sums and its chains of exceptions."""

from collections.abc import Iterable, Iterator
from typing import Any

Node = dict[str, Any]


def sums(workings: Iterable[Node]) -> list[Node]:
    """Each figure, with the sums and replaced values behind it, innermost first and each once."""
    seen: set[tuple[str, str]] = set()

    def behind(node: Node) -> Iterator[Node]:
        children = node.get("children", [])
        for child in children:
            yield from behind(child)
        rows = [child for child in children if child["kind"] == "term" or "gives" in child]
        if rows and not isinstance(node["value"], bool) and (node["rule"], node["says"]) not in seen:
            seen.add((node["rule"], node["says"]))
            yield node | {"rows": rows, "start": node.get("base", node.get("was"))}

    return [working | {"sums": list(behind(working))} for working in workings]


def chains(trace: Iterable[Node]) -> list[Node]:
    """The bans that an exception bears on, with only the branches that lead to one."""
    found = (_branches(ban) for ban in trace if ban["value"] or ban.get("defeated") or ban["value"] is False)
    return list({(ban["rule"], ban["says"]): ban for ban in found if ban["children"]}.values())


def is_unsure(trace: Iterable[Node]) -> bool:
    """Whether it takes a missing fact to say which ban holds."""
    held = [ban["value"] for ban in trace if not ban.get("defeated")]
    return None in held and not any(held)


def _branches(node: Node) -> Node:
    pruned = (_branches(child) for child in node.get("children", ()))
    return node | {"children": [child for child in pruned if child["children"] or _is_at_work(child)]}


def _is_at_work(node: Node) -> bool:
    return node["kind"] == "exception" and bool(node["value"] or node.get("defeated"))
