"""The picker, and when the saved game changes."""

import pytest

from kg.errors import BadInput
from kg.manifest import read_manifest

OURS = "/?ruleset=hf3&without=combat"


def test_the_picker_leads_with_the_featured_game_and_says_what_hf3_is(visit):
    entries = visit("/").select(".games li")
    assert "hf4" in entries[0].text
    assert "fans' renumbered text" in next(entry.text for entry in entries if "hf3" in entry.text)


def test_the_core_game_is_one_tap(visit):
    button = visit("/").select_one(".games button")
    assert button.text == "Core game"
    visit("/setup", data={"ruleset": "hf4", button["name"]: button["value"]})
    page = visit("/")
    assert "without=module-1,module-2,module-3,futures" in page.url
    assert "Core game" in page.select_one(".our-game").text
    visit("/setup", 400, data={"ruleset": "hf4", "preset": "cor"})


def test_a_preset_names_only_modules_that_exist():
    with pytest.raises(BadInput, match="a preset names 'tugs'"):
        read_manifest('id = "a"\ntitle = "A"\n[[preset]]\nid = "core"\nwithout = ["tugs"]')


@pytest.mark.parametrize(
    "link", ["/?ruleset=", "/?ruleset=hf2", "/?ruleset=hf3", "/?ruleset=hf3&without=bernal"]
)
def test_no_link_changes_the_saved_game(visit, link):
    visit(OURS)
    assert "still High Frontier 3 (without Combat)" in visit(link).select_one(".saved-game").text
    page = visit("/")
    assert (page.url, page.select(".saved-game")) == (OURS, [])


def test_a_friends_game_is_saved_when_asked(visit):
    visit(OURS)
    form = visit("/?ruleset=hf3&without=bernal").select_one(".saved-game")
    modules = [box["value"] for box in form.select("[name=module]")]
    visit("/setup", data={"ruleset": "hf3", "module": modules})
    assert visit("/").url == "/?ruleset=hf3&without=bernal"


def test_a_friends_whole_book_link_shows_the_whole_book(app, visit):
    friend = app.test_client()
    friend.post("/setup", data={"ruleset": "hf3", "whole": "yes"})
    visit(OURS)
    for link in (friend.get("/hf3/J1").location, "/?ruleset=hf3"):
        page = visit(link)
        assert "whole book" in page.select_one(".our-game").text
        assert "whole book" in visit(page.find("a", string="Book")["href"]).select_one(".our-game").text
    assert "Illegal" in visit("/hf3/check/land?book=whole&f.site.size=4&f.net_thrust=3").text


@pytest.mark.parametrize(("answer", "on"), [("add", ["support", "bernal"]), ("drop", [])])
def test_a_module_without_what_it_needs_is_asked_about(client, visit, answer, on):
    ticks = {"ruleset": "hf3", "module": "bernal"}
    asked = visit("/setup", 422, data=ticks)
    assert asked.select_one("[role=alert]").text == "Bernals cannot be played without Supports."
    assert client.get_cookie("tablejudge-game") is None
    visit("/setup", data={**ticks, "lacking": answer})
    assert [box["value"] for box in visit("/setup").select("[name=module][checked]")] == on
