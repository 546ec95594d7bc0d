"""Opening a battle between ships, and withdrawing from one (4.1.1 to 4.1.4)."""

from kg.rules import Action, Choice, book, change, define, fact, mentioned, rare
from source_rules.sc.table.battle import Barrage, Meeting
from source_rules.sc.table.secrecy import Witnessed, openness
from source_rules.sc.table.totals import counted


class Battle(Witnessed):
    attacker_warships: int = fact(
        "How many warships does the attacker have in the hex?",
        "The attacker is the player whose turn it is. Scouts and transports are not warships.",
        range=(0, 99),
        usually=1,
    )
    defender_warships: int = fact(
        "How many warships does the defender have in the hex?",
        "Scouts and transports are not warships.",
        range=(0, 99),
        usually=1,
    )


@define("4.1.3 Opening a Battle")
def unarmed_standoff(m: Battle) -> bool:
    """If neither side has a warship, all of the attacker's ships retreat at once."""
    return m.attacker_warships == 0 and m.defender_warships == 0


class Intent(Choice):
    FIGHT = "fight"
    STAY = "share-the-hex-without-fighting"


class Encounter(Battle, Meeting):
    intent: Intent = fact(
        "What does the attacker do about the enemy ships?",
        "Ending a battle with both sides there is sharing.",
        follows=lambda said: Intent.FIGHT if said.same_hex is False else None,
    )
    defender_sets_order: bool = rare(
        "Does a defender choose which battle comes first?", "When there are several."
    )
    still_exploring: bool = rare("Is any moving or exploring left to do?", "This turn.")

    @property
    def fights(self) -> bool:
        return self.intent is Intent.FIGHT


declare_combat = Action(
    "declare-combat",
    "Fight enemy ships, or decline to",
    Encounter,
    "4.1.1 Combat Is Mandatory",
    phrases=(
        "attack enemy ships at a star",
        "share a star hex without fighting",
        "start a battle in empty space",
        "combine battles in two star hexes",
        "only scouts meet at a star",
        "choose which battle is fought first",
        "agree not to fight",
    ),
    examples={"A truce at a star": {"intent": "share-the-hex-without-fighting"}},
)


declare_combat.include(openness, when=lambda m: m.star_hex)


@declare_combat.forbid("4.1.1 Combat Is Mandatory", "3.1.2 Activities Go in Order")
def before_exploring(m: Encounter) -> bool:
    """Combat comes after all movement and exploration."""
    return m.still_exploring and m.intent is Intent.FIGHT


@declare_combat.forbid("4.1.1 Combat Is Mandatory")
def truce(m: Encounter) -> bool:
    """You must fight on until no star hex holds the ships of two players."""
    return m.star_hex and m.same_hex and m.intent is Intent.STAY


@declare_combat.allow("4.1.1 Combat Is Mandatory", "3.8.2 Enemies in Open Space")
def nothing_to_fight_over(m: Encounter) -> bool:
    """Only ships that share a star hex have to fight."""
    return not m.fights and not (m.star_hex and m.same_hex)


@declare_combat.allow("4.1.1 Combat Is Mandatory")
def gives_battle(m: Encounter) -> bool:
    """The player whose turn it is attacks the enemy ships that share a star hex with theirs."""
    return m.fights and m.star_hex and not m.in_private


@declare_combat.remedy("4.1.1 Combat Is Mandatory")
def fight(m: Encounter) -> dict[str, object]:
    """Fight, and withdraw after a round if you wish."""
    return change(m, intent=Intent.FIGHT)


@declare_combat.forbid("4.1.2 One Battle per Star")
def battles_combined(m: Encounter) -> bool:
    """Each star hex has a battle of its own."""
    return not m.same_hex and m.fights


@declare_combat.forbid("4.1.2 One Battle per Star")
def defender_chooses(m: Encounter) -> bool:
    """The attacker chooses the order of the battles."""
    return m.defender_sets_order


@declare_combat.forbid("4.1.3 Opening a Battle")
def must_retreat(m: Encounter) -> bool:
    """With no warship on either side, the attacker can neither fight nor stay, and retreats at once."""
    return m.star_hex and m.same_hex and unarmed_standoff(m)


class Side(Choice):
    ATTACKER = "attacker"
    DEFENDER = "defender"


class Withdrawal(Barrage, Battle):
    side: Side = fact(
        "Who withdraws?",
        "The attacker is the player whose turn it is.",
        usually=Side.ATTACKER,
        follows=lambda said: Side.DEFENDER if said.before_attacker else None,
    )
    picks_own_hex: bool = rare("Does the withdrawing player choose the hex?", "No, if the opponent does.")
    hexes: int = fact("How far do the ships go?", "In hexes from the star.", range=(1, 12), usually=1)
    leaves_some: bool = rare("Do some of that side's ships stay?", "In the star hex.")
    before_attacker: bool = rare(
        "Does the defender go before the attacker has chosen to stay?", "After this round."
    )
    from_colony_attack: bool = rare(
        "Is the fight against a colony's missile bases?", "No, if it is against ships."
    )


withdraw = Action(
    "withdraw",
    "Withdraw from a battle",
    Withdrawal,
    "4.1.4 Barrage Rounds",
    phrases=(
        "retreat from a battle",
        "withdraw before the first barrage",
        "pull my transports out and keep fighting",
        "choose the hex that my ships retreat to",
        "the defender runs away after a round",
        "my scout retreats from an enemy scout",
    ),
    examples={"Running before a shot is fired": {"rounds_fought": 0, "side": "defender"}},
)


withdraw.include(openness)


@withdraw.forbid("4.1.3 Opening a Battle")
def wrong_retreat(m: Withdrawal) -> bool:
    """With no warship on either side, it is the attacker who retreats, with every ship."""
    return unarmed_standoff(m) and (m.side is Side.DEFENDER or m.leaves_some) and m.rounds_fought == 0


@withdraw.forbid("4.1.4 Barrage Rounds")
def withdraws_too_early(m: Withdrawal) -> bool:
    """Ships withdraw only after a complete barrage round."""
    return m.mid_round or m.rounds_fought == 0


@withdraws_too_early.unless("4.1.3 Opening a Battle")
def forced_out(m: Withdrawal) -> bool:
    """With no warship on either side, the attacker retreats at once."""
    return unarmed_standoff(m) and m.side is Side.ATTACKER and not (m.mid_round and m.rounds_fought > 0)


@withdraw.remedy("4.1.4 Barrage Rounds")
def stand_one_round(m: Withdrawal) -> dict[str, object]:
    """Finish a barrage round first."""
    return change(m, rounds_fought=max(1, m.rounds_fought), mid_round=False)


@withdraw.forbid("4.1.4 Barrage Rounds", "4.1.3 Opening a Battle")
def picks_own_hex(m: Withdrawal) -> bool:
    """Withdrawing ships go to an adjacent hex that the opponent chooses."""
    return m.picks_own_hex


@withdraw.forbid(
    "4.1.4 Barrage Rounds",
    "4.1.3 Opening a Battle",
    because=lambda m: f"Withdrawing ships go {counted(book.withdrawal_hexes, 'hex')}, not {m.hexes}.",
)
def withdraws_too_far(m: Withdrawal) -> bool:
    """Withdrawing ships go {withdrawal_hexes} hex."""
    return m.hexes > book.withdrawal_hexes


@withdraw.remedy("4.1.4 Barrage Rounds")
def let_them_choose(m: Withdrawal) -> dict[str, object]:
    """Let the opponent pick an adjacent hex."""
    return change(m, picks_own_hex=False, hexes=1)


@withdraw.forbid("4.1.4 Barrage Rounds")
def defender_withdraws_first(m: Withdrawal) -> bool:
    """The defender may withdraw only after the attacker has chosen to keep ships in the hex."""
    return m.before_attacker and not (mentioned(m, "side") and m.side is Side.ATTACKER)


@withdraw.forbid("4.2.5 Fighting Missile Bases")
def retreat_from_a_colony(m: Withdrawal) -> bool:
    """Nobody retreats from colony combat; the attacker may call it off and stay."""
    return m.from_colony_attack


@withdraw.allow("4.1.4 Barrage Rounds")
def withdraws_after_a_round(m: Withdrawal) -> bool:
    """After a complete barrage round, some or all of a side's ships may withdraw."""
    return m.rounds_fought > 0 and not m.mid_round
