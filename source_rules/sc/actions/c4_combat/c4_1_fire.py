"""One shot of a barrage, and the Attack Table (4.1.5)."""

from fractions import Fraction

from kg.rules import Action, Choice, Gap, at_issue, book, check, define, fact, given, normal, rare
from source_rules.sc.charts import chart
from source_rules.sc.table.battle import Defended, Dice, Meeting
from source_rules.sc.table.totals import counted, worded


class Unit(Choice):
    SCOUT = "scout"
    TRANSPORT = "colony-transport"
    CORVETTE = "corvette"
    FIGHTER = "fighter"
    DEATH_STAR = "death-star"
    BASE = "missile-base"
    ADVANCED_BASE = "advanced-missile-base"


class Entry(Choice):
    NEVER = "never"
    ONE = "1"
    TWO = "1-2"
    THREE = "1-3"
    FOUR = "1-4"
    FIVE = "1-5"
    TEN = "10"
    AUTOMATIC = "automatic"


class Condition(Choice):
    UNHARMED = "unharmed"
    HIT = "destroyed-this-round"
    GONE = "destroyed-in-an-earlier-round"


UNARMED = (Unit.SCOUT, Unit.TRANSPORT)
BASES = (Unit.BASE, Unit.ADVANCED_BASE)


class Shot(Dice, Meeting, Defended):
    firer: Unit = fact("What fires?", "One ship or base.")
    target: Unit = fact("What does it fire at?", "One ship or base.")
    roll: int = fact(
        "What is rolled?", "With two dice, their total.", range=(1, 12), words=("rolls", "rolled")
    )
    stated_hit: bool = fact("Is the target said to be destroyed?", "No, for a claimed miss.", optional=True)
    table_entry: Entry = fact(
        "What does your Attack Table show for this firer and target?",
        "It is on the Task Force Card.",
        optional=True,
    )
    condition: Condition = fact("Has the firer been hit?", "By enemy fire.", usually=Condition.UNHARMED)
    shot_denied: bool = rare(
        "Is the move to be judged taking the firer away before it can fire?", "No, to judge the shot itself."
    )
    shots: int = fact("How often does it fire this round?", "Counting this shot.", range=(1, 9), usually=1)
    target_chosen_first: bool = normal(
        "Was this target named before any dice of the round?", "No, if it is switched later."
    )
    target_shared: bool = rare("Do others fire at the same target?", "In this round.")
    in_ship_battle: bool = rare(
        "Does a missile base fire, or is it fired at, in the battle between ships?",
        "No, if it is in an attack announced on its colony.",
    )
    defender_goes_first: bool = rare(
        "Does the defender name targets or roll before the attacker?", "In this round."
    )
    improved_weaponry: bool = rare(
        "Is Improved Ship Weaponry used for the shot?",
        "Say no for a missile base that fires an ordinary shot, whatever its owner has.",
    )

    @property
    def is_attacked(self) -> bool:
        return self.firer in BASES or self.target in BASES


fire = Action(
    "fire",
    "Fire a shot in a barrage",
    Shot,
    "4.1.5 Resolving Fire",
    phrases=(
        "my fighter shoots at a scout and rolls a five",
        "does this roll destroy the corvette",
        "roll two dice for an exact ten",
        "a destroyed ship fires back",
        "switch targets after the first kill",
        "several warships fire at one target",
        "a missile base fires with improved ship weaponry",
        "what do I need to hit a death star",
    ),
    examples={
        "A fighter rolls 5 at a scout": {"firer": "fighter", "target": "scout", "roll": 5, "stated_hit": True}
    },
)


@fire.forbid("2.3 Starship Counters", "4.1.4 Barrage Rounds", "4.1.5 Resolving Fire")
def unarmed_ship_fires(m: Shot) -> bool:
    """Scouts and colony transports have no weapons."""
    return m.firer in UNARMED


@fire.forbid("4.1.4 Barrage Rounds", "4.1.5 Resolving Fire")
def already_removed(m: Shot) -> bool:
    """Destroyed ships leave play at the end of their round."""
    return m.condition is Condition.GONE and not m.shot_denied


@fire.forbid("4.1.5 Resolving Fire", "4.1.4 Barrage Rounds")
def denied_its_shot(m: Shot) -> bool:
    """Every warship gets its shot before the round's losses are removed."""
    return m.shot_denied and m.condition is not Condition.GONE


@fire.allow("4.1.5 Resolving Fire", "4.1.4 Barrage Rounds")
def last_shot(m: Shot) -> bool:
    """Fire is simultaneous, so a ship destroyed this round still fires."""
    return m.condition is Condition.HIT


@fire.forbid("4.1.5 Resolving Fire", "4.1.4 Barrage Rounds")
def target_switched(m: Shot) -> bool:
    """All targets are named before any dice are rolled."""
    return not m.target_chosen_first


@fire.allow("4.1.5 Resolving Fire")
def shared_target(m: Shot) -> bool:
    """Any number of warships may fire at one target."""
    return m.target_shared


@fire.forbid("4.1.5 Resolving Fire", "4.1.2 One Battle per Star")
def target_in_another_hex(m: Shot) -> bool:
    """The target must be in the same star hex as the firer."""
    return not m.same_hex


@fire.forbid("4.1.5 Resolving Fire")
def defender_first(m: Shot) -> bool:
    """The attacker names targets first, and rolls first."""
    return m.defender_goes_first


weaponry_helps = Gap(
    "6.6.5 Improved Weaponry",
    why="What Improved Ship Weaponry does is printed on the Research Tables, and not in the book.",
    external="Research Tables",
)


@fire.forbid(
    "4.1.4 Barrage Rounds",
    because=lambda m: f"A warship has {counted(book.shots_per_round, 'shot')} a round, not {m.shots}.",
)
def fires_again(m: Shot) -> bool:
    """A warship has {shots_per_round} shot a round."""
    return m.shots > book.shots_per_round and not (m.improved_weaponry and weaponry_helps())


attack_table = Gap(
    "4.1.5 Resolving Fire",
    why="The Attack Table is not in the book, which gives only fighter at scout and corvette at corvette.",
    external="Attack Table",
)


def _cell(m: Shot) -> str:
    return f"The table's entry for this {worded(m.firer)} and {worded(m.target)} is {entry(m)}."


@define("4.1.5 Resolving Fire", because=_cell)
def entry(m: Shot) -> Entry:
    """The Attack Table gives the roll that destroys the target."""
    if given(m, "table_entry"):
        return m.table_entry
    table = chart("attack")
    cell = Entry(table["firer"].get(m.firer, {}).get(m.target, Entry.NEVER))
    if m.firer in UNARMED or [m.firer, m.target] in table["in_the_book"]:
        return cell
    return attack_table.chart(lambda: m.table_entry, cell)


@fire.forbid("4.1.5 Resolving Fire")
def misread_table(m: Shot) -> bool:
    """A fighter destroys a scout on 1 to 5, and a corvette destroys a corvette only on a 1."""
    table = chart("attack")
    if not given(m, "table_entry") or [m.firer, m.target] not in table["in_the_book"]:
        return False
    return m.table_entry != Entry(table["firer"][m.firer][m.target])


@define("4.1.5 Resolving Fire")
def dice(m: Shot) -> int:
    """A shot takes one die, or two where the entry is 10."""
    return {Entry.NEVER: 0, Entry.AUTOMATIC: 0, Entry.TEN: 2}.get(entry(m), 1)


@define("4.1.5 Resolving Fire")
def kill_number(m: Shot) -> int:
    """The highest roll that destroys the target."""
    return int(entry(m).rpartition("-")[2])


@define("4.1.5 Resolving Fire")
def odds(m: Shot) -> Fraction:
    """The chance that the shot destroys its target."""
    if not dice(m):
        return Fraction(entry(m) is Entry.AUTOMATIC)
    return Fraction(3, 36) if entry(m) is Entry.TEN else Fraction(kill_number(m), 6)


def _result(m: Shot) -> str:
    shot = f"a roll of {m.roll}" if dice(m) else "the shot"
    return (
        f"The table's entry is {entry(m)}, so {shot} {'destroys' if destroyed(m) else 'misses'} the target."
    )


@define("4.1.5 Resolving Fire", because=_result)
def destroyed(m: Shot) -> bool:
    """A roll in the entry's range destroys the target, and an entry of 10 takes exactly 10."""
    if not dice(m):
        hit = entry(m) is Entry.AUTOMATIC
    else:
        hit = m.roll == kill_number(m) if entry(m) is Entry.TEN else m.roll <= kill_number(m)
    return hit or (m.improved_weaponry and weaponry_helps())


fire.show("kill_number", "Highest roll that destroys", kill_number, when=lambda m: dice(m) != 0)
check(
    fire,
    "hit",
    "Target destroyed",
    destroyed,
    says=lambda m: _result(m).removesuffix("."),
    needed=lambda m: at_issue(m, "roll"),
)
fire.show("odds", "Chance to destroy", odds)


@fire.forbid(
    "4.1.5 Resolving Fire", because=lambda m: f"{counted(dice(m), 'die')} cannot show a roll of {m.roll}."
)
def roll_of_other_dice(m: Shot) -> bool:
    """One die shows 1 to 6, and two show 2 to 12."""
    return given(m, "roll") and dice(m) != 0 and not dice(m) <= m.roll <= 6 * dice(m)


@fire.forbid("4.2.1 Attacking a Colony", "4.2.5 Fighting Missile Bases")
def base_fires_at_base(m: Shot) -> bool:
    """Only warships attack a colony, so a missile base has only ships to fire at."""
    return m.firer in BASES and at_issue(m, "target") and m.target in BASES


@fire.forbid("4.2.1 Attacking a Colony", "4.1.5 Resolving Fire", "4.2.5 Fighting Missile Bases")
def base_in_a_ship_battle(m: Shot) -> bool:
    """Missile bases fight only when their colony is attacked, after all battles between ships."""
    return m.in_ship_battle and m.is_attacked


@fire.allow("4.2.5 Fighting Missile Bases")
def bases_fight_like_ships(m: Shot) -> bool:
    """Missile bases fire and are fired at just as ships are."""
    return m.is_attacked


@fire.allow("5.2.7 Losing a Transport")
def passengers_die(m: Shot) -> bool:
    """A million colonists die with the transport."""
    return m.target is Unit.TRANSPORT and destroyed(m)


@fire.forbid("4.2.5 Fighting Missile Bases", "6.6.5 Improved Weaponry")
def weaponry_is_for_ships(m: Shot) -> bool:
    """Missile bases use Improved Ship Weaponry only under the optional rule."""
    return m.improved_weaponry and m.firer in BASES


@weaponry_is_for_ships.unless("6.6.5 Improved Weaponry")
def bases_share_it(m: Shot) -> bool:
    """The optional rule lets missile bases use Improved Ship Weaponry."""
    return True


check(fire, "dice", "Dice", dice)
