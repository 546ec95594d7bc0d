"""The Futures on GW Thruster cards (P2.3)."""

from itertools import combinations

from kg.rules import at_issue, book, given
from kg.rules.values import spoken
from source_rules.hf3.actions.p_futures.p0_names import STARSHIPS, Future
from source_rules.hf3.actions.p_futures.p1_facts import Aerostat, FutureClaim, Place
from source_rules.hf3.actions.p_futures.p1_scoring import for_futures
from source_rules.hf3.table.site import letter_of, size_of
from source_rules.hf3.table.terms import Moment, Stack
from source_rules.high_frontier import Specialty, Spectral

CLAUSE = "P2.3 GW Thruster Futures"

daedalus = for_futures(Future.DAEDALUS)


@daedalus.forbid(CLAUSE)
def aerostat_missing(m: FutureClaim) -> bool:
    """Daedalus needs your factories on the aerostats of both Saturn and Uranus."""
    return m.lacks(Place.SATURN_AEROSTAT, Place.URANUS_AEROSTAT)


@daedalus.forbid(CLAUSE)
def no_tno_factory(m: FutureClaim) -> bool:
    """Daedalus needs your factory on a TNO science site."""
    return not m.tno_lab and m.lacks(Place.TNO_SCIENCE_SITE)


starship = for_futures(*STARSHIPS)


@starship.forbid(CLAUSE)
def not_leaving_by_rocket(m: FutureClaim) -> bool:
    """A starship is a Rocket that enters a Sol exit with the Future's card as its activated thruster."""
    ship = m.starship
    left_behind = at_issue(m, "future_card_there") and not m.future_card_there
    return ship.craft is not Stack.ROCKET or not ship.enters_exit or not ship.on_this_thruster or left_behind


@starship.forbid(CLAUSE, "F Player Turn")
def leaves_out_of_turn(m: FutureClaim) -> bool:
    """A starship leaves as part of a move, and so on your own turn."""
    return m.moment is Moment.OPPONENTS_TURN


@starship.forbid(CLAUSE)
def post_unfilled(m: FutureClaim) -> bool:
    """A starship needs three different Colonists: a scientist, an engineer and a financier."""
    # Each post gets its own Colonist just when every set of posts has as many candidates as posts.
    sets = (posts for count in (1, 2, 3) for posts in combinations(Specialty, count))
    aboard = m.starship.colonists
    return any(sum(any(post in skills for post in posts) for skills in aboard) < len(posts) for posts in sets)


@starship.forbid(
    CLAUSE,
    because=lambda m: (
        f"A starship needs {book.starship_isotope} mass of isotope at the exit, and has "
        f"{spoken(m.starship.isotope_mass)}."
    ),
)
def too_little_isotope(m: FutureClaim) -> bool:
    """A starship needs {starship_isotope} mass of isotope fuel as it enters the exit."""
    return m.starship.isotope_mass < book.starship_isotope


@starship.forbid(CLAUSE)
def crash_roll_bought_off(m: FutureClaim) -> bool:
    """A starship's crash roll cannot be paid off."""
    return m.pays_to_skip


@starship.forbid(CLAUSE, "H6.1 Crash Hazards")
def crash_misread(m: FutureClaim) -> bool:
    """A starship rolls an ordinary crash hazard: a 1 wrecks it and scores nothing, and any other succeeds."""
    claimed = m.stated_success if given(m, "stated_success") else True
    return given(m, "roll") and claimed != (m.roll > 1)


@starship.forbid(CLAUSE)
def starship_stays(m: FutureClaim) -> bool:
    """The starship's whole stack is decommissioned, and its Colonists go to your hand."""
    return m.pieces_kept or m.starship.colonists_to_deck


candle = for_futures(Future.FUSION_CANDLE)


@candle.forbid(CLAUSE)
def not_on_an_ice_giant(m: FutureClaim) -> bool:
    """Fusion Candle is performed on the aerostat of Uranus or Neptune."""
    return m.site.in_space or m.aerostat is Aerostat.ELSEWHERE


@candle.forbid(
    CLAUSE,
    because=lambda m: (
        f"Fusion Candle needs {book.candle_colonies} colonies at that planet, and "
        f"you have {m.colonies_at_planet}."
    ),
)
def too_few_colonies(m: FutureClaim) -> bool:
    """Fusion Candle needs {candle_colonies} of your colonies on that aerostat or that planet's moons."""
    return m.colonies_at_planet < book.candle_colonies


@candle.forbid(CLAUSE)
def candle_kept(m: FutureClaim) -> bool:
    """A successful Fusion Candle decommissions its card."""
    return m.pieces_kept


mass_beam = for_futures(Future.MASS_BEAM)


@mass_beam.forbid(CLAUSE)
def push_world_missing(m: FutureClaim) -> bool:
    """Mass Beam needs your factories on all three of Mercury, Venus and Io."""
    return m.lacks(Place.MERCURY, Place.VENUS, Place.IO)


black_hole = for_futures(Future.BLACK_HOLE)


@black_hole.forbid(CLAUSE)
def wrong_rock(m: FutureClaim) -> bool:
    """Mini-Black Hole Creation needs an S site of size 1."""
    return size_of(m.site) != 1 or letter_of(m.site) is not Spectral.S


experiment = for_futures(Future.BLACK_HOLE, Future.PROTIUM)


@experiment.forbid(CLAUSE)
def no_scientist_on_a_site(m: FutureClaim) -> bool:
    """This Future is performed on a site, with a promoted science Colonist there."""
    return m.site.in_space or not m.promoted_scientist


protium = for_futures(Future.PROTIUM)


@protium.forbid(
    CLAUSE,
    because=lambda m: (
        f"Protium Fusion needs {book.protium_cards} promoted cards there, and you have {m.promoted_cards}."
    ),
)
def too_few_promoted_cards(m: FutureClaim) -> bool:
    """Protium Fusion needs {protium_cards} promoted cards on the site, counting its own."""
    return m.promoted_cards < book.protium_cards
