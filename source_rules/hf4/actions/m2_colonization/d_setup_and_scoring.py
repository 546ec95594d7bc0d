"""What Module 2 adds to setup and scoring (2A2, 2D)."""

from kg.rules import mentioned
from source_rules.hf4.actions.c_setup.c_set_up import set_up
from source_rules.hf4.actions.m_endgame.m1_end_game import end_game
from source_rules.hf4.actions.m_endgame.m2_holdings import Location
from source_rules.hf4.actions.m_endgame.m2_score import score

set_up.explain(
    "bernal_deck",
    lambda m: mentioned(m, "stated_starting_aqua"),
    "Module 2 adds one patent deck, the Bernals. The Colonists are a queue, and no patent deck.",
    "2A2a Bernal Patent Deck",
    "2A2b Colonist Queue",
)
set_up.explain(
    "colonization_length",
    lambda m: mentioned(m, "length"),
    "With Module 2 you choose a short or a medium game, and Futures need the longest.",
    "2A2d Choose Game Length",
)
end_game.explain(
    "colonization_end",
    lambda m: mentioned(m, "stated_cycles", "stated_years"),
    "With Module 2 the last Seniority Disk ends a short, medium or Futures game.",
    "2D1 Module 2 Endgame",
)
score.explain(
    "bernal_scores",
    lambda m: m.home_bernal or any(colony.location is Location.BERNAL for colony in m.colonies),
    "A Bernal scores its Figure, its dome, and its dirtside hydration or {home_bernal_vp} in a Home Orbit.",
    "2D Module 2 Endgame",
    "2B5a Home Orbit",
)
score.explain(
    "diplomats_score",
    lambda m: m.diplomatic_bernal or m.sso_delegates > 0,
    "The Diplomatic Bernal scores your delegates in your own Ideology at home, and all of them "
    "once promoted.",
    "2B4e SSO Diplomatic",
)
