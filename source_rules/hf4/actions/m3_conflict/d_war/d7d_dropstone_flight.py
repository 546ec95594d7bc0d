"""Moving a dropstone to its target (3D7d to 3D7h)."""

from kg.rules import Action, at_issue, book, check, define, fact, given, normal, stated
from source_rules.hf4.actions.m3_conflict.a_changes.a_variants import warfare
from source_rules.hf4.actions.m3_conflict.d_war.d7b_dislodging import PLANET_OF
from source_rules.hf4.table.bribes import Vendetta, bribe_unpaid
from source_rules.hf4.table.card import Supported, is_supported
from source_rules.hf4.table.combat import FROSTLINE, Aimed, Dropstone, Expended, Origin, Target, WholeComet
from source_rules.hf4.table.player import Color, Player
from source_rules.hf4.table.politics import Politics, Times, age_of_piracy, war_or_anarchy
from source_rules.hf4.table.site import Hydrated, InZone
from source_rules.high_frontier import Zone

ZONES = list(Zone)
PLANET_ZONE = {origin: Zone(flyby) for origin, flyby in PLANET_OF.items()}


class Course(Times, Player, InZone, Supported, Aimed, Expended, Dropstone, WholeComet, Vendetta):
    strikes: bool = normal("Does it strike in this Turn?", "No if it only moves or waits.")
    from_zone: Zone = fact(
        "In which Zone does it begin this Turn?",
        "Mercury for the solar oberth. Not for a moonlet's.",
        optional=True,
    )
    turn: int = fact(
        "Which of your Turns is this for the dropstone?",
        "1 is the Turn of dislodging.",
        range=(1, 11),
        optional=True,
    )
    origin_zone: Zone = fact(
        "In which Zone was it dislodged?", "It can go no farther from Sol.", optional=True
    )
    site: Hydrated = fact("The target Site")
    stated_strike_turn: int = stated("In which of its Turns is it said to be able to strike there?", (1, 11))


move_dropstone = Action(
    "move-dropstone",
    "Move a dropstone, or bring it to its target",
    Course,
    "3D7 Dislodge",
    phrases=(
        "move my dropstone to the next zone",
        "which zones can my dropstone reach",
        "hold the dropstone for a turn",
        "aim a frostline dropstone at a dry site",
        "the war ended with my dropstone in flight",
        "how many turns until the comet hits mars",
    ),
    examples={"From Himalia": {"origin": "himalia-moonlet", "zone": "jupiter"}},
    scope="Out to Mars, the Zone of origin is checked only if given. For the roll and its effects, use fire.",
    assumes={"politics": Politics.WAR, "target": Target.SITE},
)


def reach_in_doubt(m: Course) -> bool:
    """It heads for the outer Zones, and is not there already."""
    sure = Zone.CERES if m.origin is Origin.FROSTLINE else Zone.MARS
    return ZONES.index(m.zone) > ZONES.index(sure) and not (m.strikes and given(m, "from_zone"))


def heliocentric(m: Course) -> bool:
    return m.origin not in PLANET_ZONE and not (m.origin is Origin.OTHER_SITE and m.moonlet)


def strikes_unpaid(m: Course) -> bool:
    if not (m.strikes and at_issue(m, "bribe_paid", "bribes")):
        return False
    return bribe_unpaid(m)


@move_dropstone.forbid("3D7b To Dislodge", module="not futures")
def no_such_origin(m: Course) -> bool:
    """Without Mini-Black Hole, dropstones come only from Synodic Comets, named moonlets or the frostline."""
    return m.origin is Origin.OTHER_SITE


@move_dropstone.forbid("3D7h One Pass", "3F4a War Is Over")
def peace_came(m: Course) -> bool:
    """A dropstone is Decommissioned if the War or Anarchy ends before it arrives."""
    return not (war_or_anarchy(m) or age_of_piracy(m))


@peace_came.unless("3F2g New Venus")
def comet_flies_on(m: Course) -> bool:
    """The comet of New Venus or Footfall flies on even in peace."""
    return m.for_future


move_dropstone.include(warfare)


@move_dropstone.forbid("3A3b Dropstone Stacks", "3D7d Dropstone Insertion")
def adrift(m: Course) -> bool:
    """A dropstone without an Operational thruster is Decommissioned."""
    return not is_supported(m)


@move_dropstone.forbid("3D7d Dropstone Insertion", "3D7b To Dislodge")
def first_turn(m: Course) -> bool:
    """In the Turn of dislodging, a dropstone only goes to its flyby."""
    return given(m, "turn") and m.turn == 1


@move_dropstone.forbid("3D7e Dropstone Arrival", "3D7b To Dislodge")
def wrong_planet(m: Course) -> bool:
    """A moonlet's dropstone strikes only in its own planet's Zone."""
    return not heliocentric(m) and m.zone is not (PLANET_ZONE.get(m.origin) or m.origin_zone)


@move_dropstone.forbid("3D7e Dropstone Arrival")
def loiters(m: Course) -> bool:
    """A moonlet's dropstone must go to its target in its 2nd Turn."""
    return not heliocentric(m) and (not m.strikes or (given(m, "turn") and m.turn > 2))


@define("3D7f Dropstone Movement", "3D7e Dropstone Arrival")
def strike_turn(m: Course) -> int:
    """A moonlet's dropstone strikes in Turn 2; any other reaches Venus then, and later moves or strikes."""
    return ZONES.index(m.zone) + 2 if heliocentric(m) else 2


check(move_dropstone, "strike_turn", "Turn in which it can strike there", strike_turn)


@move_dropstone.forbid("3D7f Dropstone Movement")
def off_course(m: Course) -> bool:
    """From the solar oberth it must move to Venus; later it strikes where it is or moves one Zone out."""
    if not heliocentric(m):
        return False
    if m.zone is Zone.MERCURY:
        return True
    step = 0 if m.strikes else 1
    if given(m, "from_zone") and ZONES.index(m.zone) - ZONES.index(m.from_zone) != step:
        return True
    return given(m, "turn") and m.turn != strike_turn(m) - step


@move_dropstone.forbid(
    "3D7f Dropstone Movement",
    because=lambda m: f"From the {m.origin_zone.title()} Zone it cannot reach {m.zone.title()}.",
)
def too_far_out(m: Course) -> bool:
    """A dropstone gets no farther from Sol than the Zone where it was dislodged."""
    if not heliocentric(m) or not (at_issue(m, "origin_zone") or reach_in_doubt(m)):
        return False
    return ZONES.index(m.zone) > ZONES.index(m.origin_zone)


@move_dropstone.forbid("3E6b Limits (Target)", "3D7e Dropstone Arrival", "3D7f Dropstone Movement")
def wrong_target(m: Course) -> bool:
    """A dropstone strikes only a Site or an Anchored Bernal."""
    return m.strikes and m.target not in (Target.SITE, Target.ANCHORED_BERNAL)


@move_dropstone.forbid("3D7g Dropstone Movement")
def nothing_to_explode(m: Course) -> bool:
    """Frostline targets are Bernals and Sites of Hydration {frostline_hydration}+, at Ceres or Jupiter."""
    if m.origin is not Origin.FROSTLINE or not m.strikes:
        return False
    return m.zone not in FROSTLINE or (
        m.target is Target.SITE and m.site.hydration < book.frostline_hydration
    )


@move_dropstone.forbid("3F2g New Venus")
def wrong_world(m: Course) -> bool:
    """The comet that completes New Venus or Footfall strikes Venus or Earth."""
    if not m.for_future:
        return False
    return m.zone not in (Zone.VENUS, Zone.EARTH) or (m.strikes and m.target is not Target.SITE)


@move_dropstone.forbid("3F2g New Venus")
def not_a_comet(m: Course) -> bool:
    """Only a Synodic Comet completes New Venus or Footfall."""
    return m.for_future and m.origin is not Origin.SYNODIC_COMET


@move_dropstone.forbid("3D7b To Dislodge")
def tank_astray(m: Course) -> bool:
    """A frostline dropstone is dislodged in the Ceres or Jupiter Zone."""
    return m.origin is Origin.FROSTLINE and given(m, "origin_zone") and m.origin_zone not in FROSTLINE


@define("3E6a Vendetta", "3D1e Dropstone", "3D7a Vendetta")
def strike_bribes(m: Course) -> int:
    """The strike costs anyone but Purple a bribe, paid to the defender."""
    return 0 if m.player is Color.PURPLE else book.vendetta_bribes


@strike_bribes.unless("3F2g New Venus")
def free_comet(m: Course) -> bool:
    """After New Venus or Footfall, attacking with a Synodic Comet costs no bribe."""
    return m.comet and m.origin is Origin.SYNODIC_COMET


@move_dropstone.forbid("3Ad Age of Piracy", "3F5b Space Empire")
def unpaid_pirate_strike(m: Course) -> bool:
    """In the Age of Piracy every attack costs a bribe, even Purple's."""
    return strikes_unpaid(m) and age_of_piracy(m)


@define("3E6a Vendetta")
def bribe_cost(m: Course) -> int:
    """A strike costs its vendetta's bribe, and in the Age of Piracy always one."""
    return book.vendetta_bribes if age_of_piracy(m) else strike_bribes(m)


@move_dropstone.forbid("3E6a Vendetta", "3D1e Dropstone", "3D7a Vendetta")
def unpaid(m: Course) -> bool:
    """The strike costs anyone but Purple a bribe, paid to the defender."""
    return strikes_unpaid(m) and bool(strike_bribes(m))


move_dropstone.show("bribe_cost", "Cost in bribes", bribe_cost, when=lambda m: m.strikes)


@move_dropstone.forbid("3D7h One Pass", "3E6 Dropstone Attack")
def second_pass(m: Course) -> bool:
    """The whole dropstone Stack is Decommissioned in the Turn that it strikes."""
    return m.cards_kept


move_dropstone.explain(
    "frostline_target",
    lambda m: m.strikes and m.origin is Origin.FROSTLINE and not nothing_to_explode(m),
    "A frostline dropstone may strike a Bernal or a wet enough Site in the Ceres or Jupiter Zone.",
    "3D7g Dropstone Movement",
)


move_dropstone.explain(
    "falls_on_its_planet",
    lambda m: not heliocentric(m),
    "In its 2nd Turn, a moonlet's dropstone strikes a Site or Anchored Bernal in its planet's Zone.",
    "3D7e Dropstone Arrival",
)
move_dropstone.explain(
    "flies_outward",
    lambda m: heliocentric(m) and m.origin is not Origin.FROSTLINE,
    "Each Turn the dropstone strikes in its Zone or moves one out, as far as the Zone that it came from.",
    "3D7f Dropstone Movement",
)
