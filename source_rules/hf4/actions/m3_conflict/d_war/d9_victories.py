"""After a battle: victory, spoils and prisoners (3D9, 3F4e)."""

from kg.rules import (
    Action,
    Choice,
    Gap,
    book,
    check,
    count,
    define,
    fact,
    in_play,
    normal,
    on_request,
    option,
    rare,
    stated,
)
from source_rules.hf4.actions.m3_conflict.a_changes.a_variants import warfare
from source_rules.hf4.table.combat import Combatant, Role
from source_rules.hf4.table.modules import MODULE_2
from source_rules.hf4.table.player import AtBank
from source_rules.hf4.table.politics import Politics, Times, war_or_anarchy


class Harm(Choice):
    DAMAGE = "damage"
    UNANCHOR = option("unanchor", module=MODULE_2)
    CAPTURE = "capture"
    DECOMMISSION = "decommission"
    GLITCH_ONLY = "glitch-only"
    NOTHING = "nothing"


class Outcome(Times, Combatant):
    harm: Harm = fact(
        "What did your weapons do to the other side?",
        "Any one result. Destroying a Factory is a decommission; a roll that removed nothing is nothing.",
        usually=Harm.DECOMMISSION,
    )


@define("3D9 Victorious Attacks")
def victorious(m: Outcome) -> bool:
    """In War or Anarchy, an attacker who damages, unanchors, captures or Decommissions is victorious."""
    if in_play("modified-future-wars"):
        return False
    return m.role is Role.ATTACKER and m.harm not in (Harm.GLITCH_ONLY, Harm.NOTHING) and war_or_anarchy(m)


class Spoils(Outcome):
    stated_victorious: bool = fact(
        "Is the attack said to be victorious?", "No if that is denied.", usually=True
    )
    glory_stolen: int = count("How many glory chits do you take from the defender?", "As a war hero.", 9)
    glory_in_reserves: bool = normal(
        "Is the chit in the defender's Reserves?", "Not still carried by a Stack."
    )
    defender_chooses: bool = normal("Does the defender choose which chit?", "Not you.")
    takes_prisoners: bool = stated("Do you take the defender's Humans prisoner?")
    own_humans: bool = normal("Did Humans of yours take part in the attack?", "Needed for prisoners.")
    colocated: bool = normal("Are the two Stacks in one Space?", "Needed for prisoners.")
    enemy_humans: bool = normal("Has the defeated Stack a Crew or Colonist left?", "The would-be prisoners.")
    escape_thruster: bool = fact(
        "Has the defeated Stack an Operational thruster left, other than a Crew's?", "Only for prisoners."
    )


claim_victory = Action(
    "claim-victory",
    "Claim a victorious attack, its glory or its prisoners",
    Spoils,
    "3D9 Victorious Attacks",
    phrases=(
        "was my attack victorious",
        "steal a glory chit as a war hero",
        "take the enemy crew prisoner",
        "I destroyed the attacker while defending, do I win",
        "must I take POWs",
        "does a glitch count as a victory",
    ),
    examples={"A war hero": {"harm": "damage", "glory_stolen": 1}},
    asks=("harm",),
    assumes={"politics": Politics.WAR},
)
claim_victory.show("victorious", "The attack is victorious", victorious)


@claim_victory.forbid("3D9 Victorious Attacks")
def miscalled(m: Spoils) -> bool:
    """Only an attacker is victorious, and just when it damages, unanchors, captures or Decommissions."""
    return m.stated_victorious != victorious(m)


@claim_victory.forbid("3D9b War Hero")
def looting(m: Spoils) -> bool:
    """A victor may take {glory_stolen} glory chit, of the defender's choice, from their Reserves."""
    if not m.glory_stolen:
        return False
    return m.glory_stolen > book.glory_stolen or not (
        m.glory_in_reserves and m.defender_chooses and victorious(m)
    )


@define("3D9c POW Chit", "3D8i POWs")
def prisoners_taken(m: Spoils) -> bool:
    """A victor with Humans must capture Colocated Humans who have no working thruster but a Crew's."""
    return m.own_humans and m.colocated and m.enemy_humans and victorious(m) and not m.escape_thruster


check(
    claim_victory,
    "prisoners",
    "Prisoners are taken",
    prisoners_taken,
    claim="takes_prisoners",
    shown=on_request,
)


class Treatment(Choice):
    PARADE = "parade"
    EXECUTE = "execute"
    ABANDON = "abandon"
    REPAIR_GLITCH = "repair-glitch"
    PUT_TO_WORK = "put-to-work"
    HOLD = "hold"
    RELEASE = "release"


class Whereto(Choice):
    OWNERS_BANK = "owners-bank"
    QUEUE = option("colonist-queue", module=MODULE_2)


class Captives(Times, AtBank):
    treatment: Treatment = fact(
        "What do you do with the prisoners?",
        "Put-to-work is any service: an operation, a thruster, an Ability. Release is what peace brings.",
    )
    crew: bool = fact(
        "Is the prisoner a Crew?",
        "No for a Colonist.",
        follows=lambda said: None if said.module_on("module-2") else True,
    )
    glory_left: bool = rare("Does glory that they carry stay with them or their owner?", "Not moved to you.")
    stated_vp: int = stated("How many VP is the POW chit said to be worth?", (0, 9))
    stated_destination: Whereto = stated("Where is the prisoner's card said to go?")


handle_prisoners = Action(
    "handle-prisoners",
    "Parade, use, execute or release prisoners",
    Captives,
    "3D9d POWs",
    phrases=(
        "parade my prisoners of war",
        "how much is a POW chit worth",
        "execute the prisoners",
        "use a captured colonist for an operation",
        "can POWs repair a glitch",
        "what happens to prisoners when the war ends",
    ),
    examples={"A parade": {"treatment": "parade"}},
    assumes={"politics": Politics.WAR},
)


handle_prisoners.include(warfare)


@handle_prisoners.forbid("A2d The Modular Rule", module="not module-2")
def no_colonists(m: Captives) -> bool:
    """Without Module 2 there are no Colonists, so a prisoner is a Crew."""
    return not m.crew


@handle_prisoners.forbid("3D9d POWs")
def forced_labor(m: Captives) -> bool:
    """Prisoners count as Humans, as for Glitch repair, but give no other service."""
    return m.treatment is Treatment.PUT_TO_WORK


@handle_prisoners.forbid("3D9d POWs")
def glory_withheld(m: Captives) -> bool:
    """Glory that prisoners carry goes to their captor's playmat."""
    return m.glory_left


handle_prisoners.explain(
    "executed",
    lambda m: m.treatment is Treatment.EXECUTE,
    "Executing prisoners is a Felony, which War and Anarchy allow against enemies.",
    "3D9d POWs",
    "3A3a Felonious",
)


@handle_prisoners.forbid("3F4e POW Release", "3D9c POW Chit", "3D9d POWs")
def held_in_peace(m: Captives) -> bool:
    """When peace comes all prisoners are released, and a chit that was not paraded is Discarded."""
    return m.treatment is not Treatment.RELEASE and not war_or_anarchy(m)


@handle_prisoners.forbid("3D9c POW Chit")
def stray_parade(m: Captives) -> bool:
    """Prisoners are paraded at your own Bank."""
    return m.treatment is Treatment.PARADE and not m.at_bank


@define("3D9c POW Chit")
def chit_vp(m: Captives) -> int:
    """A POW chit is worth {paraded_pow_vp} VP once paraded in War or Anarchy, and otherwise nothing."""
    return book.paraded_pow_vp if m.treatment is Treatment.PARADE and war_or_anarchy(m) else 0


paraded_colonist = Gap(
    "3D9c POW Chit",
    "3D9d POWs",
    why="3D9c returns a paraded prisoner to the owner's Bank, while 3D9d Discards one.",
    readings=("The Colonist goes to the owner's Bank.", "The Colonist is Discarded to the queue."),
)


@define("3F4e POW Release", "3D9c POW Chit")
def destination(m: Captives) -> Whereto:
    """A freed Crew returns to its owner's Bank; at the peace a Colonist goes under the queue."""
    home = m.crew or (m.treatment is Treatment.PARADE and paraded_colonist())
    return Whereto.OWNERS_BANK if home else Whereto.QUEUE


check(
    handle_prisoners,
    "vp",
    "VP for the chit",
    chit_vp,
    needed=lambda m: m.treatment in (Treatment.PARADE, Treatment.RELEASE),
)
check(
    handle_prisoners,
    "destination",
    "The card goes to",
    destination,
    shown=lambda m: m.treatment is Treatment.RELEASE,
)


claim_victory.explain(
    "war_hero",
    lambda m: m.glory_stolen > 0 and not looting(m),
    "A victorious attacker may take one glory chit from the defender's Reserves.",
    "3D9b War Hero",
)
handle_prisoners.explain(
    "prisoners_repair",
    lambda m: m.treatment is Treatment.REPAIR_GLITCH,
    "Prisoners count as Humans, so they repair a Glitch.",
    "3D9d POWs",
)
handle_prisoners.explain(
    "abandoned",
    lambda m: m.treatment is Treatment.ABANDON,
    "Prisoners may be left behind, and their POW chit then marks the place.",
    "3D9d POWs",
)


handle_prisoners.explain(
    "released",
    lambda m: m.treatment is Treatment.RELEASE,
    "A freed Crew returns to its owner's Bank, and a freed Colonist goes under the queue.",
    "3F4e POW Release",
)
handle_prisoners.explain(
    "held",
    lambda m: m.treatment is Treatment.HOLD,
    "Prisoners may be held until peace comes, and count against no Stack or Colonist limit.",
    "3D9d POWs",
)
