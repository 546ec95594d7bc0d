"""The Futures on Freighter cards (P2.1)."""

from kg.rules import book, given
from source_rules.hf3.actions.m_glories.m2_ventures import Venture
from source_rules.hf3.actions.p_futures.p0_names import Future
from source_rules.hf3.actions.p_futures.p1_facts import FutureClaim, Place
from source_rules.hf3.actions.p_futures.p1_scoring import for_futures
from source_rules.hf3.table.performer import wrong_specialty
from source_rules.hf3.table.site import Science, letter_of
from source_rules.high_frontier import Owner, Spectral

CLAUSE = "P2.1 Freighter Futures"
PUSH_SITES = (Place.MERCURY, Place.VENUS, Place.IO)

antimatter = for_futures(Future.ANTIMATTER)


@antimatter.forbid(CLAUSE)
def no_promoted_engineer(m: FutureClaim) -> bool:
    """Antimatter Creation is an engineering operation of a promoted Colonist."""
    return m.by_another_card() or wrong_specialty(m)


@antimatter.forbid(CLAUSE)
def no_science_factory(m: FutureClaim) -> bool:
    """Antimatter Creation needs a science site with your factory on it."""
    return m.site.science is Science.NONE or m.site.factory is not Owner.YOU


@antimatter.forbid(CLAUSE)
def one_roll_short(m: FutureClaim) -> bool:
    """Antimatter Creation is one operation with two rolls, and both must succeed."""
    return given(m, "rolls_made") and m.rolls_made != 2


beanstalk = for_futures(Future.BEANSTALK)


@beanstalk.forbid(CLAUSE)
def not_on_both_worlds(m: FutureClaim) -> bool:
    """Beanstalk needs your factories on both Pluto and Charon."""
    return m.lacks(Place.PLUTO, Place.CHARON)


@beanstalk.forbid(CLAUSE)
def wrong_venture(m: FutureClaim) -> bool:
    """Beanstalk needs the Space Elevator or the Space Tourism Venture."""
    return Venture.ELEVATOR not in m.ventures and Venture.TOURISM not in m.ventures


beehive = for_futures(Future.BEEHIVE_ARK)


@beehive.forbid(CLAUSE)
def no_free_robot(m: FutureClaim) -> bool:
    """Beehive Ark's operation is performed by an emancipated robot."""
    return m.by_another_card() or m.robots_are_unfree()


@beehive.forbid(CLAUSE)
def no_d_factory(m: FutureClaim) -> bool:
    """Beehive Ark needs a D site with your factory on it."""
    return letter_of(m.site) is not Spectral.D or m.site.factory is not Owner.YOU


@beehive.forbid(CLAUSE)
def ark_stays(m: FutureClaim) -> bool:
    """A successful Beehive Ark decommissions the factory, and any colony on it."""
    return m.pieces_kept


mirror = for_futures(Future.CLIMATE_MIRROR)


@mirror.forbid(CLAUSE)
def not_at_a_promoted_bernal(m: FutureClaim) -> bool:
    """Climate Mirror's operation is performed at your promoted Bernal."""
    return not m.at_bernal or not m.bernal_promoted


@mirror.forbid(
    CLAUSE,
    because=lambda m: (
        f"Climate Mirror needs {book.mirror_humans} humans besides the Bernal, and "
        f"you have {m.humans_at_bernal}."
    ),
)
def too_few_humans(m: FutureClaim) -> bool:
    """Climate Mirror needs {mirror_humans} of your humans with the Bernal, which does not count itself."""
    return m.humans_at_bernal < book.mirror_humans


@mirror.forbid(CLAUSE, "Q1.1 Atmospheric Sites")
def no_air_to_warm(m: FutureClaim) -> bool:
    """Climate Mirror needs a Dirtside on an atmospheric site."""
    return not m.atmospheric_dirtside


planet_hunt = for_futures(Future.PLANET_HUNT)


@planet_hunt.forbid(CLAUSE)
def not_on_sedna(m: FutureClaim) -> bool:
    """Planet Hunt needs your factory on Sedna."""
    return m.lacks(Place.SEDNA)


spacefaring = for_futures(Future.SPACEFARING)


@spacefaring.forbid(
    CLAUSE,
    because=lambda m: (
        f"Spacefaring needs a Dirtside hydration of {book.spacefaring_hydration}, and "
        f"you have {m.dirtside_hydration}."
    ),
)
def too_dry(m: FutureClaim) -> bool:
    """Spacefaring needs Dirtsides with a hydration of {spacefaring_hydration} in all."""
    return m.dirtside_hydration < book.spacefaring_hydration


star_wisp = for_futures(Future.STAR_WISP)


@star_wisp.forbid(CLAUSE)
def nothing_at_the_lens(m: FutureClaim) -> bool:
    """Star Wisp needs your Freighter or a Mobile Factory at one of the two Sunlens spaces."""
    return not m.cube_at_sunlens


@star_wisp.forbid(CLAUSE)
def no_push_factory(m: FutureClaim) -> bool:
    """Star Wisp needs a push factory of your own: on Mercury, Venus or Io."""
    return all(m.lacks(place) for place in PUSH_SITES)


@star_wisp.forbid(CLAUSE)
def no_tno_factory(m: FutureClaim) -> bool:
    """Star Wisp needs your factory on a TNO science site."""
    return not m.tno_lab and m.lacks(Place.TNO_SCIENCE_SITE)
