"""Blocs and propaganda: telling your bloc, and flipping a chit (3B2, 3B3, 3Cb, 3D9a)."""

from kg.rules import Action, Choice, Rules, at_issue, change, check, fact, given, normal, rare, stated
from source_rules.hf4.actions.m3_conflict.d_war.d9_victories import Outcome, victorious
from source_rules.hf4.table.assembly import Ideology, InIdeology, OnChit, assembly, laws_void
from source_rules.hf4.table.blocs import Bloc, Rivals, enemies, own_bloc
from source_rules.hf4.table.politics import REPUBLIC, Politics, Times, war_or_anarchy

chits: Rules[Times] = Rules()
chits.include(assembly)


@chits.forbid("3Ad Age of Piracy")
def no_propaganda(m: Times) -> bool:
    """The Age of Piracy has no blocs, propaganda or extremists."""
    return True


@chits.forbid("3F5a Space Republic")
def propaganda_retired(m: Times) -> bool:
    """A Space Republic is played without Module 3, and so without blocs or propaganda."""
    return m.politics in REPUBLIC and not war_or_anarchy(m)


class Allegiance(Rivals):
    stated_bloc: Bloc = stated("Which bloc are you said to be in?")
    stated_enemies: bool = stated("Are the two of you said to be enemies?")
    new_extremist: bool = rare("Do you put a delegate on your chit again?", "Yours was disgraced or lost.")


find_bloc = Action(
    "find-bloc",
    "Tell your bloc, allies and enemies",
    Allegiance,
    "3B2c Your Bloc",
    phrases=(
        "which bloc am I in",
        "am I a loyalist or an independent",
        "are we allies or enemies",
        "my extremist is dead, what side am I on",
        "get a new extremist after being disgraced",
        "put my delegate back on the propaganda chit",
    ),
    examples={"Red and Yellow": {"player": "red", "opponent": "yellow"}},
    assumes={"politics": Politics.WAR},
)
find_bloc.include(chits)
check(find_bloc, "bloc", "Your bloc", own_bloc, needed=lambda m: not given(m, "stated_enemies"))
check(find_bloc, "enemies", "You are enemies", enemies, shown=lambda m: given(m, "opponent"))


@find_bloc.forbid("3B2b Extremist Disgraced", "3B2a Extremist Delegates")
def second_extremist(m: Allegiance) -> bool:
    """An extremist is the delegate on your chit; once it is disgraced, you never get another."""
    return m.new_extremist


class Cause(Choice):
    ATTACK = "attack"
    DIPLOMACY = "diplomacy"


class Flip(Outcome, InIdeology, OnChit):
    cause: Cause = fact(
        "Why is the chit flipped?",
        "After an attack, or for moving the Active Law. To flip your own, see defect.",
    )
    bare_enemy_chits: int = fact(
        "How many enemy chits have no extremist on them?", "Count before the flip.", range=(0, 6)
    )
    chits_flipped: int = fact("How many chits are flipped?", "0 if you decline.", range=(0, 6), usually=1)
    enemy_chit: bool = normal("Does the chit show the enemy bloc?", "Before the flip.")
    defeated_players_chit: bool = normal("Is that extremist the defeated player's?", "Only after an attack.")
    defeated_has_extremist: bool = normal("Has the defeated player an extremist?", "Still on its chit.")
    law_moved_there: bool = normal(
        "Did you move the Active Law into that Ideology?", "From another one, by a vote tally."
    )


flip_propaganda = Action(
    "flip-propaganda",
    "Flip a propaganda chit",
    Flip,
    "3B3 Propaganda",
    phrases=(
        "flip a propaganda chit",
        "flip the enemy's extremist after winning a battle",
        "flip propaganda by moving the active law",
        "which chit do I turn over after a victorious attack",
        "diplomacy flip after a vote tally",
        "turn an ideology to my bloc",
    ),
    examples={
        "A bare chit comes first": {
            "cause": "attack",
            "politics": "war",
            "extremist": True,
            "bare_enemy_chits": 1,
        }
    },
    asks=("extremist",),
)
flip_propaganda.include(chits)
by_force = flip_propaganda.only(lambda m: m.cause is Cause.ATTACK)
by_vote = flip_propaganda.only(lambda m: m.cause is Cause.DIPLOMACY)


@by_force.forbid("3B3a Victorious Attack", "3D9 Victorious Attacks")
def no_victory(m: Flip) -> bool:
    """Only a victorious attack in War or Anarchy flips a chit."""
    return m.chits_flipped > 0 and not victorious(m)


@by_force.forbid("3A2f Propaganda Chits")
def centrist_flipped(m: Flip) -> bool:
    """Centrist has no propaganda chit to flip."""
    return m.chits_flipped > 0 and at_issue(m, "ideology") and m.ideology is Ideology.CENTRIST


@by_force.forbid("3D9a Flip Enemy", "3B3a Victorious Attack", "3D9 Victorious Attacks")
def not_one_enemy_chit(m: Flip) -> bool:
    """A victorious attack must flip exactly one enemy chit, however many weapons hit."""
    return (m.chits_flipped != 1 or not m.enemy_chit) and victorious(m)


@by_force.forbid(
    "3D9a Flip Enemy",
    "3B3a Victorious Attack",
    because=lambda m: f"A chit without an extremist must go first, and the enemy has {m.bare_enemy_chits}.",
)
def extremist_too_soon(m: Flip) -> bool:
    """An extremist's chit can be flipped only when the enemy has no other."""
    return m.chits_flipped > 0 and m.extremist and m.bare_enemy_chits > 0


@by_force.forbid("3D9a Flip Enemy", "3B3a Victorious Attack")
def no_bare_chit(m: Flip) -> bool:
    """The enemy has no chit without an extremist, so an extremist's must be flipped."""
    return (
        m.chits_flipped > 0 and not m.extremist and at_issue(m, "bare_enemy_chits") and not m.bare_enemy_chits
    )


@by_force.remedy("3D9a Flip Enemy")
def flip_a_bare_one(m: Flip) -> dict[str, object] | None:
    """Flip an enemy chit that has no extremist."""
    return change(m, extremist=False) if m.bare_enemy_chits else None


@by_force.forbid("3D9a Flip Enemy", "3B3a Victorious Attack")
def wrong_extremist(m: Flip) -> bool:
    """If an extremist's chit is flipped, it must be the defeated player's where possible."""
    return not m.defeated_players_chit and m.defeated_has_extremist and m.extremist


@by_vote.forbid("3B3b Diplomacy")
def no_diplomacy(m: Flip) -> bool:
    """Diplomacy flips a chit only in peacetime."""
    return m.chits_flipped > 0 and laws_void(m)


@by_vote.forbid("3B3b Diplomacy", "3B2d Diplomatic Propaganda")
def wrong_ideology(m: Flip) -> bool:
    """Diplomacy flips only the chit where you moved the Active Law; centrist has none."""
    centrist = at_issue(m, "ideology") and m.ideology is Ideology.CENTRIST
    return m.chits_flipped > (1 if m.law_moved_there and not centrist else 0)


@by_vote.forbid("3B3b Diplomacy")
def extremist_unmoved(m: Flip) -> bool:
    """Diplomacy never flips a chit with an extremist on it."""
    return m.chits_flipped > 0 and m.extremist


by_force.explain(
    "victory_flip",
    victorious,
    "A victorious attack flips one enemy chit, an extremist's only if there is no other.",
    "3D9a Flip Enemy",
    "3B3a Victorious Attack",
)
by_vote.explain(
    "diplomatic_flip",
    lambda m: not war_or_anarchy(m),
    "In peace, moving the Active Law into an Ideology lets you flip its chit, unless an extremist is on it.",
    "3B3b Diplomacy",
    "3B2d Diplomatic Propaganda",
)


@by_force.allow("3B2b Extremist Disgraced")
def disgraced(m: Flip) -> bool:
    """The extremist steps off the flipped chit into its Ideology for good."""
    return bool(m.chits_flipped) and m.extremist and not extremist_too_soon(m)


by_vote.explain(
    "optional_flip", lambda m: m.chits_flipped == 0, "Diplomacy never forces a flip.", "3B3b Diplomacy"
)


by_force.explain(
    "nothing_won",
    lambda m: not (m.chits_flipped or victorious(m)),
    "An attack that is not victorious flips no chit.",
    "3D9 Victorious Attacks",
)
