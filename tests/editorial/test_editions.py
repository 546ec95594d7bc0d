import tomllib

import pytest
from click.testing import CliRunner

from kg.editorial.editions import FILE, read_pairs
from kg.errors import BadInput
from kg.library import shelf_of
from tablejudge.cli import main
from web.app import create_app


@pytest.mark.parametrize("game", ["hf2", "hf4"])
def test_every_pair_names_clauses_that_exist_and_has_a_note(library, game):
    shelf = shelf_of(library)
    pairs = read_pairs(game, shelf.games[game].text(FILE))
    assert [ref for ref in pairs if ref.id not in shelf.index(ref.ruleset).rulebook.by_id] == []
    assert all(other.note for others in pairs.values() for other in others)


@pytest.mark.parametrize("texts", ["library", "official"])
def test_the_keys_pairs_are_found_both_ways(request, shared, texts):
    def refs(ref):
        return {other["ref"] for other in request.getfixturevalue(texts).compare(ref)["editions"]}

    for row in tomllib.loads((shared / "key" / "hf2" / "editions.toml").read_text("utf-8"))["pair"]:
        found = refs(row["a"]) & set(row["b"].split("|"))
        assert found, row["a"]
        assert all(row["a"] in refs(other) for other in found)


def test_a_clause_with_no_counterpart_points_to_its_section(library):
    found = library.compare("hf3:H5.4.3")
    assert (found["editions"], found["within"]) == ([], "hf3:H5.4")
    assert library.compare("sc:3.5.1")["editions"] == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[[pair", "not valid TOML"),
        ("pair = 1", "as a \\[\\[pair"),
        ('[[pair]]\nclauses = ["1"]', "pair 1: give the lists"),
        ('[[pair]]\nclauses = ["1"]\ncounterparts = ["2"]\nchanged = true\nnote = ""', "ruleset:ID"),
    ],
)
def test_a_mistake_in_the_pairs_is_named(text, message):
    with pytest.raises(BadInput, match=message):
        read_pairs("old", text)


def test_the_command_and_the_route(library):
    reply = create_app(library).test_client().get("/api/v1/rulesets/hf2/clauses/17.1/editions")
    assert reply.json == library.compare("hf2:17.1")
    done = CliRunner().invoke(main, ["compare", "hf2:17.1"], env={"TABLEJUDGE_HOME": str(library.home)})
    assert "hf3:H5.4 " in done.stdout
    assert "Changed: " in done.stdout


def test_every_chapter_of_the_fourth_edition_is_paired(library):
    shelf = shelf_of(library)
    index = shelf.index("hf4")
    paired = [ref.id for ref in read_pairs("hf4", shelf.games["hf4"].text(FILE)) if ref.ruleset == "hf4"]
    covered = {id for clause in paired for id in (clause, *index.ancestors(clause))}
    chapters = {clause.id for clause in index.rulebook.clauses if clause.parent is None}
    assert chapters - covered == {"2X"}
