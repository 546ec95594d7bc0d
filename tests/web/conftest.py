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
def hostile():
    return HOSTILE.encode()


@pytest.fixture
def own_library(tmp_path):
    return Library(tmp_path / "home")
