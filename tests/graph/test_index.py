from dataclasses import replace

import pytest

from kg.errors import NotFound
from kg.graph.index import Index
from kg.manifest import Manifest
from kg.model import Clause, Ref, Rulebook
from kg.modules import choose


def index_of(*ids, name="core"):
    book = Rulebook(name, "Core", "official", tuple(Clause(id, "") for id in ids))
    return Index.of(book, Manifest(name, "Core"))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("h5.4", "H5.4"),
        (" H 5.4. ", "H5.4"),
        ("CORE: h5 4", "H5.4"),
        ("3 d4 (C)", "3D4c"),
        ("§3.5.1", "3.5.1"),
        ("m1~2", "M1~2"),
        ("1a", "1a"),
        ("1A", "1A"),
        ("351", None),
        ("other:H5.4", None),
        ("", None),
    ],
)
def test_an_id_is_found_however_it_is_typed(typed, meant):
    assert index_of("H5.4", "3D4c", "3.5.1", "M1", "M1~2", "1a", "1A").find(typed) == meant


def test_a_missing_clause_suggests_its_neighbours(boats):
    with pytest.raises(NotFound, match=r"no clause 'B1\.9'.*B1\.1"):
        boats.clause("B1.9")


@pytest.mark.parametrize(
    ("relation", "id", "expected"),
    [
        ("children", "A", ("A1", "A2", "A2~2")),
        ("ancestors", "B1.1", ("B", "B1")),
        ("references", "A1", ("B1", "A2")),
        ("references", "A2", ()),
        ("referenced_by", "B1", ("A1",)),
        ("external", "A1a", ("Z9", "Y1c")),
        ("exception_to", "B1", ("A2",)),
        ("excepted_by", "B1", ("B1.1",)),
        ("changed_by", "A1", ("C",)),
        ("twins", "A2", ("A2~2",)),
        ("twins", "A2~2", ("A2",)),
        ("condition", "B1.1", "storms and whales"),
        ("condition", "A1", None),
    ],
)
def test_relations(boats, relation, id, expected):
    assert getattr(boats, relation)(id) == expected


def test_a_clause_leaves_play_with_its_ancestors_module(boats):
    calm = choose(boats.rulebook.modules, without=["storms"])
    assert [id for id in ("A1", "B1", "C") if boats.in_play(id, calm)] == ["A1", "C"]
    assert all(boats.in_play(id, None) for id in boats.rulebook.by_id)


def test_external_references_resolve_into_a_companion(boats):
    joined = replace(boats, companions=(index_of("Z9", "Y1"),))
    assert boats.companion_ref("Z9") is None
    assert joined.companion_ref("Z9") == Ref("core", "Z9")
    assert joined.companion_ref("Y1c") == Ref("core", "Y1")
    assert joined.companion_ref("Y2") is None
    assert joined.citing(Ref("core", "Y1")) == ("A1a",)
