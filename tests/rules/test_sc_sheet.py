"""A production turn's sheet at the edges: very large, or at odds with itself."""

import pytest

from kg.errors import BadInput


def check(library, action, strict=False, **facts):
    return library.check({"ruleset": "sc", "action": action, "strict": strict, "facts": facts})


def test_a_large_blank_sheet_in_strict_mode_asks_for_facts(library):
    ruling = check(library, "production-turn", strict=True, colonies=[{"purchases": [{}] * 10}] * 10)
    assert (ruling["verdict"], ruling["over_budget"]) == ("needs-facts", True)
    assert ruling["questions"]


@pytest.mark.parametrize(
    ("action", "facts", "cause"),
    [
        ("build", {"item": "scout", "besieged": True, "enemy_warships": 0}, "besieged exactly when"),
        ("move", {"hexes": 1, "unlimited_range": True, "technologies": []}, "among the technologies"),
        ("move", {"hexes": 1, "entry": "own-entry-hex", "starts_in_cloud": True}, "in no cloud"),
        ("check-range", {"has_post": False, "post_distance": 3}, "no distance to one"),
        ("debark", {"occupant": "nobody", "population": 5}, "has no population"),
        ("research", {"price": 30, "lower_price": 40}, "below its full price"),
        (
            "build",
            {"item": "fighter", "technologies": ["fighter"], "technology_progress": "not-begun"},
            "listed as owned",
        ),
        (
            "spend-bonus",
            {"research": [{"technology": "speed-3", "invested": 8, "stated_acquired": True}] * 2},
            "as one entry",
        ),
    ],
)
def test_one_thing_said_in_two_ways_must_agree(library, action, facts, cause):
    with pytest.raises(BadInput, match=cause):
        check(library, action, **facts)
