"""A browser has no compiled packages, and must find what a server does."""

import json
import os
import subprocess
import sys

from snowballstemmer.english_stemmer import EnglishStemmer
from Stemmer import Stemmer

from benchmarks.search import queries
from kg.library import shelf_of
from kg.search.words import words

COMPILED = ["numpy", "Stemmer", "rapidfuzz", "onnxruntime", "tokenizers", "pydantic", "lxml"]
SCRIPT = f"""
import json, sys
sys.modules.update(dict.fromkeys({COMPILED}))
from kg.library import Library
library = Library()
print(json.dumps([[library.search(q, ruleset="sc"), library.actions("sc", q)] for q in sys.argv[1:]]))
"""


def test_search_and_routing_give_the_same_without_compiled_packages(library):
    texts = [trial.text for trial in queries() if trial.ruleset == "sc"] + ["misile bsae", "3.5.1"]
    expected = [[library.search(q, ruleset="sc"), library.actions("sc", q)] for q in texts]
    printed = subprocess.check_output(
        [sys.executable, "-c", SCRIPT, *texts], env=os.environ | {"TABLEJUDGE_HOME": str(library.home)}
    )
    assert json.loads(printed) == json.loads(json.dumps(expected))
    assert expected[-2][0]["searched_for"] == "missile base"


def test_both_stemmers_agree_on_every_word_of_the_shipped_games(library):
    clauses = [clause for index in shelf_of(library).indexes() for clause in index.rulebook.clauses]
    said = sorted({word for clause in clauses for word in words(" ".join([clause.text, *clause.questions]))})
    assert EnglishStemmer().stemWords(said) == Stemmer("english").stemWords(said)
