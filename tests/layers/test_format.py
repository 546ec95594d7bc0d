"""A mistake is refused with its line and the nearest names, and a file as people save it is not one."""

import pytest

from kg.errors import BadInput, TooLarge
from kg.layers.packing import pack, unpack
from kg.layers.reading import read_layer
from kg.layers.writing import with_rule, without_rule
from kg.library import Library, shelf_of

GOOD = ("H6.1", "set = { crash_roll_price = 3 }")
# The second house rule's clause is on line 10, and its further lines start on line 12.
MISTAKES = [
    (("H5.99", ""), "line 10", "no clause 'H5.99'. Did you mean H5"),
    (("H6.1", "set = { crash_rol_price = 3 }"), "line 12", "Did you mean crash_roll_price"),
    (("H6.1", "[house_rule.set]\n\ncrash = 3"), "line 14", "crash_roll_price"),
    (("H6.1", 'set = { crash_roll_price = "3" }'), "line 12", "takes a whole number"),
    (("H6.1", "set = { crash_roll_price = 99999999 }"), "line 12", "to 1000"),
    (("H6.1", "set = 3"), "line 12", "Write set as in"),
    (("H5.1", "wave = true"), "line 12", "Did you mean waive?"),
    (("H5.1", 'kind = "errata"'), "line 12", "Did you mean erratum?"),
    (("H5.1", 'date = "Thursday"'), "line 12", "Write the date"),
    (("H5.1", 'waive = [\n"A2/moon-treaty",\n"H5.1/too-week"]'), "line 14", "H5.1/too-weak"),
    (("H5.1", "waive = 1"), "line 12", "true, or a list"),
    (("H5", 'forbid = { action = "lnad" }'), "line 12", "Did you mean land"),
    (("H5", "forbid = { when = {} }"), "line 12", "needs the name of a move"),
    (("H5", 'forbid = { action = "land", wen = {} }'), "line 12", "Did you mean when?"),
    (("H5", 'forbid = { action = "land", when = { "site.sise" = 4 } }'), "line 12", "mean site.size"),
    (("H5", 'forbid = { action = "land", when = { site.size = ">= big" } }'), "line 12", "a whole number"),
    (("H5", 'forbid = { action = "land", when = { site.size = "open(1)" } }'), "line 12", "a whole number"),
    (("H5", 'forbid = { action = "land", when = { craft = "> rocket" } }'), "line 12", "is not a number"),
    (("H5", 'settle = { point = "H5/nothing", reading = 1 }'), "line 12", "no open point"),
    (("H5", "reason = “curly”"), "line 12", "straight quotation marks"),
]


@pytest.mark.parametrize(("rule", "line", "advice"), MISTAKES)
def test_a_mistake_is_refused_with_its_line(library, layer, rule, line, advice):
    with pytest.raises(BadInput) as refusal:
        read_layer(shelf_of(library).index("hf3"), layer(GOOD, rule))
    assert line in str(refusal.value)
    assert advice in str(refusal.value)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"hf3"', '"hf33"', "line 1.*Did you mean hf3"),
        ('"ours"', '"bernal"', "line 2.*has a module named bernal"),
        ('"ours"', '"all"', "line 2.*cannot be the id"),
        ('"ours"', '"../ours"', "line 2.*cannot be the id"),
        ('"ours"', '"without-editors"', "line 2.*ships with"),
        ("id =", "format = 2\nid =", "line 2.*Upgrade"),
        ("[[house_rule]]", "[[house_rules]]", "line 4.*Did you mean house_rule"),
        ("[[house_rule]]", "[house_rule]", "line 4.*double brackets"),
        ('text = "As we say."', "", "line 4.*text is missing"),
    ],
)
def test_a_refused_file_changes_nothing(tmp_path, library, layer, old, new, message):
    before = library.rulesets()
    with pytest.raises(BadInput, match=message):
        library.add("ours.toml", data=layer(GOOD).replace(old, new).encode())
    assert library.rulesets() == before
    assert not (library.home / "layers").exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_notepad_saves_it(library, layer, encoding):
    text = layer(("h6.1.", "set.Crash_Roll_Price = 3")).replace("As we say", "Café rules, naïve as ever")
    data = text.replace("\n", "\r\n").encode(encoding)
    [rule] = library.add("Ours.toml.txt", data=data, confirm=lambda _: False)["house_rules"]
    assert (rule["ref"], rule["sets"]) == ("hf3:H6.1", {"crash_roll_price": 3})
    assert rule["text"] == "Café rules, naïve as ever."


def test_a_waiver_that_does_nothing_says_so(library, layer):
    report = library.add("a.toml", data=layer(("B25", "waive = true")).encode(), confirm=lambda _: False)
    assert report["warnings"] == ["Line 7: the judge checks no ban of B25, so waiving it changes no verdict."]


def test_limits(library, layer):
    move = {"ruleset": "hf3", "action": "land"}
    bans = layer(*[("H5", 'forbid = { action = "land" }')] * 41)
    for layers in ([bans], [layer(GOOD) + "#" * 40_000], [layer(*[("H5", "")] * 201)], [layer(GOOD)] * 13):
        with pytest.raises(TooLarge, match="limit"):
            library.check(move | {"layers": layers})


def test_a_packed_layer_that_was_cut_is_refused(layer):
    packed = pack(layer(GOOD))
    assert unpack(packed) == layer(GOOD)
    for cut in range(1, len(packed) - 1):
        with pytest.raises(BadInput, match="damaged"):
            unpack(packed[:cut])


def test_what_is_written_at_the_table_is_a_file_that_add_takes(tmp_path):
    said = 'He said "no" \\ <b>{crash_roll_price}</b> 🚀\x7f\n[[house_rule]]'
    text = with_rule(None, "hf3", {"clause": "H5", "text": said})
    text = with_rule(text, "hf3", {"clause": "A2", "text": "Go.", "waive": ["A2/moon-treaty"]})
    first, second = Library(tmp_path).add("t.toml", data=text.encode())["house_rules"]
    assert first["text"] == said.replace("\x7f\n", " ")
    assert second["lifts"] == ["A2/moon-treaty"]
    assert "He said" not in without_rule(text, 1)
    assert without_rule(without_rule(text, 1), 1) is None
