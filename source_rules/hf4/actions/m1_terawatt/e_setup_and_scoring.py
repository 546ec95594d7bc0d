"""What Module 1 adds to setup, events and scoring (1A2, 1B6f, 1B9d, 1Da, 1E)."""

from kg.rules import mentioned
from source_rules.hf4.actions.c_setup.c_set_up import Setup, set_up
from source_rules.hf4.actions.k_events.k2c_pad_explosion import PadExplosion, safe_from_debris
from source_rules.hf4.actions.m_endgame.m1_end_game import end_game
from source_rules.hf4.actions.m_endgame.m2_holdings import Score
from source_rules.hf4.actions.m_endgame.m2_score import freedom_vp, score, token_vp

set_up.explain(
    "terawatt_decks",
    lambda m: mentioned(m, "stated_starting_aqua"),
    "Module 1 adds two patent decks, Freighters and GW thrusters, which lie Black-Side up.",
    "1A2 Module 1 Setup",
)
set_up.explain(
    "terawatt_length",
    lambda m: mentioned(m, "length"),
    "With Module 1 you choose a short or a medium game, and Futures need the longest.",
    "1A2b Choose Game Length",
)


@set_up.forbid("1Da Modules")
def futures_without_politics(m: Setup) -> bool:
    """Futures need Modules 0, 1 and 2 together."""
    return not m.module_0


end_game.explain(
    "terawatt_end",
    lambda m: mentioned(m, "stated_cycles", "stated_years"),
    "With Module 1 the last Seniority Disk ends a short, medium or Futures game.",
    "1E1 Module 1 Endgame",
)
end_game.explain(
    "long_game",
    lambda m: mentioned(m, "stated_cycles", "stated_years"),
    "A game with Futures lasts {seniority_disks.futures} cycles.",
    "1Dd Long Game",
)


@safe_from_debris.instead("1B6f Pad Explosion", when=lambda m: m.mobile_factory)
def cube_is_safe(m: PadExplosion) -> bool:
    """A Mobile Factory is immune to a pad explosion."""
    return True


score.explain(
    "elevator_doubles",
    lambda m: any(factory.elevator for factory in m.factories),
    "A Factory at a Space Elevator scores {elevator_multiplier} times its stock price, whoever built it.",
    "1B9d Endgame Victory Points",
)


@token_vp.plus("1Be Mobile Factories", "1E2 Module 1 Endgame Scoring")
def loose_cube_vp(m: Score) -> int:
    """A Freighter or Mobile Factory that is not on a Claim scores its Token VP, but no stock price."""
    return m.loose_cubes


@freedom_vp.plus("1E2 Module 1 Endgame Scoring")
def loose_cube_bonus(m: Score) -> int:
    """For scoring, the Freighter Figure and Mobile Factories count as Factory cubes."""
    return m.loose_cubes
