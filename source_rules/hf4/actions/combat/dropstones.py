"""Moving a dropstone to its target (3D7d to 3D7h)."""

from kg.rules import Action, at_issue, check, define, fact, given, stated

from ..shorthand import explain, normal, rare
from ..terms import FROSTLINE, FROSTLINE_HYDRATION, Color, Politics, Zone
from ..war import Times, age_of_piracy, politics_fact, war_or_anarchy, warfare
from .battles import FrostlineSite
from .dislodging import PLANET_OF, Origin
from .shots import Target

ZONES = list(Zone)
PLANET_ZONE = {origin: Zone(flyby) for origin, flyby in PLANET_OF.items()}


class Course(Times):
    origin: Origin = fact(
        "Where was the dropstone dislodged?",
        "Other-site for any other Size 1 Site, with Mini-Black Hole.",
    )
    politics: Politics = politics_fact(Politics.WAR)
    zone: Zone = fact("Which Zone does it move to, or strike in?", "In this Turn.", words=("zone",))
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
    target: Target = fact(
        "What does it strike?", "A Site, a Bernal or something else in space.", usually=Target.SITE
    )
    site: FrostlineSite = fact("The target Site")
    for_future: bool = rare(
        "Is it to complete New Venus or Footfall?", "Aimed at Venus or Earth.", module="futures"
    )
    comet: bool = rare(
        "Is the dropstone a whole Synodic Comet?",
        "Only once you have completed New Venus or Footfall.",
        module="futures",
    )
    moonlet: bool = rare(
        "Did Mini-Black Hole send it from another moonlet to that planet's flyby?",
        "Not to the solar oberth.",
        module="futures",
    )
    bribe_paid: bool = stated("Is the defender paid a bribe for the strike?")
    player: Color = fact("Which color are you?", "Purple pays no bribe.", words=("player",), optional=True)
    operational: bool = normal("Is its thruster still Operational?", "Cooling aside.")
    cards_kept: bool = rare("Is any of the Stack kept after the strike?", "Hit or miss.")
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
)


def reach_in_doubt(m: Course) -> bool:
    """It heads for the outer Zones, and is not there already."""
    sure = Zone.CERES if m.origin is Origin.FROSTLINE else Zone.MARS
    return ZONES.index(m.zone) > ZONES.index(sure) and not (m.strikes and given(m, "from_zone"))


def heliocentric(m: Course) -> bool:
    return m.origin not in PLANET_ZONE and not (m.origin is Origin.OTHER_SITE and m.moonlet)


@move_dropstone.forbid("3D7h One Pass", "3F4a War Is Over")
def peace_came(m: Course) -> bool:
    """A dropstone is Decommissioned if the War or Anarchy ends before it arrives."""
    return not (war_or_anarchy(m) or age_of_piracy(m))


@peace_came.unless("3F2g New Venus")
def terraforming(m: Course) -> bool:
    """The comet of New Venus or Footfall flies on even in peace."""
    return m.for_future


move_dropstone.include(warfare)


@move_dropstone.forbid("3A3b Dropstone Stacks", "3D7d Dropstone Insertion")
def adrift(m: Course) -> bool:
    """A dropstone without an Operational thruster is Decommissioned."""
    return not m.operational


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
    """Frostline targets are Bernals and Sites of Hydration 3 or 4, in the Ceres or Jupiter Zone."""
    if m.origin is not Origin.FROSTLINE or not m.strikes:
        return False
    return m.zone not in FROSTLINE or (m.target is Target.SITE and m.site.hydration < FROSTLINE_HYDRATION)


@move_dropstone.forbid("3F2g New Venus")
def wrong_world(m: Course) -> bool:
    """The comet that completes New Venus or Footfall strikes Venus or Earth."""
    return m.for_future and m.strikes and m.zone not in (Zone.VENUS, Zone.EARTH)


@define("3E6a Vendetta", "3D1e Dropstone", "3D7a Vendetta")
def strike_bribes(m: Course) -> int:
    """The strike costs anyone but Purple a bribe, paid to the defender."""
    return 0 if m.player is Color.PURPLE else 1


@strike_bribes.unless("3F2g New Venus")
def free_comet(m: Course) -> bool:
    """After New Venus or Footfall, attacking with a Synodic Comet costs no bribe."""
    return m.comet and m.origin is Origin.SYNODIC_COMET


@move_dropstone.forbid("3Ad Age of Piracy", "3F5b Space Empire")
def unpaid_raid(m: Course) -> bool:
    """In the Age of Piracy every attack costs a bribe, even Purple's."""
    return given(m, "bribe_paid") and m.strikes and not m.bribe_paid and age_of_piracy(m)


@define("3E6a Vendetta")
def bribe_cost(m: Course) -> int:
    """A strike costs its vendetta's bribe, and in the Age of Piracy always one."""
    return 1 if age_of_piracy(m) else strike_bribes(m)


@move_dropstone.forbid("3E6a Vendetta", "3D1e Dropstone", "3D7a Vendetta")
def unpaid(m: Course) -> bool:
    """The strike costs anyone but Purple a bribe, paid to the defender."""
    return given(m, "bribe_paid") and m.strikes and not m.bribe_paid and bool(strike_bribes(m))


move_dropstone.show("bribe_cost", "Cost in bribes", bribe_cost, when=lambda m: m.strikes)


@move_dropstone.forbid("3D7h One Pass", "3E6 Dropstone Attack")
def second_pass(m: Course) -> bool:
    """The whole dropstone Stack is Decommissioned in the Turn that it strikes."""
    return m.cards_kept


explain(
    move_dropstone,
    lambda m: m.strikes and m.origin is Origin.FROSTLINE and not nothing_to_explode(m),
    "A frostline dropstone may strike a Bernal, or a Site of Hydration 3 or 4, in the Ceres or Jupiter Zone.",
    "3D7g Dropstone Movement",
)
