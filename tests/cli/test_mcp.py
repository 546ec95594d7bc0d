"""The assistant's tools, through the SDK's own client and a real process."""

import asyncio
import os
import sys

import pytest
from mcp import Client, StdioServerParameters

LANDING = {"ruleset": "hf3", "action": "land", "facts": {"site.size": 4, "net_thrust": 3}}
BOOST = {"ruleset": "hf3", "action": "boost", "facts": {"mass": 3}}
CALLS = {
    "rulesets": ("list_rulesets", {}),
    "search": ("search", {"query": "can a factory help me lift off", "ruleset": "hf3"}),
    "clause": ("read_clause", {"ref": "hf3:H5.1"}),
    "actions": ("list_actions", {"ruleset": "hf3", "move": "land on a size 4 site"}),
    "action": ("describe_action", {"ruleset": "hf3", "action": "fly"}),
    "landing": ("rule", LANDING),
    "boost": ("rule", BOOST),
    "ask": ("ask", {"ruleset": "sc", "text": "my scout moves 3 hexes at speed 2"}),
    "no move": ("ask", {"ruleset": "sc", "text": "the die landed cocked"}),
    "mistake": ("rule", LANDING | {"action": "lnad"}),
}


@pytest.fixture(scope="module")
def replies(library):
    environment = os.environ | {"TABLEJUDGE_HOME": str(library.home)}
    server = StdioServerParameters(command=sys.executable, args=["-m", "tablejudge", "mcp"], env=environment)

    async def call_all():
        async with Client(server) as client:
            return {name: await client.call_tool(*call) for name, call in CALLS.items()}

    return asyncio.run(call_all())


@pytest.mark.parametrize(
    ("call", "says"),
    [
        ("rulesets", "sc: Stellar Conquest"),
        ("search", "hf3:H5.4"),
        ("clause", "Exception hf3:H5.4"),
        ("actions", "land: Land on a site"),
        ("action", "route.0.kind"),
        ("landing", "ILLEGAL (land)"),
        ("ask", "hexes=3"),
        ("no move", "No move fits"),
    ],
)
def test_each_tool_answers(replies, call, says):
    assert not replies[call].is_error
    assert says in replies[call].content[0].text


@pytest.mark.parametrize(("call", "move"), [("landing", LANDING), ("boost", BOOST)])
def test_a_ruling_is_short_and_leaves_out_nothing_that_it_leans_on(replies, library, call, move):
    text, ruling = replies[call].content[0].text, library.check(move)
    leaned_on = [one["fact"] for one in ruling["assumptions"] + ruling["unchecked"]]
    assert leaned_on
    assert [fact for fact in leaned_on if fact not in text] == []
    assert len(text) < 2000


def test_bad_input_is_a_tool_error_that_names_the_cause(replies):
    assert replies["mistake"].is_error
    assert "Did you mean land" in replies["mistake"].content[0].text
