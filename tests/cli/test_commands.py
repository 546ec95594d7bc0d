"""The contract's commands: what they print, and how they exit."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tablejudge.cli import main

LANDING = "ruleset: hf3\naction: land\nfacts: {%s}"


@pytest.fixture
def run(library):
    def run(*arguments, input=None, **env):
        return CliRunner().invoke(main, arguments, input, env={"TABLEJUDGE_HOME": str(library.home), **env})

    return run


@pytest.mark.parametrize("name", main.commands)
def test_each_command_has_help_with_an_example(run, name):
    help = run(name, "--help").output
    assert f"tablejudge {name}" in help.partition("Example")[2]


@pytest.mark.parametrize(
    ("arguments", "says", "ask"),
    [
        (["list"], "Stellar Conquest", lambda library: library.rulesets()),
        (["list", "sc"], "3.5.1", lambda library: library.clauses("sc")),
        (["show", "HF3: h5.4."], "Unofficial summary", lambda library: library.clause("hf3:H5.4")),
        (["actions", "hf3"], "lift-off", lambda library: library.actions("hf3")),
        (["actions", "hf3", "land"], "site.size:", lambda library: library.action("hf3", "land")),
        (["coverage", "hf4"], "3D4c", lambda library: library.coverage("hf4")),
        (
            ["sparql", "ASK { hf3:H5 a tj:Clause }"],
            "true",
            lambda library: library.sparql("ASK { hf3:H5 a tj:Clause }"),
        ),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else "",
)
def test_data_is_printed_for_people_or_as_the_apis_object(run, library, arguments, says, ask):
    assert says in run(*arguments).output
    assert json.loads(run(*arguments, "--json").stdout) == json.loads(json.dumps(ask(library)))


@pytest.mark.parametrize(
    ("facts", "status", "says"),
    [
        ("site.size: 4, net_thrust: 5", 0, "LEGAL"),
        ("site.size: 4, net_thrust: 3", 1, "H5.1"),
        ("site.size: 40", 2, "from 1 to 11"),
        ("site.size: 4", 3, "net_thrust"),
        ("site.name: Ceres, net_thrust: 2", 4, "Suggested"),
    ],
)
def test_check_exits_with_its_verdict(run, facts, status, says):
    done = run("check", "-", input=LANDING % facts)
    assert (done.exit_code, says in done.output) == (status, True), done.output


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["show", "H5.4"], "hf3:H5.4"),
        (["show", "hf3:H5.44"], "H5.4"),
        (["actions", "hf3", "lnad"], "land"),
        (["export", "hf3", "--without", "bernl"], "bernal"),
        (["check", "no-such-move.yaml"], "no-such-move.yaml"),
        (["remove", "hf3"], "nothing to remove"),
        (["sparql", "DROP ALL"], "read-only"),
    ],
)
def test_bad_input_is_named_and_exits_with_2(run, arguments, says):
    done = run(*arguments)
    assert (done.exit_code, says in done.stderr) == (2, True), done.output


def test_the_version_is_printed(run):
    assert run("--version").output.startswith("tablejudge 1.")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("show hf3:H5.4.", "hf3:H5.4.1"), ("actions hf3 li", "lift-off"), ("export hf3 --without b", "bernal")],
)
def test_the_shell_completes_refs_actions_and_modules(run, typed, offered):
    words = {"COMP_WORDS": f"tablejudge {typed}", "COMP_CWORD": str(len(typed.split()))}
    assert f"plain,{offered}\n" in run(_TABLEJUDGE_COMPLETE="bash_complete", **words).output
    assert "_TABLEJUDGE_COMPLETE" in run("completion", "bash").output


def test_showing_a_clause_imports_nothing_heavy():
    script = (
        "import sys; from tablejudge.cli import main; main(['show', 'sc:3.5.1'], standalone_mode=False); "
        "print({'flask', 'rdflib', 'numpy', 'pydantic', 'yaml', 'rich'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).endswith("set()\n")


@pytest.mark.parametrize(("name", "says"), [("rules.docx", "no export as"), ("gone/rules.pdf", "no folder")])
def test_an_export_that_could_not_be_opened_is_refused(run, tmp_path, name, says):
    result = run("export", "sc", "-o", str(tmp_path / name))
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert says in result.output


def test_a_move_file_shows_the_facts_of_a_list_within_a_list(run):
    assert "\n  #       - item:" in run("actions", "sc", "production-turn").output


def test_a_step_shows_only_the_figures_that_it_changes(run):
    output = run("check", "-", input="{ruleset: hf3, action: fly, facts: {route: [burn]}}").output
    assert "Step 1 (burn)  Burns: 1.\n" in output
