"""Numbers that the book does not print are offered, with the ruling that they would give."""

import pytest


def check(library, action, **facts):
    return library.check({"ruleset": "hf3", "action": action, "facts": facts})


@pytest.mark.parametrize(
    ("facts", "modifier"),
    [
        ({"wet_mass": "1 8/9"}, 2),
        ({"wet_mass": 2}, 1),
        ({"wet_mass": 16}, -1),
        ({"dry_mass": 10, "tanks": 7}, -2),
        ({"wet_mass": 9, "afterburn": True, "afterburn_cost": 2}, 0),
        ({"wet_mass": "8 1/2"}, None),
    ],
)
def test_wet_mass_suggests_the_class(library, facts, modifier):
    ruling = check(library, "net-thrust", base_thrust=4, **facts)
    assert ruling["verdict"] == "undecidable"
    assert [(q["fact"], q.get("suggestion")) for q in ruling["questions"]] == [("mass_modifier", modifier)]


@pytest.mark.parametrize(("dry", "wet", "steps"), [(1, 2, 9), (3, "4 1/3", 5), (10, 12, 3), (22, 27, 3)])
def test_the_two_masses_suggest_the_fuel_steps(library, dry, wet, steps):
    ruling = check(library, "fly", dry_mass=dry, wet_mass=wet, fuel_consumption=4, route=["burn"])
    assert ruling["provisional"]["change"]["fuel_aboard"] == steps
    assert ruling["provisional"]["verdict"] == ("legal" if steps >= 4 else "illegal")


def test_a_name_suggests_the_size(library):
    ruling = check(library, "land", net_thrust=5, site={"name": "ceres"})
    assert ruling["verdict"] == "undecidable"
    assert (ruling["provisional"]["change"], ruling["provisional"]["verdict"]) == (
        {"site.size": 6},
        "illegal",
    )
