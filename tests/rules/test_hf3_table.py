"""What holds of hf3's table as a whole: its impossible states, and the handles that house rules need."""

import pytest

from kg.errors import BadInput
from kg.rules import Rule
from kg.rules.game import load_rules

RULES = load_rules("source_rules.hf3")
TIED = [{"player": "red", "bid": 3}, {"player": "green", "bid": 3}]


@pytest.mark.parametrize(
    ("action", "facts", "why"),
    [
        ("fly", {"dry_mass": 5, "wet_mass": 8, "tanks": 1}, "dry mass plus the tanks"),
        ("fly", {"route": ["burn"], "burn_spaces": 2}, "route or its totals"),
        ("net-thrust", {"dry_mass": 8, "wet_mass": 5}, "never less than the dry mass"),
        ("land", {"dry_mass": 5, "wet_mass": 5, "fuel_aboard": 3}, "above the dry mass"),
        ("activate-thruster", {"gw_thruster": True, "thruster_grade": "water"}, "yellow"),
        ("add-fuel", {"empty": True, "dry_mass": 3, "wet_mass": 6}, "empty just when"),
        (
            "convert-fuel",
            {
                "in_home_orbit": True,
                "place": "leo",
                "bernal_at_home": True,
                "ersatz_bernal": False,
                "craft": "rocket",
            },
            "otherwise LEO",
        ),
        ("claim-venture", {"venture": "space-tourism", "claims": 3, "claim_letters": ["V", "C"]}, "letter"),
        ("dirt-refuel", {"cards": [{"mass": 2, "light_mass": 4}]}, "light side"),
        ("convert-fuel", {"conversion": "fuel-to-wt", "grade": "water", "fuel_grade": "dirt"}, "one grade"),
        ("decommission", {"component": "patent-card", "heavy": True}, "Only a radiator"),
        ("land", {"site": {"factory": "you", "claimed": False}}, "sits on a claim"),
        ("cool-card", {"radiators": 0, "radiator_therms": 3}, "no radiator"),
        ("hazard-roll", {"hazard": "radiation", "roll": 3}, "action of its own"),
        ("radiation-roll", {"card": "fft", "heavy": True}, "Only a radiator"),
        ("radiation-roll", {"net_thrust": 0}, "1 or more"),
        ("solar-flare", {"zone": "neptune", "solar_modifier": 2}, "Neptune zone"),
        ("commit-felony", {"player": "purple", "felony_privilege": True}, "red and green"),
        ("bid", {"player": "red", "skunkworks": True}, "orange and purple"),
        ("election", {"bids": TIED, "ruler": "green", "politics": "capitalism"}, "in power"),
        ("election", {"bids": [TIED[0], TIED[0]]}, "one bid"),
        ("election", {"bids": TIED, "ruler": "nobody", "politics": "press-gangs"}, "who bids is in power"),
        ("industrialize", {"spectral_type": "C", "site": {"spectral_type": "M"}}, "one letter"),
        ("fire", {"target": "card", "opposing_cards": "no-cards"}, "one of the opponent's cards"),
        ("claim-future", {"busted_stars": 1, "stars_left": 4}, "four Future Stars"),
        ("win-auction", {"winner": "auctioneer", "winning_bid": 5, "auctioneer_bid": 3}, "auctioneer's"),
        ("score", {"factories": [{"same_letter": 1, "track": 6}]}, "track must be"),
        ("score", {"factories": [], "award_cards": 0, "award_vp": 5}, "at least one"),
    ],
)
def test_facts_that_no_table_could_show_are_bad_input(library, action, facts, why):
    with pytest.raises(BadInput, match=why):
        library.check({"ruleset": "hf3", "action": action, "facts": facts})


def test_an_outright_winner_stands_whoever_would_break_a_tie(library):
    bids = [{"player": "red", "bid": 5}, {"player": "green", "bid": 2}]
    facts = {"occasion": "event", "bids": bids, "politics": "capitalism", "tie_broken_by": "red"}
    assert library.check({"ruleset": "hf3", "action": "election", "facts": facts})["verdict"] == "legal"


def actions_with(id):
    reach = RULES.reach.items()
    return {action for action, found in reach if any(isinstance(r, Rule) and r.id == id for r in found)}


def test_every_way_of_loading_a_bernal_meets_one_ban():
    loading = {"adjust-mass", "boost", "convert-fuel", "refuel", "tow", "transfer-cargo"}
    assert actions_with("E1.1/bernal-over-dry-limit") >= loading
    assert actions_with("E1.1/moves-over-dry-limit") >= {"fly", "land", "lift-off"}


def test_one_ban_keeps_luna_from_being_prospected(library):
    facts = {"isru": 0, "site": {"name": "Aristarchus plateau", "hydration": 1}}
    ruling = library.check({"ruleset": "hf3", "action": "prospect", "facts": facts})
    assert [c["rule"] for c in ruling["citations"] if c["role"] == "violated"] == ["A2/moon-treaty"]


def test_purple_near_earth_is_asked_about_its_privilege(library):
    roll = {"roll": 6, "net_thrust": 1, "sunspot": "red", "rad_hardness": 1}
    facts = roll | {"player": "purple", "earth_belt": True, "stated_decommissioned": False}
    ruling = library.check({"ruleset": "hf3", "action": "radiation-roll", "facts": facts})
    assert ruling["verdict"] == "needs-facts"
