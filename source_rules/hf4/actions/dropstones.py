"""A dropstone in flight (3A3b, 3D7d to 3D7h, 3F2c)."""

from enum import StrEnum

from kg.judge import Action, Facts, at_issue, define, fact, given

from .claims import check, claimed, count, normal, rare
from .dislodging import PLANET_OF, Origin
from .shots import Target
from .terms import FROSTLINE, FROSTLINE_HYDRATION, Color, Politics, Zone
from .war import Times, age_of_piracy, futures_count, politics_fact, war_or_anarchy

ZONES = list(Zone)
PLANET_ZONE = {origin: Zone(flyby) for origin, flyby in PLANET_OF.items()}


class Site(Facts):
    hydration: int = fact(
        "What is the target Site's Hydration?", "Only for a frostline dropstone.", range=(0, 4)
    )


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
    site: Site = fact("The target Site")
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
    bribe_paid: bool = claimed("Is the defender paid a bribe for the strike?")
    player: Color = fact("Which color are you?", "Purple pays no bribe.", words=("player",), optional=True)
    operational: bool = normal("Is its thruster still Operational?", "Cooling aside.")
    kept: bool = rare("Is any of the Stack kept after the strike?", "Hit or miss.")
    stated_strike_turn: int = claimed("In which of its Turns is it said to be able to strike there?", (1, 11))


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


@move_dropstone.forbid("3Ae Modified Future Wars")
def no_combat(m: Course) -> bool:
    """This variant is played without combat."""
    return True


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
    return m.kept


class Handling(StrEnum):
    ADD = "add-cards"
    REMOVE = "remove-cards"
    DECOMMISSION = "decommission-cards"
    EVENT = "suffer-event"


class Cargo(Facts):
    change: Handling = fact(
        "What happens to the dropstone Stack?",
        "Cards go in, come out or are Decommissioned, or an event hits it.",
    )
    on_flyby: bool = fact("Is it still on its flyby?", "Where it was first placed. Only for an event.")


transfer_cargo = Action(
    "transfer-cargo",
    "Change the cards of a dropstone in flight",
    Cargo,
    "3A3b Dropstone Stacks",
    phrases=(
        "move a card out of the dropstone stack",
        "add cargo to my dropstone",
        "decommission cards on a dropstone",
        "rescue my thruster from the rock",
        "does a solar flare hit the dropstone",
        "is a dropstone immune to events",
    ),
    examples={"Taking a card off": {"change": "remove-cards"}},
)


@transfer_cargo.forbid("3A3b Dropstone Stacks", "3D7c Dropstone Stack", "3D7d Dropstone Insertion")
def sealed(m: Cargo) -> bool:
    """No card enters or leaves a dropstone Stack, though its cards may be Decommissioned."""
    return m.change in (Handling.ADD, Handling.REMOVE)


@transfer_cargo.forbid("3A3b Dropstone Stacks", "3D7d Dropstone Insertion")
def beyond_events(m: Cargo) -> bool:
    """A dropstone suffers events only while it is on its flyby."""
    return m.change is Handling.EVENT and not m.on_flyby


class Interception(Facts):
    starship: bool = fact(
        "Have you completed Enzmann Starship or Lithiated Ammonia Ice?", "Without either, fire at it instead."
    )
    destroyed_this_turn: int = count(
        "How many have you destroyed this way in this Turn?", "Before this one.", 5
    )


destroy_dropstone = Action(
    "destroy-dropstone",
    "Destroy a dropstone with a starship Future",
    Interception,
    "3F2c Enzmann Starship",
    phrases=(
        "destroy a dropstone with the enzmann starship",
        "use lithiated ammonia ice on a dropstone",
        "stop an incoming rock as a free action",
        "destroy two dropstones in a turn",
        "my starship future removes the dropstone",
        "deflect the comet with my future",
    ),
    examples={"The first in a Turn": {"starship": True}},
)


@destroy_dropstone.forbid("3F2c Enzmann Starship")
def no_starship(m: Interception) -> bool:
    """Either starship Future lets you destroy any one dropstone in a Turn, as a free action."""
    return not m.starship or m.destroyed_this_turn > 0 or not futures_count()
