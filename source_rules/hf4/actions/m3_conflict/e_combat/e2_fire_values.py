"""A shot's dice, its fire value and the firing results table (3E2 to 3E6)."""

import tomllib
from importlib.resources import files

from kg.rules import Gap, Rules, at_issue, book, check, define, given
from source_rules.hf4.actions.m3_conflict.a_changes.a_variants import futures_count
from source_rules.hf4.actions.m3_conflict.e_combat.e1_shots import (
    BEAMS,
    BERNALS,
    BUGGIES,
    GUNS,
    Column,
    Shot,
    Weapon,
    column,
    in_space,
)
from source_rules.hf4.table.combat import Effect
from source_rules.hf4.table.faction import has_weapon
from source_rules.hf4.table.player import Color

CHART = tomllib.loads((files(__package__) / "firing_table.toml").read_text("utf-8"))
ROWS = {Weapon.FACTORY_GUN: Weapon.GUN, Weapon.MARINES: Weapon.BUGGY}
HITS = [effect for effect in Effect if effect is not Effect.MISS]

results: Rules[Shot] = Rules()

# Dice


@define("3E2 Firing Results Table")
def dice(m: Shot) -> int:
    """A weapon rolls two dice; a kamikaze or a Mass Beam gun one, and gray goo three."""
    return 1 if m.weapon is Weapon.KAMIKAZE else 2


@dice.instead("3D6e Player Gray", "3E3a Raygun", when=lambda m: m.gray_goo and m.weapon is Weapon.RAYGUN)
def goo_dice(m: Shot) -> int:
    """Beamed gray goo rolls three dice."""
    return 3


@dice.instead("3F2b Mass Beam", when=lambda m: m.mass_beam and m.weapon in GUNS and futures_count())
def mass_beam_die(m: Shot) -> int:
    """With Mass Beam, a gun subtracts one die instead of two."""
    return 1


@results.forbid("3E2c 2d6", because=lambda m: f"This shot rolls {dice(m)}d6, which cannot show {m.roll}.")
def wrong_dice(m: Shot) -> bool:
    """The roll is the sum of the weapon's dice."""
    return given(m, "roll") and not dice(m) <= m.roll <= 6 * dice(m)


# Fire value


@define("3E2 Firing Results Table")
def rolled_value(m: Shot) -> int:
    """Each weapon has its own fire value."""
    return 0


@rolled_value.plus("3E3a Raygun", because=lambda m: f"A raygun: {m.roll} rolled, less ISRU {m.isru}.")
def raygun(m: Shot) -> int:
    """A raygun's fire value is its roll minus its ISRU."""
    return m.roll - m.isru if m.weapon is Weapon.RAYGUN else 0


@rolled_value.plus("3E3b Gun", "3E2b RH")
def gun(m: Shot) -> int:
    """A gun's fire value is its rad-hardness, {factory_gun_rad_hardness} for a Factory, minus its roll."""
    if m.weapon not in GUNS:
        return 0
    return (m.gun_rad_hardness if m.weapon is Weapon.GUN else book.factory_gun_rad_hardness) - m.roll


@rolled_value.plus("3E3c Fighting Mirror")
def mirror(m: Shot) -> int:
    """A fighting mirror's fire value is its roll minus its ISRU."""
    return m.roll - m.isru if m.weapon is Weapon.MIRROR else 0


@rolled_value.plus("3E3a Raygun", "3E3c Fighting Mirror")
def crash_hazards(m: Shot) -> int:
    """A raygun or mirror loses {crash_hazard_penalty} against a Site with any Adjacent Crash Hazards."""
    return -book.crash_hazard_penalty if m.crash_hazards > 0 and m.weapon in BEAMS and not in_space(m) else 0


@rolled_value.plus("3E3d Antimatter")
def amat_bomb(m: Shot) -> int:
    """An amat bomb's fire value is its roll."""
    return m.roll if m.weapon is Weapon.AMAT_BOMB else 0


@rolled_value.plus("3E4c Fire Value", "3E4d Modifiers")
def buggy(m: Shot) -> int:
    """A buggy's fire value is its roll minus its ISRU, with no modifiers."""
    return m.roll - m.isru if m.weapon in BUGGIES else 0


@rolled_value.plus("3E5b Kamikaze Fire Value")
def kamikaze(m: Shot) -> int:
    """A kamikaze's fire value is its base thrust, or a Freighter's net thrust, minus one die."""
    return m.base_thrust - m.roll if m.weapon is Weapon.KAMIKAZE else 0


germs_without_hosts = Gap(
    "3E5c Kamikaze Modifiers",
    "3E2 Firing Results Table",
    why="The table prints the biological bonus under manned Sites alone, while 3E5c sets no such limit.",
    readings=("It is added against any target.", "It is added only against a manned Site."),
)


@rolled_value.plus("3E5c Kamikaze Modifiers", "3D6b Player Yellow")
def biological(m: Shot) -> int:
    """Yellow's biological warheads add {biological_bonus}."""
    if m.weapon is not Weapon.KAMIKAZE or not (m.biological or at_issue(m, "player")):
        return 0
    armed = has_weapon(m, Color.YELLOW)
    return (
        book.biological_bonus if armed and (column(m) is Column.MANNED_SITE or germs_without_hosts()) else 0
    )


@rolled_value.plus("3E6c Fire Value", "3E6d Modifiers")
def dropstone(m: Shot) -> int:
    """A dropstone's fire value is its roll, with no modifiers."""
    return m.roll if m.weapon is Weapon.DROPSTONE else 0


FORMULAS = {
    Weapon.RAYGUN: raygun,
    Weapon.GUN: gun,
    Weapon.MIRROR: mirror,
    Weapon.AMAT_BOMB: amat_bomb,
    Weapon.BUGGY: buggy,
    Weapon.KAMIKAZE: kamikaze,
    Weapon.DROPSTONE: dropstone,
}


def row(m: Shot) -> Weapon:
    return ROWS.get(m.weapon, m.weapon)


@define("3E2 Firing Results Table", because=lambda m: FORMULAS[row(m)].says)
def fire_value(m: Shot) -> int:
    """The fire value comes from the weapon's roll and its modifiers."""
    return m.fire_value if given(m, "fire_value") else rolled_value(m)


@results.forbid(
    "3E2 Firing Results Table",
    because=lambda m: f"The roll gives a fire value of {rolled_value(m)}, not {m.fire_value}.",
)
def miscounted_fire_value(m: Shot) -> bool:
    """A fire value that is given with its roll must be the one that the roll gives."""
    if not (given(m, "fire_value") and given(m, "roll")):
        return False
    dice_alone = m.weapon in (Weapon.FACTORY_GUN, Weapon.AMAT_BOMB, Weapon.DROPSTONE)
    return (
        dice_alone or at_issue(m, "isru", "gun_rad_hardness", "base_thrust")
    ) and m.fire_value != rolled_value(m)


def cite_formula(weapon: Weapon) -> None:
    """A term that comes to 0 is not cited, and a fire value of 0 still has its rule."""
    formula = FORMULAS[weapon]

    def rolled(m: Shot) -> bool:
        return not given(m, "fire_value") and row(m) is weapon

    rolled.__doc__ = formula.says
    results.allow(" ".join(formula.cites[0]))(rolled)


for kind in FORMULAS:
    cite_formula(kind)

# The table

cut_row = Gap(
    "3E2 Firing Results Table",
    why="The table is cut off in the book at hand, and this weapon's row is missing. Your playmat has it.",
    external="Firing Results Table",
)
raygun_threshold = Gap(
    "3E3a Raygun",
    "3E2 Firing Results Table",
    why="Against a manned Site the table asks 7+ of a raygun, but the example at 3E3a asks only 4+.",
    readings=("The example holds: 4+ is a hit.", "The table holds: it takes 7+."),
)


def achieves(m: Shot, effect: Effect) -> bool:
    if effect is Effect.MISS:
        return not any(achieves(m, hit) for hit in sorted(HITS, key=lambda hit: not shown(m, hit)))
    if row(m) in CHART["table"]:
        lowest = CHART["table"][row(m)][column(m)].get(effect)
        if lowest is None:
            return False
        disputed = row(m) is Weapon.RAYGUN and column(m) is Column.MANNED_SITE
        return bool(fire_value(m) >= lowest or (disputed and fire_value(m) >= 4 and raygun_threshold()))
    if not given(m, "table_row") and (known := shown(m, effect)) is not None:
        return known
    entries = cut_row.chart(lambda: m.table_row)
    return any(entry.effect is effect and entry.lowest <= fire_value(m) <= entry.highest for entry in entries)


def shown(m: Shot, effect: Effect) -> bool | None:
    """What the book's examples tell of a cut row."""
    for cell in CHART["example"]:
        if cell["effect"] == effect and cell["weapon"] == row(m) and cell["column"] == column(m):
            if "from" in cell:
                return bool(fire_value(m) >= cell["from"])
            if fire_value(m) == cell["at"]:
                return not cell.get("absent")
    return None


@define("3E2 Firing Results Table")
def hits_with(shot: tuple[Shot, Effect]) -> bool:
    """An effect applies if its range holds the fire value."""
    return achieves(*shot)


@define("3E2 Firing Results Table", "3E1e Firing Results")
def effects(m: Shot) -> str:
    """A shot has every effect whose range holds its fire value."""
    return ", ".join(hit for hit in HITS if achieves(m, hit)) or Effect.MISS.value


def wrong_claim(m: Shot) -> str:
    where = f"A {m.weapon.replace('-', ' ')} with a fire value of {fire_value(m)} in column {column(m)}"
    if row(m) in CHART["table"] or given(m, "table_row"):
        return f"{where} gives: {effects(m)}."
    return f"{where} does not give that, by the book's examples."


@results.forbid("3E2 Firing Results Table", "3E2a X-Y", because=wrong_claim)
def wrong_effects(m: Shot) -> bool:
    """A shot has just the effects whose range holds its fire value."""
    if given(m, "stated_effects") and not all(achieves(m, hit) for hit in m.stated_effects or [Effect.MISS]):
        return True
    return given(m, "denied_effects") and any(achieves(m, hit) for hit in m.denied_effects)


@results.allow("3E9b Target")
def bernal_in_space(m: Shot) -> bool:
    """A Bernal always defends as a space target."""
    return m.target in BERNALS


@results.allow("3E2l Target Column")
def caught_landing(m: Shot) -> bool:
    """A target that lands in this Turn defends as if in space."""
    return m.landing


def has_value(m: Shot) -> bool:
    return given(m, "roll", "fire_value")


check(results, "fire_value", "Fire value", fire_value, shown=has_value, needed=has_value)
check(results, "dice", "Dice", dice)
check(results, "column", "Target column", column)
