import json

import pytest
from click.testing import CliRunner

from tablejudge.cli import main


@pytest.fixture
def run(library):
    return lambda *words: CliRunner().invoke(main, words, env={"TABLEJUDGE_HOME": str(library.home)})


def test_search_prints_each_hit_with_its_place_and_exceptions(run):
    printed = run("search", "h", "5.1", "--ruleset", "hf3", "--limit", "1").output
    assert printed.startswith("hf3:H5.1  Powered Landing")
    assert "> Movement >" in printed
    assert "Exceptions: H5.3" in printed


def test_search_as_json_is_the_apis_object(run, library):
    printed = run("search", "radiation", "--ruleset", "hf3", "--without", "bernal", "--json").output
    assert json.loads(printed) == library.search("radiation", ruleset="hf3", without=["bernal"])


def test_finding_nothing_is_no_error(run):
    result = run("search", "xyzzy", "--ruleset", "sc")
    assert (result.exit_code, result.output.startswith("No clause fits.")) == (0, True)


def test_index_says_why_it_cannot_use_the_model(run):
    result = run("index")
    assert (result.exit_code, "TABLEJUDGE_SEARCH=keyword" in result.output) == (2, True)
