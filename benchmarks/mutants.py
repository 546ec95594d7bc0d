"""Break each rule in turn, and see whether a case in tests/cases fails.

    python -m benchmarks.mutants [GAME...] [--only PART_OF_A_MODULE_NAME]... [-v]

A condition is negated, a number is raised by one, each `<`, `<=`, `>` and `>=` is moved by one,
and each exception is dropped.
"""

import argparse
import ast
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache, partial
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from benchmarks.cases import GAMES, Case, cases, misses
from kg.judge import Judge
from kg.judge.move import read_move
from kg.library import Library
from kg.library.facade import shelf_of
from kg.rules import Rule
from kg.rules.reach import walk

NEIGHBOURS: dict[type, type] = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}


class Mutant(NamedTuple):
    kind: str
    where: str
    applied: Callable[[], AbstractContextManager[None]]
    cases: list[Case]


def mutants(judge: Judge) -> Iterator[Mutant]:
    """Each with the cases of the actions that can reach it."""
    reaching: defaultdict[Rule[Any, Any] | FunctionType, list[Case]] = defaultdict(list)
    for action in judge.by_id.values():
        own = [case for case in cases(judge.index.id) if case["move"]["action"] == action.id]
        for thing in walk(action, judge.package or ""):
            if isinstance(thing, Rule | FunctionType):
                reaching[thing] += own
    advice = {rule.fn for rule in reaching if isinstance(rule, Rule) and rule.kind == "remedy"}
    for thing, tried in reaching.items():
        if isinstance(thing, Rule):
            yield from _of_rule(thing, tried)
        elif thing.__module__.startswith(judge.package or "") and thing not in advice:
            for line, code in _moved_boundaries(thing.__code__):
                where = f"{_where(thing)}, line {line}"
                yield Mutant("boundary", where, partial(_swapped, thing, "__code__", code), tried)


def _of_rule(rule: Rule[Any, Any], tried: list[Case]) -> Iterator[Mutant]:
    for exception in rule.exceptions:
        rest = tuple(other for other in rule.exceptions if other is not exception)
        where = f"{_where((exception.replacement or exception).fn)} over {rule.name}"
        dropped = partial(_swapped, rule, "exceptions", rest)
        yield Mutant("exception", where, dropped, _citing_first(tried, exception))
    fn, where = rule.fn, _where((rule.replacement or rule).fn)
    if rule.cites and rule.gives == "bool":
        negated = partial(_swapped, rule, "fn", lambda subject: not fn(subject))
        yield Mutant("negation", where, negated, _citing_first(tried, rule))
    elif rule.gives in ("int", "Fraction"):
        raised = partial(_swapped, rule, "fn", lambda subject: fn(subject) + 1)
        yield Mutant("number", where, raised, tried)


def _citing_first(tried: Iterable[Case], rule: Rule[Any, Any]) -> list[Case]:
    return sorted(tried, key=lambda case: rule.cites[0].id not in case["expect"].get("cites", ()))


def _where(fn: Any) -> str:
    return f"{fn.__module__}.{fn.__name__}"


@contextmanager
def _swapped(owner: object, name: str, value: object) -> Iterator[None]:
    original = getattr(owner, name)
    setattr(owner, name, value)
    try:
        yield
    finally:
        setattr(owner, name, original)


@cache
def _tree(file: str) -> ast.Module:
    return ast.parse(Path(file).read_text("utf-8"))


def _moved_boundaries(code: CodeType) -> Iterator[tuple[int, CodeType]]:
    """The function compiled again with one comparison changed at a time."""
    if not Path(code.co_filename).is_file():  # Such as the methods that a dataclass is given.
        return
    lines = {line for inner in _codes(code) for _, _, line in inner.co_lines()}
    for statement in _tree(code.co_filename).body:
        if lines.isdisjoint(range(statement.lineno, (statement.end_lineno or 0) + 1)):
            continue
        for node in ast.walk(statement):
            for place, op in enumerate(node.ops if isinstance(node, ast.Compare) else ()):
                assert isinstance(node, ast.Compare)
                if type(op) in NEIGHBOURS and node.lineno in lines:
                    before = _recompiled(statement, code)
                    node.ops[place] = NEIGHBOURS[type(op)]()
                    after = _recompiled(statement, code)
                    node.ops[place] = op
                    if after and after != before:
                        yield node.lineno, after


def _recompiled(statement: ast.stmt, code: CodeType) -> CodeType | None:
    def mark(code: CodeType) -> object:
        return code.co_qualname, code.co_firstlineno, code.co_freevars, code.co_varnames, set(code.co_names)

    module = compile(ast.Module([statement], []), code.co_filename, "exec")
    return next((inner for inner in _codes(module) if mark(inner) == mark(code)), None)


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes(constant)


def is_caught(judge: Judge, mutant: Mutant) -> bool:
    with mutant.applied():
        return any(_fails(judge, case) for case in mutant.cases)


def _fails(judge: Judge, case: Case) -> bool:
    try:
        return any(misses(case, judge.rule(read_move(case["move"]))))
    except Exception:
        return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--only", action="append")
    parser.add_argument("-v", "--verbose", action="store_true", help="list those that no case catches")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        for game in args.games:
            judge = shelf_of(Library(home)).judge(game)
            for case in cases(game):
                if _fails(judge, case):
                    print(f"    {case['id']} fails as it stands, so it catches nothing")
                    case["move"]["action"] = ""
            chosen = [m for m in mutants(judge) if any(part in m.where for part in args.only or [""])]
            missed = [mutant for mutant in chosen if not is_caught(judge, mutant)]
            caught = len(chosen) - len(missed)
            print(f"{game}: {caught} of {len(chosen)} caught ({caught / max(len(chosen), 1):.1%})")
            for mutant in missed if args.verbose else ():
                print(f"    {mutant.kind}: {mutant.where}")


if __name__ == "__main__":
    main()
