"""The table file, and the commands and routes that take it."""

import json
from pathlib import Path
from urllib.parse import urlencode

import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner

from kg.errors import BadInput
from kg.table.file import ROOM_WITH_THE_LOG, read_table, unpacked
from tablejudge.cli import main
from web.app import create_app

FILE = Path(__file__).parents[1] / "release" / "format-1" / "table.json"
TEXT = FILE.read_text("utf-8")
TABLE = json.loads(TEXT)
MARKUP = '"><script>alert(1)</script>{{7*7}}'


def move(action, **facts):
    return {"ruleset": "hf3", "action": action, "facts": facts}


@pytest.fixture(scope="module")
def client(library):
    return create_app(library).test_client()


@pytest.fixture
def do(client):
    """A request as the script sends it, with the table that the last reply left."""

    def do(request, **fields):
        reply = client.post(f"/hf3/table/do/{request}", data={"table": do.table, **fields}).json
        do.table = reply.get("table", do.table)
        return reply

    do.table = TEXT
    return do


def test_version_1_opens_whole():
    assert read_table(TEXT).as_json() == TABLE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_opens_as_an_editor_saves_it(encoding):
    assert read_table(TEXT.replace("\n", "\r\n").encode(encoding)).as_json() == TABLE


def test_a_link_holds_all_but_the_log():
    table = read_table(TABLE | {"house_rules": ['id = "thursday"']})
    assert unpacked(table.packed()).as_json() == table.as_json() | {"log": []}
    with pytest.raises(BadInput, match="cut short"):
        unpacked(table.packed()[:-20])


def test_a_long_game_drops_its_oldest_entries():
    text = read_table(TABLE | {"log": TABLE["log"] * 100}).text()
    assert len(text.encode()) <= ROOM_WITH_THE_LOG
    assert (read_table(text).log[-1], json.loads(text)["things"]) == (TABLE["log"][-1], TABLE["things"])


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (TEXT[:200], "damaged"),
        (b"\x89PNG\r\n", "not a table file"),
        ('{"name": "left-pad"}', "not a table file"),
        ("[" * 50_000, "damaged"),
        (" " * 70_000, "limit"),
        (TABLE | {"version": 2}, "has version 2"),
        (TABLE | {"ruleset": "sc"}, "is for 'sc'"),
        (TABLE | {"things": [3]}, "damaged"),
        (TABLE | {"things": [{"kind": "player", "facts": []}]}, "facts must be a mapping"),
        (TABLE | {"log": [{"before": {"things": [{}]}}]}, "damaged"),
        (TABLE | {"moves": "many"}, "moves must be a whole number"),
        (TABLE | {"colour": 1}, "no place for 'colour'"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_bad_file_is_refused_with_its_cause(library, source, message):
    with pytest.raises(BadInput, match=message):
        library.check(move("income"), table=source)


def test_a_move_takes_its_players_facts_and_the_tables_modules(library):
    mine, greens = (
        library.check(move("boost", mass=4, **who), table=TEXT) for who in ({}, {"player": "green"})
    )
    assert (mine["verdict"], mine["after"], greens["verdict"]) == ("legal", {"wt": 5}, "illegal")
    assert "wt" in mine["from_table"]
    assert library.check(move("keep-bernal-promoted"), table=TEXT)["verdict"] == "illegal"


def test_a_factory_is_yours_or_an_opponents_by_who_moves(library):
    landing = {"site": {"name": "Ceres", "size": 3}, "net_thrust": 2, "approach": "direct"}
    greens, reds = (
        library.check(move("land", player=color, **landing), table=TEXT) for color in ("green", "red")
    )
    assert "site.factory" in greens["from_table"]
    assert (greens["verdict"], "site.permission" in [q["fact"] for q in reds["questions"]]) == ("legal", True)


def test_a_confirmed_strip_is_not_asked_again_and_a_corrected_row_wins(library):
    flight = move("fly", route=["burn"] * 3, fuel_consumption=1)
    assert library.check(flight, table=TEXT)["verdict"] == "legal"
    assert library.check(flight, table=TABLE | {"confirmed": []})["verdict"] == "undecidable"
    row = {"kind": "fuel_strip", "name": "wet_mass=7", "facts": {"mass_modifier": -1}}
    assert library.check(flight, table=TABLE | {"things": [*TABLE["things"], row]})["verdict"] == "illegal"


@pytest.mark.parametrize(
    ("who", "thrust"), [("Green", "net_thrust"), ("Zoë", "base_thrust"), ("red", "base_thrust")]
)
def test_a_dispute_takes_the_craft_of_whoever_it_names(library, who, thrust):
    dispute = {"ruleset": "hf3", "text": f"can {who} land on Ceres", "action": "land"}
    assert {thrust, "site.size"} <= set(library.ask(dispute, table=TEXT)["ruling"]["from_table"])


def test_the_api_takes_the_file_as_a_table(client):
    assert client.post("/api/v1/rulings", json=move("boost", mass=4) | {"table": TABLE}).json["after"] == {
        "wt": 5
    }
    plan = client.post("/api/v1/plans/tanks", json=move("fly", route=["burn"]) | {"table": TABLE}).json
    assert (plan["tanks"], "dry_mass" in plan["from_table"]) == (1, True)
    dispute = {"ruleset": "hf3", "text": "what can I do now", "table": TABLE}
    assert client.post("/api/v1/disputes", json=dispute).json["plan"]["options"]


def test_the_commands_take_the_file():
    table = ["--table", str(FILE)]
    checked = CliRunner().invoke(main, ["check", "-", *table], input=json.dumps(move("boost", mass=4)))
    assert (checked.exit_code, "wt: 5" in checked.output) == (0, True)
    asked = CliRunner().invoke(main, ["ask", "what can I do now", "--ruleset", "hf3", *table])
    assert (asked.exit_code, "income" in asked.output) == (0, True)


def test_undo_takes_back_each_change_in_turn(do):
    do("make", action="boost", query="f.mass=4&t.wt=9&moves=1")
    do("save", kind="player", name="Green", new_name="Ann", **{"fact.wt": "7"})
    do("remove", kind="player", name="Zoë")
    assert {"kind": "site", "name": "Ceres", "facts": {"size": 6, "factory": "player:Ann"}} in json.loads(
        do.table
    )["things"]
    for _ in range(3):
        do("undo")
    assert read_table(do.table) == read_table(TEXT)


def test_only_a_legal_move_from_the_present_table_is_made(do):
    assert "Only a legal move" in do("make", action="boost", query="f.mass=12&t.wt=9&moves=1")["problem"]
    assert "Another move" in do("make", action="boost", query="f.mass=1&t.wt=9&moves=0")["problem"]
    assert do.table == TEXT


def test_a_value_that_does_not_fit_changes_nothing(do):
    craft = {"kind": "craft", "name": "rocket", "owner": "Zoë"}
    assert "Wet mass takes a number" in do("save", **craft, **{"fact.wet_mass": "lots"})["problem"]
    assert "8 1/2" in do("save", **craft, **{"fact.wet_mass": "8½"})["html"]


def test_a_rulings_link_holds_what_the_table_gave(do, client):
    address = do("consult", action="boost", query="v=1&f.mass=12")["go"]
    page = BeautifulSoup(client.get(address).text, "lxml")
    link = page.select_one("[data-share]")["href"]
    assert ("WT 9" in page.select_one("#taken").text, "f.wt=9" in link, "t.wt" in link) == (True, True, False)


def test_names_stay_text(do):
    for kind in ("player", "site"):
        page = BeautifulSoup(do("add", kind=kind, name=MARKUP)["html"], "lxml")
    panel = BeautifulSoup(do("consult", action="land", shared="yes")["html"], "lxml")
    assert [heading.text for heading in page.select("h3")].count(MARKUP) == 2
    assert panel.find("option", value=MARKUP)
    assert not page.script and not panel.script


@pytest.mark.parametrize("value", [[[1]], {"a": 1}, 1e99, "1/0", True, [], -3])
def test_a_value_of_the_wrong_kind_never_breaks_a_page(do, value):
    things = [thing | {"facts": dict.fromkeys(thing["facts"], value)} for thing in TABLE["things"]]
    do.table = json.dumps(TABLE | {"things": things})
    for request, action in (
        ("show", ""),
        ("list-options", ""),
        ("consult", "lift-off"),
        ("remember", "land"),
    ):
        assert do(
            request,
            action=action,
            query="f.player=red&f.site.name=Ceres&f.site.factory=opponent" * bool(action),
        )


def test_a_typed_dispute_takes_the_craft_and_site_that_it_names(do, client):
    address = do("consult", action="land", query="v=1&q=can+Green+land+on+Ceres&action=land")["go"]
    assert {"the.player=Green", "t.net_thrust=7", "t.site.size=6"} <= set(address.split("&"))
    assert "Site" in do("consult", action="land", query=address.partition("?")[2])["html"]
    assert "net thrust 7" in BeautifulSoup(client.get(address).text, "lxml").select_one("#taken").text


def test_what_comes_next_is_handed_the_mass_that_was_boosted(do):
    do("make", action="boost", query="f.mass=4&t.wt=9&moves=1")
    assert "f.mass_change=4" in BeautifulSoup(do("show")["html"], "lxml").select_one(".menu a")["href"]


def test_a_question_about_a_number_shows_its_threshold(client):
    page = BeautifulSoup(client.get("/hf3/check/land?f.site.size=4&f.site.factory=nobody").text, "lxml")
    assert "net thrust 5 or more" in page.select_one(".threshold").text


def test_the_box_answers_with_a_limit(client):
    words = {"ruleset": "hf3", "q": "what thrust do I need to land on a size 6"}
    page = BeautifulSoup(client.get("/search", query_string=words, follow_redirects=True).text, "lxml")
    assert "net thrust 7 or more" in page.select_one("#answer").text


@pytest.mark.parametrize("game", ["hf3", "hf4"])
@pytest.mark.parametrize("words", ["can Red land on a size 9 site", "Red lands with wet mass 12, is that ok"])
def test_a_typed_dispute_settles_on_one_address_with_the_tables_facts(client, game, words):
    sent = {"table": json.dumps(TABLE | {"ruleset": game, "without": []}), "action": "land"}
    query = urlencode({"v": 1, "q": words, "action": "land"})
    address = client.post(f"/{game}/table/do/consult", data=sent | {"query": query}).json["go"]
    assert "t.base_thrust=3" in address
    assert (
        "html"
        in client.post(f"/{game}/table/do/consult", data=sent | {"query": address.partition("?")[2]}).json
    )
