"""A total that is given beside its parts must agree with them."""

import pytest

from kg.errors import BadInput


@pytest.mark.parametrize(
    ("action", "parts", "total", "right", "wrong"),
    [
        ("move", {"route": ["empty", {"kind": "star", "enemy_ships": True}]}, "hexes", 2, 4),
        ("choose-route", {"route_length": 7, "shortest_length": 5, "avoids": "cloud"}, "extra_hexes", 2, 0),
        ("choose-route", {"shortest_length": 5}, "route_length", 5, 4),
    ],
)
def test_a_total_at_odds_with_its_parts_is_bad_input(library, action, parts, total, right, wrong):
    def rule(value):
        return library.check({"ruleset": "sc", "action": action, "facts": parts | {total: value}})

    assert rule(right)["verdict"] == "legal"
    with pytest.raises(BadInput, match="cannot all be true"):
        rule(wrong)


@pytest.mark.parametrize(
    ("action", "facts", "why"),
    [
        ("move", {"hexes": 2, "turn": 1, "entry": "already-on-the-map"}, "off the map"),
        (
            "choose-route",
            {"extra_hexes": 1, "quicker": True, "turns_around": 4, "turns_through": 4},
            "fewer turns",
        ),
        ("debark", {"occupant": "nobody", "cet": False, "starting_fleet_cet": True}, "starting bonus"),
        (
            "build",
            {"item": "fighter", "technologies": [], "technology_progress": "owned"},
            "listed as owned",
        ),
        (
            "control-planet",
            {"occupant": "your-colony-held-by-a-conqueror", "guarded": True, "enemy_ships": False},
            "enemy ship",
        ),
    ],
)
def test_facts_that_no_table_could_show_are_bad_input(library, action, facts, why):
    with pytest.raises(BadInput, match=why):
        library.check({"ruleset": "sc", "action": action, "facts": facts})
