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


CORE = b"""Tin Rockets

H. Movement
H5. Burns. Each burn costs one marble.
H6. Landing. A craft sets down in one of two ways.
a. Soft landing. Your pull must beat the rock's weight.
b. Sky brakes. A rock with air lets you land anyway.
"""


def test_a_companion_fills_a_gap_with_its_items_and_leads_back_to_its_game(send, visit):
    assert send(content=CORE, companion_of="hf4").status_code == 200
    (beyond,) = visit("/hf4/check/land").select(".beyond")
    assert "A rock with air" in beyond.text
    tabs = visit(beyond.a["href"]).select(".tabs a")
    assert [tab["href"] for tab in tabs] == ["/?ruleset=hf4", "/hf4/check", "/tin/", "/tin/export"]
