"""House rules on the site: writing one from a ruling, and a link that carries them."""

from urllib.parse import urlencode, urlsplit

import pytest
from bs4 import BeautifulSoup

from web.app import create_app

CRASH = "/hf3/check/hazard-roll?v=1&f.pays_to_skip=yes&f.wt=3"
LUNA = "/hf3/check/prospect?v=1&f.isru=0&f.site.luna=yes&f.site.hydration=1"
BERNAL = "/hf3/check/adjust-mass?v=1&f.craft=bernal&f.dry_mass=21&f.wet_mass=30&f.mass_change=5"
GIANT = "/hf3/check/land?v=1&f.net_thrust=12&f.site.size=10"
MARKUP = "<script>alert(1)</script>"
NOTE = (
    f'ruleset="hf3"\nid="ours"\ntitle="{MARKUP}"\n[[house_rule]]\nclause="H5.1"\ntext="Tumbleweed {MARKUP}"\n'
)


@pytest.fixture
def follow(visit):
    def follow(page, words):
        return visit(next(a["href"] for a in page.select("main a") if words in a.text))

    return follow


@pytest.fixture
def save(visit):
    def save(page, status=200, **typed):
        form = page.select_one("form.drafting")
        ticked = (c for c in form.select("input") if c.get("type") != "checkbox" or c.has_attr("checked"))
        sent = [(c["name"], c.get("value", "")) for c in ticked if c["name"] not in typed]
        return visit(f"{form['action']}?{urlencode([*sent, *typed.items(), ('save', 'yes')], True)}", status)

    return save


def verdict(page):
    return page.select_one("section.verdict")["class"][1]


@pytest.mark.parametrize(
    ("address", "choice", "typed"),
    [
        (CRASH, "another number than 4", {"value": "3"}),
        (LUNA, "Luna", {}),
        (BERNAL, "dry mass of 23", {"also": "E2.1/bernal-over-wet-limit"}),
    ],
)
def test_we_play_it_differently(visit, follow, save, own_library, address, choice, typed):
    ruling = visit(address)
    assert verdict(ruling) == "illegal"
    ours = save(follow(follow(ruling, "We play it differently"), choice), reason="It is more fun.", **typed)
    said = ours.select_one("section.house-rules").text
    assert verdict(ours) == "legal"
    assert all(words in said for words in ("House rules applied", "It is more fun.", "By the book alone"))
    file = follow(follow(ours, "Written at our table"), "Save as a file").text
    assert own_library.add("table.toml", data=file.encode())["id"] == "our-table"


def test_a_ban_is_limited_by_the_ticked_facts_and_can_be_taken_out(visit, follow, save):
    form = follow(follow(visit(GIANT), "We play it differently"), "We forbid")
    ours = save(form, only="site.size", **{"is.site.size": ">="})
    assert [verdict(visit(ours.url.replace("size=10", f"size={n}"))) for n in (9, 11)] == ["legal", "illegal"]
    assert "None is on" in follow(follow(ours, "Written at our table"), "Take it out").text


def test_we_ruled(visit, follow, save):
    ruling = visit("/hf3/check/land?v=1&f.net_thrust=2&f.site.name=deimos&f.site.factory=nobody")
    form = follow(follow(ruling, "We ruled"), "We agreed")
    assert "from 1 to" in save(form, 400, value="big").select_one("[role=alert]").text
    ours = save(form, value="3", reason="Our board says so.")
    assert verdict(ours) == "illegal"
    assert "Our standing ruling (Written at our table, 20" in ours.text


def test_a_link_gives_the_same_verdict_where_the_file_is_not_added(visit, own_library):
    own_library.add("a.toml", data=NOTE.encode() + b"set.crash_roll_price = 3")
    page = BeautifulSoup(create_app(own_library).test_client().get(CRASH + "&with=ours").text, "lxml")
    link = urlsplit(page.select_one("#link").text)
    elsewhere = visit(f"{link.path}?{link.query}")
    assert verdict(page) == verdict(elsewhere) == "legal"
    assert "House rules applied" in elsewhere.text


@pytest.mark.parametrize(
    "path", ["/hf3/H5.1?", "/hf3/H5?", "/hf3/house-rules?", "/search?ruleset=hf3&q=tumbleweed&", GIANT + "&"]
)
def test_a_house_rule_stands_by_its_clause_and_stays_text(visit, path):
    page = visit(path + urlencode({"layer": NOTE}))
    assert f"Tumbleweed {MARKUP}" in page.select_one(".house-rule").text
    assert not page.select("main script")


def test_a_pasted_file_is_turned_on_or_refused_with_its_line(visit):
    assert visit("/hf3/house-rules?" + urlencode({"paste": NOTE})).select(".house-rule")
    refused = visit("/hf3/house-rules?" + urlencode({"paste": NOTE + "wave = true"}), 400)
    assert "line 7" in refused.select_one("[role=alert]").text


def test_the_export_form_carries_the_layers_that_are_on(visit, client):
    form = visit("/hf3/export?" + urlencode({"layer": NOTE})).select_one("#export")
    sent = [(box["name"], box["value"]) for box in form.select("input[checked]")]
    reply = client.get(f"{form['action']}?{urlencode([*sent, ('file', 'html')])}")
    assert "hf3-with-ours.html" in reply.headers["Content-Disposition"]
    assert reply.text.count("Tumbleweed &lt;script&gt;") == 2
