from urllib.parse import urlencode

import pytest
from bs4 import BeautifulSoup

from kg.library import Library
from web.app import create_app

# An invented book whose every part tries to be markup.
MARKUP = "<script>alert(1)</script>"
HOSTILE = f"""Tin {MARKUP} Rules

1. Setup {MARKUP}
1.1 Deal {MARKUP}. Each player takes three cards {MARKUP}, as in 2.1.
1.2 Hands. "Hand" means the cards {MARKUP} that a player holds.
2. Play
2.1 Draw. Draw one card into your hand. See 9.9.
2.2 Skip. Exception to 2.1: {{{{ 7 * 7 }}}} cards are never drawn.
"""


@pytest.fixture(scope="session")
def app(library):
    return create_app(library)


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def visit(client):
    """A page as a browser without JavaScript would have it, with its last address as `url`."""

    def visit(path, status=200, **form):
        send = client.post if form else client.get
        reply = send(path, follow_redirects=True, **form)
        assert reply.status_code == status, BeautifulSoup(reply.text, "lxml").get_text(" ", strip=True)
        page = BeautifulSoup(reply.text, "lxml")
        page.url = reply.request.full_path
        return page

    return visit


@pytest.fixture
def press(visit):
    """Send a move's form by the button with this text or value, with `typed` filled in by fact."""

    def press(page, text=None, typed=None, *, value=None, status=200):
        form, sent = page.select_one("form.move"), []
        assert form.get("method", "get") == "get"
        for control in form.select("input[name], select[name]"):
            chosen = (control.select_one("[selected]") or control.option) if control.option else control
            if control.get("type") != "checkbox" or control.has_attr("checked"):
                name = control["name"]
                sent.append((name, (typed or {}).get(name.partition("new.")[2], chosen.get("value", ""))))
        buttons = form.select("button")
        button = next(b for b in buttons if (b.get("value") == value if value else b.text.strip() == text))
        sent.append((button["name"], button.get("value", "")))
        return visit(f"{form['action']}?{urlencode(sent)}", status)

    return press


@pytest.fixture
def hostile():
    return HOSTILE.encode()


@pytest.fixture
def own_library(tmp_path):
    return Library(tmp_path / "home")
