"""Search by meaning. These use the real model, on one small book."""

import os
import threading
import time

import pytest

from kg.graph.index import Index
from kg.judge import Judge
from kg.library.games import Game
from kg.search import Searcher
from kg.search.meaning import loading
from kg.search.meaning.files import FOLDER_VARIABLE, VECTORS, NoModel, locate
from tests.library.books import FERRY

PARAPHRASE = "sailing after sunset"


class Ferry:
    """A library of one game."""

    def __init__(self):
        game = Game("ferry", "ferry_rules")
        self.index = Index.of(game.summary(), game.manifest)
        self._judge = Judge(self.index, game.package)

    def indexes(self):
        return [self.index]

    def judge(self, name):
        return self._judge

    def synonyms(self, name):
        return ""

    def ask(self, searcher, query=PARAPHRASE):
        found = searcher.search(query, [(self.index, None)], 1)
        return found["search"], [hit["id"] for hit in found["hits"]]


@pytest.fixture
def ferry(monkeypatch):
    monkeypatch.syspath_prepend(FERRY.parent)
    monkeypatch.delenv(loading.MODE_VARIABLE)
    return Ferry()


@pytest.fixture(scope="module")
def files():
    try:
        return locate(fetch=True)
    except NoModel as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))


def wait_until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.02)
    pytest.fail("the background work never ended")


def test_the_model_finds_a_rule_that_shares_no_word_with_the_query(files, ferry, tmp_path):
    searcher = Searcher(ferry, tmp_path)
    assert ferry.ask(searcher) == ("keyword", [])
    assert searcher.build(print)["embedded"] > 0
    assert ferry.ask(searcher) == ("hybrid", ["A8"])
    assert ferry.ask(searcher, "income tax refund form") == ("hybrid", [])

    restarted = Searcher(ferry, tmp_path)
    assert ferry.ask(restarted) == ("hybrid", ["A8"])
    assert restarted.build(print)["embedded"] == 0


def test_search_does_not_wait_for_the_model(files, ferry, tmp_path, monkeypatch):
    fetched = threading.Event()
    monkeypatch.setattr(loading, "locate", lambda fetch: fetched.wait(60) and files)
    searcher = Searcher(ferry, tmp_path)
    searcher.start()
    assert ferry.ask(searcher, "raft") == ("keyword", ["A2"])
    assert searcher.status()["detail"] == loading.PREPARING
    fetched.set()
    wait_until(lambda: searcher.status()["search"] == "hybrid")
    assert ferry.ask(searcher) == ("hybrid", ["A8"])


def test_a_named_folder_serves_and_damaged_vectors_are_made_again(files, ferry, tmp_path, monkeypatch):
    for file in files:
        (tmp_path / file.name).write_bytes(file.read_bytes())
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    (tmp_path / VECTORS).write_text("no database")
    Searcher(ferry, tmp_path).build(print)
    assert ferry.ask(Searcher(ferry, tmp_path)) == ("hybrid", ["A8"])


@pytest.mark.parametrize(
    ("held", "says"), [((), "must hold"), (("tokenizer.json", "model.onnx"), "cannot be run")]
)
def test_without_a_usable_model_it_stays_on_keywords_and_says_why(ferry, tmp_path, monkeypatch, held, says):
    for name in held:
        (tmp_path / name).write_text("damaged")
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    searcher = Searcher(ferry, tmp_path)
    searcher.start()
    wait_until(lambda: says in searcher.status()["detail"])
    assert ferry.ask(searcher, "raft") == ("keyword", ["A2"])


def test_keyword_mode_never_looks_for_the_model(ferry, tmp_path, monkeypatch):
    monkeypatch.setenv(loading.MODE_VARIABLE, "keyword")
    monkeypatch.setattr(loading, "locate", lambda fetch: pytest.fail("it looked"))
    searcher = Searcher(ferry, tmp_path)
    searcher.start()
    assert ferry.ask(searcher, "raft") == ("keyword", ["A2"])
    with pytest.raises(NoModel, match="TABLEJUDGE_SEARCH=keyword"):
        searcher.build(print)
