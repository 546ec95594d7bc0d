"""Mistakes in writing rules that no single case would show."""

import re
import sys
from collections import defaultdict
from importlib.resources import files
from pathlib import Path

from benchmarks.cases import cases
from kg.judge.coverage import read_ledger
from kg.judge.evaluate.run import ZEROS
from kg.judge.move import Move, read_move
from kg.modules import mentioned
from kg.rules import Facts, Gap, Rule
from kg.rules.facts import NO_USUAL, declared, every_fact
from kg.rules.parameters import filled_in
from kg.rules.values import squash

CONCLUSION = re.compile(
    r"^(can|may)_|enough|eligible|(^|_)(legal|illegal|valid|allowed|qualifies|meets)(_|$)"
)
# Income is a fixed sum, and Module 1, which is on by default, abolishes delivery.
SETTLED_WITHOUT_FACTS = {("hf4", "income"), ("hf4", "deliver")}


def reached(judge, kind=(Rule, Gap)):
    return list({thing: None for found in judge.reach.values() for thing in found if isinstance(thing, kind)})


def test_rules_name_their_clause_by_id_and_title(judge):
    cites = {cite for thing in reached(judge) for cite in thing.cites}
    cites |= {action.cite for action in judge.by_id.values()}
    titles = {clause.id: clause.title for clause in judge.index.rulebook.clauses}
    wrong = [c for c in cites if not (c.title and squash(titles.get(c.id, "")).startswith(squash(c.title)))]
    assert [f"{c.id} {c.title!r} is titled {titles.get(c.id)!r}" for c in sorted(wrong)] == []


def test_rules_are_well_formed(judge):
    modules = {module.id for module in judge.index.manifest.modules}
    problems = []
    for rule in reached(judge, Rule):
        if not rule.says.endswith((".", "?")):
            problems.append(f"{rule.name} needs a sentence as its docstring")
        if not modules.issuperset(mentioned(rule.module)):
            problems.append(f"{rule.name} names a module that does not exist")
        if rule.gives not in ZEROS and (rule.terms or any(not e.replacement for e in rule.exceptions)):
            problems.append(f"{rule.name} gives no bool, int or Fraction, so only `instead` can change it")
    assert problems == []


def test_no_rule_is_written_and_left_unused(judge):
    used = set(reached(judge))
    modules = [module for name, module in sys.modules.items() if name.startswith(f"{judge.package}.")]
    written = [(m.__name__, name, thing) for m in modules for name, thing in vars(m).items()]
    unused = [f"{m}.{n}" for m, n, t in written if isinstance(t, Rule | Gap) and t.cites and t not in used]
    assert unused == []


def test_a_rule_id_names_one_rule(judge):
    """Rules that one function makes for several actions share an ID, and must then say the same."""
    sayings = defaultdict(set)
    for rule in reached(judge, Rule):
        sayings[rule.id].add(rule.says)
    assert sorted(id for id, said in sayings.items() if len(said) > 1 or "<" in id) == []


def test_each_parameter_has_its_clause_and_is_read(judge):
    source = "".join(file.read_text("utf-8") for file in Path(files(judge.package)).rglob("*.py"))
    named = set(re.findall(r'\bbook(?:\.|\[")([a-z_0-9]+)[^\w(]', source))
    parameters = judge.rules.parameters.values()
    groups = {parameter.id.partition(".")[0] for parameter in parameters}
    assert len(groups) >= 10
    assert sorted(name for name in groups - named if f'"{name}"' not in source) == []
    assert sorted(named - groups) == []
    assert [parameter.id for parameter in parameters if judge.index.find(parameter.clause) is None] == []
    assert [r.id for r in reached(judge, Rule) if "{" in filled_in(r.says, judge.rules.values)] == []


def test_a_fact_of_the_table_is_declared_once(judge):
    modules = [m for name, m in sys.modules.items() if name.startswith(f"{judge.package}.table")]
    things = {t for m in modules for t in vars(m).values() if isinstance(t, type) and issubclass(t, Facts)}
    own = {spec for t in things if ".table" in t.__module__ for spec in declared(t).values()}
    used = [(action.id, path, spec) for action in judge.by_id.values() for path, spec in action.specs.items()]
    on_table = {(path, spec.kind) for _, path, spec in used if spec in own}
    assert on_table
    again = [f"{id}: {path}" for id, path, spec in used if (path, spec.kind) in on_table and spec not in own]
    assert again == []
    places = defaultdict(set)
    for _, path, spec in used:
        if spec in own:
            places[path, spec.kind].add(spec)
    assert sorted(path for (path, _), specs in places.items() if len(specs) > 1) == []


def test_facts_are_things_that_a_player_can_see_or_say(judge):
    modules = {module.id for module in judge.index.manifest.modules}
    problems = set()
    for action in judge.by_id.values():
        facts = dict(every_fact(action.facts))
        asked = action.asks.union(action.assumes, action.asks_when, *action.asks_when.values())
        problems |= {f"{action.id} asks {path}, which is no fact" for path in asked - facts.keys()}
        for path, spec in facts.items():
            group = declared(facts[path.rpartition(".")[0]].kind if "." in path else action.facts)
            if not spec.label or not (spec.help or spec.shape == "group"):
                problems.add(f"{action.id}: {path} needs a label and help")
            if CONCLUSION.search(spec.name):
                problems.add(f"{action.id}: {path} is a conclusion")
            if not group.keys() >= set(spec.instead_of) or not modules.issuperset(mentioned(spec.module)):
                problems.add(f"{action.id}: {path} names a part or a module that does not exist")
            if spec.shape == "choice" and not (spec.usually is NO_USUAL or type(spec.usually) is spec.kind):
                problems.add(f"{action.id}: the usual {path} is no {spec.kind.__name__}")
    assert sorted(problems) == []


def test_each_action_has_phrases_a_working_example_and_a_move_file(judge):
    for action in judge.by_id.values():
        assert re.fullmatch(r"[a-z]+(-[a-z]+)*", action.id)
        assert len(action.phrases) >= 3, action.id
        assert action.examples, action.id
        for title, facts in action.examples.items():
            ruling = judge.rule(Move(judge.index.id, action.id, judge.modules_for(action.id), facts=facts))
            assert ruling["verdict"] != "needs-facts", f"{action.id}, {title}: {ruling['summary']}"
        assert judge.rule(read_move(judge.template(action.id)))["action"] == action.id


def test_a_blank_move_gets_no_firm_verdict_and_stays_in_budget(judge):
    problems = []
    for id in (id for id in judge.by_id if (judge.index.id, id) not in SETTLED_WITHOUT_FACTS):
        ruling = judge.rule(Move(judge.index.id, id, judge.modules_for(id)))
        if ruling["verdict"] in ("legal", "illegal") or ruling["over_budget"]:
            problems.append(f"{id}: {'over budget' if ruling['over_budget'] else ruling['summary']}")
    assert problems == []


def test_the_ledger_leaves_no_clause_over(judge):
    assert [row["id"] for row in judge.coverage()["clauses"] if row["status"] == "unlisted"] == []


def test_the_ledger_says_nothing_stale(judge):
    ledger = read_ledger(judge.package)
    statuses = {row["id"]: row["status"] for row in judge.coverage()["clauses"]}
    assert [id for id in ledger["open"] if id not in statuses] == []
    assert [id for id in ledger["nothing"] if statuses.get(id) != "nothing"] == []


def test_each_enforced_clause_is_cited_by_a_case(judge):
    cited = {str(id) for case in cases(judge.index.id) for id in case["expect"].get("cites", ())}
    rows = judge.coverage()["clauses"]
    assert [row["id"] for row in rows if row["status"] == "enforced" and row["id"] not in cited] == []
