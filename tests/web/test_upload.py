from io import BytesIO

import pytest
from bs4 import BeautifulSoup

from web.app import create_app

TOKEN = "a-token"


@pytest.fixture
def client(own_library):
    return create_app(own_library, upload_token=TOKEN).test_client()


@pytest.fixture
def send(client, hostile):
    page = BeautifulSoup(client.get(f"/upload?token={TOKEN}", follow_redirects=True).text, "lxml")

    def send(headers=None, content=hostile, **fields):
        form = {"key": page.select_one("[name=key]")["value"], "file": (BytesIO(content), "tin.txt")}
        return client.post("/upload", data=form | fields, headers=headers)

    return send


def added(library):
    return [ruleset["id"] for ruleset in library.rulesets()["rulesets"] if not ruleset["shipped"]]


def test_a_book_is_added_and_can_be_read_at_once(send, client):
    assert "Added" in send({"Origin": "http://localhost", "Sec-Fetch-Site": "same-origin"}).text
    assert client.get("/tin/2.1").status_code == 200


def test_a_book_may_be_larger_than_any_other_request(send, hostile):
    assert send(content=hostile + b"\nMore words about nothing.\n" * 45_000).status_code == 200


def test_the_plain_wsgi_app_has_no_upload(app):
    assert app.test_client().post("/upload").status_code in (404, 405, 308)
    assert "upload" not in app.blueprints


@pytest.mark.parametrize("query", ["", "?token=wrong", "?token=é"])
def test_only_a_browser_with_the_token_is_let_in(client, query):
    assert client.get(f"/upload{query}").status_code == 403
    assert client.post(f"/upload{query}").status_code == 403
    assert "Add a book" not in client.get("/").text


@pytest.mark.parametrize(
    ("headers", "fields"),
    [
        ({"Sec-Fetch-Site": "cross-site"}, {}),
        ({"Sec-Fetch-Site": "same-site"}, {}),
        ({"Origin": "http://other.invalid"}, {}),
        ({"Origin": "null"}, {}),
        ({}, {"key": ""}),
    ],
)
def test_a_request_from_another_site_adds_nothing(send, own_library, headers, fields):
    assert send(headers, **fields).status_code == 403
    assert added(own_library) == []


@pytest.mark.parametrize(("given", "says"), [({"content": b""}, "empty"), ({"as": "../up"}, "not a path")])
def test_bad_input_is_named_and_changes_nothing(send, own_library, given, says):
    reply = send(**given)
    assert reply.status_code == 400
    assert says in reply.text
    assert added(own_library) == []


def submit(client, reply, button, **changes):
    """Press a button, as a browser would."""
    page = BeautifulSoup(reply.text, "lxml")
    form = next(each for each in page("button") if each.text.strip() == button).find_parent("form")
    fields = {field["name"]: field.get("value", "") for field in form.select("input:not([type=file])")}
    return client.post(form["action"], data=fields | changes)


def test_the_outline_is_shown_before_saving(send, client, own_library):
    preview = send(step="preview", **{"as": "mine"})
    assert [id.text for id in BeautifulSoup(preview.text, "lxml").select(".outline .id")][:2] == ["1", "1.1"]
    assert "<script>alert" not in preview.text
    assert added(own_library) == []
    assert "Added" in submit(client, preview, "Add it").text
    assert added(own_library) == ["mine"]
    assert "no longer waiting" in submit(client, preview, "Add it").text


def test_an_error_keeps_the_form_and_the_file_and_names_no_flag(send, client, own_library):
    refused = send(step="preview", companion_of="sc", **{"as": "api"})
    page = BeautifulSoup(refused.text, "lxml")
    assert "reserved" in page.select_one(".problem").text
    assert "--" not in page.select_one(".problem").text
    assert (page.select_one("#as")["value"], page.select_one("[selected]")["value"]) == ("api", "sc")
    submit(client, submit(client, refused, "Show what it holds", **{"as": "mine"}), "Add it")
    assert added(own_library) == ["mine"]


def test_an_excerpt_is_asked_about_and_can_be_undone(send, client, hostile):
    send()
    asked = send(content=hostile.partition(b"2. Play")[0])
    assert "3 of the 6 clauses in your copy would go" in asked.text
    assert client.get("/tin/2.1").status_code == 200
    replaced = submit(client, asked, "Replace it")
    assert client.get("/tin/2.1").status_code == 404
    assert "Restored" in submit(client, replaced, "Restore").text
    assert client.get("/tin/2.1").status_code == 200


def test_a_book_is_removed_after_a_question(send, client, own_library):
    asked = submit(client, send(), "Remove tin")
    assert added(own_library) == ["tin"]
    assert submit(client, asked, "Remove it", key="").status_code == 403
    assert "Removed tin" in submit(client, asked, "Remove it").text
    assert added(own_library) == []


def test_a_broken_book_is_shown_as_broken(send, client, own_library):
    send()
    (own_library.home / "books" / "tin" / "ruleset.toml").write_text('id = "tin"\ntitel = "Tin"')
    shown = BeautifulSoup(client.get("/upload").text, "lxml").select_one("#book-tin").text
    assert "broken" in shown
    assert "Did you mean title?" in shown


@pytest.mark.parametrize("name", ["hf4.txt", "conflict.txt"])
def test_a_games_own_rulebook_is_recognised_when_the_game_is_picked(send, shared, own_library, name):
    file = BytesIO((shared / "rulebooks" / "hf4.txt").read_bytes()), name
    assert "the official text of" in send(file=file, companion_of="hf4").text
    assert own_library.clause("hf4:3D4c")["source"] == "official"
    assert added(own_library) == []


def test_a_companion_leads_back_to_its_game(send, visit):
    assert send(companion_of="hf4").status_code == 200
    tabs = visit("/tin/2.1").select(".tabs a")
    assert [tab["href"] for tab in tabs] == [
        "/?ruleset=hf4",
        "/hf4/check",
        "/hf4/table",
        "/tin/",
        "/tin/export",
    ]
