import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.cases import GAMES
from benchmarks.search import TOP, plain_fts5, queries, searching
from kg.errors import BadInput, NotFound, TooLarge
from kg.library import shelf_of
from kg.search.query.synonyms import Synonyms
from tests.library.books import KITES, add
from web.api import replies
from web.api.ruling_reply import Ruling
from web.app import create_app


def refs(library, query, **options):
    return [hit["ref"] for hit in library.search(query, **options)["hits"]]


def share(trials, find):
    return sum(trial.passes(find) for trial in trials) / len(trials)


@pytest.mark.parametrize(
    ("typed", "ref"),
    [
        ("h5.4", "hf3:H5.4"),
        ("H 5.4.", "hf3:H5.4"),
        ("h5-4", "hf3:H5.4"),
        ("h54", "hf3:H5.4"),
        ("hf3 rule h5.4", "hf3:H5.4"),
        ("HF3:h5.4", "hf3:H5.4"),
        ("what does H5.4 say about moons?", "hf3:H5.4"),
        ("[3d4C]", "hf4:3D4c"),
        ("3D4 (c)", "hf4:3D4c"),
        ("rule 3D4, item c", "hf4:3D4c"),
        ("§14.5 b", "hf2:14.5B"),
        ("section 3.5 para 1", "sc:3.5.1"),
        ("paragraph 1 of section 3.5", "sc:3.5.1"),
    ],
)
def test_an_id_typed_any_way_comes_first(library, typed, ref):
    assert refs(library, typed, ruleset=ref.partition(":")[0])[0] == ref


@pytest.mark.parametrize("game", GAMES)
def test_every_clause_is_first_for_its_own_id(library, game):
    ids = [clause["id"] for clause in library.clauses(game)["clauses"]]
    assert [refs(library, id.lower(), ruleset=game, limit=1) for id in ids] == [
        [f"{game}:{id}"] for id in ids
    ]


def test_an_id_in_several_books_shows_each_by_name(fresh):
    add(fresh, KITES)
    hits = fresh.search("2.2")["hits"]
    named = {hit["ref"]: hit["book"] for hit in hits if hit["matched"] == "id"}
    assert named == {"sc:2.2": "Stellar Conquest", "kites:2.2": "Kites"}


def test_a_glossary_term_gives_its_definition_and_its_clause(library):
    found = library.search("what does dirtside mean?", ruleset="hf3")
    assert found["terms"][0]["name"].casefold() == "dirtside"
    assert found["hits"][0]["ref"] in found["terms"][0]["refs"]


def test_a_quotation_finds_only_those_words_in_that_order(fresh):
    add(fresh, KITES)
    (hit,) = fresh.search('"never falls"', ruleset="kites")["hits"]
    assert (hit["id"], [hit["snippet"][a:b] for a, b in hit["highlights"]]) == ("2.3", ["never falls"])
    assert "quotation marks" in fresh.search('"falls never"', ruleset="kites")["notice"]


def test_a_typo_is_mended_and_the_reader_is_told(library):
    found = library.search("crash hazzard", ruleset="hf3")
    assert (found["searched_for"], found["hits"][0]["id"]) == ("crash hazard", "H6.1")


def test_slang_finds_a_word_that_the_book_lacks(library):
    assert "hf3:H4.2.2" in refs(library, "Hohmann", ruleset="hf3", limit=TOP)


def test_a_hit_has_highlights_its_place_and_its_exceptions(library):
    hit = library.search("powered landing thrust", ruleset="hf3")["hits"][0]
    assert (hit["id"], hit["source"]) == ("H5.1", "summary")
    marked = {hit["snippet"][a:b].lower()[:4] for a, b in hit["highlights"]}
    assert {"land", "thru"} <= marked <= {"land", "powe", "thru"}
    assert [above["id"] for above in hit["trail"]] == ["H", "H5"]
    assert "H5.4" in [exception["id"] for exception in hit["excepted_by"]]


@pytest.mark.parametrize("ruleset", ["hf3", None])
def test_a_module_that_is_out_leaves_the_hits(library, ruleset):
    kept = {f"hf3:{clause['id']}" for clause in library.clauses("hf3", without=["bernal"])["clauses"]}

    def found(**setup):
        return {r for r in refs(library, "ersatz bernal", ruleset=ruleset, **setup) if r.startswith("hf3:")}

    assert found(without=["bernal"]) <= kept
    assert not found() <= kept


def test_an_id_that_is_out_of_play_says_so(library):
    found = library.search("B5", ruleset="hf3", without=["bernal"])
    assert "hf3:B5 is out of play" in found["notice"]


@pytest.mark.parametrize("query", ["", "the of a", "xyzzy plugh", "recipe for banana bread"])
def test_when_nothing_fits_it_says_so(library, query):
    found = library.search(query, ruleset="hf3")
    assert found["hits"] == []
    assert found["notice"].startswith("No clause fits. Try other words, or a clause's ID.")


@pytest.mark.parametrize(
    "query", ["line-of-sight", '"unclosed', "NEAR(", "*", '""', "a AND OR", "title:x", "\0", "\ud800", "٣.٥"]
)
def test_query_syntax_is_only_text(library, query):
    replies.Hits.model_validate(library.search(query))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["land", '"', "H5.4", "(", "ß", "-", " ", "para 1"]) | st.text(max_size=5)))
def test_highlights_lie_in_order_inside_any_snippet(library, pieces):
    for hit in library.search("".join(pieces), ruleset="hf3")["hits"]:
        edges = [0, *(edge for span in hit["highlights"] for edge in span), len(hit["snippet"])]
        assert edges == sorted(edges)


@pytest.mark.parametrize(
    ("query", "options", "error", "says"),
    [
        ("land", {"ruleset": "hf9"}, NotFound, "no ruleset"),
        ("land", {"without": ["bernl"]}, BadInput, "no module"),
        ("land", {"limit": 0}, BadInput, "limit"),
        ("land " * 300, {}, TooLarge, "limit is 1000"),
    ],
)
def test_bad_input_names_its_cause(library, query, options, error, says):
    with pytest.raises(error, match=says):
        library.search(query, **options)


def test_malformed_synonyms_are_named():
    with pytest.raises(BadInput, match=r"synonyms\.toml: write 'fuel'"):
        Synonyms('fuel = "gas"')


def test_a_companion_joins_its_hosts_search_until_it_is_removed(fresh):
    add(fresh, KITES, companion_of="hf2")
    assert refs(fresh, "tangled kites", ruleset="hf2")[0] == "kites:2.2"
    assert refs(fresh, "2.1", ruleset="hf2", without=["bernal"])[0] == "kites:2.1"
    fresh.remove("kites")
    assert "kites:2.2" not in refs(fresh, "tangled kites", ruleset="hf2")


def test_a_book_with_no_actions_answers_a_move_with_clauses_and_no_verdict(fresh):
    add(fresh, KITES)
    ruling = fresh.check({"ruleset": "kites", "action": "launch my kite", "facts": {"wind": 3}})
    Ruling.model_validate(ruling)
    assert (ruling["verdict"], ruling["closest"][0]["id"]) == (None, "2.1")
    assert fresh.actions("kites", "launch my kite") == {"actions": []}


def test_the_api_gives_what_the_library_does(library):
    client = create_app(library).test_client()
    reply = client.get("/api/v1/search?q=land&ruleset=hf3&without=bernal,combat&limit=2")
    assert reply.json == library.search("land", ruleset="hf3", without=["bernal", "combat"], limit=2)
    assert client.get("/api/v1/search").status_code == 400
    assert client.get("/healthz").json["search"] == shelf_of(library).searcher.status()["search"] == "keyword"


@pytest.mark.parametrize("books", ["library", "official"])
def test_keywords_alone_answer_most_table_talk(request, books):
    library = request.getfixturevalue(books)
    assert share(queries(), searching(library)) >= 0.75 > share(queries(), plain_fts5(library))


@pytest.mark.parametrize("books", ["library", "official"])
def test_keywords_alone_meet_the_key(request, shared, books):
    find, trials = searching(request.getfixturevalue(books)), queries(shared / "key")
    assert share([trial for trial in trials if trial.within == 1], find) == 1
    assert share([trial for trial in trials if trial.within == TOP], find) >= 0.85
