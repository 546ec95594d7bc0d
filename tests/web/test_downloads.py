"""The export page's files."""

import threading

import pytest

from web import downloads

TICKS = "/hf3/export?module=support&module=bernal&module=freighter&module=colonist&module=gw-thruster"


def test_a_download_follows_the_ticks_and_saves_nothing(client, library):
    reply = client.get(f"{TICKS}&module=endgame&plain=yes&file=md")
    assert reply.data == library.export("hf3", "md", without=["combat"], editorial_notes=False)
    assert reply.headers["Content-Disposition"].endswith("=hf3-without-combat-no-notes.md")
    assert "Set-Cookie" not in reply.headers


@pytest.mark.parametrize(
    ("address", "name"),
    [
        ("/sc/export?whole=yes&file=html-letter", "sc-letter.html"),
        ("/api/v1/rulesets/sc/export?format=md&with=default", "sc-standard.md"),
        ("/hf4/export?file=md", "hf4-core.md"),
    ],
)
def test_a_file_is_named_after_its_setup(client, address, name):
    assert client.get(address).headers["Content-Disposition"] == f"attachment; filename={name}"


def test_a_refusal_is_a_page_that_says_why(visit, monkeypatch):
    assert "without Supports" in visit("/hf3/export?module=bernal&file=md", 422).text
    assert "no format" in visit(f"{TICKS}&file=doc", 400).text
    monkeypatch.setattr(downloads, "_turns", threading.Semaphore(0))
    assert "Try again soon" in visit(f"{TICKS}&file=md", 429).select_one("[role=alert]").text
