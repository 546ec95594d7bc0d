"""The figures of an attack and the player's claims about them, under the clause of each weapon."""

from fractions import Fraction

from kg.rules import Rules, at_issue, check, define, given
from source_rules.hf3.actions.j_combat import j2_damage as damage
from source_rules.hf3.actions.j_combat.j2_attack_facts import Aimed, Fate, Mark, Shot
from source_rules.hf3.table.exploitation import track_value
from source_rules.hf3.table.weapons import Weapon

RESULTS = {
    Fate.UNHARMED: "the target unharmed",
    Fate.DECOMMISSIONED: "the target decommissioned",
    Fate.FLIPPED: "the radiator on its light side",
    Fate.STOLEN: "the FFT in a stack of yours",
    Fate.CAPTURED: "the target captured",
    Fate.COLONY_CAPTURED: "only the colony captured",
}


def rolled(m: Shot) -> bool:
    """A result that is claimed against a rad-hardness needs its roll, unless the hit is taken as made."""
    if given(m, "roll", "stated_total", "stated_losses"):
        return True
    claimed = given(m, "stated_hit") != given(m, "stated_outcome")
    return claimed and m.weapon is not Weapon.BUGGY and at_issue(m, "rad_hardness")


def fate(aimed: Aimed) -> Fate:
    """With no roll given, a claim of harm is taken to follow a hit."""
    m, it = aimed
    if it.target is Mark.BERNAL:
        return damage.bernal_fate(aimed)
    if damage.escapes_the_missile(aimed):
        return Fate.UNHARMED
    if rolled(m):
        return damage.fate_when_hit(aimed) if damage.hits(aimed) else Fate.UNHARMED
    hit = m.stated_hit if given(m, "stated_hit") else it.stated_outcome is not Fate.UNHARMED
    return damage.fate_when_hit(aimed) if hit else Fate.UNHARMED


def tell(aimed: Aimed) -> str:
    m, it = aimed
    if it.target is Mark.BERNAL:
        return "No attack can harm a Bernal"
    if damage.escapes_the_missile(aimed):
        why = "outside the stack that is hit" if damage.outside_the_blast(aimed) else "in a shielded Rocket"
        return f"The target is {why}, so it is unharmed"
    if not rolled(m):
        return f"A hit leaves {RESULTS[fate(aimed)]}"
    total, beats = m.roll + damage.bonus(m), "beats" if damage.hits(aimed) else "does not beat"
    return f"A total of {total} {beats} {damage.defense(aimed)}, which leaves {RESULTS[fate(aimed)]}"


def roll_rules(clause: str) -> Rules[Shot]:
    rules: Rules[Shot] = Rules()
    target = rules.each(
        lambda m: [(m, it) for it in m.targets()], label=lambda aimed: f"Target: {aimed[1].target}"
    )

    @define(clause)
    def dice(m: Shot) -> int:
        """A raygun rolls one die, or two for a starship or a card that says so. The rest roll two."""
        return damage.dice(m)

    @define(clause)
    def total(m: Shot) -> int:
        """The roll counts with the attacking card's own bonus."""
        return m.roll + damage.bonus(m)

    @define(clause)
    def defense(m: Shot) -> int:
        """The roll must be greater than this number: equal is a miss."""
        return damage.defense((m, m))

    @define(clause)
    def roll_needed(m: Shot) -> int:
        """The dice must show this much or more."""
        return defense(m) + 1 - damage.bonus(m)

    @define(clause)
    def odds(m: Shot) -> Fraction:
        """The chance that the dice beat the target."""
        return damage.chance(m)

    @define(clause)
    def hit(m: Shot) -> bool:
        """An attack succeeds if its total is greater than the target's number."""
        return not damage.is_safe((m, m)) and damage.hits((m, m))

    @define(clause, because=lambda aimed: f"{tell(aimed)}.")
    def outcome(aimed: Aimed) -> Fate:
        """A hit decommissions its target, except that a buggy steals an FFT and captures a cube."""
        return fate(aimed)

    @define(clause, because=lambda m: f"{tell((m, m))}.")
    def first_outcome(m: Shot) -> Fate:
        """A hit decommissions its target, except that a buggy steals an FFT and captures a cube."""
        return outcome((m, m))

    @define(clause)
    def losses(m: Shot) -> int:
        """The same roll is compared with each target."""
        return sum(outcome((m, it)) is Fate.DECOMMISSIONED for it in m.targets())

    @define("J6.2 Exploitation Reminder", "I10.3 Exploitation Track")
    def track(m: Shot) -> int:
        """The exploitation track is adjusted when a factory is decommissioned."""
        lost = any(it.target is Mark.FACTORY and destroyed((m, it)) for it in m.targets())
        return track_value(m.factories - lost)

    def destroyed(aimed: Aimed) -> bool:
        m, it = aimed
        return not (rolled(m) or given(it, "stated_outcome")) or outcome(aimed) is Fate.DECOMMISSIONED

    # Before the checks, so that a summary tells the outcome rather than confirming a figure.
    @rules.allow(clause, because=lambda m: f"{tell((m, m))}.")
    def resolved(m: Shot) -> bool:
        """The roll decides the attack."""
        return rolled(m)

    check(rules, "dice", "Dice", dice, says="The number of dice is {}", needed=True)
    check(rules, "total", "Roll with its bonus", total, says="The roll comes to {}", when=rolled)
    check(rules, "defense", "Number to beat", defense, says="The roll must be greater than {}")
    rules.show("roll_needed", "Lowest roll that hits", roll_needed)
    rules.show("odds", "Chance of a hit", odds, when=lambda m: not at_issue(m, "missile_shield"))
    check(rules, "hit", "Hit", hit, says=lambda m: tell((m, m)), when=rolled)
    rules.show("outcome", "What becomes of the target", first_outcome, when=rolled, needed=True)
    check(
        rules, "losses", "Targets decommissioned", losses, says="The count decommissioned is {}", when=rolled
    )
    check(
        rules,
        "track",
        "Exploitation track",
        track,
        says="The track shows {}",
        when=lambda m: given(m, "factories"),
    )
    check(
        target,
        "outcome",
        "What becomes of it",
        outcome,
        of=lambda aimed: aimed[1],
        says=tell,
        shown=lambda aimed: rolled(aimed[0]),
    )

    @rules.forbid(clause, because=lambda m: f"This attack rolls {dice(m)}d6, which cannot show {m.roll}.")
    def wrong_dice_rolled(m: Shot) -> bool:
        """The roll must come from the right number of dice."""
        return given(m, "roll") and not dice(m) <= m.roll <= 6 * dice(m)

    @rules.forbid(clause, because=lambda m: f"It takes {roll_needed(m)}, which {dice(m)}d6 cannot show.")
    def beyond_the_dice(m: Shot) -> bool:
        """An attack does no harm where no roll could beat the target."""
        harm = given(m, "stated_outcome") and m.stated_outcome is not Fate.UNHARMED
        claimed = harm or (given(m, "stated_hit") and m.stated_hit)
        known = at_issue(m, "rad_hardness") or m.target in (Mark.FACTORY, Mark.SPACE_COLONY, Mark.FFT)
        return claimed and not given(m, "roll") and known and roll_needed(m) > 6 * dice(m)

    return rules
