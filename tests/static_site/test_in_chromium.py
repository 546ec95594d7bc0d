"""The static site on a phone: a first visit, then a new browser with no network, and an update."""

import re
import shutil
from contextlib import contextmanager
from html import unescape
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect
from werkzeug.datastructures import MultiDict

from benchmarks.cases import GAMES, cases
from benchmarks.site import DISPUTES
from benchmarks.static_host import PATIENCE_MS, hosting, phone
from kg.library import Library
from web.app import create_app
from web.pages.answers import Answers
from web.pages.game import Game
from web.static_site.build import build

WEAK = "hf3/check/land?v=1&f.site.size=4&f.net_thrust=3&f.site.factory=nobody"
RULINGS_OF_EACH_GAME = 50
THURSDAY = b"""
ruleset = "hf3"
id = "thursday"
title = "Our Thursday rules"

[[house_rule]]
clause = "H5.1"
text = "Any rocket may land."
waive = true
"""
KITES = "\n\n".join(f"{n}. Kite rule {n}\n\nA zebrawood kite climbs {n} spaces." for n in range(1, 9))
FETCH_EACH = """async (urls) => {
  const texts = [];
  for (const url of urls) texts.push(await (await fetch(url)).text());
  return texts;
}"""
# It resolves once the browser has installed what the host now has, or has given that up.
TRY_TO_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  return Boolean(registration.waiting);
}"""


@pytest.fixture(scope="module")
def ours(tmp_path_factory):
    library = Library(tmp_path_factory.mktemp("home"))
    library.add("thursday.toml", data=THURSDAY)
    library.add("kites.txt", as_="kites", data=KITES.encode())
    return library


@pytest.fixture(scope="module")
def host(ours, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build(ours, folder, own_books=True)
    with hosting(folder) as host:
        yield host


@pytest.fixture(scope="module")
def visited(host, tmp_path_factory):
    """The profile of a phone whose first visit was to a shared link."""
    profile = tmp_path_factory.mktemp("phone")
    with phone(profile) as page:
        page.goto(host.url + WEAK)
        expect(page.get_by_role("progressbar")).to_be_visible()
        page.locator("#verdict").or_(page.get_by_text("could not be set up")).wait_for()
        expect(page.locator("body")).to_contain_text("Illegal under H5.1")
    return profile


@pytest.fixture
def profile(visited, tmp_path):
    return shutil.copytree(visited, tmp_path / "phone", symlinks=True)


@contextmanager
def with_no_network(host, profile):
    """A new browser. Besides its own switch, the host drops every connection."""
    host.is_reachable = False
    try:
        with phone(profile, offline=True) as page:
            errors = []
            page.on("pageerror", lambda error: errors.append(str(error)))
            # The worker warns when it has to start from the source, which is ten times slower.
            page.context.on("console", lambda said: said.type == "warning" and errors.append(said.text))
            yield page
        assert errors == []
    finally:
        host.is_reachable = True


def tap(page, control):
    with page.expect_navigation():
        control.first.tap()


def press(page, name):
    tap(page, page.get_by_role("button", name=name, exact=True))


def shows(page, words, selector="main"):
    expect(page.locator(selector).first).to_contain_text(words, timeout=PATIENCE_MS // 8)


def settle(page):
    """Until the table has been consulted, the page may still load itself again."""
    page.locator("main[aria-busy=false]").wait_for()


def add_player(page, name):
    page.get_by_text("Add a player").tap()
    page.get_by_label("The player's name").fill(name)
    page.get_by_role("button", name="Add", exact=True).last.tap()
    shows(page, f"Added {name}")


def test_the_book_is_read_though_the_runtime_never_comes(host, tmp_path):
    [wasm] = host.folder.glob("static/*/*.wasm")
    aside = wasm.rename(tmp_path / wasm.name)
    try:
        with phone(tmp_path / "phone") as page:
            page.goto(f"{host.url}hf3/H5.4")
            shows(page, "Factory-Assisted", "h1")
            tap(page, page.locator("a[rel=next]"))
            shows(page, "H5.4.1", "h1")
            shows(page, "The host has no pyodide.asm.wasm", ".readiness")
            # No file stands for this address, so 404.html must find the site's scripts.
            page.goto(f"{host.url}hf3/H5.4/editions")
            shows(page, "You can still read the book", ".readiness")
    finally:
        aside.rename(wasm)


def test_with_no_network_it_settles_a_dispute_and_keeps_the_table_and_house_rules(host, profile):
    with with_no_network(host, profile) as page:
        page.goto(f"{host.url}setup?ruleset=hf3")
        tap(page, page.locator("form[method=post] button.primary"))
        page.get_by_role("searchbox").fill("can my rocket land on a size 3 site with net thrust 5")
        press(page, "Ask")
        settle(page)
        shows(page, "Legal", "#verdict")

        page.goto(f"{host.url}{WEAK}&with=thursday")
        settle(page)
        shows(page, "Legal", "#verdict")
        page.goto(host.url + WEAK)
        settle(page)
        tap(page, page.get_by_role("link", name="We play it differently"))
        tap(page, page.locator('.menu a[href*="change=lift"]'))
        for box in page.locator("[name=also]").all():
            box.check()
        press(page, "Play it this way")
        settle(page)
        shows(page, "Legal", "#verdict")

        page.goto(f"{host.url}hf3/table")
        add_player(page, "Zoë")
        page.get_by_role("button", name="To another phone").tap()
        page.get_by_role("img", name="The link as a QR code").wait_for()
        page.goto(f"{host.url}hf3/check/income?f.wt=4&f.politics=start")
        settle(page)
        press(page, "Make the move")
        settle(page)

    with with_no_network(host, profile) as page:
        page.goto(host.url)
        shows(page, "High Frontier 3", ".our-game")
        tap(page, page.get_by_role("link", name="Table", exact=True))
        shows(page, re.compile(r"Zoë.*WT 6", re.DOTALL), ".card")
        page.goto(f"{host.url}search?ruleset=kites&q=zebrawod")
        shows(page, "A zebrawood kite climbs")
        page.goto(f"{host.url}sc/export")
        with page.expect_download() as download:
            page.get_by_role("button", name="Markdown").tap()
        assert "3.5.1" in download.value.path().read_text("utf-8")
        assert page.goto(f"{host.url}no-such-game/").status == 404
        session = page.context.new_cdp_session(page)
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def link(move):
    setup = MultiDict({key: ",".join(move[key]) for key in ("with", "without") if move.get(key)})
    return Answers.blank(Game.of(move["ruleset"], setup), move["action"]).changed(move["facts"]).url()[1:]


def main_part(html):
    return unescape(html[html.index("<main") : html.index("</main>")])


def test_two_hundred_rulings_are_the_servers_word_for_word(ours, host, profile):
    server = create_app(ours)
    paths = [f"{game}/ask?{urlencode({'q': text})}" for game, text in DISPUTES.items()]
    paths += [f"{game}/coverage" for game in GAMES]
    with server.test_request_context():
        for game in GAMES:
            moves = [case["move"] for case in cases(game) if case["expect"]["verdict"] != "needs-facts"]
            moves = [move for move in moves if move.get("facts") and not {"table", "layers"} & set(move)]
            paths += map(link, moves[:: len(moves) // RULINGS_OF_EACH_GAME][:RULINGS_OF_EACH_GAME])
    with with_no_network(host, profile) as page:
        page.goto(host.url)
        found = dict(zip(paths, page.evaluate(FETCH_EACH, [host.url + path for path in paths]), strict=True))
    assert sum('id="verdict"' in html for html in found.values()) >= 200
    client = server.test_client(use_cookies=False)
    for path, html in found.items():
        assert main_part(html) == main_part(client.get(f"/{path}", base_url=host.url).text), path


def versions(page):
    """Of the page's own scripts and styles, and of the files on the device."""
    names = "\n".join(page.evaluate("caches.keys()"))
    used = set(re.findall(r"/static/([0-9a-f]{12})/", page.content()))
    return used, set(re.findall(r"^tablejudge-files \S+ (\w+)$", names, re.MULTILINE))


def test_an_update_never_mixes_old_and_new_files_or_loses_the_table(
    ours, host, profile, tmp_path, monkeypatch
):
    [old_pack] = host.folder.glob("static/*/python.bin")
    old, new = old_pack.parent.name, build(ours, tmp_path / "site", ["sc"]).version
    new_pack = tmp_path / "site/static" / new / "python.bin"
    whole = new_pack.read_bytes()
    with phone(profile) as page:
        page.goto(f"{host.url}?ruleset=sc")
        page.goto(f"{host.url}sc/table")
        add_player(page, "Ada")
        table = page.evaluate("JSON.stringify(localStorage)")
        cookies = f"async () => (await caches.match('{host.url}cookies.json')).text()"
        saved_game = page.evaluate(cookies)

        # The host is in the middle of an upload: one file is still the old one.
        new_pack.write_bytes(old_pack.read_bytes())
        monkeypatch.setattr(host, "folder", tmp_path / "site")
        assert not page.evaluate(TRY_TO_UPDATE)
        assert page.goto(f"{host.url}hf3/H5.4").ok
        assert versions(page)[0] == {old}

        new_pack.write_bytes(whole)
        host.served.clear()
        assert page.evaluate(TRY_TO_UPDATE) or page.evaluate(TRY_TO_UPDATE)
        assert [file for file in host.served if file.suffix == ".wasm"] == []
        other = page.context.new_page()
        other.goto(f"{host.url}sc/table")
        assert versions(other) == ({old}, {old, new})
        with other.expect_navigation():
            press(page, "Update")
        assert versions(page) == versions(other) == ({new}, {new})

    with with_no_network(host, profile) as page:
        page.goto(f"{host.url}sc/table")
        shows(page, "Added Ada")
        assert (page.evaluate("JSON.stringify(localStorage)"), page.evaluate(cookies)) == (table, saved_game)
        assert page.goto(f"{host.url}hf3/H5.4").status == 404
