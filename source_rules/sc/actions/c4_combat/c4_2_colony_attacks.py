"""Attacking and conquering a colony (4.2)."""

from kg.rules import Action, Choice, at_issue, book, change, fact, rare
from source_rules.sc.table.battle import Barrage, Defended
from source_rules.sc.table.ships import Armed
from source_rules.sc.table.totals import counted
from source_rules.sc.table.turn import BattlesLeft


class Intent(Choice):
    ATTACK = "attack"
    DECLINE = "leave-it-alone"
    CALL_OFF = "call-off-the-attack"
    RETREAT = "retreat-from-the-hex"
    CONQUER = "claim-the-conquest"


class Assault(Barrage, Armed, Defended, BattlesLeft):
    intent: Intent = fact("What does the attacker do?", "To call off is to stop after announcing an attack.")
    missile_bases: int = fact(
        "How many missile bases does the colony have now?",
        "Of either kind, after any losses.",
        range=(0, 99),
        words=("missile bases",),
    )
    already_debarked: bool = rare("Have you debarked colonists this turn?", "Anywhere.")
    other_hex_under_way: bool = rare(
        "Is your attack in another star hex still going on?", "You mean to go back to it."
    )
    several_colonies: bool = rare("Do you attack several colonies of this one star?", "Together or by turns.")

    announced: bool = rare(
        "Have you announced an attack on it this turn?",
        "Its owner then reveals the missile bases.",
        follows=lambda said: bool(said.rounds_fought),
    )

    @property
    def is_attacked(self) -> bool:
        return self.intent in (Intent.ATTACK, Intent.CONQUER)

    @property
    def stops(self) -> bool:
        """To leave a colony alone once the attack is announced or under way is to call the attack off."""
        return self.intent is Intent.CALL_OFF or (
            self.intent is Intent.DECLINE and (self.mid_round or self.announced)
        )


attack_colony = Action(
    "attack-colony",
    "Attack or conquer a colony",
    Assault,
    "4.2.1 Attacking a Colony",
    phrases=(
        "attack an enemy colony",
        "conquer an undefended colony",
        "call off the attack after seeing the missile bases",
        "attack a planet with a shield",
        "take the colony after destroying its last missile base",
        "leave the enemy colony alone",
        "alternate attacks between two colonies at one star",
        "capture a colony with scouts",
        "invade his colony",
        "claim an enemy colony as conquered",
    ),
    examples={
        "Backing out at the sight of bases": {
            "intent": "call-off-the-attack",
            "missile_bases": 3,
            "rounds_fought": 0,
        }
    },
    assumes={"warships": 1},
)
assault = attack_colony.only(lambda m: m.is_attacked)


@attack_colony.allow("4.2.1 Attacking a Colony")
def never_required(m: Assault) -> bool:
    """Nobody has to attack a colony."""
    return m.intent is Intent.DECLINE and not m.stops


@assault.forbid("4.2.1 Attacking a Colony", "4.2.6 Taking and Holding")
def no_warship(m: Assault) -> bool:
    """It takes a warship in the colony's star hex to attack it, and a surviving one to conquer it."""
    return m.warships == 0


@assault.forbid("4.2.1 Attacking a Colony")
def battles_unfinished(m: Assault) -> bool:
    """All battles with enemy ships are finished before any colony is attacked."""
    return m.battles_left


@assault.forbid("3.1.2 Activities Go in Order", "5.1.1 Debarking Colonists")
def attack_after_debarking(m: Assault) -> bool:
    """No attack follows debarking."""
    return m.already_debarked


@assault.forbid("4.2.2 Order of Colony Attacks")
def two_hexes_at_once(m: Assault) -> bool:
    """Attacks are resolved one star hex at a time, in the order that the attacker chooses."""
    return m.other_hex_under_way


@attack_colony.forbid(
    "4.2.3 Declaring the Attack",
    because=lambda m: f"With {counted(m.missile_bases, 'missile base')} there, a round must be fought first.",
)
def calls_off_before_a_round(m: Assault) -> bool:
    """An announced attack on missile bases lasts at least {colony_attack_rounds} round."""
    return (
        m.stops
        and not m.planet_shield
        and m.missile_bases > 0
        and m.rounds_fought < book.colony_attack_rounds
    )


@attack_colony.forbid(
    "4.2.4 Undefended Colonies",
    "4.2.6 Taking and Holding",
    because=lambda m: f"The colony still has {counted(m.missile_bases, 'missile base')}, and all must fall.",
)
def still_defended(m: Assault) -> bool:
    """A colony is conquered only when it has no missile base left."""
    return m.intent is Intent.CONQUER and m.missile_bases > 0


@attack_colony.forbid("4.2.4 Undefended Colonies", "4.2.6 Taking and Holding")
def too_late_to_call_off(m: Assault) -> bool:
    """An attacked colony with no defenses left is conquered at once, so there is no attack to call off."""
    if not m.stops or not at_issue(m, "missile_bases"):
        return False
    return m.missile_bases == 0 and not m.planet_shield and m.warships > 0


@attack_colony.forbid("4.2.5 Fighting Missile Bases", "4.1.5 Resolving Fire")
def bases_yet_to_fire(m: Assault) -> bool:
    """Destroyed bases still fire in their last round, so no colony falls before that round is over."""
    return m.mid_round and m.intent is Intent.CONQUER


@assault.allow("4.2.4 Undefended Colonies", "4.2.6 Taking and Holding")
def falls(m: Assault) -> bool:
    """A colony with no shield and no missile base left falls to a warship at once."""
    return m.missile_bases == 0 and not m.planet_shield


@attack_colony.forbid("4.2.5 Fighting Missile Bases")
def retreats(m: Assault) -> bool:
    """Nobody retreats from colony combat; the attacker may call it off and stay."""
    return m.intent is Intent.RETREAT


@attack_colony.forbid("4.2.5 Fighting Missile Bases")
def stops_mid_round(m: Assault) -> bool:
    """An attack is called off only at the end of a round."""
    return m.mid_round and m.stops


@attack_colony.allow("4.2.5 Fighting Missile Bases")
def called_off(m: Assault) -> bool:
    """The attacker may stop after any round, at no cost."""
    return m.stops


@attack_colony.remedy("4.2.5 Fighting Missile Bases")
def stop_after_a_round(m: Assault) -> dict[str, object] | None:
    """Call the attack off at the end of a round, and stay in the hex."""
    if m.is_attacked:
        return None
    return change(
        m,
        intent=Intent.CALL_OFF,
        rounds_fought=max(book.colony_attack_rounds, m.rounds_fought),
        mid_round=False,
    )


@assault.allow("4.2.8 Several Colonies")
def in_any_order(m: Assault) -> bool:
    """The colonies of one star may be attacked singly, together or by turns."""
    return m.several_colonies
