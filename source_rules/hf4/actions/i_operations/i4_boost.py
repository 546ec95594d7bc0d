"""Boosting cards (I4)."""

from kg.rules import Action
from source_rules.hf4.actions.m3_conflict.d_war.d4b_launches import Boost, boost_in_conflict


class Boosting(Boost):
    """So far, only the facts that Module 3 reads."""


boost = Action(
    "boost",
    "Boost cards from Earth",
    Boosting,
    "3D4b No Boost/Homestead",
    phrases=(
        "boost cards to LEO",
        "launch my cards into orbit during the war",
        "boost during anarchy",
        "boost with the lofstrom loop",
        "send hand cards up to my home bernal",
        "put my rocket parts into space",
    ),
    examples={
        "No friend in unity": {"politics": "war", "player": "red", "delegates": []},
        "A corrupt delegate": {"politics": "war", "delegates": [{"ideology": "unity", "corrupt": True}]},
    },
)
boost.include(boost_in_conflict)
